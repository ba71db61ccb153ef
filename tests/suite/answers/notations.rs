//! The formats that students' programs print, and the selection of the path among other output.

use itertools::Itertools as _;

use super::{MAZE, check_file};
use crate::support::get_field;

const PATH_CELLS: [(i32, i32); 7] = [(1, 0), (1, 1), (1, 2), (1, 3), (2, 3), (3, 3), (3, 4)];
const PATH: &str = "(1,0) (1,1) (1,2) (1,3) (2,3) (3,3) (3,4)";
const OTHER_PATH: &str = "(1,0) (1,1) (2,1) (3,1) (3,2) (3,3) (3,4)";
const PATH_THROUGH_WALL: &str = "(1,0) (1,1) (1,2) (2,2) (3,2) (3,3) (3,4)";
const VISITED_CELLS: &str = "(1,0) (1,1) (2,1) (1,2) (3,1) (1,3) (3,2) (2,3) (3,3) (3,4)";

/// Replaces `ROW`, `COLUMN` and `INDEX` in `template` for each cell of the path.
fn format_path(template: &str, separator: &str) -> String {
    let format_cell = |(index, (row, column)): (usize, (i32, i32))| {
        let text = template
            .replace("ROW", &row.to_string())
            .replace("COLUMN", &column.to_string());
        text.replace("INDEX", &index.to_string())
    };
    PATH_CELLS.into_iter().enumerate().map(format_cell).join(separator)
}

#[track_caller]
fn assert_shortest(answer: &str) -> String {
    let (status, output) = check_file(MAZE, answer, "");
    assert!(
        status == 0 && output.starts_with("verdict: shortest\nmoves: 6\n"),
        "{answer}\n{output}"
    );
    output
}

#[test]
fn position_formats_are_accepted() {
    let formats = [
        ("(ROW.0,COLUMN.0)", " "),
        ("[ROW. COLUMN.]", "\n "),
        ("ROW.000000000000000000e+00 COLUMN.000000000000000000e+00", "\n"),
        ("(np.int64(ROW), np.int64(COLUMN))", ", "),
        ("java.awt.Point[x=ROW,y=COLUMN]", ", "),
        ("{\"step\": INDEX, \"row\": ROW, \"col\": COLUMN}", ",\n"),
        ("[\n  ROW,\n  COLUMN\n]", ",\n"),
        ("((ROW, COLUMN), INDEX)", ", "),
        ("Step INDEX: (ROW, COLUMN)", "\n"),
        ("Step INDEX: ROW,COLUMN", "\n"),
        ("第INDEX步：（ROW，COLUMN）", "\n"),
        ("INDEX. ROW,COLUMN", "\n"),
        ("row ROW, col COLUMN", "\n"),
        ("x=ROW y=COLUMN", "\n"),
        ("<ROW,COLUMN>", "->"),
        ("ROW,COLUMN", "-"),
        ("ROW,COLUMN", " -> "),
        ("ROW,COLUMN", "\r"),
        ("ROW COLUMN", "\r"),
        ("ROW\tCOLUMN", "\r\n"),
        ("ROW COLUMN", ", "),
        ("\"ROW\",\"COLUMN\"", "\r\n"),
        ("\"ROW,COLUMN\"", ","),
        ("\u{1b}[1;32m(ROW,COLUMN)\u{1b}[0m", " "),
    ];
    for (template, separator) in formats {
        assert_shortest(&format_path(template, separator));
    }
    assert_shortest("(1,0) -> (1,1)\n(1,1) -> (1,2)\n(1,2) -> (1,3)\n(1,3) -> (2,3)\n(2,3) -> (3,3)\n(3,3) -> (3,4)");
    assert_shortest("(1,0) right (1,1) right (1,2) right (1,3) down (2,3) down (3,3) right (3,4)");
    assert_shortest("Start (1,0) -> (1,1) -> (1,2) -> (1,3) -> (2,3) -> (3,3) -> Exit (3,4)");
}

#[test]
fn move_formats_are_accepted() {
    let answers = [
        "S -> R -> R -> R -> D -> D -> R -> E",
        "S → right → right → right → down → down → right → E",
        "E -> S -> S -> E -> E -> E",
        "\"R\",\"R\",\"R\",\"D\",\"D\",\"R\"",
        "RRR\rDDR\r",
        "1. Right\n2. Right\n3. Right\n4. Down\n5. Down\n6. Right",
        "Step 0: go R\nStep 1: go R\nStep 2: go R\nStep 3: go D\nStep 4: go D\nStep 5: go R",
        "[Direction.RIGHT, Direction.DOWN, Direction.DOWN, Direction.RIGHT, Direction.RIGHT, Direction.RIGHT]",
        "→→→↓↓→",
        "S → → → ↓ ↓ → E",
        "→ ↓ ↓ → → →",
        "Start→R→R→R→D→D→R→End",
        "右右右下下右",
    ];
    for answer in answers {
        assert_shortest(answer);
    }
}

#[test]
fn utf16_is_accepted() {
    let bytes = format!("\u{feff}{PATH}\r\n")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect_vec();
    assert_eq!(get_field(&check_file(MAZE, bytes, "").1, "verdict"), "shortest");
}

