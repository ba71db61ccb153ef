//! Makes rows a rectangle, and scores what does not fit: a short or long row, or a blank line between rows.

use std::iter;

use anyhow::Result;

use super::blocks::Block;
use super::grid::{Format, Row, SymbolGrid, collect_cells};
use super::line::{Origin, is_filler};
use super::score::{self, Score};
use super::symbols::{FLOORS, WALLS, find_mode};
use crate::locale::message;
use crate::maze::Size;

/// In a narrower maze, a row of walls occurs by chance.
const MIN_BORDER_WIDTH: usize = 5;
/// If more rows than this differ in length, the maze has an irregular outline, and they are no typos.
const MAX_TYPO_ROWS: usize = 2;
/// A row that is this many times as wide as the others, plus `OUTLIER_SLACK`, is not part of an irregular outline.
const OUTLIER_FACTOR: usize = 4;
const OUTLIER_SLACK: usize = 64;
const EXIT_MARKS: &str = "EGFTBK";
/// One blank on a line is never a row.
const MIN_BLANK_ROW_LENGTH: usize = 2;

/// Pads the rows that only lack trailing blanks. Fails only if the size is above the limit.
pub fn align_rows<'a>(
    mut rows: Vec<Row<'a>>,
    format: Format,
    block: &Block,
    score: &mut Score,
) -> Result<SymbolGrid<'a>> {
    let shape = Shape::measure_rows(&rows, format);
    let mut width = shape.widths.iter().copied().max().unwrap_or(0).max(1);
    Size::new(width, rows.len()).check_limit()?;

    if let Some(row) = rows.iter().find(|row| row.cells.trim_end().contains('\t')) {
        score.add_defect_message(message!("text-tab-in-row", line = row.line.get_number()));
    }
    let is_complete = block.is_rectangle && rows.iter().all(|row| row.count_cells() == width);
    let invalid_indices = if is_complete {
        Vec::new()
    } else {
        shape.list_invalid_rows()
    };
    if let Some(&index) = invalid_indices.first() {
        let line = &rows[index].line;
        let location = line.get_location(line.text.trim_end_matches(is_filler).chars().count());
        let found = shape.widths[index];
        let count = shape.usual_width;
        // An outer line of a few numbers may be meant as a size or as coordinates, so no column is to blame.
        let is_outer = index == 0 || index + 1 == rows.len();
        if is_outer && line.source.origin == Origin::Plain && line.parse_header_numbers().is_some() {
            score.add_defect_message(message!("text-outer-row-length-mismatch", line = line.get_number()));
        } else {
            score.add_defect_message(message!("text-row-length-mismatch", location, count, found));
        }
        score.add_penalty(score::UNEXPLAINED_CELL, invalid_indices.len() - 1);
        width = shape.usual_width.max(1);
    } else if rows.iter().any(|row| row.count_cells() < width) {
        score.add_penalty(score::PADDED_ROWS, 1);
    }
    if let Some(message) = shape.describe_blank_line(block) {
        score.add_defect_message(message);
    }

    for row in &mut rows {
        if row.count_cells() != width || row.cells.ends_with('\t') {
            let cells = row.cells.trim_end().chars().chain(iter::repeat(' ')).take(width);
            row.cells = collect_cells(row.cells.len().max(width), cells)?;
        }
    }
    Ok(SymbolGrid { rows, format })
}

struct Shape<'a, 'b> {
    rows: &'b [Row<'a>],
    widths: Vec<usize>,
    usual_width: usize,
    /// The indices of the rows that have another width.
    irregular_indices: Vec<usize>,
    /// Whether the first and the last row are walls.
    is_enclosed: bool,
    is_separated: bool,
}

