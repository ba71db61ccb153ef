//! The cost of entering each cell.
//!
//! A cell stores a one-byte code, and a palette holds the cost of each code, as an indexed image does for colors.

use std::sync::Arc;

use anyhow::{Context as _, Result};

use super::cost::Cost;
use super::size::Size;
use crate::collections::{AllocResult, FallibleVec};
use crate::locale::message;

const MAX_SINGLE_DIGIT_COST: u8 = 9;
/// The code of [`Cost::ONE`], so that zeroed memory is uniform terrain.
const PLAIN_CODE: u8 = 0;
/// The number of different costs that a maze can have besides 1.
pub const MAX_COST_COUNT: usize = u8::MAX as usize;

/// A maze whose floor all costs 1 needs no table, and clones share the table until one changes.
#[derive(Clone, Debug)]
pub struct Terrain {
    /// Each cell's index into `palette`. Empty until a cost is set.
    codes: Arc<FallibleVec<u8>>,
    /// Every cost that a cell has had. An entry is not removed when its last cell changes.
    palette: Vec<Cost>,
    /// Every code, in ascending order of cost, for finding the code of a cost.
    sorted_codes: Vec<u8>,
    /// The number of cells whose cost is not 1.
    weighted_cell_count: usize,
}

impl Default for Terrain {
    fn default() -> Terrain {
        Terrain {
            codes: Arc::default(),
            palette: vec![Cost::ONE],
            sorted_codes: vec![PLAIN_CODE],
            weighted_cell_count: 0,
        }
    }
}

impl Terrain {
    /// `extra_costs` holds each cell's cost minus 1, and `weighted_cell_count` of them are not zero.
    pub(crate) fn from_extra_costs(extra_costs: FallibleVec<u8>, weighted_cell_count: usize, max_cost: u8) -> Terrain {
        Terrain {
            codes: Arc::new(extra_costs),
            palette: (1..=max_cost).map(Cost::from).collect(),
            sorted_codes: (0..max_cost).collect(),
            weighted_cell_count,
        }
    }

    /// Whether every cell costs 1.
    pub fn is_uniform(&self) -> bool {
        self.weighted_cell_count == 0
    }

    pub fn get_cost(&self, cell_index: usize) -> Cost {
        self.palette[usize::from(self.get_code(cell_index))]
    }

    /// The index of a cell's cost in [`Terrain::get_palette`].
    pub(crate) fn get_code(&self, cell_index: usize) -> u8 {
        self.codes.get(cell_index).copied().unwrap_or(PLAIN_CODE)
    }

    /// The code of each cell, by cell index. It may be empty if the terrain is uniform.
    pub(crate) fn get_codes(&self) -> &[u8] {
        &self.codes
    }

    /// The cost of each code. The first is 1. It may include costs that no cell has any longer.
    pub(crate) fn get_palette(&self) -> &[Cost] {
        &self.palette
    }

    /// Whether every cost is an integer from 1 to 9.
    pub fn has_single_digit_costs(&self) -> bool {
        self.has_integer_costs_up_to(MAX_SINGLE_DIGIT_COST)
    }

    /// Whether every cost is an integer from 1 to `max_cost`.
    pub fn has_integer_costs_up_to(&self, max_cost: u8) -> bool {
        let is_in_range = |cost: &Cost| cost.to_u8().is_some_and(|value| (1..=max_cost).contains(&value));
        if self.palette.iter().all(is_in_range) {
            return true;
        }
        self.codes
            .iter()
            .all(|&code| is_in_range(&self.palette[usize::from(code)]))
    }

    /// Sets the cost of a cell in a grid of `grid_size`. The cost of a wall must stay 1.
    ///
    /// Fails if the maze would have more than [`MAX_COST_COUNT`] different costs besides 1.
    pub fn set_cost(&mut self, grid_size: Size, cell_index: usize, cost: impl Into<Cost>) -> Result<()> {
        let previous_code = self.get_code(cell_index);
        let code = self.find_or_add_code(cost.into())?;
        if previous_code == code {
            return Ok(());
        }
        self.get_unshared_codes(grid_size)?[cell_index] = code;
        self.weighted_cell_count += usize::from(code != PLAIN_CODE);
        self.weighted_cell_count -= usize::from(previous_code != PLAIN_CODE);
        Ok(())
    }

    fn find_or_add_code(&mut self, cost: Cost) -> Result<u8> {
        let get_cost = |&code: &u8| self.palette[usize::from(code)];
        let insertion_index = match self.sorted_codes.binary_search_by_key(&cost, get_cost) {
            Ok(index) => return Ok(self.sorted_codes[index]),
            Err(index) => index,
        };
        let code = u8::try_from(self.palette.len()).ok();
        let code = code.with_context(|| message!("cost-count-too-large", limit = MAX_COST_COUNT))?;
        self.palette.push(cost);
        self.sorted_codes.insert(insertion_index, code);
        Ok(code)
    }

    fn get_unshared_codes(&mut self, grid_size: Size) -> AllocResult<&mut [u8]> {
        if self.codes.is_empty() {
            self.codes = Arc::new(FallibleVec::new_zeroed(grid_size.get_padded_area())?);
        } else if Arc::strong_count(&self.codes) > 1 {
            self.codes = Arc::new(self.codes.try_clone()?);
        }
        Ok(Arc::get_mut(&mut self.codes).expect("the table has one owner"))
    }
}

#[cfg(test)]
mod tests {
    use super::{Cost, MAX_COST_COUNT, Size, Terrain};

    #[test]
    fn changing_a_clone_leaves_the_original_unchanged() {
        let grid_size = Size::new(3, 3);
        let mut original = Terrain::default();
        original.set_cost(grid_size, 6, 4).unwrap();

        let mut clone = original.clone();
        clone.set_cost(grid_size, 6, 1).unwrap();

        assert_eq!(original.get_cost(6), Cost::from(4));
        assert!(clone.is_uniform() && !original.is_uniform());
    }

    #[test]
    fn cost_past_the_limit_is_refused_and_changes_nothing() {
        let grid_size = Size::new(20, 20);
        let get_cost = |cell_index: usize| Cost::from_f64(cell_index as f64 + 0.5).unwrap();
        let mut terrain = Terrain::default();
        for cell_index in 0..MAX_COST_COUNT {
            terrain.set_cost(grid_size, cell_index, get_cost(cell_index)).unwrap();
        }

        let error = terrain.set_cost(grid_size, 300, get_cost(300)).unwrap_err();

        assert!(error.to_string().contains("255 different costs"), "{error}");
        assert_eq!(terrain.get_cost(300), Cost::ONE);
        assert!((0..MAX_COST_COUNT).all(|cell_index| terrain.get_cost(cell_index) == get_cost(cell_index)));
    }
}
