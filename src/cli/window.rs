//! Creates the app from the arguments: for a window, for `capture`, or as text if no window can be opened.

use std::env;
use std::io::{self, IsTerminal as _};
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, ensure};

use super::args::{CaptureArgs, GeneratorArgs, WindowArgs};
use super::check;
use super::source::load_maze;
use super::terminal::{print_message, run_with_progress};
use crate::app::{App, InputController};
use crate::draw::Point;
use crate::export::{self, OutputTarget, TextFormat};
use crate::import::{MazeSource, ReadOptions};
use crate::init::DEFAULT_WINDOW_SIZE;
use crate::locale::{Language, message};
use crate::maze::Maze;
use crate::maze_creat::{Recipe, Rng};
use crate::workspace::{
    NotificationKind, PreferenceStore, Preferences, SaveQueue, Settings, Transition, Workspace, check_race_size,
};

/// A wider maze would flood the terminal.
const MAX_PRINTED_WIDTH: usize = 201;
const DEFAULT_OUTPUT_DIRECTORY: &str = "screenshots";
/// The name of the output directory inside each fallback directory.
const FALLBACK_DIRECTORY_NAME: &str = "pixelmaze";
const STDIN_PATH: &str = "-";

/// The window's arguments, validated as far as is possible before the window opens.
pub struct WindowLaunch {
    arguments: WindowArgs,
    source: MazeSource,
}

impl WindowLaunch {
    pub(super) fn new(arguments: WindowArgs) -> Result<WindowLaunch> {
        let solvers = arguments.solver_args.get_named_solvers()?;
        if solvers.len() > 1 {
            check_race_size(&solvers)?;
        }
        if let Some(answer) = &arguments.answer {
            check::check_answer_exists(answer)?;
        }
        let source = arguments.maze_args.resolve_source()?;
        Ok(WindowLaunch { arguments, source })
    }

    pub fn get_window_size(&self) -> Option<Point> {
        self.arguments.window_size
    }

    /// Creates the app for a real window. An argument overrides the stored preference, for this run only.
    pub fn create_controller(&self, window_size: Point, preferences: PreferenceStore) -> Result<InputController> {
        let stored = preferences.get_stored();
        let saves = SaveQueue::new(self.list_output_directories(stored)).with_autosave();
        let settings = self.create_settings(stored, Language::from_system_locale())?;
        let mut workspace = Workspace::new(settings, saves, window_size).with_preferences(preferences);
        let first_transition = if self.can_import_in_background() {
            let options = self.arguments.maze_args.read_options.clone();
            Transition::Import(self.source.clone(), Box::new(options))
        } else {
            self.prepare_first_screen(&mut workspace)?
        };
        Ok(InputController::new(App::new(workspace, first_transition)))
    }

    /// Creates the app for `capture`. It has no preferences and no autosave, and saves nothing unless it has an output directory.
    fn create_headless_controller(&self) -> Result<InputController> {
        let saves = SaveQueue::new(self.arguments.output_directory.iter().cloned().collect());
        let window_size = self.get_window_size().unwrap_or(DEFAULT_WINDOW_SIZE);
        let settings = self.create_settings(&Preferences::default(), Language::English)?;
        let mut workspace = Workspace::new(settings, saves, window_size);
        let first_transition = self.prepare_first_screen(&mut workspace)?;
        Ok(InputController::new(App::new(workspace, first_transition)))
    }

    /// The output directory, and then its fallbacks in the user's pictures and in the temporary directory.
    fn list_output_directories(&self, stored: &Preferences) -> Vec<PathBuf> {
        let output_directory = self
            .arguments
            .output_directory
            .clone()
            .or(stored.get_output_directory())
            .unwrap_or(DEFAULT_OUTPUT_DIRECTORY.into());
        let mut directories = vec![output_directory];
        let picture_directory = dirs::picture_dir().or_else(|| Some(env::home_dir()?.join("Pictures")));
        if let Some(picture_directory) = picture_directory {
            directories.push(picture_directory.join(FALLBACK_DIRECTORY_NAME));
        }
        directories.push(env::temp_dir().join(FALLBACK_DIRECTORY_NAME));
        directories
    }

