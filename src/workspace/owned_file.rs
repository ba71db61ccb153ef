//! A file that this program wrote, and may replace only while nobody else has replaced or modified it.

use std::fs::File;
use std::hash::{DefaultHasher, Hasher};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use anyhow::{Result, ensure};
use tempfile::NamedTempFile;

use crate::export::atomic;
use crate::locale::message;

const HASH_BLOCK_BYTES: u64 = 1 << 16;

pub struct OwnedFile {
    path: PathBuf,
    fingerprint: Fingerprint,
}

/// Identifies one write of a file. It holds no handle, which on Windows would block renaming and deletion.
#[derive(PartialEq)]
struct Fingerprint {
    /// Distinguishes a file with equal content that another document wrote.
    modified_time: SystemTime,
    /// Detects a modification that kept the timestamp.
    content_hash: u64,
}

impl OwnedFile {
    /// Writes a file with an unused name, as [`atomic::create_unique_file`] does.
    pub fn create_unique(
        directories: &[PathBuf],
        name: &str,
        write: impl Fn(&mut dyn Write) -> Result<()>,
    ) -> Result<OwnedFile> {
        atomic::try_directories(directories, |directory| {
            let temporary_file = atomic::write_temporary_file(directory, &write)?;
            let fingerprint = Fingerprint::stamp_file(&temporary_file)?;
            Ok(OwnedFile {
                path: atomic::persist_unique(temporary_file, name)?,
                fingerprint,
            })
        })
    }

    pub fn get_path(&self) -> &Path {
        &self.path
    }

    /// Fails, and leaves `path` untouched, if the file there is no longer the one that was written.
    pub fn replace_content(self, write: impl Fn(&mut dyn Write) -> Result<()>) -> Result<OwnedFile> {
        let directory = atomic::get_parent_directory(&self.path);
        let temporary_file = atomic::write_temporary_file(directory, write)?;
        let fingerprint = Fingerprint::stamp_file(&temporary_file)?;
        // Checked after the write, which can take seconds, and so immediately before the rename.
        ensure!(
            self.is_unmodified()?,
            message!("window-autosave-file-changed", path = self.path.display())
        );
        let permissions = fs::metadata(&self.path)?.permissions();
        temporary_file.as_file().set_permissions(permissions)?;
        temporary_file.persist(&self.path)?;
        Ok(OwnedFile {
            path: self.path,
            fingerprint,
        })
    }

    fn is_unmodified(&self) -> io::Result<bool> {
        let metadata = fs::symlink_metadata(&self.path)?;
        if !metadata.is_file() || metadata.permissions().readonly() {
            return Ok(false);
        }
        Ok(Fingerprint::from_path(&self.path)? == self.fingerprint)
    }
}

impl Fingerprint {
    /// Sets the modification time first, because the operating system's own can be equal for writes milliseconds apart.
    fn stamp_file(file: &NamedTempFile) -> io::Result<Fingerprint> {
        // Some network file systems refuse this. Their own timestamp is then used.
        let _ = file.as_file().set_modified(SystemTime::now());
        Fingerprint::from_path(file.path())
    }

    fn from_path(path: &Path) -> io::Result<Fingerprint> {
        let file = File::open(path)?;
        let mut hasher = DefaultHasher::new();
        let mut block = Vec::new();
        while (&file).take(HASH_BLOCK_BYTES).read_to_end(&mut block)? > 0 {
            hasher.write(&block);
            block.clear();
        }
        Ok(Fingerprint {
            modified_time: file.metadata()?.modified()?,
            content_hash: hasher.finish(),
        })
    }
}
