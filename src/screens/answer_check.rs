//! Replays a submitted path beside the best path.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::bars;
use super::best_path::{BestPath, CellMarker, PathComparison};
use super::screen::{CommandResult, Screen, UpdateResult};
use super::timeline::Timeline;
use crate::draw::{PaletteColor, Rect, marks};
use crate::locale::message;
use crate::maze::Unit;
use crate::path::check::{CheckResult, SubmittedPath, Verdict};
use crate::report::{Figure, FigureStage};
use crate::ui::bindings::KeyContext;
use crate::ui::command::{Activity, Command, DialogKind, ExportCommand};
use crate::ui::{Button, Panel, Ui};
use crate::workspace::Workspace;

pub struct AnswerCheckScreen {
    best_path: BestPath,
    check_result: CheckResult,
    timeline: Timeline,
}

struct VerdictText {
    heading: String,
    heading_color: PaletteColor,
    explanation: String,
}

impl VerdictText {
    fn new(heading: String, heading_color: PaletteColor, explanation: String) -> VerdictText {
        VerdictText {
            heading,
            heading_color,
            explanation,
        }
    }
}

impl AnswerCheckScreen {
    pub fn new(submitted_path: &SubmittedPath, workspace: &Workspace) -> Result<AnswerCheckScreen> {
        let diagonal_rule = workspace.settings.diagonal_rule;
        let mut maze = Arc::clone(workspace.documents.require_current()?.get_maze());
        let mut check_result = submitted_path.check_against(&maze, diagonal_rule);
        if check_result.invalid_move.is_some() && maze.grid.has_rooms() {
            let mut other_maze = maze.try_clone()?;
            if submitted_path.adopt_unit(&mut other_maze, diagonal_rule) {
                check_result = submitted_path.check_against(&other_maze, diagonal_rule);
                maze = Arc::new(other_maze);
            }
        }
        let best_path = BestPath::from_maze(&maze, diagonal_rule)?;
        let timeline = Timeline::new(check_result.walk.moves.len() as u64);
        Ok(AnswerCheckScreen {
            best_path,
            check_result,
            timeline,
        })
    }

    fn describe_verdict(&self) -> VerdictText {
        if let Some((reason, _)) = &self.check_result.invalid_move {
            let explanation = match &self.check_result.hint {
                Some(hint) => message!("window-verdict-invalid-with-hint", reason, hint),
                None => message!("window-verdict-invalid", reason),
            };
            return VerdictText::new(
                message!("window-verdict-heading-wrong"),
                PaletteColor::ERROR_TEXT,
                explanation,
            );
        }
        let best_run = self.best_path.get_run();
        let legal_heading = message!("window-verdict-heading-legal");
        if !best_run.is_finished() {
            return VerdictText::new(legal_heading, PaletteColor::TEXT, message!("window-verdict-legal"));
        }
        match self.check_result.get_verdict(best_run.state.route.cost) {
            Verdict::Shortest if !self.best_path.is_optimal() => {
                VerdictText::new(legal_heading, PaletteColor::TEXT, message!("window-verdict-nearest"))
            }
            Verdict::Shortest => VerdictText::new(
                message!("window-verdict-heading-right"),
                PaletteColor::SUCCESS_TEXT,
                message!("window-verdict-shortest"),
            ),
            Verdict::Longer => VerdictText::new(
                message!("window-verdict-heading-longer"),
                PaletteColor::ACCENT,
                message!("window-verdict-longer"),
            ),
            _ => VerdictText::new(legal_heading, PaletteColor::TEXT, message!("window-verdict-unordered")),
        }
    }

    fn describe_progress(&self, shown_move_count: usize) -> String {
        let unit = self.best_path.get_maze().grid.unit;
        // The walk of a very long answer omits repeated moves.
        let is_at_end = shown_move_count == self.check_result.walk.moves.len();
        let number = if is_at_end {
            self.check_result.legal_move_count
        } else {
            shown_move_count / unit.get_stride()
        };
        let total = self.check_result.move_count;
        match unit {
            Unit::Cell => message!("window-check-user-label", number, total),
            Unit::Room => message!("window-check-user-label-in-rooms", number, total),
        }
    }

