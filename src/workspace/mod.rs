//! The state that screens and dialogs share: the documents, the settings, the viewport, saves and notifications.

mod autosave;
mod document;
mod empty_grid;
mod error_text;
mod game;
mod history;
mod job;
mod notifications;
mod owned_file;
mod pending_maze;
mod preference_store;
mod preferences;
mod recent;
pub mod recipe_steps;
mod save_queue;
mod settings;
mod state;
mod transition;
mod viewport;

pub use self::autosave::Autosave;
pub use self::document::{Document, Edit};
pub use self::empty_grid::EmptyGrid;
pub use self::error_text::describe_error;
pub use self::game::Game;
pub use self::history::DocumentHistory;
pub use self::job::Job;
pub use self::notifications::{Notification, NotificationKind};
pub use self::preference_store::PreferenceStore;
pub use self::preferences::Preferences;
pub use self::recent::RecentMaze;
pub use self::save_queue::{SaveOutput, SaveQueue};
pub use self::settings::{MAX_MENU_CHOICES, Settings, check_race_size};
pub use self::state::Workspace;
pub use self::transition::Transition;
pub use self::viewport::{Viewport, ZoomDirection};
