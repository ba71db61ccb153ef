//! Reference implementations of the searches, with plain lists and floating-point costs. They share no code with the
//! solvers under test.

use std::collections::HashMap;
use std::f64::consts::SQRT_2;

use pixelmaze::maze::{Cell, DiagonalRule, Direction, Maze, Position};
use pixelmaze::path::{Heuristic, SearchAlgorithm, Solver};

/// Costs and priorities that differ by less than this are equal, because they are sums of rounded square roots.
const EPSILON: f64 = 1e-9;

#[derive(Debug, PartialEq)]
pub struct SearchResult {
    /// Empty if there is no path.
    pub moves: Vec<Direction>,
    /// See [`round_cost`].
    pub rounded_cost: f64,
    pub expanded_count: u32,
    pub reached_count: u32,
    pub peak_frontier: u32,
    pub depth: u32,
}

/// Rounds to six decimals, so that a fixed-point cost and a floating-point cost can be compared for equality.
pub fn round_cost(cost: f64) -> f64 {
    (cost * 1e6).round() / 1e6
}

/// A node of the search tree: the moves to it from the entrance, and their total cost.
#[derive(Clone, Default)]
struct Node {
    moves: Vec<Direction>,
    cost: f64,
}

struct Move {
    direction: Direction,
    target: Position,
    cost: f64,
}

fn is_floor(maze: &Maze, position: Position) -> bool {
    maze.get_size().contains(position) && maze.grid.get_row(position.row)[position.column] == Cell::FLOOR
}

/// In the neighbor order of `solver`.
fn list_legal_moves(maze: &Maze, solver: &Solver, source: Position) -> Vec<Move> {
    let mut moves = Vec::new();
    for direction in solver.get_direction_order() {
        let target = source.get_neighbor(direction);
        let is_cardinal = target.row == source.row || target.column == source.column;
        let allows_diagonal = match solver.diagonal_rule {
            DiagonalRule::None => false,
            DiagonalRule::Clear => {
                is_floor(maze, Position::new(source.row, target.column))
                    && is_floor(maze, Position::new(target.row, source.column))
            }
            DiagonalRule::Any => true,
        };
        if (is_cardinal || allows_diagonal) && is_floor(maze, target) {
            let length = if is_cardinal { 1.0 } else { SQRT_2 };
            let terrain_cost = maze.grid.terrain.get_cost(maze.get_size().get_index(target));
            moves.push(Move {
                direction,
                target,
                cost: length * terrain_cost.to_f64(),
            });
        }
    }
    moves
}

/// Runs `solver`, which is `tree` or one of the frontier searches, on `maze`.
pub fn run_search(maze: &Maze, solver: &Solver) -> SearchResult {
    let mut search = Search::new(maze, solver);
    let mut expanded_count = 0;
    let mut peak_frontier = search.frontier.len();
    while !search.is_finished() {
        let position = search.pop_frontier();
        if search.tests_goal_on_expansion() && position == search.exit {
            break;
        }
        search.expand_node(position);
        expanded_count += 1;
        peak_frontier = peak_frontier.max(search.frontier.len());
    }

    let depth = search.tree.values().map(|node| node.moves.len()).max().unwrap();
    let exit_node = search.tree.get(&search.exit).cloned().unwrap_or_default();
    SearchResult {
        moves: exit_node.moves,
        rounded_cost: round_cost(exit_node.cost),
        expanded_count,
        reached_count: search.tree.len() as u32,
        peak_frontier: peak_frontier as u32,
        depth: depth as u32,
    }
}

struct Search<'a> {
    maze: &'a Maze,
    solver: &'a Solver,
    exit: Position,
    /// Heuristics are scaled by it.
    least_cost: f64,
    /// The oldest entry is first.
    frontier: Vec<Position>,
    tree: HashMap<Position, Node>,
}

