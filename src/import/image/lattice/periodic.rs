//! Interprets the combs of both axes as a lattice of blocks or of rooms.

use itertools::{Itertools as _, iproduct};

use super::comb::{Comb, PeakLists, get_tolerance};
use super::model::{AxisLattice, Lattice, LatticeKind};
use super::profile::EdgeProfile;
use crate::import::image::geometry::Span;

/// A title and axis labels lower the alignment of a region to about this.
const MIN_ALIGNMENT: f64 = 0.4;
/// A grid line or a gap between blocks takes up at most this share of the period.
const MAX_GRID_LINE_SHARE: f64 = 0.3;
/// A wall this close to half the period, in pixels or as a share of the period, is a block like its rooms.
const HALF_PERIOD_TOLERANCE: f64 = 0.45;
const HALF_PERIOD_TOLERANCE_SHARE: f64 = 0.03;
/// A thinner wall is an effect of rounding.
const MIN_WALL_WIDTH: f64 = 0.6;
/// A narrower room is a grid line between blocks, or a cell of a pixel grid.
const MIN_ROOM_WIDTH: f64 = 1.5;
/// The score that an axis loses if none of its lines has an edge. Half the true period leaves every other line unused.
const UNUSED_LINE_PENALTY: f64 = 0.4;
/// A third of the true period leaves about this share unused.
const MAX_UNUSED_SHARE: f64 = 0.55;
/// A line is used if its edges are this many times as dense as those of letters and noise between the lines.
const MIN_SIGNAL_TO_NOISE: f64 = 2.0;
/// Added to the line count, because a few lines are often unused by chance.
const UNUSED_LINE_PRIOR_COUNT: usize = 4;
/// The score that square cells gain. It outweighs a few unused lines, but not every other line of a real maze.
const SQUARE_BONUS: f64 = 0.11;
/// Periods within this ratio are equal.
const MAX_SQUARE_RATIO: f64 = 1.04;
/// Estimates of the period within this ratio lead to the same comb.
const MAX_DUPLICATE_RATIO: f64 = 1.01;
/// A plot that is stretched to fill its axes has cells of up to this aspect ratio.
const MAX_ASPECT_RATIO: f64 = 4.0;
/// The walls of both axes have the same width, within this many pixels, or the same share of the period.
const WALL_WIDTH_TOLERANCE: f64 = 1.6;
const WALL_SHARE_TOLERANCE: f64 = 0.07;
/// The best lattice of the other kind is worth sampling if its score is lower by no more than this.
const MAX_SCORE_DEFICIT: f64 = 0.25;

/// One interpretation of a comb.
struct AxisFit {
    kind: LatticeKind,
    lines: AxisLattice,
    alignment: f64,
    unused_share: f64,
}

impl AxisFit {
    fn get_score(&self) -> f64 {
        self.alignment - UNUSED_LINE_PENALTY * self.unused_share
    }
}

/// The best lattice of blocks and the best of rooms. Thin walls and grid lines have the same edges, so only the
/// contents of the cells can tell them apart.
pub fn fit_periodic_lattices(profiles: &[EdgeProfile; 2]) -> Vec<Lattice> {
    let peaks = profiles.each_ref().map(PeakLists::from_profile);
    let mut periods = peaks[0].list_periods(&profiles[0]);
    periods.extend(peaks[1].list_periods(&profiles[1]));
    periods.sort_by(f64::total_cmp);
    periods.dedup_by(|larger, smaller| *larger <= MAX_DUPLICATE_RATIO * *smaller);
    let [x_fits, y_fits] = [0, 1].map(|axis| fit_axis(&profiles[axis], &peaks[axis], &periods));

    let mut scored_lattices = Vec::new();
    for kind in [LatticeKind::Blocks, LatticeKind::Rooms] {
        let pairs =
            iproduct!(&x_fits, &y_fits).filter(|(x_fit, y_fit)| x_fit.kind == kind && are_compatible(x_fit, y_fit));
        let best_pair =
            pairs.max_by(|first, second| score_pair(first.0, first.1).total_cmp(&score_pair(second.0, second.1)));
        if let Some((x_fit, y_fit)) = best_pair {
            let lattice = Lattice {
                kind,
                axes: [x_fit.lines.clone(), y_fit.lines.clone()],
                alignment: x_fit.alignment.min(y_fit.alignment),
                // In a square lattice, each axis supports the period of the other.
                unused_share: if get_aspect_ratio(x_fit, y_fit) <= MAX_SQUARE_RATIO {
                    x_fit.unused_share.midpoint(y_fit.unused_share)
                } else {
                    x_fit.unused_share.max(y_fit.unused_share)
                },
                is_given: false,
            };
            scored_lattices.push((score_pair(x_fit, y_fit), lattice));
        }
    }
    let best_score = scored_lattices.iter().map(|(score, _)| *score).fold(0.0, f64::max);
    scored_lattices.retain(|(score, _)| *score >= best_score - MAX_SCORE_DEFICIT);
    scored_lattices.into_iter().map(|(_, lattice)| lattice).collect()
}

