//! Every generator and every solver, compared with the oracle.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use clap::ValueEnum as _;
use itertools::{Itertools as _, iproduct};
use pixelmaze::internal::runner::{DirectionState, RunState};
use pixelmaze::maze::{Answer, Cell, Direction, Maze, Position, Size};
use pixelmaze::maze_creat::{Generator, Recipe};
use pixelmaze::path::{SearchAlgorithm, Solver};
use proptest::strategy::Just;

use crate::oracle::ReferenceMaze;
use crate::strategies::{UNIFORM_COSTS, check_property, create_maze_strategy, create_search_strategy};
use crate::support::generate_maze;

const SIZES: [&str; 7] = ["5x5", "5x61", "141x5", "7x9", "21x21", "34x18", "135x9"];
/// Suffixes of maze codes, for `scatter` and for the generators that connect rooms.
const SCATTER_OPTIONS: [&str; 7] = ["", "-d0", "-d45", "-d100-raw", "-raw", "-d60-raw", "-d100"];
const ROOM_OPTIONS: [&str; 7] = ["", "", "-loops15", "", "-loops50", "-loops100", ""];

/// Computing the depth of every node takes quadratic time, so it is skipped in mazes of more cells than this.
const MAX_AREA_FOR_DEPTH_CHECK: usize = 5000;

/// Returns `count_per_size` recipes for each generator and size. They cycle through the options, and no seed repeats.
fn list_recipes(count_per_size: usize) -> Vec<Recipe> {
    let mut recipes = Vec::new();
    for (&generator, size) in iproduct!(Generator::value_variants(), SIZES) {
        let suffixes = match generator {
            Generator::Scatter => SCATTER_OPTIONS,
            _ => ROOM_OPTIONS,
        };
        for suffix in suffixes.iter().cycle().take(count_per_size) {
            let seed = recipes.len();
            recipes.push(format!("{generator}-{size}-{seed}{suffix}").parse().unwrap());
        }
    }
    recipes
}

fn generate_reference(recipe: Recipe) -> ReferenceMaze {
    ReferenceMaze::from_maze(&recipe.make().unwrap())
}

/// In row-major order.
fn list_border_gaps(reference: &ReferenceMaze) -> Vec<(usize, usize)> {
    let mut floor_cells = reference.list_floor_cells();
    floor_cells.retain(|&cell| reference.is_on_border(cell));
    floor_cells
}

#[test]
fn endpoints_are_on_opposite_sides_and_are_only_border_gaps() {
    for recipe in list_recipes(24) {
        let reference = generate_reference(recipe);
        let gaps: HashSet<_> = list_border_gaps(&reference).into_iter().collect();
        assert_eq!(gaps, HashSet::from([reference.entrance, reference.exit]), "{recipe}");

        let size = recipe.get_actual_size();
        let (entrance_row, entrance_column) = reference.entrance;
        let (exit_row, exit_column) = reference.exit;
        let is_top_to_bottom = entrance_row == 0 && exit_row == size.height - 1;
        let is_left_to_right = entrance_column == 0 && exit_column == size.width - 1;
        assert_ne!(is_top_to_bottom, is_left_to_right, "{recipe}");
        assert!(recipe.raw || reference.count_fewest_moves().is_some(), "{recipe}");
    }
}

#[test]
fn room_mazes_are_connected_and_have_requested_loop_count() {
    for recipe in list_recipes(24).into_iter().filter(|recipe| !recipe.is_scatter()) {
        let maze = recipe.make().unwrap();
        let mut cells = maze.grid.iter_rows().flatten();
        assert!(
            cells.all(|&cell| cell == cell.without_any_marks()),
            "{recipe} left marks"
        );

        let reference = ReferenceMaze::from_maze(&maze);
        let Size { width, height } = recipe.get_actual_size();
        for (row, column) in iproduct!(0..height, 0..width) {
            let is_post = row % 2 == 0 && column % 2 == 0;
            let is_room = row % 2 == 1 && column % 2 == 1;
            if is_post || is_room {
                assert_eq!(reference.walls[row][column], is_post, "{recipe} at {row},{column}");
            }
        }
        assert_eq!(
            reference.count_reachable(),
            reference.list_floor_cells().len(),
            "{recipe}"
        );

        // A spanning tree leaves one closed door for each inner post.
        let closed_door_count = (width / 2 - 1) * (height / 2 - 1);
        let expected_loop_count = apply_percentage(closed_door_count, recipe.loops);
        assert_eq!(reference.count_loops(), expected_loop_count, "{recipe}");
    }
}

