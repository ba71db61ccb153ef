//! Percentages, in which a recipe gives its density, loops and terrain.

pub const MAX_PERCENT: u8 = 100;

/// `percent` percent of `count`, rounded to the nearest integer.
pub fn scale_by_percent(count: usize, percent: u8) -> usize {
    let divisor = u64::from(MAX_PERCENT);
    ((count as u64 * u64::from(percent) + divisor / 2) / divisor) as usize
}
