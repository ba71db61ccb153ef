//! Everything that determines the image of a maze, and the level of detail that follows from it.

use std::iter;

use super::marks::{MIN_DETAIL_CELL_SIZE, MIN_SHAPE_CELL_SIZE};
use super::node_scores::MIN_SCORE_CELL_SIZE;
use super::palette::PaletteColor;
use super::projection::Projection;
use super::shading::Shading;
use super::view::{MazeStyle, View, WallStyle};
use crate::maze::{Cell, GoalMode, GoalVisit, Marks, Maze};
use crate::runner::{Run, RunState, TreeGrowth};

/// Limits the cells that [`Scene::iter_listed_frontier`] yields, so that a large frontier does not slow a frame.
const MAX_LISTED_FRONTIER_CELLS: usize = 1024;
/// Limits the cells that [`Scene::iter_current_branch`] yields, for the same reason.
const MAX_BRANCH_LENGTH: usize = 50_000;
/// The graph view shows depths only in cells that are this many pixels larger than the numbers view needs.
const GRAPH_DIGIT_PADDING: i32 = 3;
/// The value of the entrance in the original program's array.
const ENTRANCE_ARRAY_DIGIT: u32 = 9;
/// A frontier cell has no recorded depth, but its parent, one step away, has.
const MAX_STEPS_TO_RECORDED_DEPTH: u32 = 1;

/// A maze, optionally with a run on it, in a style and a projection.
pub struct Scene<'a> {
    pub maze: &'a Maze,
    pub run: Option<&'a Run>,
    pub style: MazeStyle,
    pub projection: Projection,
    /// The goals that have been visited so far, in order: by the route of `run`, unless a caller replaces them.
    pub goal_visits: &'a [GoalVisit],
}

