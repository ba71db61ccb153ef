//! Lets the user walk through the maze. The game belongs to the document, so leaving this screen only pauses it.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context as _, Result};

use super::screen::{CommandResult, MouseAction, Screen, UpdateResult};
use super::{bars, maze_view};
use crate::draw::{Align, LegendEntry, PaletteColor, Projection, Scene, Surface, marks, overlay};
use crate::locale::message;
use crate::maze::{Answer, DiagonalRule, Direction, GoalMode, Maze, Position};
use crate::path::{SearchAlgorithm, Solver};
use crate::runner::{InitialFill, Metric, Run};
use crate::ui::bindings::KeyContext;
use crate::ui::command::{Command, GameCommand};
use crate::ui::{Button, Panel, Ui};
use crate::workspace::{Document, DocumentHistory, Game, Settings, Transition, Viewport, Workspace};

const HINT_MOVE_COUNT: usize = 6;
/// With more goals left, a hint leads to the nearest, because a shortest path through all could take too long to find.
const MAX_GOALS_IN_HINT: usize = 12;
/// In cells or rooms.
const FOG_RADIUS: i32 = 4;
/// Unless the user zooms out, a cell has at least this many pixels at the base text size.
const MIN_CELL_SIZE: i32 = 10;

pub struct GameScreen {
    maze: Arc<Maze>,
    /// A search from the player's cell for a hint or, at first, from the entrance to learn whether a path exists.
    search: Option<Run>,
    /// Whether a hint was requested since the last move.
    is_hint_requested: bool,
    /// The next moves of an optimal path.
    hint_moves: VecDeque<Direction>,
    is_unsolvable: bool,
}

impl GameScreen {
    pub fn new(workspace: &Workspace) -> Result<GameScreen> {
        let document = workspace.documents.require_current()?;
        let maze = Arc::clone(document.get_maze());
        let mut solver = Solver::new(SearchAlgorithm::Bfs);
        solver.diagonal_rule = match document.get_started_game() {
            Some(game) => game.diagonal_rule,
            None => workspace.settings.diagonal_rule,
        };
        let mut searched_maze = maze.clone_without_cells()?;
        if maze.goal_mode == GoalMode::All {
            // It finds a path whenever there is one, and much sooner.
            searched_maze.goal_mode = GoalMode::Nearest;
        }
        let search = Some(solver.create_run_with_fill(searched_maze, InitialFill::Copy(Arc::clone(&maze)))?);
        Ok(GameScreen {
            maze,
            search,
            is_hint_requested: false,
            hint_moves: VecDeque::new(),
            is_unsolvable: false,
        })
    }

    pub fn get_hint_moves(&self) -> &VecDeque<Direction> {
        &self.hint_moves
    }

    fn handle_game_command(&mut self, command: GameCommand, workspace: &mut Workspace) -> Result<CommandResult> {
        let settings = &mut workspace.settings;
        match command {
            GameCommand::ShowHint => self.request_hint(require_game(&mut workspace.documents)?)?,
            GameCommand::ToggleFog => settings.has_fog = !settings.has_fog,
            GameCommand::ToggleRunToJunctions => settings.runs_to_junctions = !settings.runs_to_junctions,
            GameCommand::GiveUp => return end_game(workspace),
            GameCommand::Restart => {
                workspace.documents.require_current_mut()?.take_game();
                return Ok(CommandResult::Transition(Transition::Play));
            }
        }
        Ok(CommandResult::Handled)
    }

    fn request_hint(&mut self, game: &mut Game) -> Result<()> {
        if self.is_hint_requested || game.is_won(&self.maze) {
            return Ok(());
        }
        let mut maze = self.maze.clone_without_cells()?;
        maze.entrance = game.walk.cell_index;
        maze.set_goals(game.iter_remaining_goals(&self.maze));
        if maze.goal_mode == GoalMode::Nearest || maze.count_goals() > MAX_GOALS_IN_HINT {
            maze.goal_mode = GoalMode::Any;
        }
        let fill = InitialFill::Copy(Arc::clone(&self.maze));
        let solver = Solver::select_optimal(&maze, game.diagonal_rule);
        self.search = Some(solver.create_run_with_fill(maze, fill)?);
        self.is_hint_requested = true;
        game.hint_count += 1;
        Ok(())
    }

    fn move_player(&mut self, direction: Direction, workspace: &mut Workspace) -> Result<CommandResult> {
        let game = require_game(&mut workspace.documents)?;
        let previous_trail_length = game.walk.moves.len();
        if workspace.settings.runs_to_junctions {
            game.run_to_junction(direction, &self.maze);
        } else {
            game.try_move(direction, &self.maze);
        }
        self.finish_moves(previous_trail_length, workspace)
    }

