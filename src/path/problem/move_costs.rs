//! The costs of moves in fixed point. Integer sums are equal whatever their order, so ties between paths are exact.
//!
//! Every cost in a maze is a multiple of a quantum, their greatest common divisor: 1 if all are integers, and 0.25 for
//! the costs 0.5 and 1.25. A quantum is a power of two in fixed point.

use std::f64::consts::SQRT_2;
use std::iter;

use crate::maze::{Cost, Direction, Grid, Terrain};

pub type FixedCost = u64;

/// A quantum, unless a path's cost could then overflow. It gives the square root of 2 eight significant digits.
const MAX_QUANTUM: f64 = (1 << 26) as f64;
/// No sum may exceed this, which leaves one bit spare.
const MAX_SUM: f64 = i64::MAX as f64;
/// Up to this typical cost in quanta, a priority queue can afford a bucket for each quantum.
const MAX_QUANTA_PER_TYPICAL_COST: f64 = 256.0;
/// Beyond that, it resolves this fraction of the typical cost.
const RESOLUTION_DIVISOR: FixedCost = 8;
const CODE_COUNT: usize = 1 << u8::BITS;

/// The cost of a move of each kind into one cell.
#[derive(Clone, Copy, Debug, Default)]
pub struct CostByMove {
    pub cardinal: FixedCost,
    pub diagonal: FixedCost,
}

impl CostByMove {
    #[inline(always)]
    pub fn get_cost(self, direction: Direction) -> FixedCost {
        if direction.is_diagonal() {
            self.diagonal
        } else {
            self.cardinal
        }
    }
}

/// What is known about all the costs of a problem. A priority queue uses it to size its buckets.
#[derive(Clone, Copy, Debug)]
pub struct CostBounds {
    /// A cost of 1.
    pub fixed_one: f64,
    /// A power of two that is no more than a typical move costs.
    pub resolution: FixedCost,
    /// Whether every move cost and every heuristic value is a multiple of `resolution`.
    pub are_multiples: bool,
    pub max_move_cost: FixedCost,
    /// The most that one move usually raises the heuristic.
    pub max_heuristic_increase: FixedCost,
}

#[derive(Clone)]
pub struct MoveCosts {
    terrain: Terrain,
    /// Indexed by [`Terrain::get_code`].
    costs_by_code: [CostByMove; CODE_COUNT],
    /// Those of the cheapest floor. Heuristics are scaled by them, so that they never overestimate.
    pub least: CostByMove,
    greatest: CostByMove,
    scale: CostScale,
    resolution: FixedCost,
}

impl MoveCosts {
    /// No priority in the search may exceed the cost of `max_move_count` moves.
    pub fn new(grid: &Grid, max_move_count: f64) -> MoveCosts {
        let terrain = &grid.terrain;
        let palette = if terrain.is_uniform() {
            &[Cost::ONE]
        } else {
            terrain.get_palette()
        };
        let scale = CostScale::new(palette, max_move_count);
        let mut costs_by_code = [CostByMove::default(); CODE_COUNT];
        for (entry, &cost) in iter::zip(&mut costs_by_code, palette) {
            *entry = scale.convert_cost(cost);
        }
        let least = scale.convert_cost(find_least_cost(grid, palette));
        MoveCosts {
            terrain: terrain.clone(),
            costs_by_code,
            least,
            greatest: scale.convert_cost(palette.iter().copied().max().unwrap_or_default()),
            scale,
            resolution: scale.select_resolution(palette),
        }
    }

    #[inline(always)]
    pub fn get_entry_cost(&self, cell_index: usize) -> CostByMove {
        self.costs_by_code[usize::from(self.terrain.get_code(cell_index))]
    }

    /// `counts_whole_moves` says that the heuristic is a sum of the costs of cardinal moves.
    pub fn get_bounds(&self, has_diagonals: bool, counts_whole_moves: bool) -> CostBounds {
        CostBounds {
            fixed_one: self.scale.count_quanta(Cost::ONE) * self.scale.quantum,
            resolution: self.resolution,
            are_multiples: self.resolution as f64 == self.scale.quantum && counts_whole_moves && !has_diagonals,
            max_move_cost: if has_diagonals {
                self.greatest.diagonal
            } else {
                self.greatest.cardinal
            },
            // The Manhattan distance changes by 2 on a diagonal move, and no other distance changes by more.
            max_heuristic_increase: 2 * self.least.cardinal,
        }
    }
}

