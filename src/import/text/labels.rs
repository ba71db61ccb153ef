//! The row numbers and column numbers that pandas, spreadsheets and programs print around a maze.

use super::blocks::Block;
use super::line::{Line, Source, is_filler, is_table_rule};
use super::symbols::SymbolTable;

/// Fewer numbers count up by chance, unless the table also has an empty corner cell.
const MIN_LABEL_COUNT: usize = 4;
const MIN_LABEL_COUNT_WITH_CORNER: usize = 2;
/// The number of column labels that are checked. The rest of a long line is not kept.
const SAMPLED_LABEL_COUNT: usize = 20;
/// A title, a size line, a header and its rule.
const MAX_LINES_ABOVE_LABELS: usize = 4;
/// Between a row number and its row.
const LABEL_TERMINATORS: [char; 3] = [':', '|', ')'];

/// A block whose rows have lost their row numbers.
pub struct UnlabeledBlock<'a> {
    pub block: Block<'a>,
    /// Whether a line of column labels with an empty corner cell confirms that the numbers are labels.
    pub has_corner: bool,
}

/// Returns `block` without its row numbers, if its rows start with numbers that count up from 0 or 1.
pub fn strip_row_labels<'a>(block: &Block<'a>, symbols: &SymbolTable) -> Option<UnlabeledBlock<'a>> {
    let mut lines: Vec<Line> = Vec::new();
    let mut has_corner = false;
    let mut label_count = 0;
    let mut next_label = None;
    let mut has_ended = false;
    for line in &block.lines {
        if label_count == 0 && lines.len() > MAX_LINES_ABOVE_LABELS {
            return None;
        }
        let is_header = label_count == 0 && is_column_header(line, MIN_LABEL_COUNT_WITH_CORNER);
        if is_header && line.text.trim_start_matches('|').starts_with(is_filler) {
            has_corner = true;
            continue;
        }
        match split_label(line, symbols) {
            Some((label, row)) if !has_ended && next_label.map_or(label <= 1, |expected| label == expected) => {
                next_label = Some(label + 1);
                label_count += 1;
                lines.push(row);
            }
            _ => {
                has_ended |= label_count > 0 && !is_table_rule(line);
                lines.push(*line);
            }
        }
    }
    let min_count = if has_corner {
        MIN_LABEL_COUNT_WITH_CORNER
    } else {
        MIN_LABEL_COUNT
    };
    let unlabeled_count = lines.iter().filter(|line| !is_table_rule(line)).count() - label_count.min(lines.len());
    if label_count < min_count || unlabeled_count >= label_count {
        return None;
    }
    let block = Block {
        lines,
        context: block.context,
        is_rectangle: false,
    };
    Some(UnlabeledBlock { block, has_corner })
}

/// The number at the start of `line`, and the rest of the line.
fn split_label<'a>(line: &Line<'a>, symbols: &SymbolTable) -> Option<(usize, Line<'a>)> {
    if let Some(fields) = line.fields
        && let Some(first) = fields.chars().next()
        && let Ok(label) = symbols.get_name(first).parse()
    {
        let fields = Some(&fields[first.len_utf8()..]);
        return Some((label, Line { fields, ..*line }));
    }
    let labeled_text = line.text.trim_start().trim_start_matches("ROW").trim_start();
    let rest = labeled_text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let label = labeled_text[..labeled_text.len() - rest.len()].parse().ok()?;
    let text = rest
        .strip_prefix(LABEL_TERMINATORS)
        .or(rest.strip_prefix(" |"))
        .unwrap_or(rest);
    if line.fields.is_some() || text.len() == rest.len() && !text.starts_with(' ') {
        return None;
    }
    let source = Source {
        offset: line.source.offset + line.text.len() - text.len(),
        ..line.source
    };
    Some((label, Line { text, source, ..*line }))
}

/// Whether `line` is `0 1 2`, `1 2 3`, `A B C` or `012`, with at least `min_count` labels.
pub fn is_column_header(line: &Line, min_count: usize) -> bool {
    let words = line.get_prefix().split(|symbol| is_filler(symbol) || symbol == '|');
    let mut labels: Vec<String> = words.filter(|word| !word.is_empty()).map(str::to_string).collect();
    if let [word] = &labels[..] {
        labels = word.chars().map(String::from).collect();
    }
    labels.truncate(SAMPLED_LABEL_COUNT);
    let matches_sequence = |format_label: &dyn Fn(usize) -> String| {
        let expected_labels = (0..labels.len()).map(format_label);
        expected_labels.eq(labels.iter().cloned())
    };
    let counts_from = |first: usize| {
        matches_sequence(&|index| (first + index).to_string())
            || matches_sequence(&|index| ((first + index) % 10).to_string())
    };
    let is_alphabet = matches_sequence(&|index| char::from(b'A' + index as u8).to_string());
    labels.len() >= min_count && (counts_from(0) || counts_from(1) || is_alphabet)
}

#[cfg(test)]
mod tests {
    use super::super::blocks::split_blocks;
    use super::super::document::parse_document;
    use super::strip_row_labels;

    fn strip_labels(text: &str) -> Option<Vec<String>> {
        let (document, symbols) = parse_document(text);
        let lines = document.list_lines();
        let unlabeled = strip_row_labels(&split_blocks(&lines)[0], &symbols)?;
        let rows = unlabeled
            .block
            .lines
            .iter()
            .map(|line| line.fields.unwrap_or(line.text).to_string());
        Some(rows.collect())
    }

    #[test]
    fn two_rows_have_labels_only_below_an_empty_corner() {
        assert_eq!(strip_labels(",0,1\n0,S,1\n1,0,E").unwrap(), ["S1", "0E"]);
        assert_eq!(strip_labels("0,S,1\n1,0,E"), None);
    }

    #[test]
    fn labels_of_character_rows_are_removed() {
        assert_eq!(
            strip_labels("1:S#\n2:.#\n3:..\n4:#E").unwrap(),
            ["S#", ".#", "..", "#E"]
        );
    }
}
