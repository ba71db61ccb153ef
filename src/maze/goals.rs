//! The goals of a maze that has more than one, and what it means to solve such a maze.

use std::sync::Arc;

use clap::ValueEnum;

use crate::choice::display_as_choice_name;
use crate::locale::message;

/// Which goals a path must visit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, ValueEnum)]
pub enum GoalMode {
    /// The first that the search meets.
    #[default]
    #[value(name = "any")]
    Any,
    /// Every goal, found by one search whose states include the goals visited.
    #[value(name = "all")]
    All,
    /// Every goal, found by one search after another, each for any remaining goal.
    #[value(name = "nearest")]
    Nearest,
}

display_as_choice_name!(GoalMode);

impl GoalMode {
    pub fn visits_every_goal(self) -> bool {
        self != GoalMode::Any
    }

    pub fn get_description(self) -> String {
        match self {
            GoalMode::Any => message!("goal-mode-any"),
            GoalMode::All => message!("goal-mode-all"),
            GoalMode::Nearest => message!("goal-mode-nearest"),
        }
    }
}

/// Cell indices in ascending order, which is reading order. Clones share them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GoalSet(Arc<[usize]>);

impl GoalSet {
    pub fn as_slice(&self) -> &[usize] {
        &self.0
    }

    pub fn contains(&self, cell_index: usize) -> bool {
        self.0.binary_search(&cell_index).is_ok()
    }
}

/// Sorts the cell indices and removes duplicates.
impl FromIterator<usize> for GoalSet {
    fn from_iter<I: IntoIterator<Item = usize>>(cell_indices: I) -> GoalSet {
        let mut cell_indices = Vec::from_iter(cell_indices);
        cell_indices.sort_unstable();
        cell_indices.dedup();
        GoalSet(cell_indices.into())
    }
}
