//! Chooses among the candidates: first the best reading of each block, then the block that is the maze.
//!
//! The winner is refused if it has a defect, or if a different maze comes close.

use std::collections::HashSet;

use anyhow::{Result, bail};

use super::candidate::Candidate;
use super::line::{Line, Origin};
use super::score::{DEFECT, TIE_MARGIN};
use super::summary::describe_reading;
use crate::locale::message;

/// A grid with a shorter side is more likely a list of positions or directions than a maze.
const MIN_MAZE_SIDE: usize = 3;

/// The best of the `candidates` for one block. If another comes close, the result has that as its defect.
pub fn select_reading(mut candidates: Vec<Candidate>) -> Option<Candidate> {
    candidates.retain(|candidate| !is_failed_prose(candidate));
    candidates.sort_by_key(|candidate| candidate.score.penalty);
    if !candidates.first()?.score.is_valid() {
        return select_refusal(candidates);
    }
    let mut ranking = candidates.into_iter();
    let mut best = ranking.next()?;
    let tie = ranking
        .filter(|rival| rival.score.is_valid())
        .find_map(|rival| describe_tie(&best, &rival));
    if let Some(message) = tie {
        best.score.add_defect_message(message);
    }
    Some(best)
}

/// Chooses whose defect to report. If keeping more lines has a defect too, and scores nearly as well, then that is
/// the true cause, and the doubt about a dropped line is not. `ranking` starts with the best candidate.
fn select_refusal(ranking: Vec<Candidate>) -> Option<Candidate> {
    let format = ranking.first()?.grid.format;
    let max_penalty = ranking.first()?.score.penalty + DEFECT;
    let is_close = |candidate: &Candidate| {
        !candidate.score.is_valid() && candidate.grid.format == format && candidate.score.penalty < max_penalty
    };
    let count_lines =
        |candidate: &Candidate| candidate.grid.get_last_line_number() - candidate.grid.get_first_line_number();
    ranking.into_iter().filter(is_close).rev().max_by_key(count_lines)
}

/// Lines of prose stay in a block in case they are rows of letters. These were not.
fn is_failed_prose(candidate: &Candidate) -> bool {
    let rows = &candidate.grid.rows;
    !candidate.score.is_valid() && rows.len() < MIN_MAZE_SIDE && rows.iter().all(|row| row.line.is_prose())
}

fn describe_tie(best: &Candidate, rival: &Candidate) -> Option<String> {
    // However it scores, a line that is a row in a valid reading is never dropped.
    let rival_lines = rival.grid.get_first_line_number()..=rival.grid.get_last_line_number();
    let disputed_line = best
        .doubtful_line_numbers
        .iter()
        .find(|&number| rival_lines.contains(number));
    if let Some(&line) = disputed_line
        && rival.grid.format == best.grid.format
    {
        return Some(message!("text-outer-row-ambiguous", line));
    }
    if rival.score.penalty - best.score.penalty >= TIE_MARGIN || rival.grid.has_same_cells(&best.grid) {
        return None;
    }
    let first = describe_reading(&best.grid);
    let second = describe_reading(&rival.grid);
    Some(message!("text-readings-tied", first, second))
}

/// The maze, and the readings of all other blocks.
pub struct Verdict<'a> {
    pub winner: Candidate<'a>,
    pub other_readings: Vec<Candidate<'a>>,
}

impl<'a> Verdict<'a> {
    pub fn iter_other_grids(&self) -> impl Iterator<Item = &Candidate<'a>> {
        self.other_readings
            .iter()
            .filter(|reading| reading.grid.rows.len() >= MIN_MAZE_SIDE)
    }

    /// Those of `lines` that are not rows of any grid.
    pub fn list_notes(&self, lines: &[Line<'a>]) -> Vec<Line<'a>> {
        let is_grid = |reading: &&Candidate| rank_reading(reading).resembles_maze;
        let grids = self.iter_other_grids().filter(is_grid).chain([&self.winner]);
        let row_numbers: HashSet<usize> = grids
            .flat_map(|reading| &reading.grid.rows)
            .map(|row| row.line.get_number())
            .collect();
        let is_note = |line: &&Line| line.source.origin == Origin::Code || !row_numbers.contains(&line.get_number());
        lines.iter().filter(is_note).copied().collect()
    }
}

/// Chooses among the best `readings` of all blocks, which are in the order of the input.
pub fn select_maze(mut readings: Vec<Candidate>) -> Result<Option<Verdict>> {
    // Of equal ranks, the first wins.
    let Some(best_index) = (0..readings.len())
        .rev()
        .max_by_key(|&index| rank_reading(&readings[index]))
    else {
        return Ok(None);
    };
    let mut winner = readings.remove(best_index);
    if let Some(defect) = winner.score.defect.take() {
        return Err(defect);
    }
    for (index, other) in readings.iter().enumerate() {
        check_other_block(&winner, other, index < best_index)?;
    }
    Ok(Some(Verdict {
        winner,
        other_readings: readings,
    }))
}

/// Compared field by field.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct BlockRank {
    /// False for an array of one symbol, such as `visited`, for a list of positions, and for lines of code.
    resembles_maze: bool,
    /// False for a line that only gives numbers.
    has_several_rows: bool,
    cell_count: usize,
}

