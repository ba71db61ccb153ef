//! Maps key codes and characters to keys, so that shortcuts work in every keyboard layout.

use std::iter;

use minifb::Key as KeyCode;

use crate::maze::Direction;
use crate::ui::input::Key;

/// Russian and Greek letters. The character at the same index of `US_CHARACTERS` is on the same key in the US layout.
const NON_LATIN_LETTERS: &str = "йцукенгшщзхъфывапролджэячсмитьбюБЮςερτυθιοπασδφγηξκλζχψωβνμ";
const US_CHARACTERS: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.<>wertyuiopasdfghjklzxcvbnm";
/// The start of the Greek block, which is the first non-Latin script in Unicode.
const FIRST_NON_LATIN_CHARACTER: char = '\u{370}';

/// Maps the keys that produce no text, which include the keypad while NumLock is off.
pub fn find_named_key(code: KeyCode) -> Option<Key> {
    let key = match code {
        KeyCode::Up | KeyCode::NumPad8 => Key::Arrow(Direction::Up),
        KeyCode::Down | KeyCode::NumPad2 => Key::Arrow(Direction::Down),
        KeyCode::Left | KeyCode::NumPad4 => Key::Arrow(Direction::Left),
        KeyCode::Right | KeyCode::NumPad6 => Key::Arrow(Direction::Right),
        KeyCode::Home | KeyCode::NumPad7 => Key::Home,
        KeyCode::End | KeyCode::NumPad1 => Key::End,
        KeyCode::PageUp | KeyCode::NumPad9 => Key::PgUp,
        KeyCode::PageDown | KeyCode::NumPad3 => Key::PgDn,
        KeyCode::Enter | KeyCode::NumPadEnter => Key::Enter,
        KeyCode::Escape => Key::Esc,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::F1 => Key::F1,
        KeyCode::Tab => Key::Tab,
        KeyCode::F11 => Key::F11,
        KeyCode::F12 => Key::F12,
        _ => return None,
    };
    Some(key)
}

/// The symbol of a shortcut such as Ctrl+Plus. Windows reports no character for these, so the code decides there.
pub fn find_shortcut_symbol(character: Option<char>, code: Option<KeyCode>) -> Option<char> {
    match (character, code) {
        (Some(symbol @ ('+' | '=' | '-' | ',')), _) => Some(symbol),
        (_, Some(KeyCode::Equal | KeyCode::NumPadPlus)) => Some('+'),
        (_, Some(KeyCode::Minus | KeyCode::NumPadMinus)) => Some('-'),
        (_, Some(KeyCode::Comma)) => Some(','),
        _ => None,
    }
}

/// Returns `character` in lower case or, if it is a non-Latin letter, the US layout's character on the same key.
pub fn convert_to_latin(character: char, code: Option<KeyCode>) -> char {
    let is_non_latin_letter = character >= FIRST_NON_LATIN_CHARACTER && character.is_alphabetic();
    // The Greek layout has its question mark, a semicolon, on the Q key.
    let is_greek_question_mark = character == ';' && code == Some(KeyCode::Q);
    if (is_non_latin_letter || is_greek_question_mark)
        && let Some(letter) = code.and_then(find_key_letter)
    {
        return letter;
    }
    // X11 reports no code unless the first layout is a Latin one.
    let lowercase = character.to_lowercase().next().unwrap_or(character);
    let us_character = find_us_character(character).or_else(|| find_us_character(lowercase));
    us_character.unwrap_or(lowercase)
}

fn find_key_letter(code: KeyCode) -> Option<char> {
    if !(KeyCode::A..=KeyCode::Z).contains(&code) {
        return None;
    }
    let alphabet_index = code as u8 - KeyCode::A as u8;
    Some(char::from(b'a' + alphabet_index))
}

fn find_us_character(letter: char) -> Option<char> {
    for (non_latin_letter, us_character) in iter::zip(NON_LATIN_LETTERS.chars(), US_CHARACTERS.chars()) {
        if non_latin_letter == letter {
            return Some(us_character);
        }
    }
    None
}
