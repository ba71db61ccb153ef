//! Backtracking searches for a path that visits every marked cell once.

use std::cmp::Reverse;

use itertools::Itertools as _;

use super::mark_graph::{DirectionSet, MarkGraph};
use crate::collections::{AllocResult, FallibleVec};
use crate::maze::{Direction, PathCost};

/// Added to the step limit for each vertex: one pass for each of the 24 orders of four directions.
const STEPS_PER_VERTEX: usize = 24;
/// With more unvisited cells than this, a connectivity test at each branch costs more than it saves.
const MAX_CONNECTIVITY_TEST_CELLS: usize = 1000;

pub enum SearchStatus {
    Found,
    Exhausted,
    LimitReached,
}

/// A partial order of the directions.
#[derive(Clone, Copy, Default)]
pub struct DirectionPriority {
    /// For each direction, those that precede it. The relation is transitive.
    predecessors: [DirectionSet; 8],
}

impl DirectionPriority {
    /// Returns the `moves` that no other of `moves` precedes.
    fn get_undominated(self, moves: DirectionSet) -> DirectionSet {
        let mut undominated = moves;
        for direction in moves.iter() {
            if self.predecessors[direction as usize].intersects(moves) {
                undominated.remove(direction);
            }
        }
        undominated
    }

    /// Returns this order with `preferred` before the rest of `moves`.
    fn add_preference(mut self, preferred: Direction, mut moves: DirectionSet) -> DirectionPriority {
        moves.remove(preferred);
        let mut new_predecessors = self.predecessors[preferred as usize];
        new_predecessors.insert(preferred);
        for direction in Direction::ALL {
            let predecessors = &mut self.predecessors[direction as usize];
            if moves.contains(direction) || predecessors.intersects(moves) {
                predecessors.insert_all(new_predecessors);
            }
        }
        self
    }
}

/// A cell of the current path.
#[derive(Clone, Copy, Default)]
struct Frame {
    cell_index: usize,
    /// `None` for the entrance.
    entering_move: Option<Direction>,
    untried_moves: DirectionSet,
}

pub struct PathSearch<'a> {
    graph: &'a MarkGraph<'a>,
    /// By grid index.
    is_unvisited: FallibleVec<bool>,
    path: FallibleVec<Frame>,
    remaining_steps: usize,
}

impl<'a> PathSearch<'a> {
    pub fn new(graph: &'a MarkGraph, base_step_limit: usize) -> AllocResult<Self> {
        let mut search = PathSearch {
            graph,
            is_unvisited: graph.is_vertex.try_clone()?,
            path: FallibleVec::default(),
            remaining_steps: base_step_limit + STEPS_PER_VERTEX * graph.vertices.len(),
        };
        search.push_cell(graph.maze.entrance, None)?;
        Ok(search)
    }

    pub fn copy_moves(&self) -> AllocResult<FallibleVec<Direction>> {
        let mut moves = FallibleVec::default();
        for direction in self.path.iter().filter_map(|frame| frame.entering_move) {
            moves.push(direction)?;
        }
        Ok(moves)
    }

    pub fn compute_cost(&mut self) -> PathCost {
        self.consume_steps(self.path.len());
        let mut cost = PathCost::default();
        for frame in self.path.iter() {
            if let Some(direction) = frame.entering_move {
                cost.add_move(direction, self.graph.maze.grid.terrain.get_cost(frame.cell_index));
            }
        }
        cost
    }

    /// Searches for a path that always takes the first available direction of a fixed order, as the path of a
    /// depth-first search does. It branches only where `priority` leaves the choice open.
    pub fn find_by_direction_priority(&mut self, priority: DirectionPriority) -> AllocResult<bool> {
        let initial_length = self.path.len();
        while !self.is_complete() && self.remaining_steps > 0 {
            let moves = self.path[self.path.len() - 1].untried_moves;
            let choices = priority.get_undominated(moves);
            if let Ok(direction) = choices.iter().exactly_one() {
                self.push_move(direction)?;
                continue;
            }
            for direction in choices.iter() {
                if self.find_by_direction_priority(priority.add_preference(direction, moves))? {
                    return Ok(true);
                }
            }
            break;
        }
        if self.is_complete() {
            return Ok(true);
        }
        while self.path.len() > initial_length {
            self.pop_cell();
        }
        Ok(false)
    }

