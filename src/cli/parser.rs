//! The list of subcommands, and the parsing of the whole command line.

use std::env;
use std::path::Path;

use anyhow::{Result, bail};
use clap::{CommandFactory as _, Parser, Subcommand};
use itertools::Itertools as _;
use strsim::damerau_levenshtein;

use super::args::{CaptureArgs, WindowArgs};
use super::check::CheckArgs;
use super::compare::CompareArgs;
use super::figure::FigureArgs;
use super::generate::GenerateArgs;
use super::sheets::SheetsArgs;
use super::solve::SolveArgs;
use super::stats::StatsArgs;
use crate::locale::message;

#[derive(Parser)]
#[command(name = "pixelmaze", version, args_conflicts_with_subcommands = true)]
#[command(about = message!("cli-about"), after_help = message!("cli-examples"))]
pub struct CommandLine {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub window_args: WindowArgs,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(name = "generate")]
    Generate(GenerateArgs),
    #[command(name = "solve")]
    Solve(SolveArgs),
    #[command(name = "check")]
    Check(CheckArgs),
    #[command(name = "stats")]
    Stats(StatsArgs),
    #[command(name = "figure")]
    Figure(FigureArgs),
    #[command(name = "compare")]
    Compare(CompareArgs),
    #[command(name = "sheets")]
    Sheets(SheetsArgs),
    #[command(name = "capture")]
    Capture(CaptureArgs),
}

/// Returns `None` after printing the help or the version, if the arguments ask for that.
pub fn parse_command_line() -> Result<Option<CommandLine>> {
    if let Some(first_argument) = env::args_os().nth(1) {
        check_command_spelling(&first_argument.to_string_lossy())?;
    }
    match CommandLine::try_parse() {
        Ok(command_line) => Ok(Some(command_line)),
        Err(error) if error.use_stderr() => bail!(format_usage_error(&error)),
        Err(help) => {
            help.print()?;
            Ok(None)
        }
    }
}

/// Clap would parse a misspelled subcommand as the `MAZE` argument, and then report an error about the next argument.
fn check_command_spelling(argument: &str) -> Result<()> {
    let is_word = !argument.is_empty() && argument.chars().all(char::is_alphabetic);
    if !is_word || argument == "help" || Command::has_subcommand(argument) || Path::new(argument).exists() {
        return Ok(());
    }
    let lowercase_argument = argument.to_lowercase();
    let root_command = CommandLine::command();
    let names = root_command
        .get_subcommands()
        .map(clap::Command::get_name)
        .chain(["help"]);
    let nearest_command = names
        .min_by_key(|name| damerau_levenshtein(name, &lowercase_argument))
        .unwrap_or_default();
    bail!(message!("cli-unknown-command", argument, nearest_command))
}

/// Joins clap's description of `error` and its tip into one line, without the usage text that follows them.
fn format_usage_error(error: &clap::Error) -> String {
    let rendered_error = error.to_string();
    let description_lines = rendered_error
        .trim_start_matches("error:")
        .lines()
        .take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
    let description = description_lines.flat_map(str::split_whitespace).join(" ");
    message!("cli-usage-error", description = description.replace(" tip:", ";"))
}
