//! Turns characters into coverage masks, in three typefaces. GNU Unifont supplies the characters that they lack.

mod bitmap;
mod cache;
mod glyph;
mod icons;
pub mod outline;
mod pixel_font;
mod stroke_tracer;
mod unifont;

use unicode_width::UnicodeWidthChar as _;

pub use self::cache::visit_glyphs;
pub use self::glyph::Glyph;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Typeface {
    /// The window's body text: font8x8, proportional and smoothed, at any size.
    #[default]
    Smoothed,
    /// The window's headings: font8x8 with square pixels, at multiples of 8.
    Crisp,
    /// The text of figures, charts and worksheets: DejaVu Sans.
    Outline,
}

/// A typeface at a size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Font {
    pub typeface: Typeface,
    /// The height in pixels of a line of glyphs, from the top of a capital letter to the bottom of a descender.
    pub size: i32,
}

impl Font {
    /// The distance from the top of a line to its baseline. A font8x8 glyph has one of its eight rows below it.
    pub fn get_ascent(self) -> i32 {
        self.size - (self.size + 4) / 8
    }

    /// The distance in pixels from the origin of `character` to that of the next. Combining characters have none.
    pub fn get_advance(self, character: char) -> f32 {
        if self.typeface == Typeface::Outline {
            return outline::get_advance(self, character);
        }
        if character.width() == Some(0) {
            return 0.0;
        }
        let advance = icons::get_advance(self, character).or_else(|| pixel_font::get_advance(self, character));
        advance.unwrap_or_else(|| unifont::get_advance(self, character))
    }

    fn rasterize_glyph(self, character: char) -> Glyph {
        if self.typeface == Typeface::Outline {
            return outline::rasterize_glyph(self, character, 0.0);
        }
        if character.width() == Some(0) {
            return Glyph::default();
        }
        let glyph = icons::rasterize_glyph(self, character).or_else(|| pixel_font::rasterize_glyph(self, character));
        glyph.unwrap_or_else(|| unifont::rasterize_glyph(self, character))
    }
}
