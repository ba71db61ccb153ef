//! What sizes, positions and moves are counted in.
//!
//! A maze of w x h rooms is stored as 2w+1 x 2h+1 cells. Rooms are at odd rows and columns, a door or a wall lies
//! between two rooms, and a wall post is at every even row and column:
//!
//! ```text
//! + - + - +      + post
//! | r d r |      r room
//! + d + - +      d door
//! ```

use clap::ValueEnum;

use super::direction::Direction;
use super::position::Position;
use super::size::Size;
use crate::choice::display_as_choice_name;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, ValueEnum)]
pub enum Unit {
    #[default]
    #[value(name = "cell")]
    Cell,
    #[value(name = "room")]
    Room,
}

display_as_choice_name!(Unit);

impl Unit {
    /// The number of cells that one move advances.
    pub const fn get_stride(self) -> usize {
        match self {
            Unit::Cell => 1,
            Unit::Room => 2,
        }
    }

    /// Whether the cell at `cell_position` is a position of this unit. In rooms, a door or a post is not.
    pub fn is_position(self, cell_position: Position) -> bool {
        self == Unit::Cell || (cell_position.row % 2 == 1 && cell_position.column % 2 == 1)
    }

    /// Converts a size in cells to this unit.
    pub fn convert_size(self, cell_size: Size) -> Size {
        Size::new(
            cell_size.width / self.get_stride(),
            cell_size.height / self.get_stride(),
        )
    }

    /// Converts a size in this unit to cells.
    pub fn to_cell_size(self, size: Size) -> Size {
        match self {
            Unit::Cell => size,
            Unit::Room => Size::new(2 * size.width + 1, 2 * size.height + 1),
        }
    }

    /// Converts a position in this unit to that of its cell. Both count from 0.
    pub fn to_cell_position(self, position: Position) -> Position {
        match self {
            Unit::Cell => position,
            Unit::Room => Position::new(2 * position.row + 1, 2 * position.column + 1),
        }
    }

    /// The row or column in this unit of row or column `cell_coordinate`, of which there are `cell_count`.
    /// A wall between rooms belongs to the room after it, and the last wall to the last room.
    pub fn convert_coordinate(self, cell_coordinate: usize, cell_count: usize) -> usize {
        match self {
            Unit::Cell => cell_coordinate,
            Unit::Room => cell_coordinate.min(cell_count - 2) / 2,
        }
    }
}

/// What one move adds to a cell index, for each direction.
#[derive(Clone, Copy)]
pub struct MoveOffsets([isize; Direction::ALL.len()]);

impl MoveOffsets {
    pub fn new(size: Size, unit: Unit) -> MoveOffsets {
        MoveOffsets(Direction::ALL.map(|direction| size.get_offset(direction) * unit.get_stride() as isize))
    }

    pub fn get_offset(&self, direction: Direction) -> isize {
        self.0[direction as usize]
    }

    pub fn apply_move(&self, cell_index: usize, direction: Direction) -> usize {
        cell_index.wrapping_add_signed(self.get_offset(direction))
    }

    /// The cell halfway along a move between rooms, which is its door.
    pub fn find_midpoint(&self, cell_index: usize, direction: Direction) -> usize {
        cell_index.wrapping_add_signed(self.get_offset(direction) >> 1)
    }
}
