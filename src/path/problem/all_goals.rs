//! The search problem of visiting every goal. A state is a cell or room together with the goals visited so far.
//!
//! The tree's nodes are in a [`StateTable`]. The run's grid shows their projection onto the maze: a cell is reached once
//! any of its states is, and it is in the frontier while any of them is.

use std::cell::Cell as Mutable;
use std::iter;

use itertools::Itertools as _;

use super::interface::{GoalKind, SearchProblem};
use super::move_costs::{CostBounds, FixedCost, MoveCosts};
use super::moves::Moves;
use super::state_table::{Layer, StateStorage, StateTable, UNRESOLVED_NODE};
use super::successors::{StoredSuccessors, Successor};
use super::tour_heuristic::TourEstimator;
use crate::collections::{AllocResult, BitSet, FallibleVec, OutOfMemory};
use crate::locale::message;
use crate::maze::{Cell, Marks, Maze, Size};
use crate::runner::{FrontierEntry, Metric, StepContext, StepEvent, StepObserver};

/// A set of goals is one word.
pub const MAX_GOAL_COUNT: usize = BitSet::CAPACITY;
/// A frontier of this many states could take 512 MiB.
pub const MAX_STATE_COUNT: u32 = 16_000_000;

/// Marks a node whose move from its parent visited a goal, so that the parent is in another layer.
const VISITED_GOAL: Marks = Marks::ON_PATH;

pub struct AllGoalsProblem<M, const MOVE_COUNT: usize> {
    moves: M,
    costs: MoveCosts,
    estimator: TourEstimator,
    size: Size,
    /// The cell index of each goal, in ascending order.
    goals: Vec<usize>,
    start: usize,
    states: StateTable,
    /// Those of the state that was prepared last.
    successors: [Successor; MOVE_COUNT],
    /// The first successor so far in which no goal remains.
    first_goal_state: Option<usize>,
    /// For each cell, the number of its states in the frontier.
    frontier_counts: FallibleVec<Mutable<u32>>,
}

impl<M: Moves<MOVE_COUNT>, const MOVE_COUNT: usize> AllGoalsProblem<M, MOVE_COUNT> {
    pub fn new(
        maze: &Maze,
        moves: M,
        costs: MoveCosts,
        estimator: TourEstimator,
        storage: StateStorage,
    ) -> AllocResult<Self> {
        let cell_count = maze.get_size().get_padded_area();
        let mut problem = AllGoalsProblem {
            moves,
            costs,
            estimator,
            size: maze.get_size(),
            goals: maze.iter_goals().sorted().collect(),
            start: 0,
            states: StateTable::new(cell_count, storage),
            successors: [Successor::default(); MOVE_COUNT],
            first_goal_state: None,
            frontier_counts: FallibleVec::new_zeroed(cell_count)?,
        };
        let remaining_goals = BitSet::from_flags(problem.goals.iter().map(|&goal| goal != maze.entrance));
        let layer = problem.find_or_add_layer(remaining_goals)?;
        problem.start = problem.states.find_or_add_state(layer, maze.entrance, &problem.goals)?;
        Ok(problem)
    }

    fn find_or_add_layer(&mut self, remaining_goals: BitSet) -> AllocResult<Layer> {
        match self.states.find_layer(remaining_goals) {
            Some(layer) => Ok(layer),
            None => self
                .states
                .add_layer(remaining_goals, self.estimator.estimate_shared_cost(remaining_goals)),
        }
    }

    /// Finds the state that a move from `layer` leads to, where its page is missing or it visits a goal.
    #[inline(never)]
    fn resolve_successor(&mut self, mut layer: Layer, move_index: usize) -> AllocResult {
        let mut successor = self.successors[move_index];
        if let Ok(goal_index) = self.goals.binary_search(&successor.cell_index)
            && layer.remaining_goals.contains(goal_index)
        {
            layer = self.find_or_add_layer(layer.remaining_goals.without_member(goal_index))?;
            successor.node_as_child = successor.node_as_child.with_marks(VISITED_GOAL);
        }
        successor.state = self
            .states
            .find_or_add_state(layer, successor.cell_index, &self.goals)?;
        successor.node = self.states.get_node(successor.state);
        if layer.remaining_goals.is_empty() {
            self.first_goal_state.get_or_insert(successor.state);
        }
        self.successors[move_index] = successor;
        Ok(())
    }

