//! Messages and progress bars, which go to standard error.

use std::io::{self, Write as _};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Error, Result};
use indicatif::{ProgressBar, ProgressStyle};

use crate::runner::ProgressCallback;

/// For invalid input or a failed write. Status 1 is for a negative result, such as a maze with no path.
const ERROR_EXIT_STATUS: u8 = 2;
/// A job that finishes sooner shows no progress bar.
const PROGRESS_BAR_DELAY: Duration = Duration::from_millis(200);
const PROGRESS_BAR_STEPS: u64 = 100;
const PROGRESS_BAR_TEMPLATE: &str = "{prefix} [{bar:25}] {percent:>3}%";

/// Prints `message` as one line, even if it quotes a file name with control characters.
pub fn print_message(message: &str) {
    let _ = writeln!(io::stderr(), "pixelmaze: {}", message.replace(char::is_control, " "));
}

/// Prints `error` with its causes, and returns the exit status for it.
pub fn report_error(error: &Error) -> ExitCode {
    // A reader such as `head` closes the pipe once it has enough output, which is not a failure.
    let io_error_kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
    if io_error_kind == Some(io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    print_message(&format!("{error:#}"));
    ExitCode::from(ERROR_EXIT_STATUS)
}

/// Runs `job` with a progress bar, which indicatif hides unless standard error is a terminal.
pub fn run_with_progress<T>(label: &str, job: impl FnOnce(ProgressCallback) -> Result<T>) -> Result<T> {
    let style = ProgressStyle::with_template(PROGRESS_BAR_TEMPLATE)?.progress_chars("= ");
    let progress_bar = ProgressBar::new(PROGRESS_BAR_STEPS)
        .with_style(style)
        .with_prefix(label.to_string());
    let start_time = Instant::now();
    let result = job(&mut |completed_fraction| {
        // The bar is first drawn when its position is set.
        if start_time.elapsed() > PROGRESS_BAR_DELAY {
            progress_bar.set_position((completed_fraction * PROGRESS_BAR_STEPS as f64) as u64);
        }
        Ok(())
    });
    progress_bar.finish_and_clear();
    result
}
