//! Translates the state of the mouse, which minifb only allows to be polled, into input events.

use minifb::MouseMode;

use super::platform;
use crate::ui::input::{InputEvent, MouseButton};

/// The coordinates that are reported while the pointer is outside the window.
const OUTSIDE_WINDOW: (f32, f32) = (-1.0, -1.0);

#[derive(Default)]
pub struct Mouse {
    /// The position and button at the previous poll, as an `InputEvent::Mouse`.
    previous_state: Option<InputEvent>,
    /// The fraction of a wheel notch that has not yet been reported.
    scroll_remainder: f32,
}

impl Mouse {
    pub(super) fn poll_events(&mut self, window: &minifb::Window) -> Vec<InputEvent> {
        let state = poll_pointer(window);
        // The first poll reports no change: the pointer is only where it was before the window opened.
        let has_changed = self
            .previous_state
            .is_some_and(|previous_state| previous_state != state);
        self.previous_state = Some(state);

        let (_, vertical_scroll) = window.get_scroll_wheel().unwrap_or_default();
        let wheel_events = self.accumulate_scroll(vertical_scroll / platform::SCROLL_UNITS_PER_NOTCH);

        let mut events = Vec::new();
        if has_changed || !wheel_events.is_empty() {
            events.push(state);
        }
        events.extend(wheel_events);
        events
    }

    /// Accumulates fractional `notches`, as a touchpad sends them, and returns one event for each whole notch.
    pub fn accumulate_scroll(&mut self, notches: f32) -> Vec<InputEvent> {
        let total = self.scroll_remainder + notches;
        let whole_notches = total as i32;
        self.scroll_remainder = total.fract();
        vec![InputEvent::Wheel(whole_notches.signum()); whole_notches.unsigned_abs() as usize]
    }
}

/// Returns the position and button as an `InputEvent::Mouse`. A drag is tracked outside the window too.
fn poll_pointer(window: &minifb::Window) -> InputEvent {
    let button = find_pressed_button(window);
    let is_dragging = button.is_some();
    #[cfg(windows)]
    platform::set_mouse_capture(window, is_dragging);
    let mode = if is_dragging {
        MouseMode::Pass
    } else {
        MouseMode::Discard
    };
    let (x, y) = window.get_mouse_pos(mode).unwrap_or(OUTSIDE_WINDOW);
    InputEvent::Mouse(x as i32, y as i32, button)
}

/// The middle button is equivalent to the right one.
fn find_pressed_button(window: &minifb::Window) -> Option<MouseButton> {
    if window.get_mouse_down(minifb::MouseButton::Left) {
        Some(MouseButton::Left)
    } else if window.get_mouse_down(minifb::MouseButton::Right) || window.get_mouse_down(minifb::MouseButton::Middle) {
        Some(MouseButton::Right)
    } else {
        None
    }
}
