//! A run's state as an algorithm sees it. Every visible change goes through here, so that the observer sees it too.

use std::mem;

use super::event::{FrontierEntry, StepEvent, StepObserver};
use super::state::{Counts, DepthMap, RunState, decode_parent_direction};
use crate::maze::{Cell, Direction, GoalSet, Marks, PathMipmaps, Route, Size, Terrain, Unit};

pub struct StepContext<'a, O> {
    pub size: Size,
    pub unit: Unit,
    pub entrance: usize,
    pub exit: usize,
    pub terrain: &'a mut Terrain,
    pub route: &'a mut Route,
    /// A copy, so that the compiler can keep it in registers. The run stores it back after each batch of steps.
    pub counts: Counts,
    cells: &'a mut [Cell],
    other_goals: &'a GoalSet,
    /// `None` unless a view needs it.
    depth_map: Option<&'a mut DepthMap>,
    path_mipmaps: &'a mut PathMipmaps,
    observer: &'a mut O,
}

impl<'a, O: StepObserver> StepContext<'a, O> {
    pub(super) fn new(state: &'a mut RunState, observer: &'a mut O) -> StepContext<'a, O> {
        let size = state.maze.get_size();
        let unit = state.maze.grid.unit;
        let (cells, terrain) = state.maze.grid.get_cells_and_terrain_mut();
        let is_depth_map_used = !state.depth_map.depths.is_empty() || !state.depth_map.expansion_order.is_empty();
        StepContext {
            size,
            unit,
            entrance: state.maze.entrance,
            exit: state.maze.exit,
            terrain,
            route: &mut state.route,
            counts: state.counts,
            cells,
            other_goals: &state.maze.other_goals,
            depth_map: is_depth_map_used.then_some(&mut state.depth_map),
            path_mipmaps: &mut state.path_mipmaps,
            observer,
        }
    }

    pub(super) fn begin_step(&mut self) {
        self.observer.on_step_start(&self.counts);
    }

    pub fn emit_event(&mut self, event: StepEvent, entry: impl Into<FrontierEntry>) {
        self.observer.on_event(event, entry.into());
    }

    /// With no observer this compiles to nothing, so it adds no branch to the algorithm.
    pub fn emit_event_if(&mut self, condition: bool, event: StepEvent, entry: impl Into<FrontierEntry>) {
        if condition {
            self.emit_event(event, entry);
        }
    }

    pub fn get_cell(&self, cell_index: usize) -> Cell {
        self.cells[cell_index]
    }

    pub fn get_cells(&self) -> &[Cell] {
        self.cells
    }

    /// Changes made through this slice cannot be undone, so it is only for marks that are never drawn.
    pub fn get_cells_unobserved(&mut self) -> &mut [Cell] {
        self.cells
    }

    pub fn set_cell(&mut self, cell_index: usize, cell: Cell) {
        let previous = mem::replace(&mut self.cells[cell_index], cell);
        self.observer.on_cell_change(cell_index, previous);
    }

    /// Writes the old value back if `condition` is false, because a branch on a maze's cells is often mispredicted.
    pub fn set_cell_if(&mut self, condition: bool, cell_index: usize, cell: Cell) {
        self.set_cell(
            cell_index,
            Cell::select_without_branching(condition, cell, self.get_cell(cell_index)),
        );
    }

    /// `None` for a root, and for a cell that is in no tree.
    pub fn get_parent_direction(&self, cell_index: usize) -> Option<Direction> {
        decode_parent_direction(self.get_cell(cell_index), cell_index, &self.counts, self.other_goals)
    }

    /// Makes a cell the root of a search tree and part of the frontier.
    /// `tree_marks` is [`Marks::FROM_EXIT`] for a goal, and otherwise empty.
    pub fn add_root(&mut self, cell_index: usize, tree_marks: Marks) {
        self.mark_root(cell_index, tree_marks);
        self.emit_event(StepEvent::Pushed, cell_index);
        self.count_reached_cells(1);
    }

    /// The part of [`StepContext::add_root`] that is drawn.
    pub fn mark_root(&mut self, cell_index: usize, tree_marks: Marks) {
        self.set_cell(cell_index, Cell::ROOT.with_marks(tree_marks));
        if !tree_marks.contains(Marks::FROM_EXIT) {
            self.counts.root = cell_index as u32;
        } else if cell_index == self.exit || self.counts.opposite_root == 0 {
            self.counts.opposite_root = cell_index as u32;
        }
    }

    /// Updates the counts after `cell_count` cells have entered the frontier for the first time.
    pub fn count_reached_cells(&mut self, cell_count: u32) {
        self.counts.reached += cell_count;
        self.counts.frontier_size += cell_count;
        self.counts.peak_frontier = self.counts.peak_frontier.max(self.counts.frontier_size);
    }

    /// Marks a cell as having left the frontier. Its parent is final from here on.
    #[inline(always)]
    pub fn close_cell(&mut self, cell_index: usize) {
        self.set_cell(cell_index, self.get_cell(cell_index).without_marks(Marks::IN_FRONTIER));
        self.counts.frontier_size -= 1;
        self.record_depth(cell_index);
    }

    /// Records a tree node's depth for shading, if a view needs it. Its parent's must have been recorded.
    #[inline(always)]
    pub fn record_depth(&mut self, cell_index: usize) {
        if self.depth_map.is_none() {
            return;
        }
        let parent_offset = self
            .get_parent_direction(cell_index)
            .map(|direction| self.size.get_offset(direction) * self.unit.get_stride() as isize);
        if let Some(depth_map) = &mut self.depth_map {
            let get_depth = |offset: isize| depth_map.get_depth(cell_index.wrapping_add_signed(offset)) + 1;
            let depth = parent_offset.map_or(0, get_depth);
            depth_map.record_cell(cell_index, depth, self.counts.expanded);
        }
    }

    /// Gives a door the marks and the depth of the room that it leads into.
    #[inline(always)]
    pub fn mark_door(&mut self, door: usize, room: usize) {
        self.set_cell(door, self.get_cell(room).without_marks(Marks::IN_FRONTIER));
        if let Some(depth_map) = &mut self.depth_map {
            depth_map.record_cell(door, depth_map.get_depth(room), self.counts.expanded);
        }
    }

    pub fn mark_path_cell(&mut self, cell_index: usize) {
        self.set_cell(cell_index, self.get_cell(cell_index).with_marks(Marks::ON_PATH));
        if self.path_mipmaps.is_enabled() {
            self.path_mipmaps.add_cell(self.size.get_position(cell_index));
        }
    }
}
