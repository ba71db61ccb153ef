//! Undoes the rotation and the perspective of a photo or a scan.

use anyhow::Result;

use super::picture::Picture;
use super::regions::Region;
use crate::maze::Size;

/// The corners of a region that is already upright are within this many pixels of its bounds.
const MAX_UPRIGHT_ERROR: usize = 1;
/// A smaller maze has too few pixels to survive resampling.
const MIN_SIDE: f64 = 40.0;
/// Opposite sides differ by less than this factor in a photo that is taken from roughly above.
const MAX_SIDE_RATIO: f64 = 1.5;
/// The pixels that are kept around the corners, so that the outer wall is complete.
const MARGIN: usize = 4;

type Vector = [f64; 2];

/// A projective map from the unit square to a quadrilateral.
struct Homography {
    origin: Vector,
    u_direction: Vector,
    v_direction: Vector,
    /// How the divisor grows with u and with v.
    perspective: Vector,
}

impl Homography {
    fn new([top_left, top_right, bottom_left, bottom_right]: [Vector; 4]) -> Homography {
        let right_side = subtract_vectors(top_right, bottom_right);
        let bottom_side = subtract_vectors(bottom_left, bottom_right);
        let skew = subtract_vectors(subtract_vectors(top_left, top_right), bottom_side);
        let determinant = compute_cross_product(right_side, bottom_side);
        let perspective = [
            compute_cross_product(skew, bottom_side) / determinant,
            compute_cross_product(right_side, skew) / determinant,
        ];
        let compute_direction =
            |corner: Vector, growth: f64| subtract_vectors(corner.map(|value| value * (1.0 + growth)), top_left);
        Homography {
            origin: top_left,
            u_direction: compute_direction(top_right, perspective[0]),
            v_direction: compute_direction(bottom_left, perspective[1]),
            perspective,
        }
    }

    fn map_point(&self, u: f64, v: f64) -> Vector {
        let scale = 1.0 / (1.0 + u * self.perspective[0] + v * self.perspective[1]);
        let map_axis =
            |axis: usize| (self.origin[axis] + u * self.u_direction[axis] + v * self.v_direction[axis]) * scale;
        [map_axis(0), map_axis(1)]
    }
}

fn subtract_vectors(first: Vector, second: Vector) -> Vector {
    [first[0] - second[0], first[1] - second[1]]
}

fn compute_cross_product(first: Vector, second: Vector) -> f64 {
    first[0] * second[1] - first[1] * second[0]
}

/// Resamples `region` so that its corners form an upright rectangle. Returns `None` if they already do, or if they
/// cannot be those of a rectangle.
pub fn rectify_region(picture: &Picture, region: &Region) -> Result<Option<Picture>> {
    let corners = region.corners.map(|point| point.map(|value| value as f64 + 0.5));
    let Some(size) = measure_rectangle(corners) else {
        return Ok(None);
    };
    if is_upright(region) {
        return Ok(None);
    }
    let homography = Homography::new(corners);
    let to_unit = |index: usize, length: usize| (index as f64 - MARGIN as f64) / (length - 1) as f64;
    let us: Vec<f64> = (0..size.width + 2 * MARGIN).map(|x| to_unit(x, size.width)).collect();
    let mut rectified = Picture {
        width: us.len(),
        ..Picture::default()
    };
    let mut row = vec![[0; 3]; us.len()];
    for y in 0..size.height + 2 * MARGIN {
        let v = to_unit(y, size.height);
        for (pixel, &u) in row.iter_mut().zip(&us) {
            let [source_x, source_y] = homography.map_point(u, v);
            *pixel = picture.get_nearest_pixel(source_x, source_y);
        }
        rectified.push_row(row.as_flattened())?;
    }
    Ok(Some(rectified))
}

fn is_upright(region: &Region) -> bool {
    let [top_left, top_right, bottom_left, bottom_right] = region.corners;
    let errors = [
        top_left[1].abs_diff(top_right[1]),
        bottom_left[1].abs_diff(bottom_right[1]),
        top_left[0].abs_diff(bottom_left[0]),
        top_right[0].abs_diff(bottom_right[0]),
    ];
    errors.iter().all(|&error| error <= MAX_UPRIGHT_ERROR)
}

/// The size in pixels of the rectangle that `corners` show.
fn measure_rectangle([top_left, top_right, bottom_left, bottom_right]: [Vector; 4]) -> Option<Size> {
    let measure_sides = |sides: [[Vector; 2]; 2]| {
        let [first, second] = sides.map(|[start, end]| (end[0] - start[0]).hypot(end[1] - start[1]));
        let is_plausible = first.min(second) >= MIN_SIDE && first.max(second) <= MAX_SIDE_RATIO * first.min(second);
        is_plausible.then_some(first.midpoint(second).round() as usize + 1)
    };
    let width = measure_sides([[top_left, top_right], [bottom_left, bottom_right]])?;
    let height = measure_sides([[top_left, bottom_left], [top_right, bottom_right]])?;
    Some(Size::new(width, height))
}

#[cfg(test)]
mod tests {
    use super::Homography;

    #[test]
    fn homography_maps_the_corners_and_keeps_the_diagonals_straight() {
        let corners = [[10.0, 0.0], [30.0, 0.0], [0.0, 30.0], [40.0, 30.0]];
        let homography = Homography::new(corners);
        let units = [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0], [0.5, 0.5]];
        let diagonal_intersection = [20.0, 10.0];
        for ([u, v], expected) in units
            .into_iter()
            .zip(corners.into_iter().chain([diagonal_intersection]))
        {
            let [x, y] = homography.map_point(u, v);
            assert!((x - expected[0]).hypot(y - expected[1]) < 1e-9, "{u},{v} gives {x},{y}");
        }
    }
}
