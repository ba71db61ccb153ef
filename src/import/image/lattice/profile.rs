//! Counts the edges of a wall mask at each coordinate.

use std::array;

use crate::import::image::bitmap::{Bitmap, WORD_BITS, iter_word_masks};
use crate::import::image::geometry::PixelRect;

/// A coordinate with less than this share of the highest count belongs to no peak.
const MIN_PEAK_SHARE: f64 = 0.08;

/// The edges that are perpendicular to one axis, inside a rectangle.
pub struct EdgeProfile {
    /// The coordinate of the first element of `rising` and `falling`.
    pub start: usize,
    /// The number of pixels that are wall while the previous pixel on the axis is not. The first is always 0.
    pub rising: Vec<u32>,
    /// The reverse.
    pub falling: Vec<u32>,
    /// Whether every edge belongs to a wall, so that even a lone post is a peak.
    pub is_noise_free: bool,
}

/// Adjacent coordinates that have many edges.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Peak {
    pub position: f64,
    pub weight: f64,
}

/// Which of 64 adjacent pixels follow an edge.
struct EdgeBits {
    rising: u64,
    falling: u64,
}

impl EdgeBits {
    fn new(mask: u64) -> EdgeBits {
        EdgeBits {
            rising: mask,
            falling: mask,
        }
    }

    fn require_step(&mut self, before: u64, after: u64) {
        self.rising &= !before & after;
        self.falling &= before & !after;
    }
}

/// Increments the count of each of `bits`. Bit 0 is at `first_x`, and `counts` begins at `start`.
fn add_bits(counts: &mut [u32], mut bits: u64, first_x: usize, start: usize) {
    while bits != 0 {
        counts[first_x + bits.trailing_zeros() as usize - start] += 1;
        bits &= bits - 1;
    }
}

impl EdgeProfile {
    /// The profiles of `rect` on the x axis and on the y axis.
    pub fn measure_both_axes(bitmap: &Bitmap, rect: PixelRect) -> [EdgeProfile; 2] {
        EdgeProfile::measure_wide_edges::<1>(bitmap, rect)
    }

    /// Counts only the edges that have `RUN_LENGTH` pixels of wall on one side and of floor on the other.
    pub fn measure_wide_edges<const RUN_LENGTH: usize>(bitmap: &Bitmap, rect: PixelRect) -> [EdgeProfile; 2] {
        let mut x_profile = EdgeProfile::new(rect.left, rect.get_xs().len());
        let mut y_profile = EdgeProfile::new(rect.top, rect.get_ys().len());
        for y in rect.get_ys() {
            x_profile.add_row_edges::<RUN_LENGTH>(bitmap.get_row(y));
            if y < rect.top + RUN_LENGTH || y + RUN_LENGTH > rect.bottom {
                continue;
            }
            let rows_above: [&[u64]; RUN_LENGTH] = array::from_fn(|offset| bitmap.get_row(y - 1 - offset));
            let rows_below: [&[u64]; RUN_LENGTH] = array::from_fn(|offset| bitmap.get_row(y + offset));
            for (index, mask) in iter_word_masks(rect.get_xs()) {
                let mut edges = EdgeBits::new(mask);
                for offset in 0..RUN_LENGTH {
                    edges.require_step(rows_above[offset][index], rows_below[offset][index]);
                }
                y_profile.rising[y - rect.top] += edges.rising.count_ones();
                y_profile.falling[y - rect.top] += edges.falling.count_ones();
            }
        }
        [x_profile, y_profile]
    }

    fn new(start: usize, length: usize) -> EdgeProfile {
        EdgeProfile {
            start,
            rising: vec![0; length],
            falling: vec![0; length],
            is_noise_free: false,
        }
    }

    fn add_row_edges<const RUN_LENGTH: usize>(&mut self, row: &[u64]) {
        let inner_xs = self.start + RUN_LENGTH..(self.get_end() + 1).saturating_sub(RUN_LENGTH);
        if inner_xs.is_empty() {
            return;
        }
        for (index, mask) in iter_word_masks(inner_xs) {
            let previous_word = if index == 0 { 0 } else { row[index - 1] };
            let next_word = row.get(index + 1).copied().unwrap_or(0);
            let mut edges = EdgeBits::new(mask);
            for offset in 0..RUN_LENGTH {
                let before = row[index] << (offset + 1) | previous_word >> (WORD_BITS - 1 - offset);
                let after = row[index] >> offset | next_word.unbounded_shl((WORD_BITS - offset) as u32);
                edges.require_step(before, after);
            }
            add_bits(&mut self.rising, edges.rising, index * WORD_BITS, self.start);
            add_bits(&mut self.falling, edges.falling, index * WORD_BITS, self.start);
        }
    }

    pub fn get_length(&self) -> usize {
        self.rising.len()
    }

    pub fn get_end(&self) -> usize {
        self.start + self.get_length()
    }

    pub fn count_edges(&self) -> u64 {
        self.rising
            .iter()
            .chain(&self.falling)
            .map(|&count| u64::from(count))
            .sum()
    }

    /// The number of edges before the pixels at `coordinate`.
    pub fn count_edges_at(&self, coordinate: usize) -> u32 {
        match coordinate.checked_sub(self.start) {
            Some(index) if index < self.get_length() => self.rising[index] + self.falling[index],
            _ => 0,
        }
    }

    /// The peaks of `counts`, which is `rising` or `falling`, in ascending order.
    pub fn find_peaks(&self, counts: &[u32]) -> Vec<Peak> {
        let mut threshold = 0.0;
        if !self.is_noise_free {
            threshold = MIN_PEAK_SHARE * f64::from(counts.iter().copied().max().unwrap_or(0));
        }
        let is_high = |count: &u32| f64::from(*count) > threshold;
        let mut peaks = Vec::new();
        let mut run_start = self.start;
        for run in counts.chunk_by(|first, second| is_high(first) == is_high(second)) {
            if is_high(&run[0]) {
                let weight: f64 = run.iter().copied().map(f64::from).sum();
                let moments = (0..run.len()).map(|offset| offset as f64 * f64::from(run[offset]));
                let position = run_start as f64 + moments.sum::<f64>() / weight;
                peaks.push(Peak { position, weight });
            }
            run_start += run.len();
        }
        peaks
    }
}

#[cfg(test)]
mod tests {
    use super::{Bitmap, EdgeProfile, Peak, PixelRect};

    #[test]
    fn rectangle_has_one_peak_on_each_side() {
        let bitmap = Bitmap::from_fn(150, 20, |x, y| (64..130).contains(&x) && (5..9).contains(&y));
        let [x_profile, y_profile] = EdgeProfile::measure_both_axes(&bitmap, PixelRect::from_size(bitmap.size));
        let create_peak = |position, weight| [Peak { position, weight }];
        assert_eq!(x_profile.find_peaks(&x_profile.rising), create_peak(64.0, 4.0));
        assert_eq!(x_profile.find_peaks(&x_profile.falling), create_peak(130.0, 4.0));
        assert_eq!(y_profile.find_peaks(&y_profile.rising), create_peak(5.0, 66.0));
        assert_eq!(y_profile.find_peaks(&y_profile.falling), create_peak(9.0, 66.0));
    }
}
