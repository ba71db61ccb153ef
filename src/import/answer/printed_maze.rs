//! Locates a printed copy of the maze in an answer, by the positions of its walls.

use std::collections::VecDeque;
use std::mem;

use itertools::Itertools as _;

use crate::collections::{AllocResult, FallibleVec, OutOfMemory};
use crate::import::find_mode;
use crate::maze::{Cell, Maze};
use crate::path::check::AnswerSource;

/// Represents a cell that is printed as several characters, such as a cost of 12.
pub const MULTI_CHARACTER_CELL: char = char::REPLACEMENT_CHARACTER;
/// Allows for a quoted or padded cell and its delimiter.
const MAX_BYTES_PER_CELL: usize = 16;
/// Allows for indentation and brackets around a row.
const MAX_MARGIN_BYTES: usize = 64;
/// How many lines of a plausible length may follow the maze. It bounds the memory and the search time.
const MAX_TRAILING_LINES: usize = 1000;
/// The same bound for a wide maze, whose lines are long.
const MAX_TRAILING_BYTES: usize = 1 << 20;
/// One cell in this many may differ from the maze, so that a path through walls is still recognized.
const CELLS_PER_MISMATCH: usize = 10;
/// Other text can match fewer walls than this by coincidence.
const MIN_IDENTIFYING_WALLS: usize = 4;

pub struct PrintedMaze {
    /// One symbol per cell, in row-major order.
    pub symbols: FallibleVec<char>,
    pub wall_symbol: Option<char>,
    pub entrance_symbol: char,
    pub first_line: usize,
    pub last_line: usize,
    /// False if the maze has so few walls that the text may be something else.
    pub is_certain: bool,
    /// Whether the entrance and the exit each have a letter or digit that occurs only once.
    pub has_unique_endpoints: bool,
}

impl PrintedMaze {
    pub fn overlaps_source(&self, source: &AnswerSource) -> bool {
        source.first_line <= self.last_line && source.last_line >= self.first_line
    }
}

#[derive(Clone, Copy)]
enum Layout {
    /// Cells are separated by spaces, commas, quotes or brackets.
    Delimited,
    /// Each cell takes this many characters, and its symbol is the first.
    FixedWidth(usize),
    /// Comma-separated characters, where a comma or a quote is itself a quoted symbol.
    EscapedCsv,
}

const LAYOUTS: [Layout; 4] = [
    Layout::Delimited,
    Layout::FixedWidth(1),
    Layout::FixedWidth(2),
    Layout::EscapedCsv,
];

impl Layout {
    /// Replaces `symbols` with the cells of `line`. Returns false if the line is not a row of `width` cells.
    fn parse_row(self, line: &str, width: usize, symbols: &mut Vec<char>) -> bool {
        symbols.clear();
        match self {
            Layout::Delimited => {
                let fields = line.split(|character: char| character.is_whitespace() || ",;[]{}'\"".contains(character));
                let fields = fields.filter(|field| !field.is_empty());
                symbols.extend(fields.map(|field| field.parse().unwrap_or(MULTI_CHARACTER_CELL)));
            }
            Layout::FixedWidth(cell_width) => {
                symbols.extend(line.trim_end().chars().step_by(cell_width));
                // Editors remove trailing spaces.
                if symbols.len() < width {
                    symbols.resize(width, ' ');
                }
            }
            Layout::EscapedCsv => {
                let unescaped = line
                    .replace("\"\"\"\"", "\u{1}")
                    .replace("\",\"", ",")
                    .replace('\u{1}', "\"");
                symbols.extend(unescaped.chars().step_by(2));
            }
        }
        symbols.len() == width
    }
}

#[derive(Default)]
struct Line {
    number: usize,
    text: String,
}

/// Retains the most recent lines whose length is plausible for a row of the maze.
pub struct RowBuffer<'a> {
    maze: &'a Maze,
    lines: VecDeque<Line>,
    current_line: Line,
    /// The length of `current_line`, whose text is not stored beyond `max_line_bytes`.
    current_line_bytes: usize,
    min_line_bytes: usize,
    max_line_bytes: usize,
    max_line_count: usize,
}

