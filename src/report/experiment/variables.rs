//! The independent variables (factors) and dependent variables (measures) of an experiment.

use clap::ValueEnum;

use crate::choice::display_as_choice_name;
use crate::locale::message;
use crate::maze::Unit;
use crate::path::StatsField;

/// A parameter that can differ between the rows of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Factor {
    Density,
    Loops,
    Terrain,
    Size,
    Maze,
    Generator,
    Solver,
    Runs,
    Seed,
}

impl Factor {
    /// The title of a chart's x axis.
    pub fn get_description(self, unit: Unit) -> String {
        match self {
            Factor::Density => message!("report-factor-density"),
            Factor::Loops => message!("report-factor-loops"),
            Factor::Terrain => message!("report-factor-terrain"),
            Factor::Size => message!("report-factor-size", unit = describe_unit(unit)),
            Factor::Maze => message!("report-factor-maze"),
            Factor::Generator => message!("report-factor-generator"),
            Factor::Solver => message!("report-factor-solver"),
            Factor::Runs => message!("report-factor-runs"),
            Factor::Seed => message!("report-factor-seed"),
        }
    }
}

/// A number that is recorded for each search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Measure {
    #[value(name = "moves")]
    Moves,
    #[value(name = "reached")]
    Reached,
    #[value(name = "frontier")]
    Frontier,
    #[value(name = "expanded")]
    Expanded,
    #[value(name = "depth")]
    Depth,
    #[value(name = "cost")]
    Cost,
    #[value(name = "time")]
    Time,
    #[value(name = "solvable")]
    Solvable,
    #[value(name = "searches")]
    Searches,
    // The rest are properties of the maze.
    #[value(name = "floor")]
    Floor,
    #[value(name = "components")]
    Components,
    /// The name `loops` belongs to the generator's percentage.
    #[value(name = "loop_count")]
    LoopCount,
    #[value(name = "dead_ends")]
    DeadEnds,
    #[value(name = "junctions")]
    Junctions,
    #[value(name = "perfect")]
    Perfect,
    #[value(name = "longest_path")]
    LongestPath,
}

display_as_choice_name!(Measure);

impl Measure {
    /// Raw scatter mazes are mostly an experiment on whether a path exists.
    pub fn select_default(has_raw_mazes: bool) -> Measure {
        if has_raw_mazes {
            Measure::Solvable
        } else {
            Measure::Reached
        }
    }

    /// Returns `None` for a measure of the search.
    pub fn to_stats_field(self) -> Option<StatsField> {
        match self {
            Measure::Floor => Some(StatsField::Floor),
            Measure::Components => Some(StatsField::Components),
            Measure::LoopCount => Some(StatsField::Loops),
            Measure::DeadEnds => Some(StatsField::DeadEnds),
            Measure::Junctions => Some(StatsField::Junctions),
            Measure::Perfect => Some(StatsField::Perfect),
            Measure::LongestPath => Some(StatsField::LongestPath),
            _ => None,
        }
    }

    /// Whether its values are 0 and 1, so that its mean is a proportion and determines its other statistics.
    pub fn is_proportion(self) -> bool {
        matches!(self, Measure::Solvable | Measure::Perfect)
    }

    /// A short name, for a menu.
    pub fn get_title(self) -> String {
        match self {
            Measure::Moves => message!("report-measure-title-moves"),
            Measure::Reached => message!("report-measure-title-reached"),
            Measure::Frontier => message!("report-measure-title-frontier"),
            Measure::Expanded => message!("report-measure-title-expanded"),
            Measure::Depth => message!("report-measure-title-depth"),
            Measure::Cost => message!("report-measure-title-cost"),
            Measure::Time => message!("report-measure-title-time"),
            Measure::Solvable => message!("report-measure-title-solvable"),
            Measure::Searches => message!("report-measure-title-searches"),
            _ => capitalize_text(&self.to_stats_field().map_or_default(StatsField::get_title)),
        }
    }

    /// The title of a chart's y axis.
    pub fn get_description(self, unit: Unit) -> String {
        let unit = describe_unit(unit);
        match self {
            Measure::Moves => message!("report-measure-moves"),
            Measure::Reached => message!("report-measure-reached", unit),
            Measure::Frontier => message!("report-measure-frontier", unit),
            Measure::Expanded => message!("report-measure-expanded", unit),
            Measure::Depth => message!("report-measure-depth"),
            Measure::Cost => message!("report-measure-cost"),
            Measure::Time => message!("report-measure-time"),
            Measure::Solvable => message!("report-measure-solvable"),
            Measure::Searches => message!("report-measure-searches"),
            Measure::Floor => message!("report-measure-floor", unit),
            Measure::Perfect => message!("report-measure-perfect"),
            Measure::LongestPath => message!("report-measure-longest-path"),
            Measure::Components | Measure::LoopCount | Measure::DeadEnds | Measure::Junctions => {
                self.to_stats_field().map_or_default(StatsField::get_title)
            }
        }
    }
}

fn describe_unit(unit: Unit) -> String {
    match unit {
        Unit::Cell => message!("report-unit-cells"),
        Unit::Room => message!("report-unit-rooms"),
    }
}

fn capitalize_text(text: &str) -> String {
    let (first_character, remainder) = text.split_at(text.ceil_char_boundary(1));
    first_character.to_uppercase() + remainder
}
