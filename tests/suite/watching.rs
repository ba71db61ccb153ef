//! Playback of searches, generations and races.

use std::time::Duration;

use clap::ValueEnum as _;
use pixelmaze::internal::draw::{PaletteColor, Theme, View};
use pixelmaze::internal::runner::Run;
use pixelmaze::internal::screens::PlaybackScreen;
use pixelmaze::internal::ui::command::{DialogKind, PlaybackCommand, ViewportCommand};
use pixelmaze::internal::ui::input::MouseButton;
use pixelmaze::maze::{Answer, Position};
use pixelmaze::maze_creat::Generator;
use pixelmaze::path::SearchAlgorithm;

use crate::session::Session;
use crate::support::{DecodedImage, TestShell, generate_maze, get_field};

fn get_current_step(session: &Session) -> u64 {
    session.get_screen::<PlaybackScreen>().get_current_step()
}

fn get_first_run(session: &Session) -> &Run {
    &session.get_screen::<PlaybackScreen>().get_runs()[0]
}

/// The script that chooses `algorithm` in the solver menu, if the first algorithm is the current one.
fn create_solver_script(algorithm: SearchAlgorithm) -> String {
    let algorithms = SearchAlgorithm::value_variants();
    let index = algorithms.iter().position(|&other| other == algorithm).unwrap();
    format!("a {} Enter", "Down ".repeat(index))
}

#[test]
fn small_maze_plays_slowly_enough_to_follow() {
    for (maze_code, expected_step) in [
        ("prim-7x7-1", 4),
        ("prim-21x21-1", 8),
        ("backtracker-31x23-5-loops20", 8),
    ] {
        let mut session = Session::new(maze_code);
        assert_eq!(
            get_current_step(session.run_script("/ type:astar Enter wait:1000")),
            expected_step
        );
    }
}

#[test]
fn playback_of_a_large_maze_takes_a_few_seconds() {
    let cases = [
        ("scatter-41x41-1", "s", "Solved"),
        ("backtracker-1501x1501-1", "s", "Solved"),
        ("eller-81x81-1", "b", "Built"),
        ("wilson-901x901-1", "b", "Built"),
    ];
    for (maze_code, key, final_title) in cases {
        let mut session = Session::new(maze_code);
        session.run_script(key);
        let mut milliseconds = 0;
        while session.get_screen_title() != final_title && milliseconds < 20_000 {
            session.run_script("wait:100");
            milliseconds += 100;
        }
        assert!(
            (5000..=16_000).contains(&milliseconds),
            "{maze_code} took {milliseconds} ms"
        );
        assert!(session.get_maze().has_same_layout(&generate_maze(maze_code)));
    }
}

#[test]
fn pause_step_and_speed_commands_control_playback() {
    let mut session = Session::new("prim-31x31-2-loops10");
    let paused_step = get_current_step(session.run_script("s wait:1000 Space"));
    assert!(paused_step > 0);
    assert_eq!(get_current_step(session.run_script("wait:1000")), paused_step);
    assert_eq!(get_current_step(session.run_script(". . ,")), paused_step + 1);
    assert_eq!(get_current_step(session.run_script("Home ,")), 0);
    assert!(get_current_step(session.run_script("> Space wait:1000")).abs_diff(2 * paused_step) <= 2);
    assert!(get_current_step(session.run_script("< < Home Space wait:1000")).abs_diff(paused_step / 2) <= 2);

    session.click_control(PlaybackCommand::SeekToStart);
    session.click_control(PlaybackCommand::StepForward);
    session.click_control(PlaybackCommand::StepForward);
    assert_eq!(get_current_step(&session), 2);
}

#[test]
fn level_keys_stop_exactly_between_levels() {
    let mut session = Session::new("scatter-21x21-3");
    let reference = session.copy_maze();
    let mut depths = Vec::new();
    for cell in reference.list_floor_cells() {
        if let Some(path) = reference.find_path(reference.entrance, cell) {
            depths.push(path.len() - 1);
        }
    }
    let count_cells_above = |level: usize| depths.iter().filter(|&&depth| depth < level).count() as u64;

    session.run_script("s");
    for level in 1..15 {
        assert_eq!(
            get_current_step(session.run_script("PageDown")),
            count_cells_above(level)
        );
    }
    for level in (0..14).rev() {
        assert_eq!(get_current_step(session.run_script("PageUp")), count_cells_above(level));
    }
    session.run_script(&"PageDown ".repeat(9));
    assert_eq!(get_current_step(session.run_script(". PageUp")), count_cells_above(9));
}

