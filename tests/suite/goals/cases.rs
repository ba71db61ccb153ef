//! Random mazes in either unit, with several goals and any costs.

use std::sync::Arc;

use itertools::iproduct;
use pixelmaze::maze::{Cell, Cost, DiagonalRule, GoalMode, Grid, Maze, MazeName, Position, Size, Unit};
use pixelmaze::maze_creat::Rng;
use pixelmaze::path::{SearchAlgorithm, Solver};

use crate::import_text_support::choose_item;
use crate::strategies::SearchCase;

pub const GOAL_MODES: [GoalMode; 3] = [GoalMode::Any, GoalMode::All, GoalMode::Nearest];

/// Half of the mazes have no terrain. The last two palettes are too fine or too wide for a ring of buckets.
const PALETTES: [&[f64]; 10] = [
    &[1.0],
    &[1.0],
    &[1.0],
    &[1.0],
    &[1.0],
    &[0.0, 1.0, 3.0],
    &[0.1, 0.2, 0.3, 1.5],
    &[2.0, 7.0],
    &[0.000001, 1.234567, 999.999999],
    &[1.0, 1.0, 2.0, 1e6],
];
const MAX_GOAL_COUNT: usize = 4;

/// The entrance may be a goal, and goals may be out of reach.
pub fn create_maze(seed: u64, goal_mode: GoalMode) -> Maze {
    let rng = &mut Rng::new(seed);
    let unit = choose_item(&[Unit::Cell, Unit::Room], rng);
    let unit_size = Size::new(1 + rng.next_below(7), 1 + rng.next_below(6));
    let size = unit.to_cell_size(unit_size);
    let wall_percentage = choose_item(&[0, 15, 30, 45], rng);
    let mut grid = Grid::new(size).unwrap();
    for row in 0..size.height {
        for (column, cell) in grid.initialize_row(row).iter_mut().enumerate() {
            let is_random_wall = rng.next_below(100) < wall_percentage;
            let is_in_border = row == 0 || column == 0 || row + 1 == size.height || column + 1 == size.width;
            *cell = Cell::from_is_wall(match (unit, row % 2 + column % 2) {
                (Unit::Cell, _) => is_random_wall,
                (Unit::Room, 0) => true,
                (Unit::Room, 1) if is_in_border => rng.next_below(10) > 0,
                (Unit::Room, 1) => is_random_wall,
                (Unit::Room, _) => rng.next_below(20) == 0,
            });
        }
    }

    let mut endpoints = Vec::new();
    for _ in 0..2 + rng.next_below(MAX_GOAL_COUNT) {
        let position = Position::new(rng.next_below(unit_size.height), rng.next_below(unit_size.width));
        let cell_index = size.get_index(unit.to_cell_position(position));
        grid.set_cell(cell_index, Cell::FLOOR);
        endpoints.push(cell_index);
    }
    let palette = choose_item(&PALETTES, rng);
    for (row, column) in iproduct!(0..size.height, 0..size.width) {
        let cell_index = size.get_index(Position::new(row, column));
        if grid.is_open(cell_index) {
            let cost = Cost::from_f64(choose_item(palette, rng)).unwrap();
            grid.terrain.set_cost(size, cell_index, cost).unwrap();
        }
    }

    let mut maze = Maze::new(grid, endpoints[0], endpoints[1], MazeName::Edited);
    maze.set_goals(endpoints.drain(1..));
    maze.goal_mode = goal_mode;
    maze.set_unit(unit).unwrap();
    maze
}

/// `code` with a random diagonal rule, where the solver and the maze allow one.
pub fn create_case(seed: u64, code: &str, goal_mode: GoalMode) -> SearchCase {
    let maze = create_maze(seed, goal_mode);
    let mut solver: Solver = code.parse().unwrap();
    if maze.grid.unit == Unit::Cell {
        let rules = [
            DiagonalRule::None,
            DiagonalRule::None,
            DiagonalRule::Clear,
            DiagonalRule::Any,
        ];
        solver = solver
            .with_diagonal_rule(rules[seed as usize % rules.len()])
            .unwrap_or(solver);
    }
    SearchCase {
        maze: Arc::new(maze),
        solver,
    }
}

/// `case_count` cases of each algorithm in each goal mode that it supports.
pub fn list_cases_of_every_solver(case_count: u64) -> impl Iterator<Item = SearchCase> {
    let algorithms = <SearchAlgorithm as clap::ValueEnum>::value_variants();
    iproduct!(algorithms, GOAL_MODES, 0..case_count)
        .filter(|(algorithm, goal_mode, _)| algorithm.supports_goal_mode(*goal_mode))
        .map(|(algorithm, goal_mode, seed)| create_case(seed, &algorithm.to_string(), goal_mode))
}