impl<'a> RowBuffer<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        // A printed row extends at least to its last wall.
        let last_wall_columns = maze
            .grid
            .iter_rows()
            .map(|row| row.iter().rposition(|&cell| !cell.is_open()));
        let min_line_bytes = 1 + last_wall_columns.min().flatten().unwrap_or(0);
        let trailing_line_count = MAX_TRAILING_LINES.min(MAX_TRAILING_BYTES / maze.grid.size.width);
        RowBuffer {
            maze,
            lines: VecDeque::new(),
            current_line: Line {
                number: 1,
                text: String::new(),
            },
            current_line_bytes: 0,
            min_line_bytes,
            max_line_bytes: maze.grid.size.width * MAX_BYTES_PER_CELL + MAX_MARGIN_BYTES,
            max_line_count: maze.grid.size.height + trailing_line_count,
        }
    }

    pub fn push_text(&mut self, text: &str) -> AllocResult {
        for fragment in text.split_inclusive('\n') {
            let content = fragment.strip_suffix('\n').unwrap_or(fragment);
            self.current_line_bytes += content.len();
            if self.current_line_bytes <= self.max_line_bytes {
                self.current_line
                    .text
                    .try_reserve(content.len())
                    .map_err(|_| OutOfMemory)?;
                self.current_line.text.push_str(content);
            }
            if content.len() < fragment.len() {
                self.finish_line();
            }
        }
        Ok(())
    }

    fn finish_line(&mut self) {
        let next_number = self.current_line.number + 1;
        let has_row_length = (self.min_line_bytes..=self.max_line_bytes).contains(&self.current_line_bytes);
        if has_row_length && !is_annotation(&self.current_line.text) {
            self.lines.push_back(mem::take(&mut self.current_line));
            if self.lines.len() > self.max_line_count {
                // Reuses the allocation of the oldest line.
                self.current_line = self.lines.pop_front().unwrap_or_default();
            }
        }
        self.current_line.number = next_number;
        self.current_line.text.clear();
        self.current_line_bytes = 0;
    }

    /// Returns the last copy, since programs print the unsolved maze first.
    pub fn find_maze(mut self) -> AllocResult<Option<PrintedMaze>> {
        let matcher = WallMatcher::new(self.maze);
        for lines in self.lines.make_contiguous().windows(self.maze.grid.size.height).rev() {
            // With few walls, several layouts can match. The endpoints then identify the right one.
            let mut first_match = None;
            for layout in LAYOUTS {
                let Some(printed_maze) = matcher.match_lines(lines, layout)? else {
                    continue;
                };
                if printed_maze.has_unique_endpoints {
                    return Ok(Some(printed_maze));
                }
                first_match.get_or_insert(printed_maze);
            }
            if first_match.is_some() {
                return Ok(first_match);
            }
        }
        Ok(None)
    }
}

/// Whether `line` is like `moves: 12`. Below a maze with few walls, such a line could match the last row.
fn is_annotation(line: &str) -> bool {
    let Some(colon_index) = line.bytes().position(|byte| byte == b':') else {
        return false;
    };
    let (name, value) = line.split_at(colon_index);
    let letters = name.chars().filter(|character| character.is_lowercase());
    value.starts_with(": ") && letters.unique().count() > 2
}

struct WallMatcher<'a> {
    maze: &'a Maze,
    wall_count: usize,
    /// The row with the most walls, from which the wall symbol is taken.
    reference_row: usize,
}

impl<'a> WallMatcher<'a> {
    fn new(maze: &'a Maze) -> Self {
        let count_walls = |row: &[Cell]| row.iter().filter(|cell| !cell.is_open()).count();
        let wall_counts = maze.grid.iter_rows().map(count_walls).collect_vec();
        let reference_row = wall_counts.iter().position_max().unwrap_or(0);
        WallMatcher {
            maze,
            wall_count: wall_counts.iter().sum(),
            reference_row,
        }
    }

    fn match_lines(&self, lines: &[Line], layout: Layout) -> AllocResult<Option<PrintedMaze>> {
        let grid = &self.maze.grid;
        let mut row_symbols = Vec::new();
        if !layout.parse_row(&lines[self.reference_row].text, grid.size.width, &mut row_symbols) {
            return Ok(None);
        }
        let reference_cells = row_symbols.iter().zip(grid.get_row(self.reference_row));
        let wall_symbols = reference_cells
            .filter(|&(_, &cell)| !cell.is_open())
            .map(|(&symbol, _)| symbol);
        let wall_symbol = find_mode(wall_symbols);

        let max_mismatches = (grid.size.get_area() / CELLS_PER_MISMATCH).min(self.wall_count.div_ceil(2));
        let mut mismatch_count = 0;
        let mut symbols = FallibleVec::default();
        for (line, cells) in lines.iter().zip(grid.iter_rows()) {
            if !layout.parse_row(&line.text, grid.size.width, &mut row_symbols) {
                return Ok(None);
            }
            for (&symbol, &cell) in row_symbols.iter().zip(cells) {
                let is_printed_open = Some(symbol) != wall_symbol;
                mismatch_count += usize::from(is_printed_open != cell.is_open());
            }
            if mismatch_count > max_mismatches {
                return Ok(None);
            }
            symbols.extend_from_slice(&row_symbols)?;
        }

        let [entrance_symbol, exit_symbol] = [self.maze.entrance, self.maze.exit].map(|cell_index| {
            let position = grid.size.get_position(cell_index);
            symbols[position.row * grid.size.width + position.column]
        });
        let is_unique = |symbol: char| symbols.iter().filter(|&&other| other == symbol).count() == 1;
        let has_unique_endpoints = [entrance_symbol, exit_symbol]
            .into_iter()
            .all(|symbol| symbol.is_alphanumeric() && is_unique(symbol));
        let min_wall_count = if has_unique_endpoints { 1 } else { MIN_IDENTIFYING_WALLS };
        Ok(Some(PrintedMaze {
            has_unique_endpoints,
            symbols,
            wall_symbol,
            entrance_symbol,
            first_line: lines[0].number,
            last_line: lines[grid.size.height - 1].number,
            is_certain: self.wall_count >= min_wall_count || matches!(entrance_symbol, 'S' | '9'),
        }))
    }
}