#[test]
fn seeking_backward_reproduces_frames_of_seeking_forward() {
    let mut setup_scripts: Vec<String> = vec!["x Enter".into(), "v v s".into(), "v v v v v v s".into()];
    for &algorithm in SearchAlgorithm::value_variants() {
        setup_scripts.push(create_solver_script(algorithm));
    }
    for index in 0..Generator::value_variants().len() {
        setup_scripts.push(format!("m {} Enter b", "Down ".repeat(index)));
    }
    for setup_script in setup_scripts {
        let render_after = |script: &str| {
            let mut session = Session::new("backtracker-31x21-4-loops15");
            session.run_script(&setup_script).run_script(script).render_frame()
        };
        let [first_frame, middle_frame, last_frame] = ["Home", "4", "Enter"].map(render_after);
        assert!(
            first_frame != middle_frame && middle_frame != last_frame,
            "{setup_script}"
        );
        let cases = [
            ("7 PageUp , End Home", &first_frame),
            ("End , 7 PageUp 4", &middle_frame),
            ("4 . . . , , ,", &middle_frame),
            ("End , 2 . PageDown Home Space wait:9000 Space End", &last_frame),
        ];
        for (script, expected_frame) in cases {
            assert!(render_after(script) == *expected_frame, "{setup_script} {script}");
        }
    }
}

#[test]
fn dragging_timeline_seeks() {
    let mut session = Session::new("prim-31x31-2");
    let total_steps = get_current_step(session.run_script("s End"));
    let track = session.locate_control(PlaybackCommand::Scrub);
    let (center_x, center_y) = track.get_center();
    for (x, expected_fraction) in [
        (center_x, 0.5),
        (-50, 0.0),
        (track.x + track.width / 4, 0.25),
        (2000, 1.0),
    ] {
        session
            .move_mouse((x, center_y), Some(MouseButton::Left))
            .wait_until_idle();
        let fraction = get_current_step(&session) as f64 / total_steps as f64;
        assert!((fraction - expected_fraction).abs() < 0.01, "x = {x}");
    }
}

#[test]
fn panel_describes_step_and_lists_frontier_with_g_h_and_f() {
    let mut session = Session::from_text("S..\n.#.\n..E");
    session
        .run_script(&create_solver_script(SearchAlgorithm::AStar))
        .run_script(".");
    session.assert_text_contains("|Took 0,0 (f 4) and added 1,0 and 0,1.|Open list|2 cells|");
    session.assert_text_contains("|cell|g|h|f|parent|0,1|1|3|4|0,0|1,0|1|3|4|0,0|");

    let mut highlighted_lines = get_first_run(&session).get_pseudocode();
    highlighted_lines.retain(|line| line.is_highlighted);
    let texts: Vec<&str> = highlighted_lines.iter().map(|line| line.text.as_str()).collect();
    assert_eq!(texts.len(), 2, "{texts:?}");
    assert!(
        texts[0].contains("least f = g + h") && texts[1].contains("add it"),
        "{texts:?}"
    );
}

#[test]
fn tree_pseudocode_names_original_functions() {
    let mut session = Session::new("prim-21x21-1");
    session.run_script("s . . .");
    for name in ["TreeCreat", "TreeGrow", "TreeNewPoint", "LeafGrow"] {
        session.assert_text_contains(name);
    }
}

#[test]
fn panel_metrics_match_summary_and_step_count_excludes_trace() {
    const MAZE_CODE: &str = "scatter-25x19-3-terrain30";
    let labels_and_fields = [
        ("expanded", "expanded"),
        ("reached", "reached"),
        ("peak frontier", "frontier"),
        ("depth", "depth"),
        ("moves", "moves"),
        ("cost", "cost"),
    ];
    for &algorithm in SearchAlgorithm::value_variants() {
        let summary = TestShell::new()
            .run_command(&format!("solve {MAZE_CODE} --solver {algorithm}"))
            .stdout;
        let mut session = Session::new(MAZE_CODE);
        session
            .run_script("/ type:tree Enter")
            .run_script(&create_solver_script(algorithm));
        let text = session.run_script("End").render_text();
        for (label, field) in labels_and_fields {
            let expected = format!("|{label}|{}|", get_field(&summary, field));
            assert!(text.contains(&expected), "{algorithm} {label}: {text}");
        }
        let is_optimal = matches!(algorithm, SearchAlgorithm::AStar | SearchAlgorithm::Dijkstra);
        assert_eq!(text.contains("finds a shortest path"), is_optimal, "{algorithm}");
        if algorithm == SearchAlgorithm::Tree {
            session.assert_text_contains(&format!("|search steps|{}|", get_field(&summary, "expanded")));
        }
    }
}