    fn paint_paths(&self, ui: &mut Ui, area: Rect, workspace: &Workspace) {
        let shown_move_count = self.timeline.get_clamped_target() as usize;
        let invalid_move = self.check_result.invalid_move.as_ref();
        let marker = invalid_move.map(|(_, position)| CellMarker {
            position: *position,
            paint: marks::paint_error_cross,
        });
        let comparison = PathComparison {
            user_moves: &self.check_result.walk.moves[..shown_move_count],
            user_goal_visits: &[],
            marker,
            user_label: self.describe_progress(shown_move_count),
            best_label: message!("window-check-best-label", moves = self.best_path.format_answer()),
            style: workspace.settings.get_path_style(),
        };
        self.best_path.paint_comparison(ui, area, &comparison);
    }
}

impl Screen for AnswerCheckScreen {
    fn get_key_context(&self) -> KeyContext {
        KeyContext::AnswerCheck
    }

    fn get_title(&self) -> String {
        message!("window-title-answer-check")
    }

    fn handle_command(&mut self, command: Command, workspace: &mut Workspace) -> Result<CommandResult> {
        if command == DialogKind::SpeedMenu.into() {
            return Ok(self.timeline.open_speed_menu(workspace));
        }
        let Command::Playback(playback_command) = command else {
            return Ok(CommandResult::Forward(command));
        };
        let current_step = self.timeline.get_clamped_target();
        self.timeline.handle_command(playback_command, current_step, None);
        Ok(CommandResult::Handled)
    }

    fn update_state(&mut self, elapsed: Duration, _: &mut Workspace) -> Result<UpdateResult> {
        let previous_step = self.timeline.get_clamped_target();
        if !self.timeline.is_at_end() {
            self.timeline.advance_time(elapsed);
        }
        match self.best_path.advance_search()? {
            UpdateResult::Idle if self.timeline.get_clamped_target() != previous_step => Ok(UpdateResult::Changed),
            result => Ok(result),
        }
    }

    fn create_figure(&self, workspace: &Workspace) -> Figure {
        let mut figure = self.best_path.create_figure(workspace);
        figure.check_result = Some(self.check_result.clone());
        figure.stages = vec![FigureStage::Before, FigureStage::After];
        figure
    }

    fn paint_screen(&self, ui: &mut Ui, workspace: &Workspace) {
        let layout = ui.layout;
        let content_area = layout.get_area_above_timeline(layout.body);
        let verdict = self.describe_verdict();
        let mut panel = Panel::new(ui, content_area);
        let heading_line = panel.allocate_line();
        let heading_style = layout.heading_style.with_color(verdict.heading_color);
        panel
            .ui
            .surface
            .draw_label(heading_line, heading_style, &verdict.heading);
        panel.add_gap();
        panel.add_paragraph(PaletteColor::TEXT, &verdict.explanation);
        if let Some(source) = &self.check_result.source {
            panel.add_paragraph(PaletteColor::DIM, &message!("window-check-source", source));
        }
        let path_area = panel.get_free_area();
        self.paint_paths(ui, path_area, workspace);
        let timeline_area = layout.get_timeline_area(layout.body);
        self.timeline
            .paint_controls(ui, timeline_area, self.timeline.get_clamped_target());

        let buttons = vec![
            Button::new(DialogKind::Answer, message!("window-button-check-again")).with_primary_color(),
            Button::new(ExportCommand::SaveFigure, message!("window-button-figure")),
            Button::new(Activity::Solve, message!("window-button-solve")),
            Button::new(Command::Back, message!("window-button-back-to-maze")),
        ];
        bars::paint_bottom_bar(ui, buttons);
    }
}
