//! Paints a picture with its reading over it.

use std::array;
use std::ops::Range;

use super::edits::{Corner, PicturePoint, find_span, get_cell_center};
use crate::draw::{PaletteColor, Point, Projection, Rect, RgbImage};
use crate::import::{Draft, PixelRect};
use crate::maze::Position;
use crate::ui::Ui;
use crate::workspace::Viewport;

/// Walls are tinted in the first of these, unless the picture's walls are near it. Neither depends on the theme,
/// because the picture does not.
const WALL_TINTS: [[u8; 3]; 2] = [[0, 110, 255], [255, 0, 170]];
/// The sum of the channel differences below which a wall color is near a tint.
const MIN_TINT_DIFFERENCE: u32 = 220;
const LATTICE_LINE_COLOR: [u8; 3] = [128; 3];
/// The picture outside the crop is blended with this.
const OUTSIDE_COLOR: [u8; 3] = [96; 3];
/// Smaller cells, in window pixels, have no lattice lines.
const MIN_LINED_CELL_SIZE: f64 = 7.0;
/// A thin wall is drawn this many window pixels wider on each side, so that its tint is visible.
const THIN_WALL_REACH: f64 = 1.5;
/// Lengths at the base text size.
const HANDLE_SIZE: i32 = 12;
const END_MARKER_SIZE: i32 = 20;
const OUTLINE_WIDTH: i32 = 2;

/// Converts between the pixels of the picture and of the window. Each pixel of the picture is a cell of `projection`.
#[derive(Clone, Copy)]
pub struct PictureView {
    pub projection: Projection,
}

/// What one column or row of window pixels shows.
struct AxisSample {
    /// Two points, so that a thin line is not lost when the picture is reduced.
    coordinates: [f64; 2],
    cell_index: Option<usize>,
    is_lattice_line: bool,
}

impl PictureView {
    pub fn new(draft: &Draft, viewport: &Viewport) -> PictureView {
        let area = viewport.layout.get_content_area();
        let size = draft.picture.get_size();
        let mut projection = viewport.camera.get_projection(area, size, 0);
        // A maze is drawn at whole pixels a cell, but a picture can fill the area, less the handles.
        let inner_area = area.shrink_by(viewport.layout.scale_length(HANDLE_SIZE) / 2);
        let fitting_scale = (f64::from(inner_area.width.max(1)) / size.width as f64)
            .min(f64::from(inner_area.height.max(1)) / size.height as f64);
        if projection.cell_size <= fitting_scale.max(Projection::get_fitting_cell_size(area, size)) {
            let (center_x, center_y) = area.get_center();
            projection.cell_size = fitting_scale;
            projection.x = center_x - (fitting_scale * size.width as f64 / 2.0) as i32;
            projection.y = center_y - (fitting_scale * size.height as f64 / 2.0) as i32;
        }
        PictureView { projection }
    }

    pub fn to_picture_point(self, (x, y): Point) -> PicturePoint {
        let Projection { cell_size, .. } = self.projection;
        [x - self.projection.x, y - self.projection.y].map(|offset| (f64::from(offset) + 0.5) / cell_size)
    }

    pub fn to_window_point(self, point: PicturePoint) -> Point {
        let [x, y] = point.map(|coordinate| (coordinate * self.projection.cell_size).round() as i32);
        (self.projection.x + x, self.projection.y + y)
    }

    fn to_window_rect(self, rect: PixelRect) -> Rect {
        let [top_left, bottom_right] =
            [Corner::TOP_LEFT, Corner::BOTTOM_RIGHT].map(|corner| self.to_window_point(corner.get_point(rect)));
        Rect::from_corners(top_left, bottom_right)
    }

    /// The part of the window that shows the picture.
    pub fn get_visible_rect(self) -> Rect {
        let picture_rect = self.to_window_rect(PixelRect::from_size(self.projection.maze_size));
        picture_rect.intersect_with(self.projection.area)
    }

    /// The square by which `corner` of `crop` is dragged.
    pub fn get_handle_rect(self, corner: Corner, crop: PixelRect, viewport: &Viewport) -> Rect {
        Rect::new_square(
            self.to_window_point(corner.get_point(crop)),
            viewport.layout.scale_length(HANDLE_SIZE),
        )
    }

