//! Ordinary jobs, done with the mouse and the text fields as a user without a terminal would.

use std::collections::BTreeMap;
use std::fs;
use std::sync::Arc;

use pathfinding::prelude::dijkstra_all;
use pixelmaze::internal::app::Stage;
use pixelmaze::internal::draw::PaletteColor;
use pixelmaze::internal::screens::PlaybackScreen;
use pixelmaze::internal::ui::command::{Command, PathPurpose};
use pixelmaze::internal::ui::input::{InputEvent, Key, MouseButton, SystemReply, SystemRequest};
use pixelmaze::maze::{Position, Size};

use crate::oracle::ReferenceMaze;
use crate::session::Session;
use crate::support::TestShell;

const MAZE_CODE: &str = "backtracker-11x7-42";
const SHORTEST_MOVES: &str = "DRRDDRRUURRDDDDD";

#[test]
fn click_by_label_equals_the_key_in_either_language() {
    let shell = TestShell::new();
    for language in ["en", "zh"] {
        let capture =
            |keys: &str| shell.render_image(&format!("capture {MAZE_CODE} --language {language} --keys '{keys}'"));
        let by_keys = capture("g a Down Enter End");
        assert!(by_keys == capture("click:New maze click:Solver click:breadth-first click:To_the_end"));
        assert!(by_keys != capture("g"));
    }
}

#[test]
fn click_on_a_missing_or_covered_control_fails_and_lists_the_labels() {
    let shell = TestShell::new();
    for (keys, expected_label) in [("click:Sovle", "Solve"), ("click:Settings click:Solve", "Chinese")] {
        let output = shell.run_command(&format!("capture {MAZE_CODE} --keys '{keys}' -o a.png"));
        assert_eq!(output.status, 2, "{keys}");
        assert!(output.stderr.contains(expected_label), "{}", output.stderr);
        assert!(!shell.get_path("a.png").exists());
    }
}

#[test]
fn typed_answer_gets_a_verdict_and_its_first_bad_move() {
    let mut session = Session::new(MAZE_CODE);
    session.run_script("click:Check type:DRRDDRRRRDDD click:Check");
    session.assert_text_contains("Wrong|Wrong at move 8, from (3,7) to (3,8): that is a wall.|");
    assert!(!session.find_pixels(PaletteColor::ERROR).is_empty());

    session.run_script(&format!("k type:{SHORTEST_MOVES} Enter"));
    session.assert_text_contains("Right|Your path is a shortest one.|");
    session.run_script(&format!("click:Check another type:DU{SHORTEST_MOVES} Enter"));
    session.assert_text_contains("Not the shortest|");
}

#[test]
fn answer_is_checked_when_pasted_or_opened() {
    let mut session = Session::new(MAZE_CODE);
    let output = format!("searching\npath: {SHORTEST_MOVES}\n");
    let path = session.get_output_path("my answer.txt");
    fs::write(&path, &output).unwrap();
    let replies = [
        SystemReply::Text(output),
        SystemReply::Text(path.display().to_string()),
        SystemReply::File(path.clone()),
        SystemReply::ChosenPath(PathPurpose::Answer, path),
    ];
    for reply in replies {
        session.run_script("k").send_reply(reply).wait_until_idle();
        session.assert_text_contains("Right|");
        assert_eq!(
            session.run_script("Esc").get_window_title(),
            format!("pixelmaze - Maze - {MAZE_CODE}")
        );
    }
}

#[test]
fn unreadable_answer_keeps_the_dialog_and_its_text() {
    let mut session = Session::new(MAZE_CODE);
    session
        .run_script("k type:hello Enter")
        .assert_text_contains("|hello|no path found");
    assert_eq!(session.get_app().get_stage(), Stage::Draw);
}

#[test]
fn answer_positions_follow_the_counting_base() {
    let mut session = Session::from_text("S.E\n###");
    session.run_script("click:Settings click:From_1");
    session.run_script("click:Done").assert_text_contains("|1,1 and 1,3|");
    session
        .run_script("k type:(1,1)(1,2)(1,3) Enter")
        .assert_text_contains("Right|");
}

