//! A row and a column.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context as _, Error, Result};

use super::direction::Direction;
use crate::locale::message;

/// Counted from the top left. It is displayed and parsed as `ROW,COL`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Position {
    pub row: usize,
    pub column: usize,
}

impl Position {
    pub const fn new(row: usize, column: usize) -> Position {
        Position { row, column }
    }

    /// A move above row 0 or left of column 0 wraps to a position that no size contains.
    pub fn get_neighbor(self, direction: Direction) -> Position {
        let (row_delta, column_delta) = direction.get_delta();
        Position {
            row: self.row.wrapping_add_signed(row_delta as isize),
            column: self.column.wrapping_add_signed(column_delta as isize),
        }
    }

    /// The square of the Euclidean distance.
    pub fn get_squared_distance(self, other: Position) -> usize {
        self.row.abs_diff(other.row).pow(2) + self.column.abs_diff(other.column).pow(2)
    }

    pub fn get_manhattan_distance(self, other: Position) -> usize {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{},{}", self.row, self.column)
    }
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Position> {
        let numbers = text
            .trim_matches(['(', ')'])
            .split_once(',')
            .and_then(parse_number_pair);
        let (row, column) = numbers.with_context(|| message!("position-invalid"))?;
        Ok(Position { row, column })
    }
}

/// Parses both halves of a split string as non-negative integers.
pub fn parse_number_pair((first, second): (&str, &str)) -> Option<(usize, usize)> {
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}
