//! Prim's algorithm: a random room of the frontier joins the maze, and its neighbors join the frontier.
//!
//! This version picks each room one step early, so that the processor can load its cells while the previous room is
//! carved. The neighbors that a step adds can therefore be carved two steps later at the earliest, unless there is no
//! other room.

use super::carver::{Carver, DirectionSet};
use super::rng::Rng;
use super::rooms::{Rooms, get_adjacent_rooms};
use crate::collections::{AllocResult, IndexStack};
use crate::locale::{MessageKey, message};
use crate::maze::{Cell, Marks, Position};
use crate::runner::{PseudocodeLine, StepContext, StepEvent, StepObserver, StepRecord, StepStatus, Stepper};

pub struct Prim {
    carver: Carver,
    next_room: Option<usize>,
    frontier: IndexStack,
}

impl Prim {
    pub fn new(rooms: Rooms, mut rng: Rng) -> Prim {
        Prim {
            next_room: Some(rooms.pick_random_room(&mut rng)),
            carver: Carver::new(rooms, rng),
            frontier: IndexStack::default(),
        }
    }

    fn remove_random_frontier_room(&mut self) -> Option<usize> {
        if self.frontier.is_empty() {
            return None;
        }
        let index = self.carver.rng.next_below(self.frontier.len());
        Some(self.frontier.swap_remove(index))
    }

    fn add_neighbors_to_frontier(&mut self, context: &mut StepContext<impl StepObserver>, room: usize) -> AllocResult {
        let neighbors = get_adjacent_rooms(context.size, room);
        self.frontier.reserve(neighbors.len())?;
        for neighbor in neighbors {
            let is_new = context.get_cell(neighbor) == Cell::WALL;
            self.frontier.push_if(is_new, neighbor);
            context.set_cell_if(is_new, neighbor, Cell::WALL.with_marks(Marks::IN_FRONTIER));
            context.emit_event_if(is_new, StepEvent::Pushed, neighbor);
        }
        Ok(())
    }
}

impl Stepper for Prim {
    fn poll_status(&mut self, _context: &mut StepContext<impl StepObserver>) -> StepStatus {
        StepStatus::from_condition(self.next_room.is_some())
    }

    fn take_step(&mut self, context: &mut StepContext<impl StepObserver>) -> AllocResult {
        let room = self.next_room.expect("there is a next room");
        context.set_cell(room, Cell::FLOOR);
        context.emit_event(StepEvent::Carved, room);

        self.next_room = self.remove_random_frontier_room();

        let carved_neighbors = DirectionSet::find_carved_neighbors(context, room);
        let neighbor = self.carver.carve_random_passage(context, room, carved_neighbors);
        context.emit_event_if(!carved_neighbors.is_empty(), StepEvent::Connected, neighbor);

        self.add_neighbors_to_frontier(context, room)?;

        if self.next_room.is_none() {
            self.next_room = self.remove_random_frontier_room();
            if let Some(next_room) = self.next_room {
                context.emit_event(StepEvent::Selected, next_room);
            }
        }
        Ok(())
    }

    fn get_pseudocode(&self) -> Vec<PseudocodeLine> {
        vec![
            PseudocodeLine::new(0, MessageKey("prim-code-pick-first-room")).highlight_on(StepEvent::Started),
            PseudocodeLine::new(0, MessageKey("prim-code-while-next-room")),
            PseudocodeLine::new(1, MessageKey("prim-code-carve-room")).highlight_on(StepEvent::Carved),
            PseudocodeLine::new(1, MessageKey("prim-code-pick-next-room")).highlight_on(StepEvent::Carved),
            PseudocodeLine::new(1, MessageKey("prim-code-connect")).highlight_on(StepEvent::Connected),
            PseudocodeLine::new(1, MessageKey("prim-code-add-neighbors")).highlight_on(StepEvent::Pushed),
            PseudocodeLine::new(1, MessageKey("prim-code-pick-again")).highlight_on(StepEvent::Selected),
        ]
    }

    fn describe_step(&self, step: &StepRecord, room: Position) -> String {
        message!("prim-step", room, added = step.format_positions(StepEvent::Pushed))
    }
}