    /// Counts one more state of the successor's cell in the frontier, if `is_added`. It does not branch.
    #[inline(always)]
    fn project_leaf(&self, context: &mut StepContext<impl StepObserver>, successor: Successor, is_added: bool) {
        let frontier_count = &self.frontier_counts[successor.cell_index];
        frontier_count.set(frontier_count.get() + u32::from(is_added));
        // The cell keeps the parent of its first state, so the projection is a tree too.
        let cell = context.get_cell(successor.cell_index);
        let leaf = cell
            .merge_if_floor(cell, successor.node_as_child.without_marks(VISITED_GOAL))
            .with_marks(Marks::IN_FRONTIER);
        context.set_cell_if(is_added, successor.cell_index, leaf);
    }

    fn get_parent(&self, state: usize) -> usize {
        let node = self.states.get_node(state);
        let cell_index = self.states.get_cell_index(state);
        let mut layer = self.states.get_layer(state);
        if node.has_marks(VISITED_GOAL) {
            let goal_index = self.goals.binary_search(&cell_index).expect("the cell is a goal");
            let parent_layer = self.states.find_layer(layer.remaining_goals.with_member(goal_index));
            layer = parent_layer.expect("the parent's layer exists");
        }
        let parent_cell = self.moves.get_offsets().apply_move(cell_index, node.get_direction());
        self.states.find_state(layer, parent_cell)
    }
}

impl<M: Moves<MOVE_COUNT>, const MOVE_COUNT: usize> SearchProblem for AllGoalsProblem<M, MOVE_COUNT> {
    type Successors<'a> = StoredSuccessors<'a, MOVE_COUNT>;

    const GOAL_KIND: GoalKind = GoalKind::AllGoals;

    fn get_state_limit(&self) -> usize {
        self.states.get_state_limit()
    }

    fn get_start(&self) -> usize {
        self.start
    }

    #[inline(always)]
    fn is_goal(&self, state: usize) -> bool {
        self.states.get_layer(state).remaining_goals.is_empty()
    }

