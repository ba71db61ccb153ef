//! Everything that determines a search, and its text form, the solver code.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context as _, Error, Result, bail, ensure};

use super::frontier::{OpenListConfig, Relaxation};
use super::frontier_search::GoalTest;
use super::neighbor_order::NeighborOrder;
use super::problem::{Heuristic, TourHeuristic};
use super::registry::SearchAlgorithm;
use super::settings::{Optimality, SearchSettings, SolverOptions};
use crate::choice::parse_choice;
use crate::collections::TieBreak;
use crate::locale::message;
use crate::maze::{DiagonalRule, Direction, GoalMode, Maze};

const MAX_WEIGHT: f64 = 1000.0;

/// An algorithm with its options. It is displayed and parsed as a solver code, such as `astar-euclid-w1.5`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Solver {
    pub algorithm: SearchAlgorithm,
    /// By default, that of [`Direction::ALL`].
    pub order: Option<NeighborOrder>,
    /// `late`: stop when the exit is popped from the frontier, not when it is first reached.
    pub has_late_goal_test: bool,
    /// `oldest`: among equal priorities, pop the cell that was pushed first.
    pub prefers_oldest: bool,
    /// See [`Solver::get_heuristic`] for the default.
    pub heuristic: Option<Heuristic>,
    /// Takes the place of `heuristic` under [`GoalMode::All`]. The default is the spanning tree.
    pub tour_heuristic: Option<TourHeuristic>,
    /// Multiplies the heuristic. The default is 1.
    pub weight: Option<f64>,
    /// Not part of the code, because it changes the problem and not the way of solving it.
    pub diagonal_rule: DiagonalRule,
    /// `--closest`: if there is no path, find the one to the cell nearest a goal. Not part of the code either.
    pub finds_closest: bool,
}

impl Solver {
    /// `algorithm` with its default options.
    pub fn new(algorithm: SearchAlgorithm) -> Solver {
        Solver {
            algorithm,
            ..Solver::default()
        }
    }

    /// The solver to use when none is named. `tree` minimizes moves, which minimizes cost only if all moves cost 1.
    pub fn select_default(has_terrain: bool, diagonal_rule: DiagonalRule) -> Solver {
        let has_uniform_costs = !has_terrain && diagonal_rule == DiagonalRule::None;
        let algorithm = if has_uniform_costs {
            SearchAlgorithm::Tree
        } else {
            SearchAlgorithm::Dijkstra
        };
        Solver {
            diagonal_rule,
            ..Solver::new(algorithm)
        }
    }

    /// The solver to use for `maze` when none is named.
    pub fn select_default_for_maze(maze: &Maze, diagonal_rule: DiagonalRule) -> Solver {
        if maze.goal_mode.visits_every_goal() {
            Solver::select_optimal(maze, diagonal_rule)
        } else {
            Solver::select_default(!maze.grid.terrain.is_uniform(), diagonal_rule)
        }
    }

    /// A fast solver that is guaranteed to find a shortest path in `maze` or, under [`GoalMode::Nearest`], a shortest
    /// path to each next goal.
    pub fn select_optimal(maze: &Maze, diagonal_rule: DiagonalRule) -> Solver {
        let bfs = Solver {
            diagonal_rule,
            ..Solver::new(SearchAlgorithm::Bfs)
        };
        let algorithm = if maze.goal_mode == GoalMode::All {
            SearchAlgorithm::AStar
        } else if bfs.has_uniform_costs(maze) {
            SearchAlgorithm::Bfs
        } else {
            SearchAlgorithm::Dijkstra
        };
        Solver { algorithm, ..bfs }
    }

    /// Fails if the algorithm or the neighbor order does not fit `diagonal_rule`.
    pub fn with_diagonal_rule(self, diagonal_rule: DiagonalRule) -> Result<Solver> {
        if diagonal_rule == DiagonalRule::None {
            let orders_diagonals = self.order.is_some_and(NeighborOrder::has_diagonals);
            ensure!(
                !orders_diagonals,
                message!("solver-order-needs-diagonals", solver = self)
            );
        } else {
            let supports_diagonals = self.algorithm.supports_options(SolverOptions::DIAGONALS);
            ensure!(
                supports_diagonals,
                message!("solver-diagonals-unsupported", solver = self)
            );
        }
        Ok(Solver { diagonal_rule, ..self })
    }

    /// The algorithm's title or, if any option is set, the solver code.
    pub fn get_title(&self) -> String {
        let without_options = Solver {
            diagonal_rule: self.diagonal_rule,
            finds_closest: self.finds_closest,
            ..Solver::new(self.algorithm)
        };
        if *self == without_options {
            self.algorithm.get_title()
        } else {
            self.to_string()
        }
    }

    /// All eight directions, in the order in which those that are allowed are tried.
    pub fn get_direction_order(&self) -> [Direction; 8] {
        self.order.map_or(Direction::ALL, NeighborOrder::get_directions)
    }

    /// The chosen heuristic, or else Manhattan without diagonals and octile with them.
    pub fn get_heuristic(&self) -> Heuristic {
        self.heuristic.unwrap_or(Heuristic::select_default(self.diagonal_rule))
    }

    /// The heuristic under [`GoalMode::All`]. `None` if the algorithm uses none.
    pub fn get_tour_heuristic(&self) -> Option<TourHeuristic> {
        let has_heuristic = self.algorithm.supports_options(SolverOptions::HEURISTIC);
        has_heuristic.then(|| self.tour_heuristic.unwrap_or_default())
    }

