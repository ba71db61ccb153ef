//! Runs the real window with other keyboard layouts and screen sizes, and checks its title and geometry.

use std::fs;

use pixelmaze::internal::init::fit_window_size;

use crate::desktop::{ChildGuard, Desktop, wait_until};

// X11 keycodes, named after their keys in the US layout. xdotool sends a keycode unchanged, whereas for a key name it
// would remap the layout.
const KEY_Q: u8 = 24;
const KEY_A: u8 = 38;
const KEY_S: u8 = 39;
const KEY_D: u8 = 40;
const KEY_G: u8 = 42;
const KEY_P: u8 = 33;
const KEY_6: u8 = 15;
const KEY_MINUS: u8 = 20;
const KEY_EQUALS: u8 = 21;
const KEY_CTRL: u8 = 37;
const KEY_SHIFT: u8 = 50;
const KEY_ALT: u8 = 64;
const KEY_RIGHT_ALT: u8 = 108;
const KEY_SUPER: u8 = 133;
const KEYPAD_UP: u8 = 80;
const KEYPAD_LEFT: u8 = 83;
const KEYPAD_RIGHT: u8 = 85;
const KEYPAD_DOWN: u8 = 88;

const MAZE_CODE: &str = "prim-21x21-1";

/// The program's window, controlled through xdotool.
struct TestWindow<'a> {
    desktop: &'a Desktop,
    process: ChildGuard,
    window_id: String,
}

