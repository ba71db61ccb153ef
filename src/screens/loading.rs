//! Shows progress while a background job generates or imports a maze.

use std::time::Duration;

use anyhow::{Context as _, Error, Result};

use super::bars;
use super::screen::{CommandResult, Screen, UpdateResult};
use crate::dialogs::menus;
use crate::import::{ImageRefusal, ImportAmbiguity, ImportedMaze, MazeSource, ReadOptions};
use crate::locale::message;
use crate::maze::Maze;
use crate::maze_creat::Recipe;
use crate::ui::Ui;
use crate::ui::bindings::KeyContext;
use crate::ui::command::{Command, DialogKind, SettingsCommand};
use crate::workspace::{Job, Transition, Workspace};

/// A picture with more cells is a pixel grid, whose walls need no checking.
const MAX_PREVIEWED_AREA: usize = 1 << 20;

pub struct LoadingScreen {
    source: MazeSource,
    options: ReadOptions,
    /// The index of the document whose cells are being generated again. `None` for a new document.
    restored_index: Option<usize>,
    job: Job<ImportedMaze>,
}

impl LoadingScreen {
    pub fn from_source(source: MazeSource, options: ReadOptions) -> LoadingScreen {
        let job_source = source.clone();
        let job_options = options.clone();
        let job = Job::spawn_task(move |progress| job_source.load_maze(&job_options, progress));
        LoadingScreen {
            source,
            options,
            restored_index: None,
            job,
        }
    }

    pub fn from_recipe(recipe: Recipe, workspace: &Workspace) -> LoadingScreen {
        LoadingScreen::from_source(MazeSource::Code(recipe), workspace.settings.get_read_options())
    }

    /// Generates the cells of the document at `index` again.
    pub fn from_document(index: usize, workspace: &Workspace) -> Result<LoadingScreen> {
        let document = workspace.documents.get_document(index);
        let recipe = document
            .and_then(|document| Recipe::from_maze(document.get_maze()))
            .with_context(|| message!("window-restore-failed", number = index + 1))?;
        let mut screen = LoadingScreen::from_recipe(recipe, workspace);
        screen.restored_index = Some(index);
        Ok(screen)
    }

    fn is_generating(&self) -> bool {
        matches!(self.source, MazeSource::Code(_))
    }

    /// A recipe command builds on the previous one, so it can restart the generation instead of waiting for it.
    fn allows_restart(&self, workspace: &Workspace) -> bool {
        self.is_generating() && self.restored_index.is_none() && !workspace.has_custom_maze()
    }

    /// Discards what was meant for this maze: the queued input, and the recipe if it was being generated.
    fn abandon_maze(&self, workspace: &mut Workspace) {
        workspace.pending_maze.discard_input();
        if let MazeSource::Code(recipe) = self.source {
            let previous_recipe = workspace.pending_maze.get_previous_recipe();
            workspace.settings.recipe = previous_recipe.unwrap_or(Recipe::new(recipe.seed));
        }
    }

    /// Asks the user to resolve an ambiguity in the file. Any other `error` is returned.
    fn resolve_ambiguity(&self, error: Error, workspace: &Workspace) -> Result<UpdateResult> {
        let can_be_previewed = match error.downcast_ref() {
            Some(ImportAmbiguity::Endpoints { grid, .. }) => grid.size.get_area() <= MAX_PREVIEWED_AREA,
            Some(_) => true,
            None => error.is::<ImageRefusal>(),
        };
        if can_be_previewed && self.source.is_picture() {
            return Ok(UpdateResult::Transition(Transition::PreviewImport(
                self.source.clone(),
                Box::new(self.options.clone()),
            )));
        }
        match error.downcast()? {
            ImportAmbiguity::Wall { symbols, .. } => {
                let prompt = menus::create_wall_prompt(workspace, self.source.clone(), self.options.clone(), symbols);
                Ok(UpdateResult::Prompt(Box::new(prompt)))
            }
            ImportAmbiguity::Endpoints { grid, .. } => {
                let maze = Maze {
                    grid,
                    name: self.source.get_name(),
                    ..Maze::default()
                };
                Ok(UpdateResult::Transition(Transition::PickEndpoints(Box::new(maze))))
            }
        }
    }
}

impl Screen for LoadingScreen {
    /// Keys have the meaning that they will have once the maze is shown.
    fn get_key_context(&self) -> KeyContext {
        KeyContext::Viewer
    }

    fn get_title(&self) -> String {
        if self.is_generating() {
            message!("window-title-generating")
        } else {
            message!("window-title-importing")
        }
    }

    fn on_enter(&mut self, workspace: &mut Workspace) {
        workspace.pending_maze.begin_loading(self.source.get_name());
    }

    fn on_exit(&mut self, workspace: &mut Workspace) {
        workspace.pending_maze.end_loading();
    }

    fn handle_command(&mut self, command: Command, workspace: &mut Workspace) -> Result<CommandResult> {
        let result = match command {
            Command::Back => {
                self.abandon_maze(workspace);
                CommandResult::Transition(Transition::AbandonImport)
            }
            Command::Recipe(_) if self.allows_restart(workspace) => CommandResult::Forward(command),
            Command::OpenDialog(DialogKind::Help) | Command::Settings(SettingsCommand::CycleTheme) | Command::Quit => {
                CommandResult::Forward(command)
            }
            Command::NoOp => CommandResult::Handled,
            _ => {
                workspace.pending_maze.defer_command(command);
                CommandResult::Handled
            }
        };
        Ok(result)
    }

    fn update_state(&mut self, _: Duration, workspace: &mut Workspace) -> Result<UpdateResult> {
        let imported = match self.job.take_result() {
            None => return Ok(UpdateResult::Changed),
            Some(Ok(imported)) => imported,
            Some(Err(error)) => {
                self.abandon_maze(workspace);
                return self.resolve_ambiguity(error, workspace);
            }
        };
        match self.restored_index {
            Some(index) => workspace.restore_document(index, imported.maze),
            None => workspace.add_loaded_document(imported, &self.source, &self.options),
        }
        Ok(UpdateResult::Transition(Transition::ShowMaze))
    }

    fn is_transient(&self) -> bool {
        true
    }

    fn paint_screen(&self, ui: &mut Ui, _: &Workspace) {
        bars::paint_progress(ui, self.job.get_percent());
    }
}
