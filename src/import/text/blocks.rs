//! Splits the lines into blocks, each of which may hold one maze.

use super::line::{Line, Origin, is_ruler, split_words};

/// A size line is at most this many lines above its maze.
const MAX_PREAMBLE_LINES: usize = 16;

/// Consecutive lines with no prose between them. It may start or end with notes, such as a size line.
#[derive(Clone)]
pub struct Block<'a> {
    /// The lines that are not blank. Never empty.
    pub lines: Vec<Line<'a>>,
    /// All lines of the input, in order.
    pub context: &'a [Line<'a>],
    /// Whether the block is the whole input, and all of its lines have the same length, as in pixelmaze's output.
    pub is_rectangle: bool,
}

impl<'a> Block<'a> {
    /// The lines of the input from `first_number` to `last_number`.
    pub fn get_context(&self, first_number: usize, last_number: usize) -> &'a [Line<'a>] {
        let start = self.context.partition_point(|line| line.get_number() < first_number);
        let end = self.context.partition_point(|line| line.get_number() <= last_number);
        &self.context[start..end.max(start)]
    }

    /// The lines above `first_row` that may describe the maze, in order: those below any other grid.
    pub fn get_preamble(&self, first_row: &Line) -> &'a [Line<'a>] {
        let number = first_row.get_number();
        let lines = self.get_context(number.saturating_sub(MAX_PREAMBLE_LINES), number - 1);
        let is_in_block = |line: &Line| line.get_number() >= self.lines[0].get_number();
        let is_note = |line: &Line| {
            let is_text = line.is_blank() || line.is_prose() || line.source.origin == Origin::Code;
            is_text || is_in_block(line) || is_ruler(line) || line.parse_header_numbers().is_some()
        };
        let start = lines
            .iter()
            .rposition(|line| !is_note(line))
            .map_or(0, |index| index + 1);
        &lines[start..]
    }
}

pub fn split_blocks<'a>(lines: &'a [Line<'a>]) -> Vec<Block<'a>> {
    let is_rectangle = is_rectangle(trim_empty_lines(lines));
    let mut groups: Vec<Vec<Line>> = vec![Vec::new()];
    for (index, line) in lines.iter().enumerate() {
        if line.is_blank() || line.source.origin == Origin::Code {
            continue;
        }
        let is_separator = line.is_prose() && !is_rectangle && !fits_adjacent_line(lines, index);
        let previous = groups.last().and_then(|group| group.last());
        if is_separator || previous.is_some_and(|previous| starts_new_block(previous, line)) {
            groups.push(Vec::new());
        }
        if !is_separator && let Some(group) = groups.last_mut() {
            group.push(*line);
        }
    }
    groups.retain(|group| !group.is_empty());
    let is_only_block = groups.len() == 1;
    let create_block = |group| Block {
        lines: group,
        context: lines,
        is_rectangle: is_rectangle && is_only_block,
    };
    groups.into_iter().map(create_block).collect()
}

/// Removes the lines at either end that have no characters at all.
pub fn trim_empty_lines<'a>(lines: &'a [Line<'a>]) -> &'a [Line<'a>] {
    let start = lines.iter().position(|line| !line.text.is_empty()).unwrap_or(0);
    let last = lines.iter().rposition(|line| !line.text.is_empty());
    &lines[start..last.map_or(0, |index| index + 1)]
}

fn is_rectangle(lines: &[Line]) -> bool {
    let Some(first) = lines.first() else {
        return false;
    };
    let is_regular = |line: &Line| line.source.origin == Origin::Plain && !has_padding_field(line);
    let have_equal_characters = lines
        .iter()
        .all(|line| !line.is_truncated && count_characters(line) == count_characters(first));
    let have_equal_fields = lines.iter().all(|line| count_fields(line) == count_fields(first));
    lines.iter().all(is_regular) && (have_equal_characters || first.fields.is_some() && have_equal_fields)
}

/// Spreadsheets pad with empty fields, whereas pixelmaze writes a blank cell as one blank.
fn has_padding_field(line: &Line) -> bool {
    let has_blank_field = line.fields.is_some_and(|fields| fields.contains(' '));
    let is_one_character = |field: &str| field.chars().count() == 1;
    let text = if line.is_truncated {
        line.text.trim_end_matches(',')
    } else {
        line.text
    };
    has_blank_field && !text.split(',').all(is_one_character)
}

fn count_characters(line: &Line) -> usize {
    line.text.chars().count()
}

fn count_fields(line: &Line) -> Option<usize> {
    line.fields.map(|fields| fields.chars().count())
}

/// A row of letters can look like a word, so a line as long as its neighbor stays in the block, and is scored.
fn fits_adjacent_line(lines: &[Line], index: usize) -> bool {
    let line = &lines[index];
    let fits = |other: &Line| {
        let has_same_length = match line.fields {
            Some(_) => count_fields(other) == count_fields(line),
            None => other.fields.is_none() && count_characters(other) == count_characters(line),
        };
        has_same_length && other.source.origin == line.source.origin && !is_ruler(other)
    };
    let neighbors = [index.checked_sub(1), Some(index + 1)].into_iter().flatten();
    neighbors.filter_map(|index| lines.get(index)).any(fits)
}

fn starts_new_block(previous: &Line, line: &Line) -> bool {
    // In the input of a contest, the size line of the next case follows the last row directly.
    let is_size_line = line.fields.is_none() && line.text.contains(' ') && line.parse_header_numbers().is_some();
    let count_words = |line: &Line| split_words(line.get_prefix()).count();
    let starts_next_case = is_size_line && previous.text.contains('#') && count_words(previous) != count_words(line);
    previous.source.array_id != line.source.array_id || starts_next_case && !line.text.contains("  ")
}

#[cfg(test)]
mod tests {
    use super::super::document::parse_document;
    use super::{Line, split_blocks};

    fn list_line_numbers(text: &str) -> Vec<Vec<usize>> {
        let (document, _) = parse_document(text);
        let lines = document.list_lines();
        let blocks = split_blocks(&lines);
        blocks
            .iter()
            .map(|block| block.lines.iter().map(Line::get_number).collect())
            .collect()
    }

    #[test]
    fn prose_separates_blocks_but_a_blank_line_does_not() {
        assert_eq!(
            list_line_numbers("S.#\n\n#.E\nAnother maze\n010\n000"),
            [vec![1, 3], vec![5, 6]]
        );
    }

    #[test]
    fn row_that_spells_a_word_stays_in_its_block() {
        assert_eq!(list_line_numbers("My own maze\nWWSWW\nWPAGE\nWWWWW"), [[2, 3, 4]]);
    }

    #[test]
    fn size_line_of_the_next_case_starts_a_block() {
        assert_eq!(
            list_line_numbers("2 4\nS.##\n#..E\n1 4\nS..E"),
            [vec![1, 2, 3], vec![4, 5]]
        );
    }
}
