//! The symbols that mark the entrance and the exit.

use anyhow::Result;

use super::roles::{Evidence, Legend};
use crate::import::endpoints::EndpointHints;
use crate::import::options::EndpointOption;
use crate::import::text::grid::Format;
use crate::import::text::symbols::{FLOORS, WALLS};
use crate::locale::message;

/// Each entrance mark with the exit marks that go with it, the likeliest first.
const MARK_PAIRS: [(char, &str); 4] = [('S', "EGFT"), ('A', "B"), ('P', "K.G"), ('9', "E")];
/// The exit marks that are recognized with no entrance mark.
const LONE_EXIT_MARKS: &str = "EGFBK";
/// These symbols have other meanings too, so they are marks only if each of the two occurs exactly once.
const UNIQUE_MARK_PAIRS: [(char, &str); 12] = [
    ('S', "DX$ZQ*@"),
    ('@', "$*XE>G"),
    ('2', "3"),
    ('O', "X"),
    ('M', "CE"),
    ('P', "EXTF"),
    ('I', "FOE"),
    ('起', "终"),
    ('入', "出"),
    ('🟩', "🟥"),
    ('🟢', "🔴🏁"),
    ('🐭', "🧀"),
];

pub fn assign_marks(legend: &mut Legend, evidence: &Evidence) {
    if evidence.grid.format == Format::MovingAi {
        return;
    }
    // Dots are Pacman's food only where something else is the floor, or no letter marks the exit.
    let has_exit_letter = legend.get_count('G') + legend.get_count('K') > 0;
    let has_food = legend.get_count(' ') > 0 || legend.get_count('%') > 0 && !has_exit_letter;
    let is_available = |&symbol: &char| {
        let is_floor = symbol == '.' && !has_food || legend.costs.contains_key(&symbol);
        legend.get_count(symbol) > 0 && !is_floor && !legend.is_mark(symbol) && !legend.walls.contains(symbol)
    };
    let pair = MARK_PAIRS
        .iter()
        .find(|(entrance, _)| is_available(entrance) || legend.marks[0] == Some(*entrance));
    let entrance = legend.marks[0].or(pair.map(|&(entrance, _)| entrance));
    let exit_marks = pair.map_or(LONE_EXIT_MARKS, |&(_, exit_marks)| exit_marks);
    let exit = legend.marks[1].or(exit_marks.chars().find(is_available));
    let mut marks = [entrance, exit];

    let options = evidence.options;
    if (entrance.is_none() || exit.is_none()) && options.from.is_none() && options.to.is_none() {
        // A wall symbol can be a mark only beside another that is certainly the wall.
        let has_frequent_wall = legend
            .counts
            .iter()
            .any(|&(symbol, count)| count > 1 && is_certain_wall(legend, symbol));
        // Each `O` is floor, unless something else is.
        let has_other_floor = legend
            .list_symbols()
            .any(|symbol| symbol != 'O' && FLOORS.contains(symbol));
        let is_unique = |symbol: &char| is_available(symbol) && legend.get_count(*symbol) == 1 && has_frequent_wall;
        for (unique_entrance, exit_marks) in UNIQUE_MARK_PAIRS {
            let unique_exit = exit_marks.chars().find(is_unique);
            let keeps_marks =
                entrance.is_none_or(|mark| mark == unique_entrance) && (exit.is_none() || exit == unique_exit);
            let is_floor = unique_entrance == 'O' && !has_other_floor;
            if !is_floor && is_unique(&unique_entrance) && unique_exit.is_some() && keeps_marks {
                marks = [Some(unique_entrance), unique_exit];
                break;
            }
        }
    }
    legend.marks = marks;
}

fn is_certain_wall(legend: &Legend, symbol: char) -> bool {
    legend.walls.contains(symbol) || legend.walls.is_empty() && (WALLS.contains(symbol) || symbol == '|')
}

/// An `E` that is one of the two most frequent symbols may mean "empty", unless a goal mode was given.
fn may_mark_several_goals(mark: char, legend: &Legend, evidence: &Evidence) -> bool {
    let is_frequent = legend.list_symbols().take(2).any(|symbol| symbol == mark);
    mark == 'G' || mark == 'E' && (!is_frequent || evidence.options.goal_mode.is_some())
}

/// What the marks say about the endpoints.
pub fn create_endpoint_hints(legend: &Legend, evidence: &Evidence) -> Result<EndpointHints> {
    let size = evidence.grid.get_size();
    let mut hints = EndpointHints {
        has_symbols: true,
        is_drawing: evidence.grid.format == Format::Drawing,
        ..EndpointHints::default()
    };
    if let Some(stray) = legend.stray {
        let location = evidence.locate_symbol(stray);
        let symbol = evidence.symbols.format_symbol(stray);
        hints.ambiguity = Some(message!("text-symbol-may-be-endpoint", location, symbol));
    }
    for (index, option) in [&evidence.options.from, &evidence.options.to].into_iter().enumerate() {
        let Some(mark) = legend.marks[index] else {
            continue;
        };
        if matches!(option, Some(EndpointOption::Position(_))) {
            continue;
        }
        let is_exit = index == 1;
        let count = legend.get_count(mark);
        let symbol = evidence.symbols.format_symbol(mark);
        if count == 1 || is_exit && (option.is_some() || may_mark_several_goals(mark, legend, evidence)) {
            let mut cell_indices = evidence
                .grid
                .iter_positions(mark)
                .map(|position| size.get_index(position))
                .peekable();
            hints.marks[index] = cell_indices.peek().copied();
            if is_exit {
                cell_indices.try_for_each(|cell_index| hints.goals.push(cell_index))?;
            }
            let visits_every_goal = evidence.options.goal_mode.is_some_and(|mode| mode.visits_every_goal());
            hints.mark_descriptions[index] = if count > 1 && visits_every_goal {
                message!("text-summary-every-mark", symbol)
            } else if count > 1 {
                message!("text-summary-nearest-mark", symbol)
            } else {
                symbol
            };
        } else if is_exit {
            hints.ambiguity = Some(message!(
                "text-multiple-goals",
                location = evidence.locate_symbol(mark),
                symbol,
                count
            ));
        } else {
            hints.ambiguity = Some(message!(
                "text-multiple-entrances",
                location = evidence.locate_symbol(mark),
                symbol,
                count
            ));
        }
    }
    Ok(hints)
}
