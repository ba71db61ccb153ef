//! The interface between a dialog and the app.

use std::path::PathBuf;
use std::time::Duration;

use crate::ui::bindings::KeyContext;
use crate::ui::command::{Command, DocumentCommand, PathPurpose, SettingsCommand};
use crate::ui::{TextField, Ui};
use crate::workspace::{Transition, Workspace};

pub trait Dialog {
    /// Selects the key bindings while the dialog is open. It is `TextInput` while a text field has the focus.
    fn get_key_context(&self) -> KeyContext;

    /// The app has already applied a `Command::Text` to the focused field.
    fn handle_command(&mut self, command: Command, workspace: &mut Workspace) -> DialogResult;

    fn paint_dialog(&self, ui: &mut Ui, workspace: &Workspace);

    /// Whether the screen beneath is dimmed. A menu leaves it as it is, to show the effect of a change.
    fn dims_screen(&self) -> bool {
        true
    }

    fn get_focused_field(&mut self) -> Option<&mut TextField> {
        None
    }

    /// Returns `None` if the dialog has no use for `text`, which is then opened as a maze.
    fn handle_paste(&mut self, text: &str, _workspace: &mut Workspace) -> Option<DialogResult> {
        self.get_focused_field()?.insert_text(text.trim());
        Some(DialogResult::KeepOpen)
    }

    /// Polls background work. Returns `None` if nothing has changed, and otherwise the window is repainted.
    fn update_state(&mut self, _elapsed: Duration, _workspace: &mut Workspace) -> Option<DialogResult> {
        None
    }

    /// Whether background work is unfinished. A script waits for it.
    fn is_busy(&self) -> bool {
        false
    }
}

/// Whether a dialog stays open after a command, and what the app does next.
pub enum DialogResult {
    KeepOpen,
    /// Passes a command to the screen beneath the dialog.
    KeepOpenAndForward(Command),
    Close,
    CloseAndForward(Command),
    /// If the transition fails, the dialog stays open under the error.
    CloseAndTransition(Transition),
    CloseWithPath(PathPurpose, PathBuf),
}

impl DialogResult {
    /// What a dialog does with a command that it has no use for.
    pub fn from_unhandled_command(command: Command) -> DialogResult {
        match command {
            Command::Back => DialogResult::Close,
            Command::Quit => DialogResult::CloseAndForward(command),
            Command::Document(DocumentCommand::Paste)
            | Command::Settings(
                SettingsCommand::CycleTheme | SettingsCommand::DecreaseTextSize | SettingsCommand::IncreaseTextSize,
            ) => DialogResult::KeepOpenAndForward(command),
            _ => DialogResult::KeepOpen,
        }
    }
}
