//! Sidewinder: each row is divided into runs of connected rooms, and one random room of each run opens upward.

use super::rng::Rng;
use super::rooms::{ROOM_SPACING, RoomCursor, Rooms};
use crate::collections::AllocResult;
use crate::locale::{MessageKey, message};
use crate::maze::{Cell, Direction, Position};
use crate::runner::{PseudocodeLine, StepContext, StepEvent, StepObserver, StepRecord, StepStatus, Stepper};

pub struct Sidewinder {
    cursor: RoomCursor,
    rng: Rng,
    /// The number of rooms in the current run. The top row is one corridor, and has no runs.
    run_length: usize,
}

impl Sidewinder {
    pub fn new(rooms: Rooms, rng: Rng) -> Sidewinder {
        Sidewinder {
            cursor: RoomCursor::new(rooms),
            rng,
            run_length: 0,
        }
    }
}

impl Stepper for Sidewinder {
    fn poll_status(&mut self, _context: &mut StepContext<impl StepObserver>) -> StepStatus {
        StepStatus::from_condition(self.cursor.has_room())
    }

    fn take_step(&mut self, context: &mut StepContext<impl StepObserver>) -> AllocResult {
        let room = self.cursor.get_cell_index();
        let is_top_row = self.cursor.position.row == 0;
        context.set_cell(room, Cell::FLOOR);
        context.emit_event(StepEvent::Moved, room);
        self.run_length += usize::from(!is_top_row);

        if !self.cursor.is_in_last_column() && (is_top_row || self.rng.flip_coin()) {
            let right_door = room + 1;
            context.set_cell(right_door, Cell::FLOOR);
            context.emit_event(StepEvent::Carved, right_door);
        } else if !is_top_row {
            let chosen_room = room - ROOM_SPACING * self.rng.next_below(self.run_length);
            context.set_cell(context.size.get_neighbor(chosen_room, Direction::Up), Cell::FLOOR);
            context.emit_event(StepEvent::Connected, chosen_room);
            self.run_length = 0;
        }
        self.cursor.move_to_next_room();
        Ok(())
    }

    fn get_pseudocode(&self) -> Vec<PseudocodeLine> {
        vec![
            PseudocodeLine::new(0, MessageKey("carving-code-for-each-room")).highlight_on(StepEvent::Started),
            PseudocodeLine::new(1, MessageKey("sidewinder-code-extend-run")).highlight_on(StepEvent::Moved),
            PseudocodeLine::new(1, MessageKey("sidewinder-code-open-right")).highlight_on(StepEvent::Carved),
            PseudocodeLine::new(1, MessageKey("sidewinder-code-else-open-up")).highlight_on(StepEvent::Connected),
            PseudocodeLine::new(2, MessageKey("sidewinder-code-start-run")).highlight_on(StepEvent::Connected),
        ]
    }

    fn describe_step(&self, step: &StepRecord, room: Position) -> String {
        if step.has_event(StepEvent::Carved) {
            message!("sidewinder-step-extended", room)
        } else {
            message!(
                "sidewinder-step-ended",
                opened = step.format_positions(StepEvent::Connected)
            )
        }
    }
}
