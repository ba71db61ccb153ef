//! Searches in rooms and for all goals, compared with the `pathfinding` crate on the same problem.

use std::cell::RefCell;
use std::iter;
use std::sync::Arc;

use pathfinding::prelude::{astar, bfs, dijkstra_all};
use pixelmaze::maze::{Direction, GoalMode, Maze, Unit};
use pixelmaze::maze_creat::Rng;
use pixelmaze::path::{SearchAlgorithm, Solver};
use rustc_hash::FxHashMap;

use crate::support::generate_maze;
use crate::{measure_best_time, print_ratio_row};

const TARGET_RATIO: f64 = 0.25;
const ROUND_COUNT: u64 = 7;
const BASELINE_ROUND_COUNT: u64 = 3;
const GOAL_SEED: u64 = 11;

/// A cell index, and the set of goals that are still to be visited.
type TourNode = (u32, u32);

/// A maze as a graph for `pathfinding`. A node is a cell index in 32 bits, which keeps that crate's hash tables small.
struct PeerGraph<'a> {
    maze: &'a Maze,
    /// From a cell to its neighbor in each direction, with wrapping.
    offsets: [u32; Direction::CARDINAL.len()],
}

impl PeerGraph<'_> {
    fn new(maze: &Maze) -> PeerGraph<'_> {
        let offsets = Direction::CARDINAL.map(|direction| maze.get_size().get_offset(direction) as u32);
        PeerGraph { maze, offsets }
    }

    fn iter_adjacent_cells(&self, cell: u32) -> impl Iterator<Item = u32> {
        let neighbors = self.offsets.into_iter().map(move |offset| cell.wrapping_add(offset));
        neighbors.filter(|&neighbor| self.maze.grid.is_open(neighbor as usize))
    }

    fn iter_adjacent_rooms(&self, room: u32) -> impl Iterator<Item = u32> {
        let neighbors = self
            .iter_adjacent_cells(room)
            .map(move |door| (2 * door).wrapping_sub(room));
        neighbors.filter(|&neighbor| self.maze.grid.is_open(neighbor as usize))
    }

    /// Returns the number of moves.
    fn solve_in_rooms(&self, algorithm: SearchAlgorithm) -> usize {
        let size = self.maze.get_size();
        let start = self.maze.entrance as u32;
        let exit = size.get_position(self.maze.exit);
        let is_goal = |&room: &u32| room as usize == self.maze.exit;
        let path = if algorithm == SearchAlgorithm::Bfs {
            bfs(&start, |&room| self.iter_adjacent_rooms(room), is_goal)
        } else {
            let get_successors = |&room: &u32| self.iter_adjacent_rooms(room).map(|neighbor| (neighbor, 1));
            let estimate_cost = |&room: &u32| size.get_position(room as usize).get_manhattan_distance(exit) as u32 / 2;
            astar(&start, get_successors, estimate_cost, is_goal).map(|(path, _)| path)
        };
        path.expect("generated mazes have a path").len() - 1
    }

    /// Returns the number of moves. A* uses the same heuristic as `astar-mst`, and remembers each spanning tree.
    fn visit_all_goals(&self, algorithm: SearchAlgorithm) -> usize {
        let goals: Vec<usize> = self.maze.iter_goals().collect();
        let mut goal_bits = vec![0; self.maze.get_size().get_padded_area()];
        for (goal_index, &goal) in goals.iter().enumerate() {
            goal_bits[goal] = 1 << goal_index;
        }
        let goal_bits = &goal_bits;
        let enter_cell = move |cell: u32, remaining_goals: u32| (cell, remaining_goals & !goal_bits[cell as usize]);
        let get_successors = |&(cell, remaining_goals): &TourNode| {
            let neighbors = self.iter_adjacent_cells(cell);
            neighbors.map(move |neighbor| enter_cell(neighbor, remaining_goals))
        };
        let start = enter_cell(self.maze.entrance as u32, (1 << goals.len()) - 1);
        let is_goal = |&(_, remaining_goals): &TourNode| remaining_goals == 0;
        let path = if algorithm == SearchAlgorithm::Bfs {
            bfs(&start, get_successors, is_goal)
        } else {
            let heuristic = PeerHeuristic::new(self, goals);
            let get_weighted_successors = |node: &TourNode| get_successors(node).map(|successor| (successor, 1));
            astar(
                &start,
                get_weighted_successors,
                |&node| heuristic.estimate_cost(node),
                is_goal,
            )
            .map(|(path, _)| path)
        };
        path.expect("generated mazes have a path").len() - 1
    }
}

struct PeerHeuristic {
    goals: Vec<usize>,
    /// One row for each cell, and one column for each goal.
    distances: Vec<u32>,
    tree_costs: RefCell<FxHashMap<u32, u32>>,
}

