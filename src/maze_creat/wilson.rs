//! Wilson's algorithm: from each uncarved room a random walk continues until it meets the maze, and is then carved
//! without its loops. Every perfect maze is equally likely.
//!
//! Each room stores only the direction in which the walk last left it. That is what erases the loops.

use std::iter;

use super::rng::Rng;
use super::rooms::{ROOM_SPACING, RoomCursor, Rooms};
use crate::collections::AllocResult;
use crate::locale::{MessageKey, message};
use crate::maze::{Cell, Direction, Position};
use crate::runner::{
    FrontierEntry, FrontierIter, PseudocodeLine, StepContext, StepEvent, StepObserver, StepRecord, StepStatus, Stepper,
};

pub struct Wilson {
    directions: RandomDirections,
    /// From a room to its door, in the order of `Direction::CARDINAL`.
    door_offsets: [isize; 4],
    /// It stays at the room where the current walk started.
    walk_start: RoomCursor,
    current_room: usize,
    is_carving: bool,
    uncarved_count: usize,
}

impl Wilson {
    pub fn new(rooms: Rooms, rng: Rng) -> Wilson {
        let walk_start = RoomCursor::new(rooms);
        Wilson {
            directions: RandomDirections {
                rng,
                bits: 0,
                remaining_count: 0,
            },
            door_offsets: Direction::CARDINAL.map(|direction| rooms.grid_size.get_offset(direction)),
            walk_start,
            current_room: walk_start.get_cell_index(),
            is_carving: false,
            uncarved_count: rooms.count_rooms() - 1,
        }
    }

    fn get_door_offset(&self, direction: Direction) -> isize {
        self.door_offsets[direction as usize % self.door_offsets.len()]
    }

    fn get_adjacent_room(&self, room: usize, direction: Direction) -> usize {
        room.wrapping_add_signed(ROOM_SPACING as isize * self.get_door_offset(direction))
    }

    fn extend_walk(&mut self, context: &mut StepContext<impl StepObserver>) {
        let mut direction = self.directions.next_direction();
        while context.get_cell(self.get_adjacent_room(self.current_room, direction)) == Cell::OUTSIDE {
            direction = self.directions.next_direction();
        }
        context.set_cell(self.current_room, Cell::WALL.with_direction(direction));
        self.current_room = self.get_adjacent_room(self.current_room, direction);
        let start_room = self.walk_start.get_cell_index();
        context.emit_event(StepEvent::Moved, create_walk_entry(self.current_room, start_room));

        let has_met_maze = context.get_cell(self.current_room) == Cell::FLOOR;
        if has_met_maze {
            context.emit_event(StepEvent::GoalFound, self.current_room);
            self.current_room = start_room;
            self.is_carving = true;
            self.directions.discard_buffer();
        }
    }

    fn carve_walk_room(&mut self, context: &mut StepContext<impl StepObserver>) {
        let direction = context.get_cell(self.current_room).get_direction();
        let door = self.current_room.wrapping_add_signed(self.get_door_offset(direction));
        context.set_cell(self.current_room, Cell::FLOOR);
        context.set_cell(door, Cell::FLOOR);
        self.uncarved_count -= 1;
        self.current_room = self.get_adjacent_room(self.current_room, direction);
        context.emit_event(StepEvent::Carved, create_walk_entry(door, self.current_room));

        let is_walk_carved = context.get_cell(self.current_room) == Cell::FLOOR;
        if is_walk_carved && self.uncarved_count > 0 {
            self.current_room = self.walk_start.find_uncarved_room(context.get_cells());
            self.is_carving = false;
        }
    }
}

impl Stepper for Wilson {
    const FRONTIER_NAME: Option<MessageKey> = Some(MessageKey("frontier-walk"));

    /// Any first room gives a uniform distribution, and walks find the middle one soonest.
    fn initialize_state(&mut self, context: &mut StepContext<impl StepObserver>) {
        let rooms = self.walk_start.rooms;
        let middle_room = Position::new(rooms.row_count / 2, rooms.column_count / 2);
        context.set_cell(rooms.get_cell_index(middle_room), Cell::FLOOR);
    }

    fn poll_status(&mut self, _context: &mut StepContext<impl StepObserver>) -> StepStatus {
        StepStatus::from_condition(self.uncarved_count > 0)
    }

    fn take_step(&mut self, context: &mut StepContext<impl StepObserver>) -> AllocResult {
        if self.is_carving {
            self.carve_walk_room(context);
        } else {
            self.extend_walk(context);
        }
        Ok(())
    }

    fn get_pseudocode(&self) -> Vec<PseudocodeLine> {
        vec![
            PseudocodeLine::new(0, MessageKey("wilson-code-carve-first-room")).highlight_on(StepEvent::Started),
            PseudocodeLine::new(0, MessageKey("wilson-code-for-each-uncarved-room")),
            PseudocodeLine::new(1, MessageKey("wilson-code-extend-walk")).highlight_on(StepEvent::Moved),
            PseudocodeLine::new(1, MessageKey("wilson-code-until-maze")).highlight_on(StepEvent::GoalFound),
            PseudocodeLine::new(1, MessageKey("wilson-code-carve-walk")).highlight_on(StepEvent::Carved),
        ]
    }

    fn describe_step(&self, step: &StepRecord, cell: Position) -> String {
        if step.has_event(StepEvent::GoalFound) {
            message!("wilson-step-met-maze", cell)
        } else if step.has_event(StepEvent::Moved) {
            message!("wilson-step-walked", cell)
        } else {
            message!("wilson-step-carved", cell)
        }
    }

    /// Yields the loop-erased walk, by following the stored directions from its start.
    fn iter_frontier<'a>(&'a self, last_step: &StepRecord<'a>) -> FrontierIter<'a> {
        let Some(FrontierEntry {
            cell_index: walk_end,
            value: start_room,
            ..
        }) = last_step.get_focus()
        else {
            return Box::new(iter::empty());
        };
        let grid = last_step.grid;
        let walk = iter::successors(Some(start_room as usize), move |&room| {
            (room != walk_end).then(|| self.get_adjacent_room(room, grid.get_cell(room).get_direction()))
        });
        Box::new(
            walk.take_while(|&room| grid.get_cell(room) != Cell::FLOOR)
                .map(FrontierEntry::from),
        )
    }
}

/// The entry of a step's first event. Its value is the room at which the uncarved part of the walk now starts, so that
/// the walk can be listed for a step that has been undone.
fn create_walk_entry(cell_index: usize, walk_start: usize) -> FrontierEntry {
    FrontierEntry::new(cell_index, walk_start as u64)
}

/// Random cardinal directions, 32 from each random number.
struct RandomDirections {
    rng: Rng,
    bits: u64,
    remaining_count: u32,
}

impl RandomDirections {
    const BITS_PER_DIRECTION: u32 = 2;

    fn next_direction(&mut self) -> Direction {
        if self.remaining_count == 0 {
            self.bits = self.rng.next_bits();
            self.remaining_count = u64::BITS / Self::BITS_PER_DIRECTION;
        }
        let direction = Direction::from_bits(self.bits as u8 % (1 << Self::BITS_PER_DIRECTION));
        self.bits >>= Self::BITS_PER_DIRECTION;
        self.remaining_count -= 1;
        direction
    }

    /// Makes the next direction come from a new random number. Maze codes depend on this at the end of each walk.
    fn discard_buffer(&mut self) {
        self.remaining_count = 0;
    }
}
