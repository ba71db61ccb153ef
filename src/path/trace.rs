//! The last phase of a search: parents lead back to the root, and the cells on the way are the path.

use crate::collections::AllocResult;
use crate::locale::{MessageKey, message};
use crate::maze::{Direction, Grid, MoveOffsets, Position, Unit};
use crate::runner::{PseudocodeLine, RunState, StepContext, StepEvent, StepObserver, StepRecord, StepStatus, Stepper};

/// The last line of a solver's pseudo-code.
pub const TRACE_LINE: PseudocodeLine =
    PseudocodeLine::new(0, MessageKey("trace-code-follow-parents")).highlight_on(StepEvent::Traced);

pub struct PathTracer {
    offsets: MoveOffsets,
    cell_index: usize,
    /// After a bidirectional search, the start's half of the path is traced first, and then the goal's half.
    is_in_goal_tree: bool,
}

impl PathTracer {
    /// `last_cell` is the last cell of the path in the start's tree: the goal, or where the two trees meet.
    pub fn new(grid: &Grid, last_cell: usize) -> PathTracer {
        PathTracer {
            offsets: MoveOffsets::new(grid.size, grid.unit),
            cell_index: last_cell,
            is_in_goal_tree: false,
        }
    }

    #[inline(always)]
    fn apply_move(&mut self, context: &mut StepContext<impl StepObserver>, direction: Direction) {
        if context.unit == Unit::Room {
            context.mark_path_cell(self.offsets.find_midpoint(self.cell_index, direction));
        }
        self.cell_index = self.offsets.apply_move(self.cell_index, direction);
    }

    /// Goes to the parent in the start's tree. The path makes this move in the opposite direction.
    #[inline(always)]
    fn move_backward(&mut self, context: &mut StepContext<impl StepObserver>, direction: Direction) -> AllocResult {
        let cost = context.terrain.get_cost(self.cell_index);
        self.apply_move(context, direction);
        context.route.add_move(direction.get_opposite(), cost)
    }

    /// Makes a move of the path toward the goal.
    fn move_forward(&mut self, context: &mut StepContext<impl StepObserver>, direction: Direction) -> AllocResult {
        self.apply_move(context, direction);
        context
            .route
            .add_move(direction, context.terrain.get_cost(self.cell_index))
    }

    fn finish_tree_trace(&mut self, context: &mut StepContext<impl StepObserver>) -> AllocResult {
        if self.is_in_goal_tree {
            context.counts.reached_goal = Some(self.cell_index as u32);
        } else {
            context.route.moves.reverse();
            if let Some(meeting) = context.counts.meeting {
                self.is_in_goal_tree = true;
                self.cell_index = meeting.cell_index;
                return self.move_forward(context, meeting.direction);
            }
        }
        context.counts.finish_route(context.route.moves.len());
        Ok(())
    }
}

impl Stepper for PathTracer {
    const IS_PATH_TRACER: bool = true;

    fn poll_status(&mut self, context: &mut StepContext<impl StepObserver>) -> StepStatus {
        StepStatus::from_condition(context.counts.answer.is_none())
    }

    fn take_step(&mut self, context: &mut StepContext<impl StepObserver>) -> AllocResult {
        let parent_direction = context.get_parent_direction(self.cell_index);
        context.mark_path_cell(self.cell_index);
        context.emit_event(StepEvent::Traced, self.cell_index);
        match parent_direction {
            Some(direction) if self.is_in_goal_tree => self.move_forward(context, direction),
            Some(direction) => self.move_backward(context, direction),
            None => self.finish_tree_trace(context),
        }
    }

    fn get_pseudocode(&self) -> Vec<PseudocodeLine> {
        Vec::new()
    }

    fn describe_step(&self, _step: &StepRecord, cell: Position) -> String {
        message!("trace-step", cell)
    }
}

/// Appends the path from the root of the search tree to `last_cell` to the route, at once and without marking it.
pub fn append_tree_path(state: &mut RunState, last_cell: usize) -> AllocResult {
    let previous_move_count = state.route.moves.len();
    let mut cell_index = last_cell;
    while let Some(direction) = state.get_parent_direction(cell_index) {
        let grid = &state.maze.grid;
        let cost = grid.terrain.get_cost(cell_index);
        state.route.add_move(direction.get_opposite(), cost)?;
        cell_index = grid.apply_move(cell_index, direction);
    }
    state.route.moves[previous_move_count..].reverse();
    Ok(())
}
