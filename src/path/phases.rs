//! Turns a solver and a maze into a run, which is a sequence of phases:
//!
//! ```text
//! one search          [fill dead ends]  search  trace the parents
//! --goals all         search  mark the route
//! --goals nearest     search  erase  search  erase ... search  mark the route
//! replan              plan and walk  mark the route
//! ```

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::{Error, Result};

use super::limits::{check_work_limit, explain_memory_error};
use super::mark_eraser::MarkEraser;
use super::preparation::{Objective, Preparation};
use super::problem::{GoalList, Goals as _, OneGoal};
use super::registry::SearchAlgorithm;
use super::replan::Replanner;
use super::route_marker::RouteMarker;
use super::search_builder::{SearchBuilder, SearchTarget};
use super::solver::Solver;
use super::trace::{PathTracer, append_tree_path};
use crate::collections::{AllocResult, OutOfMemory};
use crate::maze::{Answer, Cell, GoalMode, GoalVisit, Maze, Terrain};
use crate::runner::{Counts, InitialFill, NextPhase, PhaseFactory, Run, RunState};

/// A rough figure, which sets the pace of an animation until its true length is known.
const ESTIMATED_STEPS_PER_CELL: f64 = 0.625;
/// Creating a search can take as long as hundreds of steps, so a slice ends after this many.
const MAX_SEARCHES_PER_SLICE: u32 = 16;

impl Solver {
    /// Searches `maze`, and returns it with the search tree, the counts and the path.
    pub fn solve(self, maze: Maze) -> Result<RunState> {
        self.create_run_with_fill(maze, InitialFill::InPlace)?.run_to_end()
    }

    /// A search of a copy of `maze`, before its first step.
    #[doc(hidden)]
    pub fn create_run(self, maze: &Arc<Maze>) -> Result<Run> {
        self.create_run_with_fill(maze.clone_without_cells()?, InitialFill::Copy(Arc::clone(maze)))
    }

    #[doc(hidden)]
    pub fn create_run_with_fill(self, maze: Maze, initial_fill: InitialFill) -> Result<Run> {
        self.check_maze(&maze)?;
        let phases = SearchPhases {
            solver: self,
            goal_mode: maze.goal_mode,
            builder: None,
            preparation: None,
            stage: Stage::Start,
        };
        let estimated_steps = estimate_step_count(&maze);
        let mut run = Run::new(maze, initial_fill, estimated_steps, phases);
        run.state.has_fog = self.algorithm == SearchAlgorithm::Replan;
        Ok(run)
    }
}

fn estimate_step_count(maze: &Maze) -> u64 {
    let pass_count = if maze.goal_mode.visits_every_goal() {
        maze.count_goals().isqrt() + 1
    } else {
        1
    };
    (maze.grid.get_display_size().get_area() as f64 * ESTIMATED_STEPS_PER_CELL) as u64 * pass_count as u64
}

/// The phase that was created last.
enum Stage {
    Start,
    Filling(SearchTarget),
    /// A search whose tree holds the path.
    SearchingTree,
    /// A search that stores its route itself.
    SearchingRoute,
    /// One search of `--goals nearest`, for any of these goals.
    SearchingNearest(GoalList),
    ErasingTree(GoalList),
    /// A slice ended before the next search of `--goals nearest`.
    Paused(GoalList),
    MarkingPath,
}

struct SearchPhases {
    solver: Solver,
    goal_mode: GoalMode,
    /// Both are created once the grid is initialized, and are kept for a replay.
    builder: Option<SearchBuilder>,
    preparation: Option<Preparation>,
    stage: Stage,
}

impl PhaseFactory for SearchPhases {
    fn create_phase(&mut self, phase_index: usize, state: &mut RunState) -> AllocResult<NextPhase> {
        let solver = self.solver;
        let builder = self
            .builder
            .get_or_insert_with(|| SearchBuilder::new(solver, &state.maze));
        let preparation = match self.preparation.take() {
            Some(preparation) => preparation,
            None => Preparation::new(solver, builder, &state.maze)?,
        };
        let preparation = preparation.advance_slice(solver, builder, &state.maze)?;
        let Preparation::Done(objective) = self.preparation.insert(preparation) else {
            return Ok(NextPhase::Pending);
        };

        let previous_stage = if phase_index == 0 { &Stage::Start } else { &self.stage };
        let sequencer = Sequencer {
            solver,
            builder,
            objective,
        };
        let (stage, phase) = sequencer.create_next_phase(previous_stage, state)?;
        self.stage = stage;
        Ok(phase)
    }

