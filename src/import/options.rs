//! The options with which the user says how to interpret a maze. Their `--help` text is in the message catalog.

use std::str::FromStr;
use std::sync::LazyLock;

use anyhow::{Context as _, Error, Result, bail, ensure};
use clap::Args;
use clap::builder::RangedU64ValueParser;

use super::crop::Crop;
use crate::choice::parse_choice;
use crate::locale::message;
use crate::maze::{Cost, GoalMode, MAX_SIDE, Position, Size, Unit};

/// The value of `--cost` that selects [`CostOption::Numbers`].
const NUMBERS_KEYWORD: &str = "numbers";
/// The ASCII comma, and the full-width comma of Chinese input methods.
const COST_SEPARATORS: [char; 2] = [',', '，'];

/// A static, because clap takes a heading as `&'static str`.
static HELP_HEADING: LazyLock<String> = LazyLock::new(|| message!("text-help-heading"));

// Not a doc comment, which clap would show as the description of each command that has these options.
#[derive(Clone, Debug, Default, PartialEq, Args)]
#[command(next_help_heading = HELP_HEADING.as_str())]
pub struct ReadOptions {
    #[arg(
        id = "wall",
        long = "wall",
        value_name = "SYMBOL,..",
        value_delimiter = ',',
        allow_negative_numbers = true,
        help = message!("text-help-wall")
    )]
    pub wall_symbols: Vec<String>,

    #[arg(long = "from", value_name = "ENDPOINT", allow_negative_numbers = true, help = message!("text-help-from"))]
    pub from: Option<EndpointOption>,

    /// The first goal, which a parser uses to tell walls from floor. [`ReadOptions::for_parser`] sets it.
    #[arg(skip)]
    pub to: Option<EndpointOption>,

    // The goals other than `to`.
    #[arg(long = "to", value_name = "ENDPOINT", allow_negative_numbers = true, help = message!("text-help-to"))]
    pub goal_options: Vec<EndpointOption>,

    #[arg(long = "goals", value_name = "any|all|nearest", help = message!("text-help-goals"))]
    #[arg(value_parser = parse_choice::<GoalMode>)]
    pub goal_mode: Option<GoalMode>,

    #[arg(long = "unit", value_name = "cell|room", help = message!("text-help-unit"))]
    #[arg(value_parser = parse_choice::<Unit>)]
    pub unit: Option<Unit>,

    /// Whether the positions above are in cells whatever the unit, as they are after [`ReadOptions::for_parser`].
    #[arg(skip)]
    pub has_cell_positions: bool,

    #[arg(long = "cost", value_name = "COSTS", allow_hyphen_values = true, help = message!("text-help-cost"))]
    pub costs: Option<CostOption>,

    #[arg(id = "grid", long = "grid", value_name = "COLSxROWS", help = message!("image-help-grid"))]
    pub grid_size: Option<Size>,

    #[arg(long = "crop", value_name = "X,Y,W,H", help = message!("image-help-crop"))]
    pub crop: Option<Crop>,

    #[arg(
        long = "base",
        value_name = "0|1",
        default_value_t = 0,
        value_parser = RangedU64ValueParser::<usize>::from(0..2),
        help = message!("text-help-base")
    )]
    pub base: usize,
}

impl ReadOptions {
    /// Whether any option changes the maze itself. `base` changes only how positions are numbered.
    pub fn has_maze_overrides(&self) -> bool {
        let has_endpoint = self.from.is_some() || self.iter_goal_options().next().is_some();
        let has_rule = self.unit.is_some() || self.goal_mode.is_some();
        has_rule || !self.wall_symbols.is_empty() || has_endpoint || self.costs.is_some() || self.has_image_options()
    }

    /// Yields every value of `--to`.
    pub fn iter_goal_options(&self) -> impl Iterator<Item = &EndpointOption> {
        self.to.iter().chain(&self.goal_options)
    }