impl PeerHeuristic {
    fn new(graph: &PeerGraph, goals: Vec<usize>) -> PeerHeuristic {
        let mut distances = vec![0; graph.maze.get_size().get_padded_area() * goals.len()];
        for (goal_index, &goal) in goals.iter().enumerate() {
            let get_successors = |&cell: &u32| graph.iter_adjacent_cells(cell).map(|neighbor| (neighbor, 1));
            for (cell, (_, distance)) in dijkstra_all(&(goal as u32), get_successors) {
                distances[cell as usize * goals.len() + goal_index] = distance;
            }
        }
        PeerHeuristic {
            goals,
            distances,
            tree_costs: RefCell::default(),
        }
    }

    fn get_distance(&self, cell: usize, goal_index: usize) -> u32 {
        self.distances[cell * self.goals.len() + goal_index]
    }

    fn estimate_cost(&self, (cell, remaining_goals): TourNode) -> u32 {
        let distances = iter_members(remaining_goals).map(|goal_index| self.get_distance(cell as usize, goal_index));
        let mut tree_costs = self.tree_costs.borrow_mut();
        let tree_cost = tree_costs
            .entry(remaining_goals)
            .or_insert_with(|| self.compute_tree_cost(remaining_goals));
        distances.min().unwrap_or(0) + *tree_cost
    }

    fn compute_tree_cost(&self, goal_set: u32) -> u32 {
        let mut outside_goals: Vec<(u32, usize)> = iter_members(goal_set).map(|goal| (u32::MAX, goal)).collect();
        let mut tree_cost = 0;
        let mut newest = outside_goals.pop();
        while let Some((_, newest_goal)) = newest {
            for (cost, goal) in &mut outside_goals {
                *cost = self.get_distance(self.goals[newest_goal], *goal).min(*cost);
            }
            let cheapest_index = (0..outside_goals.len()).min_by_key(|&index| outside_goals[index].0);
            newest = cheapest_index.map(|index| outside_goals.swap_remove(index));
            tree_cost += newest.map_or(0, |(cost, _)| cost);
        }
        tree_cost
    }
}

fn iter_members(mut set: u32) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}

/// Returns the best time in milliseconds, and the number of moves.
fn measure_solver(algorithm: SearchAlgorithm, maze: &Arc<Maze>) -> (f64, usize) {
    let mut move_count = 0;
    let time = measure_best_time(ROUND_COUNT, |_| {
        let run = Solver::new(algorithm)
            .create_run(maze)
            .expect("the maze is within the limits");
        move_count = run
            .run_to_end()
            .expect("the search is within the limits")
            .route
            .moves
            .len();
    });
    (time, move_count)
}

fn compare_with_pathfinding(label: &str, algorithm: SearchAlgorithm, maze: &Arc<Maze>) {
    let (time, move_count) = measure_solver(algorithm, maze);
    let graph = PeerGraph::new(maze);
    let baseline_time = measure_best_time(BASELINE_ROUND_COUNT, |_| {
        let baseline_move_count = match maze.goal_mode {
            GoalMode::All => graph.visit_all_goals(algorithm),
            GoalMode::Any | GoalMode::Nearest => graph.solve_in_rooms(algorithm),
        };
        assert_eq!(move_count, baseline_move_count, "{algorithm} {label}");
    });
    print_ratio_row(&format!("{algorithm} {label}"), time, baseline_time, TARGET_RATIO);
}

pub fn benchmark_room_searches() {
    for code in ["backtracker-2001x2001-2027", "kruskal-2001x2001-2027-loops20"] {
        let mut maze = generate_maze(code);
        maze.set_unit(Unit::Room).expect("the maze has rooms");
        let maze = Arc::new(maze);
        for algorithm in [SearchAlgorithm::Bfs, SearchAlgorithm::AStar] {
            compare_with_pathfinding(&format!("{code}, rooms"), algorithm, &maze);
        }
    }
}

/// The maze of `code`, with `goal_count` goals in random rooms.
fn create_tour_maze(code: &str, goal_count: usize) -> Arc<Maze> {
    let mut maze = generate_maze(code);
    maze.set_unit(Unit::Room).expect("the maze has rooms");
    let mut rooms: Vec<usize> = maze.grid.iter_unit_indices().collect();
    maze.set_unit(Unit::Cell).expect("every maze has cells");
    let mut rng = Rng::new(GOAL_SEED);
    maze.set_goals((0..goal_count).map(|_| rooms.swap_remove(rng.next_below(rooms.len()))));
    maze.goal_mode = GoalMode::All;
    Arc::new(maze)
}

/// Each solver gets a large maze with a few goals, and one of Pacman's size with many.
pub fn benchmark_all_goal_searches() {
    let cases = [
        (SearchAlgorithm::Bfs, "kruskal-501x501-5-loops20", 4),
        (SearchAlgorithm::Bfs, "kruskal-49x13-5-loops20", 14),
        (SearchAlgorithm::AStar, "kruskal-501x501-5-loops20", 8),
        (SearchAlgorithm::AStar, "kruskal-49x13-5-loops20", 26),
    ];
    for (algorithm, code, goal_count) in cases {
        let maze = create_tour_maze(code, goal_count);
        compare_with_pathfinding(&format!("{code}, {goal_count} goals"), algorithm, &maze);
    }
}
