//! Menus and whole games, scripted through the app without a display.

use std::fs;
use std::time::Duration;

use pixelmaze::internal::draw::{PaletteColor, WallStyle};
use pixelmaze::internal::game_over::GameOverScreen;
use pixelmaze::internal::screens::{GameScreen, PlaybackScreen};
use pixelmaze::internal::ui::bindings::{self, KeyContext};
use pixelmaze::internal::ui::command::ViewportCommand;
use pixelmaze::internal::ui::command_names::find_command_by_name;
use pixelmaze::internal::ui::input::{InputEvent, Key, SystemReply};
use pixelmaze::internal::workspace::Game;
use pixelmaze::maze::{Direction, Position, Size};

use crate::session::Session;
use crate::support::{ARROW_KEYS, generate_maze};

/// In the order of `ARROW_KEYS`, and in both letter cases.
const LETTER_KEYS: [&str; 4] = ["w", "S", "a", "D"];

/// The game that has just ended, or else the one in progress.
fn get_game(session: &Session) -> &Game {
    match session.downcast_screen::<GameOverScreen>() {
        Some(screen) => screen.get_game(),
        None => session
            .get_workspace()
            .documents
            .get_current()
            .unwrap()
            .get_game()
            .unwrap(),
    }
}

fn get_player_position(session: &Session) -> Position {
    let cell_index = get_game(session).walk.cell_index;
    session.get_maze().get_size().get_position(cell_index)
}

fn count_moves(session: &Session) -> usize {
    get_game(session).walk.moves.len()
}

fn start_game(maze_text: &str) -> Session {
    let mut session = Session::from_text(maze_text);
    session.run_script("p");
    session
}

#[test]
fn welcome_menu_accepts_either_case_or_click_and_ignores_other_keys() {
    let cases = [
        ("g", "Maze"),
        ("G", "Maze"),
        ("p", "Play"),
        ("P", "Play"),
        ("q", "Close"),
        ("g Esc Enter", "Maze"),
        ("Q", "Close"),
        ("Ctrl+Q", "Close"),
        ("x 7 Enter Esc s", "Welcome"),
    ];
    for (script, expected_title) in cases {
        assert_eq!(
            Session::new("").run_script(script).get_screen_title(),
            expected_title,
            "{script}"
        );
    }
    assert_eq!(Session::new("").click_label("Play").get_screen_title(), "Play");
}

#[test]
fn keys_change_recipe_and_title_shows_maze_code() {
    let mut session = Session::new("backtracker-21x21-5");
    let steps = [
        ("", "backtracker-21x21-5"),
        ("+", "backtracker-31x31-5"),
        ("- - ] ] ] [", "backtracker-15x15-5-loops10"),
        ("m Down Down Enter", "prim-15x15-5-loops10"),
        ("u ] ]", "scatter-15x15-5-d40-raw"),
        ("u - - - - - - - -", "scatter-5x5-5-d40"),
        (
            "z Down Down Right Right Down Down Right Down Space Enter",
            "scatter-5x9-5-d40-terrain10-corners",
        ),
    ];
    for (script, expected_code) in steps {
        assert_eq!(
            session.run_script(script).get_window_title(),
            format!("pixelmaze - Maze - {expected_code}")
        );
        assert!(session.get_maze().has_same_layout(&generate_maze(expected_code)));
    }
    assert!(!session.run_script("r").get_maze_name().starts_with("scatter-5x9-5-"));
}

#[test]
fn complete_game_ends_with_correct_score() {
    for (seed, move_keys) in (0..20).zip([ARROW_KEYS, LETTER_KEYS].into_iter().cycle()) {
        let mut session = Session::new(&format!("kruskal-15x11-{seed}-loops20"));
        let solution = session.copy_maze().list_keys_to_exit(move_keys);
        let forward_key = solution[0];
        // Opposite directions are adjacent in `move_keys`.
        let forward_index = move_keys.iter().position(|&key| key == forward_key).unwrap();
        let backward_key = move_keys[forward_index ^ 1];

        // The clock starts with the first move, and a move out of the grid does not count.
        session.run_script(&format!(
            "p wait:9000 {backward_key} {forward_key} wait:2500 h h {backward_key}"
        ));
        session.run_script(&solution.join(" "));

        let screen: &GameOverScreen = session.get_screen();
        let game = screen.get_game();
        assert_eq!(game.walk.moves.len(), solution.len() + 2);
        assert_eq!(game.hint_count, 1);
        assert_eq!(game.elapsed, Duration::from_millis(2500));
        assert_eq!(screen.get_best_path().get_run().state.route.moves.len(), solution.len());
        session.assert_text_contains("You win");
        assert_eq!(count_moves(session.run_script("wait:5000 p")), 0);
    }
}

