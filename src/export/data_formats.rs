//! Writes a maze for other programs: as the wall lists of two courses, or as a JSON matrix.

use std::io::Write;

use anyhow::{Context as _, Result, ensure};
use clap::ValueEnum;
use itertools::Itertools as _;

use crate::choice::display_as_choice_name;
use crate::locale::message;
use crate::maze::{DiagonalRule, Direction, GoalMode, Grid, Maze, Position, Unit};
use crate::path::Solver;

/// The sides of a room, from the lowest bit of its wall code to the highest, with their letters in a path.
const COMPASS_SIDES: [(Direction, u8); 4] = [
    (Direction::Up, b'N'),
    (Direction::Right, b'E'),
    (Direction::Down, b'S'),
    (Direction::Left, b'W'),
];
const HEX_DIGITS: &[u8; 16] = b"0123456789ABCDEF";

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum DataFormat {
    /// 42's A-Maze-ing: a hexadecimal wall code for each room, the two ends, and a shortest path.
    #[value(name = "hex")]
    Hex,
    /// School 21's Maze: a matrix of right walls and one of bottom walls. It has no ends.
    #[value(name = "walls")]
    Walls,
    /// A matrix of cells, with everything else that a maze has.
    #[value(name = "json")]
    Json,
}

display_as_choice_name!(DataFormat);

/// Fails, before it writes anything, if `format` cannot represent `maze`.
pub fn write_maze_data(output: &mut dyn Write, maze: &Maze, format: DataFormat) -> Result<()> {
    match format {
        DataFormat::Hex => write_hex(output, maze),
        DataFormat::Walls => write_walls(output, maze),
        DataFormat::Json => write_json(output, maze),
    }
}

fn copy_for_room_format(maze: &Maze, format: DataFormat) -> Result<Maze> {
    ensure!(
        maze.grid.terrain.is_uniform(),
        message!("export-terrain-in-rooms", format)
    );
    maze.grid
        .check_rooms()
        .with_context(|| message!("export-format-needs-rooms", format))?;
    Ok(maze.try_clone()?)
}

/// Yields the cell index of each room in a row.
fn iter_rooms(grid: &Grid, row: usize) -> impl Iterator<Item = usize> {
    let get_index = move |column| {
        grid.size
            .get_index(Unit::Room.to_cell_position(Position::new(row, column)))
    };
    (0..grid.get_display_size().width).map(get_index)
}

/// A gap in the border counts as a wall, because both formats keep the border closed.
fn has_wall(grid: &Grid, room: usize, side: Direction) -> bool {
    !(grid.is_open(room) && grid.allows_move(room, side, DiagonalRule::None))
}

fn write_hex(output: &mut dyn Write, maze: &Maze) -> Result<()> {
    ensure!(
        !maze.has_several_goals(),
        message!("export-goals-in-hex", count = maze.count_goals())
    );
    let mut rooms = copy_for_room_format(maze, DataFormat::Hex)?;
    rooms.set_unit(Unit::Room)?;
    rooms.goal_mode = GoalMode::Any;
    let solved = Solver::select_optimal(&rooms, DiagonalRule::None).solve(rooms)?;

    let grid = &solved.maze.grid;
    let get_wall_digit = |room: usize| {
        let sides = COMPASS_SIDES.iter().enumerate();
        let wall_bits = sides.map(|(bit, &(side, _))| usize::from(has_wall(grid, room, side)) << bit);
        HEX_DIGITS[wall_bits.sum::<usize>()]
    };
    for row in 0..grid.get_display_size().height {
        write_line(output, iter_rooms(grid, row).map(get_wall_digit))?;
    }
    writeln!(output)?;
    for endpoint in [solved.maze.entrance, solved.maze.exit] {
        let Position { row, column } = grid.get_unit_position(endpoint);
        writeln!(output, "{column},{row}")?;
    }
    let find_letter = |&direction: &Direction| COMPASS_SIDES.into_iter().find(|&(side, _)| side == direction);
    write_line(
        output,
        solved
            .route
            .moves
            .iter()
            .filter_map(find_letter)
            .map(|(_, letter)| letter),
    )
}

