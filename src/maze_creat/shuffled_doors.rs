//! Every door of a maze once, in random order, without storing a list of them.
//!
//! A counter is scrambled by a random permutation, so no number comes twice. Door `2n` is to the right of room `n`, and
//! door `2n + 1` is below it. Numbers that name no inner door are skipped.

use std::array;

use super::rng::Rng;
use super::rooms::Rooms;
use crate::maze::Position;

const DOORS_PER_ROOM: u32 = 2;
const BATCH_SIZE: usize = 128;
/// With fewer bits, the permutation would favor some orders in a tiny maze.
const MIN_PERMUTATION_BITS: u32 = 10;
const PERMUTATION_ROUNDS: usize = 3;

#[derive(Clone, Copy, Default)]
pub struct Door {
    pub cell_index: usize,
    /// The rooms on both sides, numbered in row-major order.
    pub room_numbers: [usize; 2],
    /// From its cell to the cell of either room.
    room_offset: usize,
}

impl Door {
    pub fn get_room_cells(self) -> [usize; 2] {
        [self.cell_index - self.room_offset, self.cell_index + self.room_offset]
    }
}

/// Doors are produced in batches, so that the caller can prefetch what it will need for them.
pub struct ShuffledDoors {
    rooms: Rooms,
    permutation: Permutation,
    counter: u32,
    batch: [Door; BATCH_SIZE],
    batch_length: usize,
}

impl ShuffledDoors {
    pub fn new(rooms: Rooms, mut rng: Rng) -> ShuffledDoors {
        let door_count = DOORS_PER_ROOM as usize * rooms.count_rooms();
        let bit_count = door_count.next_power_of_two().ilog2().max(MIN_PERMUTATION_BITS);
        ShuffledDoors {
            rooms,
            permutation: Permutation::new(bit_count, &mut rng),
            counter: 0,
            batch: [Door::default(); BATCH_SIZE],
            batch_length: 0,
        }
    }

    /// `None` if the current batch is used up.
    pub fn pop_door(&mut self) -> Option<Door> {
        self.batch_length = self.batch_length.checked_sub(1)?;
        Some(self.batch[self.batch_length])
    }

    /// Returns the new batch, which may be empty.
    pub fn refill_batch(&mut self) -> &[Door] {
        // In a loop of its own, the scrambling is vectorized.
        let door_numbers: [u32; BATCH_SIZE] = array::from_fn(|_| {
            self.counter += 1;
            self.permutation.map_number(self.counter)
        });
        for door_number in door_numbers {
            let (door, is_inner_door) = decode_door(self.rooms, door_number);
            // An invalid door is overwritten by the next one, which avoids a branch.
            self.batch[self.batch_length] = door;
            self.batch_length += usize::from(is_inner_door);
        }
        &self.batch[..self.batch_length]
    }
}

/// Returns the door, and whether it has a room on both sides.
fn decode_door(rooms: Rooms, door_number: u32) -> (Door, bool) {
    let room_number = door_number / DOORS_PER_ROOM;
    let column_count = rooms.column_count as u32;
    let room = Position::new(
        (room_number / column_count) as usize,
        (room_number % column_count) as usize,
    );
    let row_delta = (door_number % DOORS_PER_ROOM) as usize;
    let column_delta = 1 - row_delta;

    let room_offset = row_delta * rooms.grid_size.get_stride() + column_delta;
    let other_room_number = room_number as usize + row_delta * rooms.column_count + column_delta;
    let door = Door {
        cell_index: rooms.get_cell_index(room) + room_offset,
        room_numbers: [room_number as usize, other_room_number],
        room_offset,
    };
    let is_inner_door = (room.row + row_delta < rooms.row_count) & (room.column + column_delta < rooms.column_count);
    (door, is_inner_door)
}

/// A random bijection on the numbers of `bit_count` bits. Every operation in it is invertible.
struct Permutation {
    bit_count: u32,
    rounds: [RoundKeys; PERMUTATION_ROUNDS],
}

struct RoundKeys {
    odd_multiplier: u32,
    addend: u32,
}

impl Permutation {
    fn new(bit_count: u32, rng: &mut Rng) -> Permutation {
        let create_keys = |_| RoundKeys {
            odd_multiplier: rng.next_bits() as u32 | 1,
            addend: rng.next_bits() as u32,
        };
        Permutation {
            bit_count,
            rounds: array::from_fn(create_keys),
        }
    }

    fn map_number(&self, mut number: u32) -> u32 {
        let mask = (1 << self.bit_count) - 1;
        for keys in &self.rounds {
            number = number.wrapping_mul(keys.odd_multiplier).wrapping_add(keys.addend) & mask;
            number ^= number >> self.bit_count.div_ceil(2);
        }
        number
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools as _;

    use super::{Permutation, Rng};

    #[test]
    fn permutation_yields_every_number_once() {
        let permutation = Permutation::new(11, &mut Rng::new(1));
        assert!(
            (0..2048)
                .map(|number| permutation.map_number(number))
                .sorted()
                .eq(0..2048)
        );
    }
}
