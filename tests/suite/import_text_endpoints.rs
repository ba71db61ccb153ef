//! The entrance and the exit of an imported text: from options, marks or default rules.

use crate::import_text_support::{assert_imports_rows, assert_rejects, import_reference_maze};

#[test]
fn marks_determine_the_endpoints() {
    assert_imports_rows("S #\n# E", "", &["S #", "# E"]);
    assert_imports_rows("S.#\n#.T", "", &["S #", "# E"]);
    assert_imports_rows("S..E", "", &["S  E"]);
    assert_imports_rows("XXXXX\nS   E\nXXXXX", "", &["#####", "S   E", "#####"]);

    let rows = ["#S###", "#   #", "#   #", "#   #", "###E#"];
    assert_imports_rows(rows.join("\n").replace('#', "X"), "", &rows);
}

#[test]
fn pacman_food_is_the_exit() {
    assert_imports_rows("%%%%%\n%. P%\n%%%%%", "", &["#####", "#E S#", "#####"]);
    assert_imports_rows("%%%%%%\n%.G P%\n%%%%%%", "--wall %", &["######", "#E  S#", "######"]);
}

#[test]
fn nearest_of_several_goals_is_the_exit() {
    let expected = ["#######", "#E S  #", "# ### #", "#     #", "#######"];
    assert_imports_rows("+-+-+-+\n|G S  |\n+ +-+ +\n|G   G|\n+-+-+-+", "", &expected);
}

#[test]
fn options_specify_endpoints_by_position() {
    assert_imports_rows("0 0 1\n1 0 0", "--base 1 --from 1,2 --to 2,2", &[" S#", "#E "]);
    assert_imports_rows("0 0 1\n1 0 0", "--to 0,1", &["SE#", "#  "]);
    assert_imports_rows("1 9 1\n1 5 2\n1 5 1", "--to 2,1", &["#S#", "#  ", "#E#"]);
    assert_imports_rows("2 3\n0 0\n1 2\n0 0 1\n1 0 0", "--from 0,1 --to (1,2)", &[" S#", "# E"]);
}

#[test]
fn options_specify_endpoints_by_symbol() {
    assert_imports_rows("SFFF\nFHFH\nHFFG", "--wall H --to G", &["S   ", " # #", "#  E"]);
    assert_imports_rows("7 3 0\n4 3 8", "--wall 0,4 --from 7 --to 8", &["S #", "# E"]);
    assert_imports_rows("1,200,0\n-1,0,201", "--wall 1,-1 --from 200 --to 201", &["#S ", "# E"]);
}

#[test]
fn border_gaps_are_the_default_endpoints() {
    let expected = ["#######", "S  #  #", "## # ##", "#     E", "#######"];
    assert_imports_rows("#######\n   #  #\n## # ##\n#\n#######", "", &expected);
    assert_imports_rows("#####\n#  E#\n## ##", "", &["#####", "#  E#", "##S##"]);
}

#[test]
fn adjacent_open_border_cells_are_one_gap() {
    assert_rejects("##..##\n#....#\n#.##.#\n######", "", &["only one gap, at 0,2"]);
    assert_rejects("##S.##\n#....#\n#.##.#\n######", "", &["not the exit"]);

    let unmarked = "#...###\n#.....#\n#.##..#\n####..#";
    assert_imports_rows(unmarked, "", &["# S ###", "#     #", "# ##  #", "####E #"]);
    let marked = "#S.####\n#.....#\n#.##..#\n###...#";
    assert_imports_rows(marked, "", &["#S ####", "#     #", "# ##  #", "### E #"]);
}

/// pixelmaze's digit format omits `E` if only one other border cell is open.
#[test]
fn digit_format_may_have_adjacent_endpoints() {
    assert_imports_rows("1 9 0 1\n1 0 0 1\n1 1 1 1", "", &["#SE#", "#  #", "####"]);
}

#[test]
fn corners_are_the_default_endpoints_without_border_gaps() {
    assert_imports_rows("1111\n1001\n1001\n1111", "", &["####", "#S #", "# E#", "####"]);
    assert_imports_rows("0 0 1\n1 0 0", "", &["S #", "# E"]);
}

#[test]
fn micromouse_maze_runs_from_the_bottom_left_to_the_center() {
    const ROOMS_PER_SIDE: usize = 16;
    let border_line = "+-".repeat(ROOMS_PER_SIDE) + "+\n";
    let post_line = "+ ".repeat(ROOMS_PER_SIDE) + "+\n";
    let room_line = format!("|{}|\n", " ".repeat(2 * ROOMS_PER_SIDE - 1));
    let interior = vec![room_line; ROOMS_PER_SIDE].join(&post_line);

    let text = format!("{border_line}{interior}{border_line}");

    assert_eq!(import_reference_maze(&text, "").unwrap().entrance, (31, 1));
    let maze = crate::support::read_maze_bytes(&text, "").unwrap().maze;
    let goals = maze
        .iter_goals()
        .map(|goal| maze.grid.get_display_position(goal).to_string());
    assert_eq!(Vec::from_iter(goals), ["15,15", "15,17", "17,15", "17,17"]);
}

#[test]
fn invalid_endpoint_is_rejected() {
    assert_rejects("1 0 0\n0 1 0\n0 0 0", "", &["entrance at 0,0 is a wall"]);
    assert_rejects("S#.\n..E", "--base 1 --from 1,2", &["entrance at 1,2 is a wall"]);
    assert_rejects("S..\n..E", "--to Z", &["'Z'", "symbols"]);
    assert_rejects("S..\n..E", "--from 5,0", &["--from 5,0 is outside", "0 to 1"]);

    let expected = ["--from 0,1 is outside", "row from 1 to 2", "column from 1 to 3"];
    assert_rejects("S..\n..E", "--base 1 --from 0,1", &expected);
}

#[test]
fn ambiguous_marks_are_rejected() {
    let expected = ["line 2, column 2", "'S' marks 2 entrances", "--from"];
    assert_rejects("#####\n#S.S#\n#..E#\n#####", "", &expected);
    assert_rejects("#####\n#SEE#\n#EE.#\n#####", "", &["'E' occurs 4 times", "--to"]);
    assert_rejects("#####\n#S..#\n#...#\n#####", "", &["not the exit", "--to"]);
    assert_rejects("#####\n#r..#\n#..k#\n#####", "", &["line 2, column 2", "--from"]);
    assert_rejects("%%%%%%\n%G   %\n%  P %\n%%%%%%", "", &["no food", "--to"]);
}

#[test]
fn coordinates_in_the_text_are_never_interpreted() {
    let json = r#"{"start":[0,2],"end":[1,0],"grid":[[0,1,0],[0,0,0]]}"#;
    assert_rejects(json, "", &["coordinates"]);
    let judge_input = "3 3\n0 0\n2 2\n0 0 0\n0 1 0\n0 0 0";
    assert_rejects(judge_input, "", &["line 2", "coordinates", "--from ROW,COL"]);
    let python = "maze = [[0, 0, 0], [0, 1, 0], [0, 0, 0]]\nstart = [2, 0]";
    assert_rejects(python, "", &["line 2", "coordinates"]);
}
