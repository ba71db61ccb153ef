//! Splits a line at a delimiter. This happens while the input streams, so a large CSV is never in memory as text.

use super::line::{get_prefix, is_filler};
use super::symbols::{EXPLICIT_BLANK, SymbolTable, is_cell};

/// In order of precedence: a semicolon goes with decimal commas.
const DELIMITERS: [char; 6] = [';', ',', '\t', '|', '│', '&'];
const BARS: [char; 2] = ['|', '│'];
/// The number of fields that decide whether a character is a delimiter.
const SAMPLED_FIELD_COUNT: usize = 6;
const LATEX_ROW_END: &str = "\\\\";

pub fn detect_delimiter(text: &str) -> Option<char> {
    let prefix = get_prefix(text);
    let is_delimiter = |&delimiter: &char| prefix.contains(delimiter) && separates_cells(prefix, delimiter);
    DELIMITERS.into_iter().find(is_delimiter)
}

/// Whether a line with `delimiter` may instead be a line of a drawing.
pub fn is_bar(delimiter: char) -> bool {
    BARS.contains(&delimiter)
}

fn separates_cells(text: &str, delimiter: char) -> bool {
    let are_cells = |text: &str| {
        let mut fields = text.split(delimiter).take(SAMPLED_FIELD_COUNT);
        fields.all(|field| is_cell(field.trim()))
    };
    match delimiter {
        ',' | ';' => text.trim_end_matches(is_filler).contains(delimiter) || are_cells(text),
        '\t' => are_cells(text),
        _ => {
            let content = strip_row_delimiters(text, delimiter);
            content.contains(delimiter) && are_cells(content)
        }
    }
}

/// Removes what encloses or ends a row, and is no part of a field.
fn strip_row_delimiters(text: &str, delimiter: char) -> &str {
    let text = text.trim_end_matches(|symbol| symbol != delimiter && matches!(symbol, ',' | ';'));
    if delimiter == '&' {
        return text
            .trim_end()
            .trim_end_matches("\\HLINE")
            .trim_end()
            .trim_end_matches(LATEX_ROW_END);
    }
    if is_bar(delimiter)
        && let Some(content) = text.trim_start().strip_prefix(delimiter)
    {
        return content.trim_end().strip_suffix(delimiter).unwrap_or(content);
    }
    text
}

/// Appends the symbol of each field of `text` to `output`.
pub fn append_fields(text: &str, delimiter: char, symbols: &mut SymbolTable, output: &mut String) {
    let content = strip_row_delimiters(text, delimiter);
    if has_one_byte_fields(content, delimiter) {
        output.extend(content.bytes().step_by(2).map(char::from));
        return;
    }
    // A spreadsheet pads its rows with empty fields, but nobody pads a table that has outer bars.
    let is_enclosed = is_bar(delimiter) && text.trim_start().starts_with(delimiter);
    for field in content.split([delimiter]) {
        match symbols.intern_cell(field) {
            ' ' if is_enclosed => output.push(EXPLICIT_BLANK),
            symbol => output.push(symbol),
        }
    }
}

/// The fast path: most rows of a large maze need no splitting and no interning.
pub fn has_one_byte_fields(text: &str, delimiter: char) -> bool {
    let (pairs, remainder) = text.as_bytes().as_chunks::<2>();
    let is_field = |byte: u8| byte.is_ascii_graphic() && char::from(byte) != delimiter;
    let is_pair = |&[field, separator]: &[u8; 2]| is_field(field) && char::from(separator) == delimiter;
    matches!(*remainder, [field] if is_field(field)) && pairs.iter().all(is_pair)
}

#[cfg(test)]
mod tests {
    use super::{SymbolTable, append_fields, detect_delimiter};

    fn split_fields(text: &str) -> Option<String> {
        let mut fields = String::new();
        append_fields(text, detect_delimiter(text)?, &mut SymbolTable::default(), &mut fields);
        Some(fields)
    }

    #[test]
    fn each_delimiter_splits_a_row() {
        for text in [
            "1,0,1",
            "1; 0; 1",
            "1\t0\t1",
            "| 1 | 0 | 1 |",
            "1 & 0 & 1 \\\\",
            "1, 0, 1;",
        ] {
            assert_eq!(split_fields(text).as_deref(), Some("101"), "{text}");
        }
    }

    #[test]
    fn empty_field_between_outer_bars_is_an_explicit_blank() {
        assert_eq!(split_fields("|   | X |   |").as_deref(), Some("␣X␣"));
    }

    #[test]
    fn bars_of_a_drawing_are_not_delimiters() {
        assert_eq!(split_fields("|S    E|"), None);
        assert_eq!(split_fields("|__|  _ _|"), None);
    }
}
