//! Moves the gaps in the border of a generated maze to where the user wants its endpoints.

use anyhow::Result;

use crate::maze::{Cell, Cost, Grid, Maze, Position, Size, Unit};

/// Opens a gap for each new endpoint that is in the border, and closes the generated gap that it replaces.
///
/// `maze` is as generated, in cells. The new endpoints are cell indices, and are not assigned to `maze`: `None` and an
/// empty `goals` mean that the generated endpoint stays. If they were given in rooms, then a room at the edge counts as
/// in the border.
pub fn move_border_gaps(maze: &mut Maze, entrance: Option<usize>, goals: &[usize], unit: Unit) -> Result<()> {
    let grid = &mut maze.grid;
    let entrance_gaps = find_new_gaps(grid, entrance.as_slice(), unit);
    let goal_gaps = find_new_gaps(grid, goals, unit);
    let final_entrance = entrance.unwrap_or(maze.entrance);
    let is_still_used = |old_gap: usize| {
        old_gap == final_entrance || goals.contains(&old_gap) || (goals.is_empty() && old_gap == maze.exit)
    };
    for (old_gap, new_gaps) in [(maze.entrance, &entrance_gaps), (maze.exit, &goal_gaps)] {
        if !new_gaps.is_empty() && grid.is_in_border(old_gap) && !is_still_used(old_gap) {
            grid.terrain.set_cost(grid.size, old_gap, Cost::ONE)?;
            grid.set_cell(old_gap, Cell::WALL);
        }
    }
    for gap in entrance_gaps.into_iter().chain(goal_gaps) {
        open_gap(grid, gap);
    }
    Ok(())
}

fn find_new_gaps(grid: &Grid, endpoints: &[usize], unit: Unit) -> Vec<usize> {
    let find_gap = |&endpoint: &usize| {
        if unit == Unit::Cell {
            return grid.is_in_border(endpoint).then_some(endpoint);
        }
        let mut neighbors = grid.size.get_cardinal_neighbors(endpoint).into_iter();
        let existing_gap = grid.iter_adjacent_gaps(endpoint).next();
        existing_gap.or_else(|| neighbors.find(|&neighbor| grid.is_in_border(neighbor)))
    };
    endpoints.iter().filter_map(find_gap).collect()
}

/// Clears `gap`, and then cells toward the center of the maze until one of them is next to floor inside the border.
fn open_gap(grid: &mut Grid, gap: usize) {
    let mut previous_cell = gap;
    let mut cell_index = gap;
    loop {
        grid.set_cell(cell_index, Cell::FLOOR);
        let is_inner_floor =
            |neighbor: usize| neighbor != previous_cell && grid.is_open(neighbor) && !grid.is_in_border(neighbor);
        if grid
            .size
            .get_cardinal_neighbors(cell_index)
            .into_iter()
            .any(is_inner_floor)
        {
            return;
        }
        previous_cell = cell_index;
        match find_inward_neighbor(grid.size, grid.size.get_position(cell_index)) {
            Some(neighbor) => cell_index = grid.size.get_index(neighbor),
            None => return,
        }
    }
}

/// Leaves the border first. Returns `None` at the center.
fn find_inward_neighbor(size: Size, position: Position) -> Option<Position> {
    let center = Position::new(size.height / 2, size.width / 2);
    let approach = |from: usize, to: usize| if from < to { from + 1 } else { from - 1 };
    let is_in_side = position.column == 0 || position.column + 1 == size.width;
    if position.column != center.column && (is_in_side || position.row == center.row) {
        Some(Position::new(position.row, approach(position.column, center.column)))
    } else if position.row != center.row {
        Some(Position::new(approach(position.row, center.row), position.column))
    } else {
        None
    }
}
