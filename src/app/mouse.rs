//! Turns mouse events into commands, through the control or the maze under the pointer.

use super::controller::InputController;
use crate::draw::{Point, Rect};
use crate::maze::Position;
use crate::screens::{Gesture, MouseAction};
use crate::ui::command::{CaretMotion, Command, DialogCommand, PERMILLE_MAX, PlaybackCommand, TextCommand};
use crate::ui::find_control;
use crate::ui::input::MouseButton;
use crate::workspace::ZoomDirection;

const ROWS_PER_WHEEL_NOTCH: i32 = 3;

/// What moving the mouse does while a button is down.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum DragMode {
    Ignore,
    Pan { origin: Point },
    Scrub { track: Rect },
    SelectText { field: Rect },
    SendToScreen,
}

/// Everything that is highlighted because the mouse is over it.
#[derive(PartialEq)]
struct HoverState {
    control_rect: Option<Rect>,
    cell: Option<Position>,
}

impl InputController {
    pub(super) fn handle_wheel(&mut self, notches: i32) {
        if self.app.dialog.is_some() {
            return self
                .app
                .submit_command(DialogCommand::Scroll(-notches * ROWS_PER_WHEEL_NOTCH));
        }
        let direction = if notches > 0 {
            ZoomDirection::In
        } else {
            ZoomDirection::Out
        };
        self.app.needs_repaint = true;
        let mouse_pixel = self.app.workspace.viewport.mouse_pixel;
        if mouse_pixel.is_some_and(|anchor| self.offer_gesture(Gesture::Zoom { direction, anchor })) {
            return;
        }
        let projections = self.app.get_projections();
        self.app
            .workspace
            .viewport
            .zoom_camera(&projections, direction, mouse_pixel);
    }

    /// Returns whether the screen has used `gesture` itself.
    fn offer_gesture(&mut self, gesture: Gesture) -> bool {
        self.app.screen.handle_gesture(gesture, &self.app.workspace)
    }

    fn get_hover_state(&self) -> HoverState {
        let pixel = self.app.workspace.viewport.mouse_pixel;
        let control = pixel.and_then(|pixel| find_control(&self.controls, pixel));
        HoverState {
            control_rect: control.map(|control| control.rect),
            cell: self.app.find_cell_under_mouse(),
        }
    }

    pub(super) fn handle_mouse(&mut self, pixel: Point, button: Option<MouseButton>) {
        let previous_hover_state = self.get_hover_state();
        let previous_pixel = self.app.workspace.viewport.mouse_pixel.replace(pixel).unwrap_or(pixel);
        let has_button_changed = button != self.pressed_button;
        if has_button_changed {
            self.release_button();
        }
        match button {
            None => self.app.dispatch_mouse_action(MouseAction::Hover),
            Some(button) if has_button_changed => {
                self.focused_command = None;
                self.drag_mode = self.press_button(button, pixel);
                self.pressed_button = Some(button);
            }
            Some(_) => self.continue_drag(previous_pixel, pixel),
        }
        if has_button_changed || button.is_some() || self.get_hover_state() != previous_hover_state {
            self.app.needs_repaint = true;
        }
    }

    fn release_button(&mut self) {
        if self.drag_mode == DragMode::SendToScreen {
            self.app.dispatch_mouse_action(MouseAction::Release);
        }
        self.pressed_button = None;
        self.drag_mode = DragMode::Ignore;
    }

    /// Performs the immediate effect of a press, and returns what dragging will do.
    fn press_button(&mut self, button: MouseButton, pixel: Point) -> DragMode {
        if button == MouseButton::Right {
            return if self.app.dialog.is_some() {
                DragMode::Ignore
            } else {
                DragMode::Pan { origin: pixel }
            };
        }
        self.refresh_controls();
        match find_control(&self.controls, pixel).map(|control| (control.command, control.rect)) {
            Some((Command::Playback(PlaybackCommand::Scrub), track)) => {
                self.scrub_timeline(track, pixel);
                DragMode::Scrub { track }
            }
            Some((command @ Command::FocusField(_), field)) => {
                self.app.submit_command(command);
                self.app
                    .submit_command(TextCommand::MoveCaret(get_caret_motion(field, pixel)));
                DragMode::SelectText { field }
            }
            Some((command, _)) => {
                self.app.submit_command(command);
                DragMode::Ignore
            }
            None if self.app.screen.captures_mouse() => {
                self.app.dispatch_mouse_action(MouseAction::Press);
                DragMode::SendToScreen
            }
            None => DragMode::Pan { origin: pixel },
        }
    }

    fn continue_drag(&mut self, previous_pixel: Point, pixel: Point) {
        match self.drag_mode {
            DragMode::Ignore => {}
            DragMode::Pan { origin } => {
                let offset = (pixel.0 - previous_pixel.0, pixel.1 - previous_pixel.1);
                if !self.offer_gesture(Gesture::Pan { origin, offset }) {
                    self.pan_camera(offset);
                }
            }
            DragMode::Scrub { track } => self.scrub_timeline(track, pixel),
            DragMode::SelectText { field } => self
                .app
                .submit_command(TextCommand::ExtendSelection(get_caret_motion(field, pixel))),
            DragMode::SendToScreen => self.app.dispatch_mouse_action(MouseAction::Drag),
        }
    }

    fn scrub_timeline(&mut self, track: Rect, pixel: Point) {
        let (x, _) = pixel;
        let max_permille = i32::from(PERMILLE_MAX);
        let permille = (max_permille * (x - track.x) / track.width.max(1)).clamp(0, max_permille);
        self.app
            .submit_command(PlaybackCommand::SeekToPermille(permille as u16));
    }

    /// Moves the maze by `offset` pixels.
    fn pan_camera(&mut self, offset: Point) {
        if let Some(projection) = self.app.get_projections().first() {
            let (center_x, center_y) = projection.area.get_center();
            let (x_offset, y_offset) = offset;
            let new_center = (center_x - x_offset, center_y - y_offset);
            self.app.workspace.viewport.camera.center_on(projection, new_center);
        }
    }
}

fn get_caret_motion(field: Rect, pixel: Point) -> CaretMotion {
    let (x, _) = pixel;
    CaretMotion::Pixel(x - field.x)
}
