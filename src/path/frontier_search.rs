//! The one loop behind `bfs`, `stack`, `dfs`, `dijkstra`, `astar` and `greedy`. They differ only in their [`Frontier`].

use super::frontier::{Frontier, FrontierPseudocode};
use super::goal_wording::GoalWording;
use super::problem::{GoalKind, SearchProblem};
use super::trace::TRACE_LINE;
use crate::collections::AllocResult;
use crate::locale::{MessageKey, message};
use crate::maze::{Marks, Position};
use crate::runner::{
    FrontierEntry, FrontierIter, Metric, PseudocodeLine, StepContext, StepEvent, StepObserver, StepRecord, StepStatus,
    Stepper, TreeGrowth,
};

/// When a search notices the goal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GoalTest {
    /// As soon as the goal is reached, as a successor.
    OnGeneration,
    /// When the goal is popped from the frontier. A solver code calls this `late`.
    OnExpansion,
}

pub struct FrontierSearch<P, F> {
    problem: P,
    frontier: F,
    goal_test: GoalTest,
    has_found_goal: bool,
}

impl<P: SearchProblem, F: Frontier<P>> FrontierSearch<P, F> {
    /// `frontier` holds the start state.
    pub fn new(problem: P, frontier: F, goal_test: GoalTest) -> FrontierSearch<P, F> {
        FrontierSearch {
            problem,
            frontier,
            goal_test,
            has_found_goal: false,
        }
    }

    /// A state that was pushed again leaves a stale entry behind, which is discarded when it is popped.
    #[inline(always)]
    fn pop_node(&mut self, context: &mut StepContext<impl StepObserver>) -> AllocResult<usize> {
        loop {
            let entry = self.frontier.pop_entry(&self.problem, context)?;
            if self.problem.get_node(context.get_cells(), entry.state).is_in_frontier() {
                self.problem.close_node(context, entry.state);
                context.emit_event(StepEvent::Expanded, self.problem.locate_entry(entry));
                return Ok(entry.state);
            }
            context.emit_event(StepEvent::Discarded, self.problem.locate_entry(entry));
        }
    }

    /// Offers each successor to the frontier, and makes `node` the parent of those that it accepts.
    #[inline(always)]
    fn expand_node(&mut self, context: &mut StepContext<impl StepObserver>, node: usize) -> AllocResult {
        self.problem.prepare_successors(context, node)?;
        if P::GOAL_KIND == GoalKind::AllGoals {
            self.frontier.reserve_states(self.problem.get_state_limit())?;
        }
        let successors = self.problem.get_successors(context.get_cells(), node);
        let mut new_count = 0;
        for successor in self.frontier.select_candidates(successors) {
            let pushed_entry = self.frontier.offer_successor(&self.problem, successor)?;
            if F::ACCEPTS_EXACTLY_NEW {
                self.problem.link_to_parent_if_new(context, successor, Marks::empty());
            } else if pushed_entry.is_some() {
                self.problem.link_to_parent(context, successor);
            }
            if let Some(entry) = pushed_entry {
                let event = if successor.is_new() {
                    StepEvent::Pushed
                } else {
                    StepEvent::Relaxed
                };
                context.emit_event(event, entry.with_cell_index(successor.cell_index));
            }
            new_count += u32::from(successor.is_new());
        }
        context.count_reached_cells(new_count);
        context.counts.expanded += 1;
        Ok(())
    }

    fn stop_at_goal(&mut self, context: &mut StepContext<impl StepObserver>, goal: usize) -> AllocResult {
        self.has_found_goal = true;
        context.emit_event(StepEvent::GoalFound, self.problem.locate_entry(goal.into()));
        self.problem.record_goal(context, goal)
    }
}

impl<P: SearchProblem, F: Frontier<P>> Stepper for FrontierSearch<P, F> {
    const FRONTIER_NAME: Option<MessageKey> = Some(F::NAME);
    const TREE_GROWTH: Option<TreeGrowth> = F::TREE_GROWTH;

    fn initialize_state(&mut self, context: &mut StepContext<impl StepObserver>) {
        self.problem.add_root(context, self.problem.get_start(), Marks::empty());
    }

    fn poll_status(&mut self, context: &mut StepContext<impl StepObserver>) -> StepStatus {
        if context.counts.frontier_size > 0 && !self.has_found_goal {
            return StepStatus::Ready;
        }
        let depth = self.frontier.get_tree_depth(&self.problem, context.get_cells());
        context.counts.depth = context.counts.depth.max(depth);
        StepStatus::Finished
    }

    fn take_step(&mut self, context: &mut StepContext<impl StepObserver>) -> AllocResult {
        let node = self.pop_node(context)?;
        if self.problem.is_goal(node) {
            return self.stop_at_goal(context, node);
        }
        self.expand_node(context, node)?;
        if self.goal_test == GoalTest::OnGeneration
            && let Some(goal) = self.problem.find_reached_goal(context.get_cells(), node)
        {
            self.stop_at_goal(context, goal)?;
        }
        Ok(())
    }

