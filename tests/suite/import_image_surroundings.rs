//! Axes, captions, desktops and second mazes, which are not part of the maze.

use png::ColorType;

use crate::import_image_support::{
    BLACK, Bitmap, assert_error_contains, encode_png, generate_reference_maze, import_image,
};
use crate::oracle::ReferenceMaze;

fn create_borderless_maze() -> ReferenceMaze {
    ReferenceMaze::from_rows(&[
        "S       ", "  # ## #", "# #     ", "   # #  ", " #    # ", " ## #   ", "#     #E",
    ])
}

#[test]
fn borderless_maze_is_rejected_inside_a_margin() {
    let expected = create_borderless_maze();
    let bitmap = Bitmap::from_maze(&expected, 20, 20);
    assert_error_contains(bitmap.add_white_margin(30).import_maze(""), "no outer wall");
    assert_eq!(bitmap.import_maze(""), Ok(expected));
}

#[test]
fn plot_axes_bound_a_borderless_maze() {
    let expected = create_borderless_maze();
    let is_in_plot = |x, y| (30..=190).contains(&x) && (30..=170).contains(&y);
    let is_on_axes = |x, y| is_in_plot(x, y) && (x == 30 || x == 190 || y == 30 || y == 170);
    let is_on_tick = |x: usize, y: usize| (25..30).contains(&x) && y.is_multiple_of(40) && is_in_plot(30, y);
    let is_on_label =
        |x: usize, y: usize| (11..18).contains(&x) && (y + 4) % 40 < 8 && y > 30 && (x + y).is_multiple_of(3);
    let plot = Bitmap::from_maze(&expected, 20, 20)
        .add_white_margin(30)
        .add_shape(is_on_axes)
        .add_shape(is_on_tick)
        .add_shape(is_on_label);
    assert_eq!(plot.import_maze(""), Ok(expected));
}

#[test]
fn disconnected_outer_wall_inside_axes_is_part_of_the_maze() {
    let expected = ReferenceMaze::from_rows(&[
        "#######", "S     E", "# # ###", "# # # #", "### # #", "#     #", "#######",
    ]);
    let plot = Bitmap::from_maze(&expected, 2, 22)
        .translate_by(15, 15)
        .resize_canvas(105, 105)
        .add_black_margin(1)
        .translate_by(24, 24)
        .resize_canvas(160, 160);
    assert_eq!(plot.import_maze("").unwrap().walls, expected.walls);
}

#[test]
fn disconnected_outer_wall_beside_a_logo_is_part_of_the_maze() {
    let expected = generate_reference_maze("backtracker-9x17-248-loops20");
    let page = Bitmap::from_maze(&expected, 2, 22)
        .translate_by(61, 61)
        .resize_canvas(300, 400)
        .add_shape(|x, y| x > 270 && y > 370);
    assert_eq!(page.import_maze(""), Ok(expected));
}

#[test]
fn two_mazes_in_one_image_are_rejected() {
    const CAUSES: [&str; 2] = ["two different mazes", "square lattice"];
    let left = Bitmap::from_maze(&generate_reference_maze("prim-21x21-1"), 8, 8).translate_by(10, 10);
    for x_offset in [218, 221, 300] {
        let right = Bitmap::from_maze(&generate_reference_maze("prim-21x21-2"), 8, 8).translate_by(x_offset, 10);
        let page = left.resize_canvas(480, 200).add_shape(|x, y| right.is_black(x, y));
        let message = page.import_maze("--from 1,1 --to 3,3").unwrap_err();
        assert!(CAUSES.iter().any(|cause| message.contains(cause)), "{message}");
    }
}

#[test]
fn caption_and_color_bar_are_ignored() {
    let expected = generate_reference_maze("eller-15x11-9-corners");
    let page = Bitmap::from_maze(&expected, 16, 16)
        .translate_by(40, 40)
        .resize_canvas(360, 260);

    let with_caption = page.add_shape(|x, y| (40..280).contains(&x) && (8..24).contains(&y));
    assert_eq!(with_caption.import_maze(""), Ok(expected.clone()));

    let with_color_bar = page.add_shape(|x, y| {
        let is_in_bar = (296..312).contains(&x) && (40..216).contains(&y);
        let is_on_outline = x == 296 || x == 311 || y == 215;
        is_in_bar && (y < 128 || is_on_outline)
    });
    assert_eq!(with_color_bar.import_maze(""), Ok(expected));
}

#[test]
fn padding_inside_a_frame_does_not_set_the_room_size() {
    let expected = generate_reference_maze("kruskal-11x11-3-corners");
    let framed = Bitmap::from_maze(&expected, 2, 78)
        .add_white_margin(18)
        .add_black_margin(2)
        .translate_by(20, 20)
        .resize_canvas(480, 480);
    assert_eq!(framed.import_maze(""), Ok(expected));
}

#[test]
fn desktop_and_window_frame_are_ignored() {
    const DESKTOP_COLOR: [u8; 3] = [58, 110, 165];
    const FRAME_COLOR: [u8; 3] = [85; 3];
    const WINDOW_COLOR: [u8; 3] = [250; 3];
    const WINDOW_LEFT: usize = 88;
    const WINDOW_TOP: usize = 81;
    const TASKBAR_TOP: usize = 600;
    for code in ["wilson-21x17-429-corners", "kruskal-27x23-102", "prim-21x15-4"] {
        let expected = generate_reference_maze(code);
        let walls = Bitmap::from_maze(&expected, 16, 16).translate_by(100, 100);
        let right = walls.get_width() + 12;
        let bottom = walls.get_height() + 12;
        let file = encode_png(800, 640, ColorType::Rgb, |x, y| {
            if y >= TASKBAR_TOP || walls.is_black(x, y) {
                [BLACK; 3]
            } else if !(WINDOW_LEFT..=right).contains(&x) || !(WINDOW_TOP..=bottom).contains(&y) {
                DESKTOP_COLOR
            } else if x == WINDOW_LEFT || x == right || y == bottom {
                FRAME_COLOR
            } else {
                WINDOW_COLOR
            }
        });
        assert_eq!(import_image(&file, ""), Ok(expected), "{code}");
    }
}
