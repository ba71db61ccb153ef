//! The moves from a cell or a room, filtered without a branch for each.
//!
//! Whether a neighbor in a maze is floor is close to random, so a branch on each one is often mispredicted. Here the
//! neighbors are packed into one word, a byte each, and a few bitwise operations test them all at once.

use std::array;

use super::move_costs::{CostByMove, FixedCost, MoveCosts};
use super::successors::{Successor, Successors};
use crate::collections::{BitSet, LOW_BIT_OF_EACH_BYTE};
use crate::maze::{Cell, DiagonalRule, Direction, Marks, MoveOffsets, Position, Size, Unit};
use crate::runner::{StepContext, StepObserver};

/// Multiplying by this gathers the lowest bit of each byte into the highest byte.
const GATHER_MULTIPLIER: u64 = 0x0102_0408_1020_4080;
const CARDINAL_COUNT: usize = Direction::CARDINAL.len();

/// The moves that a search tries from every state. `MOVE_COUNT` is 4, or 8 with diagonals.
pub trait Moves<const MOVE_COUNT: usize>: Clone + Send + 'static {
    const UNIT: Unit;
    const HAS_DIAGONALS: bool = MOVE_COUNT > CARDINAL_COUNT;

    fn get_offsets(&self) -> &MoveOffsets;

    fn get_successors(&self, cells: &[Cell], cell_index: usize) -> MoveSuccessors<'_, MOVE_COUNT>;

    /// Between rooms, marks the door to a room's parent like the room, so that the tree is drawn without gaps.
    #[inline(always)]
    fn mark_parent_door(&self, context: &mut StepContext<impl StepObserver>, cell_index: usize) {
        if Self::UNIT == Unit::Room
            && let Some(direction) = context.get_parent_direction(cell_index)
        {
            context.mark_door(self.get_offsets().find_midpoint(cell_index, direction), cell_index);
        }
    }

    #[inline(always)]
    fn select_cost(costs: CostByMove, direction: Direction) -> FixedCost {
        if Self::HAS_DIAGONALS {
            costs.get_cost(direction)
        } else {
            costs.cardinal
        }
    }

    #[inline(always)]
    fn get_unit_position(size: Size, cell_index: usize) -> Position {
        let Position { row, column } = size.get_position(cell_index);
        Position::new(row / Self::UNIT.get_stride(), column / Self::UNIT.get_stride())
    }
}

/// What is the same about a move from any cell.
#[derive(Clone, Copy)]
struct Move {
    direction: Direction,
    offset: isize,
    min_cost: FixedCost,
    node_as_child: Cell,
}

impl Move {
    fn new(direction: Direction, offsets: &MoveOffsets, costs: &MoveCosts) -> Move {
        Move {
            direction,
            offset: offsets.get_offset(direction),
            min_cost: costs.least.get_cost(direction),
            node_as_child: Cell::new_leaf(direction.get_opposite()),
        }
    }
}

/// Moves to adjacent cells.
#[derive(Clone)]
pub struct CellMoves<const MOVE_COUNT: usize> {
    moves: [Move; MOVE_COUNT],
    offsets: MoveOffsets,
    /// For each set of moves that end on a wall, a wall in the byte of each diagonal move that those walls block.
    /// Empty without diagonals.
    corner_walls: Vec<PackedCells>,
}

impl<const MOVE_COUNT: usize> CellMoves<MOVE_COUNT> {
    /// Successors come in the order of `directions`.
    pub fn new(directions: [Direction; MOVE_COUNT], rule: DiagonalRule, size: Size, costs: &MoveCosts) -> Self {
        let offsets = MoveOffsets::new(size, Unit::Cell);
        let wall_set_count = if Self::HAS_DIAGONALS { 1 << MOVE_COUNT } else { 0 };
        let corner_walls = (0..wall_set_count).map(|walls| match rule {
            DiagonalRule::Clear => find_corner_walls(directions, BitSet(walls)),
            DiagonalRule::None | DiagonalRule::Any => PackedCells(0),
        });
        CellMoves {
            moves: directions.map(|direction| Move::new(direction, &offsets, costs)),
            offsets,
            corner_walls: corner_walls.collect(),
        }
    }
}

impl<const MOVE_COUNT: usize> Moves<MOVE_COUNT> for CellMoves<MOVE_COUNT> {
    const UNIT: Unit = Unit::Cell;

    fn get_offsets(&self) -> &MoveOffsets {
        &self.offsets
    }

    #[inline(always)]
    fn get_successors(&self, cells: &[Cell], cell_index: usize) -> MoveSuccessors<'_, MOVE_COUNT> {
        let mut successors = MoveSuccessors::new(&self.moves, cells, cell_index);
        if Self::HAS_DIAGONALS {
            successors.obstacles = self.corner_walls[PackedCells::new(successors.neighbors).find_walls().0 as usize];
        }
        successors
    }
}

