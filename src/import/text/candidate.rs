//! Proposes every reading of a block: each format, with each choice of rows and of margins, and its score.

use anyhow::{Error, Result};
use itertools::Itertools as _;

use super::alignment::align_rows;
use super::blocks::{Block, trim_empty_lines};
use super::decoder::Trailer;
use super::formats::{self, LINE_FORMATS, PAIR_FORMATS, SplitLine};
use super::frame::{strip_frame, strip_line_prefix};
use super::grid::{Format, Row, SymbolGrid};
use super::labels::strip_row_labels;
use super::legend::{Legend, create_wall_ambiguity, infer_legend};
use super::line::{Line, Origin};
use super::margins::{Margins, remove_indent};
use super::notes::{Note, NoteKind, RowSelection, list_row_selections};
use super::score::{self, Score};
use super::surroundings::{SizeLine, score_adjacent_lines, score_notes};
use super::symbols::SymbolTable;
use crate::collections::OutOfMemory;
use crate::import::options::ReadOptions;
use crate::locale::message;

/// One reading of a block.
pub struct Candidate<'a> {
    pub grid: SymbolGrid<'a>,
    pub legend: Legend,
    pub score: Score,
    pub size_line: SizeLine,
    /// The numbers of the lines that this reading drops although they are as wide as its rows, with no evidence
    /// that they are a title.
    pub doubtful_line_numbers: Vec<usize>,
}

/// The inputs of scoring that are the same for all blocks.
pub struct ReadContext<'a> {
    pub symbols: &'a mut SymbolTable,
    pub options: &'a ReadOptions,
    pub trailer: &'a Trailer,
}

/// What the blanks around the rows are.
#[derive(Clone, Copy, PartialEq, Eq)]
enum MarginRole {
    Spacing,
    Cells,
}

/// The rows of a reading before they are a rectangle, and the evidence so far.
#[derive(Clone)]
struct Draft<'a> {
    rows: Vec<Row<'a>>,
    format: Format,
    notes: Vec<Note<'a>>,
    margin_role: MarginRole,
    was_indented: bool,
    penalty: i64,
    /// The number of a line between the rows that does not match the format.
    unparsed_line_number: Option<usize>,
}

/// Fails if the block is above the size limit in every format.
pub fn propose_candidates<'a>(block: &Block<'a>, context: &mut ReadContext) -> Result<Vec<Candidate<'a>>> {
    let mut results = propose_for_each_format(block, 0, context)?;
    if let Some(unlabeled) = strip_row_labels(block, context.symbols) {
        let penalty = if unlabeled.has_corner {
            score::EXPLAINED_STRUCTURE
        } else {
            score::DROPPED_NOTE
        };
        results.extend(propose_for_each_format(&unlabeled.block, penalty, context)?);
    }
    if let Some(framed) = strip_frame(block).or_else(|| strip_line_prefix(block)) {
        results.extend(propose_for_each_format(&framed, score::DROPPED_NOTE, context)?);
    }
    let (candidates, errors): (Vec<Candidate>, Vec<Error>) = results.into_iter().partition_result();
    match errors.into_iter().next() {
        Some(error) if candidates.is_empty() || error.is::<OutOfMemory>() => Err(error),
        _ => Ok(candidates),
    }
}

fn propose_for_each_format<'a>(
    block: &Block<'a>,
    penalty: i64,
    context: &mut ReadContext,
) -> Result<Vec<Result<Candidate<'a>>>> {
    let mut results = Vec::new();
    for format in LINE_FORMATS {
        for mut draft in list_drafts(block, format, context)? {
            draft.penalty += penalty;
            if format == Format::Characters {
                for derived_draft in derive_pair_drafts(&draft, block)? {
                    results.extend(score_draft(derived_draft, block, context).transpose());
                }
                results.extend(propose_drawing(&draft, block, context).transpose());
            } else if let Some(rows) = formats::convert_bit_masks(&draft.rows, context.symbols) {
                let format = Format::BitMasks;
                results.extend(
                    score_draft(
                        Draft {
                            rows,
                            format,
                            ..draft.clone()
                        },
                        block,
                        context,
                    )
                    .transpose(),
                );
            }
            results.extend(score_draft(draft, block, context).transpose());
        }
    }
    Ok(results)
}

