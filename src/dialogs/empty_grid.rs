//! Starts an empty grid of any size in the editor.

use anyhow::Result;

use super::dialog::{Dialog, DialogResult};
use crate::draw::{PaletteColor, Point};
use crate::locale::message;
use crate::maze::Size;
use crate::ui::bindings::KeyContext;
use crate::ui::command::{Command, DialogCommand};
use crate::ui::{Button, Panel, RowAlignment, TextField, Ui};
use crate::workspace::{EmptyGrid, Transition, Workspace, describe_error};

/// At the base text size.
const DIALOG_SIZE: Point = (460, 310);

pub struct EmptyGridDialog {
    size_field: TextField,
    has_border: bool,
    /// Why the size was refused. The next command clears it.
    error_message: String,
}

impl EmptyGridDialog {
    pub fn new(size: Size) -> EmptyGridDialog {
        EmptyGridDialog {
            size_field: TextField::new(&size.to_string()),
            has_border: true,
            error_message: String::new(),
        }
    }

    fn create_document(&self, workspace: &mut Workspace) -> Result<()> {
        workspace.add_empty_document(EmptyGrid {
            size: self.size_field.get_text().replace(' ', "").parse()?,
            has_border: self.has_border,
        })
    }
}

impl Dialog for EmptyGridDialog {
    fn get_key_context(&self) -> KeyContext {
        KeyContext::TextInput
    }

    fn get_focused_field(&mut self) -> Option<&mut TextField> {
        Some(&mut self.size_field)
    }

    fn handle_command(&mut self, command: Command, workspace: &mut Workspace) -> DialogResult {
        self.error_message.clear();
        match command {
            Command::Dialog(DialogCommand::SetOption(has_border)) => self.has_border = has_border,
            Command::Accept => match self.create_document(workspace) {
                Ok(()) => return DialogResult::CloseAndTransition(Transition::Edit),
                Err(error) => self.error_message = describe_error(&error),
            },
            _ => return DialogResult::from_unhandled_command(command),
        }
        DialogResult::KeepOpen
    }

    fn paint_dialog(&self, ui: &mut Ui, _: &Workspace) {
        let areas = ui.paint_modal_frame(&message!("window-button-empty-grid"), DIALOG_SIZE);
        let mut panel = Panel::new(ui, areas.content);
        panel.add_field_label(&message!("window-empty-grid-size"));
        let field_rect = panel.allocate_control_row();
        self.size_field.paint_field(panel.ui, field_rect, 0, "10x10", true);
        panel.add_field_label(&message!("window-empty-grid-border"));
        panel.add_buttons(vec![
            Button::new(
                DialogCommand::SetOption(true),
                message!("window-empty-grid-with-border"),
            )
            .with_active(self.has_border),
            Button::new(DialogCommand::SetOption(false), message!("window-empty-grid-no-border"))
                .with_active(!self.has_border),
        ]);
        panel.add_paragraph(PaletteColor::ERROR_TEXT, &self.error_message);
        let buttons = vec![
            Button::new(Command::Back, message!("window-button-cancel")),
            Button::new(Command::Accept, message!("window-button-create")).with_primary_color(),
        ];
        ui.paint_button_row(areas.footer, RowAlignment::Right, buttons);
    }
}
