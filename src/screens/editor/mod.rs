//! Edits walls, terrain and endpoints, and shows an optimal path after every edit.

mod controls;

use std::time::Duration;

use anyhow::{Result, ensure};

use super::best_path::BestPath;
use super::screen::{CommandResult, MouseAction, Screen, UpdateResult};
use super::{bars, maze_view};
use crate::draw::{PaletteColor, Projection, Scene, overlay};
use crate::locale::message;
use crate::maze::{Cell, Direction, GoalMode, Maze, Position, Size, Unit};
use crate::path::Solver;
use crate::report::{Figure, FigureStage};
use crate::ui::Ui;
use crate::ui::bindings::KeyContext;
use crate::ui::command::{Command, DocumentCommand, EditorCommand, SettingsCommand, Tool};
use crate::workspace::{Document, Edit, Transition, Viewport, Workspace};

const DEFAULT_COST: u8 = 1;
const ERASER: Tool = Tool::Floor(DEFAULT_COST);
/// With more goals, the preview goes from nearest goal to nearest goal, so that it follows every edit at once.
const MAX_GOALS_IN_PREVIEW: usize = 16;
/// Grid lines are drawn between cells of at least this many pixels.
const MIN_GRID_CELL_SIZE: f64 = 6.0;

pub struct EditorScreen {
    selected_tool: Tool,
    /// The tool that is applied to every cell that the cursor enters, during a drag or in drawing mode.
    brush: Option<Tool>,
    /// The goal that the exit tool moves: the one that the stroke began on, or else the first.
    moved_goal: usize,
    /// Every edit drops it, and the next update starts it again.
    preview: Option<BestPath>,
    /// Set once a preview could not be allocated.
    is_preview_disabled: bool,
}

impl EditorScreen {
    pub fn new(workspace: &Workspace) -> Result<EditorScreen> {
        workspace.documents.require_current()?;
        Ok(EditorScreen {
            selected_tool: Tool::Wall,
            brush: None,
            moved_goal: 0,
            preview: None,
            is_preview_disabled: false,
        })
    }

    pub fn get_preview(&self) -> Option<&BestPath> {
        self.preview.as_ref()
    }

    fn handle_editor_command(
        &mut self,
        command: EditorCommand,
        cursor: Position,
        document: &mut Document,
    ) -> Result<()> {
        match command {
            EditorCommand::SelectTool(tool) => self.selected_tool = tool,
            EditorCommand::ApplyTool(tool) => {
                self.begin_stroke(tool, cursor, document)?;
                if !tool.is_endpoint() {
                    self.selected_tool = tool;
                }
                // In drawing mode, only a cost replaces the brush.
                if self.brush.is_some() && matches!(tool, Tool::Floor(_)) {
                    self.brush = Some(tool);
                }
            }
            EditorCommand::ToggleDrawing if self.brush.is_some() => self.brush = None,
            EditorCommand::ToggleDrawing => {
                let tool = if self.selected_tool.is_endpoint() {
                    Tool::Wall
                } else {
                    self.selected_tool
                };
                self.brush = Some(self.begin_stroke(tool, cursor, document)?);
            }
        }
        Ok(())
    }

    /// Applies `tool` at `position` as a new undo step. Returns the brush for the rest of the stroke.
    fn begin_stroke(&mut self, tool: Tool, position: Position, document: &mut Document) -> Result<Tool> {
        let is_erasing = tool == Tool::Wall && !is_open_position(document.get_maze(), position);
        let brush = if is_erasing { ERASER } else { tool };
        let maze = document.get_maze();
        let cell_index = maze.get_size().get_index(position);
        self.moved_goal = if maze.is_goal(cell_index) {
            cell_index
        } else {
            maze.exit
        };
        if brush == Tool::Goal {
            ensure!(
                maze.has_several_goals() || cell_index != maze.exit,
                message!("window-editor-last-goal")
            );
        }
        document.close_stroke();
        self.apply_brush(brush, position, document)?;
        Ok(brush)
    }

    /// Moves the brush, if there is one, from `start` to `end`.
    fn continue_stroke(&mut self, start: Position, end: Position, document: &mut Document) -> Result<()> {
        let Some(brush) = self.brush else {
            return Ok(());
        };
        if brush == Tool::Goal {
            return Ok(());
        }
        if brush.is_endpoint() {
            // A dragged endpoint skips walls.
            if start != end && is_open_position(document.get_maze(), end) {
                self.apply_brush(brush, end, document)?;
            }
            return Ok(());
        }
        // Every cell in between is painted, so that a fast drag leaves no gaps.
        let mut position = start;
        while position != end {
            position = find_closest_neighbor(document.get_maze().get_size(), position, end);
            self.apply_brush(brush, position, document)?;
        }
        Ok(())
    }

