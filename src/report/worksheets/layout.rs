//! Divides a worksheet page into a heading and one tile for each puzzle. All lengths are in pixels.

use anyhow::{Result, bail, ensure};

use super::paper::PaperSize;
use crate::draw::{Camera, Point, Projection, Rect, Surface, TextStyle, Typeface};
use crate::locale::message;
use crate::maze::Size;

pub const PIXELS_PER_POINT: i32 = 4;
const MARGIN: i32 = 40 * PIXELS_PER_POINT;
const HEADING_HEIGHT: i32 = 30 * PIXELS_PER_POINT;
const HEADING_TEXT_SIZE: i32 = 16 * PIXELS_PER_POINT;
const MIN_HEADING_TEXT_SIZE: i32 = 8 * PIXELS_PER_POINT;
const TILE_PADDING: i32 = 12 * PIXELS_PER_POINT;
/// The space above a maze for the puzzle's number, and below it for the maze code.
const TILE_HEADER_HEIGHT: i32 = 30 * PIXELS_PER_POINT;
const TILE_FOOTER_HEIGHT: i32 = 20 * PIXELS_PER_POINT;
/// Half a millimeter, which is the width of a pencil line.
const MIN_CELL_SIZE: f64 = 6.0;

pub struct SheetLayout {
    page_size: Point,
    column_count: i32,
    row_count: i32,
    maze_size: Size,
}

/// The part of a page that belongs to one puzzle.
pub struct Tile {
    pub area: Rect,
    pub projection: Projection,
}

impl SheetLayout {
    /// Fails if `puzzles_per_page` has no layout, or if the cells would be too small to print.
    pub fn new(paper: PaperSize, puzzles_per_page: usize, maze_size: Size) -> Result<SheetLayout> {
        let column_count = match puzzles_per_page {
            1 | 2 => 1,
            4 | 6 => 2,
            _ => bail!(message!("report-per-page-invalid", puzzles_per_page)),
        };
        let (width_in_points, height_in_points) = paper.get_size_in_points();
        let layout = SheetLayout {
            page_size: (width_in_points * PIXELS_PER_POINT, height_in_points * PIXELS_PER_POINT),
            column_count,
            row_count: puzzles_per_page as i32 / column_count,
            maze_size,
        };
        ensure!(
            layout.get_tile(0).projection.cell_size >= MIN_CELL_SIZE,
            message!("report-sheet-cells-too-small", size = maze_size, puzzles_per_page)
        );
        Ok(layout)
    }

    pub fn get_page_size(&self) -> Point {
        self.page_size
    }

    /// `tile_index` counts in reading order.
    pub fn get_tile(&self, tile_index: usize) -> Tile {
        // The padding of the outer tiles overlaps the margin.
        let page = Rect::from_corners((0, 0), self.page_size);
        let body = page.shrink_by(MARGIN - TILE_PADDING).skip_top(HEADING_HEIGHT);
        let area = body
            .get_tile(tile_index as i32, (self.column_count, self.row_count))
            .shrink_by(TILE_PADDING);
        let (maze_area, _) = area.skip_top(TILE_HEADER_HEIGHT).split_bottom(TILE_FOOTER_HEIGHT);
        let projection = Camera::default().get_projection(maze_area, self.maze_size, 0);
        Tile { area, projection }
    }

    pub fn paint_heading(&self, surface: &mut dyn Surface, heading: &str) {
        let (page_width, _) = self.page_size;
        let max_width = page_width - 2 * MARGIN;
        // A long heading shrinks before it is truncated.
        let mut style = TextStyle::new(Typeface::Outline, HEADING_TEXT_SIZE).align_center();
        while style.measure_width(heading) > max_width && style.font.size > MIN_HEADING_TEXT_SIZE {
            style.font.size -= 1;
        }
        surface.draw_text((page_width / 2, MARGIN), style, &style.truncate_end(heading, max_width));
    }
}
