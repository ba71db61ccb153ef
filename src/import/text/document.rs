//! The decoded input: all of its lines, with source code reduced to rows and delimited lines split into fields.

use std::io::BufRead;
use std::ops::Range;

use anyhow::{Result, ensure};

use super::decoder::{Trailer, decode_lines, describe_size_limit};
use super::fields::{append_fields, detect_delimiter, is_bar};
use super::line::{Line, Source, get_prefix, split_words};
use super::source_code::LiteralExtractor;
use super::symbols::SymbolTable;
use crate::collections::OutOfMemory;
use crate::maze::MAX_SIDE;

/// A drawing has two lines for a row of rooms, and titles and blank lines come on top of the rows.
const MAX_LINE_COUNT: usize = 3 * MAX_SIDE;
/// Checking the width of this many lines is enough to reject an oversized maze early.
const WIDTH_CHECKED_LINE_COUNT: usize = 9;
/// An interned symbol takes four bytes, for a field of at least two characters.
const MAX_FIELD_BYTES_PER_TEXT_BYTE: usize = 2;

#[derive(Default)]
pub struct Document {
    /// The text and the fields of all lines. One allocation is certain to return to the system when it is dropped,
    /// which happens before the grid is filled.
    buffer: String,
    spans: Vec<LineSpan>,
}

struct LineSpan {
    text: Range<usize>,
    is_truncated: bool,
    fields: Option<Range<usize>>,
    source: Source,
}

impl Document {
    pub fn read_lines(input: &mut dyn BufRead, symbols: &mut SymbolTable) -> Result<(Document, Trailer)> {
        let mut document = Document::default();
        let mut extractor = LiteralExtractor::default();
        let trailer = decode_lines(input, &mut |text, line_number| {
            extractor.extract_rows(text, line_number, &mut |row, source| {
                document.push_line(row, source, symbols)
            })
        })?;
        Ok((document, trailer))
    }

    pub fn list_lines(&self) -> Vec<Line<'_>> {
        let create_line = |span: &LineSpan| Line {
            text: &self.buffer[span.text.clone()],
            is_truncated: span.is_truncated,
            fields: span.fields.clone().map(|range| &self.buffer[range]),
            source: span.source,
        };
        self.spans.iter().map(create_line).collect()
    }

    fn push_line(&mut self, text: &str, source: Source, symbols: &mut SymbolTable) -> Result<()> {
        ensure!(
            self.spans.len() < MAX_LINE_COUNT,
            describe_size_limit(source.line_number)
        );
        let max_bytes = (1 + MAX_FIELD_BYTES_PER_TEXT_BYTE) * (text.len() + 1);
        self.buffer.try_reserve(max_bytes).map_err(|_| OutOfMemory)?;

        let delimiter = detect_delimiter(text);
        let stored_text = match delimiter {
            Some(delimiter) if !is_bar(delimiter) => get_prefix(text),
            Some(_) => text,
            // What ends a statement or an item of a list is not a cell.
            None => text.trim_end_matches([',', ';']),
        };
        let text_start = self.buffer.len();
        self.buffer.push_str(stored_text);
        let text_end = self.buffer.len();
        if let Some(delimiter) = delimiter {
            append_fields(text, delimiter, symbols, &mut self.buffer);
        }
        if source.line_number <= WIDTH_CHECKED_LINE_COUNT {
            let cell_count = count_min_cells(text, &self.buffer[text_end..]);
            ensure!(cell_count <= MAX_SIDE, describe_size_limit(source.line_number));
        }
        self.spans.push(LineSpan {
            text: text_start..text_end,
            is_truncated: delimiter.is_some() && stored_text.len() < text.len(),
            fields: delimiter.map(|_| text_end..self.buffer.len()),
            source,
        });
        Ok(())
    }
}

/// A lower bound for the number of cells in a line. A drawing, or a row with blanks, has several characters a cell.
fn count_min_cells(text: &str, fields: &str) -> usize {
    if !fields.is_empty() {
        fields.trim_end().chars().count()
    } else if get_prefix(text).contains(['-', '_', '|', '─', ' ']) {
        split_words(text).count()
    } else {
        text.trim_end().chars().count()
    }
}

/// Test support: the document of `text`, and its symbols.
#[cfg(test)]
pub fn parse_document(text: &str) -> (Document, SymbolTable) {
    let mut symbols = SymbolTable::default();
    let (document, _) = Document::read_lines(&mut text.as_bytes(), &mut symbols).unwrap();
    (document, symbols)
}

#[cfg(test)]
mod tests {
    use super::parse_document;

    #[test]
    fn long_csv_line_keeps_all_fields_but_only_a_prefix_of_its_text() {
        let (document, _) = parse_document(&("1,0,".repeat(500) + "1"));
        let line = document.list_lines()[0];
        assert_eq!(line.fields.map(str::len), Some(1001));
        assert!(line.is_truncated && line.text.len() < 1001);
    }
}
