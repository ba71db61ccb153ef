//! Chooses a file or a directory on a system that has no file dialog.

mod listing;

use std::cell::Cell;
use std::path::{Path, PathBuf};

use self::listing::Listing;
use super::dialog::{Dialog, DialogResult};
use super::typed_path::parse_typed_path;
use crate::draw::{PaletteColor, Point, Rect};
use crate::locale::{MessageKey, message};
use crate::maze::Direction;
use crate::ui::bindings::KeyContext;
use crate::ui::command::{Command, DialogCommand, PathPurpose};
use crate::ui::{Button, Panel, RowAlignment, TextField, Ui, titles};
use crate::workspace::{Workspace, describe_error};

/// At the base text size.
const DIALOG_SIZE: Point = (740, 560);
const ROW_HEIGHT: i32 = 26;

pub struct FileBrowser {
    purpose: PathPurpose,
    listing: Listing,
    /// The user's standard directories, with their names.
    shortcuts: Vec<(MessageKey, PathBuf)>,
    /// A path, or a part of a name that filters the list.
    field: TextField,
    /// This and the next are indices into the filtered entries.
    selected_index: Option<usize>,
    first_visible_index: usize,
    /// The number of rows in the last frame.
    visible_row_count: Cell<usize>,
    /// The next command clears it.
    error_message: String,
}

impl FileBrowser {
    pub fn new(purpose: PathPurpose, directory: &Path) -> FileBrowser {
        let mut browser = FileBrowser {
            purpose,
            listing: Listing::default(),
            shortcuts: list_shortcuts(),
            field: TextField::default(),
            selected_index: None,
            first_visible_index: 0,
            visible_row_count: Cell::new(1),
            error_message: String::new(),
        };
        browser.show_directory(directory);
        browser
    }

    fn is_choosing_file(&self) -> bool {
        self.purpose != PathPurpose::OutputDirectory
    }

    /// If `directory` cannot be read, the current one stays.
    fn show_directory(&mut self, directory: &Path) {
        match Listing::read_directory(directory, self.is_choosing_file()) {
            Ok(listing) => {
                self.listing = listing;
                self.field = TextField::default();
                self.reset_selection();
            }
            Err(error) => self.error_message = describe_error(&error),
        }
    }

    fn reset_selection(&mut self) {
        self.selected_index = None;
        self.first_visible_index = 0;
    }

    fn count_entries(&self) -> usize {
        self.listing.filter_entries(self.field.get_text()).len()
    }

    fn scroll_list(&mut self, row_offset: i32) {
        let max_index = self.count_entries().saturating_sub(self.visible_row_count.get());
        let index = self.first_visible_index.saturating_add_signed(row_offset as isize);
        self.first_visible_index = index.min(max_index);
    }

    fn move_selection(&mut self, direction: Direction) {
        let Some(last_index) = self.count_entries().checked_sub(1) else {
            return;
        };
        let (row_offset, _) = direction.get_delta();
        let index = match self.selected_index {
            Some(index) => index.saturating_add_signed(row_offset as isize).min(last_index),
            None => 0,
        };
        let min_first_index = (index + 1).saturating_sub(self.visible_row_count.get());
        self.selected_index = Some(index);
        self.first_visible_index = self.first_visible_index.clamp(min_first_index, index);
    }

    /// Enters a directory, or chooses a file.
    fn activate_path(&mut self, path: PathBuf) -> DialogResult {
        if path.is_dir() {
            self.show_directory(&path);
        } else if path.exists() && self.is_choosing_file() {
            return DialogResult::CloseWithPath(self.purpose, path);
        } else {
            self.error_message = message!("window-browser-not-found", path = path.display());
        }
        DialogResult::KeepOpen
    }

    fn activate_entry(&mut self, index: usize) -> DialogResult {
        match self.listing.filter_entries(self.field.get_text()).get(index) {
            Some(entry) => self.activate_path(entry.path.clone()),
            None => DialogResult::KeepOpen,
        }
    }

    /// Acts on the selected entry, or else on the typed path, or else on the only entry that the filter leaves.
    fn accept_choice(&mut self) -> DialogResult {
        if let Some(index) = self.selected_index {
            return self.activate_entry(index);
        }
        let path = parse_typed_path(self.field.get_text(), &self.listing.directory);
        if !self.is_choosing_file() && path.is_dir() {
            return DialogResult::CloseWithPath(self.purpose, path.components().collect());
        }
        if !path.exists() && self.count_entries() == 1 {
            return self.activate_entry(0);
        }
        self.activate_path(path)
    }

    fn paint_location(&self, panel: &mut Panel) {
        let has_parent = self.listing.directory.parent().is_some();
        let mut buttons = vec![
            Button::new(DialogCommand::ShowParentDirectory, message!("window-browser-parent")).with_enabled(has_parent),
        ];
        for (index, (name, directory)) in self.shortcuts.iter().enumerate() {
            let is_current = *directory == self.listing.directory;
            buttons.push(Button::new(DialogCommand::ShowShortcut(index), name).with_active(is_current));
        }
        panel.add_buttons(buttons);
        let style = panel.get_text_style().with_accent_color();
        let line = panel.allocate_line();
        let directory = style.truncate_start(&self.listing.directory.display().to_string(), line.width);
        panel.ui.surface.draw_label(line, style, &directory);
        panel.add_gap();
    }

