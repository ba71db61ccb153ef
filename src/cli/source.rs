//! Resolves a `MAZE` argument to a file or a maze code, and loads the maze.

use std::path::Path;

use anyhow::{Context as _, Result, ensure};

use super::terminal::{print_message, run_with_progress};
use crate::import::{ImportedMaze, MazeSource, ReadOptions};
use crate::locale::message;
use crate::maze::Maze;
use crate::maze_creat::Recipe;

/// `argument` is `-` for standard input, a path or a maze code. An existing file takes precedence over a code.
pub fn resolve_maze_argument(argument: &Path) -> Result<MazeSource> {
    if argument == Path::new("-") || argument.exists() {
        return Ok(MazeSource::File(argument.into()));
    }
    let argument = argument.to_string_lossy();
    ensure!(
        Recipe::looks_like_code(&argument),
        message!("cli-maze-not-found", argument)
    );
    let recipe: Recipe = argument
        .parse()
        .with_context(|| message!("cli-maze-code-invalid", argument))?;
    report_size_rounding(&recipe);
    Ok(MazeSource::Code(recipe))
}

/// Reads or generates the maze, with a progress bar.
pub fn load_maze(source: &MazeSource, options: &ReadOptions) -> Result<ImportedMaze> {
    let label = if source.get_path().is_some() {
        message!("cli-progress-reading")
    } else {
        message!("cli-progress-generating")
    };
    run_with_progress(&label, |progress| source.load_maze(options, progress))
}

/// Also prints how the file was interpreted, if the maze came from one.
pub fn load_and_report_maze(source: &MazeSource, options: &ReadOptions) -> Result<Maze> {
    let imported = load_maze(source, options)?;
    report_import_summary(&imported.import_summary);
    Ok(imported.maze)
}

pub fn report_import_summary(import_summary: &str) {
    if !import_summary.is_empty() {
        print_message(&message!("cli-import-summary", import_summary));
    }
}

/// Prints a notice if the generator cannot use the requested size.
pub fn report_size_rounding(recipe: &Recipe) {
    let generator = recipe.generator;
    let requested_size = recipe.size;
    let actual_size = recipe.get_actual_size();
    if actual_size != requested_size {
        print_message(&message!("cli-size-rounded", generator, requested_size, actual_size));
    }
}
