//! A breadth-first search for the importers. Unlike a solver it writes no marks, so it needs no copy of the grid.

use crate::collections::{AllocResult, FallibleVec};
use crate::maze::Grid;

const BITS_PER_BYTE: usize = u8::BITS as usize;

/// Returns the one of `goals` that is the fewest moves from `start`, through cells for which `is_passable` is true.
///
/// All are cell indices, and `goals` must be in ascending order. `start` itself never counts as a goal.
pub fn find_nearest_goal(
    grid: &Grid,
    start: usize,
    goals: &[usize],
    is_passable: &dyn Fn(usize) -> bool,
) -> AllocResult<Option<usize>> {
    let mut visited = VisitedSet::new(grid.size.get_padded_area())?;
    visited.insert_cell(start);
    let mut frontier = FallibleVec::default();
    frontier.push(start)?;

    while !frontier.is_empty() {
        let mut next_frontier = FallibleVec::default();
        for &cell_index in frontier.iter() {
            for neighbor in grid.size.get_cardinal_neighbors(cell_index) {
                if visited.has_cell(neighbor) || !is_passable(neighbor) {
                    continue;
                }
                if goals.binary_search(&neighbor).is_ok() {
                    return Ok(Some(neighbor));
                }
                visited.insert_cell(neighbor);
                next_frontier.push(neighbor)?;
            }
        }
        frontier = next_frontier;
    }
    Ok(None)
}

/// A set of cell indices with one bit a cell, so that it takes an eighth of the memory of the grid.
struct VisitedSet {
    bytes: FallibleVec<u8>,
}

impl VisitedSet {
    fn new(cell_count: usize) -> AllocResult<VisitedSet> {
        let bytes = FallibleVec::new_zeroed(cell_count.div_ceil(BITS_PER_BYTE))?;
        Ok(VisitedSet { bytes })
    }

    fn has_cell(&self, cell_index: usize) -> bool {
        self.bytes[cell_index / BITS_PER_BYTE] & get_bit_mask(cell_index) != 0
    }

    fn insert_cell(&mut self, cell_index: usize) {
        self.bytes[cell_index / BITS_PER_BYTE] |= get_bit_mask(cell_index);
    }
}

fn get_bit_mask(cell_index: usize) -> u8 {
    1 << (cell_index % BITS_PER_BYTE)
}
