//! A column of text that is laid out from the top down. Content that does not fit is omitted.

use super::command::Command;
use super::context::Ui;
use crate::draw::{Align, LegendEntry, PaletteColor, Rect, TextStyle, legend};
use crate::runner::Metric;

/// At the base text size.
const TITLE_HEIGHT: i32 = 26;
const SEPARATOR_HEIGHT: i32 = 5;
const LINK_HEIGHT: i32 = 30;
const LINK_GAP: i32 = 4;

pub struct Panel<'a, 'b> {
    pub ui: &'a mut Ui<'b>,
    free_area: Rect,
}

impl<'a, 'b> Panel<'a, 'b> {
    pub fn new(ui: &'a mut Ui<'b>, area: Rect) -> Panel<'a, 'b> {
        Panel { ui, free_area: area }
    }

    /// Paints the background of the panel to the right of the maze, and returns that panel.
    pub fn new_side_panel(ui: &'a mut Ui<'b>) -> Panel<'a, 'b> {
        let background = ui.layout.get_panel_background();
        let margin = ui.layout.margin;
        ui.surface.fill_rect(background, PaletteColor::PANEL);
        Panel::new(ui, background.shrink_by(margin * 3 / 4).shrink_horizontally(margin / 2))
    }

    pub fn get_free_area(&self) -> Rect {
        self.free_area
    }

    pub fn get_text_style(&self) -> TextStyle {
        self.ui.layout.text_style
    }

    fn get_line_height(&self) -> i32 {
        self.get_text_style().get_line_height()
    }

    pub fn count_free_lines(&self) -> usize {
        (self.free_area.height / self.get_line_height()) as usize
    }

    /// Removes `line_count` lines from the bottom and returns them, for a later [`Panel::continue_in`].
    pub fn reserve_bottom_lines(&mut self, line_count: usize) -> Rect {
        self.reserve_bottom(line_count as i32 * self.get_line_height())
    }

    pub fn reserve_bottom(&mut self, height: i32) -> Rect {
        let (free_area, reserved_area) = self.free_area.split_bottom(height);
        self.free_area = free_area;
        reserved_area
    }

    pub fn continue_in(&mut self, area: Rect) {
        self.free_area = area;
    }

    /// Removes `height` pixels from the top and returns them. The result is empty if they do not fit.
    pub fn allocate_row(&mut self, height: i32) -> Rect {
        let row = if height <= self.free_area.height {
            self.free_area.take_top(height)
        } else {
            Rect::default()
        };
        self.free_area = self.free_area.skip_top(height);
        row
    }

    pub fn allocate_line(&mut self) -> Rect {
        self.allocate_row(self.get_line_height())
    }

    pub fn add_gap(&mut self) {
        self.allocate_row(self.get_line_height() / 3);
    }

    /// Adds a heading, with a dimmed `remark` at its right. The lecture layout has its exit button there instead.
    pub fn add_title(&mut self, title: &str, remark: &str) {
        let layout = self.ui.layout;
        let mut line = self.allocate_row(layout.scale_length(TITLE_HEIGHT));
        let mut remark = remark;
        if layout.is_lecture {
            line = line.take_left(line.width - layout.get_button_height());
            remark = "";
        }
        let remark_style = layout.get_small_text_style();
        let available_width = line.width - remark_style.get_em_width();
        let heading_width = layout.heading_style.measure_width(title);
        let title_style = if heading_width + remark_style.measure_width(remark) <= available_width {
            layout.heading_style
        } else {
            layout.text_style
        };
        let remark = remark_style.truncate_end(remark, available_width - title_style.measure_width(title));
        self.paint_text_pair(line, title, title_style, &remark, remark_style);
        self.allocate_row(layout.scale_length(2));
    }

    /// Adds an underlined title, with a dimmed `remark` at its right.
    pub fn add_section(&mut self, title: &str, remark: &str) {
        let line = self.allocate_line();
        let style = self.get_text_style();
        self.paint_text_pair(line, title, style, remark, style.with_dim_color());
        self.add_separator();
    }

    pub fn add_separator(&mut self) {
        let row = self.allocate_row(self.ui.layout.scale_length(SEPARATOR_HEIGHT));
        self.ui.paint_separator(row.skip_top(row.height / 3));
    }

