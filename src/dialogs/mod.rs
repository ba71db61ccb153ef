//! Dialogs. At most one is open, over the current screen, and it receives commands before that screen.

mod answer;
mod dialog;
mod dropdown;
mod empty_grid;
pub mod entry;
mod export;
mod file_browser;
mod help;
pub mod menus;
mod settings;
mod text_input;
mod typed_path;

pub use self::answer::AnswerDialog;
pub use self::dialog::{Dialog, DialogResult};
pub use self::empty_grid::EmptyGridDialog;
pub use self::export::ExportDialog;
pub use self::file_browser::FileBrowser;
pub use self::help::HelpDialog;
pub use self::settings::{SettingsDialog, create_language_buttons};
pub use self::text_input::TextInput;
