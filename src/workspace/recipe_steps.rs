//! The increments by which keys and menus change a recipe. An `offset` is -1 to decrease and 1 to increase.

use crate::maze::{MAX_SIDE, Size};
use crate::maze_creat::{MIN_SIDE, Recipe};

const SIDE_LENGTHS: &[usize] = &[
    5, 7, 9, 11, 15, 21, 31, 41, 61, 81, 101, 151, 201, 301, 501, 1001, 2001, 4001, 8001, MAX_SIDE,
];
const OPENNESS_STEP_PERCENT: i32 = 5;
const TERRAIN_STEP_PERCENT: i32 = 10;

/// Returns the next longer or shorter standard length, or `side_length` if there is none.
pub fn step_side_length(side_length: usize, offset: i32) -> usize {
    let next_length = if offset > 0 {
        SIDE_LENGTHS.iter().find(|&&length| length > side_length)
    } else {
        SIDE_LENGTHS.iter().rfind(|&&length| length < side_length)
    };
    next_length.copied().unwrap_or(side_length)
}

/// Steps the longer side, and keeps the aspect ratio.
pub fn step_size(recipe: &mut Recipe, offset: i32) {
    let old_length = recipe.size.width.max(recipe.size.height);
    let new_length = step_side_length(old_length, offset);
    let scale_side = |side_length: usize| (side_length * new_length / old_length).max(MIN_SIDE);
    recipe.size = Size::new(scale_side(recipe.size.width), scale_side(recipe.size.height));
}

/// Steps the wall density of the scatter generator, or the loops of any other.
pub fn step_density_or_loops(recipe: &mut Recipe, offset: i32) {
    if recipe.is_scatter() {
        recipe.density = add_percent(recipe.density, offset * OPENNESS_STEP_PERCENT);
    } else {
        recipe.loops = add_percent(recipe.loops, offset * OPENNESS_STEP_PERCENT);
    }
}

pub fn step_terrain(recipe: &mut Recipe, offset: i32) {
    recipe.terrain = add_percent(recipe.terrain, offset * TERRAIN_STEP_PERCENT);
}

fn add_percent(percent: u8, increment: i32) -> u8 {
    (i32::from(percent) + increment).clamp(0, 100) as u8
}
