//! Times searches so that the order of the solvers does not affect the result.
//!
//! A search is slow while its code is not yet cached, and fast if the branch predictor has just seen a similar search
//! of the same maze. So each solver searches a warm-up maze, untimed, and then every maze of a batch. That loads its
//! code, and displaces what the previous solver taught the predictor.
//!
//! The first search of a size also pays for page faults, whereas later ones reuse its memory. So a thread precedes
//! its first batch of each larger size with untimed passes over that batch.

use std::cell::Cell;
use std::time::Instant;
use std::{iter, mem};

use anyhow::Result;
use itertools::Itertools as _;

use super::group::Group;
use super::sample::{Measurement, PackedAnswer, Sample};
use crate::maze::Maze;
use crate::maze_creat::Recipe;
use crate::path::{MazeStats, Solver};

/// It has no loops and distant endpoints, so every solver takes more branches in it than a predictor can store.
const WARM_UP_MAZE_CODE: &str = "wilson-181x181-1-corners";
/// A batch ends at this many cells, of which the warm-up maze is a small fraction.
const BATCH_CELL_COUNT: usize = 500_000;
/// A batch of tiny mazes ends at this many mazes, to bound the memory of its results.
const BATCH_TRIAL_COUNT: usize = 2048;
/// Above this area a search's tables exceed 32 MiB, and allocators map new pages for every search alike.
const MAX_WARM_UP_AREA: usize = 2048 * 2048;
/// One pass makes the allocator keep a large table's memory, and the next touches all of its pages.
const WARM_UP_PASS_COUNT: usize = 2;
const MILLISECONDS_PER_SECOND: f32 = 1000.0;

thread_local! {
    /// The largest maze area for which this thread's allocator has been warmed up.
    static WARM_AREA: Cell<usize> = const { Cell::new(0) };
}

/// One maze, to be searched by every solver of its case.
pub struct Trial {
    /// The index of the case's first group. The groups of its other solvers follow it.
    pub first_group_index: usize,
    pub run_index: usize,
}

pub fn create_warm_up_maze() -> Result<Maze> {
    WARM_UP_MAZE_CODE.parse::<Recipe>()?.make()
}

/// Removes the next batch from `trials`. It is empty if they are exhausted.
pub fn take_batch(trials: &mut impl Iterator<Item = Trial>, groups: &[Group]) -> Vec<Trial> {
    let mut batch = Vec::new();
    let mut cell_count = 0;
    for trial in trials.take(BATCH_TRIAL_COUNT) {
        cell_count += groups[trial.first_group_index].get_case().get_size().get_area();
        batch.push(trial);
        if cell_count >= BATCH_CELL_COUNT {
            break;
        }
    }
    batch
}

pub struct BatchTimer<'a> {
    groups: &'a [Group],
    solvers_per_case: usize,
    warm_up_maze: &'a Maze,
    has_maze_stats: bool,
}

impl<'a> BatchTimer<'a> {
    pub fn new(
        groups: &'a [Group],
        solvers_per_case: usize,
        warm_up_maze: &'a Maze,
        has_maze_stats: bool,
    ) -> BatchTimer<'a> {
        BatchTimer {
            groups,
            solvers_per_case,
            warm_up_maze,
            has_maze_stats,
        }
    }

    /// Returns a measurement for each solver and trial. Those of one group are in the order of its runs.
    pub fn measure_batch(&self, batch: &[Trial]) -> Result<Vec<Measurement>> {
        let create_maze = |trial: &Trial| self.groups[trial.first_group_index].create_maze(trial.run_index);
        let mut mazes: Vec<Maze> = batch.iter().map(create_maze).try_collect()?;
        let largest_area = mazes.iter().map(|maze| maze.get_size().get_area()).max().unwrap_or(0);
        if largest_area > WARM_AREA.get() && largest_area <= MAX_WARM_UP_AREA {
            for _ in 0..WARM_UP_PASS_COUNT {
                self.run_solvers(batch, &mut mazes)?;
            }
            WARM_AREA.set(largest_area);
        }
        let mut measurements = self.run_solvers(batch, &mut mazes)?;
        if self.has_maze_stats {
            let stats: Vec<MazeStats> = mazes.iter().map(MazeStats::from_maze).try_collect()?;
            // Each solver has one measurement for each maze, in order.
            for (measurement, &maze_stats) in measurements.iter_mut().zip(stats.iter().cycle()) {
                measurement.maze_stats = Some(maze_stats);
            }
        }
        Ok(measurements)
    }

    /// `mazes` has one maze for each trial of `batch`.
    fn run_solvers(&self, batch: &[Trial], mazes: &mut [Maze]) -> Result<Vec<Measurement>> {
        let mut measurements = Vec::with_capacity(batch.len() * self.solvers_per_case);
        for solver_index in 0..self.solvers_per_case {
            let mut warm_solvers = Vec::new();
            for (trial, maze) in iter::zip(batch, mazes.iter_mut()) {
                let group_index = trial.first_group_index + solver_index;
                let solver = self.groups[group_index].get_solver();
                if !warm_solvers.contains(&solver) {
                    measure_search(solver, &mut self.warm_up_maze.try_clone()?, group_index)?;
                    warm_solvers.push(solver);
                }
                measurements.push(measure_search(solver, maze, group_index)?);
            }
        }
        Ok(measurements)
    }
}

/// Leaves the search's marks in `maze`. The next search clears them.
fn measure_search(solver: Solver, maze: &mut Maze, group_index: usize) -> Result<Measurement> {
    let owned_maze = mem::take(maze);
    let start_time = Instant::now();
    let state = solver.solve(owned_maze)?;
    let milliseconds = start_time.elapsed().as_secs_f32() * MILLISECONDS_PER_SECOND;
    *maze = state.maze;

    let counts = state.counts;
    let sample = Sample {
        answer: PackedAnswer::from_answer(counts.answer.expect("a finished search has an answer")),
        reached: counts.reached,
        peak_frontier: counts.peak_frontier,
        expanded: counts.expanded,
        depth: counts.depth,
        milliseconds,
    };
    Ok(Measurement {
        group_index,
        sample,
        path_cost: state.route.cost.get_value(),
        search_count: counts.searches,
        maze_stats: None,
    })
}
