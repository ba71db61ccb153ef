//! Drawings made of `+--+`, `_|` or box characters. Walls run from post to post, and w by h rooms become 2w+1 by
//! 2h+1 cells.

use std::ops::RangeInclusive;

use anyhow::{Result, bail, ensure};

use super::SAMPLED_LINE_COUNT;
use crate::import::text::grid::{Row, collect_cells};
use crate::import::text::line::TextLocation;
use crate::locale::message;
use crate::maze::{Position, Size};

/// The directions in which a glyph reaches out from its center, as bit flags.
type Arms = u8;
const UP: Arms = 1;
const DOWN: Arms = 2;
const LEFT: Arms = 4;
const RIGHT: Arms = 8;
const VERTICAL: Arms = UP | DOWN;
const HORIZONTAL: Arms = LEFT | RIGHT;
const GLYPHS_BY_ARM: [(Arms, &str); 4] = [
    (UP, "|+│┃║└┗╚╰┘┛╝╯├┣╠┤┫╣┴┻╩┼╋╬╵╹"),
    (DOWN, "|+│┃║┌┏╔╭┐┓╗╮├┣╠┤┫╣┬┳╦┼╋╬╷╻"),
    (LEFT, "-_+─━═┐┓╗╮┘┛╝╯┤┫╣┬┳╦┴┻╩┼╋╬╴╸"),
    (RIGHT, "-_+─━═┌┏╔╭└┗╚╰├┣╠┬┳╦┴┻╩┼╋╬╶╺"),
];

/// The symbol of every wall in the converted rows.
const WALL: char = '|';
/// In a `_|` drawing, this is under a mark, where the wall cannot be seen.
const HIDDEN: char = '\0';
/// This many lines are enough to measure the distance between posts.
const MEASURED_LINE_COUNT: usize = 200;
/// An error message quotes at most this many characters of a cell.
const MAX_QUOTED_GLYPHS: usize = 20;

fn get_arms(glyph: char) -> Arms {
    if !matches!(glyph, '|' | '+' | '-' | '_' | '─'..='╿') {
        return 0;
    }
    let matching_arms = GLYPHS_BY_ARM.iter().filter(|(_, glyphs)| glyphs.contains(glyph));
    matching_arms.map(|(arm, _)| arm).sum()
}

pub fn is_stroke(glyph: char) -> bool {
    get_arms(glyph) != 0
}

/// Whether `rows` start with a line of strokes and posts, and have both horizontal and vertical strokes.
pub fn is_drawing(rows: &[Row]) -> bool {
    let has_stroke = |arms: Arms| {
        let is_match = |glyph: char| glyph != '+' && get_arms(glyph) & arms != 0;
        rows.iter()
            .take(SAMPLED_LINE_COUNT)
            .any(|row| row.line.get_prefix().contains(is_match))
    };
    let first_line = rows[0].line.get_prefix();
    let other_count = first_line
        .matches(|glyph| !is_stroke(glyph) && !" O.".contains(glyph))
        .count();
    2 * other_count < first_line.chars().count() && has_stroke(VERTICAL) && has_stroke(HORIZONTAL)
}

/// Converts `rows` of characters to rows of cells. The error names the first glyph that does not fit.
pub fn convert_drawing<'a>(rows: &[Row<'a>]) -> Result<Vec<Row<'a>>> {
    let drawing = Drawing {
        rows,
        has_underscores: rows[0].cells.contains('_'),
    };
    let pitch = drawing.measure_pitch()?;
    let size = drawing.measure_size(pitch)?;
    let mut cell_rows = Vec::new();
    for row in 0..size.height {
        let y_range = get_span(row, pitch.height);
        let y = *y_range.start();
        let band: Vec<Vec<char>> = y_range.map(|y| drawing.iter_glyphs(y).collect()).collect();
        let mut cells = String::new();
        for column in 0..size.width {
            let x_range = get_span(column, pitch.width);
            let mut glyphs = Vec::new();
            for line in &band {
                glyphs.extend(x_range.clone().map(|x| line.get(x).copied().unwrap_or(' ')));
            }
            glyphs.retain(|&glyph| glyph != HIDDEN);
            let position = Position::new(row, column);
            let Some(cell) = convert_cell(&glyphs, position, pitch) else {
                bail!(describe_invalid_cell(
                    position,
                    drawing.get_location(*x_range.start(), y),
                    &glyphs
                ));
            };
            cells.push(cell);
        }
        cell_rows.push(Row {
            cells: collect_cells(cells.len(), cells.chars())?,
            line: drawing.get_row(y).line,
        });
    }
    Ok(cell_rows)
}

/// Glyphs by `x` and `y`. A line of a `_|` drawing counts as two: its rooms, and the walls below those rooms.
struct Drawing<'a, 'b> {
    rows: &'b [Row<'a>],
    has_underscores: bool,
}