fn write_walls(output: &mut dyn Write, maze: &Maze) -> Result<()> {
    let mut grid = copy_for_room_format(maze, DataFormat::Walls)?.grid;
    // The format has no endpoints, so it does not matter whether they are in rooms.
    grid.unit = Unit::Room;
    let size = grid.get_display_size();
    writeln!(output, "{} {}", size.height, size.width)?;
    for side in [Direction::Right, Direction::Down] {
        if side == Direction::Down {
            writeln!(output)?;
        }
        for row in 0..size.height {
            let walls = iter_rooms(&grid, row).map(|room| has_wall(&grid, room, side));
            write_line(output, format_flags(walls, b' '))?;
        }
    }
    Ok(())
}

/// Programs parse the keys, so they are not translated. A position is a matrix index, whatever the unit and the base.
fn write_json(output: &mut dyn Write, maze: &Maze) -> Result<()> {
    let grid = &maze.grid;
    let size = grid.size;
    let format_position = |cell_index: usize| format!("[{}]", size.get_position(cell_index));
    writeln!(
        output,
        "{{\n  \"width\": {},\n  \"height\": {},",
        size.width, size.height
    )?;
    writeln!(output, "  \"start\": {},", format_position(maze.entrance))?;
    writeln!(output, "  \"end\": {},", format_position(maze.exit))?;
    if maze.has_several_goals() {
        writeln!(
            output,
            "  \"goals\": [{}],",
            maze.iter_goals().map(format_position).format(",")
        )?;
    }
    if maze.goal_mode != GoalMode::Any {
        writeln!(output, "  \"goal_mode\": \"{}\",", maze.goal_mode)?;
    }
    if grid.unit != Unit::Cell {
        writeln!(output, "  \"unit\": \"{}\",", grid.unit)?;
    }
    write_json_matrix(output, "grid", size.height, |row| {
        format_flags(grid.get_row(row).iter().map(|cell| cell.is_wall()), b',').collect()
    })?;
    if !grid.terrain.is_uniform() {
        writeln!(output, ",")?;
        let cost_texts = Vec::from_iter(grid.terrain.get_palette().iter().map(ToString::to_string));
        write_json_matrix(output, "costs", size.height, |row| {
            let codes = &grid.terrain.get_codes()[size.get_index(Position::new(row, 0))..][..size.width];
            codes
                .iter()
                .map(|&code| &cost_texts[usize::from(code)])
                .join(",")
                .into_bytes()
        })?;
    }
    Ok(writeln!(output, "\n}}")?)
}

/// Writes a key and its matrix, one row a line. `format_row` returns the elements of a row, separated by commas.
fn write_json_matrix(
    output: &mut dyn Write,
    key: &str,
    row_count: usize,
    format_row: impl Fn(usize) -> Vec<u8>,
) -> Result<()> {
    writeln!(output, "  \"{key}\": [")?;
    for row in 0..row_count {
        write!(output, "    [")?;
        output.write_all(&format_row(row))?;
        writeln!(output, "]{}", if row + 1 < row_count { "," } else { "" })?;
    }
    Ok(write!(output, "  ]")?)
}

/// Yields `0` or `1` for each flag, with `separator` between them.
fn format_flags(flags: impl Iterator<Item = bool>, separator: u8) -> impl Iterator<Item = u8> {
    flags.flat_map(move |flag| [separator, b'0' + u8::from(flag)]).skip(1)
}

fn write_line(output: &mut dyn Write, bytes: impl Iterator<Item = u8>) -> Result<()> {
    Ok(output.write_all(&Vec::from_iter(bytes.chain(*b"\n")))?)
}
