//! The traits through which a solver sees its problem.

use super::move_costs::{CostBounds, FixedCost};
use super::successors::{Successor, Successors};
use crate::collections::AllocResult;
use crate::maze::{Cell, Direction, Marks};
use crate::runner::{FrontierEntry, Metric, StepContext, StepObserver};

/// What a search is looking for. It selects the wording of the pseudo-code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalKind {
    /// The one goal of the maze.
    Exit,
    AnyGoal,
    /// A state in which every goal has been visited.
    AllGoals,
}

/// A graph to search, together with the search tree that grows in it.
///
/// A state is a number. Its tree node is one [`Cell`], which says whether it was reached and in which direction its
/// parent lies. So a search needs no visited set and no parent map, and the window can draw it.
pub trait SearchProblem: Send + 'static {
    type Successors<'a>: Successors;

    const GOAL_KIND: GoalKind;

    // The graph.

    /// Every state so far is below this number. Only [`SearchProblem::prepare_successors`] raises it.
    fn get_state_limit(&self) -> usize;

    fn get_start(&self) -> usize;

    fn is_goal(&self, state: usize) -> bool;

    /// Must be called before [`SearchProblem::get_successors`]. A problem with too many states to number in advance
    /// creates them here, and fails if they are over its limit.
    #[inline(always)]
    fn prepare_successors(&mut self, _context: &StepContext<impl StepObserver>, _state: usize) -> AllocResult {
        Ok(())
    }

    /// Every move from `state`, in the order in which they are tried.
    ///
    /// Illegal moves are included, as successors that are neither new nor in the frontier. With a fixed count, the
    /// compiler unrolls a solver's loop and it needs no branch.
    fn get_successors(&self, cells: &[Cell], state: usize) -> Self::Successors<'_>;

    /// A goal that became part of the start's tree when `state`, the last state to be expanded, was.
    fn find_reached_goal(&self, cells: &[Cell], state: usize) -> Option<usize>;

    fn get_move_cost(&self, successor: Successor) -> FixedCost;

    /// The heuristic h: an estimate of the cost from `state` to a goal.
    fn estimate_remaining_cost(&self, state: usize) -> FixedCost;

    fn get_cost_bounds(&self) -> CostBounds;

    // The search tree.

    fn get_node(&self, cells: &[Cell], state: usize) -> Cell;

    /// Makes `state` a root and part of the frontier. `tree_marks` is empty, except for a tree that grows from a goal.
    fn add_root(&self, context: &mut StepContext<impl StepObserver>, state: usize, tree_marks: Marks);

    /// Makes the successor a leaf whose parent is the state that the move starts from.
    fn link_to_parent(&self, context: &mut StepContext<impl StepObserver>, successor: Successor);

    /// Does so only if the successor is new, and without a branch.
    fn link_to_parent_if_new(
        &self,
        context: &mut StepContext<impl StepObserver>,
        successor: Successor,
        tree_marks: Marks,
    );

    /// Shows the edge from `state` to its parent before the state is closed.
    fn draw_parent_edge(&self, context: &mut StepContext<impl StepObserver>, state: usize);

    /// Takes `state` out of the frontier. Its parent is final from here on.
    fn close_node(&self, context: &mut StepContext<impl StepObserver>, state: usize);

    /// Takes a closed state out of the tree.
    fn remove_node(&self, context: &mut StepContext<impl StepObserver>, state: usize);

    /// Records that the path ends at `goal`.
    fn record_goal(&self, context: &mut StepContext<impl StepObserver>, goal: usize) -> AllocResult;

    // What a watcher sees of a state.

    /// Sets the cell index of an entry from its state.
    #[inline(always)]
    fn locate_entry(&self, entry: FrontierEntry) -> FrontierEntry {
        entry
    }

    /// What distinguishes `state` from others in the same cell, as a number to list beside it.
    fn get_state_metric(&self, _state: usize) -> Option<Metric> {
        None
    }

    /// The same in full, for a trace.
    fn format_state_suffix(&self, _state: usize) -> String {
        String::new()
    }
}

/// A problem whose states are cell indices of the run's grid. It can be scanned, walked and searched backward.
pub trait GridProblem: SearchProblem + Clone {
    /// Whether a floor cell is a state. A door between rooms is not.
    fn is_state(&self, cell_index: usize) -> bool;

    fn get_goals(&self) -> &[usize];

    /// The state that a legal move in `direction` leads to.
    fn apply_move(&self, state: usize, direction: Direction) -> usize;

    /// The cell that a move passes through, if it is a move between rooms.
    fn find_door(&self, state: usize, direction: Direction) -> Option<usize>;
}
