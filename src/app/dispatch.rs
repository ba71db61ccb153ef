//! Routes commands and mouse actions to their handlers.

use std::time::Duration;

use anyhow::Result;

use super::App;
use crate::dialogs::DialogResult;
use crate::maze::Position;
use crate::screens::{CommandResult, MouseAction};
use crate::ui::bindings::{self, KeyContext};
use crate::ui::command::{Command, TextCommand};
use crate::ui::input::{Input, Key, SystemRequest};
use crate::workspace::Transition;

impl App {
    /// Dispatches `input`, or queues it behind earlier input that waits for a maze. `Back` discards the queue.
    pub(super) fn submit_input(&mut self, input: Input) {
        let pending_maze = &mut self.workspace.pending_maze;
        if let Input::Key(Key::Esc) | Input::Command(Command::Back) = input {
            pending_maze.discard_input();
        }
        if pending_maze.has_queued_input() {
            pending_maze.enqueue_input(input);
        } else {
            self.dispatch_input(input);
        }
    }

    pub(super) fn submit_command(&mut self, command: impl Into<Command>) {
        self.submit_input(Input::Command(command.into()));
    }

    pub(super) fn dispatch_input(&mut self, input: Input) {
        self.has_work |= self.workspace.pending_maze.has_queued_input();
        if let Some(command) = self.resolve_input(input) {
            self.run_command(command);
        }
    }

    /// Returns `None` if `input` has no meaning in the current key context.
    pub(super) fn resolve_input(&self, input: Input) -> Option<Command> {
        let context = self.get_key_context();
        match input {
            Input::Key(key) => bindings::find_command(context, key),
            Input::Command(Command::Text(_)) if context != KeyContext::TextInput => None,
            Input::Command(command) => Some(command),
        }
    }

    /// Dismisses the notification, and runs `command`. During a slow save, `Back` only cancels that save.
    fn run_command(&mut self, command: Command) {
        let previous_view = self.workspace.settings.style.view;
        let notification = self.workspace.notifications.dismiss_current();
        let shows_save_progress = self.workspace.saves.get_slow_save_percent().is_some();
        self.needs_repaint = true;
        match command {
            Command::Window(command) => {
                self.run_with_settings_rollback(|app| app.handle_window_command(command, notification))
            }
            Command::Back if shows_save_progress => self.workspace.saves.cancel_jobs(),
            _ => self.run_with_settings_rollback(|app| app.dispatch_command(command)),
        }
        // A view with digits needs its own minimum zoom.
        let view = self.workspace.settings.style.view;
        if view != previous_view && view.has_digits() {
            self.workspace.viewport.camera.zoom = None;
            self.keep_focus_in_view();
        }
    }

    pub(super) fn request_transition(&mut self, transition: Transition) {
        self.run_with_settings_rollback(|app| app.apply_transition(transition));
    }

    /// Runs `action`. If it fails, shows the error and rolls the settings back.
    ///
    /// Whether new settings are valid can depend on the screen that they lead to, such as a search with diagonal moves.
    pub(super) fn run_with_settings_rollback(&mut self, action: impl FnOnce(&mut App) -> Result<()>) {
        let previous_settings = self.workspace.settings.clone();
        if self.workspace.get_maze().is_some() {
            self.workspace.pending_maze.remember_recipe(previous_settings.recipe);
        }
        let result = action(self).and_then(|()| {
            // Undoing an edit can change the unit.
            self.workspace.adapt_settings_to_unit();
            self.workspace.check_settings_change(&previous_settings)
        });
        if let Err(error) = result {
            self.workspace.settings = previous_settings;
            self.workspace.notifications.show_error(&error);
        }
        self.apply_window_settings();
        // Any work starts now, so that the next input sees its result.
        self.update_state(Duration::ZERO);
    }

    /// Dispatches to the open dialog, then the screen, then the global handler.
    fn dispatch_command(&mut self, command: Command) -> Result<()> {
        let Some(dialog) = &mut self.dialog else {
            return self.dispatch_to_screen(command);
        };
        if let Command::Text(text_command) = command
            && let Some(field) = dialog.get_focused_field()
        {
            let selected_text = field.get_selected_text();
            if matches!(text_command, TextCommand::Copy | TextCommand::Cut) && !selected_text.is_empty() {
                self.system_requests.push(SystemRequest::CopyText(selected_text.into()));
            }
            field.apply_command(text_command);
        }
        let result = dialog.handle_command(command, &mut self.workspace);
        self.apply_dialog_result(result)
    }

    pub(super) fn apply_dialog_result(&mut self, result: DialogResult) -> Result<()> {
        match result {
            DialogResult::KeepOpen => Ok(()),
            DialogResult::KeepOpenAndForward(command) => self.dispatch_to_screen(command),
            DialogResult::Close => {
                self.dialog = None;
                Ok(())
            }
            DialogResult::CloseAndForward(command) => {
                self.dialog = None;
                self.dispatch_to_screen(command)
            }
            DialogResult::CloseAndTransition(transition) => {
                self.apply_transition(transition)?;
                self.dialog = None;
                Ok(())
            }
            DialogResult::CloseWithPath(purpose, path) => self.use_chosen_path(purpose, path),
        }
    }

    fn dispatch_to_screen(&mut self, command: Command) -> Result<()> {
        let result = self.screen.handle_command(command, &mut self.workspace)?;
        self.apply_result(result)
    }

    fn apply_result(&mut self, result: CommandResult) -> Result<()> {
        match result {
            CommandResult::Handled => Ok(()),
            CommandResult::Forward(command) => self.handle_global_command(command),
            CommandResult::OpenDialog(dialog) => {
                self.dialog = Some(dialog);
                Ok(())
            }
            CommandResult::Transition(transition) => self.apply_transition(transition),
        }
    }

    pub(super) fn find_cell_under_mouse(&self) -> Option<Position> {
        self.workspace.viewport.find_cell_under_mouse(&self.get_projections())
    }

    /// Does nothing unless the screen captures the mouse.
    pub(super) fn dispatch_mouse_action(&mut self, action: MouseAction) {
        if !self.screen.captures_mouse() {
            return;
        }
        let position = if self.dialog.is_none() {
            self.find_cell_under_mouse()
        } else {
            None
        };
        self.run_with_settings_rollback(|app| {
            let result = app.screen.handle_mouse(action, position, &mut app.workspace)?;
            app.apply_result(result)
        });
    }
}
