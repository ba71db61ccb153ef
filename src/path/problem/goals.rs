//! The goals of a search that ends at the first goal that it meets.

use std::slice;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use super::heuristic::DistanceEstimator;
use super::interface::GoalKind;
use super::move_costs::FixedCost;
use crate::collections::{AllocResult, FallibleVec};
use crate::maze::{GoalSet, Grid, Maze, Position};

const BITS_PER_WORD: usize = u64::BITS as usize;
const NEVER_VISITED: u32 = u32::MAX;

pub trait Goals: Clone + Send + 'static {
    const KIND: GoalKind;
    /// Whether the search follows moves backward, so that g is the cost from a cell to the start.
    const REVERSES_MOVES: bool = false;

    fn contains(&self, cell_index: usize) -> bool;

    fn as_slice(&self) -> &[usize];

    /// The estimate from `position`, which is in the maze's unit, to the nearest goal.
    fn estimate_cost(&self, position: Position, estimator: DistanceEstimator) -> FixedCost;
}

#[derive(Clone)]
pub struct OneGoal {
    cell_index: usize,
    position: Position,
}

impl OneGoal {
    pub fn new(grid: &Grid, cell_index: usize) -> OneGoal {
        OneGoal {
            cell_index,
            position: grid.get_unit_position(cell_index),
        }
    }
}

impl Goals for OneGoal {
    const KIND: GoalKind = GoalKind::Exit;

    fn contains(&self, cell_index: usize) -> bool {
        cell_index == self.cell_index
    }

    fn as_slice(&self) -> &[usize] {
        slice::from_ref(&self.cell_index)
    }

    #[inline(always)]
    fn estimate_cost(&self, position: Position, estimator: DistanceEstimator) -> FixedCost {
        estimator.estimate_cost(position, self.position)
    }
}

/// For a search that reaches every cell, to measure the cost from each one to the start.
#[derive(Clone)]
pub struct NoGoal;

impl Goals for NoGoal {
    const KIND: GoalKind = GoalKind::AnyGoal;
    const REVERSES_MOVES: bool = true;

    fn contains(&self, _cell_index: usize) -> bool {
        false
    }

    fn as_slice(&self) -> &[usize] {
        &[]
    }

    fn estimate_cost(&self, _position: Position, _estimator: DistanceEstimator) -> FixedCost {
        0
    }
}

/// The goals of a maze that have not been visited.
///
/// Under `--goals nearest`, each search has one goal fewer than the last, and rewinding needs the earlier lists too.
/// So all the lists share one table, which says in which version of the list each goal was removed.
#[derive(Clone)]
pub struct GoalList {
    table: Arc<GoalTable>,
    /// The number of goals that have been removed.
    version: u32,
}

struct GoalTable {
    cell_indices: GoalSet,
    /// In the same order, and so sorted by row.
    positions: Vec<Position>,
    /// For each goal, the last version of the list that has it.
    last_versions: Vec<AtomicU32>,
    /// One bit for each cell, set for a goal. It spares most cells a binary search.
    goal_bits: FallibleVec<u64>,
}

impl GoalList {
    pub fn new(maze: &Maze) -> AllocResult<GoalList> {
        let cell_indices = GoalSet::from_iter(maze.iter_goals());
        let goals = cell_indices.as_slice();
        let mut goal_bits = FallibleVec::new_zeroed(maze.get_size().get_padded_area().div_ceil(BITS_PER_WORD))?;
        for goal in goals {
            goal_bits[goal / BITS_PER_WORD] |= 1 << (goal % BITS_PER_WORD);
        }
        let table = GoalTable {
            positions: goals.iter().map(|&goal| maze.grid.get_unit_position(goal)).collect(),
            last_versions: goals.iter().map(|_| AtomicU32::new(NEVER_VISITED)).collect(),
            goal_bits,
            cell_indices,
        };
        Ok(GoalList {
            table: Arc::new(table),
            version: 0,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.version as usize == self.table.positions.len()
    }

    /// Removes the goal at `cell_index`, which must be in the list. Earlier clones keep it.
    pub fn remove_goal(&mut self, cell_index: usize) {
        let goal_index = self.as_slice().binary_search(&cell_index).expect("the cell is a goal");
        self.table.last_versions[goal_index].store(self.version, Ordering::Relaxed);
        self.version += 1;
    }

    fn has_goal(&self, goal_index: usize) -> bool {
        self.table.last_versions[goal_index].load(Ordering::Relaxed) >= self.version
    }

    /// Lowers `best_cost` with the goals of `goal_indices`, whose rows must get ever farther from `position`.
    fn scan_goals(
        &self,
        goal_indices: impl Iterator<Item = usize>,
        position: Position,
        estimator: DistanceEstimator,
        best_cost: &mut FixedCost,
    ) {
        for goal_index in goal_indices {
            let goal = self.table.positions[goal_index];
            if estimator.estimate_straight_cost(goal.row.abs_diff(position.row)) >= *best_cost {
                return;
            }
            if self.has_goal(goal_index) {
                *best_cost = estimator.estimate_cost(position, goal).min(*best_cost);
            }
        }
    }
}

impl Goals for GoalList {
    const KIND: GoalKind = GoalKind::AnyGoal;

    #[inline(always)]
    fn contains(&self, cell_index: usize) -> bool {
        if self.table.goal_bits[cell_index / BITS_PER_WORD] & 1 << (cell_index % BITS_PER_WORD) == 0 {
            return false;
        }
        let goal_index = self.as_slice().binary_search(&cell_index);
        goal_index.is_ok_and(|goal_index| self.has_goal(goal_index))
    }

    /// It includes the goals that were removed.
    fn as_slice(&self) -> &[usize] {
        self.table.cell_indices.as_slice()
    }

    /// Scans downward and upward from `position`, until the rows alone are farther than the nearest goal so far.
    fn estimate_cost(&self, position: Position, estimator: DistanceEstimator) -> FixedCost {
        let positions = &self.table.positions;
        let next_index = positions.partition_point(|&goal| goal < position);
        let mut best_cost = FixedCost::MAX;
        self.scan_goals(next_index..positions.len(), position, estimator, &mut best_cost);
        self.scan_goals((0..next_index).rev(), position, estimator, &mut best_cost);
        best_cost
    }
}
