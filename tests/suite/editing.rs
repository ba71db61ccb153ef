//! The editor, the document history, and autosave.

mod saving;

use std::fs;

use pixelmaze::internal::screens::EditorScreen;
use pixelmaze::internal::ui::command::{EditorCommand, Tool};
use pixelmaze::internal::ui::input::MouseButton;
use pixelmaze::maze::Position;
use pixelmaze::maze_creat::Rng;

use crate::oracle::ReferenceMaze;
use crate::session::{OUTSIDE_WINDOW, Session};
use crate::support::{TestShell, generate_maze, list_files, read_maze_bytes};

const MAZE_CODE: &str = "backtracker-11x7-42";
/// Adds one wall, and leaves the editor.
const EDIT_KEYS: &str = "e Down Right Space Enter";

fn get_preview_move_count(session: &Session) -> Option<usize> {
    let preview = session.get_screen::<EditorScreen>().get_preview().unwrap();
    preview.get_run().get_answer().unwrap().get_move_count()
}

/// Each cell is a row and a column.
fn drag_mouse(session: &mut Session, cells: &[(usize, usize)]) {
    for &(row, column) in cells {
        session.move_mouse(session.get_cell_center(row, column), Some(MouseButton::Left));
    }
    session.move_mouse(OUTSIDE_WINDOW, None).wait_until_idle();
}

/// `expected` has the name and the maze of every file in the output directory.
#[track_caller]
fn assert_saved_files(session: &Session, expected: &[(&str, &ReferenceMaze)]) {
    let expected_paths: Vec<_> = expected.iter().map(|(name, _)| session.get_output_path(name)).collect();
    assert_eq!(list_files(session.output_directory.path()), expected_paths);
    for &(name, expected_maze) in expected {
        let bytes = fs::read(session.get_output_path(name)).unwrap();
        let actual_maze = ReferenceMaze::from_maze(&read_maze_bytes(bytes, "").unwrap().maze);
        assert_eq!(&actual_maze, expected_maze, "{name}");
    }
}

fn has_original_layout(session: &Session) -> bool {
    session.get_maze().has_same_layout(&generate_maze(MAZE_CODE))
}

#[test]
fn mouse_paints_erases_and_moves_endpoints() {
    let mut session = Session::new(MAZE_CODE);
    session.run_script("e");
    drag_mouse(&mut session, &[(4, 2), (4, 8)]);
    drag_mouse(&mut session, &[(1, 7), (1, 9)]);
    drag_mouse(&mut session, &[(6, 9), (5, 5), (2, 3)]);
    let expected = ReferenceMaze::from_rows(&[
        "###S#######",
        "#     #####",
        "###E# # # #",
        "#   #   # #",
        "#         #",
        "#       # #",
        "######### #",
    ]);
    assert_eq!(session.copy_maze(), expected);
    assert_eq!(get_preview_move_count(&session), Some(2));
    assert_eq!(session.get_window_title(), "pixelmaze - Edit - edited");

    assert!(
        has_original_layout(session.run_script("z Ctrl+Z z")),
        "each drag is one undo step"
    );
    assert_eq!(session.get_maze_name(), MAZE_CODE);
    assert_eq!(session.run_script("y Ctrl+Y Ctrl+Shift+Z").copy_maze(), expected);
}

#[test]
fn preview_follows_random_edits_and_undo_reverts_them() {
    const KEY_COUNT: usize = 80;
    let keys = [
        "Up", "Down", "Left", "Right", "Right", "Down", "Space", "Space", "d", "s", "e", "z", "y",
    ];
    let undo_all = "z ".repeat(KEY_COUNT);
    let redo_all = "y ".repeat(KEY_COUNT);
    for seed in 0..20 {
        let mut session = Session::new(MAZE_CODE);
        let mut rng = Rng::new(seed);
        session.run_script("e");
        for _ in 0..KEY_COUNT {
            session.run_script(keys[rng.next_below(keys.len())]);
            assert_eq!(
                get_preview_move_count(&session),
                session.copy_maze().count_fewest_moves()
            );
        }
        let edited_maze = session.run_script(&redo_all).copy_maze();
        assert!(has_original_layout(session.run_script(&undo_all)));
        assert_eq!(session.run_script(&redo_all).copy_maze(), edited_maze);
    }
}

