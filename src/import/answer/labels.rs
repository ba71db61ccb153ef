//! Tracks the line number, and the label that applies to a list that starts at the current token.

use super::keywords::Keyword;
use super::lexer::Token;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    None,
    /// Such as `Path:`.
    Path,
    /// Such as `Visited:`.
    Search,
}

pub struct LabelTracker {
    pub line_number: usize,
    /// From the last label keyword on this line, or else from a heading on the previous nonblank line.
    pub label: Label,
    /// Whether a colon follows the last word.
    pub follows_colon: bool,
    /// Whether the last token on this line, other than spaces, is a number.
    pub follows_number: bool,
    line: LineState,
}

#[derive(Default)]
struct LineState {
    has_label: bool,
    has_text: bool,
    has_data: bool,
}

impl LabelTracker {
    pub fn new() -> LabelTracker {
        LabelTracker {
            line_number: 1,
            label: Label::None,
            follows_colon: false,
            follows_number: false,
            line: LineState::default(),
        }
    }

    #[inline]
    pub fn push_token(&mut self, token: &Token) {
        if !matches!(token, Token::Space) {
            self.follows_number = matches!(token, Token::Integer(_) | Token::NonInteger);
        }
        match token {
            Token::Word(word) => {
                self.line.has_text = true;
                self.follows_colon = false;
                match word.keyword {
                    Some(Keyword::PathLabel) => self.set_label(Label::Path),
                    Some(Keyword::SearchLabel) => self.set_label(Label::Search),
                    Some(Keyword::OtherLabel) => self.set_label(Label::None),
                    Some(Keyword::Direction(_)) => self.line.has_data = true,
                    None if word.alphabet.is_some() => self.line.has_data = true,
                    _ => {}
                }
            }
            Token::Integer(_) | Token::NonInteger => {
                self.line.has_text = true;
                self.line.has_data = true;
                self.follows_colon = false;
            }
            Token::Colon => self.follows_colon = true,
            Token::Newline => self.finish_line(),
            _ => {}
        }
    }

    fn set_label(&mut self, label: Label) {
        self.label = label;
        self.line.has_label = true;
    }

    /// `Visited 12 cells:` is a heading for the next line, but `Visited 12 cells` is a complete statement.
    fn finish_line(&mut self) {
        let is_heading = self.line.has_label && (self.follows_colon || !self.line.has_data);
        if self.line.has_text && !is_heading {
            self.label = Label::None;
        }
        self.line = LineState::default();
        self.line_number += 1;
    }
}
