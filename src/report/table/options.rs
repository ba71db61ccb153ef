//! The format of a table, and the rows and columns that it has.

use clap::ValueEnum;

use crate::choice::display_as_choice_name;
use crate::report::experiment::Statistic;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum TableFormat {
    #[value(name = "table")]
    Text,
    #[value(name = "csv")]
    Csv,
    #[value(name = "md")]
    Markdown,
}

display_as_choice_name!(TableFormat);

#[derive(Clone, Debug, PartialEq)]
pub enum TableRows {
    /// One row for each search.
    PerRun,
    /// One row for each group, with its means and these statistics. An empty list selects the default columns.
    PerGroup(Vec<Statistic>),
}
