//! Arrays and tables that were pasted from a program or a spreadsheet.

use super::{BINARY_SYMBOLS, BORDERED_MAZE, QUOTED_SYMBOLS, STANDARD_SYMBOLS, SymbolSet, format_rows};
use crate::import_text_support::assert_imports_rows;

const ZERO_SYMBOLS: SymbolSet = ["0"; 4];
/// Where a template has the cells of a row, or the rows of an array.
const PLACEHOLDER: &str = "<>";

/// Formats each row of the bordered maze with `row_template`, and joins the rows with `row_separator`.
fn format_array(symbols: SymbolSet, cell_separator: &str, row_template: &str, row_separator: &str) -> String {
    let mut rows = format_rows(&BORDERED_MAZE, symbols, cell_separator);
    for row in &mut rows {
        *row = row_template.replace(PLACEHOLDER, row);
    }
    rows.join(row_separator)
}

#[track_caller]
fn assert_imports_array(file_template: &str, rows: &str) {
    assert_imports_rows(file_template.replace(PLACEHOLDER, rows), "", &BORDERED_MAZE);
}

#[test]
fn c_arrays_import() {
    let commented_rows = format_array(BINARY_SYMBOLS, ", ", "    {<>}", ", // a row\n");
    assert_imports_array("int maze[5][7] = {\n<>\n};\n", &commented_rows);

    let one_line = format_array(BINARY_SYMBOLS, ",", "{<>}", ",");
    assert_imports_array("int maze[5][7]={<>};", &one_line);

    let flat_rows = format_array(BINARY_SYMBOLS, ",", "  <>", ",\n");
    assert_imports_array("int maze[35] = {\n<>\n};", &flat_rows);
    assert_imports_array("int main() {\n  int m[35] =\n  {\n<>\n  };\n}", &flat_rows);

    let strings = format_array(STANDARD_SYMBOLS, "", "  \"<>\"", ",\n");
    assert_imports_array("char maze[5][8] = {\n<>\n};", &strings);
}

#[test]
fn python_sequences_import() {
    let lists = format_array(BINARY_SYMBOLS, ", ", "[<>]", ",\n        ");
    assert_imports_array("maze = [<>]\n", &lists);

    let characters = format_array(QUOTED_SYMBOLS, ", ", "  [<>]", ",\n");
    assert_imports_array("maze = [\n<>,\n]\nprint(maze)", &characters);

    let strings = format_array(STANDARD_SYMBOLS, "", "\"<>\"", ",\n        ");
    assert_imports_array("maze = [<>]", &strings);

    let tuples = format_array(BINARY_SYMBOLS, ", ", "(<>)", ",\n ");
    assert_imports_array("maze = (<>)", &tuples);

    let append_calls = format_array(BINARY_SYMBOLS, ", ", "maze.append([<>])", "\n");
    assert_imports_array("dx = [0, 1, 0, -1]\n<>", &append_calls);
}

#[test]
fn numpy_and_matlab_arrays_import() {
    let floats = format_array(["1.", "0.", "0.", "0."], " ", "[<>]", "\n ");
    assert_imports_array("[<>]", &floats);

    let booleans = format_array([" True", "False", "False", "False"], " ", "[<>]", "\n ");
    assert_imports_array("[<>]", &booleans);

    let wrapped_rows = format_array(BINARY_SYMBOLS, ",\n   ", "[<>]", ",\n ");
    assert_imports_array("array([<>], dtype=int8)", &wrapped_rows);

    let matlab_rows = format_array(BINARY_SYMBOLS, " ", "<>", "; ");
    assert_imports_array("M = [<>];", &matlab_rows);
}

#[test]
fn json_arrays_import() {
    let compact = format_array(BINARY_SYMBOLS, ",", "[<>]", ",");
    assert_imports_array("{\"rows\": [<>]}", &compact);

    let indented = format_array(BINARY_SYMBOLS, ",\n   ", "  [\n   <>\n  ]", ",\n");
    assert_imports_array("{\n \"maze\": [\n<>\n ]\n}", &indented);
}

#[test]
fn comments_are_skipped() {
    let banner = "################\n# The new maze #\n################\n\n<>";
    assert_imports_array(banner, &BORDERED_MAZE.join("\n"));

    let python_rows = format_array(BINARY_SYMBOLS, ",", "[<>]", ",\n");
    assert_imports_array("m = [\n# [0,0,0,0,0,0,0],\n<>]", &python_rows);
    assert_imports_rows("m = [[0,1,0],\n#[1,1,1],\n[0,0,0]]", "", &["S# ", "  E"]);

    let c_rows = format_array(BINARY_SYMBOLS, ",", "{<>}", ",\n");
    assert_imports_array("m = {\n/*\n{0,0,0,0,0,0,0},\n*/\n<>};", &c_rows);
}

#[test]
fn other_arrays_in_the_source_are_skipped() {
    let directions = "int dir[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};";
    let c_zeros = format_array(ZERO_SYMBOLS, ",", "{<>}", ",");
    let c_source = format!("{directions}\nint m[5][7] = {{<>}};\nint seen[5][7] = {{{c_zeros}}};");
    assert_imports_array(&c_source, &format_array(BINARY_SYMBOLS, ",", "{<>}", ","));

    let python_zeros = format_array(ZERO_SYMBOLS, ",", "[<>]", ",\n");
    let python_source = format!("seen = [{python_zeros}]\nmaze = [<>]");
    assert_imports_array(&python_source, &format_array(BINARY_SYMBOLS, ",", "[<>]", ",\n"));
}

#[test]
fn tables_import_without_their_headers_and_padding() {
    let csv = format_array(BINARY_SYMBOLS, ",", "<>", "\n");
    assert_imports_array("A,B,C,D,E,F,G\n<>", &csv);
    assert_imports_array("c1,c2,c3,c4,c5,c6,c7\n<>\n,,,,,,\n", &csv);

    assert_imports_array("<>", &format_array(BINARY_SYMBOLS, ",", "<>,", "\n"));
    assert_imports_array(",,,\n<>", &format_array(BINARY_SYMBOLS, ",", ",,<>,,", "\n"));
    assert_imports_array("<>", &format_array(BINARY_SYMBOLS, " | ", "| <> |", "\n"));
}

#[test]
fn pandas_table_imports_without_its_labels() {
    let mut text = "   0  1  2  3  4  5  6".to_string();
    for (row, cells) in format_rows(&BORDERED_MAZE, BINARY_SYMBOLS, "  ").iter().enumerate() {
        text += &format!("\n{row}  {cells}");
    }
    assert_imports_rows(text, "", &BORDERED_MAZE);
}
