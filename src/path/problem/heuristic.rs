//! Estimates of the cost between two positions.

use clap::ValueEnum;

use super::move_costs::{CostByMove, FixedCost, MoveCosts};
use crate::choice::display_as_choice_name;
use crate::maze::{DiagonalRule, Grid, Position};

/// The distance function that `astar` and `greedy` use as h. It displays as its name in a solver code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Heuristic {
    #[default]
    #[value(name = "manhattan")]
    Manhattan,
    #[value(name = "euclid")]
    Euclidean,
    #[value(name = "octile")]
    Octile,
    #[value(name = "chebyshev")]
    Chebyshev,
}

display_as_choice_name!(Heuristic);

impl Heuristic {
    /// The length of a shortest path where there are no walls.
    pub fn select_default(diagonal_rule: DiagonalRule) -> Heuristic {
        if diagonal_rule == DiagonalRule::None {
            Heuristic::Manhattan
        } else {
            Heuristic::Octile
        }
    }
}

/// A [`Heuristic`] for one maze. It assumes that all floor has the least cost of any.
#[derive(Clone, Copy)]
pub struct DistanceEstimator {
    heuristic: Heuristic,
    least: CostByMove,
}

impl DistanceEstimator {
    pub fn new(heuristic: Heuristic, costs: &MoveCosts) -> DistanceEstimator {
        DistanceEstimator {
            heuristic,
            least: costs.least,
        }
    }

    /// An estimator for a maze without terrain.
    pub fn for_plain_floor(heuristic: Heuristic) -> DistanceEstimator {
        DistanceEstimator::new(heuristic, &MoveCosts::new(&Grid::default(), 1.0))
    }

    #[inline(always)]
    pub fn estimate_cost(self, from: Position, to: Position) -> FixedCost {
        let rows = from.row.abs_diff(to.row) as u64;
        let columns = from.column.abs_diff(to.column) as u64;
        let CostByMove { cardinal, diagonal } = self.least;
        match self.heuristic {
            Heuristic::Manhattan => (rows + columns) * cardinal,
            Heuristic::Euclidean => self.compute_square_root(rows * rows + columns * columns),
            Heuristic::Octile => rows.abs_diff(columns) * cardinal + rows.min(columns) * diagonal,
            Heuristic::Chebyshev => rows.max(columns) * cardinal,
        }
    }

    /// The estimate for a straight line of `move_count` moves. No position that many rows away has a lower one.
    pub fn estimate_straight_cost(self, move_count: usize) -> FixedCost {
        move_count as u64 * self.least.cardinal
    }

    /// Whether every estimate is a whole number of cardinal moves.
    pub fn counts_whole_moves(self) -> bool {
        matches!(self.heuristic, Heuristic::Manhattan | Heuristic::Chebyshev)
    }

    /// A distance that is a whole number of diagonals is rounded exactly as those moves are, so that it ties with them.
    fn compute_square_root(self, squared_distance: u64) -> FixedCost {
        let diagonal_count = (squared_distance as f64 / 2.0).sqrt() as u64;
        if 2 * diagonal_count * diagonal_count == squared_distance {
            diagonal_count * self.least.diagonal
        } else {
            ((squared_distance as f64).sqrt() * self.least.cardinal as f64) as FixedCost
        }
    }
}
