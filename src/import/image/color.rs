//! Colors as points in a space where distance approximates visible difference.

use std::array;

pub type Rgb = [u8; 3];

/// The ITU-R BT.601 weights of red, green and blue in luma.
const LUMA_WEIGHTS: [f32; 3] = [0.299, 0.587, 0.114];
/// Chroma counts for less than in YCbCr, because JPEG stores it at half the resolution.
const BLUE_CHROMA_WEIGHT: f32 = 0.45;
const RED_CHROMA_WEIGHT: f32 = 0.55;

/// Luma and two axes of chroma. Black and white are 255 apart.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Color([f32; 3]);

/// Where a color lies relative to the line through two others.
pub struct Projection {
    /// 0 at the first color and 1 at the second.
    pub fraction: f32,
    /// The distance from the line.
    pub offset: f32,
}

impl Color {
    pub fn from_rgb(rgb: Rgb) -> Color {
        Color::from_channels(rgb.map(f32::from))
    }

    pub fn from_channels([red, green, blue]: [f32; 3]) -> Color {
        let luma = LUMA_WEIGHTS[0] * red + LUMA_WEIGHTS[1] * green + LUMA_WEIGHTS[2] * blue;
        Color([
            luma,
            BLUE_CHROMA_WEIGHT * (blue - luma),
            RED_CHROMA_WEIGHT * (red - luma),
        ])
    }

    pub fn to_rgb(self) -> Rgb {
        let [luma, blue_chroma, red_chroma] = self.0;
        let red = luma + red_chroma / RED_CHROMA_WEIGHT;
        let blue = luma + blue_chroma / BLUE_CHROMA_WEIGHT;
        let green = (luma - LUMA_WEIGHTS[0] * red - LUMA_WEIGHTS[2] * blue) / LUMA_WEIGHTS[1];
        [red, green, blue].map(|channel| channel.round() as u8)
    }

    pub fn get_luma(self) -> f32 {
        self.0[0]
    }

    pub fn with_luma(self, luma: f32) -> Color {
        Color([luma, self.0[1], self.0[2]])
    }

    /// The distance from the gray of the same luma.
    pub fn get_chroma(self) -> f32 {
        self.0[1].hypot(self.0[2])
    }

    pub fn get_distance(self, other: Color) -> f32 {
        let difference = self.subtract_color(other);
        compute_dot_product(difference, difference).sqrt()
    }

    pub fn project_onto(self, start: Color, end: Color) -> Projection {
        let direction = end.subtract_color(start);
        let difference = self.subtract_color(start);
        let along = compute_dot_product(difference, direction);
        let fraction = along / compute_dot_product(direction, direction).max(1.0);
        let squared_offset = compute_dot_product(difference, difference) - fraction * along;
        Projection {
            fraction,
            offset: squared_offset.max(0.0).sqrt(),
        }
    }

    /// Whether mixing `first` and `second` gives this color, within `tolerance`.
    pub fn is_blend_of(self, first: Color, second: Color, tolerance: f32) -> bool {
        let projection = self.project_onto(first, second);
        projection.offset <= tolerance && 0.0 < projection.fraction && projection.fraction < 1.0
    }

    fn subtract_color(self, other: Color) -> [f32; 3] {
        array::from_fn(|axis| self.0[axis] - other.0[axis])
    }
}

fn compute_dot_product(first: [f32; 3], second: [f32; 3]) -> f32 {
    first[0] * second[0] + first[1] * second[1] + first[2] * second[2]
}

/// The one of `colors` that has the median luma.
pub fn find_median_color(colors: &mut [Color]) -> Option<Color> {
    if colors.is_empty() {
        return None;
    }
    let compare_lumas = |first: &Color, second: &Color| first.get_luma().total_cmp(&second.get_luma());
    Some(*colors.select_nth_unstable_by(colors.len() / 2, compare_lumas).1)
}

/// The one of `colors` that has the most others within `radius`. It takes quadratic time.
pub fn find_dominant_color(colors: &[Color], radius: f32) -> Option<Color> {
    let count_neighbors = |color: &Color| {
        let neighbors = colors.iter().filter(|other| other.get_distance(*color) <= radius);
        neighbors.count()
    };
    let mut neighbors = colors.to_vec();
    let center = colors.iter().copied().max_by_key(count_neighbors)?;
    neighbors.retain(|color| color.get_distance(center) <= radius);
    find_median_color(&mut neighbors)
}

/// Parses `#rrggbb` or `#rgb`. The `#` is optional, because a shell starts a comment with it.
pub fn parse_hex_color(text: &str) -> Option<Rgb> {
    let digits = text.strip_prefix('#').unwrap_or(text).chars();
    let values: Vec<u8> = digits
        .map(|digit| digit.to_digit(16).map(|value| value as u8))
        .collect::<Option<_>>()?;
    match values.len() {
        3 => Some(array::from_fn(|channel| 0x11 * values[channel])),
        6 => Some(array::from_fn(|channel| {
            0x10 * values[2 * channel] + values[2 * channel + 1]
        })),
        _ => None,
    }
}

pub fn format_hex_color([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

#[cfg(test)]
mod tests {
    use super::{Color, format_hex_color, parse_hex_color};

    #[test]
    fn rgb_round_trips() {
        for rgb in [[0, 0, 0], [255, 255, 255], [68, 1, 84], [253, 231, 37]] {
            assert_eq!(Color::from_rgb(rgb).to_rgb(), rgb);
            assert_eq!(parse_hex_color(&format_hex_color(rgb)), Some(rgb));
        }
    }

    #[test]
    fn hex_color_has_three_or_six_digits() {
        assert_eq!(parse_hex_color("F80"), Some([255, 136, 0]));
        for text in ["", "#", "#12345", "#12345g", "红红红"] {
            assert_eq!(parse_hex_color(text), None, "{text}");
        }
    }

    #[test]
    fn gray_is_a_blend_of_black_and_white_and_red_is_not() {
        let [black, white, gray, red] = [[0; 3], [255; 3], [90; 3], [200, 0, 0]].map(Color::from_rgb);
        assert!(gray.is_blend_of(black, white, 1.0));
        assert!(!red.is_blend_of(black, white, 40.0));
        assert!(!white.is_blend_of(black, gray, 40.0));
    }
}
