//! The screens between Welcome and GameOver, one file each, and the parts that they share.

mod answer_check;
mod editor;
mod endpoint_picker;
mod game;
mod import_preview;
mod loading;
mod playback;
mod viewer;

pub mod bars;
mod best_path;
mod maze_view;
pub mod notification;
mod screen;
mod stats_view;
mod timeline;

pub use self::answer_check::AnswerCheckScreen;
pub use self::best_path::{BestPath, CellMarker, PathComparison};
pub use self::editor::EditorScreen;
pub use self::endpoint_picker::EndpointPicker;
pub use self::game::GameScreen;
pub use self::import_preview::ImportPreview;
pub use self::loading::LoadingScreen;
pub use self::playback::PlaybackScreen;
pub use self::screen::{CommandResult, Gesture, MouseAction, Screen, UpdateResult};
pub use self::viewer::ViewerScreen;
