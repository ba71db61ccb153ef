//! Saves an edited maze automatically, so that no way of ending the program loses it.

use std::io::Write;
use std::mem;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context as _, Error, Result};

use super::error_text::describe_error;
use super::job::Job;
use super::owned_file::OwnedFile;
use crate::export::{self, TextFormat};
use crate::locale::message;
use crate::maze::Maze;

/// Edits within this time of the first unsaved edit are saved together.
const SAVE_DELAY: Duration = Duration::from_millis(400);
const RETRY_DELAY: Duration = Duration::from_secs(10);
const FILE_STEM: &str = "edited";

/// The autosave state of one document. It reuses its file for as long as it owns that file.
#[derive(Default)]
pub struct Autosave {
    /// `None` until a save has chosen an unused name.
    path: Option<PathBuf>,
    /// The file at `path`. A running save holds it instead, and a failed save drops it.
    owned_file: Option<OwnedFile>,
    /// `None` if all edits are saved or being saved.
    time_until_save: Option<Duration>,
    /// Whether the user requested the next save, in which case its file is never written again.
    is_next_save_explicit: bool,
    running_save: Option<RunningSave>,
    last_error: Option<String>,
    /// Whether a quit was refused because of the unsaved edits, with no edit or finished save since.
    has_warned: bool,
}

struct RunningSave {
    job: Job<OwnedFile>,
    is_explicit: bool,
}

impl Autosave {
    pub fn get_path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn is_saved(&self) -> bool {
        self.time_until_save.is_none() && self.running_save.is_none()
    }

    /// Saves now, and leaves the file to the user: later edits go to a new file.
    pub fn request_explicit_save(&mut self) {
        self.time_until_save = Some(Duration::ZERO);
        self.is_next_save_explicit = true;
    }

    pub(super) fn is_in_progress(&self) -> bool {
        self.running_save.is_some() || self.is_due()
    }

    fn is_due(&self) -> bool {
        self.time_until_save == Some(Duration::ZERO)
    }

    pub(super) fn get_last_error(&self) -> Option<&str> {
        self.last_error.as_deref()
    }

    pub(super) fn has_warned(&self) -> bool {
        self.has_warned
    }

    pub(super) fn record_warning(&mut self) {
        self.has_warned = true;
    }

    /// Schedules a save. None is needed if all edits were undone before any file was written.
    pub(super) fn record_change(&mut self, is_edited: bool) {
        self.has_warned = false;
        if is_edited || self.path.is_some() || self.running_save.is_some() {
            let remaining_time = self.time_until_save.unwrap_or(SAVE_DELAY);
            self.time_until_save = Some(remaining_time.min(SAVE_DELAY));
        } else {
            self.time_until_save = None;
        }
    }

    /// Makes a scheduled save due immediately.
    pub(super) fn flush_now(&mut self) {
        if self.time_until_save.is_some() {
            self.time_until_save = Some(Duration::ZERO);
        }
    }

    /// Starts a save if one is due. When a save ends, returns its error, or its path if that is new or was requested.
    pub(super) fn poll_save(
        &mut self,
        elapsed: Duration,
        maze: &Arc<Maze>,
        directories: &[PathBuf],
    ) -> Option<Result<PathBuf>> {
        if let Some(remaining_time) = &mut self.time_until_save {
            *remaining_time = remaining_time.saturating_sub(elapsed);
        }
        if self.running_save.is_none() && self.is_due() {
            self.time_until_save = None;
            self.running_save = Some(RunningSave {
                job: start_save(Arc::clone(maze), self.owned_file.take(), directories.to_vec()),
                is_explicit: mem::take(&mut self.is_next_save_explicit),
            });
        }
        let result = self.running_save.as_mut()?.job.take_result()?;
        let is_explicit = self.running_save.take()?.is_explicit;
        self.has_warned = false;
        match result.with_context(|| message!("window-edits-not-saved")) {
            Ok(file) => self.record_success(file, is_explicit).map(Ok),
            Err(error) => {
                self.is_next_save_explicit |= is_explicit;
                self.record_failure(&error);
                Some(Err(error))
            }
        }
    }

    /// Returns the path if the user should be told about it.
    fn record_success(&mut self, file: OwnedFile, is_explicit: bool) -> Option<PathBuf> {
        let path = file.get_path().to_path_buf();
        self.last_error = None;
        if is_explicit {
            self.path = None;
            return Some(path);
        }
        let is_new_path = self.path.as_ref() != Some(&path);
        self.path = Some(path.clone());
        self.owned_file = Some(file);
        is_new_path.then_some(path)
    }

    fn record_failure(&mut self, error: &Error) {
        self.last_error = Some(describe_error(error));
        self.time_until_save.get_or_insert(RETRY_DELAY);
    }
}

/// Replaces `owned_file` or, if that is no longer owned or cannot be written, creates a new file.
fn start_save(maze: Arc<Maze>, owned_file: Option<OwnedFile>, directories: Vec<PathBuf>) -> Job<OwnedFile> {
    Job::spawn_task(move |_| {
        let (format, extension) = TextFormat::select_for_maze(&maze);
        let write = |writer: &mut dyn Write| export::write_maze(writer, &maze, format, None);
        if let Some(file) = owned_file
            && let Ok(replaced_file) = file.replace_content(write)
        {
            return Ok(replaced_file);
        }
        OwnedFile::create_unique(&directories, &format!("{FILE_STEM}.{extension}"), write)
    })
}
