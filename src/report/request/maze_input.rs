//! A maze that is in memory, and the arguments by which a command would obtain it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::command_line::CommandLine;
use crate::import::MazeSource;
use crate::maze::{Maze, Unit};

/// The name that a command gives to a maze that is in no file.
const UNSAVED_FILE_NAME: &str = "maze.txt";

/// The `MAZE` argument of a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MazeReference {
    Code(String),
    File(PathBuf),
    /// No code or file reproduces the maze, as after pasting it.
    Unsaved,
}

impl MazeReference {
    pub fn from_source(source: &MazeSource) -> MazeReference {
        match source {
            MazeSource::Code(recipe) => MazeReference::Code(recipe.to_string()),
            MazeSource::File(path) => MazeReference::File(path.clone()),
            MazeSource::Text(_) | MazeSource::Image(_) => MazeReference::Unsaved,
        }
    }

    pub(super) fn add_to(&self, command_line: &mut CommandLine) {
        match self {
            MazeReference::Code(code) => command_line.add_argument(code),
            // It would be parsed as an option.
            MazeReference::File(path) if path.to_string_lossy().starts_with('-') => {
                command_line.add_argument(Path::new(".").join(path).display());
            }
            MazeReference::File(path) => command_line.add_argument(path.display()),
            MazeReference::Unsaved => command_line.add_missing_file(UNSAVED_FILE_NAME),
        }
    }
}

#[derive(Clone)]
pub struct MazeInput {
    pub maze: Arc<Maze>,
    pub reference: MazeReference,
}

impl MazeInput {
    /// Starts a command that works on this maze.
    pub(super) fn create_command_line(&self, subcommand: &str) -> CommandLine {
        let mut command_line = CommandLine::new(subcommand);
        self.reference.add_to(&mut command_line);
        command_line.add_changed_option("--base", self.maze.grid.base, 0);
        command_line.add_changed_option("--unit", self.maze.grid.unit, Unit::Cell);
        if self.maze.has_several_goals() {
            command_line.add_option("--goals", self.maze.goal_mode);
        }
        command_line
    }
}
