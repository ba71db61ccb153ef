//! What is drawn over or next to a maze but is not in its grid: a trail, fog, the pointer, grid lines and rulers.

use std::ops::Range;

use super::layout::round_tick_step;
use super::marks;
use super::palette::PaletteColor;
use super::projection::Projection;
use super::rect::Rect;
use super::surface::Surface;
use super::text::TextStyle;
use super::view::GRID_LINE_WIDTH;
use crate::maze::{Direction, Grid, Position, Size};

/// The pointer surrounds a square of at least this many pixels, however small its cell is.
const MIN_POINTER_SIZE: i32 = 5;
const POINTER_LINE_WIDTH: i32 = 2;
/// The width of the contrasting border on each side of the pointer's line.
const POINTER_BORDER_WIDTH: i32 = 1;
/// The space between a ruler's label and the maze or the next label, in pixels before the text is scaled.
const RULER_GAP: i32 = 7;
/// Unless every cell has a label, labels are at least this many times their width apart.
const SPARSE_LABEL_PITCH: f64 = 2.1;

/// Each of `moves` is the position that it starts from, and its direction.
pub fn paint_trail(surface: &mut dyn Surface, projection: &Projection, moves: &[(Position, Direction)]) {
    let cell_size = projection.cell_size as i32;
    let width = marks::get_path_width(cell_size).min(cell_size).max(1);
    for &(position, direction) in moves {
        let cell_rect = projection.get_cell_rect(position);
        marks::paint_link(surface, cell_rect, direction, width, PaletteColor::LINK);
    }
}

/// Covers every cell that is more than `radius` cells from `center_cell`.
pub fn paint_fog(surface: &mut dyn Surface, projection: &Projection, center_cell: Rect, radius: i32) {
    let visible_rect = projection.get_visible_rect();
    let left = visible_rect.x;
    let right = visible_rect.get_right();
    let mut fill_fog = |top_left, bottom_right| {
        let fog_rect = Rect::from_corners(top_left, bottom_right);
        surface.fill_rect(fog_rect.intersect_with(visible_rect), PaletteColor::FOG);
    };

    let disc_top = center_cell.y - radius * center_cell.height;
    let disc_bottom = center_cell.get_bottom() + radius * center_cell.height;
    fill_fog((left, visible_rect.y), (right, disc_top));
    fill_fog((left, disc_bottom), (right, visible_rect.get_bottom()));

    // This is (radius + 1/2)², rounded down, which gives a rounder disc than radius² does.
    let squared_radius = radius * (radius + 1);
    for row_offset in -radius..=radius {
        let top = center_cell.y + row_offset * center_cell.height;
        let bottom = top + center_cell.height;
        let half_width = (squared_radius - row_offset * row_offset).isqrt() * center_cell.width;
        fill_fog((left, top), (center_cell.x - half_width, bottom));
        fill_fog((center_cell.get_right() + half_width, top), (right, bottom));
    }
}

/// Outlines the cell at `position`.
pub fn paint_pointer(surface: &mut dyn Surface, projection: &Projection, position: Position) {
    let cell_rect = projection.get_cell_rect(position);
    let inner_rect = Rect::new_square(cell_rect.get_center(), cell_rect.width.max(MIN_POINTER_SIZE));
    let outline = inner_rect.expand_by(POINTER_LINE_WIDTH);
    let bordered_width = POINTER_LINE_WIDTH + 2 * POINTER_BORDER_WIDTH;
    surface.set_clip(Some(
        projection.area.expand_by(POINTER_LINE_WIDTH + POINTER_BORDER_WIDTH),
    ));
    surface.draw_outline(
        outline.expand_by(POINTER_BORDER_WIDTH),
        bordered_width,
        PaletteColor::FLOOR,
    );
    surface.draw_outline(outline, POINTER_LINE_WIDTH, PaletteColor::PLAYER);
    surface.set_clip(None);
}

/// Paints a line along the top and the left edge of every visible cell.
pub fn paint_grid_lines(surface: &mut dyn Surface, projection: &Projection, color: PaletteColor) {
    let visible_rect = projection.get_visible_rect();
    for row in projection.get_visible_rows() {
        let (_, y) = projection.get_cell_corner(Position::new(row, 0));
        let line = Rect::new(visible_rect.x, y, visible_rect.width, GRID_LINE_WIDTH);
        surface.fill_rect(line.intersect_with(visible_rect), color);
    }
    for column in projection.get_visible_columns() {
        let (x, _) = projection.get_cell_corner(Position::new(0, column));
        let line = Rect::new(x, visible_rect.y, GRID_LINE_WIDTH, visible_rect.height);
        surface.fill_rect(line.intersect_with(visible_rect), color);
    }
}