/// Moves through doors, two cells at a time. A move out of an outermost room ends in the padding.
#[derive(Clone)]
pub struct RoomMoves {
    moves: [Move; CARDINAL_COUNT],
    offsets: MoveOffsets,
    /// What each of `moves` adds to a cell index to reach its door.
    door_offsets: [isize; CARDINAL_COUNT],
}

impl RoomMoves {
    /// Successors come in the order of `directions`.
    pub fn new(directions: [Direction; CARDINAL_COUNT], size: Size, costs: &MoveCosts) -> RoomMoves {
        let offsets = MoveOffsets::new(size, Unit::Room);
        RoomMoves {
            moves: directions.map(|direction| Move::new(direction, &offsets, costs)),
            offsets,
            door_offsets: directions.map(|direction| size.get_offset(direction)),
        }
    }
}

impl Moves<CARDINAL_COUNT> for RoomMoves {
    const UNIT: Unit = Unit::Room;

    fn get_offsets(&self) -> &MoveOffsets {
        &self.offsets
    }

    #[inline(always)]
    fn get_successors(&self, cells: &[Cell], cell_index: usize) -> MoveSuccessors<'_, CARDINAL_COUNT> {
        let read_door = |move_index: usize| cells[cell_index.wrapping_add_signed(self.door_offsets[move_index])];
        let doors: [Cell; CARDINAL_COUNT] = array::from_fn(read_door);
        MoveSuccessors {
            obstacles: PackedCells::new(doors).without_any_marks(),
            ..MoveSuccessors::new(&self.moves, cells, cell_index)
        }
    }
}

/// `walls` holds the indices in `directions` of the moves that end on a wall.
fn find_corner_walls<const MOVE_COUNT: usize>(directions: [Direction; MOVE_COUNT], walls: BitSet) -> PackedCells {
    let wall_directions: Vec<Direction> = walls.map(|move_index| directions[move_index]).collect();
    let passes_wall = |direction: Direction| {
        let mut sides = direction.get_components().into_iter().flatten();
        sides.any(|side| wall_directions.contains(&side))
    };
    PackedCells::new(directions.map(|direction| Cell::from_is_wall(passes_wall(direction))))
}

#[derive(Clone)]
pub struct MoveSuccessors<'a, const MOVE_COUNT: usize> {
    moves: &'a [Move; MOVE_COUNT],
    cell_index: usize,
    neighbors: [Cell; MOVE_COUNT],
    /// A wall in the byte of each move that a corner or a closed door blocks.
    obstacles: PackedCells,
    /// The indices of the moves that are still to be yielded.
    remaining_moves: BitSet,
}

impl<'a, const MOVE_COUNT: usize> MoveSuccessors<'a, MOVE_COUNT> {
    #[inline(always)]
    fn new(moves: &'a [Move; MOVE_COUNT], cells: &[Cell], cell_index: usize) -> Self {
        MoveSuccessors {
            moves,
            cell_index,
            neighbors: array::from_fn(|move_index| cells[cell_index.wrapping_add_signed(moves[move_index].offset)]),
            obstacles: PackedCells(0),
            remaining_moves: BitSet((1 << MOVE_COUNT) - 1),
        }
    }

    #[inline(always)]
    fn create_successor(&self, move_index: usize) -> Successor {
        // The remainder changes nothing, but lets the compiler omit the bounds check.
        let Move {
            direction,
            offset,
            min_cost,
            node_as_child,
        } = self.moves[move_index % MOVE_COUNT];
        let cell_index = self.cell_index.wrapping_add_signed(offset);
        Successor {
            state: cell_index,
            cell_index,
            direction,
            min_cost,
            node: self.neighbors[move_index % MOVE_COUNT],
            is_obstructed: self.obstacles.get_cell(move_index).is_wall(),
            node_as_child,
        }
    }
}

impl<const MOVE_COUNT: usize> Iterator for MoveSuccessors<'_, MOVE_COUNT> {
    type Item = Successor;

    #[inline(always)]
    fn next(&mut self) -> Option<Successor> {
        let move_index = self.remaining_moves.next()?;
        Some(self.create_successor(move_index))
    }
}

