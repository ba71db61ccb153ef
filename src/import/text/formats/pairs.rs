//! Rows that have two characters a cell: `##`, `[]`, `# `, or a wide `■` beside two blanks.

use std::iter;

use itertools::Itertools as _;

use super::SAMPLED_LINE_COUNT;
use super::words::has_visible_floor;
use crate::collections::AllocResult;
use crate::import::text::grid::{Format, Row, collect_cells};
use crate::import::text::symbols::{FLOORS, MARKS, WALLS};

/// With fewer rows, pairs occur by chance.
const MIN_ROW_COUNT: usize = 3;
/// Fewer changes between wall and floor fall on even columns by chance.
const MIN_DOUBLED_TRANSITIONS: usize = 8;
/// A blank in every second column is evidence enough, if there is anything but one symbol.
const MIN_PADDED_TRANSITIONS: usize = 1;
/// The result of merging two characters that are not one cell.
const INVALID_PAIR: char = '\0';

/// Converts `rows` of one character a cell to `format`. Returns `None` if they do not match it.
pub fn merge_pairs<'a>(rows: &[Row<'a>], format: Format) -> AllocResult<Option<Vec<Row<'a>>>> {
    if !matches_format(rows, format) {
        return Ok(None);
    }
    let mut merged_rows = Vec::new();
    for row in rows {
        let cells = collect_cells(row.cells.len() / 2 + 1, iter_cells(&row.cells, format))?;
        merged_rows.push(Row { cells, line: row.line });
    }
    Ok(Some(merged_rows))
}

pub fn has_blank_odd_columns(rows: &[Row]) -> bool {
    let is_padded = |row: &Row| row.cells.chars().skip(1).step_by(2).all(|symbol| symbol == ' ');
    rows.iter().take(SAMPLED_LINE_COUNT).all(is_padded) && rows.iter().any(|row| row.get_width() > 1)
}

fn matches_format(rows: &[Row], format: Format) -> bool {
    let iter_row = |index: usize| iter_cells(rows[index].cells.trim_end(), format);
    let iter_all_cells = || (0..rows.len()).flat_map(iter_row);
    if iter_all_cells().any(|cell| cell == INVALID_PAIR) {
        return false;
    }
    let is_applicable = match format {
        // With no blank cell, these are words, which need no second reading.
        Format::Padded => iter_all_cells().contains(&' ') || !rows.iter().map(Row::get_width).all_equal(),
        // Characters of one width give rows of one length.
        Format::Wide => count_ragged_rows(rows) > 1 && rows.iter().any(|row| !row.cells.is_ascii()),
        _ => true,
    };
    if !is_applicable || format != Format::Padded && has_doubled_rows(rows) {
        return false;
    }
    // Beside a visible floor, the blanks of every second column can only be separators.
    if format == Format::Padded && has_visible_floor(rows) {
        return true;
    }
    if rows.len() < MIN_ROW_COUNT {
        return false;
    }
    let min_transitions = if format == Format::Padded {
        MIN_PADDED_TRANSITIONS
    } else {
        MIN_DOUBLED_TRANSITIONS
    };
    let is_transition =
        |&(left, right): &(char, char)| left != right && !MARKS.contains(left) && !MARKS.contains(right);
    let neighbors = (0..rows.len()).flat_map(|index| iter_row(index).tuple_windows());
    neighbors.filter(is_transition).take(min_transitions).count() == min_transitions
}

fn count_ragged_rows(rows: &[Row]) -> usize {
    let sample = rows.iter().take(SAMPLED_LINE_COUNT);
    sample.filter(|row| row.get_width() != rows[0].get_width()).count()
}

/// Whether each row is repeated, apart from marks. The maze is then enlarged along both axes, and halving only its
/// width would distort it.
fn has_doubled_rows(rows: &[Row]) -> bool {
    let is_wall = |symbol: char| WALLS.contains(symbol) && symbol != '*';
    let is_same_cell = |(upper, lower): (char, char)| upper == lower || !is_wall(upper) && !is_wall(lower);
    let is_repeated = |[upper, lower]: &[Row; 2]| upper.cells.chars().zip(lower.cells.chars()).all(is_same_cell);
    let (pairs, remainder) = rows.as_chunks::<2>();
    let has_walls = rows
        .iter()
        .any(|row| row.cells.contains(|symbol| WALLS.contains(symbol)));
    remainder.is_empty() && has_walls && pairs.iter().all(is_repeated)
}

fn iter_cells(text: &str, format: Format) -> impl Iterator<Item = char> {
    let mut characters = text.chars();
    iter::from_fn(move || {
        let left = characters.next()?;
        if format == Format::Wide && !left.is_ascii() {
            return Some(left);
        }
        Some(merge_pair(left, characters.next().unwrap_or(' '), format))
    })
}

fn merge_pair(left: char, right: char, format: Format) -> char {
    match (left, right) {
        (_, ' ') if format == Format::Padded => left,
        _ if format == Format::Padded => INVALID_PAIR,
        ('[', ']') | ('(', ')') => '#',
        _ if left == right || MARKS.contains(left) && FLOORS.contains(right) => left,
        _ if FLOORS.contains(left) && MARKS.contains(right) => right,
        _ => INVALID_PAIR,
    }
}

#[cfg(test)]
mod tests {
    use super::{Format, merge_pairs};
    use crate::import::text::grid::create_rows;

    fn merge_rows(texts: &[&'static str], format: Format) -> Option<Vec<String>> {
        let rows = merge_pairs(&create_rows(texts), format).unwrap()?;
        Some(rows.iter().map(|row| row.cells.to_string()).collect())
    }

    #[test]
    fn doubled_characters_need_enough_transitions() {
        let texts = ["##  ##  ##", "S       ##", "##  ## E##", "  ####  ##"];
        assert_eq!(
            merge_rows(&texts, Format::Doubled).unwrap(),
            ["# # #", "S   #", "# #E#", " ## #"]
        );
        assert_eq!(merge_rows(&["####", "##  ", "####"], Format::Doubled), None);
    }

    #[test]
    fn padded_cells_may_be_blank() {
        assert_eq!(
            merge_rows(&["# # #", "#   #", "# # #"], Format::Padded).unwrap(),
            ["###", "# #", "###"]
        );
    }
}
