//! Interprets typed or pasted text: a path, a maze code or a part of one, solver codes, or a whole maze.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::typed_path::find_typed_file;
use crate::choice::parse_choice;
use crate::import::MazeSource;
use crate::locale::message;
use crate::maze::Size;
use crate::maze_creat::Recipe;
use crate::path::{SearchAlgorithm, Solver};
use crate::workspace::{EmptyGrid, Transition, Workspace};

/// It may be followed by a size.
const EMPTY_MAZE_KEYWORD: &str = "empty";
/// An error message quotes at most this many characters of the entry.
const MAX_QUOTED_LENGTH: usize = 60;

enum Entry {
    File(PathBuf),
    EmptyMaze(Size),
    Solvers(Vec<Solver>),
    Recipe(Recipe),
}

/// Text with several lines or with brackets is a maze. Any other is treated as if it were typed.
pub fn apply_pasted_text(text: &str, workspace: &mut Workspace) -> Result<Transition> {
    let trimmed_text = text.trim();
    if trimmed_text.contains(['\n', '[', '{']) && find_typed_file(text).is_none() {
        return Ok(workspace.create_import_transition(MazeSource::Text(text.into())));
    }
    apply_typed_text(text, workspace)
}

/// If `text` is invalid, `workspace` is unchanged.
pub(super) fn apply_typed_text(text: &str, workspace: &mut Workspace) -> Result<Transition> {
    match parse_entry(text, workspace.settings.recipe)? {
        Entry::File(path) => Ok(workspace.create_import_transition(MazeSource::File(path))),
        Entry::EmptyMaze(size) => {
            workspace.add_empty_document(EmptyGrid { size, has_border: true })?;
            Ok(Transition::Edit)
        }
        Entry::Solvers(solvers) => {
            workspace.settings.select_solvers(&solvers)?;
            Ok(Transition::Search(solvers))
        }
        Entry::Recipe(recipe) => {
            let actual_size = recipe.get_actual_size();
            if actual_size != recipe.size && recipe.size != workspace.settings.recipe.size {
                let text = message!("window-size-rounded", size = recipe.size, actual_size);
                workspace.notifications.show_info(text);
            }
            workspace.settings.recipe = recipe;
            Ok(Transition::Generate)
        }
    }
}

fn parse_entry(text: &str, current_recipe: Recipe) -> Result<Entry> {
    if let Some(path) = find_typed_file(text) {
        return Ok(Entry::File(path));
    }
    let text = text.trim().trim_matches(['"', '\'']);
    match text.to_ascii_lowercase().strip_prefix(EMPTY_MAZE_KEYWORD) {
        Some("") => return Ok(Entry::EmptyMaze(current_recipe.size)),
        Some(size) if let Ok(size) = size.trim_start_matches([' ', '-']).parse() => return Ok(Entry::EmptyMaze(size)),
        _ => {}
    }
    let first_word = text.split(['-', ',']).next().unwrap_or_default();
    if parse_choice::<SearchAlgorithm>(first_word).is_ok() {
        let solvers = text.split(',').map(str::parse).collect::<Result<_>>()?;
        return Ok(Entry::Solvers(solvers));
    }
    parse_recipe(text, current_recipe).map(Entry::Recipe)
}

/// A seed, a size or a generator replaces that part of `recipe`. A maze code replaces all of it.
fn parse_recipe(text: &str, mut recipe: Recipe) -> Result<Recipe> {
    if let Ok(seed) = text.parse() {
        recipe.seed = seed;
    } else if let Ok(size) = text.parse() {
        let default_recipe = Recipe { size, ..Recipe::new(0) };
        recipe.size = default_recipe.validate_options()?.size;
    } else if let Ok(generator) = parse_choice(text) {
        recipe.generator = generator;
    } else {
        let entry: String = text.chars().take(MAX_QUOTED_LENGTH).collect();
        ensure!(Recipe::looks_like_code(text), message!("window-entry-unknown", entry));
        recipe = text.parse()?;
    }
    Ok(recipe)
}
