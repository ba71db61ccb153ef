//! The output notations of `solve` and `generate`: positions, triples, symbols, JSON, traces and lists of paths.

use std::collections::HashSet;
use std::fs;

use clap::ValueEnum as _;
use itertools::Itertools as _;
use pixelmaze::path::SearchAlgorithm;
use serde_json::{Value, json};

use crate::oracle::ReferenceMaze;
use crate::support::{TestShell, generate_maze, get_field};

const SMALL_MAZE: &str = "S.#\n#..\n#.E";

/// Saves `maze_text` as `maze.txt`.
fn create_shell_with_maze(maze_text: &str) -> TestShell {
    let shell = TestShell::new();
    fs::write(shell.get_path("maze.txt"), maze_text).unwrap();
    shell
}

#[test]
fn base_1_applies_to_input_and_output_positions() {
    let shell = create_shell_with_maze(SMALL_MAZE);
    let summary = shell.run_successfully("solve maze.txt --base 1 --to 2,3");
    assert_eq!(get_field(&summary, "entrance"), "1,1");
    assert_eq!(get_field(&summary, "exit"), "2,3");
    assert_eq!(get_field(&summary, "path"), "(1,1) (1,2) (2,2) (2,3)");
    assert_eq!(shell.run_command("solve maze.txt --base 1 --from 0,0").status, 2);
}

#[test]
fn triples_use_textbook_direction_numbers() {
    let shell = create_shell_with_maze(SMALL_MAZE);
    assert_eq!(
        shell.run_successfully("solve maze.txt --base 1 --format triples"),
        "(1,1,1),(1,2,2),(2,2,2),(3,2,1)\n"
    );
    assert_eq!(
        shell.run_successfully("solve maze.txt --diagonal any --solver bfs --format triples"),
        "(0,0,5),(1,1,5)\n"
    );
}

#[test]
fn custom_symbols_replace_default_symbols() {
    let shell = create_shell_with_maze(SMALL_MAZE);
    assert_eq!(
        shell.run_successfully("solve maze.txt --symbols █_ABo"),
        "Ao█\n█o_\n█oB\n"
    );
    assert_eq!(
        shell.run_successfully("generate maze.txt --symbols 1000"),
        "001\n100\n100\n"
    );
    assert_eq!(
        shell.run_successfully("generate maze.txt --symbols 1000 --format csv"),
        "0,0,1\n1,0,0\n1,0,0\n"
    );
}

#[test]
fn solved_maze_without_walls_keeps_its_path() {
    for (maze_text, expected_solution) in [("S...E", "SoooE\n"), (".S.\n...\n...\n.E.", ".S.\n.o.\n.o.\n.E.\n")] {
        let shell = create_shell_with_maze(maze_text);
        shell.run_successfully("solve maze.txt --format text -o solved.txt");
        assert_eq!(
            fs::read_to_string(shell.get_path("solved.txt")).unwrap(),
            expected_solution
        );

        let report = shell.run_successfully("check maze.txt solved.txt");
        assert_eq!(get_field(&report, "verdict"), "shortest");
        assert_eq!(shell.run_successfully("generate solved.txt"), format!("{maze_text}\n"));
    }
}

#[test]
fn path_symbol_that_would_reopen_as_wall_is_refused() {
    let shell = create_shell_with_maze(".S.\n...\n...\n.E.");
    for symbols in ["#.SE@", "#.SE+", "#...*"] {
        let output = shell.run_command(&format!("solve maze.txt --symbols '{symbols}'"));
        assert_eq!((output.status, output.stdout.as_str()), (2, ""), "{symbols}");
        assert!(output.stderr.contains("use o as the fifth symbol"), "{}", output.stderr);
    }

    shell.run_successfully("solve maze.txt --symbols '#.SEo' -o solved.txt");
    assert_eq!(shell.run_successfully("generate solved.txt"), ".S.\n...\n...\n.E.\n");
}

#[test]
fn json_has_summary_fields_with_numeric_types() {
    let shell = create_shell_with_maze(SMALL_MAZE);
    let command_line = "solve maze.txt --solver astar --diagonal any";
    let summary = shell.run_successfully(command_line);

    let json_text = shell.run_successfully(&format!("{command_line} --format json"));

    let object: Value = serde_json::from_str(&json_text).unwrap();
    assert_eq!(object["path"], json!([[0, 0], [1, 1], [2, 2]]));
    assert_eq!(object["exit"], json!([2, 2]));
    assert_eq!(object["directions"], json!("DR DR"));
    assert_eq!(object["cost"], json!(2.828));
    for field_name in ["moves", "reached", "frontier", "expanded", "depth"] {
        assert_eq!(object[field_name].to_string(), get_field(&summary, field_name));
    }
}

#[test]
fn json_of_blocked_maze_has_null_moves_and_empty_path() {
    let output = TestShell::new().run_command("solve scatter-9-1-d100-raw --format json");
    let object: Value = serde_json::from_str(&output.stdout).unwrap();
    assert_eq!(output.status, 1);
    assert_eq!(object.get("moves"), Some(&Value::Null));
    assert_eq!(object["path"], json!([]));
}

