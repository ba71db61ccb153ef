//! One cell of a grid. A single byte holds both the original program's array value and its search tree node.
//!
//! ```text
//! bit    7           6         5             4         3 2 1       0
//!        FROM_EXIT   ON_PATH   IN_FRONTIER   REACHED   direction   wall
//!        or FILLED                                     to parent
//! ```
//!
//! Unvisited floor is zero, so "may a search enter this cell?" is one comparison.

use std::hint::select_unpredictable;

use bitflags::bitflags;
use bytemuck::{Pod, Zeroable};

use super::direction::Direction;

const WALL_BIT: u8 = 1;
const DIRECTION_SHIFT: u32 = 1;

// The values of the original program's array.
const FLOOR_DIGIT: u8 = 0;
const WALL_DIGIT: u8 = 1;
const REACHED_DIGIT: u8 = 2;
const PATH_DIGIT: u8 = 5;

bitflags! {
    /// What an algorithm has recorded in a cell.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Marks: u8 {
        /// Visited by a generator's flood fill. It shares a bit with the direction, which must then be cardinal.
        const FLOODED = 1 << 3;
        /// Without `REACHED`: seen by a solver that does not know the maze. It may be a wall.
        const SEEN = 1 << 3;
        /// A node of a search tree.
        const REACHED = 1 << 4;
        /// In the queue, stack or open list.
        const IN_FRONTIER = 1 << 5;
        const ON_PATH = 1 << 6;
        /// With `REACHED`: a node of the tree that grows from the exit.
        const FROM_EXIT = 1 << 7;
        /// Without `REACHED`: a dead end that was filled in.
        const FILLED = 1 << 7;
    }
}

/// Wall or floor, with the marks of an algorithm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct Cell(u8);

impl Cell {
    /// Floor with no marks.
    pub const FLOOR: Cell = Cell(0);
    /// Wall with no marks.
    pub const WALL: Cell = Cell(WALL_BIT);
    /// The padding around a grid, which makes bounds tests unnecessary. It is neither wall nor floor.
    pub const OUTSIDE: Cell = Cell(2);
    /// The root of a search tree, while it is in the frontier.
    pub const ROOT: Cell = Cell(Marks::REACHED.union(Marks::IN_FRONTIER).bits());

    pub const fn from_is_wall(is_wall: bool) -> Cell {
        Cell(is_wall as u8)
    }

    /// The inverse of [`Cell::to_bits`].
    pub const fn from_bits(bits: u8) -> Cell {
        Cell(bits)
    }

    /// The byte, for indexing a lookup table or for processing several cells in one word.
    pub const fn to_bits(self) -> u8 {
        self.0
    }

    /// A new leaf of a search tree, whose parent lies in `parent_direction`.
    pub fn new_leaf(parent_direction: Direction) -> Cell {
        Cell::FLOOR
            .with_marks(Marks::REACHED | Marks::IN_FRONTIER)
            .with_direction(parent_direction)
    }

    /// Returns `if_true` or `if_false` without a branch, for conditions that the processor cannot predict.
    #[inline(always)]
    pub fn select_without_branching(condition: bool, if_true: Cell, if_false: Cell) -> Cell {
        select_unpredictable(condition, if_true, if_false)
    }

    /// Adds the marks and the direction of `leaf` if `seen_as` is unmarked floor, and otherwise changes nothing.
    ///
    /// It is arithmetic rather than a selection, which is faster in the innermost loop of a breadth-first search.
    #[inline(always)]
    pub fn merge_if_floor(self, seen_as: Cell, leaf: Cell) -> Cell {
        // Only zero borrows from the higher byte.
        let mask = (u32::from(seen_as.0).wrapping_sub(1) >> u8::BITS) as u8;
        Cell(self.0 | (leaf.0 & mask))
    }

    pub fn is_wall(self) -> bool {
        self.0 & WALL_BIT != 0
    }

    /// Whether it is floor, with or without marks.
    pub fn is_open(self) -> bool {
        !self.is_wall() & (self != Cell::OUTSIDE)
    }

