//! The real program in a real window, driven by real key presses.

mod driver;

use std::process::Stdio;
use std::time::Duration;
use std::{fs, thread};

use pixelmaze::maze_creat::Rng;

use self::driver::{WindowDriver, run_tool};
use crate::desktop::{ChildGuard, Desktop, read_memory_field, wait_until};
use crate::oracle::ReferenceMaze;
use crate::session::Session;
use crate::support::{ARROW_KEYS, DecodedImage, TestShell, generate_maze, list_files, read_maze_bytes};

#[test]
#[ignore = "needs Xvfb and xdotool; .ci/run installs them"]
fn menu_solve_and_quit_work_without_input_method() {
    let desktop = Desktop::new().unwrap();
    let mut command = desktop.create_pixelmaze_command("");
    let window = WindowDriver::from_command(&desktop, command.env("XMODIFIERS", "@im=ibus"));
    assert_eq!(window.wait_for_title("Welcome"), "pixelmaze - Welcome");
    window.wait_until_equal_to_capture("");
    let title = window.press_keys("shift+g", "Maze - backtracker-21x21-");
    window.press_keys("s greater greater greater greater", "Solving");
    assert_eq!(window.wait_for_title("Solved"), title.replace("Maze", "Solved"));
    window.press_keys("Escape Escape", "Welcome");
    window.run_xdotool("key q");
    window.assert_successful_exit();
}

#[test]
#[ignore = "needs Xvfb and xdotool; .ci/run installs them"]
fn window_follows_the_locale_and_remembers_settings_and_the_last_maze() {
    let desktop = Desktop::new().unwrap();
    let mut command = desktop.create_pixelmaze_command("");
    let window = WindowDriver::from_command(&desktop, command.env("LC_ALL", "zh_CN.UTF-8"));
    window.wait_for_title("欢迎");
    window.run_xdotool("key ctrl+comma Tab Return Escape t ctrl+plus slash");
    window.run_xdotool("type prim-15x9-4");
    window.press_keys("Return", "Maze - prim-15x9-4");
    window.run_xdotool("windowmove ID 0 0 windowsize ID 900 700");
    let capture_arguments = "prim-15x9-4 --window 900x700 --theme print --keys Ctrl++";
    window.wait_until_equal_to_capture(capture_arguments);
    window.run_xdotool("key q");
    window.assert_successful_exit();

    let window = WindowDriver::from_command(&desktop, &mut command);
    window.wait_for_title("Welcome");
    window.run_xdotool("mousemove 1500 1000");
    window.press_keys("Return", "Maze - prim-15x9-4");
    window.wait_until_equal_to_capture(capture_arguments);
    window.press_keys("g", "Maze - prim-15x9-");
}

#[test]
#[ignore = "needs Xvfb, xdotool, xwd and xclip; .ci/run installs them"]
fn pasted_answer_is_checked_and_lecture_layout_is_shown() {
    const MAZE_CODE: &str = "backtracker-11x7-42";
    let desktop = Desktop::new().unwrap();
    let window = WindowDriver::from_arguments(&desktop, MAZE_CODE);
    let _clipboard_owner = set_clipboard_text(&desktop, "path: DRRDDRRRRDDD\n");
    window.wait_for_title("Maze");
    window.press_keys("k ctrl+v", "Answer");
    window.run_xdotool("mousemove 1500 1000 key End");
    window.wait_until_equal_to_capture(&format!(
        "{MAZE_CODE} --keys 'k type:path: Space type:DRRDDRRRRDDD Enter End'"
    ));
    window.run_xdotool("key F11 s 5");
    window.wait_until_equal_to_capture(&format!("{MAZE_CODE} --keys 'F11 s 5'"));
}

