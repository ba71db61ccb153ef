//! What a run can tell someone who is watching: its pseudo-code, its last step and its frontier.

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::event::{FrontierEntry, StepEvent, StepRecord};
use super::metric::Metric;
use super::phase::Phase;
use super::pseudocode::DisplayedLine;
use super::run::Run;
use super::stepper::TreeGrowth;

/// A panel or a row of a trace lists about this many entries of a frontier.
const TYPICAL_LISTED_COUNT: usize = 64;

/// The distance in steps from the current step to the tree levels around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelBounds {
    pub steps_back: u64,
    pub steps_forward: u64,
}

impl Run {
    /// The step at which tracing the path began, if the run has reached it.
    pub fn get_trace_start(&self) -> Option<u64> {
        let phase = self.get_started_phases().last()?;

        (phase.is_path_tracer && phase.first_step <= self.get_step_count()).then_some(phase.first_step)
    }

    /// The steps so far, without those that traced the path.
    pub fn get_search_step_count(&self) -> u64 {
        self.get_trace_start().unwrap_or(self.get_step_count())
    }

    pub fn get_last_step(&self) -> StepRecord<'_> {
        StepRecord {
            events: self.get_undo_log().get_last_events(),
            grid: &self.state.maze.grid,
        }
    }

    /// The last phase that has pseudo-code and that started before `step`.
    fn find_phase_with_pseudocode(&self, step: u64) -> Option<&Phase> {
        self.get_started_phases()
            .iter()
            .rfind(|phase| phase.first_step < step && !phase.pseudocode.is_empty())
    }

    /// The phase whose pseudo-code the last step followed.
    pub(super) fn get_displayed_phase(&self) -> Option<&Phase> {
        self.find_phase_with_pseudocode(self.get_step_count())
            .or(self.get_started_phases().first())
    }

    pub fn get_pseudocode(&self) -> Vec<DisplayedLine> {
        let Some(phase) = self.get_displayed_phase() else {
            return Vec::new();
        };
        let has_happened = |event: StepEvent| match self.get_step_count() {
            0 => event == StepEvent::Started,
            _ => self.get_last_step().has_event(event),
        };
        let lines = phase.pseudocode.iter();
        lines
            .map(|line| line.format_line(line.trigger.is_some_and(has_happened)))
            .collect()
    }

    /// One sentence, or `None` before the first step.
    pub fn describe_last_step(&self) -> Option<String> {
        let phase = self
            .get_started_phases()
            .iter()
            .rfind(|phase| phase.first_step < self.get_step_count())?;
        phase.stepper.format_description(&self.get_last_step())
    }

    pub fn get_tree_growth(&self) -> Option<TreeGrowth> {
        self.get_displayed_phase()?.tree_growth
    }

    /// Whether the current algorithm pushes cells onto a frontier, even one that it cannot list.
    pub fn has_frontier(&self) -> bool {
        self.get_displayed_phase().is_some_and(Phase::pushes_cells)
    }

    /// Such as "Queue". `None` if the frontier cannot be listed.
    pub fn get_frontier_name(&self) -> Option<String> {
        Some(self.get_displayed_phase()?.frontier_name?.to_string())
    }

    /// The numbers to list beside an entry of [`Run::iter_frontier`].
    pub fn get_entry_metrics(&self, entry: FrontierEntry) -> Vec<Metric> {
        self.get_displayed_phase()
            .map_or_default(|phase| phase.stepper.list_metrics(entry))
    }

    /// What a trace appends to the position of an entry. It is empty unless a cell has several states.
    pub fn format_entry_suffix(&self, entry: FrontierEntry) -> String {
        self.get_displayed_phase()
            .map_or_default(|phase| phase.stepper.format_entry_suffix(entry))
    }

    /// Yields each state of the frontier once, in the order in which they will be popped.
    pub fn iter_frontier(&self) -> impl Iterator<Item = FrontierEntry> {
        // A phase has its frontier as soon as the previous phase ends, which is before its own first step.
        let step_count = self.get_step_count();
        let upcoming_phase = self.find_phase_with_pseudocode(step_count + 1);
        let phase = match upcoming_phase {
            Some(phase) if phase.frontier_name.is_none() && !phase.pushes_cells() && !self.is_generation() => {
                self.get_displayed_phase()
            }
            _ => upcoming_phase,
        };
        let phase_start = phase.map_or(0, |phase| phase.first_step);
        let next_phase = self
            .get_started_phases()
            .iter()
            .find(|next| next.first_step > phase_start);
        let undone_step_count =
            next_phase.map_or(usize::MAX, |next| next.first_step.saturating_sub(step_count) as usize);

        let latest_frontier = phase.map(|phase| phase.stepper.list_frontier(&self.get_last_step()));
        let undo_log = self.get_undo_log();
        let entries = undo_log.rewind_frontier(latest_frontier.into_iter().flatten(), undone_step_count);
        let mut later_states = None;
        let is_current = move |entry: &FrontierEntry| match phase.and_then(|phase| phase.stepper.check_entry(*entry)) {
            Some(true) => true,
            Some(false) => later_states
                .get_or_insert_with(|| undo_log.list_states_closed_later())
                .contains(&entry.state),
            None => self.is_generation() || self.state.get_cell(entry.cell_index).is_in_frontier(),
        };
        let mut listed_states = FxHashSet::with_capacity_and_hasher(TYPICAL_LISTED_COUNT, FxBuildHasher);
        entries
            .filter(is_current)
            .filter(move |entry| listed_states.insert(entry.state))
    }

    /// `None` unless the search is breadth-first or is tracing its path. The whole trace counts as one level.
    pub fn get_level_bounds(&self) -> Option<LevelBounds> {
        let expanded_in_level = u64::from(self.state.counts.expanded_in_level);
        if let Some(trace_start) = self.get_trace_start() {
            let traced_steps = self.get_step_count() - trace_start;
            let steps_back = if traced_steps > 0 {
                traced_steps
            } else {
                expanded_in_level
            };
            return Some(LevelBounds {
                steps_back,
                steps_forward: u64::MAX,
            });
        }
        if self.get_tree_growth() != Some(TreeGrowth::BreadthFirst) {
            return None;
        }
        let next_level = self.iter_frontier().next().map(|entry| entry.value);
        let remaining_in_level = self
            .iter_frontier()
            .take_while(|entry| Some(entry.value) == next_level)
            .count();
        Some(LevelBounds {
            steps_back: expanded_in_level,
            steps_forward: remaining_in_level as u64,
        })
    }
}
