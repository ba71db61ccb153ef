//! Plays back the generation of a maze, one search, or several searches in lockstep.

mod frontier_table;
mod graph_view;
mod race;
mod race_advice;
mod run_panel;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use self::graph_view::{GraphAreas, GraphView};
use self::race::Race;
use super::best_path::BestPath;
use super::screen::{CommandResult, Gesture, Screen, UpdateResult};
use super::timeline::Timeline;
use super::{bars, maze_view};
use crate::draw::{Projection, Scene, TreeGraph, View};
use crate::locale::message;
use crate::maze::{Answer, Maze};
use crate::maze_creat::Recipe;
use crate::path::{Optimality, Solver};
use crate::report::{Figure, FigureStage};
use crate::runner::Run;
use crate::ui::bindings::KeyContext;
use crate::ui::command::{Activity, Command, DialogKind, PlaybackCommand, SettingsCommand};
use crate::ui::{Panel, Ui, titles};
use crate::workspace::{Transition, Workspace};

/// A maze of up to this many cells is run once in advance, which gives the timeline its exact length.
const MAX_SMALL_MAZE_AREA: usize = 250_000;
/// The limit on that advance run, in slices.
const DRY_RUN_SLICE_COUNT: usize = 18;

pub struct PlaybackScreen {
    maze: Arc<Maze>,
    runs: Vec<Run>,
    /// The solver of each run. Empty if the run is a generation.
    solvers: Vec<Solver>,
    timeline: Timeline,
    /// `Some` in the graph view of a single search.
    graph_view: Option<GraphView>,
    reference_path: Option<BestPath>,
}

impl PlaybackScreen {
    /// Plays back the generation of the current maze from `recipe`.
    pub fn from_recipe(recipe: Recipe, workspace: &Workspace) -> Result<PlaybackScreen> {
        let maze = workspace.documents.require_current()?.get_maze();
        PlaybackScreen::new(maze, vec![recipe.create_run()?], Vec::new())
    }

    pub fn from_solvers(mut solvers: Vec<Solver>, workspace: &Workspace) -> Result<PlaybackScreen> {
        let maze = workspace.documents.require_current()?.get_maze();
        for solver in &mut solvers {
            *solver = workspace.settings.adapt_solver(*solver, maze)?;
        }
        let records_depths = is_small_maze(maze) || workspace.settings.style.view.needs_depths();
        let mut runs = Vec::new();
        for solver in &solvers {
            let mut run = solver.create_run(maze)?;
            run.prepare_to_draw(records_depths, true)?;
            runs.push(run);
        }
        PlaybackScreen::new(maze, runs, solvers)
    }

    fn new(maze: &Arc<Maze>, mut runs: Vec<Run>, solvers: Vec<Solver>) -> Result<PlaybackScreen> {
        for run in &mut runs {
            if is_small_maze(maze) {
                for _ in 0..DRY_RUN_SLICE_COUNT {
                    run.advance_toward(u64::MAX)?;
                }
            }
            run.mark_as_watched();
            run.advance_toward(0)?;
        }
        Ok(PlaybackScreen {
            maze: Arc::clone(maze),
            runs,
            solvers,
            timeline: Timeline::default(),
            graph_view: None,
            reference_path: None,
        })
    }

    pub fn get_runs(&self) -> &[Run] {
        &self.runs
    }

    pub fn get_solvers(&self) -> &[Solver] {
        &self.solvers
    }

    /// The step on screen. In a race, it is that of the longest run.
    pub fn get_current_step(&self) -> u64 {
        self.runs.iter().map(Run::get_step_count).max().unwrap_or(0)
    }

    fn get_activity(&self) -> Activity {
        match self.solvers.len() {
            0 => Activity::Build,
            1 => Activity::Solve,
            _ => Activity::Race,
        }
    }

    fn is_race(&self) -> bool {
        self.get_activity() == Activity::Race
    }

    fn is_finished(&self) -> bool {
        self.runs.iter().all(Run::is_finished)
    }

    fn restart_search(&self) -> CommandResult {
        if self.is_race() {
            CommandResult::Transition(Transition::Search(self.solvers.clone()))
        } else {
            // The default solver depends on the diagonal rule and the goal mode, so it is selected again.
            CommandResult::Forward(Activity::Solve.into())
        }
    }

    fn control_timeline(&mut self, command: PlaybackCommand) {
        // On a very large maze, the runs may lag behind a target that only time has advanced.
        let current_step = if self.timeline.is_seeking() {
            self.timeline.get_clamped_target()
        } else {
            self.get_current_step()
        };
        let is_level_command = matches!(command, PlaybackCommand::LevelBack | PlaybackCommand::LevelForward);
        let level_bounds = if is_level_command && !self.is_race() {
            self.runs[0].get_level_bounds()
        } else {
            None
        };
        self.timeline.handle_command(command, current_step, level_bounds);
    }

