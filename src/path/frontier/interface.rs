//! What the search loop needs from a frontier.

use crate::collections::AllocResult;
use crate::locale::{MessageKey, message};
use crate::maze::Cell;
use crate::path::problem::{SearchProblem, Successor, Successors};
use crate::runner::{FrontierEntry, FrontierIter, Metric, StepContext, StepObserver, TreeGrowth};

pub trait Frontier<P: SearchProblem>: Send {
    const NAME: MessageKey;
    const TREE_GROWTH: Option<TreeGrowth>;
    /// If true, it accepts exactly the new successors, so the search can link them to their parent without a branch.
    const ACCEPTS_EXACTLY_NEW: bool = false;

    /// Removes the next entry, of which there must be one.
    /// It is the parent of every successor that is offered until the next call.
    fn pop_entry(&mut self, problem: &P, context: &mut StepContext<impl StepObserver>) -> AllocResult<FrontierEntry>;

    /// Filters all successors at once. It must remove every one, illegal moves included, that
    /// [`Frontier::offer_successor`] should not push and does not reject itself.
    fn select_candidates<S: Successors>(&self, successors: S) -> S;

    /// Pushes a candidate if it is new, or if this move gives a better path to it. Returns its entry if it was pushed.
    fn offer_successor(&mut self, problem: &P, successor: Successor) -> AllocResult<Option<FrontierEntry>>;

    /// Makes room for the states below `state_limit`, in a problem that creates its states during the search.
    fn reserve_states(&mut self, _state_limit: usize) -> AllocResult {
        Ok(())
    }

    /// Frees everything but the entries, once the search has ended.
    fn release_memory(&mut self) {}

    /// The deepest level of the search tree.
    fn get_tree_depth(&self, problem: &P, cells: &[Cell]) -> u32;

    /// Yields the entries in the order in which they will be popped.
    fn iter_entries(&self) -> FrontierIter<'_>;

    /// The numbers to list beside an entry. The last is the one that orders the frontier.
    fn get_metrics(&self, _problem: &P, entry: FrontierEntry) -> Vec<Metric> {
        vec![Metric::new(message!("metric-level"), entry.value)]
    }

    fn get_pseudocode(&self) -> FrontierPseudocode;
}

/// The lines of a search's pseudo-code that depend on its frontier.
pub struct FrontierPseudocode {
    pub push_start: MessageKey,
    pub loop_condition: MessageKey,
    pub pop_node: MessageKey,
    /// What is done with a successor that is in the frontier already. Empty if nothing is.
    pub relax_node: Vec<MessageKey>,
}
