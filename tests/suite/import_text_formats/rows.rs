//! No row or column is dropped, and no title or ruler becomes a row.

use pixelmaze::maze::Size;

use super::{BINARY_SYMBOLS, BORDERED_MAZE, QUOTED_SYMBOLS, format_rows};
use crate::import_text_support::{assert_imports_rows, assert_rejects, get_cost, import_maze, import_reference_maze};

/// As [`assert_imports_rows`], but ignores the endpoints.
#[track_caller]
fn assert_imports_walls(text: &str, options: &str, expected_rows: &[&str]) {
    let parse_row = |row: &&str| row.chars().map(|symbol| symbol == '#').collect();
    let expected_walls: Vec<Vec<bool>> = expected_rows.iter().map(parse_row).collect();
    let actual_walls = import_reference_maze(text, options).map(|maze| maze.walls);
    assert_eq!(actual_walls, Ok(expected_walls), "{text}");
}

#[test]
fn row_of_blanks_is_a_row_only_if_they_are_quoted() {
    let open_row = ["#####", "#   #", "     ", "# # #", "#####"];
    let open_side = ["S#  ", "    ", " #E "];
    for rows in [&open_row[..], &open_side[..]] {
        let lists = format_rows(rows, QUOTED_SYMBOLS, ", ").join("],\n[");
        assert_imports_walls(&format!("maze = [[{lists}]]"), "", rows);
    }
    let csv = format_rows(&open_row, ["X", "", "", ""], ",").join("\n");
    assert_rejects(csv, "", &["line 3: this blank line may be a row of floor"]);
}

#[test]
fn row_that_resembles_a_line_of_numbers_is_a_row() {
    assert_imports_walls("S # 0\n0 # E\n0 0 0", "", &["S# ", " #E", "   "]);

    let closed_rows = ["#####", "#   #", "# # #", "# # #", "#####"];
    assert_imports_walls(&closed_rows.join("\n").replace('#', "1"), "", &closed_rows);

    let padded_rows = ["#######", "    # #", "# #    ", "#######"];
    assert_imports_walls("#######\n9   # #\n# #\n#######", "--to 2,6", &padded_rows);

    let csv = "#,#,#,#\n#, ,#,#\n9, , ,E\n#,#,#,#";
    assert_imports_walls(csv, "", &["####", "# ##", "    ", "####"]);
}

#[test]
fn row_of_stars_is_a_row() {
    let rows = ["#####", "S   #", "# # #", "# # #", "#   E", "#####"];
    let lists = format_rows(&rows, ["'*'", "'.'", "'S'", "'E'"], " ").join("]\n [");
    assert_imports_walls(&format!("迷宫\n[[{lists}]]"), "", &rows);

    assert_imports_rows("****\nSXXE", "", &["    ", "S##E"]);
}

#[test]
fn star_walls_around_a_single_row_are_rows() {
    for rows in [
        ["#####", "S   E", "#####"],
        ["#######", "#S # E#", "#######"],
        ["#S###", "#   #", "###E#"],
    ] {
        let text = rows.join("\n").replace('#', "*");
        for title in ["", "Title\n", "The big one\n"] {
            assert_imports_rows(format!("{title}{text}\n"), "", &rows);
        }
    }
}

#[test]
fn ruler_or_column_numbers_of_the_maze_width_are_skipped() {
    let csv = format_rows(&BORDERED_MAZE, BINARY_SYMBOLS, ",").join("\n");
    for rows in [BORDERED_MAZE.join("\n"), csv] {
        for (header, footer) in [("Maze\n-------", ""), ("=======", "======="), ("0123456", "")] {
            assert_imports_rows(format!("{header}\n{rows}\n{footer}\n"), "", &BORDERED_MAZE);
        }
    }
}

#[test]
fn row_of_ascending_costs_is_a_row() {
    let maze = import_maze("012345\n123454\n234543\n345432\n", "--cost numbers");
    assert_eq!(maze.get_size(), Size::new(6, 4));
}

#[test]
fn outer_row_of_one_cost_is_a_row() {
    for title in ["", "My maze\n"] {
        let text = format!("{title}7777\nSXXE\n.X..\n...X\n3333\n");
        assert_imports_rows(&text, "", &["    ", "S##E", " #  ", "   #", "    "]);
        assert_eq!(get_cost(&import_maze(&text, ""), 0, 2), 7);
    }
}

#[test]
fn identical_rows_are_all_kept() {
    let mut expected = [" ## # # "; 7];
    expected[0] = "S##E# # ";
    assert_imports_rows("0 1 1 0 1 0 1 0\n".repeat(7), "--to 0,3", &expected);
}

#[test]
fn corridors_two_cells_wide_keep_their_width() {
    let rows = [
        "##############",
        "##############",
        "##S   ##    ##",
        "##    ##    ##",
        "####  ##  ####",
        "####  ##  ####",
        "##         E##",
        "##          ##",
    ];
    for wall in ["#", "X"] {
        let text = rows.join("\n").replace('#', wall);
        for title in ["", "My maze\n"] {
            assert_imports_rows(format!("{title}{text}"), "", &rows);
        }
    }
}

#[test]
fn short_outer_rows_with_endpoints_are_rows() {
    let expected = ["S      #", "##### # ", "#     # ", "# ##### ", "#  E    "];
    let standard_marks = "A      #\n##### #\n#     #\n# #####\n#  B";
    assert_imports_rows(standard_marks, "", &expected);
    let custom_marks = "r      #\n##### #\n#     #\n# #####\n#  z";
    assert_imports_rows(custom_marks, "--from r --to z", &expected);
}

#[test]
fn blank_row_without_a_border_is_ambiguous_only_below_a_title() {
    for rows in [
        ["    ", "S## ", " #E#"],
        ["S## ", " #E#", "    "],
        ["S## ", "    ", " #E#"],
    ] {
        let text = rows.join("\n");
        assert_imports_rows(&text, "", &rows);
        assert_rejects(format!("My maze\n{text}"), "", &["row of floor"]);
    }
}

#[test]
fn blank_outer_column_without_a_border_requires_the_wall_option() {
    for rows in [
        [" S##", " # #", " # #", "    ", " ##E"],
        ["S## ", "# # ", "# # ", "    ", "##E "],
    ] {
        let text = rows.join("\n");
        assert_rejects(&text, "", &["column of floor"]);
        assert_rejects(format!("My maze\n{text}"), "", &["floor"]);
        assert_imports_rows(&text, "--wall #", &rows);
    }
}
