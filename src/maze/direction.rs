//! The eight directions of a move, and the rules for diagonal ones.

use clap::ValueEnum;

use self::Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::choice::display_as_choice_name;
use crate::locale::message;

/// The original program's four directions in its order, and then the diagonals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Direction {
    #[default]
    Up,
    Down,
    Left,
    Right,
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
}

impl Direction {
    pub const CARDINAL: [Direction; 4] = [Up, Down, Left, Right];
    pub const ALL: [Direction; 8] = [Up, Down, Left, Right, UpLeft, UpRight, DownLeft, DownRight];
    /// The order in which textbooks number the directions, from 1.
    pub const TEXTBOOK_ORDER: [Direction; 8] = [Right, Down, Left, Up, DownRight, DownLeft, UpRight, UpLeft];

    /// Decodes the three lowest bits. Unlike indexing [`Direction::ALL`], this match compiles to a mask.
    pub(crate) fn from_bits(bits: u8) -> Direction {
        match bits & 0b111 {
            0 => Up,
            1 => Down,
            2 => Left,
            3 => Right,
            4 => UpLeft,
            5 => UpRight,
            6 => DownLeft,
            _ => DownRight,
        }
    }

    /// Parses `U`, `DR` and so on, or a compass point such as `N` or `SE`, in either letter case.
    pub fn from_letters(letters: &str) -> Option<Direction> {
        const COMPASS_POINTS: [&str; 8] = ["N", "S", "W", "E", "NW", "NE", "SW", "SE"];
        Direction::ALL.into_iter().find(|&direction| {
            letters.eq_ignore_ascii_case(direction.get_letters())
                || letters.eq_ignore_ascii_case(COMPASS_POINTS[direction as usize])
        })
    }

    /// `U`, `DR` and so on.
    pub fn get_letters(self) -> &'static str {
        match self {
            Up => "U",
            Down => "D",
            Left => "L",
            Right => "R",
            UpLeft => "UL",
            UpRight => "UR",
            DownLeft => "DL",
            DownRight => "DR",
        }
    }

    /// `up`, `down-right` and so on.
    pub fn get_name(self) -> String {
        match self {
            Up => message!("direction-up"),
            Down => message!("direction-down"),
            Left => message!("direction-left"),
            Right => message!("direction-right"),
            UpLeft => message!("direction-up-left"),
            UpRight => message!("direction-up-right"),
            DownLeft => message!("direction-down-left"),
            DownRight => message!("direction-down-right"),
        }
    }

    pub fn get_opposite(self) -> Direction {
        match self {
            Up => Down,
            Down => Up,
            Left => Right,
            Right => Left,
            UpLeft => DownRight,
            UpRight => DownLeft,
            DownLeft => UpRight,
            DownRight => UpLeft,
        }
    }

    /// Rotates by a quarter turn.
    pub fn rotate_clockwise(self) -> Direction {
        match self {
            Up => Right,
            Right => Down,
            Down => Left,
            Left => Up,
            UpLeft => UpRight,
            UpRight => DownRight,
            DownRight => DownLeft,
            DownLeft => UpLeft,
        }
    }

    /// The change in row, and the change in column.
    pub fn get_delta(self) -> (i32, i32) {
        // A table, because a match on tuples compiles to an unpredictable jump.
        static DELTAS: [(i32, i32); 8] = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];
        DELTAS[self as usize]
    }

    /// The vertical and the horizontal component of a diagonal direction.
    pub fn get_components(self) -> Option<[Direction; 2]> {
        match self {
            Up | Down | Left | Right => None,
            UpLeft => Some([Up, Left]),
            UpRight => Some([Up, Right]),
            DownLeft => Some([Down, Left]),
            DownRight => Some([Down, Right]),
        }
    }

    pub fn is_diagonal(self) -> bool {
        matches!(self, UpLeft | UpRight | DownLeft | DownRight)
    }
}

/// Which diagonal moves are allowed: none, those with floor on both sides, or any that ends on floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum DiagonalRule {
    #[default]
    #[value(name = "none")]
    None,
    #[value(name = "clear")]
    Clear,
    #[value(name = "any")]
    Any,
}

display_as_choice_name!(DiagonalRule);

impl DiagonalRule {
    pub fn get_directions(self) -> &'static [Direction] {
        if self == DiagonalRule::None {
            &Direction::CARDINAL
        } else {
            &Direction::ALL
        }
    }

    pub fn get_description(self) -> String {
        match self {
            DiagonalRule::None => message!("diagonal-rule-none"),
            DiagonalRule::Clear => message!("diagonal-rule-clear"),
            DiagonalRule::Any => message!("diagonal-rule-any"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Direction;

    #[test]
    fn tables_agree_with_the_deltas() {
        for direction in Direction::ALL {
            let (row_delta, column_delta) = direction.get_delta();
            assert_eq!(direction.get_opposite().get_delta(), (-row_delta, -column_delta));
            assert_eq!(direction.rotate_clockwise().get_delta(), (column_delta, -row_delta));
            assert_eq!(direction.is_diagonal(), row_delta * column_delta != 0);
            assert_eq!(Direction::from_bits(direction as u8), direction);
            assert_eq!(Direction::from_letters(direction.get_letters()), Some(direction));
            if let Some(components) = direction.get_components() {
                assert_eq!(
                    components.map(Direction::get_delta),
                    [(row_delta, 0), (0, column_delta)]
                );
            }
        }
    }
}
