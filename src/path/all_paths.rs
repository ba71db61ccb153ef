//! Enumerates every path that enters no cell twice, by Johnson's method.
//!
//! It is a depth-first search in which a cell that led nowhere stays blocked, until an adjacent cell that did lead to the
//! exit leaves the path. So the time from one path to the next grows only with the size of the maze.

use anyhow::Result;

use super::solver::Solver;
use crate::collections::{AllocResult, FallibleVec};
use crate::maze::{Cell, DiagonalRule, Direction, Grid, Marks, Maze};

const PATH_CELL: Cell = Cell::from_bits(Marks::ON_PATH.bits());
const BLOCKED_CELL: Cell = Cell::from_bits(Marks::REACHED.bits());

/// Calls `visit_path` with the moves of each path, in the solver's neighbor order, for as long as it returns true.
/// A path ends at the first goal that it enters.
pub fn visit_all_paths(
    maze: Maze,
    solver: &Solver,
    visit_path: &mut dyn FnMut(&[Direction]) -> Result<bool>,
) -> Result<()> {
    let direction_count = solver.diagonal_rule.get_directions().len();
    let directions = &solver.get_direction_order()[..direction_count];
    let Maze { exit, other_goals, .. } = maze;
    let mut search = PathEnumerator {
        grid: maze.grid,
        diagonal_rule: solver.diagonal_rule,
        current_cell: maze.entrance,
        moves: FallibleVec::default(),
        successful_length: 0,
    };
    search.grid.set_cell(maze.entrance, PATH_CELL);
    let mut untried_directions = directions;
    loop {
        if search.current_cell == exit || other_goals.contains(search.current_cell) {
            search.successful_length = search.moves.len() + 1;
            if !visit_path(&search.moves)? {
                return Ok(());
            }
        } else if let Some(direction) = search.find_open_direction(untried_directions) {
            search.extend_path(direction)?;
            untried_directions = directions;
            continue;
        }
        let Some(undone_move) = search.retract_path()? else {
            return Ok(());
        };
        let tried_count = 1 + directions
            .iter()
            .take_while(|&&direction| direction != undone_move)
            .count();
        untried_directions = &directions[tried_count..];
    }
}

struct PathEnumerator {
    grid: Grid,
    diagonal_rule: DiagonalRule,
    current_cell: usize,
    moves: FallibleVec<Direction>,
    /// How many cells at the start of the path have been part of a complete path since they joined it.
    successful_length: usize,
}

impl PathEnumerator {
    /// Whether a legal move in `direction` leads from `cell_index` to a cell that equals `expected`.
    fn leads_to(&self, cell_index: usize, direction: Direction, expected: Cell) -> bool {
        self.grid.get_cell(self.grid.apply_move(cell_index, direction)) == expected
            && self.grid.allows_move(cell_index, direction, self.diagonal_rule)
    }

    fn find_open_direction(&self, directions: &[Direction]) -> Option<Direction> {
        directions
            .iter()
            .copied()
            .find(|&direction| self.leads_to(self.current_cell, direction, Cell::FLOOR))
    }

    fn extend_path(&mut self, direction: Direction) -> AllocResult {
        self.current_cell = self.grid.apply_move(self.current_cell, direction);
        self.grid.set_cell(self.current_cell, PATH_CELL);
        self.moves.push(direction)
    }

    /// Removes the last move and returns it, or returns `None` at the entrance.
    fn retract_path(&mut self) -> AllocResult<Option<Direction>> {
        let Some(last_move) = self.moves.pop() else {
            return Ok(None);
        };
        self.grid.set_cell(self.current_cell, BLOCKED_CELL);
        let remaining_length = self.moves.len() + 1;
        if self.successful_length > remaining_length {
            self.successful_length = remaining_length;
            self.unblock_region(self.current_cell)?;
        }
        self.current_cell = self.grid.apply_move(self.current_cell, last_move.get_opposite());
        Ok(Some(last_move))
    }

    /// Unblocks `first_cell`, and every blocked cell that is connected to it through blocked cells.
    fn unblock_region(&mut self, first_cell: usize) -> AllocResult {
        let mut stack = FallibleVec::from(vec![first_cell]);
        while let Some(cell_index) = stack.pop() {
            self.grid.set_cell(cell_index, Cell::FLOOR);
            for &direction in self.diagonal_rule.get_directions() {
                if self.leads_to(cell_index, direction, BLOCKED_CELL) {
                    stack.push(self.grid.apply_move(cell_index, direction))?;
                }
            }
        }
        Ok(())
    }
}
