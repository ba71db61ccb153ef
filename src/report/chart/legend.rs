//! The legend of a chart, in centered lines below the plot. All lengths are in pixels.

use super::series_style::SeriesStyle;
use crate::draw::shape::Vertex;
use crate::draw::{Align, Point, Rect, ShapeSurface, TextStyle, layout_aligned_flow};

const LINE_SWATCH_WIDTH: i32 = 120;
const BAR_SWATCH_WIDTH: i32 = 70;
const LABEL_GAP: i32 = 20;
const ENTRY_GAP: i32 = 60;
const LINE_GAP: i32 = 22;

pub struct ChartLegend {
    /// By series index: the label, and its `(x, line index)`.
    entries: Vec<(String, Point)>,
    has_bars: bool,
    style: TextStyle,
}

impl ChartLegend {
    pub fn new(series_names: &[String], has_bars: bool, max_width: i32, style: TextStyle) -> ChartLegend {
        let label_offset = get_swatch_width(has_bars) + LABEL_GAP;
        let labels = series_names
            .iter()
            .map(|name| style.truncate_start(name, max_width - label_offset));
        let measure_entry = |label: &String| label_offset + style.measure_width(label);
        ChartLegend {
            entries: layout_aligned_flow(labels, measure_entry, ENTRY_GAP, max_width, Align::Center),
            has_bars,
            style,
        }
    }

    fn get_line_pitch(&self) -> i32 {
        self.style.font.size + LINE_GAP
    }

    /// It includes a gap below the last line.
    pub fn measure_height(&self) -> i32 {
        let line_count = self.entries.last().map_or(0, |&(_, (_, line_index))| line_index + 1);
        line_count * self.get_line_pitch()
    }

    pub fn paint_legend(&self, surface: &mut dyn ShapeSurface, top_left: Point) {
        let (left, top) = top_left;
        for (series_index, (label, (x, line_index))) in self.entries.iter().enumerate() {
            let series_style = SeriesStyle::from_series_index(series_index);
            let line_top = top + line_index * self.get_line_pitch();
            let swatch = Rect::new(
                left + x,
                line_top,
                get_swatch_width(self.has_bars),
                self.style.font.size,
            );
            if self.has_bars {
                series_style.paint_bar(surface, swatch);
            } else {
                let (center_x, center_y) = swatch.get_center();
                let [start, center, end] =
                    [swatch.x, center_x, swatch.get_right()].map(|x| Vertex::new(x as f32, center_y as f32));
                series_style.paint_line(surface, &[start, end]);
                series_style.paint_marker(surface, center);
            }
            surface.draw_text((swatch.get_right() + LABEL_GAP, line_top), self.style, label);
        }
    }
}

fn get_swatch_width(has_bars: bool) -> i32 {
    if has_bars { BAR_SWATCH_WIDTH } else { LINE_SWATCH_WIDTH }
}
