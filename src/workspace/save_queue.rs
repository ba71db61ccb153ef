//! The exports that the user requests, each written by a background job.

use std::io::Write;
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};

use super::error_text::describe_error;
use super::job::{Job, is_cancellation};
use crate::draw::ClipboardImage;
use crate::export::atomic;
use crate::locale::message;
use crate::maze::MazeName;
use crate::runner::ProgressCallback;

/// Each job holds an image or a maze in memory until it has been written.
const MAX_JOB_COUNT: usize = 16;
/// In characters.
const MAX_STEM_LENGTH: usize = 60;
/// Progress is shown only for saves that take longer than this.
const PROGRESS_DELAY: Duration = Duration::from_millis(300);

pub enum SaveOutput {
    File(PathBuf),
    Clipboard(ClipboardImage),
    ClipboardText(String),
}

#[derive(Default)]
pub struct SaveQueue {
    /// The output directory, followed by its fallbacks. If there is none, no file is saved.
    directories: Vec<PathBuf>,
    is_autosave_enabled: bool,
    /// Oldest first, and at most `MAX_JOB_COUNT`.
    jobs: Vec<Job<SaveOutput>>,
    /// The time since `jobs` was last empty.
    busy_duration: Duration,
    /// The error of the latest failed job. A cancellation does not count.
    last_error: Option<String>,
    is_interrupted: bool,
}

impl SaveQueue {
    pub fn new(directories: Vec<PathBuf>) -> SaveQueue {
        SaveQueue {
            directories,
            ..SaveQueue::default()
        }
    }

    pub fn with_autosave(mut self) -> SaveQueue {
        self.is_autosave_enabled = true;
        self
    }

    pub fn is_autosave_enabled(&self) -> bool {
        self.is_autosave_enabled
    }

    pub fn get_directories(&self) -> &[PathBuf] {
        &self.directories
    }

    /// Replaces the output directory, and keeps its fallbacks.
    pub fn set_output_directory(&mut self, directory: PathBuf) {
        self.directories.splice(..self.directories.len().min(1), [directory]);
    }

    pub fn set_directories(&mut self, directories: Vec<PathBuf>) {
        self.directories = directories;
    }

    /// Starts writing a new file that is named after `maze_name` and ends with `suffix`.
    pub fn save_file<W>(&mut self, maze_name: &MazeName, suffix: &str, write: W) -> Result<()>
    where
        W: Fn(&mut dyn Write, ProgressCallback) -> Result<()> + Send + 'static,
    {
        ensure!(!self.directories.is_empty(), message!("window-save-no-directory"));
        let file_name = get_file_stem(maze_name) + suffix;
        let directories = self.directories.clone();
        self.start_job(move |progress| {
            let path = atomic::create_unique_file(&directories, &file_name, |writer| write(writer, progress))?;
            Ok(SaveOutput::File(path))
        })
    }

    pub fn start_job(
        &mut self,
        task: impl FnOnce(ProgressCallback) -> Result<SaveOutput> + Send + 'static,
    ) -> Result<()> {
        ensure!(
            self.jobs.len() < MAX_JOB_COUNT,
            message!("window-save-queue-full", limit = MAX_JOB_COUNT)
        );
        self.jobs.push(Job::spawn_task(task));
        Ok(())
    }

    pub fn has_running_job(&self) -> bool {
        !self.jobs.is_empty()
    }

    /// The progress of the oldest job.
    pub fn get_percent(&self) -> Option<u8> {
        self.jobs.first().map(Job::get_percent)
    }

    /// The progress of the oldest job, once saving has taken long enough to show it.
    pub fn get_slow_save_percent(&self) -> Option<u8> {
        if self.busy_duration > PROGRESS_DELAY {
            self.get_percent()
        } else {
            None
        }
    }

    /// Cancels the jobs that report progress. Screenshots and mazes are fast, and always finish.
    pub fn cancel_jobs(&self) {
        for job in &self.jobs {
            job.request_cancellation();
        }
    }

    /// Cancels the jobs because a signal is ending the program. From then on, a failed save does not stop the quit.
    pub fn interrupt_jobs(&mut self) {
        self.cancel_jobs();
        self.is_interrupted = true;
    }

    pub fn is_interrupted(&self) -> bool {
        self.is_interrupted
    }

    pub fn get_last_error(&self) -> Option<&str> {
        self.last_error.as_deref()
    }

