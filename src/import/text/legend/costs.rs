//! The costs of symbols: from `--cost`, or in pixelmaze's own terrain format.

use anyhow::{Result, ensure};

use super::roles::{Evidence, Legend};
use crate::import::options::CostOption;
use crate::import::text::decoder::Trailer;
use crate::import::text::grid::{Format, SymbolGrid};
use crate::locale::message;
use crate::maze::{Grid, Position};

/// The symbols of pixelmaze's terrain format that are not costs.
const TERRAIN_SYMBOLS: &str = "XSE* .";
/// The symbols whose costs are in the trailer.
const COST_HIDING_SYMBOLS: &str = "SE*";

pub fn assign_costs(legend: &mut Legend, evidence: &Evidence, trailer: &Trailer) -> Result<()> {
    legend.is_terrain = is_terrain(legend, evidence, trailer);
    legend.has_costs = legend.is_terrain || evidence.options.costs.is_some();
    if legend.has_costs && !matches!(evidence.options.costs, Some(CostOption::Symbols(_))) {
        assign_number_costs(legend, evidence)?;
    }
    Ok(())
}

/// Whether the grid is spelled as pixelmaze writes a maze with costs. Only a CSV has a cost of 1 in it.
fn is_terrain(legend: &Legend, evidence: &Evidence, trailer: &Trailer) -> bool {
    let is_csv = evidence.grid.format == Format::Delimited || evidence.grid.get_size().width == 1;
    let min_cost = if is_csv { 1 } else { 2 };
    let parse_cost = |symbol: char| evidence.symbols.get_name(symbol).parse::<u8>().ok();
    let is_valid = |symbol: char| TERRAIN_SYMBOLS.contains(symbol) || parse_cost(symbol) >= Some(min_cost);
    let has_costs =
        !trailer.hidden_costs.is_empty() || legend.list_symbols().any(|symbol| parse_cost(symbol) > Some(1));
    let has_marks = legend.get_count('S') == 1 && legend.get_count('E') == 1;
    has_marks && has_costs && legend.list_symbols().all(is_valid) && matches!(legend.walls.as_str(), "" | "X")
}

fn assign_number_costs(legend: &mut Legend, evidence: &Evidence) -> Result<()> {
    let mut result = Ok(());
    for symbol in legend.list_symbols().collect::<Vec<char>>() {
        let has_role = legend.walls.contains(symbol) || legend.is_mark(symbol) || legend.non_finite.contains(symbol);
        let Ok(cost) = evidence.symbols.get_name(symbol).parse::<f64>() else {
            continue;
        };
        if has_role {
            continue;
        }
        if cost.fract() == 0.0 && (0.0..=255.0).contains(&cost) {
            legend.costs.insert(symbol, cost.max(1.0) as u8);
        } else if result.is_ok() {
            // The other numbers still get their costs, so that only this one counts as unexplained.
            let location = evidence.locate_symbol(symbol);
            let found = evidence.symbols.format_symbol(symbol);
            result = Err(legend.ask_for_wall(message!("text-cost-invalid", location, found), evidence));
        }
    }
    result
}

/// Sets the terrain of `grid` from the symbols of `symbol_grid`.
pub fn apply_costs(legend: &Legend, symbol_grid: &SymbolGrid, trailer: &Trailer, grid: &mut Grid) -> Result<()> {
    let expected_count: usize = COST_HIDING_SYMBOLS.chars().map(|symbol| legend.get_count(symbol)).sum();
    let found = trailer.hidden_costs.len();
    ensure!(
        found == 0 || found == expected_count,
        message!("text-hidden-cost-count", count = expected_count, found)
    );
    if !legend.has_costs {
        return Ok(());
    }
    let mut hidden_costs = trailer.hidden_costs.iter().copied();
    for (row_index, row) in symbol_grid.rows.iter().enumerate() {
        let first_index = grid.size.get_index(Position::new(row_index, 0));
        for (cell_index, symbol) in (first_index..).zip(row.cells.chars()) {
            let hidden_cost = if COST_HIDING_SYMBOLS.contains(symbol) {
                hidden_costs.next()
            } else {
                None
            };
            if let Some(cost) = hidden_cost.or(legend.costs.get(&symbol).copied())
                && !legend.walls.contains(symbol)
            {
                grid.terrain.set_cost(grid.size, cell_index, cost)?;
            }
        }
    }
    Ok(())
}
