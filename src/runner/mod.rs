//! Runs an algorithm: all at once, in slices between frames, or one step at a time in either direction.
//!
//! A generator or solver is written once, as a [`Stepper`]. It changes the maze only through a [`StepContext`], which
//! reports every change and every [`StepEvent`] to an observer. In a watched run the observer is the undo log; otherwise
//! it does nothing, and the reporting compiles away. A [`Run`] drives a sequence of steppers, its phases.

mod context;
mod event;
mod explanation;
mod metric;
mod node_scores;
mod phase;
mod pseudocode;
mod run;
mod state;
mod stepper;
mod undo_log;

pub use self::context::StepContext;
pub use self::event::{FrontierEntry, StepEvent, StepObserver, StepRecord};
pub use self::explanation::LevelBounds;
pub use self::metric::Metric;
pub use self::phase::{DynStepper, run_loop};
pub use self::pseudocode::{DisplayedLine, PseudocodeLine};
pub use self::run::{CELLS_PER_SLICE, InitialFill, NextPhase, PhaseFactory, ProgressCallback, Run, STEPS_PER_SLICE};
pub use self::state::{Counts, DepthMap, DirectionState, Meeting, RunState};
pub use self::stepper::{FrontierIter, StepStatus, Stepper, TreeGrowth};
