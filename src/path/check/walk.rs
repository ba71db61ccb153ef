//! A sequence of legal moves, in the form that is drawn.

use crate::maze::{Direction, Grid, Maze, PathCost, Position};

/// A recorded move takes 24 bytes, so this many take 6 MiB.
const MAX_MOVES_WITH_REPEATS: usize = 1 << 18;

/// Legal moves from the entrance.
#[derive(Clone, Debug, Default)]
pub struct Walk {
    /// The origin and the direction of each move from cell to cell. A move between rooms is two of them.
    pub moves: Vec<(Position, Direction)>,
    /// In the maze's unit.
    pub move_count: usize,
    pub cost: PathCost,
    /// The index of the current cell.
    pub cell_index: usize,
}

impl Walk {
    pub fn new(maze: &Maze) -> Walk {
        Walk {
            cell_index: maze.entrance,
            ..Walk::default()
        }
    }

    pub fn add_move(&mut self, direction: Direction, grid: &Grid) {
        let mut origin = grid.size.get_position(self.cell_index);
        for _ in 0..grid.unit.get_stride() {
            self.moves.push((origin, direction));
            origin = origin.get_neighbor(direction);
        }
        self.advance_cell(direction, grid);
    }

    /// Updates the current cell and the cost without recording the move.
    pub(super) fn advance_cell(&mut self, direction: Direction, grid: &Grid) {
        self.cell_index = grid.apply_move(self.cell_index, direction);
        self.move_count += 1;
        self.cost.add_move(direction, grid.terrain.get_cost(self.cell_index));
    }
}

/// Builds a `Walk` whose size is bounded by the maze and not by the answer: after `MAX_MOVES_WITH_REPEATS` moves, it
/// records each move from each cell only once. The drawn trail is the same.
pub(super) struct WalkRecorder {
    pub walk: Walk,
    /// For each cell, one bit for each recorded direction. Empty until the limit is reached.
    recorded_directions: Vec<u8>,
}

impl WalkRecorder {
    pub fn new(maze: &Maze) -> WalkRecorder {
        WalkRecorder {
            walk: Walk::new(maze),
            recorded_directions: Vec::new(),
        }
    }

    pub fn record_move(&mut self, direction: Direction, grid: &Grid) {
        if self.walk.moves.len() < MAX_MOVES_WITH_REPEATS {
            self.walk.add_move(direction, grid);
            return;
        }
        if self.recorded_directions.is_empty() {
            self.recorded_directions = vec![0; grid.get_cells().len()];
        }
        let direction_bit = 1 << direction as u8;
        let recorded = &mut self.recorded_directions[self.walk.cell_index];
        if *recorded & direction_bit == 0 {
            *recorded |= direction_bit;
            self.walk.add_move(direction, grid);
        } else {
            self.walk.advance_cell(direction, grid);
        }
    }
}
