//! **GameOver** is the closing screen: the score, and the player's path beside the best path.

use std::time::Duration;

use anyhow::Result;

use crate::draw::{Align, PaletteColor, Rect, marks};
use crate::locale::message;
use crate::maze::Answer;
use crate::report::Figure;
use crate::runner::Metric;
use crate::screens::{BestPath, CellMarker, PathComparison, Screen, UpdateResult, bars};
use crate::ui::bindings::KeyContext;
use crate::ui::command::{Activity, Command, RecipeCommand};
use crate::ui::{Button, Panel, Ui};
use crate::workspace::{Game, Workspace};

/// At the base text size.
const VERDICT_HEIGHT: i32 = 52;
const SCORE_WIDTH: i32 = 140;

pub struct GameOverScreen {
    game: Game,
    best_path: BestPath,
}

impl GameOverScreen {
    pub fn new(game: Game, workspace: &Workspace) -> Result<GameOverScreen> {
        let best_path = BestPath::new(workspace, game.diagonal_rule)?;
        Ok(GameOverScreen { game, best_path })
    }

    pub fn get_game(&self) -> &Game {
        &self.game
    }

    pub fn get_best_path(&self) -> &BestPath {
        &self.best_path
    }

    fn is_won(&self) -> bool {
        self.game.is_won(self.best_path.get_maze())
    }

    /// Returns the verdict as a sentence, and its color.
    fn describe_verdict(&self) -> (String, PaletteColor) {
        let best_run = self.best_path.get_run();
        let has_best_cost = self.game.walk.cost == best_run.state.route.cost && self.best_path.is_optimal();
        match best_run.get_answer() {
            Some(Answer::NoPath) => (message!("window-game-over-unsolvable"), PaletteColor::ERROR_TEXT),
            _ if !self.is_won() => (message!("window-game-over-gave-up"), PaletteColor::ACCENT),
            Some(_) if has_best_cost => (message!("window-game-over-optimal"), PaletteColor::SUCCESS_TEXT),
            _ => (message!("window-game-over-won"), PaletteColor::SUCCESS_TEXT),
        }
    }

    /// If moves differ in cost, the cost is the score.
    fn list_scores(&self) -> Vec<Metric> {
        let best_run = self.best_path.get_run();
        let best_score = match best_run.get_answer() {
            Some(Answer::Moves(_)) => best_run.state.route.cost.to_string(),
            _ => self.best_path.format_answer(),
        };
        let mut scores = vec![Metric::new(message!("window-label-moves"), self.game.walk.move_count)];
        let has_uniform_costs = self.best_path.has_uniform_costs();
        if !has_uniform_costs {
            scores.push(Metric::new(message!("window-label-cost"), self.game.walk.cost));
        }
        if !self.best_path.is_optimal() {
            scores.push(Metric::new(message!("window-label-nearest-goals"), best_score));
        } else if has_uniform_costs {
            scores.push(Metric::new(message!("window-label-min-moves"), best_score));
        } else {
            scores.push(Metric::new(message!("window-label-min-cost"), best_score));
        }
        scores.push(Metric::new(
            message!("window-label-time"),
            self.game.format_elapsed_time(),
        ));
        scores.push(Metric::new(message!("window-label-hints"), self.game.hint_count));
        scores
    }

    fn paint_verdict(&self, ui: &mut Ui, area: Rect) {
        let (verdict, color) = self.describe_verdict();
        let heading_style = ui.layout.heading_style.with_color(color);
        let large_style = heading_style.with_size(2 * heading_style.font.size);
        let style = if large_style.measure_width(&verdict) <= area.width {
            large_style
        } else {
            heading_style
        };
        ui.surface.draw_centered_text(area, style, &verdict);
    }

    fn paint_paths(&self, ui: &mut Ui, area: Rect, workspace: &Workspace) {
        let player_marker = CellMarker {
            position: self
                .best_path
                .get_maze()
                .get_size()
                .get_position(self.game.walk.cell_index),
            paint: marks::paint_player,
        };
        let comparison = PathComparison {
            user_moves: &self.game.walk.moves,
            user_goal_visits: &self.game.goal_visits,
            marker: if self.is_won() { None } else { Some(player_marker) },
            user_label: message!("window-game-over-user-label"),
            best_label: if self.best_path.is_optimal() {
                message!("window-game-over-best-label")
            } else {
                message!("window-game-over-nearest-label")
            },
            style: workspace.settings.get_path_style(),
        };
        self.best_path.paint_comparison(ui, area, &comparison);
    }
}

impl Screen for GameOverScreen {
    fn get_key_context(&self) -> KeyContext {
        KeyContext::GameOver
    }

    fn get_title(&self) -> String {
        message!("window-title-game-over")
    }

    fn get_heading(&self) -> String {
        if self.is_won() {
            message!("window-title-game-won")
        } else {
            self.get_title()
        }
    }

    fn update_state(&mut self, _: Duration, _: &mut Workspace) -> Result<UpdateResult> {
        self.best_path.advance_search()
    }

    fn create_figure(&self, workspace: &Workspace) -> Figure {
        self.best_path.create_figure(workspace)
    }

    fn paint_screen(&self, ui: &mut Ui, workspace: &Workspace) {
        let layout = ui.layout;
        let mut panel = Panel::new(ui, layout.body);
        let verdict_area = panel.allocate_row(layout.scale_length(VERDICT_HEIGHT));
        let score_row = panel.allocate_row(panel.measure_headline_height());
        let path_area = panel.get_free_area();
        let scores = self.list_scores();
        let score_size = (scores.len() as i32 * layout.scale_length(SCORE_WIDTH), score_row.height);
        panel.continue_in(Rect::from_center(score_row.get_center(), score_size).intersect_with(score_row));
        panel.add_headline_metrics(&scores, Align::Center);
        self.paint_verdict(ui, verdict_area);
        self.paint_paths(ui, path_area, workspace);
        let buttons = vec![
            Button::new(RecipeCommand::Generate, message!("window-button-new-maze")).with_primary_color(),
            Button::new(Activity::Play, message!("window-button-play-again")),
            Button::new(Activity::Solve, message!("window-button-solve")),
            Button::new(Command::Back, message!("window-button-back-to-maze")),
            Button::new(Command::Quit, message!("window-button-quit")),
        ];
        bars::paint_bottom_bar(ui, buttons);
    }
}
