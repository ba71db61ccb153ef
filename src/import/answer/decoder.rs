//! Converts the bytes of an answer to normalized text, one chunk at a time.

use std::io::Read;

use anyhow::{Result, ensure};
use encoding_rs_io::DecodeReaderBytes;

use crate::locale::message;

const BYTES_PER_MEBIBYTE: u64 = 1 << 20;
/// Holds the positions of any shortest path in a maze of 4001 cells a side, and takes about a second to parse.
const MAX_ANSWER_BYTES: u64 = 64 * BYTES_PER_MEBIBYTE;
/// Small enough to stay in the processor's cache.
const CHUNK_BYTES: u64 = 64 << 10;
const ESCAPE: char = '\u{1b}';

pub fn check_answer_size(byte_count: u64) -> Result<()> {
    ensure!(
        byte_count <= MAX_ANSWER_BYTES,
        message!("answers-too-large", limit = MAX_ANSWER_BYTES / BYTES_PER_MEBIBYTE)
    );
    Ok(())
}

/// Calls `on_text` with consecutive chunks of `input`, which is UTF-8 or has a byte order mark.
/// Every line, including the last, ends with `\n`.
pub fn decode_text(input: impl Read, mut on_text: impl FnMut(&str) -> Result<()>) -> Result<()> {
    let mut reader = DecodeReaderBytes::new(input);
    let mut normalizer = Normalizer::default();
    let mut bytes = Vec::new();
    let mut total_bytes = 0;
    loop {
        let read_count = reader.by_ref().take(CHUNK_BYTES).read_to_end(&mut bytes)?;
        if read_count == 0 {
            return on_text("\n");
        }
        total_bytes += read_count as u64;
        check_answer_size(total_bytes)?;
        // A multibyte character may continue in the next chunk.
        let incomplete_count = bytes.utf8_chunks().last().map_or(0, |chunk| chunk.invalid().len());
        let complete_count = bytes.len() - incomplete_count;
        on_text(normalizer.normalize_text(&String::from_utf8_lossy(&bytes[..complete_count])))?;
        bytes.drain(..complete_count);
    }
}

/// Converts CR and CRLF to LF and full-width punctuation to ASCII, and removes ANSI color sequences.
#[derive(Default)]
struct Normalizer {
    output: String,
    follows_carriage_return: bool,
    is_in_escape_sequence: bool,
}

impl Normalizer {
    fn normalize_text<'a>(&'a mut self, text: &'a str) -> &'a str {
        let has_state = self.follows_carriage_return || self.is_in_escape_sequence;
        if !has_state && text.is_ascii() && !text.contains('\r') && !text.contains(ESCAPE) {
            return text;
        }
        self.output.clear();
        for character in text.chars() {
            self.push_character(character);
        }
        &self.output
    }

    fn push_character(&mut self, character: char) {
        if self.is_in_escape_sequence {
            self.is_in_escape_sequence = matches!(character, '[' | '0'..='?');
            return;
        }
        match character {
            ESCAPE => self.is_in_escape_sequence = true,
            '\n' if self.follows_carriage_return => {}
            '\r' => self.output.push('\n'),
            '，' => self.output.push(','),
            '：' => self.output.push(':'),
            '（' | '【' => self.output.push('('),
            '）' | '】' => self.output.push(')'),
            _ => self.output.push(character),
        }
        self.follows_carriage_return = character == '\r';
    }
}
