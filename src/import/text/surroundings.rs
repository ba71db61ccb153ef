//! What the lines around the rows say about them: a size, coordinates, or that a row is missing.

use super::blocks::Block;
use super::grid::{Format, SymbolGrid};
use super::line::{Line, Origin, is_filler, split_words};
use super::notes::{Note, NoteKind};
use super::score::{self, Score};
use super::symbols::count_occurrences;
use crate::locale::message;
use crate::maze::Size;

const ENDPOINT_KEYWORDS: [&str; 10] = [
    "START", "ENTR", "EXIT", "GOAL", "END", "TARGET", "入口", "出口", "起点", "终点",
];
/// A shorter run of cell symbols occurs by chance in a sentence.
const MIN_EMBEDDED_ROW_LENGTH: usize = 5;
/// The rows whose characters tell whether a sentence contains a row.
const SAMPLED_ROW_COUNT: usize = 20;
/// `0 1 2 3` may be a row with two marks, but `0 1 2 3 4` is a header even if numbers are costs.
const MIN_CERTAIN_HEADER_WIDTH: usize = 5;

/// What the numbers above the rows say about their size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeLine {
    Absent,
    /// The first `number_count` numbers state the size of the rows, in cells or in rooms.
    Confirmed {
        number_count: usize,
    },
    /// One of two numbers is a side of the maze, and the other is not.
    Contradicted {
        line_number: usize,
        sides: [usize; 2],
    },
}

impl SizeLine {
    pub fn find_size_line(preamble: &[Line], size: Size) -> SizeLine {
        let numbers = list_numbers(preamble.iter());
        let values: Vec<usize> = numbers.iter().map(|number| number.value).collect();
        let is_size = |first: usize, second: usize| {
            let readings = [Size::new(first, second), Size::new(2 * first + 1, 2 * second + 1)];
            let is_match = readings.contains(&size) || readings.contains(&Size::new(size.height, size.width));
            // `0 1` and `1 1` are rows or positions, although they could count rooms.
            is_match && first * second > 1
        };
        let is_side = |value: usize| value == size.width || value == size.height;
        // Positions are pairs, so an odd count means a count of test cases or the side of a square.
        let has_odd_count = values.len() % 2 == 1;
        match values[..] {
            [first, second, ..] if is_size(first, second) => SizeLine::Confirmed { number_count: 2 },
            [_, first, second, ..] if has_odd_count && is_size(first, second) => {
                SizeLine::Confirmed { number_count: 3 }
            }
            [side, ..] if has_odd_count && is_size(side, side) => SizeLine::Confirmed { number_count: 1 },
            [first, second, ..] if is_side(first) || is_side(second) => SizeLine::Contradicted {
                line_number: numbers[0].line_number,
                sides: [first, second],
            },
            _ => SizeLine::Absent,
        }
    }

    pub fn is_confirmed(self) -> bool {
        matches!(self, SizeLine::Confirmed { .. })
    }

    /// With `has_endpoint_options`, two numbers of which one is 0 or 1 are taken for a position.
    pub fn score_size(self, size: Size, has_endpoint_options: bool, score: &mut Score) {
        let SizeLine::Contradicted {
            line_number,
            sides: [first, second],
        } = self
        else {
            return;
        };
        if !has_endpoint_options || first.min(second) > 1 {
            let Size { width, height } = size;
            score.add_defect_message(message!(
                "text-size-line-mismatch",
                line = line_number,
                first,
                second,
                height,
                width
            ));
        }
    }
}

struct HeaderNumber {
    value: usize,
    line_number: usize,
}

fn list_numbers<'a>(lines: impl Iterator<Item = &'a Line<'a>>) -> Vec<HeaderNumber> {
    let mut numbers = Vec::new();
    for line in lines.filter(|line| line.source.origin == Origin::Plain) {
        let line_number = line.get_number();
        let values = line.parse_header_numbers().unwrap_or_default();
        numbers.extend(values.into_iter().map(|value| HeaderNumber { value, line_number }));
    }
    numbers
}

/// Adds the cost of dropping `notes`. Dropping a line that may be a row is a defect, unless `size_line` confirms it.
pub fn score_notes(notes: &[Note], grid: &SymbolGrid, size_line: SizeLine, score: &mut Score) {
    let width = grid.get_size().width;
    for note in notes {
        let line = note.line.get_number();
        let character_count = note.line.get_prefix().matches(|symbol| !is_filler(symbol)).count();
        score.add_penalty(score::DROPPED_NOTE, 1);
        let is_numbered_from_zero = note.line.text.trim_start().starts_with('0') && grid.format != Format::Characters;
        match note.kind {
            NoteKind::Unknown => score.add_penalty(score::DROPPED_CHARACTER, character_count),
            NoteKind::ColumnHeader if is_numbered_from_zero && width >= MIN_CERTAIN_HEADER_WIDTH => {
                score.add_penalty(score::EXPLAINED_STRUCTURE, 1);
            }
            _ => {}
        }
        if !note.may_be_row || size_line.is_confirmed() {
            continue;
        }
        if note.kind != NoteKind::Ruler {
            score.add_penalty(score::UNEXPLAINED_CELL, character_count);
        }
        let word_count = split_words(note.line.get_prefix()).count();
        if note.is_full_width || word_count == width {
            score.add_defect_message(message!("text-outer-row-ambiguous", line));
        } else {
            score.add_defect_message(message!("text-outer-row-length-mismatch", line));
        }
    }
}

