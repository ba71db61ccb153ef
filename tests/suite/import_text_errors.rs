//! Malformed or ambiguous text is rejected with an error that names the location and the cause.

mod ambiguities;
mod size_limit;

use crate::import_text_support::{assert_imports_rows, assert_rejects};
use crate::support::TestShell;

#[test]
fn input_without_a_maze_is_rejected() {
    assert_rejects("", "", &["empty"]);
    assert_rejects("Dear class,\nsee you on Monday.", "", &["no maze"]);
    let expected = ["line 1", "expected UTF-8 text or a PNG, JPEG, BMP, GIF or WebP image"];
    assert_rejects("1\0\0\0", "", &expected);
}

#[test]
fn gbk_is_rejected_in_a_row_but_not_in_a_title() {
    let wall_floor_wall = b"\xa1\xf6\xa1\xf5\xa1\xf6\n";
    assert_rejects(wall_floor_wall.repeat(3), "", &["save it as UTF-8"]);
    let full_width_commas = b"0\xa3\xac1\n0\xa3\xac0";
    assert_rejects(full_width_commas, "", &["save it as UTF-8"]);
    assert_imports_rows(b"\xc3\xd4\xb9\xac\nS.#\n#..\n#.E", "", &["S #", "#  ", "# E"]);
}

#[test]
fn row_of_the_wrong_length_is_rejected() {
    let expected = ["line 2, column 6: expected 4 cells", "found 3"];
    assert_rejects("1 1 1 1\n0 0 1\n1 0 0 0\n1 1 1 1", "", &expected);

    for (text, location, cause) in [
        ("1 1 1 1 1\n0 0 0 1 1\n1 1 0 0 0\n1 1 1", "line 4", "differs in length"),
        ("11111111\n0000001\n10000000\n11111111", "line 2, column 8", "found 7"),
        ("0,0,0\n0,1,0,0\n0,0,0", "line 2", "found 4"),
        ("#######\nS     #\n# ####\n#     E\n#######", "line 3", "found 6"),
        ("#######\nS     #\n# ######\n#     E\n#######", "line 3", "found 8"),
        ("#######\n#S# #E#\n# #  \n#     #\n#######", "line 3", "found 3"),
        ("[[0, 0, 0],\n [0],\n [0, 0, 0]]", "line 2", "found 1"),
        ("[[0, 0, 0],\n [0, 1],\n [0, 0, 0]]", "line 2", "found 2"),
        ("0 0 0 0 0\n0 1 0 0 0\n0 0 01 0\n0 0 0 0 0", "line 3", "found 4"),
        ("#########\n#S\t#\n####### #\n#E\t#\n#########", "line 2", "tab"),
    ] {
        assert_rejects(text, "", &[location, cause]);
    }
}

#[test]
fn size_line_that_contradicts_the_rows_is_rejected() {
    assert_rejects("4 3\n0 0 0\n0 1 0\n0 0 0", "", &["line 1", "4 by 3", "3 rows"]);
}

#[test]
fn unknown_symbol_is_rejected_with_its_location() {
    for (text, expected) in [
        ("0,0,0,0\n0,1,,0\n0,0,0,0", "line 2, column 5: blank"),
        ("1 1 1 1\n0 0 l 1\n1 0 0 0\n1 1 1 1", "line 2, column 5: 'L'"),
        ("1 1 1 1\n0 0 O 1\n1 0 0 0\n1 1 1 1", "line 2, column 5: 'O'"),
        ("#REF!,0,0,0\n0,1,0,0\n0,0,0,0", "line 1, column 1: '#REF!'"),
        ("0 0 0 0\n0 1 0 0\n0 0 wall 0", "line 3, column 5: 'WALL'"),
        ("[[0, 0, 0],\n [0, None, 0],\n [0, 0, 0]]", "line 2, column 6: 'NONE'"),
    ] {
        assert_rejects(text, "", &[expected, "--wall"]);
    }
}

#[test]
fn unknown_symbol_error_lists_all_symbols() {
    assert_rejects("0 -1 0\n0 0 -1\n0 0 0", "", &["'0' (7), '-1' (2)", "--wall"]);
    assert_rejects("0,1,0\n1,0,1\ninf,0,0", "", &["--wall"]);
}

