//! A line of the input, and what can be determined from one line alone.

use std::fmt;

use itertools::Itertools as _;

use super::symbols::{count_occurrences, is_cell};
use crate::locale::message;

/// This many characters are enough to classify a line.
const PREFIX_LENGTH: usize = 200;
/// A size and two positions.
const MAX_HEADER_NUMBERS: usize = 6;
/// The largest side of a maze has five digits.
const MAX_HEADER_DIGITS: usize = 5;
/// A word of prose has this many different letters. Rows of letters have fewer.
const MIN_DISTINCT_LETTERS: usize = 3;
/// Two equal characters are as likely a short row.
const MIN_RULER_LENGTH: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    Plain,
    /// The content of brackets or quotes in source code.
    Literal,
    /// The source code around a literal.
    Code,
}

/// Where a line, or the part of a line that is one row, comes from.
#[derive(Clone, Copy, Debug, Default)]
pub struct Source {
    pub line_number: usize,
    /// The number of characters before the text on its line.
    pub offset: usize,
    pub origin: Origin,
    /// Differs between consecutive arrays in source code.
    pub array_id: usize,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Line<'a> {
    /// Only a prefix if `is_truncated`.
    pub text: &'a str,
    /// A long CSV line keeps only its fields, which halves the memory for a large file.
    pub is_truncated: bool,
    /// One symbol for each field, if the line has a delimiter.
    pub fields: Option<&'a str>,
    pub source: Source,
}

impl<'a> Line<'a> {
    pub fn get_number(&self) -> usize {
        self.source.line_number
    }

    pub fn get_prefix(&self) -> &'a str {
        get_prefix(self.text)
    }

    /// Whether the line has only blanks, or only empty fields. Blanks in a string are cells.
    pub fn is_blank(&self) -> bool {
        self.source.origin != Origin::Literal && self.fields.unwrap_or(self.text).trim_start().is_empty()
    }

    /// The location in the input of the character at `character_index` in `text`.
    pub fn get_location(&self, character_index: usize) -> TextLocation {
        TextLocation {
            line: self.source.line_number,
            column: self.source.offset + character_index + 1,
        }
    }

    /// Whether the line is a sentence or a statement. A list of cells with a word among them is not.
    pub fn is_prose(&self) -> bool {
        let text = self.get_prefix();
        if !has_word(text) {
            return false;
        }
        let cell_count = split_words(text).filter(|word| is_cell(word)).count();
        let is_list = cell_count > 1 && 2 * cell_count > split_words(text).count();
        text.contains('=') || !is_list
    }

    /// The integers of a line that has only a few, as size lines and coordinate lines do.
    pub fn parse_header_numbers(&self) -> Option<Vec<usize>> {
        let is_separator = |symbol: char| is_filler(symbol) || "X×*()".contains(symbol);
        let mut numbers = Vec::new();
        for word in self.get_prefix().split(is_separator).filter(|word| !word.is_empty()) {
            let has_leading_zero = word.len() > 1 && word.starts_with('0');
            if has_leading_zero || word.len() > MAX_HEADER_DIGITS || numbers.len() == MAX_HEADER_NUMBERS {
                return None;
            }
            numbers.push(word.parse().ok()?);
        }
        if numbers.is_empty() { None } else { Some(numbers) }
    }
}

/// A line and a column of the input, both counted from 1.
#[derive(Clone, Copy)]
pub struct TextLocation {
    line: usize,
    column: usize,
}

impl fmt::Display for TextLocation {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&message!("text-location", line = self.line, column = self.column))
    }
}

/// Whether `line` is one punctuation character, repeated.
pub fn is_ruler(line: &Line) -> bool {
    let text = line.text.trim();
    let is_punctuation = text.starts_with(|symbol: char| !symbol.is_alphanumeric());
    is_punctuation && line.fields.is_none() && text.chars().all_equal() && text.chars().count() >= MIN_RULER_LENGTH
}

/// Whether `line` separates the rows of a table, as `|---|---|` or `+---+---+` does. It has no gap, unlike most
/// lines of a drawing.
pub fn is_table_rule(line: &Line) -> bool {
    let text = line.get_prefix().trim().replace("| ", "|").replace(" |", "|");
    let is_rule_glyph = |glyph: char| matches!(glyph, '-' | '=' | '+' | '|' | ':' | '─'..='╿');
    let has_stroke = ["--", "==", ":-", "+-", "──", "━━", "══"]
        .iter()
        .any(|stroke| text.contains(stroke));
    has_stroke && text.chars().all(is_rule_glyph)
}

pub fn is_filler(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == ',' || symbol == ';'
}

pub fn split_words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_filler).filter(|word| !word.is_empty())
}

pub fn get_prefix(text: &str) -> &str {
    &text[..text.floor_char_boundary(PREFIX_LENGTH)]
}

/// Whether `text` has a word of a natural language, as opposed to a run of letters that are cells.
pub fn has_word(text: &str) -> bool {
    text.split(|symbol: char| !symbol.is_alphabetic()).any(is_word)
}

fn is_word(letters: &str) -> bool {
    if letters.len() < MIN_DISTINCT_LETTERS {
        return false;
    }
    let letter_count = letters.chars().count();
    // X and O are the usual wall and floor.
    let distinct_count = count_occurrences(letters.chars().filter(|letter| !"XO".contains(*letter))).len();
    let is_chinese_pair = letter_count == 2 && distinct_count == 2 && letters.len() == "迷宫".len();
    let has_vowel = letters.contains(['A', 'E', 'I', 'O', 'U', 'Y']) || !letters.is_ascii();
    let is_varied = distinct_count >= MIN_DISTINCT_LETTERS && 2 * distinct_count >= letter_count;
    (is_varied || is_chinese_pair) && has_vowel && !is_cell(letters)
}

#[cfg(test)]
mod tests {
    use super::Line;

    fn create_line(text: &str) -> Line<'_> {
        Line {
            text,
            ..Line::default()
        }
    }

    #[test]
    fn prose_is_distinguished_from_rows_of_letters() {
        for text in ["MY MAZE", "迷宫", "START = 0 0 1"] {
            assert!(create_line(text).is_prose(), "{text}");
        }
        for text in ["XXOSXE", "SFFH", "0 0 WALL 0", "INF 1"] {
            assert!(!create_line(text).is_prose(), "{text}");
        }
    }

    #[test]
    fn header_numbers_exclude_rows_of_digits() {
        assert_eq!(create_line("7X5").parse_header_numbers(), Some(vec![7, 5]));
        assert_eq!(create_line("(0, 12)").parse_header_numbers(), Some(vec![0, 12]));
        for text in ["010", "111111", "1 1 1 1 1 1 1", ""] {
            assert_eq!(create_line(text).parse_header_numbers(), None, "{text}");
        }
    }
}
