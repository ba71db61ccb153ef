//! The four sides of a rectangle of cells.

use std::ops::Range;

use crate::import::image::geometry::Axis;

/// The lattice's indices of the columns and of the rows.
pub type CellRanges = [Range<isize>; 2];

#[derive(Clone, Copy)]
pub struct Side {
    /// The axis that crosses this side.
    pub axis: Axis,
    /// -1 for the left and the top, and 1 for the right and the bottom.
    pub direction: isize,
}

impl Side {
    pub const ALL: [Side; 4] = [
        Side::new(Axis::X, -1),
        Side::new(Axis::X, 1),
        Side::new(Axis::Y, -1),
        Side::new(Axis::Y, 1),
    ];

    const fn new(axis: Axis, direction: isize) -> Side {
        Side { axis, direction }
    }

    /// The index of the outermost column or row of `ranges`.
    pub fn get_index(self, ranges: &CellRanges) -> isize {
        let range = &ranges[self.axis as usize];
        if self.direction < 0 { range.start } else { range.end - 1 }
    }

    /// The indices of the cells along this side.
    pub fn get_cell_indices(self, ranges: &CellRanges) -> Range<isize> {
        ranges[self.axis.get_perpendicular() as usize].clone()
    }

    /// Adds `count` columns or rows to `ranges`. A negative `count` removes them.
    pub fn move_outward(self, ranges: &mut CellRanges, count: isize) {
        let range = &mut ranges[self.axis as usize];
        if self.direction < 0 {
            range.start -= count;
        } else {
            range.end += count;
        }
    }
}
