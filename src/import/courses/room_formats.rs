//! The formats that list the walls of rooms. Each parser returns `None` for a text in any other format.

use anyhow::{Result, bail};
use itertools::{Itertools as _, iproduct};

use super::room_grid::{EAST, NORTH, RoomGrid, SOUTH, WEST};
use crate::import::outcome::ImportedMaze;
use crate::locale::message;
use crate::maze::{MAX_SIDE, Position, Size};

/// The side in rooms of a classic micromouse maze, and of a half-size one.
const BINARY_SIDES: [usize; 2] = [16, 32];
const ALL_WALLS: u8 = NORTH | EAST | SOUTH | WEST;
const SIDES: [u8; 4] = [NORTH, EAST, SOUTH, WEST];
const SIDE_LETTERS: &str = "NESW";

/// Micromouse `.maz`: one wall code a byte, column by column from the bottom up.
pub fn read_binary_maze(bytes: &[u8]) -> Result<Option<ImportedMaze>> {
    let Some(side) = BINARY_SIDES.into_iter().find(|side| side * side == bytes.len()) else {
        return Ok(None);
    };
    if bytes.iter().any(|&byte| byte > ALL_WALLS) || bytes.trim_ascii().is_empty() {
        return Ok(None);
    }
    let rooms = arrange_columns(Size::new(side, side), bytes);
    rooms.into_mouse_maze(&message!("text-format-mouse-binary")).map(Some)
}

pub fn read_room_text(text: &str) -> Result<Option<ImportedMaze>> {
    if let Some(rooms) = parse_mouse_json(text) {
        rooms.into_mouse_maze(&message!("text-format-mouse-json")).map(Some)
    } else if let Some(rooms) = parse_mouse_numbers(text) {
        rooms.into_mouse_maze(&message!("text-format-mouse-numbers")).map(Some)
    } else if let Some(rooms) = parse_wall_matrices(text) {
        rooms.into_corner_maze(&message!("text-format-wall-matrices")).map(Some)
    } else {
        read_hex_maze(text)
    }
}

/// `wall_codes` run column by column, from the bottom up.
fn arrange_columns(size: Size, wall_codes: &[u8]) -> RoomGrid {
    let rooms = iproduct!((0..size.height).rev(), 0..size.width);
    RoomGrid {
        size,
        wall_codes: rooms.map(|(y, x)| wall_codes[x * size.height + y]).collect(),
    }
}

fn parse_numbers(line: &str) -> Option<Vec<usize>> {
    line.split_whitespace().map(|word| word.parse().ok()).collect()
}

/// An array of rows, in which each room is a string of its open sides.
fn parse_mouse_json(text: &str) -> Option<RoomGrid> {
    if !text.starts_with('[') {
        return None;
    }
    let rows: Vec<Vec<String>> = serde_json::from_str(text).ok()?;
    let size = Size::new(rows.iter().map(Vec::len).all_equal_value().ok()?, rows.len());
    let get_wall_code = |open_sides: &String| {
        let mut letters = open_sides.chars();
        letters.try_fold(ALL_WALLS, |code, letter| {
            Some(code & !SIDES[SIDE_LETTERS.find(letter)?])
        })
    };
    let wall_codes = rows.iter().flatten().map(get_wall_code).collect::<Option<_>>()?;
    // Single letters could be the symbols of cells.
    let has_corridor = rows.iter().flatten().any(|open_sides| open_sides.len() > 1);
    has_corridor.then_some(RoomGrid { size, wall_codes })
}

