//! Handles the replies of the system's services: a chosen path, or the contents of the clipboard.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::App;
use crate::dialogs::{AnswerDialog, FileBrowser, SettingsDialog, entry};
use crate::import::MazeSource;
use crate::locale::message;
use crate::ui::command::PathPurpose;
use crate::ui::input::SystemReply;

impl App {
    /// Handles the reply to one of [`App::take_system_requests`].
    pub fn handle_system_reply(&mut self, reply: Result<SystemReply>) {
        self.needs_repaint = true;
        self.run_with_settings_rollback(|app| app.apply_system_reply(reply?));
    }

    fn apply_system_reply(&mut self, reply: SystemReply) -> Result<()> {
        match reply {
            SystemReply::ChosenPath(purpose, path) => self.use_chosen_path(purpose, path)?,
            SystemReply::NoFileDialog(purpose) => {
                let directory = self.browsed_directory.as_deref().unwrap_or(Path::new("."));
                self.dialog = Some(Box::new(FileBrowser::new(purpose, directory)));
            }
            SystemReply::Copied => self.workspace.notifications.show_info(message!("window-figure-copied")),
            SystemReply::File(path) => {
                if !self.paste_into_dialog(&path.to_string_lossy())? {
                    self.import_maze(MazeSource::File(path))?;
                }
            }
            SystemReply::Text(text) => {
                if !self.paste_into_dialog(&text)? {
                    self.dialog = None;
                    let transition = entry::apply_pasted_text(&text, &mut self.workspace)?;
                    self.apply_transition(transition)?;
                }
            }
            SystemReply::Image(image) => self.import_maze(MazeSource::Image(image.into()))?,
        }
        Ok(())
    }

    /// Returns whether an open dialog has taken `text`.
    fn paste_into_dialog(&mut self, text: &str) -> Result<bool> {
        let dialog = self.dialog.as_mut();
        match dialog.and_then(|dialog| dialog.handle_paste(text, &mut self.workspace)) {
            Some(result) => self.apply_dialog_result(result).map(|()| true),
            None => Ok(false),
        }
    }

    pub(super) fn use_chosen_path(&mut self, purpose: PathPurpose, path: PathBuf) -> Result<()> {
        self.browsed_directory = path.parent().map(PathBuf::from);
        match purpose {
            PathPurpose::Maze => self.import_maze(MazeSource::File(path))?,
            PathPurpose::Answer => {
                let mut dialog = AnswerDialog::new(&self.workspace)?;
                dialog.read_file(path);
                self.dialog = Some(Box::new(dialog));
            }
            PathPurpose::OutputDirectory => {
                self.workspace.saves.set_output_directory(path);
                self.dialog = Some(Box::new(SettingsDialog));
            }
        }
        Ok(())
    }

    fn import_maze(&mut self, source: MazeSource) -> Result<()> {
        self.dialog = None;
        self.apply_transition(self.workspace.create_import_transition(source))
    }
}
