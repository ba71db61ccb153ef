//! A decoded image: rows of gray or RGB pixels, composited over white.

use anyhow::{Result, ensure};

use super::color::{Color, Rgb};
use super::geometry::PixelRect;
use crate::collections::try_collect_vec;
use crate::embedded_maze::EmbeddedMaze;
use crate::locale::{MessageKey, message};
use crate::maze::{MAX_IMAGE_SIDE, Position, Size};

pub(super) const DAMAGED: MessageKey = MessageKey("image-damaged");

#[derive(Default)]
pub struct Picture {
    pub width: usize,
    /// A gray row has one byte a pixel, and any other has three.
    pub rows: Vec<Vec<u8>>,
    pub label: Option<EmbeddedMaze>,
}

/// Fails if the size is empty, or exceeds `MAX_IMAGE_SIDE` or `max_area`.
pub(super) fn validate_size(width: usize, height: usize, max_area: usize) -> Result<Size> {
    let size = Size::new(width, height);
    ensure!(
        width.max(height) <= MAX_IMAGE_SIDE,
        message!("image-side-too-large", size, limit = MAX_IMAGE_SIDE)
    );
    ensure!(
        size.get_area() <= max_area,
        message!("image-area-too-large", size, limit = max_area)
    );
    ensure!(size.get_area() > 0, DAMAGED);
    Ok(size)
}

/// Up to `max_count` positions in a grid of `size`. Irrational steps on both axes do not alias with any lattice.
pub(super) fn spread_positions(size: Size, max_count: usize) -> impl Iterator<Item = Position> {
    /// The inverse powers of the plastic number, which give the most even sequence in two dimensions.
    const STEPS: [f64; 2] = [0.754_877_666_246_7, 0.569_840_290_998_1];
    /// Each position of a small grid is visited about this often, so that a color of a few pixels forms a cluster.
    const MAX_VISIT_COUNT: usize = 8;
    (0..max_count.min(MAX_VISIT_COUNT * size.get_area())).map(move |index| {
        let [x_fraction, y_fraction] = STEPS.map(|step| (index as f64 * step).fract());
        Position::new(
            (y_fraction * size.height as f64) as usize,
            (x_fraction * size.width as f64) as usize,
        )
    })
}

impl Picture {
    pub fn of(width: usize, height: usize, pixels: &[u8]) -> Result<Picture> {
        let area = validate_size(width, height, usize::MAX)?.get_area();
        ensure!((1..=4).any(|channels| area * channels == pixels.len()), DAMAGED);
        let mut picture = Picture {
            width,
            ..Picture::default()
        };
        pixels
            .chunks(pixels.len() / height)
            .try_for_each(|row| picture.push_row(row))?;
        Ok(picture)
    }

    pub fn get_size(&self) -> Size {
        Size::new(self.width, self.rows.len())
    }

    /// The pixel that contains a point, or the nearest one if the point is outside the picture.
    #[inline]
    pub fn get_nearest_pixel(&self, x: f64, y: f64) -> Rgb {
        self.get_pixel((x as usize).min(self.width - 1), (y as usize).min(self.rows.len() - 1))
    }

    pub(super) fn get_color(&self, x: f64, y: f64) -> Color {
        Color::from_rgb(self.get_nearest_pixel(x, y))
    }

    /// Copies `rect`, which must be inside the picture.
    pub(super) fn copy_rect(&self, rect: PixelRect) -> Result<Picture> {
        let mut copy = Picture {
            width: rect.get_xs().len(),
            ..Picture::default()
        };
        for row in &self.rows[rect.get_ys()] {
            let channel_count = row.len() / self.width;
            copy.push_row(&row[channel_count * rect.left..channel_count * rect.right])?;
        }
        Ok(copy)
    }

    /// The red, green and blue values of the pixel in column `x` of row `y`.
    #[inline]
    pub(super) fn get_pixel(&self, x: usize, y: usize) -> Rgb {
        let row = &self.rows[y];
        if row.len() == self.width {
            [row[x]; 3]
        } else {
            row.as_chunks().0[x]
        }
    }

    /// Up to `max_count` pixel positions, spread evenly.
    pub(super) fn sample_positions(&self, max_count: usize) -> impl Iterator<Item = Position> {
        spread_positions(self.get_size(), max_count)
    }

    pub(super) fn push_row(&mut self, pixels: &[u8]) -> Result<()> {
        let channels = pixels.len() / self.width;
        let is_gray = channels < 3
            || if channels == 3 {
                is_gray::<3>(pixels)
            } else {
                is_gray::<4>(pixels)
            };
        let mut row = try_collect_vec(if is_gray { self.width } else { 3 * self.width }, [])?;
        match channels {
            2 => row.extend(
                pixels
                    .as_chunks()
                    .0
                    .iter()
                    .map(|&[gray, opacity]| composite_over_white(gray, opacity)),
            ),
            3 if is_gray => row.extend(pixels.as_chunks().0.iter().map(|&[gray, _, _]| gray)),
            4 if is_gray => row.extend(
                pixels
                    .as_chunks()
                    .0
                    .iter()
                    .map(|&[gray, _, _, opacity]| composite_over_white(gray, opacity)),
            ),
            4 => row.extend(
                pixels
                    .as_chunks::<4>()
                    .0
                    .iter()
                    .flat_map(|pixel| [0, 1, 2].map(|channel| composite_over_white(pixel[channel], pixel[3]))),
            ),
            _ => row.extend(pixels),
        }
        self.rows.push(row);
        Ok(())
    }
}

/// It never stops early, which lets it check many pixels at once.
fn is_gray<const CHANNELS: usize>(pixels: &[u8]) -> bool {
    pixels
        .as_chunks::<CHANNELS>()
        .0
        .iter()
        .fold(0, |hue, pixel| hue | pixel[0] ^ pixel[1] | pixel[1] ^ pixel[2])
        == 0
}

fn composite_over_white(value: u8, opacity: u8) -> u8 {
    !((u16::from(!value) * u16::from(opacity) / 255) as u8)
}

#[cfg(test)]
impl Picture {
    pub(super) fn from_fn(width: usize, height: usize, get_pixel: impl Fn(usize, usize) -> Rgb) -> Picture {
        let pixels: Vec<Rgb> = (0..width * height)
            .map(|index| get_pixel(index % width, index / width))
            .collect();
        Picture::of(width, height, pixels.as_flattened()).unwrap()
    }

    /// Draws each symbol of `rows` as a square of `cell_size` pixels: `#` is black, `r` red, `g` green, `b` blue, `-`
    /// light gray, and any other white.
    pub(super) fn from_symbols(rows: &[&str], cell_size: usize) -> Picture {
        Picture::from_fn(rows[0].len() * cell_size, rows.len() * cell_size, |x, y| {
            match rows[y / cell_size].as_bytes()[x / cell_size] {
                b'#' => [0; 3],
                b'r' => [255, 0, 0],
                b'g' => [0, 200, 0],
                b'b' => [90, 150, 255],
                b'-' => [200; 3],
                _ => [255; 3],
            }
        })
    }
}
