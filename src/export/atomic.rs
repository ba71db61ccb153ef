//! Atomic file writes: the data goes into a temporary file in the target's directory, which is then renamed.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process;
#[cfg(unix)]
use std::sync::Arc;
use std::sync::{Mutex, MutexGuard, Once};

use anyhow::{Context as _, Error, Result};
use tempfile::{NamedTempFile, PersistError};

use crate::locale::message;

const BUFFER_BYTES: usize = 64 << 10;
/// By the shells' convention: 128 plus the number of SIGINT.
const INTERRUPTED_EXIT_STATUS: i32 = 130;

/// The temporary files that the interrupt handler must delete.
static TEMPORARY_PATHS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn lock_temporary_paths() -> MutexGuard<'static, Vec<PathBuf>> {
    TEMPORARY_PATHS
        .lock()
        .expect("no thread panics while it holds the lock")
}

/// Makes an interrupt delete the temporary files and exit. If `on_first_interrupt` is set, the first interrupt calls it
/// instead. The handler has its own thread, so it runs even if the program is blocked. Only the first call has an effect.
pub fn install_interrupt_handler(mut on_first_interrupt: Option<fn()>) {
    static INSTALLATION: Once = Once::new();
    let handler = move || match on_first_interrupt.take() {
        Some(callback) => callback(),
        None => clean_up_and_exit(),
    };
    INSTALLATION.call_once(|| {
        #[cfg(unix)]
        let previous_hangup_action = set_hangup_action(libc::SIG_IGN);
        // If this fails, the signal keeps its default action, which may leave a temporary file.
        #[cfg_attr(not(unix), allow(unused_variables))]
        let result = ctrlc::set_handler(handler);
        // `ctrlc` also catches SIGHUP, but under `nohup` it must stay ignored.
        #[cfg(unix)]
        if previous_hangup_action == libc::SIG_IGN || result.is_err() {
            set_hangup_action(previous_hangup_action);
        }
        // With SIGXFSZ caught, exceeding the file size limit is an ordinary write error.
        #[cfg(unix)]
        let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
    });
}

/// Returns the previous action for SIGHUP. `action` must be `SIG_IGN`, or a result of this function.
#[cfg(unix)]
#[allow(unsafe_code)]
fn set_hangup_action(action: libc::sighandler_t) -> libc::sighandler_t {
    // SAFETY: a process starts with only `SIG_IGN` or `SIG_DFL`, and callers pass nothing else, so no handler is set.
    unsafe { libc::signal(libc::SIGHUP, action) }
}

fn clean_up_and_exit() -> ! {
    // The lock is held until the exit, so that no other thread can create another file.
    let temporary_paths = lock_temporary_paths();
    for path in temporary_paths.iter() {
        let _ = fs::remove_file(path);
    }
    process::exit(INTERRUPTED_EXIT_STATUS)
}

pub(super) fn create_temporary_file(directory: &Path) -> io::Result<NamedTempFile> {
    install_interrupt_handler(None);
    let mut temporary_paths = lock_temporary_paths();
    // `File::create_new` gives the default permissions, whereas `tempfile` would make the file private.
    let file = tempfile::Builder::new()
        .prefix(".pixelmaze-")
        .make_in(directory, |path| File::create_new(path))?;
    temporary_paths.retain(|path| path.exists());
    temporary_paths.push(file.path().into());
    Ok(file)
}

/// Calls `write` with a buffer around `output`, and flushes the buffer.
pub(super) fn write_buffered<T>(output: impl Write, write: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    let mut buffered_output = BufWriter::with_capacity(BUFFER_BYTES, output);
    let value = write(&mut buffered_output)?;
    buffered_output.flush()?;
    Ok(value)
}

/// The directory that contains `path`, which is `.` for a bare file name.
pub fn get_parent_directory(path: &Path) -> &Path {
    match path.parent() {
        Some(parent) if !parent.as_os_str().is_empty() => parent,
        _ => Path::new("."),
    }
}

