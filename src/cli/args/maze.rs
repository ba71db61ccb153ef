//! The arguments that select a maze: a code, a file, or the settings of a generator.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Result, bail, ensure};
use clap::Args;

use crate::choice::{list_choice_names, parse_choice};
use crate::cli::source::{report_size_rounding, resolve_maze_argument};
use crate::import::{MazeSource, ReadOptions};
use crate::locale::message;
use crate::maze::Size;
use crate::maze_creat::{Generator, Recipe, Rng};
use crate::report::{ListItem, RecipeGrid, parse_percent_item, parse_size_item};

/// Clap needs a heading to be a `&'static str`.
static GENERATOR_HEADING: LazyLock<String> = LazyLock::new(|| message!("cli-heading-generator"));

#[derive(Args)]
pub struct MazeArgs {
    #[arg(value_name = "MAZE", help = message!("cli-help-maze"))]
    pub maze: Option<PathBuf>,

    #[command(flatten)]
    pub generator_args: GeneratorArgs,

    #[command(flatten)]
    pub read_options: ReadOptions,
}

impl MazeArgs {
    pub fn resolve_source(&self) -> Result<MazeSource> {
        let Some(maze_argument) = &self.maze else {
            return Ok(MazeSource::Code(self.generator_args.create_single_recipe()?));
        };
        self.generator_args.check_no_conflict_with(maze_argument)?;
        resolve_maze_argument(maze_argument)
    }
}

// The settings of a generator. Only `compare` accepts more than one value in a list.
#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = GENERATOR_HEADING.as_str())]
pub struct GeneratorArgs {
    #[arg(long = "generator", value_name = "NAME")]
    #[arg(help = message!("cli-help-generator", names = list_choice_names::<Generator>()))]
    #[arg(value_delimiter = ',', value_parser = parse_choice::<Generator>)]
    generators: Vec<Generator>,

    #[arg(long = "size", value_name = "WxH", help = message!("cli-help-size"))]
    #[arg(value_delimiter = ',', value_parser = parse_size_item)]
    sizes: Vec<ListItem<Size>>,

    #[arg(long = "seed", value_name = "N", help = message!("cli-help-seed"))]
    #[arg(allow_negative_numbers = true)]
    seed: Option<u64>,

    #[arg(long = "density", value_name = "PERCENT", help = message!("cli-help-density"))]
    #[arg(value_delimiter = ',', value_parser = parse_percent_item)]
    density_percents: Vec<ListItem<u8>>,

    #[arg(long = "raw", help = message!("cli-help-raw"))]
    is_raw: bool,

    #[arg(long = "loops", value_name = "PERCENT", help = message!("cli-help-loops"))]
    #[arg(value_delimiter = ',', value_parser = parse_percent_item)]
    loop_percents: Vec<ListItem<u8>>,

    #[arg(long = "terrain", value_name = "PERCENT", help = message!("cli-help-terrain"))]
    #[arg(value_delimiter = ',', value_parser = parse_percent_item)]
    terrain_percents: Vec<ListItem<u8>>,

    #[arg(long = "corners", help = message!("cli-help-corners"))]
    has_corner_endpoints: bool,
}

impl GeneratorArgs {
    pub fn has_seed(&self) -> bool {
        self.seed.is_some()
    }

    pub fn is_raw(&self) -> bool {
        self.is_raw
    }

    /// Fails if any setting is specified, because `maze_argument` already determines the maze.
    pub fn check_no_conflict_with(&self, maze_argument: &Path) -> Result<()> {
        ensure!(
            *self == GeneratorArgs::default(),
            message!("cli-maze-with-generator-options", argument = maze_argument.display())
        );
        Ok(())
    }

    /// Fails unless the settings describe exactly one maze.
    pub fn create_single_recipe(&self) -> Result<Recipe> {
        let [recipe] = self.create_recipe_grid().create_recipes()?[..] else {
            bail!(message!("cli-list-outside-compare"));
        };
        report_size_rounding(&recipe);
        Ok(recipe)
    }

    /// Without `--seed`, each call has another seed.
    pub fn create_recipe_grid(&self) -> RecipeGrid {
        RecipeGrid {
            generators: self.generators.clone(),
            sizes: ListItem::flatten_items(&self.sizes),
            density_percents: ListItem::flatten_items(&self.density_percents),
            loop_percents: ListItem::flatten_items(&self.loop_percents),
            terrain_percents: ListItem::flatten_items(&self.terrain_percents),
            seed: self.seed.unwrap_or_else(Rng::generate_seed),
            is_raw: self.is_raw,
            has_corner_endpoints: self.has_corner_endpoints,
        }
    }
}