fn rank_reading(reading: &Candidate) -> BlockRank {
    let size = reading.grid.get_size();
    let has_maze_shape = size.height > 1 && size.width >= MIN_MAZE_SIDE;
    BlockRank {
        resembles_maze: has_maze_shape && reading.legend.has_maze_alphabet(),
        has_several_rows: size.height > 1,
        cell_count: size.get_area(),
    }
}

/// Fails if `other` may be a part of the maze, or a second maze.
fn check_other_block(winner: &Candidate, other: &Candidate, is_other_above: bool) -> Result<()> {
    let (upper, lower) = if is_other_above {
        (other, winner)
    } else {
        (winner, other)
    };
    let line = lower.grid.get_first_line_number();
    let line_distance = line.saturating_sub(upper.grid.get_last_line_number());
    let other_size = other.grid.get_size();
    let winner_source = winner.grid.rows[0].line.source;
    let other_source = other.grid.rows[0].line.source;
    let is_same_array = winner_source.array_id == other_source.array_id;
    let width_difference = other_size.width.abs_diff(winner.grid.get_size().width);
    let is_confirmed = winner.size_line.is_confirmed();

    let shares_symbols = other.legend.shares_most_cells(&winner.legend);
    if is_same_array
        && line_distance == 2
        && width_difference <= 1
        && shares_symbols
        && !is_confirmed
        && !is_solved_copy(winner, other)
    {
        bail!(message!("text-line-between-rows", line = line - 1));
    }
    let is_stray_row = other_size.height == 1 && line_distance <= 1 && width_difference == 0 && shares_symbols;
    if is_stray_row && !is_confirmed {
        bail!(message!(
            "text-outer-row-ambiguous",
            line = other.grid.get_first_line_number()
        ));
    }

    let is_second_maze = if !is_same_array || other_source.origin == Origin::Literal {
        // A program may have many arrays, of which the largest is the maze.
        rank_reading(other) == rank_reading(winner) && !other.grid.has_same_cells(&winner.grid)
    } else {
        // A size line vouches only for the first maze.
        let is_maze = rank_reading(other).resembles_maze && other_size.height >= MIN_MAZE_SIDE;
        is_maze && (is_other_above || !is_confirmed)
    };
    if is_second_maze && !is_solved_copy(winner, other) {
        bail!(message!(
            "text-second-maze",
            line,
            first_line = upper.grid.get_first_line_number()
        ));
    }
    Ok(())
}

/// Whether `other` follows `winner`, has the same walls, and adds marks on the floor, as a solver prints it.
fn is_solved_copy(winner: &Candidate, other: &Candidate) -> bool {
    let is_below = other.grid.get_first_line_number() > winner.grid.get_last_line_number();
    if !is_below || other.grid.get_size() != winner.grid.get_size() || other.grid.has_same_cells(&winner.grid) {
        return false;
    }
    let walls = &winner.legend.walls;
    let has_new_symbol = other
        .legend
        .list_symbols()
        .any(|symbol| winner.legend.get_count(symbol) == 0);
    let mut row_pairs = winner.grid.rows.iter().zip(&other.grid.rows);
    has_new_symbol
        && row_pairs.all(|(first, second)| {
            let mut cell_pairs = first.cells.chars().zip(second.cells.chars());
            cell_pairs.all(|(first, second)| walls.contains(first) == walls.contains(second))
        })
}

#[cfg(test)]
mod tests {
    use super::super::grid::{Format, SymbolGrid, create_rows};
    use super::super::legend::Legend;
    use super::super::score::Score;
    use super::super::surroundings::SizeLine;
    use super::{Candidate, TIE_MARGIN, select_reading};

    fn create_candidate(texts: &[&'static str], format: Format, penalty: i64) -> Candidate<'static> {
        let grid = SymbolGrid {
            rows: create_rows(texts),
            format,
        };
        Candidate {
            legend: Legend::count_symbols(&grid),
            grid,
            score: Score { penalty, defect: None },
            size_line: SizeLine::Absent,
            doubtful_line_numbers: Vec::new(),
        }
    }

    fn judge_pair(rival_rows: &[&'static str], rival_penalty: i64) -> Option<String> {
        let rival = create_candidate(rival_rows, Format::Characters, rival_penalty);
        let best = create_candidate(&["S#", "#E"], Format::Words, 0);
        let winner = select_reading(vec![rival, best]).unwrap();
        assert_eq!(winner.grid.format, Format::Words);
        winner.score.defect.map(|defect| defect.to_string())
    }

    #[test]
    fn near_tie_between_different_mazes_names_both() {
        let message = judge_pair(&["S #", "# E"], TIE_MARGIN - 1).unwrap();
        assert!(message.contains("2x2") && message.contains("3x2"), "{message}");
    }

    #[test]
    fn clear_winner_and_equal_mazes_are_accepted() {
        assert_eq!(judge_pair(&["S #", "# E"], TIE_MARGIN), None);
        assert_eq!(judge_pair(&["S#", "#E"], 1), None);
    }
}
