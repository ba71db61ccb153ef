//! Builds polygons. With the y axis pointing down, all of them run clockwise.

use std::f32::consts::{FRAC_PI_2, PI, TAU};
use std::mem;

/// The edges that approximate the semicircle at each end of a line segment.
const CAP_EDGE_COUNT: u8 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vertex {
    pub x: f32,
    pub y: f32,
}

pub type Polygon = Vec<Vertex>;

impl Vertex {
    pub fn new(x: f32, y: f32) -> Vertex {
        Vertex { x, y }
    }

    /// The point that is `fraction` of the way to `end`.
    pub fn interpolate_to(self, end: Vertex, fraction: f32) -> Vertex {
        Vertex::new(
            self.x + (end.x - self.x) * fraction,
            self.y + (end.y - self.y) * fraction,
        )
    }

    /// `angle` is in radians, clockwise from the x axis.
    fn move_toward_angle(self, angle: f32, distance: f32) -> Vertex {
        Vertex::new(self.x + distance * angle.cos(), self.y + distance * angle.sin())
    }

    fn measure_distance(self, other: Vertex) -> f32 {
        (other.x - self.x).hypot(other.y - self.y)
    }
}

/// Without `rotation`, which is in turns, one vertex is straight above `center`.
pub fn create_regular_polygon(center: Vertex, radius: f32, side_count: u8, rotation: f32) -> Polygon {
    let get_angle = |index: u8| TAU * (f32::from(index) / f32::from(side_count) + rotation) - FRAC_PI_2;
    (0..side_count)
        .map(|index| center.move_toward_angle(get_angle(index), radius))
        .collect()
}

/// Returns one polygon for each segment between consecutive `points`. Their round ends form the joins.
pub fn stroke_polyline(points: &[Vertex], width: f32) -> Vec<Polygon> {
    let segments = points.array_windows();
    segments
        .map(|&[start, end]| stroke_segment(start, end, width))
        .collect()
}

fn stroke_segment(start: Vertex, end: Vertex, width: f32) -> Polygon {
    let heading = (end.y - start.y).atan2(end.x - start.x);
    let mut polygon = Vec::new();
    for (cap_center, first_angle) in [(end, heading - FRAC_PI_2), (start, heading + FRAC_PI_2)] {
        for index in 0..=CAP_EDGE_COUNT {
            let angle = first_angle + PI * f32::from(index) / f32::from(CAP_EDGE_COUNT);
            polygon.push(cap_center.move_toward_angle(angle, width / 2.0));
        }
    }
    polygon
}

/// Cuts a polyline into shorter ones. `pattern` repeats, and alternates between the lengths of dashes and of gaps.
/// An empty pattern is a solid line.
pub fn split_into_dashes(points: &[Vertex], pattern: &[f32]) -> Vec<Vec<Vertex>> {
    let mut lengths = pattern.iter().copied().cycle();
    let mut remaining_length = lengths.next().unwrap_or(f32::INFINITY);
    let mut pieces = Vec::new();
    let mut piece = Vec::from_iter(points.first().copied());
    for &[mut start, end] in points.array_windows() {
        while start.measure_distance(end) > remaining_length {
            start = start.interpolate_to(end, remaining_length / start.measure_distance(end));
            piece.push(start);
            pieces.push(mem::replace(&mut piece, vec![start]));
            remaining_length = lengths.next().unwrap_or(f32::INFINITY);
        }
        remaining_length -= start.measure_distance(end);
        piece.push(end);
    }
    pieces.push(piece);
    // Every second piece is a gap.
    pieces.into_iter().step_by(2).collect()
}

#[cfg(test)]
mod tests {
    use super::{Vertex, split_into_dashes};

    #[test]
    fn dash_continues_around_a_corner() {
        let points = [Vertex::new(0.0, 0.0), Vertex::new(8.0, 0.0), Vertex::new(8.0, 4.0)];

        let dashes = split_into_dashes(&points, &[4.0, 2.0]);

        let expected_second_dash = [Vertex::new(6.0, 0.0), points[1], Vertex::new(8.0, 2.0)];
        assert_eq!(dashes, [&[points[0], Vertex::new(4.0, 0.0)][..], &expected_second_dash]);
        assert_eq!(split_into_dashes(&points, &[]), [points]);
    }
}
