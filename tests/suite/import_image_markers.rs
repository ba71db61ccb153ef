//! Letters, arrows, colored spots and paths that are drawn on a maze.

use png::ColorType;

use crate::import_image_support::{
    BLACK, Bitmap, WHITE, assert_error_contains, encode_png, format_endpoint_options, generate_reference_maze,
    import_image,
};
use crate::oracle::ReferenceMaze;
use crate::support::TestShell;

#[rustfmt::skip]
const CLOSED_MAZE: [&str; 9] = [
    "#########",
    "#S  #   #",
    "### # # #",
    "#   # # #",
    "# ### # #",
    "#     # #",
    "# ##### #",
    "#   #  E#",
    "#########",
];

fn draw_thin_walls(maze: &ReferenceMaze) -> Bitmap {
    Bitmap::from_maze(maze, 2, 22).add_white_margin(40)
}

#[test]
fn letter_in_a_room_makes_the_endpoints_ambiguous() {
    let with_letter = draw_thin_walls(&ReferenceMaze::from_rows(&CLOSED_MAZE))
        .add_shape(|x, y| (73..76).contains(&x) && (96..106).contains(&y))
        .add_shape(|x, y| (73..81).contains(&x) && y == 105);
    assert_error_contains(with_letter.import_maze(""), "do not identify the entrance and the exit");
}

#[test]
fn arrow_through_a_gap_is_ignored() {
    let mut expected = ReferenceMaze::from_rows(&CLOSED_MAZE);
    expected.entrance = (0, 1);
    expected.exit = (8, 7);
    expected.walls[0][1] = false;
    expected.walls[8][7] = false;
    let with_arrow = draw_thin_walls(&expected).add_shape(|x, y| (51..55).contains(&x) && (20..44).contains(&y));
    assert_eq!(with_arrow.import_maze(""), Ok(expected));
}

#[test]
fn colored_pixel_is_floor() {
    const RED: [u8; 3] = [255, 0, 0];
    let file = encode_png(5, 3, ColorType::Rgb, |x, y| match (x, y) {
        (1, 1) => RED,
        (2..4, 1) => [WHITE; 3],
        _ => [BLACK; 3],
    });
    let expected = ReferenceMaze::from_rows(&["#####", "#S E#", "#####"]);
    assert_eq!(import_image(&file, "--from 1,1 --to 1,3"), Ok(expected));
}

#[test]
fn navy_path_between_black_walls_is_floor() {
    const NAVY: [u8; 3] = [0, 0, 128];
    const CELL_SIZE: usize = 8;
    let expected = generate_reference_maze("prim-21x21-3");
    let path = expected.find_path(expected.entrance, expected.exit).unwrap();
    let walls = Bitmap::from_maze(&expected, CELL_SIZE, CELL_SIZE);
    let file = encode_png(walls.get_width(), walls.get_height(), ColorType::Rgb, |x, y| {
        let is_on_path = path.contains(&(y / CELL_SIZE, x / CELL_SIZE));
        if is_on_path { NAVY } else { [walls.get_luma(x, y); 3] }
    });
    assert_eq!(import_image(&file, "").unwrap().walls, expected.walls);
}

#[test]
fn grayscale_figure_keeps_its_endpoints_or_is_rejected() {
    // In most of these figures a gray marker covers a gap, and the figure is rejected.
    const MIN_IMPORTED_COUNT: usize = 2;
    let shell = TestShell::new();
    let mut imported_count = 0;
    for seed in 1..24 {
        let code = format!("prim-21x15-{seed}");
        let wall_style = ["thin", "thick"][seed % 2];
        let command = format!("figure {code} --stage before --walls {wall_style} --cell {}", 4 + seed);
        let figure = shell.render_image(&command);
        let get_green_channel = |x, y| [figure.get_pixel(x, y).to_be_bytes()[2]];
        let file = encode_png(
            figure.width,
            figure.get_height(),
            ColorType::Grayscale,
            get_green_channel,
        );
        let expected = generate_reference_maze(&code);
        let result = import_image(&file, "").or_else(|_| import_image(&file, &format_endpoint_options(&expected)));
        if let Ok(actual) = result {
            assert_eq!(actual, expected, "{command}");
            imported_count += 1;
        }
    }
    assert!(
        imported_count >= MIN_IMPORTED_COUNT,
        "imported {imported_count} figures"
    );
}