impl<'a> Scene<'a> {
    /// Shows the maze of `run`, or `maze` if there is no run or its grid is not yet initialized.
    pub fn new(maze: &'a Maze, run: Option<&'a Run>, mut style: MazeStyle, projection: Projection) -> Scene<'a> {
        if !style.has_thin_walls(maze) {
            style.walls = WallStyle::Thick;
        }
        let run = run.filter(|run| run.is_initialized());
        Scene {
            maze: run.map_or(maze, |run| &run.state.maze),
            run,
            style,
            projection,
            goal_visits: run.map_or(&[], |run| run.state.get_shown_goal_visits()),
        }
    }

    /// Whether the cells that the solver has not seen are hidden. Its frontier is then its plan.
    pub(super) fn has_fog(&self) -> bool {
        self.get_run_state().is_some_and(|state| state.has_fog) && self.style.view != View::Path
    }

    /// Whether the fog hides `cell`.
    pub(super) fn is_hidden(&self, cell: Cell) -> bool {
        self.has_fog() && !cell.is_seen()
    }

    /// Whether a cell is a position of the maze's unit, and not a door or a post between rooms.
    pub(super) fn is_unit_position(&self, cell_index: usize) -> bool {
        let grid = &self.maze.grid;
        grid.unit.is_position(grid.size.get_position(cell_index))
    }

    pub fn get_run_state(&self) -> Option<&'a RunState> {
        self.run.map(|run| &run.state)
    }

    /// The cell size in whole pixels, which is 0 if the scene is downsampled.
    pub(super) fn get_cell_size(&self) -> i32 {
        self.projection.cell_size as i32
    }

    /// Whether a cell is smaller than a pixel.
    pub(super) fn is_downsampled(&self) -> bool {
        self.get_cell_size() < 1
    }

    /// Whether the view has numbers, and the cells are large enough for them.
    pub(super) fn has_cell_numbers(&self) -> bool {
        let view = self.style.view;
        if view == View::Graph {
            let has_depths = self
                .get_run_state()
                .is_some_and(|state| !state.depth_map.depths.is_empty());
            let min_cell_size = View::Numbers.get_min_cell_size(self.get_max_cell_number()) + GRAPH_DIGIT_PADDING;
            return has_depths && self.get_cell_size() >= min_cell_size;
        }
        view.has_digits() && self.get_cell_size() >= view.get_min_cell_size(self.get_max_cell_number())
    }

    /// Whether a mark is drawn as a color that fills its cell, instead of as a shape.
    pub(super) fn has_solid_marks(&self) -> bool {
        self.get_cell_size() < MIN_SHAPE_CELL_SIZE || self.style.view.has_digits() || self.has_cell_numbers()
    }

    /// Whether each reached cell has a line to its parent.
    pub(super) fn has_parent_links(&self) -> bool {
        let is_tree_view = matches!(self.style.view, View::Tree | View::Graph);
        // In a fog, the walk covers every link.
        is_tree_view && !self.has_fog() && self.get_cell_size() >= MIN_DETAIL_CELL_SIZE && !self.has_solid_marks()
    }

    /// Whether each filled dead end has a dot.
    pub(super) fn has_dead_end_dots(&self) -> bool {
        let has_space = self.get_cell_size() >= MIN_DETAIL_CELL_SIZE && self.style.walls == WallStyle::Thick;
        has_space && !self.has_solid_marks() && self.get_visible_marks().contains(Marks::FILLED)
    }

    /// Whether terrain is drawn. It is hidden until a generator has finished.
    pub(super) fn has_terrain(&self) -> bool {
        let is_generating = self.run.is_some_and(|run| run.is_generation() && !run.is_finished());
        !self.maze.grid.terrain.is_uniform() && !is_generating
    }

    /// Whether each node shows its g, h and f.
    pub(super) fn has_node_scores(&self) -> bool {
        let is_search_view = matches!(self.style.view, View::Tree | View::Plain | View::Numbers);
        is_search_view && self.get_cell_size() >= MIN_SCORE_CELL_SIZE && self.run.is_some_and(Run::has_node_scores)
    }

    /// Whether the number in a cell is its g, instead of its depth.
    pub(super) fn has_path_cost_numbers(&self) -> bool {
        self.style.view == View::Numbers && self.run.is_some_and(Run::has_weighted_path_costs)
    }

    pub(super) fn get_max_cell_number(&self) -> u32 {
        self.run.map_or(0, Run::estimate_max_node_number)
    }

    pub(super) fn get_max_depth(&self) -> u32 {
        self.get_run_state().map_or(0, |state| state.depth_map.max_depth)
    }

    /// The run, if it is still searching or generating and the view shows its progress.
    pub(super) fn get_active_run(&self) -> Option<&'a Run> {
        let run = self.run?;
        let is_active = !run.is_finished() && run.get_trace_start().is_none();
        (is_active && self.style.view != View::Path).then_some(run)
    }

    /// The index of the cell that the last step of the active run processed.
    pub(super) fn get_current_cell(&self) -> Option<usize> {
        let focus = self.get_active_run()?.get_last_step().get_focus()?;
        Some(focus.cell_index)
    }

    /// Yields cell indices from the run's own frontier, in the two cases where the marks in the grid do not suffice:
    /// a generator may not set them, and downsampling skips most of them.
    pub(super) fn iter_listed_frontier(&self) -> impl Iterator<Item = usize> {
        let run = self
            .get_active_run()
            .filter(|run| run.is_generation() || self.is_downsampled());
        let entries = run.into_iter().flat_map(|run| run.iter_frontier());
        entries.take(MAX_LISTED_FRONTIER_CELLS).map(|entry| entry.cell_index)
    }

    /// In a depth-first search, yields the index of the current cell and then those of its ancestors.
    pub(super) fn iter_current_branch(&self) -> impl Iterator<Item = usize> {
        let is_depth_first = self.run.and_then(|run| run.get_tree_growth()) == Some(TreeGrowth::DepthFirst);
        // In a search for all goals, the cells hold only the first of their states.
        let has_true_parents = self.maze.goal_mode != GoalMode::All;
        let leaf = if is_depth_first && has_true_parents {
            self.get_current_cell()
        } else {
            None
        };
        let state = self.get_run_state();
        iter::successors(leaf, move |&cell_index| state?.get_parent(cell_index)).take(MAX_BRANCH_LENGTH)
    }

    /// The depth of a reached cell, if the run records depths.
    pub(super) fn get_depth(&self, cell_index: usize) -> Option<u32> {
        self.get_run_state()?.get_depth(cell_index, MAX_STEPS_TO_RECORDED_DEPTH)
    }

    /// The number that a cell shows if [`Scene::has_cell_numbers`]: its array value, its g or its depth.
    pub(super) fn get_cell_number(&self, cell_index: usize) -> Option<String> {
        let cell = self.maze.grid.get_cell(cell_index);
        match self.style.view {
            _ if self.is_hidden(cell) => None,
            View::Array if cell_index == self.maze.entrance => Some(ENTRANCE_ARRAY_DIGIT.to_string()),
            View::Array => Some(cell.get_array_digit().to_string()),
            _ if self.has_path_cost_numbers() => {
                let path_cost = self.run?.get_path_cost(cell_index)?;
                Some(((10.0 * path_cost).round() / 10.0).to_string())
            }
            _ if cell.is_reached() && self.is_unit_position(cell_index) => {
                Some(self.get_depth(cell_index)?.to_string())
            }
            _ => None,
        }
    }

    /// The number that the endpoint at `cell_index` shows instead of its letter, if any.
    pub(super) fn get_endpoint_number(&self, cell_index: usize) -> Option<String> {
        if self.style.view.has_digits() && self.has_cell_numbers() {
            self.get_cell_number(cell_index)
        } else {
            None
        }
    }

    /// The marks that are drawn. The frontier is hidden once the search has its answer.
    pub(super) fn get_visible_marks(&self) -> Marks {
        if self.style.view == View::Path {
            return Marks::ON_PATH;
        }
        let mut marks = Marks::ON_PATH | Marks::REACHED | Marks::FROM_EXIT | Marks::FILLED;
        if self.run.is_none_or(|run| run.get_answer().is_none()) {
            marks |= Marks::IN_FRONTIER;
        }
        marks
    }

    /// The background color of `cell`, before terrain and shading are applied.
    pub(super) fn get_cell_color(&self, cell: Cell) -> PaletteColor {
        let is_hidden = self.is_hidden(cell);
        let cell = cell.with_only_marks(self.get_visible_marks());
        if cell.is_on_path() && self.has_solid_marks() {
            PaletteColor::PATH
        } else if cell.is_in_frontier() && self.has_solid_marks() {
            PaletteColor::FRONTIER
        } else if is_hidden {
            PaletteColor::FOG
        } else if cell.is_wall() {
            PaletteColor::WALL
        } else if cell.is_reached_from_entrance() {
            PaletteColor::REACHED
        } else if cell.is_reached_from_exit() {
            PaletteColor::FROM_EXIT
        } else if cell.is_filled_dead_end() && !cell.is_in_frontier() {
            PaletteColor::FILLED
        } else {
            PaletteColor::FLOOR
        }
    }

    /// The heat view shades cells by depth. When downsampled, other views of the search shade by expansion order.
    pub(super) fn get_shading(&self) -> Option<Shading<'a>> {
        let state = self.get_run_state()?;
        match self.style.view {
            View::Heat => Shading::from_depths(state),
            View::Path => None,
            _ if self.is_downsampled() => Shading::from_expansion_order(state),
            _ => None,
        }
    }
}
