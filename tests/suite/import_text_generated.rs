//! Generated mazes of many sizes, in notations that the tests format independently of pixelmaze's writers.

mod notations;

use std::mem;

use pixelmaze::maze_creat::Rng;

use self::notations::{format_all_notations, format_pyamaze};
use crate::import_text_support::{assert_imports_maze, choose_item, create_closed_maze};
use crate::oracle::ReferenceMaze;
use crate::support::generate_maze;

const MAX_ROOM_ROWS: usize = 200;

/// Moves the endpoints of a closed maze from its inner corners to gaps in the top and the bottom wall.
fn open_border(maze: &mut ReferenceMaze) {
    let (exit_row, exit_column) = maze.exit;
    maze.entrance = (0, 1);
    maze.exit = (exit_row + 1, exit_column);
    for (row, column) in [maze.entrance, maze.exit] {
        maze.walls[row][column] = false;
    }
}

#[test]
fn every_notation_imports_at_every_height() {
    let generators = ["backtracker", "prim", "kruskal"];
    for room_rows in 4..=MAX_ROOM_ROWS {
        let generator = generators[room_rows % generators.len()];
        let width = 9 + room_rows % 4 * 2;
        let height = 2 * room_rows + 1;
        let mut maze = create_closed_maze(&format!("{generator}-{width}x{height}-{room_rows}"));
        if room_rows % 2 == 0 {
            open_border(&mut maze);
        }
        for text in format_all_notations(&maze) {
            assert_imports_maze(text, "", &maze);
        }
    }
}

#[test]
fn pyamaze_file_imports_at_every_height() {
    for room_rows in 2..=MAX_ROOM_ROWS {
        let height = 2 * room_rows + 1;
        let mut maze = create_closed_maze(&format!("prim-7x{height}-{room_rows}"));
        // pyamaze runs from the bottom right to the top left.
        mem::swap(&mut maze.entrance, &mut maze.exit);
        assert_imports_maze(format_pyamaze(&maze), "", &maze);
    }
}

/// Formats `maze` with blank floor and a random wall symbol, pair of marks, title and indent.
fn format_with_random_style(maze: &ReferenceMaze, rng: &mut Rng) -> String {
    let wall = choose_item(&['#', '#', '*', '█'], rng);
    let [entrance_mark, exit_mark] = choose_item(&[['S', 'E'], ['A', 'B']], rng);
    let mut text = choose_item(&["", "My maze\n"], rng).to_string();
    let indent = choose_item(&["", "    "], rng);
    for (row, walls) in maze.walls.iter().enumerate() {
        text += indent;
        for (column, &is_wall) in walls.iter().enumerate() {
            text.push(match (row, column) {
                position if position == maze.entrance => entrance_mark,
                position if position == maze.exit => exit_mark,
                _ if is_wall => wall,
                _ => ' ',
            });
        }
        text.push('\n');
    }
    text
}

#[test]
fn bordered_maze_with_blank_floor_is_never_rejected() {
    let generators = [
        "backtracker",
        "prim",
        "kruskal",
        "binary",
        "sidewinder",
        "division",
        "eller",
    ];
    let mut rng = Rng::new(5);
    for seed in 0..4000 {
        let generator = generators[seed % generators.len()];
        let width = 5 + 2 * rng.next_below(18);
        let height = 5 + 2 * rng.next_below(14);
        let maze = ReferenceMaze::from_maze(&generate_maze(&format!("{generator}-{width}x{height}-{seed}")));
        assert_imports_maze(format_with_random_style(&maze, &mut rng), "", &maze);
    }
}
