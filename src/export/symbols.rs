//! The characters that stand for the cells of a maze in text.

use anyhow::{Result, bail, ensure};

use crate::import::normalize_text;
use crate::locale::message;
use crate::maze::{Cell, Grid};

const DEFAULT_PATH_SYMBOL: char = '*';
/// Marks the path where the importer would take [`DEFAULT_PATH_SYMBOL`] for a wall.
const ALTERNATE_PATH_SYMBOL: char = 'o';

/// The characters for wall, floor, entrance, exit and path, in that order.
pub type Symbols = [char; 5];

/// Parses the value of `--symbols`, in which the path symbol is optional.
pub fn parse_symbols(text: &str) -> Result<Symbols> {
    let characters: Vec<char> = text.chars().collect();
    let symbols = match characters[..] {
        [wall, floor, entrance, exit, path] => [wall, floor, entrance, exit, path],
        [wall @ DEFAULT_PATH_SYMBOL, floor, entrance, exit] => [wall, floor, entrance, exit, ALTERNATE_PATH_SYMBOL],
        [wall, floor, entrance, exit] => [wall, floor, entrance, exit, DEFAULT_PATH_SYMBOL],
        _ => bail!(message!("export-symbols-wrong-count", count = characters.len())),
    };
    ensure!(
        !text.contains(char::is_control),
        message!("export-symbols-control-character")
    );

    let [wall, other_symbols @ ..] = symbols;
    let normalize = |symbol: char| normalize_text(symbol.into());
    let is_wall_unique = other_symbols
        .into_iter()
        .all(|symbol| normalize(symbol) != normalize(wall));
    ensure!(is_wall_unique, message!("export-symbols-wall-not-unique", wall));
    Ok(symbols)
}

/// Selects symbols with which `grid` can be imported again without any option.
pub(super) fn select_default_symbols(grid: &Grid, is_csv: bool) -> Symbols {
    let floor = if is_csv {
        // In CSV with terrain, each floor cell is its cost.
        '1'
    } else if is_blank_floor_unambiguous(grid) {
        ' '
    } else {
        '.'
    };
    // `*` is a common wall symbol. Only an `X` or a cost in the same text tells the importer that it is the path.
    let has_walls_or_costs = grid.get_cells().contains(&Cell::WALL) || !grid.terrain.is_uniform();
    let path = if has_walls_or_costs {
        DEFAULT_PATH_SYMBOL
    } else {
        ALTERNATE_PATH_SYMBOL
    };
    ['X', floor, 'S', 'E', path]
}

/// Without a border, a row or a column of only blanks cannot be distinguished from spacing.
fn is_blank_floor_unambiguous(grid: &Grid) -> bool {
    if grid.has_border() {
        return true;
    }
    let has_wall_in_row = |row: &[Cell]| row.contains(&Cell::WALL);
    let has_wall_in_column = |column: usize| grid.iter_rows().any(|row| row[column] == Cell::WALL);
    grid.iter_rows().all(has_wall_in_row) && (0..grid.size.width).all(has_wall_in_column)
}
