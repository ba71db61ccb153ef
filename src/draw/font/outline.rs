//! The typeface of exported figures, charts and worksheets: DejaVu Sans, and strokes traced from Unifont for the
//! characters that it lacks. PNG, GIF, SVG and PDF all get their glyphs here.
//!
//! `Font::size` is the em size. Outlines are in font units, from the glyph's origin on the baseline, with y downward.

use std::sync::LazyLock;

use ab_glyph::{Font as _, FontRef, GlyphId, OutlineCurve, point};
use miniz_oxide::inflate::decompress_to_vec;
use unicode_width::UnicodeWidthChar as _;

use super::stroke_tracer::trace_strokes;
use super::{Font, Glyph, unifont};
use crate::draw::rect::Rect;
use crate::draw::shape::{Polygon, Vertex, rasterize_polygons};

pub const UNITS_PER_EM: f32 = 2048.0;
/// A wide Unifont glyph is one em.
const UNITS_PER_FALLBACK_PIXEL: f32 = UNITS_PER_EM / 16.0;
/// The row of a Unifont glyph on the baseline, such that a Chinese character is centered on the capital letters.
const FALLBACK_BASELINE: f32 = 13.9;

/// The build script writes this file.
const COMPRESSED_FONT_FILE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/DejaVuSans.deflate"));

static FONT_FILE: LazyLock<Vec<u8>> =
    LazyLock::new(|| decompress_to_vec(COMPRESSED_FONT_FILE).expect("the build script wrote a valid stream"));
static FACE: LazyLock<FontRef> =
    LazyLock::new(|| FontRef::try_from_slice(get_font_file()).expect("DejaVu Sans is a valid font"));

#[derive(Clone, Copy)]
pub enum PathCommand {
    /// Closes the previous contour, and starts one.
    Move(Vertex),
    Line(Vertex),
    /// A quadratic Bézier curve.
    Curve {
        control: Vertex,
        end: Vertex,
    },
}

/// The TrueType file of DejaVu Sans.
pub fn get_font_file() -> &'static [u8] {
    &FONT_FILE
}

/// Returns `None` if DejaVu Sans lacks `character`. A control character is a space.
pub fn find_glyph_id(character: char) -> Option<u16> {
    let GlyphId(glyph_id) = FACE.glyph_id(if character.is_control() { ' ' } else { character });
    (glyph_id != 0).then_some(glyph_id)
}

/// In font units.
pub fn get_unscaled_advance(character: char) -> f32 {
    match find_glyph_id(character) {
        Some(glyph_id) => FACE.h_advance_unscaled(GlyphId(glyph_id)),
        None if character.width() == Some(0) => 0.0,
        None => unifont::get_bitmap_width(character) as f32 * UNITS_PER_FALLBACK_PIXEL,
    }
}

pub(super) fn get_advance(font: Font, character: char) -> f32 {
    get_unscaled_advance(character) * get_pixels_per_unit(font)
}

pub fn get_pixels_per_unit(font: Font) -> f32 {
    font.size as f32 / UNITS_PER_EM
}

/// The outline of a `character` that DejaVu Sans lacks.
pub fn trace_fallback_glyph(character: char) -> Vec<Polygon> {
    if character.width() == Some(0) {
        return Vec::new();
    }
    let mut polygons = trace_strokes(&unifont::load_bitmap(character));
    for vertex in polygons.iter_mut().flatten() {
        vertex.x = (vertex.x * UNITS_PER_FALLBACK_PIXEL).round();
        vertex.y = ((vertex.y - FALLBACK_BASELINE) * UNITS_PER_FALLBACK_PIXEL).round();
    }
    polygons
}

/// The outline of any `character`, to be filled by the nonzero winding rule.
pub fn create_glyph_path(character: char) -> Vec<PathCommand> {
    let Some(glyph_id) = find_glyph_id(character) else {
        return convert_polygons(&trace_fallback_glyph(character));
    };
    let convert = |point: ab_glyph::Point| Vertex::new(point.x, -point.y);
    let mut commands = Vec::new();
    let mut pen_position = None;
    for curve in FACE.outline(GlyphId(glyph_id)).map_or_default(|outline| outline.curves) {
        let (start, control, end) = match curve {
            OutlineCurve::Line(start, end) => (start, None, end),
            OutlineCurve::Quad(start, control, end) => (start, Some(control), end),
            OutlineCurve::Cubic(..) => unreachable!("a TrueType font has no cubic curves"),
        };
        if pen_position != Some(start) {
            commands.push(PathCommand::Move(convert(start)));
        }
        commands.push(match control {
            None => PathCommand::Line(convert(end)),
            Some(control) => PathCommand::Curve {
                control: convert(control),
                end: convert(end),
            },
        });
        pen_position = Some(end);
    }
    commands
}

pub fn convert_polygons(polygons: &[Polygon]) -> Vec<PathCommand> {
    let mut commands = Vec::new();
    for polygon in polygons {
        commands.extend(polygon.first().copied().map(PathCommand::Move));
        commands.extend(polygon.iter().skip(1).copied().map(PathCommand::Line));
    }
    commands
}

/// The glyph's origin is `x_offset` pixels to the right of a pixel's edge.
pub(super) fn rasterize_glyph(font: Font, character: char, x_offset: f32) -> Glyph {
    let Some(glyph_id) = find_glyph_id(character) else {
        return rasterize_fallback_glyph(font, character, x_offset);
    };
    // ab_glyph's scale is the height from descent to ascent, not the em size.
    let scale = FACE.height_unscaled() * get_pixels_per_unit(font);
    let origin = point(x_offset, font.get_ascent() as f32);
    let Some(outline) = FACE.outline_glyph(GlyphId(glyph_id).with_scale_and_position(scale, origin)) else {
        return Glyph::default();
    };
    let pixel_bounds = outline.px_bounds();
    let bounds = Rect::from_corners(
        (pixel_bounds.min.x as i32, pixel_bounds.min.y as i32),
        (pixel_bounds.max.x as i32, pixel_bounds.max.y as i32),
    );
    let mut coverage = vec![0; (bounds.width * bounds.height) as usize];
    outline.draw(|x, y, share| coverage[(y * bounds.width as u32 + x) as usize] = (share * 255.0).round() as u8);
    Glyph { bounds, coverage }
}

fn rasterize_fallback_glyph(font: Font, character: char, x_offset: f32) -> Glyph {
    let mut polygons = trace_fallback_glyph(character);
    for vertex in polygons.iter_mut().flatten() {
        vertex.x = vertex.x * get_pixels_per_unit(font) + x_offset;
        vertex.y = vertex.y * get_pixels_per_unit(font) + font.get_ascent() as f32;
    }
    rasterize_polygons(&polygons)
}

#[cfg(test)]
mod tests {
    use super::{FACE, UNITS_PER_EM, get_unscaled_advance};

    #[test]
    fn chinese_character_is_one_em_of_the_font_file_wide() {
        assert_eq!(Some(get_unscaled_advance('迷')), ab_glyph::Font::units_per_em(&*FACE));
        assert_eq!(get_unscaled_advance('迷'), UNITS_PER_EM);
    }

    #[test]
    fn combining_accent_has_no_advance_and_a_control_character_is_a_space() {
        assert_eq!(get_unscaled_advance('\u{301}'), 0.0);
        assert_eq!(get_unscaled_advance('\u{7}'), get_unscaled_advance(' '));
    }
}
