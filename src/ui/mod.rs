//! The window's layout, widgets, commands, key bindings and input events.
//!
//! Widgets are immediate-mode: painting a control also records it, so one rectangle serves drawing and hit testing.

pub mod bindings;
mod button;
pub mod command;
pub mod command_names;
mod context;
mod control;
mod form;
mod frames;
pub mod input;
mod layout;
mod panel;
mod text_field;
pub mod titles;
mod widgets;

pub use self::button::{Button, RowAlignment};
pub use self::context::{MouseState, Ui};
pub use self::control::{Control, find_control, iter_active_controls};
pub use self::layout::{LayoutOptions, WindowLayout};
pub use self::panel::Panel;
pub use self::text_field::TextField;
