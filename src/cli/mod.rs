//! The command line. Each subcommand has a file with its arguments and its implementation, and `args` has the
//! arguments that several of them share.
//!
//! Help text is in the message catalog. Every option spells out its name, so that renaming a field changes nothing.

mod args;
mod check;
mod compare;
mod figure;
mod generate;
mod parser;
mod sheets;
mod solve;
mod source;
mod stats;
mod terminal;
mod window;

use std::process::ExitCode;

use anyhow::Result;

use self::parser::{Command, parse_command_line};
pub use self::terminal::report_error;
pub use self::window::WindowLaunch;

/// Parses the arguments of the process and runs the subcommand, or `run_window` if there is none.
pub fn run_command(run_window: fn(&WindowLaunch) -> Result<()>) -> Result<ExitCode> {
    let Some(command_line) = parse_command_line()? else {
        return Ok(ExitCode::SUCCESS);
    };
    match command_line.command {
        None => run_window(&WindowLaunch::new(command_line.window_args)?)?,
        Some(Command::Generate(arguments)) => generate::run_generate(&arguments)?,
        Some(Command::Solve(arguments)) => return solve::run_solve(&arguments),
        Some(Command::Check(arguments)) => return check::run_check(&arguments),
        Some(Command::Stats(arguments)) => stats::run_stats(&arguments)?,
        Some(Command::Figure(arguments)) => figure::run_figure(&arguments)?,
        Some(Command::Compare(arguments)) => compare::run_compare(&arguments)?,
        Some(Command::Sheets(arguments)) => sheets::run_sheets(&arguments)?,
        Some(Command::Capture(arguments)) => window::run_capture(arguments)?,
    }
    Ok(ExitCode::SUCCESS)
}
