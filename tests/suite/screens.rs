//! What the window shows and saves, at any size and after any input.

mod layout;
mod random_input;
mod refusals;

use std::collections::HashSet;
use std::fs;

use pathfinding::prelude::bfs_reach;
use pixelmaze::internal::draw::{PaletteColor, Point, Theme};
use pixelmaze::internal::ui::bindings::{self, KeyContext};
use pixelmaze::internal::ui::command::{DialogCommand, DialogKind, PlaybackCommand};
use pixelmaze::internal::ui::input::{InputEvent, Key, MouseButton};

use crate::session::{OUTSIDE_WINDOW, Session, WINDOW_WIDTH};
use crate::support::{DecodedImage, list_files, read_maze_bytes};

const SCREEN_SCRIPTS: [&str; 18] = [
    "Esc",
    "",
    "b 5",
    "s 5 n",
    "v v v s 5 i",
    "v v v v s End",
    "v v v v v v s 5",
    "a Down Down Down Enter 5",
    "x Enter End",
    "x Enter 3",
    "p v h",
    "p u",
    "e Down Space",
    "l s End",
    "d s End",
    "s 5 w",
    "k type:DRRD Enter",
    "/ type:astar Enter 5 i i i",
];
const DIALOG_SCRIPTS: [&str; 14] = [
    "Ctrl+,",
    "k",
    "Ctrl+N",
    "Ctrl+O type:Cargo",
    "view-menu",
    "Ctrl+P",
    "s ?",
    "p ?",
    "e ?",
    "m",
    "x",
    "z",
    "a Down Down Down Enter a",
    "/ type:nothing Enter",
];

#[test]
fn every_screen_paints_at_every_window_size() {
    const SIDE_LENGTHS: [i32; 8] = [1, 2, 9, 41, 130, 320, 481, 961];
    const MIN_SIDE_WITH_TEXT: i32 = 320;
    for maze_code in ["prim-21x21-1-terrain20", "scatter-900x5-1"] {
        for script in SCREEN_SCRIPTS.iter().chain(&DIALOG_SCRIPTS) {
            let mut session = Session::new(maze_code);
            session.run_script(script);
            for width in SIDE_LENGTHS {
                for height in SIDE_LENGTHS {
                    let frame = session.send_events([InputEvent::Resize(width, height)]).render_frame();
                    if width.min(height) >= MIN_SIDE_WITH_TEXT {
                        assert!(frame.contains(&PaletteColor::TEXT.0), "{script} at {width}x{height}");
                    }
                }
            }
        }
    }
}

#[test]
fn buttons_show_their_keys() {
    let mut session = Session::new("prim-21x21-1");
    for expected in ["New maze|G|", "Solve|S|", "Race|X|", "Play|P|", "Edit|E|", "Check|K|"] {
        session.assert_text_contains(expected);
    }
}

#[test]
fn icon_button_shows_its_key_in_tooltip() {
    let mut session = Session::new("prim-21x21-1");
    let pixel = session
        .run_script("s")
        .locate_control(PlaybackCommand::StepForward)
        .get_center();
    session
        .move_mouse(pixel, None)
        .assert_text_contains("|Step forward (.)|");
}

#[test]
fn button_shows_hover_and_press() {
    let mut session = Session::new("prim-21x21-1");
    let button_rect = session.run_script("s").locate_control(PlaybackCommand::StepForward);
    let (_, row_below_label) = button_rect.shrink_by(1).split_bottom(1);
    let (x, y) = row_below_label.get_center();
    for (button, expected_color) in [
        (None, PaletteColor::HOVER),
        (Some(MouseButton::Left), PaletteColor::PRESSED),
    ] {
        let frame = session.move_mouse((x, y), button).render_frame();
        assert_eq!(frame[(y * WINDOW_WIDTH + x) as usize], expected_color.0);
    }
}

