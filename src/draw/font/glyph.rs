//! The antialiased image of one character.

use crate::draw::rect::Rect;

#[derive(Debug, Default)]
pub struct Glyph {
    /// Relative to the character's origin, which is on the top edge of its line.
    pub bounds: Rect,
    /// For each pixel of `bounds` in row-major order, the share of it that is covered, from 0 to 255.
    pub coverage: Vec<u8>,
}
