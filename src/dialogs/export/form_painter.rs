//! Paints the fields of a tab, each after its label, and the menu that is open. Constants are at the base text size.

use itertools::Itertools as _;

use super::fields::{Choice, Field, Widget};
use crate::draw::{PaletteColor, Rect};
use crate::locale::message;
use crate::ui::command::{Command, FormCommand};
use crate::ui::{Button, RowAlignment, Ui};
use crate::workspace::ExportForm;

const LABEL_WIDTH: i32 = 102;
const SECOND_LABEL_WIDTH: i32 = 74;
/// Rows are closer together if the dialog is too low for this.
const ROW_PITCH: i32 = 40;
/// The share of a row's pitch that its controls take.
const CONTROL_HEIGHT_PERCENT: i32 = 80;
const FIELD_GAP: i32 = 10;
const MENU_WIDTH: i32 = 250;
const MENU_ROW_HEIGHT: i32 = 26;
const MENU_PADDING: i32 = 5;
const CHECK_MARK: &str = "✓";

pub struct FormPainter<'a> {
    pub form: &'a ExportForm,
    pub fields: Vec<Field>,
    pub focused_field_index: Option<usize>,
    pub open_menu_index: Option<usize>,
}

impl FormPainter<'_> {
    /// An open menu goes into `menu_area`, where it covers no control.
    pub fn paint_form(&self, ui: &mut Ui, area: Rect, menu_area: Rect) {
        let indexed_fields = self.fields.iter().enumerate().collect_vec();
        let rows = indexed_fields
            .chunk_by(|_, (_, field)| field.is_in_previous_row)
            .collect_vec();
        let pitch = ui.layout.scale_length(ROW_PITCH).min(area.height / rows.len() as i32);
        for (row_index, row) in (0..).zip(rows) {
            let mut free_area = area
                .skip_top(row_index * pitch)
                .take_top(pitch * CONTROL_HEIGHT_PERCENT / 100);
            let label_width = ui.layout.scale_length(LABEL_WIDTH);
            let mut first_field_area = free_area;
            if let Some(&(_, second_field)) = row.get(1) {
                let width = measure_second_field(ui, second_field, free_area.width - label_width);
                (first_field_area, free_area) = free_area.split_right(width);
                first_field_area =
                    first_field_area.take_left(first_field_area.width - ui.layout.scale_length(FIELD_GAP));
            }
            let (first_index, first_field) = row[0];
            self.paint_field(ui, first_field_area, label_width, first_index);
            if let Some(&(second_index, second_field)) = row.get(1) {
                self.paint_field(ui, free_area, get_second_label_width(ui, second_field), second_index);
            }
            if self.open_menu_index == Some(first_index)
                && let Widget::Menu { choices, .. } = &first_field.widget
            {
                paint_menu(ui, menu_area, first_field_area.y, first_index, choices);
            }
        }
    }

    fn paint_field(&self, ui: &mut Ui, area: Rect, label_width: i32, field_index: usize) {
        let field = &self.fields[field_index];
        let label_style = ui.layout.text_style.with_dim_color();
        ui.surface
            .draw_label(area.take_left(label_width), label_style, &field.label);
        let control_area = area.skip_left(label_width);
        match &field.widget {
            Widget::Buttons(choices) => {
                ui.paint_button_row(control_area, RowAlignment::Left, create_buttons(field_index, choices));
            }
            Widget::Menu { choices, .. } => {
                let active_labels = choices
                    .iter()
                    .filter(|choice| choice.is_active)
                    .map(|choice| &choice.label);
                let mut summary = active_labels.format(&message!("list-separator")).to_string();
                if summary.is_empty() {
                    summary = message!("export-dialog-default");
                }
                let button = Button::new_menu(FormCommand::ToggleMenu(field_index), summary, field.label.clone())
                    .with_active(self.open_menu_index == Some(field_index));
                ui.paint_button(control_area, &button);
            }
            Widget::Text {
                field: text_field,
                placeholder,
            } => {
                let index = *text_field as usize;
                // The label names the field, and a click on it gives the field the focus.
                ui.add_named_control(
                    area.take_left(label_width),
                    Command::FocusField(index),
                    &field.label,
                    "",
                );
                let is_focused = self.focused_field_index == Some(index);
                self.form.text_fields[index].paint_field(ui, control_area, index, placeholder, is_focused);
            }
        }
    }
}

fn create_buttons(field_index: usize, choices: &[Choice]) -> Vec<Button> {
    let create_button = |(choice_index, choice): (usize, &Choice)| {
        Button::new(
            FormCommand::Choose {
                field_index,
                choice_index,
            },
            &choice.label,
        )
        .with_active(choice.is_active)
        .with_enabled(choice.is_enabled)
    };
    choices.iter().enumerate().map(create_button).collect()
}

fn get_second_label_width(ui: &Ui, field: &Field) -> i32 {
    if field.label.is_empty() {
        0
    } else {
        ui.layout.scale_length(SECOND_LABEL_WIDTH)
    }
}

/// Buttons get the width that they need. A text field is as wide as the one before it.
fn measure_second_field(ui: &Ui, field: &Field, shared_width: i32) -> i32 {
    let gap = ui.layout.scale_length(FIELD_GAP);
    match &field.widget {
        Widget::Buttons(choices) => {
            let buttons = create_buttons(0, choices);
            let widths: i32 = buttons.iter().map(|button| ui.measure_button_width(button)).sum();
            widths + (buttons.len() as i32 - 1) * gap / 2
        }
        Widget::Menu { .. } | Widget::Text { .. } => (shared_width - gap + get_second_label_width(ui, field)) / 2,
    }
}

/// Paints the list at the right edge of `area`, as near to `preferred_top` as it fits.
fn paint_menu(ui: &mut Ui, area: Rect, preferred_top: i32, field_index: usize, choices: &[Choice]) {
    let padding = ui.layout.scale_length(MENU_PADDING);
    let row_count = choices.len() as i32;
    let row_height = ui
        .layout
        .scale_length(MENU_ROW_HEIGHT)
        .min((area.height - 2 * padding) / row_count);
    let (_, mut frame) = area.split_right(ui.layout.scale_length(MENU_WIDTH));
    frame.height = row_count * row_height + 2 * padding;
    frame.y = (preferred_top - padding)
        .min(area.get_bottom() - frame.height)
        .max(area.y);
    ui.paint_bordered_box(frame, PaletteColor::BAR, PaletteColor::PRESSED);
    for (choice_index, choice) in choices.iter().enumerate() {
        let row = frame
            .shrink_by(padding)
            .skip_top(choice_index as i32 * row_height)
            .take_top(row_height);
        let command = FormCommand::Choose {
            field_index,
            choice_index,
        };
        let mark = if choice.is_active { CHECK_MARK } else { "" };
        ui.paint_list_row(row, command, &choice.label, mark, choice.is_active);
    }
}
