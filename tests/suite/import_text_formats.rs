//! The same maze in each text format, encoding and file layout.

mod contexts;
mod drawings;
mod pasted_arrays;
mod rows;

use crate::import_text_support::{assert_imports_rows, import_maze};
use crate::support::{generate_maze, read_maze_bytes};

const BORDERED_MAZE: [&str; 5] = ["#######", "S   # #", "# # # #", "# #   E", "#######"];
const BORDERLESS_MAZE: [&str; 4] = ["S# # ", "   ##", "## # ", "#   E"];

/// The symbols for wall, floor, entrance and exit, in that order.
type SymbolSet = [&'static str; 4];
const BINARY_SYMBOLS: SymbolSet = ["1", "0", "0", "0"];
const STANDARD_SYMBOLS: SymbolSet = ["#", " ", "S", "E"];
const QUOTED_SYMBOLS: SymbolSet = ["'#'", "' '", "'S'", "'E'"];

/// Translates `rows` from the standard symbols to `symbols`, with `separator` between cells.
fn format_rows(rows: &[&str], symbols: SymbolSet, separator: &str) -> Vec<String> {
    let translate_symbol = |symbol: char| symbols["# SE".find(symbol).unwrap()];
    let format_row = |row: &&str| row.chars().map(translate_symbol).collect::<Vec<_>>().join(separator);
    rows.iter().map(format_row).collect()
}

/// Returns the lines of `rows` in each notation.
fn list_notations(rows: &[&str]) -> Vec<Vec<String>> {
    let mut notations = Vec::new();
    for separator in ["", " ", ",", ", ", ";", "\t", "，", "   ", " ; ", "|"] {
        notations.push(format_rows(rows, BINARY_SYMBOLS, separator));
    }
    for (symbols, separator) in [
        (["#", " ", "S", "E"], ""),
        (["#", ".", "s", "e"], ""),
        (["x", "o", "A", "B"], ""),
        (["%", " ", "P", "G"], ""),
        (["*", " ", "S", "F"], ""),
        (["@", ".", "P", "K"], " "),
        (["█", " ", "S", "G"], ""),
        (["■", "□", "S", "E"], ""),
        (["+", " ", "S", "E"], ""),
        (["1", "0", "9", "E"], " "),
        (["1", "0", "S", "E"], ""),
        (["#", " ", "S", "E"], " "),
        (["X", "", "S", "E"], ","),
        (["X", "", "S", "E"], "\t"),
        (["１", "０", "０", "０"], "，"),
        (["\"1\"", "\"0\"", "\"0\"", "\"0\""], ","),
        (["1.0", "0.0", "0.0", "0.0"], ","),
        (["1.000000000000000000e+00", "0.000000000000000000e+00", "0", "0"], " "),
        (["1E+00", "0E+00", "0", "0"], ";"),
        (["TRUE", "FALSE", "FALSE", "FALSE"], ","),
    ] {
        notations.push(format_rows(rows, symbols, separator));
    }
    notations
}

/// Returns files that contain `lines` with different line endings, titles, padding and encodings.
fn list_file_variants(lines: &[String], width: usize) -> Vec<Vec<u8>> {
    let height = lines.len();
    let text = lines.join("\n") + "\n";
    let map_lines = |transform: fn(&str) -> String| lines.iter().map(|line| transform(line) + "\n").collect::<String>();
    let utf8_texts = [
        text.clone(),
        lines.join("\n"),
        lines.join("\r\n"),
        lines.join("\r"),
        lines.join("\n\n"),
        lines.join("\r\r\n"),
        format!("\u{feff}{text}"),
        format!("\n\n{text}\n \n"),
        format!("Maze 1\n{text}"),
        format!("Lab 3: find the way out, by Friday\n==========\n\n{text}\nGood luck!\n"),
        format!("Here it is (the easy one):\n```\n{text}```\n"),
        format!("迷宫\n{text}"),
        format!("# the first maze\n{text}"),
        format!("{height} {width}\n{text}"),
        format!("{width},{height}\n{text}"),
        format!("My maze\n{width}x{height}\n\n{text}"),
        format!("{height}\n{width}\n{text}"),
        map_lines(|line| line.trim_end().to_string()),
        map_lines(|line| format!("{line}  ")),
        map_lines(|line| format!("    {line}")).replace("    \t", "\t"),
        map_lines(str::to_lowercase),
    ];
    let mut files = Vec::from(utf8_texts.map(String::into_bytes));
    let latin1_title = b"Labyrinthe num\xe9ro un\n";
    files.push([latin1_title, text.as_bytes()].concat());
    files.push(encode_utf16(&text, u16::to_le_bytes));
    files.push(encode_utf16(&text, u16::to_be_bytes));
    files
}

/// Encodes `text` as Windows does: with a byte order mark and CRLF line endings.
fn encode_utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    let windows_text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    windows_text.encode_utf16().flat_map(to_bytes).collect()
}

fn list_all_files(rows: &[&str]) -> Vec<Vec<u8>> {
    let mut files = Vec::new();
    for lines in list_notations(rows) {
        files.extend(list_file_variants(&lines, rows[0].len()));
    }
    files
}

