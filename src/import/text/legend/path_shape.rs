//! Recognizes the symbol that marks the path in a solved maze, from the shape of its cells.

use anyhow::Result;
use itertools::Itertools as _;

use super::roles::{Evidence, Legend};
use crate::collections::FallibleVec;
use crate::import::text::grid::SymbolGrid;
use crate::import::text::margins::{MAX_BORDER_GAPS, list_perimeter};
use crate::import::text::symbols::{FLOORS, WALLS, find_mode};
use crate::locale::message;
use crate::maze::{Direction, Position, Size};

/// The wall symbols that are also used for paths.
const PATH_OR_WALL: &str = "*+@";
/// More than a wall, a floor and a path is an error whichever is the path.
const MAX_SYMBOL_COUNT: usize = 3;
/// A solver that walks the maze turns back at times, which leaves a dead end in its path.
const MIN_CELLS_PER_DEAD_END: usize = 4;

/// Returns the one of `symbols` that marks a path between the endpoints, and would otherwise be a second wall or floor
/// symbol. Fails if `*` is the only candidate for the wall, and has the shape of a path.
pub fn find_path_symbol(legend: &Legend, evidence: &Evidence, symbols: &[char]) -> Result<Option<char>> {
    let is_certain_wall = |symbol: char| WALLS.contains(symbol) && !PATH_OR_WALL.contains(symbol);
    let floor_count = symbols.iter().filter(|&&symbol| FLOORS.contains(symbol)).count();
    let mut candidates = symbols.to_vec();
    candidates.retain(|&symbol| !is_certain_wall(symbol) && (floor_count > 1 || !FLOORS.contains(symbol)));
    if candidates.is_empty() || symbols.len() > MAX_SYMBOL_COUNT {
        return Ok(None);
    }
    let endpoints = evidence.find_endpoints(legend);
    let border = find_border(evidence.grid);
    if endpoints.is_none() {
        // Border gaps are weaker evidence than marks, so only the default path symbol may join them.
        candidates.retain(|&symbol| symbol == '*');
    }
    let Some(endpoints) = endpoints.or(border.as_ref().and_then(Border::get_gap_pair)) else {
        return Ok(None);
    };
    // The symbol of a closed border is wall, and so is that of any border unless another symbol certainly is.
    let has_certain_wall = symbols.iter().copied().any(is_certain_wall);
    if let Some(border) = border
        && (border.gaps.is_empty() || !has_certain_wall)
    {
        candidates.retain(|&symbol| symbol != border.symbol || FLOORS.contains(symbol));
    }

    let mut paths = Vec::new();
    for symbol in candidates {
        if forms_path(evidence.grid, symbol, endpoints)? {
            paths.push(symbol);
        }
    }
    let has_other_wall = |path: char| symbols.iter().any(|&symbol| symbol != path && WALLS.contains(symbol));
    let (floors, others): (Vec<char>, Vec<char>) = paths.into_iter().partition(|&symbol| FLOORS.contains(symbol));
    match (&floors[..], &others[..]) {
        (&[floor, ..], _) => Ok(Some(floor)),
        (_, &[path]) if has_other_wall(path) => Ok(Some(path)),
        (_, ['*']) => {
            let location = evidence.locate_symbol('*');
            Err(legend.ask_for_wall(message!("text-star-ambiguous", location), evidence))
        }
        _ => Ok(None),
    }
}

/// An outer edge of one symbol, with up to two gaps.
struct Border {
    symbol: char,
    gaps: Vec<Position>,
}

impl Border {
    fn get_gap_pair(&self) -> Option<[Position; 2]> {
        self.gaps.as_slice().try_into().ok()
    }
}

fn find_border(grid: &SymbolGrid) -> Option<Border> {
    let perimeter = list_perimeter(&grid.rows, 0..grid.get_size().width);
    let symbol = find_mode(perimeter.iter().map(|cell| cell.symbol))?;
    let gaps = perimeter
        .iter()
        .filter(|cell| cell.symbol != symbol)
        .map(|cell| cell.position)
        .collect_vec();
    if gaps.len() > MAX_BORDER_GAPS {
        return None;
    }
    Some(Border { symbol, gaps })
}

/// Whether the cells of `symbol` are connected to each other, touch both `endpoints`, and have hardly any dead end. Diagonal moves count.
pub fn forms_path(grid: &SymbolGrid, symbol: char, endpoints: [Position; 2]) -> Result<bool> {
    let size = grid.get_size();
    let mut marked = CellSet {
        size,
        bits: grid.create_bitmap(&symbol.to_string())?,
    };
    for end in endpoints {
        marked.set_membership(end, false);
    }
    let find_neighbor = |end: Position| {
        Direction::ALL
            .iter()
            .map(|&direction| end.get_neighbor(direction))
            .find(|&cell| marked.contains(cell))
    };
    let [Some(start), Some(_)] = endpoints.map(find_neighbor) else {
        return Ok(false);
    };
    let mut unvisited = CellSet {
        size,
        bits: marked.bits.try_clone()?,
    };
    let mut stack = FallibleVec::default();
    unvisited.set_membership(start, false);
    stack.push(start)?;
    let mut cell_count = 0;
    let mut dead_end_count = 0;
    while let Some(position) = stack.pop() {
        let mut neighbor_count = 0;
        for neighbor in Direction::ALL.map(|direction| position.get_neighbor(direction)) {
            neighbor_count += usize::from(marked.contains(neighbor) || endpoints.contains(&neighbor));
            if unvisited.contains(neighbor) {
                unvisited.set_membership(neighbor, false);
                stack.push(neighbor)?;
            }
        }
        cell_count += 1;
        dead_end_count += usize::from(neighbor_count < 2);
    }
    let is_line = dead_end_count * MIN_CELLS_PER_DEAD_END <= cell_count;
    Ok(is_line && unvisited.bits.iter().all(|&byte| byte == 0))
}

/// One bit a cell, in the layout of [`SymbolGrid::create_bitmap`].
struct CellSet {
    size: Size,
    bits: FallibleVec<u8>,
}

impl CellSet {
    fn get_byte_index(&self, position: Position) -> usize {
        position.row * self.size.width.div_ceil(8) + position.column / 8
    }

    fn contains(&self, position: Position) -> bool {
        self.size.contains(position) && self.bits[self.get_byte_index(position)] >> (position.column % 8) & 1 == 1
    }

    fn set_membership(&mut self, position: Position, is_member: bool) {
        let index = self.get_byte_index(position);
        let mask = 1 << (position.column % 8);
        if is_member {
            self.bits[index] |= mask;
        } else {
            self.bits[index] &= !mask;
        }
    }
}
