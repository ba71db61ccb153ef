//! Which mazes a solver refuses: those that its options do not fit, and those that are too much work or memory.

use anyhow::{Context as _, Error, Result, anyhow, bail, ensure};
use clap::ValueEnum as _;
use itertools::Itertools as _;

use super::frontier::Relaxation;
use super::problem::{FixedCost, MAX_GOAL_COUNT, MAX_STATE_COUNT, MAX_TABLE_BYTES, TourHeuristic};
use super::registry::SearchAlgorithm;
use super::solver::Solver;
use crate::collections::OutOfMemory;
use crate::locale::message;
use crate::maze::{DiagonalRule, GoalMode, Maze, Size, Unit};
use crate::runner::Counts;

/// A table of path costs for this many cells takes about 512 MiB.
const MAX_SIZE_WITH_COST_TABLE: Size = Size::new(8193, 8193);
/// A solver that searches again and again could run for days. This many expansions take tens of seconds, and are more
/// than any one search of the largest maze needs.
const MAX_EXPANDED_COUNT: u32 = 1_000_000_000;
const BYTES_PER_MIB: usize = 1 << 20;

impl Solver {
    /// Fails if this solver cannot search `maze`, in its unit and goal mode. The message says what can.
    pub fn check_maze(self, maze: &Maze) -> Result<()> {
        self.check_unit(maze.grid.unit)?;
        self.check_goal_mode(maze.goal_mode)?;
        if maze.goal_mode == GoalMode::All {
            return self.check_goal_count(maze);
        }
        self.check_size(maze.get_size(), self.select_relaxation(maze))
    }

    /// Fails if this solver's moves do not exist in `unit`.
    pub fn check_unit(self, unit: Unit) -> Result<()> {
        ensure!(
            unit == Unit::Cell || self.diagonal_rule == DiagonalRule::None,
            message!("solver-diagonals-in-rooms")
        );
        Ok(())
    }

    /// Fails if `size` is over the limit of this solver, which is the default one.
    /// `remedy` tells the user how to select `bfs` instead.
    #[doc(hidden)]
    pub fn check_default_size(self, size: Size, remedy: &str) -> Result<()> {
        // Only A* depends on whether the search is plain, and it is the default only where no such limit applies.
        let has_diagonals = self.diagonal_rule != DiagonalRule::None;
        self.check_size(size, self.algorithm.select_relaxation(has_diagonals, true))
            .with_context(|| message!("solver-default-too-large", size, remedy))
    }

    fn check_size(self, size: Size, relaxation: Relaxation) -> Result<()> {
        let limit = MAX_SIZE_WITH_COST_TABLE;
        ensure!(
            relaxation != Relaxation::ByCostTable || size.get_area() <= limit.get_area(),
            message!("solver-maze-too-large", solver = self, limit)
        );
        Ok(())
    }

    fn check_goal_mode(self, mode: GoalMode) -> Result<()> {
        let solver = self.algorithm;
        if !solver.supports_goal_mode(mode) {
            let algorithms = SearchAlgorithm::value_variants().iter();
            let names = algorithms
                .filter(|algorithm| algorithm.supports_goal_mode(mode))
                .join(&message!("list-separator"));
            bail!(message!("solver-goal-mode-unsupported", solver, mode, names));
        }
        ensure!(
            !self.finds_closest || mode == GoalMode::Any,
            message!("solver-closest-with-goal-mode", mode)
        );
        match (mode, self.heuristic, self.tour_heuristic) {
            (GoalMode::All, Some(part), _) => bail!(message!("solver-heuristic-needs-one-goal", part)),
            (GoalMode::Any | GoalMode::Nearest, _, Some(part)) => {
                bail!(message!("solver-heuristic-needs-all-goals", part))
            }
            _ => Ok(()),
        }
    }

    fn check_goal_count(self, maze: &Maze) -> Result<()> {
        let count = maze.count_goals();
        ensure!(
            count <= MAX_GOAL_COUNT,
            message!("solver-too-many-goals", count, limit = MAX_GOAL_COUNT)
        );
        if self.get_tour_heuristic() == Some(TourHeuristic::SpanningTree) {
            let table_bytes = count * maze.get_size().get_area() * size_of::<FixedCost>();
            ensure!(
                table_bytes <= MAX_TABLE_BYTES,
                message!("solver-distances-too-large", limit = MAX_TABLE_BYTES / BYTES_PER_MIB)
            );
        }
        Ok(())
    }
}

pub fn check_work_limit(solver: Solver, counts: &Counts) -> Result<()> {
    ensure!(
        counts.expanded.max(counts.reached) <= MAX_EXPANDED_COUNT,
        message!("solver-too-much-work", solver, limit = MAX_EXPANDED_COUNT)
    );
    Ok(())
}

/// A search for all goals reports its own limits as running out of memory, and the remedy for both is the same.
pub fn explain_memory_error(solver: Solver, goal_mode: GoalMode, error: OutOfMemory) -> Error {
    if goal_mode != GoalMode::All {
        return error.into();
    }
    anyhow!(message!(
        "solver-too-many-states",
        solver,
        limit = MAX_STATE_COUNT,
        mebibytes = MAX_TABLE_BYTES / BYTES_PER_MIB
    ))
}
