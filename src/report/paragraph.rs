//! Lines of centered text, such as a title or a caption. All lengths are in pixels.

use itertools::Itertools as _;

use crate::draw::{Point, Surface, TextStyle, layout_flow};
use crate::locale::message;

/// The distance between baselines, as a percentage of the text size.
const LINE_PITCH_PERCENT: i32 = 130;

pub struct Paragraph {
    lines: Vec<String>,
    style: TextStyle,
}

impl Paragraph {
    fn from_lines(lines: Vec<String>, style: TextStyle) -> Paragraph {
        Paragraph {
            lines,
            style: style.align_center(),
        }
    }

    pub fn wrap_text(text: &str, style: TextStyle, max_width: i32) -> Paragraph {
        Paragraph::from_lines(style.wrap_lines(text, max_width), style)
    }

    /// Lists `items` with separators. A line breaks inside an item only if that item alone is too wide.
    pub fn join_items(items: &[String], style: TextStyle, max_width: i32) -> Paragraph {
        let separator = message!("report-caption-separator");
        let gap = style.measure_width(&separator);
        let positioned_items = layout_flow(items.iter(), |item| style.measure_width(item), gap, max_width);
        let mut lines = Vec::new();
        for line_items in positioned_items.chunk_by(|(_, first), (_, second)| first.1 == second.1) {
            let line = line_items.iter().map(|(item, _)| item).join(&separator);
            lines.extend(style.wrap_lines(&line, max_width));
        }
        Paragraph::from_lines(lines, style)
    }

    pub fn get_line_count(&self) -> usize {
        self.lines.len()
    }

    fn get_line_pitch(&self) -> i32 {
        self.style.font.size * LINE_PITCH_PERCENT / 100
    }

    /// From the top of the first line to the bottom of the last.
    pub fn measure_height(&self) -> i32 {
        match self.lines.len() as i32 {
            0 => 0,
            line_count => (line_count - 1) * self.get_line_pitch() + self.style.font.size,
        }
    }

    pub fn paint_centered(&self, surface: &mut dyn Surface, top_center: Point) {
        let (center_x, top) = top_center;
        for (line_index, line) in (0..).zip(&self.lines) {
            surface.draw_text((center_x, top + line_index * self.get_line_pitch()), self.style, line);
        }
    }
}
