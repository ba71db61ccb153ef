//! Recognizes, by the palette, pictures of pixelmaze's own window and figures whose pixels do not determine the maze.
//!
//! The window can show a maze with costs, in fog, half built, zoomed or under a menu. Any other screenshot is read like
//! that of any program.

use std::ops::RangeInclusive;

use itertools::Itertools as _;

use super::candidate::Candidate;
use super::picture::Picture;
use crate::draw::{PaletteColor, Theme};

/// Enough samples to find a color that covers `1 / MIN_SHARE_DIVISOR` of the picture about 20 times.
const SAMPLE_COUNT: usize = 40_000;
/// A color is present if it covers 0.05% of the picture, which thin walls in a full-screen capture do.
const MIN_SHARE_DIVISOR: usize = 2000;
/// The error per channel that JPEG compression leaves in a flat area.
const MAX_CHANNEL_ERROR: u8 = 3;
/// Samples with an error above `MAX_CHANNEL_ERROR` and up to this one are near misses.
const MAX_NEAR_MISS_ERROR: u8 = 5;
/// A gradient in a photo has fewer than two matches per near miss, and a flat fill has many more.
const MIN_MATCHES_PER_NEAR_MISS: usize = 3;

/// The costs that have a color of their own.
const TERRAIN_COSTS: RangeInclusive<u8> = 2..=9;

/// Whether `picture` has pixelmaze's walls, and either shows terrain or fog, or `reading` is not a whole maze.
pub fn may_hide_cells(picture: &Picture, reading: &Candidate) -> bool {
    let samples = picture
        .sample_positions(SAMPLE_COUNT)
        .map(|position| picture.get_pixel(position.column, position.row))
        .collect_vec();
    let is_whole_maze = reading.grid.has_border() && reading.topology.has_path;
    [Theme::Dark, Theme::Print].into_iter().any(|theme| {
        let palette = theme.get_palette();
        let is_present = |color: PaletteColor| has_color(&samples, &palette, color);
        let has_terrain = || {
            let mut variants = TERRAIN_COSTS.cartesian_product([false, true]);
            variants.any(|(cost, is_reached)| is_present(PaletteColor::from_terrain_cost(cost, is_reached)))
        };
        let is_window = is_present(PaletteColor::BAR) && is_present(PaletteColor::BUTTON);
        is_window && (!is_whole_maze || is_present(PaletteColor::FOG))
            || is_present(PaletteColor::WALL) && has_terrain()
    })
}

/// Whether `samples` has `color` of `palette` as a flat fill.
fn has_color(samples: &[[u8; 3]], palette: &[u32], color: PaletteColor) -> bool {
    let [_, red, green, blue] = palette[usize::from(color.0)].to_be_bytes();
    let mut match_count = 0;
    let mut near_miss_count = 0;
    for sample in samples {
        let error = sample[0]
            .abs_diff(red)
            .max(sample[1].abs_diff(green))
            .max(sample[2].abs_diff(blue));
        if error <= MAX_CHANNEL_ERROR {
            match_count += 1;
        } else if error <= MAX_NEAR_MISS_ERROR {
            near_miss_count += 1;
        }
    }
    let is_flat = match_count > MIN_MATCHES_PER_NEAR_MISS * near_miss_count;
    match_count * MIN_SHARE_DIVISOR > samples.len() && is_flat
}
