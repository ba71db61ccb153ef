//! PDF output, with selectable text in embedded fonts.

mod document;
mod fonts;

use std::collections::BTreeSet;
use std::io::Write;
use std::mem;

use anyhow::Result;
use pdf_writer::types::LineCapStyle;
use pdf_writer::writers::Resources;
use pdf_writer::{Content, Name, Ref, Str};

use self::document::{Document, append_polygons};
use self::fonts::FontSet;
use super::rgb::split_rgb;
use super::vector_surface::{TextPlacement, VectorWriter};
use crate::draw::shape::{OPAQUE, Polygon};
use crate::draw::{Point, Rect};
use crate::embedded_maze::EmbeddedMaze;

/// A content stream is compressed once it is longer than this, which bounds the uncompressed data in memory.
const MAX_STREAM_BYTES: usize = 1 << 20;
/// The format's limits for the sides of a page.
const MIN_PAGE_POINTS: f32 = 3.0;
const MAX_PAGE_POINTS: f32 = 14_400.0;

pub struct PdfWriter {
    document: Document,
    page_tree_id: Ref,
    /// The dictionary of fonts and opacities, which all pages share.
    resources_id: Ref,
    fonts: FontSet,
    opacities: BTreeSet<u8>,
    page_ids: Vec<Ref>,
    /// The finished content streams of the current page.
    stream_ids: Vec<Ref>,
    /// The content stream that is being written.
    content: Content,
}

impl PdfWriter {
    pub fn new(embedded_maze: &EmbeddedMaze) -> PdfWriter {
        let mut document = Document::new();
        // The first object, and not compressed, so that the importer finds the maze without parsing the PDF.
        let maze_id = document.allocate_id();
        let comment = [b"%", embedded_maze.get_text().as_bytes()].concat();
        document.pdf.stream(maze_id, &comment);
        PdfWriter {
            page_tree_id: document.allocate_id(),
            resources_id: document.allocate_id(),
            document,
            fonts: FontSet::default(),
            opacities: BTreeSet::new(),
            page_ids: Vec::new(),
            stream_ids: Vec::new(),
            content: Content::new(),
        }
    }

    /// Makes a page of everything drawn since the previous page. `size` is in pixels.
    pub fn end_page(&mut self, size: Point, preferred_points_per_pixel: f32, background_color: u32) {
        let (width, height) = size;
        let points_per_pixel = preferred_points_per_pixel
            .max(MIN_PAGE_POINTS / width.min(height) as f32)
            .min(MAX_PAGE_POINTS / width.max(height) as f32);
        let convert_side = |side: i32| (side as f32 * points_per_pixel).clamp(MIN_PAGE_POINTS, MAX_PAGE_POINTS);
        let media_box = pdf_writer::Rect::new(0.0, 0.0, convert_side(width), convert_side(height));
        self.end_stream();

        // Our y axis points down and PDF's points up. The flip needs the page's height, so the stream that sets up
        // the page is written last and then moved to the front.
        let pixels_to_points = [points_per_pixel, 0.0, 0.0, -points_per_pixel, 0.0, media_box.y2];
        self.content.transform(pixels_to_points);
        self.content.set_line_cap(LineCapStyle::RoundCap);
        self.write_rects(&[Rect::new(0, 0, width, height)], background_color);
        self.end_stream();
        self.stream_ids.rotate_right(1);

        let page_id = self.document.allocate_id();
        self.page_ids.push(page_id);
        let mut page = self.document.pdf.page(page_id);
        page.media_box(media_box);
        page.parent(self.page_tree_id);
        page.contents_array(self.stream_ids.drain(..));
        page.pair(Name(b"Resources"), self.resources_id);
    }

    pub fn write_document(mut self, output: &mut dyn Write) -> Result<()> {
        self.write_resources()?;
        let catalog_id = self.document.allocate_id();
        let mut pdf = self.document.pdf;
        pdf.catalog(catalog_id).pages(self.page_tree_id);
        let page_count = self.page_ids.len() as i32;
        pdf.pages(self.page_tree_id).count(page_count).kids(self.page_ids);
        output.write_all(&pdf.finish())?;
        Ok(())
    }

    fn write_resources(&mut self) -> Result<()> {
        let fonts = self.fonts.write_fonts(&mut self.document)?;
        let mut resources: Resources = self.document.pdf.indirect(self.resources_id).start();
        let mut font_resources = resources.fonts();
        for (font_id, object_id) in fonts {
            font_resources.pair(Name(font_id.format_resource_name().as_bytes()), object_id);
        }
        drop(font_resources);
        let mut state_resources = resources.ext_g_states();
        for &opacity in &self.opacities {
            let name = format_opacity_name(opacity);
            let mut state = state_resources.insert(Name(name.as_bytes())).dict();
            state.pair(Name(b"ca"), convert_to_fraction(opacity));
        }
        Ok(())
    }

    fn end_stream(&mut self) {
        let mut operators = mem::replace(&mut self.content, Content::new()).finish().to_vec();
        // Some programs join the streams of a page with nothing between them.
        operators.push(b'\n');
        self.stream_ids.push(self.document.add_stream(&operators));
    }

    /// Sets the color of the next shape, in a new stream if the current one is full.
    fn begin_shape(&mut self, color: u32) {
        if self.content.len() > MAX_STREAM_BYTES {
            self.end_stream();
        }
        let [red, green, blue] = split_rgb(color).map(convert_to_fraction);
        self.content.set_fill_rgb(red, green, blue);
        self.content.set_stroke_rgb(red, green, blue);
    }
}

impl VectorWriter for PdfWriter {
    fn write_rects(&mut self, rects: &[Rect], color: u32) {
        self.begin_shape(color);
        for rect in rects {
            self.content
                .rect(rect.x as f32, rect.y as f32, rect.width as f32, rect.height as f32);
        }
        self.content.fill_nonzero();
    }

    fn write_text(&mut self, placement: TextPlacement, text: &str, color: u32) {
        let (x, y) = placement.origin;
        // The page's transformation flips the y axis, so the text matrix flips it back.
        let text_matrix = if placement.is_vertical {
            [0.0, -1.0, -1.0, 0.0, x as f32, y as f32]
        } else {
            [1.0, 0.0, 0.0, -1.0, x as f32, y as f32]
        };
        self.begin_shape(color);
        self.content.begin_text();
        self.content.set_text_matrix(text_matrix);
        for run in self.fonts.encode_text(text) {
            let font_name = run.font_id.format_resource_name();
            self.content
                .set_font(Name(font_name.as_bytes()), placement.font.size as f32);
            self.content.show(Str(&run.codes));
        }
        self.content.end_text();
    }

    fn write_line(&mut self, start: Point, end: Point, width: i32, color: u32) {
        let (start_x, start_y) = start;
        let (end_x, end_y) = end;
        self.begin_shape(color);
        self.content.set_line_width(width as f32);
        self.content.move_to(start_x as f32, start_y as f32);
        self.content.line_to(end_x as f32, end_y as f32);
        self.content.stroke();
    }

    fn write_polygons(&mut self, polygons: &[Polygon], color: u32, opacity: u8) {
        self.begin_shape(color);
        self.content.save_state();
        if opacity != OPAQUE {
            self.opacities.insert(opacity);
            self.content
                .set_parameters(Name(format_opacity_name(opacity).as_bytes()));
        }
        append_polygons(&mut self.content, polygons);
        self.content.restore_state();
    }
}

fn format_opacity_name(opacity: u8) -> String {
    format!("A{opacity}")
}

fn convert_to_fraction(byte: u8) -> f32 {
    f32::from(byte) / f32::from(u8::MAX)
}
