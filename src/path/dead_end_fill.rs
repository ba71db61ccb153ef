//! Dead-end filling: it finds every dead end, and fills each one back to its junction. In a maze without loops only the
//! path is left. A breadth-first search then picks the path out of whatever remains.

use super::problem::{GridProblem, Successor};
use crate::collections::{AllocResult, LevelQueue};
use crate::locale::{MessageKey, message};
use crate::maze::{Cell, Marks, Position};
use crate::runner::{
    FrontierIter, PseudocodeLine, StepContext, StepEvent, StepObserver, StepRecord, StepStatus, Stepper,
};

/// A maze may have no dead end for millions of cells, and the window must not wait for all of them.
const MAX_SCANNED_PER_POLL: usize = 1 << 16;

pub struct DeadEndFill<P> {
    problem: P,
    /// The next state that the initial scan examines.
    scan_state: usize,
    dead_ends: LevelQueue,
}

impl<P: GridProblem> DeadEndFill<P> {
    pub fn new(problem: P) -> DeadEndFill<P> {
        DeadEndFill {
            problem,
            scan_state: 0,
            dead_ends: LevelQueue::default(),
        }
    }

    #[inline(always)]
    fn is_dead_end(&self, cells: &[Cell], state: usize) -> bool {
        if cells[state] != Cell::FLOOR || !self.problem.is_state(state) {
            return false;
        }
        let is_unfilled = |successor: Successor| usize::from(successor.is_new() | successor.is_in_frontier());
        let open_neighbor_count: usize = self.problem.get_successors(cells, state).map(is_unfilled).sum();
        open_neighbor_count <= 1 && state != self.problem.get_start() && !self.problem.is_goal(state)
    }

    fn push_dead_end(
        dead_ends: &mut LevelQueue,
        context: &mut StepContext<impl StepObserver>,
        state: usize,
    ) -> AllocResult {
        context.set_cell(state, Cell::FLOOR.with_marks(Marks::FILLED | Marks::IN_FRONTIER));
        context.count_reached_cells(1);
        context.counts.filled += 1;
        context.emit_event(StepEvent::Pushed, state);
        dead_ends.push(state)
    }

    fn fill_next_dead_end(&mut self, context: &mut StepContext<impl StepObserver>) -> AllocResult {
        self.dead_ends.advance_level_if_empty();
        let state = self.dead_ends.pop()?.cell_index;
        context.close_cell(state);
        context.counts.expanded += 1;
        context.emit_event(StepEvent::Expanded, state);
        for successor in self.problem.get_successors(context.get_cells(), state) {
            if successor.is_legal()
                && let Some(door) = self.problem.find_door(state, successor.direction)
            {
                context.mark_door(door, state);
            }
            if successor.is_new() && self.is_dead_end(context.get_cells(), successor.state) {
                Self::push_dead_end(&mut self.dead_ends, context, successor.state)?;
            }
        }
        Ok(())
    }
}

impl<P: GridProblem> Stepper for DeadEndFill<P> {
    const FRONTIER_NAME: Option<MessageKey> = Some(MessageKey("frontier-dead-ends"));

    /// Scans to the next dead end, since passing over other cells is not worth a step.
    fn poll_status(&mut self, context: &mut StepContext<impl StepObserver>) -> StepStatus {
        let cells = context.get_cells();
        let scan_end = cells.len().min(self.scan_state + MAX_SCANNED_PER_POLL);
        if let Some(dead_end) = (self.scan_state..scan_end).find(|&state| self.is_dead_end(cells, state)) {
            self.scan_state = dead_end;
            return StepStatus::Ready;
        }
        self.scan_state = scan_end;
        if scan_end < cells.len() {
            return StepStatus::Pending;
        }
        StepStatus::from_condition(context.counts.frontier_size > 0)
    }

    fn take_step(&mut self, context: &mut StepContext<impl StepObserver>) -> AllocResult {
        let is_scanning = self.scan_state < context.get_cells().len();
        if is_scanning {
            context.emit_event(StepEvent::DeadEndFound, self.scan_state);
            Self::push_dead_end(&mut self.dead_ends, context, self.scan_state)
        } else {
            self.fill_next_dead_end(context)
        }
    }

    fn get_pseudocode(&self) -> Vec<PseudocodeLine> {
        vec![
            PseudocodeLine::new(0, MessageKey("fill-code-scan-cells")).highlight_on(StepEvent::Started),
            PseudocodeLine::new(1, MessageKey("fill-code-queue-dead-end")).highlight_on(StepEvent::DeadEndFound),
            PseudocodeLine::new(0, MessageKey("queue-code-while-not-empty")),
            PseudocodeLine::new(1, MessageKey("fill-code-fill-dead-end")).highlight_on(StepEvent::Expanded),
            PseudocodeLine::new(1, MessageKey("fill-code-queue-new-dead-ends")).highlight_on(StepEvent::Expanded),
            PseudocodeLine::new(0, MessageKey("fill-code-search-remainder")),
        ]
    }

    fn describe_step(&self, step: &StepRecord, cell: Position) -> String {
        // The next phase pushes its root during the last step of this one.
        let mut pushed_entries = step.iter_entries(StepEvent::Pushed);
        let is_last_step = pushed_entries.any(|entry| step.grid.get_cell(entry.cell_index).is_reached());
        if step.has_event(StepEvent::DeadEndFound) {
            message!("fill-step-found", cell)
        } else if is_last_step {
            message!("fill-step-filled-last", cell)
        } else {
            message!(
                "fill-step-filled",
                cell,
                queued = step.format_positions(StepEvent::Pushed)
            )
        }
    }

    fn iter_frontier<'a>(&'a self, _last_step: &StepRecord<'a>) -> FrontierIter<'a> {
        Box::new(self.dead_ends.iter().map(|entry| entry.cell_index.into()))
    }
}
