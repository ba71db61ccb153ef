//! Validates a path as written, or under the assumption that its notation differs from ours.

use itertools::Itertools as _;

use super::diagnostic::NotationMismatch::{
    FromExit, LastMoveFirst, OneBased, OtherDirectionNumbers, SwappedAxes, ZeroBased,
};
use super::diagnostic::{Fault, Hint, NotationMismatch};
use super::position::SignedPosition;
use super::position_list::PositionList;
use super::validator::Validator;
use crate::maze::{DiagonalRule, Direction, Maze};

/// One way to map the text of a path to cells. With no `mismatches` it is our own notation.
pub(super) struct Interpretation<'a> {
    pub maze: &'a Maze,
    pub diagonal_rule: DiagonalRule,
    pub mismatches: &'a [NotationMismatch],
}

/// The moves that a list of positions implies before its first position and after its last.
pub(super) struct ImpliedMoves {
    pub leading: Option<Direction>,
    pub trailing: Option<Direction>,
}

impl Interpretation<'_> {
    /// Returns the first set of mismatches, smallest first, whose interpretation satisfies `is_legal`.
    pub fn find_hint(&self, is_legal: impl Fn(&Interpretation) -> bool) -> Option<Hint> {
        let other_base = if self.maze.grid.base == 0 { OneBased } else { ZeroBased };
        let all_mismatches = [other_base, FromExit, LastMoveFirst, SwappedAxes, OtherDirectionNumbers];
        for mut mismatches in all_mismatches.into_iter().powerset().skip(1) {
            let interpretation = Interpretation {
                mismatches: &mismatches,
                ..*self
            };
            let is_reversed_twice = interpretation.has_mismatch(FromExit) && interpretation.has_mismatch(LastMoveFirst);
            if !is_reversed_twice && is_legal(&interpretation) {
                mismatches.sort();
                return Some(Hint { mismatches });
            }
        }
        None
    }

    fn has_mismatch(&self, mismatch: NotationMismatch) -> bool {
        self.mismatches.contains(&mismatch)
    }

    /// Returns the start and end cells of a path to `goal`. Legality is symmetric, so a reversed path is validated from
    /// the goal.
    fn get_endpoints(&self, goal: usize, is_reversed: bool) -> [usize; 2] {
        if is_reversed {
            [goal, self.maze.entrance]
        } else {
            [self.maze.entrance, goal]
        }
    }

    /// Of several goals, a list leads to the one at its far end, or else to one that is next to that end.
    fn get_list_endpoints(&self, list: &PositionList) -> [usize; 2] {
        let is_reversed = self.is_list_reversed();
        let far_end = self.convert_position(if is_reversed { list.first } else { list.last });
        let declared_end = list
            .get_final_direction()
            .map(|direction| far_end.apply_move(direction));
        let neighbors = Direction::ALL.map(|direction| far_end.apply_move(direction));
        let positions = [far_end].into_iter().chain(declared_end).chain(neighbors);
        let goal = positions
            .filter_map(|position| position.to_cell(self.maze))
            .find(|&cell_index| self.maze.is_goal(cell_index));
        self.get_endpoints(goal.unwrap_or(self.maze.exit), is_reversed)
    }

    fn convert_axes(&self, position: SignedPosition) -> SignedPosition {
        if self.has_mismatch(SwappedAxes) {
            position.swap_axes()
        } else {
            position
        }
    }

    fn convert_position(&self, position: SignedPosition) -> SignedPosition {
        let offset = i64::from(self.has_mismatch(ZeroBased)) - i64::from(self.has_mismatch(OneBased));
        self.convert_axes(position.add_offset(offset, offset))
    }

    /// Returns the converted direction for each of `Direction::ALL`.
    fn get_direction_table(&self) -> [Direction; 8] {
        use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
        const TRANSPOSED: [Direction; 8] = [Left, Right, Up, Down, UpLeft, DownLeft, UpRight, DownRight];
        if self.has_mismatch(SwappedAxes) {
            TRANSPOSED
        } else {
            Direction::ALL
        }
    }

    /// Whether moves whose sum is `displacement` can connect the endpoints. This rejects most interpretations in O(1).
    pub fn connects_endpoints(&self, displacement: SignedPosition) -> bool {
        if self.maze.has_several_goals() {
            return true;
        }
        let [start_index, end_index] = self.get_endpoints(self.maze.exit, self.has_mismatch(FromExit));
        let offset = self.convert_axes(displacement);
        let end = SignedPosition::from_cell(self.maze, start_index).add_offset(offset.row, offset.column);
        end == SignedPosition::from_cell(self.maze, end_index)
    }

    pub fn validate_moves(
        &self,
        mut moves: impl DoubleEndedIterator<Item = Direction>,
        on_move: impl FnMut(Direction),
    ) -> Result<(), Fault> {
        let [start_index, _] = self.get_endpoints(self.maze.exit, self.has_mismatch(FromExit));
        let direction_table = self.get_direction_table();
        let mut validator = Validator::new(self.maze, self.diagonal_rule, start_index, on_move);
        let apply_move = |direction: Direction| validator.apply_move(direction_table[direction as usize]);
        if self.has_mismatch(LastMoveFirst) {
            moves.rev().try_for_each(apply_move)?;
        } else {
            moves.try_for_each(apply_move)?;
        }
        validator.check_end(self.has_mismatch(FromExit))
    }

    fn is_list_reversed(&self) -> bool {
        self.has_mismatch(FromExit) || self.has_mismatch(LastMoveFirst)
    }

    /// A list may omit the entrance, as CS50's programs do. Triples omit the cell that their last move enters.
    pub fn get_implied_moves(&self, list: &PositionList) -> ImpliedMoves {
        let [start, end] = self
            .get_list_endpoints(list)
            .map(|cell| SignedPosition::from_cell(self.maze, cell));
        let first = self.convert_position(list.first);
        let last = self.convert_position(list.last);
        let move_from_start = start.get_direction_to(first);
        let move_to_end = last.get_direction_to(end);

        if self.has_mismatch(LastMoveFirst) && list.has_triples() {
            return ImpliedMoves {
                leading: move_from_start,
                trailing: None,
            };
        }
        let trailing = if last == end && !self.has_move_to_next_goal(list) {
            // Some programs print a triple for the exit too, with an arbitrary number.
            None
        } else if list.has_triples() && !self.has_mismatch(OtherDirectionNumbers) {
            list.get_final_direction()
        } else if list.has_triples() || self.is_list_reversed() {
            move_to_end
        } else {
            None
        };
        let reaches_end = last == end || trailing.is_some() && trailing == move_to_end;
        // A tour may come back through the entrance.
        let is_tour = self.maze.goal_mode.visits_every_goal();
        let may_omit_start = move_from_start.is_some() && reaches_end && !self.is_list_reversed();
        let omits_start = may_omit_start && (is_tour || !self.contains_position(list, start));
        ImpliedMoves {
            leading: if omits_start { move_from_start } else { None },
            trailing,
        }
    }

    /// Whether the last triple of a tour, which is at a goal, leads on to another.
    fn has_move_to_next_goal(&self, list: &PositionList) -> bool {
        let Some(direction) = list.get_final_direction() else {
            return false;
        };
        let next_cell = self
            .convert_position(list.last)
            .apply_move(direction)
            .to_cell(self.maze);
        self.maze.goal_mode.visits_every_goal() && next_cell.is_some_and(|cell_index| self.maze.is_goal(cell_index))
    }

    fn contains_position(&self, list: &PositionList, target: SignedPosition) -> bool {
        let mut position = list.first;
        for direction in list.moves.iter() {
            position = position.apply_move(direction);
            if self.convert_position(position) == target {
                return true;
            }
        }
        false
    }

    pub fn validate_positions(&self, list: &PositionList, on_move: impl FnMut(Direction)) -> Result<(), Fault> {
        let [start_index, _] = self.get_list_endpoints(list);
        let mut validator = Validator::new(self.maze, self.diagonal_rule, start_index, on_move);
        let implied_moves = self.get_implied_moves(list);
        let checks_numbers = list.has_triples() && !self.has_mismatch(OtherDirectionNumbers);
        // In a popped stack, each triple declares the move to the position that is printed before it.
        let is_popped_stack = self.has_mismatch(LastMoveFirst);
        let get_popped_direction = |index: usize| list.declared_directions[index].map(Direction::get_opposite);

        let first = self.convert_position(list.first);
        if let Some(direction) = implied_moves.leading {
            if checks_numbers && is_popped_stack {
                validator.check_declared_direction(direction, get_popped_direction(0))?;
            }
            validator.apply_move(direction)?;
        } else if first != validator.get_position() {
            return Err(Fault::WrongStart {
                start: first,
                entrance: validator.get_position(),
            });
        }

        let direction_table = self.get_direction_table();
        for (index, written_direction) in list.moves.iter().enumerate() {
            let direction = direction_table[written_direction as usize];
            if checks_numbers && is_popped_stack {
                validator.check_declared_direction(direction, get_popped_direction(index + 1))?;
            } else if checks_numbers {
                validator.check_declared_direction(direction, list.declared_directions[index])?;
            }
            validator.apply_move(direction)?;
        }

        if let Some(target) = list.discontinuity {
            return Err(validator.diagnose_move(self.convert_position(target)));
        }
        if let Some(direction) = implied_moves.trailing {
            validator.apply_move(direction)?;
        }
        validator.check_end(self.is_list_reversed())
    }
}
