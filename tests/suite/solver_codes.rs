//! Solver codes, terrain, diagonal moves and the enumeration of all paths, compared with the reference searches.

mod defaults;

use std::cell::RefCell;

use clap::ValueEnum as _;
use pixelmaze::internal::path::visit_all_paths;
use pixelmaze::maze::{Cell, DiagonalRule, Direction, Maze, Position};
use pixelmaze::path::{Optimality, SearchAlgorithm, Solver};
use proptest::strategy::Strategy;

use crate::strategies::{
    MIXED_COSTS, SearchCase, UNIFORM_COSTS, check_property, create_maze_strategy, create_search_strategy,
    create_solver_strategy,
};
use crate::support::generate_maze;
use crate::textbook::{self, SearchResult, round_cost};

const CASES_PER_ALGORITHM: u32 = 2500;
/// The number of paths grows exponentially with the number of floor cells, so enumeration is tested up to these.
const MAX_FLOOR_WITHOUT_DIAGONALS: usize = 26;
const MAX_FLOOR_WITH_DIAGONALS: usize = 11;

fn create_case_strategy(algorithm: SearchAlgorithm) -> impl Strategy<Value = SearchCase> {
    create_search_strategy(create_maze_strategy(MIXED_COSTS), create_solver_strategy(algorithm))
}

fn run_solver(case: &SearchCase) -> SearchResult {
    let state = case.solver.solve(case.maze.try_clone().unwrap()).unwrap();
    SearchResult {
        moves: state.route.moves.to_vec(),
        rounded_cost: round_cost(state.route.cost.get_value()),
        expanded_count: state.counts.expanded,
        reached_count: state.counts.reached,
        peak_frontier: state.counts.peak_frontier,
        depth: state.counts.depth,
    }
}

#[test]
fn path_and_counts_match_textbook_for_every_option() {
    let case_counts = [
        (SearchAlgorithm::Tree, CASES_PER_ALGORITHM),
        (SearchAlgorithm::Bfs, CASES_PER_ALGORITHM),
        (SearchAlgorithm::Stack, CASES_PER_ALGORITHM),
        (SearchAlgorithm::Dfs, CASES_PER_ALGORITHM),
        (SearchAlgorithm::Greedy, CASES_PER_ALGORITHM),
        (SearchAlgorithm::Dijkstra, CASES_PER_ALGORITHM),
        // A* has the most combinations of options.
        (SearchAlgorithm::AStar, 3 * CASES_PER_ALGORITHM),
    ];
    for (algorithm, case_count) in case_counts {
        check_property(case_count, create_case_strategy(algorithm), |case| {
            assert_eq!(run_solver(case), textbook::run_search(&case.maze, &case.solver));
        });
    }
}

fn assert_optimality_holds(case: &SearchCase, optimality: Optimality) {
    let run_reference = |algorithm: SearchAlgorithm| {
        let solver = Solver::new(algorithm).with_diagonal_rule(case.solver.diagonal_rule);
        textbook::run_search(&case.maze, &solver.unwrap())
    };
    let actual = run_solver(case);
    match optimality {
        Optimality::Shortest => assert_eq!(
            actual.rounded_cost,
            run_reference(SearchAlgorithm::Dijkstra).rounded_cost
        ),
        Optimality::FewestMoves => assert_eq!(actual.moves.len(), run_reference(SearchAlgorithm::Bfs).moves.len()),
        Optimality::NoGuarantee => {}
    }
}

#[test]
fn reported_optimality_holds() {
    let algorithms_without_guarantee = [
        SearchAlgorithm::Dfs,
        SearchAlgorithm::Greedy,
        SearchAlgorithm::WallFollower,
        SearchAlgorithm::Stack,
        SearchAlgorithm::Replan,
    ];
    for &algorithm in SearchAlgorithm::value_variants() {
        let has_reported_guarantee = RefCell::new(false);
        check_property(CASES_PER_ALGORITHM, create_case_strategy(algorithm), |case| {
            let optimality = case.solver.get_optimality(&case.maze);
            assert_optimality_holds(case, optimality);
            if optimality != Optimality::NoGuarantee {
                has_reported_guarantee.replace(true);
            }
        });
        let expects_guarantee = !algorithms_without_guarantee.contains(&algorithm);
        assert_eq!(has_reported_guarantee.into_inner(), expects_guarantee, "{algorithm}");
    }
}