#[test]
fn file_browser_lists_directories_and_opens_a_file() {
    let mut session = Session::new(MAZE_CODE);
    let directory = session.get_output_path("作业");
    fs::create_dir_all(directory.join("week 2")).unwrap();
    fs::write(directory.join("week 2/maze.txt"), "S.#\n#.E").unwrap();
    for index in 0..40 {
        fs::write(directory.join(format!("file{index:02}.txt")), "").unwrap();
    }
    session.run_script("click:Open");
    session.send_reply(SystemReply::Text(directory.display().to_string()));
    session.assert_text_contains("|week 2|folder|file00.txt|file01.txt|");
    assert!(!session.render_text().contains("file39"));
    session
        .send_events([InputEvent::Wheel(-1); 20])
        .assert_text_contains("file39");
    session
        .run_script("type:e17")
        .assert_text_contains("|e17|file17.txt|Cancel|");

    session
        .run_script("Ctrl+A type:missing Enter")
        .assert_text_contains("not found");
    session.run_script("Ctrl+A Delete click:week_2 click:Up Down Enter click:maze.txt");
    assert_eq!(session.copy_maze(), ReferenceMaze::from_rows(&["S #", "# E"]));
}

#[test]
fn chosen_directory_receives_saved_files() {
    let mut session = Session::new(MAZE_CODE);
    let directory = session.get_output_path("report");
    fs::create_dir(&directory).unwrap();
    session.run_script("click:Settings click:Change");
    session.send_reply(SystemReply::Text(directory.display().to_string()));
    session.run_script("click:Use this folder click:Done click:Quick_save click:Save_screenshot");
    assert!(directory.join(format!("{MAZE_CODE}.png")).exists());
}

#[test]
fn pasted_path_opens_its_file() {
    let mut session = Session::new(MAZE_CODE);
    let path = session.get_output_path("maze [1].txt");
    fs::write(&path, "S.#\n#.E").unwrap();
    for script in ["g", "g /", "g Ctrl+O"] {
        session
            .run_script(script)
            .send_reply(SystemReply::Text(format!("\"{}\"\n", path.display())));
        assert_eq!(
            session.wait_until_idle().get_maze().get_size(),
            Size::new(3, 2),
            "{script}"
        );
    }
}

#[test]
fn failed_open_leaves_the_search_as_it_was() {
    let mut session = Session::new("prim-21x21-1");
    let expected_frame = session.run_script("s 4 i i n Down").render_frame();
    let contents: [&[u8]; 3] = [
        b"no maze here",
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR damaged data",
        b"\xff\xd8\xff\xe0",
    ];
    for bytes in contents {
        let path = session.get_output_path("bad");
        fs::write(&path, bytes).unwrap();
        session.send_reply(SystemReply::File(path)).wait_until_idle();
        let notification = session.get_notification();
        assert!(
            !notification.is_empty() && !notification.contains(['{', '}']),
            "{notification}"
        );
        assert!(session.run_script("nothing").render_frame() == expected_frame);
    }

    let step = session.get_screen::<PlaybackScreen>().get_current_step();
    session.send_reply(SystemReply::Text("#.#.#\n.....\n#.#.#".into()));
    assert_eq!(session.wait_until_idle().get_screen_title(), "Ends");
    assert!(session.run_script("click:Cancel").render_frame() == expected_frame);
    assert_eq!(
        session
            .run_script(".")
            .get_screen::<PlaybackScreen>()
            .get_current_step(),
        step + 1
    );
}

