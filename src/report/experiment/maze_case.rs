//! The source of the mazes that a group of searches runs on.

use std::sync::Arc;

use anyhow::Result;

use crate::maze::{Maze, Size, Unit};
use crate::maze_creat::Recipe;

#[derive(Clone)]
pub enum MazeCase {
    /// Each run adds its index to the recipe's seed.
    Generated(Recipe),
    /// Every run searches this maze.
    Loaded(Arc<Maze>),
    /// Each run searches the maze at its index. The list is not empty.
    Collection(Arc<[Arc<Maze>]>),
}

impl MazeCase {
    /// The size of the largest maze.
    pub fn get_size(&self) -> Size {
        match self {
            MazeCase::Generated(recipe) => recipe.get_actual_size(),
            MazeCase::Loaded(maze) => maze.get_size(),
            MazeCase::Collection(mazes) => {
                let sizes = mazes.iter().map(|maze| maze.get_size());
                sizes.max_by_key(|size| size.get_area()).unwrap_or_default()
            }
        }
    }

    /// Returns `None` if the mazes differ in size.
    pub(super) fn find_common_size(&self) -> Option<Size> {
        let size = self.get_size();
        match self {
            MazeCase::Collection(mazes) if mazes.iter().any(|maze| maze.get_size() != size) => None,
            _ => Some(size),
        }
    }

    /// The unit of the first maze.
    pub(super) fn get_unit(&self) -> Unit {
        match self {
            MazeCase::Generated(_) => Unit::Cell,
            MazeCase::Loaded(maze) => maze.grid.unit,
            MazeCase::Collection(mazes) => mazes[0].grid.unit,
        }
    }

    pub fn has_terrain(&self) -> bool {
        match self {
            MazeCase::Generated(recipe) => recipe.terrain > 0,
            MazeCase::Loaded(maze) => !maze.grid.terrain.is_uniform(),
            MazeCase::Collection(mazes) => mazes.iter().any(|maze| !maze.grid.terrain.is_uniform()),
        }
    }

    /// Returns `None` for a loaded maze that has no maze code, and for a collection.
    pub(super) fn get_recipe(&self, run_index: usize) -> Option<Recipe> {
        match self {
            MazeCase::Generated(recipe) => Some(recipe.with_seed_offset(run_index)),
            MazeCase::Loaded(maze) => Recipe::from_maze(maze),
            MazeCase::Collection(_) => None,
        }
    }

    pub(super) fn format_name(&self, run_index: usize) -> String {
        match self {
            MazeCase::Generated(recipe) => recipe.with_seed_offset(run_index).to_string(),
            MazeCase::Loaded(maze) => maze.name.to_string(),
            MazeCase::Collection(mazes) => mazes[run_index].name.to_string(),
        }
    }

    pub(super) fn create_maze(&self, run_index: usize) -> Result<Maze> {
        match self {
            MazeCase::Generated(recipe) => recipe.with_seed_offset(run_index).make(),
            MazeCase::Loaded(maze) => Ok(maze.try_clone()?),
            MazeCase::Collection(mazes) => Ok(mazes[run_index].try_clone()?),
        }
    }
}
