//! What some runs must measure before their first search: which goals can be reached, and how far away they are.
//!
//! The work is done in slices, so that the window stays responsive.

use itertools::Itertools as _;

use super::problem::{DistanceEstimator, GoalDistances, GoalList, Goals as _, Heuristic, TourEstimator, TourHeuristic};
use super::search_builder::SearchBuilder;
use super::solver::Solver;
use super::survey::Survey;
use crate::collections::AllocResult;
use crate::maze::{GoalMode, Maze};

/// What a run does, as far as that depends on measurements.
#[derive(Clone)]
pub enum Objective {
    /// Search for the maze's goals: for the first that is met or, under `--goals nearest`, for one after another.
    MazeGoals,
    /// No goal can be reached, and `--closest` ends the route at this cell index.
    ClosestCell(usize),
    AllGoals(TourEstimator),
    /// Under `--goals all`, the goal at this cell index cannot be reached. A search for it alone shows that, where
    /// one for all goals would first try every set of the others.
    UnreachableGoal(usize),
}

/// Floods the maze from the entrance.
pub struct ReachabilitySurvey {
    survey: Survey,
    /// Present with `--closest`.
    closest_search: Option<ClosestSearch>,
}

struct ClosestSearch {
    goals: GoalList,
    cell_index: usize,
    estimate: u64,
}

/// Searches from each goal in turn, for the `mst` heuristic.
pub struct DistanceSurvey {
    survey: Survey,
    goals: Vec<usize>,
    /// The goal whose search is in progress.
    goal_index: usize,
    distances: GoalDistances,
}

pub enum Preparation {
    Reachability(ReachabilitySurvey),
    Distances(DistanceSurvey),
    Done(Objective),
}

impl Preparation {
    pub fn new(solver: Solver, builder: &SearchBuilder, maze: &Maze) -> AllocResult<Preparation> {
        if !solver.finds_closest && maze.goal_mode != GoalMode::All {
            return Ok(Preparation::Done(Objective::MazeGoals));
        }
        let mut survey = Survey::new(maze)?;
        survey.start_search(builder.create_move_survey(maze.entrance)?);
        let mut closest_search = None;
        if solver.finds_closest {
            closest_search = Some(ClosestSearch {
                goals: GoalList::new(maze)?,
                cell_index: maze.entrance,
                estimate: u64::MAX,
            });
        }
        Ok(Preparation::Reachability(ReachabilitySurvey { survey, closest_search }))
    }

    /// Does one slice of the work.
    pub fn advance_slice(self, solver: Solver, builder: &SearchBuilder, maze: &Maze) -> AllocResult<Preparation> {
        match self {
            Preparation::Reachability(survey) => survey.advance_slice(solver, builder, maze),
            Preparation::Distances(survey) => survey.advance_slice(solver, builder, maze),
            Preparation::Done(_) => Ok(self),
        }
    }
}

impl ReachabilitySurvey {
    fn advance_slice(mut self, solver: Solver, builder: &SearchBuilder, maze: &Maze) -> AllocResult<Preparation> {
        let estimator = DistanceEstimator::for_plain_floor(Heuristic::select_default(solver.diagonal_rule));
        self.survey.visit_next_cells(&mut |cell_index, _| {
            // Of equally close cells, the first is the fewest moves from the entrance.
            if let Some(closest) = &mut self.closest_search {
                let position = maze.grid.get_unit_position(cell_index);
                let estimate = closest.goals.estimate_cost(position, estimator);
                if estimate < closest.estimate {
                    closest.estimate = estimate;
                    closest.cell_index = cell_index;
                }
            }
        })?;
        if let Some(closest) = &self.closest_search {
            if maze.is_goal(closest.cell_index) {
                return Ok(Preparation::Done(Objective::MazeGoals));
            } else if !self.survey.is_searching() {
                return Ok(Preparation::Done(Objective::ClosestCell(closest.cell_index)));
            }
        }
        if self.survey.is_searching() {
            return Ok(Preparation::Reachability(self));
        }
        match maze.iter_goals().find(|&goal| !self.survey.is_reached(goal)) {
            Some(goal) => Ok(Preparation::Done(Objective::UnreachableGoal(goal))),
            None => prepare_tour_estimator(self.survey, solver, builder, maze),
        }
    }
}

fn prepare_tour_estimator(
    survey: Survey,
    solver: Solver,
    builder: &SearchBuilder,
    maze: &Maze,
) -> AllocResult<Preparation> {
    let goals: Vec<usize> = maze.iter_goals().sorted().collect();
    if solver.get_tour_heuristic() == Some(TourHeuristic::SpanningTree) {
        return Ok(Preparation::Distances(DistanceSurvey {
            survey,
            distances: GoalDistances::new(maze.get_size().get_padded_area(), goals.clone())?,
            goals,
            goal_index: 0,
        }));
    }
    // A solver without a heuristic gets this one too, as it needs no measurements.
    Ok(Preparation::Done(Objective::AllGoals(TourEstimator::Farthest {
        estimator: builder.create_estimator(),
        goal_positions: goals.iter().map(|&goal| maze.grid.get_unit_position(goal)).collect(),
    })))
}

impl DistanceSurvey {
    fn advance_slice(mut self, solver: Solver, builder: &SearchBuilder, maze: &Maze) -> AllocResult<Preparation> {
        // Where every move costs the same, a breadth-first search is enough, and is faster.
        let counts_moves = solver.has_uniform_costs(maze);
        let scale = if counts_moves { builder.get_least_move_cost() } else { 1 };
        if !self.survey.is_searching() {
            let goal = self.goals[self.goal_index];
            self.survey.erase_all_searches();
            self.survey.start_search(if counts_moves {
                builder.create_move_survey(goal)?
            } else {
                builder.create_cost_survey(goal)?
            });
        }
        self.survey.visit_next_cells(&mut |cell_index, distance| {
            self.distances
                .set_distance(cell_index, self.goal_index, distance * scale);
        })?;
        self.goal_index += usize::from(!self.survey.is_searching());
        if self.goal_index < self.goals.len() {
            return Ok(Preparation::Distances(self));
        }
        let estimator = self.distances.into_estimator();
        Ok(Preparation::Done(Objective::AllGoals(estimator)))
    }
}
