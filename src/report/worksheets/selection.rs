//! Searches consecutive seeds for distinct mazes whose shortest path has a requested length.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash as _, Hasher as _};
use std::ops::RangeInclusive;

use anyhow::{Result, bail};

use crate::locale::message;
use crate::maze::{Answer, DiagonalRule, Maze};
use crate::maze_creat::Recipe;
use crate::path::Solver;
use crate::runner::ProgressCallback;

/// The search stops after generating this many cells, which takes a few seconds.
const MAX_GENERATED_CELL_COUNT: usize = 200_000_000;
/// The fixed cost of generating and solving any maze, expressed in cells.
const OVERHEAD_CELL_COUNT: usize = 500;
/// The range of path lengths that an error message calls usual.
const USUAL_MIN_PERCENTILE: usize = 10;
const USUAL_MAX_PERCENTILE: usize = 90;

/// Returns the first `puzzle_count` recipes that qualify. Without a `move_range`, any maze with a path does.
pub fn select_recipes(
    first_recipe: Recipe,
    puzzle_count: usize,
    move_range: Option<&RangeInclusive<usize>>,
    progress: ProgressCallback,
) -> Result<Vec<Recipe>> {
    let cells_per_seed = first_recipe.get_actual_size().get_area() + OVERHEAD_CELL_COUNT;
    let seed_count = MAX_GENERATED_CELL_COUNT / cells_per_seed + puzzle_count;
    let mut recipes = Vec::new();
    let mut selected_hashes = HashSet::new();
    let mut path_lengths = Vec::new();
    for seed_offset in 0..seed_count {
        let recipe = first_recipe.with_seed_offset(seed_offset);
        let maze = recipe.make()?;
        let maze_hash = hash_maze(&maze);
        if let Some(move_count) = count_shortest_path_moves(maze)? {
            path_lengths.push(move_count);
            if move_range.is_none_or(|range| range.contains(&move_count)) && selected_hashes.insert(maze_hash) {
                recipes.push(recipe);
            }
        }
        if recipes.len() == puzzle_count {
            return Ok(recipes);
        }
        progress(recipes.len() as f64 / puzzle_count as f64)?;
    }

    let found_count = recipes.len();
    if path_lengths.is_empty() {
        bail!(message!("report-sheet-no-solvable-maze", seed_count));
    }
    if move_range.is_none() {
        bail!(message!(
            "report-sheet-too-few-distinct",
            seed_count,
            found_count,
            puzzle_count
        ));
    }
    path_lengths.sort_unstable();
    let min_moves = get_percentile(&path_lengths, USUAL_MIN_PERCENTILE);
    let max_moves = get_percentile(&path_lengths, USUAL_MAX_PERCENTILE);
    bail!(message!(
        "report-sheet-too-few-in-range",
        seed_count,
        found_count,
        puzzle_count,
        min_moves,
        max_moves
    ))
}

fn hash_maze(maze: &Maze) -> u64 {
    let mut hasher = DefaultHasher::new();
    // A byte slice is hashed in one call, whereas cells would be hashed one at a time.
    hasher.write(bytemuck::cast_slice(maze.grid.get_cells()));
    maze.entrance.hash(&mut hasher);
    hasher.finish()
}

/// Returns `None` if `maze` has no path.
fn count_shortest_path_moves(maze: Maze) -> Result<Option<usize>> {
    let state = Solver::select_optimal(&maze, DiagonalRule::None).solve(maze)?;
    Ok(state.counts.answer.and_then(Answer::get_move_count))
}

fn get_percentile(sorted_values: &[usize], percentile: usize) -> usize {
    sorted_values[sorted_values.len() * percentile / 100]
}
