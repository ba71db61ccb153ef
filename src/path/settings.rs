//! The vocabulary in which solvers are configured and described.

use bitflags::bitflags;

use super::frontier::OpenListConfig;
use super::frontier_search::GoalTest;
use crate::locale::message;

bitflags! {
    /// The settings of a [`Solver`](super::Solver) that an algorithm may support.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct SolverOptions: u8 {
        const ORDER = 1;
        const GOAL_TEST = 1 << 1;
        const TIE_BREAK = 1 << 2;
        const HEURISTIC = 1 << 3;
        const WEIGHT = 1 << 4;
        const DIAGONALS = 1 << 5;
    }
}

/// What is guaranteed about the path that a solver finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Optimality {
    /// No path costs less.
    Shortest,
    /// No path has fewer moves, but with terrain or diagonals one may cost less.
    FewestMoves,
    NoGuarantee,
}

impl Optimality {
    pub fn get_description(self) -> String {
        match self {
            Optimality::Shortest => message!("optimality-shortest"),
            Optimality::FewestMoves => message!("optimality-fewest-moves"),
            Optimality::NoGuarantee => message!("optimality-no-guarantee"),
        }
    }
}

/// A solver's options, resolved for one maze. Each algorithm uses those that apply to it.
#[derive(Clone, Copy)]
pub struct SearchSettings {
    pub goal_test: GoalTest,
    pub open_list: OpenListConfig,
}
