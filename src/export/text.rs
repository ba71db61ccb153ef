//! Writes a maze as text. With the default symbols, every format can be imported as the same walls, endpoints and terrain.

use std::collections::HashSet;
use std::io::Write;
use std::{array, iter};

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;
use itertools::Itertools as _;

use super::padded_text::{ConcatBuffer, PaddedText};
use super::symbols::{Symbols, select_default_symbols};
use crate::choice::display_as_choice_name;
use crate::import::{EndpointOption, ImportAmbiguity, ReadOptions, read_maze};
use crate::locale::message;
use crate::maze::{Cell, Cost, GoalMode, Grid, Maze, MazeName, Position, Terrain, Unit};

/// Up to this many cells, text with custom symbols is imported again before it is written, which takes milliseconds.
const MAX_VERIFIED_CELLS: usize = 1 << 20;
/// Up to this many cells a side, the text stays within the size that the importer examines as a whole.
const MAX_SIDE_WITH_TRAILING_PROPERTIES: usize = 512;
const BYTE_VALUE_COUNT: usize = 256;
/// The entrance in the original program's array.
const ENTRANCE_DIGIT: char = '9';
/// The original program's array has no value for the exit.
const EXIT_LETTER: char = 'E';

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum TextFormat {
    #[value(name = "text")]
    Text,
    #[value(name = "digits")]
    Digits,
    #[value(name = "csv")]
    Csv,
}

display_as_choice_name!(TextFormat);

impl TextFormat {
    /// Returns the format that can hold the costs of `maze`, preferring text, and its file extension.
    pub fn select_for_maze(maze: &Maze) -> (TextFormat, &'static str) {
        if maze.grid.terrain.has_single_digit_costs() {
            (TextFormat::Text, "txt")
        } else {
            (TextFormat::Csv, "csv")
        }
    }

    fn get_cell_separator(self) -> &'static str {
        match self {
            TextFormat::Text => "",
            TextFormat::Digits => " ",
            TextFormat::Csv => ",",
        }
    }
}

/// Writes `maze`, with the marks of a search if it has them.
pub fn write_maze(output: &mut dyn Write, maze: &Maze, format: TextFormat, symbols: Option<Symbols>) -> Result<()> {
    check_terrain_is_supported(maze, format, symbols)?;
    let cell_texts = CellTexts::new(maze, format, symbols)?;
    if let Some([wall_symbol, ..]) = symbols
        && maze.get_size().get_area() <= MAX_VERIFIED_CELLS
    {
        let mut text = Vec::new();
        write_rows(&mut text, maze, &cell_texts)?;
        verify_import(&text, maze, &ReadOptions::default())?;
        verify_import(&text, maze, &create_explicit_options(maze, wall_symbol))?;
        output.write_all(&text)?;
        return Ok(());
    }
    write_rows(output, maze, &cell_texts)
}

fn check_terrain_is_supported(maze: &Maze, format: TextFormat, symbols: Option<Symbols>) -> Result<()> {
    let terrain = &maze.grid.terrain;
    if terrain.is_uniform() {
        return Ok(());
    }
    ensure!(symbols.is_none(), message!("export-terrain-with-symbols"));
    match format {
        TextFormat::Digits => bail!(message!("export-terrain-in-digits")),
        TextFormat::Text if !terrain.has_single_digit_costs() => bail!(message!("export-terrain-in-text")),
        TextFormat::Text | TextFormat::Csv => Ok(()),
    }
}

/// The options with which a user would import text that has unconventional symbols.
fn create_explicit_options(maze: &Maze, wall_symbol: char) -> ReadOptions {
    let size = maze.get_size();
    ReadOptions {
        wall_symbols: vec![wall_symbol.into()],
        from: Some(EndpointOption::Position(size.get_position(maze.entrance))),
        to: Some(EndpointOption::Position(size.get_position(maze.exit))),
        ..ReadOptions::default()
    }
}