impl<'a> Drawing<'a, '_> {
    fn get_height(&self) -> usize {
        if self.has_underscores {
            2 * self.rows.len() - 1
        } else {
            self.rows.len()
        }
    }

    fn get_row(&self, y: usize) -> &Row<'a> {
        &self.rows[if self.has_underscores { y.div_ceil(2) } else { y }]
    }

    fn get_location(&self, x: usize, y: usize) -> TextLocation {
        self.get_row(y).line.get_location(x)
    }

    fn iter_glyphs(&self, y: usize) -> impl Iterator<Item = char> {
        let is_wall_line = y.is_multiple_of(2);
        self.get_row(y).cells.trim_end().chars().map(move |glyph| match glyph {
            _ if !self.has_underscores => glyph,
            '_' if !is_wall_line => ' ',
            _ if is_wall_line && !" _".contains(glyph) => HIDDEN,
            _ => glyph,
        })
    }

    /// The distance between posts along each axis, or 0 if there is only one post.
    fn measure_pitch(&self) -> Result<Size> {
        let mut pitch = Size::new(0, if self.has_underscores { 2 } else { 0 });
        for y in 0..self.get_height().min(MEASURED_LINE_COUNT) {
            for (x, glyph) in self.iter_glyphs(y).enumerate() {
                let arms = if glyph == 'O' && y == 0 {
                    VERTICAL | HORIZONTAL
                } else {
                    get_arms(glyph)
                };
                if arms == 0 {
                    continue;
                }
                if arms != HORIZONTAL {
                    pitch.width = compute_gcd(pitch.width, x);
                }
                if arms != VERTICAL {
                    pitch.height = compute_gcd(pitch.height, y);
                }
                // Only box characters can show a wall with nothing between two posts.
                if glyph.is_ascii() && (pitch.width == 1 || pitch.height == 1) {
                    bail!(message!(
                        "text-drawing-misaligned",
                        location = self.get_location(x, y),
                        found = glyph
                    ));
                }
            }
        }
        Ok(pitch)
    }

    /// The size in cells.
    fn measure_size(&self, pitch: Size) -> Result<Size> {
        let bottom = self.get_height() - 1;
        ensure!(
            pitch.width > 0 && pitch.height > 0 && bottom.is_multiple_of(pitch.height),
            message!("text-drawing-bottom-missing", location = self.get_location(0, bottom))
        );
        let widest_y = (0..=bottom).max_by_key(|&y| self.get_row(y).get_width()).unwrap_or(0);
        let right = self.get_row(widest_y).get_width() - 1;
        ensure!(
            right.is_multiple_of(pitch.width),
            message!(
                "text-drawing-line-too-long",
                location = self.get_location(right, widest_y)
            )
        );
        Size::new(right / pitch.width * 2 + 1, bottom / pitch.height * 2 + 1).check_limit()
    }
}

/// The coordinates of the glyphs of the row or column `index`. With no glyph between two posts, it is both posts.
fn get_span(index: usize, pitch: usize) -> RangeInclusive<usize> {
    let post = index / 2 * pitch;
    if index.is_multiple_of(2) {
        post..=post
    } else if pitch == 1 {
        post..=post + 1
    } else {
        post + 1..=post + pitch - 1
    }
}

/// The symbol of the cell at `position`, or `None` if its `glyphs` are not valid there.
fn convert_cell(glyphs: &[char], position: Position, pitch: Size) -> Option<char> {
    let first = glyphs.iter().copied().find(|&glyph| glyph != ' ').unwrap_or(' ');
    let join_posts = |first_arm: Arms, second_arm: Arms| match *glyphs {
        [first, second] if get_arms(first) & first_arm != 0 && get_arms(second) & second_arm != 0 => WALL,
        _ => ' ',
    };
    let is_wall = |arms: Arms| first != ' ' && glyphs.iter().all(|&glyph| get_arms(glyph) == arms);
    let is_open = glyphs
        .iter()
        .all(|&glyph| !is_stroke(glyph) && (glyph == first || glyph == ' '));
    match (position.row % 2, position.column % 2) {
        (0, 0) if !first.is_alphanumeric() || first == 'O' => Some(WALL),
        (0, 0) => None,
        (0, 1) if pitch.width == 1 => Some(join_posts(RIGHT, LEFT)),
        (1, 0) if pitch.height == 1 => Some(join_posts(DOWN, UP)),
        (1, 1) if pitch.width == 1 || pitch.height == 1 => Some(' '),
        (0, 1) if is_wall(HORIZONTAL) => Some(WALL),
        (1, 0) if is_wall(VERTICAL) => Some(WALL),
        _ if is_open => Some(first),
        _ => None,
    }
}

fn describe_invalid_cell(position: Position, location: TextLocation, glyphs: &[char]) -> String {
    let quoted: String = glyphs.iter().take(MAX_QUOTED_GLYPHS).collect();
    let found = quoted.replace(char::is_control, "?");
    match (position.row % 2, position.column % 2) {
        (0, 0) => message!("text-drawing-corner-invalid", location, found),
        (0, _) => message!("text-drawing-horizontal-wall-invalid", location, found),
        (_, 0) => message!("text-drawing-vertical-wall-invalid", location, found),
        _ => message!("text-drawing-room-invalid", location, found),
    }
}

fn compute_gcd(first: usize, second: usize) -> usize {
    if second == 0 {
        first
    } else {
        compute_gcd(second, first % second)
    }
}

#[cfg(test)]
mod tests {
    use super::convert_drawing;
    use crate::import::text::grid::create_rows;

    #[test]
    fn two_rooms_become_five_by_three_cells() {
        for texts in [
            &["+---+---+", "| S   E |", "+---+---+"][..],
            &["┌───┬───┐", "│ S   E │", "└───┴───┘"],
        ] {
            let rows = convert_drawing(&create_rows(texts)).unwrap();
            let cells: Vec<&str> = rows.iter().map(|row| &*row.cells).collect();
            assert_eq!(cells, ["|||||", "|S E|", "|||||"]);
        }
    }
}
