//! A scanline rasterizer with the nonzero winding rule. Coverage is exact along x, and sampled along y.

use itertools::Itertools as _;

use super::polygon::{Polygon, Vertex};
use crate::draw::font::Glyph;
use crate::draw::rect::Rect;

const SCANLINES_PER_PIXEL: i32 = 8;
/// Rounded up, so that a pixel that all its scanlines cover saturates.
const COVERAGE_PER_SCANLINE: f32 = 256.0 / SCANLINES_PER_PIXEL as f32;

/// A point where an edge crosses a scanline, relative to the mask.
struct Crossing {
    scanline: i32,
    x: f32,
    /// 1 for a downward edge, and -1 for an upward one.
    winding: i32,
}

/// Returns the coverage mask of the union of `polygons`.
pub fn rasterize_polygons(polygons: &[Polygon]) -> Glyph {
    let pixels = polygons
        .iter()
        .flatten()
        .map(|vertex| Rect::new(vertex.x.floor() as i32, vertex.y.floor() as i32, 1, 1));
    let Some(bounds) = pixels.reduce(Rect::union_with) else {
        return Glyph::default();
    };
    let mut crossings = Vec::new();
    for polygon in polygons {
        let vertices = polygon
            .iter()
            .map(|vertex| Vertex::new(vertex.x - bounds.x as f32, vertex.y - bounds.y as f32));
        for (start, end) in vertices.circular_tuple_windows() {
            add_crossings(&mut crossings, start, end);
        }
    }
    crossings.sort_unstable_by(|first, second| first.scanline.cmp(&second.scanline).then(first.x.total_cmp(&second.x)));

    let row_length = bounds.width as usize;
    let mut coverage = vec![0; row_length * bounds.height as usize];
    // Polygons are closed, so the winding number is back at 0 after each scanline.
    let mut winding = 0;
    let mut span_start = 0.0;
    for crossing in crossings {
        if winding == 0 {
            span_start = crossing.x;
        }
        winding += crossing.winding;
        let row_start = (crossing.scanline / SCANLINES_PER_PIXEL) as usize * row_length;
        if winding == 0
            && let Some(row) = coverage.get_mut(row_start..row_start + row_length)
        {
            add_span(row, span_start, crossing.x);
        }
    }
    Glyph { bounds, coverage }
}

fn add_crossings(crossings: &mut Vec<Crossing>, start: Vertex, end: Vertex) {
    // Scanline `n` is at the center of the `n`th horizontal strip.
    let find_next_scanline = |y: f32| (y * SCANLINES_PER_PIXEL as f32 - 0.5).ceil() as i32;
    let winding = if end.y > start.y { 1 } else { -1 };
    for scanline in find_next_scanline(start.y.min(end.y))..find_next_scanline(start.y.max(end.y)) {
        let y = (scanline as f32 + 0.5) / SCANLINES_PER_PIXEL as f32;
        let x = start.interpolate_to(end, (y - start.y) / (end.y - start.y)).x;
        crossings.push(Crossing { scanline, x, winding });
    }
}

fn add_span(row: &mut [u8], start: f32, end: f32) {
    let columns = row
        .iter_mut()
        .enumerate()
        .take(end.ceil() as usize)
        .skip(start as usize);
    for (column, coverage) in columns {
        let overlap = end.min(column as f32 + 1.0) - start.max(column as f32);
        *coverage = coverage.saturating_add((overlap * COVERAGE_PER_SCANLINE + 0.5) as u8);
    }
}

#[cfg(test)]
mod tests {
    use super::{Polygon, Rect, Vertex, rasterize_polygons};

    fn create_strip(left: f32, right: f32) -> Polygon {
        let corners = [(left, 4.0), (right, 4.0), (right, 5.0), (left, 5.0)];
        corners.map(|(x, y)| Vertex::new(x, y)).to_vec()
    }

    #[test]
    fn overlap_is_covered_once() {
        let mask = rasterize_polygons(&[create_strip(-0.5, 1.25), create_strip(-0.5, 0.5)]);
        assert_eq!(mask.bounds, Rect::new(-1, 4, 3, 2));
        assert_eq!(mask.coverage, [128, 255, 64, 0, 0, 0]);
    }
}