    fn check_work_limit(&self, counts: &Counts) -> Result<()> {
        check_work_limit(self.solver, counts)
    }

    fn explain_memory_error(&self, error: OutOfMemory) -> Error {
        explain_memory_error(self.solver, self.goal_mode, error)
    }
}

/// Decides what follows each stage. Its methods return the new stage with its phase.
struct Sequencer<'a> {
    solver: Solver,
    builder: &'a SearchBuilder,
    objective: &'a Objective,
}

impl Sequencer<'_> {
    fn create_next_phase(&self, previous_stage: &Stage, state: &mut RunState) -> AllocResult<(Stage, NextPhase)> {
        if state.counts.answer.is_some() {
            return Ok((Stage::MarkingPath, NextPhase::Finished));
        }
        match previous_stage {
            Stage::Start => self.start_run(state),
            Stage::Filling(target) => self.start_tree_search(&state.maze, target),
            Stage::SearchingTree => Ok(trace_path(state)),
            Stage::SearchingRoute => mark_route(state),
            Stage::SearchingNearest(goals) => self.walk_to_nearest_goal(state, goals.clone()),
            Stage::ErasingTree(goals)
                if (state.route.goal_visits.len() as u32).is_multiple_of(MAX_SEARCHES_PER_SLICE) =>
            {
                Ok((Stage::Paused(goals.clone()), NextPhase::Pending))
            }
            Stage::ErasingTree(goals) | Stage::Paused(goals) => self.start_nearest_search(state, goals.clone()),
            Stage::MarkingPath => Ok((Stage::MarkingPath, NextPhase::Finished)),
        }
    }

    fn start_run(&self, state: &mut RunState) -> AllocResult<(Stage, NextPhase)> {
        let maze = &state.maze;
        let algorithm = self.solver.algorithm;
        let target = match *self.objective {
            Objective::AllGoals(ref estimator) => {
                let search = self.builder.create_all_goals_search(maze, estimator.clone())?;
                return Ok((Stage::SearchingRoute, NextPhase::Ready(search)));
            }
            Objective::MazeGoals if maze.goal_mode == GoalMode::Nearest => return self.start_nearest_tour(state),
            Objective::ClosestCell(cell_index) if !algorithm.reaches_every_cell_on_failure() => {
                SearchTarget::One(OneGoal::new(&maze.grid, cell_index))
            }
            Objective::UnreachableGoal(goal) => SearchTarget::One(OneGoal::new(&maze.grid, goal)),
            Objective::MazeGoals | Objective::ClosestCell(_) => SearchTarget::from_maze(maze)?,
        };
        if let Objective::ClosestCell(cell_index) = *self.objective {
            state.counts.closest_cell = Some(cell_index as u32);
        }
        match algorithm {
            SearchAlgorithm::Replan => self.start_replanning(maze, target),
            SearchAlgorithm::DeadEndFill => {
                // The neighbor order is an option of the search, so filling always uses the default one.
                let builder = SearchBuilder::new(Solver::default(), maze);
                let fill = builder.create_dead_end_fill(maze.entrance, &target);
                Ok((Stage::Filling(target), NextPhase::Ready(fill)))
            }
            _ => self.start_tree_search(maze, &target),
        }
    }

    fn start_tree_search(&self, maze: &Maze, target: &SearchTarget) -> AllocResult<(Stage, NextPhase)> {
        let search = self.builder.create_search(maze.entrance, target)?;
        Ok((Stage::SearchingTree, NextPhase::Ready(search)))
    }

    fn start_replanning(&self, maze: &Maze, target: SearchTarget) -> AllocResult<(Stage, NextPhase)> {
        let mut map = maze.clone_without_cells()?;
        map.grid.terrain = Terrain::default();
        for row in 0..map.get_size().height {
            map.grid.initialize_row(row).fill(Cell::FLOOR);
        }
        if let Objective::ClosestCell(cell_index) = *self.objective {
            map.set_goals([cell_index]);
        }
        let planner = Solver {
            algorithm: SearchAlgorithm::AStar,
            ..self.solver
        };
        let builder = SearchBuilder::new(planner, &map);
        let create_planner = Box::new(move |start| builder.create_search(start, &target));
        let replanner = Replanner::new(map, self.solver.diagonal_rule, create_planner);
        Ok((Stage::SearchingRoute, NextPhase::Ready(Box::new(replanner))))
    }

    fn start_nearest_tour(&self, state: &mut RunState) -> AllocResult<(Stage, NextPhase)> {
        let entrance = state.maze.entrance;
        let mut goals = GoalList::new(&state.maze)?;
        // If the entrance is the only goal, one search finds it there.
        if goals.contains(entrance) && state.maze.has_several_goals() {
            visit_goal(state, &mut goals, entrance)?;
        }
        self.start_nearest_search(state, goals)
    }

    fn start_nearest_search(&self, state: &mut RunState, goals: GoalList) -> AllocResult<(Stage, NextPhase)> {
        let last_visit = state.route.goal_visits.last();
        let start = last_visit.map_or(state.maze.entrance, |visit| visit.cell_index);
        state.counts.reached_goal = None;
        // Iterative deepening counts each of its iterations.
        state.counts.searches += u32::from(self.solver.algorithm != SearchAlgorithm::IterativeDeepening);
        let search = self
            .builder
            .create_search(start, &SearchTarget::Several(goals.clone()))?;
        Ok((Stage::SearchingNearest(goals), NextPhase::Ready(search)))
    }

    fn walk_to_nearest_goal(&self, state: &mut RunState, mut goals: GoalList) -> AllocResult<(Stage, NextPhase)> {
        let Some(goal) = state.counts.reached_goal.map(|goal| goal as usize) else {
            return Ok(finish_without_path(state));
        };
        append_tree_path(state, goal)?;
        visit_goal(state, &mut goals, goal)?;
        if goals.is_empty() {
            return Ok(start_route_marker(&state.maze));
        }
        state.counts.route_length = state.route.moves.len() as u32;
        let eraser = MarkEraser::new(state, self.solver.diagonal_rule.get_directions(), goal);
        Ok((Stage::ErasingTree(goals), NextPhase::Ready(Box::new(eraser))))
    }
}

