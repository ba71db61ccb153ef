//! Drives the phases of an algorithm to any step. A short way back is undone from the undo log. Algorithms are
//! deterministic, so a long way back is a replay from the start.

use std::sync::{Arc, Mutex};

use anyhow::{Error, Result};

use super::node_scores::PathCostCache;
use super::phase::{DynStepper, Phase};
use super::state::{Counts, DepthMap, RunState};
use super::stepper::StepStatus;
use super::undo_log::{MIN_UNDO_STEPS, UndoLog};
use crate::collections::{AllocResult, FallibleVec, OutOfMemory};
use crate::maze::{Answer, Cell, Maze, PathMipmaps, Route, Terrain};

/// One slice of work takes a few milliseconds with the slowest algorithm on the largest maze.
pub const STEPS_PER_SLICE: u64 = 20_000;
/// The size of a slice of work that scans cells in order.
pub const CELLS_PER_SLICE: usize = 1 << 20;
/// Once a run has outgrown its estimate, one step in this many is assumed to remain.
const OVERRUN_DIVISOR: u64 = 8;

/// Receives the completed fraction of a long job, from 0 to 1. Returning an error cancels the job.
pub type ProgressCallback<'a> = &'a mut dyn FnMut(f64) -> Result<()>;

/// What the grid holds before the first step.
pub enum InitialFill {
    Walls,
    /// Floor inside an outer wall.
    BorderedFloor,
    /// The cells of another maze.
    Copy(Arc<Maze>),
    /// The run's own cells, without any marks.
    InPlace,
}

pub enum NextPhase {
    Ready(Box<dyn DynStepper>),
    /// One slice of the work of creating the phase is done. Ask again.
    Pending,
    /// The last phase has ended.
    Finished,
}

/// The sequence of steppers that make up a run.
pub trait PhaseFactory: Send {
    /// Creates the stepper of phase `phase_index`, counted from 0. A replay starts again from 0.
    fn create_phase(&mut self, phase_index: usize, state: &mut RunState) -> AllocResult<NextPhase>;

    /// Fails if the run has taken more work than it may. It is called after every slice.
    fn check_work_limit(&self, _counts: &Counts) -> Result<()> {
        Ok(())
    }

    /// The error to report when the run cannot have more memory.
    fn explain_memory_error(&self, error: OutOfMemory) -> Error {
        error.into()
    }
}

pub struct Run {
    pub state: RunState,
    initial_fill: InitialFill,
    phase_factory: Box<dyn PhaseFactory>,
    execution: ExecutionState,
    /// Whether the steps before the end must be undoable, though it is not yet known where the end is.
    is_watched: bool,
    /// Known once the run has finished for the first time.
    total_steps: Option<u64>,
    estimated_steps: u64,
    pub(super) path_cost_cache: Mutex<PathCostCache>,
}

/// The part of a run that a replay resets.
#[derive(Default)]
struct ExecutionState {
    initialized_row_count: usize,
    /// The latest phases. One whose steps can no longer be undone is dropped.
    started_phases: Vec<Phase>,
    /// The number of phases that have started, including any that were dropped.
    phase_count: usize,
    /// False before the first phase, and while the next one is pending.
    is_in_phase: bool,
    /// The steps that the steppers have taken, including any that are now undone.
    taken_steps: u64,
    next_status: StepStatus,
    undo_log: UndoLog,
}

impl Run {
    /// `estimated_steps` is used to report progress until the true number is known.
    pub fn new(
        maze: Maze,
        initial_fill: InitialFill,
        estimated_steps: u64,
        phases: impl PhaseFactory + 'static,
    ) -> Run {
        Run {
            state: RunState::new(maze),
            initial_fill,
            phase_factory: Box::new(phases),
            execution: ExecutionState::default(),
            is_watched: false,
            total_steps: None,
            path_cost_cache: Mutex::default(),
            estimated_steps,
        }
    }

    /// Restarts the run so that it records what drawing needs: path mipmaps, and the chosen tables of [`DepthMap`].
    pub fn prepare_to_draw(&mut self, records_depths: bool, records_expansion_order: bool) -> AllocResult {
        let size = self.state.maze.get_size();
        let depth_count = if records_depths { size.get_padded_area() } else { 0 };
        let group_count = size.get_padded_area().div_ceil(DepthMap::CELLS_PER_GROUP) + 1;
        let order_count = if records_expansion_order { group_count } else { 0 };
        self.state.depth_map.depths = FallibleVec::new_zeroed(depth_count)?;
        self.state.depth_map.expansion_order = FallibleVec::new_zeroed(order_count)?;
        self.state.path_mipmaps = PathMipmaps::new(size)?;
        self.reset_execution();
        Ok(())
    }

