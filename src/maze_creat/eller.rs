//! Eller's algorithm: it builds one row at a time, and remembers only which rooms of that row are connected.
//!
//! Each row gets two passes. The first opens doors to the right, and the second opens doors downward.

use super::rng::Rng;
use super::rooms::{ROOM_SPACING, Rooms};
use crate::collections::{AllocResult, BitSet};
use crate::locale::{MessageKey, message};
use crate::maze::{Cell, Position};
use crate::runner::{PseudocodeLine, StepContext, StepEvent, StepObserver, StepRecord, StepStatus, Stepper};

/// One random number holds a coin flip for this many rooms.
const BATCH_SIZE: usize = u64::BITS as usize;
const ALL_BITS_SET: u64 = u64::MAX;

#[derive(Clone, Copy, PartialEq)]
enum Pass {
    Rightward,
    Downward,
}

pub struct Eller {
    rng: Rng,
    rooms: Rooms,
    sets: RowSets,
    pass: Pass,
    /// The first room whose door is not decided yet.
    undecided_room: Position,
    batch: DoorBatch,
}

impl Eller {
    pub fn new(rooms: Rooms, rng: Rng) -> Eller {
        Eller {
            rng,
            rooms,
            sets: RowSets::new(rooms.column_count),
            pass: Pass::Rightward,
            undecided_room: Position::new(0, 0),
            batch: DoorBatch::default(),
        }
    }

    /// Heads opens the door to the right, unless both rooms are in one set. Returns a bit for each open door.
    fn decide_right_doors(&mut self, first_column: usize, heads: BitSet) -> u64 {
        let mut open_doors = 0;
        for bit in heads {
            let column = first_column + bit;
            if column + 1 < self.rooms.column_count {
                let is_merged = self.sets.merge_with_next(column);
                open_doors |= u64::from(is_merged) << bit;
            }
        }
        open_doors
    }

    /// Heads keeps the wall below, unless the room is the only remaining member of its set. Returns a bit for each open door.
    fn decide_down_doors(&mut self, first_column: usize, heads: BitSet) -> u64 {
        let mut closed_doors = 0;
        for bit in heads {
            let is_removed = self.sets.remove_from_set(first_column + bit);
            closed_doors |= u64::from(is_removed) << bit;
        }
        !closed_doors
    }

    fn start_next_pass(&mut self) {
        self.undecided_room.column = 0;
        match self.pass {
            Pass::Rightward => self.pass = Pass::Downward,
            Pass::Downward => {
                self.pass = Pass::Rightward;
                self.undecided_room.row += 1;
            }
        }
    }

    #[inline(never)]
    fn decide_next_batch(&mut self) -> StepStatus {
        if self.undecided_room.column == self.rooms.column_count {
            self.start_next_pass();
        }
        let Position { row, column } = self.undecided_room;
        let is_last_row = row + 1 == self.rooms.row_count;
        if is_last_row && self.pass == Pass::Downward {
            return StepStatus::Finished;
        }
        let room_count = BATCH_SIZE.min(self.rooms.column_count - column);
        let random_bits = if is_last_row {
            ALL_BITS_SET
        } else {
            self.rng.next_bits()
        };
        let heads = BitSet(random_bits >> (BATCH_SIZE - room_count));
        let (open_doors, door_offset) = match self.pass {
            Pass::Rightward => (self.decide_right_doors(column, heads), 1),
            Pass::Downward => (self.decide_down_doors(column, heads), self.rooms.grid_size.get_stride()),
        };
        let next_room = self.rooms.get_cell_index(self.undecided_room);
        self.batch = DoorBatch {
            next_room,
            end_room: next_room + ROOM_SPACING * room_count,
            door_offset,
            open_doors,
        };
        self.undecided_room.column += room_count;
        StepStatus::Ready
    }
}

impl Stepper for Eller {
    fn poll_status(&mut self, _context: &mut StepContext<impl StepObserver>) -> StepStatus {
        if self.batch.is_empty() {
            self.decide_next_batch()
        } else {
            StepStatus::Ready
        }
    }