fn fit_axis(profile: &EdgeProfile, peaks: &PeakLists, periods: &[f64]) -> Vec<AxisFit> {
    let mut fits = Vec::new();
    for comb in periods.iter().filter_map(|&period| peaks.fit_comb(period)) {
        let alignment = comb.measure_alignment(profile);
        if alignment < MIN_ALIGNMENT {
            continue;
        }
        for (kind, lines) in interpret_comb(comb) {
            if let Some(unused_share) = measure_unused_share(kind, &lines, profile)
                && unused_share <= MAX_UNUSED_SHARE
            {
                fits.push(AxisFit {
                    kind,
                    lines,
                    alignment,
                    unused_share,
                });
            }
        }
    }
    fits
}

fn interpret_comb(comb: Comb) -> Vec<(LatticeKind, AxisLattice)> {
    let period = comb.period;
    let wall_width = (comb.falling_phase - comb.rising_phase).rem_euclid(period);
    // `overlap` is how far a wall block extends into its neighbors. It is negative if there are gaps between blocks.
    let create_blocks = |block_size: f64, overlap: f64| AxisLattice {
        origin: comb.rising_phase + overlap / 2.0,
        period: block_size,
        line_width: overlap.abs(),
        exact_lines: Vec::new(),
    };
    let half_period_error = wall_width - period / 2.0;
    if half_period_error.abs() <= HALF_PERIOD_TOLERANCE.max(HALF_PERIOD_TOLERANCE_SHARE * period) {
        return vec![(LatticeKind::Blocks, create_blocks(period / 2.0, half_period_error))];
    }

    let mut interpretations = Vec::new();
    let overlap = if half_period_error < 0.0 {
        wall_width
    } else {
        wall_width - period
    };
    if overlap.abs() <= MAX_GRID_LINE_SHARE * period {
        interpretations.push((LatticeKind::Blocks, create_blocks(period, overlap)));
    }
    if wall_width >= MIN_WALL_WIDTH && period - wall_width >= MIN_ROOM_WIDTH {
        interpretations.push((LatticeKind::Rooms, create_blocks(period, wall_width)));
    }
    interpretations
}

