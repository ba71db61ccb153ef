//! The state of a run: the marked maze, and counts that mean the same for every solver.

use std::iter;

use crate::collections::FallibleVec;
use crate::maze::{Answer, Cell, Direction, GoalSet, GoalVisit, Maze, PathMipmaps, Route};

/// The counts that the solvers' manual page defines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Cells ever discovered, the entrance included.
    pub reached: u32,
    /// Cells whose neighbors were examined.
    pub expanded: u32,
    /// Cells in the frontier now.
    pub frontier_size: u32,
    /// The greatest `frontier_size` so far.
    pub peak_frontier: u32,
    /// The deepest level of the search tree. It is exact once the search has ended.
    pub depth: u32,
    /// Dead ends found.
    pub filled: u32,
    /// In a breadth-first search, the cells expanded so far in the level of the last one.
    pub expanded_in_level: u32,
    /// The searches started so far, by a solver that runs more than one. Otherwise 0.
    pub searches: u32,
    /// How many moves of the route are final and shown, while a route that may cross itself is being extended.
    pub route_length: u32,
    /// The cell index of the root of the search tree, and that of a second tree that grows from the other end.
    pub root: u32,
    pub opposite_root: u32,
    pub meeting: Option<Meeting>,
    /// The cell index of the goal at which the search stopped.
    pub reached_goal: Option<u32>,
    /// If there is no path, the cell index at which the route of `--closest` ends.
    pub closest_cell: Option<u32>,
    /// `None` until the run has ended.
    pub answer: Option<Answer>,
}

impl Counts {
    /// Ends the run with a route of `move_count` moves.
    pub fn finish_route(&mut self, move_count: usize) {
        self.answer = Some(match self.closest_cell {
            Some(_) => Answer::NoPath,
            None => Answer::Moves(move_count),
        });
    }
}

/// Where the two trees of a bidirectional search touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meeting {
    /// A node of the entrance's tree.
    pub cell_index: usize,
    /// The move from there to a node of the exit's tree.
    pub direction: Direction,
}

/// Tables for shading, which are empty unless a view needs them.
/// Undo leaves them as they are, so that colors and cell sizes do not change during a rewind.
#[derive(Debug, Default)]
pub struct DepthMap {
    /// The depth of each closed cell, by cell index.
    pub depths: FallibleVec<u32>,
    pub max_depth: u32,
    /// For each group of consecutive cell indices, the count of expanded cells when one of them was last closed.
    pub expansion_order: FallibleVec<u32>,
}

impl DepthMap {
    /// The size of a group in `expansion_order`.
    pub const CELLS_PER_GROUP: usize = 8;

    /// Returns 0 if depths are not recorded.
    #[inline(always)]
    pub(super) fn get_depth(&self, cell_index: usize) -> u32 {
        self.depths.get(cell_index).copied().unwrap_or(0)
    }

    #[inline(always)]
    pub(super) fn record_cell(&mut self, cell_index: usize, depth: u32, expanded_count: u32) {
        if let Some(order) = self.expansion_order.get_mut(cell_index / DepthMap::CELLS_PER_GROUP) {
            *order = expanded_count;
        }
        if let Some(stored_depth) = self.depths.get_mut(cell_index) {
            *stored_depth = depth;
            self.max_depth = depth.max(self.max_depth);
        }
    }
}

/// The state of one direction of a tree node, numbered as in the original program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DirectionState {
    Untried = 0,
    Parent = 1,
    Child = 2,
    Blocked = 3,
}

/// A search in progress, or its result.
#[derive(Debug, Default)]
pub struct RunState {
    /// The maze, with the search tree and the path marked in its cells.
    pub maze: Maze,
    pub counts: Counts,
    /// Complete once [`RunState::has_route`] is true.
    pub route: Route,
    /// Whether the solver knows only the cells that it has [seen](Cell::is_seen). Its frontier is then its plan.
    pub has_fog: bool,
    pub(crate) depth_map: DepthMap,
    pub(crate) path_mipmaps: PathMipmaps,
}

impl RunState {
    pub fn new(maze: Maze) -> RunState {
        RunState {
            maze,
            ..RunState::default()
        }
    }