    /// Whether it has all of `marks`.
    pub fn has_marks(self, marks: Marks) -> bool {
        self.0 & marks.bits() == marks.bits()
    }

    pub fn is_reached(self) -> bool {
        self.has_marks(Marks::REACHED)
    }

    pub fn is_in_frontier(self) -> bool {
        self.has_marks(Marks::IN_FRONTIER)
    }

    /// Whether it is a tree node that has left the frontier.
    pub fn is_closed(self) -> bool {
        self.is_reached() & !self.is_in_frontier()
    }

    pub fn is_on_path(self) -> bool {
        self.has_marks(Marks::ON_PATH)
    }

    pub fn is_reached_from_entrance(self) -> bool {
        self.is_reached() & !self.has_marks(Marks::FROM_EXIT)
    }

    pub fn is_reached_from_exit(self) -> bool {
        self.has_marks(Marks::REACHED | Marks::FROM_EXIT)
    }

    /// Whether a solver that does not know the maze has seen it.
    pub fn is_seen(self) -> bool {
        self.is_reached() | self.has_marks(Marks::SEEN)
    }

    pub fn is_filled_dead_end(self) -> bool {
        self.has_marks(Marks::FILLED) & !self.is_reached()
    }

    pub fn with_marks(self, marks: Marks) -> Cell {
        Cell(self.0 | marks.bits())
    }

    pub fn without_marks(self, marks: Marks) -> Cell {
        Cell(self.0 & !marks.bits())
    }

    /// Removes the direction and all other marks.
    pub fn with_only_marks(self, marks: Marks) -> Cell {
        Cell(self.0 & (WALL_BIT | marks.bits()))
    }

    /// [`Cell::WALL`] or [`Cell::FLOOR`].
    pub fn without_any_marks(self) -> Cell {
        Cell(self.0 & WALL_BIT)
    }

    /// The same marks on a wall if `is_wall`; otherwise the cell as it is.
    pub fn with_wall_if(self, is_wall: bool) -> Cell {
        Cell(self.0 | u8::from(is_wall))
    }

    /// The same marks on floor.
    pub fn without_wall(self) -> Cell {
        Cell(self.0 & !WALL_BIT)
    }

    /// Stores a direction in a cell that has none.
    pub fn with_direction(self, direction: Direction) -> Cell {
        Cell(self.0 | (direction as u8) << DIRECTION_SHIFT)
    }

    /// The stored direction. In a tree node other than a root, it leads to the parent.
    pub fn get_direction(self) -> Direction {
        Direction::from_bits(self.0 >> DIRECTION_SHIFT)
    }

    /// The value in the original program's array. A cell does not know whether it is the entrance, whose value is 9.
    pub fn get_array_digit(self) -> u8 {
        if self.is_wall() {
            WALL_DIGIT
        } else if self.is_on_path() {
            PATH_DIGIT
        } else if self.is_reached() || self.is_filled_dead_end() {
            REACHED_DIGIT
        } else {
            FLOOR_DIGIT
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Cell, Direction, Marks};

    #[test]
    fn leaf_keeps_its_parent_direction_through_every_mark() {
        for direction in Direction::ALL {
            let leaf = Cell::new_leaf(direction);
            assert!(leaf.is_open() && leaf.is_in_frontier() && leaf.is_reached_from_entrance());

            let node = leaf
                .without_marks(Marks::IN_FRONTIER)
                .with_marks(Marks::ON_PATH | Marks::FROM_EXIT);
            assert!(node.is_closed() && node.is_reached_from_exit() && !node.is_filled_dead_end());
            assert_eq!(node.get_direction(), direction);
            assert_eq!(node.without_any_marks(), Cell::FLOOR);
        }
    }

    #[test]
    fn padding_is_neither_wall_nor_open() {
        assert!(!Cell::OUTSIDE.is_wall() && !Cell::OUTSIDE.is_open());
    }
}
