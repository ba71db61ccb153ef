//! The [`Surface`] for SVG and PDF. Rectangles of one color are merged horizontally and vertically into one path with
//! integer coordinates, so that no seam shows between cells.

use std::collections::BTreeMap;
use std::mem;
use std::ops::Range;

use crate::draw::font::Font;
use crate::draw::shape::Polygon;
use crate::draw::{PaletteColor, Point, Rect, ShapeSurface, Surface, TextStyle, Theme, Typeface};

/// The maximum number of rectangles in one path. It bounds the memory, and some renderers reject very long paths.
const MAX_BATCH_RECTS: usize = 20_000;
/// Vertices are rounded to this many steps a pixel, which keeps their numbers short.
const VERTEX_STEPS_PER_PIXEL: f32 = 10.0;

/// Encodes shapes in a vector file format. Colors are `0xRRGGBB`.
pub trait VectorWriter {
    fn write_rects(&mut self, rects: &[Rect], color: u32);
    fn write_text(&mut self, placement: TextPlacement, text: &str, color: u32);
    fn write_line(&mut self, start: Point, end: Point, width: i32, color: u32);
    fn write_polygons(&mut self, polygons: &[Polygon], color: u32, opacity: u8);
}

#[derive(Clone, Copy)]
pub struct TextPlacement {
    /// The start of the baseline.
    pub origin: Point,
    /// Whether the text runs upward.
    pub is_vertical: bool,
    pub font: Font,
}

/// Calls `paint` with a surface that draws into `writer`, and returns its result.
pub fn paint_vectors<T>(
    writer: &mut dyn VectorWriter,
    theme: Theme,
    paint: impl FnOnce(&mut dyn ShapeSurface) -> T,
) -> T {
    let mut surface = VectorSurface {
        writer,
        palette: theme.get_palette(),
        clip: None,
        batch: BTreeMap::new(),
        batch_kind: BatchKind::SingleColor,
    };
    let result = paint(&mut surface);
    surface.flush_batch();
    result
}

/// The reason why the rectangles of a batch can be drawn in any order.
#[derive(Clone, Copy, PartialEq, Eq)]
enum BatchKind {
    SingleColor,
    /// They are maze cells, which do not overlap.
    Cells,
}

struct VectorSurface<'a> {
    writer: &'a mut dyn VectorWriter,
    palette: Vec<u32>,
    clip: Option<Rect>,
    /// The rectangles that have not been written yet.
    batch: BTreeMap<PaletteColor, Vec<Rect>>,
    batch_kind: BatchKind,
}

impl VectorSurface<'_> {
    fn get_rgb(&self, color: PaletteColor) -> u32 {
        self.palette[usize::from(color.0)]
    }

    fn add_rect(&mut self, rect: Rect, color: PaletteColor, kind: BatchKind) {
        if !self.can_extend_batch(color, kind) {
            self.flush_batch();
            self.batch_kind = kind;
        }
        let visible_rect = rect.intersect_with(self.clip.unwrap_or(rect));
        if !visible_rect.is_empty() {
            self.batch.entry(color).or_default().push(visible_rect);
        }
    }

    fn add_text(&mut self, anchor: Point, style: TextStyle, text: &str, is_vertical: bool) {
        let (x, y) = anchor;
        let anchor_offset = style.align.get_anchor_offset(style.measure_width(text));
        let ascent = style.font.get_ascent();
        let origin = if is_vertical {
            (x + ascent, y + anchor_offset)
        } else {
            (x - anchor_offset, y + ascent)
        };
        let placement = TextPlacement {
            origin,
            is_vertical,
            font: style.font,
        };
        if !text.is_empty() {
            self.flush_batch();
            self.writer.write_text(placement, text, self.get_rgb(style.color));
        }
    }

    fn can_extend_batch(&self, color: PaletteColor, kind: BatchKind) -> bool {
        if kind != self.batch_kind {
            return false;
        }
        match self.batch.get(&color) {
            Some(rects) => rects.len() < MAX_BATCH_RECTS,
            None => kind == BatchKind::Cells,
        }
    }

    fn flush_batch(&mut self) {
        for (color, mut rects) in mem::take(&mut self.batch) {
            merge_rects(&mut rects, Span::from_horizontal_extent);
            merge_rects(&mut rects, Span::from_vertical_extent);
            self.writer.write_rects(&rects, self.get_rgb(color));
        }
    }
}