#[test]
fn control_characters_are_not_echoed() {
    assert_rejects("\x19\x19\x19", "", &["'?' (3)"]);
    assert_rejects("\x05 \x05", "--from 0,0 --to 1,1", &["'?' (2)"]);
    assert_rejects("+--+--+\n|S    |\n+-\x1b+  +\n|    E|\n+--+--+", "", &["found '-?'"]);
}

#[test]
fn third_symbol_that_is_not_a_path_is_rejected() {
    assert_rejects(
        "#S###\n#~..#\n#...E\n#####",
        "",
        &["'~' could be wall, floor or a typo"],
    );
    assert_rejects("*****\nS.#.E\n*****", "", &["could be wall, floor or a typo"]);
    assert_rejects("*****\n*S#.*\n*..E*\n*****", "", &["could be wall, floor or a typo"]);
    assert_rejects("S**.\n..*E", "", &["'*' could be the wall or a path"]);
}

#[test]
fn wall_option_that_matches_no_cell_is_rejected() {
    assert_rejects("S.#\n..E", "--wall %", &["--wall \"%\" matches no cell"]);
}

#[test]
fn truncated_numpy_output_is_rejected() {
    let text = "[[0 0 ... 0 0]\n [0 1 ... 1 0]\n [0 0 ... 0 0]]";
    assert_rejects(text, "--wall 1", &["line 1, column 7", "omitted cells"]);
}

#[test]
fn words_in_or_between_rows_are_rejected() {
    let interrupted = "0 0 0 0 0\n0 1 0 0 0\nand so on\n0 0 0 1 0\n0 0 0 0 0";
    assert_rejects(interrupted, "", &["line 3", "between rows"]);
    assert_rejects("0 0 0\n0 1 0\n0 0 0 the last row", "", &["line 3"]);
    assert_rejects("Input: 0 1 0\n0 0 0\n0 1 0\n0 0 0", "", &["line 1"]);
    assert_rejects("[[0, 1, 0],\n [0, 0, 0],\n [None, None, 0]]", "", &["line 3"]);
    assert_rejects("wall wall 0\n0 1 0\n0 0 0", "", &["line 1"]);
    assert_rejects("0,1,0\n0,0,0\n#REF!,#REF!,0", "", &["line 3"]);
}

#[test]
fn blank_line_that_may_be_floor_is_rejected() {
    for (text, location) in [
        (",X,,\n,X,,X\n,,,\nX,X,X,\n", "line 3"),
        ("Title\nS#  \n #  \n    \n## E\n", "line 4"),
        ("S,X,E\n,X,\n,,\n", "line 3"),
        (",,\nS,X,E\n,X,\n", "line 1"),
        ("S #\n  #\n\n  E", "line 3"),
    ] {
        assert_rejects(text, "", &[location, "row of floor"]);
    }
}

#[test]
fn second_maze_is_rejected() {
    let two_judge_cases = "2\n3 3\nS.#\n..#\n#.E\n5 7\n#######\n#...#E#\n###.#.#\n#S....#\n#######";
    for (text, location) in [
        (two_judge_cases, "line 7"),
        ("0 1 0\n0 0 0\n1 1 0\n\n0 0 0\n0 1 0\n0 1 0", "line 4"),
        ("0 1 0\n0 0 0\n\n0 0 0\n0 1 0\n0 0 0", "line 3"),
        ("S.#\n\n..E\nS.#\n..E", "line 2"),
        ("#####\n#...#\n#####\n\n#####\n#...#\n#####", "line 4"),
        ("First\n#.###\n#...#\n###.#\n\nSecond\n#.###\n#...#\n###.#", "line 7"),
        ("a = [[0,1,0],[0,0,0]]\nb = [[0,0,1],[1,0,0]]", "line 2"),
    ] {
        assert_rejects(text, "", &[location, "second maze"]);
    }
}

#[test]
fn outer_row_that_may_be_a_ruler_or_coordinates_is_rejected() {
    for (text, options, location) in [
        ("****\nS.#.\n#..E", "--wall #", "line 1"),
        ("----\nS.#.\n#..E\n----", "--wall #", "line 1"),
        ("XSXXX\nX**EX\nXXXXX\n*****", "", "line 4"),
        ("0 0\n0,1\n0,0", "", "line 1"),
        ("0 0\nS.#\n#.E", "--wall #", "line 1"),
    ] {
        assert_rejects(text, options, &[location, "may be a row, a ruler or coordinates"]);
    }
}

