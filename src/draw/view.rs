//! The options for how a maze and a search are displayed.

use clap::ValueEnum;

use crate::choice::display_as_choice_name;
use crate::locale::message;
use crate::maze::{Maze, Unit};

/// The smallest cell, in pixels, in which the single digit of the array view is legible.
const MIN_ARRAY_CELL_SIZE: i32 = 12;
/// The space in pixels for each digit of a number in a cell.
const MIN_DIGIT_WIDTH: i32 = 8;
/// Cells have space for at least this many digits, so that the layout does not change when a depth reaches 10.
const MIN_DEPTH_DIGIT_COUNT: u32 = 2;
/// The width in pixels of the lines between cells that show numbers.
pub const GRID_LINE_WIDTH: i32 = 1;

/// What the cells show of a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum View {
    #[default]
    #[value(name = "tree")]
    Tree,
    #[value(name = "plain")]
    Plain,
    #[value(name = "heat")]
    Heat,
    #[value(name = "numbers")]
    Numbers,
    #[value(name = "array")]
    Array,
    #[value(name = "path")]
    Path,
    #[value(name = "graph")]
    Graph,
}

display_as_choice_name!(View);

impl View {
    pub fn get_description(self) -> String {
        match self {
            View::Tree => message!("draw-view-tree"),
            View::Plain => message!("draw-view-plain"),
            View::Heat => message!("draw-view-heat"),
            View::Numbers => message!("draw-view-numbers"),
            View::Array => message!("draw-view-array"),
            View::Path => message!("draw-view-path"),
            View::Graph => message!("draw-view-graph"),
        }
    }

    /// Whether the run must record a depth map.
    pub fn needs_depths(self) -> bool {
        matches!(self, View::Heat | View::Numbers)
    }

    pub fn has_rulers(self) -> bool {
        self.has_digits() || self == View::Graph
    }

    pub fn has_digits(self) -> bool {
        matches!(self, View::Numbers | View::Array)
    }

    /// The smallest cell size, in pixels, at which this view is legible for depths up to `max_depth`.
    pub fn get_min_cell_size(self, max_depth: u32) -> i32 {
        match self {
            View::Numbers => MIN_DIGIT_WIDTH * count_depth_digits(max_depth) as i32 + GRID_LINE_WIDTH,
            View::Array => MIN_ARRAY_CELL_SIZE,
            View::Tree | View::Plain | View::Heat | View::Path | View::Graph => 0,
        }
    }
}

/// The number of digits that a cell needs space for. `max_depth` covers closed cells; the frontier is one deeper.
pub fn count_depth_digits(max_depth: u32) -> u32 {
    let frontier_depth = max_depth.saturating_add(1);
    (frontier_depth.ilog10() + 1).max(MIN_DEPTH_DIGIT_COUNT)
}

/// Whether walls fill their cells or are drawn as lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum WallStyle {
    #[default]
    #[value(name = "thick")]
    Thick,
    #[value(name = "thin")]
    Thin,
}

display_as_choice_name!(WallStyle);

impl WallStyle {
    /// A maze that is counted in rooms has thin walls, unless `view` needs whole cells for its digits.
    pub fn select_default(unit: Unit, view: View) -> WallStyle {
        if unit == Unit::Room && !view.has_digits() {
            WallStyle::Thin
        } else {
            WallStyle::Thick
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MazeStyle {
    pub view: View,
    pub walls: WallStyle,
}

impl MazeStyle {
    /// Thin walls apply only to a maze with rooms, in a view without digits.
    pub fn has_thin_walls(self, maze: &Maze) -> bool {
        self.walls == WallStyle::Thin && !self.view.has_digits() && maze.grid.has_rooms()
    }
}