    pub fn clear_last_error(&mut self) {
        self.last_error = None;
    }

    /// Removes the finished jobs and returns their results.
    pub(super) fn poll_jobs(&mut self, elapsed: Duration) -> Vec<Result<SaveOutput>> {
        let results: Vec<_> = self.jobs.iter_mut().filter_map(Job::take_result).collect();
        for result in &results {
            if let Err(error) = result
                && !is_cancellation(error)
            {
                self.last_error = Some(describe_error(error));
            }
        }
        self.jobs.retain(Job::is_pending);
        if self.has_running_job() {
            self.busy_duration += elapsed;
        } else {
            self.busy_duration = Duration::ZERO;
        }
        results
    }

    /// Names the absolute `path`, and the output directory if the file went to a fallback.
    pub(super) fn describe_saved_file(&self, path: &Path) -> String {
        let output_directory = path::absolute(&self.directories[0]).unwrap_or_default();
        if path.parent() == Some(&output_directory) {
            message!("window-saved", path = path.display())
        } else {
            message!(
                "window-saved-to-fallback",
                path = path.display(),
                directory = output_directory.display()
            )
        }
    }
}

/// A maze code as it is, or else the name without its directory and extension, in characters that are safe in a path.
fn get_file_stem(maze_name: &MazeName) -> String {
    if let MazeName::Code(code) = maze_name {
        return code.clone();
    }
    let path = PathBuf::from(maze_name.to_string());
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let characters = stem.chars().take(MAX_STEM_LENGTH);
    characters
        .map(|character| if character.is_alphanumeric() { character } else { '-' })
        .collect()
}

#[cfg(test)]
mod tests {
    use std::time::Duration;
    use std::{fs, thread};

    use anyhow::{Result, bail};
    use tempfile::TempDir;

    use super::{MAX_JOB_COUNT, MazeName, PROGRESS_DELAY, ProgressCallback, SaveOutput, SaveQueue};

    fn run_until_cancelled(progress: ProgressCallback) -> Result<SaveOutput> {
        loop {
            progress(0.0)?;
            thread::sleep(Duration::from_millis(1));
        }
    }

    fn wait_for_results(saves: &mut SaveQueue) -> Vec<Result<SaveOutput>> {
        let mut results = Vec::new();
        while saves.has_running_job() {
            results.extend(saves.poll_jobs(Duration::ZERO));
            thread::yield_now();
        }
        results
    }

    #[test]
    fn file_is_named_after_sanitized_maze_name() {
        let directory = TempDir::new().unwrap();
        let mut saves = SaveQueue::new(vec![directory.path().into()]);
        let maze_name = MazeName::File("mazes/week 1.csv".into());
        saves
            .save_file(&maze_name, ".txt", |writer, _| Ok(writer.write_all(b"S.E")?))
            .unwrap();
        wait_for_results(&mut saves);
        assert_eq!(fs::read(directory.path().join("week-1.txt")).unwrap(), b"S.E");
    }

    #[test]
    fn save_without_directory_is_refused() {
        let mut saves = SaveQueue::new(Vec::new());
        assert!(saves.save_file(&MazeName::Edited, ".txt", |_, _| Ok(())).is_err());
        assert!(!saves.has_running_job());
    }

    #[test]
    fn full_queue_refuses_jobs_and_cancellation_is_no_error() {
        let mut saves = SaveQueue::default();
        for _ in 0..MAX_JOB_COUNT {
            saves.start_job(run_until_cancelled).unwrap();
        }
        assert!(saves.start_job(run_until_cancelled).is_err());
        saves.cancel_jobs();
        assert_eq!(wait_for_results(&mut saves).len(), MAX_JOB_COUNT);
        assert_eq!(saves.get_last_error(), None);
    }

    #[test]
    fn failed_job_sets_last_error() {
        let mut saves = SaveQueue::default();
        saves.start_job(|_| bail!("disk full")).unwrap();
        wait_for_results(&mut saves);
        assert_eq!(saves.get_last_error(), Some("disk full"));
    }

    #[test]
    fn progress_is_reported_only_after_delay() {
        let mut saves = SaveQueue::default();
        saves.start_job(run_until_cancelled).unwrap();
        for expected in [None, Some(0)] {
            saves.poll_jobs(PROGRESS_DELAY);
            assert_eq!(saves.get_slow_save_percent(), expected);
        }
    }
}
