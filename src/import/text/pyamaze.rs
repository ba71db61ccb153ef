//! The CSV of the pyamaze package: a line for each room, with 1 for each side that is open.

use std::io::BufRead;

use anyhow::{Context as _, Result, ensure};

use super::decoder::decode_lines;
use super::line::split_words;
use crate::collections::FallibleVec;
use crate::import::endpoints::override_endpoints;
use crate::import::options::ReadOptions;
use crate::import::outcome::ImportedMaze;
use crate::locale::message;
use crate::maze::{Cell, Direction, Grid, Maze, MazeName, Position, Size};

/// The letters of its first line.
pub const HEADER: &str = "CELLEWNS";

pub fn read(input: &mut dyn BufRead, name: &MazeName, options: &ReadOptions) -> Result<ImportedMaze> {
    let mut rooms = FallibleVec::default();
    decode_lines(input, &mut |text, line_number| {
        let Some(text) = text.trim_start_matches(['"', ' ', ',']).strip_prefix('(') else {
            return Ok(());
        };
        let numbers: Vec<u16> = split_words(&text.replace(['"', ')'], " "))
            .map_while(|word| word.parse::<u16>().ok())
            .collect();
        let is_sound = |room: &&[u16; 6]| !room[..2].contains(&0) && room[2..].iter().all(|&side| side < 2);
        let room = numbers.first_chunk().filter(is_sound);
        let room = room.with_context(|| message!("text-pyamaze-room-invalid", line = line_number))?;
        Ok(rooms.push(*room)?)
    })?;
    let count = |axis: usize| rooms.iter().map(|room| usize::from(room[axis])).max().unwrap_or(0);
    let size = Size::new(2 * count(1) + 1, 2 * count(0) + 1).check_limit()?;
    ensure!(
        rooms.len() > 1 && rooms.len() == count(0) * count(1),
        message!(
            "text-pyamaze-room-count",
            found = rooms.len(),
            rows = count(0),
            columns = count(1)
        )
    );
    let mut grid = Grid::new(size)?;
    for row in 0..size.height {
        grid.initialize_row(row).fill(Cell::WALL);
    }

    for &[row, col, ref sides @ ..] in rooms.iter() {
        let room = grid
            .size
            .get_index(Position::new(2 * usize::from(row) - 1, 2 * usize::from(col) - 1));
        ensure!(
            !grid.is_open(room),
            message!("text-pyamaze-room-duplicate", row, column = col)
        );
        grid.set_cell(room, Cell::FLOOR);
        for (dir, &side) in [Direction::Right, Direction::Left, Direction::Up, Direction::Down]
            .into_iter()
            .zip(sides)
        {
            let door = grid.size.get_neighbor(room, dir);
            let is_second = grid.is_open(grid.size.get_neighbor(door, dir));
            ensure!(
                !is_second || grid.is_open(door) == (side == 1),
                message!("text-pyamaze-one-way-door", row, column = col)
            );
            grid.set_cell(door, Cell::from_is_wall(side == 0));
        }
    }
    let entrance = grid.size.get_index(Position::new(size.height - 2, size.width - 2));
    let exit = grid.size.get_index(Position::new(1, 1));
    let maze = Maze::new(grid, entrance, exit, name.clone());
    Ok(ImportedMaze {
        maze: override_endpoints(maze, options)?,
        import_summary: message!("text-summary-pyamaze"),
    })
}
