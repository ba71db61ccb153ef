//! The cells of a maze, in one array.

use std::iter;

use super::cell::Cell;
use super::direction::{DiagonalRule, Direction};
use super::position::Position;
use super::size::Size;
use super::terrain::Terrain;
use super::unit::Unit;
use crate::collections::{AllocResult, FallibleVec};

/// [`Grid::has_rooms`] examines this many rows and columns, so that it takes constant time.
const ROOM_SAMPLE_SIDE: usize = 101;
/// An outer wall may be open at the entrance and at the exit.
const MAX_BORDER_GAPS: usize = 2;

/// Walls, floor and terrain, addressed by the cell indices of [`Size`].
#[derive(Debug, Default)]
pub struct Grid {
    pub size: Size,
    cells: FallibleVec<Cell>,
    pub terrain: Terrain,
    /// The number of the first row and column in positions that people read and type: 0 or 1.
    pub base: usize,
    /// What those positions count, and what a move advances by. [`Maze::set_unit`](super::Maze::set_unit) changes it.
    pub unit: Unit,
}

impl Grid {
    /// Takes constant time. Every row must be passed through [`Grid::initialize_row`] before a search.
    pub fn new(size: Size) -> AllocResult<Grid> {
        let cells = FallibleVec::new_zeroed(size.get_padded_area())?;
        Ok(Grid {
            size,
            cells,
            terrain: Terrain::default(),
            base: 0,
            unit: Unit::Cell,
        })
    }

    /// Writes the padding next to `row`, and returns the row's cells to be filled.
    pub fn initialize_row(&mut self, row: usize) -> &mut [Cell] {
        let row_start = self.size.get_index(Position::new(row, 0));
        let row_end = row_start + self.size.width;
        let padding_start = if row == 0 { 0 } else { row_start - 1 };
        let padding_end = if row + 1 == self.size.height {
            self.size.get_padded_area()
        } else {
            row_end + 1
        };
        let cells = self.get_cells_mut();
        cells[padding_start..row_start].fill(Cell::OUTSIDE);
        cells[row_end..padding_end].fill(Cell::OUTSIDE);
        &mut cells[row_start..row_end]
    }

    /// All cells by index, padding included.
    pub fn get_cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn get_cells_mut(&mut self) -> &mut [Cell] {
        &mut self.cells
    }

    /// Borrows the cells and the terrain at the same time.
    pub(crate) fn get_cells_and_terrain_mut(&mut self) -> (&mut [Cell], &mut Terrain) {
        (&mut self.cells, &mut self.terrain)
    }

    pub fn get_cell(&self, cell_index: usize) -> Cell {
        self.get_cells()[cell_index]
    }

    pub fn set_cell(&mut self, cell_index: usize, cell: Cell) {
        self.get_cells_mut()[cell_index] = cell;
    }

    pub fn get_row(&self, row: usize) -> &[Cell] {
        let row_start = self.size.get_index(Position::new(row, 0));
        &self.get_cells()[row_start..row_start + self.size.width]
    }

    pub fn iter_rows(&self) -> impl Iterator<Item = &[Cell]> {
        (0..self.size.height).map(|row| self.get_row(row))
    }

    /// The size as people read it: in `unit`.
    pub fn get_display_size(&self) -> Size {
        self.unit.convert_size(self.size)
    }

    /// The position of a cell in `unit`, counted from 0.
    pub fn get_unit_position(&self, cell_index: usize) -> Position {
        let Position { row, column } = self.size.get_position(cell_index);
        Position::new(
            self.unit.convert_coordinate(row, self.size.height),
            self.unit.convert_coordinate(column, self.size.width),
        )
    }

    /// The position in cells of the cell or room that `cell_position` belongs to.
    pub fn snap_to_unit(&self, cell_position: Position) -> Position {
        self.unit
            .to_cell_position(self.get_unit_position(self.size.get_index(cell_position)))
    }

    /// The position of a cell as people read it: in `unit`, counted from `base`.
    pub fn get_display_position(&self, cell_index: usize) -> Position {
        self.add_base(self.get_unit_position(cell_index))
    }

    pub(super) fn add_base(&self, position: Position) -> Position {
        Position::new(position.row + self.base, position.column + self.base)
    }

    /// The inverse of [`Grid::get_display_position`]. Returns `None` for a position outside the grid.
    pub fn find_display_position(&self, display_position: Position) -> Option<usize> {
        let row = display_position.row.checked_sub(self.base)?;
        let column = display_position.column.checked_sub(self.base)?;
        let position = Position::new(row, column);
        if !self.get_display_size().contains(position) {
            return None;
        }
        Some(self.size.get_index(self.unit.to_cell_position(position)))
    }

    /// Yields the cell index of every position in `unit`, walls included, in reading order.
    pub fn iter_unit_indices(&self) -> impl Iterator<Item = usize> + use<> {
        let Grid { size, unit, .. } = *self;
        let Size { width, height } = self.get_display_size();
        (0..height).flat_map(move |row| {
            let row_start = size.get_index(unit.to_cell_position(Position::new(row, 0)));
            (0..width).map(move |column| row_start + column * unit.get_stride())
        })
    }

    /// The cell index after one move in `unit`. It may be padding.
    pub fn apply_move(&self, cell_index: usize, direction: Direction) -> usize {
        cell_index.wrapping_add_signed(self.size.get_offset(direction) * self.unit.get_stride() as isize)
    }

