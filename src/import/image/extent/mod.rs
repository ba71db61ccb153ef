//! Decides which cells of an unbounded lattice belong to the maze.

mod blocks;
mod rooms;
mod side;

pub use self::blocks::measure_line_share;
use super::geometry::PixelRect;
use super::lattice::{CellLayout, Lattice, LatticeKind};
use super::sample::Probe;
use super::wall_mask::WallMask;

pub struct Extent {
    pub layout: CellLayout,
    /// Some floor at the edge cannot be told from the margin.
    pub is_unbounded: bool,
    /// The picture's edge cuts through cells.
    pub is_cut: bool,
}

impl Extent {
    pub fn from_layout(layout: CellLayout) -> Extent {
        Extent {
            layout,
            is_unbounded: false,
            is_cut: false,
        }
    }
}

/// `seed` need only cover a part of the maze. Returns `None` if it has no cells of `lattice`.
pub fn find_extent(mask: &WallMask, lattice: Lattice, seed: PixelRect) -> Option<Extent> {
    let probe = Probe {
        mask,
        lattice: &lattice,
    };
    if lattice.kind == LatticeKind::Rooms {
        let ranges = rooms::find_room_extent(probe, seed)?;
        return Some(Extent::from_layout(CellLayout { lattice, ranges }));
    }
    let extent = blocks::find_block_extent(probe, seed)?;
    Some(Extent {
        layout: CellLayout {
            lattice,
            ranges: extent.ranges,
        },
        is_unbounded: extent.is_unbounded,
        is_cut: extent.is_cut,
    })
}

#[cfg(test)]
mod tests {
    use super::{Extent, PixelRect, WallMask, find_extent};
    use crate::import::image::fixtures::create_block_layout;
    use crate::import::image::picture::Picture;

    /// Grows from the cells of rows 2 and 3 and columns 2 to 4. The picture loses `cropped_width` on the right.
    fn grow_from_center(rows: &[&str], cropped_width: usize) -> Extent {
        let full_picture = Picture::from_symbols(rows, 10);
        let mut rect = PixelRect::from_size(full_picture.get_size());
        rect.right -= cropped_width;
        let picture = full_picture.copy_rect(rect).unwrap();
        let seed = PixelRect {
            left: 20,
            top: 20,
            right: 50,
            bottom: 40,
        };
        let lattice = create_block_layout(&picture, 10).lattice;
        find_extent(&WallMask::from_black_walls(&picture), lattice, seed).unwrap()
    }

    #[test]
    fn growth_stops_at_an_outer_wall() {
        let extent = grow_from_center(
            &["        ", " ###### ", " # #  # ", " #   ## ", " ###### ", "        "],
            0,
        );
        assert_eq!(extent.layout.ranges, [1..7, 1..5]);
    }

    #[test]
    fn floor_rows_extend_to_another_color() {
        let extent = grow_from_center(
            &["--------", "-      -", "- # #  -", "-  #   -", "-      -", "--------"],
            0,
        );
        assert_eq!(extent.layout.ranges, [1..7, 1..5]);
        assert!(!extent.is_unbounded);
    }

    #[test]
    fn floor_that_ends_off_the_lattice_is_unbounded() {
        let extent = grow_from_center(&["        ", "        ", "  # #   ", "   #    "], 5);
        assert!(extent.is_unbounded);
    }
}