    /// Creates or drops the data that only some views need. A menu can change the view at any time.
    fn prepare_view(&mut self, view: View) -> Result<()> {
        for run in &mut self.runs {
            if view.needs_depths() && !run.is_generation() && run.state.depth_map.depths.is_empty() {
                run.prepare_to_draw(true, true)?;
                self.timeline.begin_seek();
            }
        }
        if view != View::Graph {
            self.graph_view = None;
        } else if self.graph_view.is_none()
            && let [solver] = self.solvers[..]
        {
            let graph = TreeGraph::from_search(solver.create_run(&self.maze)?)?;
            self.graph_view = Some(GraphView::new(graph));
        }
        Ok(())
    }

    /// Gives a slice of work to the runs that are not at `target_step`, and returns whether there were any.
    fn advance_runs(&mut self, target_step: u64) -> Result<bool> {
        let mut lagging_runs: Vec<&mut Run> = self
            .runs
            .iter_mut()
            .filter(|run| !run.is_at_step(target_step))
            .collect();
        if !is_small_maze(&self.maze) {
            // A slice for every run would delay input, so only the run with the fewest steps gets one.
            lagging_runs.sort_by_key(|run| run.get_step_count());
            lagging_runs.truncate(1);
        }
        for run in &mut lagging_runs {
            run.advance_toward(target_step)?;
        }
        Ok(!lagging_runs.is_empty())
    }

    /// Once a race is over, finds a shortest path to judge the others by, unless one of its solvers guarantees one.
    fn advance_reference_path(&mut self, workspace: &Workspace) -> Result<UpdateResult> {
        if !self.is_race() || !self.is_finished() {
            return Ok(UpdateResult::Idle);
        }
        let is_optimal = |solver: &Solver| solver.get_optimality(&self.maze) == Optimality::Shortest;
        if self.reference_path.is_none() && !self.solvers.iter().any(is_optimal) {
            self.reference_path = Some(BestPath::new(workspace, self.solvers[0].diagonal_rule)?);
        }
        match &mut self.reference_path {
            Some(reference_path) => reference_path.advance_search(),
            None => Ok(UpdateResult::Idle),
        }
    }

    fn add_panel_title(&self, panel: &mut Panel) {
        if let Some(solver) = self.solvers.first() {
            let optimality = solver.get_optimality(&self.maze);
            panel.add_title(&solver.get_title(), &optimality.get_description());
        } else {
            let recipe = Recipe::from_maze(&self.maze).unwrap_or_default();
            panel.add_title(&titles::get_generator_title(recipe.generator), "");
        }
    }
}

fn is_small_maze(maze: &Maze) -> bool {
    maze.get_size().get_area() <= MAX_SMALL_MAZE_AREA
}

impl Screen for PlaybackScreen {
    fn get_key_context(&self) -> KeyContext {
        KeyContext::Playback
    }

    fn get_title(&self) -> String {
        match self.get_activity() {
            Activity::Build if self.is_finished() => message!("window-title-built"),
            Activity::Build => message!("window-title-building"),
            Activity::Race if self.is_finished() => message!("window-title-race-over"),
            Activity::Race => message!("window-title-race"),
            _ => match self.runs[0].get_answer() {
                None => message!("window-title-solving"),
                Some(Answer::Moves(_)) => message!("window-title-solved"),
                Some(Answer::NoPath) => message!("window-title-no-path"),
                Some(Answer::GaveUp) => message!("window-title-gave-up"),
            },
        }
    }

    fn handle_command(&mut self, command: Command, workspace: &mut Workspace) -> Result<CommandResult> {
        if let Some(graph_view) = &mut self.graph_view
            && graph_view.handle_command(command, &workspace.viewport)
        {
            return Ok(CommandResult::Handled);
        }
        let result = match command {
            Command::OpenDialog(DialogKind::SpeedMenu) => self.timeline.open_speed_menu(workspace),
            Command::Playback(command) => {
                self.control_timeline(command);
                CommandResult::Handled
            }
            Command::Settings(SettingsCommand::CycleDiagonalRule) if !self.solvers.is_empty() => {
                workspace.cycle_diagonal_rule();
                workspace.check_diagonal_rule()?;
                self.restart_search()
            }
            Command::Settings(SettingsCommand::CycleGoalMode(offset)) if !self.solvers.is_empty() => {
                workspace.cycle_goal_mode(offset)?;
                self.restart_search()
            }
            _ => CommandResult::Forward(command),
        };
        Ok(result)
    }

