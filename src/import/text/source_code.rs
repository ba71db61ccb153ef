//! Extracts rows from source code or JSON: the lists in innermost brackets, strings, and multiline strings.
//!
//! It knows no particular language. Every other line passes through unchanged.

use anyhow::{Result, ensure};
use itertools::Itertools as _;

use super::decoder::{MAX_LINE_BYTES, describe_size_limit};
use super::line::{Origin, Source, get_prefix, has_word, is_filler, split_words};
use super::symbols::is_cell;

pub type LineVisitor<'a> = &'a mut dyn FnMut(&str, Source) -> Result<()>;

/// Two opening characters, then two closing ones.
type BracketSet = [char; 4];
const BRACKETS: BracketSet = ['[', '{', ']', '}'];
const PARENTHESES: BracketSet = ['(', '(', ')', ')'];
/// The opening and the closing delimiter of each kind of multiline string, in upper case.
const MULTILINE_DELIMITERS: [(&str, &str); 7] = [
    ("\"\"\"", "\"\"\""),
    ("'''", "'''"),
    ("R#\"", "\"#"),
    ("R\"(", ")\""),
    ("@\"", "\""),
    ("\"\\", "\""),
    ("`", "`"),
];
const MARKDOWN_FENCE: &str = "```";
const ESCAPED_NEWLINE: &str = "\\N";
/// Outside another list, a shorter list is an index or a position, and a shorter string is a symbol.
const MIN_ROW_LENGTH: usize = 3;
/// The number of items that decide whether a list holds cells.
const SAMPLED_ITEM_COUNT: usize = 12;

#[derive(Default)]
pub struct LiteralExtractor {
    /// The number of open brackets at the end of the last line.
    depth: usize,
    /// The last character of the previous lines that is not a filler.
    last_character: char,
    arrays: ArrayTracker,
    /// A row whose bracket is still open.
    wrapped_row: Option<(String, Source)>,
    /// Set inside a multiline string.
    closing_delimiter: Option<&'static str>,
    is_in_comment: bool,
}

impl LiteralExtractor {
    /// Calls `visit` for each row in `text`, and for the code around the rows.
    pub fn extract_rows(&mut self, text: &str, line_number: usize, visit: LineVisitor) -> Result<()> {
        let source = Source {
            line_number,
            array_id: self.arrays.array_id,
            ..Source::default()
        };
        if let Some(delimiter) = self.closing_delimiter {
            return self.continue_multiline_string(text, delimiter, source, visit);
        }
        let has_syntax = b"[]{}(\"'`".iter().any(|byte| text.as_bytes().contains(byte));
        if self.depth == 0 && !has_syntax || has_bracket_walls(text) {
            return visit(text, source);
        }
        if text.trim_start().starts_with(MARKDOWN_FENCE) {
            return visit(text, with_origin(source, Origin::Code));
        }
        if self.skip_comment_line(text.trim(), has_syntax) {
            return Ok(());
        }
        if let Some((content_start, delimiter)) = find_multiline_string(text) {
            self.closing_delimiter = Some(delimiter);
            visit(&text[..content_start], with_origin(source, Origin::Code))?;
            let content = text[content_start..].trim_end_matches('\\');
            return if content.is_empty() {
                Ok(())
            } else {
                visit(content, source)
            };
        }

        let text = strip_comments(text);
        self.depth += text.matches(['[', '{']).count();
        self.depth = self.depth.saturating_sub(text.matches([']', '}']).count());
        let Some((mut row, row_source)) = self.wrapped_row.take() else {
            return self.scan_brackets(&text, source, visit);
        };
        row.push(' ');
        row.push_str(text.trim());
        ensure!(
            row.len() <= 2 * MAX_LINE_BYTES,
            describe_size_limit(row_source.line_number)
        );
        if text.contains(BRACKETS) {
            return self.scan_brackets(&row, row_source, visit);
        }
        self.wrapped_row = Some((row, row_source));
        Ok(())
    }

