//! Decodes a stream of bytes into normalized lines, and the trailer that pixelmaze writes after the rows.

use std::borrow::Cow;
use std::io::{BufRead, Read};

use anyhow::{Context as _, Result, ensure};

use super::line::is_filler;
use super::symbols::normalize_text;
use crate::collections::FallibleVec;
use crate::locale::message;
use crate::maze::MAX_SIDE;

/// NumPy's `savetxt` writes 25 bytes a cell.
pub const MAX_LINE_BYTES: usize = 32 * MAX_SIDE;
/// Starts the escape sequence that sets a style in a terminal.
const STYLE_INTRODUCER: &str = "\x1b[";
/// The end-of-file character of DOS.
const SUBSTITUTE: char = '\x1a';

/// What the lines after the rows say.
#[derive(Default)]
pub struct Trailer {
    /// The numbers after `hidden costs:`, which may be millions.
    pub hidden_costs: FallibleVec<u8>,
}

pub fn describe_size_limit(line_number: usize) -> String {
    message!("text-maze-too-large", line = line_number, limit = MAX_SIDE)
}

/// Calls `visit` with the text and the number of each line before the trailer.
pub fn decode_lines(input: &mut dyn BufRead, visit: &mut dyn FnMut(&str, usize) -> Result<()>) -> Result<Trailer> {
    let mut bytes = Vec::new();
    let mut line_number = 1;
    let mut trailer = Trailer::default();
    loop {
        let capacity = MAX_LINE_BYTES - bytes.len();
        input.take(capacity as u64).read_until(b'\n', &mut bytes)?;
        if bytes.is_empty() {
            return Ok(trailer);
        }
        if let Some(rest) = bytes.strip_prefix(b"hidden costs:") {
            for word in BufRead::split(rest.chain(input), b' ') {
                let text = normalize_text(String::from_utf8_lossy_owned(word?));
                push_costs(&text, line_number, &mut trailer.hidden_costs)?;
            }
            return Ok(trailer);
        }
        let chunk = take_chunk(&mut bytes, line_number)?;
        for text in chunk.trim_end_matches(['\r', '\n', SUBSTITUTE]).split('\r') {
            // A spreadsheet or an editor may have quoted or indented the line, or changed its line ends.
            match text.trim_start_matches(is_cost_separator).strip_prefix("HIDDEN COSTS:") {
                Some(costs) => push_costs(costs, line_number, &mut trailer.hidden_costs)?,
                None if !trailer.hidden_costs.is_empty() => push_costs(text, line_number, &mut trailer.hidden_costs)?,
                None => visit(&strip_text_styles(text), line_number)?,
            }
            line_number += 1;
        }
        if !chunk.ends_with(['\r', '\n']) {
            line_number -= 1;
        }
    }
}

/// Removes a line from `bytes` and normalizes it. A whole array may be on one line, and is then taken some rows at
/// a time.
fn take_chunk(bytes: &mut Vec<u8>, line_number: usize) -> Result<String> {
    ensure!(!bytes.contains(&0), message!("text-binary-input", line = line_number));
    let mut length = bytes.len();
    if length == MAX_LINE_BYTES {
        let row_end = bytes.iter().rposition(|byte| b"\n\r]}".contains(byte));
        length = 1 + row_end.with_context(|| describe_size_limit(line_number))?;
    }
    let chunk = bytes.drain(..length).as_slice().to_vec();
    Ok(normalize_text(String::from_utf8_lossy_owned(chunk)))
}

/// Removes the escape sequences that color text in a terminal. Those that color the background stay, and so cause
/// an error, because a colored blank may be a wall.
fn strip_text_styles(text: &str) -> Cow<'_, str> {
    let is_background = |code: &str| matches!(code.parse(), Ok(7 | 40..=48 | 100..=107));
    if !text.as_bytes().contains(&STYLE_INTRODUCER.as_bytes()[0]) {
        return text.into();
    }
    let mut parts = text.split(STYLE_INTRODUCER);
    let mut result = parts.next().unwrap_or_default().to_string();
    for part in parts {
        let after_codes = part.trim_start_matches(|symbol: char| symbol.is_ascii_digit() || symbol == ';');
        let codes = &part[..part.len() - after_codes.len()];
        // The numbers after 38 are the components of a foreground color.
        let has_background = !codes.starts_with("38;") && codes.split(';').any(is_background);
        match after_codes.strip_prefix('M') {
            Some(content) if !has_background => result.push_str(content),
            _ => return text.into(),
        }
    }
    result.into()
}

fn is_cost_separator(symbol: char) -> bool {
    is_filler(symbol) || symbol == '"'
}

fn push_costs(text: &str, line_number: usize, costs: &mut FallibleVec<u8>) -> Result<()> {
    for word in text.split(is_cost_separator).filter(|word| !word.is_empty()) {
        let cost = word.parse().unwrap_or(0);
        ensure!(cost > 0, message!("text-hidden-cost-invalid", line = line_number));
        costs.push(cost)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::decode_lines;

    fn decode_text(text: &str) -> Vec<String> {
        let mut lines = Vec::new();
        let result = decode_lines(&mut text.as_bytes(), &mut |text, line_number| {
            lines.push(format!("{line_number}:{text}"));
            Ok(())
        });
        result.unwrap();
        lines
    }

    #[test]
    fn every_line_ending_counts_once() {
        assert_eq!(decode_text("a\r\nb\rc\n\nd"), ["1:A", "2:B", "3:C", "4:", "5:D"]);
    }

    #[test]
    fn only_foreground_colors_are_removed() {
        assert_eq!(decode_text("#\x1b[1;32mS\x1b[0m#"), ["1:#S#"]);
        assert_eq!(decode_text("\x1b[41m "), ["1:\x1b[41M "]);
    }
}
