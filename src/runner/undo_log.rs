//! The observer of a watched run. It records the latest steps, so that they can be undone and redone instantly.
//!
//! Only the cells and counts go back. The stepper stays at the furthest step that it has reached, so no algorithm needs
//! undo logic of its own.

use std::collections::{HashMap, HashSet, VecDeque};
use std::mem;

use super::event::{FrontierEntry, StepEvent, StepObserver};
use super::state::{Counts, RunState};
use crate::maze::Cell;

/// At least this many steps before the current one can be undone without a replay.
pub const MIN_UNDO_STEPS: usize = 1024;
const MAX_UNDO_STEPS: usize = 2 * MIN_UNDO_STEPS;

/// In both stacks, the record nearest to the current step is last.
#[derive(Default)]
pub struct UndoLog {
    undo_stack: VecDeque<UndoRecord>,
    redo_stack: Vec<UndoRecord>,
}

/// One step. It holds the values from before the step or, while the step is undone, from after it.
#[derive(Default)]
struct UndoRecord {
    counts: Counts,
    cells: Vec<(usize, Cell)>,
    events: Vec<(StepEvent, FrontierEntry)>,
}

impl UndoRecord {
    /// Undoes the step or, when called again, redoes it.
    fn swap_with_state(&mut self, state: &mut RunState) {
        mem::swap(&mut self.counts, &mut state.counts);
        let grid = &mut state.maze.grid;
        // A step may write one cell twice, so each pass goes through the writes in the opposite order.
        self.cells.reverse();
        for (cell_index, stored_cell) in &mut self.cells {
            let restored_cell = mem::replace(stored_cell, grid.get_cell(*cell_index));
            grid.set_cell(*cell_index, restored_cell);
            if restored_cell.is_on_path() && !stored_cell.is_on_path() {
                state.path_mipmaps.add_cell(grid.size.get_position(*cell_index));
            } else if stored_cell.is_on_path() && !restored_cell.is_on_path() {
                state
                    .path_mipmaps
                    .remove_cell(grid, grid.size.get_position(*cell_index));
            }
        }
    }
}

impl UndoLog {
    pub fn count_undoable_steps(&self) -> u64 {
        self.undo_stack.len() as u64
    }

    pub fn count_undone_steps(&self) -> u64 {
        self.redo_stack.len() as u64
    }

    /// Undoes up to `max_steps` steps.
    pub fn undo_steps(&mut self, state: &mut RunState, max_steps: u64) {
        for _ in 0..max_steps {
            let Some(mut record) = self.undo_stack.pop_back() else {
                return;
            };
            record.swap_with_state(state);
            self.redo_stack.push(record);
        }
    }

    /// Redoes up to `max_steps` steps.
    pub fn redo_steps(&mut self, state: &mut RunState, max_steps: u64) {
        for _ in 0..max_steps {
            let Some(mut record) = self.redo_stack.pop() else {
                return;
            };
            record.swap_with_state(state);
            self.undo_stack.push_back(record);
        }
    }

    /// Must be called before steps are taken without being recorded.
    pub fn clear_undo_stack(&mut self) {
        self.undo_stack.clear();
    }

    pub fn get_last_events(&self) -> &[(StepEvent, FrontierEntry)] {
        self.undo_stack.back().map_or(&[], |record| &record.events)
    }

    /// Reconstructs the frontier at the current step from `latest_frontier`, that of the furthest step.
    ///
    /// First come the entries that the undone steps popped, in that order, and then those that are still there. Entries
    /// that the undone steps pushed are left out. Only the next `step_count` undone steps belong to this frontier's phase.
    pub fn rewind_frontier<'a>(
        &self,
        latest_frontier: impl Iterator<Item = FrontierEntry> + 'a,
        step_count: usize,
    ) -> impl Iterator<Item = FrontierEntry> + 'a {
        let mut pushed_later = EntryMultiset::default();
        let mut popped_later = Vec::new();
        let undone_records = self.redo_stack.iter().rev().take(step_count);
        for &(event, entry) in undone_records.flat_map(|record| &record.events) {
            match event {
                StepEvent::Pushed | StepEvent::Relaxed => pushed_later.insert_entry(entry),
                StepEvent::Expanded | StepEvent::Discarded if !pushed_later.remove_entry(entry) => {
                    popped_later.push(entry);
                }
                _ => {}
            }
        }
        popped_later
            .into_iter()
            .chain(latest_frontier.filter(move |&entry| !pushed_later.remove_entry(entry)))
    }

    /// The states that the undone steps took out of the frontier.
    pub fn list_states_closed_later(&self) -> HashSet<usize> {
        let events = self.redo_stack.iter().flat_map(|record| &record.events);
        events
            .filter(|(event, _)| *event == StepEvent::Expanded)
            .map(|(_, entry)| entry.state)
            .collect()
    }
}

