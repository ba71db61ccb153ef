//! Requests for another screen.

use super::game::Game;
use crate::import::{MazeSource, ReadOptions};
use crate::maze::Maze;
use crate::maze_creat::Recipe;
use crate::path::Solver;
use crate::path::check::SubmittedPath;

/// A request to change the screen, with the data for the next screen. The app's state machine accepts or ignores it.
pub enum Transition {
    /// Goes one level up: from an activity to the maze, and from the maze to the welcome screen.
    Back,
    /// Shows the current maze or, if there is none, the welcome screen.
    ShowMaze,
    Import(MazeSource, Box<ReadOptions>),
    /// Shows how a picture is read, for the user to correct.
    PreviewImport(MazeSource, Box<ReadOptions>),
    /// After an import that failed or was cancelled, returns to the screen that it interrupted.
    /// Without an import, it is `ShowMaze`.
    AbandonImport,
    /// Asks for the entrance and the exit of an imported maze.
    PickEndpoints(Box<Maze>),
    /// Generates a maze from the recipe in the settings.
    Generate,
    /// Generates the cells of the document at this index again, and selects it.
    RestoreDocument(usize),
    /// Plays back the generation of the maze with this recipe.
    ReplayGeneration(Recipe),
    /// Plays back one search, or a race of several.
    Search(Vec<Solver>),
    CheckAnswer(SubmittedPath),
    Edit,
    Play,
    EndGame(Game),
    Quit,
}