/// Custom symbols can produce the exact text of another maze: with blank floor, `# #` is three cells or two, and with
/// no walls, a path of `@` looks like a wall.
fn verify_import(mut text: &[u8], maze: &Maze, options: &ReadOptions) -> Result<()> {
    let imported_grid = match read_maze(&mut text, &MazeName::Edited, options) {
        Ok(imported) => imported.maze.grid,
        Err(error) => match error.downcast() {
            Ok(ImportAmbiguity::Endpoints { grid, .. }) => grid,
            // Text that the importer rejects cannot be mistaken for another maze.
            _ => return Ok(()),
        },
    };
    let size = maze.get_size();
    let imported_size = imported_grid.size;
    ensure!(
        imported_size == size,
        message!("export-symbols-ambiguous", size, imported_size)
    );
    ensure!(
        !is_path_imported_as_wall(&maze.grid, &imported_grid),
        message!("export-path-symbol-is-wall")
    );
    Ok(())
}

/// Only a maze with no walls is tested, because in any other `--wall` can name the wall symbol.
fn is_path_imported_as_wall(grid: &Grid, imported_grid: &Grid) -> bool {
    let cell_pairs = iter::zip(grid.get_cells(), imported_grid.get_cells());
    let mut misread_cells = cell_pairs
        .filter(|(_, imported)| imported.is_wall())
        .map(|(cell, _)| cell);
    !grid.get_cells().iter().any(|cell| cell.is_wall()) && misread_cells.any(|cell| cell.is_on_path())
}

fn write_rows(output: &mut dyn Write, maze: &Maze, cell_texts: &CellTexts) -> Result<()> {
    let size = maze.get_size();
    let has_terrain = !maze.grid.terrain.is_uniform();
    let endpoints = maze.iter_goals().chain([maze.entrance]);
    let endpoint_rows: HashSet<usize> = endpoints.map(|endpoint| size.get_position(endpoint).row).collect();
    // The importer streams a large text unless its first line is a property.
    let is_large = size.width.max(size.height) > MAX_SIDE_WITH_TRAILING_PROPERTIES;
    if is_large {
        write_properties(output, maze)?;
    }
    let mut hidden_costs = Vec::new();
    let mut buffer = ConcatBuffer::with_capacity(size.width);
    for (row, cells) in maze.grid.iter_rows().enumerate() {
        let line = if has_terrain || endpoint_rows.contains(&row) {
            let row_start = size.get_index(Position::new(row, 0));
            buffer.concat_texts(cells.iter().enumerate().map(|(column, &cell)| {
                let cell_index = row_start + column;
                if cell.is_on_path() || maze.is_endpoint(cell_index) {
                    if has_terrain {
                        hidden_costs.push(maze.grid.terrain.get_cost(cell_index));
                    }
                    cell_texts.get_marked_text(maze, cell_index)
                } else {
                    cell_texts.get_unmarked_text(cell, maze.grid.terrain.get_code(cell_index))
                }
            }))
        } else {
            // Most rows have no endpoint and no costs, and testing each cell for them would double the time.
            buffer.concat_texts(cells.iter().map(|&cell| cell_texts.get_cell_text(cell)))
        };
        output.write_all(&line[..line.len() - cell_texts.separator.len()])?;
        writeln!(output)?;
    }
    // The symbols of the path and the endpoints replace those cells' costs.
    if hidden_costs.iter().any(|&cost| cost != Cost::ONE) {
        writeln!(output, "hidden costs: {}", hidden_costs.iter().format(" "))?;
    }
    if !is_large {
        write_properties(output, maze)?;
    }
    Ok(())
}

/// Writes what the rows cannot show. The importer parses these lines, so they are not translated.
fn write_properties(output: &mut dyn Write, maze: &Maze) -> Result<()> {
    if !maze.grid.terrain.has_integer_costs_up_to(u8::MAX) {
        writeln!(output, "costs: numbers")?;
    }
    if maze.grid.unit != Unit::Cell {
        writeln!(output, "unit: {}", maze.grid.unit)?;
    }
    if maze.has_several_goals() || maze.goal_mode != GoalMode::Any {
        writeln!(output, "goals: {}", maze.goal_mode)?;
    }
    if maze.is_goal(maze.entrance) {
        writeln!(output, "also a goal: entrance")?;
    }
    Ok(())
}

/// Lookup tables of the text of every possible cell. Each text ends with the separator.
struct CellTexts {
    separator: &'static str,
    /// Indexed by [`Cell::to_bits`].
    by_cell: [PaddedText; BYTE_VALUE_COUNT],
    /// Indexed by [`Terrain::get_code`].
    by_cost: Vec<PaddedText>,
    entrance: PaddedText,
    exit: PaddedText,
}

