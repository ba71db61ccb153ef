//! Generators and solvers, compared with other crates. On both sides the measured time includes allocation.

use std::hint::black_box;
use std::sync::Arc;

use clap::ValueEnum as _;
use pixelmaze::internal::runner::{Run, RunState};
use pixelmaze::maze::{DiagonalRule, Grid, Maze, MazeName, Position, Size};
use pixelmaze::maze_creat::{Generator, Recipe, Rng};
use pixelmaze::path::{SearchAlgorithm, Solver};

use crate::support::{compute_median, generate_maze};
use crate::{measure_best_time, peers, print_ratio_row};

/// The side of a square maze, and the number of measurements at that side.
#[derive(Clone, Copy)]
struct Workload {
    side: usize,
    round_count: u64,
}

const WORKLOADS: [Workload; 2] = [
    Workload {
        side: 1001,
        round_count: 15,
    },
    Workload {
        side: 4001,
        round_count: 5,
    },
];

const SEARCHED_MAZE_SEED: u64 = 2027;
const TREE_TARGET_RATIO: f64 = 0.26;
const SOLVER_TARGET_RATIO: f64 = 0.25;
const DIAGONAL_ASTAR_TARGET_RATIO: f64 = 0.30;
const DIAGONAL_ROUND_COUNT: u64 = 15;
const TERRAIN_ROUND_COUNT: u64 = 9;
/// The baseline approximates the square root of 2 differently, so the costs of equal paths differ by up to this.
const COST_TOLERANCE: f64 = 0.05;

/// A widened room and the wall after it span this many cells.
const WIDE_ROOM_PITCH: usize = 8;
const TERRAIN_SEED: u64 = 5;
const MAX_TERRAIN_COST: usize = 9;

fn generate_square_maze(generator: Generator, side: usize, seed: u64) -> Maze {
    let recipe = Recipe {
        generator,
        size: Size::new(side, side),
        ..Recipe::new(seed)
    };
    recipe.make().expect("the maze fits in memory")
}

/// A maze of corridors and a maze of open areas.
fn generate_searched_mazes(side: usize) -> [Arc<Maze>; 2] {
    let generators = [Generator::Backtracker, Generator::Scatter];
    generators.map(|generator| Arc::new(generate_square_maze(generator, side, SEARCHED_MAZE_SEED)))
}

fn create_run(solver: Solver, maze: &Arc<Maze>) -> Run {
    solver.create_run(maze).expect("the run fits in memory")
}

fn solve_maze(solver: Solver, maze: &Arc<Maze>) -> RunState {
    create_run(solver, maze)
        .run_to_end()
        .expect("the search fits in memory")
}

/// One target for each of [`WORKLOADS`].
fn get_target_ratios(generator: Generator) -> [f64; WORKLOADS.len()] {
    match generator {
        Generator::Backtracker => [0.22, 0.22],
        Generator::Eller => [0.15, 0.13],
        Generator::Prim => [0.45, 0.45],
        Generator::Wilson => [0.55, 1.0],
        Generator::Kruskal => [0.60, 1.9],
        Generator::Scatter => [1.0, 0.4],
        _ => [1.0, 1.0],
    }
}

/// The median over seeds. The minimum would select the seed with the shortest random walks in Wilson's algorithm.
fn measure_generator(generator: Generator, workload: Workload) -> f64 {
    const ROUNDS_PER_SEED: u64 = 2;

    let measure_seed = |seed: u64| {
        measure_best_time(ROUNDS_PER_SEED, |_| {
            black_box(generate_square_maze(generator, workload.side, seed));
        })
    };
    compute_median((0..workload.round_count).map(measure_seed))
}

pub fn benchmark_generators() {
    for (workload_index, workload) in WORKLOADS.into_iter().enumerate() {
        let side = workload.side;
        let baseline_time = measure_best_time(workload.round_count, |seed| peers::generate_with_irrgarten(side, seed));
        for &generator in Generator::value_variants() {
            let time = measure_generator(generator, workload);
            let target_ratio = get_target_ratios(generator)[workload_index];
            print_ratio_row(
                &format!("{generator} {side} / irrgarten"),
                time,
                baseline_time,
                target_ratio,
            );
        }
    }
}

/// The baseline is a flood fill that returns no path, so the tree is timed only until it has expanded every cell.
pub fn benchmark_search_tree() {
    let solver = Solver::default();
    for workload in WORKLOADS {
        for maze in generate_searched_mazes(workload.side) {
            let step_count = u64::from(solve_maze(solver, &maze).counts.expanded);
            let time = measure_best_time(3 * workload.round_count, |_| {
                let mut run = create_run(solver, &maze);
                run.seek_to_step(step_count, &mut |_| Ok(()))
                    .expect("the search fits in memory");
            });
            let baseline_time = measure_best_time(workload.round_count, |_| peers::flood_with_cardinal(&maze));
            let label = format!("tree {} / cardinal", maze.name);
            print_ratio_row(&label, time, baseline_time, TREE_TARGET_RATIO);
        }
    }
}

