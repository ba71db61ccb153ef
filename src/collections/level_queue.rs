//! A first-in, first-out queue of cell indices that knows the tree level of each.
//!
//! It holds the original program's two lists: the old leaves (the current level) and the new leaves (the next level).
//! The next level directly follows the current one in one array, so advancing a level moves a boundary and copies
//! nothing.

use std::hint::select_unpredictable;

use super::fallible_vec::AllocResult;
use super::index_stack::IndexStack;

/// A cell has at most this many neighbors.
const MAX_PUSHES_PER_POP: usize = 8;
/// Spare slots after a compaction, as a multiple of the length, so that compactions are rare.
const SPARE_CAPACITY_FACTOR: usize = 3;
const MIN_SPARE_CAPACITY: usize = 256;
const MAX_SPARE_CAPACITY: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelEntry {
    pub cell_index: usize,
    pub level: u32,
}

#[derive(Default)]
pub struct LevelQueue {
    /// Elements already popped, then the rest of the current level, then the next level.
    elements: IndexStack,
    front_index: usize,
    next_level_index: usize,
    level: u32,
    popped_in_level: u32,
}

impl LevelQueue {
    /// A queue whose level 0 is `roots`.
    pub fn from_roots(roots: &[usize]) -> AllocResult<LevelQueue> {
        let mut queue = LevelQueue::default();
        for &root in roots {
            queue.push(root)?;
        }
        queue.next_level_index = roots.len();
        Ok(queue)
    }

    /// Removes the front element of the current level, which must not be empty.
    /// It also reserves slots for that element's children.
    pub fn pop(&mut self) -> AllocResult<LevelEntry> {
        if !self.elements.has_capacity_for(MAX_PUSHES_PER_POP) {
            self.compact_and_reserve()?;
        }
        let cell_index = self.elements.get_element(self.front_index);
        self.front_index += 1;
        self.popped_in_level += 1;
        Ok(LevelEntry {
            cell_index,
            level: self.level,
        })
    }

    /// Appends to the next level.
    pub fn push(&mut self, cell_index: usize) -> AllocResult {
        self.elements.push(cell_index)
    }

    /// Appends a child of the element popped last to the next level, without branching on `condition`.
    /// Returns the entry that the child has if it was appended.
    pub fn push_if(&mut self, condition: bool, cell_index: usize) -> LevelEntry {
        self.elements.push_if(condition, cell_index);
        LevelEntry {
            cell_index,
            level: self.level + 1,
        }
    }

    /// Makes the next level the current one, if the current one is empty. Returns whether it was.
    /// The levels of a maze are short and uneven, so this does not branch.
    pub fn advance_level_if_empty(&mut self) -> bool {
        let is_empty = self.front_index == self.next_level_index;
        self.next_level_index = select_unpredictable(is_empty, self.elements.len(), self.next_level_index);
        self.popped_in_level = select_unpredictable(is_empty, 0, self.popped_in_level);
        self.level += u32::from(is_empty);
        is_empty
    }

    /// The number of elements in both levels.
    pub fn count_elements(&self) -> usize {
        self.elements.len() - self.front_index
    }

    pub fn count_remaining_in_level(&self) -> usize {
        self.next_level_index - self.front_index
    }

    pub fn count_popped_in_level(&self) -> u32 {
        self.popped_in_level
    }

    /// The deepest level that has had an element.
    pub fn get_max_level(&self) -> u32 {
        let has_next_level = self.elements.len() > self.next_level_index;
        let has_current_level = self.count_remaining_in_level() > 0 || self.popped_in_level > 0;
        self.level + u32::from(has_next_level) - u32::from(!has_current_level)
    }

    /// Yields the elements from front to back.
    pub fn iter(&self) -> impl Iterator<Item = LevelEntry> {
        (self.front_index..self.elements.len()).map(|index| LevelEntry {
            cell_index: self.elements.get_element(index),
            level: self.level + u32::from(index >= self.next_level_index),
        })
    }

    /// Discards the popped elements if they are the majority.
    #[cold]
    fn compact_and_reserve(&mut self) -> AllocResult {
        if 2 * self.front_index > self.elements.len() {
            self.elements.remove_bottom(self.front_index);
            self.next_level_index -= self.front_index;
            self.front_index = 0;
        }
        let spare_capacity = SPARE_CAPACITY_FACTOR * self.elements.len();
        self.elements
            .reserve(spare_capacity.clamp(MIN_SPARE_CAPACITY, MAX_SPARE_CAPACITY))
    }
}

#[cfg(test)]
mod tests {
    use super::{LevelEntry, LevelQueue};

    #[test]
    fn binary_tree_is_popped_in_level_order() {
        const NODE_COUNT: usize = 5000;
        let mut queue = LevelQueue::from_roots(&[1]).unwrap();
        for node in 1..=NODE_COUNT {
            assert_eq!(
                queue.pop().unwrap(),
                LevelEntry {
                    cell_index: node,
                    level: node.ilog2()
                }
            );
            for child in [2 * node, 2 * node + 1] {
                queue.push_if(child <= NODE_COUNT, child);
            }
            let is_last_in_level = (node + 1).is_power_of_two() || node == NODE_COUNT;
            assert_eq!(queue.advance_level_if_empty(), is_last_in_level);
        }
        assert_eq!(queue.count_elements(), 0);
        assert_eq!(queue.get_max_level(), NODE_COUNT.ilog2());
    }
}