    fn release_memory(&mut self) {
        self.frontier.release_memory();
    }

    fn get_pseudocode(&self) -> Vec<PseudocodeLine> {
        list_pseudocode(self.frontier.get_pseudocode(), self.goal_test, P::GOAL_KIND)
    }

    fn describe_step(&self, step: &StepRecord, cell: Position) -> String {
        let metrics = step.get_focus().map_or_default(|entry| self.get_metrics(entry));
        describe_expansion(step, cell, &metrics, self.goal_test, P::GOAL_KIND)
    }

    fn iter_frontier<'a>(&'a self, _last_step: &StepRecord<'a>) -> FrontierIter<'a> {
        let entries = self.frontier.iter_entries();
        Box::new(entries.map(|entry| self.problem.locate_entry(entry)))
    }

    fn is_in_frontier(&self, entry: FrontierEntry) -> Option<bool> {
        // That problem keeps its nodes outside the grid.
        (P::GOAL_KIND == GoalKind::AllGoals).then(|| self.problem.get_node(&[], entry.state).is_in_frontier())
    }

    fn format_state_suffix(&self, entry: FrontierEntry) -> String {
        self.problem.format_state_suffix(entry.state)
    }

    fn get_max_move_cost(&self) -> Option<f64> {
        let is_best_first = F::TREE_GROWTH.is_none();
        let has_one_state_per_cell = self.problem.get_state_metric(self.problem.get_start()).is_none();
        let bounds = self.problem.get_cost_bounds();
        (is_best_first && has_one_state_per_cell).then(|| bounds.max_move_cost as f64 / bounds.fixed_one)
    }

    fn get_node_scores(&self, cell_index: usize, path_cost: f64) -> Vec<Metric> {
        let fixed_path_cost = (path_cost * self.problem.get_cost_bounds().fixed_one).round() as u64;
        self.get_metrics(FrontierEntry::new(cell_index, fixed_path_cost))
    }

    fn get_metrics(&self, entry: FrontierEntry) -> Vec<Metric> {
        let mut metrics = Vec::from_iter(self.problem.get_state_metric(entry.state));
        metrics.extend(self.frontier.get_metrics(&self.problem, entry));
        metrics
    }
}

#[inline(never)]
fn list_pseudocode(
    frontier_lines: FrontierPseudocode,
    goal_test: GoalTest,
    goal_kind: GoalKind,
) -> Vec<PseudocodeLine> {
    let wording = GoalWording::for_kind(goal_kind);
    let mut lines = vec![
        PseudocodeLine::new(0, frontier_lines.push_start).highlight_on(StepEvent::Started),
        PseudocodeLine::new(0, frontier_lines.loop_condition),
        PseudocodeLine::new(1, frontier_lines.pop_node).highlight_on(StepEvent::Expanded),
    ];
    if goal_test == GoalTest::OnExpansion {
        lines.push(PseudocodeLine::new(1, wording.stop_at_goal).highlight_on(StepEvent::GoalFound));
    }
    lines.push(PseudocodeLine::new(1, MessageKey("search-code-for-each-successor")));
    lines.push(PseudocodeLine::new(2, wording.push_new).highlight_on(StepEvent::Pushed));
    for text in frontier_lines.relax_node {
        lines.push(PseudocodeLine::new(2, text).highlight_on(StepEvent::Relaxed));
    }
    if goal_test == GoalTest::OnGeneration {
        lines.push(PseudocodeLine::new(1, wording.stop_if_reached).highlight_on(StepEvent::GoalFound));
    }
    lines.push(TRACE_LINE);
    lines
}

/// The last of `metrics` is the one that orders the frontier.
#[inline(never)]
fn describe_expansion(
    step: &StepRecord,
    cell: Position,
    metrics: &[Metric],
    goal_test: GoalTest,
    goal_kind: GoalKind,
) -> String {
    let Metric { label, value } = metrics.last().cloned().unwrap_or_default();
    let added = step.format_positions(StepEvent::Pushed);
    if step.has_event(StepEvent::GoalFound) {
        let goal = GoalWording::for_kind(goal_kind).goal_name;
        if goal_test == GoalTest::OnGeneration && step.has_event(StepEvent::Pushed) {
            message!("search-step-reached-goal", cell, label, value, goal)
        } else {
            message!("search-step-popped-goal", cell, label, value, goal)
        }
    } else if step.has_event(StepEvent::Relaxed) {
        let relaxed = step.format_positions(StepEvent::Relaxed);
        message!("search-step-relaxed", cell, label, value, added, relaxed)
    } else {
        message!("search-step-expanded", cell, label, value, added)
    }
}
