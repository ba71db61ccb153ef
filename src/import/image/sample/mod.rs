//! Reads each cell of a layout as wall or floor, and measures how well that reproduces the picture.

mod blocks;
mod cells;
mod probe;
mod rooms;

use anyhow::Result;

pub use self::cells::{SampledCells, list_survey_positions};
pub use self::probe::{BlockClass, BlockSample, Probe};
use super::lattice::{CellLayout, LatticeKind};
use super::wall_mask::WallMask;

pub fn sample_cells(mask: &WallMask, layout: &CellLayout) -> Result<SampledCells> {
    match layout.lattice.kind {
        LatticeKind::Pixels | LatticeKind::Blocks => blocks::sample_blocks(mask, layout),
        LatticeKind::Rooms => rooms::sample_rooms(mask, layout),
    }
}

#[cfg(test)]
mod tests {
    use super::{SampledCells, WallMask, sample_cells};
    use crate::import::image::fixtures::{create_block_layout, format_rows};
    use crate::import::image::geometry::PixelRect;
    use crate::import::image::lattice::{EdgeProfile, create_given_layouts};
    use crate::import::image::picture::Picture;
    use crate::maze::{Position, Size};

    fn sample_blocks(picture: &Picture) -> SampledCells {
        let layout = create_block_layout(picture, 20);
        sample_cells(&WallMask::from_black_walls(picture), &layout).unwrap()
    }

    #[test]
    fn every_other_color_is_floor() {
        let cells = sample_blocks(&Picture::from_symbols(&["#r #", "#b-#"], 20));
        assert_eq!(format_rows(&cells.grid), ["#  #", "#  #"]);
        assert_eq!((cells.residual, cells.unclear_count), (0.0, 0));
    }

    #[test]
    fn half_covered_block_is_unclear_and_has_a_residual() {
        let cells = sample_blocks(&Picture::from_fn(80, 20, |x, _| if x < 30 { [0; 3] } else { [255; 3] }));
        assert_eq!(cells.first_unclear_cell, Some(Position::new(0, 1)));
        assert_eq!(cells.residual, 0.125);
    }

    #[test]
    fn grid_line_in_the_wall_color_is_open_if_walls_are_wider() {
        let picture = Picture::from_fn(64, 44, |x, y| {
            let is_on_wall = !(4..60).contains(&x) || !(4..40).contains(&y) || (20..24).contains(&x) && y < 24;
            if is_on_wall || x % 20 == 2 || y % 20 == 2 {
                [0; 3]
            } else {
                [255; 3]
            }
        });
        let mask = WallMask::from_black_walls(&picture);
        let profiles = EdgeProfile::measure_both_axes(&mask.bitmap, PixelRect::from_size(picture.get_size()));
        let layout = &create_given_layouts(&profiles, Size::new(7, 5))[1];
        let cells = sample_cells(&mask, layout).unwrap();
        assert_eq!(
            format_rows(&cells.grid),
            ["#######", "# #   #", "# # # #", "#     #", "#######"]
        );
    }
}
