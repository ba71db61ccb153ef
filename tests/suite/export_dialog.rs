//! The Export dialog: each tab saves the same file as its equivalent command, and never blocks the window.

use std::fs;
use std::path::Path;
use std::time::Duration;

use itertools::{Itertools as _, iproduct};
use pixelmaze::internal::ui::command::{Command, DialogKind, ExportCommand, FormCommand};
use pixelmaze::internal::ui::input::{InputEvent, Key, MouseButton, SystemReply, SystemRequest};

use crate::compare::parse_csv;
use crate::desktop::wait_until;
use crate::session::Session;
use crate::support::{TestShell, list_files};

const MAZE_CODE: &str = "kruskal-15x11-8-loops20";
const TABS: [&str; 7] = ["Figure", "Animation", "Chart", "Table", "Trace", "Maze", "Worksheets"];
const DEFAULT_EXPERIMENT: &str = "compare --solver bfs,dfs,astar --size 21,41,61,81 --loops 10 --runs 20 --seed 1";

/// The times in a table differ from run to run, so they are removed.
fn read_comparable_file(path: &Path) -> Vec<u8> {
    let bytes = fs::read(path).unwrap();
    if !bytes.starts_with(b"generator,") {
        return bytes;
    }
    let rows = parse_csv(str::from_utf8(&bytes).unwrap());
    let fields = rows.iter().flat_map(|row| row.iter().sorted());
    format!("{:?}", fields.filter(|(name, _)| !name.starts_with("ms")).collect_vec()).into_bytes()
}

fn read_only_file(directory: &Path) -> Vec<u8> {
    let paths = list_files(directory);
    assert_eq!(paths.len(), 1, "{paths:?}");
    read_comparable_file(&paths[0])
}

/// Clicks without waiting for the work that the click starts.
fn click_without_waiting(session: &mut Session, command: impl Into<Command>) {
    let pixel = session.locate_control(command).get_center();
    session
        .move_mouse(pixel, Some(MouseButton::Left))
        .move_mouse(pixel, None);
}

fn click_and_take_request(session: &mut Session, command: impl Into<Command>) -> SystemRequest {
    click_without_waiting(session, command);
    wait_until("the clipboard request", || {
        session.controller.advance_time(Duration::ZERO);
        session.get_app_mut().take_system_requests().pop()
    })
}

fn copy_text(session: &mut Session, command: impl Into<Command>) -> String {
    match click_and_take_request(session, command) {
        SystemRequest::CopyText(text) => text,
        request => panic!("expected a request to copy text, found {request:?}"),
    }
}

/// Saves from the open dialog, runs the command that it shows, and compares the two files.
#[track_caller]
fn assert_shown_command_gives_the_saved_file(session: &mut Session) {
    let command_line = copy_text(session, FormCommand::CopyCommandLine);
    let shell = TestShell::new();
    shell.run_successfully(command_line.strip_prefix("pixelmaze ").unwrap());
    let output_directory = tempfile::TempDir::new().unwrap();
    session.set_output_directories(vec![output_directory.path().into()]);

    session.run_script("click:Save");

    assert!(
        read_only_file(output_directory.path()) == read_only_file(&shell.get_path("")),
        "{command_line}"
    );
}

#[test]
fn each_tab_saves_the_file_of_a_documented_command_with_one_click() {
    let cases = [
        ("Figure", format!("figure {MAZE_CODE} -o a.png")),
        ("Animation", format!("figure {MAZE_CODE} -o a.gif")),
        ("Chart", format!("{DEFAULT_EXPERIMENT} -o a.png")),
        ("Table", format!("{DEFAULT_EXPERIMENT} -o a.csv")),
        ("Trace", format!("solve {MAZE_CODE} --format trace -o a.csv")),
        ("Maze", format!("generate {MAZE_CODE} -o a.txt")),
        (
            "Worksheets",
            "sheets --generator kruskal --size 15x11 --seed 8 --loops 20 -o a.pdf".to_string(),
        ),
    ];
    for (tab, command_line) in cases {
        let command_shell = TestShell::new();
        command_shell.run_successfully(&command_line);
        let window_shell = TestShell::new();

        let keys = format!("Ctrl+E click:{tab} click:Save");
        window_shell.run_successfully(&format!(
            "capture {MAZE_CODE} --keys '{keys}' --shots saved -o window.png"
        ));

        assert!(
            read_only_file(&window_shell.get_path("saved")) == read_only_file(&command_shell.get_path("")),
            "{tab}"
        );
    }
}