    fn paint_entries(&self, ui: &mut Ui, area: Rect) {
        let button_size = ui.layout.get_button_height();
        let (list_area, scroll_area) = area.split_right(button_size);
        let row_height = ui.layout.scale_length(ROW_HEIGHT);
        let row_count = (area.height / row_height).max(1);
        self.visible_row_count.set(row_count as usize);

        let entries = self.listing.filter_entries(self.field.get_text());
        if entries.is_empty() {
            let style = ui.layout.text_style.with_dim_color();
            ui.surface
                .draw_centered_text(list_area, style, &message!("window-browser-no-entries"));
        }
        let mut row = list_area.take_top(row_height);
        let visible_entries = entries.iter().enumerate().skip(self.first_visible_index);
        for (index, entry) in visible_entries.take(row_count as usize) {
            let detail = if entry.is_directory {
                message!("window-browser-directory")
            } else {
                String::new()
            };
            let command = DialogCommand::ActivateRow { index, offset: 1 };
            ui.paint_list_row(row, command, &entry.name, &detail, self.selected_index == Some(index));
            row.y += row_height;
        }

        if entries.len() > row_count as usize {
            let has_more_below = self.first_visible_index + (row_count as usize) < entries.len();
            let up_button = Button::new_icon(DialogCommand::Scroll(-row_count), "▲", message!("window-scroll-up"));
            let down_button = Button::new_icon(DialogCommand::Scroll(row_count), "▼", message!("window-scroll-down"));
            let (_, down_rect) = scroll_area.split_bottom(button_size);
            let up_rect = scroll_area.take_top(button_size);
            ui.paint_button(up_rect, &up_button.with_enabled(self.first_visible_index > 0));
            ui.paint_button(down_rect, &down_button.with_enabled(has_more_below));
        }
    }
}

fn list_shortcuts() -> Vec<(MessageKey, PathBuf)> {
    let candidates = [
        (MessageKey("window-browser-home"), dirs::home_dir()),
        (MessageKey("window-browser-desktop"), dirs::desktop_dir()),
        (MessageKey("window-browser-documents"), dirs::document_dir()),
        (MessageKey("window-browser-downloads"), dirs::download_dir()),
    ];
    let shortcuts = candidates
        .into_iter()
        .filter_map(|(name, directory)| Some((name, directory?)));
    shortcuts.collect()
}

impl Dialog for FileBrowser {
    fn get_key_context(&self) -> KeyContext {
        KeyContext::TextInput
    }

    fn get_focused_field(&mut self) -> Option<&mut TextField> {
        Some(&mut self.field)
    }

    /// A whole path opens at once.
    fn handle_paste(&mut self, text: &str, _: &mut Workspace) -> Option<DialogResult> {
        let path = parse_typed_path(text, &self.listing.directory);
        if path.exists() {
            return Some(self.activate_path(path));
        }
        self.field.insert_text(text.trim());
        self.reset_selection();
        Some(DialogResult::KeepOpen)
    }

    fn handle_command(&mut self, command: Command, _: &mut Workspace) -> DialogResult {
        self.error_message.clear();
        match command {
            Command::Accept => return self.accept_choice(),
            Command::Dialog(DialogCommand::ActivateRow { index, .. }) => return self.activate_entry(index),
            Command::Dialog(DialogCommand::Scroll(row_offset)) => self.scroll_list(row_offset),
            Command::Dialog(DialogCommand::ShowParentDirectory) => {
                if let Some(parent) = self.listing.directory.parent().map(Path::to_path_buf) {
                    self.show_directory(&parent);
                }
            }
            Command::Dialog(DialogCommand::ShowShortcut(index)) => {
                if let Some((_, directory)) = self.shortcuts.get(index).cloned() {
                    self.show_directory(&directory);
                }
            }
            Command::Move(direction) => self.move_selection(direction),
            Command::Text(_) => self.reset_selection(),
            _ => return DialogResult::from_unhandled_command(command),
        }
        DialogResult::KeepOpen
    }

    fn paint_dialog(&self, ui: &mut Ui, _: &Workspace) {
        let areas = ui.paint_modal_frame(&titles::get_file_dialog_title(self.purpose), DIALOG_SIZE);
        let mut panel = Panel::new(ui, areas.content);
        self.paint_location(&mut panel);
        let field_rect = panel.allocate_control_row();
        let placeholder = message!("window-browser-placeholder");
        self.field.paint_field(panel.ui, field_rect, 0, &placeholder, true);
        panel.add_paragraph(PaletteColor::ERROR_TEXT, &self.error_message);
        let list_area = panel.get_free_area();
        self.paint_entries(ui, list_area);

        let accept_label = if self.is_choosing_file() {
            message!("window-button-open")
        } else {
            message!("window-browser-choose-directory")
        };
        let buttons = vec![
            Button::new(Command::Back, message!("window-button-cancel")),
            Button::new(Command::Accept, accept_label).with_primary_color(),
        ];
        ui.paint_button_row(areas.footer, RowAlignment::Right, buttons);
    }
}
