//! Notes are the lines of a block that are not rows: titles, size lines, coordinates, rulers and column headers.
//!
//! This module only says which outer lines may be notes. Each choice becomes a candidate, and the judge decides.

use std::collections::BTreeSet;
use std::ops::Range;

use itertools::Itertools as _;

use super::blocks::Block;
use super::formats::{SAMPLED_LINE_COUNT, SplitLine, is_stroke};
use super::grid::{Format, Row};
use super::labels::is_column_header;
use super::line::{Line, Origin, get_prefix, is_filler, is_ruler};
use super::symbols::{MARKS, RULERS, count_occurrences, find_mode, is_conventional};

/// At most this many lines at each end of a block are tried both as rows and as notes.
const MAX_OPTIONAL_NOTES: usize = 3;
/// Fewer numbers or letters ascend by chance.
const MIN_HEADER_LENGTH: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteKind {
    /// A size or coordinates.
    Numbers,
    Ruler,
    ColumnHeader,
    Title,
    Unknown,
}

/// What is known about an outer line that may be a note.
#[derive(Clone, Copy)]
pub struct Note<'a> {
    pub line: Line<'a>,
    pub kind: NoteKind,
    /// Whether it matches the format of the rows.
    is_parsed: bool,
    /// Whether it has as many cells as the rows.
    pub is_full_width: bool,
    /// Whether its symbols are those of the rows. Such a line is dropped only if a size line confirms that.
    pub may_be_row: bool,
}

/// One way to divide the lines of a block into rows and notes.
pub struct RowSelection<'a> {
    pub row_range: Range<usize>,
    pub notes: Vec<Note<'a>>,
}