    fn take_step(&mut self, context: &mut StepContext<impl StepObserver>) -> AllocResult {
        let DoorDecision { room, door, is_open } = self.batch.pop_decision();
        context.set_cell(room, Cell::FLOOR);
        // The door of the last room in a row may be the exit, which stays open.
        context.set_cell_if(is_open, door, Cell::FLOOR);
        let event = match (self.pass, is_open) {
            (Pass::Rightward, true) => StepEvent::Connected,
            (Pass::Rightward, false) => StepEvent::Skipped,
            (Pass::Downward, true) => StepEvent::ConnectedDownward,
            (Pass::Downward, false) => StepEvent::SkippedDownward,
        };
        context.emit_event(event, room);
        Ok(())
    }

    fn get_pseudocode(&self) -> Vec<PseudocodeLine> {
        vec![
            PseudocodeLine::new(0, MessageKey("eller-code-for-each-row")).highlight_on(StepEvent::Started),
            PseudocodeLine::new(1, MessageKey("eller-code-flip-for-each-room")),
            PseudocodeLine::new(2, MessageKey("eller-code-if-different-sets")),
            PseudocodeLine::new(3, MessageKey("eller-code-open-right")).highlight_on(StepEvent::Connected),
            PseudocodeLine::new(2, MessageKey("eller-code-else-keep-right-wall")).highlight_on(StepEvent::Skipped),
            PseudocodeLine::new(1, MessageKey("eller-code-flip-for-each-room")),
            PseudocodeLine::new(2, MessageKey("eller-code-open-down")).highlight_on(StepEvent::ConnectedDownward),
            PseudocodeLine::new(2, MessageKey("eller-code-else-start-set")).highlight_on(StepEvent::SkippedDownward),
            PseudocodeLine::new(0, MessageKey("eller-code-last-row-note")),
        ]
    }

    fn describe_step(&self, step: &StepRecord, room: Position) -> String {
        if step.has_event(StepEvent::Connected) {
            message!("eller-step-opened-right", room)
        } else if step.has_event(StepEvent::Skipped) {
            message!("eller-step-kept-right-wall", room)
        } else if step.has_event(StepEvent::ConnectedDownward) {
            message!("eller-step-opened-down", room)
        } else {
            message!("eller-step-kept-lower-wall", room)
        }
    }
}

/// The doors of consecutive rooms. They are decided together, which avoids a branch on each coin, and built one a step.
#[derive(Default)]
struct DoorBatch {
    next_room: usize,
    end_room: usize,
    /// From a room to its door.
    door_offset: usize,
    /// One bit for each remaining room, with that of `next_room` lowest.
    open_doors: u64,
}

struct DoorDecision {
    room: usize,
    door: usize,
    is_open: bool,
}

impl DoorBatch {
    fn is_empty(&self) -> bool {
        self.next_room == self.end_room
    }

    fn pop_decision(&mut self) -> DoorDecision {
        let room = self.next_room;
        let is_open = self.open_doors & 1 == 1;
        self.next_room += ROOM_SPACING;
        self.open_doors >>= 1;
        DoorDecision {
            room,
            door: room + self.door_offset,
            is_open,
        }
    }
}

/// The sets of connected rooms in one row. Each is a circular, doubly linked list of its columns in ascending order.
///
/// Passages cannot cross, so two adjacent columns are in one set exactly when one follows the other in a list.
struct RowSets {
    previous: Vec<usize>,
    next: Vec<usize>,
}

impl RowSets {
    /// Each column starts in a set of its own.
    fn new(column_count: usize) -> RowSets {
        RowSets {
            previous: (0..column_count).collect(),
            next: (0..column_count).collect(),
        }
    }

    /// Merges the sets of `column` and `column + 1`. Returns whether they were different.
    fn merge_with_next(&mut self, column: usize) -> bool {
        self.splice_lists(column, column + 1)
    }

    /// Moves `column` into a set of its own. Returns whether its set had another member.
    fn remove_from_set(&mut self, column: usize) -> bool {
        self.splice_lists(column, column)
    }

    /// Makes `second` follow `first`, and links the two columns that this unlinks. Returns whether anything changed.
    #[inline(always)]
    fn splice_lists(&mut self, first: usize, second: usize) -> bool {
        let after_first = self.next[first];
        let before_second = self.previous[second];
        self.next[before_second] = after_first;
        self.previous[after_first] = before_second;
        self.next[first] = second;
        self.previous[second] = first;
        after_first != second
    }
}
