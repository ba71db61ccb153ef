//! The look of each series. Besides its color, it has its own marker, dashes and hatching, so that a chart can be read
//! in grayscale. All lengths are in pixels.

use crate::draw::shape::{OPAQUE, Polygon, Vertex, create_regular_polygon, split_into_dashes, stroke_polyline};
use crate::draw::{PaletteColor, Rect, ShapeSurface};

pub const MAX_SERIES_COUNT: usize = STYLES.len();

const LINE_WIDTH: f32 = 6.0;
const MARKER_OUTLINE_WIDTH: f32 = 5.0;
const BAR_OUTLINE_WIDTH: i32 = 3;
/// It is less than the outline's width, so that the outline covers the ends of the hatching.
const HATCH_WIDTH: f32 = 2.5;
const HATCH_SPACING: usize = 20;
const BAND_OPACITY: u8 = 40;
/// Of bars. A black error bar shows on each of them.
const STRONG_OPACITY: u8 = 185;
const MEDIUM_OPACITY: u8 = 110;
const PALE_OPACITY: u8 = 45;

/// A regular polygon. Its radius gives all markers about the same area.
#[derive(Clone, Copy)]
struct Marker {
    side_count: u8,
    /// In turns.
    rotation: f32,
    radius: f32,
    is_hollow: bool,
}

impl Marker {
    const CIRCLE: Marker = Marker::new(20, 0.0, 13.0);
    const SQUARE: Marker = Marker::new(4, 0.125, 16.5);
    const TRIANGLE: Marker = Marker::new(3, 0.0, 18.5);
    const DIAMOND: Marker = Marker::new(4, 0.0, 17.0);
    const INVERTED_TRIANGLE: Marker = Marker::new(3, 0.5, 18.5);

    const fn new(side_count: u8, rotation: f32, radius: f32) -> Marker {
        Marker {
            side_count,
            rotation,
            radius,
            is_hollow: false,
        }
    }

    const fn make_hollow(mut self) -> Marker {
        self.is_hollow = true;
        self
    }
}

/// The lengths of dashes and gaps, without the round ends of the dashes.
type DashPattern = &'static [f32];
const SOLID: DashPattern = &[];
const DASHED: DashPattern = &[20.0, 16.0];
const DOTTED: DashPattern = &[1.0, 13.0];
const DASH_DOTTED: DashPattern = &[32.0, 14.0, 1.0, 14.0];
const LONG_DASHED: DashPattern = &[48.0, 16.0];

#[derive(Clone, Copy)]
enum Hatch {
    Rising,
    Falling,
    Horizontal,
    Vertical,
}

struct Style {
    marker: Marker,
    dash_pattern: DashPattern,
    bar_opacity: u8,
    hatches: &'static [Hatch],
}

const fn create_style(marker: Marker, dash_pattern: DashPattern, bar_opacity: u8, hatches: &'static [Hatch]) -> Style {
    Style {
        marker,
        dash_pattern,
        bar_opacity,
        hatches,
    }
}

const STYLES: [Style; 10] = {
    use Hatch::{Falling, Horizontal, Rising, Vertical};
    [
        create_style(Marker::CIRCLE, SOLID, STRONG_OPACITY, &[]),
        create_style(Marker::SQUARE, DASHED, MEDIUM_OPACITY, &[Rising]),
        create_style(Marker::TRIANGLE, DASH_DOTTED, PALE_OPACITY, &[]),
        create_style(Marker::DIAMOND, DOTTED, PALE_OPACITY, &[Rising, Falling]),
        create_style(Marker::INVERTED_TRIANGLE, LONG_DASHED, MEDIUM_OPACITY, &[Falling]),
        create_style(Marker::CIRCLE.make_hollow(), DASHED, PALE_OPACITY, &[Horizontal]),
        create_style(Marker::SQUARE.make_hollow(), SOLID, MEDIUM_OPACITY, &[Vertical]),
        create_style(Marker::TRIANGLE.make_hollow(), DOTTED, 0, &[Horizontal, Vertical]),
        create_style(Marker::DIAMOND.make_hollow(), DASH_DOTTED, 0, &[Falling]),
        create_style(Marker::INVERTED_TRIANGLE.make_hollow(), SOLID, 0, &[Rising]),
    ]
};

#[derive(Clone, Copy)]
pub struct SeriesStyle {
    pub color: PaletteColor,
    style: &'static Style,
}

impl SeriesStyle {
    pub fn from_series_index(series_index: usize) -> SeriesStyle {
        SeriesStyle {
            color: PaletteColor::from_series_index(series_index),
            style: &STYLES[series_index],
        }
    }

    pub fn paint_line(self, surface: &mut dyn ShapeSurface, points: &[Vertex]) {
        let dashes = split_into_dashes(points, self.style.dash_pattern);
        let polygons: Vec<Polygon> = dashes
            .iter()
            .flat_map(|dash| stroke_polyline(dash, LINE_WIDTH))
            .collect();
        surface.fill_polygons(&polygons, self.color, OPAQUE);
    }