/// Returns `percentage` percent of `count`, rounded to the nearest integer.
fn apply_percentage(count: usize, percentage: u8) -> usize {
    (count * usize::from(percentage) + 50) / 100
}

#[test]
fn scatter_removes_fewest_walls_that_connect_endpoints() {
    for recipe in list_recipes(60).into_iter().filter(Recipe::is_scatter) {
        let raw_maze = generate_reference(Recipe { raw: true, ..recipe });
        let connected_maze = generate_reference(Recipe { raw: false, ..recipe });
        let raw_floor = raw_maze.list_floor_cells();
        assert!(!raw_floor.iter().any(|&cell| connected_maze.is_wall(cell)), "{recipe}");

        let removed_wall_count = connected_maze.list_floor_cells().len() - raw_floor.len();
        assert_eq!(removed_wall_count, raw_maze.count_fewest_walls_crossed(), "{recipe}");
    }
}

#[test]
fn corners_option_closes_border_and_moves_endpoints_inside() {
    for mut recipe in list_recipes(7) {
        recipe.corners = true;
        let reference = generate_reference(recipe);
        let size = recipe.get_actual_size();
        assert_eq!(reference.entrance, (1, 1), "{recipe}");
        assert_eq!(reference.exit, (size.height - 2, size.width - 2), "{recipe}");
        assert_eq!(list_border_gaps(&reference), [], "{recipe}");
        assert!(recipe.raw || reference.count_fewest_moves().is_some(), "{recipe}");
    }
}

#[test]
fn terrain_covers_requested_share_of_floor_and_preserves_layout() {
    let percentages = [1, 30, 55, 99, 100].into_iter().cycle();
    for (mut recipe, percentage) in list_recipes(7).into_iter().zip(percentages) {
        let expected_layout = generate_reference(recipe);
        recipe.terrain = percentage;
        let maze = recipe.make().unwrap();
        assert_eq!(ReferenceMaze::from_maze(&maze), expected_layout, "{recipe}");

        let mut eligible_count = 0;
        let mut weighted_count = 0;
        for cell_index in 0..maze.get_size().get_padded_area() {
            let cost = maze.grid.terrain.get_cost(cell_index).to_u8().unwrap();
            let is_eligible = maze.grid.is_open(cell_index) && !maze.is_endpoint(cell_index);
            let allowed_costs = if is_eligible { 1..=9 } else { 1..=1 };
            assert!(
                allowed_costs.contains(&cost),
                "{recipe}: cell {cell_index} costs {cost}"
            );
            eligible_count += usize::from(is_eligible);
            weighted_count += usize::from(cost > 1);
        }
        assert_eq!(weighted_count, apply_percentage(eligible_count, percentage), "{recipe}");
        assert_eq!(maze.grid.terrain.is_uniform(), weighted_count == 0, "{recipe}");
    }
}