    /// Makes the last steps undoable wherever the run stops. Otherwise only those before a target step are.
    pub fn mark_as_watched(&mut self) {
        self.is_watched = true;
    }

    /// The phases that have started, including any whose steps are now undone.
    pub(super) fn get_started_phases(&self) -> &[Phase] {
        &self.execution.started_phases
    }

    pub(super) fn get_undo_log(&self) -> &UndoLog {
        &self.execution.undo_log
    }

    /// The current step: the number of steps taken and not undone.
    pub fn get_step_count(&self) -> u64 {
        self.execution.taken_steps - self.execution.undo_log.count_undone_steps()
    }

    pub fn is_finished(&self) -> bool {
        self.execution.next_status == StepStatus::Finished && self.execution.undo_log.count_undone_steps() == 0
    }

    /// Whether the run is at `target_step`, or has finished before it.
    pub fn is_at_step(&self, target_step: u64) -> bool {
        if self.is_finished() {
            return self.execution.taken_steps <= target_step;
        }
        self.execution.next_status != StepStatus::Pending && self.get_step_count() == target_step
    }

    /// Whether every row of the grid has received the initial fill.
    pub fn is_initialized(&self) -> bool {
        self.execution.initialized_row_count == self.state.maze.get_size().height
    }

    /// Whether it generates a maze, as opposed to searching one.
    pub fn is_generation(&self) -> bool {
        matches!(self.initial_fill, InitialFill::Walls | InitialFill::BorderedFloor)
    }

    pub fn get_answer(&self) -> Option<Answer> {
        self.state.counts.answer
    }

    /// Exact once the run has finished for the first time.
    pub fn estimate_total_steps(&self) -> u64 {
        let overrun_estimate = self.execution.taken_steps + self.execution.taken_steps / OVERRUN_DIVISOR + 1;
        self.total_steps.unwrap_or(self.estimated_steps.max(overrun_estimate))
    }

    /// Does one slice of the work of reaching `target_step`, forward or backward.
    pub fn advance_toward(&mut self, target_step: u64) -> Result<()> {
        if let Err(error) = self.run_slice(target_step) {
            return Err(self.phase_factory.explain_memory_error(error));
        }
        self.phase_factory.check_work_limit(&self.state.counts)
    }

    fn run_slice(&mut self, target_step: u64) -> AllocResult {
        if self.needs_replay(target_step) {
            if self.state.path_mipmaps.is_enabled() {
                self.state.path_mipmaps = PathMipmaps::new(self.state.maze.get_size())?;
            }
            self.reset_execution();
        }
        let current_step = self.get_step_count();
        self.execution
            .undo_log
            .undo_steps(&mut self.state, current_step.saturating_sub(target_step));
        self.execution
            .undo_log
            .redo_steps(&mut self.state, target_step.saturating_sub(current_step));
        if self.execution.undo_log.count_undone_steps() > 0 {
            return Ok(());
        }

        if !self.is_initialized() {
            self.initialize_next_rows();
            if !self.is_initialized() {
                return Ok(());
            }
        }
        let slice_end = target_step.min(self.execution.taken_steps + STEPS_PER_SLICE);
        while !self.is_at_step(slice_end) {
            let status = if self.execution.is_in_phase {
                self.take_steps(target_step, slice_end)?
            } else {
                self.start_next_phase()?
            };
            if status == StepStatus::Pending {
                break;
            }
        }
        Ok(())
    }

    pub fn seek_to_step(&mut self, target_step: u64, progress: ProgressCallback) -> Result<()> {
        while !self.is_at_step(target_step) {
            self.advance_toward(target_step)?;
            let expected_steps = self.estimate_total_steps().min(target_step).max(1);
            progress(self.get_step_count() as f64 / expected_steps as f64)?;
        }
        Ok(())
    }

    pub fn run_to_end(mut self) -> Result<RunState> {
        self.seek_to_step(u64::MAX, &mut |_| Ok(()))?;
        Ok(self.state)
    }

