//! A surface of pixels: `u32` RGB values for the window and charts, or `u8` palette indices for figures.

use std::ops::Range;
use std::{array, mem};

use bytemuck::Zeroable;

use super::blend_palette::BlendPalette;
use super::font::{Typeface, visit_glyphs};
use super::palette::PaletteColor;
use super::rect::{Point, Rect};
use super::rgb_image::RgbImage;
use super::shape::{OPAQUE, Polygon, ShapeSurface, Vertex, rasterize_polygons, stroke_polyline};
use super::surface::Surface;
use super::text::TextStyle;
use super::theme::Theme;
use crate::collections::{AllocResult, FallibleVec};

/// One entry for every `u8`, so that a lookup needs no bounds check.
const PALETTE_CAPACITY: usize = 256;
/// The number of pixels that [`fill_span_with_overrun`] writes in one store.
const FIXED_STORE_WIDTH: usize = 8;

/// The share of the background in a dimmed color, from 0 to 255.
const DIMMING_COVERAGE: u8 = 180;

pub trait Pixel: Copy + Send + From<u8> + Zeroable + 'static {
    /// Covers this pixel with `color`, by a share from 0 to 255. An indexed pixel adds the result to `blend_palette`.
    fn blend_with(self, color: Self, coverage: u8, blend_palette: &mut BlendPalette) -> Self;

    /// Copies `0xRRGGBB` colors, if this type can hold them.
    fn copy_colors(_pixels: &mut [Self], _colors: &[u32]) {}
}

impl Pixel for u32 {
    #[inline]
    fn blend_with(self, color: u32, coverage: u8, _: &mut BlendPalette) -> u32 {
        // From 0 to 256, so that a shift divides by the total.
        let weight = u32::from(coverage) + u32::from(coverage >> 7);
        let blend_channels = |mask: u32| ((color & mask) * weight + (self & mask) * (256 - weight)) >> 8 & mask;
        // Red and blue are 16 bits apart, so one multiplication serves both.
        blend_channels(0xff00ff) | blend_channels(0x00ff00)
    }

    fn copy_colors(pixels: &mut [u32], colors: &[u32]) {
        pixels.copy_from_slice(colors);
    }
}

impl Pixel for u8 {
    #[inline]
    fn blend_with(self, color: u8, coverage: u8, blend_palette: &mut BlendPalette) -> u8 {
        blend_palette.mix_indices(self, color, coverage)
    }
}

pub struct Canvas<P: Send + 'static> {
    pub bounds: Rect,
    /// In row-major order.
    pub pixels: FallibleVec<P>,
    /// The pixel value for each [`PaletteColor`]. Initially it is the palette index itself.
    pub palette: [P; PALETTE_CAPACITY],
    pub typeface: Typeface,
    blend_palette: BlendPalette,
    /// The dimmed palette or, while that is in use, the normal one.
    spare_palette: [P; PALETTE_CAPACITY],
    is_dimmed: bool,
    clip: Rect,
}

impl<P: Pixel> Canvas<P> {
    /// All pixels are zero. Painting on a canvas of size `(0, 0)` computes a layout without drawing.
    pub fn new(size: Point) -> AllocResult<Canvas<P>> {
        let (width, height) = size;
        let bounds = Rect::new(0, 0, width, height);
        Ok(Canvas {
            bounds,
            pixels: FallibleVec::new_zeroed(bounds.width as usize * bounds.height as usize)?,
            palette: array::from_fn(|index| P::from(index as u8)),
            typeface: Typeface::Outline,
            blend_palette: BlendPalette::default(),
            spare_palette: array::from_fn(|index| P::from(index as u8)),
            is_dimmed: false,
            clip: bounds,
        })
    }

    /// Keeps the top `height` rows of pixels.
    pub fn crop_height(&mut self, height: i32) {
        self.bounds.height = height;
        self.clip = self.bounds;
        self.pixels.truncate(self.bounds.width as usize * height as usize);
    }
}

impl Canvas<u8> {
    /// A canvas for an indexed image. Antialiasing gives it pixels beyond the last [`PaletteColor`].
    pub fn new_indexed(size: Point, theme: Theme) -> AllocResult<Canvas<u8>> {
        let mut canvas = Canvas::new(size)?;
        canvas.blend_palette = BlendPalette::new(theme);
        Ok(canvas)
    }

    /// The `0xRRGGBB` color of each pixel value of [`Canvas::new_indexed`]. Later drawing only appends to them.
    pub fn get_colors(&self) -> &[u32] {
        self.blend_palette.get_colors()
    }
}

impl Canvas<u32> {
    /// A canvas for the window or a screenshot of it.
    pub fn new_for_window(size: Point, theme: Theme) -> AllocResult<Canvas<u32>> {
        let mut canvas = Canvas::new(size)?;
        canvas.typeface = Typeface::Smoothed;
        canvas.set_theme(theme);
        Ok(canvas)
    }

