//! The property of every writer: its output imports as the same maze, within the limits that the manual states.

use clap::ValueEnum as _;
use pixelmaze::internal::export::{Symbols, TextFormat};
use pixelmaze::internal::import::{EndpointOption, ReadOptions, read_maze};
use pixelmaze::maze::{Maze, MazeName};
use pixelmaze::path::Solver;
use proptest::proptest;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::encoding::{encode_all_images, encode_text, solve_copy};
use super::strategies::{
    MazeModel, generate_arbitrary_symbols, generate_maze_code, generate_solver, generate_standard_symbols,
    generate_terrain_model, generate_uniform_model, get_interior,
};
use crate::import_text_support::{assert_imports_layout, assert_imports_maze, import_reference_maze};
use crate::oracle::ReferenceMaze;
use crate::support::{TestShell, generate_maze};

const TEXT_CASE_COUNT: u32 = 2000;
/// For the tests that render images or start a process.
const SLOW_CASE_COUNT: u32 = 24;
/// The symbols that are repeated to underline a title.
const RULER_SYMBOLS: &str = "*-=~_";

fn create_config(case_count: u32) -> Config {
    Config {
        cases: case_count,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

proptest! {
    #![proptest_config(create_config(TEXT_CASE_COUNT))]

    #[test]
    fn default_symbols_round_trip_with_no_options(
        model in generate_terrain_model(),
        solver in generate_solver(),
        format in select(TextFormat::value_variants()),
        newline in select(&["\n", "\r\n"]),
    ) {
        let maze = model.build_maze();
        match encode_solved_text(&maze, solver, format, None) {
            Ok(text) => assert_imports_layout(text.replace('\n', newline), &maze),
            Err(message) => assert!(!maze.grid.terrain.is_uniform() && format != TextFormat::Csv, "{message}"),
        }
    }

    /// Version 0.1.0 wrote blank floor only if every row and every column had a wall.
    #[test]
    fn dotted_floor_of_the_first_release_imports(model in generate_uniform_model(), solver in generate_solver()) {
        let maze = model.build_maze();
        let text = encode_solved_text(&maze, solver, TextFormat::Text, None).unwrap();
        assert_imports_maze(text.replace(' ', "."), "", &ReferenceMaze::from_maze(&maze));
    }

    #[test]
    fn standard_symbols_round_trip_or_report_an_ambiguity(
        model in generate_uniform_model(),
        solver in generate_solver(),
        format in select(TextFormat::value_variants()),
        symbols in generate_standard_symbols(),
    ) {
        check_standard_symbols(&model.build_maze(), solver, format, symbols);
    }

    #[test]
    fn arbitrary_symbols_round_trip_with_wall_and_endpoint_options(
        model in generate_uniform_model(),
        solver in generate_solver(),
        format in select(TextFormat::value_variants()),
        symbols in generate_arbitrary_symbols(),
    ) {
        check_arbitrary_symbols(&model, solver, format, symbols);
    }
}

proptest! {
    #![proptest_config(create_config(SLOW_CASE_COUNT))]

    #[test]
    fn images_round_trip(model in generate_terrain_model()) {
        let maze = model.build_maze();
        for file in encode_all_images(&maze) {
            assert_imports_layout(file, &maze);
        }
    }

    #[test]
    fn bare_output_imports_as_the_interior(code in generate_maze_code(), format in select(&["text", "digits", "csv"])) {
        let text = TestShell::new().run_successfully(&format!("generate {code} --bare --format {format}"));
        assert_imports_maze(text, "", &remove_border(&generate_maze(&code)));
    }
}

fn encode_solved_text(
    maze: &Maze,
    solver: Option<Solver>,
    format: TextFormat,
    symbols: Option<Symbols>,
) -> Result<String, String> {
    match solver {
        Some(solver) => encode_text(&solve_copy(maze, solver), format, symbols),
        None => encode_text(maze, format, symbols),
    }
}

/// Returns `None` if the writer refuses because the text would be that of a maze of another size.
fn encode_with_symbols(maze: &Maze, solver: Option<Solver>, format: TextFormat, symbols: Symbols) -> Option<String> {
    let result = encode_solved_text(maze, solver, format, Some(symbols));
    if let Err(message) = &result {
        assert!(message.contains("same text"), "{message}");
    }
    result.ok()
}

fn check_standard_symbols(maze: &Maze, solver: Option<Solver>, format: TextFormat, symbols: Symbols) {
    let [wall, floor, entrance, _, path] = symbols;
    let has_marks = entrance != floor;
    let has_walls = maze.grid.count_walls() > 0;
    let Some(text) = encode_with_symbols(maze, solver, format, symbols) else {
        let size = maze.get_size();
        let is_degenerate = !has_walls || !has_marks || size.width == 2 || size.height <= 2;
        assert!(floor == ' ' || has_doubled_columns(maze) || is_degenerate);
        return;
    };

    let expected = ReferenceMaze::from_maze(maze);
    match import_reference_maze(&text, "") {
        Ok(actual) if has_marks => assert_eq!(actual, expected, "\n{text}"),
        Ok(actual) if has_walls || path != '*' => assert_eq!(actual.walls, expected.walls, "\n{text}"),
        Ok(actual) => {
            assert_eq!(actual.walls.len(), expected.walls.len(), "\n{text}");
            assert_eq!(actual.walls[0].len(), expected.walls[0].len(), "\n{text}");
        }
        Err(message) => {
            let wall_may_be_path = wall == '*' || "+@".contains(wall) && solver.is_some();
            let reports_blanks = message.contains("column of floor") || message.contains("this blank line");
            let is_ambiguous = !has_marks
                || !has_walls
                || wall_may_be_path && message.contains("--wall")
                || wall == '1' && message.contains("1 may be floor")
                || floor == ' ' && reports_blanks;
            assert!(is_ambiguous, "{message}\n{text}");
        }
    }
}

fn check_arbitrary_symbols(model: &MazeModel, solver: Option<Solver>, format: TextFormat, symbols: Symbols) {
    let [wall, floor, ..] = symbols;
    let maze = model.build_maze();
    let Some(text) = encode_with_symbols(&maze, solver, format, symbols) else {
        return;
    };
    // `--wall` must match a cell.
    if maze.grid.count_walls() == 0 {
        return;
    }
    let options = ReadOptions {
        wall_symbols: vec![wall.to_string()],
        from: Some(EndpointOption::Position(model.entrance)),
        to: Some(EndpointOption::Position(model.exit)),
        ..ReadOptions::default()
    };

    match read_maze(&mut text.as_bytes(), &MazeName::Edited, &options) {
        Ok(imported) => {
            let actual = ReferenceMaze::from_maze(&imported.maze);
            assert_eq!(actual, ReferenceMaze::from_maze(&maze), "\n{text}");
        }
        Err(error) => {
            let has_ambiguous_blanks = symbols.contains(&' ') && error.to_string().contains(" blank");
            let is_floor_row = |line: &str| line.trim_matches([floor, ' ', ',']).is_empty();
            let has_ruler_row = solver.is_some() && RULER_SYMBOLS.contains(floor) && text.lines().any(is_floor_row);
            assert!(has_ambiguous_blanks || has_ruler_row, "{error}\n{text}");
        }
    }
}

/// Whether the walls come in horizontal pairs, so that the text could have two characters a cell.
fn has_doubled_columns(maze: &Maze) -> bool {
    let is_doubled = |pair: &[bool]| pair[0] == pair.get(1).copied().unwrap_or(false);
    let walls = ReferenceMaze::from_maze(maze).walls;
    walls.iter().all(|row| row.chunks(2).all(is_doubled))
}

/// The interior of `maze`, with each endpoint moved to the nearest interior cell, which becomes floor.
fn remove_border(maze: &Maze) -> ReferenceMaze {
    let bordered = ReferenceMaze::from_maze(maze);
    let mut walls = get_interior(&bordered.walls);
    let height = walls.len();
    let width = walls[0].len();
    let mut endpoints = [bordered.entrance, bordered.exit];
    for (row, column) in &mut endpoints {
        *row = (*row).clamp(1, height) - 1;
        *column = (*column).clamp(1, width) - 1;
        walls[*row][*column] = false;
    }
    let [entrance, exit] = endpoints;
    ReferenceMaze { walls, entrance, exit }
}
