//! The destination of a command's output. It is validated before the command does its work, so that a write that
//! would fail, or would overwrite an input, is reported at once.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail, ensure};
use same_file::Handle;

use super::atomic::{create_temporary_file, get_parent_directory, replace_file, write_buffered};
use crate::locale::message;

/// The path that stands for standard input or standard output.
const STANDARD_STREAM_PATH: &str = "-";
/// The number of symbolic links that Linux follows in one path.
const MAX_SYMLINK_DEPTH: usize = 40;

/// A validated output path. The default is standard output.
#[derive(Default)]
pub struct OutputTarget {
    /// As the user typed it, for error messages.
    path: PathBuf,
    /// In lower case, without the dot. It is empty for standard output.
    pub extension: String,
    destination: Destination,
}

#[derive(Default)]
enum Destination {
    #[default]
    StandardOutput,
    /// A file descriptor of this process, which is written at its current offset.
    #[cfg(unix)]
    Descriptor(File),
    /// A device or a pipe, which is opened for appending.
    SpecialFile(PathBuf),
    /// A regular file, with symbolic links resolved. It may not exist yet.
    RegularFile(PathBuf),
}

impl OutputTarget {
    /// `input_paths` are the files that the command reads, none of which may be the same file as `path`.
    pub fn from_path<'a>(path: &Path, input_paths: impl IntoIterator<Item = &'a PathBuf>) -> Result<OutputTarget> {
        if path == Path::new(STANDARD_STREAM_PATH) {
            return Ok(OutputTarget::default());
        }
        let destination = check_is_not_input(path, input_paths)
            .and_then(|()| resolve_destination(path))
            .with_context(|| message!("export-cannot-write", path = path.display()))?;
        Ok(OutputTarget {
            path: path.into(),
            extension: path.extension().unwrap_or_default().to_string_lossy().to_lowercase(),
            destination,
        })
    }

    /// Calls `write` with a buffered stream. A regular file is replaced only if `write` succeeds.
    pub fn write_with<T>(&self, write: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
        let result = match &self.destination {
            Destination::StandardOutput => return write_buffered(io::stdout().lock(), write),
            #[cfg(unix)]
            Destination::Descriptor(file) => write_buffered(file, write),
            Destination::SpecialFile(path) => open_for_append(path).and_then(|file| write_buffered(file, write)),
            Destination::RegularFile(path) => replace_file(path, write),
        };
        result.with_context(|| message!("export-cannot-write", path = self.path.display()))
    }
}

fn check_is_not_input<'a>(output_path: &Path, input_paths: impl IntoIterator<Item = &'a PathBuf>) -> Result<()> {
    let Some(output_handle) = open_regular_file_handle(output_path) else {
        return Ok(());
    };
    for input_path in input_paths {
        let input_handle = if input_path == Path::new(STANDARD_STREAM_PATH) {
            Handle::stdin().ok()
        } else {
            open_regular_file_handle(input_path)
        };
        ensure!(
            input_handle.as_ref() != Some(&output_handle),
            message!("export-output-is-input")
        );
    }
    Ok(())
}

/// Returns `None` for any other kind of file, because opening a pipe blocks until its other end is opened.
fn open_regular_file_handle(path: &Path) -> Option<Handle> {
    if path.is_file() {
        Handle::from_path(path).ok()
    } else {
        None
    }
}

fn open_for_append(path: &Path) -> Result<File> {
    Ok(File::options().append(true).open(path)?)
}

/// Follows symbolic links one at a time, because a link may dangle or may name a file descriptor.
fn resolve_destination(path: &Path) -> Result<Destination> {
    let mut path = path.to_path_buf();
    for _ in 0..=MAX_SYMLINK_DEPTH {
        #[cfg(unix)]
        if let Some(destination) = resolve_descriptor(&path)? {
            return Ok(destination);
        }
        match fs::read_link(&path) {
            Ok(link_target) => path = get_parent_directory(&path).join(link_target),
            Err(_) => return resolve_file(path),
        }
    }
    bail!(message!("export-symlink-loop", limit = MAX_SYMLINK_DEPTH))
}

/// `path` is not a symbolic link.
fn resolve_file(path: PathBuf) -> Result<Destination> {
    if let Ok(metadata) = fs::metadata(&path) {
        ensure!(!metadata.is_dir(), message!("export-output-is-directory"));
        if !metadata.is_file() {
            return Ok(Destination::SpecialFile(path));
        }
        ensure!(!metadata.permissions().readonly(), message!("export-file-read-only"));
        // This changes nothing, but it fails on Windows while a spreadsheet program has the file open.
        open_for_append(&path).with_context(|| message!("export-file-locked"))?;
    }
    check_directory_is_writable(get_parent_directory(&path))?;
    Ok(Destination::RegularFile(path))
}

fn check_directory_is_writable(path: &Path) -> Result<()> {
    let directory = path.display();
    ensure!(path.is_dir(), message!("export-directory-missing", directory));
    // Windows ignores the read-only attribute of a directory.
    let is_read_only = fs::metadata(path)?.permissions().readonly() && !cfg!(windows);
    ensure!(!is_read_only, message!("export-directory-read-only", directory));
    create_temporary_file(path).with_context(|| message!("export-directory-not-writable", directory))?;
    Ok(())
}

/// Resolves a path such as `/dev/fd/1` by duplicating the descriptor. Reopening the path would not share its offset.
#[cfg(unix)]
#[allow(unsafe_code)]
fn resolve_descriptor(path: &Path) -> Result<Option<Destination>> {
    use std::os::fd::BorrowedFd;

    let directory = fs::canonicalize(get_parent_directory(path)).unwrap_or_default();
    let is_in_procfs = directory.starts_with("/proc");
    let is_descriptor_directory = directory.ends_with("fd") && (is_in_procfs || directory.starts_with("/dev"));
    if !is_descriptor_directory {
        return Ok(None);
    }
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    let Ok(descriptor) = file_name.parse::<u16>() else {
        return Ok(None);
    };
    ensure!(
        path.symlink_metadata().is_ok(),
        message!("export-descriptor-not-open", descriptor)
    );
    let is_own_process = fs::canonicalize("/proc/self").is_ok_and(|own_directory| directory.starts_with(own_directory));
    if is_in_procfs && !is_own_process {
        return Ok(Some(Destination::SpecialFile(path.into())));
    }
    // SAFETY: the system has just listed `descriptor` as open in this process. No other thread closes files while
    // targets are validated, and the borrow ends with this statement.
    let duplicate = unsafe { BorrowedFd::borrow_raw(descriptor.into()) }.try_clone_to_owned()?;
    Ok(Some(Destination::Descriptor(duplicate.into())))
}