pub fn list_row_selections<'a>(block: &Block<'a>, lines: &[SplitLine<'a>], format: Format) -> Vec<RowSelection<'a>> {
    let profile = RowProfile::measure_rows(block, lines, format);
    let classify = |index: usize, inner_index: Option<usize>| {
        let inner_line = inner_index.and_then(|index| lines.get(index));
        profile.classify_line(&lines[index], inner_line.map(|inner| &inner.line))
    };
    let indices = 0..lines.len();
    let top_notes = indices
        .clone()
        .map_while(|index| classify(index, Some(index + 1)))
        .collect_vec();
    let bottom_notes = indices
        .rev()
        .map_while(|index| classify(index, index.checked_sub(1)))
        .collect_vec();

    let mut selections = Vec::new();
    for top_count in list_drop_counts(&top_notes) {
        for bottom_count in list_drop_counts(&bottom_notes) {
            if top_count + bottom_count < lines.len() {
                selections.push(RowSelection {
                    row_range: top_count..lines.len() - bottom_count,
                    notes: [&top_notes[..top_count], &bottom_notes[..bottom_count]].concat(),
                });
            }
        }
    }
    selections
}

/// How many of `notes`, which are ordered from the outside in, a selection may drop.
fn list_drop_counts(notes: &[Note]) -> Vec<usize> {
    let is_certain =
        |note: &Note| !note.is_parsed || !note.is_full_width && !note.may_be_row && note.kind != NoteKind::Ruler;
    let min_count = notes.iter().rposition(is_certain).map_or(0, |index| index + 1);
    let first_optional = notes.len().saturating_sub(MAX_OPTIONAL_NOTES - 1).max(min_count + 1);
    [min_count].into_iter().chain(first_optional..=notes.len()).collect()
}

/// What the rows of a block have in common.
struct RowProfile<'a, 'b> {
    block: &'b Block<'a>,
    format: Format,
    width: usize,
    /// The width with trailing blanks.
    padded_width: usize,
    /// The symbols that occur in more than one row.
    common_symbols: BTreeSet<char>,
    has_strokes: bool,
}

impl<'a, 'b> RowProfile<'a, 'b> {
    fn measure_rows(block: &'b Block<'a>, lines: &[SplitLine], format: Format) -> RowProfile<'a, 'b> {
        let sample: Vec<&Row> = lines
            .iter()
            .filter_map(|line| line.row.as_ref())
            .take(SAMPLED_LINE_COUNT)
            .collect();
        let row_counts_by_width = count_occurrences(sample.iter().map(|row| row.get_width()));
        let get_support = |&(width, row_count): &(usize, usize)| (row_count > 1, width * row_count);
        let (width, _) = row_counts_by_width
            .into_iter()
            .max_by_key(get_support)
            .unwrap_or_default();
        let padded_width = find_mode(sample.iter().map(|row| row.count_cells())).unwrap_or(0);

        let mut symbols = Vec::new();
        for row in sample {
            let is_underline = is_ruler(&row.line) && !row.cells.contains(is_conventional);
            if 2 * row.get_width() > width && !is_underline {
                symbols.extend(get_prefix(&row.cells).chars().collect::<BTreeSet<char>>());
            }
        }
        let common_symbols: BTreeSet<char> = symbols.into_iter().duplicates().collect();
        RowProfile {
            block,
            format,
            width,
            padded_width: padded_width.max(width),
            has_strokes: common_symbols.iter().copied().any(is_stroke),
            common_symbols,
        }
    }

    fn is_common(&self, symbol: char) -> bool {
        self.common_symbols.contains(&symbol) || self.has_strokes && is_stroke(symbol)
    }

    /// Returns `None` if the line can only be a row. `inner_line` is its neighbor on the side of the rows.
    fn classify_line(&self, split_line: &SplitLine<'a>, inner_line: Option<&Line>) -> Option<Note<'a>> {
        let line = split_line.line;
        let row = split_line.row.as_ref();
        let cells = match row {
            Some(row) => get_prefix(&row.cells).replace(' ', ""),
            None => line.get_prefix().replace(is_filler, ""),
        };
        let cell_count = cells.chars().count();
        let common_count = cells.matches(|symbol| self.is_common(symbol)).count();
        let familiar_count = cells
            .matches(|symbol| self.is_common(symbol) || MARKS.contains(symbol))
            .count();
        let is_full_width =
            row.is_some_and(|row| row.get_width() == self.width || row.count_cells() == self.padded_width);
        let fits_rows = is_full_width && common_count == cell_count;
        let is_adjacent = inner_line.is_none_or(|inner| !self.has_blank_line_between(&line, inner));
        let has_mostly_cells = common_count > 0 && 2 * familiar_count >= cell_count;

        let (kind, may_be_row) = if is_ruler(&line) {
            (
                NoteKind::Ruler,
                self.classify_ruler(split_line, is_full_width, is_adjacent)?,
            )
        } else if self.starts_with_size(&line) {
            (NoteKind::Title, false)
        } else if self.is_header(split_line, is_full_width, common_count) {
            (NoteKind::ColumnHeader, false)
        } else if let Some(numbers) = line.parse_header_numbers()
            && line.source.origin == Origin::Plain
        {
            let may_be_size = numbers.len() == 2 && numbers.contains(&self.width);
            if fits_rows && !may_be_size {
                return None;
            }
            let is_list = self.format != Format::Characters && row.is_some();
            let is_nearly_row = is_list && 2 * common_count > cell_count && cell_count + 1 >= self.width;
            let is_like_rows = common_count == cell_count || is_list && is_full_width || is_nearly_row;
            // In a CSV of one column, a cost is a line of numbers.
            let is_like_rows = is_like_rows || self.width == 1;
            (NoteKind::Numbers, is_like_rows && (is_adjacent || is_full_width))
        } else if line.is_prose() || is_caption(&line) && !has_mostly_cells || self.is_legacy_title(&line) {
            (NoteKind::Title, is_full_width && 2 * common_count > cell_count)
        } else if is_full_width {
            let known_count = cells
                .matches(|symbol| self.is_common(symbol) || is_conventional(symbol))
                .count();
            if 2 * known_count >= cell_count {
                return None;
            }
            (NoteKind::Unknown, is_adjacent)
        } else if familiar_count == cell_count && row.is_some() {
            return None;
        } else {
            (
                NoteKind::Unknown,
                has_mostly_cells && is_adjacent || self.block.is_rectangle,
            )
        };
        Some(Note {
            line,
            kind,
            is_parsed: row.is_some(),
            is_full_width,
            may_be_row,
        })
    }

    /// Returns whether a line of one repeated character may be a row, or `None` if it can only be a row.
    fn classify_ruler(&self, split_line: &SplitLine, is_full_width: bool, is_adjacent: bool) -> Option<bool> {
        let line = &split_line.line;
        let symbol = line.text.trim().chars().next()?;
        let neighbors = self.block.get_context(line.get_number() - 1, line.get_number() + 1);
        let is_framed_title =
            |other: &Line| other.is_prose() && (other.text.len() == line.text.len() || !is_conventional(symbol));
        let is_frame = neighbors.iter().any(is_framed_title);
        let is_like_rows = is_full_width && is_conventional(symbol) || self.is_common(symbol) && !is_frame;
        if is_like_rows && split_line.row.is_some() && !RULERS.contains(symbol) && !is_frame {
            return None;
        }
        Some(is_like_rows && is_adjacent)
    }

    fn is_header(&self, split_line: &SplitLine, is_full_width: bool, common_count: usize) -> bool {
        if is_column_header(&split_line.line, MIN_HEADER_LENGTH) {
            return true;
        }
        // Column names, such as `c1,c2,c3`, all differ from each other and from the cells.
        let has_distinct_fields = split_line
            .line
            .fields
            .is_some_and(|fields| get_prefix(fields).chars().all_unique());
        let has_letters = split_line.line.text.matches(char::is_alphabetic).count() >= self.width;
        is_full_width && common_count == 0 && has_distinct_fields && has_letters
    }

    /// Whether `line` starts with the size of the rows and goes on, as `10x8 #.SE` does.
    fn starts_with_size(&self, line: &Line) -> bool {
        let Some((first, rest)) = line.get_prefix().split_once('X') else {
            return false;
        };
        let tail = rest.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        let (Ok(first), Ok(second)) = (first.parse::<usize>(), rest[..rest.len() - tail.len()].parse()) else {
            return false;
        };
        let height = self.block.lines.len() - 1;
        !tail.trim().is_empty() && [[first, second], [second, first]].contains(&[self.width, height])
    }

    /// Whether `line` is a title in an encoding such as GBK, above rows that are ASCII.
    fn is_legacy_title(&self, line: &Line) -> bool {
        line.text.contains(char::REPLACEMENT_CHARACTER) && !self.is_common(char::REPLACEMENT_CHARACTER)
    }

    /// False if the rows themselves are separated by blank lines.
    fn has_blank_line_between(&self, first: &Line, second: &Line) -> bool {
        let are_consecutive = |[upper, lower]: &[Line; 2]| upper.get_number() + 1 >= lower.get_number();
        let is_single_spaced = self
            .block
            .lines
            .array_windows()
            .take(SAMPLED_LINE_COUNT)
            .any(are_consecutive);
        is_single_spaced && first.get_number().abs_diff(second.get_number()) > 1
    }
}

/// Whether `line` is a title with no word in it, such as `No. 3` or `n = 5`.
fn is_caption(line: &Line) -> bool {
    let text = line.get_prefix();
    let has_digits = text.contains(|symbol: char| symbol.is_ascii_digit());
    line.fields.is_none() && text.contains(char::is_alphabetic) && has_digits && text.trim().contains(' ')
}

#[cfg(test)]
mod tests {
    use std::ops::Range;

    use super::super::blocks::split_blocks;
    use super::super::document::parse_document;
    use super::super::formats::split_lines;
    use super::{Format, list_row_selections};

    fn list_row_ranges(text: &str, format: Format) -> Vec<Range<usize>> {
        let (document, mut symbols) = parse_document(text);
        let lines = document.list_lines();
        let block = &split_blocks(&lines)[0];
        let split_lines = split_lines(block, format, &mut symbols).unwrap().unwrap();
        let selections = list_row_selections(block, &split_lines, format);
        selections.into_iter().map(|selection| selection.row_range).collect()
    }

    #[test]
    fn size_line_is_always_dropped_and_rows_never_are() {
        assert_eq!(list_row_ranges("2 4\n0 1 0 0\n0 0 0 1", Format::Words), vec![1..3]);
    }

    #[test]
    fn ruler_as_wide_as_the_rows_is_tried_both_ways() {
        assert_eq!(list_row_ranges("****\nS.#.\n#..E", Format::Characters), [0..3, 1..3]);
    }
}
