//! Joins consecutive tuples into lists, and separates the lists from headings and size lines.

use std::mem;

use anyhow::{Result, ensure};

use super::candidates::{Candidate, Candidates, Priority};
use super::keywords::Keyword;
use super::labels::{Label, LabelTracker};
use super::lexer::Word;
use super::tuples::{Tuple, TupleStyle};
use crate::collections::AllocResult;
use crate::locale::message;
use crate::maze::Maze;
use crate::path::check::{AnswerSource, Notation, ParsedPath, PositionList, SignedPosition};

/// Bounds the memory for the words between two tuples. Separators such as `Step` or `java.awt.Point` are far shorter.
const MAX_SEPARATOR_BYTES: usize = 256;

/// A tuple with its context.
#[derive(Clone, Copy)]
struct Entry {
    tuple: Tuple,
    label: Label,
    line_number: usize,
    /// Whether the preceding word is `start`, `exit` or a synonym.
    follows_endpoint_name: bool,
}

/// A list that the next tuple may extend.
struct OpenList {
    positions: PositionList,
    first: Entry,
    last: Entry,
    /// The words between the first two tuples. The same words must separate all others.
    separator: String,
    last_line_tuple_count: usize,
}

/// How a tuple relates to the open list.
enum Action {
    Append,
    /// The tuple repeats the end of the previous line, as in one `(1,0) -> (1,1)` per line.
    SkipRepeat,
    StartNewList,
    /// The last tuple of the open list is the first tuple of another list.
    RestartFromLast,
}

pub struct PositionListParser<'a> {
    maze: &'a Maze,
    endpoints: [SignedPosition; 2],
    open_list: Option<OpenList>,
    /// The letters of the words since the previous tuple.
    separator: String,
    follows_endpoint_name: bool,
}