    /// Updates the hint and the camera for the moves that the trail has gained, and ends a game that is won.
    fn finish_moves(&mut self, previous_trail_length: usize, workspace: &mut Workspace) -> Result<CommandResult> {
        let game = require_game(&mut workspace.documents)?;
        let new_moves = &game.walk.moves[previous_trail_length..];
        for &(_, direction) in new_moves.iter().step_by(self.maze.grid.unit.get_stride()) {
            // A hint lasts as long as the player follows it.
            if self.hint_moves.pop_front() != Some(direction) {
                self.hint_moves.clear();
            }
        }
        if !new_moves.is_empty() {
            self.is_hint_requested = false;
            let projection = self.project_maze(&workspace.viewport);
            let position = self.maze.get_size().get_position(game.walk.cell_index);
            workspace.viewport.move_cursor_to(&projection, position);
        }
        if game.is_won(&self.maze) {
            return end_game(workspace);
        }
        Ok(CommandResult::Handled)
    }

    fn apply_search_result(&mut self, search: &Run) {
        self.is_unsolvable |= search.get_answer() == Some(Answer::NoPath);
        self.hint_moves.clear();
        if self.is_hint_requested {
            self.hint_moves
                .extend(search.state.route.moves.iter().take(HINT_MOVE_COUNT));
        }
    }

    fn project_maze(&self, viewport: &Viewport) -> Projection {
        let min_cell_size = viewport.layout.scale_length(MIN_CELL_SIZE);
        viewport.project_maze(viewport.layout.get_maze_area(), self.maze.get_size(), min_cell_size)
    }

    fn paint_player_and_hint(&self, surface: &mut dyn Surface, projection: &Projection, player_index: usize) {
        surface.set_clip(Some(projection.area));
        let mut cell_index = player_index;
        for &direction in &self.hint_moves {
            cell_index = self.maze.grid.apply_move(cell_index, direction);
            marks::paint_arrow(surface, projection.get_index_rect(cell_index), direction);
        }
        marks::paint_player(surface, projection.get_index_rect(player_index));
        surface.set_clip(None);
    }

    fn paint_panel(&self, ui: &mut Ui, scene: &Scene, game: &Game) {
        let has_diagonals = game.diagonal_rule != DiagonalRule::None;
        let collects_goals = self.maze.has_several_goals() && self.maze.goal_mode.visits_every_goal();
        let mut panel = Panel::new_side_panel(ui);
        panel.add_legend(&list_legend_entries(scene));
        panel.add_title(&message!("window-game-panel-title"), "");
        panel.add_paragraph(PaletteColor::DIM, &message!("window-game-instructions"));
        if collects_goals {
            panel.add_paragraph(PaletteColor::DIM, &message!("window-game-goal-instructions"));
        }
        if has_diagonals {
            panel.add_paragraph(PaletteColor::DIM, &message!("window-game-diagonal-instructions"));
        }
        panel.add_gap();
        let mut scores = vec![Metric::new(message!("window-label-moves"), game.walk.move_count)];
        if collects_goals {
            let progress = format!("{}/{}", game.goal_visits.len(), self.maze.count_goals());
            scores.push(Metric::new(message!("window-label-goals"), progress));
        }
        if has_diagonals || !self.maze.grid.terrain.is_uniform() {
            scores.push(Metric::new(message!("window-label-cost"), game.walk.cost));
        }
        scores.push(Metric::new(message!("window-label-time"), game.format_elapsed_time()));
        scores.push(Metric::new(message!("window-label-hints"), game.hint_count));
        panel.add_separator();
        panel.add_gap();
        panel.add_headline_metrics(&scores, Align::Left);
        panel.add_gap();
        if self.is_unsolvable {
            panel.add_paragraph(PaletteColor::ACCENT, &message!("window-game-unsolvable"));
        }
    }
}

fn require_game(documents: &mut DocumentHistory) -> Result<&mut Game> {
    let game = documents.require_current_mut()?.get_game_mut();
    game.with_context(|| message!("window-no-game"))
}

fn end_game(workspace: &mut Workspace) -> Result<CommandResult> {
    let game = workspace.documents.require_current_mut()?.take_game();
    let game = game.with_context(|| message!("window-no-game"))?;
    Ok(CommandResult::Transition(Transition::EndGame(game)))
}

/// The clock starts with the first move. Returns whether the displayed time has changed.
fn advance_clock(game: &mut Game, elapsed: Duration) -> bool {
    let previous_seconds = game.elapsed.as_secs();
    if game.has_started() {
        game.elapsed += elapsed;
    }
    game.elapsed.as_secs() != previous_seconds
}

fn list_legend_entries(scene: &Scene) -> Vec<LegendEntry> {
    let mut entries = scene.get_legend_entries();
    entries.push(LegendEntry::new_overlay(
        &message!("window-legend-player"),
        marks::paint_player,
    ));
    entries.push(LegendEntry::new_trail());
    entries.push(LegendEntry::new_overlay(
        &message!("window-legend-hint"),
        |surface, rect| {
            marks::paint_arrow(surface, rect, Direction::Right);
        },
    ));
    entries
}

