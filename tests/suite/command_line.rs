//! `generate` and `solve` as a user runs them, and how every command reports invalid input.

use std::fs;
use std::io::{Read as _, Write as _};
use std::process::Stdio;

use clap::ValueEnum as _;
use itertools::Itertools as _;
use pixelmaze::maze_creat::Generator;
use pixelmaze::path::SearchAlgorithm;

use crate::oracle::ReferenceMaze;
use crate::support::{TestShell, generate_maze, get_field, list_files};

/// Each subcommand, with the options that the manual lists for it.
const DOCUMENTED_OPTIONS: &[(&str, &str)] = &[
    (
        "generate",
        "--format --symbols --bare --output --generator --size --seed --loops --density --raw --terrain --corners",
    ),
    ("solve", "--solver --format --all --output --diagonal"),
    ("check", "--diagonal --wall --from --to --cost --base"),
    (
        "figure",
        "--solver --stage --step --view --walls --answer --title --cell --bare --output",
    ),
    ("compare", "--solver --runs --each --chart --output"),
    ("sheets", "--count --moves --per-page --paper --title --output"),
    ("capture", "--keys --window --output --answer --shots --theme"),
];

/// Each command line, with a substring of its error message.
const INVALID_COMMANDS: &[(&str, &str)] = &[
    ("solve --size 4", "minimum is 5"),
    ("solve --size 16386x5", "16385"),
    ("solve --size 99999999999999999999999", "--size"),
    ("solve --size 21,41", "lists are for compare"),
    ("solve --seed -1", "'-1' for '--seed"),
    ("solve --generator prym", "backtracker, scatter"),
    ("solve --solver dijkstar", "astar"),
    ("solve --density 40", "scatter"),
    ("solve --generator scatter --loops 5", "not loops"),
    ("solve --loops 101", "0 to 100"),
    ("solve --format pdf", "summary, text"),
    ("solve --sise 9", "--size"),
    ("solve prim-21x21", "GENERATOR-WxH-SEED"),
    ("solve prim-21x21-1-d900", "-loopsN"),
    ("solve prim-21x21-1 --size 9", "not both"),
    ("solve prim-21x21-1 --from 2,2", "is a wall"),
    ("solve missing.txt", "no such file"),
    ("solve .", "."),
    ("slove", "no such command"),
    ("slove prim-21x21-1", "nearest command is solve"),
    ("solve --solver bfs-euclid", "euclid"),
    ("solve --solver wall --diagonal any", "wall"),
    ("solve --solver bfs,dfs --format json", "name one solver"),
    ("solve --symbols ab", "four or five"),
    ("solve --all=0", "--all"),
    ("solve --base 2", "--base"),
    ("sheets -o a.png", ".pdf"),
    ("sheets --per-page 3 -o a.pdf", "1, 2, 4 or 6"),
    ("sheets --size 801 -o a.pdf", "too fine"),
    ("figure --size 16385 --bare --cell 1 -o a.svg", "Write a .png"),
    ("generate -o maze.pdf", ".txt, .csv, .json or .png"),
    ("generate -o nowhere/maze.txt", "directory nowhere does not exist"),
    ("capture", "--output"),
    ("capture --keys Banana -o a.png", "Banana"),
    ("capture --window 0x9 -o a.png", "from 1 to 8192"),
    ("capture -o a.jpg", ".png"),
    ("figure -o a.jpg", ".png, .svg, .pdf or .gif"),
    ("figure --size 16385 --cell 9 -o a.png", "32770 pixels a side"),
    ("figure --cell 2000000000 -o a.svg", "32770 pixels a side"),
    ("figure --cell 300 -o a.gif", "4096 pixels a side"),
    ("figure --view numbers --cell 8 -o a.png", "needs --cell"),
    ("compare -o a.gif", ".csv, .md, .png, .svg or .pdf"),
    ("compare --runs 0", "from 1 to"),
    ("compare --runs 99999999999", "from 1 to"),
    ("compare --density 10,20", "scatter"),
];

#[test]
fn summary_has_expected_fields_in_order() {
    let summary = TestShell::new().run_successfully("solve BACKTRACKER-11x7-42");
    let expected = "\
maze: backtracker-11x7-42
size: 11x7
entrance: 0,3
exit: 6,9
solver: tree
moves: 16
reached: 31
frontier: 3
expanded: 31
depth: 16
cost: 16
directions: DRRDDRRUURRDDDDD
path: (0,3) (1,3) (1,4) (1,5) (2,5) (3,5) (3,6) (3,7) (2,7) (1,7) (1,8) (1,9) (2,9) (3,9) (4,9) (5,9) (6,9)
";
    assert_eq!(summary, expected);
}

#[test]
fn long_path_matches_reference_solver() {
    let code = "backtracker-16385x7-1";
    let reference = ReferenceMaze::from_maze(&generate_maze(code));
    let expected_path = reference.find_path(reference.entrance, reference.exit).unwrap();
    let expected_text = expected_path
        .iter()
        .map(|(row, column)| format!("({row},{column})"))
        .join(" ");

    let summary = TestShell::new().run_successfully(&format!("solve {code}"));

    assert_eq!(get_field(&summary, "path"), expected_text);
}

#[test]
fn maze_formats_use_documented_symbols() {
    let shell = TestShell::new();
    for (command_line, expected_first_rows) in [
        ("generate --size 11x7 --seed 42", ["XXXSXXXXXXX", "X     X   X"]),
        (
            "generate backtracker-11x7-42 --format csv",
            ["1,1,1,9,1,1,1,1,1,1,1", "1,0,0,0,0,0,1,0,0,0,1"],
        ),
        (
            "solve backtracker-11x7-42 --format text",
            ["XXXSXXXXXXX", "X  ***X***X"],
        ),
        (
            "solve backtracker-11x7-42 --format digits",
            ["1 1 1 9 1 1 1 1 1 1 1", "1 2 2 5 5 5 1 5 5 5 1"],
        ),
    ] {
        let text = shell.run_successfully(command_line);
        assert_eq!(
            text.lines().take(2).collect_vec(),
            expected_first_rows,
            "{command_line}"
        );
    }
}

