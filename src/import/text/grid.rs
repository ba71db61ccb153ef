//! Rows of symbols: what every format parses a block into.

use std::array;
use std::borrow::Cow;
use std::cmp::Reverse;

use super::line::{Line, TextLocation};
use super::symbols::{SymbolTable, count_occurrences};
use crate::collections::{AllocResult, FallibleVec, OutOfMemory};
use crate::maze::{Position, Size};

/// How a text encodes its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Fields between commas, semicolons, tabs, bars or ampersands.
    Delimited,
    /// Words between blanks.
    Words,
    /// One character a cell.
    Characters,
    /// A character and a blank for each cell, where a cell may itself be a blank.
    Padded,
    /// Two characters a cell: `##` or `[]`.
    Doubled,
    /// As `Doubled`, but a character outside ASCII is a whole cell.
    Wide,
    /// Rooms with thin walls.
    Drawing,
    /// A number for each room, with a bit for each open side.
    BitMasks,
    MovingAi,
}

#[derive(Clone)]
pub struct Row<'a> {
    /// One symbol a cell.
    pub cells: Cow<'a, str>,
    pub line: Line<'a>,
}

impl Row<'_> {
    /// The number of cells, without trailing blanks.
    pub fn get_width(&self) -> usize {
        self.cells.trim_end().chars().count()
    }

    pub fn count_cells(&self) -> usize {
        self.cells.chars().count()
    }

    pub fn count_leading_blanks(&self) -> usize {
        self.cells.len() - self.cells.trim_start_matches(' ').len()
    }
}

/// Collects `cells` into a string, if `capacity` bytes can be allocated.
pub fn collect_cells(capacity: usize, cells: impl Iterator<Item = char>) -> AllocResult<Cow<'static, str>> {
    let mut row = String::new();
    row.try_reserve_exact(capacity).map_err(|_| OutOfMemory)?;
    row.extend(cells);
    Ok(row.into())
}

/// A rectangle of symbols, with at least one row.
pub struct SymbolGrid<'a> {
    pub rows: Vec<Row<'a>>,
    pub format: Format,
}

impl SymbolGrid<'_> {
    pub fn get_size(&self) -> Size {
        Size::new(self.rows[0].count_cells(), self.rows.len())
    }

    pub fn get_first_line_number(&self) -> usize {
        self.rows[0].line.get_number()
    }

    pub fn get_last_line_number(&self) -> usize {
        self.rows[self.rows.len() - 1].line.get_number()
    }

    pub fn has_same_cells(&self, other: &SymbolGrid) -> bool {
        let other_cells = other.rows.iter().map(|row| &row.cells);
        self.rows.iter().map(|row| &row.cells).eq(other_cells)
    }

    /// Each symbol with its cell count, the most frequent first.
    pub fn count_symbols(&self) -> Vec<(char, usize)> {
        let mut byte_counts = [0; 256];
        for row in &self.rows {
            for byte in row.cells.bytes() {
                byte_counts[usize::from(byte)] += 1;
            }
        }
        let non_ascii_rows = self.rows.iter().filter(|row| !row.cells.is_ascii());
        let non_ascii_symbols = non_ascii_rows
            .flat_map(|row| row.cells.chars())
            .filter(|symbol| !symbol.is_ascii());
        let mut counts: Vec<(char, usize)> = ('\0'..='\x7f').zip(byte_counts).collect();
        counts.retain(|&(_, count)| count > 0);
        counts.extend(count_occurrences(non_ascii_symbols));
        counts.sort_by_key(|&(_, count)| Reverse(count));
        counts
    }

    /// The cells that have `symbol`, in reading order.
    pub fn iter_positions(&self, symbol: char) -> impl Iterator<Item = Position> {
        let rows = self.rows.iter().enumerate();
        rows.filter(move |(_, row)| row.cells.contains(symbol))
            .flat_map(move |(row_index, row)| {
                let matching_cells = row.cells.chars().enumerate().filter(move |&(_, cell)| cell == symbol);
                matching_cells.map(move |(column, _)| Position::new(row_index, column))
            })
    }

    /// One bit a cell, set if the cell has one of `symbols`. Each row starts a new byte.
    pub fn create_bitmap(&self, symbols: &str) -> AllocResult<FallibleVec<u8>> {
        let flags_by_byte: [u8; 256] = array::from_fn(|byte| symbols.contains(char::from(byte as u8)).into());
        let mut bitmap = FallibleVec::default();
        for Row { cells, .. } in &self.rows {
            let flags: Vec<u8> = if cells.is_ascii() {
                cells.bytes().map(|byte| flags_by_byte[usize::from(byte)]).collect()
            } else {
                cells.chars().map(|symbol| u8::from(symbols.contains(symbol))).collect()
            };
            let pack_byte = |flags: &[u8]| flags.iter().rfold(0, |byte, flag| 2 * byte + flag);
            let bytes: Vec<u8> = flags.chunks(8).map(pack_byte).collect();
            bitmap.extend_from_slice(&bytes)?;
        }
        Ok(bitmap)
    }

    /// The location in the input of the first cell that has `symbol`.
    pub fn locate_symbol(&self, symbol: char, symbols: &SymbolTable) -> TextLocation {
        let position = self.iter_positions(symbol).next().unwrap_or(Position::new(0, 0));
        let line = &self.rows[position.row].line;
        if symbol != ' '
            && let Some(byte_index) = line.text.find(&symbols.get_name(symbol))
        {
            return line.get_location(line.text[..byte_index].chars().count());
        }
        let characters_per_cell = if self.format == Format::Characters { 1 } else { 2 };
        line.get_location(position.column * characters_per_cell)
    }
}

/// Test support: rows of one character a cell, on consecutive lines.
#[cfg(test)]
pub fn create_rows(texts: &[&'static str]) -> Vec<Row<'static>> {
    let mut rows = Vec::new();
    for (index, &text) in texts.iter().enumerate() {
        let mut line = Line {
            text,
            ..Line::default()
        };
        line.source.line_number = index + 1;
        rows.push(Row {
            cells: text.into(),
            line,
        });
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::{Format, SymbolGrid, create_rows};

    #[test]
    fn counts_and_bitmap_cover_symbols_outside_ascii() {
        let grid = SymbolGrid {
            rows: create_rows(&["█.█", "..."]),
            format: Format::Characters,
        };
        assert_eq!(grid.count_symbols(), [('.', 4), ('█', 2)]);
        assert_eq!(grid.create_bitmap("█").unwrap()[..], [0b101, 0]);
    }
}