#[test]
#[ignore = "needs Xvfb and xdotool; .ci/run installs them"]
fn game_loses_no_key_at_maximum_rate() {
    const MAZE_CODE: &str = "backtracker-41x41-9";
    let desktop = Desktop::new().unwrap();
    let window = WindowDriver::from_arguments(&desktop, MAZE_CODE);
    let reference = ReferenceMaze::from_maze(&generate_maze(MAZE_CODE));
    for move_keys in [ARROW_KEYS, ["w", "s", "a", "d"]] {
        let solution = reference.list_keys_to_exit(move_keys).join(" ");
        window.press_keys("p", "Play");
        window.press_keys(&format!("--delay 0 {solution}"), "Game over");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool; .ci/run installs them"]
fn held_key_repeats_move() {
    let desktop = Desktop::new().unwrap();
    let path = desktop.directory.path().join("corridor.txt");
    fs::write(path, "S..............E\n################").unwrap();
    let window = WindowDriver::from_arguments(&desktop, "corridor.txt");
    for key in ["Right", "d"] {
        window.press_keys("p", "Play");
        window.run_xdotool(&format!("keydown {key}"));
        window.wait_for_title("Game over");
        window.run_xdotool(&format!("keyup {key}"));
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and xwd; .ci/run installs them"]
fn screenshots_equal_window_pixels() {
    const MAZE_CODE: &str = "prim-31x21-4-loops10";
    let desktop = Desktop::new().unwrap();
    let window = WindowDriver::from_arguments(&desktop, MAZE_CODE);
    window.press_keys("s Return", "Solved");
    let expected = window.grab_image().unwrap();
    window.run_xdotool("key --delay 0 c F12 c");
    for suffix in ["", "_2", "_3"] {
        let path = window.wait_for_saved_file(&format!("{MAZE_CODE}{suffix}.png"));
        assert!(DecodedImage::from_png(&path) == expected, "{}", path.display());
    }
    window.wait_for_image("the notification", |image| *image != expected);
}

#[test]
#[ignore = "needs Xvfb, xdotool and xwd; .ci/run installs them"]
fn resize_repaints_at_any_size() {
    let desktop = Desktop::new().unwrap();
    let window = WindowDriver::from_arguments(&desktop, "eller-21x21-2");
    for (width, height) in [(640, 400), (1, 1), (37, 900), (1500, 1000)] {
        window.run_xdotool(&format!("windowmove ID 0 0 windowsize ID {width} {height}"));
        window.wait_until_equal_to_capture(&format!("eller-21x21-2 --window {width}x{height}"));
    }
}

fn start_window_manager(desktop: &Desktop) -> ChildGuard {
    let ready_file = desktop.directory.path().join("ready");
    let startup_command = format!("touch '{}'", ready_file.display());
    let mut command = desktop.create_command("openbox");
    command.args(["--startup", &startup_command]).stderr(Stdio::null());
    let process = ChildGuard(command.spawn().unwrap());
    // Openbox can overlook a window that opens while it is starting.
    wait_until("the window manager", || ready_file.exists().then_some(()));
    process
}

#[test]
#[ignore = "needs Xvfb, xdotool, openbox and wmctrl; .ci/run installs them"]
fn close_button_saves_mouse_edit() {
    const MAZE_CODE: &str = "backtracker-11x7-42";
    let desktop = Desktop::new().unwrap();
    let _window_manager = start_window_manager(&desktop);
    let window = WindowDriver::from_arguments(&desktop, &format!("{MAZE_CODE} --window 1120x680"));
    window.press_keys("e", "Edit");
    // At this window size, the point is in the floor cell at 3,5.
    window.run_xdotool("mousemove --window ID 380 322 mousedown 1");
    window.wait_for_title("edited");
    window.run_xdotool("mouseup 1");
    run_tool(&desktop, "wmctrl", "-c pixelmaze").unwrap();

    let bytes = fs::read(window.wait_for_saved_file("edited.txt")).unwrap();
    let saved_maze = ReferenceMaze::from_maze(&read_maze_bytes(bytes, "").unwrap().maze);
    let original_maze = ReferenceMaze::from_maze(&generate_maze(MAZE_CODE));
    assert_eq!(
        saved_maze.list_floor_cells().len() + 1,
        original_maze.list_floor_cells().len()
    );
    window.assert_successful_exit();
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap; .ci/run installs them"]
fn symbol_keys_work_on_german_layout() {
    let desktop = Desktop::new().unwrap();
    run_tool(&desktop, "setxkbmap", "de").unwrap();
    let window = WindowDriver::from_arguments(&desktop, "prim-21x21-1");
    // By key code: plus, the keypad's plus, minus, AltGr-9 for a bracket, and shifted sharp s for help.
    window.press_keys("35", "31x31");
    window.press_keys("86", "41x41");
    window.press_keys("61", "31x31");
    window.press_keys("ISO_Level3_Shift+18", "loops5");
    window.run_xdotool("key shift+20");
    window.wait_until_equal_to_capture("prim-21x21-1 --keys '+ + - ] ?'");
}

#[test]
#[ignore = "needs Xvfb, xdotool and xwd; .ci/run installs them"]
fn window_survives_cancelled_generation_and_failed_save() {
    let desktop = Desktop::new().unwrap();
    let window = WindowDriver::with_ulimit(&desktop, "-f 1", "kruskal-2001x2001-1");
    window.wait_for_title("Maze");
    window.press_keys("plus plus plus", "Generating - kruskal-16385x16385-1");
    window.press_keys("Escape", "Maze - kruskal-2001x2001-1");
    window.run_xdotool("key c");
    window.wait_for_error_notification();
    window.press_keys("s Return", "Solved");
    assert!(list_files(&desktop.directory.path().join("screenshots")).is_empty());
}

/// One xdotool command.
fn generate_random_action(rng: &mut Rng, window_id: &str) -> String {
    const KEYS: &str = "g r m minus plus minus bracketleft bracketright u b s a x p e space Return comma period \
        Prior Next less greater Home End 3 7 Up Down Left Right w d h v z y l n i o 0 t F1";
    match rng.next_below(100) {
        0 => {
            let width = 1 + rng.next_below(1200);
            let height = 1 + rng.next_below(800);
            format!("windowsize {window_id} {width} {height}")
        }
        1 => format!("key --delay 0 {}", ["c", "f"][rng.next_below(2)]),
        2..6 => "key --delay 1 Escape Return".into(),
        6..29 => {
            let x = rng.next_below(900);
            let y = rng.next_below(600);
            let action = ["mousedown", "mouseup"][rng.next_below(2)];
            let button = 1 + rng.next_below(5);
            format!("mousemove --window {window_id} {x} {y} {action} {button}")
        }
        _ => {
            let keys: Vec<&str> = KEYS.split(' ').collect();
            format!("key --delay 1 {}", keys[rng.next_below(keys.len())])
        }
    }
}

/// With no other program in reach, a random click opens no file dialog and no file manager.
fn open_isolated_window(desktop: &Desktop) -> WindowDriver<'_> {
    let mut command = desktop.create_pixelmaze_command("prim-21x21-1");
    command.env("PATH", "").env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    WindowDriver::from_command(desktop, &mut command)
}

/// A new game must stay unchanged for longer than a held key takes to repeat.
fn assert_no_key_is_stuck(window: &WindowDriver) {
    window.run_xdotool("mouseup 1 mouseup 2 mouseup 3 windowsize ID 1120 680 mousemove 1919 1199");
    window.press_keys("Escape Escape Escape Escape Escape", "Welcome");
    window.press_keys("g", "Maze");
    window.press_keys("p", "Play");
    let first_image = window.wait_for_image("a frame of the new size", |image| image.width == 1120);
    thread::sleep(Duration::from_millis(600));
    let second_image = window.grab_image().unwrap();
    let above_notification = ..1120 * 600;
    assert!(first_image.pixels[above_notification] == second_image.pixels[above_notification]);
}

#[test]
#[ignore = "needs Xvfb, xdotool and xwd; .ci/run installs them"]
fn ten_thousand_random_events_leak_no_memory_and_no_key_state() {
    const MAX_GROWTH_KIB: f64 = 50_000.0;
    let desktop = Desktop::new().unwrap();
    let mut rng = Rng::new(6);
    let mut window = open_isolated_window(&desktop);
    let mut memory_samples = Vec::new();
    for _ in 0..20 {
        let actions: Vec<String> = (0..500)
            .map(|_| generate_random_action(&mut rng, &window.window_id))
            .collect();
        let arguments = format!("{} sleep 0.2 getwindowname {}", actions.join(" "), window.window_id);
        // A click may hit a Quit button, which is the only valid reason for the window to close.
        if run_tool(&desktop, "xdotool", &arguments).is_none() {
            run_tool(&desktop, "xdotool", "mouseup 1 mouseup 2 mouseup 3");
            window.assert_successful_exit();
            window = open_isolated_window(&desktop);
        }
        memory_samples.extend(read_memory_field(&window.process.0, "VmRSS"));
    }
    let find_minimum = |samples: &[f64]| samples.iter().copied().fold(f64::MAX, f64::min);
    let growth = find_minimum(&memory_samples[15..]) - find_minimum(&memory_samples[2..7]);
    assert!(growth < MAX_GROWTH_KIB, "resident KiB: {memory_samples:?}");
    assert_no_key_is_stuck(&window);
}

/// The clipboard holds `text` for as long as the returned process lives.
fn set_clipboard_text(desktop: &Desktop, text: &str) -> ChildGuard {
    fs::write(desktop.directory.path().join("clipboard.txt"), text).unwrap();
    let mut command = desktop.create_command("xclip");
    command
        .args(["-quiet", "-selection", "clipboard", "clipboard.txt"])
        .stderr(Stdio::null());
    let process = ChildGuard(command.spawn().unwrap());
    wait_until("the clipboard text", || {
        run_tool(desktop, "xclip", "-o -selection clipboard")
    });
    process
}

#[test]
#[ignore = "needs Xvfb, xdotool, xwd and xclip; .ci/run installs them"]
fn maze_is_pasted_raced_by_mouse_and_copied() {
    const MAZE_CODE: &str = "eller-15x11-3-loops20";
    let desktop = Desktop::new().unwrap();
    let window = WindowDriver::from_arguments(&desktop, "");
    window.wait_for_title("Welcome");
    let _clipboard_owner = set_clipboard_text(&desktop, MAZE_CODE);
    window.press_keys("ctrl+v", &format!("Maze - {MAZE_CODE}"));

    let mut mirror = Session::new(MAZE_CODE);
    for label in ["Race", "Depth-first", "Greedy", "Start the race"] {
        window.click_label(&mut mirror, label);
    }
    window.press_keys("End", "Race over");
    window.run_xdotool("key ctrl+c");
    let png_bytes = wait_until("the figure", || {
        let bytes = run_tool(&desktop, "xclip", "-o -selection clipboard -t image/png")?;
        bytes.starts_with(b"\x89PNG").then_some(bytes)
    });
    let path = desktop.directory.path().join("copied.png");
    fs::write(&path, png_bytes).unwrap();
    let expected = TestShell::new().render_image(&format!("figure {MAZE_CODE} --solver bfs,astar"));
    assert!(DecodedImage::from_png(&path) == expected);
}

#[test]
#[ignore = "needs Xvfb and xdotool; .ci/run installs them"]
fn autosave_of_killed_window_opens_from_text_input() {
    let desktop = Desktop::new().unwrap();
    let window = WindowDriver::from_arguments(&desktop, "backtracker-11x7-42");
    window.press_keys("e Down Right space", "edited");
    window.wait_for_saved_file("edited.txt");
    drop(window);

    let window = WindowDriver::from_arguments(&desktop, "");
    window.run_xdotool("type --delay 5 /screenshots/edited.txt");
    window.press_keys("Return", "Maze - screenshots/edited.txt");
    window.press_keys("s Return", "No path");
    window.press_keys("alt+Left Escape g BackSpace", "Maze - screenshots/edited.txt");
}

#[test]
#[ignore = "needs Xvfb, xdotool and xwd; .ci/run installs them"]
fn invalid_file_and_allocation_failure_are_notifications_and_interrupt_saves() {
    let desktop = Desktop::new().unwrap();
    fs::write(desktop.directory.path().join("invalid.txt"), "no maze here").unwrap();
    let window = WindowDriver::with_ulimit(&desktop, "-v 250000", "invalid.txt");
    window.wait_for_title("Welcome");
    window.wait_for_error_notification();

    let title = window.press_keys("g", "Maze");
    window.run_xdotool("type --delay 5 /16385x16385");
    window.run_xdotool("key Return");
    window.wait_for_error_notification();
    assert_eq!(window.wait_for_title("Maze"), title);

    window.press_keys("e Down Right Down Right space", "edited");
    let interrupt_command = format!("kill -INT {}", window.process.0.id());
    desktop
        .create_command("sh")
        .args(["-c", &interrupt_command])
        .status()
        .unwrap();
    window.wait_for_saved_file("edited.txt");
    window.assert_successful_exit();
}
