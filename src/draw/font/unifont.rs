//! The fallback for Chinese and all other scripts: GNU Unifont, smoothed, at the weight of the text around it.

use std::cell::RefCell;

use unifont_bitmap::Unifont;

use super::bitmap::Bitmap;
use super::{Font, Glyph, Typeface};
use crate::draw::rect::Rect;

/// The height of a Unifont glyph, and the width of a wide one.
const GLYPH_HEIGHT: i32 = 16;

thread_local! {
    /// It is mutable because it decompresses each page of glyphs on first use.
    static UNIFONT: RefCell<Unifont> = RefCell::new(Unifont::open());
}

/// Unifont's own pixels for `character`: 8 or 16 wide, and 16 high.
pub fn load_bitmap(character: char) -> Bitmap {
    UNIFONT.with_borrow_mut(|font| {
        let bitmap = font.load_bitmap(character.into());
        let (width, height) = bitmap.get_dimensions();
        let bytes = bitmap.get_bytes();
        // The leftmost pixel of a row is the highest bit of its first byte.
        Bitmap::from_predicate(width, height, |x, y| {
            let bit_index = (y * width + x) as usize;
            bytes[bit_index / 8] << (bit_index % 8) & 0x80 != 0
        })
    })
}

/// The width of [`load_bitmap`]'s result.
pub fn get_bitmap_width(character: char) -> i32 {
    let (width, _) = UNIFONT.with_borrow_mut(|font| font.load_bitmap(character.into()).get_dimensions::<i32>());
    width
}

/// The size of the glyph for `character`.
fn get_size(font: Font, character: char) -> (i32, i32) {
    // A Chinese character needs more pixels than a Latin letter, so it extends into the line gap.
    let height = font.size + (font.size + 3) / 7;
    let is_wide = get_bitmap_width(character) == GLYPH_HEIGHT;
    let width = if is_wide { height } else { (height + 1) / 2 };
    (width, height)
}

pub fn get_advance(font: Font, character: char) -> f32 {
    let (width, _) = get_size(font, character);
    width as f32
}

pub fn rasterize_glyph(font: Font, character: char) -> Glyph {
    let bitmap = load_bitmap(character).apply_scale2x().apply_scale2x();
    debug_assert_eq!(bitmap.height, 4 * GLYPH_HEIGHT);
    // Unifont's strokes are now 4 pixels wide. font8x8 is bold, more so in its vertical strokes.
    let bitmap = if font.typeface == Typeface::Crisp {
        bitmap.dilate_strokes(3, 2)
    } else {
        bitmap.dilate_strokes(2, 1)
    };
    let (width, height) = get_size(font, character);
    // The glyph is centered on the capital letters.
    let top = (font.get_ascent() - height + 1).div_euclid(2);
    bitmap.resample_to_glyph(Rect::new(0, top, width, height))
}