    fn continue_multiline_string(
        &mut self,
        text: &str,
        delimiter: &str,
        source: Source,
        visit: LineVisitor,
    ) -> Result<()> {
        let Some((content, code)) = text.split_once(delimiter) else {
            return visit(text.trim_end_matches('\\').trim_end_matches(ESCAPED_NEWLINE), source);
        };
        self.closing_delimiter = None;
        if !content.trim().is_empty() {
            visit(content.trim_end_matches(ESCAPED_NEWLINE), source)?;
        }
        visit(&format!("{delimiter}{code}"), with_origin(source, Origin::Code))
    }

    /// Returns whether all of `text` is a comment, which may hold a row that was commented out.
    fn skip_comment_line(&mut self, text: &str, has_syntax: bool) -> bool {
        let starts_comment = text.starts_with("/*") && (!text.contains("*/") || text.ends_with("*/"));
        let is_block_comment = self.is_in_comment || starts_comment && self.depth > 0;
        self.is_in_comment = is_block_comment && !text.contains("*/");
        let is_hash_comment = self.depth > 0 && text.starts_with('#') && (has_syntax || has_word(get_prefix(text)));
        is_block_comment || is_hash_comment
    }

    fn scan_brackets(&mut self, line: &str, source: Source, visit: LineVisitor) -> Result<()> {
        let brackets = if line.contains(BRACKETS) { BRACKETS } else { PARENTHESES };
        let get_offset = |part: &str| part.as_ptr().addr() - line.as_ptr().addr();
        let locate = |part: &str, origin: Origin, array_id: usize| Source {
            offset: source.offset + get_offset(part),
            origin,
            array_id,
            ..source
        };
        let mut text = line;
        let mut scanned_length = 0;
        for segment in line.split(brackets) {
            let before = &line[..get_offset(segment)];
            let after = &line[before.len() + segment.len()..];
            let before_bracket = before.strip_suffix(brackets).unwrap_or(before);
            let previous = find_last_character(before_bracket).unwrap_or(self.last_character);
            let is_opened = before.ends_with(&brackets[..2]);
            // In `maze[1][2]`, the second bracket is an index.
            let is_nested = is_opened && "[{(]})".contains(previous) && !before_bracket.ends_with([']', ')']);
            let is_nested_in_list = is_nested && self.depth > 1 && previous != ')' && !is_array_start(before, previous);
            if is_nested_in_list && after.is_empty() {
                let row = &line[before_bracket.len()..];
                self.wrapped_row = Some((row.into(), locate(row, Origin::Plain, self.arrays.array_id)));
                text = before_bracket;
                break;
            }
            let is_enclosed = is_opened || after.starts_with(&brackets[2..]);
            for row in find_rows(segment, is_enclosed, is_nested) {
                let code = &line[scanned_length..get_offset(row)];
                self.arrays.start_row(code);
                if code.contains(char::is_alphabetic) && code != ESCAPED_NEWLINE {
                    visit(code, locate(code, Origin::Code, self.arrays.array_id))?;
                }
                visit(row, locate(row, Origin::Literal, self.arrays.array_id))?;
                scanned_length = get_offset(row) + row.len();
            }
        }
        self.last_character = find_last_character(text).unwrap_or(self.last_character);

        let remainder = &text[scanned_length..];
        let array_id = self.arrays.array_id;
        self.arrays.skip_code(remainder);
        if remainder
            .chars()
            .all(|symbol| is_filler(symbol) || "[]{}()\"'".contains(symbol))
        {
            return Ok(());
        }
        let origin = if scanned_length == 0 {
            Origin::Plain
        } else {
            Origin::Code
        };
        visit(remainder, locate(remainder, origin, array_id))
    }
}

/// Decides, from the code between two rows, whether they belong to the same array.
#[derive(Default)]
struct ArrayTracker {
    array_id: usize,
    /// The variable or the function of the last row. It is the same for `maze[0] =` and `maze[1] =`.
    name: String,
    /// The last character of the code since the last row that is not a filler.
    last_character: Option<char>,
    /// The change in bracket depth since the last row.
    depth_change: isize,
    /// Whether a comma or a plus sign, and no assignment, has followed the last row.
    is_list_continued: bool,
}

