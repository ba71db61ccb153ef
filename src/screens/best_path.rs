//! An incremental search for an optimal path, and the view that compares the user's path with it.

use std::sync::Arc;

use anyhow::Result;

use super::maze_view;
use super::screen::UpdateResult;
use crate::draw::marks::MarkPainter;
use crate::draw::{Camera, MazeStyle, Projection, Rect, Scene, overlay};
use crate::locale::message;
use crate::maze::{DiagonalRule, Direction, GoalMode, GoalVisit, Maze, Position};
use crate::path::{Optimality, Solver};
use crate::report::{Figure, FigureStage};
use crate::runner::{InitialFill, Run};
use crate::ui::{Ui, titles};
use crate::workspace::Workspace;

pub struct BestPath {
    maze: Arc<Maze>,
    solver: Solver,
    run: Run,
}

/// A mark on one cell, such as the player or an invalid move.
pub struct CellMarker {
    pub position: Position,
    pub paint: MarkPainter,
}

/// What [`BestPath::paint_comparison`] shows besides the best path.
pub struct PathComparison<'a> {
    /// Each of the user's moves, as its start and its direction.
    pub user_moves: &'a [(Position, Direction)],
    pub user_goal_visits: &'a [GoalVisit],
    pub marker: Option<CellMarker>,
    pub user_label: String,
    pub best_label: String,
    pub style: MazeStyle,
}

impl BestPath {
    /// Prepares a search of the current maze. [`BestPath::advance_search`] runs it.
    pub fn new(workspace: &Workspace, diagonal_rule: DiagonalRule) -> Result<BestPath> {
        BestPath::from_maze(workspace.documents.require_current()?.get_maze(), diagonal_rule)
    }

    /// If visiting all goals is over the solver's limits, it finds the path from nearest goal to nearest goal.
    pub fn from_maze(maze: &Arc<Maze>, diagonal_rule: DiagonalRule) -> Result<BestPath> {
        let best_path = BestPath::with_goal_mode(maze, diagonal_rule, maze.goal_mode);
        if best_path.is_err() && maze.goal_mode == GoalMode::All {
            return BestPath::with_goal_mode(maze, diagonal_rule, GoalMode::Nearest);
        }
        best_path
    }

    pub fn with_goal_mode(maze: &Arc<Maze>, diagonal_rule: DiagonalRule, goal_mode: GoalMode) -> Result<BestPath> {
        let mut searched_maze = maze.clone_without_cells()?;
        searched_maze.goal_mode = goal_mode;
        let solver = Solver::select_optimal(&searched_maze, diagonal_rule);
        let mut run = solver.create_run_with_fill(searched_maze, InitialFill::Copy(Arc::clone(maze)))?;
        run.prepare_to_draw(false, false)?;
        Ok(BestPath {
            maze: Arc::clone(maze),
            solver,
            run,
        })
    }

    /// False for a path from nearest goal to nearest goal, which another may beat.
    pub fn is_optimal(&self) -> bool {
        self.solver.get_optimality(&self.run.state.maze) == Optimality::Shortest
    }

    pub fn get_maze(&self) -> &Maze {
        &self.maze
    }

    /// On a very large maze it may be unfinished.
    pub fn get_run(&self) -> &Run {
        &self.run
    }

    pub fn has_uniform_costs(&self) -> bool {
        self.solver.has_uniform_costs(&self.maze)
    }

    /// The move count, the reason that there is no path, or a placeholder during the search.
    pub fn format_answer(&self) -> String {
        match self.run.get_answer() {
            Some(answer) => titles::format_answer(answer),
            None => message!("window-answer-pending"),
        }
    }

    /// Runs one slice of the search.
    pub fn advance_search(&mut self) -> Result<UpdateResult> {
        if self.run.is_finished() {
            return Ok(UpdateResult::Idle);
        }
        if let Err(error) = self.run.advance_toward(u64::MAX) {
            if self.run.state.maze.goal_mode != GoalMode::All {
                return Err(error);
            }
            *self = BestPath::with_goal_mode(&self.maze, self.solver.diagonal_rule, GoalMode::Nearest)?;
        }
        Ok(UpdateResult::Busy)
    }

    pub fn create_figure(&self, workspace: &Workspace) -> Figure {
        Figure::new(
            vec![self.solver],
            vec![FigureStage::After],
            workspace.settings.get_path_style(),
        )
    }

    /// Paints two labeled copies of the maze in `area`: one with the user's path, and one with the best path.
    pub fn paint_comparison(&self, ui: &mut Ui, area: Rect, comparison: &PathComparison) {
        let margin = ui.layout.margin;
        let user_projection = self.project_copy(ui, area, 0);
        let best_projection = self.project_copy(ui, area, 1);

        let mut user_scene = Scene::new(&self.maze, None, comparison.style, user_projection);
        user_scene.goal_visits = comparison.user_goal_visits;
        maze_view::paint_rulers(ui, &user_scene);
        user_scene.paint_with_overlay(ui.surface, margin, &mut |surface| {
            overlay::paint_trail(surface, &user_projection, comparison.user_moves);
        });
        if let Some(marker) = &comparison.marker {
            (marker.paint)(ui.surface, user_projection.get_cell_rect(marker.position));
        }
        let best_scene = Scene::new(&self.maze, Some(&self.run), comparison.style, best_projection);
        maze_view::paint_rulers(ui, &best_scene);
        best_scene.paint_maze(ui.surface, margin);

        paint_label(ui, &user_projection, &comparison.user_label);
        paint_label(ui, &best_projection, &comparison.best_label);
    }

    /// Projects the maze into half of `area`. The halves are stacked if the maze is flatter than `area`.
    fn project_copy(&self, ui: &Ui, area: Rect, copy_index: i32) -> Projection {
        let size = self.maze.get_size();
        let is_stacked = size.width * area.height as usize > size.height * area.width as usize;
        let columns_and_rows = if is_stacked { (1, 2) } else { (2, 1) };
        let tile = area
            .get_tile(copy_index, columns_and_rows)
            .shrink_by(ui.layout.margin / 2);
        let below_label = tile.skip_top(ui.layout.text_style.get_line_height() + ui.layout.margin / 2);
        Camera::default().get_projection(ui.layout.get_rulers().get_maze_area(below_label, size), size, 0)
    }
}

fn paint_label(ui: &mut Ui, projection: &Projection, label: &str) {
    if projection.area.is_empty() {
        return;
    }
    let style = ui.layout.text_style;
    let top = ui.layout.get_rulers().get_top(projection) - style.get_line_height() - ui.layout.margin / 2;
    let line = Rect::new(projection.area.x, top, projection.area.width, style.get_line_height());
    ui.surface.draw_label(line, style.align_center(), label);
}
