//! A compact sequence of moves.

use std::mem;

use crate::collections::{AllocResult, FallibleVec};
use crate::maze::Direction;

/// Three bits encode a direction. The fourth keeps the index arithmetic to shifts.
const BITS_PER_MOVE: usize = 4;
const MOVES_PER_BLOCK: usize = u64::BITS as usize / BITS_PER_MOVE;

/// Stores two moves per byte, so the longest accepted answer needs 32 MiB.
#[derive(Debug, Default)]
pub struct MoveList {
    blocks: FallibleVec<u64>,
    /// The list is the stored moves in `start..end`.
    start: usize,
    end: usize,
}

impl MoveList {
    pub fn from_moves(moves: &[Direction]) -> AllocResult<MoveList> {
        let mut list = MoveList::default();
        for &direction in moves {
            list.push(direction)?;
        }
        Ok(list)
    }

    pub fn len(&self) -> usize {
        self.end - self.start
    }

    pub fn is_empty(&self) -> bool {
        self.start == self.end
    }

    #[inline]
    pub fn push(&mut self, direction: Direction) -> AllocResult {
        let block_index = self.end / MOVES_PER_BLOCK;
        if block_index == self.blocks.len() {
            self.blocks.push(0)?;
        }
        let shift = self.end % MOVES_PER_BLOCK * BITS_PER_MOVE;
        let earlier_moves = self.blocks[block_index] & ((1 << shift) - 1);
        self.blocks[block_index] = earlier_moves | (direction as u64) << shift;
        self.end += 1;
        Ok(())
    }

    /// Transfers the moves of `other` to the end of this list, and leaves `other` empty.
    pub fn append(&mut self, other: &mut MoveList) -> AllocResult {
        if self.is_empty() {
            mem::swap(self, other);
        } else {
            for direction in other.iter() {
                self.push(direction)?;
            }
        }
        other.clear();
        Ok(())
    }

    /// Keeps the allocation for reuse.
    pub fn clear(&mut self) {
        self.start = 0;
        self.end = 0;
    }

    pub fn remove_first(&mut self) {
        if !self.is_empty() {
            self.start += 1;
        }
    }

    pub fn remove_last(&mut self) {
        if !self.is_empty() {
            self.end -= 1;
        }
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Direction> + ExactSizeIterator + Clone {
        (self.start..self.end).map(|index| {
            let shift = index % MOVES_PER_BLOCK * BITS_PER_MOVE;
            Direction::from_bits((self.blocks[index / MOVES_PER_BLOCK] >> shift) as u8)
        })
    }
}

impl PartialEq for MoveList {
    fn eq(&self, other: &MoveList) -> bool {
        self.len() == other.len() && self.iter().eq(other.iter())
    }
}
