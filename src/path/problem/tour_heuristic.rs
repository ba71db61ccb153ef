//! Estimates of the cost of visiting every remaining goal. Both are consistent, so A* finds a shortest path with them.

use std::hint::select_unpredictable;
use std::iter;
use std::sync::Arc;

use clap::ValueEnum;
use itertools::iproduct;

use super::heuristic::DistanceEstimator;
use super::move_costs::FixedCost;
use crate::choice::display_as_choice_name;
use crate::collections::{AllocResult, BitSet, FallibleVec};
use crate::maze::Position;

/// The h of `astar` and `greedy` under `--goals all`. It displays as its name in a solver code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum TourHeuristic {
    /// The distance to the nearest remaining goal, plus the minimum spanning tree of the remaining goals.
    /// Distances are the costs of shortest paths through the maze.
    #[default]
    #[value(name = "mst")]
    SpanningTree,
    /// The greatest Manhattan distance to a remaining goal or, with diagonals, the greatest octile distance.
    #[value(name = "farthest")]
    Farthest,
}

display_as_choice_name!(TourHeuristic);

/// The cost of a shortest path from each cell to each goal.
pub struct GoalDistances {
    /// The cell index of each goal.
    goals: Vec<usize>,
    cell_count: usize,
    /// One row for each goal, so that the search from a goal writes to neighboring entries.
    distances: FallibleVec<FixedCost>,
    /// The cost between each two goals, one row for each. With terrain the two directions can differ, and a tour may take
    /// either, so it is the lesser.
    edge_costs: Vec<FixedCost>,
}

/// A goal that Prim's algorithm has yet to add to its tree.
#[derive(Clone, Copy, Default)]
struct OutsideGoal {
    goal_index: usize,
    /// The cost of its cheapest edge to the tree.
    connection_cost: FixedCost,
}

impl GoalDistances {
    pub fn new(cell_count: usize, goals: Vec<usize>) -> AllocResult<GoalDistances> {
        Ok(GoalDistances {
            distances: FallibleVec::new_zeroed(cell_count * goals.len())?,
            cell_count,
            goals,
            edge_costs: Vec::new(),
        })
    }

    pub fn set_distance(&mut self, cell_index: usize, goal_index: usize, distance: FixedCost) {
        self.distances[goal_index * self.cell_count + cell_index] = distance;
    }

    #[inline(always)]
    fn get_distance(&self, cell_index: usize, goal_index: usize) -> FixedCost {
        self.distances[goal_index * self.cell_count + cell_index]
    }

    /// Call it once every distance is set.
    pub fn into_estimator(mut self) -> TourEstimator {
        let goal_indices = 0..self.goals.len();
        let get_edge_cost = |(first, second): (usize, usize)| {
            let forward_cost = self.get_distance(self.goals[first], second);
            forward_cost.min(self.get_distance(self.goals[second], first))
        };
        self.edge_costs = iproduct!(goal_indices.clone(), goal_indices)
            .map(get_edge_cost)
            .collect();
        TourEstimator::SpanningTree(Arc::new(self))
    }

    /// Prim's algorithm: the tree grows by the goal that is cheapest to connect to it.
    fn compute_spanning_tree_cost(&self, mut goal_indices: BitSet) -> FixedCost {
        let Some(mut newest_goal) = goal_indices.next() else {
            return 0;
        };
        let mut outside_goals = [OutsideGoal::default(); BitSet::CAPACITY];
        for (outside_goal, goal_index) in iter::zip(&mut outside_goals, goal_indices) {
            outside_goal.goal_index = goal_index;
            outside_goal.connection_cost = FixedCost::MAX;
        }
        let mut tree_cost = 0;
        for outside_count in (1..=goal_indices.count()).rev() {
            let edge_costs = &self.edge_costs[newest_goal * self.goals.len()..];
            let mut least_cost = FixedCost::MAX;
            let mut cheapest_index = 0;
            for (index, goal) in outside_goals[..outside_count].iter_mut().enumerate() {
                goal.connection_cost = goal.connection_cost.min(edge_costs[goal.goal_index]);
                cheapest_index = select_unpredictable(goal.connection_cost < least_cost, index, cheapest_index);
                least_cost = least_cost.min(goal.connection_cost);
            }
            tree_cost += least_cost;
            newest_goal = outside_goals[cheapest_index].goal_index;
            outside_goals[cheapest_index] = outside_goals[outside_count - 1];
        }
        tree_cost
    }
}

/// A [`TourHeuristic`] with the data that it needs for one maze.
#[derive(Clone)]
pub enum TourEstimator {
    SpanningTree(Arc<GoalDistances>),
    Farthest {
        estimator: DistanceEstimator,
        /// In the maze's unit.
        goal_positions: Vec<Position>,
    },
}

impl TourEstimator {
    /// The part of the estimate that is the same in every cell, so that it is computed once for each set of goals.
    pub fn estimate_shared_cost(&self, remaining_goals: BitSet) -> FixedCost {
        match self {
            TourEstimator::SpanningTree(distances) => distances.compute_spanning_tree_cost(remaining_goals),
            TourEstimator::Farthest { .. } => 0,
        }
    }

    /// The rest of the estimate. `get_position` returns the position of `cell_index` in the maze's unit.
    #[inline(always)]
    pub fn estimate_cost_from(
        &self,
        cell_index: usize,
        get_position: impl Fn() -> Position,
        remaining_goals: BitSet,
    ) -> FixedCost {
        match self {
            TourEstimator::SpanningTree(distances) => {
                let goal_distances = remaining_goals.map(|goal| distances.get_distance(cell_index, goal));
                goal_distances.min().unwrap_or(0)
            }
            TourEstimator::Farthest {
                estimator,
                goal_positions,
            } => {
                let position = get_position();
                let estimates = remaining_goals.map(|goal| estimator.estimate_cost(position, goal_positions[goal]));
                estimates.max().unwrap_or(0)
            }
        }
    }
}