fn create_buttons(settings: &Settings) -> Vec<Button> {
    vec![
        Button::new(GameCommand::ShowHint, message!("window-button-hint")).with_primary_color(),
        Button::new(GameCommand::ToggleRunToJunctions, message!("window-button-junctions"))
            .with_active(settings.runs_to_junctions),
        Button::new(GameCommand::ToggleFog, message!("window-button-fog")).with_active(settings.has_fog),
        Button::new(GameCommand::Restart, message!("window-button-restart")).with_group_gap(),
        Button::new(GameCommand::GiveUp, message!("window-button-give-up")),
        Button::new(Command::Back, message!("window-button-pause-game")),
    ]
}

impl Screen for GameScreen {
    fn get_key_context(&self) -> KeyContext {
        KeyContext::Game
    }

    fn get_title(&self) -> String {
        message!("window-title-game")
    }

    /// Resumes the document's game if it has started, and otherwise begins a new one.
    fn on_enter(&mut self, workspace: &mut Workspace) {
        let Ok(document) = workspace.documents.require_current_mut() else {
            return;
        };
        let game = match document.take_game() {
            Some(game) if game.has_started() => game,
            _ => Game::new(&self.maze, workspace.settings.diagonal_rule),
        };
        workspace.viewport.cursor = Some(self.maze.get_size().get_position(game.walk.cell_index));
        workspace.viewport.camera.zoom = None;
        document.set_game(game);
    }

    fn on_exit(&mut self, workspace: &mut Workspace) {
        workspace.viewport.cursor = None;
    }

    fn handle_command(&mut self, command: Command, workspace: &mut Workspace) -> Result<CommandResult> {
        match command {
            Command::Game(command) => self.handle_game_command(command, workspace),
            Command::Move(direction) => self.move_player(direction, workspace),
            Command::Back => Ok(CommandResult::Transition(Transition::Back)),
            _ => Ok(CommandResult::Forward(command)),
        }
    }

    fn captures_mouse(&self) -> bool {
        true
    }

    fn handle_mouse(
        &mut self,
        action: MouseAction,
        position: Option<Position>,
        workspace: &mut Workspace,
    ) -> Result<CommandResult> {
        let (MouseAction::Press | MouseAction::Drag, Some(target)) = (action, position) else {
            return Ok(CommandResult::Handled);
        };
        let game = require_game(&mut workspace.documents)?;
        let Some(moves) = game.find_direct_moves(target, &self.maze.grid) else {
            if action == MouseAction::Press {
                workspace
                    .notifications
                    .show_info(message!("window-game-target-blocked"));
            }
            return Ok(CommandResult::Handled);
        };
        let previous_trail_length = game.walk.moves.len();
        for direction in moves {
            game.try_move(direction, &self.maze);
        }
        self.finish_moves(previous_trail_length, workspace)
    }

    fn update_state(&mut self, elapsed: Duration, workspace: &mut Workspace) -> Result<UpdateResult> {
        let game = workspace.documents.require_current_mut()?.get_game_mut();
        let has_clock_changed = game.is_some_and(|game| advance_clock(game, elapsed));
        let Some(search) = &mut self.search else {
            return Ok(if has_clock_changed {
                UpdateResult::Changed
            } else {
                UpdateResult::Idle
            });
        };
        search.advance_toward(u64::MAX)?;
        if let Some(finished_search) = self.search.take_if(|search| search.is_finished()) {
            self.apply_search_result(&finished_search);
        }
        Ok(UpdateResult::Busy)
    }

    fn get_projections(&self, workspace: &Workspace) -> Vec<Projection> {
        vec![self.project_maze(&workspace.viewport)]
    }

    fn paint_screen(&self, ui: &mut Ui, workspace: &Workspace) {
        let Some(game) = workspace.documents.get_current().and_then(Document::get_game) else {
            return;
        };
        let settings = &workspace.settings;
        let player_index = game.walk.cell_index;
        let projection = self.project_maze(&workspace.viewport);
        let mut scene = Scene::new(&self.maze, None, settings.get_path_style(), projection);
        scene.goal_visits = &game.goal_visits;
        maze_view::paint_rulers(ui, &scene);
        scene.paint_with_overlay(ui.surface, ui.layout.margin, &mut |surface| {
            overlay::paint_trail(surface, &projection, &game.walk.moves);
            if settings.has_fog {
                overlay::paint_fog(
                    surface,
                    &projection,
                    projection.get_index_rect(player_index),
                    FOG_RADIUS * self.maze.grid.unit.get_stride() as i32,
                );
            }
        });
        self.paint_player_and_hint(ui.surface, &projection, player_index);
        self.paint_panel(ui, &scene, game);
        bars::paint_bottom_bar(ui, create_buttons(settings));
    }
}
