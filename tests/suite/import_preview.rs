//! The import preview, in which the user corrects the reading of a picture.

use std::fs;

use pixelmaze::internal::draw::{ClipboardImage, Point};
use pixelmaze::internal::screens::ImportPreview;
use pixelmaze::internal::ui::input::{MouseButton, SystemReply};

use crate::import_image_support::{Bitmap, collect_pixels, generate_reference_maze};
use crate::oracle::ReferenceMaze;
use crate::session::Session;
use crate::support::TestShell;

const INITIAL_CODE: &str = "prim-21x21-7";
const CELL_SIZE: usize = 20;

fn paste_bitmap(bitmap: &Bitmap) -> Session {
    let get_rgba = |x, y| {
        let luma = bitmap.get_luma(x, y);
        [luma, luma, luma, u8::MAX]
    };
    let image = ClipboardImage {
        width: bitmap.get_width(),
        height: bitmap.get_height(),
        bytes: collect_pixels(bitmap.get_width(), bitmap.get_height(), get_rgba).into(),
    };
    let mut session = Session::new(INITIAL_CODE);
    session.send_reply(SystemReply::Image(image)).wait_until_idle();
    session
}

fn is_previewing(session: &Session) -> bool {
    session.downcast_screen::<ImportPreview>().is_some()
}

/// The window pixel that shows a pixel of the picture. The preview's projection has a cell for each.
fn locate_pixel(session: &Session, x: usize, y: usize) -> Point {
    session.get_cell_center(y, x)
}

fn click_picture(session: &mut Session, x: usize, y: usize) {
    let pixel = locate_pixel(session, x, y);
    session.click_pixel(pixel).wait_until_idle();
}

fn drag_corner(session: &mut Session, start: [usize; 2], end: [usize; 2]) {
    let [start_pixel, end_pixel] = [start, end].map(|[x, y]| locate_pixel(session, x, y));
    session.move_mouse(start_pixel, Some(MouseButton::Left));
    session.move_mouse(end_pixel, Some(MouseButton::Left));
    session.move_mouse(end_pixel, None).wait_until_idle();
}

/// Its top row is floor, which cannot be told from a white margin.
fn create_borderless_maze() -> ReferenceMaze {
    ReferenceMaze::from_rows(&[
        "S       ", "  # ## #", "# #     ", "   # #  ", " #    # ", " ## #   ", "#     #E",
    ])
}

fn draw_borderless_maze() -> Bitmap {
    Bitmap::from_maze(&create_borderless_maze(), CELL_SIZE, CELL_SIZE).add_white_margin(30)
}

#[test]
fn dragged_corner_and_added_row_correct_a_refused_picture() {
    let mut session = paste_bitmap(&draw_borderless_maze());
    session.assert_text_contains("It is unclear where the maze");
    drag_corner(&mut session, [30, 50], [30, 30]);
    session.run_script(". Enter");
    assert_eq!(session.copy_maze(), create_borderless_maze());
}

#[test]
fn keys_alone_correct_a_refused_picture() {
    let mut session = paste_bitmap(&draw_borderless_maze());
    session.run_script(&format!("5 {} . Enter", "Up ".repeat(CELL_SIZE)));
    assert_eq!(session.copy_maze(), create_borderless_maze());
}

#[test]
fn cancel_keeps_the_previous_maze() {
    let mut session = paste_bitmap(&draw_borderless_maze());
    assert!(is_previewing(&session));
    session.run_script("click:Cancel");
    assert!(!is_previewing(&session));
    assert_eq!(session.get_maze_name(), INITIAL_CODE);
}

#[test]
fn certain_reading_opens_at_once_and_can_be_corrected() {
    let mut expected = generate_reference_maze("prim-15x11-1-corners");
    let mut session = paste_bitmap(&Bitmap::from_maze(&expected, 2, 28));
    assert_eq!(session.copy_maze(), expected);

    session.run_script("click:Correct the reading");
    // Three pixels beside the thin wall at row 1 and column 2.
    click_picture(&mut session, 35, 15);
    session.run_script("click:Exit");
    click_picture(&mut session, 106, 76);
    session.run_script("click:Open maze");

    expected.walls[1][2] = !expected.walls[1][2];
    expected.exit = (5, 7);
    assert_eq!(session.copy_maze(), expected);
}

#[test]
fn click_picks_the_wall_color_and_open_needs_both_ends() {
    let maze = generate_reference_maze("prim-15x11-1-corners");
    let mut session = paste_bitmap(&Bitmap::from_maze(&maze, CELL_SIZE, CELL_SIZE));
    session.run_script("Ctrl+I click:Color");
    click_picture(&mut session, 30, 30);
    session.assert_text_contains("#ffffff");

    // A wall on the entrance removes it.
    session.run_script("1 Space Enter");
    session.assert_notification_contains("lace the entrance");
    session.run_script("2 Right Space Enter");

    let actual = session.copy_maze();
    assert_eq!(actual.entrance, (0, 1));
    assert!(actual.walls[0][0] && actual.walls[1][1] && !actual.walls[2][2]);
}

#[test]
fn picture_without_a_lattice_starts_from_its_edges() {
    let mut session = paste_bitmap(&Bitmap::from_fn(200, 200, |x, y| {
        (x as f64 - 100.0).hypot(y as f64 - 100.0) % 14.0 < 2.0
    }));
    session.assert_text_contains("No grid fits");
    session.run_script("] 2 Space 3 Right Space Enter");
    assert_eq!(session.get_maze().get_size().to_string(), "11x10");
}

#[test]
fn generated_maze_has_no_picture_to_correct() {
    let mut session = Session::new(INITIAL_CODE);
    session.run_script("Ctrl+I");
    session.assert_notification_contains("not read from a picture");
}

#[test]
fn capture_shows_the_preview_at_every_size_in_both_languages_and_themes() {
    let shell = TestShell::new();
    let bitmap = Bitmap::from_maze(&generate_reference_maze("prim-15x11-1"), CELL_SIZE, CELL_SIZE);
    fs::write(shell.get_path("maze.png"), bitmap.encode_png()).unwrap();
    /// A black wall under the preview's tint.
    const TINTED_WALL: u32 = 0x00_37_7f;
    for options in ["--window 800x600 --language zh", "--window 3840x2160 --theme print"] {
        let image = shell.render_image(&format!("capture maze.png --keys Ctrl+I {options}"));
        let y = image.get_height() / 2;
        let tinted_count = (0..image.width)
            .filter(|&x| image.get_pixel(x, y) == TINTED_WALL)
            .count();
        assert!(20 * tinted_count > image.width, "{options}: {tinted_count} pixels");
    }
}
