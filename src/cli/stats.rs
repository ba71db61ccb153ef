//! The `stats` subcommand, which describes a maze as a graph.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;

use super::args::{MazeArgs, OutputFormat};
use super::source::load_maze;
use super::terminal::run_with_progress;
use crate::choice::parse_choice;
use crate::export::{OutputTarget, write_stats};
use crate::locale::message;
use crate::path::MazeStats;

#[derive(Args)]
#[command(about = message!("cli-stats-about"), after_help = message!("cli-stats-example"))]
pub struct StatsArgs {
    #[arg(long = "format", value_name = "NAME", help = message!("cli-stats-help-format"))]
    #[arg(value_parser = parse_choice::<OutputFormat>)]
    format: Option<OutputFormat>,

    #[arg(short = 'o', long = "output", value_name = "FILE", help = message!("cli-help-text-output"))]
    #[arg(default_value = "-", hide_default_value = true)]
    output_path: PathBuf,

    #[command(flatten)]
    maze_args: MazeArgs,
}

pub fn run_stats(arguments: &StatsArgs) -> Result<()> {
    let maze_args = &arguments.maze_args;
    let target = OutputTarget::from_path(&arguments.output_path, &maze_args.maze)?;
    let extension = &target.extension;
    if !OutputFormat::is_extension_allowed(extension) {
        bail!(message!("cli-stats-format-unsupported", format = extension));
    }
    let is_json = match arguments.format.or(OutputFormat::from_extension(extension)) {
        None | Some(OutputFormat::Summary) => false,
        Some(OutputFormat::Json) => true,
        Some(format) => bail!(message!("cli-stats-format-unsupported", format)),
    };
    let imported = load_maze(&maze_args.resolve_source()?, &maze_args.read_options)?;
    let stats = run_with_progress(&message!("cli-progress-measuring"), |progress| {
        MazeStats::measure_with_progress(&imported.maze, progress)
    })?;
    target.write_with(|output| write_stats(output, &imported.maze, &stats, &imported.import_summary, is_json))
}
