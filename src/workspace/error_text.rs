//! The text that the window shows for an error.

use std::error::Error as StdError;
use std::io::{self, ErrorKind};

use anyhow::Error;
use itertools::Itertools as _;

use crate::locale::message;

/// `error` and its causes, in the current language.
pub fn describe_error(error: &Error) -> String {
    error
        .chain()
        .map(describe_cause)
        .join(&message!("window-cause-separator"))
}

/// The operating system's own messages are not translated, and end with an error number.
fn describe_cause(cause: &(dyn StdError + 'static)) -> String {
    match cause.downcast_ref::<io::Error>().map(io::Error::kind) {
        Some(ErrorKind::NotFound) => message!("window-io-not-found"),
        Some(ErrorKind::PermissionDenied) => message!("window-io-permission-denied"),
        Some(ErrorKind::IsADirectory) => message!("window-io-is-directory"),
        Some(ErrorKind::NotADirectory) => message!("window-io-not-directory"),
        Some(ErrorKind::AlreadyExists) => message!("window-io-already-exists"),
        Some(ErrorKind::ReadOnlyFilesystem) => message!("window-io-read-only"),
        Some(ErrorKind::StorageFull | ErrorKind::QuotaExceeded) => message!("window-io-storage-full"),
        _ => cause.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use std::fs::File;

    use anyhow::Context as _;
    use tempfile::TempDir;

    use super::describe_error;
    use crate::locale::Language;

    #[test]
    fn system_error_is_translated_and_has_no_number() {
        let directory = TempDir::new().unwrap();
        let error = File::open(directory.path().join("a.txt")).context("a.txt").unwrap_err();
        assert_eq!(describe_error(&error), "a.txt: no such file or directory");
        let chinese_text = Language::Chinese.run_task(|| describe_error(&error));
        assert_eq!(chinese_text, "a.txt：文件或文件夹不存在");
    }
}
