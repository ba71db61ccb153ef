//! The words and letters that have a meaning in an answer.

use crate::maze::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    Direction(Direction),
    /// Labels the list to check.
    PathLabel,
    /// Labels a list of cells that is not a path.
    SearchLabel,
    /// Names a field that is neither, and so ends the scope of an earlier label on its line.
    OtherLabel,
    /// Names the entrance or the exit.
    Endpoint,
    /// Names a coordinate, as in `row 1, col 2`.
    Axis,
    /// Names a number that is not a coordinate, as in `(x=1, y=2, cost=7)`.
    Metric,
    /// NumPy prints a scalar as `np.int64(1)`.
    ScalarType,
    /// May occur between two moves.
    Connective,
    /// `step` is both a `Metric` and a `Connective`.
    Step,
}

/// `word` must be in lowercase.
pub fn find_keyword(word: &str) -> Option<Keyword> {
    let keyword = match word {
        "up" | "north" => Keyword::Direction(Direction::Up),
        "down" | "south" => Keyword::Direction(Direction::Down),
        "left" | "west" => Keyword::Direction(Direction::Left),
        "right" | "east" => Keyword::Direction(Direction::Right),
        "path" | "route" | "solution" | "answer" | "directions" | "moves" | "actions" => Keyword::PathLabel,
        "visited" | "visit" | "visiting" | "explored" | "exploring" | "expanded" | "expanding" | "searched"
        | "traversal" | "frontier" | "queue" | "closed" | "walls" | "obstacles" => Keyword::SearchLabel,
        "solver" => Keyword::OtherLabel,
        "start" | "entrance" | "source" | "end" | "exit" | "goal" | "target" | "finish" | "起点" | "终点" | "入口"
        | "出口" => Keyword::Endpoint,
        "row" | "col" | "column" | "x" | "y" => Keyword::Axis,
        "cost" | "index" | "depth" | "dist" | "distance" => Keyword::Metric,
        "np" | "int32" | "int64" | "float32" | "float64" => Keyword::ScalarType,
        "move" | "go" | "then" | "and" | "direction" | "dir" => Keyword::Connective,
        "step" => Keyword::Step,
        _ if word.is_ascii() => return None,
        // Chinese has no spaces between words.
        _ if contains_any(word, &["路径", "路线", "通路"]) => Keyword::PathLabel,
        _ if contains_any(word, &["访问", "探索", "遍历"]) => Keyword::SearchLabel,
        _ => return None,
    };
    Some(keyword)
}

fn contains_any(word: &str, patterns: &[&str]) -> bool {
    patterns.iter().any(|pattern| word.contains(pattern))
}

/// A set of letters that denote moves. A word is a sequence of moves only if all its letters are from one alphabet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alphabet {
    UppercaseRelative,
    LowercaseRelative,
    UppercaseCompass,
    LowercaseCompass,
    Arrows,
    Chinese,
}

#[inline]
pub fn parse_move_letter(letter: char) -> Option<(Direction, Alphabet)> {
    let direction = match letter.to_ascii_uppercase() {
        'U' | 'N' | '↑' | '上' | '北' => Direction::Up,
        'D' | 'S' | '↓' | '下' | '南' => Direction::Down,
        'L' | 'W' | '←' | '左' | '西' => Direction::Left,
        'R' | 'E' | '→' | '右' | '东' => Direction::Right,
        _ => return None,
    };
    let alphabet = match letter {
        'U' | 'D' | 'L' | 'R' => Alphabet::UppercaseRelative,
        'u' | 'd' | 'l' | 'r' => Alphabet::LowercaseRelative,
        'N' | 'S' | 'W' | 'E' => Alphabet::UppercaseCompass,
        'n' | 's' | 'w' | 'e' => Alphabet::LowercaseCompass,
        '↑' | '↓' | '←' | '→' => Alphabet::Arrows,
        _ => Alphabet::Chinese,
    };
    Some((direction, alphabet))
}