/// Row numbers to the left of a maze, and column numbers above it.
#[derive(Clone, Copy)]
pub struct Rulers {
    pub style: TextStyle,
    /// The size of the badges of small endpoints, for which the rulers leave space.
    pub badge_size: i32,
}

impl Rulers {
    /// The part of `area` that remains for a maze of `maze_size`.
    pub fn get_maze_area(self, area: Rect, maze_size: Size) -> Rect {
        let inner_area = area
            .skip_left(self.measure_label(maze_size.height))
            .skip_top(self.style.get_line_height());
        let clearance = self.get_clearance(Projection::get_fitting_cell_size(inner_area, maze_size));
        inner_area.skip_left(clearance).skip_top(clearance)
    }

    /// The y of the top of the column numbers.
    pub fn get_top(self, projection: &Projection) -> i32 {
        projection.get_visible_rect().y - self.style.get_line_height() - self.get_clearance(projection.cell_size)
    }

    /// The numbers are in the unit and the base of `grid`.
    pub fn paint_labels(self, surface: &mut dyn Surface, projection: &Projection, grid: &Grid) {
        self.paint_row_labels(surface, projection, grid);
        self.paint_column_labels(surface, projection, grid);
    }

    fn paint_row_labels(self, surface: &mut dyn Surface, projection: &Projection, grid: &Grid) {
        let style = self.style.with_dim_color().align_right();
        let visible_rect = projection.get_visible_rect();
        let right = visible_rect.x - style.scale_length(RULER_GAP) - self.get_clearance(projection.cell_size);
        for (row, number) in iter_labels(
            projection.get_visible_rows(),
            grid,
            self.get_label_step(projection, grid),
        ) {
            let cell_rect = projection.get_cell_rect(Position::new(row, 0));
            let (_, center_y) = cell_rect.get_center();
            if visible_rect.contains((visible_rect.x, center_y)) {
                let top = style.get_centered_top(cell_rect);
                surface.draw_text((right, top), style, &number.to_string());
            }
        }
    }

    fn paint_column_labels(self, surface: &mut dyn Surface, projection: &Projection, grid: &Grid) {
        let style = self.style.with_dim_color().align_center();
        let visible_rect = projection.get_visible_rect();
        let top = self.get_top(projection);
        let columns = projection.get_visible_columns();
        for (column, number) in iter_labels(columns, grid, self.get_label_step(projection, grid)) {
            let (center_x, _) = projection.get_cell_rect(Position::new(0, column)).get_center();
            if visible_rect.contains((center_x, visible_rect.y)) {
                surface.draw_text((center_x, top), style, &number.to_string());
            }
        }
    }

    /// The extra distance from the maze, if its cells are so small that its endpoints have badges.
    fn get_clearance(self, cell_size: f64) -> i32 {
        if cell_size < f64::from(marks::MIN_DETAIL_CELL_SIZE) {
            self.badge_size
        } else {
            0
        }
    }

    /// The width of `number` and of the gap next to it.
    fn measure_label(self, number: usize) -> i32 {
        self.style.measure_width(&number.to_string()) + self.style.scale_length(RULER_GAP)
    }

    /// The difference between one label and the next: 1 if every cell or room has space for one, and else a round number.
    fn get_label_step(self, projection: &Projection, grid: &Grid) -> usize {
        let stride = grid.unit.get_stride();
        let max_number = projection
            .get_visible_rows()
            .end
            .max(projection.get_visible_columns().end);
        let cells_per_label =
            f64::from(self.measure_label(max_number / stride)) / (projection.cell_size * stride as f64);
        if cells_per_label <= 1.0 {
            return 1;
        }
        round_tick_step(SPARSE_LABEL_PITCH * cells_per_label) as usize
    }
}

/// Yields each of `coordinates` that has a label, with its number.
fn iter_labels(coordinates: Range<usize>, grid: &Grid, label_step: usize) -> impl Iterator<Item = (usize, usize)> {
    coordinates
        .filter(|&coordinate| grid.unit.is_position(Position::new(coordinate, coordinate)))
        .map(|coordinate| (coordinate, coordinate / grid.unit.get_stride() + grid.base))
        .filter(move |(_, number)| number.is_multiple_of(label_step))
}
