//! What an algorithm reports about each step. The same events drive the highlighted pseudo-code, the description of the
//! step, the trace table and undo.

use itertools::Itertools as _;

use super::state::Counts;
use crate::collections::LevelEntry;
use crate::locale::message;
use crate::maze::{Cell, Grid, Position};

/// Something that happened to one cell during a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepEvent {
    /// Never emitted: it stands for the initialization before the first step.
    Started,

    /// The cell was popped from the frontier, to be processed.
    Expanded,
    /// The cell was pushed onto the frontier.
    Pushed,
    /// The cell was in the frontier already. It got a new parent and was pushed again.
    Relaxed,
    /// An entry was popped and ignored, such as the stale one that a relaxed cell left behind.
    Discarded,
    /// The cell was the last of its tree level.
    LevelFinished,
    /// The cell is what the algorithm was looking for.
    GoalFound,
    DeadEndFound,
    /// The algorithm stopped at the cell, though a goal may be reachable.
    GaveUp,
    /// The algorithm stopped at the cell, having visited everything that can be reached.
    SearchExhausted,
    /// The cell was marked as part of the path.
    Traced,
    /// The algorithm's current position moved to the cell.
    Moved,
    /// The algorithm goes on from the cell, though it did not pop it: it recursed into it, or planned a path from it.
    Continued,
    /// A search from the cell began, after the previous one was forgotten.
    Restarted,

    /// The cell became floor.
    Carved,
    /// A door was opened between the cell and another room.
    Connected,
    /// Eller's algorithm opened the door below the cell.
    ConnectedDownward,
    /// The cell was picked to be carved in the next step.
    Selected,
    /// The cell became wall.
    WallBuilt,
    /// The algorithm considered the cell and left it as it was.
    Skipped,
    /// Eller's algorithm left the wall below the cell.
    SkippedDownward,
    /// The cell is an endpoint, and the cell just inside it is now floor.
    EndpointCleared,
    /// A flood fill spread from the cell, which is a wall.
    WallFlooded,
}

/// A cell with a number whose meaning depends on the algorithm, such as its level or its cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FrontierEntry {
    pub cell_index: usize,
    /// The same as `cell_index`, unless the search has several states in one cell.
    pub state: usize,
    pub value: u64,
}

impl FrontierEntry {
    pub fn new(state: usize, value: u64) -> FrontierEntry {
        FrontierEntry {
            cell_index: state,
            state,
            value,
        }
    }

    pub fn with_cell_index(self, cell_index: usize) -> FrontierEntry {
        FrontierEntry { cell_index, ..self }
    }
}

impl From<usize> for FrontierEntry {
    fn from(cell_index: usize) -> FrontierEntry {
        FrontierEntry::new(cell_index, 0)
    }
}

impl From<LevelEntry> for FrontierEntry {
    fn from(entry: LevelEntry) -> FrontierEntry {
        FrontierEntry::new(entry.cell_index, entry.level.into())
    }
}

pub trait StepObserver {
    fn on_step_start(&mut self, _counts: &Counts) {}
    fn on_cell_change(&mut self, _cell_index: usize, _previous: Cell) {}
    fn on_event(&mut self, _event: StepEvent, _entry: FrontierEntry) {}
}

/// The observer of a run that nobody watches. Calls to it compile to nothing.
pub struct NoopObserver;

impl StepObserver for NoopObserver {}

/// The events of one step, with the grid as that step left it.
pub struct StepRecord<'a> {
    pub events: &'a [(StepEvent, FrontierEntry)],
    pub grid: &'a Grid,
}

impl StepRecord<'_> {
    /// Yields the cells for which `event` was emitted.
    pub fn iter_entries(&self, event: StepEvent) -> impl Iterator<Item = FrontierEntry> {
        self.events
            .iter()
            .filter(move |(emitted, _)| *emitted == event)
            .map(|(_, entry)| *entry)
    }

    pub fn has_event(&self, event: StepEvent) -> bool {
        self.iter_entries(event).next().is_some()
    }

    /// The cell that the step is about: that of its first event, not counting stale entries.
    pub fn get_focus(&self) -> Option<FrontierEntry> {
        let (_, entry) = self.events.iter().find(|(event, _)| *event != StepEvent::Discarded)?;
        Some(*entry)
    }

    /// Lists the cells for which `event` was emitted, as in "1,2, 2,1 and 3,2".
    pub fn format_positions(&self, event: StepEvent) -> String {
        let entries = self.iter_entries(event);
        let positions: Vec<Position> = entries
            .map(|entry| self.grid.get_display_position(entry.cell_index))
            .collect();
        match positions.as_slice() {
            [] => message!("list-empty"),
            [only] => only.to_string(),
            [others @ .., last] => {
                let items = others.iter().join(&message!("list-separator"));
                message!("list-last-item", items, last)
            }
        }
    }
}
