//! The global handler: the commands that mean the same on every screen.

use anyhow::{Context as _, Result};
use clap::ValueEnum as _;

use super::App;
use super::stage::Stage;
use crate::choice::cycle_choice;
use crate::dialogs::{
    AnswerDialog, Dialog, EmptyGridDialog, ExportDialog, HelpDialog, SettingsDialog, TextInput, menus,
};
use crate::draw::{Projection, Theme, View, WallStyle};
use crate::import::MazeSource;
use crate::locale::message;
use crate::maze::{Direction, MazeName, Unit};
use crate::maze_creat::{Generator, Recipe};
use crate::path::Solver;
use crate::ui::command::{
    Activity, Command, DialogCommand, DialogKind, DocumentCommand, PathPurpose, RecipeCommand, SettingsCommand,
    ViewportCommand,
};
use crate::ui::input::SystemRequest;
use crate::workspace::{
    Document, EmptyGrid, Transition, Viewport, Workspace, ZoomDirection, check_race_size, recipe_steps,
};

/// A zoom below the size that fits the window means that size.
const ZOOM_TO_FIT: f64 = 0.0;

impl App {
    pub(super) fn handle_global_command(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Recipe(command) => self.handle_recipe_command(command)?,
            Command::Document(command) => self.handle_document_command(command)?,
            Command::Start(activity) => self.start_activity(activity)?,
            Command::OpenDialog(kind) => self.open_dialog(kind)?,
            Command::Dialog(DialogCommand::ChoosePath(purpose)) => {
                self.system_requests.push(SystemRequest::ChoosePath(purpose))
            }
            Command::Settings(command) => self.handle_settings_command(command)?,
            Command::Viewport(command) => self.handle_viewport_command(command),
            Command::Export(command) => self.handle_export_command(command)?,
            Command::Move(direction) => self.move_cursor_or_pan(direction),
            Command::Back => self.hide_cursor_or_go_back()?,
            Command::Quit => self.confirm_or_quit()?,
            // These have no effect outside their own dialog or screen.
            Command::Dialog(_)
            | Command::Playback(_)
            | Command::Game(_)
            | Command::Editor(_)
            | Command::Preview(_)
            | Command::Accept => {}
            Command::Form(_) | Command::Text(_) | Command::FocusField(_) | Command::NoOp => {}
            // A menu row has forwarded it.
            Command::Window(command) => self.handle_window_command(command, None)?,
        }
        Ok(())
    }

    fn handle_recipe_command(&mut self, command: RecipeCommand) -> Result<()> {
        let settings = &mut self.workspace.settings;
        let recipe = &mut settings.recipe;
        match command {
            RecipeCommand::Generate => {
                recipe.seed = settings.seed_generator.next_seed();
                return self.apply_transition(Transition::Generate);
            }
            RecipeCommand::ToggleRawScatter => {
                recipe.raw = !(recipe.is_scatter() && recipe.raw);
                recipe.generator = Generator::Scatter;
                return self.apply_transition(Transition::Generate);
            }
            RecipeCommand::DecreaseSize => recipe_steps::step_size(recipe, -1),
            RecipeCommand::IncreaseSize => recipe_steps::step_size(recipe, 1),
            RecipeCommand::DecreaseDensityOrLoops => recipe_steps::step_density_or_loops(recipe, -1),
            RecipeCommand::IncreaseDensityOrLoops => recipe_steps::step_density_or_loops(recipe, 1),
            RecipeCommand::Regenerate => {}
        }
        self.regenerate_maze()
    }

    /// A generated maze follows a change of the recipe. An imported or edited one stays.
    fn regenerate_maze(&mut self) -> Result<()> {
        let recipe = self.workspace.settings.recipe;
        if self.workspace.has_custom_maze() {
            self.workspace.notifications.show_info(describe_next_maze(&recipe));
        } else if self.workspace.get_maze_name() != Some(&MazeName::Code(recipe.to_string())) {
            self.apply_transition(Transition::Generate)?;
        }
        Ok(())
    }

    fn handle_document_command(&mut self, command: DocumentCommand) -> Result<()> {
        let documents = &mut self.workspace.documents;
        match command {
            DocumentCommand::CreateEmpty => {
                let size = self.workspace.settings.recipe.size;
                self.workspace
                    .add_empty_document(EmptyGrid { size, has_border: true })?;
                self.apply_transition(Transition::Edit)?;
            }
            DocumentCommand::OpenRecent(index) => self.open_recent_maze(index)?,
            DocumentCommand::OpenFile => self.system_requests.push(SystemRequest::ChoosePath(PathPurpose::Maze)),
            DocumentCommand::Paste => self.system_requests.push(SystemRequest::Paste),
            DocumentCommand::CorrectReading => {
                let source = documents
                    .get_current()
                    .and_then(|document| document.get_picture_source());
                match source.cloned() {
                    Some(source) => self.apply_transition(Transition::PreviewImport(
                        source,
                        Box::new(self.workspace.settings.get_read_options()),
                    ))?,
                    None => self.workspace.notifications.show_info(message!("preview-no-picture")),
                }
            }
            DocumentCommand::ShowPrevious => match documents.get_previous_index() {
                Some(index) => self.show_document(index)?,
                None => self
                    .workspace
                    .notifications
                    .show_info(message!("window-no-previous-maze")),
            },
            DocumentCommand::ShowNext => match documents.get_next_index() {
                Some(index) => self.show_document(index)?,
                None => self.workspace.notifications.show_info(message!("window-no-next-maze")),
            },
            DocumentCommand::Undo if !documents.require_current()?.can_undo() => {}
            DocumentCommand::Redo if !documents.require_current()?.can_redo() => {}
            DocumentCommand::Undo => {
                documents.require_current_mut()?.undo_stroke()?;
                self.apply_transition(Transition::ShowMaze)?;
            }
            DocumentCommand::Redo => {
                documents.require_current_mut()?.redo_stroke()?;
                self.apply_transition(Transition::ShowMaze)?;
            }
        }
        Ok(())
    }

    fn open_recent_maze(&mut self, index: usize) -> Result<()> {
        let Some(recent_maze) = self.workspace.get_recent_mazes().get(index) else {
            return Ok(());
        };
        match recent_maze.get_source()? {
            MazeSource::Code(recipe) => {
                self.workspace.settings.recipe = recipe;
                self.apply_transition(Transition::Generate)
            }
            source => self.apply_transition(self.workspace.create_import_transition(source)),
        }
    }

    fn show_document(&mut self, index: usize) -> Result<()> {
        let has_cells = self
            .workspace
            .documents
            .get_document(index)
            .is_some_and(Document::has_cells);
        if !has_cells {
            return self.apply_transition(Transition::RestoreDocument(index));
        }
        self.workspace.select_document(index);
        self.apply_transition(Transition::ShowMaze)
    }

    fn start_activity(&mut self, activity: Activity) -> Result<()> {
        let workspace = &self.workspace;
        let transition = match activity {
            Activity::Build => {
                let maze = workspace.documents.require_current()?.get_maze();
                let recipe = Recipe::from_maze(maze).with_context(|| message!("window-build-refused"))?;
                Transition::ReplayGeneration(recipe)
            }
            Activity::Solve => Transition::Search(vec![get_checked_solver(workspace)?]),
            Activity::Race => {
                check_race_size(&workspace.settings.race_solvers)?;
                Transition::Search(workspace.settings.race_solvers.clone())
            }
            Activity::Play => Transition::Play,
            Activity::Edit => Transition::Edit,
        };
        self.apply_transition(transition)
    }

    fn open_dialog(&mut self, kind: DialogKind) -> Result<()> {
        let workspace = &mut self.workspace;
        let dialog: Box<dyn Dialog> = match kind {
            DialogKind::GeneratorMenu => Box::new(menus::create_generator_menu(workspace)),
            DialogKind::SizeMenu => Box::new(menus::create_size_menu(workspace)),
            DialogKind::SolverMenu => Box::new(menus::create_solver_menu(workspace)),
            DialogKind::RaceMenu => {
                let solver = workspace.get_solver();
                workspace.settings.add_race_candidate(solver);
                Box::new(menus::create_race_menu(workspace))
            }
            DialogKind::ViewMenu => Box::new(menus::create_view_menu(workspace)),
            DialogKind::WorksheetMenu => Box::new(menus::create_worksheet_menu(workspace)),
            DialogKind::Export => Box::new(ExportDialog::new(workspace, self.screen.create_figure(workspace))?),
            DialogKind::TextInput => Box::new(TextInput::default()),
            DialogKind::SaveMenu => Box::new(menus::create_save_menu(workspace)),
            DialogKind::EmptyGrid => Box::new(EmptyGridDialog::new(workspace.settings.recipe.size)),
            DialogKind::Answer => Box::new(AnswerDialog::new(workspace)?),
            DialogKind::Settings => Box::new(SettingsDialog),
            // Only a screen with a timeline has speeds to offer.
            DialogKind::SpeedMenu => return Ok(()),
            DialogKind::Help => Box::new(HelpDialog::new(self.screen.get_key_context())),
        };
        self.dialog = Some(dialog);
        Ok(())
    }

    fn handle_settings_command(&mut self, command: SettingsCommand) -> Result<()> {
        let settings = &mut self.workspace.settings;
        let style = &mut settings.style;
        match command {
            SettingsCommand::CycleView => style.view = cycle_choice(View::value_variants(), style.view, 1),
            SettingsCommand::CycleWallStyle => style.walls = cycle_choice(WallStyle::value_variants(), style.walls, 1),
            SettingsCommand::CycleTheme => settings.theme = cycle_choice(Theme::value_variants(), settings.theme, 1),
            SettingsCommand::CycleDiagonalRule => self.workspace.cycle_diagonal_rule(),
            SettingsCommand::CycleGoalMode(offset) => self.workspace.cycle_goal_mode(offset)?,
            SettingsCommand::SetUnit(unit) => self.change_unit(unit)?,
            SettingsCommand::SetTheme(theme) => settings.theme = theme,
            SettingsCommand::SetLanguage(language) => settings.language = language,
            SettingsCommand::SetIndexBase(index_base) => self.workspace.set_index_base(index_base)?,
            SettingsCommand::DecreaseTextSize => settings.step_text_size(-1),
            SettingsCommand::IncreaseTextSize => settings.step_text_size(1),
            SettingsCommand::ToggleLectureLayout => settings.layout_options.is_lecture ^= true,
        }
        Ok(())
    }

    /// Whatever a screen shows of a maze is counted in its unit, so a change leads back to the viewer.
    fn change_unit(&mut self, unit: Unit) -> Result<()> {
        let is_changed = self.workspace.get_maze().is_some_and(|maze| maze.grid.unit != unit);
        self.workspace.set_unit(unit)?;
        if is_changed && self.stage != Stage::Welcome {
            self.apply_transition(Transition::ShowMaze)?;
        }
        Ok(())
    }

    fn handle_viewport_command(&mut self, command: ViewportCommand) {
        let projections = self.get_projections();
        let viewport = &mut self.workspace.viewport;
        match command {
            ViewportCommand::ToggleCursor => toggle_cursor(&mut self.workspace, &projections),
            ViewportCommand::SetCursor(cell_index) => {
                if let Some(projection) = projections.first() {
                    viewport.move_cursor_to(projection, projection.maze_size.get_position(cell_index));
                }
            }
            ViewportCommand::ZoomIn => viewport.zoom_camera(&projections, ZoomDirection::In, None),
            ViewportCommand::ZoomOut => viewport.zoom_camera(&projections, ZoomDirection::Out, None),
            ViewportCommand::ZoomToFit => viewport.camera.zoom = Some(ZOOM_TO_FIT),
            // Only the viewer shows statistics.
            ViewportCommand::ShowStats => {}
        }
    }

    fn move_cursor_or_pan(&mut self, direction: Direction) {
        if let (Some(maze), Some(projection)) = (self.workspace.get_maze().cloned(), self.get_projections().first()) {
            self.workspace
                .viewport
                .move_cursor_or_pan(projection, &maze.grid, direction);
        }
    }

    fn hide_cursor_or_go_back(&mut self) -> Result<()> {
        let layout_options = &mut self.workspace.settings.layout_options;
        if self.workspace.viewport.cursor.is_some() {
            self.workspace.viewport.cursor = None;
        } else if layout_options.is_lecture && self.stage == Stage::Draw {
            layout_options.is_lecture = false;
        } else {
            self.apply_transition(Transition::Back)?;
        }
        Ok(())
    }

    fn confirm_or_quit(&mut self) -> Result<()> {
        let document = self.workspace.documents.get_current();
        if document.and_then(Document::get_started_game).is_none() {
            return self.apply_transition(Transition::Quit);
        }
        self.dialog = Some(Box::new(menus::create_quit_prompt(&self.workspace)));
        Ok(())
    }
}