impl ArrayTracker {
    fn skip_code(&mut self, code: &str) {
        for symbol in code.chars() {
            match symbol {
                '[' | '{' => self.depth_change += 1,
                ']' | '}' => self.depth_change -= 1,
                ',' | '+' => self.is_list_continued = true,
                '=' | ';' => self.is_list_continued = false,
                _ => {}
            }
            // `]]` closes an array. `]}` may close only an object that holds one row.
            if matches!(symbol, ']' | '}') && self.last_character == Some(symbol) {
                self.array_id += 1;
            }
            if !is_filler(symbol) {
                self.last_character = Some(symbol);
            }
        }
    }

    /// `code` precedes the row on its line.
    fn start_row(&mut self, code: &str) {
        self.skip_code(code);
        let name = find_name(code);
        let is_renamed = !name.is_empty() && name != self.name && !self.is_list_continued;
        // The first and the last row of a MATLAB matrix share their lines with its brackets.
        let has_moved = self.depth_change != 0 && self.last_character.is_some() && !code.trim().is_empty();
        if is_renamed || has_moved {
            self.array_id += 1;
        }
        if !name.is_empty() {
            self.name = name;
        }
        self.last_character = None;
        self.depth_change = 0;
        self.is_list_continued = false;
    }
}

/// The letters of the variable that `code` assigns to, or else all of its letters.
fn find_name(code: &str) -> String {
    let code = code.replace(ESCAPED_NEWLINE, "");
    let name = match code.rsplit_once('=') {
        Some((target, _)) => split_words(target)
            .filter(|word| word.contains(char::is_alphabetic))
            .last(),
        None => Some(code.as_str()),
    };
    name.unwrap_or_default().matches(char::is_alphabetic).collect()
}

/// Whether the bracket that ends `before` opens a whole array, as in `new int[,] {` or `np.array([`.
fn is_array_start(before: &str, previous: char) -> bool {
    previous == '(' || previous == ']' && before.ends_with('{')
}

fn with_origin(source: Source, origin: Origin) -> Source {
    Source { origin, ..source }
}

fn find_last_character(text: &str) -> Option<char> {
    text.chars().rfind(|&symbol| !is_filler(symbol))
}

/// Whether `text` is a row whose walls are `[]` or `()`.
fn has_bracket_walls(text: &str) -> bool {
    let text = text.trim();
    let has_wall = text.starts_with("[]") || text.ends_with("[]") || text.starts_with("()");
    has_wall && !text.contains(['{', '=', '"'])
}

/// If `text` opens a string and does not close it, returns the start of its content and its closing delimiter.
fn find_multiline_string(text: &str) -> Option<(usize, &'static str)> {
    for (opening, closing) in MULTILINE_DELIMITERS {
        let Some((code, content)) = text.split_once(opening) else {
            continue;
        };
        let is_expression = code.trim_end_matches(['R', ' ']).ends_with(['=', '(']);
        let is_docstring = opening == closing && opening.len() > 1 && code.trim().is_empty();
        if (is_expression || is_docstring) && !content.contains(closing) {
            return Some((code.len() + opening.len(), closing));
        }
    }
    None
}

/// Removes `// ...`, `/* ... */`, and a `#` or `%` comment that follows a row.
fn strip_comments(text: &str) -> String {
    let mut code = text.split_once("//").map_or(text, |(code, _)| code).to_string();
    while let Some(start) = code.find("/*")
        && let Some(length) = code[start..].find("*/")
    {
        code.replace_range(start..start + length + "*/".len(), "");
    }
    if code.contains(['"', '\'']) {
        return code;
    }
    for (index, _) in code.match_indices(['#', '%']) {
        let follows_row = code[..index].trim_end_matches(is_filler).ends_with([']', '}']);
        if follows_row {
            // A comment such as `# start (0, 0)` may give coordinates, so only its brackets are removed.
            let comment = code.split_off(index).replace(BRACKETS, " ");
            return code + &comment;
        }
    }
    code
}

