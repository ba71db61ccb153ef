//! A submitted path, and the part of the text that it was parsed from.

use std::fmt;
use std::sync::Arc;

use super::move_list::MoveList;
use super::position_list::PositionList;
use crate::locale::message;
use crate::maze::Direction;

/// A path to validate.
#[derive(Clone, Debug)]
pub enum SubmittedPath {
    /// Moves from the entrance.
    Moves(Vec<Direction>),
    Parsed(Arc<ParsedAnswer>),
}

#[derive(Debug)]
pub struct ParsedAnswer {
    pub path: ParsedPath,
    pub source: AnswerSource,
    /// Set if `path` is one of several orders through marked cells whose costs may differ. No order costs less.
    pub cost_lower_bound: Option<f64>,
}

#[derive(Debug)]
pub enum ParsedPath {
    /// Moves from the entrance.
    Moves(MoveList),
    Positions(PositionList),
}

/// Identifies a path within a text, as in `7 positions on line 2`. Line numbers start at 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnswerSource {
    pub notation: Notation,
    pub item_count: usize,
    pub first_line: usize,
    pub last_line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Moves,
    Positions,
    Triples,
    /// Cells of a printed maze. `symbol` is `None` unless all marks use the same one.
    Marks {
        symbol: Option<char>,
    },
}

impl fmt::Display for AnswerSource {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let count = self.item_count;
        let items = match self.notation {
            Notation::Moves => message!("answers-source-moves", count),
            Notation::Positions => message!("answers-source-positions", count),
            Notation::Triples => message!("answers-source-triples", count),
            Notation::Marks { symbol: None } => message!("answers-source-marks", count),
            Notation::Marks { symbol: Some(symbol) } => {
                let quoted_symbol = format!("{symbol:?}");
                message!("answers-source-marks-with-symbol", count, quoted_symbol)
            }
        };
        let text = if self.first_line == self.last_line {
            message!("answers-source-line", items, line = self.first_line)
        } else {
            message!(
                "answers-source-line-range",
                items,
                first = self.first_line,
                last = self.last_line
            )
        };
        formatter.write_str(&text)
    }
}
