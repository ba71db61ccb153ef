//! The `sheets` subcommand, which saves a set of puzzles and their solutions as one PDF.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;

use super::args::{GeneratorArgs, LanguageArgs};
use super::terminal::{print_message, run_with_progress};
use crate::export::OutputTarget;
use crate::locale::message;
use crate::report::Worksheets;
use crate::report::request::{ExportRequest as _, WorksheetRequest};

#[derive(Args)]
#[command(about = message!("cli-sheets-about"), after_help = message!("cli-sheets-example"))]
pub struct SheetsArgs {
    #[arg(short = 'o', long = "output", value_name = "FILE", help = message!("cli-sheets-help-output"))]
    output_path: PathBuf,

    #[command(flatten)]
    worksheets: Worksheets,

    #[command(flatten)]
    language_args: LanguageArgs,

    #[command(flatten)]
    generator_args: GeneratorArgs,
}

pub fn run_sheets(arguments: &SheetsArgs) -> Result<()> {
    let target = OutputTarget::from_path(&arguments.output_path, [])?;
    ensure!(
        target.extension == "pdf",
        message!("cli-sheets-extension-unsupported", extension = target.extension)
    );
    let first_recipe = arguments.generator_args.create_single_recipe()?;
    let request = WorksheetRequest {
        worksheets: arguments.worksheets.clone(),
        first_recipe,
        language: arguments.language_args.language,
    };
    target.write_with(|output| {
        run_with_progress(&message!("cli-progress-selecting-mazes"), |progress| {
            request.write_output(output, progress)
        })
    })?;
    if !arguments.generator_args.has_seed() {
        print_message(&message!("cli-sheets-random-seed", seed = first_recipe.seed));
    }
    Ok(())
}