#[test]
fn terrain_is_painted_by_key_and_mouse_and_is_saved() {
    let mut session = Session::new(MAZE_CODE);
    session
        .run_script("e Down 7")
        .click_control(EditorCommand::SelectTool(Tool::Floor(3)));
    drag_mouse(&mut session, &[(1, 4), (1, 5), (3, 5)]);
    let grid = &session.get_maze().grid;
    let get_cost = |(row, column)| grid.terrain.get_cost(grid.size.get_index(Position::new(row, column)));
    let costs = [(1, 3), (1, 4), (1, 5), (2, 5), (3, 5), (3, 6)].map(get_cost);
    assert_eq!(costs, [7, 3, 3, 3, 3, 1].map(Into::into));
    session.assert_text_contains("moves|16|cost|30|");

    session.run_script("wait:500");
    let bytes = fs::read(session.get_output_path("edited.txt")).unwrap();
    let saved_maze = read_maze_bytes(bytes, "").unwrap().maze;
    assert!(saved_maze.has_same_layout(session.get_maze()));
    assert!(has_original_layout(session.run_script("z z")));
}

#[test]
fn replaced_maze_stays_in_history_with_its_undo_stack() {
    let scripts = [
        "g",
        "r",
        "u",
        "m Down Enter",
        "Esc g",
        "p u g",
        "s g",
        "/ type:9x15 Enter",
        "/ type:empty Enter Enter",
    ];
    let back_keys = ["Backspace", "Alt+Left"].into_iter().cycle();
    for (script, back_key) in scripts.into_iter().zip(back_keys) {
        let mut session = Session::new(MAZE_CODE);
        let edited_maze = session.run_script(EDIT_KEYS).copy_maze();
        let new_maze = session.run_script(script).copy_maze();
        assert_ne!(new_maze, edited_maze, "{script}");
        assert_saved_files(&session, &[("edited.txt", &edited_maze)]);
        assert_eq!(session.run_script(back_key).copy_maze(), edited_maze, "{script}");
        assert_eq!(session.run_script("Alt+Right").copy_maze(), new_maze, "{script}");
        assert!(has_original_layout(session.run_script("Backspace e z")), "{script}");
    }
}

#[test]
fn dismissed_menu_changes_nothing_and_quit_still_saves() {
    let mut session = Session::new(MAZE_CODE);
    let edited_maze = session.run_script(EDIT_KEYS).copy_maze();
    let frame_without_menu = session.render_frame();
    session.take_repaint_request();

    assert!(
        session.run_script("m d").render_frame() != frame_without_menu,
        "the menu is shown"
    );
    assert!(session.take_repaint_request());
    assert!(!session.take_repaint_request());
    assert!(session.run_script("Esc").take_repaint_request());
    assert!(session.render_frame() == frame_without_menu);

    assert!(session.run_script("q").is_finished());
    assert_saved_files(&session, &[("edited.txt", &edited_maze)]);
}

#[test]
fn history_is_navigable_in_both_directions_and_keeps_every_maze() {
    let mut session = Session::new(MAZE_CODE);
    let names = ["", "g", "g", "+"].map(|script| session.run_script(script).get_maze_name());
    for index in [2, 1, 0, 0] {
        assert_eq!(session.run_script("Backspace").get_maze_name(), names[index]);
    }
    let inserted_name = session.run_script("g").get_maze_name();
    for index in [1, 2, 3, 3] {
        assert_eq!(session.run_script("Alt+Right").get_maze_name(), names[index]);
    }
    assert_eq!(
        session.run_script("Backspace Backspace Backspace").get_maze_name(),
        inserted_name
    );
    assert!(session.get_maze().has_same_layout(&generate_maze(&inserted_name)));

    let documents = session.get_workspace().documents.iter_documents();
    let loaded_count = documents.filter(|document| document.has_cells()).count();
    assert_eq!(loaded_count, 1, "generated mazes are stored as maze codes");
}

