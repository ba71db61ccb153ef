//! The binary tree algorithm: each room opens either upward or to the left.

use super::carver::{Carver, DirectionSet};
use super::rng::Rng;
use super::rooms::{RoomCursor, Rooms};
use crate::collections::AllocResult;
use crate::locale::{MessageKey, message};
use crate::maze::{Cell, Position};
use crate::runner::{PseudocodeLine, StepContext, StepEvent, StepObserver, StepRecord, StepStatus, Stepper};

pub struct BinaryTree {
    cursor: RoomCursor,
    carver: Carver,
}

impl BinaryTree {
    pub fn new(rooms: Rooms, rng: Rng) -> BinaryTree {
        BinaryTree {
            cursor: RoomCursor::new(rooms),
            carver: Carver::new(rooms, rng),
        }
    }
}

impl Stepper for BinaryTree {
    fn poll_status(&mut self, _context: &mut StepContext<impl StepObserver>) -> StepStatus {
        StepStatus::from_condition(self.cursor.has_room())
    }

    fn take_step(&mut self, context: &mut StepContext<impl StepObserver>) -> AllocResult {
        let room = self.cursor.get_cell_index();
        context.set_cell(room, Cell::FLOOR);
        context.emit_event(StepEvent::Carved, room);

        let has_room_above = self.cursor.position.row > 0;
        let has_room_to_left = self.cursor.position.column > 0;
        let directions = DirectionSet::from_flags([has_room_above, false, has_room_to_left, false]);
        let neighbor = self.carver.carve_random_passage(context, room, directions);
        context.emit_event_if(!directions.is_empty(), StepEvent::Connected, neighbor);

        self.cursor.move_to_next_room();
        Ok(())
    }

    fn get_pseudocode(&self) -> Vec<PseudocodeLine> {
        vec![
            PseudocodeLine::new(0, MessageKey("carving-code-for-each-room")).highlight_on(StepEvent::Started),
            PseudocodeLine::new(1, MessageKey("binary-code-carve-room")).highlight_on(StepEvent::Carved),
            PseudocodeLine::new(1, MessageKey("binary-code-open-up-or-left")).highlight_on(StepEvent::Connected),
        ]
    }

    fn describe_step(&self, step: &StepRecord, room: Position) -> String {
        message!(
            "binary-step",
            room,
            neighbor = step.format_positions(StepEvent::Connected)
        )
    }
}
