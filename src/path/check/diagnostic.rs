//! Faults in a submitted path, and hints about its notation.

use std::fmt;

use super::position::SignedPosition;
use crate::locale::message;
use crate::maze::Direction;

/// A message about a wrong path.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
pub enum Diagnostic {
    Fault(Fault),
    Hint(Hint),
}

/// The first error in a path. `move_number` starts at 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    WrongStart {
        start: SignedPosition,
        entrance: SignedPosition,
    },
    InvalidMove {
        move_number: usize,
        from: SignedPosition,
        to: SignedPosition,
        error: MoveError,
    },
    WrongEnd {
        move_number: usize,
        end: SignedPosition,
        exit: SignedPosition,
    },
    /// Any of several goals would do.
    EndIsNoGoal { move_number: usize, end: SignedPosition },
    /// The path must visit every goal, and `count` of them are left.
    MissedGoals {
        move_number: usize,
        end: SignedPosition,
        count: usize,
        first_goal: SignedPosition,
    },
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let text = match *self {
            Fault::WrongStart { start, entrance } => message!("answers-fault-wrong-start", start, entrance),
            Fault::InvalidMove {
                move_number,
                from,
                to,
                error,
            } => {
                message!("answers-fault-invalid-move", move_number, from, to, error)
            }
            Fault::WrongEnd { move_number, end, exit } => message!("answers-fault-wrong-end", move_number, end, exit),
            Fault::EndIsNoGoal { move_number, end } => message!("answers-fault-end-is-no-goal", move_number, end),
            Fault::MissedGoals {
                move_number,
                end,
                count,
                first_goal,
            } => message!("answers-fault-missed-goals", move_number, end, count, first_goal),
        };
        formatter.write_str(&text)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    OutOfBounds,
    SameCell,
    NotAdjacent,
    Wall,
    WallBetweenRooms,
    DiagonalDisabled,
    DiagonalInRooms,
    CornerCut,
    WrongDirectionNumber { actual: Direction, declared: Direction },
    UnknownDirectionNumber { actual: Direction },
}

impl fmt::Display for MoveError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let text = match *self {
            MoveError::OutOfBounds => message!("answers-move-out-of-bounds"),
            MoveError::SameCell => message!("answers-move-same-cell"),
            MoveError::NotAdjacent => message!("answers-move-not-adjacent"),
            MoveError::Wall => message!("answers-move-wall"),
            MoveError::DiagonalDisabled => message!("answers-move-diagonal-disabled"),
            MoveError::WallBetweenRooms => message!("answers-move-wall-between-rooms"),
            MoveError::DiagonalInRooms => message!("answers-move-diagonal-in-rooms"),
            MoveError::CornerCut => message!("answers-move-corner-cut"),
            MoveError::WrongDirectionNumber { actual, declared } => message!(
                "answers-move-wrong-direction-number",
                expected = format_direction(actual),
                found = format_direction(declared)
            ),
            MoveError::UnknownDirectionNumber { actual } => {
                message!(
                    "answers-move-unknown-direction-number",
                    expected = format_direction(actual)
                )
            }
        };
        formatter.write_str(&text)
    }
}

/// For example `2 (down)`.
fn format_direction(direction: Direction) -> String {
    let index = Direction::TEXTBOOK_ORDER.iter().position(|&other| other == direction);
    let number = 1 + index.expect("TEXTBOOK_ORDER has every direction");
    message!("answers-direction-number", number, name = direction.get_name())
}

/// The differences in notation that would make a wrong path legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub mismatches: Vec<NotationMismatch>,
}

impl fmt::Display for Hint {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let descriptions = self.mismatches.iter().map(|mismatch| mismatch.get_description());
        let conditions = descriptions.reduce(|items, last| message!("list-last-item", items, last));
        formatter.write_str(&message!("answers-hint", conditions = conditions.unwrap_or_default()))
    }
}

/// A common difference between another program's notation and ours. A hint lists them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NotationMismatch {
    OneBased,
    ZeroBased,
    SwappedAxes,
    /// The path leads from the exit to the entrance.
    FromExit,
    /// The forward moves or triples, in the order in which a stack pops them.
    LastMoveFirst,
    OtherDirectionNumbers,
}

impl NotationMismatch {
    fn get_description(self) -> String {
        match self {
            NotationMismatch::OneBased => message!("answers-hint-one-based"),
            NotationMismatch::ZeroBased => message!("answers-hint-zero-based"),
            NotationMismatch::SwappedAxes => message!("answers-hint-swapped-axes"),
            NotationMismatch::FromExit | NotationMismatch::LastMoveFirst => message!("answers-hint-reversed"),
            NotationMismatch::OtherDirectionNumbers => message!("answers-hint-direction-numbers"),
        }
    }
}