impl<'a> TestWindow<'a> {
    /// Starts the program with `maze_argument`, and waits until its window has the focus and shows the maze.
    fn new(desktop: &'a Desktop, maze_argument: &str) -> TestWindow<'a> {
        let process = ChildGuard(desktop.create_pixelmaze_command(maze_argument).spawn().unwrap());
        let window_id = wait_until("the window to open", || {
            run_client(desktop, "xdotool", "search --onlyvisible --name ^pixelmaze")
        });
        let window = TestWindow {
            desktop,
            process,
            window_id,
        };
        window.run_xdotool(&format!("windowfocus --sync {}", window.window_id));
        window.wait_for_title("pixelmaze - Maze");
        window
    }

    fn run_xdotool(&self, arguments: &str) -> String {
        run_client(self.desktop, "xdotool", arguments).expect(arguments)
    }

    /// Presses `keycodes` together, and releases them.
    fn press_chord(&self, keycodes: &[u8]) {
        let keycodes: Vec<String> = keycodes.iter().map(u8::to_string).collect();
        self.run_xdotool(&format!("key {}", keycodes.join("+")));
    }

    fn press_key_repeatedly(&self, keycode: u8, press_count: usize) {
        for _ in 0..press_count {
            self.press_chord(&[keycode]);
        }
    }

    #[track_caller]
    fn wait_for_title(&self, expected_substring: &str) {
        wait_until(expected_substring, || {
            let title = self.run_xdotool(&format!("getwindowname {}", self.window_id));
            title.contains(expected_substring).then_some(())
        });
    }

    #[track_caller]
    fn assert_successful_exit(mut self) {
        let exit_status = wait_until("the process to exit", || self.process.0.try_wait().unwrap());
        assert!(exit_status.success());
    }

    fn get_size(&self) -> (i32, i32) {
        let geometry = self.run_xdotool(&format!("getwindowgeometry --shell {}", self.window_id));
        let parse_field = |prefix: &str| {
            let value = geometry.lines().find_map(|line| line.strip_prefix(prefix)).unwrap();
            value.parse().unwrap()
        };
        (parse_field("WIDTH="), parse_field("HEIGHT="))
    }
}

/// Runs `program` on `desktop`. Returns its trimmed standard output, or `None` if it exits with an error.
fn run_client(desktop: &Desktop, program: &str, arguments: &str) -> Option<String> {
    let mut command = desktop.create_command(program);
    let output = command.args(arguments.split_whitespace()).output().expect(program);
    if !output.status.success() {
        return None;
    }
    Some(String::from_utf8_lossy(&output.stdout).trim().to_string())
}

fn create_desktop_with_layout(setxkbmap_arguments: &str) -> Desktop {
    let desktop = Desktop::new().unwrap();
    run_client(&desktop, "setxkbmap", setxkbmap_arguments).expect(setxkbmap_arguments);
    desktop
}

/// Solves a maze and then plays it to the exit, using only letter keys.
fn solve_and_play_corridor(desktop: &Desktop) -> TestWindow<'_> {
    fs::write(desktop.directory.path().join("corridor.txt"), "S..E\n####").unwrap();
    let window = TestWindow::new(desktop, "corridor.txt");
    window.press_chord(&[KEY_S]);
    window.wait_for_title(" - Solv");
    window.press_chord(&[KEY_SHIFT, KEY_P]);
    window.wait_for_title(" - Play - ");
    window.press_key_repeatedly(KEY_D, 3);
    window.wait_for_title(" - Game over - ");
    window
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap; .ci/run installs them"]
fn shortcuts_work_in_russian_layout() {
    let desktop = create_desktop_with_layout("ru");
    let window = solve_and_play_corridor(&desktop);
    window.press_chord(&[KEY_CTRL, KEY_Q]);
    window.assert_successful_exit();
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap; .ci/run installs them"]
fn shortcuts_work_in_greek_layout() {
    solve_and_play_corridor(&create_desktop_with_layout("gr"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap; .ci/run installs them"]
fn shortcuts_work_with_greek_as_second_layout() {
    let desktop = create_desktop_with_layout("us,gr -option grp:switch");
    // xdotool resets a locked layout group, but not one that a held key selects.
    run_client(&desktop, "xdotool", &format!("keydown {KEY_RIGHT_ALT}")).unwrap();
    let window = solve_and_play_corridor(&desktop);
    window.press_chord(&[KEY_Q]);
    window.assert_successful_exit();
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap; .ci/run installs them"]
fn shortcuts_work_in_french_layout() {
    const FRENCH_PLUS: [u8; 2] = [KEY_SHIFT, KEY_EQUALS];
    const FRENCH_MINUS: [u8; 1] = [KEY_6];
    const FRENCH_RIGHT_BRACKET: [u8; 2] = [KEY_RIGHT_ALT, KEY_MINUS];
    const FRENCH_Q: [u8; 1] = [KEY_A];

    let desktop = create_desktop_with_layout("fr");
    let window = TestWindow::new(&desktop, MAZE_CODE);
    window.press_chord(&FRENCH_PLUS);
    window.wait_for_title("prim-31x31-1");
    window.press_chord(&FRENCH_MINUS);
    window.wait_for_title(MAZE_CODE);
    window.press_chord(&FRENCH_RIGHT_BRACKET);
    window.wait_for_title("-loops");
    window.press_chord(&FRENCH_Q);
    window.assert_successful_exit();
}

#[test]
#[ignore = "needs Xvfb and xdotool; .ci/run installs them"]
fn alt_or_super_with_letter_is_ignored() {
    let desktop = Desktop::new().unwrap();
    let window = TestWindow::new(&desktop, MAZE_CODE);
    for modifier in [KEY_ALT, KEY_RIGHT_ALT, KEY_SUPER] {
        for letter in [KEY_G, KEY_P, KEY_Q] {
            window.press_chord(&[modifier, letter]);
        }
    }
    window.press_chord(&[KEY_SHIFT, KEY_EQUALS]);
    window.wait_for_title("pixelmaze - Maze - prim-31x31-1");
}

#[test]
#[ignore = "needs Xvfb and xdotool; .ci/run installs them"]
fn keypad_moves_player_with_num_lock_off() {
    let desktop = Desktop::new().unwrap();
    let maze_text = "#####\n#...#\n#.#.#\n#E#.#\n##S.#\n#####";
    fs::write(desktop.directory.path().join("spiral.txt"), maze_text).unwrap();
    let window = TestWindow::new(&desktop, "spiral.txt");
    window.press_chord(&[KEY_P]);
    window.wait_for_title(" - Play - ");
    window.press_chord(&[KEYPAD_RIGHT]);
    window.press_key_repeatedly(KEYPAD_UP, 3);
    window.press_key_repeatedly(KEYPAD_LEFT, 2);
    window.press_key_repeatedly(KEYPAD_DOWN, 2);
    window.wait_for_title(" - Game over - ");
}

#[test]
#[ignore = "needs Xvfb and xdotool; .ci/run installs them"]
fn window_size_adapts_to_large_and_small_screens() {
    let large_desktop = Desktop::with_screen(3840, 2160).unwrap();
    assert_eq!(TestWindow::new(&large_desktop, MAZE_CODE).get_size(), (2240, 1360));
    let small_desktop = Desktop::with_screen(1024, 600).unwrap();
    assert_eq!(TestWindow::new(&small_desktop, MAZE_CODE).get_size(), (992, 550));
}

#[test]
#[ignore = "needs Xvfb, xdotool and xprop; .ci/run installs them"]
fn window_fits_in_work_area() {
    let desktop = Desktop::with_screen(1366, 768).unwrap();
    let xprop_arguments = "-root -f _NET_WORKAREA 32c -set _NET_WORKAREA 0,48,1366,600";
    run_client(&desktop, "xprop", xprop_arguments).unwrap();
    assert_eq!(TestWindow::new(&desktop, MAZE_CODE).get_size(), (1120, 550));
}

#[test]
fn initial_size_fits_any_work_area_and_covers_half_its_height() {
    const FRAME_WIDTH: i32 = 16;
    const FRAME_HEIGHT: i32 = 40;

    for area_width in [800, 1080, 1366, 1920, 2560, 3840, 7680] {
        for area_height in 480..=4320 {
            let (width, height) = fit_window_size((area_width, area_height));
            let has_space_for_frame = width + FRAME_WIDTH <= area_width && height + FRAME_HEIGHT <= area_height;
            assert!(
                has_space_for_frame && 2 * height >= area_height,
                "window {width}x{height} in work area {area_width}x{area_height}"
            );
        }
    }
    assert_eq!(fit_window_size((1920, 1032)), (1120, 680));
}