#[test]
fn thin_walls_add_room_metrics() {
    let mut session = Session::new("backtracker-11x7-42");
    session.run_script("l").assert_text_contains("11x7 (5x3 rooms)");
    session
        .run_script("s End")
        .assert_text_contains("|moves|16|room to room|7|");
}

#[test]
fn frontier_row_and_its_cell_highlight_each_other() {
    let mut session = Session::new("scatter-21x21-3");
    let cell_index = get_first_run(session.run_script("s 4"))
        .iter_frontier()
        .nth(2)
        .unwrap()
        .cell_index;
    let position = session.get_maze().get_size().get_position(cell_index);
    let row_pixel = session
        .locate_control(ViewportCommand::SetCursor(cell_index))
        .get_center();
    let cell_pixel = session.get_cell_center(position.row, position.column);

    let plain_frame = session.render_frame();
    let row_hover_frame = session.move_mouse(row_pixel, None).render_frame();
    let cell_hover_frame = session.move_mouse(cell_pixel, None).render_frame();
    assert!(row_hover_frame == cell_hover_frame && row_hover_frame != plain_frame);

    let (cell_x, _) = cell_pixel;
    let cursor_pixels = session.find_pixels(PaletteColor::PLAYER);
    assert!(!cursor_pixels.is_empty());
    assert!(cursor_pixels.iter().all(|(x, _)| (x - cell_x).abs() < 20));
}

#[test]
fn only_depth_first_search_shows_its_current_branch() {
    let mut session = Session::new("prim-21x21-3");
    session
        .run_script(&create_solver_script(SearchAlgorithm::Bfs))
        .run_script("5");
    assert!(session.find_pixels(PaletteColor::BRANCH).is_empty());

    let branch_pixels = session.run_script("a Down Enter 5").find_pixels(PaletteColor::BRANCH);
    let focus_index = get_first_run(&session).get_last_step().get_focus().unwrap().cell_index;
    let focus = session.get_maze().get_size().get_position(focus_index);
    let reference = session.copy_maze();
    let branch = reference
        .find_path(reference.entrance, (focus.row, focus.column))
        .unwrap();
    let inner_cells = &branch[1..branch.len() - 1];
    for (row, column) in reference.list_floor_cells() {
        let is_highlighted = branch_pixels.contains(&session.get_cell_center(row, column));
        assert_eq!(is_highlighted, inner_cells.contains(&(row, column)), "{row},{column}");
    }
}

#[test]
fn solver_menu_sets_options_and_refuses_unsupported_diagonals() {
    let mut session = Session::new("scatter-21x21-3");
    session.click_control(DialogKind::SolverMenu).click_label("A*");
    session.click_control(DialogKind::SolverMenu);
    for label in ["ties", "heuristic", "weight", "weight", "diagonals"] {
        session.click_label(label);
    }
    session.run_script("Esc End");
    let summary =
        TestShell::new().run_successfully("solve scatter-21x21-3 --solver astar-oldest-euclid-w1.5 --diagonal clear");
    session.assert_text_contains("astar-oldest-euclid-w1.5|");
    session.assert_text_contains(&format!("|cost|{}|", get_field(&summary, "cost")));

    session
        .click_control(DialogKind::SolverMenu)
        .click_label("Wall follower");
    session.assert_notification_contains("wall cannot move diagonally");
}

fn count_pixels(image: &DecodedImage, color: PaletteColor) -> usize {
    let rgb = Theme::Dark.get_palette()[usize::from(color.0)];
    image.pixels.iter().filter(|&&pixel| pixel == rgb).count()
}