#[test]
fn size_and_loop_keys_keep_custom_maze_and_report_new_recipe() {
    let imported_session = Session::from_text("S..\n##.\nE..");
    let mut edited_session = Session::new("prim-21x21-1");
    edited_session.run_script("e Down Right Down Right Space Enter");
    let steps = [
        ("+", "31x31"),
        ("]", "loops 5%"),
        ("-", "21x21"),
        ("[", "loops 0%"),
        ("]", "loops 5%"),
    ];
    for mut session in [imported_session, edited_session] {
        let expected_maze = session.copy_maze();
        for (key, expected_text) in steps {
            assert_eq!(session.run_script(key).copy_maze(), expected_maze);
            session.assert_notification_contains(expected_text);
        }
        assert!(!session.run_script("x Enter End").render_text().contains("] adds"));
        assert!(session.run_script("g").get_maze_name().ends_with("-loops5"));
    }
}

#[test]
fn each_edited_maze_is_autosaved_to_one_file_within_two_seconds() {
    let mut session = Session::new(MAZE_CODE);
    let first_maze = session.run_script("e Down Right Space wait:1900").copy_maze();
    assert_saved_files(&session, &[("edited.txt", &first_maze)]);
    let path = session.get_output_path("edited.txt");
    assert!(session.get_notification().ends_with(&path.display().to_string()));

    // Continuous editing must not postpone the save.
    session.run_script(&"Space wait:300 ".repeat(5));
    let first_maze = session.run_script("Right Space wait:300 wait:300").copy_maze();
    assert_saved_files(&session, &[("edited.txt", &first_maze)]);

    let second_maze = session
        .run_script("Enter g e Down Right Down Right Space wait:1900")
        .copy_maze();
    assert_saved_files(&session, &[("edited.txt", &first_maze), ("edited_2.txt", &second_maze)]);

    let first_maze = session.run_script("Backspace e z wait:1900").copy_maze();
    assert_saved_files(&session, &[("edited.txt", &first_maze), ("edited_2.txt", &second_maze)]);
}

#[test]
fn undone_edit_writes_no_file_and_explicit_save_is_never_overwritten() {
    let mut session = Session::new(MAZE_CODE);
    assert_saved_files(session.run_script("e Down Right Space z wait:1900"), &[]);
    let saved_maze = session.run_script("Space Ctrl+S").copy_maze();
    let later_maze = session.run_script("Right Space wait:1900").copy_maze();
    assert_saved_files(&session, &[("edited.txt", &saved_maze), ("edited_2.txt", &later_maze)]);
}

#[test]
fn unwritable_directory_stops_quit_unless_there_is_a_fallback() {
    let mut session = Session::new(MAZE_CODE);
    let blocked_directory = session.get_output_path("blocked");
    let fallback_directory = session.get_output_path("fallback");
    fs::write(&blocked_directory, "a file at the directory's path").unwrap();

    session.set_output_directories(vec![blocked_directory.clone()]);
    assert_eq!(session.run_script(EDIT_KEYS).run_script("q").get_screen_title(), "Maze");
    session.assert_notification_contains("not saved");
    session.assert_notification_contains("cannot save in");

    session.set_output_directories(vec![blocked_directory, fallback_directory.clone()]);
    session
        .run_script("c")
        .assert_notification_contains("blocked cannot be written");
    assert!(session.run_script("q").is_finished());
    let expected_paths = ["edited.png", "edited.txt"].map(|name| fallback_directory.join(name));
    assert_eq!(list_files(&fallback_directory), expected_paths);
}

#[test]
fn capture_writes_only_its_output_unless_it_has_an_output_directory() {
    let shell = TestShell::new();
    let command = format!("capture {MAZE_CODE} --keys 'e Down Right Space wait:5000 w c Enter g q' -o only.png");
    shell.run_successfully(&command);
    assert_eq!(list_files(shell.0.path()), [shell.get_path("only.png")]);

    shell.run_successfully(&format!("{command} --shots output"));
    let expected_paths = [shell.get_path("output/edited.png"), shell.get_path("output/edited.txt")];
    assert_eq!(list_files(&shell.get_path("output")), expected_paths);
}
