//! The corners of a grid, and the gaps in its border.

use std::collections::HashSet;

use crate::maze::{Grid, Position, Size};

/// The outer edge is a border if at most one in this many of its cells is open.
const MIN_EDGE_CELLS_PER_OPEN_CELL: usize = 3;

/// Adjacent open cells of the border.
pub struct BorderGap {
    /// In ascending order, and never empty.
    cell_indices: Vec<usize>,
}

impl BorderGap {
    pub fn get_cell_indices(&self) -> &[usize] {
        &self.cell_indices
    }

    /// The cell that becomes the endpoint. Of two middle cells, it is the first.
    pub fn get_middle_cell(&self) -> usize {
        self.cell_indices[(self.cell_indices.len() - 1) / 2]
    }
}

/// Whether any cell is not on the outer edge.
pub fn has_interior(size: Size) -> bool {
    size.width > 2 && size.height > 2
}

/// The indices of the top left and the bottom right cell that are `inset` cells from the outer edge.
pub fn get_corner_cells(size: Size, inset: usize) -> [usize; 2] {
    let top_left = Position::new(inset, inset);
    let bottom_right = Position::new(size.height - 1 - inset, size.width - 1 - inset);
    [size.get_index(top_left), size.get_index(bottom_right)]
}

/// Groups `open_cells` of the outer edge into gaps, ordered by their first occurrence in `open_cells`.
///
/// If the grid has no border, or both of its corner cells are open, each cell is a separate gap.
pub fn group_gaps(grid: &Grid, open_cells: &[usize]) -> Vec<BorderGap> {
    let edge_cell_count = grid.get_border_indices().len();
    let has_border = has_interior(grid.size) && MIN_EDGE_CELLS_PER_OPEN_CELL * open_cells.len() <= edge_cell_count;
    let corner_cells = get_corner_cells(grid.size, 0);
    let has_open_corners = corner_cells.iter().all(|corner| open_cells.contains(corner));
    let merges_adjacent_cells = has_border && !has_open_corners;

    let mut ungrouped_cells: HashSet<usize> = open_cells.iter().copied().collect();
    let mut gaps = Vec::new();
    for &first_cell in open_cells {
        if !merges_adjacent_cells {
            gaps.push(BorderGap {
                cell_indices: vec![first_cell],
            });
        } else if ungrouped_cells.contains(&first_cell) {
            gaps.push(extract_gap(grid.size, first_cell, &mut ungrouped_cells));
        }
    }
    gaps
}

/// Removes from `ungrouped_cells` those that are connected to `first_cell`, by flood fill.
fn extract_gap(size: Size, first_cell: usize, ungrouped_cells: &mut HashSet<usize>) -> BorderGap {
    let mut cell_indices = Vec::new();
    let mut stack = vec![first_cell];
    while let Some(cell_index) = stack.pop() {
        if ungrouped_cells.remove(&cell_index) {
            cell_indices.push(cell_index);
            stack.extend(size.get_cardinal_neighbors(cell_index));
        }
    }
    cell_indices.sort_unstable();
    BorderGap { cell_indices }
}
