//! The recursive backtracker: a depth-first walk that carves as it goes. An explicit stack replaces the recursion.

use super::carver::{Carver, DirectionSet};
use super::rng::Rng;
use super::rooms::Rooms;
use crate::collections::{AllocResult, IndexStack};
use crate::locale::{MessageKey, message};
use crate::maze::{Cell, Position};
use crate::runner::{
    FrontierEntry, FrontierIter, PseudocodeLine, StepContext, StepEvent, StepObserver, StepRecord, StepStatus, Stepper,
};

pub struct Backtracker {
    carver: Carver,
    current_room: usize,
    /// Only rooms that had another uncarved neighbor, since there is no reason to return to the others.
    stack: IndexStack,
    uncarved_count: usize,
}

impl Backtracker {
    pub fn new(rooms: Rooms, mut rng: Rng) -> Backtracker {
        Backtracker {
            current_room: rooms.pick_random_room(&mut rng),
            carver: Carver::new(rooms, rng),
            stack: IndexStack::default(),
            uncarved_count: rooms.count_rooms() - 1,
        }
    }
}

impl Stepper for Backtracker {
    const FRONTIER_NAME: Option<MessageKey> = Some(MessageKey("frontier-stack"));

    fn initialize_state(&mut self, context: &mut StepContext<impl StepObserver>) {
        context.set_cell(self.current_room, Cell::FLOOR);
    }

    fn poll_status(&mut self, _context: &mut StepContext<impl StepObserver>) -> StepStatus {
        StepStatus::from_condition(self.uncarved_count > 0)
    }

    fn take_step(&mut self, context: &mut StepContext<impl StepObserver>) -> AllocResult {
        let room = self.current_room;
        let uncarved_neighbors = DirectionSet::find_uncarved_neighbors(context, room);
        if !uncarved_neighbors.is_empty() {
            self.stack.reserve(1)?;
            self.stack.push_if(uncarved_neighbors.has_several(), room);
            self.current_room = self.carver.carve_random_passage(context, room, uncarved_neighbors);
            self.uncarved_count -= 1;
            context.emit_event(StepEvent::Carved, self.current_room);
            context.emit_event_if(uncarved_neighbors.has_several(), StepEvent::Pushed, room);
        } else {
            self.current_room = self.stack.pop().expect("a room on the stack has an uncarved neighbor");
            context.emit_event(StepEvent::Expanded, self.current_room);
        }
        Ok(())
    }

    fn get_pseudocode(&self) -> Vec<PseudocodeLine> {
        vec![
            PseudocodeLine::new(0, MessageKey("backtracker-code-carve-random-room")).highlight_on(StepEvent::Started),
            PseudocodeLine::new(0, MessageKey("carving-code-while-uncarved")),
            PseudocodeLine::new(1, MessageKey("carving-code-if-uncarved-neighbor")),
            PseudocodeLine::new(2, MessageKey("backtracker-code-push-if-several")).highlight_on(StepEvent::Pushed),
            PseudocodeLine::new(2, MessageKey("carving-code-carve-random-passage")).highlight_on(StepEvent::Carved),
            PseudocodeLine::new(1, MessageKey("backtracker-code-else-pop")).highlight_on(StepEvent::Expanded),
        ]
    }

    fn describe_step(&self, step: &StepRecord, room: Position) -> String {
        if step.has_event(StepEvent::Carved) {
            message!("carving-step-carved", room)
        } else {
            message!("backtracker-step-backtracked", room)
        }
    }

    fn iter_frontier<'a>(&'a self, _last_step: &StepRecord<'a>) -> FrontierIter<'a> {
        Box::new(self.stack.iter_from_top().map(FrontierEntry::from))
    }
}
