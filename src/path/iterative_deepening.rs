//! Iterative deepening: a depth-first search that goes no deeper than a limit, repeated with the limits 0, 1, 2 and so on.
//!
//! The first limit at which it finds a goal is the fewest moves. A maze can have exponentially many paths to one cell,
//! so within an iteration it enters a cell again only at a smaller depth than before.

use std::mem;

use super::goal_wording::GoalWording;
use super::problem::{SearchProblem, Successor};
use super::trace::TRACE_LINE;
use crate::collections::{AllocResult, FallibleVec, IndexStack};
use crate::locale::{MessageKey, message};
use crate::maze::{Marks, Position};
use crate::runner::{
    FrontierEntry, FrontierIter, Metric, PseudocodeLine, StepContext, StepEvent, StepObserver, StepRecord, StepStatus,
    Stepper, TreeGrowth,
};

/// One call of the recursive search.
#[derive(Clone, Copy)]
struct Frame {
    state: u32,
    /// The number of successors that the call has tried.
    tried_count: u8,
}

pub struct IterativeDeepening<P> {
    problem: P,
    depth_limit: usize,
    /// The call stack, which is the path from the start. It is empty between iterations.
    frames: FallibleVec<Frame>,
    entry_depths: EntryDepths,
    /// Whether this iteration has entered a state that no earlier one did.
    has_new_states: bool,
    is_finished: bool,
}

impl<P: SearchProblem> IterativeDeepening<P> {
    pub fn new(problem: P) -> AllocResult<IterativeDeepening<P>> {
        let start = problem.get_start();
        let mut search = IterativeDeepening {
            entry_depths: EntryDepths::new(problem.get_state_limit())?,
            problem,
            depth_limit: 0,
            frames: FallibleVec::default(),
            has_new_states: false,
            is_finished: false,
        };
        search.push_frame(start)?;
        Ok(search)
    }

    fn create_entry(&self, state: usize, depth: usize) -> FrontierEntry {
        self.problem.locate_entry(FrontierEntry::new(state, depth as u64))
    }

    /// Returns whether no iteration has entered `state` before.
    fn push_frame(&mut self, state: usize) -> AllocResult<bool> {
        let is_new = self.entry_depths.record_entry(state, self.frames.len())?;
        self.has_new_states |= is_new;
        self.frames.push(Frame {
            state: state as u32,
            tried_count: 0,
        })?;
        Ok(is_new)
    }

    fn begin_next_iteration(&mut self, context: &mut StepContext<impl StepObserver>) -> AllocResult {
        while let Some(state) = self.entry_depths.forget_next_state() {
            self.problem.remove_node(context, state);
        }
        self.depth_limit += 1;
        self.has_new_states = false;
        context.counts.searches += 1;

        let start = self.problem.get_start();
        context.emit_event(StepEvent::Restarted, self.create_entry(start, self.depth_limit));
        self.push_frame(start)?;
        self.problem.add_root(context, start, Marks::empty());
        // The start has been reached before.
        context.counts.reached -= 1;
        self.visit_top_state(context, start)
    }

    /// Returns from calls until one has a successor to enter, and returns that successor.
    fn backtrack_to_successor(
        &mut self,
        context: &mut StepContext<impl StepObserver>,
    ) -> AllocResult<Option<Successor>> {
        while let Some(&frame) = self.frames.last() {
            let state = frame.state as usize;
            let depth = self.frames.len() - 1;
            if depth < self.depth_limit {
                self.problem.prepare_successors(context, state)?;
                self.entry_depths.grow_to(self.problem.get_state_limit())?;
                let successors = self.problem.get_successors(context.get_cells(), state);
                for (tried_count, successor) in (1..).zip(successors).skip(frame.tried_count.into()) {
                    if successor.is_legal() && self.entry_depths.is_smaller(successor.state, depth + 1) {
                        self.frames[depth].tried_count = tried_count;
                        return Ok(Some(successor));
                    }
                }
            }
            self.frames.pop();
            self.problem.close_node(context, state);
            context.emit_event(StepEvent::Discarded, self.create_entry(state, depth));
        }
        Ok(None)
    }

