//! The frontier of depth-first search.

use super::interface::{Frontier, FrontierPseudocode};
use crate::collections::{AllocResult, FallibleVec};
use crate::locale::MessageKey;
use crate::maze::Cell;
use crate::path::problem::{SearchProblem, Successor, Successors};
use crate::runner::{FrontierEntry, FrontierIter, StepContext, StepObserver, TreeGrowth};

#[derive(Clone, Copy)]
struct StackNode {
    state: u32,
    level: u32,
}

impl From<StackNode> for FrontierEntry {
    fn from(node: StackNode) -> FrontierEntry {
        FrontierEntry::new(node.state as usize, node.level.into())
    }
}

pub struct Stack {
    nodes: FallibleVec<StackNode>,
    /// Whether a state that is on the stack is pushed again when it is met. The search then goes exactly where a
    /// recursive one would.
    pushes_duplicates: bool,
    parent_level: u32,
    max_level: u32,
}

impl Stack {
    /// A stack that holds each state at most once.
    pub fn new(start: usize) -> Stack {
        let root = StackNode {
            state: start as u32,
            level: 0,
        };
        Stack {
            nodes: vec![root].into(),
            pushes_duplicates: false,
            parent_level: 0,
            max_level: 0,
        }
    }

    /// A stack that visits states in the order of recursive depth-first search.
    pub fn new_recursive(start: usize) -> Stack {
        Stack {
            pushes_duplicates: true,
            ..Stack::new(start)
        }
    }
}

impl<P: SearchProblem> Frontier<P> for Stack {
    const NAME: MessageKey = MessageKey("frontier-stack");
    const TREE_GROWTH: Option<TreeGrowth> = Some(TreeGrowth::DepthFirst);

    #[inline(always)]
    fn pop_entry(&mut self, _problem: &P, _context: &mut StepContext<impl StepObserver>) -> AllocResult<FrontierEntry> {
        let node = self.nodes.pop().expect("the stack is not empty");
        self.parent_level = node.level;
        Ok(node.into())
    }

    #[inline(always)]
    fn select_candidates<S: Successors>(&self, successors: S) -> S {
        successors.keep_unexpanded(self.pushes_duplicates)
    }

    #[inline(always)]
    fn offer_successor(&mut self, _problem: &P, successor: Successor) -> AllocResult<Option<FrontierEntry>> {
        let node = StackNode {
            state: successor.state as u32,
            level: self.parent_level + 1,
        };
        self.nodes.push(node)?;
        self.max_level = self.max_level.max(node.level);
        Ok(Some(node.into()))
    }

    fn get_tree_depth(&self, _problem: &P, _cells: &[Cell]) -> u32 {
        self.max_level
    }

    fn iter_entries(&self) -> FrontierIter<'_> {
        Box::new(self.nodes.iter().rev().map(|&node| node.into()))
    }

    fn get_pseudocode(&self) -> FrontierPseudocode {
        FrontierPseudocode {
            push_start: MessageKey("stack-code-push-start"),
            loop_condition: MessageKey("stack-code-while-not-empty"),
            pop_node: MessageKey("stack-code-pop"),
            relax_node: if self.pushes_duplicates {
                vec![MessageKey("stack-code-push-again")]
            } else {
                Vec::new()
            },
        }
    }
}
