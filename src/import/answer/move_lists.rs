//! Joins consecutive words that denote moves into lists.

use super::candidates::{Candidate, Candidates, Priority};
use super::keywords::{Alphabet, Keyword};
use super::labels::{Label, LabelTracker};
use super::lexer::{Token, Word};
use crate::collections::AllocResult;
use crate::path::check::{AnswerSource, MoveList, Notation, ParsedPath};

/// In prose, a shorter list is more likely a word such as `news`, or a legend such as `U D L R`.
const MIN_MOVES_IN_PROSE: usize = 5;
/// Lowercase compass letters also spell longer phrases, such as `we see`.
const MIN_LOWERCASE_COMPASS_MOVES: usize = 12;
/// A size, two endpoints and a move count. Text with more numbers is not just a list of moves.
const MAX_HEADING_NUMBERS: usize = 7;
/// These indicate a printed maze, whose `S` and `E` are not moves.
const MAZE_SYMBOLS: [char; 6] = ['#', '%', '*', '@', '+', '█'];

/// A list that the next word may extend.
struct OpenList {
    moves: MoveList,
    label: Label,
    follows_colon: bool,
    first_line: usize,
    last_line: usize,
    word_count: usize,
    compass_word_count: usize,
    has_lowercase_compass: bool,
    starts_with_s: bool,
    ends_with_e: bool,
    ends_with_arrow: bool,
    /// Whether the last word is a `→` that follows no other arrow. Beside a letter or a name, it is a separator.
    ends_with_lone_arrow: bool,
}

#[derive(Default)]
pub struct MoveListParser {
    open_list: Option<OpenList>,
    /// The last list that is too short to be recognized in prose.
    short_list: Option<Candidate>,
    list_count: usize,
    number_count: usize,
    has_prose: bool,
}

impl MoveListParser {
    #[inline(always)]
    pub fn push_token(&mut self, token: &mut Token, labels: &LabelTracker, candidates: &mut Candidates) -> AllocResult {
        match token {
            // The unit in `0.5 s`.
            Token::Word(word)
                if labels.follows_number && word.text == "s" && word.alphabet == Some(Alphabet::LowercaseCompass) => {}
            Token::Word(word) if !word.moves.is_empty() => self.push_moves(word, labels)?,
            Token::Word(word) if matches!(word.keyword, Some(Keyword::Connective | Keyword::Step)) => {}
            Token::Word(word) => {
                self.has_prose |= word.keyword.is_none();
                self.close_list(candidates);
            }
            Token::Integer(number) if self.is_step_index(*number, labels.line_number) => {}
            Token::Integer(_) | Token::NonInteger => {
                self.number_count += 1;
                self.close_list(candidates);
            }
            Token::Symbol(symbol) => self.has_prose |= MAZE_SYMBOLS.contains(symbol),
            _ => {}
        }
        Ok(())
    }

    /// Whether `number` is the index of the next move, from 0 or 1, at the start of a line such as `2. down`.
    fn is_step_index(&self, number: i64, line_number: usize) -> bool {
        let Some(list) = &self.open_list else { return false };
        let move_count = list.moves.len() as i64;
        line_number > list.last_line && (number == move_count || number == move_count + 1)
    }

    fn push_moves(&mut self, word: &mut Word, labels: &LabelTracker) -> AllocResult {
        let list = self.open_list.get_or_insert_with(|| OpenList {
            moves: MoveList::default(),
            label: labels.label,
            follows_colon: labels.follows_colon,
            first_line: labels.line_number,
            last_line: labels.line_number,
            word_count: 0,
            compass_word_count: 0,
            has_lowercase_compass: false,
            starts_with_s: word.text == "s",
            ends_with_e: false,
            ends_with_arrow: false,
            ends_with_lone_arrow: false,
        });
        if !word.is_arrow_sequence() {
            list.remove_separator_arrow();
        }
        list.ends_with_lone_arrow = word.text == "→" && !list.ends_with_arrow;
        list.ends_with_arrow = word.is_arrow_sequence();
        list.last_line = labels.line_number;
        list.word_count += 1;
        if matches!(
            word.alphabet,
            Some(Alphabet::UppercaseCompass | Alphabet::LowercaseCompass)
        ) {
            list.compass_word_count += 1;
        }
        list.has_lowercase_compass |= word.alphabet == Some(Alphabet::LowercaseCompass);
        list.ends_with_e = word.text == "e";
        list.moves.append(&mut word.moves)
    }

    #[inline]
    fn close_list(&mut self, candidates: &mut Candidates) {
        if self.open_list.is_some()
            && let Some(list) = self.open_list.take()
        {
            self.submit_list(list, candidates);
        }
    }

    fn submit_list(&mut self, mut list: OpenList, candidates: &mut Candidates) {
        self.list_count += 1;
        if list.word_count > 1 {
            list.remove_separator_arrow();
        }
        let has_endpoint_markers = list.remove_endpoint_markers();
        let move_count = list.moves.len();
        let is_explicit = has_endpoint_markers || list.label == Label::Path && list.follows_colon;
        let is_short = !is_explicit && move_count < MIN_MOVES_IN_PROSE;
        let may_be_phrase = !is_explicit && list.has_lowercase_compass && move_count < MIN_LOWERCASE_COMPASS_MOVES;
        let mut priority = Priority::from_label(list.label);
        if is_short || may_be_phrase {
            priority = priority.min(Priority::PossibleProse);
        }
        let source = AnswerSource {
            notation: Notation::Moves,
            item_count: move_count,
            first_line: list.first_line,
            last_line: list.last_line,
        };
        let candidate = Candidate {
            path: ParsedPath::Moves(list.moves),
            source,
            priority,
        };
        if is_short {
            self.short_list = Some(candidate);
        } else {
            candidates.add_candidate(candidate);
        }
    }

    pub fn finish_text(&mut self, candidates: &mut Candidates) {
        self.close_list(candidates);
        let is_only_content = self.list_count == 1 && !self.has_prose && self.number_count <= MAX_HEADING_NUMBERS;
        if is_only_content && let Some(candidate) = self.short_list.take() {
            candidates.add_candidate(candidate);
        }
    }
}

impl OpenList {
    fn remove_separator_arrow(&mut self) {
        if self.ends_with_lone_arrow {
            self.moves.remove_last();
            self.word_count -= 1;
        }
    }

    /// In `S -> R -> D -> E`, `S` and `E` name the endpoints. Among other compass letters they are south and east.
    /// Returns whether both were removed.
    fn remove_endpoint_markers(&mut self) -> bool {
        let marker_count = usize::from(self.starts_with_s) + usize::from(self.ends_with_e);
        if self.compass_word_count != marker_count || self.word_count == marker_count {
            return false;
        }
        if self.starts_with_s {
            self.moves.remove_first();
        }
        if self.ends_with_e {
            self.moves.remove_last();
        }
        self.starts_with_s && self.ends_with_e
    }
}
