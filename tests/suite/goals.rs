//! Searches in rooms, for several goals and with any costs, against independent textbook searches.

mod answers;
pub mod cases;
mod commands;
mod reference;
mod stats;
mod window;

use std::collections::BTreeSet;
use std::sync::Arc;

use itertools::{Itertools as _, iproduct};
use pixelmaze::maze::{Answer, DiagonalRule, Direction, GoalMode, Position};
use pixelmaze::path::{Optimality, RunState, SearchAlgorithm, Solver};

use self::cases::{GOAL_MODES, create_case, list_cases_of_every_solver};
use self::reference::{ReferenceGraph, ReferenceResult, Vertex};
use crate::strategies::SearchCase;
use crate::support::generate_maze;

/// The reference sums costs in floating point.
const RELATIVE_TOLERANCE: f64 = 1e-7;

fn solve_case(case: &SearchCase) -> (RunState, ReferenceGraph) {
    let state = case.create_run().run_to_end().unwrap();
    (state, ReferenceGraph::from_maze(&case.maze, case.solver.diagonal_rule))
}

fn get_vertex(state: &RunState, cell_index: usize) -> Vertex {
    let position = state.maze.grid.get_display_position(cell_index);
    (position.row as i32, position.column as i32)
}

fn are_costs_equal(first: f64, second: f64) -> bool {
    (first - second).abs() <= RELATIVE_TOLERANCE * first.max(second)
}

/// The cells that `moves` enter, doors included, must be exactly those that are marked.
fn assert_route_is_marked(case: &SearchCase, state: &RunState, graph: &ReferenceGraph) {
    let mut cell = graph.to_cell(graph.entrance);
    let mut expected_cells = BTreeSet::from([cell]);
    for direction in state.route.moves.iter() {
        for _ in 0..1 + usize::from(graph.is_in_rooms) {
            cell = (cell.0 + direction.get_delta().0, cell.1 + direction.get_delta().1);
            expected_cells.insert(cell);
        }
    }
    let size = state.maze.get_size();
    let is_marked = |&(row, column): &Vertex| {
        let position = Position::new(row as usize, column as usize);
        state.get_cell(size.get_index(position)).is_on_path()
    };
    let marked_cells: BTreeSet<Vertex> = graph.cell_costs.keys().copied().filter(is_marked).collect();
    assert_eq!(marked_cells, expected_cells, "{case:?}");
}

fn assert_route_is_right(case: &SearchCase) {
    let (state, graph) = solve_case(case);
    let least_cost = graph.find_least_cost();
    assert!(state.maze.has_same_layout(&case.maze), "{case:?}");
    match state.counts.answer.unwrap() {
        Answer::Moves(move_count) => assert_eq!(move_count, state.route.moves.len(), "{case:?}"),
        Answer::NoPath => return assert_eq!(least_cost, None, "{case:?}"),
        Answer::GaveUp => return assert_eq!(case.solver.algorithm, SearchAlgorithm::WallFollower, "{case:?}"),
    }
    let (last_state, cost) = graph.follow_moves(&state.route.moves);
    assert!(last_state.remaining_goals.is_empty(), "{case:?}");
    assert_eq!(
        get_vertex(&state, state.get_final_goal()),
        last_state.vertex,
        "{case:?}"
    );
    assert!(are_costs_equal(state.route.cost.get_value(), cost), "{case:?}");
    assert_route_is_marked(case, &state, &graph);
    match case.solver.get_optimality(&case.maze) {
        Optimality::Shortest => assert!(are_costs_equal(cost, least_cost.unwrap()), "{cost}: {case:?}"),
        Optimality::FewestMoves => {
            let fewest_moves = graph.search_with_frontier(false).moves.unwrap();
            assert_eq!(state.route.moves.len(), fewest_moves.len(), "{case:?}");
        }
        Optimality::NoGuarantee => {}
    }
    if graph.visits_every_goal {
        let visits = &state.route.goal_visits;
        assert_eq!(visits.len(), graph.goals.len(), "{case:?}");
        for (visit_index, visit) in visits.iter().enumerate() {
            let (visit_state, _) = graph.follow_moves(&state.route.moves[..visit.move_count]);
            assert_eq!(visit_state.vertex, get_vertex(&state, visit.cell_index), "{case:?}");
            assert_eq!(
                visit_state.remaining_goals.len(),
                visits.len() - 1 - visit_index,
                "{case:?}"
            );
        }
    }
}

#[test]
fn every_solver_finds_a_right_route_in_every_mode_and_unit() {
    list_cases_of_every_solver(150).for_each(|case| assert_route_is_right(&case));
}

#[test]
fn every_heuristic_is_admissible_with_any_costs() {
    let codes_by_mode = [
        (
            GoalMode::Any,
            ["astar-euclid", "astar-chebyshev-oldest", "astar-octile-w0.5"],
        ),
        (
            GoalMode::All,
            ["astar-mst-oldest", "astar-farthest", "astar-farthest-late-w0.5"],
        ),
    ];
    for (goal_mode, codes) in codes_by_mode {
        for (code, seed) in iproduct!(codes, 1000..1250) {
            assert_route_is_right(&create_case(seed, code, goal_mode));
        }
    }
}

