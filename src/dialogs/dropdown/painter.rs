//! Lays out and paints a menu. Constants are at the base text size.

use super::row::{Row, RowKind};
use crate::draw::{PaletteColor, Rect};
use crate::ui::command::DialogCommand;
use crate::ui::{Button, Ui};

const FRAME_PADDING: i32 = 8;
/// The space between the menu and its button.
const ANCHOR_GAP: i32 = 4;
const MAX_ROW_HEIGHT: i32 = 29;
/// The column before the labels, for a check mark.
const MARK_COLUMN_WIDTH: i32 = 24;
const CHECKBOX_SIZE: i32 = 16;
/// The space between the longest label and the details.
const DETAIL_GAP: i32 = 24;
/// The width that the two arrows add to a spinner's value.
const SPINNER_PADDING: i32 = 80;
const MAX_SPINNER_WIDTH: i32 = 320;
const CHECK_MARK: &str = "✓";

pub struct MenuPainter<'a> {
    pub title: &'a str,
    pub rows: &'a [Row],
    pub selected_index: usize,
    /// The button that the menu is next to. Without one, the menu is centered.
    pub anchor: Option<Rect>,
}

impl MenuPainter<'_> {
    pub fn paint_menu(&self, ui: &mut Ui) {
        let layout = ui.layout;
        let style = layout.text_style;
        let padding = layout.scale_length(FRAME_PADDING);
        let area = self.get_available_area(ui);

        let label_widths = self.rows.iter().map(|row| style.measure_width(&row.label));
        let label_width = label_widths.fold(0, i32::max);
        let detail_indent = label_width + layout.scale_length(MARK_COLUMN_WIDTH + DETAIL_GAP);
        let detail_widths = self.rows.iter().map(|row| measure_detail(ui, row));
        let text_width = (detail_indent + detail_widths.fold(0, i32::max)).max(style.measure_width(self.title));
        let width = (text_width + 4 * padding).min(area.width);

        let title_line_count = style.wrap_lines(self.title, width - 4 * padding).len() as i32;
        let title_height = title_line_count * style.get_line_height() + padding;
        let row_count = self.rows.len() as i32;
        let fitting_row_height = (area.height - title_height - 2 * padding) / row_count;
        let row_height = fitting_row_height.clamp(style.get_glyph_height(), layout.scale_length(MAX_ROW_HEIGHT));
        let height = title_height + row_count * row_height + 2 * padding;

        let mut frame = Rect::from_center(area.get_center(), (width, height));
        if let Some(anchor) = self.anchor {
            frame.x = anchor.x.min(area.get_right() - width);
            frame.y = if anchor.y < area.y {
                area.y
            } else {
                (area.get_bottom() - height).max(0)
            };
        }
        ui.paint_dialog_frame(frame);
        let content = frame.shrink_by(padding);
        let title_area = content.shrink_horizontally(padding).skip_top(padding / 2);
        ui.surface
            .draw_paragraph(title_area, style.with_dim_color(), self.title);
        let mut line = content.skip_top(title_height).take_top(row_height);
        for index in 0..self.rows.len() {
            self.paint_row(ui, index, line, detail_indent);
            line.y += row_height;
        }
    }

    /// The part of the window on the larger side of the anchor.
    fn get_available_area(&self, ui: &Ui) -> Rect {
        let gap = ui.layout.scale_length(ANCHOR_GAP);
        let area = ui.layout.bounds.shrink_by(gap);
        match self.anchor {
            Some(anchor) if anchor.y < area.height / 2 => area.skip_top(anchor.get_bottom()),
            Some(anchor) => area.take_top(anchor.y - 2 * gap),
            None => area,
        }
    }

    fn paint_row(&self, ui: &mut Ui, index: usize, line: Rect, detail_indent: i32) {
        let row = &self.rows[index];
        let layout = ui.layout;
        let get_command = |offset: i32| DialogCommand::ActivateRow { index, offset };
        if row.kind == RowKind::Button {
            let button = Button::new(get_command(1), &row.label).with_primary_color();
            let button_rect = line.take_left(detail_indent).shrink_by(1);
            ui.paint_button(button_rect, &button);
            let detail_area = line.skip_left(detail_indent + layout.scale_length(FRAME_PADDING));
            ui.surface
                .draw_label(detail_area, layout.text_style.with_dim_color(), &row.detail);
            if index == self.selected_index {
                ui.paint_focus_ring(button_rect);
            }
            return;
        }
        ui.add_named_control(line, get_command(1), &row.label, &row.code);
        let text_area = ui.paint_row_background(line, index == self.selected_index);
        if index > 0 && row.get_group() != self.rows[index - 1].get_group() {
            ui.paint_separator(line);
        }
        let mark_area = text_area.take_left(layout.scale_length(CHECKBOX_SIZE));
        let label_area = text_area.skip_left(layout.scale_length(MARK_COLUMN_WIDTH));
        let detail_area = text_area.skip_left(detail_indent);
        paint_mark(ui, mark_area, row.kind);
        ui.surface.draw_label(label_area, layout.text_style, &row.label);
        if row.is_spinner() {
            let spinner_area = detail_area.take_left(layout.scale_length(MAX_SPINNER_WIDTH));
            let decrease = get_command(-1).into();
            ui.paint_spinner(
                spinner_area.shrink_by(1),
                &row.label,
                &row.detail,
                decrease,
                get_command(1).into(),
            );
        } else {
            ui.surface
                .draw_label(detail_area, layout.text_style.with_dim_color(), &row.detail);
        }
    }
}

fn measure_detail(ui: &Ui, row: &Row) -> i32 {
    let text_width = ui.layout.text_style.measure_width(&row.detail);
    if row.is_spinner() {
        text_width + ui.layout.scale_length(SPINNER_PADDING)
    } else {
        text_width
    }
}

fn paint_mark(ui: &mut Ui, area: Rect, kind: RowKind) {
    let style = ui.layout.get_small_text_style().with_accent_color();
    if let RowKind::Checkbox { .. } = kind {
        let checkbox = Rect::new_square(area.get_center(), area.width.min(area.height));
        ui.paint_bordered_box(checkbox, PaletteColor::FIELD, PaletteColor::DIM);
    }
    if let RowKind::Choice { is_current: true } | RowKind::Checkbox { is_checked: true } = kind {
        ui.surface.draw_centered_text(area, style, CHECK_MARK);
    }
}
