//! Replanning, also called repeated forward A*: a solver that does not know the maze.
//!
//! It keeps a map of what it has seen, on which everything else is open floor. It plans a path on that map with A*,
//! follows the plan until the next move turns out to be blocked, and plans again from there. Its route is its whole walk.
//!
//! In the run's grid, the cells that it has seen are marked as seen, and those of its plan as in the frontier.

use std::iter;

use super::mark_eraser::erase_tree;
use super::trace::append_tree_path;
use crate::collections::{AllocResult, FallibleVec};
use crate::locale::{MessageKey, message};
use crate::maze::{Answer, Cell, DiagonalRule, Direction, Marks, Maze, Position, Route, Unit};
use crate::runner::{
    Counts, DynStepper, FrontierIter, PseudocodeLine, RunState, STEPS_PER_SLICE, StepContext, StepEvent, StepObserver,
    StepRecord, StepStatus, Stepper,
};

/// Creates a search of the map, from the cell index that it is given.
pub type PlannerFactory = Box<dyn Fn(usize) -> AllocResult<Box<dyn DynStepper>> + Send>;

#[derive(Clone, Copy, PartialEq, Eq)]
struct PlannedMove {
    direction: Direction,
    /// Where it ends.
    cell_index: usize,
}

enum Activity {
    /// The next step is a plan, whose search has not started.
    Blocked,
    /// The search for the next plan is in progress. It can take many slices.
    Planning(Box<dyn DynStepper>),
    /// That search has ended, and the next step shows its result.
    Planned(AllocResult),
    Walking,
    Finished,
}

pub struct Replanner {
    /// The map, in which the searches grow their trees.
    map: RunState,
    create_planner: PlannerFactory,
    diagonal_rule: DiagonalRule,
    cell_index: usize,
    /// The next move is last.
    plan: FallibleVec<PlannedMove>,
    activity: Activity,
    /// The steps that searches have taken since the last pause.
    planning_step_count: u64,
}

impl Replanner {
    /// `map` has the entrance and goals of the maze, but no walls and no terrain.
    pub fn new(map: Maze, diagonal_rule: DiagonalRule, create_planner: PlannerFactory) -> Replanner {
        Replanner {
            cell_index: map.entrance,
            map: RunState::new(map),
            create_planner,
            diagonal_rule,
            plan: FallibleVec::default(),
            activity: Activity::Blocked,
            planning_step_count: 0,
        }
    }

    /// Copies one cell of the maze to the map, and returns whether it is open.
    fn see_cell(&mut self, context: &mut StepContext<impl StepObserver>, cell_index: usize) -> bool {
        let cell = context.get_cell(cell_index);
        if cell != Cell::OUTSIDE && !cell.is_seen() {
            context.set_cell(cell_index, cell.with_marks(Marks::SEEN));
            self.map.maze.grid.set_cell(cell_index, cell.without_any_marks());
        }
        cell.is_open()
    }

    fn see_neighbors(&mut self, context: &mut StepContext<impl StepObserver>) {
        // Around a room are its four doors or walls, and the posts between them.
        let directions = match context.unit {
            Unit::Cell => self.diagonal_rule.get_directions(),
            Unit::Room => &Direction::ALL,
        };
        for &direction in directions {
            let is_open = self.see_cell(context, context.size.get_neighbor(self.cell_index, direction));
            if context.unit == Unit::Room && is_open && !direction.is_diagonal() {
                self.see_cell(context, self.map.maze.grid.apply_move(self.cell_index, direction));
            }
        }
    }

    /// Does at most one slice of the search for the next plan.
    fn continue_planning(&mut self) -> AllocResult {
        if let Activity::Blocked = self.activity {
            self.map.counts = Counts::default();
            self.map.route = Route::default();
            let mut planner = (self.create_planner)(self.cell_index)?;
            planner.start_unwatched(&mut self.map);
            self.activity = Activity::Planning(planner);
        }
        if let Activity::Planning(planner) = &mut self.activity {
            let batch = planner.take_steps(&mut self.map, None, STEPS_PER_SLICE)?;
            self.planning_step_count += batch.step_count;
            if batch.next_status == StepStatus::Finished {
                self.activity = Activity::Planned(Ok(()));
            }
        }
        Ok(())
    }