    /// Applies to later drawing.
    pub fn set_theme(&mut self, theme: Theme) {
        let palette = theme.get_palette();
        self.palette[..palette.len()].copy_from_slice(&palette);
        let background = palette[PaletteColor::BACKGROUND.get_index()];
        self.spare_palette = self
            .palette
            .map(|color| color.blend_with(background, DIMMING_COVERAGE, &mut self.blend_palette));
    }
}

impl<P: Pixel> Canvas<P> {
    /// `coverage` has a value for each pixel of `rect`.
    fn blend_mask(&mut self, rect: Rect, coverage: &[u8], color: P) {
        let clipped_rect = rect.intersect_with(self.clip);
        if clipped_rect.is_empty() {
            return;
        }
        for y in clipped_rect.y..clipped_rect.get_bottom() {
            let mask_start = ((y - rect.y) * rect.width + clipped_rect.x - rect.x) as usize;
            let range = self.get_scanline_range(clipped_rect, y);
            for (pixel, &share) in self.pixels[range].iter_mut().zip(&coverage[mask_start..]) {
                *pixel = pixel.blend_with(color, share, &mut self.blend_palette);
            }
        }
    }

    /// The indices in `pixels` of the part of row `y` that lies within the columns of `rect`.
    #[inline]
    fn get_scanline_range(&self, rect: Rect, y: i32) -> Range<usize> {
        let start = (y * self.bounds.width + rect.x) as usize;
        start..start + rect.width as usize
    }

    /// Fills the top scanline of `clipped_rect` with the cells of [`Surface::fill_cell_row`].
    fn fill_top_scanline(&mut self, clipped_rect: Rect, edges: &[i32], colors: &[PaletteColor]) {
        let range = self.get_scanline_range(clipped_rect, clipped_rect.y);
        let scanline = &mut self.pixels[range];
        let is_one_pixel_per_cell = (edges[colors.len()] - edges[0]) as usize == colors.len();
        if is_one_pixel_per_cell {
            let clipped_cell_count = (clipped_rect.x - edges[0]) as usize;
            for (pixel, color) in scanline.iter_mut().zip(&colors[clipped_cell_count..]) {
                *pixel = self.palette[color.get_index()];
            }
            return;
        }
        let mut start = 0;
        for (right_edge, color) in edges[1..].iter().zip(colors) {
            let end = (right_edge - clipped_rect.x).clamp(0, clipped_rect.width) as usize;
            fill_span_with_overrun(scanline, start..end, self.palette[color.get_index()]);
            start = end;
        }
    }
}

/// Fills `span`, and possibly some pixels after it, which the caller must then overwrite.
///
/// For a narrow span, one store of a fixed size is faster than a loop of variable length.
#[inline(always)]
fn fill_span_with_overrun<P: Copy>(scanline: &mut [P], span: Range<usize>, pixel: P) {
    if span.end - span.start <= FIXED_STORE_WIDTH
        && let Some(chunk) = scanline[span.start..].first_chunk_mut()
    {
        *chunk = [pixel; FIXED_STORE_WIDTH];
    } else {
        scanline[span].fill(pixel);
    }
}

/// The value `step / step_count` of the way from `start` to `end`, rounded to the nearest integer.
fn interpolate_coordinate(start: i32, end: i32, step: i32, step_count: i32) -> i32 {
    start + (2 * (end - start) * step + step_count).div_euclid(2 * step_count)
}

impl<P: Pixel> Surface for Canvas<P> {
    fn get_typeface(&self) -> Typeface {
        self.typeface
    }

    #[inline]
    fn fill_rect(&mut self, rect: Rect, color: PaletteColor) {
        let clipped_rect = rect.intersect_with(self.clip);
        if clipped_rect.is_empty() {
            return;
        }
        let pixel = self.palette[color.get_index()];
        for y in clipped_rect.y..clipped_rect.get_bottom() {
            let range = self.get_scanline_range(clipped_rect, y);
            self.pixels[range].fill(pixel);
        }
    }

    fn fill_cell_row(&mut self, y_range: Range<i32>, edges: &[i32], colors: &[PaletteColor]) {
        let row_rect = Rect::from_corners((edges[0], y_range.start), (edges[colors.len()], y_range.end));
        let clipped_rect = row_rect.intersect_with(self.clip);
        if clipped_rect.is_empty() {
            return;
        }
        self.fill_top_scanline(clipped_rect, edges, colors);
        let source = self.get_scanline_range(clipped_rect, clipped_rect.y);
        for y in clipped_rect.y + 1..clipped_rect.get_bottom() {
            let destination = self.get_scanline_range(clipped_rect, y);
            self.pixels.copy_within(source.clone(), destination.start);
        }
    }

