//! The settings file, which several windows may share.
//!
//! A window writes only the values that changed in it. It merges them into the file under a lock, and replaces the
//! file atomically. So a value that an option set for one run is never stored, and no window undoes another's change.

use std::fs::{self, File};
use std::io::Read as _;
use std::mem;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Error, Result};
use serde_json::{Map, Value};

use super::job::Job;
use super::preferences::Preferences;
use super::recent::{RecentMaze, merge_recent_mazes};
use crate::export::atomic;
use crate::locale::message;

const DIRECTORY_NAME: &str = "pixelmaze";
const FILE_NAME: &str = "settings.json";
const LOCK_FILE_NAME: &str = "settings.lock";
/// A valid file is far smaller.
const MAX_FILE_BYTES: u64 = 8 << 20;

/// Without a path, it keeps the recent mazes in memory and touches no file.
#[derive(Default)]
pub struct PreferenceStore {
    path: Option<PathBuf>,
    /// The contents of the file when it was opened.
    stored: Preferences,
    /// The values as of the last write or, before that, of the first frame.
    baseline: Option<Preferences>,
    recent_mazes: Vec<RecentMaze>,
    unwritten_recent_mazes: Vec<RecentMaze>,
    job: Option<Job<()>>,
    has_reported_error: bool,
}

impl PreferenceStore {
    /// Opens the file in the system's configuration directory.
    pub fn open_default() -> PreferenceStore {
        dirs::config_dir().map_or_default(|directory| PreferenceStore::open_directory(&directory.join(DIRECTORY_NAME)))
    }

    pub fn open_directory(directory: &Path) -> PreferenceStore {
        let path = directory.join(FILE_NAME);
        let stored = read_preferences(&path);
        PreferenceStore {
            path: Some(path),
            recent_mazes: merge_recent_mazes(&stored.list_recent_mazes(), &[]),
            stored,
            ..PreferenceStore::default()
        }
    }

    pub fn get_stored(&self) -> &Preferences {
        &self.stored
    }

    /// The most recent is first.
    pub fn get_recent_mazes(&self) -> &[RecentMaze] {
        &self.recent_mazes
    }

    pub(super) fn add_recent_maze(&mut self, maze: RecentMaze) {
        let added = [maze];
        self.recent_mazes = merge_recent_mazes(&added, &self.recent_mazes);
        self.unwritten_recent_mazes = merge_recent_mazes(&added, &self.unwritten_recent_mazes);
    }

    pub(super) fn is_writing(&self) -> bool {
        self.job.is_some()
    }

    /// Starts writing the values of `current` that have changed, unless a write is running.
    pub(super) fn write_changes(&mut self, current: Preferences) {
        let Some(path) = self.path.clone() else {
            return;
        };
        if self.is_writing() {
            return;
        }
        let baseline = self.baseline.replace(current.clone()).unwrap_or(current.clone());
        let mut changes = current.values;
        changes.retain(|key, value| baseline.values.get(key) != Some(value));
        let recent_mazes = mem::take(&mut self.unwritten_recent_mazes);
        if changes.is_empty() && recent_mazes.is_empty() {
            return;
        }
        self.job = Some(Job::spawn_task(move |_| {
            merge_into_file(&path, changes, &recent_mazes)
                .with_context(|| message!("window-settings-not-saved", path = path.display()))
        }));
    }

    /// Returns the error of the first write that fails. The user need not hear of later ones.
    pub(super) fn poll_write(&mut self) -> Option<Error> {
        let result = self.job.as_mut()?.take_result()?;
        self.job = None;
        let error = result.err()?;
        let is_first_error = !mem::replace(&mut self.has_reported_error, true);
        is_first_error.then_some(error)
    }
}

/// A file that is missing, unreadable or damaged counts as empty.
fn read_preferences(path: &Path) -> Preferences {
    let values = read_values(path).unwrap_or_default();
    Preferences { values }
}

fn read_values(path: &Path) -> Result<Map<String, Value>> {
    let mut text = String::new();
    File::open(path)?.take(MAX_FILE_BYTES).read_to_string(&mut text)?;
    // Notepad may add a byte order mark.
    Ok(serde_json::from_str(text.trim_prefix('\u{feff}'))?)
}

fn merge_into_file(path: &Path, changes: Map<String, Value>, recent_mazes: &[RecentMaze]) -> Result<()> {
    fs::create_dir_all(atomic::get_parent_directory(path))?;
    let lock_file = File::create(path.with_file_name(LOCK_FILE_NAME))?;
    // Some network drives have no locks. The file is still replaced whole there, but the later window may win.
    let _ = lock_file.lock();

    let mut preferences = read_preferences(path);
    preferences.values.extend(changes);
    preferences.set_recent_mazes(&merge_recent_mazes(recent_mazes, &preferences.list_recent_mazes()));
    atomic::replace_file(path, |writer| {
        Ok(serde_json::to_writer_pretty(writer, &preferences.values)?)
    })
}
