//! Opening a maze from inside the window: the text input, files, the clipboard, and prompts.

use std::fs;
use std::time::Duration;

use pixelmaze::internal::app::Stage;
use pixelmaze::internal::draw::ClipboardImage;
use pixelmaze::internal::screens::PlaybackScreen;
use pixelmaze::internal::ui::command::{PathPurpose, WindowCommand};
use pixelmaze::internal::ui::input::{InputEvent, Key, MouseButton, SystemReply, SystemRequest};

use crate::desktop::wait_until;
use crate::oracle::ReferenceMaze;
use crate::session::Session;
use crate::support::{TestShell, generate_maze};

const MAZE_CODE: &str = "prim-21x21-7-loops10";

fn submit_text<'a>(session: &'a mut Session, text: &str) -> &'a mut Session {
    session.run_script("/").send_events(text.chars().map(InputEvent::Type));
    session.run_script("Enter")
}

fn paste_text<'a>(session: &'a mut Session, text: &str) -> &'a mut Session {
    session.send_reply(SystemReply::Text(text.into())).wait_until_idle()
}

#[test]
fn text_input_accepts_maze_code_size_seed_and_solvers() {
    let mut session = Session::new(MAZE_CODE);
    let steps = [
        ("41x61", "prim-41x61-7-loops10"),
        ("42", "prim-41x61-42-loops10"),
        (" ELLER-9x7-3 ", "eller-9x7-3"),
    ];
    for (text, expected_code) in steps {
        submit_text(&mut session, text);
        assert_eq!(
            session.get_window_title(),
            format!("pixelmaze - Maze - {expected_code}")
        );
        assert!(session.get_maze().has_same_layout(&generate_maze(expected_code)));
    }
    session.run_script("/ 5 q Backspace x 9 Enter");
    assert_eq!(
        session.get_maze_name(),
        "eller-5x9-3",
        "character keys run no commands in the text input"
    );

    submit_text(&mut session, "dfs,dfs-RDLU");
    let solvers = session.get_screen::<PlaybackScreen>().get_solvers();
    let solver_codes: Vec<String> = solvers.iter().map(ToString::to_string).collect();
    assert_eq!(solver_codes, ["dfs", "dfs-RDLU"]);
    // The race menu now lists the variant.
    session.run_script("x").assert_text_contains("|dfs-RDLU|Follows");
}

#[test]
fn invalid_text_or_file_shows_error_and_keeps_maze() {
    let mut session = Session::new(MAZE_CODE);
    let ragged_file = session.get_output_path("ragged.txt");
    fs::write(&ragged_file, "1 1 1 1\n0 0 0 1\n1 0\n1 0 1 1\n").unwrap();
    let cases = [
        ("3x3", "too small"),
        ("prim-21x21", "GENERATOR-WxH-SEED"),
        ("nowhere.txt", "is no file"),
        ("bfs-oldest", "oldest"),
        (ragged_file.to_str().unwrap(), "line 3"),
    ];
    for (text, expected_error) in cases {
        let shown_text = submit_text(&mut session, text).render_text().replace('|', " ");
        assert!(shown_text.contains(expected_error), "{text}: {shown_text}");
        assert_eq!(session.get_window_title(), format!("pixelmaze - Maze - {MAZE_CODE}"));
        session.run_script("Esc Enter");
    }
}

#[test]
fn empty_keyword_opens_blank_grid_in_editor() {
    let mut session = Session::new("binary-7x5-1");
    assert_eq!(submit_text(&mut session, "empty").get_screen_title(), "Edit");
    let expected = ReferenceMaze::from_rows(&["#######", "#S    #", "#     #", "#    E#", "#######"]);
    assert_eq!(session.copy_maze(), expected);
}

#[test]
fn file_is_imported_in_init_stage_and_keys_are_queued() {
    let mut session = Session::new("");
    let path = session.get_output_path("迷宫 1.txt");
    fs::write(&path, "S.#\n#.E").unwrap();
    session.send_events([InputEvent::Press(Key::Ctrl('o'))]);
    let requests = session.get_app_mut().take_system_requests();
    assert!(
        matches!(requests[..], [SystemRequest::ChoosePath(PathPurpose::Maze)]),
        "{requests:?}"
    );

    session.send_reply(SystemReply::ChosenPath(PathPurpose::Maze, path));
    assert_eq!(session.get_app().get_stage(), Stage::Init);
    session.send_events([Key::Char('s'), Key::End].map(InputEvent::Press));
    assert_eq!(session.wait_until_idle().get_screen_title(), "Solved");
    assert!(session.get_window_title().ends_with("迷宫 1.txt"));
}

