//! What a text can hold beyond a grid of symbols: rooms, several goals and exact costs.
//!
//! A room format is read here. Any other text is translated into what the text parser takes, and the rest is applied to
//! the maze that it returns.

mod exact_costs;
mod matrix_json;
mod room_formats;
mod room_grid;
mod trailer;

use std::io::{self, Read};
use std::str;

use anyhow::{Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;

use self::exact_costs::CostCodes;
use self::trailer::Trailer;
use super::endpoints::override_endpoints;
use super::options::{CostOption, EndpointOption, ReadOptions};
use super::outcome::ImportedMaze;
use super::text;
use crate::locale::message;
use crate::maze::{Cost, GoalMode, MAX_SIDE, MazeName, Position, Unit};

/// A text of up to this many bytes is examined as a whole. A longer one is streamed to the text parser.
const MAX_EXAMINED_BYTES: usize = 8 << 20;
/// The same limit for a text that starts with the lines of a [`Trailer`], which pixelmaze wrote.
const MAX_SAVED_BYTES: u64 = 2 << 30;
/// This much is read first, so that input whose lines are too long or too many is refused quickly.
const FIRST_READ_BYTES: usize = 512 << 10;
/// The letters of the first line of pyamaze's CSV.
const PYAMAZE_HEADER: &[u8] = b"cellEWNS";
const PACMAN_SYMBOLS: &[u8] = b"% .oGP1234\r\n";
const PACMAN_FOOD: &str = ".";
const PACMAN_GHOST: &str = "G";

pub fn read_text(input: &mut dyn Read, name: &MazeName, options: &ReadOptions) -> Result<ImportedMaze> {
    let input = &mut DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(input);
    let mut bytes = Vec::new();
    let is_complete = read_examined_bytes(input, &mut bytes)?;
    if is_complete {
        replace_carriage_returns(&mut bytes);
    }
    let mut options = options.clone();
    let header = bytes.iter().take_while(|&&byte| byte != b'\n');
    if header.filter(|byte| byte.is_ascii_alphabetic()).eq(PYAMAZE_HEADER) {
        options.unit.get_or_insert(Unit::Room);
    }
    if !is_complete {
        let cost_codes = CostCodes::from_symbols(&mut options)?;
        let imported = text::read(&mut bytes.chain(input), name, &options.for_parser()?)?;
        return cost_codes.decode_terrain(imported);
    }
    if options.wall_symbols.is_empty()
        && options.costs.is_none()
        && let Some(mut imported) = read_whole_maze(&bytes)?
    {
        imported.maze.name = name.clone();
        imported.maze = override_endpoints(imported.maze, &options)?;
        return Ok(imported);
    }
    read_symbol_grid(&bytes, name, options)
}

/// Returns whether `bytes` then holds all of `input`.
fn read_examined_bytes(input: &mut dyn Read, bytes: &mut Vec<u8>) -> io::Result<bool> {
    if input.take(FIRST_READ_BYTES as u64).read_to_end(bytes)? < FIRST_READ_BYTES {
        return Ok(true);
    }
    if Trailer::starts_text(bytes) {
        return Ok(input.take(MAX_SAVED_BYTES).read_to_end(bytes)? < MAX_SAVED_BYTES as usize);
    }
    let mut lines = bytes.split(|&byte| byte == b'\n').enumerate();
    if lines.any(|(line_index, line)| line_index > MAX_SIDE || line.len() > MAX_SIDE) {
        return Ok(false);
    }
    input
        .take((MAX_EXAMINED_BYTES + 1 - FIRST_READ_BYTES) as u64)
        .read_to_end(bytes)?;
    Ok(bytes.len() <= MAX_EXAMINED_BYTES)
}

/// Converts a text whose lines end with a carriage return alone. A binary maze has no printable byte, and is kept.
fn replace_carriage_returns(bytes: &mut [u8]) {
    if !bytes.contains(&b'\n') && bytes.iter().any(u8::is_ascii_graphic) {
        for byte in bytes.iter_mut().filter(|byte| **byte == b'\r') {
            *byte = b'\n';
        }
    }
}

/// Returns `None` unless `bytes` are in a format that has endpoints and a unit of its own.
fn read_whole_maze(bytes: &[u8]) -> Result<Option<ImportedMaze>> {
    if let Some(imported) = room_formats::read_binary_maze(bytes)? {
        return Ok(Some(imported));
    }
    let Ok(text) = str::from_utf8(bytes) else {
        return Ok(None);
    };
    let text = text.trim();
    match matrix_json::read_matrix_json(text)? {
        Some(imported) => Ok(Some(imported)),
        None => room_formats::read_room_text(text),
    }
}

fn read_symbol_grid(bytes: &[u8], name: &MazeName, mut options: ReadOptions) -> Result<ImportedMaze> {
    let (mut rows, trailer) = Trailer::split_off(bytes);
    let has_own_goals = options.iter_goal_options().next().is_none();
    options.unit = options.unit.or(trailer.unit);
    if has_own_goals {
        options.goal_mode = options.goal_mode.or(trailer.goal_mode);
    }
    if trailer.has_number_costs && options.costs.is_none() {
        options.costs = Some(CostOption::NumbersWithZero(Cost::ZERO));
    }
    let rows_without_ghosts: Vec<u8>;
    if has_own_goals && is_pacman_layout(rows) {
        let food_count = count_symbol(rows, PACMAN_FOOD);
        ensure!(food_count > 0, message!("text-pacman-without-food"));
        options.to = Some(EndpointOption::Symbol(PACMAN_FOOD.into()));
        if food_count > 1 {
            options.goal_mode.get_or_insert(GoalMode::All);
        }
        if options.from != Some(EndpointOption::Symbol(PACMAN_GHOST.into())) && options.wall_symbols.is_empty() {
            rows_without_ghosts = String::from_utf8_lossy(rows).replace(PACMAN_GHOST, " ").into_bytes();
            rows = &rows_without_ghosts;
        }
    }

    let (cost_codes, coded_rows) = CostCodes::from_text(rows, &mut options)?;
    let mut parser_options = options.for_parser()?;
    let entrance_goal = trailer.find_entrance_goal(rows).filter(|_| has_own_goals);
    if let Some(Position { row, column }) = entrance_goal {
        let position = EndpointOption::Position(Position::new(row + options.base, column + options.base));
        if rows.contains(&b'E') {
            parser_options.goal_options.push(position);
        } else {
            parser_options.to = Some(position);
        }
    }
    let imported = text::read(&mut coded_rows.as_deref().unwrap_or(rows), name, &parser_options)?;
    cost_codes.decode_terrain(imported)
}

fn count_symbol(bytes: &[u8], symbol: &str) -> usize {
    bytes.iter().filter(|&&byte| symbol.as_bytes() == [byte]).count()
}

/// In such a layout `G` is a ghost, and `o` a capsule.
fn is_pacman_layout(bytes: &[u8]) -> bool {
    let mut lines = bytes
        .split(|byte| b"\r\n".contains(byte))
        .filter(|line| !line.is_empty());
    let has_side_walls = |line: &[u8]| line.starts_with(b"%") && line.trim_ascii_end().ends_with(b"%");
    lines.all(has_side_walls) && count_symbol(bytes, "P") == 1 && bytes.iter().all(|byte| PACMAN_SYMBOLS.contains(byte))
}