/// Every solver is compiled for every kind of problem, so inlining these would add hundreds of kilobytes to the program.
impl StepObserver for UndoLog {
    #[inline(never)]
    fn on_step_start(&mut self, counts: &Counts) {
        // Reusing the oldest record avoids an allocation at every step.
        let oldest = if self.undo_stack.len() > MAX_UNDO_STEPS {
            self.undo_stack.pop_front()
        } else {
            None
        };
        let mut record = oldest.unwrap_or_default();
        record.counts = *counts;
        record.cells.clear();
        record.events.clear();
        self.undo_stack.push_back(record);
    }

    #[inline(never)]
    fn on_cell_change(&mut self, cell_index: usize, previous: Cell) {
        if let Some(record) = self.undo_stack.back_mut() {
            record.cells.push((cell_index, previous));
        }
    }

    #[inline(never)]
    fn on_event(&mut self, event: StepEvent, entry: FrontierEntry) {
        if let Some(record) = self.undo_stack.back_mut() {
            record.events.push((event, entry));
        }
    }
}

#[derive(Default)]
struct EntryMultiset(HashMap<FrontierEntry, u32>);

impl EntryMultiset {
    fn insert_entry(&mut self, entry: FrontierEntry) {
        *self.0.entry(entry).or_default() += 1;
    }

    /// Removes one occurrence, and returns whether there was one.
    fn remove_entry(&mut self, entry: FrontierEntry) -> bool {
        let Some(occurrence_count @ 1..) = self.0.get_mut(&entry) else {
            return false;
        };
        *occurrence_count -= 1;
        true
    }
}

#[cfg(test)]
mod tests {
    use super::{Cell, FrontierEntry, RunState, StepEvent, UndoLog};
    use crate::maze::{Grid, Marks, Position, Size};
    use crate::runner::StepContext;

    fn create_state() -> RunState {
        let mut state = RunState::default();
        state.maze.grid = Grid::new(Size::new(3, 3)).unwrap();
        state
    }

    #[test]
    fn cell_written_twice_in_one_step_is_undone_and_redone() {
        let mut state = create_state();
        let mut undo_log = UndoLog::default();
        let cell_index = state.maze.get_size().get_index(Position::new(1, 1));
        let final_cell = Cell::FLOOR.with_marks(Marks::REACHED);
        let mut context = StepContext::new(&mut state, &mut undo_log);
        context.begin_step();
        context.set_cell(cell_index, Cell::WALL);
        context.set_cell(cell_index, final_cell);

        undo_log.undo_steps(&mut state, 1);
        assert_eq!(state.get_cell(cell_index), Cell::FLOOR);
        undo_log.redo_steps(&mut state, 1);
        assert_eq!(state.get_cell(cell_index), final_cell);
    }

    #[test]
    fn rewound_frontier_regains_popped_entries_and_loses_pushed_ones() {
        let mut state = create_state();
        let mut undo_log = UndoLog::default();
        let mut context = StepContext::new(&mut state, &mut undo_log);
        context.begin_step();
        context.emit_event(StepEvent::Expanded, 6);
        context.emit_event(StepEvent::Pushed, 8);
        undo_log.undo_steps(&mut state, 1);

        let frontier = undo_log.rewind_frontier([7, 8].map(FrontierEntry::from).into_iter(), 1);

        assert_eq!(Vec::from_iter(frontier.map(|entry| entry.cell_index)), [6, 7]);
    }
}