impl<'a> Search<'a> {
    fn new(maze: &'a Maze, solver: &'a Solver) -> Search<'a> {
        let entrance = maze.get_size().get_position(maze.entrance);
        Search {
            maze,
            solver,
            exit: maze.get_size().get_position(maze.exit),
            least_cost: find_least_cost(maze),
            frontier: vec![entrance],
            tree: HashMap::from([(entrance, Node::default())]),
        }
    }

    fn has_uniform_costs(&self) -> bool {
        self.solver.diagonal_rule == DiagonalRule::None && self.maze.grid.terrain.is_uniform()
    }

    fn tests_goal_on_expansion(&self) -> bool {
        match self.solver.algorithm {
            SearchAlgorithm::Dijkstra => true,
            SearchAlgorithm::AStar if !self.has_uniform_costs() => true,
            _ => self.solver.has_late_goal_test,
        }
    }

    fn pops_oldest_on_tie(&self) -> bool {
        self.solver.prefers_oldest || matches!(self.solver.algorithm, SearchAlgorithm::Tree | SearchAlgorithm::Bfs)
    }

    /// Whether it is A* with unit costs and its default heuristic, weight and tie-break.
    fn is_default_astar(&self) -> bool {
        self.solver.algorithm == SearchAlgorithm::AStar
            && self.has_uniform_costs()
            && !self.solver.prefers_oldest
            && self
                .solver
                .heuristic
                .is_none_or(|heuristic| heuristic == Heuristic::Manhattan)
            && self.solver.weight.is_none_or(|weight| weight == 1.0)
    }

    fn is_finished(&self) -> bool {
        let stops_on_reaching_exit = self.solver.algorithm != SearchAlgorithm::Tree && !self.tests_goal_on_expansion();
        self.frontier.is_empty() || (stops_on_reaching_exit && self.tree.contains_key(&self.exit))
    }

    fn estimate_remaining_cost(&self, position: Position) -> f64 {
        let row_distance = position.row.abs_diff(self.exit.row) as f64;
        let column_distance = position.column.abs_diff(self.exit.column) as f64;
        let longer_distance = row_distance.max(column_distance);
        let shorter_distance = row_distance.min(column_distance);
        let default_heuristic = match self.solver.diagonal_rule {
            DiagonalRule::None => Heuristic::Manhattan,
            DiagonalRule::Clear | DiagonalRule::Any => Heuristic::Octile,
        };
        match self.solver.heuristic.unwrap_or(default_heuristic) {
            Heuristic::Manhattan => row_distance + column_distance,
            Heuristic::Octile => longer_distance + (SQRT_2 - 1.0) * shorter_distance,
            Heuristic::Euclidean => row_distance.hypot(column_distance),
            Heuristic::Chebyshev => longer_distance,
        }
    }

    /// In a queue or a stack all priorities are equal, so the tie-break alone decides the order.
    fn compute_priority(&self, position: Position, path_cost: f64) -> f64 {
        let estimate = self.estimate_remaining_cost(position) * self.least_cost;
        match self.solver.algorithm {
            SearchAlgorithm::AStar => path_cost + self.solver.weight.unwrap_or(1.0) * estimate,
            SearchAlgorithm::Greedy => estimate,
            SearchAlgorithm::Dijkstra => path_cost,
            _ => 0.0,
        }
    }

    fn pop_frontier(&mut self) -> Position {
        let get_priority = |position: &Position| self.compute_priority(*position, self.tree[position].cost);
        let min_priority = self.frontier.iter().map(get_priority).fold(f64::MAX, f64::min);
        let has_min_priority = |position: &Position| get_priority(position) < min_priority + EPSILON;
        let index = if self.pops_oldest_on_tie() {
            self.frontier.iter().position(has_min_priority)
        } else {
            self.frontier.iter().rposition(has_min_priority)
        };
        self.frontier.remove(index.unwrap())
    }

    fn expand_node(&mut self, position: Position) {
        let parent = self.tree[&position].clone();
        let parent_priority = self.compute_priority(position, parent.cost);
        let mut legal_moves = list_legal_moves(self.maze, self.solver, position);
        if self.solver.algorithm == SearchAlgorithm::Dfs {
            // The move that recursion would try first must be on top of the stack.
            legal_moves.reverse();
        }
        for legal_move in legal_moves {
            let target = legal_move.target;
            let mut child = parent.clone();
            child.moves.push(legal_move.direction);
            child.cost += legal_move.cost;
            if !self.tree.contains_key(&target) || self.should_relax(target, child.cost, parent_priority) {
                self.tree.insert(target, child);
                self.frontier.retain(|&entry| entry != target);
                self.frontier.push(target);
            }
        }
    }

    /// Whether a path of `new_cost` replaces the known path to `position`, which is in the tree.
    fn should_relax(&self, position: Position, new_cost: f64, parent_priority: f64) -> bool {
        if !self.frontier.contains(&position) {
            return false;
        }
        if self.is_default_astar() {
            return self.compute_priority(position, new_cost) == parent_priority;
        }
        match self.solver.algorithm {
            SearchAlgorithm::Dfs => true,
            SearchAlgorithm::AStar | SearchAlgorithm::Dijkstra => new_cost < self.tree[&position].cost - EPSILON,
            _ => false,
        }
    }
}

/// Every path from the entrance to the exit that visits no cell twice, in the order of recursive backtracking.
pub fn list_all_paths(maze: &Maze, solver: &Solver) -> Vec<Vec<Direction>> {
    let entrance = maze.get_size().get_position(maze.entrance);
    list_path_suffixes(maze, solver, &mut vec![entrance])
}

/// Every way to continue to the exit from the last of the `visited` cells.
fn list_path_suffixes(maze: &Maze, solver: &Solver, visited: &mut Vec<Position>) -> Vec<Vec<Direction>> {
    let position = *visited.last().unwrap();
    if position == maze.get_size().get_position(maze.exit) {
        return vec![Vec::new()];
    }
    let mut suffixes = Vec::new();
    for legal_move in list_legal_moves(maze, solver, position) {
        if visited.contains(&legal_move.target) {
            continue;
        }
        visited.push(legal_move.target);
        for mut suffix in list_path_suffixes(maze, solver, visited) {
            suffix.insert(0, legal_move.direction);
            suffixes.push(suffix);
        }
        visited.pop();
    }
    suffixes
}

fn find_least_cost(maze: &Maze) -> f64 {
    let floor_cells = (0..maze.get_size().get_padded_area()).filter(|&cell_index| maze.grid.is_open(cell_index));
    let costs = floor_cells.map(|cell_index| maze.grid.terrain.get_cost(cell_index));
    costs.min().unwrap().to_f64()
}
