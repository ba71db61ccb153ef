//! The room lattice that all generators but scatter share.
//!
//! A room is a cell at an odd row and an odd column. It is wall until it is carved. The cell between two adjacent rooms
//! is their door. Rooms have positions of their own: room 0,0 is cell 1,1.

use super::rng::Rng;
use crate::maze::{Cell, Direction, Position, Size};

/// The distance in cells between adjacent rooms.
pub const ROOM_SPACING: usize = 2;

#[derive(Clone, Copy)]
pub struct Rooms {
    pub row_count: usize,
    pub column_count: usize,
    pub grid_size: Size,
}

impl Rooms {
    pub fn new(grid_size: Size) -> Rooms {
        Rooms {
            row_count: grid_size.height / ROOM_SPACING,
            column_count: grid_size.width / ROOM_SPACING,
            grid_size,
        }
    }

    pub fn count_rooms(self) -> usize {
        self.row_count * self.column_count
    }

    pub fn get_cell_index(self, room: Position) -> usize {
        self.grid_size.get_index(Position::new(
            ROOM_SPACING * room.row + 1,
            ROOM_SPACING * room.column + 1,
        ))
    }

    /// Returns the room's cell index.
    pub fn pick_random_room(self, rng: &mut Rng) -> usize {
        let row = rng.next_below(self.row_count);
        let column = rng.next_below(self.column_count);
        self.get_cell_index(Position::new(row, column))
    }
}

/// The cell indices of the rooms next to `room`, in the order of [`Direction::CARDINAL`].
/// Beyond the outer wall they are padding.
pub fn get_adjacent_rooms(grid_size: Size, room: usize) -> [usize; 4] {
    let row_offset = ROOM_SPACING * grid_size.get_stride();
    [
        room - row_offset,
        room + row_offset,
        room - ROOM_SPACING,
        room + ROOM_SPACING,
    ]
}

/// Visits the rooms in row-major order.
#[derive(Clone, Copy)]
pub struct RoomCursor {
    pub rooms: Rooms,
    pub position: Position,
}

impl RoomCursor {
    pub fn new(rooms: Rooms) -> RoomCursor {
        RoomCursor {
            rooms,
            position: Position::new(0, 0),
        }
    }

    /// False once it has moved past the last room.
    pub fn has_room(&self) -> bool {
        self.position.row < self.rooms.row_count
    }

    pub fn get_cell_index(&self) -> usize {
        self.rooms.get_cell_index(self.position)
    }

    pub fn is_in_last_row(&self) -> bool {
        self.position.row + 1 == self.rooms.row_count
    }

    pub fn is_in_last_column(&self) -> bool {
        self.position.column + 1 == self.rooms.column_count
    }

    pub fn move_to_next_room(&mut self) {
        self.position = if self.is_in_last_column() {
            Position::new(self.position.row + 1, 0)
        } else {
            self.position.get_neighbor(Direction::Right)
        };
    }

    /// Moves forward to an uncarved room, of which there must be one, and returns its cell index.
    pub fn find_uncarved_room(&mut self, cells: &[Cell]) -> usize {
        while cells[self.get_cell_index()] == Cell::FLOOR {
            self.move_to_next_room();
        }
        self.get_cell_index()
    }
}
