//! Proptest strategies for mazes and solvers. A failing case shrinks toward a small maze and a solver with no options.

use std::fmt;
use std::sync::Arc;

use itertools::{Itertools as _, iproduct};
use pixelmaze::internal::runner::Run;
use pixelmaze::maze::{Cell, DiagonalRule, Grid, Maze, Position, Size};
use pixelmaze::path::{SearchAlgorithm, Solver};
use proptest::collection::vec;
use proptest::prelude::any;
use proptest::sample::{Index, select};
use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use proptest::{option, prop_compose};

use crate::support::{WALL_PERCENTAGES, add_endpoints, generate_maze};

/// For [`create_maze_strategy`]: every cell costs 1.
pub const UNIFORM_COSTS: &[u8] = &[1];
/// For [`create_maze_strategy`]: half of the mazes have terrain.
pub const MIXED_COSTS: &[u8] = &[1, 1, 1, 2, 9, 255];

const MAX_SIDE: usize = 13;
/// Values are drawn for this many cells whatever the size, so that the size can shrink without moving any wall.
const MAX_AREA: usize = MAX_SIDE * MAX_SIDE;

/// The values of each optional part of a solver code.
const CODE_PARTS: [&[&str]; 5] = [
    &["RDLU", "LRDU", "DULR", "R.DR.D.DL.L.UL.U.UR", "UL.D.DR.L.U.UR.R.DL"],
    &["late"],
    &["oldest"],
    &["manhattan", "euclid", "octile", "chebyshev"],
    &["w0", "w0.5", "w1", "w1.5", "w2", "w1000"],
];
/// Half of the solvers have no diagonal moves.
const DIAGONAL_RULES: &[DiagonalRule] = &[
    DiagonalRule::None,
    DiagonalRule::None,
    DiagonalRule::Clear,
    DiagonalRule::Any,
];

/// Calls `check` with `case_count` values of `strategy`. The seed is fixed, and no regression file is written.
#[track_caller]
pub fn check_property<S: Strategy>(case_count: u32, strategy: S, check: impl Fn(&S::Value)) {
    let mut runner = TestRunner::new(Config {
        cases: case_count,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    });
    let result = runner.run(&strategy, |value| {
        check(&value);
        Ok(())
    });
    if let Err(error) = result {
        panic!("{error}");
    }
}

/// A solver, and the maze that it searches.
pub struct SearchCase {
    pub maze: Arc<Maze>,
    pub solver: Solver,
}

impl SearchCase {
    pub fn create_run(&self) -> Run {
        self.solver.create_run(&self.maze).unwrap()
    }
}

/// Prints the maze as a table of costs, with `#` for wall.
impl fmt::Debug for SearchCase {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let grid = &self.maze.grid;
        let entrance = grid.get_display_position(self.maze.entrance);
        let exit = self
            .maze
            .iter_goals()
            .map(|goal| grid.get_display_position(goal))
            .join(" --to ");
        write!(formatter, "--solver {} ", self.solver)?;
        write!(formatter, "--unit {} --goals {} ", grid.unit, self.maze.goal_mode)?;
        writeln!(
            formatter,
            "--diagonal {} --from {entrance} --to {exit}",
            self.solver.diagonal_rule
        )?;
        for row in 0..grid.size.height {
            for column in 0..grid.size.width {
                let cell_index = grid.size.get_index(Position::new(row, column));
                if grid.is_open(cell_index) {
                    write!(formatter, "{:>4}", grid.terrain.get_cost(cell_index))?;
                } else {
                    write!(formatter, "{:>4}", '#')?;
                }
            }
            writeln!(formatter)?;
        }
        Ok(())
    }
}

pub fn create_search_strategy(
    mazes: impl Strategy<Value = Maze>,
    solvers: impl Strategy<Value = Solver>,
) -> impl Strategy<Value = SearchCase> {
    (mazes, solvers).prop_map(|inputs| {
        let (maze, solver) = inputs;
        SearchCase {
            maze: Arc::new(maze),
            solver,
        }
    })
}

prop_compose! {
    /// Small mazes with independently random walls, no border, and endpoints at any two cells. They may have no path.
    /// The maximum cost of a cell in each maze is one of `max_costs`.
    pub fn create_maze_strategy(max_costs: &'static [u8])(
        size in create_size_strategy(),
        wall_percentage in select(&WALL_PERCENTAGES),
        wall_rolls in vec(0..100_usize, MAX_AREA),
        max_cost in select(max_costs),
        cost_rolls in vec(any::<u8>(), MAX_AREA),
        entrance_choice in any::<Index>(),
        exit_choice in any::<Index>(),
    ) -> Maze {
        // A roll shrinks toward 0, which is floor.
        let grid = create_grid(size, |roll_index| wall_rolls[roll_index] + wall_percentage >= 100);
        let entrance_offset = entrance_choice.index(size.get_area());
        let exit_distance = 1 + exit_choice.index(size.get_area() - 1);
        let mut maze = add_endpoints(grid, entrance_offset, entrance_offset + exit_distance);
        set_floor_costs(&mut maze.grid, |roll_index| 1 + cost_rolls[roll_index] % max_cost);
        maze
    }
}

fn create_size_strategy() -> impl Strategy<Value = Size> {
    [1..=MAX_SIDE, 1..=MAX_SIDE]
        .prop_map(|sides| Size::new(sides[0], sides[1]))
        .prop_filter("the entrance and the exit need two cells", |size| size.get_area() > 1)
}

fn get_roll_index(row: usize, column: usize) -> usize {
    row * MAX_SIDE + column
}

fn create_grid(size: Size, is_wall: impl Fn(usize) -> bool) -> Grid {
    let mut grid = Grid::new(size).unwrap();
    for row in 0..size.height {
        for (column, cell) in grid.initialize_row(row).iter_mut().enumerate() {
            *cell = Cell::from_is_wall(is_wall(get_roll_index(row, column)));
        }
    }
    grid
}

fn set_floor_costs(grid: &mut Grid, get_cost: impl Fn(usize) -> u8) {
    for (row, column) in iproduct!(0..grid.size.height, 0..grid.size.width) {
        let cell_index = grid.size.get_index(Position::new(row, column));
        if grid.is_open(cell_index) {
            let cost = get_cost(get_roll_index(row, column));
            grid.terrain.set_cost(grid.size, cell_index, cost).unwrap();
        }
    }
}

/// Mazes from Prim's generator, with `loop_percentage` of the remaining doors opened.
pub fn create_looped_maze_strategy(size: Size, loop_percentage: u8) -> impl Strategy<Value = Maze> {
    any::<u16>().prop_map(move |seed| generate_maze(&format!("prim-{size}-{seed}-loops{loop_percentage}")))
}

prop_compose! {
    /// `algorithm` with random values for a random subset of the options that it supports.
    pub fn create_solver_strategy(algorithm: SearchAlgorithm)(
        diagonal_rule in select(DIAGONAL_RULES),
        code_parts in CODE_PARTS.map(|values| option::of(select(values))),
    ) -> Solver {
        let default_solver = Solver::new(algorithm);
        let mut solver = default_solver.with_diagonal_rule(diagonal_rule).unwrap_or(default_solver);
        for part in code_parts.into_iter().flatten() {
            solver = append_code_part(solver, part).unwrap_or(solver);
        }
        solver
    }
}

/// Fails if `solver` does not support `part`.
fn append_code_part(solver: Solver, part: &str) -> anyhow::Result<Solver> {
    let extended_solver: Solver = format!("{solver}-{part}").parse()?;
    extended_solver.with_diagonal_rule(solver.diagonal_rule)
}
