//! The fonts of a PDF file, which hold only the glyphs that it shows: a subset of DejaVu Sans, and Type 3 fonts for
//! the characters that it lacks. Each font maps its codes back to Unicode, so that text can be searched and copied.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;
use itertools::Itertools as _;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Name, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use super::document::{Document, append_polygons};
use crate::draw::font::outline::{self, UNITS_PER_EM};

/// A Type 3 font has codes of one byte.
const GLYPHS_PER_FALLBACK_FONT: usize = 256;
/// The widths and metrics of a TrueType font are stated in thousandths of an em.
const METRIC_UNITS_PER_EM: f32 = 1000.0;
/// The metrics of DejaVu Sans.
const ASCENT: f32 = 760.0;
const DESCENT: f32 = -240.0;
const CAP_HEIGHT: f32 = 729.0;
const STEM_WIDTH: f32 = 90.0;
const BOUNDING_BOX: Rect = Rect {
    x1: -1021.0,
    y1: -463.0,
    x2: 1793.0,
    y2: 1232.0,
};
/// It contains every traced glyph, in font units.
const FALLBACK_BOUNDING_BOX: Rect = Rect {
    x1: -UNITS_PER_EM / 8.0,
    y1: -UNITS_PER_EM / 4.0,
    x2: UNITS_PER_EM * 9.0 / 8.0,
    y2: UNITS_PER_EM,
};
const CODE_SYSTEM: SystemInfo = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};
const UNICODE_MAP_NAME: Name = Name(b"Unicode");
/// The name of a subset starts with this many capital letters, which distinguish it from other subsets.
const SUBSET_TAG_LENGTH: u32 = 6;
const ALPHABET_LENGTH: u32 = 26;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FontId {
    Main,
    /// The Type 3 font with this index.
    Fallback(usize),
}

impl FontId {
    pub fn format_resource_name(self) -> String {
        match self {
            FontId::Main => "F".to_string(),
            FontId::Fallback(index) => format!("F{index}"),
        }
    }
}

/// Consecutive characters that one font shows.
pub struct TextRun {
    pub font_id: FontId,
    pub codes: Vec<u8>,
}

#[derive(Default)]
pub struct FontSet {
    /// From a glyph's ID in DejaVu Sans to its code, which is its ID in the subset.
    remapper: GlyphRemapper,
    main_characters: BTreeMap<u16, char>,
    /// In order of first use, which determines their fonts and codes.
    fallback_characters: Vec<char>,
    fallback_indices: HashMap<char, usize>,
}

impl FontSet {
    /// Adds the characters of `text` to the fonts.
    pub fn encode_text(&mut self, text: &str) -> Vec<TextRun> {
        let mut runs: Vec<TextRun> = Vec::new();
        for character in text.chars() {
            let run = self.encode_character(character);
            match runs.last_mut() {
                Some(last_run) if last_run.font_id == run.font_id => last_run.codes.extend(run.codes),
                _ => runs.push(run),
            }
        }
        runs
    }

    fn encode_character(&mut self, character: char) -> TextRun {
        if let Some(glyph_id) = outline::find_glyph_id(character) {
            let code = self.remapper.remap(glyph_id);
            self.main_characters.entry(code).or_insert(character);
            return TextRun {
                font_id: FontId::Main,
                codes: code.to_be_bytes().to_vec(),
            };
        }
        let index = *self.fallback_indices.entry(character).or_insert_with(|| {
            self.fallback_characters.push(character);
            self.fallback_characters.len() - 1
        });
        TextRun {
            font_id: FontId::Fallback(index / GLYPHS_PER_FALLBACK_FONT),
            codes: vec![(index % GLYPHS_PER_FALLBACK_FONT) as u8],
        }
    }

    /// Returns each font that is used, with its object.
    pub fn write_fonts(&self, document: &mut Document) -> Result<Vec<(FontId, Ref)>> {
        let mut fonts = Vec::new();
        if !self.main_characters.is_empty() {
            fonts.push((FontId::Main, self.write_main_font(document)?));
        }
        for (index, characters) in self.fallback_characters.chunks(GLYPHS_PER_FALLBACK_FONT).enumerate() {
            fonts.push((FontId::Fallback(index), write_fallback_font(document, characters)));
        }
        Ok(fonts)
    }