    /// Yields `start`, and then the cell after each of `moves`.
    pub fn iter_path_cells(&self, start: usize, moves: &[Direction]) -> impl Iterator<Item = usize> {
        let later_cells = moves.iter().scan(start, |cell_index, &direction| {
            *cell_index = self.apply_move(*cell_index, direction);
            Some(*cell_index)
        });
        iter::once(start).chain(later_cells)
    }

    /// Whether a cell is on the outer edge. It must not be padding.
    pub fn is_in_border(&self, cell_index: usize) -> bool {
        let Position { row, column } = self.size.get_position(cell_index);
        row == 0 || column == 0 || row + 1 == self.size.height || column + 1 == self.size.width
    }

    pub fn is_open(&self, cell_index: usize) -> bool {
        self.get_cell(cell_index).is_open()
    }

    fn is_neighbor_open(&self, cell_index: usize, direction: Direction) -> bool {
        self.is_open(self.size.get_neighbor(cell_index, direction))
    }

    /// Whether one move in `unit` is legal. No move between rooms is diagonal.
    pub fn allows_move(&self, cell_index: usize, direction: Direction, diagonal_rule: DiagonalRule) -> bool {
        if !self.is_neighbor_open(cell_index, direction) {
            return false;
        }
        if self.unit == Unit::Room {
            return !direction.is_diagonal() && self.is_open(self.apply_move(cell_index, direction));
        }
        let Some(components) = direction.get_components() else {
            return true;
        };
        match diagonal_rule {
            DiagonalRule::None => false,
            DiagonalRule::Clear => components
                .into_iter()
                .all(|side| self.is_neighbor_open(cell_index, side)),
            DiagonalRule::Any => true,
        }
    }

    /// Yields the cardinal directions that lead from a cell to floor.
    pub fn iter_open_directions(&self, cell_index: usize) -> impl Iterator<Item = Direction> {
        Direction::CARDINAL
            .into_iter()
            .filter(move |&direction| self.is_neighbor_open(cell_index, direction))
    }

    /// Every cell of the outer edge once: the top, the left side, the right side, and then the bottom.
    pub fn get_border_indices(&self) -> Vec<usize> {
        let Size { width, height } = self.size;
        let mut positions = Vec::new();
        positions.extend((0..width).map(|column| Position::new(0, column)));
        positions.extend((1..height).map(|row| Position::new(row, 0)));
        if width > 1 {
            positions.extend((1..height).map(|row| Position::new(row, width - 1)));
        }
        if height > 1 {
            positions.extend((1..width - 1).map(|column| Position::new(height - 1, column)));
        }
        positions
            .into_iter()
            .map(|position| self.size.get_index(position))
            .collect()
    }

    /// Removes the marks of every algorithm.
    pub fn clear_marks(&mut self) {
        for row in 0..self.size.height {
            for cell in self.initialize_row(row) {
                *cell = cell.without_any_marks();
            }
        }
    }

    pub fn count_walls(&self) -> usize {
        self.get_cells().iter().filter(|&&cell| cell == Cell::WALL).count()
    }

    /// The indices of the open cells on the outer edge.
    pub fn find_border_gaps(&self) -> Vec<usize> {
        self.get_border_indices()
            .into_iter()
            .filter(|&cell_index| self.is_open(cell_index))
            .collect()
    }

    /// Whether an outer wall with at most two gaps encloses at least one cell.
    pub fn has_border(&self) -> bool {
        let has_interior = self.size.width > 2 && self.size.height > 2;
        has_interior && self.find_border_gaps().len() <= MAX_BORDER_GAPS
    }

    /// Whether the maze consists of rooms at odd rows and columns, with a wall post at every even row and column.
    pub fn has_rooms(&self) -> bool {
        let has_odd_sides = self.size.width % 2 == 1 && self.size.height % 2 == 1;
        let even_rows = self.iter_rows().take(ROOM_SAMPLE_SIDE).step_by(2);
        let mut posts = even_rows.flat_map(|row| row.iter().take(ROOM_SAMPLE_SIDE).step_by(2));
        self.unit == Unit::Room || (has_odd_sides && posts.all(|post| post.is_wall()))
    }
}

#[cfg(test)]
mod tests {
    use super::{Cell, DiagonalRule, Direction, Grid, Position, Size};

    fn parse_grid(rows: &[&str]) -> Grid {
        let mut grid = Grid::new(Size::new(rows[0].len(), rows.len())).unwrap();
        for (row, symbols) in rows.iter().enumerate() {
            for (cell, symbol) in grid.initialize_row(row).iter_mut().zip(symbols.chars()) {
                *cell = Cell::from_is_wall(symbol == '#');
            }
        }
        grid
    }

    #[test]
    fn padding_surrounds_the_cells() {
        let grid = parse_grid(&["...", "..."]);
        let padding_count = grid.get_cells().iter().filter(|&&cell| cell == Cell::OUTSIDE).count();
        assert_eq!(padding_count, 5 * 4 - 3 * 2);
    }

    #[test]
    fn only_the_any_rule_cuts_a_corner() {
        let grid = parse_grid(&[".#", ".."]);
        let top_left = grid.size.get_index(Position::new(0, 0));
        let rules = [DiagonalRule::None, DiagonalRule::Clear, DiagonalRule::Any];
        assert_eq!(
            rules.map(|rule| grid.allows_move(top_left, Direction::DownRight, rule)),
            [false, false, true]
        );
    }

    #[test]
    fn border_lists_each_edge_cell_once() {
        assert_eq!(parse_grid(&["...", "...", "..."]).get_border_indices().len(), 8);
        assert_eq!(parse_grid(&["..."]).get_border_indices().len(), 3);
        assert_eq!(parse_grid(&[".", ".", "."]).get_border_indices().len(), 3);
    }
}
