//! The mazes that Welcome offers to open again.

use std::path::{self, Path, PathBuf};

use itertools::Itertools as _;
use serde::{Deserialize, Serialize};

use super::document::Document;
use crate::export::{self, TextFormat};
use crate::import::MazeSource;
use crate::maze::{Maze, MazeName};

const MAX_RECENT_COUNT: usize = 6;
/// Each press of G makes a maze code, so without this limit they would push the user's own mazes off the list.
const MAX_CODE_COUNT: usize = 3;
/// A larger maze would slow down reading the settings file.
const MAX_TEXT_AREA: usize = 65_536;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum RecentMaze {
    Code {
        code: String,
    },
    File {
        path: String,
    },
    /// A maze that no file reproduces: it was pasted, or read with options or with the user's help.
    Text {
        name: String,
        text: String,
    },
}

impl RecentMaze {
    /// Returns `None` for a large maze that has neither a code nor a file.
    pub(super) fn from_document(document: &Document) -> Option<RecentMaze> {
        let maze = document.get_maze();
        if let MazeName::Code(code) = &maze.name {
            return Some(RecentMaze::Code { code: code.clone() });
        }
        match document.find_file_path() {
            Some(path) => RecentMaze::from_path(path),
            // An edited maze is added when it has been saved.
            None if document.can_undo() => None,
            None => RecentMaze::from_maze(maze),
        }
    }

    pub(super) fn from_path(path: &Path) -> Option<RecentMaze> {
        let path = path::absolute(path).ok()?.to_str()?.to_string();
        Some(RecentMaze::File { path })
    }

    fn from_maze(maze: &Maze) -> Option<RecentMaze> {
        if maze.get_size().get_area() > MAX_TEXT_AREA {
            return None;
        }
        let (format, _) = TextFormat::select_for_maze(maze);
        let mut bytes = Vec::new();
        export::write_maze(&mut bytes, maze, format, None).ok()?;
        Some(RecentMaze::Text {
            name: maze.name.to_string(),
            text: String::from_utf8_lossy_owned(bytes),
        })
    }

    /// The code, or the name of the file without its directory.
    pub fn get_title(&self) -> String {
        match self {
            RecentMaze::Code { code } => code.clone(),
            RecentMaze::File { path: name } | RecentMaze::Text { name, .. } => {
                let file_name = Path::new(name).file_name().unwrap_or_default();
                file_name.to_string_lossy().into_owned()
            }
        }
    }

    pub fn get_source(&self) -> anyhow::Result<MazeSource> {
        let source = match self {
            RecentMaze::Code { code } => MazeSource::Code(code.parse()?),
            RecentMaze::File { path } => MazeSource::File(PathBuf::from(path)),
            RecentMaze::Text { text, .. } => MazeSource::Text(text.as_str().into()),
        };
        Ok(source)
    }

    /// False for a file that has been deleted or moved.
    pub(super) fn is_available(&self) -> bool {
        match self {
            RecentMaze::File { path } => Path::new(path).is_file(),
            RecentMaze::Code { .. } | RecentMaze::Text { .. } => true,
        }
    }
}

/// `newer` and then `older`, without duplicates and within the limits. Both are ordered from the most recent.
pub(super) fn merge_recent_mazes(newer: &[RecentMaze], older: &[RecentMaze]) -> Vec<RecentMaze> {
    let mut merged = Vec::new();
    let mut code_count = 0;
    for maze in newer.iter().chain(older).unique() {
        let is_code = matches!(maze, RecentMaze::Code { .. });
        code_count += usize::from(is_code);
        if !is_code || code_count <= MAX_CODE_COUNT {
            merged.push(maze.clone());
        }
    }
    merged.truncate(MAX_RECENT_COUNT);
    merged
}

#[cfg(test)]
mod tests {
    use super::{RecentMaze, merge_recent_mazes};

    #[test]
    fn generated_mazes_do_not_displace_files() {
        let file = RecentMaze::File { path: "a.txt".into() };
        let mut list = vec![file.clone()];
        for seed in [1, 2, 3, 4, 5, 6, 7, 6] {
            let code = format!("prim-5x5-{seed}");
            list = merge_recent_mazes(&[RecentMaze::Code { code }], &list);
        }
        let titles: Vec<String> = list.iter().map(RecentMaze::get_title).collect();
        assert_eq!(titles, ["prim-5x5-6", "prim-5x5-7", "prim-5x5-5", "a.txt"]);
    }
}