    fn draw_text(&mut self, anchor: Point, style: TextStyle, text: &str) {
        let (anchor_x, top) = anchor;
        let left = anchor_x - style.align.get_anchor_offset(style.measure_width(text));
        let color = self.palette[style.color.get_index()];
        visit_glyphs((left, top), style.font, text, |rect, coverage| {
            self.blend_mask(rect, coverage, color)
        });
    }

    fn draw_line(&mut self, start: Point, end: Point, width: i32, color: PaletteColor) {
        let (start_x, start_y) = start;
        let (end_x, end_y) = end;
        let is_along_grid = start_x == end_x || start_y == end_y || (end_x - start_x).abs() == (end_y - start_y).abs();
        if !is_along_grid && self.typeface == Typeface::Outline {
            // Such a line would be jagged beside a figure's antialiased text.
            let points = [start, end].map(|(x, y)| Vertex::new(x as f32, y as f32));
            return self.fill_polygons(&stroke_polyline(&points, width as f32), color, OPAQUE);
        }
        let step_count = (end_x - start_x).abs().max((end_y - start_y).abs()).max(1);
        for step in 0..=step_count {
            let x = interpolate_coordinate(start_x, end_x, step, step_count);
            let y = interpolate_coordinate(start_y, end_y, step, step_count);
            self.fill_rect(Rect::new_square((x, y), width), color);
        }
    }

    fn set_dimmed(&mut self, is_dimmed: bool) {
        if mem::replace(&mut self.is_dimmed, is_dimmed) != is_dimmed {
            mem::swap(&mut self.palette, &mut self.spare_palette);
        }
    }

    fn draw_image(&mut self, top_left: Point, image: &RgbImage) {
        let rect = Rect::from_corners((0, 0), image.size).move_by(top_left);
        let clipped_rect = rect.intersect_with(self.clip);
        if clipped_rect.is_empty() {
            return;
        }
        for y in clipped_rect.y..clipped_rect.get_bottom() {
            let start = ((y - rect.y) * rect.width + clipped_rect.x - rect.x) as usize;
            let range = self.get_scanline_range(clipped_rect, y);
            P::copy_colors(
                &mut self.pixels[range],
                &image.pixels[start..][..clipped_rect.width as usize],
            );
        }
    }

    fn set_clip(&mut self, clip: Option<Rect>) {
        self.clip = clip.map_or(self.bounds, |rect| rect.intersect_with(self.bounds));
    }
}

impl<P: Pixel> ShapeSurface for Canvas<P> {
    fn fill_polygons(&mut self, polygons: &[Polygon], color: PaletteColor, opacity: u8) {
        let mut mask = rasterize_polygons(polygons);
        for coverage in &mut mask.coverage {
            *coverage = (u16::from(*coverage) * u16::from(opacity) / u16::from(OPAQUE)) as u8;
        }
        self.blend_mask(mask.bounds, &mask.coverage, self.palette[color.get_index()]);
    }

    fn draw_vertical_text(&mut self, anchor: Point, style: TextStyle, text: &str) {
        let (left, anchor_y) = anchor;
        let bottom = anchor_y + style.align.get_anchor_offset(style.measure_width(text));
        let color = self.palette[style.color.get_index()];
        visit_glyphs((0, 0), style.font, text, |rect, coverage| {
            // The last column of the glyph becomes the first row.
            let columns = (0..rect.width as usize).rev();
            let rotated_coverage: Vec<u8> = columns
                .flat_map(|column| coverage.iter().skip(column).step_by(rect.width as usize).copied())
                .collect();
            let rotated_rect = Rect::new(left + rect.y, bottom - rect.get_right(), rect.height, rect.width);
            self.blend_mask(rotated_rect, &rotated_coverage, color);
        });
    }
}

#[cfg(test)]
mod tests {
    use super::{Canvas, PaletteColor, Rect, Surface};

    #[test]
    fn clipped_cell_row_equals_one_rect_per_cell() {
        let colors: Vec<PaletteColor> = (1..=20).map(PaletteColor).collect();
        for cell_width in 1..=10 {
            let edges: Vec<i32> = (0..=20).map(|column| column * cell_width - 3).collect();
            let mut actual = Canvas::<u8>::new((40, 4)).unwrap();
            let mut expected = Canvas::<u8>::new((40, 4)).unwrap();
            actual.set_clip(Some(Rect::new(2, 1, 30, 9)));
            expected.set_clip(Some(Rect::new(2, 1, 30, 9)));

            actual.fill_cell_row(0..3, &edges, &colors);
            for (&left, &color) in edges.iter().zip(&colors) {
                expected.fill_rect(Rect::new(left, 0, cell_width, 3), color);
            }

            assert_eq!(actual.pixels[..], expected.pixels[..], "cell_width = {cell_width}");
        }
    }
}
