//! The rows of a dialog's form. Constants are at the base text size.

use super::button::{BUTTON_GAP, Button};
use super::command::Command;
use super::context::Ui;
use super::panel::Panel;
use crate::draw::{Rect, layout_flow};
use crate::locale::message;

const CONTROL_HEIGHT: i32 = 28;
/// The space below the controls of a field.
const FIELD_GAP: i32 = 10;

impl Panel<'_, '_> {
    /// Adds the dimmed name of the controls that follow.
    pub fn add_field_label(&mut self, label: &str) {
        let line = self.allocate_line();
        let style = self.get_text_style().with_dim_color();
        self.ui.surface.draw_label(line, style, label);
        self.allocate_row(self.ui.layout.scale_length(2));
    }

    /// Returns a row for a text field, a spinner or buttons, and leaves a gap below it.
    pub fn allocate_control_row(&mut self) -> Rect {
        let row = self.allocate_row(self.ui.layout.scale_length(CONTROL_HEIGHT));
        self.allocate_row(self.ui.layout.scale_length(FIELD_GAP));
        row
    }

    /// Adds `buttons` from left to right, on as many rows as they need.
    pub fn add_buttons(&mut self, buttons: Vec<Button>) {
        let layout = self.ui.layout;
        let gap = layout.scale_length(BUTTON_GAP);
        let height = layout.scale_length(CONTROL_HEIGHT);
        let measure_button = |button: &Button| self.ui.measure_button_width(button);
        let flow = layout_flow(buttons.into_iter(), measure_button, gap, self.get_free_area().width);
        let row_count = flow.last().map_or(0, |(_, (_, row_index))| row_index + 1);
        let area = self.allocate_row(row_count * (height + gap) - gap);
        for (button, (x, row_index)) in flow {
            let width = self.ui.measure_button_width(&button);
            let rect = Rect::new(area.x + x, area.y + row_index * (height + gap), width, height);
            self.ui.paint_button(rect.intersect_with(area), &button);
        }
        self.allocate_row(layout.scale_length(FIELD_GAP));
    }
}

impl Ui<'_> {
    /// Paints `value` between two arrows, whose tooltips name `label`.
    pub fn paint_spinner(&mut self, area: Rect, label: &str, value: &str, decrease: Command, increase: Command) {
        let arrow_width = self.layout.scale_length(CONTROL_HEIGHT);
        let (_, right_arrow) = area.split_right(arrow_width);
        let decrease_button = Button::new_icon(decrease, "◀", message!("window-tooltip-decrease", label));
        let increase_button = Button::new_icon(increase, "▶", message!("window-tooltip-increase", label));
        self.paint_button(area.take_left(arrow_width), &decrease_button);
        self.paint_button(right_arrow, &increase_button);
        let style = self.layout.text_style.with_accent_color().align_center();
        self.surface
            .draw_label(area.shrink_horizontally(arrow_width), style, value);
    }
}
