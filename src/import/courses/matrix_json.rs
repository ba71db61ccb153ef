//! The JSON that `generate --format json` writes.

use anyhow::{Context as _, Result, ensure};
use serde_json::Value;

use crate::choice::parse_choice;
use crate::import::outcome::ImportedMaze;
use crate::locale::message;
use crate::maze::{Cell, Cost, Grid, Maze, MazeName, Position, Size};

const REQUIRED_KEYS: [&str; 5] = ["\"width\"", "\"height\"", "\"start\"", "\"end\"", "\"grid\""];

/// Returns `None` for any other text, including other JSON with the same keys.
pub fn read_matrix_json(text: &str) -> Result<Option<ImportedMaze>> {
    if !text.starts_with('{') || !REQUIRED_KEYS.iter().all(|key| text.contains(key)) {
        return Ok(None);
    }
    let Ok(object) = serde_json::from_str::<Value>(text) else {
        return Ok(None);
    };
    let (Some(width), Some(height)) = (parse_index(&object["width"]), parse_index(&object["height"])) else {
        return Ok(None);
    };
    let size = Size::new(width, height).check_limit()?;
    let mut grid = Grid::new(size)?;
    for row in 0..height {
        for (column, cell) in grid.initialize_row(row).iter_mut().enumerate() {
            let Some(value @ 0..=1) = parse_index(&object["grid"][row][column]) else {
                return Ok(None);
            };
            *cell = Cell::from_is_wall(value == 1);
        }
    }
    if !object["grid"][height].is_null() || !object["grid"][0][width].is_null() {
        return Ok(None);
    }
    if !object["costs"].is_null() {
        read_costs(&object["costs"], &mut grid)?;
    }

    let entrance = parse_endpoint(&object["start"], &grid)?;
    let exit = parse_endpoint(&object["end"], &grid)?;
    let mut goals = vec![exit];
    for goal in object["goals"].as_array().into_iter().flatten() {
        goals.push(parse_endpoint(goal, &grid)?);
    }
    let mut maze = Maze::new(grid, entrance, exit, MazeName::Edited);
    maze.set_goals(goals);
    maze.goal_mode = object["goal_mode"]
        .as_str()
        .map(parse_choice)
        .transpose()?
        .unwrap_or_default();
    maze.set_unit(
        object["unit"]
            .as_str()
            .map(parse_choice)
            .transpose()?
            .unwrap_or_default(),
    )?;
    Ok(Some(ImportedMaze {
        maze,
        import_summary: message!("text-summary-matrix-json"),
    }))
}

fn parse_index(value: &Value) -> Option<usize> {
    value.as_u64()?.try_into().ok()
}

fn parse_endpoint(value: &Value, grid: &Grid) -> Result<usize> {
    let coordinates = parse_index(&value[0]).zip(parse_index(&value[1]));
    let cell_index = coordinates.and_then(|(row, column)| grid.find_display_position(Position::new(row, column)));
    let cell_index = cell_index.with_context(|| message!("text-json-endpoint-invalid", value))?;
    ensure!(grid.is_open(cell_index), message!("text-json-endpoint-invalid", value));
    Ok(cell_index)
}

fn read_costs(costs: &Value, grid: &mut Grid) -> Result<()> {
    for cell_index in grid.iter_unit_indices() {
        if grid.is_open(cell_index) {
            let Position { row, column } = grid.size.get_position(cell_index);
            let value = &costs[row][column];
            let cost = value.as_f64().and_then(Cost::from_f64);
            let cost = cost.with_context(|| message!("cost-invalid", text = value, limit = Cost::MAX))?;
            grid.terrain.set_cost(grid.size, cell_index, cost)?;
        }
    }
    Ok(())
}
