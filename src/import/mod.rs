//! Reads mazes and submitted paths from text and images. `src/import/README.md` has the rules.
//!
//! Input in a common format is read, and a summary reports how it was interpreted. Any other input is rejected with
//! an error that names the cause.

mod answer;
mod courses;
mod crop;
mod endpoints;
mod image;
mod options;
mod outcome;
mod source;
mod stored;
mod text;

pub use self::answer::{check_answer_size, read_answer};
pub use self::image::{Draft, DraftSettings, ImageRefusal, PixelRect, Span};
pub use self::options::{EndpointOption, ReadOptions};
pub use self::outcome::{ImportAmbiguity, ImportedMaze};
pub use self::source::{MazeSource, read_maze};
pub(crate) use self::text::{find_mode, normalize_text};
