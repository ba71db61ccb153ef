//! The workspace, and the operations that involve more than one of its parts.

use std::mem;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::ValueEnum as _;

use super::document::Document;
use super::empty_grid::EmptyGrid;
use super::export_form::ExportForm;
use super::history::DocumentHistory;
use super::notifications::Notifications;
use super::pending_maze::PendingMaze;
use super::preference_store::PreferenceStore;
use super::preferences::Preferences;
use super::recent::RecentMaze;
use super::save_queue::{SaveOutput, SaveQueue};
use super::settings::Settings;
use super::transition::Transition;
use super::viewport::Viewport;
use crate::choice::cycle_choice;
use crate::draw::{Point, WallStyle};
use crate::import::{ImportedMaze, MazeSource, ReadOptions};
use crate::locale::message;
use crate::maze::{DiagonalRule, GoalMode, Maze, MazeName, Unit};
use crate::maze_creat::Recipe;
use crate::path::Solver;
use crate::ui::WindowLayout;
use crate::ui::input::SystemRequest;

/// Changed settings are written at most this often, so that resizing the window does not write at every step.
const PREFERENCE_WRITE_INTERVAL: Duration = Duration::from_millis(500);

/// The owners of all state that outlasts a screen. Each keeps its own invariants.
pub struct Workspace {
    pub documents: DocumentHistory,
    pub pending_maze: PendingMaze,
    pub settings: Settings,
    pub export_form: ExportForm,
    pub viewport: Viewport,
    pub saves: SaveQueue,
    pub notifications: Notifications,
    /// The unit of the maze that the wall style was last chosen for.
    styled_unit: Unit,
    preferences: PreferenceStore,
    time_until_preference_write: Duration,
}

impl Workspace {
    pub fn new(settings: Settings, saves: SaveQueue, window_size: Point) -> Workspace {
        Workspace {
            documents: DocumentHistory::default(),
            pending_maze: PendingMaze::default(),
            viewport: Viewport::new(window_size, settings.layout_options),
            settings,
            export_form: ExportForm::default(),
            saves,
            notifications: Notifications::default(),
            styled_unit: Unit::Cell,
            preferences: PreferenceStore::default(),
            time_until_preference_write: Duration::ZERO,
        }
    }

    /// From now on, changes to the settings are written to `preferences`.
    pub fn with_preferences(mut self, preferences: PreferenceStore) -> Workspace {
        self.preferences = preferences;
        self.write_preferences();
        self
    }

    /// The most recent is first.
    pub fn get_recent_mazes(&self) -> &[RecentMaze] {
        self.preferences.get_recent_mazes()
    }

    pub fn get_window_size(&self) -> Point {
        let bounds = self.viewport.layout.bounds;
        (bounds.width, bounds.height)
    }

    /// Computes the layout for `window_size` and the current settings.
    pub fn update_layout(&mut self, window_size: Point) {
        self.viewport.layout = WindowLayout::new(window_size, self.settings.layout_options);
    }

    pub fn set_index_base(&mut self, index_base: usize) -> Result<()> {
        self.documents.set_index_base(index_base)?;
        self.settings.index_base = index_base;
        Ok(())
    }

    /// Sets the unit of the current maze and of new ones. Fails if it is rooms and the current maze has none.
    pub fn set_unit(&mut self, unit: Unit) -> Result<()> {
        if self.get_maze().is_some() {
            self.documents.require_current_mut()?.set_unit(unit)?;
        }
        self.settings.unit = unit;
        self.adapt_settings_to_unit();
        Ok(())
    }

    /// When the current maze's unit changes, so does the wall style. Rooms have thin walls, and no diagonal moves.
    pub fn adapt_settings_to_unit(&mut self) {
        let unit = self.get_maze().map_or_default(|maze| maze.grid.unit);
        if mem::replace(&mut self.styled_unit, unit) == unit {
            return;
        }
        self.settings.style.walls = match unit {
            Unit::Cell => WallStyle::Thick,
            Unit::Room => WallStyle::Thin,
        };
        if unit == Unit::Room {
            self.settings.diagonal_rule = DiagonalRule::None;
        }
    }

