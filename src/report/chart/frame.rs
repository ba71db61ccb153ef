//! The frame of a plot: its axes, grid lines, tick labels and axis titles. All lengths are in pixels.

use super::axis::Axis;
use crate::draw::shape::Vertex;
use crate::draw::{PaletteColor, Rect, ShapeSurface, TextStyle};
use crate::report::paragraph::Paragraph;

/// With the chart's width, this gives about the proportions of matplotlib's default figure.
const PLOT_HEIGHT: i32 = 1000;
const AXIS_WIDTH: i32 = 3;
const GRID_LINE_WIDTH: i32 = 2;
const TICK_LENGTH: i32 = 15;
const MINOR_TICK_LENGTH: i32 = 8;
/// Between a tick and its label.
const LABEL_GAP: i32 = 12;
/// Between the labels of an axis and its title.
const TITLE_GAP: i32 = 22;
/// Category names that need more lines than this are vertical.
const MAX_LABEL_LINE_COUNT: usize = 3;
const MAX_VERTICAL_LABEL_LENGTH: i32 = 560;

pub struct TitledAxis {
    pub axis: Axis,
    pub title: String,
}

pub struct PlotFrame {
    x: TitledAxis,
    y: TitledAxis,
    /// The rectangle that the two axes span.
    pub area: Rect,
    title_left: i32,
    has_vertical_labels: bool,
    style: TextStyle,
}

impl PlotFrame {
    /// Positions the frame at the top of `free_area`.
    pub fn new(x: TitledAxis, y: TitledAxis, free_area: Rect, style: TextStyle) -> PlotFrame {
        let label_widths = y.axis.get_ticks().iter().map(|tick| style.measure_width(&tick.label));
        let left_padding = style.font.size + TITLE_GAP + label_widths.max().unwrap_or(0) + LABEL_GAP + TICK_LENGTH;
        let mut frame = PlotFrame {
            x,
            y,
            area: free_area.take_top(PLOT_HEIGHT).skip_left(left_padding),
            title_left: free_area.x,
            has_vertical_labels: false,
            style,
        };
        frame.has_vertical_labels = !frame
            .x
            .axis
            .get_ticks()
            .iter()
            .all(|tick| frame.can_wrap_label(&tick.label));
        frame
    }

    pub fn project_point(&self, x: f64, y: f64) -> Vertex {
        Vertex::new(
            self.area.x as f32 + self.x.axis.get_fraction(x) * self.area.width as f32,
            self.area.get_bottom() as f32 - self.y.axis.get_fraction(y) * self.area.height as f32,
        )
    }

    /// The bottom of the x axis's title.
    pub fn get_bottom(&self) -> i32 {
        self.get_x_title_top() + self.style.font.size
    }

    fn get_max_label_width(&self) -> i32 {
        self.area.width / self.x.axis.get_ticks().len().max(1) as i32 - LABEL_GAP
    }

    /// Whether `label` fits below its tick without a break inside a word.
    fn can_wrap_label(&self, label: &str) -> bool {
        let max_width = self.get_max_label_width();
        let mut words = label.split_inclusive([' ', '-', '/']);
        words.all(|word| self.style.measure_width(word) <= max_width)
            && self.style.wrap_lines(label, max_width).len() <= MAX_LABEL_LINE_COUNT
    }

    fn wrap_x_label(&self, label: &str) -> Paragraph {
        Paragraph::wrap_text(label, self.style, self.get_max_label_width())
    }

    fn get_x_label_top(&self) -> i32 {
        self.area.get_bottom() + TICK_LENGTH + LABEL_GAP
    }

    fn get_x_title_top(&self) -> i32 {
        let measure_label = |label: &str| {
            if self.has_vertical_labels {
                self.style.measure_width(label).min(MAX_VERTICAL_LABEL_LENGTH)
            } else {
                self.wrap_x_label(label).measure_height()
            }
        };
        let label_heights = self.x.axis.get_ticks().iter().map(|tick| measure_label(&tick.label));
        self.get_x_label_top() + label_heights.max().unwrap_or(0) + TITLE_GAP
    }

    /// The grid goes beneath the data. Categories have no vertical lines.
    pub fn paint_grid(&self, surface: &mut dyn ShapeSurface, has_vertical_lines: bool) {
        for tick in self.y.axis.get_ticks().iter().filter(|tick| !tick.label.is_empty()) {
            let top = self.get_tick_y(tick.value) - GRID_LINE_WIDTH / 2;
            let line = Rect::new(self.area.x, top, self.area.width, GRID_LINE_WIDTH);
            surface.fill_rect(line, PaletteColor::SEPARATOR);
        }
        if has_vertical_lines {
            for tick in self.x.axis.get_ticks() {
                let left = self.get_tick_x(tick.value) - GRID_LINE_WIDTH / 2;
                let line = Rect::new(left, self.area.y, GRID_LINE_WIDTH, self.area.height);
                surface.fill_rect(line, PaletteColor::SEPARATOR);
            }
        }
    }

    pub fn paint_axes(&self, surface: &mut dyn ShapeSurface) {
        let outline = self.area.expand_by(AXIS_WIDTH / 2);
        surface.draw_outline(outline, AXIS_WIDTH, PaletteColor::TEXT);
        self.paint_x_ticks(surface);
        self.paint_y_ticks(surface);
        let (center_x, center_y) = self.area.get_center();
        let title_style = self.style.align_center();
        surface.draw_text((center_x, self.get_x_title_top()), title_style, &self.x.title);
        surface.draw_vertical_text((self.title_left, center_y), title_style, &self.y.title);
    }

    fn get_tick_x(&self, value: f64) -> i32 {
        self.project_point(value, 0.0).x.round() as i32
    }

    fn get_tick_y(&self, value: f64) -> i32 {
        self.project_point(0.0, value).y.round() as i32
    }

    fn paint_x_ticks(&self, surface: &mut dyn ShapeSurface) {
        for tick in self.x.axis.get_ticks() {
            let x = self.get_tick_x(tick.value);
            let line = Rect::new(x - AXIS_WIDTH / 2, self.area.get_bottom(), AXIS_WIDTH, TICK_LENGTH);
            surface.fill_rect(line, PaletteColor::TEXT);
            if self.has_vertical_labels {
                // The end of a path tells files apart.
                let label = self.style.truncate_start(&tick.label, MAX_VERTICAL_LABEL_LENGTH);
                let left = self.style.get_centered_top(Rect::new(0, x, 0, 0));
                surface.draw_vertical_text((left, self.get_x_label_top()), self.style.align_right(), &label);
            } else {
                self.wrap_x_label(&tick.label)
                    .paint_centered(surface, (x, self.get_x_label_top()));
            }
        }
    }

    fn paint_y_ticks(&self, surface: &mut dyn ShapeSurface) {
        for tick in self.y.axis.get_ticks() {
            let length = if tick.label.is_empty() {
                MINOR_TICK_LENGTH
            } else {
                TICK_LENGTH
            };
            let top = self.get_tick_y(tick.value) - AXIS_WIDTH / 2;
            let line = Rect::new(self.area.x - length, top, length, AXIS_WIDTH);
            surface.fill_rect(line, PaletteColor::TEXT);
            let label_anchor = (line.x - LABEL_GAP, self.style.get_centered_top(line));
            surface.draw_text(label_anchor, self.style.align_right(), &tick.label);
        }
    }
}
