//! The layout holds at every window size and text size, in both languages.

use std::collections::BTreeSet;

use pixelmaze::internal::draw::{Point, Rect};
use pixelmaze::internal::ui::Control;
use pixelmaze::internal::ui::command::{Command, ViewportCommand, WindowCommand};
use pixelmaze::internal::ui::input::InputEvent;

use super::{DIALOG_SCRIPTS, SCREEN_SCRIPTS};
use crate::session::{Label, Session};

const MAZE_CODE: &str = "backtracker-31x23-5-loops20-terrain20";
const WINDOW_SIZES: [Point; 7] = [
    (800, 600),
    (1120, 680),
    (1280, 720),
    (1366, 700),
    (1920, 1080),
    (1080, 1920),
    (3840, 2160),
];
const CHINESE_SCRIPT: &str = "click:Settings click:Chinese Esc";
const GOALS_IN_ROOMS_SCRIPT: &str = "click:Settings click:Rooms Esc e Right Right g Right Right g Enter a Up Right Esc";
const LARGEST_TEXT_SCRIPT: &str = "Ctrl++ Ctrl++ Ctrl++";

/// Calls `check` for every screen and dialog, at every window size. Its second argument describes the case.
fn visit_layouts(maze_code: &str, setup_script: &str, mut check: impl FnMut(&mut Session, &str, &str)) {
    for script in SCREEN_SCRIPTS.iter().chain(&DIALOG_SCRIPTS) {
        let mut session = Session::new(maze_code);
        session.run_script(setup_script).run_script(script);
        for (width, height) in WINDOW_SIZES {
            session.send_events([InputEvent::Resize(width, height)]);
            session.get_workspace_mut().notifications.dismiss_current();
            let case = format!("{setup_script} {script} on {maze_code} at {width}x{height}");
            check(&mut session, script, &case);
        }
    }
}

#[track_caller]
fn assert_labels_are_visible_and_disjoint(labels: &[Label], bounds: Rect, case: &str) {
    assert!(!labels.is_empty(), "{case}");
    for (index, label) in labels.iter().enumerate() {
        assert_eq!(label.rect.intersect_with(bounds), label.rect, "{case}: {label:?}");
        for other in &labels[..index] {
            assert!(
                !other.rect.has_overlap(label.rect),
                "{case}: {label:?} overlaps {other:?}"
            );
        }
    }
}

#[test]
fn text_stays_in_window_without_overlap() {
    let cases = [
        (MAZE_CODE, ""),
        (MAZE_CODE, CHINESE_SCRIPT),
        (MAZE_CODE, LARGEST_TEXT_SCRIPT),
        (MAZE_CODE, "F11"),
        (MAZE_CODE, GOALS_IN_ROOMS_SCRIPT),
        (MAZE_CODE, "/ type:replan Enter Esc"),
        (MAZE_CODE, "/ type:ids Enter Esc"),
        ("sidewinder-1001x501-123456", ""),
    ];
    for (maze_code, setup_script) in cases {
        visit_layouts(maze_code, setup_script, |session, script, case| {
            // A dialog covers the screen's labels, and the text in cells is clipped to the maze.
            let mut labels = if DIALOG_SCRIPTS.contains(&script) {
                session.list_dialog_labels()
            } else {
                session.list_labels()
            };
            labels.retain(|label| !label.is_clipped);
            assert_labels_are_visible_and_disjoint(&labels, session.get_workspace().viewport.layout.bounds, case);
        });
    }
}

/// Without the rows of the frontier, whose number depends on the space.
fn list_buttons(session: &mut Session) -> Vec<Control> {
    let mut controls = session.list_active_controls();
    controls.retain(|control| !matches!(control.command, Command::Viewport(ViewportCommand::SetCursor(_))));
    controls
}

#[test]
fn no_control_is_lost_or_leaves_the_window() {
    for setup_script in ["", CHINESE_SCRIPT, LARGEST_TEXT_SCRIPT] {
        let mut expected = (String::new(), BTreeSet::new());
        visit_layouts(MAZE_CODE, setup_script, |session, script, case| {
            let layout = session.get_workspace().viewport.layout;
            let controls = list_buttons(session);
            for control in &controls {
                let is_usable = control.rect.width.min(control.rect.height) >= layout.text_style.font.size * 3 / 4;
                let is_inside = control.rect.intersect_with(layout.bounds) == control.rect;
                assert!(is_usable && is_inside, "{case}: {control:?}");
            }
            let commands: BTreeSet<String> = controls
                .iter()
                .map(|control| format!("{:?}", control.command))
                .collect();
            if expected.1.is_empty() || expected.0 != script {
                expected = (script.to_string(), commands.clone());
            }
            assert_eq!(commands, expected.1, "{case}");
        });
    }
}

#[test]
fn no_text_is_truncated_at_the_normal_text_size() {
    for setup_script in ["", CHINESE_SCRIPT] {
        visit_layouts("backtracker-31x23-5-loops20", setup_script, |session, _, case| {
            let labels = session.list_labels();
            let truncated_label = labels
                .iter()
                .find(|label| label.text.len() > 3 && label.text.ends_with("..."));
            assert_eq!(truncated_label, None, "{case}");
        });
    }
}

#[test]
fn open_list_shows_eight_rows_at_every_size() {
    let mut session = Session::new("backtracker-31x23-5-loops20");
    session.run_script("/ type:astar Enter 4");
    for (width, height) in WINDOW_SIZES {
        session.send_events([InputEvent::Resize(width, height)]);
        let row_count = session.list_active_controls().len() - list_buttons(&mut session).len();
        assert_eq!(row_count, 8, "{width}x{height}");
    }
}

#[test]
fn notification_is_shown_whole_and_covers_no_control() {
    let text = "first ".to_string() + &"word ".repeat(20) + "last";
    visit_layouts(MAZE_CODE, "", |session, script, case| {
        let controls = session.list_active_controls();
        let notifications = &mut session.get_workspace_mut().notifications;
        notifications.show_saved_file(text.clone(), "maze.txt".into());

        let mut covering_rects = vec![session.locate_control(WindowCommand::ShowSavedFile)];
        let mut lines = session.list_labels();
        lines.retain(|label| {
            ["first", "word", "last"]
                .iter()
                .any(|word| label.text.starts_with(word))
        });
        covering_rects.extend(lines.iter().map(|line| line.rect));
        for control in &controls {
            let is_covered = covering_rects.iter().any(|rect| rect.has_overlap(control.rect));
            assert!(!is_covered, "{case}: {control:?}");
        }
        assert_eq!(session.list_active_controls().len(), controls.len() + 1, "{case}");
        if !DIALOG_SCRIPTS.contains(&script) {
            assert!(lines.last().unwrap().text.ends_with("last"), "{case}");
        }
    });
}

#[test]
fn chinese_window_has_no_english_sentence_or_message_key() {
    visit_layouts(MAZE_CODE, CHINESE_SCRIPT, |session, _, case| {
        for label in session.list_labels() {
            let words: Vec<&str> = label.text.split(' ').collect();
            let is_english_word =
                |word: &&str| word.len() > 1 && word.chars().all(|letter| letter.is_ascii_lowercase());
            let has_phrase = words.windows(2).any(|pair| pair.iter().all(is_english_word));
            assert!(!has_phrase && !label.text.starts_with("window-"), "{case}: {label:?}");
        }
    });
}