    pub fn get_cell(&self, cell_index: usize) -> Cell {
        self.maze.grid.get_cell(cell_index)
    }

    pub fn has_reached_exit(&self) -> bool {
        self.get_cell(self.maze.exit).is_reached_from_entrance()
    }

    /// Whether the run has ended with a path: to a goal or, with `--closest`, toward one.
    pub fn has_route(&self) -> bool {
        match self.counts.answer {
            Some(Answer::Moves(_)) => true,
            Some(Answer::NoPath) => self.counts.closest_cell.is_some(),
            Some(Answer::GaveUp) | None => false,
        }
    }

    /// Whether the route may cross itself, so that it is drawn from its moves and not from the marks of cells.
    pub fn has_free_route(&self) -> bool {
        self.has_fog || self.maze.goal_mode.visits_every_goal()
    }

    /// The moves of such a route that are shown at the current step.
    pub fn get_shown_moves(&self) -> &[Direction] {
        &self.route.moves[..self.counts.route_length as usize]
    }

    /// The visits that those moves make.
    pub fn get_shown_goal_visits(&self) -> &[GoalVisit] {
        let visits = &self.route.goal_visits;
        &visits[..visits.partition_point(|visit| visit.move_count <= self.counts.route_length as usize)]
    }

    /// The goal at which the path ends or, if there is no path, the maze's first goal.
    pub fn get_final_goal(&self) -> usize {
        match (self.counts.answer, self.counts.reached_goal) {
            (Some(Answer::Moves(_)), Some(goal)) => goal as usize,
            _ => self.maze.exit,
        }
    }

    /// `None` for a root, and for a cell that is in no tree.
    pub fn get_parent_direction(&self, cell_index: usize) -> Option<Direction> {
        decode_parent_direction(
            self.get_cell(cell_index),
            cell_index,
            &self.counts,
            &self.maze.other_goals,
        )
    }

    /// `None` for a root, and for a cell that is in no tree. The parent of a door is the room that leads to it.
    pub fn get_parent(&self, cell_index: usize) -> Option<usize> {
        let direction = self.get_parent_direction(cell_index)?;
        let grid = &self.maze.grid;
        if grid.unit.is_position(grid.size.get_position(cell_index)) {
            Some(grid.apply_move(cell_index, direction))
        } else {
            Some(grid.size.get_neighbor(cell_index, direction))
        }
    }

    /// The number of moves from a tree node to its root, or `None` if counting would follow over `max_steps` parents.
    pub fn get_depth(&self, cell_index: usize, max_steps: u32) -> Option<u32> {
        let ancestors = iter::successors(Some(cell_index), |&node| self.get_parent(node));
        for (step_count, ancestor) in iter::zip(0..=max_steps, ancestors) {
            if self.get_parent_direction(ancestor).is_none() {
                return Some(step_count);
            }
            if let Some(depth) = self.depth_map.depths.get(ancestor)
                && self.get_cell(ancestor).is_closed()
            {
                return Some(step_count + depth);
            }
        }
        None
    }

    pub fn has_child(&self, cell_index: usize, direction: Direction) -> bool {
        let neighbor = self.maze.grid.apply_move(cell_index, direction);
        self.get_parent_direction(neighbor) == Some(direction.get_opposite())
    }

    pub fn get_direction_state(&self, cell_index: usize, direction: Direction) -> DirectionState {
        if self.get_parent_direction(cell_index) == Some(direction) {
            DirectionState::Parent
        } else if self.has_child(cell_index, direction) {
            DirectionState::Child
        } else if self.get_cell(cell_index).is_closed() {
            DirectionState::Blocked
        } else {
            DirectionState::Untried
        }
    }
}

/// A root has no spare bit to say that it is one, so it is recognized by its index.
#[inline(always)]
pub(super) fn decode_parent_direction(
    cell: Cell,
    cell_index: usize,
    counts: &Counts,
    other_goals: &GoalSet,
) -> Option<Direction> {
    let is_root = if cell.is_reached_from_exit() {
        cell_index == counts.opposite_root as usize || other_goals.contains(cell_index)
    } else {
        cell_index == counts.root as usize
    };
    (cell.is_reached() && !is_root).then(|| cell.get_direction())
}
