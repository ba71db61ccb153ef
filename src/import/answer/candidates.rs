//! Selects the path to check from those in a text. The selection never depends on which of them is legal.

use anyhow::{Error, Result, anyhow, bail};
use itertools::Itertools as _;

use super::labels::Label;
use super::mark_symbols::read_marks;
use super::printed_maze::PrintedMaze;
use crate::locale::message;
use crate::maze::{DiagonalRule, Direction, Maze};
use crate::path::check::{AnswerSource, ParsedAnswer, ParsedPath, PositionList, SignedPosition};

/// The number of candidates that an error message names. Later ones are discarded, which bounds the memory.
const MAX_CANDIDATES: usize = 5;

/// Only the lists with the highest priority in a text are candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// Labeled `visited` or similar. It is never checked.
    SearchLog,
    /// One or two tuples that may be a heading, or a table of numbers.
    Fragment,
    /// Letters that may be ordinary words.
    PossibleProse,
    Unlabeled,
    /// Labeled `path` or similar.
    Labeled,
}

impl Priority {
    pub fn from_label(label: Label) -> Priority {
        match label {
            Label::None => Priority::Unlabeled,
            Label::Path => Priority::Labeled,
            Label::Search => Priority::SearchLog,
        }
    }
}

pub struct Candidate {
    pub path: ParsedPath,
    pub source: AnswerSource,
    pub priority: Priority,
}

/// Distinct paths of equal priority.
pub struct Candidates<'a> {
    maze: &'a Maze,
    lists: Vec<Candidate>,
    is_truncated: bool,
}

impl<'a> Candidates<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        Candidates {
            maze,
            lists: Vec::new(),
            is_truncated: false,
        }
    }

    fn get_priority(&self) -> Option<Priority> {
        self.lists.first().map(|candidate| candidate.priority)
    }

    pub fn add_candidate(&mut self, candidate: Candidate) {
        if Some(candidate.priority) < self.get_priority() {
            return;
        }
        if Some(candidate.priority) > self.get_priority() {
            self.lists.clear();
            self.is_truncated = false;
        }
        let duplicate = self
            .lists
            .iter_mut()
            .find(|other| is_same_path(&other.path, &candidate.path, self.maze));
        if let Some(duplicate) = duplicate {
            if count_numbers_per_cell(&candidate.path) > count_numbers_per_cell(&duplicate.path) {
                *duplicate = candidate;
            }
        } else if self.lists.len() < MAX_CANDIDATES {
            self.lists.push(candidate);
        } else {
            self.is_truncated = true;
        }
    }

    pub fn select_answer(
        mut self,
        printed_maze: Option<PrintedMaze>,
        diagonal_rule: DiagonalRule,
    ) -> Result<ParsedAnswer> {
        let Some(printed_maze) = printed_maze else {
            return self.select_list();
        };
        if printed_maze.is_certain {
            // The rows of a narrow maze also parse as tuples.
            self.lists
                .retain(|candidate| !printed_maze.overlaps_source(&candidate.source));
        }
        let priority = self.get_priority();
        // The weaker the evidence for the printed maze, the weaker the list that takes precedence over it.
        let overriding_priority = if printed_maze.is_certain {
            Priority::Labeled
        } else if printed_maze.has_unique_endpoints {
            Priority::PossibleProse
        } else {
            Priority::Fragment
        };
        if priority >= Some(overriding_priority) {
            return self.select_list();
        }
        let has_list = priority == Some(Priority::Unlabeled);
        let marked_answer = match read_marks(&printed_maze, self.maze, diagonal_rule) {
            Ok(Some(answer)) => answer,
            Err(error) if !has_list => return Err(error),
            // The marks are absent or show something other than a path, such as the visited cells.
            _ => return self.select_list(),
        };
        if !has_list {
            return Ok(marked_answer);
        }
        // A list with one item per marked cell, with or without the endpoints, gives the order of those cells.
        let mark_count = marked_answer.source.item_count;
        if self
            .lists
            .iter()
            .all(|list| (mark_count..=mark_count + 2).contains(&list.source.item_count))
        {
            return self.select_list();
        }
        Err(self.create_ambiguity_error(Some(marked_answer.source)))
    }

    fn select_list(mut self) -> Result<ParsedAnswer> {
        if self.get_priority() == Some(Priority::SearchLog) {
            bail!(message!("answers-only-search-log", source = self.lists[0].source));
        }
        if self.lists.len() > 1 {
            return Err(self.create_ambiguity_error(None));
        }
        let Some(Candidate { path, source, .. }) = self.lists.pop() else {
            bail!(message!("answers-no-path"))
        };
        Ok(ParsedAnswer {
            path,
            source,
            cost_lower_bound: None,
        })
    }

    fn create_ambiguity_error(&self, marks: Option<AnswerSource>) -> Error {
        let sources = self.lists.iter().map(|candidate| candidate.source).chain(marks);
        let paths = sources.sorted_by_key(|source| source.first_line).join("; ");
        if self.is_truncated {
            anyhow!(message!("answers-several-paths-truncated", paths))
        } else {
            anyhow!(message!("answers-several-paths", paths))
        }
    }
}

/// Of two notations for one path, the one with more numbers is checked, since it has more that can be wrong.
fn count_numbers_per_cell(path: &ParsedPath) -> usize {
    match path {
        ParsedPath::Moves(_) => 0,
        ParsedPath::Positions(list) if list.has_triples() => 3,
        ParsedPath::Positions(_) => 2,
    }
}

fn is_same_path(first: &ParsedPath, second: &ParsedPath, maze: &Maze) -> bool {
    match (first, second) {
        (ParsedPath::Moves(first), ParsedPath::Moves(second)) => first == second,
        (ParsedPath::Positions(first), ParsedPath::Positions(second)) => is_same_list(first, second, maze),
        (ParsedPath::Moves(moves), ParsedPath::Positions(list))
        | (ParsedPath::Positions(list), ParsedPath::Moves(moves)) => {
            let omitted_move = SignedPosition::from_cell(maze, maze.entrance).get_direction_to(list.first);
            let matches_as_written = iterate_moves(list, maze).eq(moves.iter());
            let matches_with_entrance = omitted_move
                .into_iter()
                .chain(iterate_moves(list, maze))
                .eq(moves.iter());
            list.discontinuity.is_none() && (matches_as_written || matches_with_entrance)
        }
    }
}

fn is_same_list(first: &PositionList, second: &PositionList, maze: &Maze) -> bool {
    if first.first != second.first || first.discontinuity != second.discontinuity {
        return false;
    }
    if first.has_triples() != second.has_triples() {
        return iterate_moves(first, maze).eq(iterate_moves(second, maze));
    }
    first.position_count == second.position_count
        && first.moves == second.moves
        && first.declared_directions[..] == second.declared_directions[..]
}

/// Includes the move that the last triple declares, unless that triple is the exit.
fn iterate_moves(list: &PositionList, maze: &Maze) -> impl Iterator<Item = Direction> {
    let ends_at_exit = list
        .last
        .to_cell(maze)
        .is_some_and(|cell_index| maze.is_goal(cell_index));
    let final_move = if ends_at_exit { None } else { list.get_final_direction() };
    list.moves.iter().chain(final_move)
}
