//! The searches of one solver on one case, and their statistics.

use anyhow::{Context as _, Result};

use super::maze_case::MazeCase;
use super::sample::{Measurement, Sample};
use super::statistics::Statistic;
use super::variables::{Factor, Measure};
use crate::collections::{AllocResult, FallibleVec};
use crate::locale::message;
use crate::maze::{Answer, Maze, Unit};
use crate::path::{MazeStats, Solver};

/// In `Group::path_costs`: the cost equals the move count, or there is no path.
const UNRECORDED_COST: f64 = -1.0;

pub struct Group {
    case: MazeCase,
    /// `None` leaves each maze its own unit.
    unit: Option<Unit>,
    solver: Solver,
    /// The codes that make up the label of the solver.
    solver_codes: Vec<String>,
    run_count: usize,
    /// By run index. It is empty until the experiment has run.
    samples: FallibleVec<Sample>,
    /// By run index, up to the last run whose cost differs from its move count. Most experiments leave it empty.
    path_costs: FallibleVec<f64>,
    /// By run index, up to the last run whose solver counts its searches.
    search_counts: FallibleVec<u32>,
    /// By run index, if the experiment measures its mazes.
    maze_stats: Vec<MazeStats>,
}

impl Group {
    pub(super) fn new(case: MazeCase, solver: Solver, solver_codes: Vec<String>, run_count: usize) -> Group {
        Group {
            case,
            unit: None,
            solver,
            solver_codes,
            run_count,
            samples: FallibleVec::default(),
            path_costs: FallibleVec::default(),
            search_counts: FallibleVec::default(),
            maze_stats: Vec::new(),
        }
    }

    pub fn get_case(&self) -> &MazeCase {
        &self.case
    }

    pub(super) fn set_unit(&mut self, unit: Unit) {
        self.unit = Some(unit);
    }

    pub fn get_unit(&self) -> Unit {
        self.unit.unwrap_or_else(|| self.case.get_unit())
    }

    pub(super) fn create_maze(&self, run_index: usize) -> Result<Maze> {
        let mut maze = self.case.create_maze(run_index)?;
        if let Some(unit) = self.unit {
            maze.set_unit(unit).with_context(|| self.case.format_name(run_index))?;
        }
        Ok(maze)
    }

    pub fn get_solver(&self) -> Solver {
        self.solver
    }

    /// The solver's name in a chart. Solvers that were selected per case share one label, and so form one series.
    pub fn format_solver_label(&self) -> String {
        self.solver_codes.join(&message!("report-solver-separator"))
    }

    pub fn get_run_count(&self) -> usize {
        self.run_count
    }

    /// Returns `None` if `factor` does not apply to this group's mazes.
    pub(crate) fn format_factor(&self, factor: Factor, run_index: usize) -> Option<String> {
        let get_recipe = || self.case.get_recipe(run_index);
        let text = match factor {
            Factor::Density => get_recipe().filter(|recipe| recipe.is_scatter())?.density.to_string(),
            Factor::Loops => get_recipe().filter(|recipe| !recipe.is_scatter())?.loops.to_string(),
            Factor::Terrain => get_recipe().filter(|recipe| recipe.terrain > 0)?.terrain.to_string(),
            Factor::Size => self.get_unit().convert_size(self.case.find_common_size()?).to_string(),
            Factor::Maze => self.case.format_name(run_index),
            Factor::Generator => get_recipe()?.generator.to_string(),
            Factor::Solver => self.solver.to_string(),
            Factor::Runs => self.run_count.to_string(),
            Factor::Seed => get_recipe()?.seed.to_string(),
        };
        Some(text)
    }

    pub fn get_answer(&self, run_index: usize) -> Answer {
        self.samples[run_index].answer.to_answer()
    }

    /// Returns `None` for the moves or the cost of a search that found no path, and for what was not measured.
    pub fn get_value(&self, measure: Measure, run_index: usize) -> Option<f64> {
        let sample = &self.samples[run_index];
        let move_count = sample.answer.to_answer().get_move_count();
        let value = match measure {
            Measure::Moves => move_count? as f64,
            Measure::Reached => f64::from(sample.reached),
            Measure::Frontier => f64::from(sample.peak_frontier),
            Measure::Expanded => f64::from(sample.expanded),
            Measure::Depth => f64::from(sample.depth),
            Measure::Cost => match self.path_costs.get(run_index) {
                Some(&cost) if cost != UNRECORDED_COST => cost,
                _ => move_count? as f64,
            },
            Measure::Time => f64::from(sample.milliseconds),
            Measure::Solvable => f64::from(move_count.is_some()),
            Measure::Searches => f64::from(*self.search_counts.get(run_index).filter(|&&count| count > 0)?),
            _ => self.maze_stats.get(run_index)?.get_value(measure.to_stats_field()?) as f64,
        };
        Some(value)
    }

    /// Returns `None` if too few runs have a value for `measure`.
    pub(crate) fn compute_statistic(&self, measure: Measure, statistic: Statistic) -> Option<f64> {
        statistic.compute_value((0..self.run_count).filter_map(|run_index| self.get_value(measure, run_index)))
    }

    /// Whether any run has a value for `measure`.
    pub(crate) fn has_values(&self, measure: Measure) -> bool {
        (0..self.run_count).any(|run_index| self.get_value(measure, run_index).is_some())
    }

    /// Records the result of the next run.
    pub(super) fn add_measurement(&mut self, measurement: Measurement) -> AllocResult {
        let Measurement { sample, path_cost, .. } = measurement;
        self.maze_stats.extend(measurement.maze_stats);
        if measurement.search_count > 0 {
            self.search_counts.resize(self.samples.len(), 0)?;
            self.search_counts.push(measurement.search_count)?;
        }
        if let Answer::Moves(move_count) = sample.answer.to_answer()
            && path_cost != move_count as f64
        {
            self.path_costs.resize(self.samples.len(), UNRECORDED_COST)?;
            self.path_costs.push(path_cost)?;
        }
        self.samples.push(sample)
    }
}