    /// `offset` is 1 for the next goal mode, and -1 for the previous one.
    pub fn cycle_goal_mode(&mut self, offset: i32) -> Result<()> {
        let document = self.documents.require_current_mut()?;
        let goal_mode = cycle_choice(GoalMode::value_variants(), document.get_maze().goal_mode, offset);
        document.set_goal_mode(goal_mode)
    }

    /// The maze of the current document.
    pub fn get_maze(&self) -> Option<&Arc<Maze>> {
        self.documents.get_current().map(Document::get_maze)
    }

    /// The name of the pending maze, or else of the current one.
    pub fn get_maze_name(&self) -> Option<&MazeName> {
        let current_name = self.get_maze().map(|maze| &maze.name);
        self.pending_maze.get_name().or(current_name)
    }

    /// Whether the current maze was imported or edited, so that no maze code reproduces it.
    pub fn has_custom_maze(&self) -> bool {
        self.get_maze()
            .is_some_and(|maze| !matches!(maze.name, MazeName::Code(_)))
    }

    /// The solver that the user chose, or else the default for the current maze and diagonal rule.
    /// Its own `diagonal_rule` is unset, as in every solver of the settings.
    pub fn get_solver(&self) -> Solver {
        let diagonal_rule = self.settings.diagonal_rule;
        let default_solver = match self.get_maze() {
            Some(maze) => Solver::select_default_for_maze(maze, diagonal_rule),
            None => Solver::select_default(false, diagonal_rule),
        };
        self.settings.solver.unwrap_or(Solver::new(default_solver.algorithm))
    }

    /// Inserts a document after the current one, and shows it.
    pub fn add_document(&mut self, imported: ImportedMaze) {
        self.insert_document(self.create_document(imported));
    }

    /// Like [`Workspace::add_document`], for a maze that was loaded from `source` with `options`.
    pub fn add_loaded_document(&mut self, imported: ImportedMaze, source: &MazeSource, options: &ReadOptions) {
        let is_reproducible = !options.has_maze_overrides();
        let source_path = source.get_path().filter(|path| is_reproducible && path.is_file());
        let document = self.create_document(imported).with_source_path(source_path.cloned());
        self.insert_document(document.with_picture_source(source));
    }

    /// Like [`Workspace::add_document`], for a maze that the user has corrected in the import preview of `source`.
    pub fn add_previewed_document(&mut self, imported: ImportedMaze, source: &MazeSource) {
        self.insert_document(self.create_document(imported).with_picture_source(source));
    }

    fn create_document(&self, imported: ImportedMaze) -> Document {
        let mut maze = imported.maze;
        maze.grid.base = self.settings.index_base;
        if self.settings.unit == Unit::Room {
            // A maze that has no rooms stays in cells.
            maze.set_unit(Unit::Room).ok();
        }
        Document::new(maze, imported.import_summary)
    }

    fn insert_document(&mut self, document: Document) {
        self.documents.insert_document(document);
        self.on_document_changed();
    }

    pub fn add_empty_document(&mut self, empty_grid: EmptyGrid) -> Result<()> {
        let mut maze = empty_grid.create_maze()?;
        maze.grid.base = self.settings.index_base;
        self.documents.insert_document(Document::new(maze, String::new()));
        self.viewport.reset_camera_and_cursor();
        self.adapt_settings_to_unit();
        Ok(())
    }

    /// Shows the document at `index`, which must have its cells.
    pub fn select_document(&mut self, index: usize) {
        self.documents.select_document(index);
        self.on_document_changed();
    }

    /// Shows the document at `index`, whose released cells have been generated again as `maze`.
    pub fn restore_document(&mut self, index: usize, maze: Maze) {
        self.documents.restore_document(index, maze);
        self.on_document_changed();
    }

