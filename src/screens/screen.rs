//! The interface between a screen and the app.

use std::any::Any;
use std::time::Duration;

use anyhow::Result;

use crate::dialogs::Dialog;
use crate::draw::{Point, Projection};
use crate::maze::Position;
use crate::report::{Figure, FigureStage};
use crate::ui::Ui;
use crate::ui::bindings::KeyContext;
use crate::ui::command::Command;
use crate::workspace::{Transition, Workspace, ZoomDirection};

/// What the window shows in one stage. The app shows an error from any method as a notification.
///
/// A screen's constructor only reads the workspace, and may refuse. Its changes belong in [`Screen::on_enter`].
pub trait Screen: Any {
    fn get_key_context(&self) -> KeyContext;

    /// The screen's part of the window title.
    fn get_title(&self) -> String;

    /// The text at the left of the top bar.
    fn get_heading(&self) -> String {
        self.get_title()
    }

    fn paint_screen(&self, ui: &mut Ui, workspace: &Workspace);

    /// Called when the screen becomes current, after `on_exit` of the previous screen.
    fn on_enter(&mut self, _workspace: &mut Workspace) {}

    fn on_exit(&mut self, _workspace: &mut Workspace) {}

    fn handle_command(&mut self, command: Command, _workspace: &mut Workspace) -> Result<CommandResult> {
        Ok(CommandResult::Forward(command))
    }

    /// Whether the left mouse button goes to [`Screen::handle_mouse`] instead of panning the maze.
    fn captures_mouse(&self) -> bool {
        false
    }

    /// `position` is the cell under the mouse.
    fn handle_mouse(
        &mut self,
        _action: MouseAction,
        _position: Option<Position>,
        _workspace: &mut Workspace,
    ) -> Result<CommandResult> {
        Ok(CommandResult::Handled)
    }

    /// Returns true if the screen has zoomed or panned something of its own. Otherwise the maze moves.
    fn handle_gesture(&mut self, _gesture: Gesture, _workspace: &Workspace) -> bool {
        false
    }

    /// Advances the screen's clock, and does one slice of any unfinished work: a few milliseconds at most.
    fn update_state(&mut self, _elapsed: Duration, _workspace: &mut Workspace) -> Result<UpdateResult> {
        Ok(UpdateResult::Idle)
    }

    /// Whether the screen shows an intermediate state that ends without input, such as a progress bar.
    fn is_transient(&self) -> bool {
        false
    }

    /// One projection for each copy of the maze that can be zoomed and pointed at.
    fn get_projections(&self, _workspace: &Workspace) -> Vec<Projection> {
        Vec::new()
    }

    /// The figure that the command line makes for the same solvers, stage, step and style.
    fn create_figure(&self, workspace: &Workspace) -> Figure {
        Figure::new(
            vec![workspace.get_solver()],
            vec![FigureStage::Before],
            workspace.settings.style,
        )
    }
}

/// A screen's response to a command.
pub enum CommandResult {
    Handled,
    /// Passes a command to the global handler: usually the one received, if the screen has no use for it.
    Forward(Command),
    OpenDialog(Box<dyn Dialog>),
    Transition(Transition),
}

/// The outcome of [`Screen::update_state`].
pub enum UpdateResult {
    Idle,
    /// The screen must be repainted.
    Changed,
    /// The screen must be repainted, and may have more work to do immediately.
    Busy,
    Transition(Transition),
    /// Abandons an import, and opens a dialog over the screen that it interrupted.
    Prompt(Box<dyn Dialog>),
}

/// What the mouse does with its left button, outside any control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseAction {
    Hover,
    Press,
    Drag,
    Release,
}

/// A turn of the wheel, or a drag that no control has taken. Points are in pixels.
#[derive(Clone, Copy, Debug)]
pub enum Gesture {
    Zoom {
        direction: ZoomDirection,
        anchor: Point,
    },
    /// The drag began at `origin`, and has moved by `offset` since the last gesture.
    Pan {
        origin: Point,
        offset: Point,
    },
}
