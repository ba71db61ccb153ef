//! Blank rows and columns around a maze. Outside a border they are spacing. Without a border, and with blank floor,
//! they could equally be cells.

use std::borrow::Cow;
use std::iter;
use std::ops::Range;

use super::grid::Row;
use super::symbols::{MARKS, WALLS, find_mode};
use crate::locale::message;
use crate::maze::Position;

/// A border has a gap for the entrance and one for the exit.
pub const MAX_BORDER_GAPS: usize = 2;
/// Gaps may be wide, so a long border may have one open cell in this many.
const BORDER_CELLS_PER_GAP: usize = 8;
/// A shorter side encloses no cell.
const MIN_BORDER_SIDE: usize = 3;

/// The bounding box of the cells that are not blank, and which sides have blanks beyond it.
pub struct Margins {
    row_range: Range<usize>,
    column_range: Range<usize>,
    has_blank_rows: bool,
    has_left_margin: bool,
    has_right_margin: bool,
}

impl Margins {
    pub fn measure_rows(rows: &[Row]) -> Margins {
        let is_filled = |row: &Row| !row.cells.trim_end().is_empty();
        let top = rows.iter().position(is_filled).unwrap_or(0);
        let bottom = rows.iter().rposition(is_filled).map_or(0, |index| index + 1);
        let filled_rows = rows.iter().filter(|row| is_filled(row));
        let left = filled_rows.map(Row::count_leading_blanks).min().unwrap_or(0);
        let right = rows.iter().map(Row::get_width).max().unwrap_or(0);
        Margins {
            row_range: top..bottom,
            column_range: left..right,
            has_blank_rows: bottom - top < rows.len(),
            has_left_margin: left > 0,
            has_right_margin: rows.iter().all(|row| row.count_cells() > right),
        }
    }

    pub fn has_margin(&self) -> bool {
        self.has_blank_rows || self.has_left_margin || self.has_right_margin
    }

    /// Whether there is a margin, and the cells inside it have a border.
    pub fn is_outside_border(&self, rows: &[Row]) -> bool {
        self.has_margin()
            && find_border_symbol(&rows[self.row_range.clone()], self.column_range.clone())
                .is_some_and(|symbol| symbol != ' ')
    }

    /// The error message if a blank outer column could be floor. `was_indented` says that a left margin was removed.
    pub fn describe_blank_column(mut self, rows: &[Row], was_indented: bool) -> Option<String> {
        self.has_left_margin |= was_indented;
        let has_blank_column = self.has_left_margin || self.has_right_margin;
        if !has_blank_column || self.is_outside_border(rows) || !self.is_blank_floor(rows) {
            return None;
        }
        let line = rows[0].line.get_number();
        if self.has_left_margin {
            Some(message!("text-blank-first-column", line))
        } else {
            Some(message!("text-blank-last-column", line))
        }
    }

    /// Whether a blank lies inside the bounding box, or no other symbol could be the floor.
    fn is_blank_floor(&self, rows: &[Row]) -> bool {
        let Range { start, end } = self.column_range;
        let has_inner_blank = |row: &Row| row.cells.chars().take(end).skip(start).any(|symbol| symbol == ' ');
        let is_visible_floor = |symbol: char| symbol != ' ' && !WALLS.contains(symbol) && !MARKS.contains(symbol);
        rows.iter().any(has_inner_blank) || !rows.iter().any(|row| row.cells.contains(is_visible_floor))
    }
}

/// Removes the blanks or tabs that all rows start with. Returns whether there were any.
pub fn remove_indent(rows: &mut [Row]) -> bool {
    let get_indent = |row: &Row| row.cells.len() - row.cells.trim_ascii_start().len();
    let indent = rows.iter().map(get_indent).min().unwrap_or(0);
    if indent == 0 {
        return false;
    }
    for row in rows {
        match &mut row.cells {
            Cow::Borrowed(cells) => *cells = &cells[indent..],
            Cow::Owned(cells) => cells.replace_range(..indent, ""),
        }
    }
    true
}

/// The symbol that makes up the outermost cells of `rows` within `column_range`, apart from a few gaps.
pub fn find_border_symbol(rows: &[Row], column_range: Range<usize>) -> Option<char> {
    let perimeter = list_perimeter(rows, column_range);
    let symbol = find_mode(perimeter.iter().map(|cell| cell.symbol))?;
    let gap_count = perimeter.iter().filter(|cell| cell.symbol != symbol).count();
    let max_gap_count = MAX_BORDER_GAPS.max(perimeter.len() / BORDER_CELLS_PER_GAP);
    if gap_count <= max_gap_count { Some(symbol) } else { None }
}

pub struct PerimeterCell {
    pub position: Position,
    pub symbol: char,
}

/// The outermost cells of `rows` within `column_range`. Empty if they enclose no cell.
pub fn list_perimeter(rows: &[Row], column_range: Range<usize>) -> Vec<PerimeterCell> {
    let mut perimeter = Vec::new();
    if rows.len() < MIN_BORDER_SIDE || column_range.len() < MIN_BORDER_SIDE {
        return perimeter;
    }
    for (row_index, row) in rows.iter().enumerate() {
        let is_outer_row = row_index == 0 || row_index == rows.len() - 1;
        let step = if is_outer_row { 1 } else { column_range.len() - 1 };
        let symbols = row
            .cells
            .chars()
            .chain(iter::repeat(' '))
            .skip(column_range.start)
            .step_by(step);
        for (column, symbol) in column_range.clone().step_by(step).zip(symbols) {
            let position = Position::new(row_index, column);
            perimeter.push(PerimeterCell { position, symbol });
        }
    }
    perimeter
}

#[cfg(test)]
mod tests {
    use super::super::grid::create_rows;
    use super::Margins;

    fn has_ambiguous_column(texts: &[&'static str]) -> bool {
        let rows = create_rows(texts);
        Margins::measure_rows(&rows)
            .describe_blank_column(&rows, false)
            .is_some()
    }

    #[test]
    fn blank_column_is_ambiguous_only_with_blank_floor_and_no_border() {
        assert!(has_ambiguous_column(&[" S #", " # E"]));
        assert!(!has_ambiguous_column(&[" S.#", " #.E"]));
        assert!(!has_ambiguous_column(&[" ####", " S  E", " ####"]));
    }
}