#[test]
fn empty_grid_has_exactly_the_requested_size() {
    let mut session = Session::new(MAZE_CODE);
    session.run_script("click:Empty_grid type:4x3 click:No border click:Create");
    assert_eq!(session.copy_maze(), ReferenceMaze::from_rows(&["S   ", "    ", "   E"]));
    session.run_script("click:Empty_grid type:4x4 Enter");
    assert_eq!(
        session.copy_maze(),
        ReferenceMaze::from_rows(&["####", "#S #", "# E#", "####"])
    );
    session
        .run_script("Ctrl+N type:3x3 Enter")
        .assert_text_contains("leaves no space");

    session
        .run_script("Esc Esc g / type:10x10 Enter")
        .assert_notification_contains("became 11x11");
    session.assert_text_contains("|11 x 11|");
    session
        .run_script("/ type:empty Enter click:Done")
        .assert_text_contains("|10 x 10|");
    session
        .run_script("/ type:empty Space type:6x8 Enter click:Done")
        .assert_text_contains("|6 x 8|");
}

#[test]
fn text_field_is_edited_with_keys_mouse_and_clipboard() {
    let mut session = Session::new(MAZE_CODE);
    session.run_script("/ type:prim-9x9-1 Home Delete Delete Delete Delete type:eller End Shift+Left type:7");
    let text_rect = session.locate_label("eller-9x9-7");
    let (_, y) = text_rect.get_center();
    let prefix_width = session
        .get_workspace()
        .viewport
        .layout
        .text_style
        .measure_width("eller");
    session.move_mouse((text_rect.x, y), Some(MouseButton::Left));
    session.move_mouse((text_rect.x + prefix_width, y), Some(MouseButton::Left));
    session.move_mouse((text_rect.x + prefix_width, y), None);

    session.send_events([InputEvent::Press(Key::Ctrl('x'))]);
    let requests = session.get_app_mut().take_system_requests();
    assert!(matches!(&requests[..], [SystemRequest::CopyText(text)] if text == "eller"));
    session.send_reply(SystemReply::Text("wilson".into()));
    assert_eq!(session.run_script("Enter").get_maze_name(), "wilson-9x9-7");
    assert_eq!(
        session.run_script("/ type:junk Ctrl+A type:8 Enter").get_maze_name(),
        "wilson-9x9-8"
    );
}

#[test]
fn tab_reaches_the_buttons_of_a_dialog() {
    let mut session = Session::new(MAZE_CODE);
    session
        .run_script("Ctrl+, Tab Tab Space Esc")
        .assert_text_contains("|求解|");
    session.run_script("Ctrl+N type:5x4 Tab Tab Tab Space Tab Tab Enter");
    assert_eq!(session.copy_maze().list_floor_cells().len(), 20);
}

#[test]
fn lecture_layout_has_large_text_and_no_toolbar() {
    let mut session = Session::new("backtracker-31x23-5-loops20");
    session.send_events([InputEvent::Resize(1920, 1080)]);
    let normal_height = session
        .run_script("/ type:astar Enter 4")
        .locate_label("Open list")
        .height;
    assert!(2 * session.run_script("F11").locate_label("Open list").height >= 3 * normal_height);
    session.assert_text_contains("take the cell with the least f = g + h");
    session.assert_text_contains("|cell|g|h|f|parent|13,13|");
    let controls = session.list_active_controls();
    assert!(
        controls
            .iter()
            .all(|control| !matches!(control.command, Command::Recipe(_) | Command::Document(_)))
    );
    session
        .run_script("click:Leave the lecture_layout")
        .assert_text_contains("|New maze|");
}

#[test]
fn speed_menu_sets_the_steps_per_second() {
    let mut session = Session::new("prim-21x21-1");
    session.run_script("click:Solve click:Speed click:32_steps/s wait:1000");
    assert_eq!(session.get_screen::<PlaybackScreen>().get_current_step(), 32);
}

