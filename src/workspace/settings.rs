//! The user's choices, which apply to every maze.

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use clap::ValueEnum as _;

use crate::draw::{MazeStyle, Theme, View};
use crate::import::ReadOptions;
use crate::locale::{Language, message};
use crate::maze::{DiagonalRule, GoalMode, Maze, Unit};
use crate::maze_creat::{Recipe, Rng};
use crate::path::{SearchAlgorithm, Solver};
use crate::report::Worksheets;
use crate::ui::LayoutOptions;

/// More rows do not fit in a menu.
pub const MAX_MENU_CHOICES: usize = 16;
/// The text sizes that the user can choose, relative to the size that suits the window.
pub(super) const TEXT_PERCENTS: [i32; 6] = [80, 90, 100, 110, 120, 135];
const RACE_SOLVER_COUNTS: RangeInclusive<usize> = 2..=4;
const DEFAULT_RACE_ALGORITHMS: [SearchAlgorithm; 4] = [
    SearchAlgorithm::Bfs,
    SearchAlgorithm::Dfs,
    SearchAlgorithm::AStar,
    SearchAlgorithm::Greedy,
];
const DEFAULT_WORKSHEET_COUNT: usize = 30;

#[derive(Clone)]
pub struct Settings {
    /// The recipe for the next maze.
    pub recipe: Recipe,
    /// Seeded from the first maze, so that a script always produces the same sequence of mazes.
    pub seed_generator: Rng,
    /// `None` until the user chooses one; see `Workspace::get_solver`.
    pub solver: Option<Solver>,
    pub race_solvers: Vec<Solver>,
    /// The rows of the race menu: each algorithm with default options, and then the variants that have been used.
    pub race_candidates: Vec<Solver>,
    pub diagonal_rule: DiagonalRule,
    /// Whether a search that finds no path shows the one to the closest cell.
    pub finds_closest: bool,
    /// With [`Unit::Room`], every new maze that has rooms is counted in them. Otherwise each keeps its own unit.
    pub unit: Unit,
    /// The number of the first row and column, 0 or 1.
    pub index_base: usize,
    pub style: MazeStyle,
    pub theme: Theme,
    pub language: Language,
    pub layout_options: LayoutOptions,
    pub has_fog: bool,
    pub runs_to_junctions: bool,
    pub worksheets: Worksheets,
}

impl Settings {
    pub fn new(recipe: Recipe) -> Settings {
        Settings {
            recipe,
            seed_generator: Rng::new(recipe.seed),
            solver: None,
            race_solvers: DEFAULT_RACE_ALGORITHMS.map(Solver::new).to_vec(),
            race_candidates: SearchAlgorithm::value_variants()
                .iter()
                .copied()
                .map(Solver::new)
                .collect(),
            diagonal_rule: DiagonalRule::None,
            finds_closest: false,
            unit: Unit::Cell,
            index_base: 0,
            style: MazeStyle::default(),
            theme: Theme::Dark,
            language: Language::English,
            layout_options: LayoutOptions::default(),
            has_fog: false,
            runs_to_junctions: false,
            worksheets: Worksheets {
                puzzle_count: DEFAULT_WORKSHEET_COUNT,
                puzzles_per_page: 1,
                ..Worksheets::default()
            },
        }
    }

    /// One solver becomes `solver`, and several become `race_solvers`.
    pub fn select_solvers(&mut self, solvers: &[Solver]) -> Result<()> {
        match solvers {
            [] => {}
            [solver] => self.solver = Some(*solver),
            _ => {
                check_race_size(solvers)?;
                self.race_solvers = solvers.to_vec();
            }
        }
        Ok(())
    }

    /// `solver` with these settings applied, and without the options that do not apply in the goal mode of `maze`.
    pub fn adapt_solver(&self, mut solver: Solver, maze: &Maze) -> Result<Solver> {
        solver.finds_closest = self.finds_closest && maze.goal_mode == GoalMode::Any;
        if maze.goal_mode == GoalMode::All {
            solver.heuristic = None;
        } else {
            solver.tour_heuristic = None;
        }
        solver.with_diagonal_rule(self.diagonal_rule)
    }

    /// Adds `solver` and `race_solvers` to `race_candidates`, and drops the oldest variants if there are too many.
    pub fn add_race_candidate(&mut self, solver: Solver) {
        // A new variant replaces its algorithm's default variant in the race.
        let is_new_variant = !self.race_candidates.contains(&solver) && !self.race_solvers.contains(&solver);
        let default_variant = Solver::new(solver.algorithm);
        if is_new_variant && let Some(index) = self.race_solvers.iter().position(|other| *other == default_variant) {
            self.race_solvers[index] = solver;
        }
        for candidate in self.race_solvers.iter().chain([&solver]) {
            if !self.race_candidates.contains(candidate) {
                self.race_candidates.push(*candidate);
            }
        }
        let first_variant_index = SearchAlgorithm::value_variants().len();
        let excess_count = self.race_candidates.len().saturating_sub(MAX_MENU_CHOICES);
        self.race_candidates
            .drain(first_variant_index..first_variant_index + excess_count);
    }

    /// `offset` is -1 for the next smaller size, and 1 for the next larger one.
    pub fn step_text_size(&mut self, offset: isize) {
        let percent = &mut self.layout_options.text_percent;
        let index = TEXT_PERCENTS.partition_point(|other_percent| other_percent < percent);
        *percent = TEXT_PERCENTS[index.saturating_add_signed(offset).min(TEXT_PERCENTS.len() - 1)];
    }

    /// The style for a screen that shows no search, regardless of the selected view.
    pub fn get_path_style(&self) -> MazeStyle {
        MazeStyle {
            view: View::Path,
            ..self.style
        }
    }

    pub fn get_read_options(&self) -> ReadOptions {
        ReadOptions {
            base: self.index_base,
            ..ReadOptions::default()
        }
    }
}

pub fn check_race_size(solvers: &[Solver]) -> Result<()> {
    ensure!(
        RACE_SOLVER_COUNTS.contains(&solvers.len()),
        message!("window-race-size-invalid")
    );
    Ok(())
}
