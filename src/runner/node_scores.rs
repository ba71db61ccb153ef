//! The g, h and f of each node in the tree of a best-first search.
//!
//! A search keeps them only for its frontier, so g is summed again along a node's parents.

use std::sync::PoisonError;

use rustc_hash::FxHashMap;

use super::metric::Metric;
use super::run::Run;
use super::state::RunState;
use crate::maze::PathCost;

/// Of a long chain of ancestors, the cache keeps this many nearest ones, and after them one in this many.
const CACHE_STRIDE: usize = 128;

/// The g of closed nodes, by cell index. Within one search it never changes, even across a rewind.
#[derive(Default)]
pub(super) struct PathCostCache {
    /// The value of `Counts::searches` that `costs` belongs to.
    search_count: u32,
    costs: FxHashMap<usize, PathCost>,
}

impl PathCostCache {
    fn compute_path_cost(&mut self, state: &RunState, cell_index: usize) -> PathCost {
        if self.search_count != state.counts.searches {
            self.search_count = state.counts.searches;
            self.costs.clear();
        }
        // A frontier node may still get a better parent, so its own g is neither looked up nor stored.
        let mut chain = Vec::new();
        let mut cost = PathCost::default();
        let mut node = cell_index;
        while let Some(parent) = state.get_parent(node) {
            chain.push(node);
            if let Some(&parent_cost) = self.costs.get(&parent) {
                cost = parent_cost;
                break;
            }
            node = parent;
        }
        for (distance, &node) in chain.iter().enumerate().rev() {
            cost.add_move(
                state.get_cell(node).get_direction(),
                state.maze.grid.terrain.get_cost(node),
            );
            if distance > 0 && (distance < CACHE_STRIDE || distance.is_multiple_of(CACHE_STRIDE)) {
                self.costs.insert(node, cost);
            }
        }
        cost
    }
}

impl Run {
    /// The cost of the dearest move, or `None` unless the search orders its frontier by g, h or f.
    fn get_max_move_cost(&self) -> Option<f64> {
        self.get_displayed_phase()?.stepper.find_max_move_cost()
    }

    pub fn has_node_scores(&self) -> bool {
        self.get_max_move_cost().is_some()
    }

    /// Whether the search has a g that differs from the depth.
    pub fn has_weighted_path_costs(&self) -> bool {
        self.get_max_move_cost()
            .is_some_and(|max_move_cost| max_move_cost != 1.0)
            || (self.has_node_scores() && !self.state.maze.grid.terrain.is_uniform())
    }

    /// A number with as many digits as the greatest depth or, if that differs, the greatest g with one decimal.
    pub fn estimate_max_node_number(&self) -> u32 {
        let max_depth = self.state.depth_map.max_depth;
        match self.get_max_move_cost() {
            Some(cost) if cost.fract() != 0.0 => (10.0 * cost * f64::from(max_depth)) as u32,
            Some(cost) => (cost.max(1.0) * f64::from(max_depth)) as u32,
            None => max_depth,
        }
    }

    /// The g of a node of the tree. Returns `None` for any other cell.
    pub fn get_path_cost(&self, cell_index: usize) -> Option<f64> {
        let grid = &self.state.maze.grid;
        if !grid.get_cell(cell_index).is_reached() || !grid.unit.is_position(grid.size.get_position(cell_index)) {
            return None;
        }
        let mut cache = self.path_cost_cache.lock().unwrap_or_else(PoisonError::into_inner);
        Some(cache.compute_path_cost(&self.state, cell_index).get_value())
    }

    /// The numbers that the frontier table lists for a node, whether or not it is still in the frontier.
    pub fn get_node_scores(&self, cell_index: usize) -> Vec<Metric> {
        match (self.get_displayed_phase(), self.get_path_cost(cell_index)) {
            (Some(phase), Some(path_cost)) => phase.stepper.list_node_scores(cell_index, path_cost),
            _ => Vec::new(),
        }
    }
}