fn list_drafts<'a>(block: &Block<'a>, format: Format, context: &mut ReadContext) -> Result<Vec<Draft<'a>>> {
    let Some(mut lines) = formats::split_lines(block, format, context.symbols)? else {
        return Ok(Vec::new());
    };
    let mut drafts = Vec::new();
    let mut selections = list_row_selections(block, &lines, format).into_iter().peekable();
    while let Some(selection) = selections.next() {
        // The last selection takes the rows, so that those of a large maze are not copied.
        let selected_lines = if selections.peek().is_some() {
            lines[selection.row_range.clone()].to_vec()
        } else {
            lines.drain(selection.row_range.clone()).collect()
        };
        drafts.extend(create_draft(selected_lines, selection, format));
    }
    if block.is_rectangle && format != Format::Words {
        add_whole_rectangle(&mut drafts, block, format, context)?;
    }
    Ok(drafts)
}

fn create_draft<'a>(lines: Vec<SplitLine<'a>>, selection: RowSelection<'a>, format: Format) -> Option<Draft<'a>> {
    let unparsed_line_numbers = lines
        .iter()
        .filter(|line| line.row.is_none())
        .map(|line| line.line.get_number())
        .collect_vec();
    let mut rows = lines.into_iter().filter_map(|line| line.row).collect_vec();
    if rows.is_empty() {
        return None;
    }
    let is_string = |row: &Row| row.line.source.origin == Origin::Literal && row.line.fields.is_none();
    let are_strings =
        format == Format::Characters && rows.iter().all(is_string) && rows.iter().map(Row::count_cells).all_equal();
    let has_quoted_margins = are_strings && !Margins::measure_rows(&rows).is_outside_border(&rows);
    let was_indented = !has_quoted_margins && remove_indent(&mut rows);
    Some(Draft {
        rows,
        format,
        notes: selection.notes,
        margin_role: if has_quoted_margins {
            MarginRole::Cells
        } else {
            MarginRole::Spacing
        },
        was_indented,
        penalty: score::UNEXPLAINED_CELL * unparsed_line_numbers.len() as i64,
        unparsed_line_number: unparsed_line_numbers.first().copied(),
    })
}

/// Adds the reading in which every character of a rectangle is a cell, if it has blank rows or columns.
fn add_whole_rectangle<'a>(
    drafts: &mut Vec<Draft<'a>>,
    block: &Block<'a>,
    format: Format,
    context: &mut ReadContext,
) -> Result<()> {
    let mut rows = Vec::new();
    for &line in trim_empty_lines(block.context) {
        let Some(row) = formats::split_line(line, format, context.symbols)? else {
            return Ok(());
        };
        rows.push(row);
    }
    let margins = Margins::measure_rows(&rows);
    let has_blanks = margins.has_margin() || rows.len() > block.lines.len();
    if !has_blanks || !rows.iter().map(Row::count_cells).all_equal() {
        return Ok(());
    }
    // The other drafts take the blanks for spacing.
    for draft in drafts.iter_mut() {
        draft.penalty += score::DROPPED_NOTE;
    }
    drafts.push(Draft {
        rows,
        format,
        notes: Vec::new(),
        margin_role: MarginRole::Cells,
        was_indented: false,
        penalty: 0,
        unparsed_line_number: None,
    });
    Ok(())
}