    /// Removes the space for `link_count` calls of [`Panel::add_link`] from the bottom, and returns it.
    pub fn reserve_links(&mut self, link_count: usize) -> Rect {
        self.reserve_bottom(link_count as i32 * self.ui.layout.scale_length(LINK_HEIGHT))
    }

    /// Adds a row that runs `command`, with its key at the right.
    pub fn add_link(&mut self, command: impl Into<Command>, label: &str) {
        let command = command.into();
        let row = self.allocate_row(self.ui.layout.scale_length(LINK_HEIGHT));
        let button_rect = row.take_top(row.height - self.ui.layout.scale_length(LINK_GAP));
        let shortcut = self.ui.format_shortcut(command);
        self.ui.paint_list_row(button_rect, command, label, &shortcut, true);
    }

    pub fn measure_headline_height(&self) -> i32 {
        self.ui.layout.scale_length(TITLE_HEIGHT) + self.get_line_height()
    }

    /// Adds `metrics` side by side, each as a large value above a small label.
    pub fn add_headline_metrics(&mut self, metrics: &[Metric], align: Align) {
        let layout = self.ui.layout;
        let area = self.allocate_row(self.measure_headline_height());
        for (index, metric) in metrics.iter().enumerate() {
            let column = area.get_tile(index as i32, (metrics.len() as i32, 1));
            let (value_area, label_area) = column.split_bottom(self.get_line_height());
            let fits_as_heading = layout.heading_style.measure_width(&metric.value) < column.width - layout.margin;
            let mut value_style = if fits_as_heading {
                layout.heading_style
            } else {
                layout.text_style
            };
            let mut label_style = layout.get_small_text_style();
            value_style.align = align;
            label_style.align = align;
            self.ui.surface.draw_label(value_area, value_style, &metric.value);
            self.ui.surface.draw_label(label_area, label_style, &metric.label);
        }
    }

    /// Adds labels with their values, `column_count` to a line.
    pub fn add_metrics(&mut self, metrics: &[Metric], column_count: usize) {
        let style = self.get_text_style();
        let column_gap = 2 * style.get_em_width();
        for row in metrics.chunks(column_count) {
            // Every column ends with a gap, so the last gap lies outside the line.
            let mut line = self.allocate_line();
            line.width += column_gap;
            for (index, metric) in row.iter().enumerate() {
                let column = line.get_tile(index as i32, (column_count as i32, 1));
                let (area, _) = column.split_right(column_gap);
                self.paint_text_pair(area, &metric.label, style.with_dim_color(), &metric.value, style);
            }
        }
    }

    pub fn add_paragraph(&mut self, color: PaletteColor, text: &str) {
        let style = self.get_text_style().with_color(color);
        self.free_area = self.ui.surface.draw_paragraph(self.free_area, style, text);
    }

    /// It includes the gap above the legend.
    pub fn measure_legend_height(&self, entries: &[LegendEntry]) -> i32 {
        legend::measure_height(entries, self.ui.layout.get_small_text_style(), self.free_area.width)
    }

    /// Adds a legend at the bottom of the free area.
    pub fn add_legend(&mut self, entries: &[LegendEntry]) {
        let style = self.ui.layout.get_small_text_style();
        let height_with_gap = self.measure_legend_height(entries);
        let height = height_with_gap - style.get_em_width();
        if height > self.free_area.height {
            return;
        }
        let (_, legend_area) = self.free_area.split_bottom(height);
        legend::paint_legend(self.ui.surface, legend_area, style, entries);
        self.free_area = self.free_area.take_top(self.free_area.height - height_with_gap);
    }

    /// Paints text at both ends of `line`. If they do not both fit, `left_text` is truncated.
    pub fn paint_text_pair(
        &mut self,
        line: Rect,
        left_text: &str,
        left_style: TextStyle,
        right_text: &str,
        right_style: TextStyle,
    ) {
        let right_width = right_style.measure_width(right_text) + right_style.get_em_width() / 2;
        let (left_area, _) = line.split_right(right_width);
        self.ui.surface.draw_label(left_area, left_style, left_text);
        self.ui.surface.draw_label(line, right_style.align_right(), right_text);
    }
}
