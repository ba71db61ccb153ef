//! `check` on right answers, wrong answers, and text that contains no path.

mod large_input;
mod marks;
mod notations;
mod solver_output;

use std::fs;

use crate::support::{TestShell, get_field};

/// The entrance is (1,0) and the exit (3,4). There are two shortest paths, RRRDDR and RDDRRR.
const MAZE: &str = "#####\nS   #\n# # #\n#   E\n#####";

/// Runs `check` on `MAZE`. Returns the exit status, and standard output followed by standard error.
fn run_check(arguments: &str) -> (i32, String) {
    let shell = TestShell::new();
    fs::write(shell.get_path("maze.txt"), MAZE).unwrap();
    let result = shell.run_command(&format!("check maze.txt {arguments}"));
    (result.status, result.stdout + &result.stderr)
}

/// Like `run_check`, for any `maze`, with `answer` in a file.
fn check_file(maze: &str, answer: impl AsRef<[u8]>, options: &str) -> (i32, String) {
    let shell = TestShell::new();
    fs::write(shell.get_path("maze.txt"), maze).unwrap();
    fs::write(shell.get_path("answer.txt"), answer).unwrap();
    let result = shell.run_command(&format!("check maze.txt answer.txt {options}"));
    (result.status, result.stdout + &result.stderr)
}

#[test]
fn legal_path_is_shortest_or_longer() {
    let shortest = [
        "RRRDDR",
        "esseee",
        "'right, down, down, right, right, right'",
        "'[[1, 0], [1, 1], [1, 2], [1, 3], [2, 3], [3, 3], [3, 4]]'",
        "'Found: (1,0) -> (1,1) -> (2,1) -> (3,1) -> (3,2) -> (3,3) -> (3,4)'",
        "'（2，1）（2，2）（2，3）（2，4）（3，4）（4，4）（4，5）' --base 1",
        "'(1,0,1),(1,1,1),(1,2,1),(1,3,2),(2,3,2),(3,3,1)'",
        "'#####\nSooo#\n# #o#\n#  oE\n#####'",
    ];
    for answer in shortest {
        let (status, output) = run_check(answer);
        assert!(
            status == 0 && output.starts_with("verdict: shortest\nmoves: 6\nbest: 6\n"),
            "{answer}: {output}"
        );
    }
    let (status, output) = run_check("RDURRDDR");
    assert!(
        status == 0 && output.starts_with("verdict: longer\nmoves: 8\nbest: 6\n"),
        "{output}"
    );
}

#[test]
fn fault_names_first_invalid_move() {
    let cases = [
        ("RRDD", "move 3, from (1,2) to (2,2): that is a wall"),
        ("L", "move 1, from (1,0) to (1,-1): that is outside"),
        ("RRR", "move 4, from (1,3): the path ends here"),
        (
            "'(1,0) (1,1) (3,1) (3,2)'",
            "move 2, from (1,1) to (3,1): that is a jump",
        ),
        ("'(1,0) (1,1) (1,1)'", "move 2, from (1,1) to (1,1): it stays"),
        ("'(1,0) (2,1) (3,1)'", "move 1, from (1,0) to (2,1): that is a diagonal"),
        (
            "'(1,0) (2,1) (3,1)' --diagonal clear",
            "move 1, from (1,0) to (2,1): it cuts the corner",
        ),
        (
            "'(3,1) (3,2) (3,3) (3,4)'",
            "move 1, from (3,1): the path must start at the entrance",
        ),
        (
            "'#####\nS** #\n# * #\n# **E\n#####'",
            "move 3, from (1,2) to (2,2): that is a wall",
        ),
    ];
    for (answer, fault) in cases {
        let (status, output) = run_check(answer);
        assert!(
            status == 1 && get_field(&output, "verdict") == "wrong",
            "{answer}: {output}"
        );
        assert!(
            get_field(&output, "fault").starts_with(fault) && !output.contains("hint"),
            "{answer}: {output}"
        );
    }
}

#[test]
fn hint_names_notation_mismatch() {
    let cases = [
        (
            "'(2,1) (2,2) (2,3) (2,4) (3,4) (4,4) (4,5)'",
            "counted from 1 (--base 1)",
        ),
        ("'(1,0) (1,1) (1,2) (1,3) (2,3) (3,3) (3,4)' --base 1", "counted from 0"),
        (
            "'(0,1) (1,1) (2,1) (3,1) (3,2) (3,3) (4,3)'",
            "with row and column swapped",
        ),
        ("'(3,4) (3,3) (2,3) (1,3) (1,2) (1,1) (1,0)'", "read backwards"),
        (
            "'(4,3) (3,3) (3,2) (3,1) (2,1) (1,1) (0,1)'",
            "with row and column swapped and read backwards",
        ),
        ("LUULLL", "read backwards"),
        // The moves in the order in which a stack pops them.
        ("RRDDR --to 3,3", "read backwards"),
        ("'(3,3,1),(2,3,2),(1,3,2),(1,2,1),(1,1,1),(1,0,1)'", "read backwards"),
    ];
    for (answer, hint) in cases {
        let (status, output) = run_check(answer);
        assert_eq!(
            (status, get_field(&output, "hint")),
            (1, format!("it would be right {hint}").as_str()),
            "{answer}"
        );
    }
}

#[test]
fn text_without_path_exits_with_status_2_and_lists_notations() {
    for answer in ["'no path was found'", "'the end'", "42", "maze.txt"] {
        let (status, output) = run_check(answer);
        assert!(
            status == 2 && output.contains("letters") && !output.contains("verdict"),
            "{answer}: {output}"
        );
    }
    assert!(run_check("missing.txt").1.contains("no such file"));
}

#[test]
fn figure_shows_answer_and_best_path() {
    let shell = TestShell::new();
    fs::write(shell.get_path("maze.txt"), MAZE).unwrap();
    shell.run_successfully("figure maze.txt --answer RRDD -o figure.svg");
    let svg = fs::read_to_string(shell.get_path("figure.svg")).unwrap();
    assert!(
        ["Your answer", "Best path", "4 moves", "6 moves", "move 3"]
            .iter()
            .all(|text| svg.contains(text))
    );
}

#[test]
fn missing_answer_file_is_reported_before_maze_is_read() {
    let shell = TestShell::new();
    fs::write(shell.get_path("empty.txt"), "").unwrap();
    for command in [
        "check empty.txt",
        "figure empty.txt -o a.png --answer",
        "capture empty.txt -o a.png --answer",
    ] {
        let result = shell.run_command(&format!("{command} missing.txt"));
        assert_eq!(
            (result.status, result.stderr.as_str()),
            (2, "pixelmaze: missing.txt: there is no such file\n")
        );
    }
}
