//! The wall follower keeps a wall on its left.
//!
//! If that brings it back to its first move, the exit may still be on an island of walls, so it gives up. It reports "no
//! path" only if it has visited every cell that can be reached.

use std::iter;

use super::problem::{GridProblem, Successors};
use super::trace::TRACE_LINE;
use crate::collections::AllocResult;
use crate::locale::{MessageKey, message};
use crate::maze::{Answer, Cell, Direction, Marks, Position};
use crate::runner::{
    FrontierIter, PseudocodeLine, StepContext, StepEvent, StepObserver, StepRecord, StepStatus, Stepper,
};

pub struct WallFollower<P> {
    problem: P,
    current_state: usize,
    /// The level of `current_state` in the tree of first visits.
    current_level: u32,
    /// `None` while it walks upward in search of a wall.
    heading: Option<Direction>,
    /// The state and direction of its first move along a wall.
    first_move: Option<(usize, Direction)>,
    /// The number of moves that lead from a visited state to an unvisited one.
    untried_move_count: usize,
    is_finished: bool,
}

impl<P: GridProblem> WallFollower<P> {
    pub fn new(problem: P) -> WallFollower<P> {
        WallFollower {
            current_state: problem.get_start(),
            problem,
            current_level: 0,
            heading: None,
            first_move: None,
            untried_move_count: 0,
            is_finished: false,
        }
    }

    /// Faces left, ahead, right or back: the first of them that is open.
    fn choose_direction(&mut self, cells: &[Cell]) -> Direction {
        let successors = self.problem.get_successors(cells, self.current_state);

        let Some(heading) = self.heading.or_else(|| find_initial_heading(successors.clone())) else {
            return Direction::Up;
        };
        let mut is_open = [false; Direction::ALL.len()];
        for successor in successors {
            is_open[successor.direction as usize] = successor.is_legal();
        }
        let mut direction = heading.rotate_clockwise().get_opposite();
        while !is_open[direction as usize] {
            direction = direction.rotate_clockwise();
        }
        self.heading = Some(direction);
        direction
    }

    /// Must be called at the first visit to each state.
    fn update_untried_move_count(&mut self, cells: &[Cell]) {
        for successor in self.problem.get_successors(cells, self.current_state) {
            self.untried_move_count += usize::from(successor.is_new());
            self.untried_move_count -= usize::from(successor.is_legal() && successor.node.is_reached());
        }
    }

    /// The level of a state next to the current one. A walk along a wall nearly always returns to a near ancestor.
    fn find_level(&self, context: &StepContext<impl StepObserver>, neighbor: usize) -> u32 {
        let get_parent = |&state: &usize| Some(self.problem.apply_move(state, context.get_parent_direction(state)?));
        if context.get_cell(neighbor) == Cell::FLOOR || get_parent(&neighbor) == Some(self.current_state) {
            return self.current_level + 1;
        }
        match iter::successors(Some(self.current_state), get_parent).position(|ancestor| ancestor == neighbor) {
            Some(distance) => self.current_level - distance as u32,
            None => iter::successors(get_parent(&neighbor), get_parent).count() as u32,
        }
    }

    fn move_forward(&mut self, context: &mut StepContext<impl StepObserver>, direction: Direction) {
        let next_state = self.problem.apply_move(self.current_state, direction);
        self.current_level = self.find_level(context, next_state);
        self.current_state = next_state;
        context.counts.depth = context.counts.depth.max(self.current_level);
        context.emit_event(StepEvent::Moved, next_state);

        // Only a first visit sets a parent, so the traced path has none of the walk's detours.
        if context.get_cell(next_state) == Cell::FLOOR {
            context.set_cell(next_state, Cell::new_leaf(direction.get_opposite()));
            self.problem.draw_parent_edge(context, next_state);
            context.emit_event(StepEvent::Pushed, next_state);
            context.count_reached_cells(1);
            self.update_untried_move_count(context.get_cells());
        }
        self.stop_if_at_goal(context);
        context.emit_event_if(self.is_finished, StepEvent::GoalFound, next_state);
    }

