//! Downsampled bitmaps of a path, which keep it visible when many cells share one pixel.

use super::grid::Grid;
use super::position::Position;
use super::size::Size;
use crate::collections::{AllocResult, FallibleVec};

/// The coarsest level has blocks of 2,048 cells a side, which is enough for the largest maze in a tiny window.
const LEVEL_COUNT: usize = 11;
const BITS_PER_WORD: usize = u64::BITS as usize;

/// One bit for each square block of cells, set if the path enters the block.
#[derive(Debug)]
pub struct PathMipmap {
    /// The side of a block, in cells.
    pub block_size: usize,
    words_per_row: usize,
    words: FallibleVec<u64>,
}

impl PathMipmap {
    fn new(maze_size: Size, block_size: usize) -> AllocResult<PathMipmap> {
        // One more row and column for a partial block, and one so that every coarser block has all four quadrants.
        let column_count = maze_size.width / block_size + 2;
        let row_count = maze_size.height / block_size + 2;
        let words_per_row = column_count.div_ceil(BITS_PER_WORD);
        Ok(PathMipmap {
            block_size,
            words_per_row,
            words: FallibleVec::new_zeroed(words_per_row * row_count)?,
        })
    }

    /// A row of blocks. The lowest bit of the first word is the leftmost block.
    pub fn get_row(&self, block_row: usize) -> &[u64] {
        &self.words[block_row * self.words_per_row..][..self.words_per_row]
    }

    fn find_block(&self, position: Position) -> Position {
        let shift = self.block_size.trailing_zeros();
        Position::new(position.row >> shift, position.column >> shift)
    }

    fn has_block(&self, block: Position) -> bool {
        let word = self.get_row(block.row)[block.column / BITS_PER_WORD];
        word & (1 << (block.column % BITS_PER_WORD)) != 0
    }

    fn toggle_block(&mut self, block: Position) {
        let word_index = block.row * self.words_per_row + block.column / BITS_PER_WORD;
        self.words[word_index] ^= 1 << (block.column % BITS_PER_WORD);
    }
}

/// Mipmaps with blocks of 2, 4, 8 and so on. By default there are none, and updates do nothing.
#[derive(Debug, Default)]
pub struct PathMipmaps {
    levels: Vec<PathMipmap>,
}

impl PathMipmaps {
    pub fn new(maze_size: Size) -> AllocResult<PathMipmaps> {
        let levels = (1..=LEVEL_COUNT).map(|level| PathMipmap::new(maze_size, 1 << level));
        Ok(PathMipmaps {
            levels: levels.collect::<AllocResult<_>>()?,
        })
    }

    /// From the finest to the coarsest.
    pub fn get_levels(&self) -> &[PathMipmap] {
        &self.levels
    }

    pub fn is_enabled(&self) -> bool {
        !self.levels.is_empty()
    }

    pub fn add_cell(&mut self, position: Position) {
        for mipmap in &mut self.levels {
            let block = mipmap.find_block(position);
            if mipmap.has_block(block) {
                return;
            }
            mipmap.toggle_block(block);
        }
    }

    /// Updates the mipmaps after the cell at `position` has lost its path mark in `grid`.
    pub fn remove_cell(&mut self, grid: &Grid, position: Position) {
        for level in 0..self.levels.len() {
            let block = self.levels[level].find_block(position);
            let has_path = |quadrant: Position| match level {
                0 => grid.get_cell(grid.size.get_index(quadrant)).is_on_path(),
                _ => self.levels[level - 1].has_block(quadrant),
            };
            if get_quadrants(block).into_iter().any(has_path) {
                return;
            }
            self.levels[level].toggle_block(block);
        }
    }
}

/// The four blocks of the next finer level that make up `block`.
fn get_quadrants(block: Position) -> [Position; 4] {
    let top = 2 * block.row;
    let left = 2 * block.column;
    [
        Position::new(top, left),
        Position::new(top, left + 1),
        Position::new(top + 1, left),
        Position::new(top + 1, left + 1),
    ]
}
