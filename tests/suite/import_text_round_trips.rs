//! Every file that pixelmaze writes imports as the same maze, and no corruption of such a file causes a panic.

mod encoding;
mod properties;
mod strategies;

use std::fs;

use clap::ValueEnum as _;
use pixelmaze::internal::embedded_maze::EmbeddedMaze;
use pixelmaze::internal::export::{self, TextFormat};
use pixelmaze::maze::{Maze, MazeName};
use pixelmaze::maze_creat::{Generator, Rng};
use pixelmaze::path::{SearchAlgorithm, Solver};

use self::encoding::{encode_all_images, encode_all_texts, encode_figures, encode_text, solve_copy};
use crate::import_text_support::{
    add_random_terrain, assert_imports_layout, assert_imports_maze, assert_imports_rows, assert_rejects, choose_item,
    get_cost, import_maze,
};
use crate::oracle::ReferenceMaze;
use crate::support::{TestShell, create_random_maze, generate_maze, get_field, read_maze_bytes};

const RANDOM_MAZES_PER_GENERATED_MAZE: u64 = 4;

/// Cycles through all generators and three sizes.
fn generate_small_maze(seed: u64) -> Maze {
    let generators = Generator::value_variants();
    let sizes = ["5", "6x9", "15x5"];
    let generator = generators[seed as usize % generators.len()];
    let size = sizes[seed as usize % sizes.len()];
    let mut code = format!("{generator}-{size}-{seed}");
    if generator == Generator::Scatter {
        let wall_percent = seed % 101;
        code += &format!("-raw-d{wall_percent}");
    }
    generate_maze(&code)
}

fn iter_test_mazes(generated_count: u64) -> impl Iterator<Item = Maze> {
    let generated_mazes = (0..generated_count).map(generate_small_maze);
    let random_mazes = (0..RANDOM_MAZES_PER_GENERATED_MAZE * generated_count).map(create_random_maze);
    generated_mazes.chain(random_mazes)
}

#[test]
fn solved_and_unsolved_text_round_trips() {
    let algorithms = strategies::list_simple_path_algorithms().into_iter().cycle();
    for (maze, algorithm) in iter_test_mazes(1500).zip(algorithms) {
        let expected = ReferenceMaze::from_maze(&maze);
        let solved_maze = solve_copy(&maze, Solver::new(algorithm));
        for file in [encode_all_texts(&maze), encode_all_texts(&solved_maze)].concat() {
            assert_imports_maze(file, "", &expected);
        }
    }
}

#[test]
fn images_round_trip_with_their_maze_code() {
    for maze in iter_test_mazes(30) {
        let expected_name = match &maze.name {
            MazeName::Code(code) => code,
            // The file name that `read_maze_bytes` uses.
            _ => "maze",
        };
        for file in encode_all_images(&maze) {
            let imported = import_maze(file, "");
            assert!(imported.has_same_layout(&maze));
            assert_eq!(imported.name.to_string(), expected_name);
        }
    }
}

#[test]
fn command_output_imports_under_any_file_name() {
    let shell = TestShell::new();
    let code = "division-71x61-5-loops9";
    let expected = shell.run_successfully(&format!("generate {code}"));
    for (command, file_name) in [
        ("capture --keys 's End'", "a.png"),
        ("figure", "a.svg"),
        ("figure", "a.pdf"),
        ("solve --format text", "a.txt"),
        ("solve --format digits", "b.txt"),
        ("generate", "a.csv"),
    ] {
        shell.run_successfully(&format!("{command} {code} -o {file_name}"));
        fs::rename(shell.get_path(file_name), shell.get_path("my maze.é")).unwrap();
        assert_eq!(shell.run_successfully("generate 'my maze.é'"), expected, "{command}");
    }
}

#[test]
fn edited_maze_round_trips_through_a_capture_and_a_figure() {
    let shell = TestShell::new();
    let original_text = shell.run_successfully("generate division-71x61-5-loops9");
    shell.run_successfully("generate division-71x61-5-loops9 -o original.csv");
    shell.run_successfully("capture original.csv --keys 'e Down Right Down Space' -o edited.png");
    shell.run_successfully("figure edited.png -o figure.png");

    let edited_text = shell.run_successfully("generate edited.png");
    assert_ne!(edited_text, original_text);
    assert_eq!(shell.run_successfully("generate figure.png"), edited_text);
    let summary = shell.run_command("solve figure.png").stdout;
    assert_eq!(get_field(&summary, "maze"), "figure.png");
}