/// Prints one row, after asserting that an optimal `solver` and its baseline find paths of the same cost.
fn compare_with_pathfinding(solver: Solver, maze: &Arc<Maze>, round_count: u64, target_ratio: f64) {
    let mut cost = 0.0;
    let time = measure_best_time(round_count, |_| {
        cost = solve_maze(solver, maze).route.cost.get_value();
    });
    let mut baseline_cost = 0.0;
    let baseline_time = measure_best_time(round_count / 2, |_| {
        baseline_cost = peers::solve_with_pathfinding(solver, maze);
    });
    if solver.algorithm != SearchAlgorithm::Dfs {
        assert!(
            (cost - baseline_cost).abs() < COST_TOLERANCE,
            "{solver} found a path of cost {cost}, expected {baseline_cost}"
        );
    }
    print_ratio_row(&format!("{solver} {}", maze.name), time, baseline_time, target_ratio);
}

pub fn benchmark_solvers() {
    let algorithms = [
        SearchAlgorithm::Bfs,
        SearchAlgorithm::Dfs,
        SearchAlgorithm::AStar,
        SearchAlgorithm::Dijkstra,
        SearchAlgorithm::Bidirectional,
    ];
    for workload in WORKLOADS {
        for maze in generate_searched_mazes(workload.side) {
            for algorithm in algorithms {
                compare_with_pathfinding(Solver::new(algorithm), &maze, workload.round_count, SOLVER_TARGET_RATIO);
            }
        }
    }
}

pub fn benchmark_weighted_searches() {
    benchmark_diagonal_searches();
    benchmark_terrain_searches();
}

/// The maps resemble those of Moving AI's benchmarks.
fn benchmark_diagonal_searches() {
    let random_map = generate_labeled_maze("scatter-512x512-5-d25-corners", "random 512, diagonal");
    let room_map = generate_labeled_maze("kruskal-129x129-5-loops30-corners", "rooms 512, diagonal");
    let corridor_map = generate_labeled_maze("backtracker-129x129-5-corners", "maze 512, diagonal");
    let target_ratios = [
        (SearchAlgorithm::AStar, DIAGONAL_ASTAR_TARGET_RATIO),
        (SearchAlgorithm::Dijkstra, SOLVER_TARGET_RATIO),
    ];
    for maze in [random_map, widen_rooms(&room_map), widen_rooms(&corridor_map)].map(Arc::new) {
        for (algorithm, target_ratio) in target_ratios {
            let solver = Solver {
                diagonal_rule: DiagonalRule::Clear,
                ..Solver::new(algorithm)
            };
            compare_with_pathfinding(solver, &maze, DIAGONAL_ROUND_COUNT, target_ratio);
        }
    }
}

fn benchmark_terrain_searches() {
    let mut maze = generate_labeled_maze("scatter-1001x1001-5-d20-corners", "1001, costs 1 to 9");
    set_random_costs(&mut maze.grid);
    let maze = Arc::new(maze);
    for algorithm in [SearchAlgorithm::AStar, SearchAlgorithm::Dijkstra] {
        compare_with_pathfinding(Solver::new(algorithm), &maze, TERRAIN_ROUND_COUNT, SOLVER_TARGET_RATIO);
    }
}

/// `label` replaces `code` as the name of the maze in the table.
fn generate_labeled_maze(code: &str, label: &str) -> Maze {
    let mut maze = generate_maze(code);
    maze.name = MazeName::File(label.into());
    maze
}

fn set_random_costs(grid: &mut Grid) {
    let mut rng = Rng::new(TERRAIN_SEED);
    for cell_index in 0..grid.size.get_padded_area() {
        if grid.is_open(cell_index) {
            let cost = 1 + rng.next_below(MAX_TERRAIN_COST) as u8;
            grid.terrain
                .set_cost(grid.size, cell_index, cost)
                .expect("the terrain fits in memory");
        }
    }
}

/// Scales the rooms of the square `maze` to [`WIDE_ROOM_PITCH`]. Walls stay one cell thick.
fn widen_rooms(maze: &Maze) -> Maze {
    let get_source_coordinate = |coordinate: usize| {
        let is_in_room = !coordinate.is_multiple_of(WIDE_ROOM_PITCH);
        coordinate / WIDE_ROOM_PITCH * 2 + usize::from(is_in_room)
    };
    let side = maze.get_size().width / 2 * WIDE_ROOM_PITCH + 1;
    let size = Size::new(side, side);
    let mut grid = Grid::new(size).expect("the grid fits in memory");
    for row in 0..side {
        let source_row = maze.grid.get_row(get_source_coordinate(row));
        for (column, cell) in grid.initialize_row(row).iter_mut().enumerate() {
            *cell = source_row[get_source_coordinate(column)];
        }
    }
    let entrance = size.get_index(Position::new(1, 1));
    let exit = size.get_index(Position::new(side - 2, side - 2));
    Maze::new(grid, entrance, exit, maze.name.clone())
}
