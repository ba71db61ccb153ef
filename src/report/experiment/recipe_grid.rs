//! Lists of generator settings, and the recipes that are their combinations.

use anyhow::{Result, ensure};
use itertools::{Itertools as _, iproduct};

use crate::locale::message;
use crate::maze::Size;
use crate::maze_creat::{Generator, Recipe};

/// A few ranges multiply to billions of combinations, which must be refused before they are listed.
const MAX_COMBINATION_COUNT: usize = 200_000;

/// An empty list stands for the default of its setting.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RecipeGrid {
    pub generators: Vec<Generator>,
    pub sizes: Vec<Size>,
    pub density_percents: Vec<u8>,
    pub loop_percents: Vec<u8>,
    pub terrain_percents: Vec<u8>,
    pub seed: u64,
    pub is_raw: bool,
    pub has_corner_endpoints: bool,
}

impl RecipeGrid {
    /// The grid of only `recipe`. It lists no percentage that is the default.
    pub fn from_recipe(recipe: Recipe) -> RecipeGrid {
        let defaults = Recipe::new(recipe.seed);
        let list_if_changed = |percent: u8, default: u8| Vec::from_iter((percent != default).then_some(percent));
        RecipeGrid {
            generators: vec![recipe.generator],
            sizes: vec![recipe.size],
            density_percents: list_if_changed(recipe.density, defaults.density),
            loop_percents: list_if_changed(recipe.loops, defaults.loops),
            terrain_percents: list_if_changed(recipe.terrain, defaults.terrain),
            seed: recipe.seed,
            is_raw: recipe.raw,
            has_corner_endpoints: recipe.corners,
        }
    }

    /// Returns each distinct combination of the listed values. All of them have the same seed.
    pub fn create_recipes(&self) -> Result<Vec<Recipe>> {
        self.validate_combination_count()?;
        let defaults = Recipe::new(self.seed);
        let combinations = iproduct!(
            fill_empty_list(&self.generators, defaults.generator),
            fill_empty_list(&self.sizes, defaults.size),
            fill_empty_list(&self.density_percents, defaults.density),
            fill_empty_list(&self.loop_percents, defaults.loops),
            fill_empty_list(&self.terrain_percents, defaults.terrain),
        );
        let mut recipes = Vec::new();
        for (generator, size, density, loops, terrain) in combinations {
            let mut recipe = Recipe {
                generator,
                size,
                seed: self.seed,
                density,
                raw: self.is_raw,
                loops,
                terrain,
                corners: self.has_corner_endpoints,
            };
            // A setting that applies to none of the generators is kept, so that validation rejects it.
            if self.has_scatter_and_room_generators() {
                reset_inapplicable_settings(&mut recipe, &defaults);
            }
            recipes.push(recipe.validate_options()?);
        }
        Ok(recipes.into_iter().unique_by(Recipe::to_string).collect())
    }

    fn validate_combination_count(&self) -> Result<()> {
        let list_lengths = [
            self.generators.len(),
            self.sizes.len(),
            self.density_percents.len(),
            self.loop_percents.len(),
            self.terrain_percents.len(),
        ];
        let combination_count = list_lengths
            .into_iter()
            .fold(1_usize, |product, length| product.saturating_mul(length.max(1)));
        ensure!(
            combination_count <= MAX_COMBINATION_COUNT,
            message!(
                "report-too-many-combinations",
                combination_count,
                limit = MAX_COMBINATION_COUNT
            )
        );
        Ok(())
    }

    fn has_scatter_and_room_generators(&self) -> bool {
        let has_room_generator = self.generators.iter().any(|&generator| generator != Generator::Scatter);
        has_room_generator && self.generators.contains(&Generator::Scatter)
    }
}

/// Returns `values`, or only `default` if there are none.
fn fill_empty_list<T: Copy>(values: &[T], default: T) -> Vec<T> {
    if values.is_empty() {
        vec![default]
    } else {
        values.to_vec()
    }
}

fn reset_inapplicable_settings(recipe: &mut Recipe, defaults: &Recipe) {
    if recipe.is_scatter() {
        recipe.loops = defaults.loops;
    } else {
        recipe.density = defaults.density;
        recipe.raw = defaults.raw;
    }
}