    pub fn paint_marker(self, surface: &mut dyn ShapeSurface, center: Vertex) {
        let marker = self.style.marker;
        let create_polygon = |radius: f32| create_regular_polygon(center, radius, marker.side_count, marker.rotation);
        surface.fill_polygons(&[create_polygon(marker.radius)], self.color, OPAQUE);
        if marker.is_hollow {
            // A vertex is farther from the center than an edge is, by this factor.
            let vertex_factor = 1.0 / (std::f32::consts::PI / f32::from(marker.side_count)).cos();
            let hole = create_polygon(marker.radius - MARKER_OUTLINE_WIDTH * vertex_factor);
            surface.fill_polygons(&[hole], PaletteColor::BACKGROUND, OPAQUE);
        }
    }

    pub fn paint_band(self, surface: &mut dyn ShapeSurface, outline: Polygon) {
        surface.fill_polygons(&[outline], self.color, BAND_OPACITY);
    }

    pub fn paint_bar(self, surface: &mut dyn ShapeSurface, rect: Rect) {
        // This hides the grid lines.
        surface.fill_rect(rect, PaletteColor::BACKGROUND);
        surface.fill_polygons(&[convert_rect(rect)], self.color, self.style.bar_opacity);
        let outline_width = BAR_OUTLINE_WIDTH.min(rect.width).min(rect.height);
        let hatched_rect = rect.shrink_by(BAR_OUTLINE_WIDTH - 1);
        if !hatched_rect.is_empty() {
            let lines = self
                .style
                .hatches
                .iter()
                .flat_map(|&hatch| list_hatch_lines(hatch, hatched_rect));
            let polygons: Vec<Polygon> = lines.flat_map(|line| stroke_polyline(&line, HATCH_WIDTH)).collect();
            surface.fill_polygons(&polygons, self.color, OPAQUE);
        }
        surface.draw_outline(rect, outline_width, self.color);
    }
}

fn convert_rect(rect: Rect) -> Polygon {
    let corners = [
        (rect.x, rect.y),
        (rect.get_right(), rect.y),
        (rect.get_right(), rect.get_bottom()),
        (rect.x, rect.get_bottom()),
    ];
    corners.map(|(x, y)| Vertex::new(x as f32, y as f32)).to_vec()
}

/// Returns the ends of each line. They are on the edges of `rect`.
fn list_hatch_lines(hatch: Hatch, rect: Rect) -> Vec<[Vertex; 2]> {
    let Rect { width, height, .. } = rect;
    let extent = match hatch {
        Hatch::Rising | Hatch::Falling => width + height,
        Hatch::Horizontal => height,
        Hatch::Vertical => width,
    };
    let mut lines = Vec::new();
    for offset in (HATCH_SPACING as i32 / 2..extent).step_by(HATCH_SPACING) {
        // Relative to the bottom left corner, with y upward. On a falling line, x + y equals `offset`.
        let diagonal_xs = [(offset - height).max(0), offset.min(width)];
        let ends = match hatch {
            Hatch::Falling => diagonal_xs.map(|x| (x, offset - x)),
            Hatch::Rising => diagonal_xs.map(|x| (width - x, offset - x)),
            Hatch::Horizontal => [(0, offset), (width, offset)],
            Hatch::Vertical => [(offset, 0), (offset, height)],
        };
        lines.push(ends.map(|(x, y)| Vertex::new((rect.x + x) as f32, (rect.get_bottom() - y) as f32)));
    }
    lines
}

#[cfg(test)]
mod tests {
    use itertools::Itertools as _;

    use super::{MAX_SERIES_COUNT, PaletteColor, Rect, SeriesStyle, Vertex};
    use crate::draw::{Canvas, Theme};

    /// Paints every series in one color, and returns whether all the images differ.
    fn are_distinct_without_color(paint: impl Fn(SeriesStyle, &mut Canvas<u8>)) -> bool {
        let render_series = |series_index: usize| {
            let mut style = SeriesStyle::from_series_index(series_index);
            style.color = PaletteColor::TEXT;
            let mut canvas = Canvas::new_indexed((80, 80), Theme::Print).unwrap();
            paint(style, &mut canvas);
            canvas.pixels.to_vec()
        };
        (0..MAX_SERIES_COUNT).map(render_series).all_unique()
    }

    #[test]
    fn markers_and_bars_differ_without_their_colors() {
        assert!(are_distinct_without_color(
            |style, canvas| style.paint_marker(canvas, Vertex::new(40.0, 40.0))
        ));
        assert!(are_distinct_without_color(
            |style, canvas| style.paint_bar(canvas, Rect::new(0, 0, 80, 80))
        ));
    }
}