#[test]
fn headings_and_statistics_are_not_judged() {
    let headings = [
        "(1,0) -> (3,4)",
        "Path from (1,0) to (3,4):",
        "Start: (1, 0)\nEnd: (3, 4)",
        "Start: (1, 0)",
        "5 5",
        "5x5",
        "5 5\n1 0\n3 4",
        "7",
        "row,col",
        "Visited 10 cells in 0.5 s",
    ];
    let paths = [
        PATH.into(),
        format_path("(ROW, COLUMN)", "\n"),
        format_path("ROW COLUMN", "\n"),
        "RRRDDR".into(),
    ];
    for (heading, path) in headings.into_iter().cartesian_product(paths) {
        let output = assert_shortest(&format!("{heading}\n{path}\nAs we see, it took 1,234 ms\n"));
        let first_line = heading.lines().count() + 1;
        let line_range = get_field(&output, "judged").rsplit(' ').next().unwrap();
        assert_eq!(
            line_range.split('-').next().unwrap(),
            first_line.to_string(),
            "{heading}\n{path}\n{output}"
        );
    }
}

#[test]
fn short_move_list_is_accepted_after_heading_or_label() {
    for answer in ["S -> R -> D -> E", "Found a path: RD", "(0,0) -> (1,1)\nRD", "2 3\nRD"] {
        let (status, output) = check_file("S.#\n#E#", answer, "");
        assert!(
            status == 0 && output.starts_with("verdict: shortest\nmoves: 2\n"),
            "{answer}\n{output}"
        );
    }
}

#[test]
fn labeled_path_is_judged_even_if_another_list_is_right() {
    let answers = [
        format!("Visited: {PATH}\nPath: {PATH_THROUGH_WALL}"),
        format!("Path:\n{PATH_THROUGH_WALL}\nExplored:\n{PATH}"),
        format!("{PATH}\nSolution: RRDDRR"),
        format!("{{\"visited\": [{PATH}], \"path\": [{PATH_THROUGH_WALL}]}}"),
    ];
    for answer in answers {
        let (status, output) = check_file(MAZE, &answer, "");
        assert_eq!(status, 1, "{answer}\n{output}");
        assert_eq!(
            get_field(&output, "fault"),
            "move 3, from (1,2) to (2,2): that is a wall"
        );
    }
    let output = assert_shortest(&format!("Visited: {VISITED_CELLS}\nPath: {PATH}"));
    assert!(output.contains("best: 6\njudged: 7 positions on line 2\n"), "{output}");
}

#[test]
fn visited_list_alone_is_refused() {
    let (status, output) = check_file(MAZE, format!("Visited: {PATH}\nNo path found"), "");
    assert!(
        status == 2 && output.contains("visited or explored cells (7 positions on line 1)"),
        "{output}"
    );
}

#[test]
fn ambiguity_error_names_candidates() {
    let cases = [
        (
            format!("{VISITED_CELLS}\n{PATH}"),
            "10 positions on line 1; 7 positions on line 2",
        ),
        (
            format!("BFS: {PATH}\nDFS: {OTHER_PATH}"),
            "7 positions on line 1; 7 positions on line 2",
        ),
        (
            format!("moves: RDDRRR\npath: {PATH}"),
            "6 moves on line 1; 7 positions on line 2",
        ),
        (
            format!("#####\nS***#\n# #*#\n#  *E\n#####\n{VISITED_CELLS}"),
            "5 marked cells ('*') on lines 1-5; 10",
        ),
    ];
    for (answer, candidates) in cases {
        let (status, output) = check_file(MAZE, &answer, "");
        assert!(
            status == 2 && output.contains("ambiguous") && output.contains(candidates),
            "{answer}\n{output}"
        );
    }
    assert_shortest(&format!("RRRDDR\n{PATH}\n{PATH}"));
}

#[test]
fn every_false_direction_number_is_a_fault() {
    let correct_numbers = [1, 1, 1, 2, 2, 1];
    for (index, false_number) in (0..correct_numbers.len()).cartesian_product([-1, 0, 3, 4, 5, 257]) {
        let mut numbers = correct_numbers;
        numbers[index] = false_number;
        let triples = PATH_CELLS
            .iter()
            .zip(numbers)
            .map(|((row, column), number)| format!("({row},{column},{number})"));
        let answer = triples.collect_vec().join(",");
        let (status, output) = check_file(MAZE, &answer, "");
        assert_eq!(status, 1, "{answer}\n{output}");
        // The last number is the only source of the last move, so a false one leads to a wall or a wrong end.
        if index + 1 < correct_numbers.len() {
            assert!(
                get_field(&output, "fault").starts_with(&format!("move {},", index + 1)),
                "{answer}\n{output}"
            );
        }
    }
    let (_, output) = check_file(MAZE, "(1,0,1),(1,1,3),(1,2,1),(1,3,2),(2,3,2),(3,3,1)", "");
    assert!(
        get_field(&output, "fault").ends_with("expected direction number 1 (right), found 3 (left)"),
        "{output}"
    );
    assert!(get_field(&output, "hint").contains("1 right, 2 down"), "{output}");
    assert_shortest("(1,0,1),(1,1,1),(1,2,1),(1,3,2),(2,3,2),(3,3,1),(3,4,0)");
}

#[test]
fn fractional_coordinate_is_refused() {
    let (status, output) = check_file(MAZE, PATH.replace("(1,1)", "(1,0.5) (1,1)"), "");
    assert!(
        status == 2 && output.contains("line 1: expected integer coordinates"),
        "{output}"
    );
}