#[test]
fn wilson_samples_spanning_trees_uniformly() {
    /// Of three by three rooms.
    const SPANNING_TREE_COUNT: u32 = 192;
    const EXPECTED_FREQUENCY: u32 = 100;
    /// The 99.9th percentile of the chi-squared distribution with 191 degrees of freedom.
    const MAX_CHI_SQUARED: f64 = 257.0;

    let mut frequencies: HashMap<Vec<bool>, u32> = HashMap::new();
    for seed in 0..SPANNING_TREE_COUNT * EXPECTED_FREQUENCY {
        let reference = ReferenceMaze::from_maze(&generate_maze(&format!("wilson-7x7-{seed}")));
        // The border is left out, because the endpoints vary.
        let inner_walls = iproduct!(1..6, 1..6).map(|cell| reference.is_wall(cell)).collect();
        *frequencies.entry(inner_walls).or_default() += 1;
    }
    assert_eq!(frequencies.len(), SPANNING_TREE_COUNT as usize);

    let expected = f64::from(EXPECTED_FREQUENCY);
    let chi_squared: f64 = frequencies
        .values()
        .map(|&frequency| (f64::from(frequency) - expected).powi(2) / expected)
        .sum();
    assert!(chi_squared < MAX_CHI_SQUARED, "chi-squared is {chi_squared}");
}

#[test]
fn maze_code_round_trips_in_any_letter_case() {
    for recipe in list_recipes(6) {
        let parsed_recipe: Recipe = recipe.to_string().to_uppercase().parse().unwrap();
        let expected = Recipe {
            size: recipe.get_actual_size(),
            ..recipe
        };
        assert_eq!(parsed_recipe, expected);
    }
}

#[test]
fn maze_code_is_displayed_in_canonical_form() {
    let recipe: Recipe = "Scatter-21-9-corners-RAW-terrain5-d40".parse().unwrap();
    assert_eq!(recipe.to_string(), "scatter-21x21-9-d40-raw-terrain5-corners");
}

/// A finished search, with the oracle's view of its maze.
struct FinishedSearch {
    algorithm: SearchAlgorithm,
    state: RunState,
    reference: ReferenceMaze,
    /// Names the algorithm and the maze in assertion messages.
    label: String,
}

impl FinishedSearch {
    fn count_cells(&self, predicate: impl Fn(Cell) -> bool) -> usize {
        let cells = self.state.maze.grid.get_cells();
        cells.iter().filter(|&&cell| predicate(cell)).count()
    }

    fn assert_answer_is_correct(&self) {
        let label = &self.label;
        let reference = &self.reference;
        let fewest_moves = reference.count_fewest_moves();
        match self.state.counts.answer.unwrap() {
            Answer::Moves(move_count) => {
                self.assert_path_is_valid(move_count);
                if finds_fewest_moves(self.algorithm) {
                    assert_eq!(Some(move_count), fewest_moves, "{label}");
                }
            }
            Answer::NoPath => assert_eq!(fewest_moves, None, "{label}"),
            Answer::GaveUp => {
                // Following a wall always finds a path that exists between two cells of the border.
                let has_endpoints_on_border =
                    reference.is_on_border(reference.entrance) && reference.is_on_border(reference.exit);
                assert_eq!(self.algorithm, SearchAlgorithm::WallFollower, "{label} gave up");
                assert!(!has_endpoints_on_border || fewest_moves.is_none(), "{label} gave up");
            }
        }
    }

    /// The path must be legal, visit no cell twice, and be marked in the grid.
    fn assert_path_is_valid(&self, move_count: usize) {
        let label = &self.label;
        let Some(path_cells) = self.reference.follow_moves(&self.state.route.moves) else {
            panic!("{label} returned an illegal path");
        };
        assert!(path_cells.iter().all_unique(), "{label}");
        assert_eq!(path_cells.len(), move_count + 1, "{label}");
        assert_eq!(self.count_cells(Cell::is_on_path), move_count + 1, "{label}");
    }

    fn assert_counts_match_grid(&self) {
        let label = &self.label;
        let reached_count = self.state.counts.reached as usize;
        let marked_count = self.count_cells(|cell| cell.is_reached() || cell.is_filled_dead_end());
        assert_eq!(reached_count, marked_count, "{label}");
        if self.algorithm == SearchAlgorithm::Tree {
            assert_eq!(reached_count, self.reference.count_reachable(), "{label}");
        }

        let size = self.state.maze.get_size();
        if size.get_area() <= MAX_AREA_FOR_DEPTH_CHECK {
            let cell_indices = 0..size.get_padded_area();
            let depths = cell_indices.filter_map(|cell_index| self.state.get_depth(cell_index, u32::MAX));
            assert_eq!(depths.max(), Some(self.state.counts.depth), "{label}");
        }
    }
}

