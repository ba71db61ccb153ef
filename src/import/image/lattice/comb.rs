//! Fits evenly spaced lines to the edges on one axis.

use itertools::Itertools as _;

use super::profile::{EdgeProfile, Peak};

/// Every edge is near some line of a finer comb. `exact.rs` finds the lattice of such a picture.
pub const MIN_PERIOD: f64 = 2.9;
/// The most frequent distances between peaks that are tried as a period.
const MAX_GAP_COUNT: usize = 6;
/// In a sparse maze, the nearest peaks may be this many periods apart.
const MAX_PERIODS_PER_GAP: usize = 3;
/// The strongest peaks, one of which is on the comb.
const MAX_ANCHOR_COUNT: usize = 8;
/// Each round of least squares takes in peaks that are farther from the anchor.
const REFINEMENT_ROUND_COUNT: usize = 3;
/// An edge may miss its line by rounding, in pixels, and by distortion, as a share of the period.
const ROUNDING_TOLERANCE: f64 = 0.8;
const DISTORTION_TOLERANCE: f64 = 0.05;
/// With a larger share of the period as the tolerance, most edges would fit by chance.
const MAX_TOLERANCE_SHARE: f64 = 0.22;
/// The distance between two peaks has the errors of both.
const GAP_TOLERANCE_FACTOR: f64 = 1.6;

/// Walls start at `rising_phase` and end at `falling_phase`, plus any multiple of `period`.
#[derive(Clone, Copy, Debug)]
pub struct Comb {
    pub period: f64,
    pub rising_phase: f64,
    pub falling_phase: f64,
}

impl Comb {
    /// How well the comb explains `profile`: 1 if every edge is on a line, and 0 if no more are than by chance.
    pub fn measure_alignment(&self, profile: &EdgeProfile) -> f64 {
        let tolerance = get_tolerance(self.period);
        let mut aligned_count = 0;
        for (counts, phase) in [
            (&profile.rising, self.rising_phase),
            (&profile.falling, self.falling_phase),
        ] {
            for (offset, &count) in counts.iter().enumerate() {
                if count > 0 && measure_error((profile.start + offset) as f64 - phase, self.period) <= tolerance {
                    aligned_count += u64::from(count);
                }
            }
        }
        let aligned_share = aligned_count as f64 / profile.count_edges().max(1) as f64;
        let chance = 2.0 * tolerance / self.period;
        (aligned_share - chance) / (1.0 - chance)
    }
}

/// How far an edge may be from its line, in pixels.
pub fn get_tolerance(period: f64) -> f64 {
    (ROUNDING_TOLERANCE + DISTORTION_TOLERANCE * period).min(MAX_TOLERANCE_SHARE * period)
}

/// The distance from `offset` to the nearest multiple of `period`.
fn measure_error(offset: f64, period: f64) -> f64 {
    (offset - (offset / period).round() * period).abs()
}

/// The peaks of the rising and of the falling edges of a profile.
pub struct PeakLists([Vec<Peak>; 2]);

impl PeakLists {
    pub fn from_profile(profile: &EdgeProfile) -> PeakLists {
        PeakLists([&profile.rising, &profile.falling].map(|counts| profile.find_peaks(counts)))
    }

    /// Estimates of the period, from the distances between peaks and to the ends of `profile`.
    pub fn list_periods(&self, profile: &EdgeProfile) -> Vec<f64> {
        let [rising, falling] = self.0.each_ref().map(|peaks| peaks.iter().map(|peak| peak.position));
        let starts = [profile.start as f64].into_iter().chain(rising);
        let ends = falling.chain([profile.get_end() as f64]);
        let all_positions = starts.clone().merge(ends.clone());
        let mut gaps = Vec::new();
        for positions in [starts.collect_vec(), ends.collect_vec(), all_positions.collect_vec()] {
            gaps.extend(positions.array_windows().map(|[first, second]| second - first));
        }
        gaps.retain(|&gap| gap >= MIN_PERIOD);
        gaps.sort_by(f64::total_cmp);

        let mut groups = Vec::new();
        let mut remaining = &gaps[..];
        while let Some(&smallest) = remaining.first() {
            let limit = smallest + GAP_TOLERANCE_FACTOR * get_tolerance(smallest);
            groups.extend(remaining.split_off(..remaining.partition_point(|&gap| gap <= limit)));
        }
        groups.sort_by_key(|group| usize::MAX - group.len());
        let mut periods = Vec::new();
        for group in groups.iter().take(MAX_GAP_COUNT) {
            let mean_gap = group.iter().sum::<f64>() / group.len() as f64;
            periods.extend((1..=MAX_PERIODS_PER_GAP).map(|count| mean_gap / count as f64));
        }
        periods.retain(|&period| period >= MIN_PERIOD);
        periods
    }

