//! The window's typefaces, which are font8x8 without each glyph's blank columns.

use std::ops::Range;

use font8x8::{BASIC_FONTS, BLOCK_FONTS, BOX_FONTS, GREEK_FONTS, LATIN_FONTS, UnicodeFonts};

use super::bitmap::Bitmap;
use super::{Font, Glyph, Typeface};
use crate::draw::rect::Rect;

/// The width and height of a font8x8 glyph.
const GLYPH_SIZE: i32 = 8;
/// A smoothed glyph's pixel is five sevenths as wide as it is high.
const SMOOTHED_WIDTH_IN_SEVENTHS: i32 = 5;
/// The columns of a space, and of every digit, so that numbers align in a table.
const SPACE_COLUMNS: Range<i32> = 0..3;
const DIGIT_COLUMNS: Range<i32> = 0..7;
/// Scale2x would fill the corners between the strokes of these characters.
const UNSMOOTHED_CHARACTERS: [char; 4] = ['+', '*', '#', '='];

/// A glyph of font8x8, and the columns of it that are drawn.
struct SourceGlyph {
    /// From the top. The lowest bit of a row is its leftmost pixel.
    rows: [u8; GLYPH_SIZE as usize],
    columns: Range<i32>,
}

impl SourceGlyph {
    fn from_character(character: char) -> Option<SourceGlyph> {
        let tables: [&dyn UnicodeFonts; _] = [&BASIC_FONTS, &LATIN_FONTS, &GREEK_FONTS, &BOX_FONTS, &BLOCK_FONTS];
        let rows = tables.iter().find_map(|table| table.get(character))?;
        let used_columns = rows.iter().fold(0, |union, row| union | row);
        let columns = if used_columns == 0 {
            SPACE_COLUMNS
        } else if character.is_ascii_digit() {
            DIGIT_COLUMNS
        } else {
            used_columns.trailing_zeros() as i32..used_columns.bit_width() as i32
        };
        Some(SourceGlyph { rows, columns })
    }
}

/// The width in whole pixels of `column_count` columns.
fn scale_columns(font: Font, column_count: i32) -> i32 {
    let width_in_sevenths = if font.typeface == Typeface::Smoothed {
        SMOOTHED_WIDTH_IN_SEVENTHS
    } else {
        7
    };
    let denominator = 7 * GLYPH_SIZE;
    ((column_count * font.size * width_in_sevenths + denominator / 2) / denominator).max(1)
}

/// One blank column follows each glyph.
pub fn get_advance(font: Font, character: char) -> Option<f32> {
    // Most text is digits in cells, whose width needs no lookup.
    let columns = if character.is_ascii_digit() {
        DIGIT_COLUMNS
    } else {
        SourceGlyph::from_character(character)?.columns
    };
    Some((scale_columns(font, columns.len() as i32) + scale_columns(font, 1)) as f32)
}

pub fn rasterize_glyph(font: Font, character: char) -> Option<Glyph> {
    let source = SourceGlyph::from_character(character)?;
    let is_set = |x: i32, y: i32| source.rows[y as usize] >> (source.columns.start + x) & 1 == 1;
    let mut bitmap = Bitmap::from_predicate(source.columns.len() as i32, GLYPH_SIZE, is_set);
    if font.typeface == Typeface::Smoothed && !UNSMOOTHED_CHARACTERS.contains(&character) {
        bitmap = bitmap.apply_scale2x().apply_scale2x();
    }
    // Half of the blank column is on each side, so that a single character is centered in its advance.
    let left = scale_columns(font, 1) / 2;
    let width = scale_columns(font, source.columns.len() as i32);
    Some(bitmap.resample_to_glyph(Rect::new(left, 0, width, font.size)))
}
