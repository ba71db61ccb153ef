//! What an importer returns: a maze, or an ambiguity that the user can resolve.

use crate::maze::{Grid, Maze};

#[derive(Debug)]
pub struct ImportedMaze {
    pub maze: Maze,
    /// How the input was interpreted. Empty for a maze that was generated.
    pub import_summary: String,
}

/// An error that the user can resolve by importing again with more [`ReadOptions`](super::ReadOptions).
#[derive(Debug, derive_more::Display, derive_more::Error)]
#[display("{message}")]
pub enum ImportAmbiguity {
    /// The wall symbol is unknown.
    Wall {
        message: String,
        /// Each valid value of `--wall`, with its cell count.
        symbols: Vec<(String, usize)>,
    },
    /// The walls are known, but the entrance or the exit is not.
    Endpoints { message: String, grid: Grid },
}