#[test]
fn custom_symbols_and_moved_endpoints_round_trip() {
    let shell = TestShell::new();
    for (command, maze_arguments, output_options) in [
        ("solve", "prim-21x21-1", "--symbols '#.SG*'"),
        ("solve", "prim-21x21-1", "--symbols '* SE'"),
        ("solve", "prim-21x21-1", "--symbols 1000"),
        ("generate", "sidewinder-9x9-5903-loops20 --from 6,1 --to 3,2", ""),
        (
            "solve",
            "scatter-5x9-4062-d100-raw-corners",
            "--symbols '# SE*' --format digits",
        ),
    ] {
        let output = shell.run_command(&format!("{command} {maze_arguments} {output_options}"));
        let expected = shell.run_successfully(&format!("generate {maze_arguments}"));
        let actual = encode_text(&import_maze(&output.stdout, ""), TextFormat::Text, None);
        assert_eq!(actual, Ok(expected), "{}", output.stdout);
    }
}

#[test]
fn bare_terrain_round_trips() {
    let text = TestShell::new().run_successfully("generate binary-5x9-1118-loops20-terrain40 --bare");
    let maze = import_maze(&text, "");
    assert_eq!(encode_text(&maze, TextFormat::Text, None), Ok(text));
}

#[test]
fn symbols_that_would_change_the_maze_are_rejected() {
    for symbols in ["#.#E", "#.SE#", "xXSE"] {
        let message = export::parse_symbols(symbols).unwrap_err().to_string();
        assert!(message.contains("must differ"), "{symbols}: {message}");
    }
    let maze = import_maze("S.X..\nX...X\nX.X.E", "");
    let symbols = export::parse_symbols("# SE*").unwrap();
    let message = encode_text(&maze, TextFormat::Text, Some(symbols)).unwrap_err();
    assert!(
        message.contains("5x3 maze has the same text as a 3x3 maze"),
        "{message}"
    );
}

#[test]
fn summary_imports_unless_the_endpoints_were_moved() {
    let shell = TestShell::new();
    for (seed, generator) in Generator::value_variants().iter().enumerate() {
        let code = format!("{generator}-9x7-{seed}");
        let maze = generate_maze(&code);
        let entrance = maze.grid.get_display_position(maze.entrance);
        let exit = maze.grid.get_display_position(maze.exit);
        for format in ["summary", "json"] {
            let command = format!("solve {code} --format {format}");
            assert_imports_layout(shell.run_successfully(&command), &maze);

            let reversed_summary = shell.run_successfully(&format!("{command} --from {exit} --to {entrance}"));
            assert_rejects(reversed_summary, "", &["summary has no walls"]);
        }
    }
}

fn list_valid_files() -> Vec<Vec<u8>> {
    // So that these formats are chosen about as often as each that pixelmaze writes.
    const COPIES_PER_PASTED_TEXT: usize = 15;
    let pasted_texts = [
        "2 3\n+--+--+\n|S    |\n+--+  +\n|    E|\n+--+--+",
        "m = [[1, 0],\n [0, 0]]",
        "[\"S# \",\n\"  E\"]",
        "type octile\nheight 2\nwidth 2\nmap\n..\n.@",
    ];
    let mut files = Vec::new();
    for maze in iter_test_mazes(4) {
        files.extend(encode_all_texts(&maze));
        files.extend(encode_all_images(&maze));
    }
    for text in pasted_texts.repeat(COPIES_PER_PASTED_TEXT) {
        files.push(text.into());
    }
    files
}

/// Replaces a random range of `file` with a token, a random byte or nothing.
fn corrupt_file(file: &mut Vec<u8>, rng: &mut Rng) {
    let tokens = [
        "\n", "\r", " ", ",", "[", "]", "{", "\"", "'", "|", "+", "-", "S", "G", "0", "1", "9", "█", "，", "\t",
        "99999", "\n\n", "maze", "\u{feff}",
    ];
    let start = rng.next_below(file.len() + 1);
    let removed_length = choose_item(&[0, 1, 1, 9, 999], rng);
    let end = file.len().min(start + removed_length);
    let replacement = if rng.flip_coin() {
        choose_item(&tokens, rng).into()
    } else {
        vec![rng.next_bits() as u8; rng.next_below(2)]
    };
    file.splice(start..end, replacement);
}