fn assert_counts_match(code: &str, search: fn(&ReferenceGraph) -> ReferenceResult) {
    for (goal_mode, seed) in iproduct!(GOAL_MODES, 0..200) {
        let case = create_case(seed, code, goal_mode);
        let (state, mut graph) = solve_case(&case);
        let distances = graph.measure_distances(graph.entrance);
        let unreachable_goal = graph.goals.iter().copied().find(|goal| !distances.contains_key(goal));
        if let (GoalMode::All, Some(goal)) = (goal_mode, unreachable_goal) {
            // The manual says that only this goal is searched for.
            graph.goals = BTreeSet::from([goal]);
        }
        let expected = match goal_mode {
            GoalMode::Nearest => graph.visit_nearest_goals(search),
            GoalMode::Any | GoalMode::All => search(&graph),
        };
        let actual = ReferenceResult {
            moves: state.has_route().then(|| state.route.moves.to_vec()),
            expanded: state.counts.expanded,
            reached: state.counts.reached,
        };
        assert_eq!(actual, expected, "{case:?}");
    }
}

#[test]
fn queue_search_matches_textbook_counts() {
    assert_counts_match("bfs-late", |graph| graph.search_with_frontier(false));
}

#[test]
fn stack_search_matches_textbook_counts() {
    assert_counts_match("stack-late", |graph| graph.search_with_frontier(true));
}

#[test]
fn iterative_deepening_matches_recursive_counts() {
    assert_counts_match("ids", ReferenceGraph::search_with_growing_limit);
}

#[test]
fn closest_route_ends_at_the_reachable_vertex_nearest_a_goal() {
    let mut failure_count = 0;
    for mut case in list_cases_of_every_solver(250).filter(|case| case.maze.goal_mode == GoalMode::Any) {
        let plain_state = case.create_run().run_to_end().unwrap();
        case.solver.finds_closest = true;
        let (state, graph) = solve_case(&case);
        if graph.find_least_cost().is_some() {
            assert_eq!(state.counts, plain_state.counts, "{case:?}");
            continue;
        }
        if state.counts.answer == Some(Answer::GaveUp) {
            continue;
        }
        failure_count += 1;
        let get_distance_to_goals = |&(row, column): &Vertex| {
            let get_distance = |goal: &Vertex| {
                let [rows, columns] = [(goal.0 - row).abs(), (goal.1 - column).abs()];
                let saving = if graph.diagonal_rule == DiagonalRule::None {
                    0
                } else {
                    586
                };
                1000 * (rows + columns) - saving * rows.min(columns)
            };
            graph.goals.iter().map(get_distance).min()
        };
        let least_distance = graph
            .measure_distances(graph.entrance)
            .keys()
            .map(get_distance_to_goals)
            .min();
        let (last_state, _) = graph.follow_moves(&state.route.moves);
        assert!(
            state.counts.answer == Some(Answer::NoPath) && state.has_route(),
            "{case:?}"
        );
        assert_eq!(
            Some(get_distance_to_goals(&last_state.vertex)),
            least_distance,
            "{case:?}"
        );
        assert_route_is_marked(&case, &state, &graph);
    }
    assert!(failure_count > 100);
}

#[test]
fn replan_always_moves_along_a_shortest_path_of_what_it_has_seen() {
    for seed in 0..600 {
        let mut case = create_case(seed, "replan", GoalMode::Any);
        case.solver.diagonal_rule = DiagonalRule::None;
        let (state, graph) = solve_case(&case);
        let size = case.maze.get_size();
        let all_cells = iproduct!(0..size.height as i32, 0..size.width as i32);
        let mut map = ReferenceGraph {
            cell_costs: all_cells.map(|cell| (cell, 1.0)).collect(),
            ..graph.clone()
        };
        for &direction in state.route.moves.iter() {
            for (row_delta, column_delta) in Direction::CARDINAL.map(Direction::get_delta) {
                // It sees along each direction up to the first wall, and no farther than one move.
                let (row, column) = graph.to_cell(map.entrance);
                let sight = 1..=1 + i32::from(graph.is_in_rooms);
                let mut cells = sight.map(|distance| (row + distance * row_delta, column + distance * column_delta));
                if let Some(wall) = cells.find(|cell| !graph.cell_costs.contains_key(cell)) {
                    map.cell_costs.remove(&wall);
                }
            }
            let previous_distance = map.find_least_cost().unwrap();
            map.entrance = graph.try_move(map.entrance, direction).unwrap().0;
            assert_eq!(map.find_least_cost(), Some(previous_distance - 1.0), "{case:?}");
        }
    }
}

#[test]
fn replan_plans_once_in_an_open_field_and_again_at_each_surprise() {
    let solve = |code: &str| Solver::new(SearchAlgorithm::Replan).solve(generate_maze(code)).unwrap();
    let field = solve("scatter-21x21-1-d0-corners");
    assert_eq!((field.counts.searches, field.route.moves.len()), (1, 36));

    let maze = solve("backtracker-21x21-1");
    let visited_cells = maze.maze.grid.iter_path_cells(maze.maze.entrance, &maze.route.moves);
    assert_eq!(visited_cells.unique().count(), maze.counts.reached as usize);
    assert!(maze.counts.searches > 10);
}

#[test]
fn nearest_visits_every_floor_cell_of_a_maze_full_of_goals() {
    let mut maze = generate_maze("prim-101x101-1-loops20");
    let grid = &maze.grid;
    let goals = Vec::from_iter(grid.iter_unit_indices().filter(|&cell_index| grid.is_open(cell_index)));
    maze.set_goals(goals.iter().copied());
    maze.goal_mode = GoalMode::Nearest;
    let maze = Arc::new(maze);
    for code in ["bfs", "astar"] {
        let run = code.parse::<Solver>().unwrap().create_run(&maze).unwrap();
        let state = run.run_to_end().unwrap();
        let visited_cells = maze.grid.iter_path_cells(maze.entrance, &state.route.moves);
        assert_eq!(visited_cells.unique().count(), goals.len());
        assert_eq!(state.counts.searches as usize, goals.len() - 1);
    }
}
