//! A refused command changes nothing, and the window makes no false claim.

use pixelmaze::internal::app::Stage;
use pixelmaze::internal::app::script::Script;
use pixelmaze::internal::draw::WallStyle;
use pixelmaze::internal::ui::command_names::{COMMAND_NAMES, PARAMETERIZED_COMMAND_NAMES};
use pixelmaze::internal::ui::input::SystemReply;
use pixelmaze::maze_creat::Recipe;

use crate::session::Session;
use crate::support::{generate_maze, read_maze_bytes};

fn describe_settings(session: &Session) -> String {
    let settings = &session.get_workspace().settings;
    format!(
        "{:?}",
        (
            settings.recipe,
            settings.solver,
            &settings.race_solvers,
            settings.diagonal_rule,
            settings.style
        )
    )
}

#[test]
fn refused_command_leaves_settings_unchanged() {
    let cases = [
        ("/ type:wall Enter", "d", "cannot move diagonally"),
        ("/ type:bfs,fill Enter", "d", "cannot move diagonally"),
        ("d d / type:dfs-R.DR.D.DL.L.UL.U.UR Enter", "d", "needs --diagonal"),
        (
            "/ type:wall Enter a Down Down Down Down Down Down Down",
            "Right",
            "cannot move diagonally",
        ),
        ("d a Up Up Up", "Enter", "cannot move diagonally"),
        ("d", "/ type:wall Enter", "cannot move diagonally"),
        ("d", "/ type:bfs,wall Enter", "cannot move diagonally"),
        ("", "/ type:dfs-R.DR.D.DL.L.UL.U.UR Enter", "needs --diagonal"),
        ("", "l", "Thin walls need"),
        ("view-menu Up Up", "Right", "Thin walls need"),
    ];
    for (setup_keys, refused_keys, expected_message) in cases {
        let mut session = Session::new("scatter-12x12-1");
        let expected = describe_settings(session.run_script(setup_keys));
        session.run_script(refused_keys);
        assert!(
            session.get_notification().contains(expected_message),
            "{setup_keys} {refused_keys}: {}",
            session.get_notification()
        );
        assert_eq!(describe_settings(&session), expected, "{setup_keys} {refused_keys}");
    }
}

#[test]
fn undo_with_no_edit_keeps_the_playback() {
    let mut session = Session::new("prim-11x11-1");
    session.run_script("s 5 Ctrl+Z Ctrl+Y");
    assert_eq!(session.get_app().get_stage(), Stage::Path);
}

#[test]
fn refused_paste_leaves_settings_unchanged() {
    let mut session = Session::new("prim-11x11-1");
    let expected = describe_settings(session.run_script("d"));
    session.send_reply(SystemReply::Text("wall".into()));
    assert!(session.get_notification().contains("cannot move diagonally"));
    assert_eq!(describe_settings(&session), expected);
}

#[test]
fn thin_walls_can_be_turned_off_on_any_maze() {
    let mut session = Session::new("prim-11x11-1");
    session.run_script("l / type:scatter-12x12-1 Enter l");
    assert_eq!(session.get_workspace().settings.style.walls, WallStyle::Thick);
}

#[test]
fn maze_code_with_repeated_part_is_refused() {
    let maze_codes = [
        "prim-11x11-1-loops5-loops50",
        "prim-11x11-1-loops0-terrain5-LOOPS0",
        "prim-11x11-1-terrain5-terrain5",
        "prim-11x11-1-corners-corners",
        "scatter-11x11-1-d30-d40",
        "scatter-11x11-1-raw-raw",
    ];
    for maze_code in maze_codes {
        let error = maze_code.parse::<Recipe>().unwrap_err();
        assert!(error.to_string().contains("more than once"), "{maze_code}: {error}");
    }
}

#[test]
fn script_refuses_exactly_the_commands_with_values() {
    for (name, _) in COMMAND_NAMES {
        assert!(name.parse::<Script>().is_ok(), "{name}");
    }
    for name in PARAMETERIZED_COMMAND_NAMES {
        let error = name.parse::<Script>().unwrap_err();
        assert!(error.to_string().contains("takes a value"), "{name}: {error}");
    }
}

#[test]
fn named_commands_leave_every_screen_paintable() {
    for setup_keys in ["", "g", "g s", "g b", "g e", "g p", "g p u", "g a", "/"] {
        for (name, _) in COMMAND_NAMES {
            let mut session = Session::new("");
            session.set_output_directories(Vec::new());
            assert!(
                !session.run_script(setup_keys).run_script(name).list_labels().is_empty(),
                "{setup_keys} {name}"
            );
        }
    }
}

#[test]
fn race_claims_no_loops_only_for_connected_ends_in_acyclic_maze() {
    let read_maze = |text: &str| read_maze_bytes(text, "").unwrap().maze;
    let cases = [
        (generate_maze("prim-21x21-1"), "", true),
        (generate_maze("prim-21x21-1"), "d", true),
        (generate_maze("prim-21x21-1"), "d d", false),
        (generate_maze("prim-21x21-1-loops30"), "", false),
        (read_maze("#######\n#S...E#\n#######"), "d d", true),
        (read_maze("#######\n#S..E##\n#####.#\n#######"), "", true),
        // One cycle and one isolated cell have as many edges as a tree.
        (read_maze("#######\n#S..#.#\n#.#.###\n#..E###\n#######"), "", false),
        (read_maze("#######\n#S.#.E#\n#######"), "", false),
    ];
    for (index, (maze, script, expected)) in cases.into_iter().enumerate() {
        let mut session = Session::from_maze(maze);
        assert_eq!(
            session.run_script(script).run_script("x Enter End").get_screen_title(),
            "Race over"
        );
        assert_eq!(session.render_text().contains("No loops"), expected, "case {index}");
    }
}
