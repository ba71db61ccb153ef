//! The platform module for macOS.

use objc2::MainThreadMarker;
use objc2::rc::autoreleasepool;
use objc2_app_kit::{NSApplication, NSScreen};

use super::keyboard::Backend;
use crate::draw::Point;

pub const BACKEND: Backend = Backend::MacOs;
/// This is about 40 points on a touchpad.
pub const SCROLL_UNITS_PER_NOTCH: f32 = 4.0;

/// macOS needs no setup before the window opens.
pub fn prepare_process() {}

/// Does nothing: the message is on standard error, and the terminal stays open.
pub fn show_error(_message: &str) {}

/// Queries AppKit, because minifb's `is_active` never changes on macOS.
pub fn has_focus(_window: &mut minifb::Window) -> bool {
    let Some(main_thread) = MainThreadMarker::new() else {
        return false;
    };
    let application = NSApplication::sharedApplication(main_thread);
    autoreleasepool(|_| application.keyWindow().is_some())
}

/// The size of the screen without the menu bar and the Dock, in points.
pub fn get_work_area_size() -> Option<Point> {
    let main_thread = MainThreadMarker::new()?;
    let size = NSScreen::mainScreen(main_thread)?.visibleFrame().size;
    Some((size.width as i32, size.height as i32))
}