    /// The same options with `to` set to a symbol or else to the first position, and with every position in cells.
    pub fn for_parser(&self) -> Result<ReadOptions> {
        let mut options = self.clone();
        if options.has_cell_positions {
            return Ok(options);
        }
        let mut goals = Vec::from_iter(self.iter_goal_options().cloned());
        goals.sort_by_key(|goal| matches!(goal, EndpointOption::Position(_)));
        goals.dedup();
        if let Some(EndpointOption::Symbol(symbol)) = goals.get(1) {
            bail!(message!("text-goal-symbols-several", symbol));
        }
        if self.unit == Some(Unit::Room) {
            options.has_cell_positions = true;
            for endpoint in options.from.iter_mut().chain(&mut goals) {
                if let EndpointOption::Position(position) = endpoint {
                    // Room 0 is cell 1, and with base 1 room 1 is cell 2.
                    let convert = |coordinate: usize| 2 * coordinate.min(MAX_SIDE) + 1 - self.base;
                    *position = Position::new(convert(position.row), convert(position.column));
                }
            }
        }
        let mut goals = goals.into_iter();
        options.to = goals.next();
        options.goal_options = goals.collect();
        Ok(options)
    }

    /// Whether any option is set that only an image without an embedded maze can use.
    pub fn has_image_options(&self) -> bool {
        self.grid_size.is_some() || self.crop.is_some()
    }
}

/// The value of `--from` or `--to`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EndpointOption {
    /// Counted from [`ReadOptions::base`].
    Position(Position),
    /// The symbol that marks the endpoint in a text.
    Symbol(String),
}

impl From<&str> for EndpointOption {
    fn from(text: &str) -> EndpointOption {
        match text.parse() {
            Ok(position) => EndpointOption::Position(position),
            Err(_) => EndpointOption::Symbol(text.to_string()),
        }
    }
}

/// The value of `--cost`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CostOption {
    /// Each number in the text is the cost of its cell.
    Numbers,
    Symbols(Vec<SymbolCost>),
    /// Like `Numbers`, with the cost of `0`. It becomes `Numbers` before a parser sees it.
    NumbersWithZero(Cost),
    /// Symbols whose costs are not all integers from 1 to 255. It becomes `Symbols` before a parser sees it.
    ExactSymbols(Vec<(String, Cost)>),
}

impl FromStr for CostOption {
    type Err = Error;

    fn from_str(text: &str) -> Result<CostOption> {
        if text.trim().eq_ignore_ascii_case(NUMBERS_KEYWORD) {
            return Ok(CostOption::Numbers);
        }
        if let Some((keyword, entry)) = text.split_once(COST_SEPARATORS)
            && keyword.trim().eq_ignore_ascii_case(NUMBERS_KEYWORD)
        {
            let (symbol, cost) = parse_cost_entry(entry)?;
            ensure!(symbol.trim() == "0", message!("text-cost-option-invalid"));
            return Ok(CostOption::NumbersWithZero(cost));
        }
        let entries: Vec<(String, Cost)> = text
            .split(COST_SEPARATORS)
            .map(parse_cost_entry)
            .collect::<Result<_>>()?;
        let convert_entry = |(symbol, cost): &(String, Cost)| match cost.to_u8() {
            Some(cost @ 1..) => Some(SymbolCost {
                symbol: symbol.clone(),
                cost,
            }),
            _ => None,
        };
        Ok(match entries.iter().map(convert_entry).collect() {
            Some(symbol_costs) => CostOption::Symbols(symbol_costs),
            None => CostOption::ExactSymbols(entries),
        })
    }
}

/// Parses `SYMBOL=COST`. The last `=` is the separator, because the symbol may be `=` itself.
fn parse_cost_entry(entry: &str) -> Result<(String, Cost)> {
    let (symbol, cost_text) = entry
        .rsplit_once('=')
        .with_context(|| message!("text-cost-option-invalid"))?;
    Ok((symbol.to_string(), cost_text.parse()?))
}

/// The cost of entering a cell that has `symbol`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SymbolCost {
    pub symbol: String,
    pub cost: u8,
}

#[cfg(test)]
mod tests {
    use super::{CostOption, SymbolCost};

    #[test]
    fn cost_option_accepts_an_equals_sign_as_a_symbol() {
        let expected = [("=", 2), ("^", 255)].map(|(symbol, cost)| SymbolCost {
            symbol: symbol.to_string(),
            cost,
        });
        let option: CostOption = "==2，^= 255".parse().unwrap();
        assert_eq!(option, CostOption::Symbols(expected.to_vec()));
    }

    #[test]
    fn cost_option_rejects_invalid_entries() {
        for text in ["", "*", "*=-1", "*=1000001", "numbers,1=2", "*=2,"] {
            assert!(text.parse::<CostOption>().is_err(), "{text}");
        }
    }
}
