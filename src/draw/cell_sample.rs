//! A block of eight cells, packed into one word so that they are examined together and without branches.
//!
//! ```text
//! column     even   odd    even   odd           byte of the word
//! even row   post   door   post   door          4  5  6  7
//! odd row    door   ROOM   DOOR   ROOM          0  1  2  3
//! ```
//!
//! A sample starts at an even row and column. In a maze with rooms, every sample therefore has the same numbers of
//! posts, doors and rooms, which prevents moire patterns. The three cells in capitals are the corridor, whose marks
//! represent the search.

use crate::collections::LOW_BIT_OF_EACH_BYTE;
use crate::maze::{Cell, Marks};

const BITS_PER_CELL: u32 = u8::BITS;
const BITS_PER_ROW: u32 = BITS_PER_CELL * CellSample::WIDTH as u32;
/// Shifting right by this moves a cell's `IN_FRONTIER` bit to the position of its `REACHED` bit.
const FRONTIER_TO_REACHED_SHIFT: u32 = Marks::IN_FRONTIER.bits().ilog2() - Marks::REACHED.bits().ilog2();

#[derive(Clone, Copy)]
pub struct CellSample(u64);

impl CellSample {
    pub const WIDTH: usize = 4;
    pub const HEIGHT: usize = 2;
    pub const CELL_COUNT: usize = CellSample::WIDTH * CellSample::HEIGHT;

    /// Reads the sample whose top left cell is `cells[cell_index]`. Rows are `stride` cells apart.
    #[inline(always)]
    pub fn from_cells(cells: &[Cell], cell_index: usize, stride: usize) -> CellSample {
        let top_row = pack_row(&cells[cell_index..]);
        let bottom_row = pack_row(&cells[cell_index + stride..]);
        CellSample((top_row << BITS_PER_ROW) | bottom_row)
    }

    #[inline(always)]
    pub fn count_walls(self) -> usize {
        let wall_bits = self.0 & repeat_byte(Cell::WALL.to_bits());
        // The multiplication sums all bytes into the highest one. Unlike `count_ones`, it is fast on every processor.
        (wall_bits.wrapping_mul(LOW_BIT_OF_EACH_BYTE) >> (u64::BITS - BITS_PER_CELL)) as usize
    }

    /// A floor cell that has each of `marks` that any cell of the corridor has.
    #[inline(always)]
    pub fn merge_corridor_marks(self, marks: Marks) -> Cell {
        let corridor = self.get_corridor();
        let merged = corridor | (corridor >> BITS_PER_CELL) | (corridor >> (2 * BITS_PER_CELL));
        Cell::from_bits(merged as u8 & marks.bits())
    }

    /// Whether any cell of the corridor is closed.
    #[inline(always)]
    pub fn has_closed_cell(self) -> bool {
        self.get_closed_bits() != 0
    }

    /// The offset in the corridor of its first closed cell, or 0 if it has none.
    #[inline(always)]
    pub fn get_closed_cell_offset(self) -> usize {
        // With no closed cell the quotient is `WIDTH`, and the remainder turns that into 0.
        (self.get_closed_bits().trailing_zeros() / BITS_PER_CELL) as usize % CellSample::WIDTH
    }

    /// The three cells of the corridor, starting at the lowest byte.
    #[inline(always)]
    fn get_corridor(self) -> u32 {
        let bottom_row = self.0 as u32;
        bottom_row >> BITS_PER_CELL
    }

    /// The `REACHED` bit of each cell of the corridor that is not in the frontier.
    #[inline(always)]
    fn get_closed_bits(self) -> u32 {
        let corridor = self.get_corridor();
        let reached_bits = corridor & repeat_byte(Marks::REACHED.bits()) as u32;
        reached_bits & !(corridor >> FRONTIER_TO_REACHED_SHIFT)
    }
}

/// Packs the first four of `cells`, starting at the lowest byte. Returns 0, which is floor, if there are fewer.
#[inline(always)]
fn pack_row(cells: &[Cell]) -> u64 {
    match bytemuck::cast_slice::<Cell, u8>(cells).first_chunk() {
        Some(&bytes) => u32::from_le_bytes(bytes).into(),
        None => 0,
    }
}

#[inline(always)]
fn repeat_byte(byte: u8) -> u64 {
    LOW_BIT_OF_EACH_BYTE * u64::from(byte)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::{prop_assert_eq, proptest};

    use super::{Cell, CellSample, Marks};
    use crate::test_support::create_proptest_config;

    proptest! {
        #![proptest_config(create_proptest_config())]

        #[test]
        fn word_operations_agree_with_a_loop_over_the_cells(bytes: [u8; 8]) {
            let cells = bytes.map(Cell::from_bits);
            let corridor = &cells[5..];
            let wall_count = cells.iter().filter(|cell| cell.is_wall()).count();
            let closed_offset = corridor.iter().position(|cell| cell.is_closed());
            let is_reached = corridor.iter().any(|cell| cell.is_reached());

            let sample = CellSample::from_cells(&cells, 0, CellSample::WIDTH);

            prop_assert_eq!(sample.count_walls(), wall_count);
            prop_assert_eq!(sample.has_closed_cell(), closed_offset.is_some());
            prop_assert_eq!(sample.get_closed_cell_offset(), closed_offset.unwrap_or(0));
            prop_assert_eq!(sample.merge_corridor_marks(Marks::REACHED).is_reached(), is_reached);
        }
    }
}
