//! Answers that span many chunks, up to and beyond the size limit.

use std::fs::File;
use std::io;

use pixelmaze::internal::import;
use pixelmaze::maze::DiagonalRule;

use super::MAZE;
use crate::support::{TestShell, read_maze_bytes};

const MAX_ANSWER_BYTES: usize = 64 << 20;

#[cfg(target_os = "linux")]
#[test]
fn answer_at_size_limit_fits_in_128_mib_of_address_space() {
    let shell = TestShell::new();
    std::fs::write(shell.get_path("maze.txt"), MAZE).unwrap();
    std::fs::write(
        shell.get_path("answer.txt"),
        "RL".repeat(MAX_ANSWER_BYTES / 2 - 3) + "RRRDDR",
    )
    .unwrap();
    let mut command = std::process::Command::new("sh");
    command.args([
        "-c",
        "ulimit -v 131072 && exec \"$0\" check maze.txt answer.txt",
        env!("CARGO_BIN_EXE_pixelmaze"),
    ]);
    let output = command.current_dir(shell.get_path("")).output().unwrap();
    let expected = format!("verdict: longer\nmoves: {MAX_ANSWER_BYTES}\n");
    assert!(output.stdout.starts_with(expected.as_bytes()), "{output:?}");
}

#[test]
fn answer_beyond_size_limit_is_refused() {
    let shell = TestShell::new();
    File::create(shell.get_path("answer.txt"))
        .unwrap()
        .set_len(MAX_ANSWER_BYTES as u64 + 1)
        .unwrap();
    let result = shell.run_command("check prim-9-1 answer.txt");
    assert!(
        result.status == 2 && result.stderr.contains("64 MiB"),
        "{}",
        result.stderr
    );

    let maze = read_maze_bytes(MAZE, "").unwrap().maze;
    let error = import::read_answer(io::repeat(b'x'), &maze, DiagonalRule::None).unwrap_err();
    assert!(error.to_string().contains("64 MiB"), "{error}");
}

#[test]
fn tokens_span_chunk_boundaries() {
    const REPEAT_COUNT: usize = 70_000;
    let maze = read_maze_bytes(MAZE, "").unwrap().maze;
    // Both units have an odd length in bytes, so a chunk ends at every offset within them.
    for (unit, suffix) in [
        ("→← ", "→→→↓↓→"),
        ("(1,0)\r\n(1,1)\r\n ", "(1,0) (1,1) (2,1) (3,1) (3,2) (3,3) (3,4)"),
    ] {
        let text = unit.repeat(REPEAT_COUNT) + suffix;
        let result = import::read_answer(text.as_bytes(), &maze, DiagonalRule::None)
            .unwrap()
            .check_against(&maze, DiagonalRule::None);
        assert_eq!((result.invalid_move, result.move_count), (None, 2 * REPEAT_COUNT + 6));
        assert_eq!(result.source.unwrap().last_line, text.lines().count());
    }
}

#[test]
fn trail_of_long_answer_omits_only_repeated_moves() {
    const REPEAT_COUNT: usize = 1 << 19;
    let maze = read_maze_bytes(MAZE, "").unwrap().maze;
    let text = "RL".repeat(REPEAT_COUNT) + "RRRDDR";
    let result = import::read_answer(text.as_bytes(), &maze, DiagonalRule::None)
        .unwrap()
        .check_against(&maze, DiagonalRule::None);
    assert_eq!(result.walk.cost.to_string(), text.len().to_string());
    assert!(result.walk.moves.len() < REPEAT_COUNT);
    let last_moves: String = result
        .walk
        .moves
        .iter()
        .rev()
        .take(5)
        .rev()
        .map(|step| step.1.get_letters())
        .collect();
    assert_eq!(last_moves, "RRDDR");
}
