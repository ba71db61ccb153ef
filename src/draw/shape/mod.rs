//! Antialiased shapes with fractional coordinates, for charts and glyphs. Every shape is a union of polygons, so each
//! output format implements only one primitive.

mod polygon;
mod rasterizer;

pub use self::polygon::{Polygon, Vertex, create_regular_polygon, split_into_dashes, stroke_polyline};
pub(super) use self::rasterizer::rasterize_polygons;
use super::palette::PaletteColor;
use super::rect::Point;
use super::surface::Surface;
use super::text::TextStyle;

/// The opacity that hides what is beneath.
pub const OPAQUE: u8 = u8::MAX;

pub trait ShapeSurface: Surface {
    /// Fills the union of `polygons`. Those that overlap must have the same orientation.
    fn fill_polygons(&mut self, polygons: &[Polygon], color: PaletteColor, opacity: u8);

    /// Like [`Surface::draw_text`], but rotated about `anchor` so that the text runs upward.
    fn draw_vertical_text(&mut self, anchor: Point, style: TextStyle, text: &str);
}
