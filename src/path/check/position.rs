//! Coordinates as they appear in an answer.

use crate::maze::{Direction, Maze, Position};

/// A row and a column in the user's base. Unlike [`Position`], it can be negative or outside the maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, derive_more::Display)]
#[display("({row},{column})")]
pub struct SignedPosition {
    pub row: i64,
    pub column: i64,
}

impl SignedPosition {
    pub fn from_cell(maze: &Maze, cell_index: usize) -> SignedPosition {
        let position = maze.grid.get_display_position(cell_index);
        SignedPosition {
            row: position.row as i64,
            column: position.column as i64,
        }
    }

    /// Returns `None` if the position is outside `maze`.
    pub fn to_cell(self, maze: &Maze) -> Option<usize> {
        let row = self.row.try_into().ok()?;
        let column = self.column.try_into().ok()?;
        maze.grid.find_display_position(Position::new(row, column))
    }

    pub fn add_offset(self, row_offset: i64, column_offset: i64) -> SignedPosition {
        SignedPosition {
            row: self.row.saturating_add(row_offset),
            column: self.column.saturating_add(column_offset),
        }
    }

    pub fn apply_move(self, direction: Direction) -> SignedPosition {
        let (row_offset, column_offset) = direction.get_delta();
        self.add_offset(row_offset.into(), column_offset.into())
    }

    pub fn swap_axes(self) -> SignedPosition {
        SignedPosition {
            row: self.column,
            column: self.row,
        }
    }

    /// Returns `None` unless `target` is one of the eight neighbors.
    pub fn get_direction_to(self, target: SignedPosition) -> Option<Direction> {
        match (
            target.row.saturating_sub(self.row),
            target.column.saturating_sub(self.column),
        ) {
            (-1, 0) => Some(Direction::Up),
            (1, 0) => Some(Direction::Down),
            (0, -1) => Some(Direction::Left),
            (0, 1) => Some(Direction::Right),
            (-1, -1) => Some(Direction::UpLeft),
            (-1, 1) => Some(Direction::UpRight),
            (1, -1) => Some(Direction::DownLeft),
            (1, 1) => Some(Direction::DownRight),
            _ => None,
        }
    }
}
