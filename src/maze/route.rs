//! The result of a search: whether it found a path, and that path's moves and cost.

use std::f64::consts::SQRT_2;
use std::fmt;

use super::cost::{Cost, MILLIONTHS_PER_ONE, format_millionths};
use super::direction::Direction;
use crate::collections::{AllocResult, FallibleVec};
use crate::locale::message;

/// How a search ended. It displays as the value of a `moves` field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It found a path of this many moves.
    Moves(usize),
    /// It proved that no path exists.
    NoPath,
    /// It stopped without a path, though one may exist.
    GaveUp,
}

impl Answer {
    pub fn get_move_count(self) -> Option<usize> {
        match self {
            Answer::Moves(move_count) => Some(move_count),
            Answer::NoPath | Answer::GaveUp => None,
        }
    }

    /// A phrase that says why there is no path, or `None` if there is one.
    pub fn describe_failure(self) -> Option<String> {
        match self {
            Answer::Moves(_) => None,
            Answer::NoPath => Some(message!("answer-failure-no-path")),
            Answer::GaveUp => Some(message!("answer-failure-gave-up")),
        }
    }

    /// A sentence that explains the answer.
    pub fn get_description(self) -> String {
        match self {
            Answer::Moves(count) => message!("answer-path-found", count),
            Answer::NoPath => message!("answer-no-path"),
            Answer::GaveUp => message!("answer-gave-up"),
        }
    }
}

/// Programs parse these values, so they are not translated.
impl fmt::Display for Answer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Answer::Moves(move_count) => move_count.fmt(formatter),
            Answer::NoPath => formatter.pad("none"),
            Answer::GaveUp => formatter.pad("gave up"),
        }
    }
}

/// A path from the entrance. Its moves are in the maze's unit.
#[derive(Debug, Default)]
pub struct Route {
    pub moves: FallibleVec<Direction>,
    pub cost: PathCost,
    /// The goals in the order of their first visits. Empty unless the path must visit every goal.
    pub goal_visits: FallibleVec<GoalVisit>,
}

impl Route {
    /// Appends a move into a cell that costs `cell_cost`.
    #[inline(always)]
    pub fn add_move(&mut self, direction: Direction, cell_cost: Cost) -> AllocResult {
        self.cost.add_move(direction, cell_cost);
        self.moves.push(direction)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GoalVisit {
    pub cell_index: usize,
    /// The number of moves from the entrance.
    pub move_count: usize,
}

/// A move costs what the cell that it enters costs, times the square root of 2 if it is diagonal.
///
/// The two kinds of move are summed separately, in millionths, so that equal costs compare exactly equal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PathCost {
    cardinal_sum: u128,
    diagonal_sum: u128,
}

impl PathCost {
    pub fn add_move(&mut self, direction: Direction, cell_cost: Cost) {
        if direction.is_diagonal() {
            self.diagonal_sum += u128::from(cell_cost.to_millionths());
        } else {
            self.cardinal_sum += u128::from(cell_cost.to_millionths());
        }
    }

    /// Whether a diagonal move adds to the cost, which is then irrational.
    pub fn has_diagonal_moves(self) -> bool {
        self.diagonal_sum > 0
    }

    pub fn get_value(self) -> f64 {
        let convert = |millionths: u128| millionths as f64 / MILLIONTHS_PER_ONE as f64;
        convert(self.cardinal_sum) + convert(self.diagonal_sum) * SQRT_2
    }
}

/// Exact, or three decimals if the path has diagonal moves.
impl fmt::Display for PathCost {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if self.has_diagonal_moves() {
            write!(formatter, "{:.3}", self.get_value())
        } else {
            formatter.write_str(&format_millionths(self.cardinal_sum))
        }
    }
}