    /// The comb that fits best near `estimated_period`.
    pub fn fit_comb(&self, estimated_period: f64) -> Option<Comb> {
        let period = self.refine_period(self.refine_period(estimated_period));
        let [rising_phase, falling_phase] = self.0.each_ref().map(|peaks| find_anchor(peaks, period));
        let mut comb = Comb {
            period,
            rising_phase: rising_phase.or(falling_phase)?,
            falling_phase: falling_phase.or(rising_phase)?,
        };
        for _ in 0..REFINEMENT_ROUND_COUNT {
            comb = self.apply_least_squares(comb);
        }
        (comb.period >= MIN_PERIOD).then_some(comb)
    }

    /// Averages over the neighboring peaks that are a whole number of periods apart. Their rounding errors cancel.
    fn refine_period(&self, period: f64) -> f64 {
        let mut total_length = 0.0;
        let mut total_count = 0.0;
        for [first, second] in self.0.iter().flat_map(|peaks| peaks.array_windows()) {
            let gap = second.position - first.position;
            let count = (gap / period).round();
            if count >= 1.0 && measure_error(gap, period) <= GAP_TOLERANCE_FACTOR * get_tolerance(period) {
                total_length += gap;
                total_count += count;
            }
        }
        if total_count == 0.0 {
            period
        } else {
            total_length / total_count
        }
    }

    /// Fits one slope and two intercepts to the peaks that are near the lines of `comb`.
    fn apply_least_squares(&self, comb: Comb) -> Comb {
        let rising = LineFit::new(&self.0[0], comb.rising_phase, comb.period);
        let falling = LineFit::new(&self.0[1], comb.falling_phase, comb.period);
        let variance = rising.index_variance + falling.index_variance;
        let mut period = comb.period;
        if variance > f64::from(f32::EPSILON) {
            period = (rising.covariance + falling.covariance) / variance;
        }
        Comb {
            period,
            rising_phase: rising.mean_position - rising.mean_index * period,
            falling_phase: falling.mean_position - falling.mean_index * period,
        }
    }
}

/// The position of the strong peak that has the most weight a multiple of `period` away.
fn find_anchor(peaks: &[Peak], period: f64) -> Option<f64> {
    let sum_aligned_weight = |anchor: f64| {
        let is_aligned = |peak: &&Peak| measure_error(peak.position - anchor, period) <= get_tolerance(period);
        peaks.iter().filter(is_aligned).map(|peak| peak.weight).sum::<f64>()
    };
    let strongest = peaks
        .iter()
        .k_largest_by_key(MAX_ANCHOR_COUNT, |peak| peak.weight as u64);
    strongest
        .map(|peak| peak.position)
        .max_by_key(|&position| sum_aligned_weight(position) as u64)
}

/// The weighted moments of the peaks' positions against the indices of their lines.
struct LineFit {
    mean_index: f64,
    mean_position: f64,
    index_variance: f64,
    covariance: f64,
}

impl LineFit {
    fn new(peaks: &[Peak], phase: f64, period: f64) -> LineFit {
        let tolerance = GAP_TOLERANCE_FACTOR * get_tolerance(period);
        let is_inlier = |peak: &&Peak| measure_error(peak.position - phase, period) <= tolerance;
        let inliers = peaks.iter().filter(is_inlier).collect_vec();
        let get_index = |peak: &Peak| ((peak.position - phase) / period).round();
        let sum_weighted = |get_value: &dyn Fn(&Peak) -> f64| -> f64 {
            inliers.iter().map(|peak| peak.weight * get_value(peak)).sum()
        };
        let total_weight = sum_weighted(&|_| 1.0).max(1.0);
        let mean_index = sum_weighted(&get_index) / total_weight;
        let mean_position = phase + sum_weighted(&|peak| peak.position - phase) / total_weight;
        LineFit {
            mean_index,
            mean_position,
            index_variance: sum_weighted(&|peak| (get_index(peak) - mean_index).powi(2)),
            covariance: sum_weighted(&|peak| (get_index(peak) - mean_index) * (peak.position - mean_position)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{EdgeProfile, PeakLists};

    #[test]
    fn fractional_period_is_found_despite_missing_lines_and_an_outlier() {
        const PERIOD: f64 = 12.37;
        let mut profile = EdgeProfile {
            start: 0,
            rising: vec![0; 800],
            falling: vec![0; 800],
            is_noise_free: false,
        };
        for index in (1..60).filter(|index| index % 7 != 3) {
            profile.rising[(f64::from(index) * PERIOD).round() as usize] = 50;
            profile.falling[(f64::from(index) * PERIOD + 2.0).round() as usize] = 50;
        }
        profile.rising[303] = 90;

        let comb = PeakLists::from_profile(&profile).fit_comb(12.0).unwrap();

        assert!((comb.period - PERIOD).abs() < 0.01, "{comb:?}");
        assert!(((comb.falling_phase - comb.rising_phase).rem_euclid(comb.period) - 2.0).abs() < 0.2);
        assert!(comb.measure_alignment(&profile) > 0.95);
    }
}
