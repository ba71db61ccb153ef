//! The maps of the Moving AI benchmarks. Their header identifies them, so they have only one reading.

use anyhow::{Result, ensure};

use super::alignment::align_rows;
use super::blocks::Block;
use super::candidate::{Candidate, ReadContext};
use super::grid::{Format, Row};
use super::legend::infer_legend;
use super::line::Line;
use super::score::Score;
use super::surroundings::SizeLine;
use crate::locale::message;
use crate::maze::Size;

/// `type octile`, `height H`, `width W` and `map`.
const HEADER_LINE_COUNT: usize = 4;
const HEADER_WORD_COUNT: usize = 7;

/// The size in the header, if `prefix` starts a Moving AI map. Fails if that size is above the limit.
pub fn parse_map_size(prefix: &str) -> Result<Option<Size>> {
    let words: Vec<String> = prefix
        .split_whitespace()
        .take(HEADER_WORD_COUNT)
        .map(str::to_lowercase)
        .collect();
    let parse_side = |name: &str| {
        let [_, value] = words.array_windows().find(|[key, _]| key == name)?;
        value.parse().ok()
    };
    match (parse_side("width"), parse_side("height")) {
        (Some(width), Some(height)) if words[0] == "type" => Ok(Some(Size::new(width, height).check_limit()?)),
        _ => Ok(None),
    }
}

pub fn parse_map<'a>(lines: &'a [Line<'a>], expected: Size, context: &mut ReadContext) -> Result<Candidate<'a>> {
    let block = Block {
        lines: lines
            .iter()
            .filter(|line| !line.is_blank())
            .skip(HEADER_LINE_COUNT)
            .copied()
            .collect(),
        context: lines,
        is_rectangle: false,
    };
    ensure!(!block.lines.is_empty(), message!("text-moving-ai-no-rows"));
    let create_row = |&line: &Line<'a>| Row {
        cells: line.fields.unwrap_or(line.text).into(),
        line,
    };
    let mut score = Score::default();
    let grid = align_rows(
        block.lines.iter().map(create_row).collect(),
        Format::MovingAi,
        &block,
        &mut score,
    )?;
    let found = grid.get_size();
    if found != expected {
        score.add_defect_message(message!("text-moving-ai-size-mismatch", expected, found));
    }
    let legend = infer_legend(&grid, context.symbols, context.options, context.trailer, &mut score);
    Ok(Candidate {
        grid,
        legend,
        score,
        size_line: SizeLine::Absent,
        doubtful_line_numbers: Vec::new(),
    })
}
