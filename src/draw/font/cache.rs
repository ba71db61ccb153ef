//! Rasterizes each glyph once for each font, and positions the glyphs of a line.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::{Font, Glyph, Typeface, outline};
use crate::draw::rect::{Point, Rect};

/// Resizing the window or zooming passes through many sizes, so the cache is emptied when it has this many bytes.
const MAX_CACHE_BYTES: usize = 8 << 20;
/// An outline glyph is rasterized at this many positions within a pixel, so that letters are evenly spaced.
const SUBPIXEL_STEP_COUNT: i32 = 4;

thread_local! {
    static CACHE: RefCell<GlyphCache> = RefCell::default();
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct CacheKey {
    font: Font,
    character: char,
    subpixel_step: i32,
}

struct CacheEntry {
    glyph: Glyph,
    advance: f32,
}

#[derive(Default)]
struct GlyphCache {
    entries: FxHashMap<CacheKey, CacheEntry>,
    byte_count: usize,
}

impl GlyphCache {
    fn get_entry(&mut self, key: CacheKey) -> &CacheEntry {
        if self.byte_count > MAX_CACHE_BYTES {
            *self = GlyphCache::default();
        }
        self.entries.entry(key).or_insert_with(|| {
            let CacheKey { font, character, .. } = key;
            let glyph = match key.subpixel_step {
                0 => font.rasterize_glyph(character),
                step => outline::rasterize_glyph(font, character, step as f32 / SUBPIXEL_STEP_COUNT as f32),
            };
            self.byte_count += size_of::<CacheEntry>() + glyph.coverage.len();
            let advance = font.get_advance(character);
            CacheEntry { glyph, advance }
        })
    }
}

/// Calls `visit_glyph` with the rectangle and the coverage of each glyph in one line of text.
pub fn visit_glyphs(top_left: Point, font: Font, text: &str, mut visit_glyph: impl FnMut(Rect, &[u8])) {
    let (left, top) = top_left;
    let step_count = if font.typeface == Typeface::Outline {
        SUBPIXEL_STEP_COUNT
    } else {
        1
    };
    let mut offset = 0.0_f32;
    CACHE.with_borrow_mut(|cache| {
        for character in text.chars() {
            let offset_in_steps = (offset * step_count as f32 + 0.5) as i32;
            let entry = cache.get_entry(CacheKey {
                font,
                character,
                subpixel_step: offset_in_steps % step_count,
            });
            let rect = entry.glyph.bounds.move_by((left + offset_in_steps / step_count, top));
            visit_glyph(rect, &entry.glyph.coverage);
            offset += entry.advance;
        }
    });
}
