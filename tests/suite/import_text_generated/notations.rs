//! Formats a maze of rooms as other programs do. Rooms are at odd rows and columns, and posts at even ones.

use crate::oracle::ReferenceMaze;

// Each glyph is at the index that is the sum of its arms: 1 up, 2 down, 4 left and 8 right.
const LIGHT_GLYPHS: &str = " ╵╷│╴┘┐┤╶└┌├─┴┬┼";
const ROUNDED_GLYPHS: &str = " ╵╷│╴╯╮┤╶╰╭├─┴┬┼";
const HEAVY_GLYPHS: &str = " ╹╻┃╸┛┓┫╺┗┏┣━┻┳╋";
const DOUBLE_GLYPHS: &str = " ║║║═╝╗╣═╚╔╠═╩╦╬";

pub fn format_all_notations(maze: &ReferenceMaze) -> Vec<String> {
    let width = maze.walls[0].len();
    let size_line = format!("{} {width}\n", maze.walls.len());
    let column_labels: String = (0..width).map(|column| format!(",{column}")).collect();
    vec![
        format_blocks(maze, "#", " "),
        format_blocks(maze, "1", "0"),
        format_blocks(maze, "1 ", "0 "),
        format_blocks(maze, "X ", "  "),
        format_blocks(maze, "##", "  "),
        format_blocks(maze, "██", ".."),
        format_blocks(maze, "[]", "  "),
        format_blocks(maze, "■", "  "),
        format_blocks(maze, "■", "□"),
        size_line.clone() + &format_blocks(maze, "#", " "),
        size_line + &format_blocks(maze, "1 ", "0 "),
        format_lists(maze, |row, cells| format!("maze[{row}] = [{cells}]")),
        format_lists(maze, |_, cells| format!("rows.append([{cells}])")),
        column_labels + "\n" + &format_lists(maze, |row, cells| format!("{row},{cells}")),
        format_ascii_drawing(maze, "+", 1),
        format_ascii_drawing(maze, "+", 2),
        format_ascii_drawing(maze, "o", 3),
        format_underscore_drawing(maze, 1),
        format_underscore_drawing(maze, 2),
        format_box_drawing(maze, LIGHT_GLYPHS, 3),
        format_box_drawing(maze, DOUBLE_GLYPHS, 2),
        remove_room_lines(&format_box_drawing(maze, ROUNDED_GLYPHS, 1)),
        remove_room_lines(&format_box_drawing(maze, HEAVY_GLYPHS, 0)),
        remove_room_lines(&format_box_drawing(maze, HEAVY_GLYPHS, 2)),
    ]
}

/// One line for each room, with 1 for each side that is open.
pub fn format_pyamaze(maze: &ReferenceMaze) -> String {
    let mut text = "  cell  ,E,W,N,S\r\n".to_string();
    let get_flag = |row: usize, column: usize| u8::from(!maze.walls[row][column]);
    for row in (1..maze.walls.len()).step_by(2) {
        for column in (1..maze.walls[0].len()).step_by(2) {
            let room = format!("({}, {})", row / 2 + 1, column / 2 + 1);
            let east = get_flag(row, column + 1);
            let west = get_flag(row, column - 1);
            let north = get_flag(row - 1, column);
            let south = get_flag(row + 1, column);
            text += &format!("\"{room}\",{east},{west},{north},{south}\r\n");
        }
    }
    text
}

/// Calls `format_cell` with the row and the column of each cell, and ends each row with a newline.
fn format_cells(maze: &ReferenceMaze, format_cell: impl Fn(usize, usize) -> String) -> String {
    let mut text = String::new();
    for (row, walls) in maze.walls.iter().enumerate() {
        for column in 0..walls.len() {
            text += &format_cell(row, column);
        }
        text.push('\n');
    }
    text
}

fn format_blocks(maze: &ReferenceMaze, wall: &str, floor: &str) -> String {
    format_cells(maze, |row, column| {
        let symbol = if maze.walls[row][column] { wall } else { floor };
        symbol.to_string()
    })
}

/// Calls `format_line` with the index and the comma-separated cells of each row.
fn format_lists(maze: &ReferenceMaze, format_line: impl Fn(usize, &str) -> String) -> String {
    let mut text = String::new();
    for (row, cells) in format_blocks(maze, "1,", "0,").lines().enumerate() {
        text += &format_line(row, cells.trim_end_matches(','));
        text.push('\n');
    }
    text
}

fn format_ascii_drawing(maze: &ReferenceMaze, post: &str, room_width: usize) -> String {
    format_cells(maze, |row, column| {
        let is_wall = maze.walls[row][column];
        match (row % 2, column % 2) {
            (0, 0) => post.to_string(),
            (_, 0) if is_wall => "|".to_string(),
            (_, 0) => " ".to_string(),
            _ if is_wall => "-".repeat(room_width),
            _ => " ".repeat(room_width),
        }
    })
}

/// Each line has the horizontal walls of an even row, and the vertical walls of the row above it.
fn format_underscore_drawing(maze: &ReferenceMaze, room_width: usize) -> String {
    let text = format_cells(maze, |row, column| match column % 2 {
        0 if row > 0 && maze.walls[row - 1][column] => "|".to_string(),
        0 => " ".to_string(),
        _ if maze.walls[row][column] => "_".repeat(room_width),
        _ => " ".repeat(room_width),
    });
    remove_room_lines(&text)
}

fn format_box_drawing(maze: &ReferenceMaze, glyphs: &str, room_width: usize) -> String {
    let glyphs: Vec<char> = glyphs.chars().collect();
    format_cells(maze, |row, column| {
        let glyph = glyphs[get_glyph_index(maze, row, column)];
        let cell_width = if column % 2 == 1 { room_width } else { 1 };
        glyph.to_string().repeat(cell_width)
    })
}

/// A wall has an arm toward each adjacent wall, and floor has none.
fn get_glyph_index(maze: &ReferenceMaze, row: usize, column: usize) -> usize {
    let walls = &maze.walls;
    if !walls[row][column] {
        return 0;
    }
    let up = usize::from(row > 0 && walls[row - 1][column]);
    let down = usize::from(row + 1 < walls.len() && walls[row + 1][column]);
    let left = usize::from(column > 0 && walls[row][column - 1]);
    let right = usize::from(column + 1 < walls[row].len() && walls[row][column + 1]);
    up + 2 * down + 4 * left + 8 * right
}

/// Keeps only the lines of the even rows.
fn remove_room_lines(text: &str) -> String {
    text.split_inclusive('\n').step_by(2).collect()
}
