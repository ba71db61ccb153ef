//! The palette of an indexed image, which grows by the mixed colors that antialiased edges need.

use std::iter;

use super::canvas::Pixel as _;
use super::palette::PaletteColor;
use super::theme::Theme;

/// Coverage is rounded to this many steps. At the sizes of a figure's text, finer steps look the same.
const STEP_COUNT: usize = 8;
const BYTE_VALUE_COUNT: usize = 256;
/// A GIF needs the last index for transparency.
pub const MAX_COLOR_COUNT: usize = BYTE_VALUE_COUNT - 1;
/// In `mixed_indices`. It is 0, so that the table's memory stays untouched until it is used.
const NOT_COMPUTED: u8 = 0;

/// The default has no colors. It mixes nothing, so every pixel remains a [`PaletteColor`].
#[derive(Default)]
pub struct BlendPalette {
    /// As `0xRRGGBB`: the theme's colors, followed by mixed ones.
    colors: Vec<u32>,
    /// The index in `colors` for each foreground, background and step.
    mixed_indices: Vec<u8>,
}

impl BlendPalette {
    pub fn new(theme: Theme) -> BlendPalette {
        let mut palette = BlendPalette {
            colors: theme.get_palette(),
            mixed_indices: vec![NOT_COMPUTED; BYTE_VALUE_COUNT * BYTE_VALUE_COUNT * STEP_COUNT],
        };
        // Captions are painted last, when digits on a color ramp may have filled the palette.
        for text_color in [PaletteColor::TEXT, PaletteColor::DIM] {
            for step in 1..STEP_COUNT {
                palette.add_mixed_color(PaletteColor::BACKGROUND.0, text_color.0, step);
            }
        }
        palette
    }

    pub fn get_colors(&self) -> &[u32] {
        &self.colors
    }

    /// Returns the index of `background` covered with `foreground` by a share from 0 to 255.
    #[inline]
    pub(super) fn mix_indices(&mut self, background: u8, foreground: u8, coverage: u8) -> u8 {
        let step = (usize::from(coverage) * STEP_COUNT + BYTE_VALUE_COUNT / 2) / BYTE_VALUE_COUNT;
        if step == 0 {
            return background;
        }
        if step == STEP_COUNT {
            return foreground;
        }
        let key = (usize::from(foreground) * BYTE_VALUE_COUNT + usize::from(background)) * STEP_COUNT + step;
        match self.mixed_indices.get(key) {
            None if step < STEP_COUNT / 2 => background,
            None => foreground,
            Some(&NOT_COMPUTED) => {
                self.mixed_indices[key] = self.add_mixed_color(background, foreground, step);
                self.mixed_indices[key]
            }
            Some(&index) => index,
        }
    }

    /// Once the palette is full, returns the index of the nearest color in it.
    #[cold]
    fn add_mixed_color(&mut self, background: u8, foreground: u8, step: usize) -> u8 {
        let coverage = (step * usize::from(u8::MAX) / STEP_COUNT) as u8;
        let background_color = self.colors[usize::from(background)];
        let foreground_color = self.colors[usize::from(foreground)];
        let color = background_color.blend_with(foreground_color, coverage, self);
        if self.colors.len() < MAX_COLOR_COUNT && !self.colors.contains(&color) {
            self.colors.push(color);
        }
        let nearest_index = (0..self.colors.len()).min_by_key(|&index| measure_distance(self.colors[index], color));
        nearest_index.expect("the palette has the theme's colors") as u8
    }
}

/// The squared Euclidean distance between two colors.
fn measure_distance(first: u32, second: u32) -> u32 {
    iter::zip(first.to_be_bytes(), second.to_be_bytes())
        .map(|(first_channel, second_channel)| u32::from(first_channel.abs_diff(second_channel)).pow(2))
        .sum()
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::{BlendPalette, MAX_COLOR_COUNT, PaletteColor, Theme, measure_distance};

    #[test]
    fn full_palette_keeps_the_shades_of_captions() {
        let mut palette = BlendPalette::new(Theme::Print);
        for (background, coverage) in iproduct!(0..PaletteColor::COUNT, 0..=u8::MAX) {
            palette.mix_indices(background, PaletteColor::COST.0, coverage);
        }

        let index = palette.mix_indices(PaletteColor::BACKGROUND.0, PaletteColor::TEXT.0, 128);

        assert_eq!(palette.get_colors().len(), MAX_COLOR_COUNT);
        let midpoint_of_white_and_text = 0x8d8f93;
        assert!(measure_distance(palette.get_colors()[usize::from(index)], midpoint_of_white_and_text) <= 3);
    }

    #[test]
    fn default_palette_selects_the_dominant_index() {
        let mut palette = BlendPalette::default();
        assert_eq!([60, 200].map(|coverage| palette.mix_indices(3, 9, coverage)), [3, 9]);
    }
}
