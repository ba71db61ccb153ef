//! **Path** finds a path from the entrance to a goal by growing a search tree.
//!
//! A [`Solver`] holds everything that determines a search, and its text form is the solver code.
//!
//! ```
//! use pixelmaze::maze::DiagonalRule;
//! use pixelmaze::maze_creat::Recipe;
//! use pixelmaze::path::{SearchAlgorithm, Solver};
//!
//! let maze = "prim-21x21-1-loops30-terrain50".parse::<Recipe>()?.make()?;
//! let solver = Solver::new(SearchAlgorithm::AStar).with_diagonal_rule(DiagonalRule::None)?;
//! let result = solver.solve(maze)?;
//! assert_eq!(result.route.cost.get_value(), 83.0);
//! # anyhow::Ok(())
//! ```
//!
//! Start reading at `tree.rs`, the original program's search. `frontier_search.rs` is the one loop behind all the
//! solvers that differ only in their frontier. Every solver searches a `SearchProblem`, and marks cells but never moves a
//! wall. `README.md` in this directory defines the codes and counts, and says how to add a solver.

// The solvers.
mod bidirectional;
mod dead_end_fill;
mod frontier;
mod frontier_search;
mod iterative_deepening;
mod replan;
mod tree;
mod wall_follower;

// What they search.
mod problem;

// The phases around a search.
mod mark_eraser;
mod preparation;
mod route_marker;
mod survey;
mod trace;

// From a solver code to a run.
mod goal_wording;
mod limits;
mod neighbor_order;
mod phases;
mod registry;
mod search_builder;
mod settings;
mod solver;

// Describing a maze.
mod stats;

// Every path of a maze, and checking a path that a user found.
pub(crate) mod all_paths;
pub(crate) mod check;

pub use self::neighbor_order::NeighborOrder;
pub use self::problem::{Heuristic, TourHeuristic};
pub use self::registry::SearchAlgorithm;
pub use self::settings::{Optimality, SolverOptions};
pub use self::solver::Solver;
pub use self::stats::{MazeStats, StatsField};
pub use crate::runner::{Counts, RunState};
