//! The entries of a directory, in the order in which the file browser shows them.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context as _, Result};

use crate::locale::message;

/// Reading more entries would block the window. A typed path still reaches the others.
const MAX_ENTRY_COUNT: usize = 10_000;

pub struct Entry {
    pub path: PathBuf,
    pub name: String,
    pub is_directory: bool,
}

#[derive(Default)]
pub struct Listing {
    /// An absolute path.
    pub directory: PathBuf,
    /// Directories first, and then by name. Hidden entries are omitted.
    entries: Vec<Entry>,
}

impl Listing {
    pub fn read_directory(directory: &Path, includes_files: bool) -> Result<Listing> {
        let directory = path::absolute(directory)?;
        let directory_entries = fs::read_dir(&directory)
            .with_context(|| message!("init-directory-failed", directory = directory.display()))?;
        let mut entries = Vec::new();
        for directory_entry in directory_entries.flatten().take(MAX_ENTRY_COUNT) {
            let path = directory_entry.path();
            let name = directory_entry.file_name().to_string_lossy().into_owned();
            let is_directory = path.is_dir();
            if !name.starts_with('.') && (is_directory || includes_files) {
                entries.push(Entry {
                    path,
                    name,
                    is_directory,
                });
            }
        }
        entries.sort_by_cached_key(|entry| (!entry.is_directory, entry.name.to_lowercase()));
        Ok(Listing { directory, entries })
    }

    /// The entries whose names contain `filter`, ignoring letter case.
    pub fn filter_entries(&self, filter: &str) -> Vec<&Entry> {
        let filter = filter.trim().to_lowercase();
        let is_match = |entry: &&Entry| filter.is_empty() || entry.name.to_lowercase().contains(&filter);
        self.entries.iter().filter(is_match).collect()
    }
}