#[test]
fn menus_and_help_respond_to_mouse() {
    let mut session = Session::new("prim-21x21-1");
    let increase_height = DialogCommand::ActivateRow { index: 2, offset: 1 };
    let outside_menu = (5, 300);
    session.click_control(DialogKind::GeneratorMenu).click_label("Eller");
    session
        .click_control(DialogKind::SizeMenu)
        .click_control(increase_height);
    session.click_pixel(outside_menu);
    session.click_control(DialogKind::ViewMenu).click_label("heat");
    session.click_control(DialogKind::RaceMenu);
    for label in ["Depth-first", "Greedy", "Start the race"] {
        session.click_label(label);
    }
    session.click_control(PlaybackCommand::SeekToEnd);
    assert_eq!(session.get_window_title(), "pixelmaze - Race over - eller-21x31-1");
    let text = session.render_text();
    assert!(
        text.contains("Breadth-first") && !text.contains("Greedy") && text.contains("0 to "),
        "{text}"
    );

    session.click_control(DialogKind::Help).click_label("edit it");
    assert_eq!(session.get_screen_title(), "Edit");
}

#[test]
fn help_lists_every_binding_of_its_screen_in_groups() {
    for (script, context) in [
        ("s ?", KeyContext::Playback),
        ("p ?", KeyContext::Game),
        ("e F1", KeyContext::Editor),
    ] {
        let text = Session::new("prim-21x21-1").run_script(script).render_text();
        for binding in bindings::iter_bindings(context) {
            let expected = format!("|{}|{}|", binding.format_keys(), binding.description);
            assert!(text.contains(&expected), "{script}: {expected}");
        }
    }
    let mut session = Session::new("prim-21x21-1");
    session.run_script("s ?");
    for group_title in ["Mazes", "Solving", "Playback", "View", "Export"] {
        session.assert_text_contains(group_title);
    }
}

#[test]
fn chinese_and_cyrillic_characters_have_distinct_glyphs() {
    let mut frames = HashSet::new();
    for character in ['迷', '宫', 'Ж', 'Я'] {
        let frame = Session::new("prim-5x5-1")
            .run_script(&format!("/ type:{character}"))
            .render_frame();
        assert!(frames.insert(frame), "{character}");
    }
}

#[test]
fn screenshots_equal_window_omit_notification_and_never_overwrite() {
    let mut session = Session::new("prim-21x21-7");
    let frame = session.run_script("t s 5").render_rgb_frame();
    session
        .send_events([InputEvent::Press(Key::Char('c')); 3])
        .wait_until_idle();
    assert!(
        session.run_script("F12").render_rgb_frame() != frame,
        "the notification is shown"
    );
    assert!(session.get_notification().ends_with("prim-21x21-7_4.png"));

    let expected_image = DecodedImage {
        width: WINDOW_WIDTH as usize,
        pixels: frame.clone(),
    };
    let paths = list_files(session.output_directory.path());
    assert_eq!(paths.len(), 4);
    assert_eq!(paths[0], session.get_output_path("prim-21x21-7.png"));
    for path in paths {
        assert!(DecodedImage::from_png(&path) == expected_image);
        let embedded_maze = read_maze_bytes(fs::read(path).unwrap(), "").unwrap().maze;
        assert!(embedded_maze.has_same_layout(session.get_maze()));
    }
    assert!(session.run_script("wait:7000").render_rgb_frame() == frame);
}

/// The pixels of `pixels` that are 8-connected to `start`.
fn find_connected_pixels(pixels: &HashSet<Point>, start: Point) -> HashSet<Point> {
    let list_neighbors = |&(x, y): &Point| {
        let block = (0..9).map(move |index| (x + index % 3 - 1, y + index / 3 - 1));
        block.filter(|pixel| pixels.contains(pixel))
    };
    bfs_reach(start, list_neighbors).collect()
}

