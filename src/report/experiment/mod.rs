//! Runs several solvers on the same mazes, in parallel, and records the counts of every search.

mod group;
mod maze_case;
mod range;
mod recipe_grid;
mod sample;
mod statistics;
mod timing;
mod variables;

use anyhow::{Result, ensure};
use itertools::Itertools as _;
use rayon::ThreadPoolBuilder;
use rayon::iter::{IntoParallelRefIterator as _, ParallelIterator as _};

pub use self::group::Group;
pub use self::maze_case::MazeCase;
pub use self::range::{ListItem, parse_percent_item, parse_size_item};
pub use self::recipe_grid::RecipeGrid;
use self::sample::Measurement;
pub use self::statistics::Statistic;
use self::timing::{BatchTimer, Trial, create_warm_up_maze, take_batch};
pub use self::variables::{Factor, Measure};
use crate::locale::{Language, message};
use crate::maze::Unit;
use crate::path::Solver;
use crate::runner::ProgressCallback;

/// The thread count that selects one thread for each core.
pub const ALL_CORES: usize = 0;
/// Every search's sample stays in memory until the table is written.
const MAX_SEARCH_COUNT: usize = 2_000_000;
/// The work between two progress reports. Several batches keep a thread busy while another finishes a slow one.
const BATCHES_PER_THREAD: usize = 8;

pub struct Experiment {
    /// One group for each case and solver, ordered by case and then by solver. It is never empty.
    pub groups: Vec<Group>,
    /// Whether `run_searches` also measures each maze.
    pub has_maze_stats: bool,
    solvers_per_case: usize,
}

impl Experiment {
    /// Plans `run_count` searches for every combination of `cases` and `solvers`.
    pub fn new(cases: Vec<MazeCase>, solvers: &[Solver], run_count: usize) -> Result<Experiment> {
        validate_search_count(cases.len() * solvers.len(), run_count)?;
        let mut groups = Vec::new();
        for case in cases {
            for &solver in solvers {
                groups.push(Group::new(case.clone(), solver, vec![solver.to_string()], run_count));
            }
        }
        Ok(Experiment {
            groups,
            has_maze_stats: false,
            solvers_per_case: solvers.len(),
        })
    }

    /// Plans `run_count` searches for each of `cases`, with the solver that `select_solver` returns for it.
    pub fn with_solver_per_case(
        cases: Vec<MazeCase>,
        select_solver: impl Fn(&MazeCase) -> Result<Solver>,
        run_count: usize,
    ) -> Result<Experiment> {
        validate_search_count(cases.len(), run_count)?;
        let solvers: Vec<Solver> = cases.iter().map(select_solver).try_collect()?;
        let solver_codes = solvers.iter().map(Solver::to_string).unique().collect_vec();
        let mut groups = Vec::new();
        for (case, solver) in cases.into_iter().zip(solvers) {
            groups.push(Group::new(case, solver, solver_codes.clone(), run_count));
        }
        Ok(Experiment {
            groups,
            has_maze_stats: false,
            solvers_per_case: 1,
        })
    }

    /// Makes every search count in `unit`, whatever the unit of its maze is.
    pub fn set_unit(&mut self, unit: Unit) {
        for group in &mut self.groups {
            group.set_unit(unit);
        }
    }

    /// Only the measured times depend on `thread_count`, which may be [`ALL_CORES`].
    pub fn run_searches(&mut self, thread_count: usize, progress: ProgressCallback) -> Result<()> {
        let pool = ThreadPoolBuilder::new().num_threads(thread_count).build()?;
        let batch_count = BATCHES_PER_THREAD * pool.current_num_threads();
        let warm_up_maze = create_warm_up_maze()?;
        let trial_count = self.groups.len() / self.solvers_per_case * self.get_run_count();
        let language = Language::get_current();
        let mut trials = self.iter_trials();

        let mut finished_count = 0;
        while finished_count < trial_count {
            progress(finished_count as f64 / trial_count as f64)?;
            let batches: Vec<Vec<Trial>> = (0..batch_count)
                .map(|_| take_batch(&mut trials, &self.groups))
                .collect();
            let timer = BatchTimer::new(&self.groups, self.solvers_per_case, &warm_up_maze, self.has_maze_stats);
            let measure_batch = |batch: &Vec<Trial>| language.run_task(|| timer.measure_batch(batch));
            let results: Result<Vec<Vec<Measurement>>> =
                pool.install(|| batches.par_iter().map(measure_batch).collect());
            for measurement in results?.into_iter().flatten() {
                self.groups[measurement.group_index].add_measurement(measurement)?;
            }
            finished_count += batches.iter().map(Vec::len).sum::<usize>();
        }
        Ok(())
    }

    /// All groups have the same number of runs.
    fn get_run_count(&self) -> usize {
        self.groups[0].get_run_count()
    }

    fn iter_trials(&self) -> impl Iterator<Item = Trial> + use<> {
        let run_count = self.get_run_count();
        let first_group_indices = (0..self.groups.len()).step_by(self.solvers_per_case);
        first_group_indices.flat_map(move |first_group_index| {
            (0..run_count).map(move |run_index| Trial {
                first_group_index,
                run_index,
            })
        })
    }
}

fn validate_search_count(group_count: usize, run_count: usize) -> Result<()> {
    ensure!(
        (1..=MAX_SEARCH_COUNT).contains(&run_count.saturating_mul(group_count)),
        message!(
            "report-search-count-invalid",
            run_count,
            group_count,
            limit = MAX_SEARCH_COUNT
        )
    );
    Ok(())
}
