//! What encloses a grid and is not part of the maze: a printed frame, or the prefix of a quotation or a comment.

use super::blocks::Block;
use super::formats::is_stroke;
use super::line::{Line, Source, is_table_rule};

const SIDE_GLYPHS: [char; 4] = ['|', '│', '┃', '║'];
const LINE_PREFIXES: [&str; 3] = ["> ", "// ", "* "];
const COMMENT_DELIMITERS: [&str; 3] = ["/*", "/**", "*/"];

/// Returns the lines inside the frame, if `block` has a closed frame with no stroke inside it.
pub fn strip_frame<'a>(block: &Block<'a>) -> Option<Block<'a>> {
    let [top, rows @ .., bottom] = &block.lines[..] else {
        return None;
    };
    if rows.len() < 2 || !is_table_rule(top) || !is_table_rule(bottom) {
        return None;
    }
    let mut lines = Vec::new();
    for row in rows {
        let after_side = row.text.trim_start().strip_prefix(SIDE_GLYPHS)?;
        let text = after_side.trim_end().strip_suffix(SIDE_GLYPHS)?;
        if text.contains(is_stroke) {
            return None;
        }
        let source = Source {
            offset: row.source.offset + row.text.chars().count() - after_side.chars().count(),
            ..row.source
        };
        lines.push(Line { text, source, ..*row });
    }
    Some(Block {
        lines,
        context: block.context,
        is_rectangle: false,
    })
}

/// Returns the lines of `block` without their prefix, if all have the same one.
pub fn strip_line_prefix<'a>(block: &Block<'a>) -> Option<Block<'a>> {
    let mut lines = block.lines.clone();
    lines.retain(|line| !COMMENT_DELIMITERS.contains(&line.text.trim()));
    let first_text = lines.first()?.text.trim_start();
    let prefix = LINE_PREFIXES
        .into_iter()
        .find(|prefix| first_text.starts_with(prefix))?;
    // Outside a block comment, a star is a wall.
    if prefix == "* " && lines.len() == block.lines.len() {
        return None;
    }
    for line in &mut lines {
        let text = line.text.trim_start().strip_prefix(prefix)?;
        line.source.offset += line.text.len() - text.len();
        line.text = text;
    }
    Some(Block {
        lines,
        context: block.context,
        is_rectangle: false,
    })
}

#[cfg(test)]
mod tests {
    use super::super::blocks::split_blocks;
    use super::super::document::parse_document;
    use super::strip_frame;

    fn count_framed_lines(text: &str) -> Option<usize> {
        let (document, _) = parse_document(text);
        let lines = document.list_lines();
        Some(strip_frame(&split_blocks(&lines)[0])?.lines.len())
    }

    #[test]
    fn drawing_with_inner_walls_has_no_frame() {
        assert_eq!(count_framed_lines("+---+\n|S.#|\n|#.E|\n+---+"), Some(2));
        assert_eq!(count_framed_lines("+---+\n|S| |\n|  E|\n+---+"), None);
    }
}
