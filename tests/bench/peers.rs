//! The baselines: other crates that do the same job on the same maze.

use std::hint::black_box;

use grid_search_cardinal::distance_map::{DistanceMap, PopulateContext};
use grid_search_cardinal::{CanEnter, ICoord, UCoord};
use pathfinding::prelude::{astar, bfs, bfs_bidirectional, dfs, dijkstra};
use pixelmaze::maze::{DiagonalRule, Direction, Grid, Maze, Position};
use pixelmaze::path::{SearchAlgorithm, Solver};
use rand08::SeedableRng as _;
use rand08::rngs::SmallRng;

/// `pathfinding` needs integer costs. The ratio of these two is the square root of 2, to nine digits.
const CARDINAL_MOVE_COST: u64 = 33_461;
const DIAGONAL_MOVE_COST: u64 = 47_321;

pub fn generate_with_irrgarten(side: usize, seed: u64) {
    let mut rng = SmallRng::seed_from_u64(seed);
    let maze = irrgarten::Maze::new(side, side).expect("the side is odd");
    black_box(maze.generate(&mut rng));
}

/// Tells `grid_search_cardinal` which cells are floor.
struct FloorTest<'a>(&'a Maze);

impl CanEnter for FloorTest<'_> {
    fn can_enter(&self, coordinates: ICoord) -> bool {
        let grid = &self.0.grid;
        let position = Position::new(coordinates.y as usize, coordinates.x as usize);
        grid.size.contains(position) && grid.is_open(grid.size.get_index(position))
    }
}

/// Computes the distance from the entrance to every cell with `grid_search_cardinal`.
pub fn flood_with_cardinal(maze: &Maze) {
    let size = maze.get_size();
    let entrance = size.get_position(maze.entrance);
    let mut distances = DistanceMap::new(UCoord::new(size.width as u32, size.height as u32));
    let mut context = PopulateContext::default();
    context.add(ICoord::new(entrance.column as i32, entrance.row as i32));
    context.populate_approach(&FloorTest(maze), u32::MAX, &mut distances);
    black_box(distances);
}

/// A maze as a graph for `pathfinding`. A node is a cell index in 32 bits, which keeps that crate's hash tables small.
struct MazeGraph<'a> {
    grid: &'a Grid,
    exit: Position,
    /// Diagonal moves, if there are any, follow [`DiagonalRule::Clear`].
    diagonal_rule: DiagonalRule,
    /// What a move in each direction adds to a node, with wrapping.
    offsets: [u32; Direction::ALL.len()],
}

impl<'a> MazeGraph<'a> {
    fn new(maze: &'a Maze, diagonal_rule: DiagonalRule) -> MazeGraph<'a> {
        let size = maze.get_size();
        MazeGraph {
            grid: &maze.grid,
            exit: size.get_position(maze.exit),
            diagonal_rule,
            offsets: Direction::ALL.map(|direction| size.get_offset(direction) as u32),
        }
    }

    fn find_open_neighbor(&self, node: u32, direction: Direction) -> Option<u32> {
        let neighbor = node.wrapping_add(self.offsets[direction as usize]);
        self.grid.is_open(neighbor as usize).then_some(neighbor)
    }

    fn iter_cardinal_successors(&self, node: u32) -> impl Iterator<Item = u32> {
        let directions = Direction::CARDINAL.into_iter();
        directions.filter_map(move |direction| self.find_open_neighbor(node, direction))
    }

    /// Yields each successor with the cost of the move to it.
    fn iter_weighted_successors(&self, node: u32) -> impl Iterator<Item = (u32, u64)> {
        let directions = self.diagonal_rule.get_directions().iter();
        directions.filter_map(move |&direction| {
            let neighbor = self.find_open_neighbor(node, direction)?;
            if self.cuts_corner(node, direction) {
                return None;
            }
            Some((neighbor, self.get_move_cost(direction, neighbor)))
        })
    }

    fn cuts_corner(&self, node: u32, direction: Direction) -> bool {
        let Some(components) = direction.get_components() else {
            return false;
        };
        components
            .iter()
            .any(|&component| self.find_open_neighbor(node, component).is_none())
    }

    fn get_move_cost(&self, direction: Direction, target: u32) -> u64 {
        let base_cost = if direction.is_diagonal() {
            DIAGONAL_MOVE_COST
        } else {
            CARDINAL_MOVE_COST
        };
        base_cost * u64::from(self.grid.terrain.get_cost(target as usize).round_up_to_u8())
    }

    /// The Manhattan distance to the exit or, with diagonal moves, the octile distance.
    fn estimate_remaining_cost(&self, node: u32) -> u64 {
        let position = self.grid.size.get_position(node as usize);
        let row_distance = position.row.abs_diff(self.exit.row) as u64;
        let column_distance = position.column.abs_diff(self.exit.column) as u64;
        let saving_per_diagonal = if self.diagonal_rule == DiagonalRule::None {
            0
        } else {
            2 * CARDINAL_MOVE_COST - DIAGONAL_MOVE_COST
        };
        let diagonal_count = row_distance.min(column_distance);
        (row_distance + column_distance) * CARDINAL_MOVE_COST - diagonal_count * saving_per_diagonal
    }
}

/// Runs the `pathfinding` crate's version of `solver`, and returns the cost of its path.
pub fn solve_with_pathfinding(solver: Solver, maze: &Maze) -> f64 {
    let graph = MazeGraph::new(maze, solver.diagonal_rule);
    let start = maze.entrance as u32;
    let goal = maze.exit as u32;
    let is_goal = |node: &u32| *node == goal;
    let get_successors = |node: &u32| graph.iter_cardinal_successors(*node);
    let get_weighted_successors = |node: &u32| graph.iter_weighted_successors(*node);
    let estimate_cost = |node: &u32| graph.estimate_remaining_cost(*node);

    let cost = match solver.algorithm {
        SearchAlgorithm::Bfs => bfs(&start, get_successors, is_goal).map(count_moves),
        SearchAlgorithm::Dfs => dfs(start, get_successors, is_goal).map(count_moves),
        SearchAlgorithm::Bidirectional => {
            bfs_bidirectional(&start, &goal, get_successors, get_successors).map(count_moves)
        }
        SearchAlgorithm::Dijkstra => dijkstra(&start, get_weighted_successors, is_goal).map(get_path_cost),
        SearchAlgorithm::AStar => astar(&start, get_weighted_successors, estimate_cost, is_goal).map(get_path_cost),
        algorithm => panic!("{algorithm} has no baseline"),
    };
    cost.expect("generated mazes have a path")
}

fn count_moves(path: Vec<u32>) -> f64 {
    (path.len() - 1) as f64
}

/// In the unit of pixelmaze, where a cardinal move costs 1.
fn get_path_cost(path_and_cost: (Vec<u32>, u64)) -> f64 {
    let (_path, cost) = path_and_cost;
    cost as f64 / CARDINAL_MOVE_COST as f64
}
