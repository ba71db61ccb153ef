//! Autosave ownership, the warning on quit, and the fallback from a full directory.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::{fs, io};

use anyhow::{Result, bail};
use pixelmaze::internal::draw::MazeStyle;
use pixelmaze::internal::export::{self, TextFormat, atomic};
use pixelmaze::internal::report::{Figure, FigureStage, ImageFormat, Worksheets};
use pixelmaze::internal::ui::input::InputEvent;
use pixelmaze::maze_creat::Recipe;
use pixelmaze::path::Solver;
use tempfile::TempDir;

use super::{EDIT_KEYS, MAZE_CODE};
use crate::session::Session;
use crate::support::{generate_maze, list_files, read_maze_bytes};

const FIRST_EDIT_KEYS: &str = "e Down Right Space wait:500";
const SECOND_EDIT_KEYS: &str = "Right Space wait:500";

#[track_caller]
fn assert_file_holds_current_maze(session: &Session, name: &str) {
    let bytes = fs::read(session.get_output_path(name)).unwrap();
    assert!(
        read_maze_bytes(bytes, "")
            .unwrap()
            .maze
            .has_same_layout(session.get_maze()),
        "{name}"
    );
}

/// Makes every save fail, by putting a file at the path of the only output directory.
fn block_saves(session: &mut Session) -> PathBuf {
    let path = session.get_output_path("blocked");
    fs::write(&path, "").unwrap();
    session.set_output_directories(vec![path.clone()]);
    path
}

#[track_caller]
fn assert_quit_warns(session: &mut Session) {
    assert!(!session.run_script("q").is_finished());
    session.assert_notification_contains("cannot save in");
    session.assert_notification_contains("Quit once more");
}

#[test]
fn autosave_keeps_file_of_other_document() {
    let mut session = Session::new(MAZE_CODE);
    let path = session.get_output_path("edited.txt");
    session.run_script(FIRST_EDIT_KEYS);
    fs::rename(&path, path.with_file_name("moved.txt")).unwrap();
    session.run_script("Enter g e Down Right Down Right Space wait:500");
    session.run_script("Backspace e z wait:500");
    assert_file_holds_current_maze(&session, "edited_2.txt");
    assert_file_holds_current_maze(session.run_script("Alt+Right"), "edited.txt");
}

#[test]
fn autosave_keeps_identical_file_of_other_window() {
    let mut session = Session::new(MAZE_CODE);
    let path = session.get_output_path("edited.txt");
    session.run_script(FIRST_EDIT_KEYS);
    // The other window's file then has the same path and the same content.
    fs::remove_file(&path).unwrap();
    let mut other_window = Session::new(MAZE_CODE);
    other_window.set_output_directories(vec![session.output_directory.path().into()]);
    other_window.run_script(FIRST_EDIT_KEYS);
    let expected = fs::read(&path).unwrap();
    assert_file_holds_current_maze(session.run_script(SECOND_EDIT_KEYS), "edited_2.txt");
    assert_eq!(fs::read(&path).unwrap(), expected);
}

#[test]
fn autosave_keeps_file_modified_with_equal_size_and_timestamp() {
    let mut session = Session::new(MAZE_CODE);
    let path = session.get_output_path("edited.txt");
    session.run_script(FIRST_EDIT_KEYS);
    let timestamp = fs::metadata(&path).unwrap().modified().unwrap();
    let mut file = File::options().write(true).open(&path).unwrap();
    file.write_all(b"?").unwrap();
    file.set_modified(timestamp).unwrap();
    drop(file);
    let expected = fs::read(&path).unwrap();
    assert_file_holds_current_maze(session.run_script(SECOND_EDIT_KEYS), "edited_2.txt");
    assert_file_holds_current_maze(session.run_script(SECOND_EDIT_KEYS), "edited_2.txt");
    assert_eq!(fs::read(&path).unwrap(), expected);
    assert_eq!(list_files(session.output_directory.path()).len(), 2);
}

#[test]
fn quit_warns_again_after_later_edit_or_failure() {
    let scripts = [
        "e Down Right Right Space Enter",
        "Ctrl+Z Ctrl+Y",
        "wait:11000",
        "g e Down Right Down Space",
    ];
    for script in scripts {
        let mut session = Session::new(MAZE_CODE);
        block_saves(&mut session);
        assert_quit_warns(session.run_script(EDIT_KEYS));
        assert_quit_warns(session.run_script(script));
        assert!(session.run_script("q").is_finished(), "{script}");
    }
}

#[test]
fn quit_warns_again_after_saving_recovers_and_fails() {
    let mut session = Session::new(MAZE_CODE);
    let directory = block_saves(&mut session);
    assert_quit_warns(session.run_script(EDIT_KEYS));
    fs::remove_file(&directory).unwrap();
    assert_file_holds_current_maze(session.run_script("wait:11000"), "blocked/edited.txt");
    fs::remove_dir_all(&directory).unwrap();
    block_saves(&mut session);
    assert_quit_warns(session.run_script("e Down Right Right Space Enter"));
}

