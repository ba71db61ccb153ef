//! Every maze that the window has shown. A new maze never replaces another, so opening one needs no confirmation.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context as _, Result};

use super::document::Document;
use crate::locale::message;
use crate::maze::Maze;

/// A list of documents of which one is current, unless the list is empty.
///
/// The current document always has its cells. Any other releases them if it has a maze code and no undo history.
#[derive(Default)]
pub struct DocumentHistory {
    documents: Vec<Document>,
    current_index: usize,
}

impl DocumentHistory {
    pub fn get_document(&self, index: usize) -> Option<&Document> {
        self.documents.get(index)
    }

    pub fn iter_documents(&self) -> impl Iterator<Item = &Document> {
        self.documents.iter()
    }

    pub fn get_current(&self) -> Option<&Document> {
        self.get_document(self.current_index)
    }

    /// Fails with a message for the user if there is no document.
    pub fn require_current(&self) -> Result<&Document> {
        self.get_current().with_context(|| message!("window-no-maze"))
    }

    pub fn require_current_mut(&mut self) -> Result<&mut Document> {
        self.documents
            .get_mut(self.current_index)
            .with_context(|| message!("window-no-maze"))
    }

    pub fn get_previous_index(&self) -> Option<usize> {
        self.current_index.checked_sub(1)
    }

    pub fn get_next_index(&self) -> Option<usize> {
        let next_index = self.current_index + 1;
        (next_index < self.documents.len()).then_some(next_index)
    }

    /// Inserts `document` after the current one, and makes it current.
    pub(super) fn insert_document(&mut self, document: Document) {
        let index = self.documents.len().min(self.current_index + 1);
        self.documents.insert(index, document);
        self.select_document(index);
    }

    pub(super) fn select_document(&mut self, index: usize) {
        assert!(
            self.documents[index].has_cells(),
            "document {index} must be restored, not selected"
        );
        if index != self.current_index {
            self.documents[self.current_index].flush_and_release_cells();
        }
        self.current_index = index;
    }

    /// Gives the document at `index` its cells back, and makes it current.
    pub(super) fn restore_document(&mut self, index: usize, maze: Maze) {
        self.documents[index].restore_maze(maze);
        self.select_document(index);
    }

    pub(super) fn set_index_base(&mut self, index_base: usize) -> Result<()> {
        for document in &mut self.documents {
            document.set_index_base(index_base)?;
        }
        Ok(())
    }

    pub(super) fn is_autosaving(&self) -> bool {
        self.documents
            .iter()
            .any(|document| document.get_autosave().is_in_progress())
    }

    pub(super) fn has_unsaved_edits(&self) -> bool {
        self.documents
            .iter()
            .any(|document| !document.get_autosave().is_saved())
    }

    /// Returns the errors, and the paths that the user should be told about.
    pub(super) fn poll_autosaves(&mut self, elapsed: Duration, directories: &[PathBuf]) -> Vec<Result<PathBuf>> {
        let documents = self.documents.iter_mut();
        documents
            .filter_map(|document| document.poll_autosave(elapsed, directories))
            .collect()
    }

    pub fn flush_autosaves(&mut self) {
        for document in &mut self.documents {
            document.get_autosave_mut().flush_now();
        }
    }

    pub fn find_autosave_error(&self) -> Option<&str> {
        self.documents
            .iter()
            .find_map(|document| document.get_autosave().get_last_error())
    }

    /// Whether every document is either saved or unchanged since [`DocumentHistory::record_quit_warning`].
    pub fn has_warned_of_all_unsaved_edits(&self) -> bool {
        let mut autosaves = self.documents.iter().map(Document::get_autosave);
        autosaves.all(|autosave| autosave.is_saved() || autosave.has_warned())
    }

    pub fn record_quit_warning(&mut self) {
        for document in &mut self.documents {
            document.get_autosave_mut().record_warning();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Document, DocumentHistory, Maze};
    use crate::maze_creat::Recipe;
    use crate::workspace::document::Edit;

    fn generate_maze(seed: u64) -> Maze {
        Recipe::new(seed).make().unwrap()
    }

    fn create_history(seeds: &[u64]) -> DocumentHistory {
        let mut history = DocumentHistory::default();
        for &seed in seeds {
            history.insert_document(Document::new(generate_maze(seed), String::new()));
        }
        history
    }

    fn move_exit(history: &mut DocumentHistory) {
        let document = history.require_current_mut().unwrap();
        let cell_index = document.get_maze().exit - 1;
        document
            .apply_edit(Edit::SetGoals([cell_index].into_iter().collect()))
            .unwrap();
    }

    #[test]
    fn empty_history_has_no_current_previous_or_next_document() {
        let history = DocumentHistory::default();
        assert!(history.require_current().is_err());
        assert_eq!((history.get_previous_index(), history.get_next_index()), (None, None));
    }

    #[test]
    fn insert_keeps_later_documents() {
        let mut history = create_history(&[1, 2]);
        history.restore_document(0, generate_maze(1));
        history.insert_document(Document::new(generate_maze(3), String::new()));

        let names: Vec<_> = history
            .iter_documents()
            .map(|document| document.get_maze().name.clone())
            .collect();
        assert_eq!(names, [1, 3, 2].map(|seed| generate_maze(seed).name));
        assert_eq!(
            (history.get_previous_index(), history.get_next_index()),
            (Some(0), Some(2))
        );
    }

    #[test]
    fn only_current_and_edited_documents_keep_their_cells() {
        let mut history = create_history(&[1, 2]);
        move_exit(&mut history);
        history.insert_document(Document::new(generate_maze(3), String::new()));

        let has_cells: Vec<bool> = history.iter_documents().map(Document::has_cells).collect();
        assert_eq!(has_cells, [false, true, true]);
    }

    #[test]
    fn edit_invalidates_quit_warning() {
        let mut history = create_history(&[1]);
        move_exit(&mut history);
        assert!(history.has_unsaved_edits() && !history.has_warned_of_all_unsaved_edits());
        history.record_quit_warning();
        assert!(history.has_warned_of_all_unsaved_edits());
        move_exit(&mut history);
        assert!(!history.has_warned_of_all_unsaved_edits());
    }
}