/// The share of the lines inside `profile` that have no more edges than the noise between them. Returns `None` if
/// that is all of them, as in an empty frame.
fn measure_unused_share(kind: LatticeKind, lines: &AxisLattice, profile: &EdgeProfile) -> Option<f64> {
    let reach = lines.line_width / 2.0 + get_tolerance(lines.period);
    let inset = lines.period / 2.0;
    let first_index = ((profile.start as f64 + inset - lines.origin) / lines.period).ceil() as isize;
    let last_index = ((profile.get_end() as f64 - inset - lines.origin) / lines.period).floor() as isize;
    let measure_density = |center: f64, radius: f64| {
        let coordinates = Span::from_center(center + 0.5, radius).get_pixels(profile.get_end());
        let edge_count: u32 = coordinates
            .clone()
            .map(|coordinate| profile.count_edges_at(coordinate))
            .sum();
        f64::from(edge_count) / coordinates.len().max(1) as f64
    };
    let centers = (first_index..=last_index)
        .map(|index| lines.get_line(index))
        .collect_vec();
    let mut noise = 0.0;
    if inset - reach >= 1.0 {
        let densities = centers
            .iter()
            .map(|center| measure_density(center + inset, inset - reach - 0.5));
        noise = densities.sum::<f64>() / centers.len() as f64;
    }
    let is_unused = |center: &&f64| {
        let lacks_edges = |position: f64, radius: f64| measure_density(position, radius) <= MIN_SIGNAL_TO_NOISE * noise;
        if kind == LatticeKind::Blocks {
            return lacks_edges(**center, reach);
        }
        // A wall has two sides, whereas the boundary between blocks may have only one kind of edge.
        [-0.5, 0.5]
            .iter()
            .any(|side| lacks_edges(*center + side * lines.line_width, get_tolerance(lines.period)))
    };
    let unused_count = centers.iter().filter(is_unused).count();
    (unused_count < centers.len()).then(|| unused_count as f64 / (centers.len() + UNUSED_LINE_PRIOR_COUNT) as f64)
}

fn get_aspect_ratio(x_fit: &AxisFit, y_fit: &AxisFit) -> f64 {
    let ratio = x_fit.lines.period / y_fit.lines.period;
    ratio.max(ratio.recip())
}

fn are_compatible(x_fit: &AxisFit, y_fit: &AxisFit) -> bool {
    let get_wall_share = |fit: &AxisFit| fit.lines.line_width / fit.lines.period;
    let has_similar_walls = (x_fit.lines.line_width - y_fit.lines.line_width).abs() <= WALL_WIDTH_TOLERANCE
        || (get_wall_share(x_fit) - get_wall_share(y_fit)).abs() <= WALL_SHARE_TOLERANCE;
    x_fit.kind == y_fit.kind && has_similar_walls && get_aspect_ratio(x_fit, y_fit) <= MAX_ASPECT_RATIO
}

fn score_pair(x_fit: &AxisFit, y_fit: &AxisFit) -> f64 {
    let is_square = get_aspect_ratio(x_fit, y_fit) <= MAX_SQUARE_RATIO;
    x_fit.get_score() + y_fit.get_score() + if is_square { SQUARE_BONUS } else { 0.0 }
}

#[cfg(test)]
mod tests {
    use super::{EdgeProfile, Lattice, LatticeKind, fit_periodic_lattices};
    use crate::import::image::bitmap::Bitmap;
    use crate::import::image::geometry::PixelRect;

    fn fit_lattices(bitmap: &Bitmap) -> Vec<Lattice> {
        fit_periodic_lattices(&EdgeProfile::measure_both_axes(
            bitmap,
            PixelRect::from_size(bitmap.size),
        ))
    }

    #[test]
    fn blocks_may_be_twice_as_tall_as_wide() {
        let bitmap = Bitmap::from_fn(120, 240, |x, y| {
            ((x / 8).pow(2) + 3 * (y / 16) + x / 8 * (y / 16)) % 5 < 2
        });
        let lattices = fit_lattices(&bitmap);
        assert_eq!(lattices[0].kind, LatticeKind::Blocks);
        assert_eq!(
            lattices[0].axes.each_ref().map(|lines| lines.period.round()),
            [8.0, 16.0]
        );
    }

    #[test]
    fn thin_lines_are_walls_or_grid_lines() {
        let lattices = fit_lattices(&Bitmap::from_fn(102, 102, |x, y| x % 20 < 2 || y % 20 < 2));
        let kinds: Vec<LatticeKind> = lattices.iter().map(|lattice| lattice.kind).collect();
        assert_eq!(kinds, [LatticeKind::Blocks, LatticeKind::Rooms]);
        assert!((lattices[1].axes[0].line_width - 2.0).abs() < 0.01);
    }

    #[test]
    fn circles_have_no_lattice() {
        let bitmap = Bitmap::from_fn(200, 200, |x, y| (x as f64 - 100.0).hypot(y as f64 - 100.0) % 14.0 < 2.0);
        assert!(fit_lattices(&bitmap).is_empty());
    }
}
