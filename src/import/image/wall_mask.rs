//! Separates the pixels of one supposed wall color from all others.

use std::cell::Cell;

use super::bitmap::Bitmap;
use super::color::{Color, Rgb};
use super::palette::{CLUSTER_RADIUS, ColorCluster, Palette};
use super::picture::Picture;
use crate::collections::AllocResult;

/// A pixel with this coverage is wall. It is below a half, so that a one-pixel line between two pixels stays visible.
const MIN_WALL_COVERAGE: f32 = 0.42;
/// How far a pixel may be from every blend of a filled wall with another color, and still be partly wall.
const FILL_BLEND_TOLERANCE: f32 = 32.0;
/// The same for thin lines, which JPEG gives the chroma of their surroundings.
const LINE_BLEND_TOLERANCE: f32 = 48.0;
/// Two blends explain a pixel equally well if their errors differ by less than the noise of JPEG.
const EQUAL_ERROR_MARGIN: f32 = 12.0;
/// The cache ignores the two lowest bits of each channel.
const CACHE_CHANNEL_BITS: usize = 6;
/// The cache stores a coverage of 0 to 1 as 1 to 255. An entry of 0 has not been computed yet.
const CACHE_STEP_COUNT: f32 = 254.0;

/// Estimates how much of a pixel a wall covers.
pub struct WallClassifier {
    pub wall: ColorCluster,
    /// The colors that the wall's may be blended with.
    backgrounds: Vec<Color>,
    cache: Vec<Cell<u8>>,
}

impl WallClassifier {
    pub fn new(wall: ColorCluster, palette: &Palette) -> WallClassifier {
        let mut others = palette.clusters.clone();
        others.retain(|cluster| cluster.color.get_distance(wall.color) > CLUSTER_RADIUS / 2.0);
        let backgrounds = others
            .iter()
            .filter(|cluster| !is_shade_of_wall(cluster, wall, &others))
            .map(|cluster| cluster.color);
        WallClassifier {
            wall,
            backgrounds: backgrounds.collect(),
            cache: vec![Cell::new(0); 1 << (3 * CACHE_CHANNEL_BITS)],
        }
    }

    pub fn has_one_background(&self) -> bool {
        self.backgrounds.len() == 1
    }

    /// From 0 for any other color to 1 for the wall's.
    pub fn get_coverage(&self, rgb: Rgb) -> f32 {
        f32::from(self.get_cache_entry(rgb) - 1) / CACHE_STEP_COUNT
    }

    #[inline]
    pub fn is_wall(&self, rgb: Rgb) -> bool {
        self.get_cache_entry(rgb) > (MIN_WALL_COVERAGE * CACHE_STEP_COUNT) as u8
    }

    #[inline]
    fn get_cache_entry(&self, rgb: Rgb) -> u8 {
        let get_bits = |channel: usize| usize::from(rgb[channel]) >> (8 - CACHE_CHANNEL_BITS);
        let entry = &self.cache[(get_bits(0) << CACHE_CHANNEL_BITS | get_bits(1)) << CACHE_CHANNEL_BITS | get_bits(2)];
        if entry.get() == 0 {
            entry.set(1 + (self.compute_coverage(Color::from_rgb(rgb)) * CACHE_STEP_COUNT) as u8);
        }
        entry.get()
    }

    #[cold]
    fn compute_coverage(&self, color: Color) -> f32 {
        let measure_error = |background: Color| {
            let projection = color.project_onto(background, self.wall.color);
            if projection.fraction < 0.0 {
                color.get_distance(background)
            } else {
                projection.offset
            }
        };
        let mut min_error = color.get_distance(self.wall.color);
        for &background in &self.backgrounds {
            min_error = min_error.min(measure_error(background));
        }
        if min_error > get_blend_tolerance(self.wall) {
            return 0.0;
        }
        let mut coverage: f32 = 1.0;
        for &background in &self.backgrounds {
            // A faint line may be nearer to an unrelated color than to its own.
            if self.wall.is_fill || measure_error(background) <= min_error + EQUAL_ERROR_MARGIN {
                coverage = coverage.min(color.project_onto(background, self.wall.color).fraction);
            }
        }
        coverage.max(0.0)
    }
}

fn get_blend_tolerance(wall: ColorCluster) -> f32 {
    if wall.is_fill {
        FILL_BLEND_TOLERANCE
    } else {
        LINE_BLEND_TOLERANCE
    }
}

/// Whether `cluster` consists of thin lines in the wall's color, which antialiasing makes fainter or stronger.
fn is_shade_of_wall(cluster: &ColorCluster, wall: ColorCluster, others: &[ColorCluster]) -> bool {
    if cluster.is_fill {
        return false;
    }
    let mut fills = others.iter().filter(|other| other.is_fill);
    fills.any(|fill| {
        let projection = cluster.color.project_onto(fill.color, wall.color);
        let is_in_range = projection.fraction > 0.0 && (projection.fraction < 1.0 || !wall.is_fill);
        is_in_range && projection.offset <= get_blend_tolerance(wall)
    })
}

/// A picture under the hypothesis that one color is the wall.
pub struct WallMask<'a> {
    pub picture: &'a Picture,
    pub classifier: WallClassifier,
    /// The pixels that are wall.
    pub bitmap: Bitmap,
}

impl<'a> WallMask<'a> {
    pub fn new(picture: &'a Picture, wall: ColorCluster, palette: &Palette) -> AllocResult<WallMask<'a>> {
        let classifier = WallClassifier::new(wall, palette);
        let mut bitmap = Bitmap::new(picture.get_size())?;
        for (y, row) in picture.rows.iter().enumerate() {
            if row.len() == picture.width {
                bitmap.fill_row(y, row, |gray| classifier.is_wall([gray; 3]));
            } else {
                bitmap.fill_row(y, row.as_chunks().0, |rgb| classifier.is_wall(rgb));
            }
        }
        Ok(WallMask {
            picture,
            classifier,
            bitmap,
        })
    }

    pub fn get_wall_color(&self) -> Color {
        self.classifier.wall.color
    }
}

#[cfg(test)]
impl<'a> WallMask<'a> {
    pub fn from_black_walls(picture: &'a Picture) -> WallMask<'a> {
        let palette = Palette::from_picture(picture);
        WallMask::new(picture, palette.resolve_color([0; 3]), &palette).unwrap()
    }
}

#[cfg(test)]
mod tests {
    use super::{Picture, WallMask};

    #[test]
    fn blends_are_partly_wall_and_other_colors_are_not() {
        let picture = Picture::from_fn(40, 40, |x, _| [[0; 3], [255; 3]][x / 10 % 2]);
        let classifier = WallMask::from_black_walls(&picture).classifier;
        assert!((classifier.get_coverage([64; 3]) - 0.75).abs() < 0.02);
        assert!(classifier.is_wall([10, 12, 20]));
        for rgb in [[200; 3], [0, 0, 128], [160, 0, 0], [0, 128, 0]] {
            assert!(!classifier.is_wall(rgb), "{rgb:?}");
        }
    }
}