impl<const MOVE_COUNT: usize> Successors for MoveSuccessors<'_, MOVE_COUNT> {
    const MAX_COUNT: usize = MOVE_COUNT;

    #[inline(always)]
    fn keep_unexpanded(mut self, includes_frontier: bool) -> Self {
        let neighbors_or_walls = PackedCells(PackedCells::new(self.neighbors).0 | self.obstacles.0);
        self.remaining_moves.0 &= neighbors_or_walls.find_unexpanded(includes_frontier).0;
        // No remaining move is blocked, and saying so lets the compiler drop the test for each.
        self.obstacles = PackedCells(0);
        self
    }

    #[inline(always)]
    fn keep_if(mut self, predicate: impl Fn(Successor) -> bool) -> Self {
        let results = (0..MOVE_COUNT).map(|move_index| predicate(self.create_successor(move_index)));
        self.remaining_moves.0 &= BitSet::from_flags(results).0;
        self
    }
}

/// Up to eight cells in one word, with the first in the lowest byte.
#[derive(Clone, Copy)]
struct PackedCells(u64);

impl PackedCells {
    #[inline(always)]
    fn new<const COUNT: usize>(cells: [Cell; COUNT]) -> PackedCells {
        PackedCells(
            cells
                .iter()
                .rfold(0, |word, cell| word << u8::BITS | u64::from(cell.to_bits())),
        )
    }

    fn without_any_marks(self) -> PackedCells {
        PackedCells(self.0 & (LOW_BIT_OF_EACH_BYTE * u64::from(Cell::WALL.to_bits())))
    }

    fn get_cell(self, index: usize) -> Cell {
        Cell::from_bits((self.0 >> (u8::BITS as usize * index)) as u8)
    }

    /// Moves `bit` of every byte into that byte's lowest bit. The other bits become meaningless.
    fn shift_bit_to_lowest(self, bit: u8) -> u64 {
        self.0 >> bit.ilog2()
    }

    fn find_walls(self) -> BitSet {
        gather_low_bits(self.shift_bit_to_lowest(Cell::WALL.to_bits()))
    }

    /// The cells that are unmarked floor and, if `includes_frontier`, those that are floor in the frontier.
    fn find_unexpanded(self, includes_frontier: bool) -> BitSet {
        let is_marked_or_outside = self.shift_bit_to_lowest(Marks::REACHED.bits())
            | self.shift_bit_to_lowest(Marks::FILLED.bits())
            | self.shift_bit_to_lowest(Cell::OUTSIDE.to_bits());
        let frontier_mask = LOW_BIT_OF_EACH_BYTE * u64::from(includes_frontier);
        let is_accepted_frontier = self.shift_bit_to_lowest(Marks::IN_FRONTIER.bits()) & frontier_mask;
        let is_rejected =
            self.shift_bit_to_lowest(Cell::WALL.to_bits()) | (is_marked_or_outside & !is_accepted_frontier);
        gather_low_bits(!is_rejected)
    }
}

/// The indices of the bytes of `word` whose lowest bit is set.
fn gather_low_bits(word: u64) -> BitSet {
    BitSet((word & LOW_BIT_OF_EACH_BYTE).wrapping_mul(GATHER_MULTIPLIER) >> (u64::BITS - u8::BITS))
}

#[cfg(test)]
mod tests {
    use super::{CellMoves, DiagonalRule, Direction, MoveCosts, Moves, RoomMoves, Unit};
    use crate::maze::Grid;
    use crate::maze_creat::Recipe;

    fn assert_moves_match_grid<const MOVE_COUNT: usize>(
        moves: impl Moves<MOVE_COUNT>,
        grid: &Grid,
        rule: DiagonalRule,
    ) {
        for state in grid.iter_unit_indices().filter(|&cell_index| grid.is_open(cell_index)) {
            for successor in moves.get_successors(grid.get_cells(), state) {
                assert_eq!(successor.is_legal(), grid.allows_move(state, successor.direction, rule));
                assert_eq!(successor.state, grid.apply_move(state, successor.direction));
            }
        }
    }

    #[test]
    fn legal_successors_of_cells_are_the_moves_that_the_grid_allows() {
        let grid = "scatter-15x15-3-d40".parse::<Recipe>().unwrap().make().unwrap().grid;
        for rule in [DiagonalRule::Clear, DiagonalRule::Any] {
            let moves = CellMoves::new(Direction::TEXTBOOK_ORDER, rule, grid.size, &MoveCosts::new(&grid, 1.0));
            assert_moves_match_grid(moves, &grid, rule);
        }
    }

    #[test]
    fn legal_successors_of_rooms_are_the_moves_that_the_grid_allows() {
        let mut maze = "prim-15x15-3-loops30".parse::<Recipe>().unwrap().make().unwrap();
        maze.set_unit(Unit::Room).unwrap();
        let moves = RoomMoves::new(Direction::CARDINAL, maze.get_size(), &MoveCosts::new(&maze.grid, 1.0));
        assert_moves_match_grid(moves, &maze.grid, DiagonalRule::None);
    }
}