#[test]
fn solver_code_round_trips_in_any_part_order_and_letter_case() {
    for &algorithm in SearchAlgorithm::value_variants() {
        check_property(50, create_solver_strategy(algorithm), |solver| {
            let code = solver.to_string().to_uppercase();
            let mut parts: Vec<&str> = code.split('-').collect();
            parts[1..].reverse();

            // The diagonal rule is not part of the code.
            let expected = Solver {
                diagonal_rule: DiagonalRule::None,
                ..*solver
            };
            assert_eq!(parts.join("-").parse::<Solver>().unwrap(), expected);
        });
    }
}

#[test]
fn solver_code_is_displayed_in_canonical_form() {
    let solver: Solver = "astar-w1.50-Euclid-oldest-late-rdlu".parse().unwrap();
    assert_eq!(solver.to_string(), "astar-RDLU-late-oldest-euclid-w1.5");
}

#[track_caller]
fn assert_solver_is_rejected(code: &str, diagonal_rule: DiagonalRule, expected_text: &str) {
    let result = code
        .parse()
        .and_then(|solver: Solver| solver.with_diagonal_rule(diagonal_rule));
    let message = result.unwrap_err().to_string();
    assert!(message.contains(expected_text), "{code}: {message}");
}

#[test]
fn solver_code_error_names_invalid_part() {
    let cases = [
        ("quick", "unknown solver 'quick'"),
        ("bfs-oldest", "'oldest' does not apply to bfs"),
        ("tree-late", "'late' does not apply to tree"),
        ("dijkstra-euclid", "'euclid' does not apply to dijkstra"),
        ("greedy-w2", "'w2' does not apply to greedy"),
        ("wall-RDLU", "'RDLU' does not apply to wall"),
        ("dfs-RRLU", "unknown part 'RRLU'"),
        ("astar-wnan", "wnan is not from 0 to 1000"),
        ("astar-euclid-octile", "'octile' sets an option that an earlier part"),
    ];
    for (code, expected_text) in cases {
        assert_solver_is_rejected(code, DiagonalRule::None, expected_text);
    }
}

#[test]
fn incompatible_diagonal_rule_is_rejected() {
    assert_solver_is_rejected("dfs-R.DR.D.DL.L.UL.U.UR", DiagonalRule::None, "needs --diagonal");
    assert_solver_is_rejected("wall", DiagonalRule::Any, "wall cannot move diagonally");
    assert_solver_is_rejected("fill", DiagonalRule::Clear, "fill cannot move diagonally");
}

fn collect_all_paths(maze: Maze, solver: &Solver) -> Vec<Vec<Direction>> {
    let mut paths = Vec::new();
    let mut record_path = |moves: &[Direction]| {
        paths.push(moves.to_vec());
        Ok(true)
    };
    visit_all_paths(maze, solver, &mut record_path).unwrap();
    paths
}

fn is_small_enough_to_enumerate(case: &SearchCase) -> bool {
    let floor_count = case.maze.get_size().get_area() - case.maze.grid.count_walls();
    if case.solver.diagonal_rule == DiagonalRule::None {
        floor_count <= MAX_FLOOR_WITHOUT_DIAGONALS
    } else {
        floor_count <= MAX_FLOOR_WITH_DIAGONALS
    }
}

#[test]
fn all_paths_match_recursive_backtracking_in_order() {
    let mazes = create_maze_strategy(UNIFORM_COSTS);
    let cases = create_search_strategy(mazes, create_solver_strategy(SearchAlgorithm::Bfs))
        .prop_filter("too many floor cells", is_small_enough_to_enumerate);
    check_property(800, cases, |case| {
        let actual = collect_all_paths(case.maze.try_clone().unwrap(), &case.solver);
        assert_eq!(actual, textbook::list_all_paths(&case.maze, &case.solver));
    });
}

/// The exit is adjacent only to the entrance. Without pruning, backtracking would try every walk in the open area.
#[test]
fn all_paths_prunes_region_that_cannot_reach_exit() {
    let mut maze = generate_maze("scatter-41x41-1-d0-corners");
    maze.exit = maze.get_size().get_index(Position::new(0, 1));
    maze.grid.set_cell(maze.exit, Cell::FLOOR);
    let solver: Solver = "dfs-RDLU".parse().unwrap();
    assert_eq!(collect_all_paths(maze, &solver), [[Direction::Up]]);
}