impl CellTexts {
    fn new(maze: &Maze, format: TextFormat, custom_symbols: Option<Symbols>) -> Result<CellTexts> {
        if let Some(symbols) = custom_symbols {
            CellTexts::from_symbols(symbols, &maze.grid.terrain, format)
        } else if format == TextFormat::Text || !maze.grid.terrain.is_uniform() {
            let symbols = select_default_symbols(&maze.grid, format == TextFormat::Csv);
            CellTexts::from_symbols(symbols, &maze.grid.terrain, format)
        } else {
            Ok(CellTexts::from_array_digits(maze, format))
        }
    }

    fn from_symbols(symbols: Symbols, terrain: &Terrain, format: TextFormat) -> Result<CellTexts> {
        let separator = format.get_cell_separator();
        let [wall, floor, entrance, exit, path] = symbols;
        let wall_text = format_symbol(wall, format)?;
        let floor_text = format_symbol(floor, format)?;
        let path_text = format_symbol(path, format)?;
        let select_text = |cell: Cell| {
            if cell.is_wall() {
                wall_text
            } else if cell.is_on_path() {
                path_text
            } else {
                floor_text
            }
        };
        Ok(CellTexts {
            separator,
            by_cell: array::from_fn(|bits| select_text(Cell::from_bits(bits as u8))),
            by_cost: format_costs(terrain, separator),
            entrance: format_symbol(entrance, format)?,
            exit: format_symbol(exit, format)?,
        })
    }

    /// The values of the original program's array.
    fn from_array_digits(maze: &Maze, format: TextFormat) -> CellTexts {
        let separator = format.get_cell_separator();
        let format_cell = |cell: Cell| PaddedText::new(&format!("{}{separator}", cell.get_array_digit()));
        // The exit needs no mark if the importer can identify it as the only other gap in the border.
        let mut other_gaps = maze.grid.find_border_gaps();
        other_gaps.retain(|&gap| gap != maze.entrance);
        let exit = if other_gaps == [maze.exit] && !maze.has_several_goals() {
            format_cell(maze.grid.get_cell(maze.exit))
        } else {
            PaddedText::new(&format!("{EXIT_LETTER}{separator}"))
        };
        CellTexts {
            separator,
            by_cell: array::from_fn(|bits| format_cell(Cell::from_bits(bits as u8))),
            by_cost: Vec::new(),
            entrance: PaddedText::new(&format!("{ENTRANCE_DIGIT}{separator}")),
            exit,
        }
    }

    /// The text of a cell that is not an endpoint, ignoring its cost.
    fn get_cell_text(&self, cell: Cell) -> PaddedText {
        self.by_cell[usize::from(cell.to_bits())]
    }

    /// The text of an endpoint or of a cell on the path.
    fn get_marked_text(&self, maze: &Maze, cell_index: usize) -> PaddedText {
        if cell_index == maze.entrance {
            self.entrance
        } else if maze.is_goal(cell_index) {
            self.exit
        } else {
            self.get_cell_text(maze.grid.get_cell(cell_index))
        }
    }

    /// The text of a cell that is neither an endpoint nor on the path.
    fn get_unmarked_text(&self, cell: Cell, cost_code: u8) -> PaddedText {
        if cost_code > 0 {
            self.by_cost[usize::from(cost_code)]
        } else {
            self.get_cell_text(cell)
        }
    }
}

fn format_costs(terrain: &Terrain, separator: &str) -> Vec<PaddedText> {
    let format_cost = |cost: &Cost| PaddedText::new(&format!("{cost}{separator}"));
    terrain.get_palette().iter().map(format_cost).collect()
}

fn format_symbol(symbol: char, format: TextFormat) -> Result<PaddedText> {
    let mut field = symbol.to_string();
    if format == TextFormat::Csv {
        field = quote_csv_field(&field)?;
    }
    Ok(PaddedText::new(&(field + format.get_cell_separator())))
}

/// Returns `field` unchanged if it needs no quotes.
fn quote_csv_field(field: &str) -> Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record([field])?;
    let record = String::from_utf8(writer.into_inner()?)?;
    Ok(record.trim_end_matches('\n').to_string())
}

#[cfg(test)]
mod tests {
    use super::quote_csv_field;

    #[test]
    fn only_commas_and_quotes_are_quoted() {
        for (field, expected) in [(",", "\",\""), ("\"", "\"\"\"\""), ("#", "#"), (" ", " ")] {
            assert_eq!(quote_csv_field(field).unwrap(), expected);
        }
    }
}