    /// The visible part of the picture, with the walls of `draft` tinted.
    pub fn render_image(self, draft: &Draft) -> RgbImage {
        let rect = self.get_visible_rect();
        let columns = self.sample_axis(draft, 0, rect.x..rect.get_right());
        let rows = self.sample_axis(draft, 1, rect.y..rect.get_bottom());
        let tint = select_tint(draft.wall_color);
        let mut pixels = Vec::with_capacity(columns.len() * rows.len());
        for row in &rows {
            for column in &columns {
                let [first, second] = [0, 1].map(|index| {
                    draft
                        .picture
                        .get_nearest_pixel(column.coordinates[index], row.coordinates[index])
                });
                let mut color = blend_colors(first, second);
                match (row.cell_index, column.cell_index) {
                    (Some(row), Some(column)) if draft.grid.get_row(row)[column].is_wall() => {
                        color = blend_colors(color, tint)
                    }
                    (Some(_), Some(_)) => {}
                    _ => color = blend_colors(color, OUTSIDE_COLOR),
                }
                if row.cell_index.and(column.cell_index).is_some() && (row.is_lattice_line || column.is_lattice_line) {
                    color = blend_colors(color, LATTICE_LINE_COLOR);
                }
                let [red, green, blue] = color;
                pixels.push(u32::from_be_bytes([0, red, green, blue]));
            }
        }
        RgbImage {
            size: (columns.len() as i32, rows.len() as i32),
            pixels,
        }
    }

    /// `axis` is 0 for x and 1 for y.
    fn sample_axis(self, draft: &Draft, axis: usize, window_coordinates: Range<i32>) -> Vec<AxisSample> {
        let spans = &draft.spans[axis];
        let step = self.projection.cell_size.recip();
        let reach = if draft.has_thin_walls {
            THIN_WALL_REACH * step
        } else {
            0.0
        };
        let has_lines = !draft.has_thin_walls && spans[0].get_length() >= MIN_LINED_CELL_SIZE * step;
        let sample_coordinate = |window_coordinate: i32| {
            let center = self.to_picture_point((window_coordinate, window_coordinate))[axis];
            let cell_index = find_span(spans, center, reach);
            AxisSample {
                coordinates: [center - step / 4.0, center + step / 4.0],
                cell_index,
                is_lattice_line: has_lines && cell_index != find_span(spans, center - step, reach),
            }
        };
        window_coordinates.map(sample_coordinate).collect()
    }

    /// Paints the crop with its handles. `active_corner` is the one that the arrow keys move.
    pub fn paint_crop(self, ui: &mut Ui, viewport: &Viewport, crop: PixelRect, active_corner: Option<Corner>) {
        let width = ui.layout.scale_length(OUTLINE_WIDTH);
        ui.surface
            .draw_outline(self.to_window_rect(crop).expand_by(width), width, PaletteColor::ACCENT);
        for corner in Corner::ALL {
            let rect = self.get_handle_rect(corner, crop, viewport);
            let fill = if active_corner == Some(corner) {
                PaletteColor::TEXT
            } else {
                PaletteColor::ACCENT
            };
            ui.surface.fill_rect(rect, fill);
            ui.surface.draw_outline(rect, width / 2, PaletteColor::BACKGROUND);
        }
    }

    pub fn paint_ends(self, ui: &mut Ui, draft: &Draft) {
        let markers = [("S", PaletteColor::ENTRANCE), ("E", PaletteColor::EXIT)];
        for (end, (letter, color)) in draft.ends.into_iter().zip(markers) {
            let Some(cell) = end else { continue };
            let side = ui.layout.scale_length(END_MARKER_SIZE);
            let rect = Rect::new_square(self.to_window_point(get_cell_center(draft, cell)), side);
            let border_rect = rect.expand_by(ui.layout.scale_length(OUTLINE_WIDTH));
            ui.surface
                .fill_rounded_rect(border_rect, side / 3, PaletteColor::PRIMARY_TEXT);
            ui.surface.fill_rounded_rect(rect, side / 4, color);
            ui.surface.draw_centered_text(
                rect,
                ui.layout.text_style.with_color(PaletteColor::PRIMARY_TEXT),
                letter,
            );
        }
    }

    /// Draws two outlines, one of which contrasts with any picture.
    pub fn paint_cell_outline(self, ui: &mut Ui, draft: &Draft, cell: Position, color: PaletteColor) {
        let xs = draft.spans[0][cell.column];
        let ys = draft.spans[1][cell.row];
        let rect = Rect::from_corners(
            self.to_window_point([xs.start, ys.start]),
            self.to_window_point([xs.end, ys.end]),
        );
        let width = ui.layout.scale_length(OUTLINE_WIDTH);
        ui.surface
            .draw_outline(rect.expand_by(2 * width), width, PaletteColor::BACKGROUND);
        ui.surface.draw_outline(rect.expand_by(width), width, color);
    }
}

fn select_tint(wall_color: [u8; 3]) -> [u8; 3] {
    let [tint, alternative] = WALL_TINTS;
    let differences = (0..3).map(|channel| u32::from(tint[channel].abs_diff(wall_color[channel])));
    if differences.sum::<u32>() < MIN_TINT_DIFFERENCE {
        alternative
    } else {
        tint
    }
}

fn blend_colors(first: [u8; 3], second: [u8; 3]) -> [u8; 3] {
    array::from_fn(|channel| first[channel].midpoint(second[channel]))
}
