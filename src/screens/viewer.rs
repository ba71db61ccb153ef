//! Shows the current maze, with its properties and suggestions for what to do next.

use std::time::Duration;

use anyhow::Result;

use super::screen::{CommandResult, Screen, UpdateResult};
use super::stats_view::StatsView;
use super::{bars, maze_view};
use crate::draw::{PaletteColor, Projection, Scene};
use crate::locale::{MessageKey, message};
use crate::maze::{Maze, Unit};
use crate::maze_creat::Recipe;
use crate::report::metrics;
use crate::runner::Metric;
use crate::ui::bindings::KeyContext;
use crate::ui::command::{
    Activity, Command, DialogKind, DocumentCommand, RecipeCommand, SettingsCommand, ViewportCommand,
};
use crate::ui::{Panel, Ui, titles};
use crate::workspace::{Document, Settings, Workspace};

/// What can be done with a maze, other than what the toolbar offers.
#[rustfmt::skip]
const LINKS: [(Command, MessageKey); 5] = [
    (Command::OpenDialog(DialogKind::Answer), MessageKey("window-answer-title")),
    (Command::Start(Activity::Build), MessageKey("window-link-build")),
    (Command::Document(DocumentCommand::Paste), MessageKey("window-link-paste")),
    (Command::OpenDialog(DialogKind::EmptyGrid), MessageKey("window-button-empty-grid")),
    (Command::Settings(SettingsCommand::ToggleLectureLayout), MessageKey("window-button-lecture")),
];
/// The lecture layout has no toolbar.
#[rustfmt::skip]
const LECTURE_LINKS: [(Command, MessageKey); 3] = [
    (Command::Start(Activity::Solve), MessageKey("window-button-solve")),
    (Command::OpenDialog(DialogKind::SolverMenu), MessageKey("window-tooltip-solver")),
    (Command::Recipe(RecipeCommand::Generate), MessageKey("window-button-new-maze")),
];
const FOOTER_LINE_COUNT: usize = 3;

pub struct ViewerScreen {
    stats: StatsView,
}

impl ViewerScreen {
    /// Every change of the maze creates a new viewer.
    pub fn new(workspace: &Workspace) -> Result<ViewerScreen> {
        let stats = match workspace.get_maze() {
            Some(maze) => StatsView::new(maze)?,
            None => StatsView::default(),
        };
        Ok(ViewerScreen { stats })
    }
}

impl Screen for ViewerScreen {
    fn get_key_context(&self) -> KeyContext {
        KeyContext::Viewer
    }

    fn get_title(&self) -> String {
        message!("window-title-viewer")
    }

    fn handle_command(&mut self, command: Command, workspace: &mut Workspace) -> Result<CommandResult> {
        if command != ViewportCommand::ShowStats.into() {
            return Ok(CommandResult::Forward(command));
        }
        self.stats
            .start_measuring(workspace.documents.require_current()?.get_maze());
        Ok(CommandResult::Handled)
    }

    fn update_state(&mut self, _: Duration, _: &mut Workspace) -> Result<UpdateResult> {
        self.stats.poll_job()
    }

    fn is_transient(&self) -> bool {
        self.stats.is_measuring()
    }

    fn get_projections(&self, workspace: &Workspace) -> Vec<Projection> {
        match workspace.get_maze() {
            Some(maze) => vec![project_maze(maze, workspace)],
            None => Vec::new(),
        }
    }

