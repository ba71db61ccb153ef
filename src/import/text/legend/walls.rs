//! Finds the wall among the symbols that are not endpoints or costs. One other symbol may remain, as the floor.

use anyhow::Result;
use itertools::Itertools as _;

use super::path_shape::{find_path_symbol, forms_path};
use super::roles::{Evidence, Legend};
use crate::import::options::CostOption;
use crate::import::text::grid::Format;
use crate::import::text::margins::{MAX_BORDER_GAPS, find_border_symbol};
use crate::import::text::symbols::{FLOORS, RULERS, WALLS};
use crate::locale::message;
use crate::maze::Position;

/// These are the wall wherever they occur. The other conventional walls are also used for floor or for a path.
const CERTAIN_WALLS: &str = "#%█■1";
/// These are the floor if the only other symbol is a conventional wall.
const FALLBACK_FLOORS: &str = "-_=·░○路";
/// Start, frozen, hole and goal.
const FROZEN_LAKE_SYMBOLS: &str = "SFHG";
const MOVING_AI_FLOORS: &str = ".GS";
/// In a smaller grid, an outer edge of one symbol occurs by chance.
const MIN_BORDERED_AREA: usize = 20;

pub fn assign_walls(legend: &mut Legend, evidence: &Evidence) -> Result<()> {
    let format = evidence.grid.format;
    if format == Format::MovingAi {
        let is_floor = |symbol: char| {
            MOVING_AI_FLOORS.contains(symbol) || legend.is_mark(symbol) || legend.costs.contains_key(&symbol)
        };
        legend.walls = legend.list_symbols().filter(|&symbol| !is_floor(symbol)).collect();
        return Ok(());
    }
    let mut symbols = list_unassigned_symbols(legend, evidence);
    if format == Format::Drawing {
        legend.walls.push('|');
        // What fills many rooms is their floor, or a path.
        legend.stray = symbols
            .into_iter()
            .rfind(|&symbol| is_stray(legend, symbol) && !FLOORS.contains(symbol));
        return Ok(());
    }
    // If --from or --to points at the only wall cell, that is an error to report, so it must stay a wall.
    if !symbols.iter().any(|&symbol| WALLS.contains(symbol)) {
        let has_role = |symbol: char| {
            legend.is_mark(symbol) || legend.costs.contains_key(&symbol) || is_implied_path(legend, symbol)
        };
        symbols.extend(
            WALLS
                .chars()
                .find(|&wall| legend.get_count(wall) == 1 && !has_role(wall)),
        );
    }
    if !legend.is_terrain && legend.non_finite.is_empty() {
        legend.path = find_path_symbol(legend, evidence, &symbols)?;
        symbols.retain(|&symbol| legend.path != Some(symbol));
    }

    let roles = select_wall_and_floor(legend, evidence, &symbols);
    symbols.retain(|&symbol| !roles.walls.contains(symbol) && roles.floor != Some(symbol));
    legend.walls = roles.walls;
    let options = evidence.options;
    let lacks_endpoint =
        options.from.is_none() && legend.marks[0].is_none() || options.to.is_none() && legend.marks[1].is_none();
    let are_strays = symbols.len() <= legend.marks.len() && symbols.iter().all(|&symbol| is_stray(legend, symbol));
    let Some(&rarest) = symbols.last() else {
        return Ok(());
    };
    if roles.floor.is_some() && lacks_endpoint && are_strays {
        legend.stray = Some(rarest);
        return Ok(());
    }
    let problem = message!(
        "text-symbol-unknown",
        location = evidence.locate_symbol(rarest),
        symbol = evidence.symbols.format_symbol(rarest),
        symbols = legend.format_counts(evidence.symbols),
    );
    Err(legend.ask_for_wall(add_endpoint_advice(problem, legend, &symbols, lacks_endpoint), evidence))
}

/// A symbol that occurs once will be an unknown mark even with `--wall`, so the error names those options too.
fn add_endpoint_advice(problem: String, legend: &Legend, unknown_symbols: &[char], lacks_endpoint: bool) -> String {
    if lacks_endpoint && unknown_symbols.iter().any(|&symbol| is_stray(legend, symbol)) {
        message!("text-also-needs-endpoints", problem)
    } else {
        problem
    }
}