#[test]
fn matrix_that_may_be_inverted_is_rejected() {
    for text in [
        "0000000\n0111110\n0100010\n0101110\n0101000\n0101110\n0000000",
        "0 1 0 0 0\n0 1 1 1 0\n0 0 0 1 0",
        "S 1 1\n1 0 1\n0 0 E",
    ] {
        assert_rejects(text, "", &["1 may be floor", "--wall"]);
    }
}

#[test]
fn generated_matrix_with_1_as_floor_is_always_rejected() {
    let shell = TestShell::new();
    for seed in 0..60 {
        let side = 12 + seed % 11;
        let wall_percent = 10 + seed % 3 * 10;
        let code = format!("scatter-{side}-{seed}-d{wall_percent}-corners");
        let text = shell.run_successfully(&format!("generate {code} --bare --symbols 0111 --format csv"));
        assert_rejects(text, "", &["--wall 0"]);
    }
}

#[test]
fn malformed_drawing_is_rejected() {
    let misaligned_wall = "+--+--+\n|S  | |\n+--+  +\n|    E|\n+--+--+";
    assert_rejects(misaligned_wall, "", &["line 2, column 5: '|' is not aligned", "--wall"]);
    let partial_wall = "+--+--+\n|S    |\n+- +  +\n|    E|\n+--+--+";
    assert_rejects(
        partial_wall,
        "",
        &["line 3, column 2: expected a whole horizontal wall"],
    );
    let letter_as_corner = "+--+--+\n|S    |\n+--Q  +\n|    E|\n+--+--+";
    let expected = "line 3, column 4: expected a wall corner ('+'), found 'Q'";
    assert_rejects(letter_as_corner, "", &[expected]);
    let no_bottom_wall = "+--+--+\n|S    |\n+--+  +\n|    E|";
    assert_rejects(no_bottom_wall, "", &["line 4", "end with a line of walls"]);
    assert_rejects(" ___\n|┌_|\n|___|", "", &["is not aligned with the wall corners"]);
}

#[test]
fn wall_option_with_one_stroke_of_a_drawing_is_rejected() {
    assert_rejects(" _____\n  |   |\n|___|_ \n", "--wall _", &["omit --wall"]);
}

#[test]
fn moving_ai_map_requires_endpoints_and_a_correct_header() {
    let valid_map = "type octile\nheight 2\nwidth 3\nmap\n...\n.@.";
    assert_rejects(valid_map, "", &["Moving AI", "--from"]);
    let wrong_height = valid_map.replace("height 2", "height 3");
    assert_rejects(wrong_height, "--from 0,0 --to 0,2", &["3x3", "3x2"]);
}

#[test]
fn inconsistent_pyamaze_file_is_rejected() {
    let one_way_door = "cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,0,0,0";
    assert_rejects(one_way_door, "", &["(1, 2)", "one-way"]);
    let missing_rooms = "cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(2, 2)\",0,0,0,0";
    assert_rejects(missing_rooms, "", &["missing"]);
}

#[test]
fn summary_without_a_maze_code_is_rejected() {
    assert_rejects(r#"{"maze":"mine.txt","size":"3x3"}"#, "", &["summary has no walls"]);
    assert_rejects(
        "maze: mine.txt\nsize: 3x3\nentrance: 0,0",
        "",
        &["summary has no walls"],
    );
}

#[test]
fn vector_image_without_a_valid_embedded_maze_is_rejected() {
    assert_rejects("%PDF-1.4\n%binary\n1 0 obj", "", &["PDF", "only if pixelmaze wrote it"]);
    assert_rejects(
        "<svg xmlns='http://www.w3.org/2000/svg'/>",
        "",
        &["only if pixelmaze wrote it"],
    );
    let future_version = "<svg>\n<metadata>pixelmaze 4 size=5x5</metadata>";
    assert_rejects(future_version, "", &["later pixelmaze"]);
    let truncated_walls = "<svg>\n<metadata>pixelmaze 1 size=5x5 from=0,0 to=1,1 walls=00</metadata>";
    assert_rejects(truncated_walls, "", &["damaged"]);
}