/// Those that leave one tree, which holds the path and all that was counted. `goals.rs` tests the others.
fn list_single_search_algorithms() -> impl Iterator<Item = SearchAlgorithm> {
    let algorithms = SearchAlgorithm::value_variants().iter().copied();
    algorithms.filter(|algorithm| !matches!(algorithm, SearchAlgorithm::IterativeDeepening | SearchAlgorithm::Replan))
}

fn finds_fewest_moves(algorithm: SearchAlgorithm) -> bool {
    !matches!(
        algorithm,
        SearchAlgorithm::Dfs | SearchAlgorithm::Stack | SearchAlgorithm::Greedy | SearchAlgorithm::WallFollower
    )
}

fn assert_solver_matches_oracle(solver: Solver, maze: &Arc<Maze>) {
    let search = FinishedSearch {
        algorithm: solver.algorithm,
        state: solver.create_run(maze).unwrap().run_to_end().unwrap(),
        reference: ReferenceMaze::from_maze(maze),
        label: format!("{solver} on {}", maze.name),
    };
    let final_layout = ReferenceMaze::from_maze(&search.state.maze);
    assert_eq!(final_layout, search.reference, "{} changed the maze", search.label);
    search.assert_answer_is_correct();
    search.assert_counts_match_grid();
}

fn assert_all_solvers_match_oracle(maze: Maze) {
    let maze = Arc::new(maze);
    for algorithm in list_single_search_algorithms() {
        assert_solver_matches_oracle(Solver::new(algorithm), &maze);
    }
}

#[test]
fn solvers_match_oracle_on_generated_mazes() {
    for recipe in list_recipes(12) {
        assert_all_solvers_match_oracle(recipe.make().unwrap());
    }
}

#[test]
fn solvers_match_oracle_on_random_grids() {
    for algorithm in list_single_search_algorithms() {
        let cases = create_search_strategy(create_maze_strategy(UNIFORM_COSTS), Just(Solver::new(algorithm)));
        check_property(1500, cases, |case| {
            assert_solver_matches_oracle(case.solver, &case.maze)
        });
    }
}

#[test]
fn solvers_match_oracle_when_run_takes_many_slices() {
    for code in ["scatter-401x301-5", "prim-501x201-6-loops30", "backtracker-301x401-7"] {
        assert_all_solvers_match_oracle(generate_maze(code));
    }
}

#[test]
fn tree_nodes_report_depth_and_direction_states() {
    let maze = Arc::new(generate_maze("scatter-15x15-4"));
    let reference = ReferenceMaze::from_maze(&maze);
    for records_depths in [false, true] {
        let mut run = Solver::default().create_run(&maze).unwrap();
        run.prepare_to_draw(records_depths, false).unwrap();
        let state = run.run_to_end().unwrap();

        let mut child_count = 0;
        for (row, column) in reference.list_floor_cells() {
            let Some(path) = reference.find_path(reference.entrance, (row, column)) else {
                continue;
            };
            let cell_index = maze.get_size().get_index(Position::new(row, column));
            let expected_depth = path.len() as u32 - 1;
            assert_eq!(state.get_depth(cell_index, u32::MAX), Some(expected_depth));

            let states = Direction::CARDINAL.map(|direction| state.get_direction_state(cell_index, direction));
            let count_states = |target: DirectionState| states.iter().filter(|&&state| state == target).count();
            assert_eq!(count_states(DirectionState::Parent), usize::from(expected_depth > 0));
            assert_eq!(count_states(DirectionState::Untried), 0);
            child_count += count_states(DirectionState::Child);
        }
        // Every node but the root is a child.
        assert_eq!(child_count + 1, reference.count_reachable());
    }
}
