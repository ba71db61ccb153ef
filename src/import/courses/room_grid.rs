//! Builds a maze from the walls of each room.

use anyhow::{Result, ensure};
use itertools::iproduct;

use crate::import::outcome::ImportedMaze;
use crate::locale::message;
use crate::maze::{Cell, Direction, Grid, Maze, MazeName, Position, Size, Unit};

/// A room's wall code has one bit for each side, which is set for a wall.
pub const NORTH: u8 = 1;
pub const EAST: u8 = 2;
pub const SOUTH: u8 = 4;
pub const WEST: u8 = 8;

pub struct RoomGrid {
    /// In rooms.
    pub size: Size,
    /// In reading order.
    pub wall_codes: Vec<u8>,
}

impl RoomGrid {
    pub fn get_wall_code(&self, room: Position) -> u8 {
        self.wall_codes[room.row * self.size.width + room.column]
    }

    pub fn has_closed_border(&self) -> bool {
        let Size { width, height } = self.size;
        let has_wall = |row, column, side| self.get_wall_code(Position::new(row, column)) & side != 0;
        (0..width).all(|column| has_wall(0, column, NORTH) && has_wall(height - 1, column, SOUTH))
            && (0..height).all(|row| has_wall(row, 0, WEST) && has_wall(row, width - 1, EAST))
    }

    /// From the top left room to the bottom right one.
    pub fn into_corner_maze(self, format_name: &str) -> Result<ImportedMaze> {
        let exit = Position::new(self.size.height - 1, self.size.width - 1);
        self.into_maze(
            Position::new(0, 0),
            &[exit],
            message!("text-summary-rooms-corners", format_name),
        )
    }

    /// From the bottom left room to any of the central ones.
    pub fn into_mouse_maze(self, format_name: &str) -> Result<ImportedMaze> {
        let Size { width, height } = self.size;
        let center = iproduct!((height - 1) / 2..=height / 2, (width - 1) / 2..=width / 2);
        let goals = Vec::from_iter(center.map(|(row, column)| Position::new(row, column)));
        self.into_maze(
            Position::new(height - 1, 0),
            &goals,
            message!("text-summary-rooms-mouse", format_name),
        )
    }

    /// The border is closed, whatever the codes say. Fails if two rooms disagree about the wall between them.
    pub fn into_maze(self, entrance: Position, goals: &[Position], import_summary: String) -> Result<ImportedMaze> {
        let size = Unit::Room.to_cell_size(self.size).check_limit()?;
        let get_index = |room: Position| size.get_index(Unit::Room.to_cell_position(room));
        let mut grid = Grid::new(size)?;
        for row in 0..size.height {
            grid.initialize_row(row).fill(Cell::WALL);
        }
        for (row, column) in iproduct!(0..self.size.height, 0..self.size.width) {
            let room = Position::new(row, column);
            grid.set_cell(get_index(room), Cell::FLOOR);
            for (direction, side, other_side) in [(Direction::Right, EAST, WEST), (Direction::Down, SOUTH, NORTH)] {
                let other_room = room.get_neighbor(direction);
                if !self.size.contains(other_room) {
                    continue;
                }
                let is_wall = self.get_wall_code(room) & side != 0;
                ensure!(
                    is_wall == (self.get_wall_code(other_room) & other_side != 0),
                    message!("text-rooms-disagree", room, other_room)
                );
                grid.set_cell(
                    size.get_neighbor(get_index(room), direction),
                    Cell::from_is_wall(is_wall),
                );
            }
        }
        for &position in goals.iter().chain([&entrance]) {
            ensure!(
                self.size.contains(position),
                message!("text-room-outside", position, size = self.size)
            );
        }
        let mut maze = Maze::new(grid, get_index(entrance), get_index(entrance), MazeName::Edited);
        maze.set_goals(goals.iter().map(|&goal| get_index(goal)));
        maze.set_unit(Unit::Room)?;
        Ok(ImportedMaze { maze, import_summary })
    }
}
