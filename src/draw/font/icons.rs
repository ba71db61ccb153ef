//! Symbols for the window's controls. font8x8 lacks them, and Unifont's are too thin.

use super::bitmap::Bitmap;
use super::{Font, Glyph};
use crate::draw::rect::{Point, Rect};

/// An icon is designed on a square grid of this size, which is scaled to the height of a capital letter.
const GRID_SIZE: i32 = 12;
/// The number of samples along each side of a grid square.
const SAMPLES_PER_UNIT: i32 = 6;

/// The vertices of a convex polygon, clockwise.
type Polygon = &'static [Point];

fn find_polygons(character: char) -> Option<&'static [Polygon]> {
    let polygons: &[Polygon] = match character {
        '▶' => &[&[(1, 0), (12, 6), (1, 12)]],
        '◀' => &[&[(11, 0), (11, 12), (0, 6)]],
        '▲' => &[&[(6, 1), (12, 11), (0, 11)]],
        '▼' => &[&[(0, 1), (12, 1), (6, 11)]],
        '▾' => &[&[(1, 4), (11, 4), (6, 10)]],
        '⏸' => &[
            &[(1, 0), (5, 0), (5, 12), (1, 12)],
            &[(7, 0), (11, 0), (11, 12), (7, 12)],
        ],
        '⏮' => &[&[(0, 0), (2, 0), (2, 12), (0, 12)], &[(12, 0), (12, 12), (2, 6)]],
        '⏭' => &[&[(0, 0), (10, 6), (0, 12)], &[(10, 0), (12, 0), (12, 12), (10, 12)]],
        '⏴' => &[&[(7, 1), (7, 11), (0, 6)], &[(9, 1), (11, 1), (11, 11), (9, 11)]],
        '⏵' => &[&[(1, 1), (3, 1), (3, 11), (1, 11)], &[(5, 1), (12, 6), (5, 11)]],
        '✓' => &[&[(2, 5), (6, 9), (4, 11), (0, 7)], &[(10, 1), (12, 3), (4, 11), (2, 9)]],
        '✕' => &[&[(3, 1), (11, 9), (9, 11), (1, 3)], &[(9, 1), (11, 3), (3, 11), (1, 9)]],
        _ => return None,
    };
    Some(polygons)
}

pub fn get_advance(font: Font, character: char) -> Option<f32> {
    find_polygons(character).map(|_| font.get_ascent() as f32)
}

pub fn rasterize_glyph(font: Font, character: char) -> Option<Glyph> {
    let polygons = find_polygons(character)?;
    let sample_count = GRID_SIZE * SAMPLES_PER_UNIT;
    let bitmap = Bitmap::from_predicate(sample_count, sample_count, |x, y| {
        polygons.iter().any(|polygon| contains_sample(polygon, x, y))
    });
    Some(bitmap.resample_to_glyph(Rect::new(0, 0, font.get_ascent(), font.get_ascent())))
}

/// Whether the center of the sample at `x`, `y` is on the inner side of every edge of `polygon`.
fn contains_sample(polygon: Polygon, x: i32, y: i32) -> bool {
    let next_vertices = polygon.iter().cycle().skip(1);
    polygon.iter().zip(next_vertices).all(|(&(x1, y1), &(x2, y2))| {
        // In half samples, relative to the start of the edge.
        let x_offset = 2 * (x - x1 * SAMPLES_PER_UNIT) + 1;
        let y_offset = 2 * (y - y1 * SAMPLES_PER_UNIT) + 1;
        (x2 - x1) * y_offset - (y2 - y1) * x_offset >= 0
    })
}
