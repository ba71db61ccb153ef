//! Carves a passage in a random direction, with no branch on which directions are available.

use std::iter;

use super::rng::Rng;
use super::rooms::{ROOM_SPACING, Rooms, get_adjacent_rooms};
use crate::collections::BitSet;
use crate::maze::{Cell, Direction};
use crate::runner::{StepContext, StepObserver};

/// The number of subsets of the four cardinal directions.
const DIRECTION_SET_COUNT: usize = 16;
/// It is divisible by 1, 2, 3 and 4, so one random sample below it picks uniformly from a set of any size.
const SAMPLE_RANGE: usize = 12;

/// A set of cardinal directions, one bit each in the order of [`Direction::CARDINAL`].
#[derive(Clone, Copy, Default)]
pub struct DirectionSet(usize);

impl DirectionSet {
    pub fn from_flags([up, down, left, right]: [bool; 4]) -> DirectionSet {
        // Summed in pairs, so that the processor computes both halves in parallel.
        let vertical = usize::from(up) + 2 * usize::from(down);
        let horizontal = usize::from(left) + 2 * usize::from(right);
        DirectionSet(vertical + 4 * horizontal)
    }

    pub fn find_uncarved_neighbors(context: &StepContext<impl StepObserver>, room: usize) -> DirectionSet {
        let neighbors = get_adjacent_rooms(context.size, room);
        DirectionSet::from_flags(neighbors.map(|neighbor| context.get_cell(neighbor).is_wall()))
    }

    pub fn find_carved_neighbors(context: &StepContext<impl StepObserver>, room: usize) -> DirectionSet {
        let neighbors = get_adjacent_rooms(context.size, room);
        DirectionSet::from_flags(neighbors.map(|neighbor| context.get_cell(neighbor) == Cell::FLOOR))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has_several(self) -> bool {
        let without_lowest = self.0 & self.0.wrapping_sub(1);
        without_lowest != 0
    }
}

pub struct Carver {
    pub rng: Rng,
    /// The offset from a room to the chosen door, by direction set and random sample. It is 0 for the empty set.
    door_offsets: [[i32; SAMPLE_RANGE.next_power_of_two()]; DIRECTION_SET_COUNT],
}

impl Carver {
    pub fn new(rooms: Rooms, rng: Rng) -> Carver {
        let mut door_offsets = [[0; SAMPLE_RANGE.next_power_of_two()]; DIRECTION_SET_COUNT];
        for (set_bits, offsets_by_sample) in door_offsets.iter_mut().enumerate() {
            let directions = BitSet(set_bits as u64).map(|member| Direction::CARDINAL[member]);
            for (offset, direction) in iter::zip(offsets_by_sample, directions.cycle()) {
                *offset = rooms.grid_size.get_offset(direction) as i32;
            }
        }
        Carver { rng, door_offsets }
    }

    /// Picks one of `directions` at random, and carves the door and the room that lie that way from `room`.
    /// Returns the room that it carved, which is `room` itself if `directions` is empty.
    #[inline(always)]
    pub fn carve_random_passage(
        &mut self,
        context: &mut StepContext<impl StepObserver>,
        room: usize,
        directions: DirectionSet,
    ) -> usize {
        let sample = self.rng.next_below(SAMPLE_RANGE);
        let offset = self.door_offsets[directions.0][sample] as isize;
        let door = room.wrapping_add_signed(offset);
        let next_room = room.wrapping_add_signed(ROOM_SPACING as isize * offset);
        context.set_cell(door, Cell::FLOOR);
        context.set_cell(next_room, Cell::FLOOR);
        next_room
    }
}