    fn apply_brush(&mut self, brush: Tool, position: Position, document: &mut Document) -> Result<()> {
        let maze = document.get_maze();
        let position = if brush.is_endpoint() {
            maze.grid.snap_to_unit(position)
        } else {
            position
        };
        let edits = list_edits(maze, brush, position, self.moved_goal);
        if brush == Tool::Exit && !edits.is_empty() {
            self.moved_goal = maze.get_size().get_index(position);
        }
        for edit in edits {
            // The preview shares the maze, which would otherwise have to be copied.
            self.preview = None;
            document.apply_edit(edit)?;
        }
        Ok(())
    }

    /// A press on an endpoint drags it, unless the goal tool removes it. Elsewhere it applies the selected tool.
    fn select_tool_at(&self, maze: &Maze, position: Position) -> Tool {
        let cell_index = maze.get_size().get_index(position);
        if cell_index == maze.entrance {
            Tool::Entrance
        } else if maze.is_goal(cell_index) && self.selected_tool != Tool::Goal {
            Tool::Exit
        } else {
            self.selected_tool
        }
    }

    /// Ends a drag. An endpoint is dropped at `cursor`, even on a wall.
    fn release_brush(&mut self, cursor: Position, document: &mut Document) -> Result<()> {
        if let Some(brush) = self.brush.take()
            && matches!(brush, Tool::Entrance | Tool::Exit)
        {
            self.selected_tool = Tool::Wall;
            self.apply_brush(brush, cursor, document)?;
        }
        Ok(())
    }

    fn drop_brush_and_preview(&mut self) {
        self.brush = None;
        self.preview = None;
    }
}

fn is_open_position(maze: &Maze, position: Position) -> bool {
    maze.grid.is_open(maze.get_size().get_index(position))
}

/// Finds the cardinal neighbor of `position` that is closest to `target`. A horizontal move wins a tie.
fn find_closest_neighbor(size: Size, position: Position, target: Position) -> Position {
    let neighbors = Direction::CARDINAL
        .into_iter()
        .rev()
        .map(|direction| position.get_neighbor(direction));
    neighbors
        .filter(|&neighbor| size.contains(neighbor))
        .min_by_key(|neighbor| neighbor.get_squared_distance(target))
        .unwrap_or(target)
}

/// The edits that apply `brush` at `position`. There are none if nothing would change, or if the cell must stay as it
/// is. `moved_goal` is the cell index of the goal that [`Tool::Exit`] moves.
fn list_edits(maze: &Maze, brush: Tool, position: Position, moved_goal: usize) -> Vec<Edit> {
    let cell_index = maze.get_size().get_index(position);
    let list_goals_except = |excluded_goal: usize| maze.iter_goals().filter(move |&goal| goal != excluded_goal);
    if brush == Tool::Goal && maze.is_goal(cell_index) && maze.has_several_goals() {
        return vec![Edit::SetGoals(list_goals_except(cell_index).collect())];
    }
    // Without its posts, a maze would have no rooms.
    let is_post = maze.grid.unit == Unit::Room && position.row.is_multiple_of(2) && position.column.is_multiple_of(2);
    if maze.is_endpoint(cell_index) || is_post {
        return Vec::new();
    }
    let old_cell = maze.grid.get_cell(cell_index);
    let old_cost = maze.grid.terrain.get_cost(cell_index);
    let (cell, cost) = match brush {
        Tool::Wall => (Cell::WALL, DEFAULT_COST.into()),
        Tool::Floor(cost) => (Cell::FLOOR, cost.into()),
        Tool::Entrance | Tool::Exit | Tool::Goal if old_cell.is_open() => (old_cell, old_cost),
        Tool::Entrance | Tool::Exit | Tool::Goal => (Cell::FLOOR, DEFAULT_COST.into()),
    };
    let mut edits = Vec::new();
    if cell != old_cell || cost != old_cost {
        edits.push(Edit::ChangeCell { cell_index, cell, cost });
    }
    match brush {
        Tool::Entrance => edits.push(Edit::MoveEntrance(cell_index)),
        Tool::Exit => edits.push(Edit::SetGoals(
            list_goals_except(moved_goal).chain([cell_index]).collect(),
        )),
        Tool::Goal => edits.push(Edit::SetGoals(maze.iter_goals().chain([cell_index]).collect())),
        Tool::Wall | Tool::Floor(_) => {}
    }
    edits
}

fn create_preview(workspace: &Workspace) -> Result<BestPath> {
    let maze = workspace.documents.require_current()?.get_maze();
    let diagonal_rule = workspace.settings.diagonal_rule;
    if maze.goal_mode == GoalMode::All && maze.count_goals() > MAX_GOALS_IN_PREVIEW {
        return BestPath::with_goal_mode(maze, diagonal_rule, GoalMode::Nearest);
    }
    BestPath::from_maze(maze, diagonal_rule)
}

fn project_maze(maze: &Maze, viewport: &Viewport) -> Projection {
    let min_cell_size = 0;
    viewport.project_maze(viewport.layout.get_maze_area(), maze.get_size(), min_cell_size)
}

