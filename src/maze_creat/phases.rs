//! Turns a recipe into a run: it places the endpoints, and lists the phases that build the maze.

use anyhow::Result;

use super::ensure_path::EnsurePath;
use super::loops::LoopAdder;
use super::recipe::Recipe;
use super::rng::Rng;
use super::rooms::{ROOM_SPACING, Rooms};
use super::terrain::TerrainPainter;
use crate::collections::AllocResult;
use crate::maze::{Cell, Grid, Maze, MazeName, Position, Size};
use crate::runner::{NextPhase, PhaseFactory, Run, RunState};

/// Combined with the seed to give loops and terrain random streams of their own. Maze codes depend on these values.
const LOOPS_SEED_MASK: u64 = u64::MAX;
const TERRAIN_SEED_MASK: u64 = 0x5445_5252_4149_4e00;

impl Recipe {
    /// Generates the maze. It fails if the size is outside the limits, or if memory runs out.
    pub fn make(self) -> Result<Maze> {
        Ok(self.validate_size()?.create_run()?.run_to_end()?.maze)
    }

    /// The generation of the maze, before its first step.
    #[doc(hidden)]
    pub fn create_run(self) -> AllocResult<Run> {
        let size = self.get_actual_size();
        let mut rng = Rng::new(self.seed);
        let [entrance, exit] = self.pick_endpoints(&mut rng).map(|position| size.get_index(position));
        let maze = Maze::new(Grid::new(size)?, entrance, exit, MazeName::Code(self.to_string()));

        let room_count = size.get_area() as f64 / ROOM_SPACING.pow(2) as f64;
        let estimated_steps = (room_count * self.generator.estimate_steps_per_room()) as u64;
        let phases = GenerationPhases {
            recipe: self,
            generator_rng: rng,
        };
        Ok(Run::new(
            maze,
            self.generator.get_initial_fill(),
            estimated_steps,
            phases,
        ))
    }

    /// A coin picks top and bottom, or left and right. Each endpoint is then anywhere on its side but a corner.
    fn pick_endpoints(&self, rng: &mut Rng) -> [Position; 2] {
        let Size { width, height } = self.get_actual_size();
        let border_endpoints = if rng.flip_coin() {
            [
                Position::new(0, self.pick_gap(rng, width)),
                Position::new(height - 1, self.pick_gap(rng, width)),
            ]
        } else {
            [
                Position::new(self.pick_gap(rng, height), 0),
                Position::new(self.pick_gap(rng, height), width - 1),
            ]
        };
        // They are drawn even when they are not used, so that `corners` does not change the inner walls.
        if self.corners {
            [Position::new(1, 1), Position::new(height - 2, width - 2)]
        } else {
            border_endpoints
        }
    }

    /// Returns the gap's distance from the start of a side of `side_length` cells.
    fn pick_gap(&self, rng: &mut Rng, side_length: usize) -> usize {
        if self.is_scatter() {
            1 + rng.next_below(side_length - 2)
        } else {
            1 + ROOM_SPACING * rng.next_below(side_length / ROOM_SPACING)
        }
    }
}

#[derive(Clone, Copy)]
enum GenerationPhase {
    Generate,
    EnsurePath,
    AddLoops,
    AddTerrain,
}

struct GenerationPhases {
    recipe: Recipe,
    /// In its state after the endpoints were drawn.
    generator_rng: Rng,
}

impl GenerationPhases {
    fn list_phases(&self) -> Vec<GenerationPhase> {
        let mut phases = vec![GenerationPhase::Generate];
        if self.recipe.is_scatter() && !self.recipe.raw {
            phases.push(GenerationPhase::EnsurePath);
        }
        if !self.recipe.is_scatter() && self.recipe.loops > 0 {
            phases.push(GenerationPhase::AddLoops);
        }
        if self.recipe.terrain > 0 {
            phases.push(GenerationPhase::AddTerrain);
        }
        phases
    }
}

impl PhaseFactory for GenerationPhases {
    /// Loops and terrain have random streams of their own, so they add to the same maze that the seed gives without them.
    fn create_phase(&mut self, phase_index: usize, state: &mut RunState) -> AllocResult<NextPhase> {
        let recipe = &self.recipe;
        let maze = &mut state.maze;
        let size = maze.get_size();
        let Some(&phase) = self.list_phases().get(phase_index) else {
            return Ok(NextPhase::Finished);
        };
        Ok(NextPhase::Ready(match phase {
            GenerationPhase::Generate => {
                if !recipe.corners {
                    maze.grid.set_cell(maze.entrance, Cell::FLOOR);
                    maze.grid.set_cell(maze.exit, Cell::FLOOR);
                }
                recipe
                    .generator
                    .create_stepper(size, self.generator_rng.clone(), recipe.density)?
            }
            GenerationPhase::EnsurePath => Box::new(EnsurePath::new(maze)),
            GenerationPhase::AddLoops => Box::new(LoopAdder::new(
                Rooms::new(size),
                Rng::new(recipe.seed ^ LOOPS_SEED_MASK),
                recipe.loops,
            )),
            GenerationPhase::AddTerrain => Box::new(TerrainPainter::new(
                size,
                Rng::new(recipe.seed ^ TERRAIN_SEED_MASK),
                recipe.terrain,
            )?),
        }))
    }
}