#[test]
fn quit_warns_of_pending_save_that_fails() {
    let mut session = Session::new(MAZE_CODE);
    let (sender, receiver) = mpsc::channel();
    let saves = &mut session.get_workspace_mut().saves;
    saves.start_job(move |_| bail!("{}", receiver.recv()?)).unwrap();
    session.send_events([InputEvent::Close]);
    sender.send("disk full").unwrap();
    assert!(!session.wait_until_idle().is_finished());
    assert_eq!(
        session.get_notification(),
        "disk full. Quit once more to leave without that file"
    );
    assert!(session.run_script("q").is_finished());
}

#[test]
fn finish_autosaves_writes_an_edit_that_is_not_yet_due() {
    let mut session = Session::new(MAZE_CODE);
    session.run_script("e Down Right Space");
    assert!(list_files(session.output_directory.path()).is_empty());
    session.get_app_mut().finish_autosaves();
    assert_file_holds_current_maze(&session, "edited.txt");
}

#[test]
fn retry_of_a_requested_save_is_never_overwritten() {
    let mut session = Session::new(MAZE_CODE);
    let directory = block_saves(&mut session);
    session.run_script("e Down Right Space Ctrl+S");
    fs::remove_file(&directory).unwrap();
    assert_file_holds_current_maze(session.run_script("wait:11000"), "blocked/edited.txt");
    let expected = fs::read(directory.join("edited.txt")).unwrap();
    assert_file_holds_current_maze(session.run_script(SECOND_EDIT_KEYS), "blocked/edited_2.txt");
    assert_eq!(fs::read(directory.join("edited.txt")).unwrap(), expected);
}

/// Fails as a full disk does, after `free_bytes`.
struct LimitedWriter<'a> {
    inner: &'a mut dyn Write,
    free_bytes: usize,
}

impl Write for LimitedWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.free_bytes = self
            .free_bytes
            .checked_sub(bytes.len())
            .ok_or(io::ErrorKind::StorageFull)?;
        self.inner.write_all(bytes)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.inner.flush()
    }
}

fn assert_full_directory_falls_back(name: &str, write: impl Fn(&mut dyn Write) -> Result<()>) {
    let mut expected = Vec::new();
    write(&mut expected).unwrap();
    for capacity in [0, 60, expected.len() / 2, expected.len() - 1] {
        let root = TempDir::new().unwrap();
        let directories = [root.path().join("full"), root.path().join("fallback")];
        let mut capacities = [capacity, usize::MAX].into_iter();
        let write_limited = |inner: &mut dyn Write| {
            write(&mut LimitedWriter {
                inner,
                free_bytes: capacities.next().unwrap(),
            })
        };
        let path = atomic::create_unique_file(&directories, name, write_limited).expect(name);
        assert_eq!(path, directories[1].join(name), "capacity {capacity}");
        assert!(fs::read(path).unwrap() == expected, "{name}, capacity {capacity}");
        assert!(list_files(&directories[0]).is_empty(), "{name} left a partial file");
    }
}

#[test]
fn full_directory_falls_back_for_every_format() {
    let maze = Arc::new(generate_maze(MAZE_CODE));
    assert_full_directory_falls_back("maze.txt", |writer| {
        export::write_maze(writer, &maze, TextFormat::Text, None)
    });
    assert_full_directory_falls_back("maze.csv", |writer| {
        export::write_maze(writer, &maze, TextFormat::Csv, None)
    });
    let figure = Figure::new(vec![Solver::default()], vec![FigureStage::After], MazeStyle::default());
    for (name, format) in [("figure.png", ImageFormat::Png), ("figure.gif", ImageFormat::Gif)] {
        assert_full_directory_falls_back(name, |writer| {
            figure.write_image(writer, format, &maze, &mut |_| Ok(())).map(drop)
        });
    }
    let worksheets = Worksheets {
        puzzle_count: 1,
        puzzles_per_page: 1,
        ..Worksheets::default()
    };
    assert_full_directory_falls_back("sheets.pdf", |writer| {
        worksheets.write_pdf(writer, Recipe::new(1), &mut |_| Ok(()))
    });
}

#[test]
fn refused_content_is_not_retried_in_next_directory() {
    let root = TempDir::new().unwrap();
    let directories = [root.path().join("first"), root.path().join("second")];
    let error = atomic::create_unique_file(&directories, "figure.png", |_| bail!("too large")).unwrap_err();
    assert_eq!(error.to_string(), "too large");
    assert!(!directories[1].exists());
}
