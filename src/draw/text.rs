//! Text styles, and measuring, truncating and wrapping text. All lengths are in pixels.

use std::mem;

use textwrap::WordSeparator;

use super::font::{Font, Typeface};
use super::palette::PaletteColor;
use super::rect::Rect;

/// The size of body text in a window of the default size. Gaps and lines are in proportion to it.
pub const BASE_TEXT_SIZE: i32 = 14;
/// No smaller text is legible.
pub const MIN_TEXT_SIZE: i32 = 8;
/// At the base size.
const BASE_EM_WIDTH: i32 = 10;
const BASE_LINE_HEIGHT: i32 = 20;
/// Replaces the part of a text that is truncated.
const ELLIPSIS: &str = "...";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Align {
    #[default]
    Left,
    Center,
    Right,
}

impl Align {
    /// The distance from the left edge of a box of `width` to its anchor point.
    pub fn get_anchor_offset(self, width: i32) -> i32 {
        match self {
            Align::Left => 0,
            Align::Center => width / 2,
            Align::Right => width,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct TextStyle {
    pub font: Font,
    pub color: PaletteColor,
    pub align: Align,
}

impl TextStyle {
    pub fn new(typeface: Typeface, size: i32) -> TextStyle {
        let size = size.max(MIN_TEXT_SIZE);
        TextStyle {
            font: Font { typeface, size },
            color: PaletteColor::TEXT,
            align: Align::Left,
        }
    }

    /// The largest style in which `character_count` digits fit in a square cell.
    pub fn fit_to_cell(typeface: Typeface, cell_size: i32, character_count: usize) -> TextStyle {
        // An eighth of the cell's width is padding, and the text is at most two thirds as high as the cell.
        let style = TextStyle::new(typeface, cell_size * 2 / 3);
        style.shrink_to_width(&"0".repeat(character_count), cell_size - cell_size / 8)
    }

    /// Reduces the size until `text` is no wider than `max_width`, or the size is the least legible one.
    pub fn shrink_to_width(mut self, text: &str, max_width: i32) -> TextStyle {
        while self.font.size > MIN_TEXT_SIZE && self.measure_width(text) > max_width {
            self.font.size -= 1;
        }
        self
    }

    pub fn with_size(mut self, size: i32) -> TextStyle {
        self.font.size = size.max(MIN_TEXT_SIZE);
        self
    }

    pub fn with_color(mut self, color: PaletteColor) -> TextStyle {
        self.color = color;
        self
    }

    pub fn with_dim_color(self) -> TextStyle {
        self.with_color(PaletteColor::DIM)
    }

    pub fn with_accent_color(self) -> TextStyle {
        self.with_color(PaletteColor::ACCENT)
    }

    pub fn align_right(mut self) -> TextStyle {
        self.align = Align::Right;
        self
    }

    pub fn align_center(mut self) -> TextStyle {
        self.align = Align::Center;
        self
    }

    /// Converts a `length` that suits text of the base size to one that suits this style. It is at least 1.
    pub fn scale_length(self, length: i32) -> i32 {
        ((length * self.font.size + BASE_TEXT_SIZE / 2) / BASE_TEXT_SIZE).max(1)
    }

    /// About the width of a wide Latin glyph.
    pub fn get_em_width(self) -> i32 {
        self.scale_length(BASE_EM_WIDTH)
    }

    pub fn get_glyph_height(self) -> i32 {
        self.font.size
    }

    /// The distance from the top of one line to the top of the next.
    pub fn get_line_height(self) -> i32 {
        self.scale_length(BASE_LINE_HEIGHT)
    }

    pub fn measure_width(self, text: &str) -> i32 {
        let width: f32 = text.chars().map(|character| self.font.get_advance(character)).sum();
        width.ceil() as i32
    }

    /// The y of the top of a line whose capital letters are vertically centered in `rect`.
    pub fn get_centered_top(self, rect: Rect) -> i32 {
        let ascent = self.font.get_ascent();
        let cap_height = match self.font.typeface {
            Typeface::Smoothed | Typeface::Crisp => ascent,
            Typeface::Outline => self.font.size * 3 / 4,
        };
        rect.y + (rect.height + cap_height).div_euclid(2) - ascent
    }

    /// The length in bytes of the longest prefix of `text` that is no wider than `max_width`.
    pub fn measure_fitting_prefix(self, text: &str, max_width: i32) -> usize {
        let mut width = 0.0;
        for (byte_index, character) in text.char_indices() {
            width += self.font.get_advance(character);
            if width > max_width as f32 {
                return byte_index;
            }
        }
        text.len()
    }

    /// If `text` is wider than `max_width`, replaces its end by an ellipsis. Returns `""` if no character then fits.
    pub fn truncate_end(self, text: &str, max_width: i32) -> String {
        if self.measure_fitting_prefix(text, max_width) == text.len() {
            return text.to_string();
        }
        match self.measure_fitting_prefix(text, max_width - self.measure_width(ELLIPSIS)) {
            0 => String::new(),
            prefix_length => format!("{}{ELLIPSIS}", &text[..prefix_length]),
        }
    }

    /// Like [`TextStyle::truncate_end`], but keeps the end of `text`, as a file path needs.
    pub fn truncate_start(self, text: &str, max_width: i32) -> String {
        reverse_characters(&self.truncate_end(&reverse_characters(text), max_width))
    }

    /// Splits `text` into lines no wider than `max_width`, where Unicode allows a line break. A longer word is split
    /// anywhere. Control characters are treated as spaces.
    pub fn wrap_lines(self, text: &str, max_width: i32) -> Vec<String> {
        let printable_text = text.replace(char::is_control, " ");
        let mut lines = Vec::new();
        let mut line = String::new();
        for word in WordSeparator::UnicodeBreakProperties.find_words(printable_text.trim()) {
            if !line.is_empty() && self.measure_width(&format!("{line}{}", word.word)) > max_width {
                lines.push(mem::take(&mut line).trim_end().to_string());
            }
            let mut remainder = word.word;
            loop {
                // A line has at least one character, however narrow it is.
                let fitting_length = self.measure_fitting_prefix(remainder, max_width);
                let (head, tail) = remainder.split_at(fitting_length.max(remainder.ceil_char_boundary(1)));
                if tail.is_empty() {
                    break;
                }
                lines.push(head.to_string());
                remainder = tail;
            }
            line.push_str(remainder);
            line.push_str(word.whitespace);
        }
        if !line.is_empty() {
            lines.push(line);
        }
        lines
    }
}

fn reverse_characters(text: &str) -> String {
    text.chars().rev().collect()
}

#[cfg(test)]
mod tests {
    use super::{BASE_TEXT_SIZE, TextStyle, Typeface};

    fn get_body_style() -> TextStyle {
        TextStyle::new(Typeface::Smoothed, BASE_TEXT_SIZE)
    }

    #[test]
    fn letters_are_proportional_and_digits_have_one_width() {
        let style = get_body_style();
        assert!(style.measure_width("i") < style.measure_width("m"));
        assert_eq!(style.measure_width("1111"), 40);
        assert_eq!(style.measure_width("8049"), 40);
        assert_eq!(style.measure_width("迷宫"), 32);
        assert_eq!(style.measure_width("e\u{301}"), style.measure_width("e"));
    }

    #[test]
    fn truncation_includes_the_ellipsis_in_the_width() {
        let style = get_body_style();
        assert_eq!(style.truncate_end("123456", 60), "123456");
        assert_eq!(style.truncate_end("123456", 59), "1234...");
        assert_eq!(style.truncate_start("123456", 59), "...3456");
        assert_eq!(style.truncate_end("123456", 21), "");
    }

    #[test]
    fn wrapping_treats_control_characters_as_spaces() {
        let style = get_body_style();
        assert_eq!(style.wrap_lines("111\n222 333\t", 70), ["111 222", "333"]);
        assert!(style.wrap_lines(" \n", 56).is_empty());
    }

    #[test]
    fn wrapping_splits_long_words_and_keeps_chinese_punctuation_off_the_start_of_a_line() {
        let style = get_body_style();
        assert_eq!(style.wrap_lines("1 2345678", 30), ["1", "234", "567", "8"]);
        assert_eq!(style.wrap_lines("找到出口。", 64), ["找到出", "口。"]);
    }

    #[test]
    fn fitted_text_stays_inside_its_cell() {
        for typeface in [Typeface::Smoothed, Typeface::Outline] {
            for character_count in 1..=5 {
                for cell_size in 8 * character_count as i32..=128 {
                    let style = TextStyle::fit_to_cell(typeface, cell_size, character_count);
                    assert!(style.measure_width(&"0".repeat(character_count)) <= cell_size);
                    assert!(style.get_glyph_height() <= cell_size);
                }
            }
        }
    }
}
