//! The frontier of breadth-first search.

use super::interface::{Frontier, FrontierPseudocode};
use crate::collections::{AllocResult, LevelQueue};
use crate::locale::MessageKey;
use crate::maze::Cell;
use crate::path::problem::{SearchProblem, Successor, Successors};
use crate::runner::{FrontierEntry, FrontierIter, StepContext, StepObserver, TreeGrowth};

pub struct Queue(LevelQueue);

impl Queue {
    pub fn new(start: usize) -> AllocResult<Queue> {
        Ok(Queue(LevelQueue::from_roots(&[start])?))
    }
}

impl<P: SearchProblem> Frontier<P> for Queue {
    const NAME: MessageKey = MessageKey("frontier-queue");
    const TREE_GROWTH: Option<TreeGrowth> = Some(TreeGrowth::BreadthFirst);
    const ACCEPTS_EXACTLY_NEW: bool = true;

    #[inline(always)]
    fn pop_entry(&mut self, _problem: &P, context: &mut StepContext<impl StepObserver>) -> AllocResult<FrontierEntry> {
        self.0.advance_level_if_empty();
        let entry = self.0.pop()?;
        context.counts.expanded_in_level = self.0.count_popped_in_level();
        Ok(entry.into())
    }

    /// All of them: offering one takes no branch, so it is faster than filtering.
    #[inline(always)]
    fn select_candidates<S: Successors>(&self, successors: S) -> S {
        successors
    }

    #[inline(always)]
    fn offer_successor(&mut self, _problem: &P, successor: Successor) -> AllocResult<Option<FrontierEntry>> {
        let entry = self.0.push_if(successor.is_new(), successor.state);
        Ok(successor.is_new().then_some(entry.into()))
    }

    fn get_tree_depth(&self, _problem: &P, _cells: &[Cell]) -> u32 {
        self.0.get_max_level()
    }

    fn iter_entries(&self) -> FrontierIter<'_> {
        Box::new(self.0.iter().map(FrontierEntry::from))
    }

    fn get_pseudocode(&self) -> FrontierPseudocode {
        FrontierPseudocode {
            push_start: MessageKey("queue-code-push-start"),
            loop_condition: MessageKey("queue-code-while-not-empty"),
            pop_node: MessageKey("queue-code-pop"),
            relax_node: Vec::new(),
        }
    }
}
