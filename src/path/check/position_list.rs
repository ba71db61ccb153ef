//! A compact sequence of positions or triples.

use super::move_list::MoveList;
use super::position::SignedPosition;
use crate::collections::{AllocResult, FallibleVec};
use crate::maze::Direction;

/// Stores the first position and the moves from it. Validation cannot continue past two consecutive positions that are
/// not neighbors, so later positions are only counted.
#[derive(Debug)]
pub struct PositionList {
    pub first: SignedPosition,
    pub last: SignedPosition,
    pub position_count: usize,
    /// The moves from `first` up to the first discontinuity.
    pub moves: MoveList,
    /// The first position that is not a neighbor of its predecessor.
    pub discontinuity: Option<SignedPosition>,
    /// For triples, the direction that each one's number denotes, or `None` for a number outside 1 to 8.
    /// Empty for pairs.
    pub declared_directions: FallibleVec<Option<Direction>>,
}

impl PositionList {
    /// `direction_number` is the third number of a triple.
    pub fn new(first: SignedPosition, direction_number: Option<i64>) -> AllocResult<PositionList> {
        let mut list = PositionList {
            first,
            last: first,
            position_count: 1,
            moves: MoveList::default(),
            discontinuity: None,
            declared_directions: FallibleVec::default(),
        };
        list.push_direction_number(direction_number)?;
        Ok(list)
    }

    pub fn push(&mut self, position: SignedPosition, direction_number: Option<i64>) -> AllocResult {
        if self.discontinuity.is_none() {
            match self.last.get_direction_to(position) {
                Some(direction) => self.moves.push(direction)?,
                None => self.discontinuity = Some(position),
            }
        }
        self.last = position;
        self.position_count += 1;
        self.push_direction_number(direction_number)
    }

    fn push_direction_number(&mut self, direction_number: Option<i64>) -> AllocResult {
        let Some(number) = direction_number else { return Ok(()) };
        let direction = match number {
            1..=8 => Some(Direction::TEXTBOOK_ORDER[number as usize - 1]),
            _ => None,
        };
        self.declared_directions.push(direction)
    }

    pub fn has_triples(&self) -> bool {
        !self.declared_directions.is_empty()
    }

    /// The direction that the last triple declares.
    pub fn get_final_direction(&self) -> Option<Direction> {
        *self.declared_directions.last()?
    }
}