#[test]
fn zoomed_out_maze_has_uniform_shade_and_connected_path() {
    let mut session = Session::new("backtracker-2001x2001-3");
    let shades = [0, 1, 2, 3, 4].map(PaletteColor::from_wall_shade);
    let pixel_counts = shades.map(|shade| session.find_pixels(shade).len());
    assert!(
        pixel_counts[2] * 100 > pixel_counts.iter().sum::<usize>() * 97,
        "{pixel_counts:?}"
    );

    session.run_script("s End");
    for step in (0..PaletteColor::RAMP_STEP_COUNT).step_by(4) {
        let color = PaletteColor(PaletteColor::EXPANSION_RAMP.0 + step);
        assert!(session.find_pixels(color).len() > 1000, "step {step} of the color ramp");
    }
    let path_pixels = session.find_pixels(PaletteColor::PATH);
    let entrance_pixels = session.find_pixels(PaletteColor::ENTRANCE);
    let exit_pixels = session.find_pixels(PaletteColor::EXIT);
    let all_pixels = path_pixels
        .iter()
        .chain(&entrance_pixels)
        .chain(&exit_pixels)
        .copied()
        .collect();
    let connected_pixels = find_connected_pixels(&all_pixels, entrance_pixels[0]);
    assert!(connected_pixels.len() > 2000);
    assert!(path_pixels.iter().all(|pixel| connected_pixels.contains(pixel)));
}

#[test]
fn zoom_is_anchored_at_mouse_and_fit_resets_it() {
    let mut session = Session::new("backtracker-41x41-3");
    let fitted_frame = session.render_frame();
    let entrance_pixels = session.find_pixels(PaletteColor::ENTRANCE);
    session.move_mouse(entrance_pixels[entrance_pixels.len() / 2], None);
    session
        .send_events([InputEvent::Wheel(1); 3])
        .move_mouse(OUTSIDE_WINDOW, None);
    assert!(session.find_pixels(PaletteColor::ENTRANCE).len() > 5 * entrance_pixels.len());

    let zoomed_frame = session.render_frame();
    session.move_mouse((300, 300), Some(MouseButton::Left));
    session.move_mouse((250, 250), Some(MouseButton::Left));
    session.move_mouse(OUTSIDE_WINDOW, None);
    assert!(session.render_frame() != zoomed_frame);
    assert!(session.run_script("Left Up 0").render_frame() == fitted_frame);
}

/// With the weights of Rec. 601, from 0 to 255.
fn get_luma(theme: Theme, color: PaletteColor) -> f64 {
    let [_, red, green, blue] = theme.get_palette()[usize::from(color.0)].to_be_bytes();
    0.299 * f64::from(red) + 0.587 * f64::from(green) + 0.114 * f64::from(blue)
}

#[test]
fn heat_ramp_and_marks_are_distinct_in_grayscale() {
    let color_pairs = [
        (PaletteColor::REACHED, PaletteColor::FLOOR),
        (PaletteColor::REACHED, PaletteColor::WALL),
        (PaletteColor::PATH, PaletteColor::REACHED),
        (PaletteColor::FRONTIER, PaletteColor::REACHED),
        (PaletteColor::from_terrain_cost(9, false), PaletteColor::FLOOR),
        (PaletteColor::COST, PaletteColor::from_terrain_cost(9, false)),
        (PaletteColor::COST, PaletteColor::from_terrain_cost(9, true)),
    ];
    for theme in [Theme::Dark, Theme::Print] {
        let ramp: Vec<f64> = (0..PaletteColor::RAMP_STEP_COUNT)
            .map(|step| get_luma(theme, PaletteColor(PaletteColor::HEAT_RAMP.0 + step)))
            .collect();
        assert!(ramp.is_sorted() || ramp.iter().rev().is_sorted());
        assert!((ramp[0] - ramp[ramp.len() - 1]).abs() > 120.0);
        for (foreground, background) in color_pairs {
            let contrast = (get_luma(theme, foreground) - get_luma(theme, background)).abs();
            assert!(contrast > 35.0, "{theme:?}: {foreground:?} on {background:?}");
        }
    }
}
