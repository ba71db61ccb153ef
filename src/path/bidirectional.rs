//! Bidirectional search: a tree grows from each end. They take turns by whole levels, so the first place where they
//! touch is on a path with the fewest moves.

use std::mem;

use super::problem::{GridProblem, Successor};
use super::tree::Tree;
use crate::collections::AllocResult;
use crate::locale::{MessageKey, message};
use crate::maze::{Cell, Marks, Position};
use crate::runner::{
    FrontierEntry, FrontierIter, Meeting, PseudocodeLine, StepContext, StepEvent, StepObserver, StepRecord, StepStatus,
    Stepper, TreeGrowth,
};

/// A turn is one level, but switching trees takes time. So in a large search a turn lasts one more leaf for every this
/// many cells reached, and then continues to the end of the next leaf's level.
const REACHED_CELLS_PER_EXTRA_LEAF: usize = 1024;

pub struct Bidirectional<P> {
    /// The tree whose turn it is.
    active_tree: Tree<P>,
    inactive_tree: Tree<P>,
    /// The marks of the active tree's nodes: `FROM_EXIT` for the exit's tree, and none for the entrance's.
    active_marks: Marks,
    /// The turn ends at the first end of a level at which this is 0.
    leaves_left_in_turn: usize,
}

impl<P: GridProblem> Bidirectional<P> {
    pub fn new(problem: P) -> AllocResult<Bidirectional<P>> {
        Ok(Bidirectional {
            active_tree: Tree::from_start(problem.clone())?,
            inactive_tree: Tree::from_goals(problem)?,
            active_marks: Marks::empty(),
            leaves_left_in_turn: 1,
        })
    }

    /// Finds a legal move from `leaf` to a node of the inactive tree.
    #[inline(always)]
    fn find_contact(&self, cells: &[Cell], leaf: usize) -> Option<Successor> {
        let tree_marks = Marks::REACHED | Marks::FROM_EXIT;
        let inactive_node = Cell::FLOOR.with_marks(tree_marks - self.active_marks);
        let mut successors = self.active_tree.problem.get_successors(cells, leaf);
        successors
            .find(|successor| (successor.node.with_only_marks(tree_marks) == inactive_node) & !successor.is_obstructed)
    }

    /// A meeting is always stated from the side of the entrance's tree.
    fn create_meeting(&self, leaf: usize, contact: Successor) -> Meeting {
        if self.active_marks.contains(Marks::FROM_EXIT) {
            Meeting {
                cell_index: contact.state,
                direction: contact.direction.get_opposite(),
            }
        } else {
            Meeting {
                cell_index: leaf,
                direction: contact.direction,
            }
        }
    }

    fn switch_trees(&mut self, reached_count: usize) {
        mem::swap(&mut self.active_tree, &mut self.inactive_tree);
        self.active_marks.toggle(Marks::FROM_EXIT);
        self.leaves_left_in_turn = self.active_tree.leaves.count_remaining_in_level();
        let extra_leaf_count = reached_count / REACHED_CELLS_PER_EXTRA_LEAF;
        if extra_leaf_count > 0 {
            self.leaves_left_in_turn += extra_leaf_count + 1;
        }
    }
}

impl<P: GridProblem> Stepper for Bidirectional<P> {
    const FRONTIER_NAME: Option<MessageKey> = Some(MessageKey("frontier-leaves"));
    const TREE_GROWTH: Option<TreeGrowth> = Some(TreeGrowth::BreadthFirst);

    fn initialize_state(&mut self, context: &mut StepContext<impl StepObserver>) {
        self.active_tree.tree_creat(context, Marks::empty());
        let start = self.active_tree.problem.get_start();
        if self.active_tree.problem.is_goal(start) {
            context.counts.reached_goal = Some(start as u32);
        } else {
            self.inactive_tree.tree_creat(context, Marks::FROM_EXIT);
        }
    }

    fn poll_status(&mut self, context: &mut StepContext<impl StepObserver>) -> StepStatus {
        let has_path = context.counts.meeting.is_some() | context.counts.reached_goal.is_some();
        if !has_path && self.active_tree.has_old_leaves() {
            return StepStatus::Ready;
        }
        context.counts.depth = self
            .active_tree
            .leaves
            .get_max_level()
            .max(self.inactive_tree.leaves.get_max_level());
        StepStatus::Finished
    }

    fn take_step(&mut self, context: &mut StepContext<impl StepObserver>) -> AllocResult {
        let leaf = self.active_tree.tree_grow(context, self.active_marks)?;
        if let Some(contact) = self.find_contact(context.get_cells(), leaf) {
            context.counts.meeting = Some(self.create_meeting(leaf, contact));
            context.emit_event(StepEvent::GoalFound, contact.state);
        }

        self.leaves_left_in_turn = self.leaves_left_in_turn.saturating_sub(1);
        let is_level_finished = self.active_tree.leaves.advance_level_if_empty();
        let is_turn_finished = is_level_finished & (self.leaves_left_in_turn == 0);
        if is_turn_finished && self.active_tree.has_old_leaves() {
            self.switch_trees(context.counts.reached as usize);
            context.emit_event(StepEvent::LevelFinished, leaf);
        }
        Ok(())
    }

    fn get_pseudocode(&self) -> Vec<PseudocodeLine> {
        vec![
            PseudocodeLine::new(0, MessageKey("bidirectional-code-create-trees")).highlight_on(StepEvent::Started),
            PseudocodeLine::new(0, MessageKey("bidirectional-code-while-leaves")),
            PseudocodeLine::new(1, MessageKey("bidirectional-code-take-leaf")).highlight_on(StepEvent::Expanded),
            PseudocodeLine::new(1, MessageKey("bidirectional-code-add-leaves")).highlight_on(StepEvent::Pushed),
            PseudocodeLine::new(1, MessageKey("bidirectional-code-stop-at-contact")).highlight_on(StepEvent::GoalFound),
            PseudocodeLine::new(1, MessageKey("bidirectional-code-switch-trees"))
                .highlight_on(StepEvent::LevelFinished),
            PseudocodeLine::new(0, MessageKey("bidirectional-code-trace")).highlight_on(StepEvent::Traced),
        ]
    }

    fn describe_step(&self, step: &StepRecord, leaf: Position) -> String {
        if step.has_event(StepEvent::GoalFound) {
            message!(
                "bidirectional-step-met",
                leaf,
                other = step.format_positions(StepEvent::GoalFound)
            )
        } else {
            self.active_tree.describe_step(step, leaf)
        }
    }

    /// The active tree's leaves for this turn, then the inactive tree's, then the rest of the active tree's.
    fn iter_frontier<'a>(&'a self, _last_step: &StepRecord<'a>) -> FrontierIter<'a> {
        let active_leaves = &self.active_tree.leaves;
        let old_leaf_count = active_leaves.count_remaining_in_level();
        let this_turn_count = if self.leaves_left_in_turn > old_leaf_count {
            usize::MAX
        } else {
            old_leaf_count
        };
        let this_turn = active_leaves.iter().take(this_turn_count);
        let later_turns = self
            .inactive_tree
            .leaves
            .iter()
            .chain(active_leaves.iter().skip(this_turn_count));
        Box::new(this_turn.chain(later_turns).map(FrontierEntry::from))
    }
}
