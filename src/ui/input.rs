//! Keyboard, mouse and clipboard events, independent of the operating system.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context as _, Error, Result};
use itertools::Itertools as _;

use super::command::{Command, PathPurpose};
use crate::draw::ClipboardImage;
use crate::locale::message;
use crate::maze::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A key is identified by the lowercase character that it types, so that every keyboard layout works.
    Char(char),
    Ctrl(char),
    CtrlShift(char),
    Arrow(Direction),
    AltArrow(Direction),
    ShiftArrow(Direction),
    Tab,
    ShiftTab,
    ShiftHome,
    ShiftEnd,
    Enter,
    Esc,
    Backspace,
    Delete,
    Home,
    End,
    PgUp,
    PgDn,
    F1,
    F11,
    F12,
}

impl Key {
    /// The key that results from holding Shift. Most keys ignore it.
    pub fn with_shift(self) -> Key {
        match self {
            Key::Arrow(direction) => Key::ShiftArrow(direction),
            Key::Tab => Key::ShiftTab,
            Key::Home => Key::ShiftHome,
            Key::End => Key::ShiftEnd,
            _ => self,
        }
    }

    /// The inverse of [`Key::with_shift`].
    pub fn without_shift(self) -> Key {
        match self {
            Key::ShiftArrow(direction) => Key::Arrow(direction),
            Key::ShiftTab => Key::Tab,
            Key::ShiftHome => Key::Home,
            Key::ShiftEnd => Key::End,
            _ => self,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputEvent {
    /// A character exactly as typed, for text input. It precedes the `Press` of its key.
    Type(char),
    Press(Key),
    /// The system's auto-repeat of a held key.
    Repeat(Key),
    /// The key stays down until its `Release`. Its `Press` is a separate event.
    Hold(Key),
    Release(Key),
    /// The mouse's x and y in pixels, and the button that is down.
    Mouse(i32, i32, Option<MouseButton>),
    /// One notch of the mouse wheel. Positive is away from the user.
    Wheel(i32),
    /// The new width and height in pixels.
    Resize(i32, i32),
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseButton {
    Left,
    Right,
}

/// A command, or a key that is not yet resolved to one: its binding depends on the screen when it is dispatched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Command(Command),
}

/// A service that the app requests from the operating system.
#[derive(Debug)]
pub enum SystemRequest {
    ChoosePath(PathPurpose),
    Paste,
    Copy(ClipboardImage),
    CopyText(String),
    ShowDirectory(PathBuf),
}

#[derive(Debug)]
pub enum SystemReply {
    ChosenPath(PathPurpose, PathBuf),
    /// The system has no file dialog.
    NoFileDialog(PathPurpose),
    /// This and the next two are the contents of the clipboard.
    File(PathBuf),
    Text(String),
    Image(ClipboardImage),
    Copied,
}

/// The key's name for users. Scripts use the names in `KEY_NAMES`.
impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let name = match *self {
            Key::Char(' ') => message!("window-key-space"),
            Key::Char(character) => character.to_ascii_uppercase().to_string(),
            Key::Ctrl(character) => format_control_shortcut(character.to_ascii_uppercase()),
            Key::CtrlShift(character) => {
                format_control_shortcut(message!("window-key-shift", key = character.to_ascii_uppercase()))
            }
            Key::Arrow(Direction::Up) => message!("window-key-up"),
            Key::Arrow(Direction::Down) => message!("window-key-down"),
            Key::Arrow(Direction::Left) => message!("window-key-left"),
            Key::Arrow(Direction::Right) => message!("window-key-right"),
            Key::Arrow(diagonal) => diagonal.get_name(),
            Key::AltArrow(direction) => message!("window-key-alt", key = Key::Arrow(direction)),
            Key::ShiftArrow(_) | Key::ShiftTab | Key::ShiftHome | Key::ShiftEnd => {
                message!("window-key-shift", key = self.without_shift())
            }
            Key::Tab => message!("window-key-tab"),
            Key::Enter => message!("window-key-enter"),
            Key::Esc => message!("window-key-escape"),
            Key::Backspace => message!("window-key-backspace"),
            Key::Delete => message!("window-key-delete"),
            Key::Home => message!("window-key-home"),
            Key::End => message!("window-key-end"),
            Key::PgUp => message!("window-key-page-up"),
            Key::PgDn => message!("window-key-page-down"),
            Key::F1 => message!("window-key-f1"),
            Key::F11 => message!("window-key-f11"),
            Key::F12 => message!("window-key-f12"),
        };
        formatter.pad(&name)
    }
}

fn format_control_shortcut(key: impl fmt::Display) -> String {
    if cfg!(target_os = "macos") {
        message!("window-key-command", key)
    } else {
        message!("window-key-control", key)
    }
}

/// The names of keys in scripts. Letter case is ignored.
const KEY_NAMES: &[(&str, Key)] = &[
    ("Up", Key::Arrow(Direction::Up)),
    ("Down", Key::Arrow(Direction::Down)),
    ("Left", Key::Arrow(Direction::Left)),
    ("Right", Key::Arrow(Direction::Right)),
    ("Alt+Left", Key::AltArrow(Direction::Left)),
    ("Alt+Right", Key::AltArrow(Direction::Right)),
    ("Tab", Key::Tab),
    ("Space", Key::Char(' ')),
    ("Enter", Key::Enter),
    ("Esc", Key::Esc),
    ("Backspace", Key::Backspace),
    ("Delete", Key::Delete),
    ("Home", Key::Home),
    ("End", Key::End),
    ("PgUp", Key::PgUp),
    ("PgDn", Key::PgDn),
    ("F1", Key::F1),
    ("F11", Key::F11),
    ("F12", Key::F12),
];

const KEY_ALIASES: &[(&str, Key)] = &[
    ("Return", Key::Enter),
    ("Escape", Key::Esc),
    ("PageUp", Key::PgUp),
    ("PageDown", Key::PgDn),
];

impl FromStr for Key {
    type Err = Error;

    fn from_str(name: &str) -> Result<Key> {
        find_named_key(name)
            .or_else(|| parse_character_key(name))
            .with_context(|| {
                let names = KEY_NAMES.iter().map(|(key_name, _)| key_name).join(", ");
                message!("window-key-unknown", name, names)
            })
    }
}

fn find_named_key(name: &str) -> Option<Key> {
    if let Some(unshifted_name) = name.to_ascii_lowercase().strip_prefix("shift+") {
        return find_named_key(unshifted_name).map(Key::with_shift);
    }
    let mut entries = KEY_NAMES.iter().chain(KEY_ALIASES);
    let (_, key) = entries.find(|(key_name, _)| key_name.eq_ignore_ascii_case(name))?;
    Some(*key)
}

/// Parses one character with optional modifiers, such as `g` or `Ctrl+Shift+Z`.
fn parse_character_key(name: &str) -> Option<Key> {
    let mut modifiers = name.to_ascii_lowercase();
    let character = modifiers.pop()?;
    match modifiers.as_str() {
        "" => Some(Key::Char(character)),
        "ctrl+" | "cmd+" => Some(Key::Ctrl(character)),
        "ctrl+shift+" | "cmd+shift+" => Some(Key::CtrlShift(character)),
        _ => None,
    }
}