#[test]
fn file_browser_replaces_missing_file_dialog() {
    Session::new(MAZE_CODE)
        .run_script("Ctrl+O")
        .assert_text_contains("Type a path");
}

#[test]
fn ambiguous_wall_symbol_opens_prompt() {
    let mut session = Session::new(MAZE_CODE);
    paste_text(&mut session, "3777\n3373\n7333\n3773\n");
    session.assert_text_contains("Which is the wall");
    let expected = ReferenceMaze::from_rows(&["S###", "  # ", "#   ", " ##E"]);
    assert_eq!(session.click_label("7").copy_maze(), expected);
}

#[test]
fn missing_endpoints_open_picker() {
    let mut session = Session::new(MAZE_CODE);
    paste_text(&mut session, "type octile\nheight 2\nwidth 4\nmap\n..@.\n....\n");
    assert_eq!(session.get_screen_title(), "Ends");
    assert_eq!(session.get_app().get_stage(), Stage::Init);
    session.click_cell(0, 2).assert_notification_contains("wall");

    session.run_script("wait:30000").click_cell(0, 3).click_cell(1, 0);
    assert_eq!(session.get_screen_title(), "Maze");
    assert_eq!(session.copy_maze(), ReferenceMaze::from_rows(&["  #S", "E   "]));
}

fn render_clipboard_image(walls: &[Vec<bool>]) -> ClipboardImage {
    const CELL_SIZE: usize = 8;
    const WALL_RGBA: [u8; 4] = [20, 20, 90, 255];
    const FLOOR_RGBA: [u8; 4] = [250; 4];
    let width = walls[0].len() * CELL_SIZE;
    let height = walls.len() * CELL_SIZE;
    let mut bytes = Vec::new();
    for y in 0..height {
        for x in 0..width {
            let is_wall = walls[y / CELL_SIZE][x / CELL_SIZE];
            bytes.extend(if is_wall { WALL_RGBA } else { FLOOR_RGBA });
        }
    }
    ClipboardImage {
        width,
        height,
        bytes: bytes.into(),
    }
}

#[test]
fn paste_accepts_maze_code_and_image() {
    let mut session = Session::new(MAZE_CODE);
    assert_eq!(
        paste_text(&mut session, "eller-9x7-3\r\n").get_maze_name(),
        "eller-9x7-3"
    );

    let expected_walls = ReferenceMaze::from_maze(&generate_maze("kruskal-15x11-2")).walls;
    session.send_reply(SystemReply::Image(render_clipboard_image(&expected_walls)));
    assert_eq!(session.wait_until_idle().copy_maze().walls, expected_walls);
}

#[test]
fn copied_figure_equals_output_of_figure_command() {
    let mut session = Session::new(MAZE_CODE);
    let pixel = session
        .run_script("s End click:Quick_save")
        .locate_label("Copy figure")
        .get_center();
    session
        .move_mouse(pixel, Some(MouseButton::Left))
        .move_mouse(pixel, None);
    let request = wait_until("the clipboard request", || {
        session.controller.advance_time(Duration::ZERO);
        session.get_app_mut().take_system_requests().pop()
    });
    let SystemRequest::Copy(image) = request else {
        panic!("expected a copy request, found {request:?}")
    };

    let expected = TestShell::new().render_image(&format!("figure {MAZE_CODE} --stage after"));
    let expected_rgba: Vec<u8> = expected
        .pixels
        .iter()
        .flat_map(|rgb| (rgb << 8 | 255).to_be_bytes())
        .collect();
    assert_eq!((image.width, image.height), (expected.width, expected.get_height()));
    assert!(image.bytes[..] == expected_rgba[..]);
}

#[test]
fn click_on_save_notification_opens_output_directory() {
    let mut session = Session::new(MAZE_CODE);
    let pixel = session
        .run_script("w")
        .locate_control(WindowCommand::ShowSavedFile)
        .get_center();
    let path = session.get_output_path(&format!("{MAZE_CODE}.txt"));
    assert!(session.get_notification().ends_with(&path.display().to_string()));

    session.move_mouse(pixel, Some(MouseButton::Left));
    let requests = session.get_app_mut().take_system_requests();
    let [SystemRequest::ShowDirectory(directory)] = &requests[..] else {
        panic!("expected one request to show a directory, found {requests:?}")
    };
    assert_eq!(directory, session.output_directory.path());
}