    fn paint_screen(&self, ui: &mut Ui, workspace: &Workspace) {
        let Some(document) = workspace.documents.get_current() else {
            return;
        };
        let maze = document.get_maze();
        let projection = project_maze(maze, workspace);
        let scene = Scene::new(maze, None, workspace.settings.style, projection);
        let inspected_cell = maze_view::find_inspected_cell(ui, &workspace.viewport, &maze.grid, &[projection]);
        maze_view::paint_rulers(ui, &scene);
        maze_view::paint_scene(ui, &scene, inspected_cell);

        let mut panel = Panel::new_side_panel(ui);
        let footer = panel.reserve_bottom_lines(FOOTER_LINE_COUNT);
        let rule_links = list_rule_links(maze, &workspace.settings);
        let link_area = panel.reserve_links(get_links(&panel).len() + rule_links.len());
        add_description(&mut panel, document, &workspace.settings);
        panel.add_gap();
        self.stats.add_to_panel(&mut panel);
        add_import_summary(&mut panel, document);
        panel.continue_in(link_area);
        for (command, label) in rule_links {
            panel.add_link(command, &label);
        }
        for &(command, label) in get_links(&panel) {
            panel.add_link(command, &label.to_string());
        }
        panel.continue_in(footer);
        maze_view::add_cell_details_or_legend(&mut panel, &scene, inspected_cell);

        bars::paint_main_toolbar(ui, workspace);
    }
}

fn project_maze(maze: &Maze, workspace: &Workspace) -> Projection {
    let area = workspace.viewport.layout.get_maze_area();
    let max_search_depth = 0;
    let min_cell_size = workspace.settings.style.view.get_min_cell_size(max_search_depth);
    workspace.viewport.project_maze(area, maze.get_size(), min_cell_size)
}

fn add_description(panel: &mut Panel, document: &Document, settings: &Settings) {
    let maze = document.get_maze();
    if let Some(recipe) = Recipe::from_maze(maze) {
        panel.add_title(&titles::get_generator_title(recipe.generator), "");
        panel.add_paragraph(PaletteColor::DIM, &recipe.generator.get_description());
    } else {
        panel.add_title(&message!("window-viewer-custom-maze"), "");
    }
    panel.add_gap();
    panel.add_metrics(&list_properties(maze, settings), 1);
    if document.get_picture_source().is_some() {
        panel.add_gap();
        panel.add_link(DocumentCommand::CorrectReading, &message!("preview-link"));
    }
}

fn add_import_summary(panel: &mut Panel, document: &Document) {
    let summary = document.get_import_summary();
    if !summary.is_empty() {
        panel.add_gap();
        panel.add_paragraph(PaletteColor::DIM, &message!("window-viewer-import-summary", summary));
    }
}

fn list_properties(maze: &Maze, settings: &Settings) -> Vec<Metric> {
    let entrance = maze.grid.get_display_position(maze.entrance);
    let exit = maze.grid.get_display_position(maze.exit);
    let endpoints = if maze.has_several_goals() {
        message!("window-viewer-goals", entrance, count = maze.count_goals())
    } else {
        message!("window-viewer-endpoints", entrance, exit)
    };
    let mut properties = vec![
        Metric::new(
            message!("window-label-size"),
            metrics::format_size(maze, settings.style),
        ),
        Metric::new(message!("window-label-endpoints"), endpoints),
    ];
    if let Some(recipe) = Recipe::from_maze(maze) {
        let (openness_label, percent) = recipe.get_density_or_loops();
        let openness = if recipe.raw {
            message!("window-viewer-raw-density", percent)
        } else {
            message!("window-percent", percent)
        };
        let terrain = message!("window-percent", percent = recipe.terrain);
        properties.push(Metric::new(openness_label, openness));
        properties.push(Metric::new(message!("window-label-terrain"), terrain));
        properties.push(Metric::new(message!("window-label-seed"), recipe.seed));
    }
    properties
}

/// The links that change what counts as a path in `maze`.
fn list_rule_links(maze: &Maze, settings: &Settings) -> Vec<(SettingsCommand, String)> {
    let mut links = Vec::new();
    if maze.has_several_goals() {
        let label = message!("window-goal-mode-changed", mode = maze.goal_mode.get_description());
        links.push((SettingsCommand::CycleGoalMode(1), label));
    }
    if maze.grid.unit == Unit::Cell {
        let label = message!(
            "window-diagonal-rule-changed",
            rule = settings.diagonal_rule.get_description()
        );
        links.push((SettingsCommand::CycleDiagonalRule, label));
    }
    links
}

fn get_links(panel: &Panel) -> &'static [(Command, MessageKey)] {
    if panel.ui.layout.is_lecture {
        &LECTURE_LINKS
    } else {
        &LINKS
    }
}
