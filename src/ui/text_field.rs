//! One line of editable text, with a caret and a selection.

use std::cell::Cell;
use std::ops::Range;

use super::command::{CaretMotion, Command, TextCommand};
use super::context::Ui;
use crate::draw::{PaletteColor, Rect, TextStyle};

const MAX_TEXT_BYTES: usize = 4096;
/// At the base text size.
const PADDING: i32 = 10;
const CARET_WIDTH: i32 = 2;

#[derive(Clone, Default)]
pub struct TextField {
    text: String,
    /// A byte index.
    caret: usize,
    /// The other end of the selection. It equals `caret` if nothing is selected.
    anchor: usize,
    /// The geometry of the last frame, which a click refers to.
    view: Cell<FieldView>,
}

#[derive(Clone, Copy, Default)]
struct FieldView {
    style: TextStyle,
    /// The width of the text that is hidden at the left, in pixels.
    scroll_offset: i32,
}

impl TextField {
    /// All of `text` is selected, so that typing replaces it.
    pub fn new(text: &str) -> TextField {
        let mut field = TextField::default();
        field.insert_text(text);
        field.anchor = 0;
        field
    }

    pub fn get_text(&self) -> &str {
        &self.text
    }

    pub fn get_selected_text(&self) -> &str {
        &self.text[self.get_selection()]
    }

    fn get_selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    /// Replaces the selection. Control characters become spaces, and text beyond the length limit is dropped.
    pub fn insert_text(&mut self, text: &str) {
        let selection = self.get_selection();
        let free_byte_count = MAX_TEXT_BYTES - (self.text.len() - selection.len());
        let inserted_text = text[..text.floor_char_boundary(free_byte_count)].replace(char::is_control, " ");
        self.caret = selection.start + inserted_text.len();
        self.anchor = self.caret;
        self.text.replace_range(selection, &inserted_text);
    }

    /// `Copy` changes nothing, and `Cut` only deletes: the clipboard is the app's.
    pub fn apply_command(&mut self, command: TextCommand) {
        match command {
            TextCommand::InsertCharacter(character) => self.insert_text(&character.to_string()),
            TextCommand::Delete(motion) => {
                if self.caret == self.anchor {
                    self.caret = self.find_target(motion);
                }
                self.insert_text("");
            }
            TextCommand::MoveCaret(motion) => {
                self.caret = match motion {
                    CaretMotion::Left if self.caret != self.anchor => self.get_selection().start,
                    CaretMotion::Right if self.caret != self.anchor => self.get_selection().end,
                    _ => self.find_target(motion),
                };
                self.anchor = self.caret;
            }
            TextCommand::ExtendSelection(motion) => self.caret = self.find_target(motion),
            TextCommand::SelectAll => {
                self.anchor = 0;
                self.caret = self.text.len();
            }
            TextCommand::Cut => self.insert_text(""),
            TextCommand::Copy => {}
        }
    }

    fn find_target(&self, motion: CaretMotion) -> usize {
        match motion {
            CaretMotion::Left => self.text.floor_char_boundary(self.caret.saturating_sub(1)),
            CaretMotion::Right => self.text.ceil_char_boundary((self.caret + 1).min(self.text.len())),
            CaretMotion::Start => 0,
            CaretMotion::End => self.text.len(),
            CaretMotion::Pixel(x) => {
                let FieldView { style, scroll_offset } = self.view.get();
                // Half of a typical character is added, so that the nearest boundary wins.
                let text_x = x - style.scale_length(PADDING) + scroll_offset + style.get_em_width() / 2;
                style.measure_fitting_prefix(&self.text, text_x)
            }
        }
    }

    /// `field_index` identifies the field in its dialog. `placeholder` shows while the field is empty, and names it.
    pub fn paint_field(&self, ui: &mut Ui, rect: Rect, field_index: usize, placeholder: &str, is_focused: bool) {
        let style = ui.layout.text_style;
        let border_color = if is_focused {
            PaletteColor::PROGRESS
        } else {
            PaletteColor::SEPARATOR
        };
        ui.add_named_control(rect, Command::FocusField(field_index), placeholder, "");
        ui.paint_bordered_box(rect, PaletteColor::FIELD, border_color);
        let text_area = rect.shrink_horizontally(style.scale_length(PADDING));
        if self.text.is_empty() {
            let placeholder_area = text_area.skip_left(2 * style.scale_length(CARET_WIDTH));
            ui.surface
                .draw_label(placeholder_area, style.with_dim_color(), placeholder);
        }

        // The text scrolls no further than it must to show the caret.
        let caret_offset = style.measure_width(&self.text[..self.caret]);
        let max_scroll_offset = (style.measure_width(&self.text) - text_area.width).max(0);
        let previous_scroll_offset = self.view.get().scroll_offset.min(max_scroll_offset);
        let scroll_offset = previous_scroll_offset.clamp(caret_offset - text_area.width, caret_offset);
        self.view.set(FieldView { style, scroll_offset });

        let left = text_area.x - scroll_offset;
        let line = Rect::from_center(rect.get_center(), (rect.width, style.get_line_height()));
        let get_x = |byte_index: usize| left + style.measure_width(&self.text[..byte_index]);
        let caret_width = style.scale_length(CARET_WIDTH);
        ui.surface.set_clip(Some(text_area.shrink_horizontally(-caret_width)));
        if is_focused {
            let Range { start, end } = self.get_selection();
            let selection = Rect::from_corners((get_x(start), line.y), (get_x(end), line.get_bottom()));
            let caret = Rect::new(get_x(self.caret) - caret_width / 2, line.y, caret_width, line.height);
            ui.surface.fill_rect(selection, PaletteColor::PRESSED);
            ui.surface.fill_rect(caret, PaletteColor::ACCENT);
        }
        ui.surface
            .draw_text((left, style.get_centered_top(rect)), style, &self.text);
        ui.surface.set_clip(None);
    }
}

#[cfg(test)]
mod tests {
    use super::{CaretMotion, MAX_TEXT_BYTES, TextCommand, TextField};

    fn edit_text(text: &str, commands: &[TextCommand]) -> String {
        let mut field = TextField::new(text);
        for &command in commands {
            field.apply_command(command);
        }
        field.text
    }

    #[test]
    fn typing_replaces_the_selection() {
        assert_eq!(edit_text("old", &[TextCommand::InsertCharacter('x')]), "x");
    }

    #[test]
    fn caret_moves_and_deletes_by_characters() {
        let commands = [
            TextCommand::MoveCaret(CaretMotion::Right),
            TextCommand::MoveCaret(CaretMotion::Left),
            TextCommand::Delete(CaretMotion::Left),
            TextCommand::InsertCharacter('-'),
            TextCommand::MoveCaret(CaretMotion::Start),
            TextCommand::Delete(CaretMotion::Left),
            TextCommand::Delete(CaretMotion::Right),
        ];
        assert_eq!(edit_text("我的迷宫", &commands), "的-宫");
    }

    #[test]
    fn selection_extends_from_the_caret() {
        let commands = [
            TextCommand::MoveCaret(CaretMotion::End),
            TextCommand::ExtendSelection(CaretMotion::Left),
            TextCommand::ExtendSelection(CaretMotion::Left),
            TextCommand::Cut,
        ];
        assert_eq!(edit_text("41x61", &commands), "41x");
    }

    #[test]
    fn long_text_is_cut_at_a_character_boundary() {
        let field = TextField::new(&"迷".repeat(MAX_TEXT_BYTES));
        assert_eq!(field.get_text().chars().count(), MAX_TEXT_BYTES / 3);
    }
}
