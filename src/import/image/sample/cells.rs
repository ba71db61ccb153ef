//! The result of sampling every cell of a layout.

use anyhow::Result;

use crate::import::image::color::Color;
use crate::import::image::geometry::compute_share;
use crate::import::image::lattice::{CellLayout, LatticeKind};
use crate::import::image::picture::spread_positions;
use crate::maze::{Grid, Position, Size};

/// Colors and statistics are estimated from this many cells.
const MAX_SURVEYED_CELL_COUNT: usize = 300;

pub struct SampledCells {
    pub grid: Grid,
    /// The share of the sampled points that differ from `grid` when it is rendered back over the picture.
    pub residual: f32,
    /// The number of cells that are neither clearly wall nor clearly floor.
    pub unclear_count: usize,
    pub first_unclear_cell: Option<Position>,
    /// The color of most floor cells.
    pub floor_color: Color,
    /// Whether the wall or the floor is a texture, not a flat color.
    pub is_textured: bool,
    /// Whether the thin walls are only the blurred outlines of blocks in another color.
    pub is_outline: bool,
}

impl SampledCells {
    /// Every row of the grid must then be initialized.
    pub fn new(size: Size, floor_color: Color) -> Result<SampledCells> {
        Ok(SampledCells {
            grid: Grid::new(size.check_limit()?)?,
            residual: 0.0,
            unclear_count: 0,
            first_unclear_cell: None,
            floor_color,
            is_textured: false,
            is_outline: false,
        })
    }

    /// In a lattice of rooms, it is relative to the number of rooms, because most unclear cells are filled rooms.
    pub fn get_unclear_share(&self, layout: &CellLayout) -> f32 {
        let Size { width, height } = self.grid.size;
        if layout.lattice.kind == LatticeKind::Rooms {
            return compute_share(self.unclear_count, (width / 2) * (height / 2));
        }
        compute_share(self.unclear_count, width * height)
    }

    pub fn add_unclear_cell(&mut self, position: Position) {
        self.unclear_count += 1;
        self.first_unclear_cell.get_or_insert(position);
    }
}

/// All positions of a small grid, or a sample of those of a large one.
pub fn list_survey_positions(size: Size) -> Vec<Position> {
    let area = size.get_area();
    if area > MAX_SURVEYED_CELL_COUNT {
        return spread_positions(size, MAX_SURVEYED_CELL_COUNT).collect();
    }
    (0..area)
        .map(|index| Position::new(index / size.width, index % size.width))
        .collect()
}