/// Micromouse `.num`: a line `x y N E S W` for each room, sorted by x and then y. The origin is the bottom left.
fn parse_mouse_numbers(text: &str) -> Option<RoomGrid> {
    let mut coordinates = Vec::new();
    let mut wall_codes = Vec::new();
    for line in text.lines() {
        let [x, y, north @ 0..=1, east @ 0..=1, south @ 0..=1, west @ 0..=1] = parse_numbers(line)?[..] else {
            return None;
        };
        coordinates.push((x, y));
        let walls = [north, east, south, west].into_iter().zip(SIDES);
        wall_codes.push(walls.map(|(is_wall, side)| is_wall as u8 * side).sum());
    }
    let &(last_x, last_y) = coordinates.last()?;
    let is_complete = iproduct!(0..=last_x, 0..=last_y).eq(coordinates);
    // Otherwise it could be a matrix of 0 and 1.
    let has_larger_number = last_x.max(last_y) > 1;
    let rooms = is_complete.then(|| arrange_columns(Size::new(last_x + 1, last_y + 1), &wall_codes))?;
    (has_larger_number || (last_x * last_y > 0 && rooms.has_closed_border())).then_some(rooms)
}

/// School 21: a line `rows columns`, a matrix of right walls, an empty line, and a matrix of bottom walls.
fn parse_wall_matrices(text: &str) -> Option<RoomGrid> {
    let mut lines = text.lines();
    let [height @ 1..=MAX_SIDE, width @ 1..=MAX_SIDE] = parse_numbers(lines.next()?)?[..] else {
        return None;
    };
    let mut lines = lines.skip_while(|line| line.trim().is_empty()).peekable();
    let mut matrices = [Vec::new(), Vec::new()];
    for matrix in &mut matrices {
        for _ in 0..height {
            let row = parse_numbers(lines.next()?)?;
            if row.len() != width || row.iter().any(|&value| value > 1) {
                return None;
            }
            matrix.extend(row.into_iter().map(|value| value as u8));
        }
        while lines.next_if(|line| line.trim().is_empty()).is_some() {}
    }
    let [right_walls, bottom_walls] = matrices;
    let get_wall_code = |index: usize| {
        let left_wall = if index.is_multiple_of(width) {
            1
        } else {
            right_walls[index - 1]
        };
        let top_wall = index.checked_sub(width).map_or(1, |above| bottom_walls[above]);
        top_wall * NORTH + right_walls[index] * EAST + bottom_walls[index] * SOUTH + left_wall * WEST
    };
    lines.next().is_none().then(|| RoomGrid {
        size: Size::new(width, height),
        wall_codes: (0..width * height).map(get_wall_code).collect(),
    })
}

/// 42: a hexadecimal wall code for each room, an empty line, the two ends as `x,y`, and a path, which is not trusted.
fn read_hex_maze(text: &str) -> Result<Option<ImportedMaze>> {
    let mut lines = text
        .lines()
        .map(str::trim)
        .skip_while(|line| line.starts_with("# ") || line.is_empty());
    let Some(rooms) = parse_hex_rows(lines.take_while_ref(|line| !line.is_empty() && !line.contains(','))) else {
        return Ok(None);
    };
    let format_name = message!("text-format-hex");
    let mut end_lines = lines.filter(|line| !line.is_empty());
    let Some(entrance_line) = end_lines.next() else {
        return rooms.into_corner_maze(&format_name).map(Some);
    };
    let parse_end = |line: &str| {
        line.parse()
            .ok()
            .map(|end: Position| Position::new(end.column, end.row))
    };
    let (Some(entrance), Some(exit)) = (parse_end(entrance_line), end_lines.next().and_then(parse_end)) else {
        bail!(message!("text-hex-ends-invalid"));
    };
    let import_summary = message!("text-summary-rooms-own-ends", format_name);
    rooms.into_maze(entrance, &[exit], import_summary).map(Some)
}

/// The closed border tells wall codes from other digits: its bottom left room is one of C to F.
fn parse_hex_rows<'a>(rows: impl Iterator<Item = &'a str>) -> Option<RoomGrid> {
    let mut size = Size::default();
    let mut wall_codes = Vec::new();
    for row in rows {
        if size.height > 0 && row.len() != size.width {
            return None;
        }
        size = Size::new(row.len(), size.height + 1);
        for digit in row.chars() {
            wall_codes.push(digit.to_digit(16)? as u8);
        }
    }
    let rooms = RoomGrid { size, wall_codes };
    (size.height > 0 && rooms.has_closed_border()).then_some(rooms)
}
