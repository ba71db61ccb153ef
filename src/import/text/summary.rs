//! Says how a text was read.

use super::grid::{Format, SymbolGrid};
use super::legend::Legend;
use super::symbols::SymbolTable;
use crate::locale::message;

/// What the summary says besides the lines and the symbols.
pub struct SummaryDetails {
    pub has_other_grids: bool,
    /// Whether the options made another format win than would have won without them.
    pub is_format_from_options: bool,
}

/// The part of the import summary that says which lines are rows, and what their symbols mean.
pub fn format_grid_summary(
    grid: &SymbolGrid,
    legend: &Legend,
    symbols: &SymbolTable,
    details: SummaryDetails,
) -> String {
    let first = grid.get_first_line_number();
    let last = grid.get_last_line_number();
    let mut clauses = Vec::new();
    if details.has_other_grids {
        clauses.push(message!("text-summary-lines-of-one-grid", first, last));
    } else {
        clauses.push(message!("text-summary-lines", first, last));
    }
    if details.is_format_from_options {
        clauses.push(message!(
            "text-summary-format-from-options",
            format = describe_format(grid.format)
        ));
    } else if matches!(grid.format, Format::Doubled | Format::Wide) {
        clauses.push(describe_format(grid.format));
    }
    clauses.push(describe_walls(grid.format, legend, symbols));
    if let Some(path) = legend.path {
        clauses.push(message!("text-summary-path", symbol = symbols.format_symbol(path)));
    }
    if legend.has_costs {
        clauses.push(message!("text-summary-terrain"));
    }
    clauses.join(&message!("text-summary-separator"))
}

/// Distinguishes one reading from another in an error message.
pub fn describe_reading(grid: &SymbolGrid) -> String {
    message!(
        "text-reading",
        size = grid.get_size(),
        first = grid.get_first_line_number(),
        last = grid.get_last_line_number(),
        format = describe_format(grid.format)
    )
}

fn describe_format(format: Format) -> String {
    match format {
        Format::Delimited => message!("text-format-delimited"),
        Format::Words => message!("text-format-words"),
        Format::Characters | Format::MovingAi => message!("text-format-characters"),
        Format::Padded | Format::Doubled | Format::Wide => message!("text-format-pairs"),
        Format::Drawing => message!("text-format-drawing"),
        Format::BitMasks => message!("text-format-bit-masks"),
    }
}

fn describe_walls(format: Format, legend: &Legend, symbols: &SymbolTable) -> String {
    if format == Format::Drawing {
        return message!("text-summary-drawing");
    }
    if format == Format::BitMasks {
        return describe_format(format);
    }
    let wall_names = legend.walls.chars().map(|wall| symbols.format_symbol(wall));
    match wall_names.reduce(|items, last| message!("list-last-item", items, last)) {
        Some(symbols) => message!("text-summary-walls", symbols, count = legend.walls.chars().count()),
        None => message!("text-summary-no-walls"),
    }
}
