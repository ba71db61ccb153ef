//! Finds the path in the output of another program, in one streaming pass. `README.md` here has the rules.

mod candidates;
mod decoder;
mod keywords;
mod labels;
mod lexer;
mod mark_graph;
mod mark_order;
mod mark_search;
mod mark_symbols;
mod move_lists;
mod position_lists;
mod printed_maze;
mod tuples;

use std::io::Read;
use std::sync::Arc;

use anyhow::Result;

use self::candidates::Candidates;
use self::labels::LabelTracker;
use self::lexer::{Lexer, Token, TokenSink};
use self::move_lists::MoveListParser;
use self::position_lists::PositionListParser;
use self::printed_maze::RowBuffer;
use self::tuples::{TupleParser, TupleStyle};
use crate::maze::{DiagonalRule, Maze};
use crate::path::check::SubmittedPath;

pub use self::decoder::check_answer_size;

/// Fails if `input` contains no path, is ambiguous, or exceeds the size limit.
pub fn read_answer(input: impl Read, maze: &Maze, diagonal_rule: DiagonalRule) -> Result<SubmittedPath> {
    let mut lexer = Lexer::new(diagonal_rule);
    let mut list_parser = ListParser::new(maze);
    let mut row_buffer = RowBuffer::new(maze);
    decoder::decode_text(input, |text| {
        row_buffer.push_text(text)?;
        lexer.push_text(text, &mut list_parser)
    })?;
    let candidates = list_parser.finish_lists();
    let answer = candidates.select_answer(row_buffer.find_maze()?, diagonal_rule)?;
    Ok(SubmittedPath::Parsed(Arc::new(answer)))
}

/// Passes each token to the parser of each notation, and collects the lists that they find.
struct ListParser<'a> {
    labels: LabelTracker,
    tuples: TupleParser,
    bracketed_lists: PositionListParser<'a>,
    bare_lists: PositionListParser<'a>,
    move_lists: MoveListParser,
    candidates: Candidates<'a>,
}

impl<'a> ListParser<'a> {
    fn new(maze: &'a Maze) -> Self {
        ListParser {
            labels: LabelTracker::new(),
            tuples: TupleParser::default(),
            bracketed_lists: PositionListParser::new(maze),
            bare_lists: PositionListParser::new(maze),
            move_lists: MoveListParser::default(),
            candidates: Candidates::new(maze),
        }
    }

    fn finish_lists(mut self) -> Candidates<'a> {
        self.bracketed_lists.close_list(&mut self.candidates);
        self.bare_lists.close_list(&mut self.candidates);
        self.move_lists.finish_text(&mut self.candidates);
        self.candidates
    }
}

impl TokenSink for ListParser<'_> {
    #[inline(always)]
    fn push_token(&mut self, mut token: Token) -> Result<()> {
        if let Some(tuple) = self.tuples.push_token(&token) {
            let parser = match tuple.style {
                TupleStyle::Bracketed => &mut self.bracketed_lists,
                TupleStyle::Bare => &mut self.bare_lists,
            };
            parser.push_tuple(tuple, &self.labels, &mut self.candidates)?;
        }
        if let Token::Word(word) = &token {
            self.bracketed_lists.push_word(word);
            self.bare_lists.push_word(word);
        }
        self.move_lists
            .push_token(&mut token, &self.labels, &mut self.candidates)?;
        self.labels.push_token(&token);
        Ok(())
    }
}
