//! The formats. Each splits the lines of a block into cells, or declines a block that does not match its grammar.

mod bit_masks;
mod drawing;
mod pairs;
mod words;

use anyhow::Result;
use itertools::Itertools as _;

pub use self::bit_masks::convert_bit_masks;
pub use self::drawing::{convert_drawing, is_drawing, is_stroke};
pub use self::pairs::merge_pairs;
use super::blocks::Block;
use super::grid::{Format, Row};
use super::line::{Line, is_table_rule};
use super::score::{self, Score};
use super::symbols::{SymbolTable, is_cell};

/// This many lines are enough to recognize a format.
pub const SAMPLED_LINE_COUNT: usize = 40;
/// When lines vote on a format, each has a weight of its length up to this, so a size line counts for little, and one
/// long note does not outvote the rows.
const MAX_LINE_WEIGHT: usize = 12;

/// The formats that split each line on its own. The others are derived from the rows of `Characters`.
pub const LINE_FORMATS: [Format; 3] = [Format::Delimited, Format::Words, Format::Characters];
/// The formats that merge pairs of characters.
pub const PAIR_FORMATS: [Format; 3] = [Format::Padded, Format::Doubled, Format::Wide];

/// A line of a block, and its cells if it matches the format.
#[derive(Clone)]
pub struct SplitLine<'a> {
    pub line: Line<'a>,
    pub row: Option<Row<'a>>,
}

/// Splits each line of `block`. Returns `None` if most of the text does not match `format`.
pub fn split_lines<'a>(
    block: &Block<'a>,
    format: Format,
    symbols: &mut SymbolTable,
) -> Result<Option<Vec<SplitLine<'a>>>> {
    let mut lines = block.lines.clone();
    if format == Format::Delimited {
        remove_table_rules(&mut lines);
    }
    if !is_majority_format(&lines, format) {
        return Ok(None);
    }
    let mut split_lines = Vec::new();
    for line in lines {
        let row = split_line(line, format, symbols)?;
        split_lines.push(SplitLine { line, row });
    }
    Ok(Some(split_lines))
}

pub fn split_line<'a>(line: Line<'a>, format: Format, symbols: &mut SymbolTable) -> Result<Option<Row<'a>>> {
    let cells = match (format, line.fields) {
        (Format::Delimited, Some(fields)) => fields.into(),
        (Format::Delimited, None) if is_cell(line.text.trim()) => symbols.intern_cell(line.text).to_string().into(),
        (Format::Words, None) if words::may_be_list(&line) => words::split_words(&line, symbols)?,
        (Format::Characters, _) if !line.is_truncated => line.text.into(),
        _ => return Ok(None),
    };
    Ok(Some(Row { cells, line }))
}

fn is_majority_format(lines: &[Line], format: Format) -> bool {
    let mut balance = 0;
    for line in lines.iter().take(SAMPLED_LINE_COUNT) {
        let is_match = match format {
            Format::Delimited => line.fields.is_some(),
            Format::Words => line.fields.is_none() && words::is_list(line),
            // Bars are also the walls of a drawing.
            _ => line.fields.is_none() || line.text.contains(['|', '│']),
        };
        let weight = line.text.len().min(MAX_LINE_WEIGHT) as isize;
        if is_match {
            balance += weight;
        } else if !line.is_prose() && line.parse_header_numbers().is_none() || line.fields.is_some() {
            balance -= weight;
        }
    }
    balance > 0
}

/// Removes the lines between the rows of a table with bars, and the empty header that Markdown requires.
fn remove_table_rules(lines: &mut Vec<Line>) {
    let has_bars = |line: &Line| line.fields.is_some() && line.text.contains(['|', '│']);
    if !lines.iter().any(has_bars) {
        return;
    }
    if let [header, rule, rows @ ..] = &lines[..]
        && !rows
            .iter()
            .any(|row| is_table_rule(row) || row.fields.is_some_and(|fields| fields.contains('-')))
        && rule.text.contains('-')
        && rule.text.trim_matches(['|', '-', ':', ' ']).is_empty()
    {
        let has_empty_header = header.text.trim_matches(['|', ' ']).is_empty();
        lines.remove(1);
        if has_empty_header {
            lines.remove(0);
        }
    }
    lines.retain(|line| !is_table_rule(line));
}

/// Whether `lines` are a table with bars, whose rules have no gap. As a drawing, it would have no passage.
pub fn is_bar_table(lines: &[Line]) -> bool {
    let rows = || lines.iter().filter(|line| !is_table_rule(line));
    let mut field_counts = rows().map(|line| line.fields.map(|fields| fields.chars().count()));
    rows().all(|line| line.fields.is_some()) && rows().count() > 1 && field_counts.all_equal()
}

/// Adds the evidence that the text of `rows` gives for or against `format`. Returns false if it rules the format out.
pub fn score_format(rows: &[Row], format: Format, score: &mut Score) -> bool {
    match format {
        Format::Words => return words::score_words(rows, score),
        Format::Characters if pairs::has_blank_odd_columns(rows) => score.add_penalty(score::IGNORED_BLANK_COLUMNS, 1),
        Format::Doubled | Format::Wide | Format::BitMasks => score.add_penalty(score::EXPLAINED_STRUCTURE, 1),
        _ => {}
    }
    true
}

#[cfg(test)]
mod tests {
    use super::super::blocks::split_blocks;
    use super::super::document::parse_document;
    use super::{Format, LINE_FORMATS, split_lines};

    fn list_matching_formats(text: &str) -> Vec<Format> {
        let (document, mut symbols) = parse_document(text);
        let lines = document.list_lines();
        let block = &split_blocks(&lines)[0];
        let is_match = |format: &Format| split_lines(block, *format, &mut symbols).unwrap().is_some();
        LINE_FORMATS.into_iter().filter(is_match).collect()
    }

    #[test]
    fn every_format_whose_grammar_matches_parses() {
        assert_eq!(list_matching_formats("2 3\n0,1,0\n0,0,0"), [Format::Delimited]);
        assert_eq!(
            list_matching_formats("0 1 0\n0 0 0"),
            [Format::Words, Format::Characters]
        );
        assert_eq!(list_matching_formats("#####\n# # #\n#####"), [Format::Characters]);
        assert_eq!(
            list_matching_formats("|0|1|\n|0|0|"),
            [Format::Delimited, Format::Characters]
        );
    }
}
