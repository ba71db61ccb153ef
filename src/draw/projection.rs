//! Conversion between the cells of a maze and the pixels of a surface.

use std::ops::Range;

use super::rect::{Point, Rect};
use crate::maze::{Position, Size};

/// In pixels.
pub const MAX_CELL_SIZE: f64 = 128.0;
/// A downsampled maze is at least this many pixels wide and high, so that a very narrow one stays visible.
const MIN_DOWNSAMPLED_LENGTH: i32 = 2;

/// A point in a maze, in fractional cells from its top left corner.
#[derive(Clone, Copy, Debug, Default)]
pub struct MazePoint {
    pub row: f64,
    pub column: f64,
}

/// The position and scale of a maze on a surface.
#[derive(Clone, Copy, Debug)]
pub struct Projection {
    /// The part of the surface in which the maze is drawn.
    pub area: Rect,
    pub maze_size: Size,
    /// The left edge of the maze, which may lie far outside `area`.
    pub x: i32,
    /// The top edge of the maze, which may lie far outside `area`.
    pub y: i32,
    /// Pixels per cell: an integer, or a fraction less than 1.
    pub cell_size: f64,
}

impl Projection {
    /// The largest cell size at which the whole maze fits in `area`.
    pub fn get_fitting_cell_size(area: Rect, maze_size: Size) -> f64 {
        let max_cell_width = f64::from(area.width.max(1)) / maze_size.width as f64;
        let max_cell_height = f64::from(area.height.max(1)) / maze_size.height as f64;
        let cell_size = max_cell_width.min(max_cell_height);
        if cell_size < 1.0 {
            cell_size
        } else {
            cell_size.floor().min(MAX_CELL_SIZE)
        }
    }

    /// The width and height of a whole maze, in pixels.
    pub fn get_pixel_size(maze_size: Size, cell_size: f64) -> Point {
        let min_length = if cell_size < 1.0 { MIN_DOWNSAMPLED_LENGTH } else { 1 };
        let get_length = |cell_count: usize| ((cell_count as f64 * cell_size).round() as i32).max(min_length);
        (get_length(maze_size.width), get_length(maze_size.height))
    }

    /// The part of `area` that the maze covers.
    pub fn get_visible_rect(&self) -> Rect {
        let (width, height) = Projection::get_pixel_size(self.maze_size, self.cell_size);
        Rect::new(self.x, self.y, width, height).intersect_with(self.area)
    }

    /// The pixel at the top left corner of a cell.
    #[inline]
    pub(super) fn get_cell_corner(&self, position: Position) -> Point {
        // Coordinates fit in an `i32`, which converts to `f64` faster than a `usize` does.
        let get_offset = |coordinate: usize| (f64::from(coordinate as i32) * self.cell_size) as i32;
        (self.x + get_offset(position.column), self.y + get_offset(position.row))
    }

    /// The rectangle of a cell, which is at least one pixel wide and high.
    #[inline]
    pub fn get_cell_rect(&self, position: Position) -> Rect {
        let (x, y) = self.get_cell_corner(position);
        let side = (self.cell_size as i32).max(1);
        Rect::new(x, y, side, side)
    }

    pub fn get_index_rect(&self, cell_index: usize) -> Rect {
        self.get_cell_rect(self.maze_size.get_position(cell_index))
    }

    pub(super) fn get_maze_point(&self, pixel: Point) -> MazePoint {
        let (x, y) = pixel;
        MazePoint {
            row: f64::from(y - self.y) / self.cell_size,
            column: f64::from(x - self.x) / self.cell_size,
        }
    }

    /// The position of the visible cell at `pixel`, if there is one.
    pub fn find_position(&self, pixel: Point) -> Option<Position> {
        let point = self.get_maze_point(pixel);
        let position = Position::new(point.row as usize, point.column as usize);
        let is_visible_cell = self.get_visible_rect().contains(pixel) && self.maze_size.contains(position);
        is_visible_cell.then_some(position)
    }

    /// The rows in `area`, and one more on each side, whose links may extend into it.
    pub(super) fn get_visible_rows(&self) -> Range<usize> {
        let pixels = self.area.y - self.y..self.area.get_bottom() - self.y;
        self.get_cell_range(pixels, self.maze_size.height)
    }

    /// The columns in `area`, and one more on each side, whose links may extend into it.
    pub(super) fn get_visible_columns(&self) -> Range<usize> {
        let pixels = self.area.x - self.x..self.area.get_right() - self.x;
        self.get_cell_range(pixels, self.maze_size.width)
    }

    /// `pixels` is relative to the edge of the maze. A cast to `usize` turns a negative coordinate into 0.
    fn get_cell_range(&self, pixels: Range<i32>, cell_count: usize) -> Range<usize> {
        let first = (f64::from(pixels.start) / self.cell_size - 1.0) as usize;
        let last = f64::from(pixels.end) / self.cell_size + 1.0;
        let end = (last + 1.0) as usize;
        first.min(cell_count)..end.min(cell_count)
    }
}

#[cfg(test)]
mod tests {
    use super::{Position, Projection, Rect, Size};

    fn create_projection() -> Projection {
        Projection {
            area: Rect::new(0, 0, 50, 50),
            maze_size: Size::new(21, 9),
            x: -45,
            y: 10,
            cell_size: 10.0,
        }
    }

    #[test]
    fn find_position_inverts_get_cell_rect_for_visible_cells_only() {
        let projection = create_projection();
        let position = Position::new(2, 6);
        assert_eq!(projection.get_cell_rect(position), Rect::new(15, 30, 10, 10));
        assert_eq!(projection.find_position((24, 30)), Some(position));
        assert_eq!(projection.find_position((24, 9)), None);
        assert_eq!(projection.find_position((50, 30)), None);
    }

    #[test]
    fn visible_ranges_have_a_margin_inside_the_maze() {
        assert_eq!(create_projection().get_visible_columns(), 3..11);
        assert_eq!(create_projection().get_visible_rows(), 0..6);
    }
}
