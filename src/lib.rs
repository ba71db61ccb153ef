//! Generate and solve mazes. The crate is also the pixelmaze program, a window and a command line.
//!
//! ```
//! use pixelmaze::{maze::Answer, maze_creat::Recipe, path::Solver};
//!
//! let maze = "binary-5x5-1".parse::<Recipe>()?.make()?;
//! let state = "bfs-RDLU-late".parse::<Solver>()?.solve(maze)?;
//! assert_eq!(state.counts.answer, Some(Answer::Moves(state.route.moves.len())));
//! # anyhow::Ok(())
//! ```
//!
//! The API is three modules: [`maze`] has the grid, [`maze_creat`] the generators, and [`path`] the solvers.
//!
//! # Reading the source
//!
//! pixelmaze has the shape of a C program, whose seven modules keep their names and jobs.
//!
//! | Original | Module | Job |
//! |---|---|---|
//! | Init | `init` | Opens the window, and turns its input into events |
//! | Welcome | `welcome` | The opening screen |
//! | MazeCreat | [`maze_creat`] | Generates a maze: one file for each generator |
//! | Path | [`path`] | Finds a path: the search problem, and one file for each solver |
//! | Draw | `draw` | Paints mazes and text, for the window and for every image format |
//! | GameOver | `game_over` | The closing screen |
//! | Close | `close` | Ends the program, once pending saves are done |
//!
//! Start at `app/stage.rs`, the state machine, or at `path/tree.rs`, the original's search. The other modules are:
//!
//! | Module | Job |
//! |---|---|
//! | `event_loop` | Runs a subcommand, or connects the app to a window and a clock |
//! | `cli` | The command line: one file for each subcommand |
//! | `app` | The state machine. It dispatches input to the open dialog and the screen, and paints them |
//! | `screens`, `dialogs` | One file for each |
//! | `workspace` | What the screens share: the document history, settings, save queue and notifications |
//! | `ui` | Layout, widgets, commands and key bindings |
//! | `report` | Figures, charts, experiments and worksheets |
//! | `export`, `import` | Writes and reads files |
//! | `embedded_maze` | The maze that every exported image carries |
//! | `runner` | Drives an algorithm step by step, forward and backward |
//! | `collections` | Stacks and queues that trade generality for speed |
//! | `choice`, `locale` | The names that users type, and the message catalog |
//!
//! A module imports only from those that follow it here:
//!
//! ```text
//! event_loop > cli > app > welcome, game_over, close > screens > dialogs > workspace > init > ui > report
//!     > export > import > embedded_maze > draw, maze_creat, path > runner > maze > collections, choice > locale
//! ```

#![deny(unsafe_code)]

pub mod maze;
pub mod maze_creat;
pub mod path;

mod app;
mod choice;
mod cli;
mod close;
mod collections;
mod dialogs;
mod draw;
mod embedded_maze;
mod event_loop;
mod export;
mod game_over;
mod import;
mod init;
mod locale;
mod report;
mod runner;
mod screens;
mod ui;
mod welcome;
mod workspace;

#[doc(hidden)]
pub mod internal;
#[cfg(test)]
mod test_support;

pub use self::collections::{AllocResult, FallibleVec, OutOfMemory};
pub use self::event_loop::run_program;
