//! The pseudo-code that the window shows beside a run.

use super::event::StepEvent;
use crate::locale::MessageKey;

#[derive(Clone, Copy, Debug)]
pub struct PseudocodeLine {
    indent_level: usize,
    text: MessageKey,
    /// The line is highlighted after every step that emits this event.
    pub(super) trigger: Option<StepEvent>,
}

impl PseudocodeLine {
    pub const fn new(indent_level: usize, text: MessageKey) -> PseudocodeLine {
        PseudocodeLine {
            indent_level,
            text,
            trigger: None,
        }
    }

    pub const fn highlight_on(self, event: StepEvent) -> PseudocodeLine {
        PseudocodeLine {
            trigger: Some(event),
            ..self
        }
    }

    pub(super) fn format_line(&self, is_highlighted: bool) -> DisplayedLine {
        DisplayedLine {
            indent_level: self.indent_level,
            text: self.text.to_string(),
            is_highlighted,
        }
    }
}

/// A line of pseudo-code at one step of a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DisplayedLine {
    pub indent_level: usize,
    pub text: String,
    pub is_highlighted: bool,
}
