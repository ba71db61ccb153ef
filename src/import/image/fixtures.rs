//! Small inputs for the unit tests of several stages.

use super::lattice::{AxisLattice, CellLayout, Lattice, LatticeKind};
use super::picture::Picture;
use crate::maze::{Cell, Grid, Size};

/// `#` is wall, and any other symbol floor.
pub fn parse_grid(rows: &[&str]) -> Grid {
    let mut grid = Grid::new(Size::new(rows[0].len(), rows.len())).unwrap();
    for (row, symbols) in rows.iter().enumerate() {
        for (cell, symbol) in grid.initialize_row(row).iter_mut().zip(symbols.chars()) {
            *cell = Cell::from_is_wall(symbol == '#');
        }
    }
    grid
}

pub fn format_rows(grid: &Grid) -> Vec<String> {
    let format_cell = |cell: &Cell| if cell.is_wall() { '#' } else { ' ' };
    grid.iter_rows()
        .map(|row| row.iter().map(format_cell).collect())
        .collect()
}

/// Covers `picture` with squares of `cell_size` pixels.
pub fn create_block_layout(picture: &Picture, cell_size: usize) -> CellLayout {
    let lines = AxisLattice {
        period: cell_size as f64,
        ..AxisLattice::default()
    };
    let Size { width, height } = picture.get_size();
    CellLayout {
        lattice: Lattice::new(LatticeKind::Blocks, [lines.clone(), lines]),
        ranges: [width, height].map(|length| 0..(length / cell_size) as isize),
    }
}
