//! The rows of an experiment's table, and the text of their fields.

use itertools::{Itertools as _, iproduct};

use super::column::{
    ALIGNED_GROUP_COLUMNS, ALIGNED_RUN_COLUMNS, CSV_GROUP_COLUMNS, CSV_RUN_COLUMNS, Column, ColumnContent, MAZE,
    OPTIONAL_COLUMNS,
};
use super::options::TableRows;
use crate::report::experiment::{Group, MazeCase, Measure, Statistic};

pub struct ResultTable<'a> {
    groups: &'a [Group],
    rows: &'a TableRows,
}

impl<'a> ResultTable<'a> {
    pub fn new(groups: &'a [Group], rows: &'a TableRows) -> ResultTable<'a> {
        ResultTable { groups, rows }
    }

    /// Programs rely on the positions of the default columns, so other statistics follow them.
    pub fn get_csv_columns(&self) -> Vec<Column> {
        let TableRows::PerGroup(statistics) = self.rows else {
            return self.add_optional_columns(CSV_RUN_COLUMNS);
        };
        let mut columns = self.add_optional_columns(CSV_GROUP_COLUMNS);
        for (mean_column, &statistic) in iproduct!(columns.clone(), statistics) {
            let column = mean_column.with_statistic(statistic);
            if mean_column.has_statistics() && !columns.contains(&column) {
                columns.push(column);
            }
        }
        columns
    }

    /// The columns for text and Markdown.
    pub fn get_aligned_columns(&self) -> Vec<Column> {
        let TableRows::PerGroup(statistics) = self.rows else {
            return self.get_aligned_run_columns();
        };
        let columns = self.add_optional_columns(ALIGNED_GROUP_COLUMNS);
        if statistics.is_empty() {
            columns
        } else {
            replace_statistic_columns(&columns, statistics)
        }
    }

    /// The name of a loaded maze identifies its row, so it comes first.
    fn get_aligned_run_columns(&self) -> Vec<Column> {
        let mut columns = self.add_optional_columns(ALIGNED_RUN_COLUMNS);
        if matches!(self.groups[0].get_case(), MazeCase::Loaded(_)) {
            columns.retain(|&column| column != MAZE);
            columns.insert(0, MAZE);
        }
        columns
    }

    fn add_optional_columns(&self, columns: &[Column]) -> Vec<Column> {
        let is_measured = |measure: Measure| self.groups.iter().any(|group| group.has_values(measure));
        let optional_columns = OPTIONAL_COLUMNS
            .iter()
            .filter(|column| column.get_measure().is_some_and(is_measured));
        columns.iter().chain(optional_columns).copied().collect()
    }

    pub fn iter_rows(&self) -> Box<dyn Iterator<Item = Row<'a>> + 'a> {
        let groups = self.groups.iter();
        if *self.rows == TableRows::PerRun {
            Box::new(groups.flat_map(|group| (0..group.get_run_count()).map(|run_index| Row::Run(group, run_index))))
        } else {
            Box::new(groups.map(Row::Group))
        }
    }
}

/// Each mean is followed by the other `statistics` of its measure.
fn replace_statistic_columns(default_columns: &[Column], statistics: &[Statistic]) -> Vec<Column> {
    let mut columns = Vec::new();
    for &column in default_columns {
        if !matches!(column.content, ColumnContent::Statistic(..)) {
            columns.push(column);
        }
        if column.has_statistics() {
            columns.extend(statistics.iter().map(|&statistic| column.with_statistic(statistic)));
        }
    }
    columns.into_iter().unique_by(|column| column.get_name()).collect()
}

#[derive(Clone, Copy)]
pub enum Row<'a> {
    /// The search of a group that has this run index.
    Run(&'a Group, usize),
    /// The statistics of all searches of a group.
    Group(&'a Group),
}

impl Row<'_> {
    /// Returns `None` if `column` does not apply to this row.
    pub fn format_field(self, column: &Column) -> Option<String> {
        match (self, column.content) {
            (Row::Run(group, run_index), ColumnContent::Factor(factor)) => group.format_factor(factor, run_index),
            (Row::Run(group, run_index), ColumnContent::Measure(measure)) => format_value(group, measure, run_index),
            (Row::Run(..), ColumnContent::Statistic(..)) => None,
            (Row::Group(group), ColumnContent::Factor(factor)) => group.format_factor(factor, 0),
            (Row::Group(group), ColumnContent::Measure(measure)) => format_statistic(group, measure, Statistic::Mean),
            (Row::Group(group), ColumnContent::Statistic(measure, statistic)) => {
                format_statistic(group, measure, statistic)
            }
        }
    }
}

fn format_value(group: &Group, measure: Measure, run_index: usize) -> Option<String> {
    if measure == Measure::Moves {
        // Where there is no path, the answer gives the reason.
        return Some(group.get_answer(run_index).to_string());
    }
    Some(format_exact_value(group.get_value(measure, run_index)?, measure))
}

/// Formats a value that a single search can have.
fn format_exact_value(value: f64, measure: Measure) -> String {
    match measure {
        Measure::Time => format!("{value:.4}"),
        _ if value.fract() == 0.0 => (value as u64).to_string(),
        _ => format!("{value:.3}"),
    }
}

fn format_statistic(group: &Group, measure: Measure, statistic: Statistic) -> Option<String> {
    let value = group.compute_statistic(measure, statistic)?;
    let text = match (measure, statistic) {
        (Measure::Time, _) | (_, Statistic::Minimum | Statistic::Maximum) => format_exact_value(value, measure),
        _ if measure.is_proportion() => format!("{value:.3}"),
        _ => format!("{value:.2}"),
    };
    Some(text)
}
