//! Turns a path as people type or paste it into the path that they mean.

use std::env;
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

/// Accepts quotes, as Windows copies a path; a `file://` URL, as file managers do; `~/`; and the backslashes that a
/// terminal puts before spaces. A relative path is relative to `directory`.
pub fn parse_typed_path(text: &str, directory: &Path) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    let literal_path = directory.join(text);
    if literal_path.exists() {
        return literal_path;
    }
    if let Some(url_path) = text.strip_prefix("file://") {
        let decoded_path = percent_decode_str(url_path.trim_prefix("localhost")).decode_utf8_lossy();
        // On Windows, a slash precedes the drive letter.
        let prefix = if cfg!(windows) { "/" } else { "" };
        return PathBuf::from(decoded_path.trim_prefix(prefix));
    }
    let unescaped_text = text.replace("\\ ", " ");
    if let Some(relative_path) = unescaped_text.strip_prefix("~/")
        && let Some(home_directory) = env::home_dir()
    {
        return home_directory.join(relative_path);
    }
    directory.join(unescaped_text)
}

/// The file that `text` names, if there is one.
pub fn find_typed_file(text: &str) -> Option<PathBuf> {
    let path = parse_typed_path(text, Path::new(""));
    path.is_file().then_some(path)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::TempDir;

    use super::find_typed_file;

    #[test]
    fn every_spelling_of_a_path_finds_its_file() {
        let directory = TempDir::new().unwrap();
        let path = directory.path().join("第 1 题.txt");
        fs::write(&path, "S.E").unwrap();
        let text = path.to_str().unwrap();
        let url_path = text.replace('\\', "/").replace(' ', "%20").replace('题', "%E9%A2%98");
        let spellings = [
            format!("{text}\r\n"),
            format!("\"{text}\""),
            text.replace(' ', "\\ "),
            format!("file:///{}\r\n", url_path.trim_start_matches('/')),
        ];
        for spelling in spellings {
            assert_eq!(find_typed_file(&spelling).as_ref(), Some(&path), "{spelling}");
        }
        assert_eq!(find_typed_file(directory.path().to_str().unwrap()), None);
    }
}
