//! SVG output. The header states the height, which is known only after painting, so the body is buffered until then.
//!
//! Word, Inkscape and librsvg ignore a font that an SVG file embeds. So each glyph is a path, which looks the same
//! everywhere, and a transparent `<text>` element over the glyphs makes them selectable and searchable.

use core::fmt::NumBuffer;
use std::collections::BTreeSet;
use std::io::{self, Seek as _, Write};

use anyhow::{Context as _, Result};
use tempfile::SpooledTempFile;

use super::vector_surface::{TextPlacement, VectorWriter};
use crate::draw::font::outline::{self, PathCommand};
use crate::draw::shape::{OPAQUE, Polygon};
use crate::draw::{Point, Rect};
use crate::embedded_maze::EmbeddedMaze;
use crate::locale::message;

/// A longer body is moved to a temporary file.
const MAX_BODY_BYTES_IN_MEMORY: usize = 8 << 20;
const NAMESPACE: &str = "http://www.w3.org/2000/svg";
const LINK_NAMESPACE: &str = "http://www.w3.org/1999/xlink";
/// Verdana, which Windows and macOS have, is nearly as wide as DejaVu Sans.
const FONT_FAMILY: &str = "DejaVu Sans,Verdana,sans-serif";
/// Rectangles are drawn without antialiasing, so that no seam shows between cells. This restores it.
const ANTIALIASING: &str = r#"shape-rendering="auto""#;

pub struct SvgWriter {
    /// The elements so far, or the first error in storing them. Drawing cannot fail, so the error is reported later.
    body: io::Result<SpooledTempFile>,
    /// The characters whose glyphs the body refers to.
    characters: BTreeSet<char>,
}

impl Default for SvgWriter {
    fn default() -> SvgWriter {
        SvgWriter {
            body: Ok(SpooledTempFile::new(MAX_BODY_BYTES_IN_MEMORY)),
            characters: BTreeSet::new(),
        }
    }
}

impl SvgWriter {
    pub fn write_document(
        self,
        output: &mut dyn Write,
        size: Point,
        background_color: u32,
        embedded_maze: &EmbeddedMaze,
    ) -> Result<()> {
        let mut body = self.body.with_context(|| message!("export-svg-buffer-failed"))?;
        let (width, height) = size;
        let dimensions = format!(r#"width="{width}" height="{height}""#);
        let viewport = format!(r#"viewBox="0 0 {width} {height}" shape-rendering="crispEdges""#);
        let namespaces = format!(r#"xmlns="{NAMESPACE}" xmlns:xlink="{LINK_NAMESPACE}""#);
        writeln!(
            output,
            r#"<svg {namespaces} {dimensions} {viewport} font-family="{FONT_FAMILY}">"#
        )?;
        writeln!(output, "<metadata>{}</metadata>", embedded_maze.get_text())?;
        write_glyph_definitions(output, &self.characters)?;
        writeln!(output, r##"<rect {dimensions} fill="#{background_color:06x}"/>"##)?;
        body.rewind()?;
        io::copy(&mut body, output)?;
        writeln!(output, "</svg>")?;
        Ok(())
    }

    fn append_element(&mut self, mut element: String) {
        element.push('\n');
        if let Ok(body) = &mut self.body
            && let Err(error) = body.write_all(element.as_bytes())
        {
            self.body = Err(error);
        }
    }
}

impl VectorWriter for SvgWriter {
    fn write_rects(&mut self, rects: &[Rect], color: u32) {
        let mut element = format!(r##"<path fill="#{color:06x}" d=""##);
        for rect in rects {
            append_number(&mut element, 'M', rect.x);
            append_number(&mut element, ' ', rect.y);
            append_number(&mut element, 'h', rect.width);
            append_number(&mut element, 'v', rect.height);
            append_number(&mut element, 'h', -rect.width);
            element.push('z');
        }
        element.push_str(r#""/>"#);
        self.append_element(element);
    }

    fn write_text(&mut self, placement: TextPlacement, text: &str, color: u32) {
        let mut glyphs = String::new();
        let mut offset = 0.0;
        for character in text.chars() {
            self.characters.insert(character);
            let id = format_glyph_id(character);
            glyphs += &format!(r##"<use xlink:href="#{id}" x="{offset}"/>"##);
            offset += outline::get_unscaled_advance(character);
        }
        let (x, y) = placement.origin;
        let rotation = if placement.is_vertical { " rotate(-90)" } else { "" };
        let scale = outline::get_pixels_per_unit(placement.font);
        let size = format!(
            r#"font-size="{}" textLength="{:.1}""#,
            placement.font.size,
            offset * scale
        );
        let content = escape_text(text);

        let mut element = format!(r##"<g transform="translate({x} {y}){rotation}" fill="#{color:06x}">"##);
        element += &format!(r#"<g transform="scale({scale})" {ANTIALIASING}>{glyphs}</g>"#);
        element += &format!(r#"<text {size} fill-opacity="0">{content}</text></g>"#);
        self.append_element(element);
    }

    fn write_line(&mut self, start: Point, end: Point, width: i32, color: u32) {
        let (start_x, start_y) = start;
        let (end_x, end_y) = end;
        let path_data = format!("M{start_x} {start_y}L{end_x} {end_y}");
        let stroke = format!(r##"stroke="#{color:06x}" stroke-width="{width}" stroke-linecap="round""##);
        self.append_element(format!(r#"<path d="{path_data}" {stroke} {ANTIALIASING}/>"#));
    }

    fn write_polygons(&mut self, polygons: &[Polygon], color: u32, opacity: u8) {
        let path_data = format_path_data(&outline::convert_polygons(polygons));
        let mut fill = format!(r##"fill="#{color:06x}""##);
        if opacity != OPAQUE {
            fill += &format!(r#" fill-opacity="{:.3}""#, f32::from(opacity) / f32::from(OPAQUE));
        }
        self.append_element(format!(r#"<path d="{path_data}" {fill} {ANTIALIASING}/>"#));
    }
}

fn write_glyph_definitions(output: &mut dyn Write, characters: &BTreeSet<char>) -> io::Result<()> {
    writeln!(output, "<defs>")?;
    for &character in characters {
        let path_data = format_path_data(&outline::create_glyph_path(character));
        writeln!(output, r#"<path id="{}" d="{path_data}"/>"#, format_glyph_id(character))?;
    }
    writeln!(output, "</defs>")
}

/// It depends only on `character`, so figures that are inlined in one web page do not conflict.
fn format_glyph_id(character: char) -> String {
    format!("u{:x}", u32::from(character))
}

fn format_path_data(commands: &[PathCommand]) -> String {
    let format_command = |command: &PathCommand| match *command {
        PathCommand::Move(start) => format!("M{} {}", start.x, start.y),
        PathCommand::Line(end) => format!("L{} {}", end.x, end.y),
        PathCommand::Curve { control, end } => format!("Q{} {} {} {}", control.x, control.y, end.x, end.y),
    };
    commands.iter().map(format_command).collect()
}

/// Faster than `write!`, which matters because a large maze has millions of rectangles.
fn append_number(path_data: &mut String, prefix: char, number: i32) {
    path_data.push(prefix);
    path_data.push_str(number.format_into(&mut NumBuffer::new()));
}

/// Escapes markup, and replaces control characters and the noncharacters that XML forbids with spaces.
fn escape_text(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '\u{fffe}' | '\u{ffff}' => escaped.push(' '),
            _ if character.is_control() => escaped.push(' '),
            _ => escaped.push(character),
        }
    }
    escaped
}