#[test]
fn score_on_terrain_is_path_cost() {
    let maze_text = "XXXXX\nS9 9E\n  X  \nX   X";
    start_game(maze_text)
        .run_script("Right Right Right Right")
        .assert_text_contains("4|moves|20|cost|8|least cost|0:00|time|0|hints|You made it!|");
    start_game(maze_text)
        .run_script("Down Right Down Right Right Up Right Up")
        .assert_text_contains("8|moves|8|cost|8|least cost|0:00|time|0|hints|A perfect run!|");
}

#[test]
fn diagonal_keys_and_mouse_move_player_but_not_around_walls() {
    let mut session = start_game("S....#.\n.....#.\n.....#.\n......E");
    assert_eq!(get_player_position(session.run_script("PageDown")), Position::new(0, 0));
    assert_eq!(
        get_player_position(session.run_script("Esc d p PageDown")),
        Position::new(1, 1)
    );
    assert_eq!(get_player_position(session.click_cell(1, 6)), Position::new(1, 1));
    session.assert_notification_contains("wall");
    assert_eq!(get_player_position(session.click_cell(1, 4)), Position::new(1, 4));
    assert_eq!(get_player_position(session.click_cell(3, 4)), Position::new(3, 4));
    assert_eq!(session.click_cell(3, 6).get_screen_title(), "Game over");
    assert_eq!(get_game(&session).walk.cost.to_string(), "8.414");
}

#[test]
fn game_survives_other_screens_and_quit_asks_for_confirmation() {
    let mut session = Session::new("backtracker-11x7-42");
    session.run_script("p Down Right wait:3000 Esc wait:9000 s Esc g Backspace p");
    assert_eq!(session.get_screen_title(), "Play");
    assert_eq!(get_player_position(&session), Position::new(1, 4));
    assert_eq!(get_game(&session).elapsed, Duration::from_secs(3));

    session
        .run_script("q q w a")
        .assert_text_contains("A game is under way");
    assert_eq!(session.run_script("Esc").get_screen_title(), "Play");
    assert_eq!(get_player_position(&session), Position::new(1, 4));
    assert!(session.run_script("Esc q Enter").is_finished());
}

#[test]
fn restart_returns_player_to_entrance() {
    let mut session = Session::new("backtracker-11x7-42");
    assert_eq!(
        get_player_position(session.run_script("p Down Right r")),
        Position::new(0, 3)
    );
}

#[test]
fn hints_follow_shortest_path_from_any_cell() {
    for seed in 0..20 {
        let mut session = Session::new(&format!("scatter-17x17-{seed}"));
        session.run_script("p Down Right Right Down Left Down Right Up Right");
        let reference = session.copy_maze();
        let start = get_player_position(&session);
        let shortest_path = reference.find_path((start.row, start.column), reference.exit).unwrap();
        let initial_move_count = count_moves(&session);
        while let Some(screen) = session.run_script("h").downcast_screen::<GameScreen>() {
            let key = ARROW_KEYS[screen.get_hint_moves()[0] as usize];
            session.run_script(key);
        }
        assert_eq!(count_moves(&session) - initial_move_count, shortest_path.len() - 1);
    }
}

#[test]
fn giving_up_shows_solution() {
    let mut session = Session::new("prim-21x21-3");
    assert!(session.run_script("p").find_pixels(PaletteColor::PATH).is_empty());
    session.run_script("u").assert_text_contains("Game over");
    assert!(!session.find_pixels(PaletteColor::PATH).is_empty());
    assert_eq!(session.run_script("g").get_screen_title(), "Maze");
}

/// Holds the right arrow for `frame_count` frames. Returns the number of moves that this makes.
fn hold_right_arrow(session: &mut Session, frame_count: usize, frame_milliseconds: u64) -> usize {
    let key = Key::Arrow(Direction::Right);
    let initial_move_count = count_moves(session);
    session.send_events([InputEvent::Press(key), InputEvent::Hold(key), InputEvent::Repeat(key)]);
    for _ in 0..frame_count {
        session
            .controller
            .advance_time(Duration::from_millis(frame_milliseconds));
    }
    session.send_events([InputEvent::Release(key)]);
    session.controller.advance_time(Duration::from_secs(1));
    count_moves(session) - initial_move_count
}

