//! The lattices of pictures whose cells are too small for a comb: pixel grids, and slightly enlarged ones.

use itertools::Itertools as _;

use super::model::{AxisLattice, Lattice, LatticeKind};
use super::profile::EdgeProfile;
use crate::import::image::color::Color;
use crate::import::image::geometry::{PixelRect, compute_share};
use crate::import::image::palette::CLUSTER_RADIUS;
use crate::import::image::picture::Picture;
use crate::import::image::wall_mask::WallClassifier;

/// The runs of a pixel grid are this short on average, unless it is mostly open. Tiles with gaps have longer ones.
const MAX_MEAN_RUN_LENGTH: f32 = 6.0;
/// The number of rows from which run lengths are measured.
const SAMPLED_ROW_COUNT: usize = 50;
/// A pixel is blurred if it is a blend of its two neighbors, and this far from both.
const MIN_BLUR_DISTANCE: f32 = 12.0;
/// A smoothed picture has a blurred pixel at most edges. A pixel grid has one only beside a gray marker.
const MAX_BLURRED_SHARE: f32 = 0.1;
/// With this share of its runs one pixel long, a picture has one-pixel corridors or walls on purpose.
const MIN_NARROW_SHARE: f32 = 0.05;
/// With this share of its runs isolated wall pixels, a picture is a field of obstacles.
const MIN_ISOLATED_SHARE: f32 = 0.15;
/// Larger cells have a comb.
const MAX_ENLARGED_PERIOD: f64 = 4.0;
/// In a shorter side, rows of a pixel grid are equal at regular intervals by chance.
const MIN_ENLARGED_SIDE: usize = 16;
/// Rounding moves a line by less than a pixel. Alternating widths and an offset add a little.
const MAX_ROUNDING_ERROR: f64 = 1.01;

/// The lengths of the horizontal runs of wall and of floor, in a sample of rows.
#[derive(Debug, Default)]
pub struct RunLengthStats {
    pixel_count: usize,
    run_count: usize,
    narrow_floor_count: usize,
    narrow_wall_count: usize,
    isolated_wall_count: usize,
    blurred_count: usize,
}

impl RunLengthStats {
    pub fn measure_rect(picture: &Picture, classifier: &WallClassifier, rect: PixelRect) -> RunLengthStats {
        let is_wall = |x: usize, y: usize| classifier.is_wall(picture.get_pixel(x, y));
        let mut stats = RunLengthStats::default();
        // An odd step visits both the rows of walls and the rows of rooms.
        for y in rect.get_ys().step_by((rect.get_ys().len() / SAMPLED_ROW_COUNT) | 1) {
            let flags = rect.get_xs().map(|x| is_wall(x, y)).collect_vec();
            let mut x = rect.left;
            for run in flags.chunk_by(|first, second| first == second) {
                stats.run_count += 1;
                let is_faint = run[0]
                    && picture
                        .get_color(x as f64, y as f64)
                        .get_distance(classifier.wall.color)
                        > CLUSTER_RADIUS;
                stats.blurred_count +=
                    usize::from(is_faint || is_blurred(picture, x, y) || is_blurred(picture, x.max(1) - 1, y));
                if run == [false] {
                    stats.narrow_floor_count += 1;
                } else if run == [true] {
                    let mut xs_below = x.saturating_sub(1)..rect.right.min(x + 2);
                    let is_isolated = y + 1 < rect.bottom && !xs_below.any(|x| is_wall(x, y + 1));
                    stats.narrow_wall_count += 1;
                    stats.isolated_wall_count += usize::from(is_isolated);
                }
                x += run.len();
            }
            stats.pixel_count += flags.len();
        }
        stats
    }

    pub fn is_sharp(&self) -> bool {
        compute_share(self.blurred_count, self.run_count) <= MAX_BLURRED_SHARE
    }

    pub fn has_narrow_floor(&self) -> bool {
        compute_share(self.narrow_floor_count, self.run_count) >= MIN_NARROW_SHARE
    }