/// Records that the route so far ends at `goal`.
fn visit_goal(state: &mut RunState, goals: &mut GoalList, goal: usize) -> AllocResult {
    goals.remove_goal(goal);
    state.route.goal_visits.push(GoalVisit {
        cell_index: goal,
        move_count: state.route.moves.len(),
    })
}

fn finish_without_path(state: &mut RunState) -> (Stage, NextPhase) {
    state.counts.answer = Some(Answer::NoPath);
    (Stage::MarkingPath, NextPhase::Finished)
}

fn trace_path(state: &mut RunState) -> (Stage, NextPhase) {
    let counts = state.counts;
    let last_cell = match (counts.meeting, counts.reached_goal.or(counts.closest_cell)) {
        (Some(meeting), _) => meeting.cell_index,
        (None, Some(cell_index)) => cell_index as usize,
        (None, None) => return finish_without_path(state),
    };
    let tracer = PathTracer::new(&state.maze.grid, last_cell);
    (Stage::MarkingPath, NextPhase::Ready(Box::new(tracer)))
}

fn mark_route(state: &mut RunState) -> AllocResult<(Stage, NextPhase)> {
    if state.counts.reached_goal.is_none() {
        return Ok(finish_without_path(state));
    }
    let RunState { maze, route, .. } = state;
    if maze.goal_mode.visits_every_goal() {
        let mut remaining_goals: HashSet<usize> = maze.iter_goals().collect();
        for (move_count, cell_index) in maze.grid.iter_path_cells(maze.entrance, &route.moves).enumerate() {
            if remaining_goals.remove(&cell_index) {
                route.goal_visits.push(GoalVisit { cell_index, move_count })?;
            }
        }
    }
    Ok(start_route_marker(maze))
}

fn start_route_marker(maze: &Maze) -> (Stage, NextPhase) {
    (Stage::MarkingPath, NextPhase::Ready(Box::new(RouteMarker::new(maze))))
}
