//! A stack of cell indices with a conditional push that does not branch.
//!
//! Whether a neighbor in a maze is floor is close to random, so a branch on it is often mispredicted. It is faster to
//! write the index into the next slot unconditionally, and to add the condition to the length.

use super::fallible_vec::{AllocResult, FallibleVec};

/// Bounds on the slots that one growth adds. New slots must be initialized, so a large step would stall a frame.
const MIN_GROWTH: usize = 256;
const MAX_GROWTH: usize = 1 << 16;

#[derive(Default)]
pub struct IndexStack {
    /// Every cell index fits in 32 bits.
    slots: FallibleVec<u32>,
    length: usize,
}

impl IndexStack {
    pub fn len(&self) -> usize {
        self.length
    }

    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    /// Whether `additional` more calls of [`IndexStack::push_if`] fit without [`IndexStack::reserve`].
    pub fn has_capacity_for(&self, additional: usize) -> bool {
        self.length + additional <= self.slots.len()
    }

    /// Makes the next `additional` calls of [`IndexStack::push_if`] possible.
    pub fn reserve(&mut self, additional: usize) -> AllocResult {
        if self.has_capacity_for(additional) {
            Ok(())
        } else {
            self.grow_slots(additional)
        }
    }

    #[cold]
    fn grow_slots(&mut self, additional: usize) -> AllocResult {
        let growth = self.length.clamp(MIN_GROWTH, MAX_GROWTH);
        self.slots.resize(self.length + additional + growth, 0)
    }

    /// Panics unless a slot was reserved, even if `condition` is false.
    pub fn push_if(&mut self, condition: bool, cell_index: usize) {
        self.slots[self.length] = cell_index as u32;
        self.length += usize::from(condition);
    }

    pub fn push(&mut self, cell_index: usize) -> AllocResult {
        self.reserve(1)?;
        self.push_if(true, cell_index);
        Ok(())
    }

    pub fn pop(&mut self) -> Option<usize> {
        self.length = self.length.checked_sub(1)?;
        Some(self.get_element(self.length))
    }

    /// Returns the element at `index`, counted from the bottom.
    pub fn get_element(&self, index: usize) -> usize {
        self.slots[index] as usize
    }

    /// Removes the element at `index`, and moves the top element there.
    pub fn swap_remove(&mut self, index: usize) -> usize {
        let removed = self.get_element(index);
        self.length -= 1;
        self.slots[index] = self.slots[self.length];
        removed
    }

    /// Removes the `count` elements at the bottom.
    pub fn remove_bottom(&mut self, count: usize) {
        self.slots.copy_within(count..self.length, 0);
        self.length -= count;
    }

    pub fn iter_from_top(&self) -> impl Iterator<Item = usize> {
        (0..self.length).rev().map(|index| self.get_element(index))
    }
}

#[cfg(test)]
mod tests {
    use super::IndexStack;

    #[test]
    fn push_if_keeps_only_indices_whose_condition_holds() {
        let mut stack = IndexStack::default();
        for cell_index in 0..1000 {
            stack.reserve(1).unwrap();
            stack.push_if(cell_index % 3 == 0, cell_index);
        }
        assert!(stack.iter_from_top().eq((0..1000).step_by(3).rev()));
    }

    #[test]
    fn swap_remove_moves_the_top_into_the_slot() {
        let mut stack = IndexStack::default();
        for cell_index in [10, 20, 30] {
            stack.push(cell_index).unwrap();
        }
        assert_eq!(stack.swap_remove(0), 10);
        assert_eq!([stack.pop(), stack.pop(), stack.pop()], [Some(20), Some(30), None]);
    }
}