#[test]
fn bordered_maze_imports_from_every_notation_and_file_variant() {
    for file in list_all_files(&BORDERED_MAZE) {
        assert_imports_rows(file, "", &BORDERED_MAZE);
    }
}

#[test]
fn borderless_maze_imports_unless_its_padding_may_be_floor() {
    for file in list_all_files(&BORDERLESS_MAZE) {
        let is_padded_line = |line: &str| line.starts_with("    ") || line.ends_with("  ");
        let is_padded = String::from_utf8_lossy(&file).lines().all(is_padded_line);
        let is_ambiguous = read_maze_bytes(&file, "").is_err_and(|message| message.contains("column of floor"));
        if !(is_padded && is_ambiguous) {
            assert_imports_rows(file, "", &BORDERLESS_MAZE);
        }
    }
}

#[test]
fn latex_matrix_imports() {
    let rows = format_rows(&BORDERED_MAZE, BINARY_SYMBOLS, " & ").join(" \\\\\n");
    let text = format!("\\begin{{bmatrix}}\n{rows}\n\\end{{bmatrix}}\n");
    assert_imports_rows(text, "", &BORDERED_MAZE);
}

#[test]
fn pair_of_parentheses_is_one_wall() {
    let text = format_rows(&BORDERED_MAZE, ["()", "  ", "S ", "E "], "").join("\n");
    assert_imports_rows(text, "", &BORDERED_MAZE);
}

#[test]
fn wall_option_selects_the_wall_symbols() {
    assert_imports_rows("1 1 0\n0 1 1", "--wall 0", &["S #", "# E"]);
    assert_imports_rows("2 3\n***\n*#*", "--wall #", &["S  ", " #E"]);
    let drawing = "+---+\n|S|E|\n|   |\n+---+";
    assert_imports_rows(drawing, "--wall +,-,|", &["#####", "#S#E#", "#   #", "#####"]);
}

#[test]
fn moving_ai_map_imports() {
    let text = "type octile\nheight 2\nwidth 4\nmap\n.G@T\nWS..\n";
    assert_imports_rows(text, "--from 0,0 --to 1,3", &["S ##", "#  E"]);
}

#[test]
fn inf_and_nan_are_walls() {
    let expected = ["## ", "S  ", "##E"];
    let endpoints = "--from 1,0 --to 2,2";
    for wall in ["inf", "nan", "-inf", "Infinity", "NaN", "np.inf"] {
        let numpy_array = "[[W W 1.]\n [1. 1. 1.]\n [W W 1.]]".replace('W', wall);
        assert_imports_rows(numpy_array, endpoints, &expected);
        let csv = "W,W,0\n0,0,0\nW,W,0".replace('W', wall);
        assert_imports_rows(csv, endpoints, &expected);
        let costs = "W W 3\n1 7 2\nW W 1".replace('W', wall);
        assert_imports_rows(costs, &format!("{endpoints} --cost numbers"), &expected);
    }
    let text = "1,2,-1\n1,1,1\nnan,inf,4";
    assert_imports_rows(text, "--wall -1 --cost numbers", &["S #", "   ", "##E"]);
}

#[test]
fn third_symbol_that_joins_the_endpoints_is_a_path() {
    let expected = ["#S###", "#   #", "#   E", "#####"];
    assert_imports_rows("#S###\n#~..#\n#~~~E\n#####", "", &expected);
}

#[test]
fn svg_and_pdf_import_as_their_embedded_maze() {
    let embedded_maze = "pixelmaze 1 size=3x2 from=0,0 to=1,2 walls=28";
    let svg = format!("<?xml version=\"1.0\"?>\r\n<svg>\r\n<metadata>{embedded_maze}</metadata></svg>");
    assert_imports_rows(svg, "", &["S #", "# E"]);

    let mut pdf = b"%PDF-1.7\n%\x80\x80\x80\x80\n".to_vec();
    pdf.extend(format!("%{embedded_maze}\n1 0 obj\0").bytes());
    assert_imports_rows(pdf, "", &["S #", "# E"]);
}

#[test]
fn json_summary_imports_as_its_maze_code() {
    let maze = import_maze(r#"{"maze":"prim-9x7-3","size":"9x7"}"#, "--base 1");
    assert!(maze.has_same_layout(&generate_maze("prim-9x7-3")));
    assert_eq!(maze.grid.base, 1);
}

#[test]
fn import_summary_names_lines_walls_and_endpoint_sources() {
    let get_summary = |text: &str, options: &str| read_maze_bytes(text, options).unwrap().import_summary;
    assert_eq!(
        get_summary("Title\n1 0 1\n1 0 1\n1 0 1", ""),
        "lines 2-4; '1' is wall; ends at the two border gaps"
    );
    assert_eq!(
        get_summary("#S##\n#..#\n##.#", ""),
        "lines 1-3; '#' is wall; entrance 'S', exit at the only border gap"
    );
    assert_eq!(
        get_summary("S.G\n..G", ""),
        "lines 1-2; no walls; entrance 'S', exit the nearest 'G'"
    );
    assert_eq!(
        get_summary("..#\n%..", "--wall #,% --from 0,0 --to 1,2"),
        "lines 1-2; '#' and '%' are wall; ends as given"
    );
}