    fn write_main_font(&self, document: &mut Document) -> Result<Ref> {
        let font_file = subsetter::subset(outline::get_font_file(), 0, &self.remapper)?;
        let font_name = format!("{}+DejaVuSans", format_subset_tag(&font_file));
        let font_name = Name(font_name.as_bytes());
        let descriptor_id = write_descriptor(document, font_name, &font_file);

        let mut unicode_map = UnicodeCmap::new(UNICODE_MAP_NAME, CODE_SYSTEM);
        let glyph_set_id = document.allocate_id();
        let mut glyph_set = document.pdf.cid_font(glyph_set_id);
        glyph_set.subtype(CidFontType::Type2).base_font(font_name);
        glyph_set.system_info(CODE_SYSTEM).font_descriptor(descriptor_id);
        glyph_set.cid_to_gid_map_predefined(Name(b"Identity"));
        let mut widths = glyph_set.widths();
        for (&code, &character) in &self.main_characters {
            let width = outline::get_unscaled_advance(character) * METRIC_UNITS_PER_EM / UNITS_PER_EM;
            widths.consecutive(code, [width]);
            unicode_map.pair(code, character);
        }
        drop(widths);
        drop(glyph_set);

        let unicode_map_id = document.add_stream(&unicode_map.finish());
        let font_id = document.allocate_id();
        let mut font = document.pdf.type0_font(font_id);
        font.base_font(font_name).encoding_predefined(Name(b"Identity-H"));
        font.descendant_font(glyph_set_id).to_unicode(unicode_map_id);
        Ok(font_id)
    }
}

/// Equal `contents` get equal tags, so that the same request always gives the same document.
fn format_subset_tag(contents: &[u8]) -> String {
    let checksum = miniz_oxide::mz_adler32_oxide(1, contents);
    let get_letter =
        |position: u32| char::from(b'A' + (checksum / ALPHABET_LENGTH.pow(position) % ALPHABET_LENGTH) as u8);
    (0..SUBSET_TAG_LENGTH).map(get_letter).collect()
}

fn write_descriptor(document: &mut Document, font_name: Name, font_file: &[u8]) -> Ref {
    let font_file_id = document.add_font_file(font_file);
    let descriptor_id = document.allocate_id();
    let mut descriptor = document.pdf.font_descriptor(descriptor_id);
    descriptor.name(font_name).flags(FontFlags::SYMBOLIC).bbox(BOUNDING_BOX);
    descriptor.ascent(ASCENT).descent(DESCENT).cap_height(CAP_HEIGHT);
    descriptor.italic_angle(0.0).stem_v(STEM_WIDTH).font_file2(font_file_id);
    descriptor_id
}

/// The code of each of `characters` is its index.
fn write_fallback_font(document: &mut Document, characters: &[char]) -> Ref {
    let mut unicode_map = UnicodeCmap::<u8>::new(UNICODE_MAP_NAME, CODE_SYSTEM);
    let mut procedure_ids = Vec::new();
    for (code, &character) in characters.iter().enumerate() {
        unicode_map.pair(code as u8, character);
        procedure_ids.push(document.add_stream(&create_glyph_procedure(character)));
    }
    let unicode_map_id = document.add_stream(&unicode_map.finish());
    let glyph_names = characters
        .iter()
        .map(|&character| format!("u{:04X}", u32::from(character)))
        .collect_vec();
    let font_name = format!("{}+Unifont", format_subset_tag(glyph_names.concat().as_bytes()));
    let iter_names = || glyph_names.iter().map(|name| Name(name.as_bytes()));

    let font_id = document.allocate_id();
    let mut font = document.pdf.type3_font(font_id);
    let ems_per_unit = 1.0 / UNITS_PER_EM;
    // Viewers list a font by this name.
    font.pair(Name(b"BaseFont"), Name(font_name.as_bytes()));
    font.to_unicode(unicode_map_id);
    font.bbox(FALLBACK_BOUNDING_BOX);
    font.matrix([ems_per_unit, 0.0, 0.0, ems_per_unit, 0.0, 0.0]);
    font.first_char(0).last_char((characters.len() - 1) as u8);
    font.widths(characters.iter().copied().map(outline::get_unscaled_advance));
    font.encoding_custom().differences().consecutive(0, iter_names());
    font.char_procs().pairs(iter_names().zip(procedure_ids));
    font_id
}

fn create_glyph_procedure(character: char) -> Vec<u8> {
    let mut polygons = outline::trace_fallback_glyph(character);
    // In a glyph, the y axis points up.
    for vertex in polygons.iter_mut().flatten() {
        vertex.y = -vertex.y;
    }
    let Rect { x1, y1, x2, y2 } = FALLBACK_BOUNDING_BOX;
    let mut content = Content::new();
    content.start_shape_glyph(outline::get_unscaled_advance(character), x1, y1, x2, y2);
    append_polygons(&mut content, &polygons);
    content.finish().to_vec()
}

#[cfg(test)]
mod tests {
    use super::{FontId, FontSet};

    #[test]
    fn fallback_font_ends_after_256_characters() {
        let text: String = ('一'..).take(257).chain(['一']).collect();

        let runs = FontSet::default().encode_text(&text);

        let font_ids: Vec<FontId> = runs.iter().map(|run| run.font_id).collect();
        assert!(font_ids == [0, 1, 0].map(FontId::Fallback));
        assert_eq!(runs[0].codes, Vec::from_iter(0..=u8::MAX));
        assert_eq!(runs[2].codes, [0]);
    }
}