#[test]
fn shown_command_gives_the_saved_file_for_every_kind_of_option() {
    let scripts = [
        "click:Export click:SVG click:Thin click:Before click:Build click:Step type:7 click:Title type:-迷宫&$a;",
        "d Ctrl+E click:PDF click:Solvers click:A* click:Greedy click:Dark click:Chinese",
        "l Ctrl+E click:View click:numbers click:Title type:a click:Maze-only",
        "x Enter . . Ctrl+E",
        "b . . Ctrl+E",
        "b Ctrl+E click:Animation click:Thin",
        "Ctrl+E click:Chart click:SVG click:Log click:Statistics click:Minimum click:Maximum click:Runs Ctrl+A type:3",
        "Ctrl+E click:Chart click:Generators click:Scatter click:Solvers click:Depth-first click:Sizes Ctrl+A type:9x7，11 click:Density type:0..30:15 \
         click:Keep-blocked click:Measure click:Moves click:PDF click:Chinese",
        "Ctrl+E click:Table click:Statistics click:Median click:Each-run click:Terrain type:20 click:Seed type:7",
        "g g Ctrl+E click:Table click:Opened",
        "g g Ctrl+E click:Chart click:Opened click:Statistics click:Maximum",
        "Ctrl+E click:Trace click:Solver click:Depth-first click:Markdown",
        "Ctrl+E click:Maze click:Digits",
        "Ctrl+E click:Maze click:CSV click:Symbols type:#.SG",
        "Ctrl+E click:Maze click:PNG",
        "Ctrl+E click:Maze click:Hex",
        "Ctrl+E click:Maze click:JSON",
        "Ctrl+E click:Table click:Maze-stats",
        "Ctrl+E click:Chart click:Measure click:Dead-ends click:SVG",
        "Ctrl+E click:Worksheets click:Generator click:Scatter click:4 click:Letter click:Moves type:10-40 click:Title type:a",
    ];
    for script in scripts {
        assert_shown_command_gives_the_saved_file(Session::new(MAZE_CODE).run_script(script));
    }
}

#[test]
fn figure_follows_the_solver_and_the_step_on_the_screen() {
    let mut session = Session::new(MAZE_CODE);
    session.run_script("s . . . Ctrl+E");
    assert_eq!(
        copy_text(&mut session, FormCommand::CopyCommandLine),
        format!("pixelmaze figure {MAZE_CODE} --solver tree --step 3 -o figure.png")
    );
}

#[test]
fn command_names_the_file_of_an_opened_maze_or_says_that_it_must_be_saved() {
    let shell = TestShell::new();
    shell.run_successfully("generate prim-9x9-1 -o 'week 1.txt'");
    let mut session = Session::new("");
    session
        .send_reply(SystemReply::File(shell.get_path("week 1.txt")))
        .run_script("Ctrl+E");
    assert_shown_command_gives_the_saved_file(&mut session);

    let mut session = Session::from_text("S.#\n#.E");
    session
        .run_script("Ctrl+E")
        .assert_text_contains("once you have saved maze.txt");
}

#[test]
fn table_of_a_directory_names_the_files_that_it_leaves_out() {
    let shell = TestShell::new();
    shell.run_successfully("generate prim-9x9-1 -o a.txt");
    shell.run_successfully("generate prim-11x9-2 -o b.png");
    let mut session = Session::new(MAZE_CODE);
    session.run_script("Ctrl+E click:Table click:Directory click:Path");
    session
        .send_reply(SystemReply::Text(shell.get_path("").display().to_string()))
        .wait_until_idle();
    assert_eq!(parse_csv(&copy_text(&mut session, ExportCommand::CopyFigure)).len(), 6);

    fs::write(shell.get_path("c.txt"), "").unwrap();
    session
        .run_script("click:CSV")
        .assert_text_contains("1 of 3 files are left out");
}