    fn update_state(&mut self, elapsed: Duration, workspace: &mut Workspace) -> Result<UpdateResult> {
        self.prepare_view(workspace.settings.style.view)?;
        for run in &mut self.runs {
            run.state.maze.grid.base = workspace.settings.index_base;
        }
        if !self.timeline.is_seeking() && !self.is_finished() {
            self.timeline.advance_time(elapsed);
        }
        let target_step = self.timeline.get_target_step();
        let has_advanced = self.advance_runs(target_step)?;
        let total_steps = self.runs.iter().map(Run::estimate_total_steps).max().unwrap_or(0);
        self.timeline.set_total_steps(total_steps);
        if self.runs.iter().all(|run| run.is_at_step(target_step)) {
            self.timeline.finish_seek(self.get_current_step());
        }
        if has_advanced {
            return Ok(UpdateResult::Busy);
        }
        self.advance_reference_path(workspace)
    }

    fn handle_gesture(&mut self, gesture: Gesture, workspace: &Workspace) -> bool {
        let graph_view = self.graph_view.as_mut();
        graph_view.is_some_and(|graph_view| graph_view.handle_gesture(gesture, &workspace.viewport.layout))
    }

    fn is_transient(&self) -> bool {
        self.timeline.is_seeking()
    }

    fn get_projections(&self, workspace: &Workspace) -> Vec<Projection> {
        let viewport = &workspace.viewport;
        let size = self.maze.get_size();
        let max_depth = self.runs.iter().map(Run::estimate_max_node_number).max().unwrap_or(0);
        let min_cell_size = workspace.settings.style.view.get_min_cell_size(max_depth);
        let layout = &viewport.layout;
        if self.is_race() {
            let lanes = race::arrange_lanes(layout, layout.get_maze_area(), self.runs.len(), size);
            let project = |lane| viewport.camera.get_projection(lane, size, min_cell_size);
            return lanes.into_iter().map(project).collect();
        }
        let area = match self.graph_view {
            Some(_) => GraphAreas::new(layout).maze,
            None => layout.get_maze_area(),
        };
        vec![viewport.project_maze(area, size, min_cell_size)]
    }

    fn create_figure(&self, workspace: &Workspace) -> Figure {
        let mut style = workspace.settings.style;
        // The figure matches the screen, which shows a graph only for a single search.
        if style.view == View::Graph && self.graph_view.is_none() {
            style.view = View::Tree;
        }
        let mut figure = if self.solvers.is_empty() {
            Figure::new(vec![workspace.get_solver()], vec![FigureStage::Build], style)
        } else if self.is_finished() {
            Figure::new(self.solvers.clone(), vec![FigureStage::After], style)
        } else {
            Figure::new(self.solvers.clone(), vec![FigureStage::During], style)
        };
        figure.step = Some(self.get_current_step());
        figure
    }

    fn paint_screen(&self, ui: &mut Ui, workspace: &Workspace) {
        let layout = ui.layout;
        let projections = self.get_projections(workspace);
        let mut scenes = Vec::new();
        for (run, &projection) in self.runs.iter().zip(&projections) {
            scenes.push(Scene::new(&self.maze, Some(run), workspace.settings.style, projection));
        }
        let mut inspected_cell = maze_view::find_inspected_cell(ui, &workspace.viewport, &self.maze.grid, &projections);
        let mut timeline_area = layout.get_timeline_area(layout.get_content_area());

        if self.is_race() {
            let race = Race {
                maze: &self.maze,
                solvers: &self.solvers,
                runs: &self.runs,
                scenes: &scenes,
                reference_run: self.reference_path.as_ref().map(BestPath::get_run),
            };
            race.paint_titles(ui);
            race.paint_panel(ui);
        } else if let Some(graph_view) = &self.graph_view {
            let inspected_index = inspected_cell.map(|position| self.maze.grid.size.get_index(position));
            graph_view.paint_view(ui, &self.runs[0], &self.solvers[0].get_title(), inspected_index);
            timeline_area = layout.get_timeline_area(layout.body);
        } else {
            let mut panel = Panel::new_side_panel(ui);
            self.add_panel_title(&mut panel);
            inspected_cell = run_panel::add_run_details(&mut panel, &self.runs[0], &scenes[0], inspected_cell);
        }
        if !self.is_race() {
            maze_view::paint_rulers(ui, &scenes[0]);
        }
        for scene in &scenes {
            maze_view::paint_scene(ui, scene, inspected_cell);
        }
        self.timeline.paint_controls(ui, timeline_area, self.get_current_step());
        bars::paint_main_toolbar(ui, workspace);
    }
}
