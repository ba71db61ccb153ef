//! Settings and recent mazes survive a restart, whatever happens to their file.

use std::fs;
use std::path::Path;
use std::thread;

use pixelmaze::internal::ui::command::PathPurpose;
use pixelmaze::internal::ui::input::{InputEvent, SystemReply};
use pixelmaze::internal::workspace::PreferenceStore;
use tempfile::TempDir;

use crate::session::Session;

fn read_settings_file(directory: &Path) -> serde_json::Map<String, serde_json::Value> {
    serde_json::from_slice(&fs::read(directory.join("settings.json")).unwrap()).unwrap()
}

#[test]
fn every_remembered_setting_survives_a_restart() {
    let directory = TempDir::new().unwrap();
    let mut first = Session::with_preferences(directory.path());
    first.run_script("/ type:wilson-15x9-3 Enter / type:astar-euclid Enter t Ctrl++");
    first.send_events([InputEvent::Resize(900, 700)]);
    first.send_reply(SystemReply::ChosenPath(
        PathPurpose::OutputDirectory,
        directory.path().into(),
    ));
    assert!(first.run_script("click:Chinese click:From_1 Esc q").is_finished());

    let store = PreferenceStore::open_directory(directory.path());
    assert_eq!(store.get_stored().get_window_size(), Some((900, 700)));
    assert_eq!(
        store.get_stored().get_output_directory().as_deref(),
        Some(directory.path())
    );
    assert_eq!(store.get_stored().get_index_base(), Some(1));

    let mut second = Session::with_preferences(directory.path());
    second.assert_text_contains("|最近的迷宫|wilson-15x9-3|");
    let expected = &first.get_workspace().settings;
    let actual = &second.get_workspace().settings;
    assert_eq!((actual.theme, actual.solver), (expected.theme, expected.solver));
    assert_eq!(actual.layout_options.text_percent, 110);
    assert!(second.run_script("g").get_maze_name().starts_with("wilson-15x9-"));
}

#[test]
fn welcome_continues_an_edited_or_pasted_maze() {
    let directory = TempDir::new().unwrap();
    let mut first = Session::with_preferences(directory.path());
    first
        .send_reply(SystemReply::Text("S..#\n#.#.\n#..E".into()))
        .wait_until_idle();
    let pasted_maze = first.copy_maze();
    first.run_script("/ type:prim-9x9-2 Enter e Right Down Space Enter");
    let edited_maze = first.copy_maze();
    assert!(first.run_script("q").is_finished());

    let mut second = Session::with_preferences(directory.path());
    second.assert_text_contains("|edited.txt|file|prim-9x9-2|pasted|copy|");
    assert_eq!(second.run_script("click:Continue").copy_maze(), edited_maze);
    assert_eq!(second.run_script("Esc click:pasted").copy_maze(), pasted_maze);

    fs::remove_file(first.get_output_path("edited.txt")).unwrap();
    assert!(
        !Session::with_preferences(directory.path())
            .render_text()
            .contains("edited.txt")
    );
}

#[test]
fn damaged_file_costs_only_the_damaged_settings() {
    let directory = TempDir::new().unwrap();
    let cases: [(&[u8], &str); 4] = [
        (b"\xff\xfe\0garbage", "Welcome"),
        (br#"{"language": "zh"#, "Welcome"),
        (
            br#"{"language": "zh", "theme": 7, "size": "99999x0", "solver": "?", "recent": [1, {"code": 3}]}"#,
            "欢迎",
        ),
        (
            br#"{"text_size": "100000", "window": "0x99999999999999", "base": "9", "recent": "x"}"#,
            "Welcome",
        ),
    ];
    for (bytes, expected_title) in cases {
        fs::write(directory.path().join("settings.json"), bytes).unwrap();
        let mut session = Session::with_preferences(directory.path());
        assert_eq!(session.get_screen_title(), expected_title);
        assert!(
            session
                .run_script("g")
                .get_maze_name()
                .starts_with("backtracker-21x21-")
        );
        assert!(session.run_script("t q").is_finished());
        assert_eq!(read_settings_file(directory.path())["theme"].as_str(), Some("print"));
    }
}

#[test]
fn unwritable_file_is_reported_once_and_does_not_stop_a_quit() {
    let directory = TempDir::new().unwrap();
    let blocked_directory = directory.path().join("file");
    fs::write(&blocked_directory, "").unwrap();
    let mut session = Session::with_preferences(&blocked_directory);
    session
        .run_script("t wait:600")
        .assert_notification_contains("will not be remembered");
    assert_eq!(session.run_script("g wait:600").get_notification(), "");
    assert!(session.run_script("t q").is_finished());
}

#[test]
fn two_windows_keep_each_others_changes() {
    let directory = TempDir::new().unwrap();
    thread::scope(|scope| {
        for (generator, key) in [("prim", "t"), ("eller", "Ctrl++")] {
            let directory = directory.path();
            scope.spawn(move || {
                let mut session = Session::with_preferences(directory);
                session.run_script(key);
                for seed in 0..15 {
                    session.run_script(&format!("/ type:{generator}-9x9-{seed} Enter wait:600"));
                    assert_eq!(session.get_notification(), "");
                }
                session.send_reply(SystemReply::Text(format!("S{0}E\n#{0}#", ".".repeat(generator.len()))));
                session.run_script("q");
            });
        }
    });
    let table = read_settings_file(directory.path());
    assert_eq!(table["theme"].as_str(), Some("print"));
    assert_eq!(table["text_size"].as_str(), Some("110"));
    assert!(!table.contains_key("language"));
    assert_eq!(table["recent"].as_array().unwrap().len(), 5);
}
