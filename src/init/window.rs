//! The window: opening it, presenting frames, and collecting its input events.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use minifb::{InputCallback, MouseMode, ScaleMode, WindowOptions};

use super::keyboard::{KeyCode, Keyboard, RawKeyEvent};
use super::mouse::Mouse;
use super::platform;
use crate::draw::Point;
use crate::locale::message;
use crate::ui::input::InputEvent;

/// The size that the screens are designed for, in pixels.
pub const DEFAULT_WINDOW_SIZE: Point = (1120, 680);
/// The work area's width and height, divided by these, are reserved for the window's frame and title bar.
const FRAME_WIDTH_DIVISOR: i32 = 32;
const FRAME_HEIGHT_DIVISOR: i32 = 12;
/// If polls are further apart than this, as during a file dialog, the focus may have been lost and regained.
const FOCUS_TIMEOUT: Duration = Duration::from_millis(500);
/// As a target frame rate, this stops minifb from sleeping. The event loop does its own pacing.
const UNLIMITED_FRAME_RATE: usize = 0;

pub struct Window {
    /// The width and height in pixels, as of the last call of [`Window::take_events`].
    pub size: Point,
    native_window: minifb::Window,
    key_receiver: Receiver<RawKeyEvent>,
    keyboard: Keyboard,
    mouse: Mouse,
    title: String,
    /// The time of the last poll, if the window had the focus then.
    last_focused_poll: Option<Instant>,
}

/// Receives every key event in order. Polling the state of the keys would miss short presses.
struct KeyListener {
    sender: Sender<RawKeyEvent>,
}

impl KeyListener {
    fn send_event(&self, event: RawKeyEvent) {
        // Sending fails only while the window is being dropped.
        let _ = self.sender.send(event);
    }
}

impl InputCallback for KeyListener {
    fn add_char(&mut self, code_point: u32) {
        self.send_event(RawKeyEvent::Char(char::from_u32(code_point).unwrap_or_default()));
    }

    fn set_key_state(&mut self, code: KeyCode, is_down: bool) {
        #[cfg(windows)]
        for event in platform::poll_unreported_modifiers() {
            self.send_event(event);
        }
        self.send_event(RawKeyEvent::from_key_state(code, is_down));
    }
}

/// Opens the window with `requested_size`, or else with a size that fits the screen: `previous_size` if it does.
pub fn open_window(requested_size: Option<Point>, previous_size: Option<Point>) -> Result<Window> {
    let size = requested_size.unwrap_or_else(|| get_initial_size(previous_size));
    let mut native_window = create_native_window(size)?;
    let (sender, key_receiver) = mpsc::channel();
    native_window.set_input_callback(Box::new(KeyListener { sender }));
    native_window.set_target_fps(UNLIMITED_FRAME_RATE);
    #[cfg(windows)]
    platform::configure_window(&mut native_window);
    // minifb has no pointer position until the first update.
    native_window.update();
    Ok(Window {
        size,
        native_window,
        key_receiver,
        keyboard: Keyboard::new(platform::BACKEND),
        mouse: Mouse::default(),
        title: String::new(),
        last_focused_poll: None,
    })
}

fn get_initial_size(previous_size: Option<Point>) -> Point {
    let Some(work_area_size) = platform::get_work_area_size() else {
        return DEFAULT_WINDOW_SIZE;
    };
    match previous_size {
        Some(size) => limit_window_size(size, work_area_size),
        None => fit_window_size(work_area_size),
    }
}

fn create_native_window(size: Point) -> Result<minifb::Window> {
    let (width, height) = size;
    let options = WindowOptions {
        resize: true,
        scale_mode: ScaleMode::UpperLeft,
        ..WindowOptions::default()
    };
    minifb::Window::new("pixelmaze", width as usize, height as usize, options).map_err(|error| {
        // The `Display` form of minifb's error omits the cause.
        let cause = match error {
            minifb::Error::WindowCreate(cause) => cause,
            other_error => other_error.to_string(),
        };
        anyhow!(message!("init-window-failed", cause))
    })
}

/// The smallest multiple of the default size that is at least half as high as the work area, clamped to fit in it.
pub fn fit_window_size(work_area_size: Point) -> Point {
    let (_, area_height) = work_area_size;
    let (default_width, default_height) = DEFAULT_WINDOW_SIZE;
    let scale = 1 + (area_height - 1) / (2 * default_height);
    limit_window_size((scale * default_width, scale * default_height), work_area_size)
}

fn limit_window_size(size: Point, work_area_size: Point) -> Point {
    let (width, height) = size;
    let (area_width, area_height) = work_area_size;
    let max_width = area_width - area_width / FRAME_WIDTH_DIVISOR;
    let max_height = area_height - area_height / FRAME_HEIGHT_DIVISOR;
    (width.min(max_width), height.min(max_height))
}

impl Window {
    pub(super) fn get_native_window(&self) -> &minifb::Window {
        &self.native_window
    }

    /// Whether the pointer is inside the window. Poll frequently while it is: a click between two polls is lost.
    pub fn has_pointer(&self) -> bool {
        self.native_window.get_mouse_pos(MouseMode::Discard).is_some()
    }

    /// Displays `pixels`, which must have the window's size, and polls for input.
    pub fn present_frame(&mut self, pixels: &[u32], title: &str) -> Result<()> {
        let (width, height) = self.size;
        self.native_window
            .update_with_buffer(pixels, width as usize, height as usize)?;
        // The title is set after the pixels, so that it never describes a frame that is not yet displayed.
        if self.title != title {
            self.title = title.to_string();
            self.native_window.set_title(title);
        }
        Ok(())
    }

    /// Sleeps for `duration`, and then polls for input without presenting a frame.
    pub fn sleep_and_poll(&mut self, duration: Duration) {
        thread::sleep(duration);
        self.native_window.update();
    }

    /// Returns the events of the last poll. Call it after each [`Window::present_frame`] or [`Window::sleep_and_poll`].
    pub fn take_events(&mut self) -> Vec<InputEvent> {
        let mut events = Vec::new();
        events.extend(self.poll_size());
        events.extend(self.take_key_events());
        events.extend(self.mouse.poll_events(&self.native_window));
        if !self.native_window.is_open() {
            events.push(InputEvent::Close);
        }
        events
    }

    /// Updates `size`, and returns an event if it has changed.
    fn poll_size(&mut self) -> Option<InputEvent> {
        let (width, height) = self.native_window.get_size();
        // On Windows, a minimized window has size zero.
        let is_minimized = width == 0 || height == 0;
        let size = (width as i32, height as i32);
        if is_minimized || size == self.size {
            return None;
        }
        self.size = size;
        Some(InputEvent::Resize(width as i32, height as i32))
    }

    fn take_key_events(&mut self) -> Vec<InputEvent> {
        let mut raw_events: Vec<RawKeyEvent> = self.key_receiver.try_iter().collect();
        #[cfg(windows)]
        raw_events.extend(platform::poll_unreported_modifiers());

        let has_focus = platform::has_focus(&mut self.native_window);
        if let Some(last_poll) = self.last_focused_poll
            && (!has_focus || last_poll.elapsed() > FOCUS_TIMEOUT)
        {
            raw_events.push(RawKeyEvent::FocusLost);
        }
        self.last_focused_poll = has_focus.then(Instant::now);
        self.keyboard.translate_events(&raw_events)
    }
}