    fn enter_successor(&mut self, context: &mut StepContext<impl StepObserver>, successor: Successor) -> AllocResult {
        let state = successor.state;
        if successor.node.is_reached() {
            self.problem.remove_node(context, state);
        }
        self.problem.link_to_parent(context, successor);
        self.problem.draw_parent_edge(context, state);
        context.emit_event(StepEvent::Pushed, self.create_entry(state, self.frames.len()));
        context.counts.depth = context.counts.depth.max(self.frames.len() as u32);

        let is_new = self.push_frame(state)?;
        context.count_reached_cells(1);
        context.counts.reached -= u32::from(!is_new);
        self.visit_top_state(context, state)
    }

    /// The first statements of a call: the goal test and the test of the limit.
    fn visit_top_state(&mut self, context: &mut StepContext<impl StepObserver>, state: usize) -> AllocResult {
        let depth = self.frames.len() - 1;
        if self.problem.is_goal(state) {
            self.is_finished = true;
            context.emit_event(StepEvent::GoalFound, self.create_entry(state, depth));
            self.problem.record_goal(context, state)?;
        } else if depth < self.depth_limit {
            context.counts.expanded += 1;
            context.emit_event(StepEvent::Continued, self.create_entry(state, depth));
        } else {
            context.emit_event(StepEvent::Skipped, self.create_entry(state, depth));
        }
        Ok(())
    }

    fn end_iteration(&mut self, context: &mut StepContext<impl StepObserver>) {
        self.is_finished = !self.has_new_states;
        let event = if self.is_finished {
            StepEvent::SearchExhausted
        } else {
            StepEvent::LevelFinished
        };
        context.emit_event(event, self.create_entry(self.problem.get_start(), self.depth_limit));
    }
}

impl<P: SearchProblem> Stepper for IterativeDeepening<P> {
    const FRONTIER_NAME: Option<MessageKey> = Some(MessageKey("frontier-call-stack"));
    const TREE_GROWTH: Option<TreeGrowth> = Some(TreeGrowth::DepthFirst);

    fn initialize_state(&mut self, context: &mut StepContext<impl StepObserver>) {
        self.problem.add_root(context, self.problem.get_start(), Marks::empty());
        context.counts.searches += 1;
    }

    fn poll_status(&mut self, _context: &mut StepContext<impl StepObserver>) -> StepStatus {
        StepStatus::from_condition(!self.is_finished)
    }

    fn take_step(&mut self, context: &mut StepContext<impl StepObserver>) -> AllocResult {
        if self.frames.is_empty() {
            return self.begin_next_iteration(context);
        }
        let start = self.problem.get_start();
        if self.depth_limit == 0 && self.problem.is_goal(start) {
            return self.visit_top_state(context, start);
        }
        match self.backtrack_to_successor(context)? {
            Some(successor) => self.enter_successor(context, successor)?,
            None => self.end_iteration(context),
        }
        Ok(())
    }

    fn release_memory(&mut self) {
        mem::take(&mut self.entry_depths);
    }

    fn get_pseudocode(&self) -> Vec<PseudocodeLine> {
        let stop_at_goal = GoalWording::for_kind(P::GOAL_KIND).stop_at_goal;
        vec![
            PseudocodeLine::new(0, MessageKey("ids-code-for-each-limit")).highlight_on(StepEvent::Started),
            PseudocodeLine::new(1, MessageKey("ids-code-restart")).highlight_on(StepEvent::Restarted),
            PseudocodeLine::new(1, MessageKey("ids-code-stop-if-exhausted")).highlight_on(StepEvent::SearchExhausted),
            PseudocodeLine::new(0, MessageKey("ids-code-define-visit")).highlight_on(StepEvent::Pushed),
            PseudocodeLine::new(1, stop_at_goal).highlight_on(StepEvent::GoalFound),
            PseudocodeLine::new(1, MessageKey("ids-code-return-at-limit")).highlight_on(StepEvent::Skipped),
            PseudocodeLine::new(1, MessageKey("ids-code-for-each-successor")).highlight_on(StepEvent::Continued),
            PseudocodeLine::new(2, MessageKey("ids-code-recurse")).highlight_on(StepEvent::Continued),
            PseudocodeLine::new(1, MessageKey("ids-code-return")).highlight_on(StepEvent::Discarded),
            TRACE_LINE,
        ]
    }

