//! Turns a bitmap glyph, whose strokes are one pixel wide, into scalable strokes. Lengths are in its pixels.

use itertools::iproduct;

use super::bitmap::Bitmap;
use crate::draw::rect::Point;
use crate::draw::shape::{Polygon, Vertex, stroke_polyline};

/// About the weight of a regular Chinese sans-serif typeface. It is above 1, so that solid areas have no holes.
const STROKE_WIDTH: f32 = 1.1;
/// Each link between two pixels is found once, from the one that comes first in reading order.
const FORWARD_OFFSETS: [Point; 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];
/// How far a pixel within a slanted stroke moves toward the midpoint of its two neighbors.
const SMOOTHING_FRACTION: f32 = 0.6;

/// Links the center of each set pixel to those of its neighbors.
pub fn trace_strokes(bitmap: &Bitmap) -> Vec<Polygon> {
    let mut polygons = Vec::new();
    for (y, x) in iproduct!(0..bitmap.height, 0..bitmap.width) {
        let start = get_smoothed_center(bitmap, (x, y));
        if bitmap.is_set(x, y) && list_link_offsets(bitmap, (x, y)).is_empty() {
            polygons.extend(stroke_polyline(&[start, start], STROKE_WIDTH));
        }
        for offset in FORWARD_OFFSETS {
            if let Some(last_pixel) = find_stroke_end(bitmap, (x, y), offset) {
                let end = get_smoothed_center(bitmap, last_pixel);
                polygons.extend(stroke_polyline(&[start, end], STROKE_WIDTH));
            }
        }
    }
    polygons
}

/// Diagonal neighbors are linked only if no third pixel connects them.
fn has_link(bitmap: &Bitmap, pixel: Point, offset: Point) -> bool {
    let (x, y) = pixel;
    let (x_offset, y_offset) = offset;
    let has_detour = is_diagonal(offset) && (bitmap.is_set(x + x_offset, y) || bitmap.is_set(x, y + y_offset));
    bitmap.is_set(x, y) && bitmap.is_set(x + x_offset, y + y_offset) && !has_detour
}

fn is_diagonal(offset: Point) -> bool {
    offset.0 != 0 && offset.1 != 0
}

fn list_link_offsets(bitmap: &Bitmap, pixel: Point) -> Vec<Point> {
    let offsets = FORWARD_OFFSETS.into_iter().flat_map(|(x, y)| [(x, y), (-x, -y)]);
    offsets.filter(|&offset| has_link(bitmap, pixel, offset)).collect()
}

/// Returns the last pixel of the straight segment that starts at `pixel` in the direction of `offset`, if one does.
fn find_stroke_end(bitmap: &Bitmap, pixel: Point, offset: Point) -> Option<Point> {
    let is_inside_segment =
        |(x, y): Point| has_link(bitmap, (x, y), offset) && has_link(bitmap, (x - offset.0, y - offset.1), offset);
    if !has_link(bitmap, pixel, offset) || is_inside_segment(pixel) {
        return None;
    }
    let mut last_pixel = (pixel.0 + offset.0, pixel.1 + offset.1);
    while is_inside_segment(last_pixel) {
        last_pixel = (last_pixel.0 + offset.0, last_pixel.1 + offset.1);
    }
    Some(last_pixel)
}

/// Straightens the staircase of a slanted stroke. Ends, junctions and right angles stay in place.
fn get_smoothed_center(bitmap: &Bitmap, pixel: Point) -> Vertex {
    let center = Vertex::new(pixel.0 as f32 + 0.5, pixel.1 as f32 + 0.5);
    let [first, second] = list_link_offsets(bitmap, pixel)[..] else {
        return center;
    };
    let is_obtuse_bend = first.0 * second.0 + first.1 * second.1 < 0;
    if !is_obtuse_bend {
        return center;
    }
    let midpoint = Vertex::new(
        center.x + (first.0 + second.0) as f32 / 2.0,
        center.y + (first.1 + second.1) as f32 / 2.0,
    );
    center.interpolate_to(midpoint, SMOOTHING_FRACTION)
}

#[cfg(test)]
mod tests {
    use super::{Bitmap, trace_strokes};

    #[test]
    fn cross_has_two_strokes_and_a_dot_has_one() {
        let cross = Bitmap::from_predicate(9, 9, |x, y| x == 4 || y == 4);
        assert_eq!(trace_strokes(&cross).len(), 2);
        let dot = Bitmap::from_predicate(3, 3, |x, y| x == 1 && y == 1);
        assert_eq!(trace_strokes(&dot).len(), 1);
    }
}