fn derive_pair_drafts<'a>(draft: &Draft<'a>, block: &Block) -> Result<Vec<Draft<'a>>> {
    let mut drafts = Vec::new();
    for format in PAIR_FORMATS {
        let Some(rows) = formats::merge_pairs(&draft.rows, format)? else {
            continue;
        };
        // These are pixelmaze's default symbols, and it never doubles them.
        let has_symbol = |symbol: char| rows.iter().any(|row| row.cells.contains(symbol));
        if format == Format::Padded || !block.is_rectangle || !"XSE".chars().all(has_symbol) {
            drafts.push(Draft {
                rows,
                format,
                ..draft.clone()
            });
        }
    }
    Ok(drafts)
}

/// `--wall` is evidence against a drawing, whose walls need no option, unless it names only one kind of stroke.
fn propose_drawing<'a>(
    draft: &Draft<'a>,
    block: &Block<'a>,
    context: &mut ReadContext,
) -> Result<Option<Candidate<'a>>> {
    let wall_symbols = &context.options.wall_symbols;
    let names_one_stroke = matches!(&wall_symbols[..], [wall] if ["_", "-", "|"].contains(&wall.as_str()));
    if !wall_symbols.is_empty() && !names_one_stroke || !formats::is_drawing(&draft.rows) {
        return Ok(None);
    }
    if formats::is_bar_table(&draft.rows.iter().map(|row| row.line).collect::<Vec<Line>>()) {
        return Ok(None);
    }
    let mut drawing = Draft {
        format: Format::Drawing,
        margin_role: MarginRole::Spacing,
        was_indented: false,
        ..draft.clone()
    };
    let defect = match formats::convert_drawing(&draft.rows) {
        _ if names_one_stroke => Error::msg(message!("text-drawing-wall-option")),
        Ok(rows) => {
            drawing.rows = rows;
            drawing.penalty += score::EXPLAINED_STRUCTURE;
            return score_draft(drawing, block, context);
        }
        Err(error) => error,
    };

    let grid = align_rows(drawing.rows, Format::Drawing, block, &mut Score::default())?;
    let mut score = Score {
        penalty: drawing.penalty,
        defect: None,
    };
    if names_one_stroke {
        score.add_defect(defect);
    } else {
        score.add_defect(create_wall_ambiguity(
            defect.to_string(),
            &grid.count_symbols(),
            context.symbols,
        ));
    }
    score_notes(&drawing.notes, &grid, SizeLine::Absent, &mut score);
    Ok(Some(Candidate {
        legend: Legend::count_symbols(&grid),
        grid,
        score,
        size_line: SizeLine::Absent,
        doubtful_line_numbers: Vec::new(),
    }))
}

/// Returns `None` if the evidence rules the format out.
fn score_draft<'a>(draft: Draft<'a>, block: &Block<'a>, context: &mut ReadContext) -> Result<Option<Candidate<'a>>> {
    let mut score = Score {
        penalty: draft.penalty,
        defect: None,
    };
    if !formats::score_format(&draft.rows, draft.format, &mut score) {
        return Ok(None);
    }
    let invalid_row = draft
        .rows
        .iter()
        .find(|row| row.line.text.contains(char::REPLACEMENT_CHARACTER));
    if let Some(row) = invalid_row {
        score.add_defect_message(message!("text-encoding-invalid", line = row.line.get_number()));
    }
    if let Some(line) = draft.unparsed_line_number {
        score.add_defect_message(message!("text-line-between-rows", line));
    }
    score_margins(&draft, context.options, &mut score);
    let grid = match draft.margin_role {
        MarginRole::Spacing => align_rows(draft.rows, draft.format, block, &mut score)?,
        MarginRole::Cells => SymbolGrid {
            rows: draft.rows,
            format: draft.format,
        },
    };
    let size = grid.get_size().check_limit()?;

    let size_line = SizeLine::find_size_line(block.get_preamble(&grid.rows[0].line), size);
    score_notes(&draft.notes, &grid, size_line, &mut score);
    if !size_line.is_confirmed() {
        score_adjacent_lines(block, &grid, &mut score);
    }
    let has_endpoint_options = context.options.from.is_some() && context.options.to.is_some();
    size_line.score_size(size, has_endpoint_options, &mut score);

    let legend = infer_legend(&grid, context.symbols, context.options, context.trailer, &mut score);
    if !score.is_valid() {
        blame_inner_prose(&grid, &mut score);
    }
    let is_doubtful = |note: &&Note| {
        note.is_full_width
            && !size_line.is_confirmed()
            && !matches!(note.kind, NoteKind::Title | NoteKind::ColumnHeader)
    };
    let doubtful_line_numbers = draft
        .notes
        .iter()
        .filter(is_doubtful)
        .map(|note| note.line.get_number())
        .collect();
    Ok(Some(Candidate {
        grid,
        legend,
        score,
        size_line,
        doubtful_line_numbers,
    }))
}