    fn create_settings(&self, stored: &Preferences, default_language: Language) -> Result<Settings> {
        let read_options = &self.arguments.maze_args.read_options;
        let recipe = match self.source {
            MazeSource::Code(recipe) if self.is_maze_requested() => recipe,
            MazeSource::Code(recipe) => stored.apply_to_recipe(recipe),
            _ => stored.apply_to_recipe(Recipe::new(Rng::generate_seed())),
        };
        let mut settings = Settings::new(recipe);
        settings.language = default_language;
        stored.apply_to_settings(&mut settings);
        settings.language = self.arguments.language.unwrap_or(settings.language);
        settings.theme = self.arguments.theme.unwrap_or(settings.theme);
        settings.diagonal_rule = self.arguments.solver_args.move_rule_args.diagonal_rule;
        settings.unit = read_options.unit.unwrap_or(settings.unit);
        settings.finds_closest = self.arguments.solver_args.finds_closest;
        // Positions on the command line count from its own base.
        let has_positions = *read_options != ReadOptions::default() || self.arguments.answer.is_some();
        settings.index_base = match stored.get_index_base() {
            Some(stored_base) if !has_positions => stored_base,
            _ => read_options.base,
        };
        settings.select_solvers(&self.arguments.solver_args.solvers)?;
        settings.language.set_as_current();
        Ok(settings)
    }

    fn is_maze_requested(&self) -> bool {
        let maze_arguments = &self.arguments.maze_args;
        maze_arguments.maze.is_some() || maze_arguments.generator_args != GeneratorArgs::default()
    }

    /// A file is imported behind a progress bar, unless an answer needs its maze first.
    fn can_import_in_background(&self) -> bool {
        let is_file = self.source.get_path().is_some_and(|path| path != Path::new(STDIN_PATH));
        is_file && self.arguments.answer.is_none()
    }

    /// Loads the maze into `workspace` unless the app can generate it, and returns the first transition.
    fn prepare_first_screen(&self, workspace: &mut Workspace) -> Result<Transition> {
        let maze_arguments = &self.arguments.maze_args;
        let needs_loading = self.source.get_path().is_some()
            || self.arguments.answer.is_some()
            || maze_arguments.read_options.has_maze_overrides();
        if !needs_loading {
            return Ok(if self.is_maze_requested() {
                Transition::Generate
            } else {
                Transition::ShowMaze
            });
        }
        let imported = load_maze(&self.source, &maze_arguments.read_options)?;
        let transition = match &self.arguments.answer {
            Some(answer) => {
                let diagonal_rule = workspace.settings.diagonal_rule;
                Transition::CheckAnswer(check::read_answer_argument(
                    answer,
                    &self.source,
                    &imported.maze,
                    diagonal_rule,
                )?)
            }
            None => Transition::ShowMaze,
        };
        if let Some(recipe) = Recipe::from_maze(&imported.maze) {
            workspace.settings.seed_generator = Rng::new(recipe.seed);
        }
        workspace.add_loaded_document(imported, &self.source, &maze_arguments.read_options);
        Ok(transition)
    }

    /// Reports `window_error`, prints the solved maze, and names the commands that need no display.
    pub fn run_without_window(&self, window_error: &Error) -> Result<()> {
        let maze = load_maze(&self.source, &self.arguments.maze_args.read_options)?.maze;
        let name = maze.name.clone();
        print_message(&format!("{window_error:#}"));
        if maze.grid.size.width <= MAX_PRINTED_WIDTH || !io::stdout().is_terminal() {
            self.print_solved_maze(maze)?;
        }
        print_message(&message!("window-no-display-figure", name));
        print_message(&message!("window-no-display-capture", name));
        Ok(())
    }

    fn print_solved_maze(&self, maze: Maze) -> Result<()> {
        let solver = self.arguments.solver_args.select_solver(&maze)?;
        let solved_maze = solver.solve(maze)?.maze;
        let (format, _) = TextFormat::select_for_maze(&solved_maze);
        OutputTarget::default().write_with(|writer| export::write_maze(writer, &solved_maze, format, None))
    }
}

/// Replays a script without a window, and writes the final frame as a PNG.
pub fn run_capture(arguments: CaptureArgs) -> Result<()> {
    let input_paths = arguments
        .window_args
        .maze_args
        .maze
        .iter()
        .chain(&arguments.window_args.answer);
    let extension = OutputTarget::from_path(&arguments.output_path, input_paths)?.extension;
    ensure!(
        extension == "png",
        message!("window-capture-wrong-extension", extension)
    );
    let mut controller = WindowLaunch::new(arguments.window_args)?.create_headless_controller()?;
    run_with_progress(&message!("window-capture-progress"), |progress| {
        arguments.script.replay_steps(&mut controller, progress)
    })?;

    let app = controller.get_app();
    if let Some(notification) = app.get_workspace().notifications.get_current()
        && notification.kind == NotificationKind::Error
    {
        print_message(&notification.text);
    }
    // The script may have imported more files, which the output must not overwrite either.
    let target = OutputTarget::from_path(&arguments.output_path, app.get_imported_paths())?;
    let screenshot = app.take_screenshot()?;
    target.write_with(|writer| screenshot.write_png(writer))
}
