//! The order in which a search tries a cell's neighbors.

use std::fmt;

use itertools::Itertools as _;

use crate::maze::Direction;

/// It displays as a part of a solver code: `RDLU`, or with diagonals `R.DR.D.DL.L.UL.U.UR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NeighborOrder {
    directions: [Direction; 8],
    /// If false, only the first four were given, and the diagonals follow in their default order.
    has_diagonals: bool,
}

impl NeighborOrder {
    /// `None` unless `directions` holds each cardinal direction once, or each of all eight once.
    pub fn from_directions(directions: &[Direction]) -> Option<NeighborOrder> {
        let has_diagonals = directions.len() == Direction::ALL.len();
        let required: &[Direction] = if has_diagonals {
            &Direction::ALL
        } else {
            &Direction::CARDINAL
        };
        if directions.len() != required.len() || !required.iter().all(|direction| directions.contains(direction)) {
            return None;
        }
        let mut order = NeighborOrder {
            directions: Direction::ALL,
            has_diagonals,
        };
        order.directions[..directions.len()].copy_from_slice(directions);
        Some(order)
    }

    pub(super) fn parse_code_part(part: &str) -> Option<NeighborOrder> {
        let directions: Option<Vec<Direction>> = if part.contains('.') {
            part.split('.').map(Direction::from_letters).collect()
        } else {
            part.chars()
                .map(|letter| Direction::from_letters(&letter.to_string()))
                .collect()
        };
        NeighborOrder::from_directions(&directions?)
    }

    pub fn get_directions(self) -> [Direction; 8] {
        self.directions
    }

    /// Whether all eight directions were given.
    pub fn has_diagonals(self) -> bool {
        self.has_diagonals
    }
}

impl fmt::Display for NeighborOrder {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let letters = self.directions.into_iter().map(Direction::get_letters);
        if self.has_diagonals {
            write!(formatter, "{}", letters.format("."))
        } else {
            write!(formatter, "{}", letters.take(Direction::CARDINAL.len()).format(""))
        }
    }
}
