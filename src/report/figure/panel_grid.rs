//! Arranges a figure's panels in rows and columns, and selects the size of a cell. All lengths are in pixels.

use anyhow::{Result, ensure};

use super::specification::Figure;
use crate::draw::{Point, Projection, Rect, View};
use crate::locale::message;
use crate::maze::Size;
use crate::report::image_format::ImageFormat;

const MAX_PANEL_COUNT: usize = 32;
const DEFAULT_COLUMN_COUNT: usize = 3;
/// A maze whose width exceeds its height by more than this factor gets a row of its own.
const WIDE_ASPECT_RATIO: usize = 2;

/// In the graph view, a panel has the maze on the left and the search tree, with a gap before it, on the right.
pub const GRAPH_WIDTH: i32 = 768;
const GRAPH_GAP: i32 = 32;
const GRAPH_HEIGHT: i32 = 640;
const MAZE_WIDTH_BESIDE_GRAPH: i32 = 600;

/// The limits of the default cell size. `--cell` can exceed them.
const MAX_CELL_SIZE: f64 = 48.0;
const MIN_LEGIBLE_CELL_SIZE: f64 = 3.0;
const MAX_MAZE_WIDTH: i32 = 900;

/// The area to which the default cell size fits all mazes of a figure.
struct TargetArea {
    width: i32,
    height: i32,
    /// To keep its cells legible, each maze may outgrow its share of the area up to this side.
    max_maze_side: i32,
}

const PAGE_AREA: TargetArea = TargetArea {
    width: 1320,
    height: 1700,
    max_maze_side: 1200,
};
const SLIDE_AREA: TargetArea = TargetArea {
    width: 1200,
    height: 680,
    max_maze_side: 800,
};

#[derive(Clone, Copy)]
pub struct PanelGrid {
    pub column_count: i32,
    pub row_count: i32,
    /// Below 1, a pixel summarizes several cells.
    pub cell_size: f64,
    /// The maze and, in the graph view, the graph.
    pub panel_size: Point,
}

impl PanelGrid {
    /// Fails if the mazes alone exceed a limit of `format`.
    pub fn new(figure: &Figure, panel_count: usize, format: ImageFormat, maze_size: Size) -> Result<PanelGrid> {
        ensure!(
            panel_count <= MAX_PANEL_COUNT,
            message!("report-too-many-panels", panel_count, limit = MAX_PANEL_COUNT)
        );
        let column_count = select_column_count(figure, panel_count, maze_size) as i32;
        let row_count = panel_count.div_ceil(column_count as usize) as i32;
        let cell_size = match figure.cell_size {
            Some(cell_size) => f64::from(cell_size),
            None => select_cell_size(figure.style.view, format, maze_size, column_count, row_count),
        };

        let total_width = maze_size.width as f64 * cell_size * f64::from(column_count);
        let total_height = maze_size.height as f64 * cell_size * f64::from(row_count);
        format.validate_pixel_size(total_width, total_height)?;
        if cell_size >= 1.0 {
            format.validate_cell_count(maze_size.get_area() * panel_count)?;
        }

        let (maze_width, maze_height) = Projection::get_pixel_size(maze_size, cell_size);
        let panel_size = if figure.style.view == View::Graph {
            (maze_width + GRAPH_GAP + GRAPH_WIDTH, maze_height.max(GRAPH_HEIGHT))
        } else {
            (maze_width, maze_height)
        };
        Ok(PanelGrid {
            column_count,
            row_count,
            cell_size,
            panel_size,
        })
    }
}

fn is_wide(maze_size: Size) -> bool {
    maze_size.width > WIDE_ASPECT_RATIO * maze_size.height
}

fn select_column_count(figure: &Figure, panel_count: usize, maze_size: Size) -> usize {
    let solver_count = figure.solvers.len();
    let stage_count = figure.stages.len();
    let has_row_per_solver = solver_count > 1 && stage_count > 1 && panel_count == solver_count * stage_count;
    if figure.style.view == View::Graph {
        1
    } else if has_row_per_solver {
        stage_count
    } else if is_wide(maze_size) {
        1
    } else if matches!(panel_count, 4 | 7 | 8) {
        // These counts fill two rows more evenly than they fill the default columns.
        panel_count.div_ceil(2)
    } else {
        panel_count.min(DEFAULT_COLUMN_COUNT)
    }
}

/// Fits a still image to a page, and an animation to a slide.
fn select_cell_size(view: View, format: ImageFormat, maze_size: Size, column_count: i32, row_count: i32) -> f64 {
    let fit_maze = |width: i32, height: i32| {
        Projection::get_fitting_cell_size(Rect::new(0, 0, width, height), maze_size).min(MAX_CELL_SIZE)
    };
    if view == View::Graph {
        return fit_maze(MAZE_WIDTH_BESIDE_GRAPH, GRAPH_HEIGHT);
    }
    let target = if format == ImageFormat::Gif {
        SLIDE_AREA
    } else {
        PAGE_AREA
    };
    let mut column_width = target.width / column_count;
    if !is_wide(maze_size) {
        column_width = column_width.min(MAX_MAZE_WIDTH);
    }
    let fitting_size = fit_maze(column_width, target.height / row_count);
    let legible_size = fit_maze(target.max_maze_side, target.max_maze_side).min(MIN_LEGIBLE_CELL_SIZE);
    let size_for_view = view.get_min_cell_size(maze_size.get_area() as u32);
    fitting_size.max(legible_size).max(size_for_view.into())
}
