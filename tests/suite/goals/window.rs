//! Rooms, goals, fog and statistics in the window.

use pixelmaze::internal::draw::{PaletteColor, WallStyle};
use pixelmaze::internal::game_over::GameOverScreen;
use pixelmaze::internal::screens::{GameScreen, PlaybackScreen};
use pixelmaze::maze::{Answer, GoalMode, Maze, Unit};
use pixelmaze::maze_creat::Rng;
use pixelmaze::path::{MazeStats, RunState};

use super::cases::{GOAL_MODES, create_maze};
use crate::import_text_support::choose_item;
use crate::session::Session;
use crate::support::generate_maze;

/// 4 x 3 rooms.
const ROOM_MAZE_CODE: &str = "kruskal-9x7-3";

fn find_cell(maze: &Maze, position: &str) -> usize {
    maze.grid.find_display_position(position.parse().unwrap()).unwrap()
}

/// An open field of 5 x 5 cells inside a wall, with the entrance at 1,1.
fn create_field(goals: &[&str], goal_mode: GoalMode) -> Maze {
    let mut maze = generate_maze("scatter-7x7-1-d0-corners");
    maze.set_goals(Vec::from_iter(goals.iter().map(|goal| find_cell(&maze, goal))));
    maze.goal_mode = goal_mode;
    maze.name = Default::default();
    maze
}

fn open_in_rooms(code: &str) -> Session {
    let mut session = Session::new(code);
    session.run_script("click:Settings click:Rooms click:Done");
    session
}

fn get_run_state(session: &Session) -> &RunState {
    &session.get_screen::<PlaybackScreen>().get_runs()[0].state
}

fn list_goals(session: &Session) -> Vec<String> {
    let maze = session.get_maze();
    let goals = maze
        .iter_goals()
        .map(|goal| maze.grid.get_display_position(goal).to_string());
    goals.collect()
}

#[test]
fn unit_setting_switches_walls_rulers_and_sizes_and_applies_to_new_mazes() {
    let mut session = open_in_rooms(ROOM_MAZE_CODE);
    assert_eq!(session.get_workspace().settings.style.walls, WallStyle::Thin);
    session.assert_text_contains("0|1|2|0|1|2|3|");
    session.assert_text_contains("4x3 rooms");

    session.run_script("g");
    assert_eq!(session.get_maze().grid.unit, Unit::Room);

    session.run_script("maze-before click:Settings click:Cells click:Done");
    assert!(session.get_maze().has_same_layout(&generate_maze(ROOM_MAZE_CODE)));
    assert_eq!(session.get_workspace().settings.style.walls, WallStyle::Thick);
}

#[test]
fn rooms_are_refused_for_a_maze_without_them_and_refuse_diagonals() {
    let mut session = Session::new("scatter-15x15-1");
    session.run_script("click:Settings click:Rooms");
    session.assert_notification_contains("no rooms");
    assert_eq!(session.get_workspace().settings.unit, Unit::Cell);

    let mut session = open_in_rooms(ROOM_MAZE_CODE);
    session.run_script("d");
    session.assert_notification_contains("No move between rooms is diagonal");
}

#[test]
fn game_in_rooms_moves_a_room_at_a_time() {
    let mut session = open_in_rooms(ROOM_MAZE_CODE);
    session.run_script("s End");
    let moves = get_run_state(&session).route.moves.to_vec();

    session.run_script("p h");
    let hint_moves = session.get_screen::<GameScreen>().get_hint_moves();
    assert!(moves.starts_with(&Vec::from(hint_moves.clone())) && !hint_moves.is_empty());
    for direction in &moves {
        session.run_script(&format!("{direction:?}"));
    }

    assert_eq!(
        session.get_screen::<GameOverScreen>().get_game().walk.move_count,
        moves.len()
    );
    session.assert_text_contains("A perfect run!");
}

#[test]
fn game_ends_when_the_goal_mode_is_satisfied() {
    let mut session = Session::from_maze(create_field(&["1,2", "2,2"], GoalMode::Any));
    session.run_script("p Right");
    session.assert_text_contains("A perfect run!");

    let mut session = Session::from_maze(create_field(&["1,2", "2,2"], GoalMode::All));
    session.run_script("p Right Left Right");
    session.assert_text_contains("1/2");
    session.run_script("Down");
    session.assert_text_contains("You made it!");
}

#[test]
fn editor_adds_moves_and_removes_goals_and_undoes_each() {
    let mut session = Session::from_maze(create_field(&["5,5"], GoalMode::Any));
    session.run_script("e Right g Down g");
    assert_eq!(list_goals(&session), ["1,2", "2,2", "5,5"]);

    session.run_script("click:Goal").click_cell(5, 5).click_cell(2, 2);
    assert_eq!(list_goals(&session), ["1,2"]);
    session.click_cell(1, 2);
    session.assert_notification_contains("needs one goal");

    session.run_script("Ctrl+z Down Down e");
    assert_eq!(list_goals(&session), ["2,2", "3,2"]);
    session.run_script("Ctrl+z Ctrl+z Ctrl+z Ctrl+z");
    assert_eq!(list_goals(&session), ["5,5"]);
}

#[test]
fn editor_keeps_a_maze_in_rooms_valid() {
    let mut session = Session::new(ROOM_MAZE_CODE);
    session.run_script("e").click_cell(2, 3).run_script("g Enter");
    session.run_script("click:Settings click:Rooms");
    session.assert_notification_contains("not in a room");

    let mut session = open_in_rooms(ROOM_MAZE_CODE);
    session.run_script("e").click_cell(2, 2).run_script("g");
    let maze = session.get_maze();
    assert!(maze.grid.check_rooms().is_ok());
    assert!(maze.is_goal(find_cell(maze, "1,1")));
}

