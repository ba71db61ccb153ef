//! Splits text into words, numbers and punctuation. A token may span any number of chunks.

use anyhow::Result;

use super::keywords::{Alphabet, Keyword, find_keyword, parse_move_letter};
use crate::collections::AllocResult;
use crate::maze::{DiagonalRule, Direction};
use crate::path::check::MoveList;

/// Longer than any keyword, and than a number in NumPy's default format, `%.18e`.
const MAX_TOKEN_BYTES: usize = 48;

pub enum Token<'a> {
    Word(&'a mut Word),
    /// Includes decimals whose value is an integer, such as `15.0`.
    Integer(i64),
    /// Starts like a number but is not an integer, such as `0.5` or `5x5`.
    NonInteger,
    OpenBracket,
    CloseBracket,
    Comma,
    Semicolon,
    /// `:` or `=`.
    Colon,
    Quote,
    Space,
    Newline,
    Symbol(char),
}

pub trait TokenSink {
    fn push_token(&mut self, token: Token) -> Result<()>;
}

#[derive(Default)]
pub struct Word {
    /// In lowercase, and truncated to `MAX_TOKEN_BYTES`.
    pub text: String,
    pub keyword: Option<Keyword>,
    /// Empty unless the whole word denotes moves.
    pub moves: MoveList,
    /// The alphabet that contains every letter, if any.
    pub alphabet: Option<Alphabet>,
}

impl Word {
    pub fn is_arrow_sequence(&self) -> bool {
        self.alphabet == Some(Alphabet::Arrows)
    }

    #[inline]
    fn push_letter(&mut self, letter: char) -> AllocResult {
        match parse_move_letter(letter) {
            Some((direction, alphabet)) if self.text.is_empty() || self.alphabet == Some(alphabet) => {
                self.alphabet = Some(alphabet);
                self.moves.push(direction)?;
            }
            _ => self.alphabet = None,
        }
        if self.text.len() < MAX_TOKEN_BYTES {
            self.text.push(letter.to_ascii_lowercase());
        }
        Ok(())
    }

    /// Sets `keyword` and `moves` after the last letter.
    fn classify_text(&mut self, diagonal_rule: DiagonalRule) -> AllocResult {
        self.keyword = None;
        if self.alphabet.is_none() {
            self.moves.clear();
            self.keyword = find_keyword(&self.text);
        }
        let single_move = match self.keyword {
            Some(Keyword::Direction(direction)) => Some(direction),
            // `DR` is one move if diagonals are enabled, and otherwise two.
            _ if diagonal_rule != DiagonalRule::None && self.text.len() == 2 => Direction::from_letters(&self.text),
            _ => None,
        };
        if let Some(direction) = single_move {
            self.moves.clear();
            self.moves.push(direction)?;
        }
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    BetweenTokens,
    InWord,
    InNumber,
    /// After a `-`, which is a sign if a digit follows.
    AfterMinus,
}

pub struct Lexer {
    diagonal_rule: DiagonalRule,
    state: State,
    word: Word,
    number: String,
}

impl Lexer {
    pub fn new(diagonal_rule: DiagonalRule) -> Lexer {
        Lexer {
            diagonal_rule,
            state: State::BetweenTokens,
            word: Word::default(),
            number: String::new(),
        }
    }

    pub fn push_text(&mut self, text: &str, sink: &mut impl TokenSink) -> Result<()> {
        for character in text.chars() {
            match self.state {
                State::InWord if self.continues_word(character) => self.word.push_letter(character)?,
                State::InNumber if self.continues_number(character) => self.push_number_character(character),
                State::AfterMinus if character.is_ascii_digit() => {
                    self.state = State::InNumber;
                    self.push_number_character(character);
                }
                _ => {
                    // The `-` in `1,0-1,1` is a separator.
                    let allows_sign = matches!(self.state, State::BetweenTokens | State::AfterMinus);
                    self.finish_token(sink)?;
                    self.start_token(character, allows_sign, sink)?;
                }
            }
        }
        Ok(())
    }

    fn continues_word(&self, character: char) -> bool {
        // An arrow may separate words, as in `R→D`.
        if self.word.is_arrow_sequence() {
            return is_arrow(character);
        }
        if character.is_ascii() {
            return character.is_ascii_alphabetic() || character.is_ascii_digit() && self.word.text.is_ascii();
        }
        character.is_alphabetic()
    }

    fn continues_number(&self, character: char) -> bool {
        match character {
            '+' | '-' => self.number.ends_with(['e', 'E']),
            _ => character.is_ascii_alphanumeric() || character == '.',
        }
    }

    fn push_number_character(&mut self, character: char) {
        if self.number.len() < MAX_TOKEN_BYTES {
            self.number.push(character);
        }
    }

    fn start_token(&mut self, character: char, allows_sign: bool, sink: &mut impl TokenSink) -> Result<()> {
        let token = match character {
            '(' | '[' | '{' | '<' => Token::OpenBracket,
            ')' | ']' | '}' | '>' => Token::CloseBracket,
            ',' => Token::Comma,
            ';' => Token::Semicolon,
            ':' | '=' => Token::Colon,
            '"' | '\'' => Token::Quote,
            '\n' => Token::Newline,
            '0'..='9' => {
                self.start_number(character, State::InNumber);
                return Ok(());
            }
            '-' if allows_sign => {
                self.start_number(character, State::AfterMinus);
                return Ok(());
            }
            _ if character.is_whitespace() => Token::Space,
            _ if character.is_alphabetic() || is_arrow(character) => {
                self.state = State::InWord;
                self.word.text.clear();
                self.word.moves.clear();
                return Ok(self.word.push_letter(character)?);
            }
            _ => Token::Symbol(character),
        };
        sink.push_token(token)
    }

    fn start_number(&mut self, character: char, state: State) {
        self.state = state;
        self.number.clear();
        self.number.push(character);
    }

    fn finish_token(&mut self, sink: &mut impl TokenSink) -> Result<()> {
        let token = match self.state {
            State::BetweenTokens => return Ok(()),
            State::AfterMinus => Token::Symbol('-'),
            State::InNumber => parse_integer(&self.number).map_or(Token::NonInteger, Token::Integer),
            State::InWord => {
                self.word.classify_text(self.diagonal_rule)?;
                Token::Word(&mut self.word)
            }
        };
        self.state = State::BetweenTokens;
        sink.push_token(token)
    }
}

fn is_arrow(character: char) -> bool {
    matches!(parse_move_letter(character), Some((_, Alphabet::Arrows)))
}

/// A value beyond the range of `i64` saturates, which keeps it out of bounds.
fn parse_integer(text: &str) -> Option<i64> {
    if let Ok(integer) = text.parse() {
        return Some(integer);
    }
    let value: f64 = text.parse().ok()?;
    if value.fract() == 0.0 { Some(value as i64) } else { None }
}
