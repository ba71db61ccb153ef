//! Turns input events into commands: keys through the binding table, and held keys through a timer.

use std::mem;
use std::time::Duration;

use anyhow::{Context as _, Result};
use itertools::Itertools as _;

use super::App;
use super::mouse::DragMode;
use crate::choice::cycle_choice;
use crate::draw::{Canvas, Point, Surface};
use crate::locale::{Language, message};
use crate::ui::bindings::KeyContext;
use crate::ui::command::{Command, TextCommand};
use crate::ui::input::{Input, InputEvent, Key, MouseButton};
use crate::ui::{Control, MouseState, iter_active_controls};
use crate::workspace::Transition;

/// Longer than a tap, and much shorter than the system's own delay.
const REPEAT_DELAY: Duration = Duration::from_millis(180);
const REPEAT_INTERVAL: Duration = Duration::from_millis(60);

/// The app, with the state of the keyboard and the mouse.
pub struct InputController {
    pub(super) app: App,
    /// The movement keys that are down, newest last.
    held_keys: Vec<Key>,
    time_until_repeat: Duration,
    pub(super) pressed_button: Option<MouseButton>,
    pub(super) drag_mode: DragMode,
    /// The command of the control that Tab has reached.
    pub(super) focused_command: Option<Command>,
    /// The controls of the last painted frame.
    pub(super) controls: Vec<Control>,
}

impl InputController {
    pub fn new(app: App) -> InputController {
        InputController {
            app,
            held_keys: Vec::new(),
            time_until_repeat: Duration::ZERO,
            pressed_button: None,
            drag_mode: DragMode::Ignore,
            focused_command: None,
            controls: Vec::new(),
        }
    }

    pub fn get_app(&self) -> &App {
        &self.app
    }

    pub fn get_app_mut(&mut self) -> &mut App {
        &mut self.app
    }

    pub fn get_controls(&self) -> &[Control] {
        &self.controls
    }

    pub fn handle_event(&mut self, event: InputEvent) {
        match event {
            InputEvent::Type(character) => {
                if character != ' ' || self.get_focused_button().is_none() {
                    self.app.submit_command(TextCommand::InsertCharacter(character));
                }
            }
            InputEvent::Press(key) => {
                if !self.handle_focus_key(key) {
                    self.app.submit_input(Input::Key(key));
                }
            }
            InputEvent::Repeat(key) => {
                if self
                    .app
                    .resolve_input(Input::Key(key))
                    .is_some_and(Command::is_repeatable)
                {
                    self.app.submit_input(Input::Key(key));
                }
            }
            InputEvent::Hold(key) => {
                if self.is_movement_key(key) {
                    self.held_keys.push(key);
                    self.time_until_repeat = REPEAT_DELAY;
                }
            }
            InputEvent::Release(key) => self.held_keys.retain(|&held_key| held_key != key),
            InputEvent::Mouse(x, y, button) => self.handle_mouse((x, y), button),
            InputEvent::Wheel(notches) => self.handle_wheel(notches),
            InputEvent::Resize(width, height) => {
                self.app.workspace.update_layout((width, height));
                self.app.keep_focus_in_view();
                self.app.needs_repaint = true;
            }
            InputEvent::Close => self.app.request_transition(Transition::Quit),
        }
    }

    pub fn advance_time(&mut self, elapsed: Duration) {
        self.app.update_state(elapsed);
        self.repeat_held_key(elapsed);
    }

    pub fn paint_frame(&mut self, surface: &mut dyn Surface) {
        let mouse = MouseState {
            pixel: self.app.workspace.viewport.mouse_pixel,
            is_pressed: self.pressed_button == Some(MouseButton::Left),
        };
        self.controls = self.app.paint_window(surface, mouse, self.focused_command);
    }

    fn is_movement_key(&self, key: Key) -> bool {
        matches!(self.app.resolve_input(Input::Key(key)), Some(Command::Move(_)))
    }

    fn repeat_held_key(&mut self, elapsed: Duration) {
        let Some(&key) = self.held_keys.last() else {
            return;
        };
        // One slow frame must not turn a tap into two moves.
        let elapsed = elapsed.min(REPEAT_INTERVAL);
        if elapsed < self.time_until_repeat {
            self.time_until_repeat -= elapsed;
            return;
        }
        self.time_until_repeat += REPEAT_INTERVAL - elapsed;
        // A repeat would run past the junction at which the player must choose.
        let is_in_game = self.app.get_key_context() == KeyContext::Game;
        let runs_to_junctions = is_in_game && self.app.workspace.settings.runs_to_junctions;
        if !runs_to_junctions && self.is_movement_key(key) {
            self.app.submit_input(Input::Key(key));
        }
    }

    /// Tab moves a focus through the controls, and Enter or Space clicks the one that has it. Returns whether `key`
    /// did either. Any other key removes the focus.
    fn handle_focus_key(&mut self, key: Key) -> bool {
        self.app.needs_repaint |= self.focused_command.is_some();
        match (key, self.get_focused_button()) {
            (Key::Tab, _) => self.move_focus(1),
            (Key::ShiftTab, _) => self.move_focus(-1),
            (Key::Enter | Key::Char(' '), Some(command)) => self.app.submit_command(command),
            _ => {
                self.focused_command = None;
                return false;
            }
        }
        true
    }

    /// The command of the focused control, unless that is a text field or has disappeared.
    fn get_focused_button(&mut self) -> Option<Command> {
        let command = self.focused_command?;
        self.refresh_controls();
        let is_button = !matches!(command, Command::FocusField(_));
        (is_button && self.list_active_commands().contains(&command)).then_some(command)
    }

    fn move_focus(&mut self, offset: i32) {
        self.refresh_controls();
        let commands = self.list_active_commands();
        self.focused_command = match self.focused_command {
            Some(command) if commands.contains(&command) => Some(cycle_choice(&commands, command, offset)),
            _ => commands.first().copied(),
        };
        if let Some(command @ Command::FocusField(_)) = self.focused_command {
            self.app.submit_command(command);
        }
        self.app.needs_repaint = true;
    }

    fn list_active_commands(&self) -> Vec<Command> {
        let mut commands = Vec::new();
        for control in iter_active_controls(&self.controls).filter(|control| !control.label.is_empty()) {
            if !commands.contains(&control.command) {
                commands.push(control.command);
            }
        }
        commands
    }

    /// Keys may have changed the screen since the last frame. Painting to an empty canvas yields its controls.
    pub(super) fn refresh_controls(&mut self) {
        if let Ok(mut empty_canvas) = Canvas::<u8>::new((0, 0)) {
            self.paint_frame(&mut empty_canvas);
        }
    }

    /// A pixel of the control that has `name` in English, whatever the language of the window is.
    pub(super) fn locate_control(&mut self, name: &str) -> Result<Point> {
        Language::English.run_task(|| self.refresh_controls());
        let english_controls = mem::take(&mut self.controls);
        self.refresh_controls();
        let mut candidates = iter_active_controls(&english_controls).chain(iter_active_controls(&self.controls));
        let command = candidates
            .find(|control| control.has_name(name))
            .map(|control| control.command);
        let control = iter_active_controls(&self.controls).find(|control| Some(control.command) == command);
        let control = control.with_context(|| {
            let names = iter_active_controls(&english_controls).map(Control::get_name);
            let names = names.filter(|name| !name.is_empty()).unique().join(", ");
            message!("window-script-no-control", name, names)
        })?;
        Ok(control.rect.get_center())
    }
}