fn score_margins(draft: &Draft, options: &ReadOptions, score: &mut Score) {
    let is_blank_wall = options.wall_symbols.iter().any(|wall| wall.trim().is_empty());
    let may_be_spacing = draft.margin_role == MarginRole::Cells && draft.format != Format::Delimited && !is_blank_wall;
    if may_be_spacing && Margins::measure_rows(&draft.rows).is_outside_border(&draft.rows) {
        score.add_penalty(score::CELLS_OUTSIDE_BORDER, 1);
    }
    // `--wall` declares all other symbols to be floor, and blanks in quotes or between delimiters are plainly cells.
    let first_line = &draft.rows[0].line;
    let are_blanks_explicit = !options.wall_symbols.is_empty()
        || draft.format == Format::Delimited
        || first_line.source.origin == Origin::Literal;
    if draft.margin_role == MarginRole::Cells && are_blanks_explicit || draft.format == Format::Drawing {
        return;
    }
    if let Some(message) = Margins::measure_rows(&draft.rows).describe_blank_column(&draft.rows, draft.was_indented) {
        score.add_defect_message(message);
    }
}

/// If a single line of prose lies between the rows, that is the cause of their defects.
fn blame_inner_prose(grid: &SymbolGrid, score: &mut Score) {
    let prose_rows = grid.rows.iter().positions(|row| row.line.is_prose());
    if let Ok(index) = prose_rows.exactly_one()
        && (1..grid.rows.len() - 1).contains(&index)
        && grid.rows[index].line.text.trim().contains(' ')
    {
        let line = grid.rows[index].line.get_number();
        score.defect = Some(Error::msg(message!("text-line-between-rows", line)));
    }
}

#[cfg(test)]
mod tests {
    use super::super::blocks::split_blocks;
    use super::super::document::parse_document;
    use super::{Format, ReadContext, ReadOptions, Trailer, propose_candidates};

    /// The formats of the candidates for `text`, the best first.
    fn rank_formats(text: &str) -> Vec<Format> {
        let (document, mut symbols) = parse_document(text);
        let lines = document.list_lines();
        let mut context = ReadContext {
            symbols: &mut symbols,
            options: &ReadOptions::default(),
            trailer: &Trailer::default(),
        };
        let mut candidates = propose_candidates(&split_blocks(&lines)[0], &mut context).unwrap();
        candidates.sort_by_key(|candidate| candidate.score.penalty);
        candidates.iter().map(|candidate| candidate.grid.format).collect()
    }

    #[test]
    fn format_that_leaves_fewer_cells_unexplained_scores_better() {
        assert_eq!(rank_formats("0 1 0\n0 0 1"), [Format::Words, Format::Characters]);
        assert_eq!(
            rank_formats("# # # #\nS     E\n#   # #"),
            [Format::Padded, Format::Characters]
        );
        assert_eq!(
            rank_formats("+--+--+\n|S   E|\n+--+--+"),
            [Format::Drawing, Format::Characters]
        );
    }
}
