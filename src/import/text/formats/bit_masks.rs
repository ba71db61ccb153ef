//! The square matrices of Udacity's robot mazes. Each line is a column of rooms from the bottom, and each number is
//! a bit mask of the open sides of its room. The robot runs from the bottom left room to the four center rooms.

use crate::import::text::grid::Row;
use crate::import::text::symbols::SymbolTable;

const UP: u8 = 1;
const RIGHT: u8 = 2;
const DOWN: u8 = 4;
const LEFT: u8 = 8;
const ALL_SIDES: u8 = UP | RIGHT | DOWN | LEFT;
/// In a smaller matrix, neighbors agree about their walls by chance.
const MIN_SIDE: usize = 4;

/// Converts `rows` of numbers to rows of cells. Returns `None` unless all neighbors agree and the border is closed.
pub fn convert_bit_masks<'a>(rows: &[Row<'a>], symbols: &SymbolTable) -> Option<Vec<Row<'a>>> {
    let side = rows.len();
    if side < MIN_SIDE || !side.is_multiple_of(2) {
        return None;
    }
    let parse_mask = |symbol: char| {
        symbols
            .get_name(symbol)
            .parse()
            .ok()
            .filter(|mask| (1..=ALL_SIDES).contains(mask))
    };
    let mut columns: Vec<Vec<u8>> = Vec::new();
    for row in rows {
        let masks: Vec<u8> = row.cells.chars().map(parse_mask).collect::<Option<_>>()?;
        if masks.len() != side || !agrees_with_neighbors(&masks, columns.last()) {
            return None;
        }
        columns.push(masks);
    }
    if columns[side - 1].iter().any(|mask| mask & RIGHT != 0) {
        return None;
    }
    let create_row = |row: usize| Row {
        cells: (0..=2 * side)
            .map(|column| get_cell(&columns, row, column))
            .collect::<String>()
            .into(),
        line: rows[(row / 2).min(side - 1)].line,
    };
    Some((0..=2 * side).map(create_row).collect())
}

fn agrees_with_neighbors(masks: &[u8], left_masks: Option<&Vec<u8>>) -> bool {
    let mut is_open_below = false;
    for (y, mask) in masks.iter().enumerate() {
        let is_open_left = left_masks.is_some_and(|left_masks| left_masks[y] & RIGHT != 0);
        if (mask & DOWN != 0) != is_open_below || (mask & LEFT != 0) != is_open_left {
            return false;
        }
        is_open_below = mask & UP != 0;
    }
    !is_open_below
}

fn get_cell(columns: &[Vec<u8>], row: usize, column: usize) -> char {
    let side = columns.len();
    if row == 2 * side || column == 2 * side {
        return '#';
    }
    let x = column / 2;
    let y = side - 1 - row / 2;
    let is_central = |coordinate: usize| coordinate == side / 2 || coordinate + 1 == side / 2;
    match (row % 2, column % 2) {
        (1, 1) if x == 0 && y == 0 => 'S',
        (1, 1) if is_central(x) && is_central(y) => 'G',
        (1, 1) => ' ',
        (0, 1) if columns[x][y] & UP != 0 => ' ',
        (1, 0) if columns[x][y] & LEFT != 0 => ' ',
        _ => '#',
    }
}

#[cfg(test)]
mod tests {
    use super::{SymbolTable, convert_bit_masks};
    use crate::import::text::grid::create_rows;

    #[test]
    fn lines_are_columns_whose_rooms_must_agree() {
        let symbols = SymbolTable::default();
        let rows = convert_bit_masks(&create_rows(&["1556", "1559", "1554", "1554"]), &symbols);
        assert!(rows.is_none());

        let rows = convert_bit_masks(&create_rows(&["3554", "9554", "1554", "1554"]), &symbols).unwrap();
        assert_eq!(rows[3].cells, "# #G#G# #");
        assert_eq!(rows[7].cells, "#S  # # #");
    }
}
