//! Combines options, marks and default rules into the endpoints of a maze.

use anyhow::{Result, bail, ensure};

use super::border::group_gaps;
use super::defaults::{CandidateEndpoints, DefaultRule, complete_endpoints, get_micromouse_goals};
use super::fixed::{FixedEndpoints, resolve_option};
use super::hints::EndpointHints;
use super::summary::format_summary;
use super::validation::EndpointValidator;
use crate::import::options::{EndpointOption, ReadOptions};
use crate::import::outcome::{ImportAmbiguity, ImportedMaze};
use crate::locale::message;
use crate::maze::{Grid, Maze, MazeName, Unit};
use crate::maze_creat::move_border_gaps;

/// Makes a maze of `grid`, or fails with [`ImportAmbiguity::Endpoints`]. `grid_summary` says how the walls were read.
pub fn assign_endpoints(
    mut grid: Grid,
    hints: &EndpointHints,
    grid_summary: &str,
    name: &MazeName,
    options: &ReadOptions,
) -> Result<ImportedMaze> {
    let options = &options.for_parser()?;
    grid.base = options.base;
    if options.unit == Some(Unit::Room) {
        grid.check_rooms()?;
    }
    let endpoints = match select_endpoints(&grid, hints, options) {
        Ok(endpoints) => endpoints,
        Err(error) => {
            let message = error.to_string();
            bail!(ImportAmbiguity::Endpoints { message, grid })
        }
    };
    let goals = list_goals(&grid, endpoints, hints, options)?;
    let mut maze = Maze::new(grid, endpoints.entrance, endpoints.exit, name.clone());
    maze.set_goals(goals);
    maze.goal_mode = options.goal_mode.unwrap_or_default();
    maze.set_unit(options.unit.unwrap_or_default())?;
    Ok(ImportedMaze {
        maze,
        import_summary: format_summary(grid_summary, hints, options, endpoints.rule),
    })
}

/// Applies `options` to a maze that already has endpoints and has no symbols, such as a generated one.
pub fn override_endpoints(mut maze: Maze, options: &ReadOptions) -> Result<Maze> {
    ensure!(
        options.wall_symbols.is_empty(),
        message!("text-wall-option-unsupported")
    );
    ensure!(options.costs.is_none(), message!("text-cost-option-unsupported"));
    let mut options = options.clone();
    let unit = *options.unit.get_or_insert(maze.grid.unit);
    if options.iter_goal_options().count() != 1 {
        options.goal_mode.get_or_insert(maze.goal_mode);
    }
    let options = options.for_parser()?;
    maze.grid.base = options.base;
    let has_new_endpoints = options.from.is_some() || options.to.is_some();
    if !has_new_endpoints {
        maze.goal_mode = options.goal_mode.unwrap_or_default();
        maze.set_unit(unit)?;
        return Ok(maze);
    }

    maze.set_unit(Unit::Cell)?;
    let hints = EndpointHints {
        marks: [Some(maze.entrance), Some(maze.exit)],
        goals: Vec::from_iter(maze.iter_goals()).into(),
        ..EndpointHints::default()
    };
    let is_generated = matches!(maze.name, MazeName::Code(_));
    if is_generated {
        let resolve = |name, option| resolve_option(name, option, &maze.grid, &hints, &options);
        let entrance = resolve("--from", options.from.as_ref())?;
        let mut goals = Vec::new();
        for goal_option in options.iter_goal_options() {
            goals.extend(resolve("--to", Some(goal_option))?);
        }
        // A maze code determines the endpoints too, so it no longer names the maze once one has moved.
        if entrance.is_some_and(|entrance| entrance != maze.entrance) || goals.iter().any(|&goal| goal != maze.exit) {
            maze.name = MazeName::Edited;
        }
        move_border_gaps(&mut maze, entrance, &goals, unit)?;
    }
    Ok(assign_endpoints(maze.grid, &hints, "", &maze.name, &options)?.maze)
}

fn select_endpoints(grid: &Grid, hints: &EndpointHints, options: &ReadOptions) -> Result<CandidateEndpoints> {
    let fixed = FixedEndpoints::new(grid, hints, options)?;
    let gaps = group_gaps(grid, &grid.find_border_gaps());
    let candidate = complete_endpoints(grid, fixed, &gaps, hints.is_drawing);
    let validator = EndpointValidator {
        grid,
        gaps: &gaps,
        hints,
        fixed,
        candidate,
    };
    validator.validate_candidate(options)?;
    Ok(candidate)
}

/// The cell index of every goal: those of the marks or the default rule, unless `--to` gives a position, and those of
/// each further `--to`.
fn list_goals(
    grid: &Grid,
    endpoints: CandidateEndpoints,
    hints: &EndpointHints,
    options: &ReadOptions,
) -> Result<Vec<usize>> {
    let mut goals = vec![endpoints.exit];
    let is_default_exit = options.to.is_none() && !hints.has_exit_mark();
    if is_default_exit && endpoints.rule == DefaultRule::Micromouse {
        goals.extend(get_micromouse_goals());
    } else if !matches!(options.to, Some(EndpointOption::Position(_))) {
        goals.extend_from_slice(&hints.goals);
    }
    goals.retain(|&goal| grid.is_open(goal));
    for goal_option in &options.goal_options {
        if let Some(goal) = resolve_option("--to", Some(goal_option), grid, hints, options)? {
            let position = grid.get_display_position(goal);
            ensure!(grid.is_open(goal), message!("text-exit-is-wall", position));
            goals.push(goal);
        }
    }
    Ok(goals)
}

#[cfg(test)]
mod tests {
    use super::{EndpointHints, Grid, MazeName, ReadOptions, assign_endpoints};
    use crate::maze::{Cell, Position, Size};

    #[test]
    fn marked_exit_takes_precedence_over_the_micromouse_rule() {
        let size = Size::new(33, 33);
        let mut grid = Grid::new(size).unwrap();
        for row in 0..size.height {
            grid.initialize_row(row).fill(Cell::FLOOR);
        }
        for cell_index in grid.get_border_indices() {
            grid.set_cell(cell_index, Cell::WALL);
        }
        let entrance = size.get_index(Position::new(1, 1));
        let exit = size.get_index(Position::new(31, 31));
        let hints = EndpointHints {
            marks: [Some(entrance), Some(exit)],
            is_drawing: true,
            ..EndpointHints::default()
        };

        let imported = assign_endpoints(grid, &hints, "", &MazeName::Edited, &ReadOptions::default()).unwrap();

        assert_eq!((imported.maze.entrance, imported.maze.exit), (entrance, exit));
    }
}
