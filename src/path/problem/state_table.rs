//! Numbers the states of a search for all goals. There are cells times 2^goals of them, far too many for one array.
//!
//! The states that have the same goals remaining are a *layer*, which is a copy of the maze. A layer is split into
//! *pages* of consecutive cells, and a page is allocated when the search first enters it, as in virtual memory:
//!
//! ```text
//! remaining goals --hash map--> page table --[cell index / page size]--> page --[cell index % page size]--> state
//! ```
//!
//! Only a move onto a remaining goal changes layer, so most moves need no hashing.

use std::cell::Cell as Mutable;

use rustc_hash::FxHashMap;

use super::move_costs::FixedCost;
use crate::collections::{AllocResult, BitSet, FallibleVec, OutOfMemory};
use crate::maze::Cell;

/// A best-first search enters small parts of many layers, and stores a cost for each state of a page.
const SMALL_PAGE_SIZE: usize = 16;
/// A breadth-first search fills its layers, and goes from one to another at almost every step. With large pages the page
/// tables are so small that they stay in the processor's cache.
const LARGE_PAGE_SIZE: usize = 1024;
/// The limit on the memory for pages and page tables.
pub const MAX_TABLE_BYTES: usize = 512 << 20;
/// The node of a state that must be looked up: its page is not allocated, or its cell is a remaining goal.
pub const UNRESOLVED_NODE: Cell = Cell::OUTSIDE;
/// Page tables are zeroed, so they all start out pointing to this page. All its nodes are [`UNRESOLVED_NODE`].
const MISSING_PAGE: u32 = 0;

/// What a solver stores for each state, which decides the size of a page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StateStorage {
    /// Only its node.
    Node,
    /// Its node, and a cost or a depth in a table of the solver's own.
    NodeAndCost,
}

#[derive(Clone, Copy, Default)]
pub struct Layer {
    /// The indices of the goals that are still to be visited.
    pub remaining_goals: BitSet,
    /// The part of the heuristic that depends only on those goals.
    pub shared_estimate: FixedCost,
    /// Where its page table starts in `page_tables`.
    table_start: u32,
}

#[derive(Clone, Copy, Default)]
struct Page {
    layer: Layer,
    first_cell: u32,
}

pub struct StateTable {
    /// The search tree node of each state. A solver changes them while it iterates over successors that borrow the
    /// problem, so they are mutable through a shared reference.
    nodes: FallibleVec<Mutable<Cell>>,
    pages: FallibleVec<Page>,
    page_tables: FallibleVec<u32>,
    layers: FxHashMap<u64, Layer>,
    pages_per_layer: usize,
    /// The size of a page is a power of two, so that dividing by it is a shift.
    page_size_log2: u32,
    bytes_per_page: usize,
}

impl StateTable {
    pub fn new(cell_count: usize, storage: StateStorage) -> StateTable {
        let (page_size, bytes_per_state) = match storage {
            StateStorage::Node => (LARGE_PAGE_SIZE.min(cell_count.next_power_of_two()), size_of::<Cell>()),
            StateStorage::NodeAndCost => (SMALL_PAGE_SIZE, size_of::<Cell>() + size_of::<FixedCost>()),
        };
        StateTable {
            nodes: vec![Mutable::new(UNRESOLVED_NODE); page_size].into(),
            pages: vec![Page::default()].into(),
            page_tables: FallibleVec::default(),
            layers: FxHashMap::default(),
            pages_per_layer: cell_count.div_ceil(page_size),
            page_size_log2: page_size.ilog2(),
            bytes_per_page: size_of::<Page>() + page_size * bytes_per_state,
        }
    }

    /// `index` is a state or a cell index.
    #[inline(always)]
    fn get_page_index(&self, index: usize) -> usize {
        index >> self.page_size_log2
    }

    #[inline(always)]
    fn get_offset_in_page(&self, index: usize) -> usize {
        index & ((1 << self.page_size_log2) - 1)
    }

    pub fn get_state_limit(&self) -> usize {
        self.nodes.len()
    }

    #[inline(always)]
    pub fn get_node(&self, state: usize) -> Cell {
        self.nodes[state].get()
    }

    #[inline(always)]
    pub fn set_node(&self, state: usize, node: Cell) {
        self.nodes[state].set(node);
    }

    #[inline(always)]
    pub fn get_layer(&self, state: usize) -> Layer {
        self.pages[self.get_page_index(state)].layer
    }

    #[inline(always)]
    pub fn get_cell_index(&self, state: usize) -> usize {
        self.pages[self.get_page_index(state)].first_cell as usize + self.get_offset_in_page(state)
    }

    /// If the page is not allocated, the result is a state whose node is [`UNRESOLVED_NODE`].
    #[inline(always)]
    pub fn find_state(&self, layer: Layer, cell_index: usize) -> usize {
        let page_index = self.page_tables[layer.table_start as usize + self.get_page_index(cell_index)];
        ((page_index as usize) << self.page_size_log2) + self.get_offset_in_page(cell_index)
    }

    pub fn find_layer(&self, remaining_goals: BitSet) -> Option<Layer> {
        self.layers.get(&remaining_goals.0).copied()
    }

    pub fn add_layer(&mut self, remaining_goals: BitSet, shared_estimate: FixedCost) -> AllocResult<Layer> {
        let table_start = self.page_tables.len();
        self.check_limit()?;
        self.page_tables
            .resize(table_start + self.pages_per_layer, MISSING_PAGE)?;
        let layer = Layer {
            remaining_goals,
            shared_estimate,
            table_start: table_start as u32,
        };
        self.layers.try_reserve(1)?;
        self.layers.insert(remaining_goals.0, layer);
        Ok(layer)
    }

    /// Allocates the page if necessary. `goals` holds the cell index of every goal, in ascending order.
    pub fn find_or_add_state(&mut self, layer: Layer, cell_index: usize, goals: &[usize]) -> AllocResult<usize> {
        let entry_index = layer.table_start as usize + self.get_page_index(cell_index);
        if self.page_tables[entry_index] == MISSING_PAGE {
            self.page_tables[entry_index] =
                self.add_page(layer, cell_index - self.get_offset_in_page(cell_index), goals)?;
        }
        Ok(self.find_state(layer, cell_index))
    }

    fn add_page(&mut self, layer: Layer, first_cell: usize, goals: &[usize]) -> AllocResult<u32> {
        self.check_limit()?;
        let page_size = 1 << self.page_size_log2;
        let first_state = self.nodes.len();
        self.nodes.resize(first_state + page_size, Mutable::new(Cell::FLOOR))?;
        let first_goal_index = goals.partition_point(|&goal| goal < first_cell);
        for (goal_index, goal) in goals.iter().enumerate().skip(first_goal_index) {
            let offset = goal - first_cell;
            if offset >= page_size {
                break;
            }
            if layer.remaining_goals.contains(goal_index) {
                self.set_node(first_state + offset, UNRESOLVED_NODE);
            }
        }
        self.pages.push(Page {
            layer,
            first_cell: first_cell as u32,
        })?;
        Ok(self.get_page_index(first_state) as u32)
    }

    fn check_limit(&self) -> AllocResult {
        let byte_count = self.pages.len() * self.bytes_per_page
            + size_of_val(&*self.page_tables)
            + self.layers.capacity() * size_of::<(u64, Layer)>();
        (byte_count <= MAX_TABLE_BYTES).ok_or(OutOfMemory)
    }
}
