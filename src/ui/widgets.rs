//! The small widgets: rounded boxes, list rows, progress bars and tooltips. Constants are at the base text size.

use super::bindings::find_key;
use super::command::Command;
use super::context::Ui;
use crate::draw::{PaletteColor, Rect};
use crate::locale::message;

const CORNER_RADIUS: i32 = 4;
const TRACK_HEIGHT: i32 = 4;
const KNOB_SIZE: i32 = 16;
const TOOLTIP_GAP: i32 = 4;
const TOOLTIP_HEIGHT: i32 = 26;
/// The space at each end of a list row.
const ROW_PADDING: i32 = 8;

impl Ui<'_> {
    pub fn paint_box(&mut self, rect: Rect, color: PaletteColor) {
        self.surface
            .fill_rounded_rect(rect, self.layout.scale_length(CORNER_RADIUS), color);
    }

    pub fn paint_bordered_box(&mut self, rect: Rect, color: PaletteColor, border_color: PaletteColor) {
        let border_width = self.layout.scale_length(1);
        let inner_radius = self.layout.scale_length(CORNER_RADIUS) - border_width;
        self.paint_box(rect, border_color);
        self.surface
            .fill_rounded_rect(rect.shrink_by(border_width), inner_radius, color);
    }

    /// Outlines the control that has the keyboard focus.
    pub fn paint_focus_ring(&mut self, rect: Rect) {
        let width = self.layout.scale_length(2);
        self.surface
            .draw_outline(rect.expand_by(width / 2), width, PaletteColor::ACCENT);
    }

    /// Paints a horizontal line along the top edge of `rect`.
    pub fn paint_separator(&mut self, rect: Rect) {
        let line = rect.take_top(self.layout.scale_length(1));
        self.surface.fill_rect(line, PaletteColor::SEPARATOR);
    }

    /// Highlights a row of a list if it is selected or hovered. Returns the area for its text.
    pub fn paint_row_background(&mut self, row: Rect, is_selected: bool) -> Rect {
        if self.is_hovered(row) {
            self.paint_box(row, PaletteColor::HOVER);
        } else if is_selected {
            self.paint_box(row, PaletteColor::BUTTON);
        }
        row.shrink_horizontally(self.layout.scale_length(ROW_PADDING))
    }

    /// Paints a row of a list that runs `command`, with `label` at its left and the dimmed `detail` at its right.
    pub fn paint_list_row(
        &mut self,
        row: Rect,
        command: impl Into<Command>,
        label: &str,
        detail: &str,
        is_selected: bool,
    ) {
        self.add_named_control(row, command, label, "");
        let text_area = self.paint_row_background(row, is_selected);
        let detail_style = self.layout.get_small_text_style().align_right();
        let detail_width = detail_style.measure_width(detail) + detail_style.get_em_width();
        let (label_area, detail_area) = text_area.split_right(detail_width.min(text_area.width / 2));
        self.surface.draw_label(label_area, self.layout.text_style, label);
        self.surface.draw_label(detail_area, detail_style, detail);
    }

    /// The name of the first key that runs `command`, or an empty string.
    pub fn format_shortcut(&self, command: Command) -> String {
        find_key(self.get_key_context(), command).map_or_default(|key| key.to_string())
    }

    /// Paints a track that is filled up to `fraction`, from 0 to 1. Returns the filled part.
    pub fn paint_progress_bar(&mut self, track: Rect, fraction: f64, color: PaletteColor) -> Rect {
        let filled_part = track.take_left((f64::from(track.width) * fraction) as i32);
        self.paint_box(track, PaletteColor::SEPARATOR);
        self.paint_box(filled_part, color);
        filled_part
    }

    /// Paints a thin progress bar with a knob, centered in `area`.
    pub fn paint_slider(&mut self, area: Rect, fraction: f64) {
        let knob_size = self.layout.scale_length(KNOB_SIZE);
        let track_size = (area.width - knob_size, self.layout.scale_length(TRACK_HEIGHT));
        let track = Rect::from_center(area.get_center(), track_size);
        let filled_part = self.paint_progress_bar(track, fraction, PaletteColor::PROGRESS);
        let (_, center_y) = track.get_center();
        let knob = Rect::new_square((filled_part.get_right(), center_y), knob_size);
        self.surface.fill_rounded_rect(knob, knob_size / 2, PaletteColor::TEXT);
    }

    /// Shows the tooltip of the hovered control, with its key.
    pub fn paint_tooltip(&mut self) {
        let Some(control) = self.find_hovered_control() else {
            return;
        };
        if control.tooltip.is_empty() || control.tooltip.eq_ignore_ascii_case(&control.label) {
            return;
        }
        let anchor = control.rect;
        let text = match find_key(self.get_key_context(), control.command) {
            Some(key) => message!("window-tooltip", label = control.tooltip, key),
            None => control.tooltip.clone(),
        };
        let layout = self.layout;
        let style = layout.get_small_text_style().with_color(PaletteColor::BACKGROUND);
        let gap = layout.scale_length(TOOLTIP_GAP);
        let width = style.measure_width(&text) + 2 * style.get_em_width();
        let height = layout.scale_length(TOOLTIP_HEIGHT);
        let top = if anchor.y > gap + height {
            anchor.y - gap - height
        } else {
            anchor.get_bottom() + gap
        };
        let rect = Rect::new(anchor.x.min(layout.bounds.width - width), top, width, height);
        self.paint_box(rect, PaletteColor::TEXT);
        self.surface.draw_centered_text(rect, style, &text);
    }
}
