//! Maps a number that is recorded per cell, such as its depth, to a color of a ramp.

use super::palette::PaletteColor;
use crate::runner::{DepthMap, RunState};

/// The number of fractional bits in `Shading::steps_per_value`.
const FRACTION_BITS: u32 = 32;

pub struct Shading<'a> {
    values: &'a [u32],
    /// A cell index, shifted right by this, is an index into `values`.
    index_shift: u32,
    /// A fixed-point factor, so that each cell takes a multiplication instead of a division.
    steps_per_value: u64,
    /// The first color of the ramp.
    ramp: PaletteColor,
}

impl<'a> Shading<'a> {
    /// Returns `None` if the run records no depths.
    pub fn from_depths(state: &'a RunState) -> Option<Shading<'a>> {
        let depth_map = &state.depth_map;
        Shading::new(&depth_map.depths, 1, depth_map.max_depth, PaletteColor::HEAT_RAMP)
    }

    /// Returns `None` if the run does not record the order in which it expands cells.
    pub fn from_expansion_order(state: &'a RunState) -> Option<Shading<'a>> {
        let values = &state.depth_map.expansion_order;
        let max_value = state.counts.expanded;
        Shading::new(
            values,
            DepthMap::CELLS_PER_GROUP,
            max_value,
            PaletteColor::EXPANSION_RAMP,
        )
    }

    /// `cells_per_value` must be a power of two.
    fn new(values: &'a [u32], cells_per_value: usize, max_value: u32, ramp: PaletteColor) -> Option<Shading<'a>> {
        if values.is_empty() {
            return None;
        }
        Some(Shading {
            values,
            index_shift: cells_per_value.ilog2(),
            steps_per_value: (u64::from(PaletteColor::RAMP_STEP_COUNT) << FRACTION_BITS) / (u64::from(max_value) + 1),
            ramp,
        })
    }

    /// The first color of the ramp.
    pub fn get_ramp(&self) -> PaletteColor {
        self.ramp
    }

    #[inline]
    pub fn get_value(&self, cell_index: usize) -> u32 {
        self.values[cell_index >> self.index_shift]
    }

    #[inline]
    pub fn get_color(&self, value: u32) -> PaletteColor {
        let step = ((u64::from(value) * self.steps_per_value) >> FRACTION_BITS) as u8;
        self.ramp.get_ramp_step(step.min(PaletteColor::RAMP_STEP_COUNT - 1))
    }
}
