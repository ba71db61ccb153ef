//! The clipboard, the file dialog and the file manager.

use std::env;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result};
use arboard::Clipboard;
use rfd::FileDialog;

use super::window::Window;
use crate::draw::ClipboardImage;
use crate::locale::message;
use crate::ui::command::PathPurpose;
use crate::ui::input::{SystemReply, SystemRequest};
use crate::ui::titles;

/// `rfd` returns `None` both for a canceled dialog and if the system has none. No user cancels faster than this.
const MIN_DIALOG_DURATION: Duration = Duration::from_millis(300);

#[derive(Default)]
pub struct SystemServices {
    /// It stays open, because on X11 copied data is available only as long as this exists.
    clipboard: Option<Clipboard>,
    /// The directory of the file that was last chosen.
    last_directory: Option<PathBuf>,
}

impl SystemServices {
    /// Returns `None` if there is nothing to report: a dialog was canceled, text was copied, or the file manager started.
    pub fn handle_request(&mut self, request: SystemRequest, window: &Window) -> Option<Result<SystemReply>> {
        match request {
            SystemRequest::ChoosePath(purpose) => self.choose_path(purpose, window).map(Ok),
            SystemRequest::Paste => Some(self.read_clipboard().with_context(|| message!("init-paste-failed"))),
            SystemRequest::Copy(image) => Some(self.copy_image(image).with_context(|| message!("init-copy-failed"))),
            SystemRequest::CopyText(text) => {
                let result = self.copy_text(text).with_context(|| message!("init-copy-failed"));
                result.err().map(Err)
            }
            SystemRequest::ShowDirectory(directory) => open_file_manager(&directory).err().map(Err),
        }
    }

    /// Opens the clipboard on first use.
    fn get_clipboard(&mut self) -> Result<&mut Clipboard> {
        let clipboard = match self.clipboard.take() {
            Some(clipboard) => clipboard,
            None => Clipboard::new()?,
        };
        Ok(self.clipboard.insert(clipboard))
    }

    fn copy_image(&mut self, image: ClipboardImage) -> Result<SystemReply> {
        self.get_clipboard()?.set_image(image)?;
        Ok(SystemReply::Copied)
    }

    fn copy_text(&mut self, text: String) -> Result<()> {
        Ok(self.get_clipboard()?.set_text(text)?)
    }

    fn read_clipboard(&mut self) -> Result<SystemReply> {
        let clipboard = self.get_clipboard()?;
        let paths = clipboard.get().file_list().unwrap_or_default();
        let text = clipboard.get_text().ok();
        select_pasted_content(paths, text, || clipboard.get_image().ok())
            .with_context(|| message!("init-clipboard-empty"))
    }

    /// Blocks until the dialog closes. macOS requires it to run on the main thread.
    fn choose_path(&mut self, purpose: PathPurpose, window: &Window) -> Option<SystemReply> {
        let start_time = Instant::now();
        let directory = match &self.last_directory {
            Some(directory) => directory.clone(),
            None => env::current_dir().unwrap_or_default(),
        };
        let dialog = FileDialog::new()
            .set_title(titles::get_file_dialog_title(purpose))
            .set_directory(directory)
            .set_parent(window.get_native_window());
        let chosen_path = match purpose {
            PathPurpose::Maze | PathPurpose::Answer => dialog.pick_file(),
            PathPurpose::OutputDirectory => dialog.pick_folder(),
        };
        match chosen_path {
            Some(path) => {
                self.last_directory = path.parent().map(PathBuf::from);
                Some(SystemReply::ChosenPath(purpose, path))
            }
            None if start_time.elapsed() < MIN_DIALOG_DURATION => Some(SystemReply::NoFileDialog(purpose)),
            None => None,
        }
    }
}

/// Of the forms in which the clipboard offers its content, returns the one that holds the maze.
///
/// A file manager offers a file, with its icon or its name. A spreadsheet offers its cells as text and as an image.
/// A browser offers an image, with its address as text or as a file list.
fn select_pasted_content(
    paths: Vec<PathBuf>,
    text: Option<String>,
    read_image: impl FnOnce() -> Option<ClipboardImage>,
) -> Option<SystemReply> {
    // A list of URIs ends each line with CRLF, of which the CR may remain.
    let mut paths = paths.into_iter().map(|path| match path.to_str() {
        Some(path_text) => PathBuf::from(path_text.trim_suffix('\r')),
        None => path,
    });
    if let Some(path) = paths.find(|path| path.is_file()) {
        return Some(SystemReply::File(path));
    }
    match text.filter(|text| is_plain_text(text)) {
        Some(text) if !is_web_address(&text) => Some(SystemReply::Text(text)),
        address => read_image().map(SystemReply::Image).or(address.map(SystemReply::Text)),
    }
}

fn is_web_address(text: &str) -> bool {
    let schemes = ["http://", "https://", "data:", "blob:"];
    schemes.iter().any(|scheme| text.trim_start().starts_with(scheme))
}

/// Whether `text` is neither blank nor binary data.
fn is_plain_text(text: &str) -> bool {
    !text.trim().is_empty() && !text.contains('\0')
}

fn open_file_manager(directory: &Path) -> Result<()> {
    open::that_detached(directory).with_context(|| message!("init-directory-failed", directory = directory.display()))
}

#[cfg(test)]
mod tests {
    use std::assert_matches;
    use std::path::PathBuf;

    use tempfile::NamedTempFile;

    use super::{ClipboardImage, SystemReply, select_pasted_content};

    fn paste_with_image(paths: &[PathBuf], text: &str) -> Option<SystemReply> {
        let image = ClipboardImage {
            width: 1,
            height: 1,
            bytes: vec![0; 4].into(),
        };
        select_pasted_content(paths.to_vec(), Some(text.into()), || Some(image))
    }

    #[test]
    fn browser_image_has_priority_over_its_address() {
        let address = "https://example.org/maze.png";
        assert_matches!(
            paste_with_image(&[address.into()], address),
            Some(SystemReply::Image(_))
        );
    }

    #[test]
    fn spreadsheet_cells_have_priority_over_their_image() {
        assert_matches!(paste_with_image(&[], "1\t0\n0\t1"), Some(SystemReply::Text(_)));
    }

    #[test]
    fn copied_file_has_priority_over_its_name_and_icon() {
        let file = NamedTempFile::new().unwrap();
        let listed_path = PathBuf::from(format!("{}\r", file.path().display()));
        let reply = paste_with_image(&[listed_path], "maze.png");
        assert_matches!(reply, Some(SystemReply::File(path)) if path == file.path());
    }
}