impl<'a> PositionListParser<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        let endpoints = [maze.entrance, maze.exit].map(|cell_index| SignedPosition::from_cell(maze, cell_index));
        PositionListParser {
            maze,
            endpoints,
            open_list: None,
            separator: String::new(),
            follows_endpoint_name: false,
        }
    }

    pub fn push_word(&mut self, word: &Word) {
        // Directions vary along a list such as `(1,0) right (1,1) down (2,1)`.
        if !word.moves.is_empty() {
            return;
        }
        self.follows_endpoint_name = word.keyword == Some(Keyword::Endpoint);
        if self.separator.len() < MAX_SEPARATOR_BYTES {
            self.separator
                .extend(word.text.chars().filter(|character| character.is_alphabetic()));
        }
    }

    pub fn push_tuple(&mut self, tuple: Tuple, labels: &LabelTracker, candidates: &mut Candidates) -> Result<()> {
        let line_number = labels.line_number;
        if tuple.has_non_integer {
            let is_in_list = self
                .open_list
                .as_ref()
                .is_some_and(|list| list.last.line_number == line_number);
            ensure!(
                !is_in_list || !self.separator.is_empty(),
                message!("answers-non-integer-coordinate", line_number)
            );
            return Ok(());
        }
        let follows_endpoint_name = mem::take(&mut self.follows_endpoint_name);
        self.push_entry(
            Entry {
                tuple,
                label: labels.label,
                line_number,
                follows_endpoint_name,
            },
            candidates,
        )?;
        self.separator.clear();
        Ok(())
    }

    fn push_entry(&mut self, entry: Entry, candidates: &mut Candidates) -> AllocResult {
        let action = match &self.open_list {
            Some(list) => self.choose_action(list, &entry),
            None => Action::StartNewList,
        };
        match (action, &mut self.open_list) {
            (Action::Append, Some(list)) => {
                if list.positions.position_count == 1 {
                    list.separator.clone_from(&self.separator);
                }
                list.positions
                    .push(entry.tuple.position, entry.tuple.direction_number)?;
                list.set_last(entry);
                Ok(())
            }
            (Action::SkipRepeat, Some(list)) => {
                list.set_last(entry);
                Ok(())
            }
            (Action::RestartFromLast, Some(list)) => {
                let last = list.last;
                self.start_list(last, candidates)?;
                self.push_entry(entry, candidates)
            }
            _ => self.start_list(entry, candidates),
        }
    }

    fn choose_action(&self, list: &OpenList, entry: &Entry) -> Action {
        let positions = &list.positions;
        let position = entry.tuple.position;
        let is_adjacent = positions.last.get_direction_to(position).is_some();
        let starts_line = entry.line_number > list.last.line_number;
        if positions.has_triples() != entry.tuple.direction_number.is_some() || self.is_heading(list, entry) {
            return Action::StartNewList;
        }
        if positions.position_count == 1 {
            return Action::Append;
        }
        if !self.separator.bytes().eq(list.separator.bytes()) {
            if entry.follows_endpoint_name && is_adjacent && !starts_line && list.separator.is_empty() {
                return Action::Append;
            }
            if positions.position_count == 2 && !list.is_single_move() {
                return Action::RestartFromLast;
            }
            return Action::StartNewList;
        }
        let returns_to_first = starts_line && position == positions.first;
        if returns_to_first && (!is_adjacent || positions.last == self.endpoints[1]) {
            return Action::StartNewList;
        }
        let follows_blank_line = entry.line_number > list.last.line_number + 1 && list.last_line_tuple_count > 1;
        if !is_adjacent && (entry.tuple.starts_outer_bracket || follows_blank_line) {
            return Action::StartNewList;
        }
        if starts_line && position == positions.last && list.last_line_tuple_count == 2 {
            return Action::SkipRepeat;
        }
        Action::Append
    }

    /// Whether `list` only states the size of the maze or its endpoints, given that `next` follows it.
    fn is_heading(&self, list: &OpenList, next: &Entry) -> bool {
        let positions = &list.positions;
        let ends_line = next.line_number > list.last.line_number;
        match positions.position_count {
            1 => {
                let size = SignedPosition {
                    row: self.maze.grid.size.height as i64,
                    column: self.maze.grid.size.width as i64,
                };
                let is_size = positions.first == size || positions.first == size.swap_axes();
                let is_adjacent = positions.last.get_direction_to(next.tuple.position).is_some();
                let precedes_entrance = next.tuple.position == self.endpoints[0];
                let is_size_line = is_size && ends_line && (!is_adjacent || precedes_entrance);
                let is_named_endpoint = list.first.follows_endpoint_name && !is_adjacent;
                is_size_line || is_named_endpoint
            }
            2 if positions.discontinuity.is_some() => {
                let is_repeated = next.tuple.position == positions.first;
                if [positions.first, positions.last] == self.endpoints {
                    return ends_line || is_repeated;
                }
                // The endpoints in another notation, such as another base.
                ends_line && is_repeated && list.last_line_tuple_count == 2
            }
            _ => false,
        }
    }

    fn start_list(&mut self, entry: Entry, candidates: &mut Candidates) -> AllocResult {
        self.close_list(candidates);
        self.open_list = Some(OpenList {
            positions: PositionList::new(entry.tuple.position, entry.tuple.direction_number)?,
            first: entry,
            last: entry,
            separator: String::new(),
            last_line_tuple_count: 1,
        });
        Ok(())
    }

    pub fn close_list(&mut self, candidates: &mut Candidates) {
        let Some(list) = self.open_list.take() else { return };
        let Some(priority) = list.get_priority(self.endpoints) else {
            return;
        };
        let source = AnswerSource {
            notation: if list.positions.has_triples() {
                Notation::Triples
            } else {
                Notation::Positions
            },
            item_count: list.positions.position_count,
            first_line: list.first.line_number,
            last_line: list.last.line_number,
        };
        candidates.add_candidate(Candidate {
            path: ParsedPath::Positions(list.positions),
            source,
            priority,
        });
    }
}

impl OpenList {
    fn set_last(&mut self, entry: Entry) {
        if entry.line_number > self.last.line_number {
            self.last_line_tuple_count = 0;
        }
        self.last_line_tuple_count += 1;
        self.last = entry;
    }

    /// Whether a list of two tuples is a path, and not two positions in a sentence.
    fn is_single_move(&self) -> bool {
        self.positions.discontinuity.is_none() && self.separator.is_empty()
    }

    /// Returns `None` if the list cannot be a path.
    fn get_priority(&self, endpoints: [SignedPosition; 2]) -> Option<Priority> {
        let positions = &self.positions;
        let label_priority = Priority::from_label(self.first.label);
        let is_number_table = self.first.tuple.style == TupleStyle::Bare && positions.moves.is_empty();
        let may_be_heading = self.first.label == Label::None && [positions.first, positions.last] == endpoints;
        match positions.position_count {
            1 if positions.get_final_direction().is_none() => None,
            1 => Some(label_priority.min(Priority::Fragment)),
            2 if self.is_single_move() && !may_be_heading => Some(label_priority),
            2 if positions.discontinuity.is_some() && !self.separator.is_empty() => None,
            2 => Some(label_priority.min(Priority::Fragment)),
            _ if is_number_table && label_priority == Priority::Unlabeled => Some(Priority::Fragment),
            _ => Some(label_priority),
        }
    }
}
