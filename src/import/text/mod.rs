//! Reads a maze from text. The formats propose readings, and one judge decides.
//!
//! | Stage | Modules | Result |
//! |---|---|---|
//! | Decode | `decoder`, `source_code`, `fields`, `document` | `Document`: normalized lines |
//! | Split | `blocks` | `Block`: lines that may hold one maze |
//! | Parse | `formats`, `notes`, `labels`, `frame`, `margins`, `alignment` | `SymbolGrid`, for each format and choice of rows |
//! | Score | `legend`, `surroundings`, `score`, `candidate` | `Candidate`: a grid, its `Legend` and its `Score` |
//! | Judge | `judge` | `Verdict`, or an error that names the cause |
//! | Endpoints | [`super::endpoints`] | The maze |

mod alignment;
mod blocks;
mod candidate;
mod decoder;
mod document;
mod fields;
mod formats;
mod frame;
mod grid;
mod judge;
mod labels;
mod legend;
mod line;
mod margins;
mod moving_ai;
mod notes;
mod pyamaze;
mod score;
mod source_code;
mod summary;
mod surroundings;
mod symbols;

use std::io::{BufRead, BufReader, Read};

use anyhow::{Error, Result, bail};
use itertools::Itertools as _;

use self::blocks::split_blocks;
use self::candidate::{ReadContext, propose_candidates};
use self::document::Document;
use self::formats::is_drawing;
use self::grid::Format;
use self::judge::{Verdict, select_maze, select_reading};
use self::legend::{Evidence, Legend, apply_costs, create_endpoint_hints};
use self::line::Line;
use self::summary::{SummaryDetails, format_grid_summary};
use self::surroundings::find_coordinate_line;
use self::symbols::SymbolTable;
pub(crate) use self::symbols::{find_mode, normalize_text};
use super::endpoints::{DefaultRule, EndpointHints, assign_endpoints, may_be_inverted};
use super::options::ReadOptions;
use super::outcome::{ImportAmbiguity, ImportedMaze};
use super::stored;
use crate::locale::message;
use crate::maze::{Cell, Grid, MazeName, Size};

const READ_BUFFER_BYTES: usize = 1 << 16;
/// In a larger maze the cells outweigh any option, unless `--wall` rules out a drawing, so it is not scored twice.
const MAX_REJUDGED_AREA: usize = 1 << 20;

/// `decoded` has been converted from UTF-16, and has no byte order mark.
pub fn read(decoded: &mut dyn Read, name: &MazeName, options: &ReadOptions) -> Result<ImportedMaze> {
    let prefix_bytes = stored::read_prefix(decoded)?;
    let input = &mut BufReader::with_capacity(READ_BUFFER_BYTES, prefix_bytes.chain(decoded));
    let prefix = String::from_utf8_lossy(&prefix_bytes);
    if prefix.trim_start().starts_with('<') && prefix.contains("<svg") || prefix.starts_with("%PDF-") {
        return stored::read_vector_image(input, name, options);
    }
    if prefix
        .to_uppercase()
        .replace(|symbol: char| !symbol.is_alphanumeric(), "")
        .contains(pyamaze::HEADER)
    {
        return pyamaze::read(input, name, options);
    }
    if let Some(imported) = stored::read_maze_code(&prefix, options)? {
        return Ok(imported);
    }
    read_grid(input, moving_ai::parse_map_size(&prefix)?, name, options)
}

/// `map_size` is set for a Moving AI map.
fn read_grid(
    input: &mut dyn BufRead,
    map_size: Option<Size>,
    name: &MazeName,
    options: &ReadOptions,
) -> Result<ImportedMaze> {
    let mut symbols = SymbolTable::default();
    let (document, trailer) = Document::read_lines(input, &mut symbols)?;
    let lines = document.list_lines();
    let mut context = ReadContext {
        symbols: &mut symbols,
        options,
        trailer: &trailer,
    };
    let verdict = match map_size {
        Some(size) => select_maze(vec![moving_ai::parse_map(&lines, size, &mut context)?])?,
        None => judge_blocks(&lines, &mut context)?,
    };
    let Some(verdict) = verdict else {
        return Err(describe_missing_maze(&lines));
    };
    let details = SummaryDetails {
        has_other_grids: verdict.iter_other_grids().next().is_some(),
        is_format_from_options: is_format_from_options(&verdict, &lines, &mut context)?,
    };
    let coordinate_line = find_coordinate_line(&verdict.list_notes(&lines), verdict.winner.size_line);
    let symbol_grid = verdict.winner.grid;
    let legend = verdict.winner.legend;
    drop(verdict.other_readings);
    let grid_summary = format_grid_summary(&symbol_grid, &legend, &symbols, details);

    let mut hints = create_endpoint_hints(
        &legend,
        &Evidence {
            grid: &symbol_grid,
            symbols: &symbols,
            options,
        },
    )?;
    let mut grid = Grid::new(symbol_grid.get_size())?;
    grid.base = options.base;
    apply_costs(&legend, &symbol_grid, &trailer, &mut grid)?;
    let wall_bitmap = symbol_grid.create_bitmap(&legend.walls)?;
    // The text is released before the grid is filled, so that the two are never in memory together.
    drop(symbol_grid);
    drop(document);
    fill_grid(&mut grid, &wall_bitmap);

    find_digit_exit(&grid, &legend, &mut hints);
    if hints.ambiguity.is_none() {
        hints.ambiguity = match coordinate_line {
            _ if map_size.is_some() => Some(message!("text-moving-ai-no-endpoints")),
            Some(line) if hints.marks == [None; 2] => Some(message!("text-coordinates-ambiguous", line)),
            _ => None,
        };
    }
    check_inversion(&grid, &legend, &hints, options)?;
    assign_endpoints(grid, &hints, &grid_summary, name, options)
}

