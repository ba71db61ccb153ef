//! The drawing primitives, which raster and vector outputs both implement.

use std::ops::Range;

use super::font::Typeface;
use super::palette::PaletteColor;
use super::rect::{Point, Rect};
use super::rgb_image::RgbImage;
use super::text::TextStyle;

pub trait Surface {
    /// The typeface of the letters and numbers in a maze's cells.
    fn get_typeface(&self) -> Typeface;

    fn fill_rect(&mut self, rect: Rect, color: PaletteColor);

    /// Fills a row of adjacent cells. Cell `i` has `colors[i]`, and spans x from `edges[i]` to `edges[i + 1]`.
    fn fill_cell_row(&mut self, y_range: Range<i32>, edges: &[i32], colors: &[PaletteColor]);

    /// Draws one line of text. `anchor` is its top left, top center or top right, according to `style.align`.
    fn draw_text(&mut self, anchor: Point, style: TextStyle, text: &str);

    fn draw_line(&mut self, start: Point, end: Point, width: i32, color: PaletteColor);

    /// Restricts all later drawing to `clip`. `None` removes the restriction.
    fn set_clip(&mut self, clip: Option<Rect>);

    /// Fades all later drawing toward the background, or stops doing so. Only the window needs it.
    fn set_dimmed(&mut self, _is_dimmed: bool) {}

    /// Only the window needs it, so a surface with a palette draws nothing.
    fn draw_image(&mut self, _top_left: Point, _image: &RgbImage) {}

    fn fill_rounded_rect(&mut self, rect: Rect, radius: i32, color: PaletteColor) {
        let radius = radius.min(rect.width / 2).min(rect.height / 2).max(0);
        for row in 0..radius {
            // The horizontal distance from the center of a corner's circle to its edge, in the middle of the row.
            let half_chord = (f64::from(radius).powi(2) - (f64::from(radius - row) - 0.5).powi(2)).sqrt();
            let line = rect.take_top(1).shrink_horizontally(radius - half_chord.round() as i32);
            self.fill_rect(line.move_by((0, row)), color);
            self.fill_rect(line.move_by((0, rect.height - 1 - row)), color);
        }
        self.fill_rect(rect.skip_top(radius).take_top(rect.height - 2 * radius), color);
    }

    /// Draws a border of `width` pixels inside `rect`.
    fn draw_outline(&mut self, rect: Rect, width: i32, color: PaletteColor) {
        let top = rect.take_top(width);
        let (_, bottom) = rect.split_bottom(width);
        let left = Rect::new(rect.x, rect.y, width, rect.height);
        let (_, right) = rect.split_right(width);
        for side in [top, bottom, left, right] {
            self.fill_rect(side, color);
        }
    }

    /// Draws `text` vertically centered in `rect`, aligned by `style.align`, and truncated to the width of `rect`.
    fn draw_label(&mut self, rect: Rect, style: TextStyle, text: &str) {
        let anchor_x = rect.x + style.align.get_anchor_offset(rect.width);
        let truncated_text = style.truncate_end(text, rect.width);
        self.draw_text((anchor_x, style.get_centered_top(rect)), style, &truncated_text);
    }

    /// Draws `text` centered in `rect` on both axes.
    fn draw_centered_text(&mut self, rect: Rect, style: TextStyle, text: &str) {
        let (center_x, _) = rect.get_center();
        self.draw_text((center_x, style.get_centered_top(rect)), style.align_center(), text);
    }

    /// Wraps `text` to the width of `area`, and draws the lines that fit. Returns the part of `area` below them.
    fn draw_paragraph(&mut self, area: Rect, style: TextStyle, text: &str) -> Rect {
        let max_line_count = (area.height / style.get_line_height()) as usize;
        let mut remaining_area = area;
        for line in style.wrap_lines(text, area.width).iter().take(max_line_count) {
            self.draw_text((remaining_area.x, remaining_area.y), style, line);
            remaining_area = remaining_area.skip_top(style.get_line_height());
        }
        remaining_area
    }

    /// Scales a square bitmap to `rect`. The lowest bit of each of `rows` is its rightmost pixel.
    fn draw_bitmap(&mut self, rect: Rect, rows: &[u8], color: PaletteColor) {
        let side = rows.len() as i32;
        for (row, bits) in (0..).zip(rows) {
            for column in 0..side {
                let mask = 1 << (side - 1 - column);
                if bits & mask != 0 {
                    self.fill_rect(rect.get_tile(row * side + column, (side, side)), color);
                }
            }
        }
    }
}
