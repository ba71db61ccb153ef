//! Paints a frame, for the window or for a screenshot.

use std::io::Write;
use std::sync::Arc;

use anyhow::Result;

use super::App;
use super::stage::Stage;
use crate::draw::{Canvas, PaletteColor, Surface};
use crate::embedded_maze::EmbeddedMaze;
use crate::export;
use crate::maze::Maze;
use crate::screens::{bars, notification};
use crate::ui::command::Command;
use crate::ui::{Control, MouseState, Ui, iter_active_controls};

/// The pixels of the window, with the maze that they show.
pub struct Screenshot {
    canvas: Canvas<u32>,
    maze: Option<Arc<Maze>>,
}

impl Screenshot {
    /// The maze is embedded in the file, so that it can be opened again.
    pub fn write_png(&self, writer: &mut dyn Write) -> Result<()> {
        let embedded_maze = EmbeddedMaze::from_maze(self.maze.as_deref())?;
        export::write_rgb_png(writer, &self.canvas, &embedded_maze)
    }
}

impl App {
    /// Paints the whole window, and returns its controls from the bottom layer to the top.
    pub(super) fn paint_window(
        &self,
        surface: &mut dyn Surface,
        mouse: MouseState,
        focused_command: Option<Command>,
    ) -> Vec<Control> {
        let mut ui = self.paint_screen_and_dialog(surface, mouse);
        notification::paint_notification(&mut ui, &self.workspace);
        let focused_control =
            iter_active_controls(ui.get_controls()).find(|control| Some(control.command) == focused_command);
        if let Some(control) = focused_control {
            ui.paint_focus_ring(control.rect);
        }
        ui.paint_tooltip();
        ui.into_controls()
    }

    /// A screenshot has no notification and no hover effect on its controls.
    pub fn take_screenshot(&self) -> Result<Screenshot> {
        let bounds = self.workspace.viewport.layout.bounds;
        let mut canvas = Canvas::new_for_window((bounds.width, bounds.height), self.workspace.settings.theme)?;
        self.paint_screen_and_dialog(&mut canvas, MouseState::default());
        let maze = if self.workspace.pending_maze.is_pending() {
            None
        } else {
            self.workspace.get_maze().cloned()
        };
        Ok(Screenshot { canvas, maze })
    }

    fn paint_screen_and_dialog<'a>(&self, surface: &'a mut dyn Surface, mouse: MouseState) -> Ui<'a> {
        let layout = self.workspace.viewport.layout;
        surface.fill_rect(layout.bounds, PaletteColor::BACKGROUND);
        let mut ui = Ui::new(surface, layout, self.screen.get_key_context(), mouse);
        ui.set_covered(self.dialog.is_some());
        if self.dialog.as_ref().is_some_and(|dialog| dialog.dims_screen()) {
            ui.paint_dimmed(|ui| self.paint_screen(ui));
        } else {
            self.paint_screen(&mut ui);
        }
        if let Some(dialog) = &self.dialog {
            ui.set_covered(false);
            ui.set_key_context(dialog.get_key_context());
            dialog.paint_dialog(&mut ui, &self.workspace);
        }
        ui
    }

    fn paint_screen(&self, ui: &mut Ui) {
        self.screen.paint_screen(ui, &self.workspace);
        if self.stage != Stage::Welcome {
            bars::paint_top_bar(ui, &self.workspace, &self.screen.get_heading());
        }
    }
}
