//! The legend of a grid, and the evidence that it is inferred from.

use std::collections::BTreeMap;

use anyhow::Error;
use itertools::Itertools as _;

use crate::import::options::{EndpointOption, ReadOptions};
use crate::import::outcome::ImportAmbiguity;
use crate::import::text::grid::SymbolGrid;
use crate::import::text::line::TextLocation;
use crate::import::text::symbols::SymbolTable;
use crate::locale::message;
use crate::maze::Position;

/// An error message lists at most this many symbols.
const MAX_LISTED_SYMBOLS: usize = 12;
/// Wall, floor and a path make up nearly all of a maze, whereas source code has many frequent characters.
const MAIN_SYMBOL_COUNT: usize = 3;
const MIN_MAIN_SYMBOL_PERCENT: usize = 70;

#[derive(Default)]
pub struct Legend {
    /// Each symbol with its cell count, the most frequent first.
    pub(super) counts: Vec<(char, usize)>,
    /// The same counts, for lookup. A matrix of costs may have thousands of symbols.
    counts_by_symbol: BTreeMap<char, usize>,
    pub walls: String,
    /// The symbols of the entrance and of the exit.
    pub(super) marks: [Option<char>; 2],
    pub(super) costs: BTreeMap<char, u8>,
    /// A symbol that occurs once and has no role, so that it may mark an endpoint.
    pub(super) stray: Option<char>,
    /// The symbol that was recognized as a path by its shape.
    pub path: Option<char>,
    /// The symbols for `inf` and `nan` that occur.
    pub(super) non_finite: String,
    /// Whether the grid is in pixelmaze's own terrain format.
    pub(super) is_terrain: bool,
    pub has_costs: bool,
}

impl Legend {
    /// A legend in which no symbol has a role yet.
    pub fn count_symbols(grid: &SymbolGrid) -> Legend {
        let counts = grid.count_symbols();
        Legend {
            counts_by_symbol: counts.iter().copied().collect(),
            counts,
            ..Legend::default()
        }
    }

    pub fn get_count(&self, symbol: char) -> usize {
        self.counts_by_symbol.get(&symbol).copied().unwrap_or(0)
    }

    /// The most frequent first.
    pub fn list_symbols(&self) -> impl Iterator<Item = char> {
        self.counts.iter().map(|&(symbol, _)| symbol)
    }

    /// Whether there are several symbols, of which a few make up most cells, or which are costs.
    pub fn has_maze_alphabet(&self) -> bool {
        let visible_counts = self
            .counts
            .iter()
            .filter(|&&(symbol, _)| symbol != ' ')
            .map(|&(_, count)| count);
        let main_count: usize = visible_counts.clone().take(MAIN_SYMBOL_COUNT).sum();
        let is_concentrated = 100 * main_count >= MIN_MAIN_SYMBOL_PERCENT * visible_counts.sum::<usize>();
        self.counts.len() > 1
            && (is_concentrated || self.has_costs || !self.walls.is_empty() && self.marks[1].is_some())
    }

    /// Whether most cells have a symbol that also occurs in `other`.
    pub fn shares_most_cells(&self, other: &Legend) -> bool {
        let (shared, distinct): (Vec<_>, Vec<_>) =
            self.counts.iter().partition(|(symbol, _)| other.get_count(*symbol) > 0);
        let sum_counts = |entries: Vec<&(char, usize)>| entries.iter().map(|(_, count)| count).sum::<usize>();
        sum_counts(shared) > sum_counts(distinct)
    }

    /// Whether the entrance is `9`, as in pixelmaze's digit format.
    pub fn has_digit_entrance(&self) -> bool {
        self.marks[0] == Some('9')
    }

    pub(super) fn is_mark(&self, symbol: char) -> bool {
        self.marks.contains(&Some(symbol))
    }

    /// The most frequent symbols, each with its cell count.
    pub(super) fn format_counts(&self, symbols: &SymbolTable) -> String {
        let format_entry = |&(symbol, count): &(char, usize)| {
            message!("text-symbol-count", symbol = symbols.format_symbol(symbol), count)
        };
        self.counts
            .iter()
            .take(MAX_LISTED_SYMBOLS)
            .map(format_entry)
            .join(&message!("list-separator"))
    }

    pub(super) fn ask_for_wall(&self, message: String, evidence: &Evidence) -> Error {
        create_wall_ambiguity(message, &self.counts, evidence.symbols)
    }
}

/// An error that `--wall` with one of the symbols in `counts` resolves.
pub fn create_wall_ambiguity(message: String, counts: &[(char, usize)], symbols: &SymbolTable) -> Error {
    let symbols = counts
        .iter()
        .map(|&(symbol, count)| (symbols.get_name(symbol), count))
        .collect();
    ImportAmbiguity::Wall { message, symbols }.into()
}

pub struct Evidence<'a, 'b> {
    pub grid: &'b SymbolGrid<'a>,
    pub symbols: &'b SymbolTable,
    pub options: &'b ReadOptions,
}

impl Evidence<'_, '_> {
    pub fn locate_symbol(&self, symbol: char) -> TextLocation {
        self.grid.locate_symbol(symbol, self.symbols)
    }

    /// The cell that `option` gives by its position, if it is inside the grid.
    pub fn get_option_position(&self, option: &Option<EndpointOption>) -> Option<Position> {
        let Some(EndpointOption::Position(given)) = option else {
            return None;
        };
        let base = self.options.base;
        let position = Position::new(given.row.checked_sub(base)?, given.column.checked_sub(base)?);
        if self.grid.get_size().contains(position) {
            Some(position)
        } else {
            None
        }
    }

    /// The entrance and the exit, if an option or a unique mark gives each.
    pub fn find_endpoints(&self, legend: &Legend) -> Option<[Position; 2]> {
        let find_endpoint = |option: &Option<EndpointOption>, mark: Option<char>| match option {
            Some(EndpointOption::Position(_)) => self.get_option_position(option),
            _ => self.grid.iter_positions(mark?).exactly_one().ok(),
        };
        let entrance = find_endpoint(&self.options.from, legend.marks[0])?;
        let exit = find_endpoint(&self.options.to, legend.marks[1])?;
        Some([entrance, exit])
    }
}