impl Screen for EditorScreen {
    fn get_key_context(&self) -> KeyContext {
        KeyContext::Editor
    }

    fn get_title(&self) -> String {
        message!("window-title-editor")
    }

    fn on_enter(&mut self, workspace: &mut Workspace) {
        if workspace.viewport.cursor.is_none()
            && let Some(maze) = workspace.get_maze()
        {
            let projection = project_maze(maze, &workspace.viewport);
            workspace.viewport.cursor = Some(Viewport::get_initial_cursor(maze, &projection));
        }
    }

    fn on_exit(&mut self, workspace: &mut Workspace) {
        workspace.viewport.cursor = None;
    }

    fn handle_command(&mut self, command: Command, workspace: &mut Workspace) -> Result<CommandResult> {
        let document = workspace.documents.require_current_mut()?;
        let viewport = &mut workspace.viewport;
        let cursor = viewport.cursor.unwrap_or_default();
        match command {
            Command::Editor(command) => self.handle_editor_command(command, cursor, document)?,
            Command::Move(direction) => {
                let projection = project_maze(document.get_maze(), viewport);
                viewport.move_cursor_to(&projection, cursor.get_neighbor(direction));
                self.continue_stroke(cursor, viewport.cursor.unwrap_or(cursor), document)?;
            }
            Command::Document(DocumentCommand::Undo) => {
                self.drop_brush_and_preview();
                document.undo_stroke()?;
            }
            Command::Document(DocumentCommand::Redo) => {
                self.drop_brush_and_preview();
                document.redo_stroke()?;
            }
            Command::Settings(SettingsCommand::CycleGoalMode(_)) => {
                self.drop_brush_and_preview();
                return Ok(CommandResult::Forward(command));
            }
            Command::Accept | Command::Back => return Ok(CommandResult::Transition(Transition::Back)),
            _ => return Ok(CommandResult::Forward(command)),
        }
        Ok(CommandResult::Handled)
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
        let document = workspace.documents.require_current_mut()?;
        let viewport = &mut workspace.viewport;
        let cursor = viewport.cursor.unwrap_or_default();
        match (action, position) {
            (MouseAction::Hover, Some(position)) if self.brush.is_none() => viewport.cursor = Some(position),
            (MouseAction::Press, Some(position)) => {
                viewport.cursor = Some(position);
                let tool = self.select_tool_at(document.get_maze(), position);
                self.brush = Some(self.begin_stroke(tool, position, document)?);
            }
            (MouseAction::Drag, Some(position)) => {
                viewport.cursor = Some(position);
                self.continue_stroke(cursor, position, document)?;
            }
            (MouseAction::Release, _) => self.release_brush(cursor, document)?,
            _ => {}
        }
        Ok(CommandResult::Handled)
    }

    fn update_state(&mut self, _: Duration, workspace: &mut Workspace) -> Result<UpdateResult> {
        if self.preview.is_none() && !self.is_preview_disabled {
            match create_preview(workspace) {
                Ok(best_path) => self.preview = Some(best_path),
                // Editing can continue without a path.
                Err(error) => {
                    self.is_preview_disabled = true;
                    workspace.notifications.show_error(&error);
                }
            }
        }
        match &mut self.preview {
            Some(preview) => preview.advance_search(),
            None => Ok(UpdateResult::Idle),
        }
    }

    fn get_projections(&self, workspace: &Workspace) -> Vec<Projection> {
        match workspace.get_maze() {
            Some(maze) => vec![project_maze(maze, &workspace.viewport)],
            None => Vec::new(),
        }
    }

    fn create_figure(&self, workspace: &Workspace) -> Figure {
        let settings = &workspace.settings;
        let solver = workspace
            .get_maze()
            .map_or_default(|maze| Solver::select_optimal(maze, settings.diagonal_rule));
        Figure::new(vec![solver], vec![FigureStage::After], settings.get_path_style())
    }

    fn paint_screen(&self, ui: &mut Ui, workspace: &Workspace) {
        let Some(document) = workspace.documents.get_current() else {
            return;
        };
        let maze = document.get_maze();
        let projection = project_maze(maze, &workspace.viewport);
        let run = self.preview.as_ref().map(BestPath::get_run);
        let scene = Scene::new(maze, run, workspace.settings.get_path_style(), projection);
        maze_view::paint_rulers(ui, &scene);
        scene.paint_maze(ui.surface, ui.layout.margin);
        // Between rooms, the posts show where walls can go.
        if projection.cell_size >= MIN_GRID_CELL_SIZE && maze.grid.unit == Unit::Cell {
            overlay::paint_grid_lines(ui.surface, &projection, PaletteColor::GRID);
        }
        overlay::paint_pointer(ui.surface, &projection, workspace.viewport.cursor.unwrap_or_default());
        self.paint_panel(ui, &scene, document, workspace);
        bars::paint_bottom_bar(ui, self.create_buttons(document));
    }
}
