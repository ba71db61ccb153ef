//! The summary of a finished search or of a maze's statistics, as lines of `name: value` or as one JSON object.
//!
//! Programs parse both forms, so their field names and values are not translated.

use std::io::{self, Write};

use anyhow::{Context as _, Result};
use clap::ValueEnum as _;
use itertools::Itertools as _;
use serde::Serialize;

use super::path_notation::{PositionListWriter, write_directions};
use crate::locale::message;
use crate::maze::{Answer, DiagonalRule, Maze, Unit};
use crate::path::{MazeStats, Solver, StatsField};
use crate::runner::RunState;

/// `import_summary` describes how the maze was read from a file, and is empty for a generated maze.
pub fn write_summary(
    output: &mut dyn Write,
    state: &RunState,
    solver: Solver,
    import_summary: &str,
    is_json: bool,
) -> Result<()> {
    let answer = state
        .counts
        .answer
        .with_context(|| message!("export-search-unfinished"))?;
    let summary = Summary {
        state,
        solver,
        answer,
        import_summary,
    };
    if is_json {
        summary.write_json(output)?;
    } else {
        summary.write_lines(output)?;
    }
    Ok(())
}

struct Summary<'a> {
    state: &'a RunState,
    solver: Solver,
    answer: Answer,
    import_summary: &'a str,
}

impl Summary<'_> {
    /// With `--closest` there is a route even if there is no path.
    fn get_move_count(&self) -> Option<usize> {
        self.state.has_route().then(|| self.state.route.moves.len())
    }

    /// Yields the goals in the order of their visits, if the path visits every goal.
    fn iter_visited_goals(&self) -> impl Iterator<Item = usize> {
        self.state.route.goal_visits.iter().map(|visit| visit.cell_index)
    }

    fn has_goal_order(&self) -> bool {
        self.state.has_route() && self.state.maze.goal_mode.visits_every_goal()
    }

    fn has_goal_mode(&self) -> bool {
        let maze = &self.state.maze;
        maze.has_several_goals() || maze.goal_mode.visits_every_goal()
    }

    /// A diagonal move has two letters, so moves are separated if the solver allows diagonal ones.
    fn get_direction_separator(&self) -> &'static str {
        if self.solver.diagonal_rule == DiagonalRule::None {
            ""
        } else {
            " "
        }
    }

    fn write_lines(&self, output: &mut dyn Write) -> io::Result<()> {
        let RunState {
            maze, counts, route, ..
        } = self.state;
        writeln!(output, "maze: {}", maze.name)?;
        writeln!(output, "size: {}", maze.grid.get_display_size())?;
        writeln!(output, "entrance: {}", maze.grid.get_display_position(maze.entrance))?;
        writeln!(
            output,
            "exit: {}",
            maze.grid.get_display_position(self.state.get_final_goal())
        )?;
        writeln!(output, "solver: {}", self.solver)?;
        writeln!(
            output,
            "moves: {}",
            self.get_move_count().map_or(self.answer, Answer::Moves)
        )?;
        writeln!(output, "reached: {}", counts.reached)?;
        writeln!(output, "frontier: {}", counts.peak_frontier)?;
        writeln!(output, "expanded: {}", counts.expanded)?;
        writeln!(output, "depth: {}", counts.depth)?;
        if self.state.has_route() {
            writeln!(output, "cost: {}", route.cost)?;
            write!(output, "directions: ")?;
            write_directions(output, &route.moves, self.get_direction_separator())?;
            write!(output, "\npath: ")?;
            PositionListWriter::with_parentheses(maze).write_path(output, &route.moves)?;
            writeln!(output)?;
        } else {
            writeln!(output, "cost: none")?;
            writeln!(output, "directions: none")?;
            writeln!(output, "path: none")?;
        }
        self.write_optional_lines(output)
    }

    /// These follow the fields that every summary has, so that those are always on the same lines.
    fn write_optional_lines(&self, output: &mut dyn Write) -> io::Result<()> {
        let RunState { maze, counts, .. } = self.state;
        if let Some(cell_index) = counts.closest_cell {
            writeln!(
                output,
                "closest: {}",
                maze.grid.get_display_position(cell_index as usize)
            )?;
        }
        if counts.searches > 0 {
            writeln!(output, "searches: {}", counts.searches)?;
        }
        if self.has_goal_mode() {
            writeln!(output, "goals: {}", maze.goal_mode)?;
        }
        if self.has_goal_order() {
            let format_goal = |goal| format!("({})", maze.grid.get_display_position(goal));
            writeln!(
                output,
                "order: {}",
                self.iter_visited_goals().map(format_goal).format(" ")
            )?;
        }
        write_source_lines(output, maze, self.import_summary)
    }

    fn write_json(&self, output: &mut dyn Write) -> io::Result<()> {
        let RunState { maze, counts, .. } = self.state;
        let mut object = JsonObjectWriter::new(output);
        object.write_field("maze", maze.name.to_string())?;
        object.write_field("size", maze.grid.get_display_size().to_string())?;
        object.write_field("entrance", get_coordinates(maze, maze.entrance))?;
        object.write_field("exit", get_coordinates(maze, self.state.get_final_goal()))?;
        object.write_field("solver", self.solver.to_string())?;
        object.write_field("moves", self.get_move_count())?;
        object.write_field("reached", counts.reached)?;
        object.write_field("frontier", counts.peak_frontier)?;
        object.write_field("expanded", counts.expanded)?;
        object.write_field("depth", counts.depth)?;
        if self.state.has_route() {
            self.write_json_route(&mut object)?;
        } else {
            object.write_field("cost", None::<f64>)?;
            object.write_field("gave_up", self.answer == Answer::GaveUp)?;
            object.write_field("directions", None::<&str>)?;
            object.write_field("path", Vec::<Coordinates>::new())?;
        }
        if let Some(cell_index) = counts.closest_cell {
            object.write_field("closest", get_coordinates(maze, cell_index as usize))?;
        }
        if counts.searches > 0 {
            object.write_field("searches", counts.searches)?;
        }
        if self.has_goal_mode() {
            object.write_field("goals", maze.goal_mode.to_string())?;
        }
        if self.has_goal_order() {
            let goals = self.iter_visited_goals().map(|goal| get_coordinates(maze, goal));
            object.write_field("order", Vec::from_iter(goals))?;
        }
        write_source_fields(&mut object, maze, self.import_summary)?;
        object.end_object()
    }

    /// These values bypass serde: the cost keeps its three decimals, and the path has a faster writer of its own.
    fn write_json_route(&self, object: &mut JsonObjectWriter) -> io::Result<()> {
        let RunState { maze, route, .. } = self.state;
        object.write_raw_field("cost", |output| write!(output, "{}", route.cost))?;
        object.write_raw_field("directions", |output| {
            write!(output, "\"")?;
            write_directions(output, &route.moves, self.get_direction_separator())?;
            write!(output, "\"")
        })?;
        object.write_raw_field("path", |output| {
            write!(output, "[")?;
            PositionListWriter::with_brackets(maze).write_path(output, &route.moves)?;
            write!(output, "]")
        })
    }
}