/// The least cost of any floor. The scan ends early in most mazes, where some floor has the least cost of `palette`.
fn find_least_cost(grid: &Grid, palette: &[Cost]) -> Cost {
    let lower_bound = palette.iter().copied().min().unwrap_or_default();
    if palette.len() == 1 {
        return lower_bound;
    }
    let mut least_cost = Cost::MAX;
    for cell_index in grid.iter_unit_indices().filter(|&cell_index| grid.is_open(cell_index)) {
        least_cost = least_cost.min(grid.terrain.get_cost(cell_index));
        if least_cost == lower_bound {
            break;
        }
    }
    least_cost
}

#[derive(Clone, Copy)]
struct CostScale {
    quantum_millionths: u64,
    /// A quantum in fixed point. It is below 1, and costs are rounded, only for extreme costs in a huge maze.
    quantum: f64,
}

impl CostScale {
    fn new(palette: &[Cost], max_move_count: f64) -> CostScale {
        let millionths = palette.iter().map(|cost| cost.to_millionths());
        let mut scale = CostScale {
            quantum_millionths: millionths.fold(0, compute_gcd),
            quantum: MAX_QUANTUM,
        };
        let max_cost = palette.iter().copied().max().unwrap_or_default();
        while scale.count_quanta(max_cost) * scale.quantum * SQRT_2 * max_move_count > MAX_SUM {
            scale.quantum /= 2.0;
        }
        scale
    }

    fn count_quanta(&self, cost: Cost) -> f64 {
        (cost.to_millionths() / self.quantum_millionths) as f64
    }

    fn convert_cost(&self, cost: Cost) -> CostByMove {
        let quanta = self.count_quanta(cost);
        // Rounding one diagonal quantum makes equal sums tie exactly, but is precise enough only at the full scale.
        let diagonal = if self.quantum == MAX_QUANTUM {
            quanta as FixedCost * (MAX_QUANTUM * SQRT_2).round() as FixedCost
        } else {
            (quanta * self.quantum * SQRT_2).round() as FixedCost
        };
        CostByMove {
            cardinal: (quanta * self.quantum).round() as FixedCost,
            diagonal,
        }
    }

    /// See [`CostBounds::resolution`].
    fn select_resolution(&self, palette: &[Cost]) -> FixedCost {
        let mut sorted_costs = palette.to_vec();
        sorted_costs.sort_unstable();
        let median_cost = sorted_costs[(palette.len() - 1) / 2];
        let resolves_quanta = self.quantum >= 1.0 && self.count_quanta(median_cost) <= MAX_QUANTA_PER_TYPICAL_COST;
        if resolves_quanta {
            self.quantum as FixedCost
        } else {
            (self.convert_cost(median_cost).cardinal / RESOLUTION_DIVISOR).next_power_of_two()
        }
    }
}

/// Euclid's algorithm.
fn compute_gcd(first: u64, second: u64) -> u64 {
    if second == 0 {
        first
    } else {
        compute_gcd(second, first % second)
    }
}

#[cfg(test)]
mod tests {
    use super::{Cost, CostScale};

    fn parse_costs(texts: &[&str]) -> Vec<Cost> {
        texts.iter().map(|text| text.parse().unwrap()).collect()
    }

    #[test]
    fn decimal_costs_add_exactly() {
        let palette = parse_costs(&["1", "0.1", "0.2", "0.3"]);
        let scale = CostScale::new(&palette, 1e6);
        let [first, second, sum] = [1, 2, 3].map(|code| scale.convert_cost(palette[code]));
        assert_eq!(first.cardinal + second.cardinal, sum.cardinal);
        assert_eq!(first.diagonal + second.diagonal, sum.diagonal);
    }

    #[test]
    fn longest_path_of_the_greatest_cost_does_not_overflow() {
        const MOVE_COUNT: u64 = 300_000_000;
        let scale = CostScale::new(&parse_costs(&["1", "0.000001", "1000000"]), MOVE_COUNT as f64);
        assert!(scale.convert_cost(Cost::MAX).diagonal.checked_mul(MOVE_COUNT).is_some());
        assert!(scale.convert_cost(Cost::ONE).cardinal > 0);
    }
}
