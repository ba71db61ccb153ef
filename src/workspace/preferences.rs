//! The settings that survive a restart, as the keys and values of a JSON object.
//!
//! Each value is the text that the command line takes for it. One that is missing or invalid is ignored by itself.

use std::path::{self, Path, PathBuf};
use std::str::FromStr;

use clap::ValueEnum;
use serde::Deserialize as _;
use serde_json::{Map, Value};

use super::recent::RecentMaze;
use super::settings::{Settings, TEXT_PERCENTS};
use crate::choice::parse_choice;
use crate::draw::Point;
use crate::maze::Size;
use crate::maze_creat::Recipe;

const LANGUAGE_KEY: &str = "language";
const THEME_KEY: &str = "theme";
const WINDOW_SIZE_KEY: &str = "window";
const TEXT_PERCENT_KEY: &str = "text_size";
const INDEX_BASE_KEY: &str = "base";
const UNIT_KEY: &str = "unit";
const GENERATOR_KEY: &str = "generator";
const SIZE_KEY: &str = "size";
const SOLVER_KEY: &str = "solver";
const OUTPUT_DIRECTORY_KEY: &str = "output_directory";
const RECENT_MAZES_KEY: &str = "recent";

/// A window is never restored at less than this, so that its controls can always be found.
const MIN_RESTORED_WINDOW_SIZE: Point = (640, 480);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preferences {
    pub(super) values: Map<String, Value>,
}

impl Preferences {
    /// The current values, without the recent mazes.
    pub(super) fn from_state(settings: &Settings, window_size: Point, output_directory: Option<&Path>) -> Preferences {
        let (window_width, window_height) = window_size;
        let mut preferences = Preferences::default();
        preferences.set_value(LANGUAGE_KEY, settings.language);
        preferences.set_value(THEME_KEY, settings.theme);
        preferences.set_value(WINDOW_SIZE_KEY, format!("{window_width}x{window_height}"));
        preferences.set_value(TEXT_PERCENT_KEY, settings.layout_options.text_percent);
        preferences.set_value(INDEX_BASE_KEY, settings.index_base);
        preferences.set_value(UNIT_KEY, settings.unit);
        preferences.set_value(GENERATOR_KEY, settings.recipe.generator);
        preferences.set_value(SIZE_KEY, settings.recipe.size);
        if let Some(solver) = settings.solver {
            preferences.set_value(SOLVER_KEY, solver);
        }
        if let Some(Ok(directory)) = output_directory.map(path::absolute)
            && let Some(text) = directory.to_str()
        {
            preferences.set_value(OUTPUT_DIRECTORY_KEY, text);
        }
        preferences
    }

    fn set_value(&mut self, key: &str, value: impl ToString) {
        self.values.insert(key.into(), Value::String(value.to_string()));
    }

    fn parse_value<T: FromStr>(&self, key: &str) -> Option<T> {
        self.values.get(key)?.as_str()?.parse().ok()
    }

    fn parse_name<T: ValueEnum>(&self, key: &str) -> Option<T> {
        parse_choice(self.values.get(key)?.as_str()?).ok()
    }

    /// Sets the language, the theme, the text size, the unit and the solver.
    pub fn apply_to_settings(&self, settings: &mut Settings) {
        settings.language = self.parse_name(LANGUAGE_KEY).unwrap_or(settings.language);
        settings.theme = self.parse_name(THEME_KEY).unwrap_or(settings.theme);
        settings.unit = self.parse_name(UNIT_KEY).unwrap_or(settings.unit);
        settings.solver = self.parse_value(SOLVER_KEY).or(settings.solver);
        if let Some(percent) = self.parse_value(TEXT_PERCENT_KEY)
            && TEXT_PERCENTS.contains(&percent)
        {
            settings.layout_options.text_percent = percent;
        }
    }

    /// `recipe` with the stored generator and size, if they are valid together.
    pub fn apply_to_recipe(&self, recipe: Recipe) -> Recipe {
        let stored_recipe = Recipe {
            size: self.parse_value(SIZE_KEY).unwrap_or(recipe.size),
            ..recipe
        };
        let mut recipe = stored_recipe.validate_options().unwrap_or(recipe);
        recipe.generator = self.parse_name(GENERATOR_KEY).unwrap_or(recipe.generator);
        recipe
    }

    pub fn get_index_base(&self) -> Option<usize> {
        self.parse_value(INDEX_BASE_KEY).filter(|&base| base <= 1)
    }

    pub fn get_window_size(&self) -> Option<Point> {
        let size: Size = self.parse_value(WINDOW_SIZE_KEY)?;
        let (min_width, min_height) = MIN_RESTORED_WINDOW_SIZE;
        let width = i32::try_from(size.width).ok()?;
        let height = i32::try_from(size.height).ok()?;
        Some((width.max(min_width), height.max(min_height)))
    }

    pub fn get_output_directory(&self) -> Option<PathBuf> {
        let directory: PathBuf = self.parse_value(OUTPUT_DIRECTORY_KEY)?;
        directory.is_absolute().then_some(directory)
    }

    /// Without the files that no longer exist.
    pub(super) fn list_recent_mazes(&self) -> Vec<RecentMaze> {
        let values = self.values.get(RECENT_MAZES_KEY).and_then(Value::as_array);
        let mazes = values
            .into_iter()
            .flatten()
            .filter_map(|value| RecentMaze::deserialize(value).ok());
        mazes.filter(RecentMaze::is_available).collect()
    }

    pub(super) fn set_recent_mazes(&mut self, mazes: &[RecentMaze]) {
        let value = serde_json::to_value(mazes).expect("a recent maze has only strings");
        self.values.insert(RECENT_MAZES_KEY.into(), value);
    }
}
