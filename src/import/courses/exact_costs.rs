//! Costs other than the integers 1 to 255, which are all that the text parser takes.
//!
//! Each such cost is replaced by an integer that the text does not use, its code, and is put back in the parsed maze.

use std::collections::{BTreeMap, BTreeSet};
use std::str;

use anyhow::{Context as _, Result, ensure};

use crate::import::options::{CostOption, EndpointOption, ReadOptions, SymbolCost};
use crate::import::outcome::ImportedMaze;
use crate::locale::message;
use crate::maze::{Cost, MAX_COST_COUNT, Terrain};

/// Stands for `inf` and `nan`.
const WALL_SYMBOL: &str = "#";
/// A line with no more numbers than this may state the size of the maze, and is left as it is unless it has a decimal.
const MAX_SIZE_LINE_NUMBERS: usize = 2;
const HIDDEN_COSTS_LABEL: &str = "hidden costs:";

#[derive(Default)]
pub struct CostCodes {
    codes: BTreeMap<Cost, u8>,
    /// The integers that are taken, as themselves or as codes.
    used_integers: BTreeSet<u8>,
    /// If the text has both `0` and `1` and no option says what `0` is, the count of the rarer.
    rarer_digit_count: Option<usize>,
}

impl CostCodes {
    /// Replaces exact costs of symbols in `options` with codes.
    pub fn from_symbols(options: &mut ReadOptions) -> Result<CostCodes> {
        let mut codes = CostCodes::default();
        match options.costs.take() {
            Some(CostOption::ExactSymbols(entries)) => {
                codes.used_integers = entries.iter().filter_map(|(_, cost)| cost.to_u8()).collect();
                let mut symbol_costs = Vec::new();
                for (symbol, cost) in entries {
                    let cost = codes.encode_cost(cost)?;
                    symbol_costs.push(SymbolCost { symbol, cost });
                }
                options.costs = Some(CostOption::Symbols(symbol_costs));
            }
            costs => {
                ensure!(
                    !matches!(costs, Some(CostOption::NumbersWithZero(_))),
                    message!("text-zero-cost-unsupported")
                );
                options.costs = costs;
            }
        }
        Ok(codes)
    }

    /// Also replaces the numbers in `bytes` if they are costs. Returns the new text if it differs.
    pub fn from_text(bytes: &[u8], options: &mut ReadOptions) -> Result<(CostCodes, Option<Vec<u8>>)> {
        let (text, zero_cost) = match (str::from_utf8(bytes), &options.costs) {
            (Ok(text), Some(CostOption::Numbers)) => (text, None),
            (Ok(text), &Some(CostOption::NumbersWithZero(cost))) => (text, Some(cost)),
            _ => return Ok((CostCodes::from_symbols(options)?, None)),
        };
        options.costs = Some(CostOption::Numbers);
        let mut codes = CostCodes::default();
        // Without separators, each digit is a cell.
        let is_delimited = text
            .lines()
            .any(|line| iter_costs(line).nth(MAX_SIZE_LINE_NUMBERS).is_some())
            || text.contains(',');
        if !is_delimited {
            codes.used_integers = text
                .chars()
                .filter_map(|digit| Some(digit.to_digit(10)? as u8))
                .collect();
            let Some(zero_cost) = zero_cost else {
                return Ok((codes, None));
            };
            let code = codes.encode_cost(zero_cost)?.to_string();
            ensure!(code.len() == 1, message!("text-zero-cost-unsupported"));
            return Ok((codes, Some(text.replace('0', &code).into_bytes())));
        }

        codes.used_integers = iter_costs(text).filter_map(Cost::to_u8).collect();
        let count_cost = |cost: Cost| iter_costs(text).filter(|&other| other == cost).count();
        if zero_cost.is_none() && !is_named("0", options) && !is_named("1", options) {
            codes.rarer_digit_count = Some(count_cost(Cost::ZERO).min(count_cost(Cost::ONE)));
        }
        let mut coded_text = String::with_capacity(text.len());
        for line in text.split_inclusive('\n') {
            let may_be_size = iter_costs(line).count() <= MAX_SIZE_LINE_NUMBERS && !line.contains(['.', ',']);
            if may_be_size && !line.starts_with(HIDDEN_COSTS_LABEL) {
                coded_text.push_str(line);
                continue;
            }
            for piece in line.split_inclusive(is_separator) {
                let word = piece.trim_end_matches(is_separator);
                match codes.encode_word(word, zero_cost, options)? {
                    Some(code) => coded_text.push_str(&code),
                    None => coded_text.push_str(word),
                }
                coded_text.push_str(&piece[word.len()..]);
            }
        }
        Ok((codes, Some(coded_text.into_bytes())))
    }

