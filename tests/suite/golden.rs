//! Compatibility with the maze codes, solver codes and files that users have stored.
//! A failure here is a breaking change: fix the program, never the expected value.

use clap::ValueEnum as _;
use itertools::Itertools as _;
use pixelmaze::maze::{Maze, Position};
use pixelmaze::maze_creat::Generator;
use pixelmaze::path::Solver;

use crate::oracle::ReferenceMaze;
use crate::support::{generate_maze, read_maze_bytes};

/// Each line is a maze code and the hash of its maze.
const GOLDEN_MAZES: &str = include_str!("golden/codes.txt");
/// Each line is a maze code, a solver code, and the result in version 0.2.0, as [`summarize_search`] formats it.
const GOLDEN_SEARCHES: &str = include_str!("golden/searches.txt");

const FNV_OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x100_0000_01b3;

/// FNV-1a over whole `values` rather than bytes, in hexadecimal.
fn compute_hash(values: impl IntoIterator<Item = usize>) -> String {
    let mut hash = FNV_OFFSET_BASIS;
    for value in values {
        hash = (hash ^ value as u64).wrapping_mul(FNV_PRIME);
    }
    format!("{hash:016x}")
}

/// Hashes the walls, the endpoints and, if there is terrain, the cost of each floor cell.
fn hash_maze(maze: &Maze) -> String {
    let reference = ReferenceMaze::from_maze(maze);
    let mut values: Vec<usize> = reference.walls.concat().into_iter().map(usize::from).collect();
    for (row, column) in [reference.entrance, reference.exit] {
        values.extend([row, column]);
    }
    if !maze.grid.terrain.is_uniform() {
        for (row, column) in reference.list_floor_cells() {
            let cell_index = maze.get_size().get_index(Position::new(row, column));
            values.push(maze.grid.terrain.get_cost(cell_index).to_u8().unwrap().into());
        }
    }
    compute_hash(values)
}

/// The number of moves, the count of reached cells, the peak size of the frontier, and a hash of the moves.
fn summarize_search(maze_code: &str, solver_code: &str) -> String {
    let solver: Solver = solver_code.parse().unwrap();
    let state = solver.solve(generate_maze(maze_code)).unwrap();
    let move_letters = state
        .route
        .moves
        .iter()
        .map(|direction| direction.get_letters())
        .join("");
    let moves_hash = compute_hash(move_letters.bytes().map(usize::from));
    let counts = state.counts;
    let answer = counts.answer.unwrap();
    format!("{answer} {} {} {moves_hash}", counts.reached, counts.peak_frontier)
}

#[test]
fn maze_codes_generate_golden_mazes() {
    for line in GOLDEN_MAZES.lines() {
        let (code, expected_hash) = line.split_once(' ').unwrap();
        assert_eq!(hash_maze(&generate_maze(code)), expected_hash, "{code}");
    }
}

#[test]
fn every_generator_has_golden_maze() {
    for generator in Generator::value_variants() {
        let prefix = format!("{generator}-");
        let has_golden_maze = GOLDEN_MAZES.lines().any(|line| line.starts_with(&prefix));
        assert!(has_golden_maze, "golden/codes.txt has no code for {generator}");
    }
}

#[test]
fn solvers_with_default_options_give_golden_results() {
    for line in GOLDEN_SEARCHES.lines() {
        let (maze_code, solver_code, expected) = line.splitn(3, ' ').collect_tuple().unwrap();
        assert_eq!(summarize_search(maze_code, solver_code), expected, "{line}");
    }
}

#[test]
fn backtracker_code_generates_expected_rows() {
    let expected = ReferenceMaze::from_rows(&[
        "###S#######",
        "#     #   #",
        "### # # # #",
        "#   #   # #",
        "# ####### #",
        "#       # #",
        "#########E#",
    ]);
    assert_eq!(
        ReferenceMaze::from_maze(&generate_maze("backtracker-11x7-42")),
        expected
    );
}

#[test]
fn format_1_files_with_edited_maze_are_imported() {
    let expected = ReferenceMaze::from_rows(&["#####", "S   #", "# # #", "#  E#", "## ##"]);
    let files: [(&str, &[u8]); _] = [
        ("capture.png", include_bytes!("golden/capture.png")),
        ("plain.png", include_bytes!("golden/plain.png")),
        ("figure.svg", include_bytes!("golden/figure.svg")),
        ("figure.gif", include_bytes!("golden/figure.gif")),
        ("maze.txt", include_bytes!("golden/maze.txt")),
        ("maze.csv", include_bytes!("golden/maze.csv")),
        ("solved-digits.txt", include_bytes!("golden/solved-digits.txt")),
    ];
    for (file_name, bytes) in files {
        let imported = read_maze_bytes(bytes, "").expect(file_name);
        assert_eq!(ReferenceMaze::from_maze(&imported.maze), expected, "{file_name}");
    }
}

#[test]
fn format_1_file_with_maze_code_is_imported() {
    let imported = read_maze_bytes(include_bytes!("golden/coded.png"), "").unwrap();
    assert!(imported.maze.has_same_layout(&generate_maze("backtracker-11x7-42")));
}
