//! The search problem whose states are the floor cells of a maze, or its rooms.

use super::goals::Goals;
use super::heuristic::{DistanceEstimator, Heuristic};
use super::interface::{GoalKind, GridProblem, SearchProblem};
use super::move_costs::{CostBounds, FixedCost, MoveCosts};
use super::moves::{MoveSuccessors, Moves};
use super::successors::Successor;
use crate::collections::AllocResult;
use crate::maze::{Cell, Direction, Marks, Size, Unit};
use crate::runner::{StepContext, StepObserver};

/// A state is a cell index, and its node is that cell of the run's grid. `MOVE_COUNT` is 4, or 8 with diagonals.
#[derive(Clone)]
pub struct MazeProblem<M, G, const MOVE_COUNT: usize> {
    moves: M,
    goals: G,
    start: usize,
    size: Size,
    estimator: DistanceEstimator,
    costs: MoveCosts,
}

impl<M: Moves<MOVE_COUNT>, G: Goals, const MOVE_COUNT: usize> MazeProblem<M, G, MOVE_COUNT> {
    pub fn new(size: Size, moves: M, costs: MoveCosts, start: usize, goals: G, heuristic: Heuristic) -> Self {
        MazeProblem {
            moves,
            goals,
            start,
            size,
            estimator: DistanceEstimator::new(heuristic, &costs),
            costs,
        }
    }
}

impl<M: Moves<MOVE_COUNT>, G: Goals, const MOVE_COUNT: usize> SearchProblem for MazeProblem<M, G, MOVE_COUNT> {
    type Successors<'a> = MoveSuccessors<'a, MOVE_COUNT>;

    const GOAL_KIND: GoalKind = G::KIND;

    fn get_state_limit(&self) -> usize {
        self.size.get_padded_area()
    }

    fn get_start(&self) -> usize {
        self.start
    }

    #[inline(always)]
    fn is_goal(&self, state: usize) -> bool {
        self.goals.contains(state)
    }

    #[inline(always)]
    fn get_successors(&self, cells: &[Cell], state: usize) -> Self::Successors<'_> {
        self.moves.get_successors(cells, state)
    }

    #[inline(always)]
    fn find_reached_goal(&self, cells: &[Cell], state: usize) -> Option<usize> {
        if G::KIND == GoalKind::Exit {
            // Looking at the one goal is faster than looking at every successor.
            let exit = self.goals.as_slice()[0];
            return cells[exit].is_reached_from_entrance().then_some(exit);
        }
        let mut successors = self.get_successors(cells, state);
        let goal = successors.find(|successor| self.is_goal(successor.state) && successor.is_in_frontier())?;
        Some(goal.state)
    }

    #[inline(always)]
    fn get_move_cost(&self, successor: Successor) -> FixedCost {
        let entered_cell = if G::REVERSES_MOVES {
            self.apply_move(successor.state, successor.direction.get_opposite())
        } else {
            successor.state
        };
        M::select_cost(self.costs.get_entry_cost(entered_cell), successor.direction)
    }

    #[inline(always)]
    fn estimate_remaining_cost(&self, state: usize) -> FixedCost {
        self.goals
            .estimate_cost(M::get_unit_position(self.size, state), self.estimator)
    }

    fn get_cost_bounds(&self) -> CostBounds {
        self.costs
            .get_bounds(M::HAS_DIAGONALS, self.estimator.counts_whole_moves())
    }

    #[inline(always)]
    fn get_node(&self, cells: &[Cell], state: usize) -> Cell {
        cells[state]
    }

    fn add_root(&self, context: &mut StepContext<impl StepObserver>, state: usize, tree_marks: Marks) {
        context.add_root(state, tree_marks);
    }

    #[inline(always)]
    fn link_to_parent(&self, context: &mut StepContext<impl StepObserver>, successor: Successor) {
        context.set_cell(successor.state, successor.node_as_child);
    }

    #[inline(always)]
    fn link_to_parent_if_new(
        &self,
        context: &mut StepContext<impl StepObserver>,
        successor: Successor,
        tree_marks: Marks,
    ) {
        let leaf = successor.node_as_child.with_marks(tree_marks);
        context.set_cell(successor.state, successor.replace_node_if_new(leaf));
    }

    fn draw_parent_edge(&self, context: &mut StepContext<impl StepObserver>, state: usize) {
        context.record_depth(state);
        self.moves.mark_parent_door(context, state);
    }

    #[inline(always)]
    fn close_node(&self, context: &mut StepContext<impl StepObserver>, state: usize) {
        context.close_cell(state);
        self.moves.mark_parent_door(context, state);
    }

    fn remove_node(&self, context: &mut StepContext<impl StepObserver>, state: usize) {
        if let Some(direction) = context.get_parent_direction(state)
            && let Some(door) = self.find_door(state, direction)
        {
            context.set_cell(door, Cell::FLOOR);
        }
        context.set_cell(state, Cell::FLOOR);
    }

    fn record_goal(&self, context: &mut StepContext<impl StepObserver>, goal: usize) -> AllocResult {
        context.counts.reached_goal = Some(goal as u32);
        Ok(())
    }
}

impl<M: Moves<MOVE_COUNT>, G: Goals, const MOVE_COUNT: usize> GridProblem for MazeProblem<M, G, MOVE_COUNT> {
    #[inline(always)]
    fn is_state(&self, cell_index: usize) -> bool {
        M::UNIT == Unit::Cell || M::UNIT.is_position(self.size.get_position(cell_index))
    }

    fn get_goals(&self) -> &[usize] {
        self.goals.as_slice()
    }

    #[inline(always)]
    fn apply_move(&self, state: usize, direction: Direction) -> usize {
        self.moves.get_offsets().apply_move(state, direction)
    }

    #[inline(always)]
    fn find_door(&self, state: usize, direction: Direction) -> Option<usize> {
        (M::UNIT == Unit::Room).then(|| self.moves.get_offsets().find_midpoint(state, direction))
    }
}
