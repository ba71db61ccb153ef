//! The role of each symbol of a grid: wall, floor, endpoint, path or cost. A symbol with no role is unexplained.

mod costs;
mod marks;
mod path_shape;
mod roles;
mod walls;

use anyhow::{Error, Result, bail, ensure};

pub use self::costs::apply_costs;
pub use self::marks::create_endpoint_hints;
pub use self::roles::{Evidence, Legend, create_wall_ambiguity};
use super::decoder::Trailer;
use super::grid::SymbolGrid;
use super::score::{self, Score};
use super::symbols::{ELLIPSIS_NAME, NON_FINITE_NAMES, SymbolTable};
use crate::import::options::{CostOption, EndpointOption, ReadOptions};
use crate::locale::message;

/// Assigns the roles, and adds to `score` the cells that have none. Any conflict becomes a defect of `score`.
pub fn infer_legend(
    grid: &SymbolGrid,
    symbols: &mut SymbolTable,
    options: &ReadOptions,
    trailer: &Trailer,
    score: &mut Score,
) -> Legend {
    let mut legend = Legend::count_symbols(grid);
    legend.walls = options
        .wall_symbols
        .iter()
        .map(|wall| symbols.intern_cell(wall))
        .collect();
    for (mark, option) in legend.marks.iter_mut().zip([&options.from, &options.to]) {
        if let Some(EndpointOption::Symbol(name)) = option {
            *mark = Some(symbols.intern_cell(name));
        }
    }
    if let Some(CostOption::Symbols(entries)) = &options.costs {
        legend.costs = entries
            .iter()
            .map(|entry| (symbols.intern_cell(&entry.symbol), entry.cost))
            .collect();
    }
    let non_finite = NON_FINITE_NAMES.iter().map(|name| symbols.intern_cell(name));
    legend.non_finite = non_finite.filter(|&symbol| legend.get_count(symbol) > 0).collect();
    let ellipsis = symbols.intern_cell(ELLIPSIS_NAME);

    let evidence = Evidence { grid, symbols, options };
    let result = if legend.get_count(ellipsis) > 0 {
        Err(Error::msg(message!(
            "text-cells-elided",
            location = evidence.locate_symbol(ellipsis)
        )))
    } else {
        assign_roles(&mut legend, &evidence, trailer)
    };
    if let Err(defect) = result {
        score.add_defect(defect);
    }
    score.add_penalty(
        score::UNEXPLAINED_CELL,
        walls::count_unexplained_cells(&legend, &evidence),
    );
    legend
}

fn assign_roles(legend: &mut Legend, evidence: &Evidence, trailer: &Trailer) -> Result<()> {
    let options = evidence.options;
    if !legend.walls.is_empty() && legend.walls.chars().all(|wall| legend.get_count(wall) == 0) {
        let value = options.wall_symbols.join(",");
        let symbols = legend.format_counts(evidence.symbols);
        return Err(legend.ask_for_wall(message!("text-wall-symbol-absent", value, symbols), evidence));
    }
    costs::assign_costs(legend, evidence, trailer)?;
    for &symbol in legend.marks.iter().flatten().chain(legend.costs.keys()) {
        ensure!(
            legend.get_count(symbol) > 0,
            message!(
                "text-symbol-absent",
                symbol = evidence.symbols.format_symbol(symbol),
                symbols = legend.format_counts(evidence.symbols)
            )
        );
    }
    marks::assign_marks(legend, evidence);
    if legend.walls.is_empty() {
        walls::assign_walls(legend, evidence)?;
    } else {
        walls::complete_given_walls(legend, evidence)?;
    }
    if let Some(&wall) = legend.costs.keys().find(|&&symbol| legend.walls.contains(symbol)) {
        let location = evidence.locate_symbol(wall);
        bail!(message!(
            "text-wall-has-cost",
            location,
            symbol = evidence.symbols.format_symbol(wall)
        ));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::super::grid::{Format, create_rows};
    use super::{ReadOptions, Score, SymbolGrid, SymbolTable, Trailer, infer_legend, score};

    /// The wall symbols, or `None` if the legend has a defect, and the number of unexplained cells.
    fn infer_walls(texts: &[&'static str]) -> (Option<String>, i64) {
        let grid = SymbolGrid {
            rows: create_rows(texts),
            format: Format::Characters,
        };
        let mut score = Score::default();
        let options = ReadOptions::default();
        let legend = infer_legend(
            &grid,
            &mut SymbolTable::default(),
            &options,
            &Trailer::default(),
            &mut score,
        );
        match score.defect {
            Some(_) => (None, (score.penalty - score::DEFECT) / score::UNEXPLAINED_CELL),
            None => (Some(legend.walls), score.penalty / score::UNEXPLAINED_CELL),
        }
    }

    #[test]
    fn conventional_symbols_are_explained() {
        assert_eq!(infer_walls(&["S.#", "#.E"]), (Some("#".into()), 0));
        assert_eq!(infer_walls(&["SFF", "HFG"]), (Some("H".into()), 0));
    }

    #[test]
    fn symbol_of_a_plain_border_is_the_wall() {
        assert_eq!(
            infer_walls(&["~~~~~~", "~S::~~", "~:~:E~", "~~~~~~"]),
            (Some("~".into()), 0)
        );
    }

    #[test]
    fn third_symbol_is_unexplained() {
        assert_eq!(infer_walls(&["S..#~", "#..E~"]), (None, 2));
    }
}