    pub fn has_narrow_walls(&self) -> bool {
        compute_share(self.narrow_wall_count, self.run_count) >= MIN_NARROW_SHARE
    }

    pub fn has_isolated_walls(&self) -> bool {
        compute_share(self.isolated_wall_count, self.run_count) >= MIN_ISOLATED_SHARE
    }

    pub fn has_short_runs(&self) -> bool {
        compute_share(self.pixel_count, self.run_count) <= MAX_MEAN_RUN_LENGTH
    }
}

fn is_blurred(picture: &Picture, x: usize, y: usize) -> bool {
    let [before, color, after]: [Color; 3] =
        [-1.0, 0.0, 1.0].map(|offset| picture.get_color(x as f64 + offset, y as f64));
    let smaller_step = color.get_distance(before).min(color.get_distance(after));
    smaller_step >= MIN_BLUR_DISTANCE && color.is_blend_of(before, after, MIN_BLUR_DISTANCE)
}

pub fn create_pixel_lattice() -> Lattice {
    let lines = AxisLattice {
        period: 1.0,
        ..AxisLattice::default()
    };
    Lattice::new(LatticeKind::Pixels, [lines.clone(), lines])
}

/// The lattice of a pixel grid that was enlarged without smoothing: it has a line at every edge, and they are evenly
/// spaced but for rounding.
pub fn fit_enlarged_lattice(profiles: &[EdgeProfile; 2]) -> Option<Lattice> {
    let axes = [fit_enlarged_axis(&profiles[0])?, fit_enlarged_axis(&profiles[1])?];
    let shorter_side = profiles[0].get_length().min(profiles[1].get_length());
    let period = axes[0].period.max(axes[1].period);
    let are_periods_equal = (axes[0].period - axes[1].period).abs() * shorter_side as f64 <= 2.0 * period * period;
    let is_significant = shorter_side >= MIN_ENLARGED_SIDE || axes.iter().all(|lines| lines.period == 2.0);
    if !are_periods_equal || !is_significant {
        return None;
    }
    Some(Lattice::new(LatticeKind::Blocks, axes))
}

fn fit_enlarged_axis(profile: &EdgeProfile) -> Option<AxisLattice> {
    let is_line = |&coordinate: &usize| {
        coordinate == profile.start || coordinate == profile.get_end() || profile.count_edges_at(coordinate) > 0
    };
    let coordinates = (profile.start..=profile.get_end()).filter(is_line);
    let exact_lines = coordinates.map(|coordinate| coordinate as f64).collect_vec();
    let origin = profile.start as f64;
    let period = profile.get_length() as f64 / (exact_lines.len() - 1) as f64;
    let errors = (0..exact_lines.len()).map(|index| exact_lines[index] - origin - index as f64 * period);
    let (min_error, max_error) = errors.minmax().into_option()?;
    if period == 1.0 || period > MAX_ENLARGED_PERIOD || max_error - min_error > MAX_ROUNDING_ERROR {
        return None;
    }
    Some(AxisLattice {
        origin,
        period,
        line_width: 0.0,
        exact_lines,
    })
}

#[cfg(test)]
mod tests {
    use super::{EdgeProfile, PixelRect, fit_enlarged_lattice};
    use crate::import::image::bitmap::Bitmap;

    fn count_enlarged_cells(percent: usize) -> Option<usize> {
        let side = 30 * percent / 100;
        let bitmap = Bitmap::from_fn(side, side, |x, y| {
            (x * 100 / percent + y * 100 / percent).is_multiple_of(2)
        });
        let lattice = fit_enlarged_lattice(&EdgeProfile::measure_both_axes(
            &bitmap,
            PixelRect::from_size(bitmap.size),
        ))?;
        Some(lattice.axes[0].exact_lines.len() - 1)
    }

    #[test]
    fn enlarged_checkerboard_keeps_its_cell_count() {
        for percent in [110, 150, 200, 270] {
            assert_eq!(count_enlarged_cells(percent), Some(30), "{percent}%");
        }
        assert_eq!(count_enlarged_cells(100), None);
    }
}
