//! Opens an exact percentage of the doors that a perfect maze leaves closed. Each one adds a loop.

use super::percent::scale_by_percent;
use super::rng::Rng;
use super::rooms::{RoomCursor, Rooms};
use crate::collections::AllocResult;
use crate::locale::{MessageKey, message};
use crate::maze::{Cell, Position};
use crate::runner::{PseudocodeLine, StepContext, StepEvent, StepObserver, StepRecord, StepStatus, Stepper};

pub struct LoopAdder {
    rng: Rng,
    cursor: RoomCursor,
    /// Closed inner doors that the cursor has not passed yet, and how many of them must still be opened.
    remaining_closed_count: usize,
    remaining_to_open: usize,
}

impl LoopAdder {
    pub fn new(rooms: Rooms, rng: Rng, percent: u8) -> LoopAdder {
        // All inner doors, minus the edges of a spanning tree.
        let closed_count = (rooms.row_count - 1) * (rooms.column_count - 1);
        LoopAdder {
            rng,
            cursor: RoomCursor::new(rooms),
            remaining_closed_count: closed_count,
            remaining_to_open: scale_by_percent(closed_count, percent),
        }
    }

    /// Selection sampling: every subset of the required size is equally likely.
    #[inline(always)]
    fn sample_door(&mut self, context: &mut StepContext<impl StepObserver>, door: usize, is_inner_door: bool) {
        let is_closed = is_inner_door & (context.get_cell(door) == Cell::WALL);
        let is_selected = self.rng.next_below(self.remaining_closed_count) < self.remaining_to_open;
        let should_open = is_closed & is_selected;
        context.set_cell_if(should_open, door, Cell::FLOOR);
        context.emit_event_if(should_open, StepEvent::Carved, door);
        self.remaining_closed_count -= usize::from(is_closed);
        self.remaining_to_open -= usize::from(should_open);
    }
}

impl Stepper for LoopAdder {
    fn poll_status(&mut self, _context: &mut StepContext<impl StepObserver>) -> StepStatus {
        StepStatus::from_condition(self.remaining_to_open > 0)
    }

    fn take_step(&mut self, context: &mut StepContext<impl StepObserver>) -> AllocResult {
        let room = self.cursor.get_cell_index();
        context.emit_event(StepEvent::Moved, room);
        let right_door = room + 1;
        let lower_door = room + context.size.get_stride();
        self.sample_door(context, right_door, !self.cursor.is_in_last_column());
        self.sample_door(context, lower_door, !self.cursor.is_in_last_row());
        self.cursor.move_to_next_room();
        Ok(())
    }

    fn get_pseudocode(&self) -> Vec<PseudocodeLine> {
        vec![
            PseudocodeLine::new(0, MessageKey("loops-code-for-each-room")).highlight_on(StepEvent::Moved),
            PseudocodeLine::new(1, MessageKey("loops-code-for-each-door")).highlight_on(StepEvent::Moved),
            PseudocodeLine::new(2, MessageKey("loops-code-sample-door")).highlight_on(StepEvent::Carved),
        ]
    }

    fn describe_step(&self, step: &StepRecord, room: Position) -> String {
        message!("loops-step", room, opened = step.format_positions(StepEvent::Carved))
    }
}