    /// Replaces the plan with the result of the search that has just ended.
    fn adopt_plan(&mut self, context: &mut StepContext<impl StepObserver>) -> AllocResult {
        let search_counts = self.map.counts;
        context.counts.searches += 1;
        context.counts.expanded += search_counts.expanded;
        context.counts.depth = context.counts.depth.max(search_counts.depth);
        context.emit_event(StepEvent::Continued, self.cell_index);

        if let Some(goal) = search_counts.reached_goal {
            append_tree_path(&mut self.map, goal as usize)?;
        }
        erase_tree(&mut self.map, self.diagonal_rule.get_directions())?;
        let moves = &self.map.route.moves;
        let mut new_plan = FallibleVec::default();
        let planned_cells = self.map.maze.grid.iter_path_cells(self.cell_index, moves).skip(1);
        for (&direction, cell_index) in iter::zip(moves.iter(), planned_cells) {
            new_plan.push(PlannedMove { direction, cell_index })?;
        }
        new_plan.reverse();
        self.replace_plan(context, &new_plan)?;

        self.activity = Activity::Walking;
        if search_counts.reached_goal.is_none() {
            context.emit_event(StepEvent::SearchExhausted, self.cell_index);
            context.counts.answer = Some(Answer::NoPath);
            self.activity = Activity::Finished;
        }
        Ok(())
    }

    /// Two plans in a row mostly end alike, and that part of the marks is left as it is.
    fn replace_plan(&mut self, context: &mut StepContext<impl StepObserver>, new_plan: &[PlannedMove]) -> AllocResult {
        let shared_count = iter::zip(self.plan.iter(), new_plan)
            .take_while(|(old_move, new_move)| old_move == new_move)
            .count();
        while self.plan.len() > shared_count {
            self.pop_move(context);
        }
        for &planned_move in &new_plan[shared_count..] {
            self.plan.push(planned_move)?;
            Self::mark_move(context, planned_move, true);
            context.emit_event(StepEvent::Pushed, planned_move.cell_index);
        }
        context.counts.frontier_size = self.plan.len() as u32;
        context.counts.peak_frontier = context.counts.peak_frontier.max(context.counts.frontier_size);
        Ok(())
    }

    fn pop_move(&mut self, context: &mut StepContext<impl StepObserver>) -> PlannedMove {
        let planned_move = self.plan.pop().expect("the plan is not empty");
        Self::mark_move(context, planned_move, false);
        context.emit_event(StepEvent::Discarded, planned_move.cell_index);
        context.counts.frontier_size -= 1;
        planned_move
    }

    /// Marks or unmarks the cell at which a move ends and, between rooms, its door.
    fn mark_move(context: &mut StepContext<impl StepObserver>, planned_move: PlannedMove, is_planned: bool) {
        let mut cell_index = planned_move.cell_index;
        for _ in 0..context.unit.get_stride() {
            let unmarked_cell = context.get_cell(cell_index).without_marks(Marks::IN_FRONTIER);
            let marks = if is_planned { Marks::IN_FRONTIER } else { Marks::empty() };
            context.set_cell(cell_index, unmarked_cell.with_marks(marks));
            cell_index = context
                .size
                .get_neighbor(cell_index, planned_move.direction.get_opposite());
        }
    }