    /// Resets the viewport, lists the current maze as recent, and takes its recipe for the next maze.
    fn on_document_changed(&mut self) {
        self.viewport.reset_camera_and_cursor();
        self.adapt_settings_to_unit();
        if let Some(recent_maze) = self.documents.get_current().and_then(RecentMaze::from_document) {
            self.preferences.add_recent_maze(recent_maze);
        }
        // If both have the same maze code, the settings stay: they also hold options that the code omits.
        if let Some(recipe) = self.get_maze().and_then(|maze| Recipe::from_maze(maze))
            && recipe.to_string() != self.settings.recipe.to_string()
        {
            self.settings.recipe = recipe;
        }
    }

    /// The transition that imports `source` with default options.
    pub fn create_import_transition(&self, source: MazeSource) -> Transition {
        Transition::Import(source, Box::new(self.settings.get_read_options()))
    }

    pub fn cycle_diagonal_rule(&mut self) {
        let rule = cycle_choice(DiagonalRule::value_variants(), self.settings.diagonal_rule, 1);
        self.settings.diagonal_rule = rule;
        let text = message!("window-diagonal-rule-changed", rule = rule.get_description());
        self.notifications.show_info(text);
    }

    /// Fails if the settings differ from `previous` in a way that cannot apply to the current maze.
    pub fn check_settings_change(&self, previous: &Settings) -> Result<()> {
        if previous.style.walls == WallStyle::Thick && self.settings.style.walls == WallStyle::Thin {
            let has_rooms = self.get_maze().is_none_or(|maze| maze.grid.has_rooms());
            ensure!(has_rooms, message!("window-thin-walls-refused"));
        }
        self.check_diagonal_rule()
    }

    pub fn check_diagonal_rule(&self) -> Result<()> {
        let is_in_rooms = self.get_maze().is_some_and(|maze| maze.grid.unit == Unit::Room);
        ensure!(
            !is_in_rooms || self.settings.diagonal_rule == DiagonalRule::None,
            message!("window-diagonals-in-rooms")
        );
        Ok(())
    }

    pub fn is_autosaving(&self) -> bool {
        self.saves.is_autosave_enabled() && self.documents.is_autosaving()
    }

    pub fn is_saving(&self) -> bool {
        self.is_autosaving() || self.saves.has_running_job() || self.preferences.is_writing()
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.saves.is_autosave_enabled() && self.documents.has_unsaved_edits()
    }

    /// Starts writing the settings that have changed.
    pub fn write_preferences(&mut self) {
        let output_directory = self.saves.get_directories().first().map(PathBuf::as_path);
        let current = Preferences::from_state(&self.settings, self.get_window_size(), output_directory);
        self.preferences.write_changes(current);
        self.time_until_preference_write = PREFERENCE_WRITE_INTERVAL;
    }

    pub fn poll_preferences(&mut self, elapsed: Duration) {
        if let Some(error) = self.preferences.poll_write() {
            self.notifications.show_error(&error);
        }
        self.time_until_preference_write = self.time_until_preference_write.saturating_sub(elapsed);
        if self.time_until_preference_write.is_zero() {
            self.write_preferences();
        }
    }

    /// Starts the autosaves that are due and reports finished saves. Returns the requests that fill the clipboard.
    pub fn poll_saves(&mut self, elapsed: Duration) -> Vec<SystemRequest> {
        let mut results = self.saves.poll_jobs(elapsed);
        if self.saves.is_autosave_enabled() {
            for result in self.documents.poll_autosaves(elapsed, self.saves.get_directories()) {
                if let Some(recent_maze) = result.as_deref().ok().and_then(RecentMaze::from_path) {
                    self.preferences.add_recent_maze(recent_maze);
                }
                results.push(result.map(SaveOutput::File));
            }
        }
        let mut requests = Vec::new();
        for result in results {
            match result {
                Ok(SaveOutput::File(path)) => {
                    let text = self.saves.describe_saved_file(&path);
                    self.notifications.show_saved_file(text, path);
                }
                Ok(SaveOutput::Clipboard(image)) => requests.push(SystemRequest::Copy(image)),
                Ok(SaveOutput::ClipboardText(text)) => {
                    self.notifications.show_info(message!("export-dialog-text-copied"));
                    requests.push(SystemRequest::CopyText(text));
                }
                Err(error) => self.notifications.show_error(&error),
            }
        }
        requests
    }
}