    pub fn get_weight(&self) -> f64 {
        self.weight.unwrap_or(1.0)
    }

    /// Whether every move in `maze` costs 1.
    pub fn has_uniform_costs(&self, maze: &Maze) -> bool {
        self.diagonal_rule == DiagonalRule::None && maze.grid.terrain.is_uniform()
    }

    /// Whether it stops when the exit is popped from the frontier: because of `late`, or because its algorithm must.
    pub fn tests_goal_on_expansion(&self, maze: &Maze) -> bool {
        self.has_late_goal_test || self.algorithm.requires_late_goal_test(self.has_uniform_costs(maze))
    }

    pub fn get_optimality(&self, maze: &Maze) -> Optimality {
        match self.algorithm.get_properties().optimality {
            _ if maze.goal_mode == GoalMode::Nearest && maze.has_several_goals() => Optimality::NoGuarantee,
            Optimality::Shortest if self.can_overestimate() => Optimality::NoGuarantee,
            Optimality::FewestMoves if self.has_uniform_costs(maze) => Optimality::Shortest,
            optimality => optimality,
        }
    }

    /// Whether the weighted heuristic can exceed the true remaining cost, that is, whether it is not admissible.
    fn can_overestimate(&self) -> bool {
        let ignores_diagonals =
            self.diagonal_rule != DiagonalRule::None && self.get_heuristic() == Heuristic::Manhattan;
        ignores_diagonals || self.get_weight() > 1.0
    }

    pub(super) fn select_relaxation(&self, maze: &Maze) -> Relaxation {
        let has_default_options =
            self.get_heuristic() == Heuristic::Manhattan && self.get_weight() == 1.0 && !self.prefers_oldest;
        let has_one_goal = !maze.has_several_goals() && maze.goal_mode != GoalMode::All;
        let is_plain_search = has_one_goal && has_default_options && self.has_uniform_costs(maze);
        self.algorithm
            .select_relaxation(self.diagonal_rule != DiagonalRule::None, is_plain_search)
    }

    pub(super) fn resolve_settings(&self, maze: &Maze) -> SearchSettings {
        SearchSettings {
            goal_test: if self.tests_goal_on_expansion(maze) {
                GoalTest::OnExpansion
            } else {
                GoalTest::OnGeneration
            },
            open_list: OpenListConfig {
                priority_rule: self.algorithm.select_priority_rule(self.get_weight()),
                relaxation: self.select_relaxation(maze),
                tie_break: if self.prefers_oldest {
                    TieBreak::OldestFirst
                } else {
                    TieBreak::NewestFirst
                },
            },
        }
    }

    /// Applies one part of a code that follows the name, and returns the option that it sets.
    fn apply_code_part(&mut self, part: &str) -> Result<SolverOptions> {
        if part.eq_ignore_ascii_case("late") {
            self.has_late_goal_test = true;
            Ok(SolverOptions::GOAL_TEST)
        } else if part.eq_ignore_ascii_case("oldest") {
            self.prefers_oldest = true;
            Ok(SolverOptions::TIE_BREAK)
        } else if let Ok(heuristic) = parse_choice(part) {
            self.heuristic = Some(heuristic);
            Ok(SolverOptions::HEURISTIC)
        } else if let Ok(heuristic) = parse_choice(part) {
            self.tour_heuristic = Some(heuristic);
            Ok(SolverOptions::HEURISTIC)
        } else if let Some(Ok(weight)) = part.strip_prefix(['w', 'W']).map(str::parse) {
            ensure!(
                (0.0..=MAX_WEIGHT).contains(&weight),
                message!("solver-weight-out-of-range", part, limit = MAX_WEIGHT)
            );
            self.weight = Some(weight);
            Ok(SolverOptions::WEIGHT)
        } else if let Some(order) = NeighborOrder::parse_code_part(part) {
            self.order = Some(order);
            Ok(SolverOptions::ORDER)
        } else {
            bail!(message!("solver-unknown-part", part))
        }
    }
}

impl FromStr for Solver {
    type Err = Error;

    fn from_str(code: &str) -> Result<Solver> {
        let mut parts = code.trim().split('-');
        let name = parts.next().unwrap_or_default();
        let algorithm: SearchAlgorithm = parse_choice(name).with_context(|| message!("solver-unknown", name))?;
        let mut solver = Solver::new(algorithm);
        let mut applied_options = SolverOptions::empty();
        for part in parts {
            let option = solver.apply_code_part(part)?;
            ensure!(
                !applied_options.contains(option),
                message!("solver-repeated-part", part)
            );
            ensure!(
                algorithm.supports_options(option),
                message!("solver-part-unsupported", part, algorithm)
            );
            applied_options |= option;
        }
        Ok(solver)
    }
}

impl fmt::Display for Solver {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", self.algorithm)?;
        if let Some(order) = self.order {
            write!(formatter, "-{order}")?;
        }
        if self.has_late_goal_test {
            formatter.write_str("-late")?;
        }
        if self.prefers_oldest {
            formatter.write_str("-oldest")?;
        }
        if let Some(heuristic) = self.heuristic {
            write!(formatter, "-{heuristic}")?;
        }
        if let Some(heuristic) = self.tour_heuristic {
            write!(formatter, "-{heuristic}")?;
        }
        if let Some(weight) = self.weight {
            write!(formatter, "-w{weight}")?;
        }
        Ok(())
    }
}
