//! The lines that pixelmaze writes after the rows of a maze, for what the rows cannot show. A large maze has them
//! before its rows.

use std::str;

use crate::choice::parse_choice;
use crate::maze::{GoalMode, Position, Unit};

#[derive(Default)]
pub struct Trailer {
    pub unit: Option<Unit>,
    pub goal_mode: Option<GoalMode>,
    /// Whether every number in the rows is a cost, even 0.
    pub has_number_costs: bool,
    is_entrance_a_goal: bool,
}

impl Trailer {
    pub fn starts_text(bytes: &[u8]) -> bool {
        Trailer::default().apply_leading_lines(bytes).len() < bytes.len()
    }

    /// Returns `bytes` without the trailer, and the trailer.
    pub fn split_off(bytes: &[u8]) -> (&[u8], Trailer) {
        let mut trailer = Trailer::default();
        let mut rows = trailer.apply_leading_lines(bytes);
        loop {
            let content = rows.trim_ascii_end();
            let Some(line_end) = content.iter().rposition(|&byte| byte == b'\n') else {
                return (rows, trailer);
            };
            let (previous_lines, last_line) = content.split_at(line_end + 1);
            if trailer.apply_line(last_line).is_none() {
                return (rows, trailer);
            }
            rows = previous_lines;
        }
    }

    /// Returns the rest of `bytes`.
    fn apply_leading_lines<'a>(&mut self, bytes: &'a [u8]) -> &'a [u8] {
        let lines = bytes.split_inclusive(|&byte| byte == b'\n');
        let applied_lines = lines.take_while(|line| self.apply_line(line.trim_ascii_end()).is_some());
        &bytes[applied_lines.map(<[u8]>::len).sum()..]
    }

    /// Returns `None` if `line` is not part of a trailer.
    fn apply_line(&mut self, line: &[u8]) -> Option<()> {
        match str::from_utf8(line).ok()?.split_once(": ")? {
            ("unit", name) => self.unit = Some(parse_choice(name).ok()?),
            ("goals", name) => self.goal_mode = Some(parse_choice(name).ok()?),
            ("costs", "numbers") => self.has_number_costs = true,
            ("also a goal", "entrance") => self.is_entrance_a_goal = true,
            _ => return None,
        }
        Some(())
    }

    /// If the entrance is a goal, its position in `rows`: that of `S` or, in the digits format, of `9`.
    pub fn find_entrance_goal(&self, rows: &[u8]) -> Option<Position> {
        if !self.is_entrance_a_goal {
            return None;
        }
        let symbol = if rows.contains(&b'S') { 'S' } else { '9' };
        let mut lines = str::from_utf8(rows).ok()?.lines().enumerate();
        let (row, (line_start, line_end)) = lines.find_map(|(row, line)| Some((row, line.split_once(symbol)?)))?;
        let column = if line_start.ends_with(',') || line_end.starts_with(',') {
            line_start.matches(',').count()
        } else if symbol == '9' {
            line_start.matches(' ').count()
        } else {
            line_start.chars().count()
        };
        Some(Position::new(row, column))
    }
}
