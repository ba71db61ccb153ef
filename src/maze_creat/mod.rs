//! **MazeCreat** generates a random maze with exactly one entrance and one exit.
//!
//! A [`Recipe`] holds everything that determines a maze, and its text form is the maze code.
//!
//! ```
//! use pixelmaze::maze::Size;
//! use pixelmaze::maze_creat::{Generator, Recipe};
//!
//! let recipe = Recipe { generator: Generator::Prim, size: Size::new(41, 31), loops: 20, ..Recipe::new(7) };
//! assert_eq!(recipe.to_string(), "prim-41x31-7-loops20");
//!
//! let maze = recipe.make()?;
//! assert_eq!(maze.grid.find_border_gaps().len(), 2);
//! # anyhow::Ok(())
//! ```
//!
//! Each generator is one file and is registered in `registry.rs`. Maze codes depend on every random number that a
//! generator draws, so the behavior of a released one never changes.

// The generators.
mod backtracker;
mod binary_tree;
mod division;
mod eller;
mod hunt_and_kill;
mod kruskal;
mod prim;
mod scatter;
mod sidewinder;
mod wilson;

// Phases that follow a generator.
mod ensure_path;
mod gaps;
mod loops;
mod terrain;

mod carver;
mod percent;
mod phases;
mod recipe;
mod registry;
mod rng;
mod rooms;
mod shuffled_doors;

pub use self::gaps::move_border_gaps;
pub use self::recipe::{MIN_SIDE, Recipe};
pub use self::registry::Generator;
pub use self::rng::Rng;
