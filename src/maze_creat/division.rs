//! Recursive division: a wall with one door splits a chamber in two, until only corridors are left.
//! An explicit stack replaces the recursion.

use super::rng::Rng;
use super::rooms::{ROOM_SPACING, Rooms};
use crate::collections::AllocResult;
use crate::locale::{MessageKey, message};
use crate::maze::{Cell, Position};
use crate::runner::{
    FrontierIter, PseudocodeLine, StepContext, StepEvent, StepObserver, StepRecord, StepStatus, Stepper,
};

/// A rectangle of rooms with no wall inside.
#[derive(Clone, Copy)]
struct Chamber {
    /// The cell index of its top left room.
    first_room: usize,
    column_count: usize,
    row_count: usize,
}

impl Chamber {
    fn is_corridor(self) -> bool {
        self.column_count == 1 || self.row_count == 1
    }
}

pub struct RecursiveDivision {
    rng: Rng,
    stack: Vec<Chamber>,
}

impl RecursiveDivision {
    pub fn new(rooms: Rooms, rng: Rng) -> RecursiveDivision {
        let whole_floor = Chamber {
            first_room: rooms.get_cell_index(Position::new(0, 0)),
            column_count: rooms.column_count,
            row_count: rooms.row_count,
        };
        RecursiveDivision {
            rng,
            stack: vec![whole_floor],
        }
    }

    /// Builds a vertical wall, and returns the right and the left part.
    fn split_columns(&mut self, context: &mut StepContext<impl StepObserver>, chamber: Chamber) -> [Chamber; 2] {
        let left_count = 1 + self.rng.next_below(chamber.column_count - 1);
        let left = Chamber {
            column_count: left_count,
            ..chamber
        };
        let right = Chamber {
            first_room: chamber.first_room + ROOM_SPACING * left_count,
            column_count: chamber.column_count - left_count,
            ..chamber
        };
        self.build_wall_with_door(
            context,
            right.first_room - 1,
            context.size.get_stride(),
            chamber.row_count,
        );
        [right, left]
    }

    /// Builds a horizontal wall, and returns the lower and the upper part.
    fn split_rows(&mut self, context: &mut StepContext<impl StepObserver>, chamber: Chamber) -> [Chamber; 2] {
        let stride = context.size.get_stride();
        let upper_count = 1 + self.rng.next_below(chamber.row_count - 1);
        let upper = Chamber {
            row_count: upper_count,
            ..chamber
        };
        let lower = Chamber {
            first_room: chamber.first_room + ROOM_SPACING * upper_count * stride,
            row_count: chamber.row_count - upper_count,
            ..chamber
        };
        self.build_wall_with_door(context, lower.first_room - stride, 1, chamber.column_count);
        [lower, upper]
    }

    /// The wall runs alongside `room_count` rooms, and `offset` leads from each of its cells to the next.
    fn build_wall_with_door(
        &mut self,
        context: &mut StepContext<impl StepObserver>,
        first_cell: usize,
        offset: usize,
        room_count: usize,
    ) {
        for distance in 0..ROOM_SPACING * room_count - 1 {
            context.set_cell(first_cell + distance * offset, Cell::WALL);
        }
        let door = first_cell + ROOM_SPACING * self.rng.next_below(room_count) * offset;
        context.set_cell(door, Cell::FLOOR);
        context.emit_event(StepEvent::Carved, door);
    }
}

impl Stepper for RecursiveDivision {
    const FRONTIER_NAME: Option<MessageKey> = Some(MessageKey("frontier-stack"));

    fn poll_status(&mut self, _context: &mut StepContext<impl StepObserver>) -> StepStatus {
        StepStatus::from_condition(!self.stack.is_empty())
    }

    fn take_step(&mut self, context: &mut StepContext<impl StepObserver>) -> AllocResult {
        let chamber = self.stack.pop().expect("the stack is not empty");
        // The coin decides only for a square chamber, but it is flipped for every one.
        let is_heads = self.rng.flip_coin();
        let is_wide = chamber.column_count + usize::from(is_heads) > chamber.row_count;
        let parts = if is_wide {
            self.split_columns(context, chamber)
        } else {
            self.split_rows(context, chamber)
        };
        context.emit_event(StepEvent::Expanded, chamber.first_room);
        for part in parts {
            if !part.is_corridor() {
                self.stack.push(part);
                context.emit_event(StepEvent::Pushed, part.first_room);
            }
        }
        Ok(())
    }

    fn get_pseudocode(&self) -> Vec<PseudocodeLine> {
        vec![
            PseudocodeLine::new(0, MessageKey("division-code-push-whole-floor")).highlight_on(StepEvent::Started),
            PseudocodeLine::new(0, MessageKey("division-code-while-stack")),
            PseudocodeLine::new(1, MessageKey("division-code-pop-chamber")).highlight_on(StepEvent::Expanded),
            PseudocodeLine::new(1, MessageKey("division-code-build-wall")).highlight_on(StepEvent::Carved),
            PseudocodeLine::new(1, MessageKey("division-code-open-door")).highlight_on(StepEvent::Carved),
            PseudocodeLine::new(1, MessageKey("division-code-push-parts")).highlight_on(StepEvent::Pushed),
        ]
    }

    fn describe_step(&self, step: &StepRecord, door: Position) -> String {
        message!(
            "division-step",
            chamber = step.format_positions(StepEvent::Expanded),
            door
        )
    }

    fn iter_frontier<'a>(&'a self, _last_step: &StepRecord<'a>) -> FrontierIter<'a> {
        Box::new(self.stack.iter().rev().map(|chamber| chamber.first_room.into()))
    }
}