    /// The step that leads to `target_step` must stay in the undo log too, so that it can be described.
    fn needs_replay(&self, target_step: u64) -> bool {
        let earliest_step = self.get_step_count() - self.execution.undo_log.count_undoable_steps();
        target_step < self.get_step_count() && target_step <= earliest_step && earliest_step > 0
    }

    fn reset_execution(&mut self) {
        self.execution = ExecutionState::default();
        self.state.counts = Counts::default();
        self.state.route = Route::default();
        if self.is_generation() {
            self.state.maze.grid.terrain = Terrain::default();
        }
    }

    fn initialize_next_rows(&mut self) {
        let size = self.state.maze.get_size();
        let end_row = size
            .height
            .min(self.execution.initialized_row_count + CELLS_PER_SLICE / size.width);
        for row in self.execution.initialized_row_count..end_row {
            let cells = self.state.maze.grid.initialize_row(row);
            match &self.initial_fill {
                InitialFill::Copy(maze) => cells.copy_from_slice(maze.grid.get_row(row)),
                InitialFill::InPlace => cells.iter_mut().for_each(|cell| *cell = cell.without_any_marks()),
                InitialFill::BorderedFloor if row > 0 && row + 1 < size.height => {
                    cells.fill(Cell::FLOOR);
                    cells[0] = Cell::WALL;
                    cells[size.width - 1] = Cell::WALL;
                }
                InitialFill::BorderedFloor | InitialFill::Walls => cells.fill(Cell::WALL),
            }
        }
        self.execution.initialized_row_count = end_row;
    }

    /// Recording is slow, so it starts only shortly before the step at which the run will stop.
    fn get_first_recorded_step(&self, target_step: u64) -> u64 {
        let stop_step = match self.total_steps {
            Some(total_steps) => target_step.min(total_steps),
            None if self.is_watched => 0,
            None => target_step,
        };
        stop_step.saturating_sub(MIN_UNDO_STEPS as u64)
    }

    /// Takes steps of the current phase, up to `slice_end` at most, and returns that phase's status.
    fn take_steps(&mut self, target_step: u64, slice_end: u64) -> AllocResult<StepStatus> {
        let first_recorded_step = self.get_first_recorded_step(target_step);
        let ExecutionState {
            started_phases,
            taken_steps,
            undo_log,
            ..
        } = &mut self.execution;
        let stepper = &mut started_phases.last_mut().expect("a phase has started").stepper;
        let batch = if *taken_steps >= first_recorded_step {
            stepper.take_steps(&mut self.state, Some(undo_log), slice_end - *taken_steps)?
        } else {
            undo_log.clear_undo_stack();
            stepper.take_steps(&mut self.state, None, slice_end.min(first_recorded_step) - *taken_steps)?
        };
        *taken_steps += batch.step_count;
        if batch.next_status == StepStatus::Finished {
            stepper.finish_phase();
            self.execution.is_in_phase = false;
            return self.start_next_phase();
        }
        self.execution.next_status = batch.next_status;
        Ok(batch.next_status)
    }

    /// Returns whether the next phase has started, is pending, or does not exist.
    fn start_next_phase(&mut self) -> AllocResult<StepStatus> {
        let execution = &mut self.execution;
        execution.next_status = StepStatus::Pending;
        match self
            .phase_factory
            .create_phase(execution.phase_count, &mut self.state)?
        {
            NextPhase::Ready(stepper) => {
                execution.drop_old_phases();
                let phase = stepper.start_phase(execution.taken_steps, &mut self.state, &mut execution.undo_log);
                execution.started_phases.push(phase);
                execution.phase_count += 1;
                execution.is_in_phase = true;
                Ok(StepStatus::Ready)
            }
            NextPhase::Pending => Ok(StepStatus::Pending),
            NextPhase::Finished => {
                execution.next_status = StepStatus::Finished;
                self.total_steps = Some(execution.taken_steps);
                Ok(StepStatus::Finished)
            }
        }
    }
}

impl ExecutionState {
    /// A run with a phase for each of many goals would otherwise keep every search.
    fn drop_old_phases(&mut self) {
        let earliest_step = self.taken_steps - self.undo_log.count_undoable_steps();
        let old_count = self
            .started_phases
            .partition_point(|phase| phase.first_step < earliest_step);
        // The last of them may have taken steps that can be undone.
        self.started_phases.drain(..old_count.saturating_sub(1));
    }
}