    fn describe_step(&self, step: &StepRecord, cell: Position) -> String {
        // The value of an event at the start is the limit, and that of any other is the depth.
        let depth = step.get_focus().map_or(0, |entry| entry.value);
        if step.has_event(StepEvent::Restarted) {
            message!("ids-step-restarted", cell, limit = depth)
        } else if step.has_event(StepEvent::LevelFinished) {
            message!("ids-step-iteration-failed", limit = depth)
        } else if step.has_event(StepEvent::SearchExhausted) {
            message!("ids-step-exhausted", limit = depth)
        } else if step.has_event(StepEvent::GoalFound) {
            message!("ids-step-found-goal", cell, depth)
        } else if step.has_event(StepEvent::Skipped) {
            message!("ids-step-at-limit", cell, depth)
        } else {
            message!("ids-step-entered", cell, depth)
        }
    }

    fn iter_frontier<'a>(&'a self, _last_step: &StepRecord<'a>) -> FrontierIter<'a> {
        let frames = self.frames.iter().enumerate().rev();
        Box::new(frames.map(|(depth, frame)| self.create_entry(frame.state as usize, depth)))
    }

    fn format_state_suffix(&self, entry: FrontierEntry) -> String {
        self.problem.format_state_suffix(entry.state)
    }

    fn get_metrics(&self, entry: FrontierEntry) -> Vec<Metric> {
        let level = Metric::new(message!("metric-level"), entry.value);
        Vec::from_iter(self.problem.get_state_metric(entry.state).into_iter().chain([level]))
    }
}

/// The smallest depth at which the current iteration has entered each state.
#[derive(Default)]
struct EntryDepths {
    /// [`EntryDepths::NEVER`], [`EntryDepths::EARLIER`], or else the depth plus 1.
    values: FallibleVec<u32>,
    /// The states that the current iteration has entered, so that forgetting them takes no scan of the maze.
    entered_states: IndexStack,
}

impl EntryDepths {
    /// No iteration has entered the state. It is zero, so the table needs no initialization.
    const NEVER: u32 = 0;
    /// Only an earlier iteration has.
    const EARLIER: u32 = u32::MAX;

    fn new(state_limit: usize) -> AllocResult<EntryDepths> {
        Ok(EntryDepths {
            values: FallibleVec::new_zeroed(state_limit)?,
            entered_states: IndexStack::default(),
        })
    }

    fn grow_to(&mut self, state_limit: usize) -> AllocResult {
        if self.values.len() < state_limit {
            self.values.resize(state_limit, Self::NEVER)?;
        }
        Ok(())
    }

    fn is_smaller(&self, state: usize, depth: usize) -> bool {
        self.values[state] == Self::NEVER || (depth as u32 + 1) < self.values[state]
    }

    /// Returns whether no iteration has entered `state` before.
    fn record_entry(&mut self, state: usize, depth: usize) -> AllocResult<bool> {
        let previous_value = mem::replace(&mut self.values[state], depth as u32 + 1);
        if matches!(previous_value, Self::NEVER | Self::EARLIER) {
            self.entered_states.push(state)?;
        }
        Ok(previous_value == Self::NEVER)
    }

    fn forget_next_state(&mut self) -> Option<usize> {
        let state = self.entered_states.pop()?;
        self.values[state] = Self::EARLIER;
        Some(state)
    }
}