#[test]
fn held_key_repeats_evenly_and_tap_moves_once() {
    let mut session = start_game("S..............................E\n################################");
    assert_eq!(hold_right_arrow(&mut session, 15, 10), 1);
    assert_eq!(
        hold_right_arrow(&mut session, 1, 900),
        1,
        "one slow frame is still a tap"
    );
    // The press, the first repeat after 180 ms, and one more every 60 ms.
    assert_eq!(hold_right_arrow(&mut session, 100, 10), 1 + 1 + (1000 - 180) / 60);
}

#[test]
fn run_stops_at_next_junction() {
    let mut session = start_game("#######\nS..#..#\n##.#.##\n#.....E\n#######");
    assert_eq!(get_player_position(session.run_script("j Right")), Position::new(3, 2));
    assert_eq!(get_player_position(session.run_script("Right")), Position::new(3, 4));
    assert_eq!(session.run_script("Right").get_screen_title(), "Game over");
}

#[test]
fn run_around_cycle_stops_at_entrance() {
    let mut session = start_game("S..#E\n.#.##\n...##");
    assert_eq!(get_player_position(session.run_script("j Right")), Position::new(0, 0));
    assert_eq!(count_moves(&session), 8);
}

#[test]
fn fog_hides_distant_cells_and_camera_follows_player() {
    let mut session = Session::new("binary-201x201-8");
    let clear_pixel_count = session.run_script("p").find_pixels(PaletteColor::WALL).len();
    let fog_pixel_count = session.run_script("v").find_pixels(PaletteColor::WALL).len();
    assert!(fog_pixel_count > 0 && fog_pixel_count * 20 < clear_pixel_count);

    let mut solution = session.copy_maze().list_keys_to_exit(ARROW_KEYS);
    // The last move would end the game.
    solution.pop();
    for keys in solution.chunks(40) {
        session.run_script(&keys.join(" "));
        assert!(!session.find_pixels(PaletteColor::PLAYER).is_empty());
    }
}

#[test]
fn generation_can_be_cancelled_and_queues_keys() {
    let mut session = Session::new("prim-2001x2001-1");
    session.send_events([InputEvent::Press(Key::Char('+'))]);
    assert_eq!(session.get_window_title(), "pixelmaze - Generating - prim-4001x4001-1");
    session.send_events([Key::Char('p'), Key::Esc].map(InputEvent::Press));
    assert_eq!(session.get_window_title(), "pixelmaze - Maze - prim-2001x2001-1");
    assert!(!session.get_app().has_work());

    session.send_events(['-', 'l', 's', '3'].map(Key::Char).map(InputEvent::Press));
    assert_eq!(session.get_screen_title(), "Generating");
    assert_eq!(session.wait_until_idle().get_screen_title(), "Solving");
    assert_eq!(session.get_maze().get_size(), Size::new(1001, 1001));
    assert_eq!(session.get_workspace().settings.style.walls, WallStyle::Thin);
    assert!(session.get_screen::<PlaybackScreen>().get_current_step() > 100_000);
}

#[test]
fn refusal_keeps_cursor_and_cancellation_keeps_recipe() {
    let mut session = Session::new("prim-11x11-1");
    let expected_cursor = session.run_script("d e Down Right").get_workspace().viewport.cursor;
    session
        .run_script("/ type:wall Enter")
        .assert_notification_contains("cannot move diagonally");
    assert_eq!(session.get_screen_title(), "Edit");
    assert_eq!(session.get_workspace().viewport.cursor, expected_cursor);

    let large_file = session.get_output_path("large.txt");
    let row = "#".repeat(4000) + "\n";
    fs::write(&large_file, row.repeat(4000)).unwrap();
    session
        .run_script("Esc Space Enter + +")
        .send_reply(SystemReply::File(large_file));
    assert_eq!(session.get_screen_title(), "Reading");
    session.send_events([InputEvent::Press(Key::Esc)]);
    assert_eq!(session.run_script("g").get_maze().get_size(), Size::new(21, 21));
    assert_eq!(
        session.run_script("Backspace + + + g").get_maze().get_size(),
        Size::new(61, 61)
    );
}

#[test]
fn bound_keys_are_unique_per_context_and_parse_from_their_names() {
    for &context in KeyContext::ALL {
        let mut seen_keys = Vec::new();
        for &(key, _) in bindings::iter_bindings(context).flat_map(|binding| binding.keys) {
            assert!(!seen_keys.contains(&key), "{key} in {context:?}");
            assert_eq!(key.to_string().parse::<Key>().unwrap(), key);
            seen_keys.push(key);
        }
    }
}

#[test]
fn script_runs_commands_by_name() {
    assert_eq!(find_command_by_name("zoom-in"), Some(ViewportCommand::ZoomIn.into()));
    assert_eq!(
        Session::new("").run_script("generate solve finish").get_screen_title(),
        "Solved"
    );
}
