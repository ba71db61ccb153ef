//! Lets the user choose the entrance and the exit of a maze whose file does not specify them.

use std::mem;

use anyhow::{Result, ensure};

use super::screen::{CommandResult, MouseAction, Screen};
use super::{bars, maze_view};
use crate::draw::{Camera, PaletteColor, Projection, Scene};
use crate::import::ImportedMaze;
use crate::locale::message;
use crate::maze::{Maze, Position};
use crate::ui::bindings::KeyContext;
use crate::ui::command::{Command, ExportCommand};
use crate::ui::{Button, Panel, Ui};
use crate::workspace::{Transition, Workspace};

/// The cell index of an endpoint that has not been chosen. It lies in the padding around the grid.
const UNSET_ENDPOINT: usize = 0;

pub struct EndpointPicker {
    maze: Maze,
}

impl EndpointPicker {
    pub fn new(mut maze: Maze) -> EndpointPicker {
        maze.entrance = UNSET_ENDPOINT;
        maze.exit = UNSET_ENDPOINT;
        EndpointPicker { maze }
    }

    fn has_entrance(&self) -> bool {
        self.maze.entrance != UNSET_ENDPOINT
    }

    /// Makes the cell at the cursor the entrance or, if there is one, the exit.
    fn pick_cell(&mut self, workspace: &mut Workspace) -> Result<CommandResult> {
        let cursor = workspace.viewport.cursor.unwrap_or_default();
        let cell_index = self.maze.grid.size.get_index(cursor);
        ensure!(
            self.maze.grid.is_open(cell_index),
            message!("window-picker-cell-is-wall")
        );
        ensure!(
            cell_index != self.maze.entrance,
            message!("window-picker-cell-is-entrance")
        );
        if !self.has_entrance() {
            self.maze.entrance = cell_index;
            return Ok(CommandResult::Handled);
        }
        self.maze.exit = cell_index;
        workspace.add_document(ImportedMaze {
            maze: mem::take(&mut self.maze),
            import_summary: message!("window-picker-import-summary"),
        });
        Ok(CommandResult::Transition(Transition::ShowMaze))
    }

    fn project_maze(&self, workspace: &Workspace) -> Projection {
        let area = workspace.viewport.layout.get_content_area();
        let min_cell_size = 0;
        workspace
            .viewport
            .project_maze(area, self.maze.get_size(), min_cell_size)
    }
}

impl Screen for EndpointPicker {
    fn get_key_context(&self) -> KeyContext {
        KeyContext::EndpointPicker
    }

    fn get_title(&self) -> String {
        message!("window-title-endpoint-picker")
    }

    fn on_enter(&mut self, workspace: &mut Workspace) {
        workspace.pending_maze.begin_loading(self.maze.name.clone());
        self.maze.grid.base = workspace.settings.index_base;
        workspace.viewport.camera = Camera::default();
        workspace.viewport.cursor = Some(Position::new(0, 0));
    }

    fn on_exit(&mut self, workspace: &mut Workspace) {
        workspace.pending_maze.end_loading();
        workspace.viewport.cursor = None;
    }

    fn handle_command(&mut self, command: Command, workspace: &mut Workspace) -> Result<CommandResult> {
        match command {
            Command::Accept => self.pick_cell(workspace),
            Command::Back => Ok(CommandResult::Transition(Transition::AbandonImport)),
            // These would export the current document, which is not the maze on screen.
            Command::Export(ExportCommand::SaveFigure | ExportCommand::CopyFigure | ExportCommand::SaveMaze) => {
                Ok(CommandResult::Handled)
            }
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
        if position.is_some() {
            workspace.viewport.cursor = position;
            if action == MouseAction::Press {
                return self.pick_cell(workspace);
            }
        }
        Ok(CommandResult::Handled)
    }

    fn get_projections(&self, workspace: &Workspace) -> Vec<Projection> {
        vec![self.project_maze(workspace)]
    }

    fn paint_screen(&self, ui: &mut Ui, workspace: &Workspace) {
        let cursor = workspace.viewport.cursor;
        let projection = self.project_maze(workspace);
        let scene = Scene::new(&self.maze, None, workspace.settings.get_path_style(), projection);
        maze_view::paint_scene(ui, &scene, cursor);
        maze_view::paint_rulers(ui, &scene);

        let title = if self.has_entrance() {
            message!("window-picker-pick-exit")
        } else {
            message!("window-picker-pick-entrance")
        };
        let mut panel = Panel::new_side_panel(ui);
        panel.add_title(&title, "");
        panel.add_paragraph(PaletteColor::DIM, &message!("window-picker-instructions"));
        panel.add_gap();
        maze_view::add_cell_details_or_legend(&mut panel, &scene, cursor);

        let buttons = vec![
            Button::new(Command::Accept, message!("window-button-pick-cell")).with_primary_color(),
            Button::new(Command::Back, message!("window-button-cancel")),
        ];
        bars::paint_bottom_bar(ui, buttons);
    }
}
