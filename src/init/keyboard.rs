//! Translates minifb's raw key events into input events. It makes no system calls, so tests can run it for any backend.

use std::collections::{HashMap, HashSet};
use std::mem;
use std::ops::RangeInclusive;

pub use minifb::Key as KeyCode;

use super::key_mapping::{convert_to_latin, find_named_key, find_shortcut_symbol};
use crate::maze::Direction;
use crate::ui::input::{InputEvent, Key};

/// The left and the right key of a modifier.
type Modifier = [KeyCode; 2];

const SHIFT: Modifier = [KeyCode::LeftShift, KeyCode::RightShift];
const CTRL: Modifier = [KeyCode::LeftCtrl, KeyCode::RightCtrl];
const ALT: Modifier = [KeyCode::LeftAlt, KeyCode::RightAlt];
/// The Windows key, or Cmd on macOS.
const SUPER: Modifier = [KeyCode::LeftSuper, KeyCode::RightSuper];

/// macOS reports these private-use characters for the arrow and function keys.
const MACOS_FUNCTION_CHARACTERS: RangeInclusive<char> = '\u{f700}'..='\u{f8ff}';
/// Ctrl+A to Ctrl+Z produce these characters in every layout.
const CTRL_LETTER_CHARACTERS: RangeInclusive<char> = '\x01'..='\x1a';

/// The implementation of minifb that produces the raw events.
#[derive(Clone, Copy, PartialEq)]
pub enum Backend {
    X11,
    Windows,
    MacOs,
}

#[derive(Clone, Copy)]
pub enum RawKeyEvent {
    /// Auto-repeat sends it again, with no `KeyUp` in between.
    KeyDown(KeyCode),
    KeyUp(KeyCode),
    /// It follows the `KeyDown` of its key, or occurs alone if minifb has no code for that key.
    Char(char),
    /// All keys count as released, because a release in another window is never reported.
    FocusLost,
}

impl RawKeyEvent {
    pub fn from_key_state(code: KeyCode, is_down: bool) -> RawKeyEvent {
        if is_down {
            RawKeyEvent::KeyDown(code)
        } else {
            RawKeyEvent::KeyUp(code)
        }
    }
}

/// One press or auto-repeat of a key. It has a code, a character, or both.
#[derive(Clone, Copy)]
struct Keystroke {
    code: Option<KeyCode>,
    character: Option<char>,
}

impl Keystroke {
    fn get_printable_character(self) -> Option<char> {
        let character = self.character?;
        let is_printable = !character.is_control() && !MACOS_FUNCTION_CHARACTERS.contains(&character);
        is_printable.then_some(character)
    }

    /// The lowercase Latin letter that was pressed with Ctrl or Cmd.
    fn get_shortcut_letter(self) -> Option<char> {
        let character = self.character?;
        let letter = if CTRL_LETTER_CHARACTERS.contains(&character) {
            let alphabet_index = character as u8 - *CTRL_LETTER_CHARACTERS.start() as u8;
            char::from(b'a' + alphabet_index)
        } else {
            convert_to_latin(character, self.code)
        };
        letter.is_ascii_lowercase().then_some(letter)
    }

    fn get_named_key(self) -> Option<Key> {
        find_named_key(self.code?)
    }
}

pub struct Keyboard {
    backend: Backend,
    pressed_codes: HashSet<KeyCode>,
    /// The keys that have had a `Hold` event, but not yet its `Release`.
    held_keys: HashMap<KeyCode, Key>,
    /// The output of the current call of [`Keyboard::translate_events`].
    events: Vec<InputEvent>,
}

impl Keyboard {
    pub fn new(backend: Backend) -> Keyboard {
        Keyboard {
            backend,
            pressed_codes: HashSet::new(),
            held_keys: HashMap::new(),
            events: Vec::new(),
        }
    }

    /// `raw_events` must be all the events of one poll, so that no `KeyDown` is separated from its `Char`.
    pub fn translate_events(&mut self, raw_events: &[RawKeyEvent]) -> Vec<InputEvent> {
        for group in raw_events.chunk_by(is_same_keystroke) {
            match *group {
                [RawKeyEvent::KeyDown(code), RawKeyEvent::Char(character)] => {
                    self.handle_keystroke(Some(code), Some(character));
                }
                [RawKeyEvent::KeyDown(code)] => self.handle_keystroke(Some(code), None),
                [RawKeyEvent::Char(character)] => self.handle_keystroke(None, Some(character)),
                [RawKeyEvent::KeyUp(code)] => self.release_key(code),
                [RawKeyEvent::FocusLost] => self.release_all_keys(),
                _ => unreachable!("is_same_keystroke groups only a KeyDown with a Char"),
            }
        }
        mem::take(&mut self.events)
    }