impl Surface for VectorSurface<'_> {
    fn get_typeface(&self) -> Typeface {
        Typeface::Outline
    }

    fn fill_rect(&mut self, rect: Rect, color: PaletteColor) {
        self.add_rect(rect, color, BatchKind::SingleColor);
    }

    fn fill_cell_row(&mut self, y_range: Range<i32>, x_edges: &[i32], colors: &[PaletteColor]) {
        let background_rgb = self.get_rgb(PaletteColor::BACKGROUND);
        let mut run_start = 0;
        for run in colors.chunk_by(PaletteColor::eq) {
            let run_end = run_start + run.len();
            let color = run[0];
            if self.get_rgb(color) != background_rgb {
                let rect = Rect::from_corners((x_edges[run_start], y_range.start), (x_edges[run_end], y_range.end));
                self.add_rect(rect, color, BatchKind::Cells);
            }
            run_start = run_end;
        }
    }

    fn draw_text(&mut self, anchor: Point, style: TextStyle, text: &str) {
        self.add_text(anchor, style, text, false);
    }

    fn draw_line(&mut self, start: Point, end: Point, width: i32, color: PaletteColor) {
        self.flush_batch();
        self.writer.write_line(start, end, width, self.get_rgb(color));
    }

    fn set_clip(&mut self, clip: Option<Rect>) {
        self.clip = clip;
    }
}

impl ShapeSurface for VectorSurface<'_> {
    fn fill_polygons(&mut self, polygons: &[Polygon], color: PaletteColor, opacity: u8) {
        let round_coordinate = |coordinate: f32| (coordinate * VERTEX_STEPS_PER_PIXEL).round() / VERTEX_STEPS_PER_PIXEL;
        let mut rounded_polygons = polygons.to_vec();
        for vertex in rounded_polygons.iter_mut().flatten() {
            vertex.x = round_coordinate(vertex.x);
            vertex.y = round_coordinate(vertex.y);
        }
        if !polygons.is_empty() {
            self.flush_batch();
            self.writer
                .write_polygons(&rounded_polygons, self.get_rgb(color), opacity);
        }
    }

    fn draw_vertical_text(&mut self, anchor: Point, style: TextStyle, text: &str) {
        self.add_text(anchor, style, text, true);
    }
}

/// A rectangle's extent along one axis, and across it. Sorting spans puts those that can merge next to each other.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Span {
    cross_start: i32,
    cross_length: i32,
    start: i32,
    end: i32,
}

impl Span {
    fn from_horizontal_extent(rect: &Rect) -> Span {
        Span {
            cross_start: rect.y,
            cross_length: rect.height,
            start: rect.x,
            end: rect.get_right(),
        }
    }

    fn from_vertical_extent(rect: &Rect) -> Span {
        Span {
            cross_start: rect.x,
            cross_length: rect.width,
            start: rect.y,
            end: rect.get_bottom(),
        }
    }

    /// `next` must not sort before `self`.
    fn can_merge_with(&self, next: &Span) -> bool {
        self.cross_start == next.cross_start && self.cross_length == next.cross_length && next.start <= self.end
    }
}

/// Merges the rectangles that touch along the axis of `get_span`, and have the same extent across it.
fn merge_rects(rects: &mut Vec<Rect>, get_span: fn(&Rect) -> Span) {
    rects.sort_unstable_by_key(get_span);
    rects.dedup_by(|next, merged| {
        let can_merge = get_span(merged).can_merge_with(&get_span(next));
        if can_merge {
            *merged = merged.union_with(*next);
        }
        can_merge
    });
}

#[cfg(test)]
mod tests {
    use super::{Rect, Span, merge_rects};

    #[test]
    fn merge_rects_joins_only_touching_rects_of_equal_height() {
        let distant = Rect::new(9, 0, 2, 2);
        let taller = Rect::new(4, 0, 2, 3);
        let mut rects = vec![distant, Rect::new(2, 0, 2, 2), taller, Rect::new(0, 0, 2, 2)];

        merge_rects(&mut rects, Span::from_horizontal_extent);

        assert_eq!(rects, [Rect::new(0, 0, 4, 2), distant, taller]);
    }
}
