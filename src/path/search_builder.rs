//! Builds a solver's searches of one maze. This is where the kind of problem is chosen, and so which compiled copy of a
//! solver runs.

use std::array;

use super::dead_end_fill::DeadEndFill;
use super::frontier::{OpenList, OpenListConfig, PriorityRule, Queue, Relaxation};
use super::frontier_search::{FrontierSearch, GoalTest};
use super::problem::{
    AllGoalsProblem, CellMoves, DistanceEstimator, GoalList, Goals, MAX_STATE_COUNT, MazeProblem, MoveCosts, Moves,
    NoGoal, OneGoal, RoomMoves, StateStorage, TourEstimator,
};
use super::registry::SearchAlgorithm;
use super::settings::SearchSettings;
use super::solver::Solver;
use super::survey::SurveySearch;
use crate::collections::{AllocResult, TieBreak};
use crate::maze::{DiagonalRule, Direction, GoalMode, Maze, Size, Unit};
use crate::runner::DynStepper;

/// The goals of a search that stops at the first that it meets.
#[derive(Clone)]
pub enum SearchTarget {
    One(OneGoal),
    Several(GoalList),
}

impl SearchTarget {
    pub fn from_maze(maze: &Maze) -> AllocResult<SearchTarget> {
        Ok(if maze.has_several_goals() {
            SearchTarget::Several(GoalList::new(maze)?)
        } else {
            SearchTarget::One(OneGoal::new(&maze.grid, maze.exit))
        })
    }
}

#[derive(Clone)]
enum MoveSet {
    Cardinal(CellMoves<4>),
    Diagonal(CellMoves<8>),
    Rooms(RoomMoves),
}

/// Evaluates `$body` with `$moves` bound to the variant's moves, so that it is compiled once for each type of them.
macro_rules! with_moves {
    ($move_set:expr, $moves:ident => $body:expr) => {
        match $move_set.clone() {
            MoveSet::Cardinal($moves) => $body,
            MoveSet::Diagonal($moves) => $body,
            MoveSet::Rooms($moves) => $body,
        }
    };
}

#[derive(Clone)]
pub struct SearchBuilder {
    solver: Solver,
    settings: SearchSettings,
    size: Size,
    move_set: MoveSet,
    costs: MoveCosts,
}

impl SearchBuilder {
    /// The cells of `maze` must be initialized.
    pub fn new(solver: Solver, maze: &Maze) -> SearchBuilder {
        let size = maze.get_size();
        let costs = MoveCosts::new(&maze.grid, estimate_max_move_count(solver, maze));
        let move_set = if maze.grid.unit == Unit::Room {
            MoveSet::Rooms(RoomMoves::new(list_directions(solver), size, &costs))
        } else if solver.diagonal_rule == DiagonalRule::None {
            MoveSet::Cardinal(CellMoves::new(
                list_directions(solver),
                DiagonalRule::None,
                size,
                &costs,
            ))
        } else {
            MoveSet::Diagonal(CellMoves::new(
                list_directions(solver),
                solver.diagonal_rule,
                size,
                &costs,
            ))
        };
        SearchBuilder {
            solver,
            settings: solver.resolve_settings(maze),
            size,
            move_set,
            costs,
        }
    }

    pub fn create_estimator(&self) -> DistanceEstimator {
        DistanceEstimator::new(self.solver.get_heuristic(), &self.costs)
    }

    fn create_problem<M: Moves<MOVE_COUNT>, G: Goals, const MOVE_COUNT: usize>(
        &self,
        moves: M,
        start: usize,
        goals: G,
    ) -> MazeProblem<M, G, MOVE_COUNT> {
        MazeProblem::new(
            self.size,
            moves,
            self.costs.clone(),
            start,
            goals,
            self.solver.get_heuristic(),
        )
    }

    pub fn create_search(&self, start: usize, target: &SearchTarget) -> AllocResult<Box<dyn DynStepper>> {
        let algorithm = self.solver.algorithm;
        with_moves!(self.move_set, moves => match target.clone() {
            SearchTarget::One(goal) => {
                algorithm.create_grid_stepper(self.create_problem(moves, start, goal), self.settings)
            }
            SearchTarget::Several(goals) => {
                algorithm.create_grid_stepper(self.create_problem(moves, start, goals), self.settings)
            }
        })
    }

    pub fn create_all_goals_search(&self, maze: &Maze, estimator: TourEstimator) -> AllocResult<Box<dyn DynStepper>> {
        let storage = match self.solver.algorithm {
            SearchAlgorithm::Bfs | SearchAlgorithm::Tree => StateStorage::Node,
            _ => StateStorage::NodeAndCost,
        };
        with_moves!(self.move_set, moves => {
            let problem = AllGoalsProblem::new(maze, moves, self.costs.clone(), estimator, storage)?;
            self.solver.algorithm.create_stepper(problem, self.settings)
        })
    }

    pub fn create_dead_end_fill(&self, start: usize, target: &SearchTarget) -> Box<dyn DynStepper> {
        with_moves!(self.move_set, moves => match target.clone() {
            SearchTarget::One(goal) => Box::new(DeadEndFill::new(self.create_problem(moves, start, goal))),
            SearchTarget::Several(goals) => Box::new(DeadEndFill::new(self.create_problem(moves, start, goals))),
        })
    }

    /// A breadth-first search that measures the fewest moves from `start` to each cell.
    pub fn create_move_survey(&self, start: usize) -> AllocResult<Box<dyn SurveySearch>> {
        with_moves!(self.move_set, moves => {
            let problem = self.create_problem(moves, start, NoGoal);
            Ok(Box::new(FrontierSearch::new(problem, Queue::new(start)?, GoalTest::OnExpansion)))
        })
    }

    /// Dijkstra's algorithm, which measures the least cost from each cell to `goal`.
    pub fn create_cost_survey(&self, goal: usize) -> AllocResult<Box<dyn SurveySearch>> {
        let config = OpenListConfig {
            priority_rule: PriorityRule::PathCost,
            relaxation: Relaxation::ByCostTable,
            tie_break: TieBreak::NewestFirst,
        };
        with_moves!(self.move_set, moves => {
            let problem = self.create_problem(moves, goal, NoGoal);
            let open_list = OpenList::new(&problem, config)?;
            Ok(Box::new(FrontierSearch::new(problem, open_list, GoalTest::OnExpansion)))
        })
    }

    /// The cost of one cardinal move into the cheapest floor.
    pub fn get_least_move_cost(&self) -> u64 {
        self.costs.least.cardinal
    }
}

/// The first `MOVE_COUNT` directions of the solver's order, in the order in which its search must push them.
fn list_directions<const MOVE_COUNT: usize>(solver: Solver) -> [Direction; MOVE_COUNT] {
    let order = solver.get_direction_order();
    let mut directions: [Direction; MOVE_COUNT] = array::from_fn(|move_index| order[move_index]);
    if solver.algorithm.reverses_neighbor_order() {
        directions.reverse();
    }
    directions
}

/// An upper bound on g plus the weighted h, in moves.
fn estimate_max_move_count(solver: Solver, maze: &Maze) -> f64 {
    let size = maze.get_size();
    let area = size.get_area() as f64;
    if maze.goal_mode == GoalMode::All {
        f64::from(MAX_STATE_COUNT) + solver.get_weight() * maze.count_goals() as f64 * area
    } else {
        area + solver.get_weight() * (size.width + size.height) as f64
    }
}