#[test]
fn trace_lists_each_step_as_csv_or_markdown() {
    let shell = create_shell_with_maze("S..\n.#.\n.#E");
    let expected_lines = [
        "step,taken,added,waiting",
        r#"1,"(0,0)","(1,0) (0,1)","(1,0) (0,1)""#,
        r#"2,"(1,0)","(2,0)","(0,1) (2,0)""#,
        r#"3,"(0,1)","(0,2)","(2,0) (0,2)""#,
        r#"4,"(2,0)",,"(0,2)""#,
        r#"5,"(0,2)","(1,2)","(1,2)""#,
        r#"6,"(1,2)","(2,2)","(2,2)""#,
    ];
    let csv = shell.run_successfully("solve maze.txt --solver bfs --format trace");
    assert_eq!(csv.lines().collect_vec(), expected_lines);

    shell.run_successfully("solve maze.txt --solver bfs --format trace -o steps.md");
    let markdown = fs::read_to_string(shell.get_path("steps.md")).unwrap();
    assert!(markdown.contains("| 2 | (1,0) | (2,0) | (0,1) (2,0) |"), "{markdown}");
}

#[test]
fn trace_has_one_row_per_expanded_cell() {
    let shell = TestShell::new();
    let algorithm_names = SearchAlgorithm::value_variants().iter().map(ToString::to_string);
    for solver_code in algorithm_names.chain(["bfs-late".to_string()]) {
        let command_line = format!("solve kruskal-15x11-3-loops30-terrain30 --solver {solver_code}");
        let summary = shell.run_successfully(&command_line);
        let trace = shell.run_successfully(&format!("{command_line} --format trace"));
        let row_count = trace.lines().skip(1).count();
        // A row of `replan` is a whole search.
        let field = if solver_code == "replan" {
            "searches"
        } else {
            "expanded"
        };
        assert_eq!(row_count.to_string(), get_field(&summary, field), "{solver_code}");
    }
}

#[test]
fn trace_truncates_large_frontier() {
    let trace = TestShell::new().run_successfully("solve scatter-81-1-d0 --format trace");
    assert!(trace.contains(" more"));
}

/// Adds to `paths` every simple path to the exit that starts with `prefix`, found by exhaustive backtracking.
fn collect_paths(maze: &ReferenceMaze, prefix: &mut Vec<(usize, usize)>, paths: &mut HashSet<String>) {
    let last_cell = *prefix.last().unwrap();
    if last_cell == maze.exit {
        paths.insert(prefix.iter().map(|(row, column)| format!("({row},{column})")).join(" "));
        return;
    }
    for neighbor in maze.get_open_neighbors(last_cell) {
        if !prefix.contains(&neighbor) {
            prefix.push(neighbor);
            collect_paths(maze, prefix, paths);
            prefix.pop();
        }
    }
}

#[test]
fn all_option_lists_every_path_once() {
    let shell = TestShell::new();
    for seed in 0..12 {
        let code = format!("scatter-7x6-{seed}-d20");
        let maze = ReferenceMaze::from_maze(&generate_maze(&code));
        let mut expected_paths = HashSet::new();
        collect_paths(&maze, &mut vec![maze.entrance], &mut expected_paths);
        let path_count = expected_paths.len();

        let output = shell.run_command(&format!("solve {code} --all={path_count}"));

        let paths: HashSet<String> = output.stdout.lines().map(String::from).collect();
        assert_eq!(paths, expected_paths);
        assert!(
            output.stderr.contains(&format!("{path_count} path")),
            "{}",
            output.stderr
        );
        assert!(output.stderr.contains("that is all"), "{}", output.stderr);
    }
}

#[test]
fn all_option_reports_truncation_at_default_limit() {
    let output = TestShell::new().run_command("solve scatter-21-1-d0 --all --format triples");
    assert_eq!(output.stdout.lines().count(), 1000);
    assert!(output.stderr.contains("there are more"), "{}", output.stderr);
}

#[test]
fn corners_and_bare_options_produce_textbook_matrix() {
    let shell = TestShell::new();
    let bordered_text = shell.run_successfully("generate --size 9x7 --seed 5 --corners");
    let rows = bordered_text.lines().collect_vec();
    assert_eq!(rows[0], "XXXXXXXXX");
    assert_eq!(&rows[1][..2], "XS");
    assert_eq!(&rows[5][7..], "EX");
    assert_eq!(rows[6], "XXXXXXXXX");

    let expected_interior = rows[1..6].iter().map(|row| format!("{}\n", &row[1..8])).join("");
    let bare_text = shell.run_successfully("generate backtracker-9x7-5-corners --bare --symbols 'X SE'");
    assert_eq!(bare_text, expected_interior);
}

#[test]
fn bare_option_moves_border_endpoints_inward() {
    let shell = TestShell::new();
    shell.run_successfully("generate backtracker-11x7-42 --bare -o bare.txt");
    let summary = shell.run_successfully("solve bare.txt");
    assert_eq!(get_field(&summary, "size"), "9x5");
    assert_eq!(get_field(&summary, "entrance"), "0,2");
    assert_eq!(get_field(&summary, "exit"), "4,8");
    assert_eq!(get_field(&summary, "moves"), "14");
}