#[test]
fn corrupted_files_are_imported_or_rejected_without_a_panic() {
    const TRIAL_COUNT: usize = 30_000;
    const MAX_CORRUPTIONS_PER_FILE: usize = 4;
    // Each outcome must occur this often, or the test does not exercise it.
    const MIN_TRIALS_PER_OUTCOME: usize = 1000;

    let valid_files = list_valid_files();
    let mut rng = Rng::new(1);
    let mut imported_count = 0;
    for _ in 0..TRIAL_COUNT {
        let mut file = valid_files[rng.next_below(valid_files.len())].clone();
        for _ in 0..=rng.next_below(MAX_CORRUPTIONS_PER_FILE) {
            corrupt_file(&mut file, &mut rng);
        }
        let options = choose_item(&["", "", "--wall 1,X", "--from 0,0 --to 1,1"], &mut rng);
        let Ok(imported) = read_maze_bytes(&file, options) else {
            continue;
        };
        imported_count += 1;

        let expected_move_count = ReferenceMaze::from_maze(&imported.maze).count_fewest_moves();
        let state = Solver::default().solve(imported.maze).unwrap();
        assert_eq!(state.counts.answer.unwrap().get_move_count(), expected_move_count);
    }
    let expected_range = MIN_TRIALS_PER_OUTCOME..TRIAL_COUNT - MIN_TRIALS_PER_OUTCOME;
    assert!(
        expected_range.contains(&imported_count),
        "imported {imported_count} files"
    );
}

fn create_terrain_maze(seed: u64) -> Maze {
    if seed.is_multiple_of(5) {
        return generate_maze(&format!("prim-15x11-{seed}-loops20-terrain40"));
    }
    let max_cost = if seed.is_multiple_of(3) { 255 } else { 9 };
    add_random_terrain(create_random_maze(seed), max_cost, seed)
}

#[test]
fn terrain_round_trips_through_each_text_format_that_supports_it() {
    for seed in 0..300 {
        let maze = create_terrain_maze(seed);
        let solved_maze = solve_copy(&maze, Solver::new(SearchAlgorithm::Dijkstra));
        for &format in TextFormat::value_variants() {
            let is_supported = match format {
                TextFormat::Csv => true,
                TextFormat::Text => maze.grid.terrain.has_single_digit_costs(),
                TextFormat::Digits => false,
            };
            for written_maze in [&maze, &solved_maze] {
                match encode_text(written_maze, format, None) {
                    Ok(text) => assert_imports_layout(text, &maze),
                    Err(message) => assert!(!is_supported && message.contains("terrain"), "{message}"),
                }
            }
        }
    }
}

#[test]
fn terrain_round_trips_through_figures_and_is_rejected_by_plain_png() {
    for seed in 0..30 {
        let maze = create_terrain_maze(seed);
        for file in encode_figures(&maze) {
            assert_imports_layout(file, &maze);
        }
        assert!(export::write_plain_png(&mut Vec::new(), &maze).is_err());
    }
}

/// Users keep their images, so if this test fails, fix the program and never the golden file.
#[test]
fn images_with_embedded_maze_version_2_still_import() {
    let file = include_bytes!("golden/terrain.png");
    assert_imports_rows(file, "", &["#####", "S   #", "# # #", "#  E#", "#####"]);
    let maze = import_maze(file, "");
    let mut floor_costs = Vec::new();
    for (row, column) in ReferenceMaze::from_maze(&maze).list_floor_cells() {
        floor_costs.push(get_cost(&maze, row, column));
    }
    assert_eq!(floor_costs, [1, 1, 200, 1, 3, 1, 1, 17, 1]);

    let file_with_code = include_bytes!("golden/terrain-coded.png");
    assert_imports_layout(file_with_code, &generate_maze("prim-11x7-42-terrain40"));
}

#[test]
fn embedded_maze_has_version_2_only_with_terrain() {
    let embed_maze = |maze: &Maze| EmbeddedMaze::from_maze(Some(maze)).unwrap().0;
    let terrain_maze = import_maze(include_bytes!("golden/terrain.png"), "");
    assert!(embed_maze(&terrain_maze).starts_with("pixelmaze 2 "));
    assert!(embed_maze(&generate_maze("prim-11x7-42")).starts_with("pixelmaze 1 "));
}