    fn stop_if_at_goal(&mut self, context: &mut StepContext<impl StepObserver>) {
        if self.problem.is_goal(self.current_state) {
            self.is_finished = true;
            context.counts.reached_goal = Some(self.current_state as u32);
        }
    }

    fn move_or_stop(&mut self, context: &mut StepContext<impl StepObserver>) {
        if self.untried_move_count == 0 {
            self.is_finished = true;
            context.emit_event(StepEvent::SearchExhausted, self.current_state);
            return;
        }
        let direction = self.choose_direction(context.get_cells());
        let this_move = Some((self.current_state, direction));
        if this_move == self.first_move {
            self.is_finished = true;
            context.counts.answer = Some(Answer::GaveUp);
            context.emit_event(
                StepEvent::GaveUp,
                self.problem.apply_move(self.current_state, direction),
            );
            return;
        }
        if self.first_move.is_none() && self.heading.is_some() {
            self.first_move = this_move;
        }
        self.move_forward(context, direction);
    }
}

/// The heading that puts an adjacent wall on the left. The outside is preferred, as it touches any exit in the border.
fn find_initial_heading(mut successors: impl Successors) -> Option<Direction> {
    let outside = successors.clone().find(|successor| successor.node == Cell::OUTSIDE);
    let wall = outside.or_else(|| successors.find(|successor| !successor.is_legal()))?;
    Some(wall.direction.rotate_clockwise())
}

impl<P: GridProblem> Stepper for WallFollower<P> {
    fn initialize_state(&mut self, context: &mut StepContext<impl StepObserver>) {
        context.add_root(self.current_state, Marks::empty());
        self.update_untried_move_count(context.get_cells());
        self.stop_if_at_goal(context);
    }

    fn poll_status(&mut self, _context: &mut StepContext<impl StepObserver>) -> StepStatus {
        StepStatus::from_condition(!self.is_finished)
    }

    fn take_step(&mut self, context: &mut StepContext<impl StepObserver>) -> AllocResult {
        let state = self.current_state;
        let is_first_visit = context.get_cell(state).is_in_frontier();
        if is_first_visit {
            context.close_cell(state);
            context.counts.expanded += 1;
        }
        self.move_or_stop(context);
        context.emit_event_if(is_first_visit, StepEvent::Expanded, state);
        Ok(())
    }

    fn get_pseudocode(&self) -> Vec<PseudocodeLine> {
        vec![
            PseudocodeLine::new(0, MessageKey("wall-code-find-wall")).highlight_on(StepEvent::Started),
            PseudocodeLine::new(0, MessageKey("wall-code-until-goal")).highlight_on(StepEvent::GoalFound),
            PseudocodeLine::new(1, MessageKey("wall-code-stop-if-exhausted")).highlight_on(StepEvent::SearchExhausted),
            PseudocodeLine::new(1, MessageKey("wall-code-choose-direction")),
            PseudocodeLine::new(2, MessageKey("wall-code-first-open")),
            PseudocodeLine::new(1, MessageKey("wall-code-give-up")).highlight_on(StepEvent::GaveUp),
            PseudocodeLine::new(1, MessageKey("wall-code-move-forward")).highlight_on(StepEvent::Moved),
            PseudocodeLine::new(1, MessageKey("wall-code-set-parent")).highlight_on(StepEvent::Pushed),
            TRACE_LINE,
        ]
    }

    fn describe_step(&self, step: &StepRecord, cell: Position) -> String {
        if step.has_event(StepEvent::GaveUp) || step.has_event(StepEvent::SearchExhausted) {
            message!("wall-step-stopped", cell)
        } else if step.has_event(StepEvent::Pushed) {
            message!("wall-step-advanced", cell)
        } else {
            message!("wall-step-returned", cell)
        }
    }

    fn iter_frontier<'a>(&'a self, _last_step: &StepRecord<'a>) -> FrontierIter<'a> {
        Box::new(iter::once(self.current_state.into()))
    }
}
