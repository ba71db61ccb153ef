//! One bit for each pixel of a picture.

use std::ops::Range;

use super::geometry::PixelRect;
use crate::collections::{AllocResult, FallibleVec};
use crate::maze::Size;

pub const WORD_BITS: usize = u64::BITS as usize;

pub struct Bitmap {
    pub size: Size,
    words: FallibleVec<u64>,
}

impl Bitmap {
    pub fn new(size: Size) -> AllocResult<Bitmap> {
        let words = FallibleVec::new_zeroed(size.width.div_ceil(WORD_BITS) * size.height)?;
        Ok(Bitmap { size, words })
    }

    /// Bit 0 of the first word is the leftmost pixel.
    pub fn get_row(&self, y: usize) -> &[u64] {
        let stride = self.size.width.div_ceil(WORD_BITS);
        &self.words[y * stride..][..stride]
    }

    /// Sets row `y` to `is_set` of each of `pixels`.
    pub fn fill_row<Pixel: Copy>(&mut self, y: usize, pixels: &[Pixel], is_set: impl Fn(Pixel) -> bool) {
        let stride = self.size.width.div_ceil(WORD_BITS);
        for (word, chunk) in self.words[y * stride..].iter_mut().zip(pixels.chunks(WORD_BITS)) {
            *word = chunk
                .iter()
                .rfold(0, |bits, &pixel| bits << 1 | u64::from(is_set(pixel)));
        }
    }

    /// A pixel outside the bitmap is not set.
    pub fn is_set(&self, x: usize, y: usize) -> bool {
        x < self.size.width && y < self.size.height && self.get_row(y)[x / WORD_BITS] >> (x % WORD_BITS) & 1 == 1
    }

    /// The smallest rectangle that contains all set pixels of `rect`.
    pub fn find_bounds(&self, rect: PixelRect) -> Option<PixelRect> {
        let row_has_pixel = |&y: &usize| has_set_bit(self.get_row(y), rect.get_xs());
        let top = rect.get_ys().find(row_has_pixel)?;
        let bottom = rect.get_ys().rfind(row_has_pixel)? + 1;
        let merged_row = self.merge_rows(top..bottom);
        let column_has_pixel = |&x: &usize| has_set_bit(&merged_row, x..x + 1);
        Some(PixelRect {
            left: rect.get_xs().find(column_has_pixel)?,
            top,
            right: rect.get_xs().rfind(column_has_pixel)? + 1,
            bottom,
        })
    }

    /// The bitwise OR of the rows `ys`.
    pub fn merge_rows(&self, ys: Range<usize>) -> Vec<u64> {
        let mut merged_row = vec![0; self.size.width.div_ceil(WORD_BITS)];
        for y in ys {
            for (merged_word, word) in merged_row.iter_mut().zip(self.get_row(y)) {
                *merged_word |= word;
            }
        }
        merged_row
    }
}

pub fn has_set_bit(row: &[u64], xs: Range<usize>) -> bool {
    iter_word_masks(xs).any(|(word_index, mask)| row[word_index] & mask != 0)
}

/// The index of each word that overlaps the pixels `xs`, with the bits of those pixels.
pub fn iter_word_masks(xs: Range<usize>) -> impl Iterator<Item = (usize, u64)> {
    (xs.start / WORD_BITS..xs.end.div_ceil(WORD_BITS)).map(move |word_index| {
        let first_x = word_index * WORD_BITS;
        let skipped_low_bits = xs.start.saturating_sub(first_x);
        let skipped_high_bits = (first_x + WORD_BITS).saturating_sub(xs.end);
        (
            word_index,
            (u64::MAX << skipped_low_bits) & (u64::MAX >> skipped_high_bits),
        )
    })
}

#[cfg(test)]
impl Bitmap {
    pub fn from_fn(width: usize, height: usize, is_set: impl Fn(usize, usize) -> bool) -> Bitmap {
        let mut bitmap = Bitmap::new(Size::new(width, height)).unwrap();
        let xs: Vec<usize> = (0..width).collect();
        for y in 0..height {
            bitmap.fill_row(y, &xs, |x| is_set(x, y));
        }
        bitmap
    }
}

#[cfg(test)]
mod tests {
    use super::{Bitmap, PixelRect};

    #[test]
    fn bounds_cross_word_boundaries_and_ignore_pixels_outside_the_rect() {
        let bitmap = Bitmap::from_fn(200, 9, |x, y| [(63, 2), (128, 5), (190, 8)].contains(&(x, y)));
        let rect = PixelRect {
            right: 190,
            ..PixelRect::from_size(bitmap.size)
        };
        let bounds = bitmap.find_bounds(rect).unwrap();
        assert_eq!((bounds.get_xs(), bounds.get_ys()), (63..129, 2..6));
    }
}
