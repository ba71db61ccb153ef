//! The size of a maze, and the conversion between positions and cell indices.
//!
//! Cells are stored in row-major order inside a ring of padding. Algorithms use cell indices, so that a move is one
//! addition; positions are for people.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context as _, Error, Result, ensure};

use super::direction::Direction;
use super::position::{Position, parse_number_pair};
use crate::locale::message;

/// The maximum width and height of a maze, in cells.
pub const MAX_SIDE: usize = 16_385;
/// The maximum width and height of an image that is written or read: the largest maze at two pixels a cell.
pub const MAX_IMAGE_SIDE: usize = 2 * MAX_SIDE;
/// The width of the ring of padding.
const PADDING: usize = 1;

/// In cells, walls included. It is displayed and parsed as `WIDTHxHEIGHT`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    pub const fn new(width: usize, height: usize) -> Size {
        Size { width, height }
    }

    pub fn get_area(self) -> usize {
        self.width * self.height
    }

    /// The number of cell indices, padding included.
    pub fn get_padded_area(self) -> usize {
        self.get_stride() * (self.height + 2 * PADDING)
    }

    pub fn contains(self, position: Position) -> bool {
        position.row < self.height && position.column < self.width
    }

    /// Fails unless both sides are from 1 to [`MAX_SIDE`].
    pub fn check_limit(self) -> Result<Size> {
        ensure!(self.width.min(self.height) > 0, message!("size-empty", size = self));
        ensure!(
            self.width.max(self.height) <= MAX_SIDE,
            message!("size-too-large", size = self, limit = MAX_SIDE)
        );
        Ok(self)
    }

    /// The difference between the indices of vertically adjacent cells.
    pub fn get_stride(self) -> usize {
        self.width + 2 * PADDING
    }

    pub fn get_index(self, position: Position) -> usize {
        (position.row + PADDING) * self.get_stride() + position.column + PADDING
    }

    /// The inverse of [`Size::get_index`]. `cell_index` must not be in the padding.
    pub fn get_position(self, cell_index: usize) -> Position {
        // Every cell index fits in 32 bits, and a 32-bit division is faster.
        let padded_row = (cell_index as u32 / self.get_stride() as u32) as usize;
        let padded_column = cell_index - padded_row * self.get_stride();
        Position::new(padded_row - PADDING, padded_column - PADDING)
    }

    /// What a move in `direction` adds to a cell index.
    pub fn get_offset(self, direction: Direction) -> isize {
        let (row_delta, column_delta) = direction.get_delta();
        row_delta as isize * self.get_stride() as isize + column_delta as isize
    }

    /// The index of the adjacent cell, which may be padding.
    pub fn get_neighbor(self, cell_index: usize, direction: Direction) -> usize {
        cell_index.wrapping_add_signed(self.get_offset(direction))
    }

    /// In the order of [`Direction::CARDINAL`].
    pub fn get_cardinal_neighbors(self, cell_index: usize) -> [usize; 4] {
        [
            cell_index - self.get_stride(),
            cell_index + self.get_stride(),
            cell_index - 1,
            cell_index + 1,
        ]
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = Error;

    /// A single number is a square.
    fn from_str(text: &str) -> Result<Size> {
        let sides = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let (width, height) = parse_number_pair(sides).with_context(|| message!("size-invalid"))?;
        Ok(Size { width, height })
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::{Direction, Position, Size};

    #[test]
    fn indices_and_positions_agree_on_every_move() {
        let size = Size::new(4, 3);
        for (row, column, direction) in iproduct!(0..size.height, 0..size.width, Direction::ALL) {
            let position = Position::new(row, column);
            let neighbor_index = size.get_neighbor(size.get_index(position), direction);
            assert!(neighbor_index < size.get_padded_area());
            if size.contains(position.get_neighbor(direction)) {
                assert_eq!(size.get_position(neighbor_index), position.get_neighbor(direction));
            }
        }
    }
}
