//! The platform module for Windows.
#![allow(unsafe_code)]

use std::io::{self, IsTerminal as _};
use std::ptr;

use windows_sys::Win32::Foundation::RECT;
use windows_sys::Win32::System::Console::GetConsoleProcessList;
use windows_sys::Win32::UI::Input::Ime::ImmAssociateContext;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetKeyState, ReleaseCapture, SetCapture, VIRTUAL_KEY, VK_LWIN, VK_MENU, VK_RWIN,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    MB_ICONERROR, MessageBoxW, SPI_GETWORKAREA, SetProcessDPIAware, SystemParametersInfoW,
};

use super::keyboard::{Backend, KeyCode, RawKeyEvent};
use crate::draw::Point;

pub const BACKEND: Backend = Backend::Windows;
/// Windows reports 120 for a notch, and minifb divides that by 10.
pub const SCROLL_UNITS_PER_NOTCH: f32 = 12.0;

/// Declares the process DPI-aware. Otherwise Windows would scale the window's pixels, and blur them.
pub fn prepare_process() {
    // SAFETY: the function has no arguments.
    unsafe { SetProcessDPIAware() };
}

/// Shows `message` in a message box if the console will close when the process exits, as after a double click.
pub fn show_error(message: &str) {
    if !is_only_console_process() || !io::stderr().is_terminal() {
        return;
    }
    let mut text: Vec<u16> = message.encode_utf16().collect();
    text.push(0);
    let caption = windows_sys::w!("pixelmaze");
    // SAFETY: `text` and `caption` are null-terminated and outlive the call.
    unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), caption, MB_ICONERROR) };
}

fn is_only_console_process() -> bool {
    let mut process_ids = [0];
    // SAFETY: the pointer and the length describe `process_ids`.
    let process_count = unsafe { GetConsoleProcessList(process_ids.as_mut_ptr(), process_ids.len() as u32) };
    process_count == 1
}

/// Disables the input method, and moves the window to the top left of the work area.
pub fn configure_window(window: &mut minifb::Window) {
    // An input method, such as a Chinese one, would intercept every letter key.
    // SAFETY: the handle belongs to an open window, and a null context is allowed.
    unsafe { ImmAssociateContext(window.get_window_handle(), ptr::null_mut()) };
    // The default position cascades, and can put part of the window under the taskbar.
    if let Some(work_area) = get_work_area() {
        window.set_position(work_area.left as isize, work_area.top as isize);
    }
}

pub fn has_focus(window: &mut minifb::Window) -> bool {
    window.is_active()
}

/// The current state of Alt and of the Windows keys, for which minifb sends no events.
pub fn poll_unreported_modifiers() -> [RawKeyEvent; 3] {
    [
        RawKeyEvent::from_key_state(KeyCode::LeftAlt, is_key_down(VK_MENU)),
        RawKeyEvent::from_key_state(KeyCode::LeftSuper, is_key_down(VK_LWIN)),
        RawKeyEvent::from_key_state(KeyCode::RightSuper, is_key_down(VK_RWIN)),
    ]
}

fn is_key_down(virtual_key: VIRTUAL_KEY) -> bool {
    // SAFETY: the function has no pointer arguments.
    let state = unsafe { GetKeyState(virtual_key.into()) };
    // The sign bit is set while the key is down.
    state < 0
}

/// A window receives a button release outside its bounds only while it has captured the mouse.
pub fn set_mouse_capture(window: &minifb::Window, is_captured: bool) {
    if is_captured {
        // SAFETY: the handle belongs to an open window.
        unsafe { SetCapture(window.get_window_handle()) };
    } else {
        // SAFETY: the function has no arguments.
        unsafe { ReleaseCapture() };
    }
}

/// The size of the primary screen without the taskbar, in pixels.
pub fn get_work_area_size() -> Option<Point> {
    let work_area = get_work_area()?;
    Some((work_area.right - work_area.left, work_area.bottom - work_area.top))
}

fn get_work_area() -> Option<RECT> {
    let mut work_area = RECT::default();
    // SAFETY: `SPI_GETWORKAREA` writes one `RECT` through the pointer.
    let status = unsafe { SystemParametersInfoW(SPI_GETWORKAREA, 0, (&raw mut work_area).cast(), 0) };
    (status != 0).then_some(work_area)
}