    fn release_key(&mut self, code: KeyCode) {
        self.pressed_codes.remove(&code);
        if let Some(key) = self.held_keys.remove(&code) {
            self.events.push(InputEvent::Release(key));
        }
    }

    fn release_all_keys(&mut self) {
        self.pressed_codes.clear();
        for (_, key) in self.held_keys.drain() {
            self.events.push(InputEvent::Release(key));
        }
    }

    fn handle_keystroke(&mut self, code: Option<KeyCode>, character: Option<char>) {
        let is_repeat = code.is_some_and(|code| self.pressed_codes.contains(&code));
        self.pressed_codes.extend(code);
        let Some(key) = self.translate_keystroke(Keystroke { code, character }) else {
            return;
        };
        if is_repeat {
            self.events.push(InputEvent::Repeat(key));
            return;
        }
        self.events.push(InputEvent::Press(key));
        if let Some(code) = code
            && is_movement_key(key)
        {
            self.held_keys.insert(code, key);
            self.events.push(InputEvent::Hold(key));
        }
    }

    /// Returns the key that `keystroke` presses with the current modifiers, and emits its `Type` or `Close` event.
    fn translate_keystroke(&mut self, keystroke: Keystroke) -> Option<Key> {
        if self.is_pressed(SUPER) && self.backend != Backend::MacOs {
            // These shortcuts belong to the desktop.
            return None;
        }
        let printable_character = keystroke.get_printable_character();
        if let Some(character) = printable_character
            && self.is_alt_graph_character(character)
        {
            self.events.push(InputEvent::Type(character));
            character
                .is_ascii()
                .then_some(Key::Char(character.to_ascii_lowercase()))
        } else if self.is_pressed(ALT) {
            self.translate_alt_shortcut(keystroke.code?)
        } else if self.is_pressed(CTRL) || self.is_pressed(SUPER) {
            keystroke
                .get_named_key()
                .or_else(|| self.translate_ctrl_shortcut(keystroke))
        } else if let Some(character) = printable_character {
            self.events.push(InputEvent::Type(character));
            Some(Key::Char(convert_to_latin(character, keystroke.code)))
        } else if self.is_pressed(SHIFT) {
            keystroke.get_named_key().map(Key::with_shift)
        } else {
            keystroke.get_named_key()
        }
    }

    fn translate_alt_shortcut(&mut self, code: KeyCode) -> Option<Key> {
        match code {
            KeyCode::Left => Some(Key::AltArrow(Direction::Left)),
            KeyCode::Right => Some(Key::AltArrow(Direction::Right)),
            KeyCode::F4 => {
                self.events.push(InputEvent::Close);
                None
            }
            _ => None,
        }
    }

    fn translate_ctrl_shortcut(&self, keystroke: Keystroke) -> Option<Key> {
        let Some(letter) = keystroke.get_shortcut_letter() else {
            return find_shortcut_symbol(keystroke.character, keystroke.code).map(Key::Ctrl);
        };
        if self.is_pressed(SHIFT) {
            Some(Key::CtrlShift(letter))
        } else {
            Some(Key::Ctrl(letter))
        }
    }

    fn is_pressed(&self, modifier: Modifier) -> bool {
        modifier.iter().any(|code| self.pressed_codes.contains(code))
    }

    /// Whether `character` was typed with AltGr or Option, which select a character instead of forming a shortcut.
    fn is_alt_graph_character(&self, character: char) -> bool {
        match self.backend {
            // AltGr normally has no code. With several layouts it is `RightAlt`, as minifb uses the first one's codes.
            Backend::X11 => self.pressed_codes.contains(&KeyCode::RightAlt) && !character.is_alphanumeric(),
            Backend::Windows => self.is_pressed(ALT) && self.is_pressed(CTRL),
            Backend::MacOs => self.is_pressed(ALT) && !self.is_pressed(CTRL) && !self.is_pressed(SUPER),
        }
    }
}

fn is_movement_key(key: Key) -> bool {
    matches!(key.without_shift(), Key::Arrow(_) | Key::Char('w' | 'a' | 's' | 'd'))
}

/// Whether `second` is the character of the key in `first`, as opposed to that of a later key that has no code.
fn is_same_keystroke(first: &RawKeyEvent, second: &RawKeyEvent) -> bool {
    let (RawKeyEvent::KeyDown(code), RawKeyEvent::Char(character)) = (*first, *second) else {
        return false;
    };
    if [SHIFT, CTRL, ALT, SUPER].as_flattened().contains(&code) {
        return false;
    }
    // A named key produces only a control character or, on the keypad, a digit.
    find_named_key(code).is_none() || character.is_control() || character.is_ascii_digit()
}
