//! An unbounded lattice, and the finite part of one that holds a maze.

use std::ops::Range;

use crate::import::image::geometry::{Axis, PixelRect, Span};
use crate::maze::{Position, Size};

/// Walls that take up less of a wall and a room are lines, and their exact position is uncertain.
const MAX_THIN_WALL_SHARE: f64 = 0.34;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LatticeKind {
    /// Each pixel is a cell.
    Pixels,
    /// All cells have one size.
    Blocks,
    /// Even rows and columns are walls, and odd ones are rooms of another width.
    Rooms,
}

/// The cell boundaries on one axis.
#[derive(Clone, Debug, Default)]
pub struct AxisLattice {
    /// The center of line 0. It is the start of block 0, or the center of the wall that is cell 0.
    pub origin: f64,
    /// The distance between lines: a block, or a wall and a room.
    pub period: f64,
    /// The width of a wall between rooms, or of a grid line between blocks.
    pub line_width: f64,
    /// The exact positions of the lines from 0, if rounding has moved them by a large part of a block.
    pub exact_lines: Vec<f64>,
}

impl AxisLattice {
    pub fn get_line(&self, index: isize) -> f64 {
        match usize::try_from(index) {
            Ok(index) if index < self.exact_lines.len() => self.exact_lines[index],
            _ => self.origin + index as f64 * self.period,
        }
    }

    pub fn has_thin_lines(&self) -> bool {
        self.line_width < MAX_THIN_WALL_SHARE * self.period
    }
}

#[derive(Clone, Debug)]
pub struct Lattice {
    pub kind: LatticeKind,
    /// For x and for y.
    pub axes: [AxisLattice; 2],
    /// The lower [`Comb::measure_alignment`](super::comb::Comb::measure_alignment) of the two axes.
    pub alignment: f64,
    /// The share of the lines that have no edge.
    pub unused_share: f64,
    /// Whether the user set it, so that the walls may be far from its lines.
    pub is_given: bool,
}

impl Lattice {
    /// A lattice that was not fitted, and so has no error.
    pub fn new(kind: LatticeKind, axes: [AxisLattice; 2]) -> Lattice {
        Lattice {
            kind,
            axes,
            alignment: 1.0,
            unused_share: 0.0,
            is_given: false,
        }
    }

    pub fn get_axis(&self, axis: Axis) -> &AxisLattice {
        &self.axes[axis as usize]
    }

    pub fn has_thin_walls(&self) -> bool {
        self.kind == LatticeKind::Rooms && self.axes.iter().all(AxisLattice::has_thin_lines)
    }

    /// The pixels of the cell at `index` on `axis`.
    pub fn get_span(&self, axis: Axis, index: isize) -> Span {
        let lines = self.get_axis(axis);
        if self.kind != LatticeKind::Rooms {
            return Span {
                start: lines.get_line(index),
                end: lines.get_line(index + 1),
            };
        }
        let wall_index = index.div_euclid(2);
        let wall = Span::from_center(lines.get_line(wall_index), lines.line_width / 2.0);
        if index % 2 == 0 {
            return wall;
        }
        Span {
            start: wall.end,
            end: wall.start + lines.period,
        }
    }
}

/// The cells of a lattice that belong to a maze.
#[derive(Clone, Debug)]
pub struct CellLayout {
    pub lattice: Lattice,
    /// The lattice's indices of the columns and of the rows.
    pub ranges: [Range<isize>; 2],
}

impl CellLayout {
    pub fn get_range(&self, axis: Axis) -> Range<isize> {
        self.ranges[axis as usize].clone()
    }

    pub fn get_size(&self) -> Size {
        Size::new(self.ranges[0].len(), self.ranges[1].len())
    }

    /// The pixels of the maze's column or row at `index`, which counts from 0.
    pub fn get_span(&self, axis: Axis, index: usize) -> Span {
        self.lattice.get_span(axis, self.get_range(axis).start + index as isize)
    }

    /// The x and the y span of a cell.
    pub fn get_cell_spans(&self, position: Position) -> [Span; 2] {
        [
            self.get_span(Axis::X, position.column),
            self.get_span(Axis::Y, position.row),
        ]
    }

    /// The pixels of all columns or of all rows.
    pub fn get_outer_span(&self, axis: Axis) -> Span {
        let range = self.get_range(axis);
        Span {
            start: self.lattice.get_span(axis, range.start).start,
            end: self.lattice.get_span(axis, range.end - 1).end,
        }
    }

    /// The outer edge, clipped to a picture of `picture_size`.
    pub fn get_bounds(&self, picture_size: Size) -> PixelRect {
        let [xs, ys] = Axis::BOTH.map(|axis| self.get_outer_span(axis).get_pixels(axis.get_length(picture_size)));
        PixelRect {
            left: xs.start,
            top: ys.start,
            right: xs.end,
            bottom: ys.end,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Axis, AxisLattice, Lattice, LatticeKind, Span};

    #[test]
    fn walls_and_rooms_alternate_on_both_sides_of_the_origin() {
        let lines = AxisLattice {
            origin: 21.0,
            period: 10.0,
            line_width: 2.0,
            exact_lines: Vec::new(),
        };
        let lattice = Lattice::new(LatticeKind::Rooms, [lines.clone(), lines]);
        let expected = [(10.0, 12.0), (12.0, 20.0), (20.0, 22.0), (22.0, 30.0)];
        for (index, (start, end)) in (-2..).zip(expected) {
            assert_eq!(lattice.get_span(Axis::X, index), Span { start, end });
        }
    }
}
