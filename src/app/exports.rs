//! The commands that save a file or fill the clipboard. Each starts a job in the save queue.

use std::sync::Arc;
use std::{fs, path};

use anyhow::{Context as _, Result};

use super::App;
use crate::export::{self, TextFormat, atomic};
use crate::locale::message;
use crate::maze::{Maze, MazeName};
use crate::report::ImageFormat;
use crate::ui::command::{ExportCommand, WindowCommand};
use crate::ui::input::SystemRequest;
use crate::workspace::{Notification, NotificationKind, SaveOutput};

/// The file stem of a screenshot that shows no maze.
const DEFAULT_SCREENSHOT_STEM: &str = "pixelmaze";

impl App {
    pub(super) fn handle_export_command(&mut self, command: ExportCommand) -> Result<()> {
        let maze = Arc::clone(self.workspace.documents.require_current()?.get_maze());
        match command {
            ExportCommand::SaveFigure => self.save_figure(maze, ImageFormat::Png, "-figure.png"),
            ExportCommand::SaveAnimation => self.save_figure(maze, ImageFormat::Gif, ".gif"),
            ExportCommand::CopyFigure => self.copy_figure(maze),
            ExportCommand::SaveMaze => self.save_maze(maze),
            ExportCommand::SaveWorksheets => self.save_worksheets(),
        }
    }

    fn save_figure(&mut self, maze: Arc<Maze>, format: ImageFormat, suffix: &str) -> Result<()> {
        let figure = self.screen.create_figure(&self.workspace);
        let maze_name = maze.name.clone();
        self.workspace
            .saves
            .save_file(&maze_name, suffix, move |writer, progress| {
                figure.write_image(writer, format, &maze, progress)?;
                Ok(())
            })
    }

    fn copy_figure(&mut self, maze: Arc<Maze>) -> Result<()> {
        let figure = self.screen.create_figure(&self.workspace);
        self.workspace.saves.start_job(move |progress| {
            let image = figure.render_clipboard_image(&maze, progress)?;
            Ok(SaveOutput::Clipboard(image))
        })
    }

    /// An edited maze is saved to its autosave file.
    fn save_maze(&mut self, maze: Arc<Maze>) -> Result<()> {
        let document = self.workspace.documents.require_current_mut()?;
        if self.workspace.saves.is_autosave_enabled() && document.can_undo() {
            document.get_autosave_mut().request_explicit_save();
            return Ok(());
        }
        let (format, extension) = TextFormat::select_for_maze(&maze);
        let maze_name = maze.name.clone();
        let suffix = format!(".{extension}");
        self.workspace.saves.save_file(&maze_name, &suffix, move |writer, _| {
            export::write_maze(writer, &maze, format, None)
        })
    }

    fn save_worksheets(&mut self) -> Result<()> {
        let first_recipe = self.workspace.settings.recipe;
        let worksheets = self.workspace.settings.worksheets.clone();
        let maze_name = MazeName::Code(first_recipe.to_string());
        self.workspace
            .saves
            .save_file(&maze_name, "-sheets.pdf", move |writer, progress| {
                worksheets.write_pdf(writer, first_recipe, progress)
            })
    }

    /// `notification` is the one that was shown when `command` was given.
    pub(super) fn handle_window_command(
        &mut self,
        command: WindowCommand,
        notification: Option<Notification>,
    ) -> Result<()> {
        match command {
            WindowCommand::SaveScreenshot => self.save_screenshot()?,
            WindowCommand::ShowOutputDirectory => self.show_output_directory()?,
            WindowCommand::ShowSavedFile => {
                if let Some(NotificationKind::SavedFile(path)) = notification.map(|notification| notification.kind) {
                    let directory = atomic::get_parent_directory(&path).to_path_buf();
                    self.system_requests.push(SystemRequest::ShowDirectory(directory));
                }
            }
        }
        Ok(())
    }

    /// Creates the output directory if nothing has been saved yet.
    fn show_output_directory(&mut self) -> Result<()> {
        let directories = self.workspace.saves.get_directories();
        let directory = directories
            .first()
            .with_context(|| message!("window-settings-no-directory"))?;
        fs::create_dir_all(directory)
            .with_context(|| message!("init-directory-failed", directory = directory.display()))?;
        self.system_requests
            .push(SystemRequest::ShowDirectory(path::absolute(directory)?));
        Ok(())
    }

    fn save_screenshot(&mut self) -> Result<()> {
        let screenshot = self.take_screenshot()?;
        let maze_name = match self.workspace.get_maze_name() {
            Some(name) => name.clone(),
            None => MazeName::File(DEFAULT_SCREENSHOT_STEM.into()),
        };
        self.workspace
            .saves
            .save_file(&maze_name, ".png", move |writer, _| screenshot.write_png(writer))
    }
}
