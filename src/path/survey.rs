//! Measures a maze with a search that nobody watches and that has no goal, so that it expands every cell in reach.

use super::mark_eraser::erase_tree;
use crate::collections::AllocResult;
use crate::maze::{DiagonalRule, Maze};
use crate::runner::{
    Counts, DynStepper as _, FrontierEntry, RunState, STEPS_PER_SLICE, StepEvent, StepObserver, StepStatus, Stepper,
    run_loop,
};

/// Receives a cell index and its distance, in ascending order of distance.
pub type DistanceVisitor<'a> = &'a mut dyn FnMut(usize, u64);

/// A search whose expansions can be listed. The value of its frontier entries must be their distance.
pub trait SurveySearch: Send {
    fn add_root(&mut self, state: &mut RunState);
    fn visit_next_cells(&mut self, state: &mut RunState, visit_cell: DistanceVisitor) -> AllocResult<StepStatus>;
}

impl<S: Stepper + 'static> SurveySearch for S {
    fn add_root(&mut self, state: &mut RunState) {
        self.start_unwatched(state);
    }

    fn visit_next_cells(&mut self, state: &mut RunState, visit_cell: DistanceVisitor) -> AllocResult<StepStatus> {
        let batch = run_loop(self, state, &mut ExpansionObserver(visit_cell), STEPS_PER_SLICE)?;
        Ok(batch.next_status)
    }
}

struct ExpansionObserver<'a>(DistanceVisitor<'a>);

impl StepObserver for ExpansionObserver<'_> {
    #[inline(always)]
    fn on_event(&mut self, event: StepEvent, entry: FrontierEntry) {
        if event == StepEvent::Expanded {
            (self.0)(entry.cell_index, entry.value);
        }
    }
}

/// A copy of a maze, in which one search after another runs.
pub struct Survey {
    state: RunState,
    search: Option<Box<dyn SurveySearch>>,
}

impl Survey {
    pub fn new(maze: &Maze) -> AllocResult<Survey> {
        let mut copy = maze.try_clone()?;
        copy.grid.clear_marks();
        Ok(Survey {
            state: RunState::new(copy),
            search: None,
        })
    }

    /// `search` treats the cells that earlier searches reached as walls, unless their marks were erased.
    pub fn start_search(&mut self, mut search: Box<dyn SurveySearch>) {
        self.state.counts = Counts::default();
        search.add_root(&mut self.state);
        self.search = Some(search);
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// Does one slice of the search.
    pub fn visit_next_cells(&mut self, visit_cell: DistanceVisitor) -> AllocResult {
        if let Some(search) = &mut self.search
            && search.visit_next_cells(&mut self.state, visit_cell)? == StepStatus::Finished
        {
            self.search = None;
        }
        Ok(())
    }

    pub fn is_reached(&self, cell_index: usize) -> bool {
        self.state.get_cell(cell_index).is_reached()
    }

    /// Erases the marks of every search, in time that grows with the maze.
    pub fn erase_all_searches(&mut self) {
        self.state.maze.grid.clear_marks();
    }

    /// Erases the marks of the last search, which had no diagonal moves, in time that grows with its tree.
    pub fn erase_last_search(&mut self) -> AllocResult {
        erase_tree(&mut self.state, DiagonalRule::None.get_directions())
    }
}