/// The rows in `segment`, which has no brackets.
fn find_rows(segment: &str, is_enclosed: bool, is_nested: bool) -> Vec<&str> {
    let strings = find_string_rows(segment);
    if !strings.is_empty() || !is_enclosed {
        return strings;
    }
    let min_length = if is_nested { 1 } else { MIN_ROW_LENGTH };
    // MATLAB separates rows with semicolons.
    segment
        .split(';')
        .filter(|list| is_cell_list(list, min_length))
        .collect()
}

/// The lines of the quoted strings in `segment`, apart from keys, words and single cells.
fn find_string_rows(segment: &str) -> Vec<&str> {
    let Some(quote) = segment.chars().find(|symbol| "\"'".contains(*symbol)) else {
        return Vec::new();
    };
    let mut strings = Vec::new();
    for (string, following_code) in segment.split(quote).skip(1).tuples() {
        if !following_code.trim_start().starts_with(':') {
            strings.push(string);
        }
    }
    let is_one_cell = |string: &&&str| is_cell(string) && !is_short_row(string);
    let cell_count = strings.iter().take(SAMPLED_ITEM_COUNT).filter(is_one_cell).count();
    if strings.len() > 1 && 2 * cell_count > strings.len().min(SAMPLED_ITEM_COUNT) {
        return Vec::new();
    }
    let lines = strings.into_iter().flat_map(|string| string.split(ESCAPED_NEWLINE));
    lines.filter(|line| line.chars().count() >= MIN_ROW_LENGTH).collect()
}

/// In quotes, `...` is a row of floor and not an ellipsis, and `101` is a row of digits and not a number.
fn is_short_row(string: &str) -> bool {
    string == "..." || string.len() == MIN_ROW_LENGTH && string.chars().all(|digit| "01".contains(digit))
}

fn is_cell_list(text: &str, min_length: usize) -> bool {
    let items = split_words(text).take(SAMPLED_ITEM_COUNT);
    let item_count = items.clone().count();
    item_count >= min_length && 2 * items.filter(|item| is_cell(item)).count() > item_count
}

#[cfg(test)]
mod tests {
    use itertools::Itertools as _;

    use super::{LiteralExtractor, Origin};

    /// The rows of each array, joined with slashes.
    fn extract_arrays(code: &str, origin: Origin) -> Vec<String> {
        let mut extractor = LiteralExtractor::default();
        let mut rows = Vec::new();
        for (index, line) in code.to_uppercase().lines().enumerate() {
            let result = extractor.extract_rows(line, index + 1, &mut |text, source| {
                if source.origin == origin {
                    rows.push((source.array_id, text.to_string()));
                }
                Ok(())
            });
            result.unwrap();
        }
        let arrays = rows.chunk_by(|first, second| first.0 == second.0);
        arrays.map(|rows| rows.iter().map(|row| &row.1).join("/")).collect()
    }

    #[test]
    fn rows_of_one_array_stay_together() {
        for code in [
            "let maze = vec![vec![1,0,1], vec![0,0,1]];",
            "{\"first\": [1,0,1], \"second\": [0,0,1]}",
            "[{\"row\": [1,0,1]},\n {\"row\": [0,0,1]}]",
            "grid[0] = [1,0,1]\ngrid[1] = [0,0,1]",
            "m = [1,0,1;0,0,1];",
            "String text = \"1,0,1\\n\";\ntext += \"0,0,1\\n\";",
        ] {
            assert_eq!(extract_arrays(code, Origin::Literal), ["1,0,1/0,0,1"], "{code}");
        }
    }

    #[test]
    fn different_variables_are_different_arrays() {
        let code = "dx = [0,1,0]\nmaze = [[1,0],[0,0]]\nseen = [[0,0],[0,0]]";
        assert_eq!(extract_arrays(code, Origin::Literal), ["0,1,0", "1,0/0,0", "0,0/0,0"]);
    }

    #[test]
    fn rows_may_share_lines_with_the_quotes_of_a_multiline_string() {
        let code = "maze = \"\"\"#S#\n# #\n#E#\"\"\".split()";
        assert_eq!(extract_arrays(code, Origin::Plain), ["#S#/# #/#E#"]);
    }
}
