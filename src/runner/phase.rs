//! The loop that drives a [`Stepper`], and the boxed form in which a run keeps one.

use super::context::StepContext;
use super::event::{FrontierEntry, NoopObserver, StepEvent, StepObserver, StepRecord};
use super::metric::Metric;
use super::pseudocode::PseudocodeLine;
use super::state::RunState;
use super::stepper::{FrontierIter, StepStatus, Stepper, TreeGrowth};
use super::undo_log::UndoLog;
use crate::collections::AllocResult;
use crate::locale::MessageKey;

/// A stepper that has been initialized.
pub struct Phase {
    /// The number of steps that earlier phases took.
    pub first_step: u64,
    pub pseudocode: Vec<PseudocodeLine>,
    pub frontier_name: Option<MessageKey>,
    pub tree_growth: Option<TreeGrowth>,
    pub is_path_tracer: bool,
    pub stepper: Box<dyn DynStepper>,
}

impl Phase {
    pub fn pushes_cells(&self) -> bool {
        self.pseudocode
            .iter()
            .any(|line| line.trigger == Some(StepEvent::Pushed))
    }
}

/// What one call of [`DynStepper::take_steps`] did.
pub struct BatchResult {
    pub step_count: u64,
    pub next_status: StepStatus,
}

/// Any [`Stepper`] as a trait object, which can have neither constants nor generic methods.
/// There is one dynamic call for each batch of steps, and none inside it.
pub trait DynStepper: Send {
    fn start_phase(self: Box<Self>, first_step: u64, state: &mut RunState, undo_log: &mut UndoLog) -> Phase;

    /// Takes up to `max_steps` steps, and records them if there is an `undo_log`.
    fn take_steps(
        &mut self,
        state: &mut RunState,
        undo_log: Option<&mut UndoLog>,
        max_steps: u64,
    ) -> AllocResult<BatchResult>;

    /// Runs the statements before the loop of a search that is part of another algorithm's step.
    fn start_unwatched(&mut self, state: &mut RunState);

    fn finish_phase(&mut self);
    fn format_description(&self, step: &StepRecord) -> Option<String>;
    fn check_entry(&self, entry: FrontierEntry) -> Option<bool>;
    fn format_entry_suffix(&self, entry: FrontierEntry) -> String;
    fn list_frontier<'a>(&'a self, last_step: &StepRecord<'a>) -> FrontierIter<'a>;
    fn list_metrics(&self, entry: FrontierEntry) -> Vec<Metric>;
    fn find_max_move_cost(&self) -> Option<f64>;
    fn list_node_scores(&self, cell_index: usize, path_cost: f64) -> Vec<Metric>;
}

impl<S: Stepper + 'static> DynStepper for S {
    fn start_phase(mut self: Box<S>, first_step: u64, state: &mut RunState, undo_log: &mut UndoLog) -> Phase {
        start_stepper(&mut *self, state, undo_log);
        Phase {
            first_step,
            pseudocode: self.get_pseudocode(),
            frontier_name: S::FRONTIER_NAME,
            tree_growth: S::TREE_GROWTH,
            is_path_tracer: S::IS_PATH_TRACER,
            stepper: self,
        }
    }

    fn take_steps(
        &mut self,
        state: &mut RunState,
        undo_log: Option<&mut UndoLog>,
        max_steps: u64,
    ) -> AllocResult<BatchResult> {
        match undo_log {
            Some(undo_log) => run_loop(self, state, undo_log, max_steps),
            None => run_loop(self, state, &mut NoopObserver, max_steps),
        }
    }

    fn start_unwatched(&mut self, state: &mut RunState) {
        start_stepper(self, state, &mut NoopObserver);
    }

    fn finish_phase(&mut self) {
        self.release_memory();
    }

    fn check_entry(&self, entry: FrontierEntry) -> Option<bool> {
        self.is_in_frontier(entry)
    }

    fn format_entry_suffix(&self, entry: FrontierEntry) -> String {
        self.format_state_suffix(entry)
    }

    fn format_description(&self, step: &StepRecord) -> Option<String> {
        let focus = step.grid.get_display_position(step.get_focus()?.cell_index);
        Some(self.describe_step(step, focus))
    }

    fn list_frontier<'a>(&'a self, last_step: &StepRecord<'a>) -> FrontierIter<'a> {
        self.iter_frontier(last_step)
    }

    fn list_metrics(&self, entry: FrontierEntry) -> Vec<Metric> {
        self.get_metrics(entry)
    }

    fn find_max_move_cost(&self) -> Option<f64> {
        self.get_max_move_cost()
    }

    fn list_node_scores(&self, cell_index: usize, path_cost: f64) -> Vec<Metric> {
        self.get_node_scores(cell_index, path_cost)
    }
}

fn start_stepper(stepper: &mut impl Stepper, state: &mut RunState, observer: &mut impl StepObserver) {
    let mut context = StepContext::new(state, observer);
    stepper.initialize_state(&mut context);
    state.counts = context.counts;
}

/// Takes up to `max_steps` steps.
///
/// Each instantiation stays a function of its own, so that the compiler keeps the stepper's fields in registers.
#[inline(never)]
pub fn run_loop(
    stepper: &mut impl Stepper,
    state: &mut RunState,
    observer: &mut impl StepObserver,
    max_steps: u64,
) -> AllocResult<BatchResult> {
    let mut context = StepContext::new(state, observer);
    let mut remaining_steps = max_steps;
    loop {
        let next_status = stepper.poll_status(&mut context);
        if next_status != StepStatus::Ready || remaining_steps == 0 {
            state.counts = context.counts;
            return Ok(BatchResult {
                step_count: max_steps - remaining_steps,
                next_status,
            });
        }
        context.begin_step();
        stepper.take_step(&mut context)?;
        remaining_steps -= 1;
    }
}
