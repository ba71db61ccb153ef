//! Table rows in GitHub-flavored Markdown.

use std::borrow::Borrow;
use std::io::Write;

use anyhow::Result;

/// Inline syntax that a backslash disables.
const INLINE_SYNTAX: &str = "\\|*_`<>[]&~$";
/// These start links, mentions, issue references and emoji. GitHub finds those after it has removed backslashes,
/// so only a code span disables them.
const AUTOLINK_MARKERS: [&str; 4] = ["@", ":", "#", "www."];

/// `fields` must already be escaped.
pub fn write_markdown_row(output: &mut dyn Write, fields: &[impl Borrow<str>]) -> Result<()> {
    writeln!(output, "| {} |", fields.join(" | "))?;
    Ok(())
}

/// Returns a table field that is rendered as exactly `text`.
pub fn escape_markdown(text: &str) -> String {
    let lowercase = text.to_ascii_lowercase();
    let has_autolink = AUTOLINK_MARKERS.iter().any(|marker| lowercase.contains(marker));
    // A table trims the whitespace around a field.
    if has_autolink || text.trim() != text {
        return format_code_span(text);
    }
    let mut escaped = String::new();
    for character in text.chars() {
        if INLINE_SYNTAX.contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

fn format_code_span(text: &str) -> String {
    let longest_backtick_run = text
        .split(|character| character != '`')
        .map(str::len)
        .max()
        .unwrap_or(0);
    let delimiter = "`".repeat(longest_backtick_run + 1);
    // The parser removes one space from each end. A pipe ends the field even inside a code span.
    format!("{delimiter} {} {delimiter}", text.replace('|', "\\|"))
}