#[test]
fn answer_is_replayed_with_its_invalid_move_marked() {
    let shell = TestShell::new();
    let capture_answer = |moves: &str, key: &str| {
        shell.render_image(&format!("capture backtracker-11x7-42 --answer {moves} --keys {key}"))
    };
    let start_image = capture_answer("DRRDDLDD", "Home");
    let end_image = capture_answer("DRRDDLDD", "End");
    assert!(count_pixels(&end_image, PaletteColor::ERROR) > 100);
    assert!(count_pixels(&end_image, PaletteColor::LINK) > count_pixels(&start_image, PaletteColor::LINK) + 2000);

    let correct_image = capture_answer("DRRDDRRUURRDDDDD", "End");
    assert_eq!(count_pixels(&correct_image, PaletteColor::ERROR), 0);
}

#[test]
fn unsolvable_maze_reports_no_path_and_shows_reached_cells() {
    let mut session = Session::new("scatter-21x21-3-d45-raw");
    assert_eq!(session.copy_maze().count_fewest_moves(), None);
    assert_eq!(session.run_script("s Enter").get_screen_title(), "No path");
    assert!(!session.find_pixels(PaletteColor::REACHED).is_empty());
    assert!(session.find_pixels(PaletteColor::PATH).is_empty());
}

#[test]
fn race_runs_in_lockstep_and_matches_separate_runs() {
    let mut session = Session::new("backtracker-41x41-6-loops20");
    assert_eq!(
        session.run_script("x Space Enter").get_screen_title(),
        "Maze",
        "five solvers are refused"
    );
    session.run_script("Space Enter . . . . .");
    let runs = session.get_screen::<PlaybackScreen>().get_runs();
    assert_eq!(runs.iter().map(Run::get_step_count).collect::<Vec<_>>(), [5; 4]);

    assert_eq!(session.run_script("End").get_screen_title(), "Race over");
    let screen: &PlaybackScreen = session.get_screen();
    for (run, solver) in screen.get_runs().iter().zip(screen.get_solvers()) {
        let expected = solver.create_run(session.get_maze()).unwrap().run_to_end().unwrap();
        assert_eq!(run.get_answer(), expected.counts.answer);
        assert_eq!(run.state.counts, expected.counts);
    }
    let expected_answer = session.copy_maze().count_fewest_moves().map(Answer::Moves);
    assert_eq!(get_first_run(&session).get_answer(), expected_answer);
}

#[test]
fn race_uses_chosen_solver_options_and_its_figure_matches_screen() {
    let mut session = Session::new("backtracker-21x21-6-loops20");
    session.get_workspace_mut().settings.solver = Some("astar-w1.5".parse().unwrap());
    session.run_script("v v v v v v x").click_label("Start the race");
    let screen: &PlaybackScreen = session.get_screen();
    let solver_codes: Vec<String> = screen.get_solvers().iter().map(ToString::to_string).collect();
    assert_eq!(solver_codes, ["bfs", "dfs", "astar-w1.5", "greedy"]);

    let workspace = session.get_workspace();
    let figure = session.get_app().get_screen().create_figure(workspace);
    assert_eq!(workspace.settings.style.view, View::Graph);
    assert_eq!(figure.style.view, View::Tree);
}

#[test]
fn mouse_and_cursor_keys_inspect_the_same_node() {
    let mut key_session = Session::new("backtracker-11x7-42");
    let maze = key_session.get_maze();
    assert_eq!(maze.get_size().get_position(maze.entrance), Position::new(0, 3));
    let key_frame = key_session.run_script("s 3 n Down Right").render_frame();

    let mut mouse_session = Session::new("backtracker-11x7-42");
    let pixel = mouse_session.get_cell_center(1, 4);
    assert!(mouse_session.run_script("s 3").render_frame() != key_frame);
    assert!(mouse_session.move_mouse(pixel, None).render_frame() == key_frame);
}

#[test]
fn idle_app_requests_no_repaint() {
    let mut session = Session::new("prim-21x21-2");
    for script in ["", "s Space", "Enter", "Esc e", "Esc p"] {
        assert!(session.run_script(script).take_repaint_request());
        session.controller.advance_time(Duration::from_secs(3));
        assert!(
            !session.take_repaint_request() && !session.get_app().has_work(),
            "{script}"
        );
    }
}
