//! Cells that are separated by blanks.

use std::borrow::Cow;

use itertools::Itertools as _;

use super::SAMPLED_LINE_COUNT;
use crate::collections::AllocResult;
use crate::import::text::fields::has_one_byte_fields;
use crate::import::text::grid::{Row, collect_cells};
use crate::import::text::line::Line;
use crate::import::text::score::{self, Score};
use crate::import::text::symbols::{MARKS, SymbolTable, WALLS, is_cell};

/// The number of words that decide whether a line is a list of cells.
const SAMPLED_WORD_COUNT: usize = 12;
/// `##` may be a typo in a list, but `###` is a wall.
const MIN_WALL_RUN_LENGTH: usize = 3;
/// With fewer cells, as in `S #` above `# E`, the blanks are more likely the floor than separators.
const MIN_WIDTH_WITHOUT_FLOOR: usize = 3;
/// The entrance and the exit. If there are more marks, one of them is the floor.
const MAX_MARK_COUNT: usize = 2;

/// Whether `line` has no run of wall characters, which no list of cells contains.
pub fn may_be_list(line: &Line) -> bool {
    let is_wall = |symbol: char| symbol != '1' && WALLS.contains(symbol);
    let is_wall_run = |word: &str| word.chars().count() >= MIN_WALL_RUN_LENGTH && word.chars().all(is_wall);
    !line.get_prefix().split_ascii_whitespace().any(is_wall_run)
}

/// Whether most words of `line` are cells.
pub fn is_list(line: &Line) -> bool {
    let words = line.get_prefix().split_ascii_whitespace().take(SAMPLED_WORD_COUNT);
    let cell_count = words.clone().filter(|word| is_cell(word)).count();
    2 * cell_count > words.count() && may_be_list(line)
}

pub fn split_words(line: &Line, symbols: &mut SymbolTable) -> AllocResult<Cow<'static, str>> {
    let text = line.text.trim_ascii();
    let capacity = text.len() / 2 + 1;
    if has_one_byte_fields(text, ' ') {
        return collect_cells(capacity, text.bytes().step_by(2).map(char::from));
    }
    let cells: String = text
        .split_ascii_whitespace()
        .map(|word| symbols.intern_cell(word))
        .collect();
    collect_cells(cells.len(), cells.chars())
}

/// Adds the evidence that the blanks in `rows` are floor and not separators. Returns false if it is conclusive.
pub fn score_words(rows: &[Row], score: &mut Score) -> bool {
    let sample = &rows[..rows.len().min(SAMPLED_LINE_COUNT)];
    score.add_penalty(score::BLANK_SEPARATORS, 1);
    let list_word_ends = |row: &Row| -> Vec<usize> {
        let characters = row.line.get_prefix().chars().chain([' ']);
        characters
            .tuple_windows()
            .positions(|(left, right)| left != ' ' && right == ' ')
            .collect()
    };
    let is_aligned = sample.iter().map(list_word_ends).all_equal();
    let has_single_blanks = sample
        .iter()
        .all(|row| !row.line.get_prefix().trim_end().contains("  "));
    let has_margin = sample.iter().any(|row| row.line.text.starts_with(' '));
    if !is_aligned && (!has_single_blanks || has_margin) {
        score.add_penalty(score::MISALIGNED_WORDS, 1);
    }
    if has_visible_floor(sample) {
        return true;
    }
    let width = sample[0].count_cells();
    let has_digits = sample.iter().any(|row| row.cells.contains(['1', '9']));
    let has_narrow_gaps = sample.iter().all(|row| !row.line.get_prefix().trim().contains("  "));
    is_aligned && has_narrow_gaps && (width >= MIN_WIDTH_WITHOUT_FLOOR || has_digits)
}

/// Whether the symbols of `rows` are more than one wall and two marks.
pub fn has_visible_floor(rows: &[Row]) -> bool {
    let iter_symbols = || {
        rows.iter()
            .flat_map(|row| row.cells.chars())
            .filter(|&symbol| symbol != ' ')
    };
    iter_symbols().any(|symbol| !WALLS.contains(symbol) && !MARKS.contains(symbol))
        || !iter_symbols().filter(|&symbol| WALLS.contains(symbol)).all_equal()
        || iter_symbols().filter(|&symbol| MARKS.contains(symbol)).count() > MAX_MARK_COUNT
}

#[cfg(test)]
mod tests {
    use super::{Score, SymbolTable, score_words, split_words};
    use crate::import::text::grid::create_rows;

    fn may_be_words(texts: &[&'static str]) -> bool {
        let mut rows = create_rows(texts);
        for row in &mut rows {
            row.cells = split_words(&row.line, &mut SymbolTable::default()).unwrap();
        }
        score_words(&rows, &mut Score::default())
    }

    #[test]
    fn blanks_are_separators_only_if_they_are_not_needed_as_floor() {
        assert!(may_be_words(&["S .", "# E"]));
        assert!(may_be_words(&["S # #", "# # E"]));
        assert!(!may_be_words(&["S #", "# E"]));
        assert!(!may_be_words(&["S   #", "#   E"]));
    }
}
