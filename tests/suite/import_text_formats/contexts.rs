//! One maze in the surroundings that people paste it with: source code, tables and terminal output.

use super::{BINARY_SYMBOLS, BORDERED_MAZE, BORDERLESS_MAZE, STANDARD_SYMBOLS, SymbolSet, format_rows};
use crate::import_text_support::{assert_imports_rows, assert_rejects};
use crate::support::read_maze_bytes;

const DOTTED_SYMBOLS: SymbolSet = ["#", ".", "S", "E"];

/// Each template has `<>` for its content, and `row_template` may have `<index>`.
fn format_file(rows: &[String], row_template: &str, file_template: &str) -> String {
    let mut lines = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        lines.push(row_template.replace("<>", row).replace("<index>", &index.to_string()));
    }
    file_template.replace("<>", &lines.join("\n"))
}

#[test]
fn lists_import_from_any_language() {
    let rows = format_rows(&BORDERED_MAZE, BINARY_SYMBOLS, ", ");
    for (row_template, file_template) in [
        ("  vec![<>],", "fn main() {\n let maze = vec![\n<>\n ];\n}"),
        ("  { <> },", "int[,] maze = new int[,]\n{\n<>\n};"),
        ("  intArrayOf(<>),", "val maze = arrayOf(\n<>\n)"),
        ("  [<>],  # row <index>", "maze = np.array([\n<>\n])"),
        ("  - [<>]", "grid:\n<>"),
        ("  \"row<index>\": [<>],", "{\n<>\n\"name\": \"first level\"}"),
        ("  {\"cells\": [<>]},", "{\"id\": 4, \"rows\": [\n<>\n]}"),
        ("<>", "maze <- matrix(c(\n<>\n), byrow = TRUE)"),
    ] {
        assert_imports_rows(format_file(&rows, row_template, file_template), "", &BORDERED_MAZE);
    }
}

#[test]
fn strings_import_from_any_language() {
    let rows = format_rows(&BORDERED_MAZE, STANDARD_SYMBOLS, "");
    for (row_template, file_template) in [
        ("<>", "MAZE = \"\"\"<>\"\"\".splitlines()"),
        ("    <>", "String maze = \"\"\"\n<>\n    \"\"\";"),
        ("<>", "const maze = `\n<>\n`;"),
        ("<>", "let maze = r#\"\n<>\n\"#;"),
        ("<>", "# Task\n\n```text\n<>\n```\n\n- `#` is a wall"),
        ("  \"<>\\n\" +", "String maze =\n<>\n  \"\";"),
        ("  list(\"<>\"),", "maze = [\n<>\n]"),
    ] {
        assert_imports_rows(format_file(&rows, row_template, file_template), "", &BORDERED_MAZE);
    }
    assert_imports_rows(format!("{{\"map\": \"{}\"}}", rows.join("\\n")), "", &BORDERED_MAZE);
}

#[test]
fn tables_with_bars_import_without_their_rules_and_labels() {
    let rows = format_rows(&BORDERLESS_MAZE, STANDARD_SYMBOLS, " | ");
    for (row_template, file_template) in [
        ("| <> |", "<>"),
        ("| <> |", "| | | | | |\n|-|-|-|-|-|\n<>"),
        (
            "| <index> | <> |",
            "|   | 0 | 1 | 2 | 3 | 4 |\n|---|---|---|---|---|---|\n<>",
        ),
        ("| <> |\n+---+---+---+---+---+", "+---+---+---+---+---+\n<>"),
    ] {
        assert_imports_rows(format_file(&rows, row_template, file_template), "", &BORDERLESS_MAZE);
    }
}

#[test]
fn terminal_output_imports_without_its_frame_labels_and_colors() {
    let rows = format_rows(&BORDERLESS_MAZE, DOTTED_SYMBOLS, "");
    for (row_template, file_template) in [
        ("|<>|", "+-----+\n<>\n+-----+"),
        ("Row <index>: <>", "<>"),
        ("> <>", "<>"),
        (" * <>", "/*\n<>\n */"),
        ("\x1b[32m<>\x1b[0m", "$ ./maze\n<>\nDone in 2 ms"),
        ("<>", "5x4 #.\n<>"),
    ] {
        assert_imports_rows(format_file(&rows, row_template, file_template), "", &BORDERLESS_MAZE);
    }
}

#[test]
fn solved_copy_below_the_maze_is_skipped() {
    let text = "The maze:\nS.#.\n#..#\n##.E\nIts solution:\nS*#.\n#**#\n##*E";
    assert_imports_rows(text, "", &["S # ", "#  #", "## E"]);
}

#[test]
fn other_alphabets_import() {
    for symbols in [
        ["#", "=", "S", "E"],
        ["#", "-", "S", "E"],
        ["~", ":", "S", "E"],
        ["H", "F", "S", "G"],
        ["1", "0", "2", "3"],
        ["⬛", "⬜", "🟩", "🟥"],
    ] {
        assert_imports_rows(format_rows(&BORDERED_MAZE, symbols, "").join("\n"), "", &BORDERED_MAZE);
    }
}

#[test]
fn summary_says_if_an_option_changed_how_cells_are_split() {
    let imported = read_maze_bytes("S 0 1\n1 0 E", "--wall 1").unwrap();
    assert!(!imported.import_summary.contains("because of the options"));
    let imported = read_maze_bytes("+--+--+\n|S   E|\n+--+--+", "--wall +,-,|").unwrap();
    assert!(
        imported
            .import_summary
            .contains("one character a cell, because of the options")
    );
}

#[test]
fn refusal_names_all_options_that_are_needed() {
    assert_rejects("r~~:\n::~~\n~:~z", "", &["--wall", "--from", "--to"]);
}
