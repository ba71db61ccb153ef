//! An image that the window shows as it is, such as a preview.

use std::iter;

use super::rect::Point;

const CHANNEL_COUNT: usize = 4;

/// An image in the clipboard's format: RGBA, with one byte per channel.
pub type ClipboardImage = arboard::ImageData<'static>;

pub struct RgbImage {
    pub size: Point,
    /// As `0xRRGGBB`, in row-major order.
    pub pixels: Vec<u32>,
}

impl RgbImage {
    /// Scales `source` to `size` with a box filter: each pixel is the mean of the area that it covers. It ignores alpha.
    pub fn from_scaled_rgba(source: &ClipboardImage, size: Point) -> RgbImage {
        let (width, height) = size;
        let column_weights = list_weights(source.width, width as usize);
        let source_rows: Vec<&[u8]> = source.bytes.chunks(source.width * CHANNEL_COUNT).collect();
        let mut pixels = Vec::with_capacity(column_weights.len() * height as usize);
        let mut mixed_row = vec![0.0; source.width * CHANNEL_COUNT];
        for row_weights in list_weights(source.height, height as usize) {
            mixed_row.fill(0.0);
            for (source_y, weight) in row_weights {
                for (sum, &channel) in iter::zip(&mut mixed_row, source_rows[source_y]) {
                    *sum += f32::from(channel) * weight;
                }
            }
            let (mixed_pixels, _) = mixed_row.as_chunks();
            pixels.extend(column_weights.iter().map(|weights| mix_pixels(mixed_pixels, weights)));
        }
        RgbImage { size, pixels }
    }
}

/// For each index of the output, the source indices that it overlaps, and their shares of it.
fn list_weights(source_length: usize, output_length: usize) -> Vec<Vec<(usize, f32)>> {
    // In units of which a source pixel has `output_length`, and an output pixel `source_length`.
    let list_overlaps = |output_index: usize| {
        let start = output_index * source_length;
        let end = start + source_length;
        let get_weight = |source_index: usize| {
            let overlap = end.min((source_index + 1) * output_length) - start.max(source_index * output_length);
            (source_index, overlap as f32 / source_length as f32)
        };
        (start / output_length..end.div_ceil(output_length))
            .map(get_weight)
            .collect()
    };
    (0..output_length).map(list_overlaps).collect()
}

fn mix_pixels(pixels: &[[f32; CHANNEL_COUNT]], weights: &[(usize, f32)]) -> u32 {
    // The initial half makes the conversion to an integer round.
    let mut sums = [0.5; CHANNEL_COUNT];
    for &(index, weight) in weights {
        for (sum, channel) in iter::zip(&mut sums, pixels[index]) {
            *sum += channel * weight;
        }
    }
    let [red, green, blue, _] = sums.map(|sum| sum as u8);
    u32::from_be_bytes([0, red, green, blue])
}

#[cfg(test)]
mod tests {
    use super::{ClipboardImage, RgbImage};

    #[test]
    fn pixel_is_the_mean_of_the_area_that_it_covers() {
        let source = ClipboardImage {
            width: 3,
            height: 1,
            bytes: vec![0x90, 0, 0, 0xff, 0, 0x90, 0, 0xff, 0, 0, 0x90, 0xff].into(),
        };
        assert_eq!(RgbImage::from_scaled_rgba(&source, (2, 1)).pixels, [0x603000, 0x003060]);
        assert_eq!(RgbImage::from_scaled_rgba(&source, (1, 2)).pixels, [0x303030; 2]);
        assert!(RgbImage::from_scaled_rgba(&source, (0, 0)).pixels.is_empty());
    }
}
