//! A computation on a background thread, with progress and cancellation.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};
use std::thread::JoinHandle;
use std::{fmt, io, thread};

use anyhow::{Error, Result, anyhow, ensure};

use crate::locale::{Language, message};
use crate::runner::ProgressCallback;

/// The error that a cancelled job's progress callback returns.
#[derive(Debug, derive_more::Error)]
pub struct Cancelled;

impl fmt::Display for Cancelled {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&message!("window-job-cancelled"))
    }
}

pub fn is_cancellation(error: &Error) -> bool {
    error.root_cause().is::<Cancelled>()
}

#[derive(Default)]
struct SharedState {
    percent: AtomicU8,
    is_cancelled: AtomicBool,
}

/// Dropping a job cancels it.
pub struct Job<T> {
    /// The thread or the error from spawning it. `None` once the result has been taken.
    thread: Option<io::Result<JoinHandle<Result<T>>>>,
    shared_state: Arc<SharedState>,
}

impl<T: Send + 'static> Job<T> {
    /// The task formats its messages in the language of the calling thread.
    pub fn spawn_task(task: impl FnOnce(ProgressCallback) -> Result<T> + Send + 'static) -> Job<T> {
        let shared_state = Arc::new(SharedState::default());
        let thread_state = Arc::clone(&shared_state);
        let mut report_progress = move |fraction: f64| {
            thread_state.percent.store((fraction * 100.0) as u8, Ordering::Relaxed);
            ensure!(!thread_state.is_cancelled.load(Ordering::Relaxed), Cancelled);
            Ok(())
        };
        let language = Language::get_current();
        let thread = thread::Builder::new().spawn(move || language.run_task(|| task(&mut report_progress)));
        Job {
            thread: Some(thread),
            shared_state,
        }
    }
}

impl<T> Job<T> {
    pub fn get_percent(&self) -> u8 {
        self.shared_state.percent.load(Ordering::Relaxed)
    }

    /// Takes effect when the task next reports progress. A task that never does runs to its end.
    pub fn request_cancellation(&self) {
        self.shared_state.is_cancelled.store(true, Ordering::Relaxed);
    }

    /// Whether the result has not been taken yet.
    pub fn is_pending(&self) -> bool {
        self.thread.is_some()
    }

    /// Returns the result exactly once, when the task has ended. It never blocks.
    pub fn take_result(&mut self) -> Option<Result<T>> {
        if let Some(Ok(thread)) = &self.thread
            && !thread.is_finished()
        {
            return None;
        }
        let result = match self.thread.take()? {
            Ok(thread) => thread
                .join()
                .unwrap_or_else(|_| Err(anyhow!(message!("window-job-panicked")))),
            Err(spawn_error) => Err(spawn_error.into()),
        };
        Some(result)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.request_cancellation();
    }
}