/// With `--wall`, every other symbol is floor. This finds the roles that still matter.
pub fn complete_given_walls(legend: &mut Legend, evidence: &Evidence) -> Result<()> {
    if evidence.options.costs == Some(CostOption::Numbers) {
        legend.walls += &legend.non_finite;
    }
    let mut floors = list_unassigned_symbols(legend, evidence);
    floors.retain(|&symbol| !legend.walls.contains(symbol));
    if let [first, second] = floors[..]
        && let Some(endpoints) = evidence.find_endpoints(legend)
    {
        for [floor, path] in [[first, second], [second, first]] {
            if legend.path.is_none()
                && !is_only_in_rulers(evidence, floor)
                && forms_path(evidence.grid, path, endpoints)?
            {
                legend.path = Some(path);
            }
        }
    }
    // Beside a floor, one or two symbols that occur once are the endpoints, and the default rules would miss them.
    let strays = floors
        .iter()
        .skip(1)
        .filter(|&&symbol| is_stray(legend, symbol) && legend.path != Some(symbol))
        .collect_vec();
    if strays.len() <= MAX_BORDER_GAPS && legend.marks == [None; 2] {
        legend.stray = strays.last().copied().copied();
    }
    Ok(())
}

#[derive(Default)]
struct WallAndFloor {
    walls: String,
    floor: Option<char>,
}

fn select_wall_and_floor(legend: &Legend, evidence: &Evidence, symbols: &[char]) -> WallAndFloor {
    let find_first = |candidates: &str| symbols.iter().copied().find(|&symbol| candidates.contains(symbol));
    if !legend.non_finite.is_empty() {
        // Beside `inf`, a number is a cost, so 1 is floor.
        return WallAndFloor {
            walls: legend.non_finite.clone(),
            floor: find_first("01"),
        };
    }
    let is_frozen_lake = legend.list_symbols().all(|symbol| FROZEN_LAKE_SYMBOLS.contains(symbol));
    if is_frozen_lake && symbols.contains(&'F') {
        return WallAndFloor {
            walls: find_first("H").into_iter().collect(),
            floor: Some('F'),
        };
    }
    let mut wall = find_first(WALLS);
    let mut floor = find_first(FLOORS);
    let frequent_symbols = symbols
        .iter()
        .copied()
        .filter(|&symbol| !is_stray(legend, symbol))
        .collect_vec();
    if let [first, second] = frequent_symbols[..]
        && ![wall, floor]
            .iter()
            .all(|role| *role == Some(first) || *role == Some(second))
    {
        let get_other = |symbol: char| if symbol == first { second } else { first };
        if let Some(border) = find_plain_border(evidence)
            && frequent_symbols.contains(&border)
            && may_be_wall_and_floor(border, get_other(border))
        {
            wall = Some(border);
            floor = Some(get_other(border));
        } else if wall.is_some() && floor.is_none() {
            floor = find_first(FALLBACK_FLOORS);
        } else if wall.is_none() && floor.is_some() {
            wall = find_first("W");
        }
    }
    WallAndFloor {
        walls: wall.into_iter().collect(),
        floor,
    }
}

fn find_plain_border(evidence: &Evidence) -> Option<char> {
    let size = evidence.grid.get_size();
    if size.get_area() < MIN_BORDERED_AREA {
        return None;
    }
    find_border_symbol(&evidence.grid.rows, 0..size.width)
}

/// Whether no convention contradicts a `border` symbol as the wall, with `other` as the floor.
fn may_be_wall_and_floor(border: char, other: char) -> bool {
    // An open field has an outer edge of floor. But `0` and `O` are drawn as walls around blank floor.
    let is_open_field =
        FLOORS.contains(border) && !("0O".contains(border) && other == ' ') || FALLBACK_FLOORS.contains(border);
    !is_open_field && !CERTAIN_WALLS.contains(other) && (WALLS.contains(border) || !WALLS.contains(other))
}

