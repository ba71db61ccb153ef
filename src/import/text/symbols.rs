//! The symbol of a cell, and the conventional meanings of symbols.
//!
//! Every symbol is one `char`, so a row of cells is a string and usually takes one byte a cell.

use std::collections::BTreeMap;

use crate::locale::message;

pub const WALLS: &str = "#%X*@+1█■▓▇▉◼⬛🧱墙";
pub const FLOORS: &str = " .0O□␣◻⬜";
pub const MARKS: &str = "SEGFTABPK9";
/// The symbols that are repeated to underline a title.
pub const RULERS: &str = "*-=~_";
/// A blank that is certainly a cell, such as one in quotes. Unlike other blanks, it is never trimmed.
pub const EXPLICIT_BLANK: char = '␣';
/// The names of the floating-point values that are walls in a matrix.
pub const NON_FINITE_NAMES: [&str; 3] = ["INF", "-INF", "NAN"];
/// What NumPy and pandas print instead of the cells of a large array.
pub const ELLIPSIS_NAME: &str = "...";

/// A name of several characters, such as `200`, is interned as a character of the private use area that starts here.
const FIRST_INTERNED_CODE_POINT: usize = 0xf_0000;
/// The private use area has 65,534 characters.
const MAX_SPELLINGS: usize = 60_000;
/// A longer run of digits is more likely a row of cells than one number.
const MAX_INTEGER_DIGITS: usize = 3;

/// Interns the names of cells as symbols.
#[derive(Default)]
pub struct SymbolTable {
    symbols_by_spelling: BTreeMap<String, char>,
    interned_names: Vec<String>,
}

impl SymbolTable {
    /// Returns the same symbol for all spellings of a cell: in either case, quoted, `1.0` or `True`.
    #[inline]
    pub fn intern_cell(&mut self, spelling: &str) -> char {
        match spelling.trim_ascii().as_bytes() {
            [] => ' ',
            [byte] => byte.to_ascii_uppercase().into(),
            _ => self.intern_long_spelling(spelling),
        }
    }

    fn intern_long_spelling(&mut self, spelling: &str) -> char {
        if let Some(&symbol) = self.symbols_by_spelling.get(spelling) {
            return symbol;
        }
        if self.symbols_by_spelling.len() > MAX_SPELLINGS {
            return '?';
        }
        let name = get_canonical_name(&normalize_text(spelling.into()));
        let symbol = if name.chars().count() <= 1 {
            name.chars().next().unwrap_or(' ')
        } else {
            *self.symbols_by_spelling.entry(name.clone()).or_insert_with(|| {
                let code_point = FIRST_INTERNED_CODE_POINT + self.interned_names.len();
                self.interned_names.push(name);
                char::from_u32(code_point as u32).unwrap_or('?')
            })
        };
        self.symbols_by_spelling.insert(spelling.into(), symbol);
        symbol
    }

    pub fn get_name(&self, symbol: char) -> String {
        let index = (symbol as usize).wrapping_sub(FIRST_INTERNED_CODE_POINT);
        self.interned_names.get(index).cloned().unwrap_or(symbol.into())
    }

    /// The name of `symbol` as messages show it: quoted, truncated, and without control characters.
    pub fn format_symbol(&self, symbol: char) -> String {
        if symbol == ' ' {
            return message!("text-symbol-blank");
        }
        let name = self.get_name(symbol).replace(char::is_control, "?");
        format!("'{name:.20}'")
    }
}

/// Converts to upper case, replaces full-width forms and unusual blanks with ASCII, and removes invisible characters.
pub fn normalize_text(mut text: String) -> String {
    let to_ascii = |symbol: char| match symbol {
        '！'..='～' => Some(char::from(symbol as u8 + 0x20)),
        '\u{3000}' | '\u{a0}' => Some(' '),
        '、' => Some(','),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        '\u{fe0e}' | '\u{fe0f}' | '\u{200b}' | '\u{feff}' => None,
        _ => Some(symbol),
    };
    if !text.is_ascii() {
        text = text.chars().filter_map(to_ascii).collect();
    }
    text.make_ascii_uppercase();
    text
}

fn get_canonical_name(spelling: &str) -> String {
    let spelling = spelling.trim();
    let unquoted = ['"', '\'']
        .into_iter()
        .find_map(|quote| spelling.strip_prefix(quote)?.strip_suffix(quote));
    match unquoted.unwrap_or(spelling).trim() {
        "" if unquoted.is_some() => EXPLICIT_BLANK.into(),
        "TRUE" => "1".into(),
        "FALSE" => "0".into(),
        "INF" | "+INF" | "INFINITY" | "NP.INF" | "MATH.INF" => "INF".into(),
        "-INF" | "-INFINITY" | "-NP.INF" | "-MATH.INF" => "-INF".into(),
        "NAN" | "-NAN" | "NP.NAN" | "MATH.NAN" => "NAN".into(),
        name if name.contains(['.', '+']) => name.parse::<f64>().map_or(name.into(), |number| number.to_string()),
        name => name.into(),
    }
}

pub fn is_conventional(symbol: char) -> bool {
    WALLS.contains(symbol) || FLOORS.contains(symbol) || MARKS.contains(symbol)
}

/// Whether `word` is at most one character, or a number that is not a row of digits.
pub fn is_cell(word: &str) -> bool {
    if word.len() <= 1 {
        return true;
    }
    let name = get_canonical_name(word);
    let may_be_number = name.len() <= MAX_INTEGER_DIGITS && !name.starts_with('0') || word.contains(['.', '-']);
    let is_keyword = name == ELLIPSIS_NAME || NON_FINITE_NAMES.contains(&name.as_str());
    name.chars().count() <= 1 || is_keyword || may_be_number && name.parse().is_ok_and(f64::is_finite)
}

pub fn count_occurrences<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    counts
}

/// The most frequent item. Of several that are equally frequent, the greatest.
pub fn find_mode<T: Ord>(items: impl Iterator<Item = T>) -> Option<T> {
    let (mode, _) = count_occurrences(items).into_iter().max_by_key(|&(_, count)| count)?;
    Some(mode)
}

#[cfg(test)]
mod tests {
    use super::{SymbolTable, is_cell, normalize_text};

    #[test]
    fn spellings_of_one_value_have_one_symbol() {
        let mut symbols = SymbolTable::default();
        for spelling in ["1", " 1 ", "1.0", "'1'", "True", "1e+00"] {
            assert_eq!(symbols.intern_cell(spelling), '1', "{spelling}");
        }
        let symbol = symbols.intern_cell("200");
        assert_eq!(symbols.intern_cell("200.0"), symbol);
        assert_eq!(symbols.get_name(symbol), "200");
    }

    #[test]
    fn row_of_digits_is_not_a_cell() {
        assert!(["#", "-1", "255", "0.5", "INF"].into_iter().all(is_cell));
        assert!(!["010", "1001", "##", "WALL"].into_iter().any(is_cell));
    }

    #[test]
    fn normalization_maps_full_width_forms_and_removes_variation_selectors() {
        assert_eq!(normalize_text("ｓ，１\u{3000}⬜\u{fe0f}".into()), "S,1 ⬜");
    }
}
