//! The groups of arguments that several subcommands share.

mod maze;
mod output;
mod solver;
mod value_parsers;
mod window;

pub use self::maze::{GeneratorArgs, MazeArgs};
pub use self::output::{ImageArgs, LanguageArgs, OutputFormat, TextOutputArgs};
pub use self::solver::{MoveRuleArgs, SolverArgs};
pub use self::window::{CaptureArgs, WindowArgs};
