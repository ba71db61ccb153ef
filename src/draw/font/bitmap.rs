//! A one-bit image, and the filters that turn a pixel font's glyph into a smooth one.

use std::ops::Range;

use super::glyph::Glyph;
use crate::draw::rect::Rect;

#[derive(Debug, PartialEq, Eq)]
pub struct Bitmap {
    pub width: i32,
    pub height: i32,
    /// In row-major order.
    pixels: Vec<bool>,
}

impl Bitmap {
    /// `is_set` takes the x and y of a pixel.
    pub fn from_predicate(width: i32, height: i32, is_set: impl Fn(i32, i32) -> bool) -> Bitmap {
        let pixels = (0..width * height).map(|index| is_set(index % width, index / width));
        Bitmap {
            width,
            height,
            pixels: pixels.collect(),
        }
    }

    /// Pixels outside the bitmap are clear.
    pub fn is_set(&self, x: i32, y: i32) -> bool {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        is_inside && self.pixels[(y * self.width + x) as usize]
    }

    /// Doubles both dimensions by the Scale2x algorithm, which turns staircases into diagonals.
    pub fn apply_scale2x(&self) -> Bitmap {
        Bitmap::from_predicate(2 * self.width, 2 * self.height, |output_x, output_y| {
            let x = output_x / 2;
            let y = output_y / 2;
            // The offsets toward the corner of the source pixel that the output pixel is in.
            let x_offset = 2 * (output_x % 2) - 1;
            let y_offset = 2 * (output_y % 2) - 1;
            let near_horizontal = self.is_set(x + x_offset, y);
            let near_vertical = self.is_set(x, y + y_offset);
            let is_diagonal_edge = near_horizontal == near_vertical
                && near_horizontal != self.is_set(x - x_offset, y)
                && near_vertical != self.is_set(x, y - y_offset);
            if is_diagonal_edge {
                near_horizontal
            } else {
                self.is_set(x, y)
            }
        })
    }

    /// Thickens every stroke by `x_extent` pixels to the right and by `y_extent` pixels downward.
    pub fn dilate_strokes(&self, x_extent: i32, y_extent: i32) -> Bitmap {
        Bitmap::from_predicate(self.width, self.height, |x, y| {
            (y - y_extent..=y).any(|row| (x - x_extent..=x).any(|column| self.is_set(column, row)))
        })
    }

    /// Scales the bitmap to `bounds` with a box filter: a pixel's coverage is the share of its area that is set.
    pub fn resample_to_glyph(&self, bounds: Rect) -> Glyph {
        let mut coverage = Vec::with_capacity((bounds.width * bounds.height) as usize);
        for y in 0..bounds.height {
            for x in 0..bounds.width {
                // In units of which a source pixel has `bounds.width` by `bounds.height`, so that all are integers.
                let mut covered_area = 0;
                for (row, height) in iter_overlaps(y * self.height..(y + 1) * self.height, bounds.height) {
                    for (column, width) in iter_overlaps(x * self.width..(x + 1) * self.width, bounds.width) {
                        covered_area += i32::from(self.is_set(column, row)) * width * height;
                    }
                }
                coverage.push((covered_area * 255 / (self.width * self.height)) as u8);
            }
        }
        Glyph { bounds, coverage }
    }
}

/// For consecutive intervals of `interval_length`, yields the index of each that overlaps `span`, and by how much.
fn iter_overlaps(span: Range<i32>, interval_length: i32) -> impl Iterator<Item = (i32, i32)> {
    let indices = span.start / interval_length..=(span.end - 1) / interval_length;
    indices.map(move |index| {
        let start = span.start.max(index * interval_length);
        let end = span.end.min((index + 1) * interval_length);
        (index, end - start)
    })
}

#[cfg(test)]
mod tests {
    use super::{Bitmap, Rect};

    fn parse_bitmap(rows: &[&str]) -> Bitmap {
        let is_set = |x: i32, y: i32| rows[y as usize].as_bytes()[x as usize] == b'#';
        Bitmap::from_predicate(rows[0].len() as i32, rows.len() as i32, is_set)
    }

    #[test]
    fn scale2x_joins_diagonal_pixels() {
        let expected = parse_bitmap(&["##..", "###.", ".###", "..##"]);
        assert_eq!(parse_bitmap(&["#.", ".#"]).apply_scale2x(), expected);
    }

    #[test]
    fn coverage_is_the_share_of_the_area() {
        let glyph = parse_bitmap(&["#.#"]).resample_to_glyph(Rect::new(0, 0, 2, 1));
        assert_eq!(glyph.coverage, [170, 170]);
        let glyph = parse_bitmap(&["#."]).resample_to_glyph(Rect::new(0, 0, 3, 1));
        assert_eq!(glyph.coverage, [255, 127, 0]);
    }
}
