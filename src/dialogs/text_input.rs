//! A text field for a maze code, a size, a path or solver codes, with clickable examples.

use super::dialog::{Dialog, DialogResult};
use super::entry::apply_typed_text;
use super::typed_path::find_typed_file;
use crate::draw::{PaletteColor, Point};
use crate::locale::{MessageKey, message};
use crate::ui::bindings::KeyContext;
use crate::ui::command::{Command, DialogCommand, DocumentCommand};
use crate::ui::{Button, Panel, RowAlignment, TextField, Ui};
use crate::workspace::{Workspace, describe_error};

/// Each entry with its description.
const EXAMPLES: [(&str, MessageKey); 6] = [
    ("prim-41x31-7", MessageKey("window-example-maze-code")),
    ("41x61", MessageKey("window-example-size")),
    ("42", MessageKey("window-example-seed")),
    ("maze.txt", MessageKey("window-example-path")),
    ("empty 10x10", MessageKey("window-example-empty")),
    ("dfs,dfs-RDLU", MessageKey("window-example-solvers")),
];
/// At the base text size.
const DIALOG_SIZE: Point = (640, 400);
const EXAMPLE_HEIGHT: i32 = 26;

#[derive(Default)]
pub struct TextInput {
    field: TextField,
    /// Why the text was refused. The next command clears it.
    error_message: String,
}

impl TextInput {
    fn submit_text(&mut self, workspace: &mut Workspace) -> DialogResult {
        if self.field.get_text().trim().is_empty() {
            return DialogResult::Close;
        }
        match apply_typed_text(self.field.get_text(), workspace) {
            Ok(transition) => DialogResult::CloseAndTransition(transition),
            Err(error) => {
                self.error_message = describe_error(&error);
                DialogResult::KeepOpen
            }
        }
    }
}

impl Dialog for TextInput {
    fn get_key_context(&self) -> KeyContext {
        KeyContext::TextInput
    }

    fn get_focused_field(&mut self) -> Option<&mut TextField> {
        Some(&mut self.field)
    }

    /// Several lines are a maze, and the path of a file opens it.
    fn handle_paste(&mut self, text: &str, _: &mut Workspace) -> Option<DialogResult> {
        if text.trim().contains('\n') || find_typed_file(text).is_some() {
            return None;
        }
        self.field.insert_text(text.trim());
        Some(DialogResult::KeepOpen)
    }

    fn handle_command(&mut self, command: Command, workspace: &mut Workspace) -> DialogResult {
        self.error_message.clear();
        match command {
            Command::Dialog(DialogCommand::ActivateRow { index, .. }) if let Some((text, _)) = EXAMPLES.get(index) => {
                self.field = TextField::new(text);
                DialogResult::KeepOpen
            }
            Command::Accept => self.submit_text(workspace),
            Command::Document(DocumentCommand::OpenFile) => DialogResult::CloseAndForward(command),
            _ => DialogResult::from_unhandled_command(command),
        }
    }

    fn paint_dialog(&self, ui: &mut Ui, _: &Workspace) {
        let areas = ui.paint_modal_frame(&message!("window-text-input-title"), DIALOG_SIZE);
        let buttons = vec![
            Button::new(DocumentCommand::Paste, message!("window-button-paste")),
            Button::new(Command::Back, message!("window-button-cancel")),
            Button::new(Command::Accept, message!("window-button-submit")).with_primary_color(),
        ];
        ui.paint_button_row(areas.footer, RowAlignment::Right, buttons);

        let mut panel = Panel::new(ui, areas.content);
        let field_rect = panel.allocate_control_row();
        let placeholder = message!("window-text-input-placeholder");
        self.field.paint_field(panel.ui, field_rect, 0, &placeholder, true);
        panel.add_paragraph(PaletteColor::ERROR_TEXT, &self.error_message);
        panel.add_section(&message!("window-text-input-examples"), "");
        for (index, (example, description)) in EXAMPLES.into_iter().enumerate() {
            let row = panel.allocate_row(panel.ui.layout.scale_length(EXAMPLE_HEIGHT));
            let command = DialogCommand::ActivateRow { index, offset: 1 };
            panel
                .ui
                .paint_list_row(row, command, example, &description.to_string(), false);
        }
    }
}
