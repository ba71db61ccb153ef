//! Erases a search tree, in time that grows with the tree and not with the maze.
//!
//! It is the step between two searches under `--goals nearest`, and its pseudo-code is the loop around them.

use std::mem;

use crate::collections::{AllocResult, IndexStack};
use crate::locale::{MessageKey, message};
use crate::maze::{Cell, Direction, MoveOffsets, Position, Unit};
use crate::runner::{
    DynStepper as _, PseudocodeLine, RunState, STEPS_PER_SLICE, StepContext, StepEvent, StepObserver, StepRecord,
    StepStatus, Stepper,
};

/// A larger tree takes several steps, so that each fits in a slice and in the undo log.
const MAX_ERASED_PER_STEP: u64 = STEPS_PER_SLICE;

pub struct MarkEraser {
    offsets: MoveOffsets,
    /// Those in which the tree can have grown.
    directions: &'static [Direction],
    /// The root of the next search, about which each step is.
    next_root: usize,
    /// Erased cells whose neighbors may still be marked.
    erased_cells: IndexStack,
    has_started: bool,
    is_slice_used_up: bool,
}

impl MarkEraser {
    /// Erases the tree of the last search in `state`.
    pub fn new(state: &RunState, directions: &'static [Direction], next_root: usize) -> MarkEraser {
        MarkEraser {
            offsets: MoveOffsets::new(state.maze.get_size(), state.maze.grid.unit),
            directions,
            next_root,
            erased_cells: IndexStack::default(),
            has_started: false,
            is_slice_used_up: false,
        }
    }

    fn erase_node(&mut self, context: &mut StepContext<impl StepObserver>, cell_index: usize) -> AllocResult {
        if context.unit == Unit::Room
            && let Some(direction) = context.get_parent_direction(cell_index)
        {
            context.set_cell(self.offsets.find_midpoint(cell_index, direction), Cell::FLOOR);
        }
        context.counts.frontier_size -= u32::from(context.get_cell(cell_index).is_in_frontier());
        context.set_cell(cell_index, Cell::FLOOR);
        self.erased_cells.push(cell_index)
    }
}

impl Stepper for MarkEraser {
    fn poll_status(&mut self, _context: &mut StepContext<impl StepObserver>) -> StepStatus {
        if mem::take(&mut self.is_slice_used_up) {
            return StepStatus::Pending;
        }
        StepStatus::from_condition(!self.has_started || !self.erased_cells.is_empty())
    }

    fn take_step(&mut self, context: &mut StepContext<impl StepObserver>) -> AllocResult {
        context.emit_event(StepEvent::Restarted, self.next_root);
        if !mem::replace(&mut self.has_started, true) {
            self.erase_node(context, context.counts.root as usize)?;
        }
        for _ in 0..MAX_ERASED_PER_STEP {
            let Some(cell_index) = self.erased_cells.pop() else {
                return Ok(());
            };
            for &direction in self.directions {
                let neighbor = self.offsets.apply_move(cell_index, direction);
                let is_child = context.get_parent_direction(neighbor) == Some(direction.get_opposite());
                if is_child {
                    self.erase_node(context, neighbor)?;
                }
            }
        }
        self.is_slice_used_up = true;
        Ok(())
    }

    fn get_pseudocode(&self) -> Vec<PseudocodeLine> {
        vec![
            PseudocodeLine::new(0, MessageKey("nearest-code-while-goals")),
            PseudocodeLine::new(1, MessageKey("nearest-code-search")),
            PseudocodeLine::new(1, MessageKey("nearest-code-walk")).highlight_on(StepEvent::Restarted),
            PseudocodeLine::new(1, MessageKey("nearest-code-forget")).highlight_on(StepEvent::Restarted),
        ]
    }

    fn describe_step(&self, _step: &StepRecord, cell: Position) -> String {
        message!("nearest-step", cell)
    }
}

/// Erases the tree of the last search in `state` at once.
pub fn erase_tree(state: &mut RunState, directions: &'static [Direction]) -> AllocResult {
    let mut eraser = MarkEraser::new(state, directions, state.counts.root as usize);
    while eraser.take_steps(state, None, u64::MAX)?.next_status != StepStatus::Finished {}
    Ok(())
}
