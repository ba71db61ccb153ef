//! Groups numbers into pairs and triples.

use std::mem;

use super::keywords::Keyword;
use super::lexer::{Token, Word};
use crate::path::check::SignedPosition;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TupleStyle {
    /// `(1, 2)`, `[1 2 3]` or `{"x": 1, "y": 2}`.
    Bracketed,
    /// `1,2` or `1 2`. Only pairs can be bare.
    Bare,
}

#[derive(Clone, Copy)]
pub struct Tuple {
    pub style: TupleStyle,
    pub position: SignedPosition,
    pub direction_number: Option<i64>,
    /// Whether a coordinate is not an integer. `position` is then meaningless.
    pub has_non_integer: bool,
    /// Whether an outer bracket opens before this tuple, as in `[(1, 2)`.
    pub starts_outer_bracket: bool,
}

bitflags::bitflags! {
    /// The kinds of punctuation between two numbers.
    #[derive(Clone, Copy, Default, PartialEq)]
    struct Separator: u8 {
        const COMMA = 1;
        const SEMICOLON = 2;
        const SPACE = 4;
        const QUOTE = 8;
    }
}

/// Consecutive numbers that may form a tuple.
#[derive(Default)]
struct NumberGroup {
    /// The first three numbers.
    numbers: [i64; 3],
    number_count: usize,
    has_non_integer: bool,
    /// The separator between the first two numbers.
    first_separator: Separator,
    is_bracketed: bool,
}

/// The role of the previous word.
#[derive(Clone, Copy, Default, PartialEq)]
enum Prefix {
    #[default]
    None,
    /// Names the next number.
    FieldName,
    /// Names the next number if a colon follows.
    UnknownWord,
    /// Names a number that is not part of the tuple.
    Metric,
    ScalarType,
}

#[derive(Default)]
pub struct TupleParser {
    group: NumberGroup,
    /// The punctuation since the previous number.
    separator: Separator,
    prefix: Prefix,
    is_in_scalar: bool,
    /// Since the previous tuple.
    open_bracket_count: usize,
}

impl TupleParser {
    /// Returns the tuple that `token` terminates, if any.
    #[inline(always)]
    pub fn push_token(&mut self, token: &Token) -> Option<Tuple> {
        match token {
            Token::Integer(number) => return self.push_number(Some(*number)),
            Token::NonInteger if self.group.is_bracketed => return self.push_number(None),
            Token::Word(word) => return self.push_word(word),
            Token::Comma => self.separator |= Separator::COMMA,
            Token::Semicolon => self.separator |= Separator::SEMICOLON,
            Token::Quote => self.separator |= Separator::QUOTE,
            Token::Space => self.separator |= Separator::SPACE,
            Token::Newline if self.group.is_bracketed => self.separator |= Separator::SPACE,
            Token::Colon if self.prefix == Prefix::UnknownWord => self.prefix = Prefix::FieldName,
            Token::Colon if self.prefix != Prefix::None => {}
            Token::Symbol('.') if self.prefix == Prefix::ScalarType => {}
            Token::OpenBracket if self.prefix == Prefix::ScalarType => self.is_in_scalar = true,
            Token::CloseBracket if self.is_in_scalar => self.is_in_scalar = false,
            Token::OpenBracket => {
                let tuple = self.finish_group(TupleStyle::Bare);
                self.group.is_bracketed = true;
                self.open_bracket_count += 1;
                return tuple;
            }
            Token::CloseBracket if self.group.is_bracketed && self.prefix == Prefix::None => {
                return self.finish_group(TupleStyle::Bracketed);
            }
            _ => return self.finish_group(TupleStyle::Bare),
        }
        None
    }

    fn push_word(&mut self, word: &Word) -> Option<Tuple> {
        self.prefix = match word.keyword {
            Some(Keyword::Axis) => Prefix::FieldName,
            Some(Keyword::ScalarType) => Prefix::ScalarType,
            _ if !self.group.is_bracketed => return self.finish_group(TupleStyle::Bare),
            Some(Keyword::Metric | Keyword::Step) => Prefix::Metric,
            _ => Prefix::UnknownWord,
        };
        None
    }

    /// `number` is `None` for a non-integer.
    #[inline]
    fn push_number(&mut self, number: Option<i64>) -> Option<Tuple> {
        let separator = mem::take(&mut self.separator);
        match mem::take(&mut self.prefix) {
            Prefix::Metric => return None,
            Prefix::UnknownWord => self.group = NumberGroup::default(),
            _ => {}
        }
        let mut completed_pair = None;
        if self.group.number_count == 2 && self.separates_pairs(separator) {
            if separator == Separator::COMMA && self.group.first_separator == Separator::SPACE {
                // The first number of `7 1,2` is an index.
                self.group.numbers[0] = self.group.numbers[1];
                self.group.number_count = 1;
            } else {
                completed_pair = self.finish_group(TupleStyle::Bare);
            }
        }
        let group = &mut self.group;
        if group.number_count == 1 {
            group.first_separator = separator;
        }
        if let Some(slot) = group.numbers.get_mut(group.number_count) {
            *slot = number.unwrap_or_default();
        }
        group.has_non_integer |= number.is_none();
        group.number_count += 1;
        completed_pair
    }

    /// Whether `separator`, after the second number, starts another pair, as in `1,2 1,3` or `"1,2","1,3"`.
    fn separates_pairs(&self, separator: Separator) -> bool {
        let first_separator = self.group.first_separator;
        if !self.group.is_bracketed {
            return separator != first_separator;
        }
        // Padding varies within a triple such as `( 9,10, 1)`.
        let adds_quote = separator.difference(first_separator).contains(Separator::QUOTE);
        let omits_comma = first_separator.difference(separator).contains(Separator::COMMA);
        adds_quote || omits_comma && !separator.contains(Separator::SEMICOLON)
    }

    #[inline]
    fn finish_group(&mut self, style: TupleStyle) -> Option<Tuple> {
        let group = mem::take(&mut self.group);
        self.prefix = Prefix::None;
        self.is_in_scalar = false;
        let [row, column, third_number] = group.numbers;
        let direction_number = match (group.number_count, style) {
            (2, _) => None,
            (3, TupleStyle::Bracketed) => Some(third_number),
            _ => return None,
        };
        Some(Tuple {
            style,
            position: SignedPosition { row, column },
            direction_number,
            has_non_integer: group.has_non_integer,
            starts_outer_bracket: mem::take(&mut self.open_bracket_count) > 1,
        })
    }
}