    fn follow_plan(&mut self, context: &mut StepContext<impl StepObserver>) -> AllocResult {
        let PlannedMove { direction, cell_index } = self.pop_move(context);
        self.cell_index = cell_index;
        context.emit_event(StepEvent::Moved, cell_index);
        context
            .route
            .add_move(direction, context.terrain.get_cost(cell_index))?;
        context.counts.route_length += 1;
        if !context.get_cell(cell_index).is_reached() {
            let node = Cell::new_leaf(direction.get_opposite()).without_marks(Marks::IN_FRONTIER);
            context.set_cell(cell_index, node);
            context.record_depth(cell_index);
            if context.unit == Unit::Room {
                let door = context.size.get_neighbor(cell_index, direction.get_opposite());
                context.mark_door(door, cell_index);
            }
            context.counts.reached += 1;
        }
        self.see_neighbors(context);

        let grid = &self.map.maze.grid;
        match self.plan.last() {
            None => {
                context.emit_event(StepEvent::GoalFound, cell_index);
                context.counts.reached_goal = Some(cell_index as u32);
                self.activity = Activity::Finished;
            }
            Some(next_move) if !grid.allows_move(cell_index, next_move.direction, self.diagonal_rule) => {
                context.emit_event(StepEvent::Skipped, next_move.cell_index);
                self.activity = Activity::Blocked;
            }
            Some(_) => {}
        }
        Ok(())
    }
}

impl Stepper for Replanner {
    const FRONTIER_NAME: Option<MessageKey> = Some(MessageKey("frontier-plan"));

    fn initialize_state(&mut self, context: &mut StepContext<impl StepObserver>) {
        context.mark_root(self.cell_index, Marks::empty());
        context.set_cell(self.cell_index, Cell::ROOT.without_marks(Marks::IN_FRONTIER));
        context.counts.reached = 1;
        self.see_neighbors(context);
        if self.map.maze.is_goal(self.cell_index) {
            context.counts.reached_goal = Some(self.cell_index as u32);
            self.activity = Activity::Finished;
        }
    }

    /// A plan is one step, however long its search takes. So the search runs here, where it can be interrupted.
    fn poll_status(&mut self, _context: &mut StepContext<impl StepObserver>) -> StepStatus {
        if let Err(error) = self.continue_planning() {
            self.activity = Activity::Planned(Err(error));
        }
        if self.planning_step_count >= STEPS_PER_SLICE {
            self.planning_step_count = 0;
            return StepStatus::Pending;
        }
        StepStatus::from_condition(!matches!(self.activity, Activity::Finished))
    }

    fn take_step(&mut self, context: &mut StepContext<impl StepObserver>) -> AllocResult {
        if let Activity::Planned(result) = self.activity {
            result?;
            self.adopt_plan(context)
        } else {
            self.follow_plan(context)
        }
    }

    fn get_pseudocode(&self) -> Vec<PseudocodeLine> {
        vec![
            PseudocodeLine::new(0, MessageKey("replan-code-look")).highlight_on(StepEvent::Started),
            PseudocodeLine::new(0, MessageKey("replan-code-until-goal")).highlight_on(StepEvent::GoalFound),
            PseudocodeLine::new(1, MessageKey("replan-code-plan")).highlight_on(StepEvent::Continued),
            PseudocodeLine::new(1, MessageKey("replan-code-stop-without-plan"))
                .highlight_on(StepEvent::SearchExhausted),
            PseudocodeLine::new(1, MessageKey("replan-code-while-open")).highlight_on(StepEvent::Skipped),
            PseudocodeLine::new(2, MessageKey("replan-code-move")).highlight_on(StepEvent::Moved),
            PseudocodeLine::new(0, MessageKey("replan-code-route")).highlight_on(StepEvent::Traced),
        ]
    }

    fn describe_step(&self, step: &StepRecord, cell: Position) -> String {
        if step.has_event(StepEvent::SearchExhausted) {
            message!("replan-step-no-plan", cell)
        } else if step.has_event(StepEvent::Continued) {
            message!("replan-step-planned", cell)
        } else if step.has_event(StepEvent::GoalFound) {
            message!("replan-step-arrived", cell)
        } else if step.has_event(StepEvent::Skipped) {
            let next = step.format_positions(StepEvent::Skipped);
            message!("replan-step-blocked", cell, next)
        } else {
            message!("replan-step-moved", cell)
        }
    }

    fn iter_frontier<'a>(&'a self, _last_step: &StepRecord<'a>) -> FrontierIter<'a> {
        Box::new(
            self.plan
                .iter()
                .rev()
                .map(|planned_move| planned_move.cell_index.into()),
        )
    }
}