#[test]
fn copy_gives_the_pixels_or_the_text_of_the_file() {
    let shell = TestShell::new();
    let mut session = Session::new(MAZE_CODE);
    session.run_script("Ctrl+E");

    let SystemRequest::Copy(image) = click_and_take_request(&mut session, ExportCommand::CopyFigure) else {
        panic!("a figure is copied as an image");
    };
    let (pixels, _) = image.bytes.as_chunks();
    let colors = pixels
        .iter()
        .map(|&[red, green, blue, _]| u32::from_be_bytes([0, red, green, blue]));
    assert!(colors.eq(shell.render_image(&format!("figure {MAZE_CODE}")).pixels));

    session.run_script("click:Trace");
    let expected_trace = shell.run_successfully(&format!("solve {MAZE_CODE} --format trace"));
    assert_eq!(copy_text(&mut session, ExportCommand::CopyFigure), expected_trace);
}

#[test]
fn preview_shows_the_figure_and_follows_its_options() {
    const PRINT_PATH_COLOR: u32 = 0xb3202c;
    let shell = TestShell::new();
    let count_path_pixels = |keys: &str| {
        let image = shell.render_image(&format!("capture {MAZE_CODE} --keys 'Ctrl+E {keys}'"));
        image.pixels.iter().filter(|&&color| color == PRINT_PATH_COLOR).count()
    };
    assert!(count_path_pixels("") > 100);
    assert_eq!(count_path_pixels("click:After"), 0);
}

#[test]
fn invalid_value_is_named_and_nothing_is_saved() {
    let cases = [
        ("click:Step type:x", "Step: expected an integer"),
        ("click:Chart click:Sizes Ctrl+A type:41..21", "Sizes: expected a range"),
        ("click:Table click:Directory", "enter the path of a directory"),
        ("click:Worksheets click:Puzzles Ctrl+A type:0", "must be from 1 to 1000"),
    ];
    for (script, expected) in cases {
        let mut session = Session::new(MAZE_CODE);

        session
            .run_script(&format!("Ctrl+E {script}"))
            .assert_text_contains(expected);

        session.run_script("Enter").assert_notification_contains(expected);
        assert!(list_files(session.output_directory.path()).is_empty(), "{script}");
    }
}

#[test]
fn long_preview_and_long_save_show_progress_and_can_be_cancelled() {
    let mut session = Session::new(MAZE_CODE);
    session.run_script("Ctrl+E click:Table click:Runs Ctrl+A");

    // These searches would take minutes.
    session.send_reply(SystemReply::Text("160000".into()));
    session.controller.advance_time(Duration::from_secs(1));
    session.assert_text_contains("Preparing the preview");
    click_without_waiting(&mut session, FormCommand::StopPreview);
    session
        .wait_until_idle()
        .assert_text_contains("The preview was stopped");

    session.send_events([InputEvent::Press(Key::Enter)]);
    session.controller.advance_time(Duration::from_secs(1));
    assert!(session.get_workspace().saves.get_slow_save_percent().is_some());
    session.send_events([InputEvent::Press(Key::Esc)]).wait_until_idle();
    assert!(list_files(session.output_directory.path()).is_empty());
}

#[test]
fn choices_last_until_the_dialog_opens_again() {
    let mut session = Session::new(MAZE_CODE);
    session.run_script("Ctrl+E Right Right click:PDF click:Title type:Results Esc g");

    session.click_control(DialogKind::Export).wait_until_idle();

    assert!(copy_text(&mut session, FormCommand::CopyCommandLine).ends_with("--title Results -o chart.pdf"));
}

#[test]
fn every_tab_keeps_all_its_controls_at_every_window_size_in_both_languages() {
    for (language_script, tab) in iproduct!(["", "Ctrl+, click:Chinese Esc"], TABS) {
        let mut session = Session::new(MAZE_CODE);
        session.run_script(&format!("{language_script} Ctrl+E click:{tab}"));
        let mut label_lists = Vec::new();
        for (width, height) in [(800, 600), (1120, 680), (1366, 768), (3840, 2160)] {
            session.send_events([InputEvent::Resize(width, height)]);
            let save_button = session.locate_control(Command::Accept);
            assert!(save_button.get_right() < width && save_button.get_bottom() < height);

            let controls = session.controller.get_controls().iter();
            let form_controls =
                controls.filter(|control| matches!(control.command, Command::Form(_) | Command::FocusField(_)));
            let form_controls = form_controls.collect_vec();
            for [first, second] in form_controls.iter().array_combinations() {
                assert!(!first.rect.has_overlap(second.rect), "{first:?} and {second:?}");
            }
            label_lists.push(form_controls.iter().map(|control| control.label.clone()).collect_vec());
        }
        assert!(label_lists.iter().all_equal(), "{tab}: {label_lists:?}");
    }
}
