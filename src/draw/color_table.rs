//! A lookup table from cells to colors.

use std::array;

use super::palette::PaletteColor;
use super::scene::Scene;
use crate::maze::Cell;

/// A cell is one byte.
const CELL_VALUE_COUNT: usize = 256;

/// [`Scene::get_cell_color`] for every possible cell. A lookup replaces its unpredictable branches.
pub struct CellColorTable([PaletteColor; CELL_VALUE_COUNT]);

impl CellColorTable {
    pub fn new(scene: &Scene) -> CellColorTable {
        CellColorTable(array::from_fn(|bits| scene.get_cell_color(Cell::from_bits(bits as u8))))
    }

    #[inline]
    pub fn get_color(&self, cell: Cell) -> PaletteColor {
        self.0[usize::from(cell.to_bits())]
    }
}