fn judge_blocks<'a>(lines: &'a [Line<'a>], context: &mut ReadContext) -> Result<Option<Verdict<'a>>> {
    let mut readings = Vec::new();
    for block in split_blocks(lines) {
        readings.extend(select_reading(propose_candidates(&block, context)?));
    }
    select_maze(readings)
}

fn describe_missing_maze(lines: &[Line]) -> Error {
    let message = match lines
        .iter()
        .find(|line| line.text.contains(char::REPLACEMENT_CHARACTER))
    {
        Some(line) => message!("text-encoding-invalid", line = line.get_number()),
        None if lines.iter().all(Line::is_blank) => message!("text-input-empty"),
        None => message!("text-no-rows"),
    };
    Error::msg(message)
}

/// Whether the cells would be split differently with no options.
fn is_format_from_options(verdict: &Verdict, lines: &[Line], context: &mut ReadContext) -> Result<bool> {
    let winner = &verdict.winner;
    if !context.options.has_maze_overrides() {
        return Ok(false);
    }
    if winner.grid.get_size().get_area() > MAX_REJUDGED_AREA {
        return Ok(winner.grid.format == Format::Characters && is_drawing(&winner.grid.rows));
    }
    let mut default_context = ReadContext {
        symbols: context.symbols,
        options: &ReadOptions::default(),
        trailer: context.trailer,
    };
    let first_row = winner.grid.rows[0].line;
    let is_first_row =
        |line: &Line| line.get_number() == first_row.get_number() && line.source.array_id == first_row.source.array_id;
    let Some(block) = split_blocks(lines)
        .into_iter()
        .find(|block| block.lines.iter().any(is_first_row))
    else {
        return Ok(false);
    };
    let default_reading = select_reading(propose_candidates(&block, &mut default_context)?);
    Ok(default_reading.is_some_and(|reading| {
        reading.grid.format != winner.grid.format && reading.grid.get_size() != winner.grid.get_size()
    }))
}

fn fill_grid(grid: &mut Grid, wall_bitmap: &[u8]) {
    for (row, bytes) in wall_bitmap.chunks(grid.size.width.div_ceil(8)).enumerate() {
        for (cells, byte) in grid.initialize_row(row).chunks_mut(8).zip(bytes) {
            for (cell, bit) in cells.iter_mut().zip(0..8) {
                *cell = Cell::from_is_wall(byte >> bit & 1 == 1);
            }
        }
    }
}

/// pixelmaze's digit format omits `E` if the exit is the only open border cell other than `9`, even if the two
/// are adjacent and would otherwise count as one gap.
fn find_digit_exit(grid: &Grid, legend: &Legend, hints: &mut EndpointHints) {
    let [Some(entrance), None] = hints.marks else {
        return;
    };
    if !legend.has_digit_entrance() {
        return;
    }
    let other_gaps = grid.find_border_gaps().into_iter().filter(|&gap| gap != entrance);
    if let Ok(exit) = other_gaps.exactly_one() {
        hints.marks[1] = Some(exit);
        hints.mark_descriptions[1] = DefaultRule::OnlyGap.get_description();
    }
}

/// Fails if a matrix of 0 and 1 is a maze with either as its wall.
fn check_inversion(grid: &Grid, legend: &Legend, hints: &EndpointHints, options: &ReadOptions) -> Result<()> {
    let is_binary = legend.walls == "1" && legend.get_count('0') > 0 && legend.get_count('9') == 0;
    if !options.wall_symbols.is_empty() || !is_binary || !may_be_inverted(grid, hints, options)? {
        return Ok(());
    }
    let mut message = message!("text-matrix-may-be-inverted");
    if hints.ambiguity.is_some() && (options.from.is_none() || options.to.is_none()) {
        message = message!("text-also-needs-endpoints", problem = message);
    }
    let symbols = ['0', '1']
        .map(|symbol| (symbol.to_string(), legend.get_count(symbol)))
        .to_vec();
    bail!(ImportAmbiguity::Wall { message, symbols })
}