/// `import_summary` is as for [`write_summary`].
pub fn write_stats(
    output: &mut dyn Write,
    maze: &Maze,
    stats: &MazeStats,
    import_summary: &str,
    is_json: bool,
) -> Result<()> {
    let size = maze.grid.get_display_size();
    if is_json {
        let mut object = JsonObjectWriter::new(output);
        object.write_field("maze", maze.name.to_string())?;
        object.write_field("size", size.to_string())?;
        for &field in StatsField::value_variants() {
            match field {
                StatsField::Perfect => object.write_field(&field.to_string(), stats.is_perfect())?,
                _ => object.write_field(&field.to_string(), stats.get_value(field))?,
            }
        }
        if stats.is_longest_path_a_bound {
            object.write_field("longest_path_is_lower_bound", true)?;
        }
        write_source_fields(&mut object, maze, import_summary)?;
        return Ok(object.end_object()?);
    }
    writeln!(output, "maze: {}", maze.name)?;
    writeln!(output, "size: {size}")?;
    for &field in StatsField::value_variants() {
        let value = stats.get_value(field);
        match field {
            StatsField::Perfect => writeln!(output, "{field}: {}", if stats.is_perfect() { "yes" } else { "no" })?,
            StatsField::LongestPath if stats.is_longest_path_a_bound => writeln!(output, "{field}: at least {value}")?,
            _ => writeln!(output, "{field}: {value}")?,
        }
    }
    Ok(write_source_lines(output, maze, import_summary)?)
}

/// The last lines of a summary, which say how the maze was read.
fn write_source_lines(output: &mut dyn Write, maze: &Maze, import_summary: &str) -> io::Result<()> {
    if maze.grid.unit != Unit::Cell {
        writeln!(output, "unit: {}", maze.grid.unit)?;
    }
    if !import_summary.is_empty() {
        writeln!(output, "read as: {import_summary}")?;
    }
    Ok(())
}

fn write_source_fields(object: &mut JsonObjectWriter, maze: &Maze, import_summary: &str) -> io::Result<()> {
    if maze.grid.unit != Unit::Cell {
        object.write_field("unit", maze.grid.unit.to_string())?;
    }
    if !import_summary.is_empty() {
        object.write_field("read_as", import_summary)?;
    }
    Ok(())
}

/// A row and a column.
type Coordinates = [usize; 2];

fn get_coordinates(maze: &Maze, cell_index: usize) -> Coordinates {
    let position = maze.grid.get_display_position(cell_index);
    [position.row, position.column]
}

/// Streams a JSON object with at least one field, on one line.
struct JsonObjectWriter<'a> {
    output: &'a mut dyn Write,
    has_fields: bool,
}

impl<'a> JsonObjectWriter<'a> {
    fn new(output: &'a mut dyn Write) -> JsonObjectWriter<'a> {
        JsonObjectWriter {
            output,
            has_fields: false,
        }
    }

    fn write_field(&mut self, name: &str, value: impl Serialize) -> io::Result<()> {
        self.write_raw_field(name, |output| Ok(serde_json::to_writer(output, &value)?))
    }

    /// `write_value` must write one valid JSON value.
    fn write_raw_field(
        &mut self,
        name: &str,
        write_value: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        let prefix = if self.has_fields { ',' } else { '{' };
        self.has_fields = true;
        write!(self.output, "{prefix}\"{name}\":")?;
        write_value(self.output)
    }

    fn end_object(self) -> io::Result<()> {
        writeln!(self.output, "}}")
    }
}
