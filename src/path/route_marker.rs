//! The last phase of a search whose route may cross itself, and so cannot be traced through parents. It marks the
//! stored route from the entrance onward.

use crate::collections::AllocResult;
use crate::locale::message;
use crate::maze::{Maze, MoveOffsets, Position, Unit};
use crate::runner::{PseudocodeLine, StepContext, StepEvent, StepObserver, StepRecord, StepStatus, Stepper};

pub struct RouteMarker {
    offsets: MoveOffsets,
    cell_index: usize,
    /// The number of moves from the entrance to `cell_index`.
    move_count: usize,
}

impl RouteMarker {
    pub fn new(maze: &Maze) -> RouteMarker {
        RouteMarker {
            offsets: MoveOffsets::new(maze.get_size(), maze.grid.unit),
            cell_index: maze.entrance,
            move_count: 0,
        }
    }
}

impl Stepper for RouteMarker {
    const IS_PATH_TRACER: bool = true;

    fn poll_status(&mut self, context: &mut StepContext<impl StepObserver>) -> StepStatus {
        StepStatus::from_condition(context.counts.answer.is_none())
    }

    fn take_step(&mut self, context: &mut StepContext<impl StepObserver>) -> AllocResult {
        context.mark_path_cell(self.cell_index);
        context.emit_event(StepEvent::Traced, self.cell_index);
        context.counts.route_length = context.counts.route_length.max(self.move_count as u32);
        let Some(&direction) = context.route.moves.get(self.move_count) else {
            context.counts.finish_route(self.move_count);
            return Ok(());
        };
        if context.unit == Unit::Room {
            context.mark_path_cell(self.offsets.find_midpoint(self.cell_index, direction));
        }
        self.cell_index = self.offsets.apply_move(self.cell_index, direction);
        self.move_count += 1;
        Ok(())
    }

    fn get_pseudocode(&self) -> Vec<PseudocodeLine> {
        Vec::new()
    }

    fn describe_step(&self, _step: &StepRecord, cell: Position) -> String {
        message!("trace-step", cell)
    }
}
