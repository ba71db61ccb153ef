//! The original program's search, under its function names.
//!
//! A tree grows from the entrance one whole level at a time: the old leaves are tried in turn, and their children become
//! the new leaves. It continues past the exit, until a level has no leaves.

use super::problem::{GoalKind, GridProblem, SearchProblem, Successor};
use super::trace::TRACE_LINE;
use crate::collections::{AllocResult, LevelQueue};
use crate::locale::{MessageKey, message};
use crate::maze::{Marks, Position};
use crate::runner::{
    FrontierEntry, FrontierIter, Metric, PseudocodeLine, StepContext, StepEvent, StepObserver, StepRecord, StepStatus,
    Stepper, TreeGrowth,
};

pub struct Tree<P> {
    pub problem: P,
    /// The old leaves are its current level, and the new leaves its next level.
    pub leaves: LevelQueue,
}

impl<P: SearchProblem> Tree<P> {
    pub fn from_start(problem: P) -> AllocResult<Tree<P>> {
        let leaves = LevelQueue::from_roots(&[problem.get_start()])?;
        Ok(Tree { problem, leaves })
    }

    pub fn from_goals(problem: P) -> AllocResult<Tree<P>>
    where
        P: GridProblem,
    {
        let leaves = LevelQueue::from_roots(problem.get_goals())?;
        Ok(Tree { problem, leaves })
    }

    pub fn has_old_leaves(&self) -> bool {
        self.leaves.count_remaining_in_level() > 0
    }

    /// Makes the root. `node_marks` tells the two trees of a bidirectional search apart, and is otherwise empty.
    pub fn tree_creat(&self, context: &mut StepContext<impl StepObserver>, node_marks: Marks) {
        for root in self.leaves.iter() {
            self.problem.add_root(context, root.cell_index, node_marks);
        }
    }

    /// Tries every direction of the next old leaf, and returns that leaf.
    #[inline(always)]
    pub fn tree_grow(&mut self, context: &mut StepContext<impl StepObserver>, node_marks: Marks) -> AllocResult<usize> {
        let leaf = FrontierEntry::from(self.leaves.pop()?);
        self.problem.close_node(context, leaf.state);
        context.emit_event(StepEvent::Expanded, self.problem.locate_entry(leaf));

        let previous_leaf_count = self.leaves.count_elements();
        self.problem.prepare_successors(context, leaf.state)?;
        for successor in self.problem.get_successors(context.get_cells(), leaf.state) {
            tree_new_point(&self.problem, context, successor, node_marks);
            leaf_grow(context, successor, &mut self.leaves);
        }

        context.count_reached_cells((self.leaves.count_elements() - previous_leaf_count) as u32);
        context.counts.expanded += 1;
        context.counts.expanded_in_level = self.leaves.count_popped_in_level();
        Ok(leaf.state)
    }

    /// Records the first goal that the tree reaches, given that `leaf` has just grown.
    fn record_first_goal(&self, context: &mut StepContext<impl StepObserver>, leaf: usize) -> AllocResult {
        if context.counts.reached_goal.is_some() {
            return Ok(());
        }
        if self.problem.is_goal(leaf) {
            return self.problem.record_goal(context, leaf);
        }
        match self.problem.find_reached_goal(context.get_cells(), leaf) {
            Some(goal) => self.problem.record_goal(context, goal),
            None => Ok(()),
        }
    }
}

/// If the successor is new, marks it as reached and records its parent. A reached exit has been found.
#[inline(always)]
fn tree_new_point(
    problem: &impl SearchProblem,
    context: &mut StepContext<impl StepObserver>,
    successor: Successor,
    node_marks: Marks,
) {
    problem.link_to_parent_if_new(context, successor, node_marks);
}

/// If the successor is new, adds it to the new leaves.
#[inline(always)]
fn leaf_grow(context: &mut StepContext<impl StepObserver>, successor: Successor, leaves: &mut LevelQueue) {
    let new_leaf = FrontierEntry::from(leaves.push_if(successor.is_new(), successor.state));
    context.emit_event_if(
        successor.is_new(),
        StepEvent::Pushed,
        new_leaf.with_cell_index(successor.cell_index),
    );
}

impl<P: SearchProblem> Stepper for Tree<P> {
    const FRONTIER_NAME: Option<MessageKey> = Some(MessageKey("frontier-leaves"));
    const TREE_GROWTH: Option<TreeGrowth> = Some(TreeGrowth::BreadthFirst);

    fn initialize_state(&mut self, context: &mut StepContext<impl StepObserver>) {
        self.tree_creat(context, Marks::empty());
    }

    fn poll_status(&mut self, context: &mut StepContext<impl StepObserver>) -> StepStatus {
        if self.has_old_leaves() {
            return StepStatus::Ready;
        }
        context.counts.depth = context.counts.depth.max(self.leaves.get_max_level());
        if P::GOAL_KIND == GoalKind::Exit {
            let exit = self
                .problem
                .find_reached_goal(context.get_cells(), self.problem.get_start());
            context.counts.reached_goal = exit.map(|exit| exit as u32);
        }
        StepStatus::Finished
    }

    fn take_step(&mut self, context: &mut StepContext<impl StepObserver>) -> AllocResult {
        let leaf = self.tree_grow(context, Marks::empty())?;
        // With one goal there is no question of which came first, so it is looked up once, at the end.
        if P::GOAL_KIND != GoalKind::Exit {
            self.record_first_goal(context, leaf)?;
        }
        let was_last_old_leaf = self.leaves.advance_level_if_empty();
        context.emit_event_if(
            was_last_old_leaf,
            StepEvent::LevelFinished,
            self.problem.locate_entry(leaf.into()),
        );
        Ok(())
    }

    fn get_pseudocode(&self) -> Vec<PseudocodeLine> {
        vec![
            PseudocodeLine::new(0, MessageKey("tree-code-tree-creat")).highlight_on(StepEvent::Started),
            PseudocodeLine::new(0, MessageKey("tree-code-while-old-leaves")),
            PseudocodeLine::new(1, MessageKey("tree-code-tree-grow")).highlight_on(StepEvent::Expanded),
            PseudocodeLine::new(2, MessageKey("tree-code-for-each-new-successor")),
            PseudocodeLine::new(3, MessageKey("tree-code-tree-new-point")).highlight_on(StepEvent::Pushed),
            PseudocodeLine::new(3, MessageKey("tree-code-leaf-grow")).highlight_on(StepEvent::Pushed),
            PseudocodeLine::new(1, MessageKey("tree-code-advance-level")).highlight_on(StepEvent::LevelFinished),
            TRACE_LINE,
        ]
    }

    fn describe_step(&self, step: &StepRecord, leaf: Position) -> String {
        let level = step.get_focus().map_or(0, |entry| entry.value);
        message!(
            "tree-step",
            leaf,
            level,
            children = step.format_positions(StepEvent::Pushed)
        )
    }

    fn iter_frontier<'a>(&'a self, _last_step: &StepRecord<'a>) -> FrontierIter<'a> {
        Box::new(self.leaves.iter().map(|leaf| self.problem.locate_entry(leaf.into())))
    }

    fn format_state_suffix(&self, entry: FrontierEntry) -> String {
        self.problem.format_state_suffix(entry.state)
    }

    fn get_metrics(&self, entry: FrontierEntry) -> Vec<Metric> {
        let level = Metric::new(message!("metric-level"), entry.value);
        Vec::from_iter(self.problem.get_state_metric(entry.state).into_iter().chain([level]))
    }
}
