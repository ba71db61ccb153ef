//! Explains why all solvers of a race found the same path.

use itertools::Itertools as _;

use crate::locale::message;
use crate::maze::{Answer, DiagonalRule, Grid, Maze};
use crate::maze_creat::Recipe;
use crate::runner::Run;

/// The check for cycles runs in every frame, so a larger maze gets no advice unless its code implies it.
const MAX_CYCLE_CHECK_AREA: usize = 40_000;

/// Returns `None` unless the cause is that the maze has no loops.
pub fn find_advice(maze: &Maze, runs: &[Run], diagonal_rule: DiagonalRule) -> Option<String> {
    let is_finished = runs.iter().all(Run::is_finished);
    let mut move_counts = runs.iter().map(|run| run.get_answer().and_then(Answer::get_move_count));
    if !is_finished || !matches!(move_counts.all_equal_value(), Ok(Some(_))) {
        return None;
    }
    // A `clear` diagonal crosses a 2x2 block of floor, which is already a loop. Only `any` adds loops to a tree.
    let recipe = Recipe::from_maze(maze);
    let is_generated_tree = recipe.is_some_and(|recipe| !recipe.is_scatter() && recipe.loops == 0);
    if is_generated_tree && diagonal_rule != DiagonalRule::Any {
        return Some(message!("window-race-advice-add-loops"));
    }
    if maze.get_size().get_area() <= MAX_CYCLE_CHECK_AREA && !has_cycle(&maze.grid, diagonal_rule) {
        return Some(message!("window-race-advice-edit"));
    }
    None
}

/// Traverses each connected component. A move to a visited cell other than the parent closes a cycle.
fn has_cycle(grid: &Grid, diagonal_rule: DiagonalRule) -> bool {
    let cell_count = grid.get_cells().len();
    let mut is_visited = vec![false; cell_count];
    for root in grid.iter_unit_indices() {
        if is_visited[root] || !grid.is_open(root) {
            continue;
        }
        is_visited[root] = true;
        let mut stack = vec![(root, root)];
        while let Some((cell_index, parent)) = stack.pop() {
            for &direction in diagonal_rule.get_directions() {
                let neighbor = grid.apply_move(cell_index, direction);
                if neighbor == parent || !grid.allows_move(cell_index, direction, diagonal_rule) {
                    continue;
                }
                if is_visited[neighbor] {
                    return true;
                }
                is_visited[neighbor] = true;
                stack.push((neighbor, cell_index));
            }
        }
    }
    false
}
