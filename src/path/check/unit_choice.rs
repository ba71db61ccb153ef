//! Decides whether an answer counts in cells or in rooms.

use super::diagnostic::{Diagnostic, Fault};
use super::result::CheckResult;
use super::submission::{Notation, SubmittedPath};
use crate::maze::{DiagonalRule, Maze, Unit};

/// A path in one unit is unlikely to have this many legal moves in the other by chance.
const MIN_CONVINCING_MOVE_COUNT: usize = 8;

impl SubmittedPath {
    /// Changes the unit of `maze` if this path is wrong in it, and is evidently in the other unit.
    /// Returns whether it did.
    pub fn adopt_unit(&self, maze: &mut Maze, diagonal_rule: DiagonalRule) -> bool {
        // Marks are read in the maze's unit, whatever the program that printed them counted.
        if let SubmittedPath::Parsed(answer) = self
            && let Notation::Marks { .. } = answer.source.notation
        {
            return false;
        }
        if diagonal_rule != DiagonalRule::None || !maze.grid.has_rooms() {
            return false;
        }
        let own_result = self.check_without_trail(maze, diagonal_rule);
        if own_result.invalid_move.is_none() {
            return false;
        }

        let own_unit = maze.grid.unit;
        let own_entrance = maze.entrance;
        let own_goals = Vec::from_iter(maze.iter_goals());
        let other_unit = match own_unit {
            Unit::Cell => Unit::Room,
            Unit::Room => Unit::Cell,
        };
        if maze.set_unit(other_unit).is_err() {
            return false;
        }
        if is_better_fit(&self.check_without_trail(maze, diagonal_rule), &own_result) {
            return true;
        }
        maze.grid.unit = own_unit;
        maze.entrance = own_entrance;
        maze.set_goals(own_goals);
        false
    }
}

/// `own` is a wrong path.
fn is_better_fit(other: &CheckResult, own: &CheckResult) -> bool {
    if other.invalid_move.is_none() {
        return true;
    }
    if own.hint.is_some() {
        return false;
    }
    let has_wrong_start = matches!(own.invalid_move, Some((Diagnostic::Fault(Fault::WrongStart { .. }), _)));
    let min_move_count = if has_wrong_start { 2 } else { MIN_CONVINCING_MOVE_COUNT };
    other.hint.is_some() || other.legal_move_count >= min_move_count.max(own.legal_move_count + 1)
}
