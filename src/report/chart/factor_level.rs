//! The level of a factor, which is the value that it has in one group, as a chart shows it.

use crate::locale::message;
use crate::maze::Unit;
use crate::maze_creat::Recipe;
use crate::report::experiment::{Factor, Group, MazeCase};

pub struct FactorLevel {
    pub label: String,
    /// The coordinate on a numeric axis, if the level has one.
    pub number: Option<f64>,
}

impl FactorLevel {
    /// Returns `None` if `factor` does not apply to `group`, or if charts do not show it.
    pub fn from_group(group: &Group, factor: Factor) -> Option<FactorLevel> {
        match (factor, group.get_case()) {
            (Factor::Solver, _) => Some(FactorLevel::from_label(group.format_solver_label())),
            (Factor::Maze, MazeCase::Loaded(maze)) => Some(FactorLevel::from_label(maze.name.to_string())),
            (_, MazeCase::Loaded(_) | MazeCase::Collection(_)) => None,
            (_, MazeCase::Generated(recipe)) => FactorLevel::from_recipe(recipe, factor, group.get_unit()),
        }
    }

    fn from_recipe(recipe: &Recipe, factor: Factor, unit: Unit) -> Option<FactorLevel> {
        let level = match factor {
            Factor::Density if recipe.is_scatter() => FactorLevel::from_percent(
                message!("report-level-density", percent = recipe.density),
                recipe.density,
            ),
            Factor::Loops if !recipe.is_scatter() => {
                FactorLevel::from_percent(message!("report-level-loops", percent = recipe.loops), recipe.loops)
            }
            Factor::Terrain => FactorLevel::from_percent(
                message!("report-level-terrain", percent = recipe.terrain),
                recipe.terrain,
            ),
            Factor::Size => {
                let size = unit.convert_size(recipe.get_actual_size());
                let square_side = (size.width == size.height).then_some(size.width as f64);
                FactorLevel {
                    label: size.to_string(),
                    number: square_side,
                }
            }
            Factor::Generator if recipe.raw => {
                FactorLevel::from_label(message!("report-level-raw-generator", generator = recipe.generator))
            }
            Factor::Generator => FactorLevel::from_label(recipe.generator.to_string()),
            _ => return None,
        };
        Some(level)
    }

    fn from_label(label: String) -> FactorLevel {
        FactorLevel { label, number: None }
    }

    fn from_percent(label: String, percent: u8) -> FactorLevel {
        FactorLevel {
            label,
            number: Some(percent.into()),
        }
    }
}
