//! The states that one move leads to.

use super::move_costs::FixedCost;
use crate::collections::BitSet;
use crate::maze::{Cell, Direction};

/// Where one move from a state leads.
#[derive(Clone, Copy, Debug, Default)]
pub struct Successor {
    pub state: usize,
    /// Where that state is in the maze.
    pub cell_index: usize,
    pub direction: Direction,
    /// A lower bound on the cost of the move.
    pub min_cost: FixedCost,
    /// The search tree node of `state`.
    pub node: Cell,
    /// Whether something between the two states, such as the corner of a wall, makes the move illegal.
    pub is_obstructed: bool,
    /// What that node becomes if the state is made a child of the one that the move starts from.
    pub node_as_child: Cell,
}

impl Successor {
    /// Whether the move is legal and leads to a state that no search has reached.
    pub fn is_new(self) -> bool {
        self.node.with_wall_if(self.is_obstructed) == Cell::FLOOR
    }

    /// Whether the move is legal and leads to a state in the frontier.
    pub fn is_in_frontier(self) -> bool {
        self.node.is_in_frontier() & !self.is_obstructed
    }

    pub fn is_legal(self) -> bool {
        self.node.is_open() & !self.is_obstructed
    }

    /// Returns `leaf` if the state is new, and otherwise its node as it is. It does not branch.
    #[inline(always)]
    pub(super) fn replace_node_if_new(self, leaf: Cell) -> Cell {
        self.node
            .merge_if_floor(self.node.with_wall_if(self.is_obstructed), leaf)
    }
}

/// The successors of one state, with filters that test them all at once and so need no branch for each.
pub trait Successors: Iterator<Item = Successor> + Clone {
    /// The number of directions.
    const MAX_COUNT: usize;

    /// Keeps the new successors and, if `includes_frontier`, those that are in the frontier.
    #[inline(always)]
    fn keep_unexpanded(self, includes_frontier: bool) -> Self {
        self.keep_if(|successor| successor.is_new() | (includes_frontier & successor.is_in_frontier()))
    }

    /// `predicate` is also called for illegal moves, and for successors that are already filtered out.
    fn keep_if(self, predicate: impl Fn(Successor) -> bool) -> Self;
}

/// Successors that were computed earlier and stored in an array.
#[derive(Clone)]
pub struct StoredSuccessors<'a, const COUNT: usize> {
    successors: &'a [Successor; COUNT],
    /// The indices of those that are still to be yielded.
    remaining: BitSet,
}

impl<'a, const COUNT: usize> StoredSuccessors<'a, COUNT> {
    pub fn new(successors: &'a [Successor; COUNT]) -> Self {
        StoredSuccessors {
            successors,
            remaining: BitSet((1 << COUNT) - 1),
        }
    }
}

impl<const COUNT: usize> Iterator for StoredSuccessors<'_, COUNT> {
    type Item = Successor;

    #[inline(always)]
    fn next(&mut self) -> Option<Successor> {
        // The remainder changes nothing, but lets the compiler omit the bounds check.
        Some(self.successors[self.remaining.next()? % COUNT])
    }
}

impl<const COUNT: usize> Successors for StoredSuccessors<'_, COUNT> {
    const MAX_COUNT: usize = COUNT;

    #[inline(always)]
    fn keep_if(mut self, predicate: impl Fn(Successor) -> bool) -> Self {
        let results = self.successors.iter().map(|&successor| predicate(successor));
        self.remaining.0 &= BitSet::from_flags(results).0;
        self
    }
}