    /// Each call resumes the search, so repeated calls enumerate every path.
    pub fn find_next_path(&mut self) -> AllocResult<SearchStatus> {
        while self.remaining_steps > 0 {
            let Some(&frame) = self.path.last() else {
                return Ok(SearchStatus::Exhausted);
            };
            let Some(direction) = self.choose_move(&frame) else {
                self.pop_cell();
                continue;
            };
            let top_index = self.path.len() - 1;
            self.path[top_index].untried_moves.remove(direction);
            self.push_move(direction)?;
            if self.is_complete() {
                return Ok(SearchStatus::Found);
            }
            if self.path[top_index + 1].untried_moves.len() > 1 && self.has_unreachable_cells() {
                self.pop_cell();
            }
        }
        Ok(SearchStatus::LimitReached)
    }

    /// Warnsdorff's rule: prefers the neighbor with the fewest onward moves, then the one farthest from the exit.
    fn choose_move(&self, frame: &Frame) -> Option<Direction> {
        let grid = &self.graph.maze.grid;
        let exit = grid.size.get_position(self.graph.exit);
        frame.untried_moves.iter().min_by_key(|&direction| {
            let neighbor = grid.apply_move(frame.cell_index, direction);
            (
                self.get_open_edges(neighbor).len(),
                Reverse(grid.size.get_position(neighbor).get_manhattan_distance(exit)),
            )
        })
    }

    fn is_complete(&self) -> bool {
        self.path.len() == self.graph.vertices.len()
    }

    fn consume_steps(&mut self, step_count: usize) {
        self.remaining_steps = self.remaining_steps.saturating_sub(step_count);
    }

    fn get_open_edges(&self, cell_index: usize) -> DirectionSet {
        self.graph
            .get_edges(cell_index, &self.is_unvisited, self.graph.diagonal_rule)
    }

    fn push_move(&mut self, direction: Direction) -> AllocResult {
        let current_cell = self.path[self.path.len() - 1].cell_index;
        self.push_cell(
            self.graph.maze.grid.apply_move(current_cell, direction),
            Some(direction),
        )
    }

    fn push_cell(&mut self, cell_index: usize, entering_move: Option<Direction>) -> AllocResult {
        self.consume_steps(1);
        self.is_unvisited[cell_index] = false;
        let unvisited_count = self.graph.vertices.len() - self.path.len() - 1;
        let untried_moves = self.get_viable_moves(cell_index, unvisited_count);
        self.path.push(Frame {
            cell_index,
            entering_move,
            untried_moves,
        })
    }

    fn pop_cell(&mut self) {
        if let Some(frame) = self.path.pop() {
            self.is_unvisited[frame.cell_index] = true;
        }
    }

    /// The exit must be entered last. A neighbor with one other edge must be entered now, or it becomes a dead end.
    fn get_viable_moves(&self, cell_index: usize, unvisited_count: usize) -> DirectionSet {
        let maze = self.graph.maze;
        let mut moves = DirectionSet::default();
        let mut forced_moves = DirectionSet::default();
        for direction in self.get_open_edges(cell_index).iter() {
            let neighbor = maze.grid.apply_move(cell_index, direction);
            if neighbor == self.graph.exit && unvisited_count > 1 {
                continue;
            }
            moves.insert(direction);
            if self.get_open_edges(neighbor).len() <= 1 {
                forced_moves.insert(direction);
            }
        }
        match forced_moves.len() {
            0 => moves,
            1 => forced_moves,
            _ => DirectionSet::default(),
        }
    }

    /// Whether the current path separates an unvisited cell from the exit. False if there are too many to test.
    fn has_unreachable_cells(&mut self) -> bool {
        let unvisited_count = self.graph.vertices.len() - self.path.len();
        if unvisited_count > MAX_CONNECTIVITY_TEST_CELLS {
            return false;
        }
        let maze = self.graph.maze;
        let mut reached_cells = vec![self.graph.exit];
        self.is_unvisited[self.graph.exit] = false;
        let mut queue_index = 0;
        while let Some(&cell_index) = reached_cells.get(queue_index) {
            queue_index += 1;
            for direction in self.get_open_edges(cell_index).iter() {
                let neighbor = maze.grid.apply_move(cell_index, direction);
                self.is_unvisited[neighbor] = false;
                reached_cells.push(neighbor);
            }
        }
        for &cell_index in &reached_cells {
            self.is_unvisited[cell_index] = true;
        }
        self.consume_steps(reached_cells.len());
        reached_cells.len() < unvisited_count
    }
}
