//! Complete descriptions of one output each. The command line builds them from its arguments, and the window's Export
//! dialog from its form, so both write the same file. A request also states the command that is equivalent to it.

mod command_line;
mod experiment;
mod experiment_output;
mod figure;
mod maze_input;
mod preview;
mod text;
mod worksheets;

use std::io::Write;

use anyhow::{Result, bail};

pub use self::command_line::CommandLine;
pub use self::experiment::{ExperimentMazes, ExperimentRequest, ListedMaze};
pub use self::experiment_output::{ExperimentOutput, ExperimentOutputRequest, ResultCache};
pub use self::figure::FigureRequest;
pub use self::maze_input::{MazeInput, MazeReference};
pub use self::preview::{Preview, PreviewContent};
pub use self::text::{MazeFileFormat, MazeRequest, TraceRequest};
pub use self::worksheets::WorksheetRequest;
use crate::draw::ClipboardImage;
use crate::locale::message;
use crate::runner::ProgressCallback;

pub enum ClipboardContent {
    Image(ClipboardImage),
    Text(String),
}

/// Every method that takes `progress` may be slow, and ends with the first error that `progress` returns.
pub trait ExportRequest: Send + Sync {
    /// The name of the output in the equivalent command, such as `figure.png`.
    fn get_file_name(&self) -> String;

    /// The equivalent command, without its output file.
    fn create_command_line(&self) -> CommandLine;

    fn write_output(&self, output: &mut dyn Write, progress: ProgressCallback) -> Result<()>;

    fn create_preview(&self, progress: ProgressCallback) -> Result<Preview>;

    /// Whether the clipboard can hold this kind of output.
    fn can_copy(&self) -> bool {
        false
    }

    fn create_clipboard_content(&self, _progress: ProgressCallback) -> Result<ClipboardContent> {
        bail!(message!("report-cannot-copy", file_name = self.get_file_name()))
    }
}
