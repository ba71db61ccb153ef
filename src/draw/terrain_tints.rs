//! A lookup table from a cell's cost to its tint.

use std::array;
use std::hint::select_unpredictable;

use super::palette::PaletteColor;
use crate::maze::{Cost, Terrain};

/// A cost code is one byte.
const CODE_COUNT: usize = 256;

#[derive(Clone, Copy)]
struct Tint {
    floor: PaletteColor,
    reached: PaletteColor,
}

/// Indexed by [`Terrain::get_code`].
pub struct TerrainTints([Tint; CODE_COUNT]);

impl TerrainTints {
    pub fn new(terrain: &Terrain) -> TerrainTints {
        TerrainTints(array::from_fn(|code| {
            let cost = terrain.get_palette().get(code).copied().unwrap_or_default();
            Tint {
                floor: select_tint(cost, PaletteColor::FLOOR),
                reached: select_tint(cost, PaletteColor::REACHED),
            }
        }))
    }

    /// The color of a cell with `code`, whose color would be `plain_color` if it cost 1.
    #[inline]
    pub fn apply_tint(&self, code: u8, plain_color: PaletteColor) -> PaletteColor {
        let tint = self.0[usize::from(code)];
        let color = select_unpredictable(plain_color == PaletteColor::FLOOR, tint.floor, plain_color);
        select_unpredictable(plain_color == PaletteColor::REACHED, tint.reached, color)
    }
}

/// `plain_color` is that of floor or of a reached cell.
fn select_tint(cost: Cost, plain_color: PaletteColor) -> PaletteColor {
    let is_reached = plain_color == PaletteColor::REACHED;
    if cost > Cost::ONE {
        PaletteColor::from_terrain_cost(cost.round_up_to_u8(), is_reached)
    } else if cost < Cost::ONE && !is_reached {
        PaletteColor::CHEAP_FLOOR
    } else {
        plain_color
    }
}
