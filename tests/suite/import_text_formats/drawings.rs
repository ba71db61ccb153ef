//! Drawings of rooms with thin walls.

use crate::import_text_support::assert_imports_rows;

#[test]
fn every_drawing_style_imports_as_the_same_cells() {
    let expected = ["#######", "#S  # #", "### # #", "#    E#", "#######"];
    for drawing in [
        "+--+--+--+\n|S    |  |\n+--+  +  +\n|       E|\n+--+--+--+",
        "2 3\no---o---o---o\r\n| S     |   |\r\no---o   o   o\r\n|         G |\r\no---o---o---o\r\n",
        "A drawing\n---------\n  +-+-+-+\n  |s  | |\n  +-+ + +\n  |    e|\n  +-+-+-+\n",
        "+-------+---+\n| S     |   |\n+---+   +   |\n|         E |\n+-----------+",
        "┌───────┬───┐\n│ S     │   │\n│       │   │\n├───╴   ╵   │\n│           │\n│         E │\n└───────────┘",
        "__________\n|S_   |  |\n|______E_|",
        " - - -\n|S .|.|\n -\n|. . F|\n - - -",
    ] {
        assert_imports_rows(drawing, "", &expected);
    }
}

#[test]
fn short_line_is_a_gap_in_the_right_wall() {
    let expected = ["#S###", "#   #", "### #", "#   E", "#####"];
    assert_imports_rows("+  +--+\n|     |\n+--+  +\n|\n+--+--+", "", &expected);
}