#[test]
fn race_flags_exactly_the_paths_that_are_not_shortest() {
    for (maze_code, solvers) in [
        ("backtracker-21x21-12-loops20", "bfs,dfs,astar"),
        ("scatter-31x23-4", "dfs,stack"),
    ] {
        let mut session = Session::new(maze_code);
        let fewest_moves = session.copy_maze().count_fewest_moves().unwrap();
        let text = session.run_script(&format!("/ type:{solvers} Enter End")).render_text();
        let runs = session.get_screen::<PlaybackScreen>().get_runs();
        let longer_count = runs
            .iter()
            .filter(|run| run.state.route.moves.len() > fewest_moves)
            .count();
        assert!(longer_count > 0, "{solvers}");
        assert_eq!(text.matches("not the shortest").count(), longer_count, "{text}");
    }
}

#[test]
fn graph_zooms_until_its_nodes_have_labels_and_fits_again() {
    let mut session = Session::new("prim-15x15-3");
    let fitted_frame = session.run_script("click:View click:graph s End").render_frame();
    assert!(session.render_text().contains("Each corridor is one link"));
    session
        .run_script("click:Zoom_in i i i")
        .assert_text_contains("|level|");

    let zoomed_frame = session.render_frame();
    session.move_mouse((800, 400), Some(MouseButton::Left));
    session.move_mouse((700, 300), Some(MouseButton::Left));
    assert!(session.move_mouse((-1, -1), None).render_frame() != zoomed_frame);
    assert!(session.run_script("0").render_frame() == fitted_frame);
}

/// The text in each cell that has any, by position, in the order of painting.
fn list_cell_texts(session: &mut Session) -> BTreeMap<(usize, usize), Vec<String>> {
    let projection = session.get_app().get_screen().get_projections(session.get_workspace())[0];
    let mut texts: BTreeMap<_, Vec<String>> = BTreeMap::new();
    for label in session.list_labels().into_iter().filter(|label| label.is_clipped) {
        if let Some(position) = projection.find_position(label.rect.get_center()) {
            texts
                .entry((position.row, position.column))
                .or_default()
                .push(label.text);
        }
    }
    texts
}

#[test]
fn large_cells_show_g_h_and_f_at_every_step() {
    let mut session = Session::from_text("XXXXXXXX\nXS9    X\nX    X X\nX X X EX\nXXXXXXXX");
    let texts = list_cell_texts(session.run_script("/ type:astar Enter ."));
    assert_eq!(texts[&(1, 2)], ["g 9", "h 6", "f 15", "9"]);
    assert_eq!(texts[&(2, 1)], ["g 1", "h 6", "f 7"]);
    for script in ["End", "Home End , , ,"] {
        let texts = list_cell_texts(session.run_script(script));
        assert_eq!(texts[&(2, 3)], ["g 3", "h 4", "f 7"], "{script}");
        assert_eq!(texts[&(1, 6)], ["g 7", "h 2", "f 9"], "{script}");
    }
    assert_eq!(
        list_cell_texts(session.run_script("/ type:dijkstra Enter End"))[&(1, 6)],
        ["g 7"]
    );
    assert!(!list_cell_texts(session.run_script("/ type:bfs Enter End")).contains_key(&(1, 6)));
}

#[test]
fn numbers_view_shows_the_least_cost_from_the_entrance() {
    let mut session = Session::new("scatter-19x15-3-d10-terrain50");
    let texts = list_cell_texts(session.run_script("click:View click:numbers / type:dijkstra Enter End"));
    let maze = Arc::clone(session.get_maze());
    let size = maze.get_size();
    let least_costs = dijkstra_all(&maze.entrance, |&cell_index| {
        let neighbors = size.get_cardinal_neighbors(cell_index).into_iter();
        let open_neighbors = neighbors.filter(|&neighbor| maze.grid.is_open(neighbor));
        open_neighbors.map(|neighbor| (neighbor, maze.grid.terrain.get_cost(neighbor).to_f64() as u32))
    });
    assert!(texts.len() > 50);
    for (&(row, column), cell_texts) in &texts {
        let cell_index = size.get_index(Position::new(row, column));
        let expected = least_costs.get(&cell_index).map_or(0, |&(_, cost)| cost);
        assert_eq!(cell_texts.last(), Some(&expected.to_string()), "{row},{column}");
    }
}
