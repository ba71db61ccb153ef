//! Applies moves to a maze one at a time, and reports the first that is illegal.

use std::collections::BTreeSet;

use super::diagnostic::{Fault, MoveError};
use super::position::SignedPosition;
use crate::maze::{DiagonalRule, Direction, Maze, Unit};

pub(super) struct Validator<'a, Observer> {
    maze: &'a Maze,
    diagonal_rule: DiagonalRule,
    /// The cell that the legal moves lead to.
    cell_index: usize,
    move_count: usize,
    /// The goals that the path has yet to visit. Empty unless it must visit every goal.
    missed_goals: BTreeSet<usize>,
    /// Called with each legal move.
    on_move: Observer,
}

impl<'a, Observer: FnMut(Direction)> Validator<'a, Observer> {
    pub fn new(maze: &'a Maze, diagonal_rule: DiagonalRule, start_index: usize, on_move: Observer) -> Self {
        let mut missed_goals = BTreeSet::new();
        if maze.goal_mode.visits_every_goal() {
            missed_goals.extend(maze.iter_goals().filter(|&goal| goal != start_index));
        }
        Validator {
            missed_goals,
            maze,
            diagonal_rule,
            cell_index: start_index,
            move_count: 0,
            on_move,
        }
    }

    pub fn get_position(&self) -> SignedPosition {
        SignedPosition::from_cell(self.maze, self.cell_index)
    }

    #[inline]
    pub fn apply_move(&mut self, direction: Direction) -> Result<(), Fault> {
        let grid = &self.maze.grid;
        if !grid.allows_move(self.cell_index, direction, self.diagonal_rule) {
            return Err(self.diagnose_move(self.get_position().apply_move(direction)));
        }
        self.cell_index = grid.apply_move(self.cell_index, direction);
        self.missed_goals.remove(&self.cell_index);
        self.move_count += 1;
        (self.on_move)(direction);
        Ok(())
    }

    /// Checks the direction that a triple declares against the `actual` direction of the next move.
    pub fn check_declared_direction(&self, actual: Direction, declared: Option<Direction>) -> Result<(), Fault> {
        let error = match declared {
            Some(declared) if declared == actual => return Ok(()),
            Some(declared) => MoveError::WrongDirectionNumber { actual, declared },
            None => MoveError::UnknownDirectionNumber { actual },
        };
        let target = self.get_position().apply_move(actual);
        if !self.maze.grid.allows_move(self.cell_index, actual, self.diagonal_rule) {
            // An illegal move is the more serious fault.
            return Err(self.diagnose_move(target));
        }
        Err(self.create_fault(target, error))
    }

    /// A path that `is_reversed` must end at the entrance.
    pub fn check_end(&self, is_reversed: bool) -> Result<(), Fault> {
        let maze = self.maze;
        let move_number = self.move_count + 1;
        let end = self.get_position();
        let is_at_end = if is_reversed {
            self.cell_index == maze.entrance
        } else {
            maze.is_goal(self.cell_index) || maze.goal_mode.visits_every_goal()
        };
        if let Some(&goal) = self.missed_goals.first() {
            Err(Fault::MissedGoals {
                move_number,
                end,
                count: self.missed_goals.len(),
                first_goal: SignedPosition::from_cell(maze, goal),
            })
        } else if is_at_end {
            Ok(())
        } else if maze.has_several_goals() {
            Err(Fault::EndIsNoGoal { move_number, end })
        } else {
            let exit = SignedPosition::from_cell(maze, maze.exit);
            Err(Fault::WrongEnd { move_number, end, exit })
        }
    }

    /// Explains why the move from the current cell to `target` is illegal.
    #[cold]
    pub fn diagnose_move(&self, target: SignedPosition) -> Fault {
        let direction = self.get_position().get_direction_to(target);
        let is_adjacent = direction.is_some();
        let is_between_rooms = self.maze.grid.unit == Unit::Room;
        let error = match target.to_cell(self.maze) {
            None => MoveError::OutOfBounds,
            Some(target_index) if target_index == self.cell_index => MoveError::SameCell,
            Some(_) if !is_adjacent => MoveError::NotAdjacent,
            Some(_) if is_between_rooms && direction.is_some_and(Direction::is_diagonal) => MoveError::DiagonalInRooms,
            Some(_) if is_between_rooms => MoveError::WallBetweenRooms,
            Some(target_index) if !self.maze.grid.is_open(target_index) => MoveError::Wall,
            Some(_) if self.diagonal_rule == DiagonalRule::None => MoveError::DiagonalDisabled,
            Some(_) => MoveError::CornerCut,
        };
        self.create_fault(target, error)
    }

    fn create_fault(&self, target: SignedPosition, error: MoveError) -> Fault {
        Fault::InvalidMove {
            move_number: self.move_count + 1,
            from: self.get_position(),
            to: target,
            error,
        }
    }
}