/// Adds a defect if the text directly above or below the rows contains a row.
pub fn score_adjacent_lines(block: &Block, grid: &SymbolGrid, score: &mut Score) {
    let first = grid.get_first_line_number();
    let last = grid.get_last_line_number();
    let above = block
        .get_context(first - 1, first - 1)
        .last()
        .map(|line| (line, &grid.rows[0]));
    let below = block.get_context(last + 1, last + 1).first().zip(grid.rows.last());
    let is_separated = matches!(grid.format, Format::Delimited | Format::Words);
    for (line, row) in [above, below].into_iter().flatten() {
        if is_separated && is_row_of_words(line, row.count_cells()) {
            score.add_defect_message(message!("text-row-of-words", line = line.get_number()));
        } else if line.is_prose() && contains_row(line, &row.line, grid) {
            score.add_defect_message(message!("text-words-beside-row", line = line.get_number()));
        }
    }
}

/// Whether `line` has `width` words with repeats among them, as `None, None, 0` has. A title or a header has none.
fn is_row_of_words(line: &Line, width: usize) -> bool {
    let text = line.get_prefix().replace(['[', ']', '{', '}', '(', ')'], " ");
    let word_count = split_words(&text).count();
    let distinct_count = count_occurrences(split_words(&text)).len();
    let is_long = line.is_truncated || text.len() < line.text.len();
    let has_repeats = word_count == width && distinct_count < word_count || is_long && 2 * distinct_count < word_count;
    has_repeats && text.contains(char::is_alphabetic) && !text.contains('=')
}

/// Whether `line` starts or ends with a run of cell characters that is as long as `row`.
fn contains_row(line: &Line, row: &Line, grid: &SymbolGrid) -> bool {
    let sample = &grid.rows[..grid.rows.len().min(SAMPLED_ROW_COUNT)];
    let is_cell =
        |symbol: &char| is_filler(*symbol) || sample.iter().any(|row| row.line.get_prefix().contains(*symbol));
    let text = line.text.trim();
    let leading_count = text.chars().take_while(is_cell).count();
    let trailing_count = text.chars().rev().take_while(is_cell).count();
    leading_count.max(trailing_count) >= row.text.trim().chars().count().max(MIN_EMBEDDED_ROW_LENGTH)
}

/// The number of a line of `notes` that seems to give coordinates. They are never interpreted, because their order
/// and base vary.
pub fn find_coordinate_line(notes: &[Line], size_line: SizeLine) -> Option<usize> {
    let size_number_count = match size_line {
        SizeLine::Confirmed { number_count } => number_count,
        _ => 0,
    };
    let numbers = list_numbers(notes.iter());
    if let Some([first, _, ..]) = numbers.get(size_number_count..) {
        return Some(first.line_number);
    }
    notes.iter().find(|line| names_endpoint(line)).map(Line::get_number)
}

/// Whether a keyword such as `start` is followed by two numbers.
fn names_endpoint(line: &Line) -> bool {
    let has_two_numbers = |text: &str| {
        let numbers = text.split(|symbol: char| !symbol.is_ascii_digit());
        numbers.filter(|number| !number.is_empty()).count() > 1
    };
    let mut splits = ENDPOINT_KEYWORDS
        .iter()
        .filter_map(|keyword| line.text.split_once(keyword));
    splits.any(|(_, rest)| has_two_numbers(rest))
}

#[cfg(test)]
mod tests {
    use super::super::document::parse_document;
    use super::{Size, SizeLine, find_coordinate_line};

    fn find_size_line(text: &str) -> SizeLine {
        SizeLine::find_size_line(&parse_document(text).0.list_lines(), Size::new(7, 5))
    }

    #[test]
    fn size_may_be_in_either_order_in_rooms_or_after_a_case_count() {
        for text in ["7 5", "5x7", "2 3", "1\n5 7", "5\n7\n0 0"] {
            assert!(find_size_line(text).is_confirmed(), "{text}");
        }
        assert!(matches!(find_size_line("7 6"), SizeLine::Contradicted { .. }));
        assert_eq!(find_size_line("0 0"), SizeLine::Absent);
    }

    #[test]
    fn numbers_beyond_the_size_are_coordinates() {
        let (document, _) = parse_document("5 7\n0 1");
        let size_line = SizeLine::Confirmed { number_count: 2 };
        assert_eq!(find_coordinate_line(&document.list_lines(), size_line), Some(2));
        assert_eq!(find_coordinate_line(&document.list_lines()[..1], size_line), None);
    }
}