    /// Returns `None` if `word` stays as it is.
    fn encode_word(&mut self, word: &str, zero_cost: Option<Cost>, options: &ReadOptions) -> Result<Option<String>> {
        let Ok(number) = word.parse::<f64>() else {
            return Ok(None);
        };
        if is_named(word, options) || (number < 0.0 && number.is_finite()) {
            return Ok(None);
        }
        if !number.is_finite() {
            return Ok(Some(
                options.wall_symbols.first().map_or(WALL_SYMBOL, String::as_str).into(),
            ));
        }
        let cost = match (word.parse::<Cost>()?, zero_cost) {
            (Cost::ZERO, None) => return Ok(None),
            (Cost::ZERO, Some(zero_cost)) => zero_cost,
            (cost, _) => cost,
        };
        Ok(Some(self.encode_cost(cost)?.to_string()))
    }

    fn encode_cost(&mut self, cost: Cost) -> Result<u8> {
        if let Some(integer @ 1..) = cost.to_u8() {
            return Ok(integer);
        }
        if let Some(&code) = self.codes.get(&cost) {
            return Ok(code);
        }
        let code = (2..=u8::MAX).find(|code| !self.used_integers.contains(code));
        let code = code.with_context(|| message!("cost-count-too-large", limit = MAX_COST_COUNT))?;
        self.used_integers.insert(code);
        self.codes.insert(cost, code);
        Ok(code)
    }

    /// Puts the exact costs back. Fails if both `0` and `1` were read as floor, so that `0` is ambiguous.
    pub fn decode_terrain(&self, mut imported: ImportedMaze) -> Result<ImportedMaze> {
        let grid = &mut imported.maze.grid;
        if let Some(rarer_digit_count @ 1..) = self.rarer_digit_count {
            ensure!(
                grid.count_walls() >= rarer_digit_count,
                message!("text-zero-cost-ambiguous")
            );
        }
        if self.codes.is_empty() {
            return Ok(imported);
        }
        let exact_costs: BTreeMap<Cost, Cost> = self.codes.iter().map(|(&cost, &code)| (code.into(), cost)).collect();
        let mut terrain = Terrain::default();
        for cell_index in 0..grid.size.get_padded_area() {
            let cost = grid.terrain.get_cost(cell_index);
            terrain.set_cost(grid.size, cell_index, exact_costs.get(&cost).copied().unwrap_or(cost))?;
        }
        grid.terrain = terrain;
        Ok(imported)
    }
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;[]{}()\"'\u{feff}".contains(character)
}

fn iter_costs(text: &str) -> impl Iterator<Item = Cost> {
    text.split(is_separator)
        .filter_map(|word| Cost::from_f64(word.parse().ok()?))
}

/// Whether an option names `word` as a wall or an endpoint, so that it is no cost.
fn is_named(word: &str, options: &ReadOptions) -> bool {
    let is_same =
        |symbol: &String| symbol == word || symbol.parse::<f64>().is_ok_and(|value| word.parse() == Ok(value));
    let mut endpoints = options.from.iter().chain(options.iter_goal_options());
    options.wall_symbols.iter().any(is_same)
        || endpoints.any(|endpoint| matches!(endpoint, EndpointOption::Symbol(symbol) if is_same(symbol)))
}
