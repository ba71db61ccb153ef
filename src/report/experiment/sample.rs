//! The result of one search. An experiment stores millions of them, so every field has 32 bits.

use crate::maze::Answer;
use crate::path::MazeStats;

/// A sample on its way to its group, with the values that only some searches have.
pub struct Measurement {
    pub group_index: usize,
    pub sample: Sample,
    pub path_cost: f64,
    /// 0 unless the solver searches repeatedly.
    pub search_count: u32,
    pub maze_stats: Option<MazeStats>,
}

#[derive(Clone, Copy)]
pub struct Sample {
    pub answer: PackedAnswer,
    pub reached: u32,
    pub peak_frontier: u32,
    pub expanded: u32,
    pub depth: u32,
    pub milliseconds: f32,
}

/// An [`Answer`] in a quarter of its size: a move count, or one of two values that no path has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PackedAnswer(u32);

impl PackedAnswer {
    const NO_PATH: PackedAnswer = PackedAnswer(u32::MAX - 1);
    const GAVE_UP: PackedAnswer = PackedAnswer(u32::MAX);

    pub fn from_answer(answer: Answer) -> PackedAnswer {
        match answer {
            Answer::NoPath => PackedAnswer::NO_PATH,
            Answer::GaveUp => PackedAnswer::GAVE_UP,
            Answer::Moves(move_count) => PackedAnswer(move_count as u32),
        }
    }

    pub fn to_answer(self) -> Answer {
        match self {
            PackedAnswer::NO_PATH => Answer::NoPath,
            PackedAnswer::GAVE_UP => Answer::GaveUp,
            PackedAnswer(move_count) => Answer::Moves(move_count as usize),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Answer, PackedAnswer, Sample};

    #[test]
    fn packing_preserves_every_kind_of_answer() {
        for answer in [
            Answer::NoPath,
            Answer::GaveUp,
            Answer::Moves(0),
            Answer::Moves(1),
            Answer::Moves(1 << 28),
        ] {
            assert_eq!(PackedAnswer::from_answer(answer).to_answer(), answer);
        }
    }

    #[test]
    fn two_million_samples_take_48_megabytes() {
        assert_eq!(2_000_000 * size_of::<Sample>(), 48_000_000);
    }
}