    #[inline(always)]
    fn prepare_successors(&mut self, context: &StepContext<impl StepObserver>, state: usize) -> AllocResult {
        (context.counts.reached <= MAX_STATE_COUNT).ok_or(OutOfMemory)?;
        let layer = self.states.get_layer(state);
        let cell_index = self.states.get_cell_index(state);
        let mut unresolved_moves = BitSet::default();
        for (move_index, neighbor) in self.moves.get_successors(context.get_cells(), cell_index).enumerate() {
            let state = self.states.find_state(layer, neighbor.cell_index);
            let node = self.states.get_node(state);
            let is_legal = neighbor.is_legal();
            unresolved_moves.0 |= u64::from(is_legal & (node == UNRESOLVED_NODE)) << move_index;
            self.successors[move_index] = Successor {
                state,
                node,
                is_obstructed: !is_legal,
                ..neighbor
            };
        }
        for move_index in unresolved_moves {
            self.resolve_successor(layer, move_index)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn get_successors(&self, _cells: &[Cell], _state: usize) -> Self::Successors<'_> {
        StoredSuccessors::new(&self.successors)
    }

    #[inline(always)]
    fn find_reached_goal(&self, _cells: &[Cell], _state: usize) -> Option<usize> {
        self.first_goal_state
    }

    #[inline(always)]
    fn get_move_cost(&self, successor: Successor) -> FixedCost {
        M::select_cost(self.costs.get_entry_cost(successor.cell_index), successor.direction)
    }

    #[inline(always)]
    fn estimate_remaining_cost(&self, state: usize) -> FixedCost {
        let layer = self.states.get_layer(state);
        let cell_index = self.states.get_cell_index(state);
        let get_position = || M::get_unit_position(self.size, cell_index);
        let own_estimate = self
            .estimator
            .estimate_cost_from(cell_index, get_position, layer.remaining_goals);
        layer.shared_estimate + own_estimate
    }

    fn get_cost_bounds(&self) -> CostBounds {
        let counts_whole_moves = true;
        self.costs.get_bounds(M::HAS_DIAGONALS, counts_whole_moves)
    }

    #[inline(always)]
    fn get_node(&self, _cells: &[Cell], state: usize) -> Cell {
        self.states.get_node(state)
    }

    fn add_root(&self, context: &mut StepContext<impl StepObserver>, state: usize, tree_marks: Marks) {
        let cell_index = self.states.get_cell_index(state);
        self.states.set_node(state, Cell::ROOT);
        self.frontier_counts[cell_index].set(1);
        context.mark_root(cell_index, tree_marks);
        context.emit_event(StepEvent::Pushed, self.locate_entry(state.into()));
        context.count_reached_cells(1);
    }

    #[inline(always)]
    fn link_to_parent(&self, context: &mut StepContext<impl StepObserver>, successor: Successor) {
        self.states.set_node(successor.state, successor.node_as_child);
        self.project_leaf(context, successor, !successor.is_in_frontier());
    }

    #[inline(always)]
    fn link_to_parent_if_new(
        &self,
        context: &mut StepContext<impl StepObserver>,
        successor: Successor,
        _tree_marks: Marks,
    ) {
        if successor.is_new() {
            self.link_to_parent(context, successor);
        }
    }

    fn draw_parent_edge(&self, context: &mut StepContext<impl StepObserver>, state: usize) {
        let cell_index = self.states.get_cell_index(state);
        context.record_depth(cell_index);
        self.moves.mark_parent_door(context, cell_index);
    }

    #[inline(always)]
    fn close_node(&self, context: &mut StepContext<impl StepObserver>, state: usize) {
        let closed_node = self.states.get_node(state).without_marks(Marks::IN_FRONTIER);
        self.states.set_node(state, closed_node);
        context.counts.frontier_size -= 1;

        let cell_index = self.states.get_cell_index(state);
        let frontier_count = &self.frontier_counts[cell_index];
        frontier_count.set(frontier_count.get() - 1);
        let closed_cell = context.get_cell(cell_index).without_marks(Marks::IN_FRONTIER);
        context.set_cell_if(frontier_count.get() == 0, cell_index, closed_cell);
        context.record_depth(cell_index);
        self.moves.mark_parent_door(context, cell_index);
    }

    fn remove_node(&self, _context: &mut StepContext<impl StepObserver>, state: usize) {
        self.states.set_node(state, Cell::FLOOR);
    }

    /// The path cannot be traced in the projection, so it is stored at once.
    fn record_goal(&self, context: &mut StepContext<impl StepObserver>, goal: usize) -> AllocResult {
        context.counts.reached_goal = Some(self.states.get_cell_index(goal) as u32);
        let get_parent = |&state: &usize| (state != self.start).then(|| self.get_parent(state));
        for state in iter::successors(Some(goal), get_parent).take_while(|&state| state != self.start) {
            let direction = self.states.get_node(state).get_direction().get_opposite();
            let cost = context.terrain.get_cost(self.states.get_cell_index(state));
            context.route.add_move(direction, cost)?;
        }
        context.route.moves.reverse();
        Ok(())
    }

    #[inline(always)]
    fn locate_entry(&self, entry: FrontierEntry) -> FrontierEntry {
        entry.with_cell_index(self.states.get_cell_index(entry.state))
    }

    fn get_state_metric(&self, state: usize) -> Option<Metric> {
        let remaining_count = self.states.get_layer(state).remaining_goals.count();
        Some(Metric::new(message!("metric-goals-left"), remaining_count))
    }

    /// The goals visited, numbered from 1 in reading order, as in `{1 3}`.
    fn format_state_suffix(&self, state: usize) -> String {
        let remaining_goals = self.states.get_layer(state).remaining_goals;
        let visited_goals = (0..self.goals.len()).filter(|&goal_index| !remaining_goals.contains(goal_index));
        format!("{{{}}}", visited_goals.map(|goal_index| goal_index + 1).format(" "))
    }
}
