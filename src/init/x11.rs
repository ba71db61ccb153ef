//! The platform module for X11, on Linux and the BSDs.
#![allow(unsafe_code)]

use std::ffi::{c_int, c_long};
use std::{env, ptr};

use x11_dl::xlib::{Display, False, XA_CARDINAL, Xlib};

use super::keyboard::Backend;
use crate::draw::Point;

pub const BACKEND: Backend = Backend::X11;
/// X11 reports a notch as a button press and a release, and minifb counts both.
pub const SCROLL_UNITS_PER_NOTCH: f32 = 2.0;

const FIRST_SCREEN: c_int = 0;
/// `_NET_WORKAREA` starts with x, y, width and height. Xlib returns each 32-bit item as a `long`.
const WORK_AREA_ITEM_COUNT: usize = 4;
const WORK_AREA_ITEM_BITS: c_int = 32;

/// Disables the input method. It must be the first statement of `main`.
pub fn prepare_process() {
    // minifb crashes if this variable names an input method that is not running.
    // SAFETY: `main` calls this before it starts any thread, so nothing reads the environment concurrently.
    unsafe { env::set_var("XMODIFIERS", "@im=none") };
}

/// Does nothing: the message is on standard error, and the terminal stays open.
pub fn show_error(_message: &str) {}

pub fn has_focus(window: &mut minifb::Window) -> bool {
    window.is_active()
}

/// The size of the screen without the window manager's panels, in pixels.
pub fn get_work_area_size() -> Option<Point> {
    let connection = Connection::open_default_display()?;
    Some(
        connection
            .read_work_area_size()
            .unwrap_or_else(|| connection.get_screen_size()),
    )
}

/// A connection to the X server. It is never closed, because a server may reset when its last client disconnects.
struct Connection {
    xlib: Xlib,
    /// Not null.
    display: *mut Display,
}

impl Connection {
    fn open_default_display() -> Option<Connection> {
        let xlib = Xlib::open().ok()?;
        // SAFETY: a null name selects the display in the `DISPLAY` variable.
        let display = unsafe { (xlib.XOpenDisplay)(ptr::null()) };
        if display.is_null() {
            return None;
        }
        Some(Connection { xlib, display })
    }

    fn get_screen_size(&self) -> Point {
        // SAFETY: `display` is open, and every display has a first screen.
        unsafe {
            let width = (self.xlib.XDisplayWidth)(self.display, FIRST_SCREEN);
            let height = (self.xlib.XDisplayHeight)(self.display, FIRST_SCREEN);
            (width, height)
        }
    }

    /// Returns `None` if no window manager has set the `_NET_WORKAREA` property.
    fn read_work_area_size(&self) -> Option<Point> {
        let first_item_offset = 0;
        let should_delete = False;
        let mut actual_type = 0;
        let mut item_bits = 0;
        let mut item_count = 0;
        let mut remaining_byte_count = 0;
        let mut items = ptr::null_mut();
        // SAFETY: `display` is open, the name is null-terminated, and each output pointer refers to a local variable.
        unsafe {
            let root_window = (self.xlib.XDefaultRootWindow)(self.display);
            let property = (self.xlib.XInternAtom)(self.display, c"_NET_WORKAREA".as_ptr(), False);
            (self.xlib.XGetWindowProperty)(
                self.display,
                root_window,
                property,
                first_item_offset,
                WORK_AREA_ITEM_COUNT as c_long,
                should_delete,
                XA_CARDINAL,
                &mut actual_type,
                &mut item_bits,
                &mut item_count,
                &mut remaining_byte_count,
                &mut items,
            );
        }
        if item_bits != WORK_AREA_ITEM_BITS || item_count as usize != WORK_AREA_ITEM_COUNT {
            return None;
        }
        // SAFETY: the check above shows that `items` points to this many `long` values.
        let [_x, _y, width, height] = unsafe { *items.cast::<[c_long; WORK_AREA_ITEM_COUNT]>() };
        Some((width as i32, height as i32))
    }
}