#[test]
fn goal_mode_control_restarts_the_search_and_the_order_of_visits_is_shown() {
    let mut session = Session::from_maze(create_field(&["1,4", "3,1", "5,1"], GoalMode::Any));
    session.run_script("s End");
    assert_eq!(get_run_state(&session).counts.answer, Some(Answer::Moves(2)));

    // The last rows of the solver menu are the goal mode and the diagonal rule.
    session.run_script("a Up Up Right Esc End");
    assert_eq!(
        session.get_screen::<PlaybackScreen>().get_solvers()[0].to_string(),
        "astar"
    );
    assert_eq!(get_run_state(&session).counts.answer, Some(Answer::Moves(10)));
    session.assert_text_contains("1|2|3|S");
    session.assert_text_contains("goals in order");

    session.run_script("Home");
    assert!(!session.render_text().contains("goals in order"));
}

#[test]
fn heuristic_control_offers_those_of_the_goal_mode() {
    let mut session = Session::from_maze(create_field(&["1,4", "3,1"], GoalMode::All));
    session.run_script("a");
    session.assert_text_contains("|mst|");
    // The current solver is the fourth row, and the last four are the heuristic, the weight, the goal mode and the
    // diagonal rule.
    session.run_script("Up Up Up Up Up Up Up Right");
    let get_code = |session: &Session| session.get_screen::<PlaybackScreen>().get_solvers()[0].to_string();
    assert_eq!(get_code(&session), "astar-farthest");

    session.run_script("Down Down Right");
    assert_eq!(session.get_maze().goal_mode, GoalMode::Nearest);
    assert_eq!(get_code(&session), "astar");
}

#[test]
fn closest_control_shows_a_route_where_there_is_no_path() {
    let mut session = Session::from_text("#######\n#S..#E#\n#######\n");
    session.run_script("s End");
    assert!(!get_run_state(&session).has_route());

    session.run_script("a Up Up Right Esc End");
    assert_eq!(get_run_state(&session).route.moves.len(), 2);
    session.assert_text_contains("1,3");
}

#[test]
fn replan_shows_its_plan_in_a_fog_that_lifts_and_returns_on_rewind() {
    let mut session = Session::new("backtracker-21x21-1");
    let mut count_fog_pixels = |script: &str| session.run_script(script).find_pixels(PaletteColor::FOG).len();
    let first_count = count_fog_pixels("/ type:replan Enter Home");
    let last_count = count_fog_pixels("End");
    assert!(0 < last_count && last_count < first_count);
    assert_eq!(count_fog_pixels("Home"), first_count);

    session.run_script(".");
    session.assert_text_contains("Planned a path");
    session.assert_text_contains("not seen");
}

#[test]
fn viewer_shows_statistics_at_once_or_for_a_large_maze_on_request() {
    for (code, script) in [
        ("prim-21x21-1-loops20", ""),
        ("prim-201x201-1", "click:Count dead ends and loops"),
    ] {
        let stats = MazeStats::from_maze(&generate_maze(code)).unwrap();
        let mut session = Session::new(code);
        session.run_script(script);
        session.assert_text_contains(&format!("dead ends|{}|", stats.dead_ends));
        session.assert_text_contains(&format!("longest path|{}|", stats.longest_path));
    }
}

#[test]
fn game_with_too_many_goals_for_one_search_can_still_be_played_and_given_up() {
    let mut maze = generate_maze("prim-21x21-1");
    let grid = &maze.grid;
    maze.set_goals(Vec::from_iter(
        grid.iter_unit_indices().filter(|&cell_index| grid.is_open(cell_index)),
    ));
    maze.goal_mode = GoalMode::All;
    let mut session = Session::from_maze(maze);
    session.run_script("s");
    session.assert_notification_contains("nearest");

    session.run_script("p h u");
    session.assert_text_contains("Always to the nearest goal");
}

#[test]
fn race_in_rooms_explains_equal_paths() {
    let mut maze = generate_maze(ROOM_MAZE_CODE);
    maze.name = Default::default();
    maze.set_unit(Unit::Room).unwrap();
    let mut session = Session::from_maze(maze);
    session.run_script("x Enter End");
    session.assert_text_contains("No loops");
}

#[test]
fn random_activities_keep_a_maze_with_rooms_and_goals_valid() {
    const SCRIPTS: [&str; 24] = [
        "Up",
        "Down",
        "Left",
        "Right",
        "Right Right g",
        "Down Down g",
        "Space",
        "e",
        "s",
        "s 5",
        "3",
        "p",
        "h",
        "u",
        "v",
        "i",
        "Ctrl+z",
        "Ctrl+y",
        "Enter",
        "x Enter 7",
        "a Down Down Down Enter",
        "a Up Right Esc",
        "Ctrl+, click:Rooms Esc",
        "Ctrl+, click:Cells Esc",
    ];
    for seed in 0..12 {
        let rng = &mut Rng::new(seed);
        let mut maze = create_maze(seed, GOAL_MODES[seed as usize % GOAL_MODES.len()]);
        maze.set_unit(Unit::Room).ok();
        let mut session = Session::from_maze(maze);
        for _ in 0..60 {
            session.run_script(choose_item(&SCRIPTS, rng)).render_frame();
            let maze = session.get_maze();
            let grid = &maze.grid;
            assert!(grid.unit == Unit::Cell || grid.check_rooms().is_ok(), "seed {seed}");
            for endpoint in maze.iter_goals().chain([maze.entrance]) {
                let is_in_unit = grid.unit.is_position(grid.size.get_position(endpoint));
                assert!(grid.is_open(endpoint) && is_in_unit, "seed {seed}");
            }
        }
    }
}