impl<'a, 'b> Shape<'a, 'b> {
    fn measure_rows(rows: &'b [Row<'a>], format: Format) -> Shape<'a, 'b> {
        let widths: Vec<usize> = rows.iter().map(Row::get_width).collect();
        let usual_width = find_mode(widths.iter().copied()).unwrap_or(0);
        let mut shape = Shape {
            rows,
            irregular_indices: (0..rows.len()).filter(|&index| widths[index] != usual_width).collect(),
            widths,
            usual_width,
            is_enclosed: false,
            is_separated: matches!(format, Format::Delimited | Format::Words),
        };
        shape.is_enclosed = shape.is_border_row(0) && shape.is_border_row(rows.len() - 1);
        shape
    }

    fn is_border_row(&self, index: usize) -> bool {
        let wall_count = self.rows[index].cells.matches(is_wall).count();
        self.usual_width >= MIN_BORDER_WIDTH && wall_count + 1 >= self.usual_width
    }

    fn has_any_symbol(&self, symbols: &str) -> bool {
        let has_symbol = |symbol: char| self.rows.iter().any(|row| row.cells.trim_end().contains(symbol));
        symbols.chars().any(has_symbol)
    }

    /// Whether the row has trailing blanks up to the length of the row above it.
    fn is_padded(&self, index: usize) -> bool {
        self.rows[index].count_cells() == self.rows[index.saturating_sub(1)].count_cells()
    }

    fn is_blank_floor(&self) -> bool {
        let has_empty_fields = || self.irregular_indices.iter().any(|&index| self.is_padded(index));
        self.has_any_symbol(" ") || !self.has_any_symbol(FLOORS) && (!self.is_separated || has_empty_fields())
    }

    /// The indices of the rows whose length cannot be explained by missing trailing blanks.
    fn list_invalid_rows(&self) -> Vec<usize> {
        let mut indices = self.irregular_indices.clone();
        if !indices.is_empty() && self.is_blank_floor() {
            indices.retain(|&index| self.is_typo(index));
        }
        indices
    }

    /// Inside a border, a row that ends in a wall just off that border is a typo. A much shorter one leads to the
    /// exit, unless a mark gives the exit.
    fn is_typo(&self, index: usize) -> bool {
        let width = self.widths[index];
        if width > OUTLIER_FACTOR * self.usual_width + OUTLIER_SLACK {
            return true;
        }
        if !self.is_enclosed || self.irregular_indices.len() > MAX_TYPO_ROWS || index + 1 == self.rows.len() {
            return false;
        }
        let leads_to_exit = width + 1 < self.usual_width && !self.has_any_symbol(EXIT_MARKS);
        self.rows[index].cells.trim_end().ends_with(is_wall) && !self.is_padded(index) && !leads_to_exit
    }

    /// The error message if a blank line beside or between the rows may be a row, or may separate two mazes.
    fn describe_blank_line(&self, block: &Block) -> Option<String> {
        let get_number = |index: usize| self.rows[index].line.get_number();
        let row_numbers = get_number(0)..=get_number(self.rows.len() - 1);
        // Arrays on one line have no lines between their rows, and that line may hold thousands of them.
        if self.rows[0].line.source.origin == Origin::Literal && row_numbers.start() == row_numbers.end() {
            return None;
        }
        let mut blank_lines = block
            .get_context(row_numbers.start() - 1, row_numbers.end() + 1)
            .to_vec();
        blank_lines.retain(|line| line.is_blank());
        if blank_lines.is_empty() {
            return None;
        }
        let is_blank_floor = self.is_blank_floor();
        let is_open = is_blank_floor && !self.is_enclosed;
        for line in &blank_lines {
            let is_long = line.fields.unwrap_or(line.text).len() >= self.usual_width.max(MIN_BLANK_ROW_LENGTH);
            if is_long && (is_open || is_blank_floor && row_numbers.contains(&line.get_number())) {
                return Some(message!("text-blank-line-ambiguous", line = line.get_number()));
            }
        }

        let is_blank = |number: usize| {
            blank_lines
                .binary_search_by_key(&number, |line| line.get_number())
                .is_ok()
        };
        let gap_indices: Vec<usize> = (1..self.rows.len())
            .filter(|&index| is_blank(get_number(index) - 1))
            .collect();
        let is_double_spaced = gap_indices.len() == self.rows.len() - 1;
        if is_double_spaced {
            return None;
        }
        for index in gap_indices
            .into_iter()
            .filter(|&index| get_number(index) > get_number(index - 1))
        {
            let line = get_number(index) - 1;
            if is_open {
                return Some(message!("text-blank-line-ambiguous", line));
            }
            if !self.is_enclosed || self.is_border_row(index - 1) && self.is_border_row(index) {
                return Some(message!("text-blank-line-before-second-maze", line));
            }
        }
        None
    }
}

fn is_wall(symbol: char) -> bool {
    WALLS.contains(symbol) || symbol == '|'
}

#[cfg(test)]
mod tests {
    use super::super::grid::create_rows;
    use super::{Format, Shape};

    fn list_invalid_rows(texts: &[&'static str]) -> Vec<usize> {
        Shape::measure_rows(&create_rows(texts), Format::Characters).list_invalid_rows()
    }

    #[test]
    fn short_row_is_valid_only_if_blank_is_floor() {
        assert!(list_invalid_rows(&["S #", "#", "# E"]).is_empty());
        assert_eq!(list_invalid_rows(&["S.#", "#", "#.E"]), [1]);
    }

    #[test]
    fn wall_just_inside_the_border_is_a_typo() {
        assert_eq!(
            list_invalid_rows(&["######", "S    #", "# ###", "#    E", "######"]),
            [2]
        );
    }
}
