//! Adds patches of costly terrain to a finished maze.
//!
//! The grid is divided into tiles with wavy edges, each with a random rank and a random cost. Floor cells get their
//! tile's cost in order of rank, until exactly the requested percentage of the floor has one.

use std::mem;

use super::percent::scale_by_percent;
use super::rng::Rng;
use crate::collections::{AllocResult, FallibleVec};
use crate::maze::Terrain;
use crate::maze::{Cell, Position, Size};
use crate::runner::{CELLS_PER_SLICE, PseudocodeLine, StepContext, StepObserver, StepRecord, StepStatus, Stepper};

const TILE_SIDE: usize = 6;
const RANK_BITS: u32 = 10;
const COST_BITS: u32 = 3;
const MIN_COST: u8 = 2;
const MAX_COST: u8 = MIN_COST + (1 << COST_BITS) - 1;
/// A tile's number is its row, shifted left by this, with its column.
const TILE_COLUMN_BITS: u32 = 16;
/// Odd constants with well-mixed bits, for a multiplicative hash.
const HASH_MULTIPLIERS: [u64; 2] = [0x9e37_79b9_7f4a_7c15, 0xd6e8_feb8_6659_fd93];

struct Tile {
    rank: usize,
    cost: u8,
}

/// Gives each cell its tile. A tile's rank and cost are a hash of its position, so no table of tiles is needed.
struct Tiling {
    /// How far the tile edges are shifted horizontally in each row, and vertically in each column.
    row_shifts: Vec<usize>,
    column_shifts: Vec<usize>,
    hash_key: u64,
}

impl Tiling {
    fn new(size: Size, mut rng: Rng) -> Tiling {
        let row_shifts = generate_shifts(size.height, &mut rng);
        let column_shifts = generate_shifts(size.width, &mut rng);
        Tiling {
            row_shifts,
            column_shifts,
            hash_key: rng.next_bits(),
        }
    }

    fn get_tile(&self, Position { row, column }: Position) -> Tile {
        let tile_row = (row + self.column_shifts[column]) / TILE_SIDE;
        let tile_column = (column + self.row_shifts[row]) / TILE_SIDE;
        let tile_number = ((tile_row << TILE_COLUMN_BITS) | tile_column) as u64;

        let mut hash = (tile_number ^ self.hash_key).wrapping_mul(HASH_MULTIPLIERS[0]);
        hash ^= hash >> (u64::BITS / 2);
        hash = hash.wrapping_mul(HASH_MULTIPLIERS[1]);

        // The highest bits are the best mixed.
        let top_bits = (hash >> (u64::BITS - RANK_BITS - COST_BITS)) as usize;
        Tile {
            rank: top_bits >> COST_BITS,
            cost: MIN_COST + (top_bits % (1 << COST_BITS)) as u8,
        }
    }
}

/// A random walk within `0..TILE_SIDE`, in which each step is -1, 0 or 1.
fn generate_shifts(length: usize, rng: &mut Rng) -> Vec<usize> {
    let mut shift: usize = 0;
    let mut shifts = Vec::with_capacity(length);
    for _ in 0..length {
        let change = rng.next_below(3) as isize - 1;
        shift = shift.saturating_add_signed(change).min(TILE_SIDE - 1);
        shifts.push(shift);
    }
    shifts
}

#[derive(Clone, Copy)]
enum Pass {
    CountFloor,
    AssignCosts,
}

pub struct TerrainPainter {
    tiling: Tiling,
    percent: u8,
    pass: Pass,
    next_row: usize,
    /// In the first pass, the floor cells of each rank. In the second, how many of them are still to get a cost.
    cell_counts_by_rank: Vec<usize>,
    weighted_cell_count: usize,
    extra_costs: FallibleVec<u8>,
}

impl TerrainPainter {
    pub fn new(size: Size, rng: Rng, percent: u8) -> AllocResult<TerrainPainter> {
        Ok(TerrainPainter {
            tiling: Tiling::new(size, rng),
            percent,
            pass: Pass::CountFloor,
            next_row: 0,
            cell_counts_by_rank: vec![0; 1 << RANK_BITS],
            weighted_cell_count: 0,
            extra_costs: FallibleVec::new_zeroed(size.get_padded_area())?,
        })
    }

    fn process_row(&mut self, context: &StepContext<impl StepObserver>, row: usize) {
        for column in 0..context.size.width {
            let position = Position::new(row, column);
            let cell_index = context.size.get_index(position);
            let is_endpoint = (cell_index == context.entrance) | (cell_index == context.exit);
            let is_eligible = (context.get_cell(cell_index) == Cell::FLOOR) & !is_endpoint;
            let tile = self.tiling.get_tile(position);
            let cell_count = &mut self.cell_counts_by_rank[tile.rank];
            match self.pass {
                Pass::CountFloor => *cell_count += usize::from(is_eligible),
                Pass::AssignCosts if *cell_count > 0 => {
                    *cell_count -= usize::from(is_eligible);
                    self.extra_costs[cell_index] = u8::from(is_eligible) * (tile.cost - 1);
                }
                Pass::AssignCosts => {}
            }
        }
    }

    /// Turns the count of each rank into its quota, giving to the lowest ranks first.
    fn compute_quotas(&mut self) {
        self.weighted_cell_count = scale_by_percent(self.cell_counts_by_rank.iter().sum(), self.percent);
        let mut unassigned_count = self.weighted_cell_count;
        for cell_count in &mut self.cell_counts_by_rank {
            *cell_count = unassigned_count.min(*cell_count);
            unassigned_count -= *cell_count;
        }
    }
}

/// It takes no steps: all its work is done while it is polled, and the terrain appears with the finished maze.
impl Stepper for TerrainPainter {
    fn poll_status(&mut self, context: &mut StepContext<impl StepObserver>) -> StepStatus {
        let end_row = context
            .size
            .height
            .min(self.next_row + CELLS_PER_SLICE / context.size.width);
        for row in self.next_row..end_row {
            self.process_row(context, row);
        }
        self.next_row = end_row;
        if end_row < context.size.height {
            return StepStatus::Pending;
        }
        match self.pass {
            Pass::CountFloor => {
                self.compute_quotas();
                self.pass = Pass::AssignCosts;
                self.next_row = 0;
                StepStatus::Pending
            }
            Pass::AssignCosts => {
                let extra_costs = mem::take(&mut self.extra_costs);
                *context.terrain = Terrain::from_extra_costs(extra_costs, self.weighted_cell_count, MAX_COST);
                StepStatus::Finished
            }
        }
    }

    fn take_step(&mut self, _context: &mut StepContext<impl StepObserver>) -> AllocResult {
        unreachable!("poll_status never returns Ready")
    }

    fn get_pseudocode(&self) -> Vec<PseudocodeLine> {
        Vec::new()
    }

    fn describe_step(&self, _step: &StepRecord, _focus: Position) -> String {
        unreachable!("there is no step to describe")
    }
}
