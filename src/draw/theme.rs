//! The RGB values of the palette in each theme. An RGB value is `0xRRGGBB`.

use std::array;

use clap::ValueEnum;

use super::palette::{NAMED_COLORS, PaletteColor, PerTheme, SERIES_COUNT, TERRAIN_TINT_COUNT, WALL_SHADE_COUNT};
use crate::choice::display_as_choice_name;

/// The first, middle and last color of a ramp. Lightness is monotonic, so that a ramp is legible in grayscale.
type Gradient = [u32; 3];

const SERIES_COLORS: PerTheme<[u32; SERIES_COUNT as usize]> = PerTheme {
    dark: [0x5fb0f5, 0xffb224, 0x3ddc97, 0xff7a70, 0xc79bf0, 0xe8edf4, 0xb5a46a],
    print: [0x0b4f9e, 0xd97a00, 0x00694a, 0xb3202c, 0x7b45ab, 0x1b1f27, 0x7d8694],
};
const EXPANSION_GRADIENT: Gradient = [0xe3f0fb, 0xa5c9ea, 0x5f9bd0];
const HEAT_GRADIENT: Gradient = [0xfff3b8, 0x58bfb0, 0x3558ad];
/// The color that terrain tints are blended with.
const TERRAIN_COLOR: u32 = 0xb9853a;
/// The weight of `TERRAIN_COLOR` in the strongest tint. It is lower for reached cells, which must stay recognizable.
const MAX_FLOOR_TINT_WEIGHT: f64 = 0.7;
const MAX_REACHED_TINT_WEIGHT: f64 = 0.4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Theme {
    #[value(name = "dark")]
    Dark,
    #[default]
    #[value(name = "print")]
    Print,
}

display_as_choice_name!(Theme);

impl Theme {
    /// The RGB value of each [`PaletteColor`], by index.
    pub fn get_palette(self) -> Vec<u32> {
        let mut palette: Vec<u32> = NAMED_COLORS.iter().map(|color| self.select_value(color)).collect();
        let floor = palette[PaletteColor::FLOOR.get_index()];
        let wall = palette[PaletteColor::WALL.get_index()];
        let reached = palette[PaletteColor::REACHED.get_index()];

        palette.extend(iter_wall_shades(floor, wall));
        palette.extend(self.select_value(&SERIES_COLORS));
        palette.extend(iter_terrain_tints(floor, MAX_FLOOR_TINT_WEIGHT));
        palette.extend(iter_terrain_tints(reached, MAX_REACHED_TINT_WEIGHT));
        palette.extend(iter_ramp_colors(EXPANSION_GRADIENT));
        palette.extend(iter_ramp_colors(HEAT_GRADIENT));
        palette
    }

    fn select_value<T: Copy>(self, values: &PerTheme<T>) -> T {
        match self {
            Theme::Dark => values.dark,
            Theme::Print => values.print,
        }
    }
}

fn iter_wall_shades(floor: u32, wall: u32) -> impl Iterator<Item = u32> {
    let last_shade = WALL_SHADE_COUNT - 1;
    (0..=last_shade).map(move |shade| blend_colors(floor, wall, f64::from(shade) / f64::from(last_shade)))
}

fn iter_terrain_tints(base: u32, max_weight: f64) -> impl Iterator<Item = u32> {
    // Level 0 is the base color, and level 1 is too close to it to be visible.
    const FIRST_LEVEL: u8 = 2;
    const LAST_LEVEL: u8 = FIRST_LEVEL + TERRAIN_TINT_COUNT - 1;
    (FIRST_LEVEL..=LAST_LEVEL).map(move |level| {
        let weight = max_weight * f64::from(level) / f64::from(LAST_LEVEL);
        blend_colors(base, TERRAIN_COLOR, weight)
    })
}

fn iter_ramp_colors(gradient: Gradient) -> impl Iterator<Item = u32> {
    let [first, middle, last] = gradient;
    let last_step = PaletteColor::RAMP_STEP_COUNT - 1;
    (0..=last_step).map(move |step| {
        // 0 at `first`, 1 at `middle` and 2 at `last`.
        let position = 2.0 * f64::from(step) / f64::from(last_step);
        if position > 1.0 {
            blend_colors(middle, last, position - 1.0)
        } else {
            blend_colors(first, middle, position)
        }
    })
}

/// Interpolates each channel linearly. A `weight` of 0 gives `start`, and 1 gives `end`.
fn blend_colors(start: u32, end: u32, weight: f64) -> u32 {
    let start_channels = start.to_be_bytes().map(f64::from);
    let end_channels = end.to_be_bytes().map(f64::from);
    u32::from_be_bytes(array::from_fn(|channel| {
        let difference = end_channels[channel] - start_channels[channel];
        (start_channels[channel] + difference * weight).round() as u8
    }))
}

#[cfg(test)]
mod tests {
    use super::{HEAT_GRADIENT, PaletteColor, SERIES_COLORS, Theme};

    /// The contrast ratio that WCAG 2 defines.
    fn compute_contrast(theme: Theme, first: PaletteColor, second: PaletteColor) -> f64 {
        let get_luminance = |color: PaletteColor| {
            let [_, red, green, blue] = theme.get_palette()[color.get_index()].to_be_bytes().map(|channel| {
                let value = f64::from(channel) / 255.0;
                if value <= 0.04045 {
                    value / 12.92
                } else {
                    ((value + 0.055) / 1.055).powf(2.4)
                }
            });
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        };
        let ratio = get_luminance(first) / get_luminance(second);
        ratio.max(1.0 / ratio)
    }

    #[test]
    fn text_and_walls_have_enough_contrast() {
        use PaletteColor as C;
        let window_texts = [C::TEXT, C::DIM, C::ACCENT, C::SUCCESS_TEXT, C::ERROR_TEXT];
        let window_backgrounds = [C::BACKGROUND, C::BAR, C::PANEL, C::FIELD, C::BUTTON, C::CODE_HIGHLIGHT];
        let combinations: [(&[C], &[C]); _] = [
            (&window_texts, &window_backgrounds),
            (&[C::TEXT], &[C::HOVER, C::PRESSED]),
            (
                &[C::PRIMARY_TEXT, C::PRIMARY_DIM],
                &[C::PRIMARY, C::PRIMARY_HOVER, C::SELECTED],
            ),
            (&[C::CELL_TEXT], &[C::FLOOR, C::REACHED, C::FROM_EXIT, C::FRONTIER]),
            (&[C::FLOOR], &[C::WALL, C::PATH, C::ENTRANCE, C::EXIT]),
        ];
        for theme in [Theme::Dark, Theme::Print] {
            for (text_colors, backgrounds) in combinations {
                for (&text_color, &background) in itertools::iproduct!(text_colors, backgrounds) {
                    let contrast = compute_contrast(theme, text_color, background);
                    assert!(contrast >= 4.5, "{theme}: {text_color:?} on {background:?}: {contrast}");
                }
            }
        }
    }

    #[test]
    fn palette_sections_are_at_the_indices_that_palette_color_computes() {
        let palette = Theme::Dark.get_palette();
        let get_rgb = |color: PaletteColor| palette[color.get_index()];
        assert_eq!(palette.len(), usize::from(PaletteColor::COUNT));
        assert_eq!(get_rgb(PaletteColor::from_wall_shade(4)), get_rgb(PaletteColor::WALL));
        assert_eq!(get_rgb(PaletteColor::from_series_index(8)), SERIES_COLORS.dark[1]);
        assert_eq!(get_rgb(PaletteColor::HEAT_RAMP), HEAT_GRADIENT[0]);
    }
}
