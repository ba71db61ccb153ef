//! Extracts the text that a PDF file shows in its main font, by that font's own Unicode map.

use std::collections::HashMap;
use std::mem;

use miniz_oxide::inflate::decompress_to_vec_zlib;

/// The strings that one page of a PDF shows as text.
pub type PageTexts = Vec<String>;

/// Relies on each page's content streams preceding its `/MediaBox`, and on the fonts following the last page.
pub fn extract_page_texts(pdf: &[u8]) -> Vec<PageTexts> {
    let mut pages = Vec::new();
    let mut streams = String::new();
    for offset in 0..pdf.len() {
        let remainder = &pdf[offset..];
        if remainder.starts_with(b"/MediaBox") {
            pages.push(mem::take(&mut streams));
        } else if let Some(stream) = remainder.strip_prefix(b"\nstream\n")
            && let Ok(content) = decompress_to_vec_zlib(stream)
        {
            streams += &String::from_utf8_lossy(&content);
        }
    }
    let characters = parse_unicode_map(&streams);
    let decode_string = |operand: &str| -> String {
        let bytes = parse_string(operand);
        let (codes, _) = bytes.as_chunks();
        codes
            .iter()
            .map(|&code| characters[&u16::from_be_bytes(code)])
            .collect()
    };
    let decode_page = |page: &String| {
        let operands = page.lines().filter_map(|line| line.strip_suffix(" Tj"));
        operands.map(decode_string).collect()
    };
    pages.iter().map(decode_page).collect()
}

/// Reads the lines of the form `<0001> <0041>`.
fn parse_unicode_map(text: &str) -> HashMap<u16, char> {
    let parse_line = |line: &str| {
        let (code, code_point) = line.strip_circumfix("<", ">")?.split_once("> <")?;
        let character = char::from_u32(u32::from_str_radix(code_point, 16).ok()?)?;
        Some((u16::from_str_radix(code, 16).ok()?, character))
    };
    text.lines().filter_map(parse_line).collect()
}

/// Parses a hexadecimal or a literal string.
fn parse_string(operand: &str) -> Vec<u8> {
    if let Some(digits) = operand.strip_circumfix("<", ">") {
        let parse_byte = |offset: usize| u8::from_str_radix(&digits[offset..offset + 2], 16).unwrap();
        return (0..digits.len()).step_by(2).map(parse_byte).collect();
    }
    let mut input = operand.strip_circumfix("(", ")").unwrap().bytes();
    let mut bytes = Vec::new();
    while let Some(byte) = input.next() {
        if byte != b'\\' {
            bytes.push(byte);
            continue;
        }
        bytes.push(match input.next().unwrap() {
            b'n' => b'\n',
            b'r' => b'\r',
            b't' => b'\t',
            b'b' => 0x08,
            b'f' => 0x0c,
            digit @ b'0'..=b'7' => {
                let digits = [digit, input.next().unwrap(), input.next().unwrap()];
                u8::from_str_radix(str::from_utf8(&digits).unwrap(), 8).unwrap()
            }
            escaped => escaped,
        });
    }
    bytes
}
