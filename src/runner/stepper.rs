//! The trait that every generator and solver implements.

use std::iter;

use super::context::StepContext;
use super::event::{FrontierEntry, StepObserver, StepRecord};
use super::metric::Metric;
use super::pseudocode::PseudocodeLine;
use crate::collections::AllocResult;
use crate::locale::{MessageKey, message};
use crate::maze::Position;

/// The value of an algorithm's loop condition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StepStatus {
    /// There is another step to take.
    Ready,
    /// Long bookkeeping that shows nothing is in progress. Poll again.
    #[default]
    Pending,
    Finished,
}

impl StepStatus {
    pub fn from_condition(has_next_step: bool) -> StepStatus {
        if has_next_step {
            StepStatus::Ready
        } else {
            StepStatus::Finished
        }
    }
}

/// The order in which a search tree grows. With either one, the value of a frontier entry is its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeGrowth {
    BreadthFirst,
    DepthFirst,
}

pub type FrontierIter<'a> = Box<dyn Iterator<Item = FrontierEntry> + 'a>;

/// An algorithm with its main loop turned inside out, so that the caller decides when each iteration runs:
///
/// ```text
/// initialize_state()
/// while poll_status() is Ready:
///     take_step()
/// ```
///
/// The other methods only explain it to someone who is watching.
pub trait Stepper: Send {
    /// What the frontier is called, if the window should list it.
    const FRONTIER_NAME: Option<MessageKey> = None;
    const TREE_GROWTH: Option<TreeGrowth> = None;
    /// Whether it marks the path after a search. Its steps do not count as the search's.
    const IS_PATH_TRACER: bool = false;

    /// The statements before the loop.
    fn initialize_state(&mut self, _context: &mut StepContext<impl StepObserver>) {}

    /// The loop condition. It may be called any number of times between two steps.
    fn poll_status(&mut self, context: &mut StepContext<impl StepObserver>) -> StepStatus;

    /// The loop body: one move as a textbook would count it.
    fn take_step(&mut self, context: &mut StepContext<impl StepObserver>) -> AllocResult;

    /// Frees what only further steps would need. A finished stepper is kept, to explain its steps during a rewind.
    fn release_memory(&mut self) {}

    /// Empty for a phase that only finishes the previous one, whose pseudo-code then stays on screen.
    fn get_pseudocode(&self) -> Vec<PseudocodeLine>;

    /// One sentence about `step`, whose first event was at `focus`.
    fn describe_step(&self, step: &StepRecord, focus: Position) -> String;

    /// Yields the frontier in the order in which it will be popped. Stale entries may be included.
    fn iter_frontier<'a>(&'a self, _last_step: &StepRecord<'a>) -> FrontierIter<'a> {
        Box::new(iter::empty())
    }

    /// Whether an entry is in the frontier now. Returns `None` if the marks of its cell say so.
    fn is_in_frontier(&self, _entry: FrontierEntry) -> Option<bool> {
        None
    }

    /// What a trace appends to the position of an entry, if its cell has several states.
    fn format_state_suffix(&self, _entry: FrontierEntry) -> String {
        String::new()
    }

    /// The cost of the dearest move, if the frontier is ordered by g, h or f, and each cell has one state.
    fn get_max_move_cost(&self) -> Option<f64> {
        None
    }

    /// Like [`Stepper::get_metrics`], for any node of such a search, whose g is `path_cost`.
    fn get_node_scores(&self, _cell_index: usize, _path_cost: f64) -> Vec<Metric> {
        Vec::new()
    }

    /// The numbers to list beside a frontier entry.
    fn get_metrics(&self, entry: FrontierEntry) -> Vec<Metric> {
        match Self::TREE_GROWTH {
            Some(_) => vec![Metric::new(message!("metric-level"), entry.value)],
            None => Vec::new(),
        }
    }
}
