//! Determines which symbols of a printed maze mark the path.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};

use super::mark_graph::MarkGraph;
use super::mark_order::{MarkOrder, find_cost_lower_bound, find_order};
use super::printed_maze::{MULTI_CHARACTER_CELL, PrintedMaze};
use crate::collections::AllocResult;
use crate::locale::message;
use crate::maze::{DiagonalRule, Maze, Position};
use crate::path::check::{AnswerSource, MoveList, Notation, ParsedAnswer, ParsedPath, SignedPosition};

/// In order of precedence.
const PATH_SYMBOLS: [char; 2] = ['*', '5'];
/// In order of precedence: beside spaces, dots mark the path.
const FLOOR_SYMBOLS: [char; 6] = [' ', '.', '0', '_', '-', '1'];
/// In the digits format, where the entrance is 9.
const VISITED_DIGIT: char = '2';

/// The cells that one choice of symbols selects, and their order.
struct Marks<'a> {
    graph: MarkGraph<'a>,
    order: MarkOrder,
    source: AnswerSource,
}

impl Marks<'_> {
    fn is_single_path(&self) -> bool {
        matches!(self.order, MarkOrder::Complete(_))
    }
}

struct MarkReader<'a> {
    printed_maze: &'a PrintedMaze,
    maze: &'a Maze,
    diagonal_rule: DiagonalRule,
}

/// Returns `None` if no cell is marked.
pub fn read_marks(
    printed_maze: &PrintedMaze,
    maze: &Maze,
    diagonal_rule: DiagonalRule,
) -> Result<Option<ParsedAnswer>> {
    let reader = MarkReader {
        printed_maze,
        maze,
        diagonal_rule,
    };
    let Some(Marks { graph, order, source }) = reader.select_marks()? else {
        return Ok(None);
    };
    let is_tour = maze.has_several_goals() && maze.goal_mode.visits_every_goal();
    ensure!(!is_tour, message!("answers-marks-in-tour", mode = maze.goal_mode));
    let (moves, cost_lower_bound) = match order {
        MarkOrder::Complete(moves) => {
            let lower_bound = find_cost_lower_bound(&graph)?;
            (moves, lower_bound)
        }
        MarkOrder::Disconnected(moves) => (moves, None),
        MarkOrder::Impossible { cell_index } => bail!(message!(
            "answers-marks-not-a-path",
            position = SignedPosition::from_cell(maze, cell_index)
        )),
        MarkOrder::Undetermined => bail!(message!("answers-marks-search-limit", source)),
    };
    Ok(Some(ParsedAnswer {
        path: ParsedPath::Moves(MoveList::from_moves(&moves)?),
        source,
        cost_lower_bound,
    }))
}

impl<'a> MarkReader<'a> {
    fn select_marks(&self) -> Result<Option<Marks<'a>>> {
        let counts = self.count_symbols();
        let path_symbol = PATH_SYMBOLS.into_iter().find(|symbol| counts.contains_key(symbol));
        let floor_symbol = FLOOR_SYMBOLS.into_iter().find(|symbol| counts.contains_key(symbol));
        let most_frequent = counts.iter().max_by_key(|&(_, count)| count).map(|(&symbol, _)| symbol);
        let background = floor_symbol.or(most_frequent);
        let mark_symbols: Vec<char> = match path_symbol {
            Some(symbol) => vec![symbol],
            None => counts
                .keys()
                .copied()
                .filter(|&symbol| Some(symbol) != background)
                .collect(),
        };
        let marks = self.order_marks(&mark_symbols)?;
        let unmarked_symbols: Vec<char> = counts
            .into_keys()
            .filter(|symbol| !mark_symbols.contains(symbol))
            .collect();

        if mark_symbols.is_empty() {
            // Adjacent endpoints need no marks.
            if marks.is_single_path() {
                return Ok(Some(marks));
            }
            if floor_symbol.is_some() {
                return Ok(None);
            }
            // The path may cover every open cell.
            let all_cells = self.order_marks(&unmarked_symbols)?;
            return Ok(if all_cells.is_single_path() {
                Some(all_cells)
            } else {
                None
            });
        }

        // With exactly two symbols, the roles of floor and path could be the reverse.
        let has_two_symbols = mark_symbols.len() == 1 && unmarked_symbols.len() == 1;
        let has_convention = floor_symbol.is_some() || path_symbol.is_some();
        if !has_two_symbols || has_convention && marks.is_single_path() {
            return Ok(Some(marks));
        }
        let reversed = self.order_marks(&unmarked_symbols)?;
        if !reversed.is_single_path() {
            return Ok(Some(marks));
        }
        let contradicts_convention = floor_symbol == Some(' ') || floor_symbol.is_some() && path_symbol.is_some();
        if contradicts_convention || marks.is_single_path() {
            bail!(message!(
                "answers-marks-ambiguous-symbol",
                first = marks.source,
                second = reversed.source
            ));
        }
        Ok(Some(reversed))
    }

    /// Returns the grid index and the symbol of each cell or room except the endpoints.
    fn iterate_cells(&self) -> impl Iterator<Item = (usize, char)> {
        let rows = self.printed_maze.symbols.chunks(self.maze.grid.size.width).enumerate();
        let cells = rows.flat_map(|(row, symbols)| {
            let first_index = self.maze.grid.size.get_index(Position::new(row, 0));
            (first_index..).zip(symbols.iter().copied())
        });
        let grid = &self.maze.grid;
        cells.filter(|&(cell_index, _)| {
            !self.maze.is_endpoint(cell_index) && grid.unit.is_position(grid.size.get_position(cell_index))
        })
    }

    /// Counts the symbols that may be floor or path.
    fn count_symbols(&self) -> BTreeMap<char, usize> {
        let grid = &self.maze.grid;
        let mut counts = BTreeMap::new();
        for (_, symbol) in self.iterate_cells() {
            if Some(symbol) != self.printed_maze.wall_symbol {
                *counts.entry(symbol).or_default() += 1;
            }
        }
        if !grid.terrain.is_uniform() {
            counts.retain(|&symbol, _| !symbol.is_ascii_digit() && symbol != MULTI_CHARACTER_CELL);
        }
        // Between adjacent endpoints there is no path digit to take precedence over the visited digit.
        let is_digits_format = self.printed_maze.entrance_symbol == '9';
        let reaches_exit = |&direction| self.maze.is_goal(grid.apply_move(self.maze.entrance, direction));
        if is_digits_format && self.diagonal_rule.get_directions().iter().any(reaches_exit) {
            counts.remove(&VISITED_DIGIT);
        }
        counts
    }

    fn order_marks(&self, mark_symbols: &[char]) -> AllocResult<Marks<'a>> {
        let marked_cells = self
            .iterate_cells()
            .filter(|(_, symbol)| mark_symbols.binary_search(symbol).is_ok());
        let graph = MarkGraph::new(
            self.maze,
            self.diagonal_rule,
            marked_cells.map(|(cell_index, _)| cell_index),
        )?;
        let symbol = if let [symbol] = mark_symbols {
            Some(*symbol)
        } else {
            None
        };
        let source = AnswerSource {
            notation: Notation::Marks { symbol },
            item_count: graph.count_marks(),
            first_line: self.printed_maze.first_line,
            last_line: self.printed_maze.last_line,
        };
        Ok(Marks {
            order: find_order(&graph)?,
            graph,
            source,
        })
    }
}