/// Writes a regular file. An existing file is replaced only if `write` succeeds, and its permissions are kept.
pub fn replace_file<T>(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    let file = create_temporary_file(get_parent_directory(path))?;
    if let Ok(existing_metadata) = fs::metadata(path) {
        file.as_file().set_permissions(existing_metadata.permissions())?;
    }
    let value = write_buffered(file.as_file(), write)?;
    file.persist(path).map_err(io::Error::from)?;
    Ok(value)
}

/// Writes a file with an unused name into the first of `directories` that can store all of it, and returns its path.
/// `write` is called once for each directory that is tried.
pub fn create_unique_file(
    directories: &[PathBuf],
    file_name: &str,
    mut write: impl FnMut(&mut dyn Write) -> Result<()>,
) -> Result<PathBuf> {
    try_directories(directories, |directory| {
        let file = write_temporary_file(directory, &mut write)?;
        persist_unique(file, file_name)
    })
}

/// Calls `save` with each directory in turn, for as long as it fails with an I/O error. Any other error, such as
/// a cancellation, would recur in every directory. If all fail, returns the error of the first.
pub fn try_directories<T>(directories: &[PathBuf], mut save: impl FnMut(&Path) -> Result<T>) -> Result<T> {
    let mut first_error = None;
    for directory in directories {
        let result = match fs::create_dir_all(directory) {
            Ok(()) => save(directory),
            Err(error) => Err(error.into()),
        };
        match result {
            Err(error) if is_io_error(&error) => {
                let context = message!("export-cannot-save-in", directory = directory.display());
                first_error.get_or_insert(error.context(context));
            }
            _ => return result,
        }
    }
    Err(first_error.with_context(|| message!("export-no-directories"))?)
}

fn is_io_error(error: &Error) -> bool {
    error.chain().any(|cause| cause.is::<io::Error>())
}

/// Writes a complete temporary file, which is deleted unless it is persisted.
pub fn write_temporary_file(
    directory: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<NamedTempFile> {
    let file = create_temporary_file(directory)?;
    write_buffered(file.as_file(), write)?;
    Ok(file)
}

/// Renames a temporary file to the first unused name of `STEM.EXTENSION`, `STEM_2.EXTENSION` and so on.
pub fn persist_unique(mut file: NamedTempFile, file_name: &str) -> Result<PathBuf> {
    let (stem, extension) = file_name.rsplit_once('.').unwrap_or((file_name, ""));
    let mut path = file.path().with_file_name(file_name);
    let mut copy_number = 1;
    loop {
        match persist_without_replacing(file, &path) {
            Ok(_) => return Ok(path),
            Err(failure) if failure.error.kind() == io::ErrorKind::AlreadyExists => file = failure.file,
            Err(failure) => return Err(failure.error.into()),
        }
        copy_number += 1;
        path.set_file_name(format!("{stem}_{copy_number}.{extension}"));
    }
}

fn persist_without_replacing(file: NamedTempFile, path: &Path) -> Result<File, PersistError> {
    match file.persist_noclobber(path) {
        // Some USB and network file systems can neither rename without replacing nor create hard links.
        Err(failure) if failure.error.kind() != io::ErrorKind::AlreadyExists => reserve_and_persist(failure.file, path),
        result => result,
    }
}

/// An empty file reserves `path`, and is then replaced.
fn reserve_and_persist(file: NamedTempFile, path: &Path) -> Result<File, PersistError> {
    if let Err(error) = File::create_new(path) {
        return Err(PersistError { error, file });
    }
    file.persist(path).inspect_err(|_| {
        let _ = fs::remove_file(path);
    })
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::io::ErrorKind;

    use tempfile::{NamedTempFile, TempDir};

    use super::reserve_and_persist;

    #[test]
    fn reserving_a_name_never_replaces_a_file() {
        let directory = TempDir::new().unwrap();
        let path = directory.path().join("a.txt");
        let persist_text = |text: &str| {
            let file = NamedTempFile::new_in(&directory).unwrap();
            fs::write(&file, text).unwrap();
            reserve_and_persist(file, &path)
                .map_err(|failure| failure.error.kind())
                .err()
        };

        assert_eq!(
            ["first", "second"].map(persist_text),
            [None, Some(ErrorKind::AlreadyExists)]
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), "first");
    }
}