/// The symbols that are not endpoints, a path or costs, the most frequent first.
fn list_unassigned_symbols(legend: &Legend, evidence: &Evidence) -> Vec<char> {
    let given_positions =
        [&evidence.options.from, &evidence.options.to].map(|option| evidence.get_option_position(option));
    let get_symbol = |position: &Position| evidence.grid.rows[position.row].cells.chars().nth(position.column);
    let given_symbols = given_positions.iter().flatten().filter_map(get_symbol).collect_vec();
    let mut symbols = Vec::new();
    for &(symbol, count) in &legend.counts {
        let is_endpoint = legend.is_mark(symbol) || count == 1 && given_symbols.contains(&symbol);
        let is_path = is_implied_path(legend, symbol) || legend.path == Some(symbol);
        // `#` is the wall even if it was given a cost, which is then an error.
        let is_cost = legend.costs.contains_key(&symbol) && !"#X".contains(symbol);
        if !is_endpoint && !is_path && !is_cost {
            symbols.push(symbol);
        }
    }
    symbols
}

/// Whether `symbol` marks path or visited cells in one of pixelmaze's default formats.
fn is_implied_path(legend: &Legend, symbol: char) -> bool {
    let has_symbol = |symbol: char| legend.get_count(symbol) > 0;
    match symbol {
        _ if legend.walls.contains(symbol) => false,
        '2' | '5' => legend.has_digit_entrance(),
        '*' => has_symbol('S') && has_symbol('E') && (has_symbol('X') || legend.is_terrain),
        _ => false,
    }
}

fn is_stray(legend: &Legend, symbol: char) -> bool {
    legend.get_count(symbol) == 1 && symbol != ' '
}

/// Whether `symbol` occurs only as a ruler above or below the other rows.
fn is_only_in_rulers(evidence: &Evidence, symbol: char) -> bool {
    let rows = &evidence.grid.rows;
    let is_ruler_row = |index: usize| (index == 0 || index == rows.len() - 1) && rows[index].cells.chars().all_equal();
    RULERS.contains(symbol)
        && rows
            .iter()
            .positions(|row| row.cells.contains(symbol))
            .all(is_ruler_row)
}

/// The number of cells that are not wall, the one floor symbol, an endpoint, a path or a cost.
pub fn count_unexplained_cells(legend: &Legend, evidence: &Evidence) -> usize {
    let format = evidence.grid.format;
    if matches!(format, Format::Drawing | Format::MovingAi) {
        return 0;
    }
    let mut symbols = list_unassigned_symbols(legend, evidence);
    symbols.retain(|&symbol| !legend.walls.contains(symbol));
    if legend.walls.is_empty()
        && let Some(index) = symbols.iter().position(|&symbol| WALLS.contains(symbol))
    {
        symbols.remove(index);
    }
    // Where numbers are costs, a blank between them is a separator and never the floor.
    let has_separators = evidence.options.costs == Some(CostOption::Numbers) && format != Format::Delimited;
    let floor_index = symbols
        .iter()
        .position(|&symbol| !is_only_in_rulers(evidence, symbol) || symbols.len() == 1);
    if let Some(index) = floor_index
        && !(has_separators && symbols[index] == ' ')
    {
        symbols.remove(index);
    }
    let unexplained_count: usize = symbols.iter().map(|&symbol| legend.get_count(symbol)).sum();
    unexplained_count + count_star_ruler_cells(legend, evidence)
}

/// `*` is the path in pixelmaze's own text, but a whole outer row of it that is no path is more likely a ruler.
fn count_star_ruler_cells(legend: &Legend, evidence: &Evidence) -> usize {
    let grid = evidence.grid;
    let outer_rows = [&grid.rows[0], &grid.rows[grid.rows.len() - 1]];
    let has_star_row = outer_rows
        .iter()
        .any(|row| row.cells.chars().all(|symbol| symbol == '*'));
    if !has_star_row || legend.has_costs || !is_implied_path(legend, '*') {
        return 0;
    }
    let endpoints = evidence.find_endpoints(legend);
    let is_path = endpoints.is_some_and(|endpoints| forms_path(grid, '*', endpoints).unwrap_or(false));
    if is_path { 0 } else { grid.get_size().width }
}
