//! Hunt and kill: it carves at random until it is stuck, and then scans row by row for an uncarved room.
//! It starts at the top left, so the first uncarved room always touches the maze, and no scan has to start over.

use super::carver::{Carver, DirectionSet};
use super::rng::Rng;
use super::rooms::{RoomCursor, Rooms};
use crate::collections::AllocResult;
use crate::locale::{MessageKey, message};
use crate::maze::{Cell, Position};
use crate::runner::{PseudocodeLine, StepContext, StepEvent, StepObserver, StepRecord, StepStatus, Stepper};

pub struct HuntAndKill {
    carver: Carver,
    hunt_cursor: RoomCursor,
    current_room: usize,
    /// Those of `current_room`. It starts empty, so the first step is a hunt.
    uncarved_neighbors: DirectionSet,
    uncarved_count: usize,
}

impl HuntAndKill {
    pub fn new(rooms: Rooms, rng: Rng) -> HuntAndKill {
        let hunt_cursor = RoomCursor::new(rooms);
        HuntAndKill {
            carver: Carver::new(rooms, rng),
            hunt_cursor,
            current_room: hunt_cursor.get_cell_index(),
            uncarved_neighbors: DirectionSet::default(),
            uncarved_count: rooms.count_rooms(),
        }
    }
}

impl Stepper for HuntAndKill {
    fn poll_status(&mut self, _context: &mut StepContext<impl StepObserver>) -> StepStatus {
        StepStatus::from_condition(self.uncarved_count > 0)
    }

    fn take_step(&mut self, context: &mut StepContext<impl StepObserver>) -> AllocResult {
        if !self.uncarved_neighbors.is_empty() {
            self.current_room = self
                .carver
                .carve_random_passage(context, self.current_room, self.uncarved_neighbors);
            context.emit_event(StepEvent::Carved, self.current_room);
        } else {
            self.current_room = self.hunt_cursor.find_uncarved_room(context.get_cells());
            context.set_cell(self.current_room, Cell::FLOOR);
            let carved_neighbors = DirectionSet::find_carved_neighbors(context, self.current_room);
            self.carver
                .carve_random_passage(context, self.current_room, carved_neighbors);
            context.emit_event(StepEvent::Connected, self.current_room);
        }
        self.uncarved_neighbors = DirectionSet::find_uncarved_neighbors(context, self.current_room);
        self.uncarved_count -= 1;
        Ok(())
    }

    fn get_pseudocode(&self) -> Vec<PseudocodeLine> {
        vec![
            PseudocodeLine::new(0, MessageKey("carving-code-while-uncarved")).highlight_on(StepEvent::Started),
            PseudocodeLine::new(1, MessageKey("carving-code-if-uncarved-neighbor")),
            PseudocodeLine::new(2, MessageKey("carving-code-carve-random-passage")).highlight_on(StepEvent::Carved),
            PseudocodeLine::new(1, MessageKey("huntkill-code-else-hunt")).highlight_on(StepEvent::Connected),
            PseudocodeLine::new(2, MessageKey("huntkill-code-connect")).highlight_on(StepEvent::Connected),
        ]
    }

    fn describe_step(&self, step: &StepRecord, room: Position) -> String {
        if step.has_event(StepEvent::Carved) {
            message!("carving-step-carved", room)
        } else {
            message!("huntkill-step-hunted", room)
        }
    }
}
