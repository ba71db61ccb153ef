//! The request for an experiment, as `compare` runs it. One experiment can give several tables and charts.

use std::sync::Arc;

use anyhow::{Error, Result};

use super::command_line::CommandLine;
use super::maze_input::MazeReference;
use crate::import::{MazeSource, ReadOptions};
use crate::maze::{Maze, Unit};
use crate::path::Solver;
use crate::report::experiment::{Experiment, MazeCase, RecipeGrid, Statistic};
use crate::report::table::TableRows;
use crate::runner::ProgressCallback;

/// A maze of the user's own.
#[derive(Clone)]
pub struct ListedMaze {
    pub reference: MazeReference,
    /// `None` if the maze is still to be generated or read, according to `reference`.
    pub maze: Option<Arc<Maze>>,
}

#[derive(Clone)]
pub enum ExperimentMazes {
    Generated { grid: RecipeGrid, run_count: usize },
    Listed(Vec<ListedMaze>),
}

#[derive(Clone)]
pub struct ExperimentRequest {
    pub mazes: ExperimentMazes,
    /// The unit of the mazes that are generated or read. `None` leaves each its default.
    pub unit: Option<Unit>,
    /// If there are none, each maze gets its default solver.
    pub solvers: Vec<Solver>,
    pub statistics: Vec<Statistic>,
    pub has_row_per_run: bool,
    /// Whether each maze is also measured, as by the `stats` command.
    pub has_maze_stats: bool,
}

impl ExperimentRequest {
    /// Loads the listed mazes that are not in memory. Those that fail are removed, and their errors are returned.
    pub(super) fn load_mazes(&mut self, progress: ProgressCallback) -> Result<Vec<Error>> {
        let ExperimentMazes::Listed(listed_mazes) = &mut self.mazes else {
            return Ok(Vec::new());
        };
        let mut errors = Vec::new();
        for listed_maze in listed_mazes.iter_mut().filter(|listed_maze| listed_maze.maze.is_none()) {
            let source = match &listed_maze.reference {
                MazeReference::Code(code) => MazeSource::Code(code.parse()?),
                MazeReference::File(path) => MazeSource::File(path.clone()),
                MazeReference::Unsaved => continue,
            };
            match source.load_maze(&ReadOptions::default(), &mut |_| progress(0.0)) {
                Ok(imported) => listed_maze.maze = Some(imported.maze.into()),
                Err(error) => errors.push(error),
            }
            // A cancellation is no fault of the maze.
            progress(0.0)?;
        }
        Ok(errors)
    }

    /// Plans the searches. Listed mazes that are not in memory are left out.
    pub fn create_experiment(&self, select_default_solver: impl Fn(&MazeCase) -> Result<Solver>) -> Result<Experiment> {
        let mut run_count = 1;
        let cases = match &self.mazes {
            ExperimentMazes::Generated { grid, run_count: count } => {
                run_count = *count;
                grid.create_recipes()?.into_iter().map(MazeCase::Generated).collect()
            }
            ExperimentMazes::Listed(listed_mazes) => {
                let mazes = listed_mazes.iter().filter_map(|listed_maze| listed_maze.maze.clone());
                if self.has_pooled_mazes() {
                    run_count = mazes.clone().count();
                    vec![MazeCase::Collection(mazes.collect())]
                } else {
                    mazes.map(MazeCase::Loaded).collect()
                }
            }
        };
        let mut experiment = if self.solvers.is_empty() {
            Experiment::with_solver_per_case(cases, select_default_solver, run_count)?
        } else {
            Experiment::new(cases, &self.solvers, run_count)?
        };
        if let Some(unit) = self.unit {
            experiment.set_unit(unit);
        }
        experiment.has_maze_stats = self.has_maze_stats;
        Ok(experiment)
    }

    /// A listed maze has only one run, so statistics are over all of those mazes.
    fn has_pooled_mazes(&self) -> bool {
        matches!(self.mazes, ExperimentMazes::Listed(_)) && !self.statistics.is_empty()
    }

    pub fn select_table_rows(&self) -> TableRows {
        let has_groups = matches!(self.mazes, ExperimentMazes::Generated { .. }) || self.has_pooled_mazes();
        if has_groups && !self.has_row_per_run {
            TableRows::PerGroup(self.statistics.clone())
        } else {
            TableRows::PerRun
        }
    }

    /// Only the arguments that determine the searches and their groups.
    pub(super) fn create_search_command_line(&self) -> CommandLine {
        let mut command_line = CommandLine::new("compare");
        match &self.mazes {
            ExperimentMazes::Generated { grid, run_count } => {
                command_line.add_recipe_grid(grid);
                command_line.add_option("--runs", run_count);
            }
            ExperimentMazes::Listed(listed_mazes) => {
                for listed_maze in listed_mazes {
                    listed_maze.reference.add_to(&mut command_line);
                }
                command_line.add_list("--statistics", &self.statistics);
            }
        }
        command_line.add_list("--unit", self.unit);
        command_line.add_flag("--stats", self.has_maze_stats);
        command_line.add_solvers(&self.solvers);
        command_line
    }

    pub(super) fn create_command_line(&self) -> CommandLine {
        let mut command_line = self.create_search_command_line();
        if !self.has_pooled_mazes() {
            command_line.add_list("--statistics", &self.statistics);
        }
        command_line.add_flag("--each", self.has_row_per_run);
        command_line
    }
}