fn describe_next_maze(recipe: &Recipe) -> String {
    let size = recipe.get_actual_size();
    let (openness, percent) = recipe.get_density_or_loops();
    if recipe.terrain == 0 {
        return message!("window-recipe-changed", size, openness, percent);
    }
    let terrain = recipe.terrain;
    message!("window-recipe-changed-with-terrain", size, openness, percent, terrain)
}

/// Fails if the solver is only the default, and the maze is too large for it.
fn get_checked_solver(workspace: &Workspace) -> Result<Solver> {
    let solver = workspace.get_solver();
    if workspace.settings.solver.is_none()
        && let Some(maze) = workspace.get_maze()
    {
        let default_solver = solver.with_diagonal_rule(workspace.settings.diagonal_rule)?;
        default_solver.check_default_size(maze.get_size(), &message!("window-default-solver-remedy"))?;
    }
    Ok(solver)
}

/// A new cursor starts under the mouse if possible.
fn toggle_cursor(workspace: &mut Workspace, projections: &[Projection]) {
    let (Some(maze), Some(projection)) = (workspace.get_maze(), projections.first()) else {
        return;
    };
    let initial_cursor = Viewport::get_initial_cursor(maze, projection);
    let viewport = &mut workspace.viewport;
    viewport.cursor = match viewport.cursor {
        Some(_) => None,
        None => Some(viewport.find_cell_under_mouse(projections).unwrap_or(initial_cursor)),
    };
}
