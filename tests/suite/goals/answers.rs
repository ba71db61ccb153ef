//! Checking answers in rooms and for several goals.

use itertools::iproduct;
use pixelmaze::internal::export::{TextFormat, write_maze, write_summary, write_triples};
use pixelmaze::internal::import::read_answer;
use pixelmaze::internal::path::Verdict;
use pixelmaze::maze::{DiagonalRule, GoalMode, Maze, Unit};
use pixelmaze::path::{RunState, Solver};

use super::cases::{GOAL_MODES, create_maze};
use crate::support::generate_maze;

const RULE: DiagonalRule = DiagonalRule::None;

fn solve_optimally(maze: &Maze) -> RunState {
    Solver::select_optimal(maze, RULE)
        .solve(maze.try_clone().unwrap())
        .unwrap()
}

/// The summary, the directions, the positions and the triples.
fn list_notations(state: &RunState) -> Vec<String> {
    let mut summary = Vec::new();
    write_summary(&mut summary, state, Solver::default(), "", false).unwrap();
    let summary = String::from_utf8(summary).unwrap();
    let find_line = |name: &str| summary.lines().find(|line| line.starts_with(name)).unwrap().to_string();
    let mut triples = Vec::new();
    write_triples(&mut triples, &state.maze, &state.route.moves).unwrap();
    let triples = format!("path: {}", String::from_utf8(triples).unwrap());
    vec![find_line("directions:"), find_line("path:"), triples, summary]
}

/// Returns the verdict, the number of moves and the unit in which they were judged.
fn check_answer(maze: &Maze, text: &str) -> (Verdict, usize, Unit) {
    let mut maze = maze.try_clone().unwrap();
    let path = read_answer(text.as_bytes(), &maze, RULE).unwrap_or_else(|error| panic!("{error}: {text}"));
    path.adopt_unit(&mut maze, RULE);
    let result = path.check_without_trail(&maze, RULE);
    let verdict = result.get_verdict(solve_optimally(&maze).route.cost);
    (verdict, result.move_count, maze.grid.unit)
}

#[test]
fn solver_output_is_judged_shortest_in_every_mode_and_unit() {
    for (goal_mode, seed) in iproduct!(GOAL_MODES, 0..200) {
        let maze = create_maze(seed, goal_mode);
        let state = solve_optimally(&maze);
        if !state.has_route() || state.route.moves.is_empty() {
            continue;
        }
        let expected = (Verdict::Shortest, state.route.moves.len(), maze.grid.unit);
        for text in list_notations(&state) {
            assert_eq!(check_answer(&maze, &text), expected, "seed {seed}, {goal_mode}: {text}");
        }
    }
}

#[test]
fn answer_in_either_unit_is_judged_in_its_own() {
    let units = [Unit::Cell, Unit::Room];
    for (seed, maze_unit, answer_unit) in iproduct!(0..20, units, units) {
        let mut maze = generate_maze(&format!("kruskal-15x11-{seed}-loops10"));
        maze.set_unit(answer_unit).unwrap();
        let state = solve_optimally(&maze);
        maze.set_unit(maze_unit).unwrap();
        let expected = (Verdict::Shortest, state.route.moves.len(), answer_unit);
        for text in list_notations(&state) {
            assert_eq!(check_answer(&maze, &text), expected, "seed {seed}: {text}");
        }
    }
}

#[test]
fn marked_path_to_any_goal_is_judged_in_the_unit_of_the_maze() {
    for (seed, unit) in iproduct!(0..20, [Unit::Cell, Unit::Room]) {
        let mut maze = generate_maze(&format!("kruskal-15x11-{seed}"));
        let center = maze.grid.find_display_position("5,7".parse().unwrap()).unwrap();
        maze.set_goals([maze.exit, center]);
        maze.set_unit(unit).unwrap();
        let state = solve_optimally(&maze);
        let mut text = Vec::new();
        write_maze(&mut text, &state.maze, TextFormat::Text, None).unwrap();
        let text = String::from_utf8(text).unwrap();
        assert_eq!(
            check_answer(&maze, &text),
            (Verdict::Shortest, state.route.moves.len(), unit),
            "\n{text}"
        );
    }
}

#[test]
fn tour_that_misses_a_goal_is_wrong_and_names_it() {
    let mut maze = generate_maze("scatter-7x7-1-d0-corners");
    let find_cell = |text: &str| maze.grid.find_display_position(text.parse().unwrap()).unwrap();
    maze.set_goals(["1,3", "3,3"].map(find_cell));
    let describe_fault = |maze: &Maze, text: &str| {
        let result = read_answer(text.as_bytes(), maze, RULE)
            .unwrap()
            .check_without_trail(maze, RULE);
        result.invalid_move.map(|(fault, _)| fault.to_string())
    };
    assert_eq!(describe_fault(&maze, "RR"), None);
    assert!(describe_fault(&maze, "RRD").unwrap().ends_with("not at a goal"));

    maze.goal_mode = GoalMode::All;
    assert!(
        describe_fault(&maze, "RR")
            .unwrap()
            .ends_with("has not visited the goal at (3,3)")
    );
    assert_eq!(check_answer(&maze, "RRDD").0, Verdict::Shortest);
    assert_eq!(check_answer(&maze, "DDRRUU").0, Verdict::Longer);
}
