//! **Init** starts the graphics driver: it opens the window, translates its input into events, and presents frames.
//!
//! No other module uses `minifb`. Each target has its own `platform` module: `windows.rs`, `macos.rs` or `x11.rs`.

mod key_mapping;
pub mod keyboard;
pub mod mouse;
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "x11.rs")]
mod platform;
mod services;
mod window;

pub use self::platform::{prepare_process, show_error};
pub use self::services::SystemServices;
pub use self::window::{DEFAULT_WINDOW_SIZE, Window, fit_window_size, open_window};