#[test]
fn option_values_ignore_letter_case() {
    let shell = TestShell::new();
    assert_eq!(
        shell.run_successfully("solve --seed 1 --generator PRIM --diagonal Any --format JSON"),
        shell.run_successfully("solve --seed 1 --generator prim --diagonal any --format json")
    );
}

#[test]
fn size_rounding_is_reported_on_stderr() {
    let output = TestShell::new().run_command("solve --size 20x8 --seed 3");
    assert_eq!(output.status, 0);
    assert_eq!(get_field(&output.stdout, "size"), "21x9");
    assert!(output.stderr.contains("rounded up to 21x9"));
}

#[test]
fn code_of_random_maze_is_reported_on_stderr() {
    let shell = TestShell::new();
    let output = shell.run_command("generate");
    let code = output.stderr.split_whitespace().last().unwrap();
    assert_eq!(shell.run_successfully(&format!("generate {code}")), output.stdout);
}

#[test]
fn blocked_maze_exits_with_status_1() {
    let output = TestShell::new().run_command("solve --generator scatter --density 100 --raw");
    assert_eq!(output.status, 1);
    assert_eq!(get_field(&output.stdout, "moves"), "none");
}

#[test]
fn solver_that_gives_up_exits_with_status_1() {
    let shell = TestShell::new();
    fs::write(shell.get_path("open.txt"), "S....\n.....\n..E..\n.....\n.....").unwrap();

    let output = shell.run_command("solve open.txt --solver wall");

    assert_eq!(output.status, 1);
    assert_eq!(get_field(&output.stdout, "moves"), "gave up");
    assert_eq!(
        get_field(&output.stdout, "read as"),
        "lines 1-5; no walls; entrance 'S', exit 'E'"
    );
}

#[test]
fn invalid_input_prints_one_error_line_and_exits_with_status_2() {
    let shell = TestShell::new();
    let mut failures = Vec::new();
    for (command_line, expected_message) in INVALID_COMMANDS {
        let output = shell.run_command(command_line);
        let has_one_error_line = output.stdout.is_empty() && output.stderr.lines().count() == 1;
        if output.status != 2 || !has_one_error_line || !output.stderr.contains(expected_message) {
            failures.push(format!("{command_line}: status {}: {}", output.status, output.stderr));
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
    assert!(list_files(shell.0.path()).is_empty());
}

#[test]
fn version_is_package_version() {
    let expected = format!("pixelmaze {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(TestShell::new().run_successfully("--version"), expected);
}

#[test]
fn help_lists_documented_options() {
    let shell = TestShell::new();
    for (subcommand, options) in DOCUMENTED_OPTIONS {
        let help = shell.run_successfully(&format!("{subcommand} --help"));
        let option_lines = help.lines().filter(|line| line.trim_start().starts_with('-'));
        let listed_options = option_lines
            .filter_map(|line| line.split([' ', '[']).find(|word| word.starts_with("--")))
            .collect_vec();
        for option in options.split(' ') {
            assert!(listed_options.contains(&option), "{subcommand} lacks {option}");
        }
    }
}

#[test]
fn help_examples_run_successfully() {
    let shell = TestShell::new();
    fs::write(shell.get_path("maze.txt"), "S.#\n#.E").unwrap();
    for (subcommand, _) in DOCUMENTED_OPTIONS {
        let help = shell.run_successfully(&format!("{subcommand} --help"));
        let (_, example) = help.split_once("Example: pixelmaze ").unwrap();
        shell.run_successfully(example);
    }
}

#[test]
fn help_names_every_generator_and_solver() {
    let help = TestShell::new().run_successfully("compare --help");
    for generator in Generator::value_variants() {
        assert!(help.contains(&generator.to_string()), "{generator}");
    }
    for algorithm in SearchAlgorithm::value_variants() {
        assert!(help.contains(&algorithm.to_string()), "{algorithm}");
    }
}

#[test]
fn maze_is_read_from_stdin() {
    let shell = TestShell::new();
    let maze_text = shell.run_successfully("generate backtracker-11x7-42");
    let mut command = shell.create_command("solve -");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();

    child.stdin.take().unwrap().write_all(maze_text.as_bytes()).unwrap();

    let summary = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(get_field(&summary, "moves"), "16");
}

#[test]
fn closed_stdout_pipe_is_not_an_error() {
    let shell = TestShell::new();
    for command_line in [
        "generate binary-2001-1",
        "solve backtracker-1001-1",
        "solve backtracker-1001-1 --format json",
        "compare --runs 9000 --size 5 --each",
    ] {
        let mut command = shell.create_command(command_line);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();

        let mut stdout = child.stdout.take().unwrap();
        stdout.read_exact(&mut [0; 10]).unwrap();
        drop(stdout);

        let output = child.wait_with_output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{command_line}");
        assert_eq!(output.status.code(), Some(0), "{command_line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn missing_display_is_reported_and_solved_maze_is_printed() {
    let shell = TestShell::new();
    let output = shell.run_command("backtracker-11x7-42");
    assert_eq!(
        output.stdout,
        shell.run_successfully("solve backtracker-11x7-42 --format text")
    );
    for expected_message in ["cannot open a window", "pixelmaze figure", "pixelmaze capture"] {
        assert!(output.stderr.contains(expected_message), "{}", output.stderr);
    }
}
