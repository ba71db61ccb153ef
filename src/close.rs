//! **Close** ends the window once every pending save has finished, unless that would lose data unnoticed.

use std::time::Duration;

use anyhow::{Result, bail};

use crate::locale::message;
use crate::screens::{CommandResult, Screen, UpdateResult, bars};
use crate::ui::Ui;
use crate::ui::bindings::KeyContext;
use crate::ui::command::Command;
use crate::workspace::Workspace;

pub struct CloseScreen {
    is_finished: bool,
    /// Whether the user was warned of all unsaved edits before this quit.
    may_discard_edits: bool,
}

impl CloseScreen {
    pub fn new(workspace: &Workspace) -> CloseScreen {
        CloseScreen {
            is_finished: false,
            may_discard_edits: workspace.documents.has_warned_of_all_unsaved_edits(),
        }
    }

    /// Fails if quitting now would lose edits or a file without the user's knowledge.
    fn check_saves(&self, workspace: &mut Workspace) -> Result<()> {
        if workspace.has_unsaved_edits() && !self.may_discard_edits {
            workspace.documents.record_quit_warning();
            let error = match workspace.documents.find_autosave_error() {
                Some(error) => error.to_string(),
                None => message!("window-edits-not-saved"),
            };
            bail!(message!("window-quit-would-lose-edits", error));
        }
        if let Some(error) = workspace.saves.get_last_error() {
            bail!(message!("window-quit-would-lose-file", error));
        }
        Ok(())
    }
}

impl Screen for CloseScreen {
    fn get_key_context(&self) -> KeyContext {
        KeyContext::Menu
    }

    fn get_title(&self) -> String {
        message!("window-title-close")
    }

    fn on_enter(&mut self, workspace: &mut Workspace) {
        // An earlier error has already been shown.
        workspace.saves.clear_last_error();
        workspace.documents.flush_autosaves();
    }

    fn handle_command(&mut self, command: Command, workspace: &mut Workspace) -> Result<CommandResult> {
        if command == Command::Back {
            workspace.saves.cancel_jobs();
        }
        Ok(CommandResult::Handled)
    }

    fn update_state(&mut self, _: Duration, workspace: &mut Workspace) -> Result<UpdateResult> {
        workspace.write_preferences();
        self.is_finished = !workspace.is_saving();
        if self.is_finished && !workspace.saves.is_interrupted() {
            self.check_saves(workspace)?;
        }
        Ok(UpdateResult::Idle)
    }

    fn is_transient(&self) -> bool {
        !self.is_finished
    }

    fn paint_screen(&self, ui: &mut Ui, workspace: &Workspace) {
        bars::paint_progress(ui, workspace.saves.get_percent().unwrap_or(0));
    }
}
