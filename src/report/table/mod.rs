//! Writes an experiment's results as aligned text, CSV or Markdown. Each row is formatted when it is written, so
//! memory does not grow with the number of rows.

mod aligned;
mod column;
mod csv_writer;
mod markdown;
mod options;
mod results;

use std::io::Write;

use anyhow::Result;

use self::aligned::{write_markdown_table, write_text_table};
pub(super) use self::csv_writer::CsvWriter;
pub(super) use self::markdown::write_markdown_row;
pub use self::options::{TableFormat, TableRows};
use self::results::ResultTable;
use super::experiment::{Experiment, MazeCase};
use crate::locale::Language;

/// Excel reads a CSV file as UTF-8 only if it starts with this.
const BYTE_ORDER_MARK: &str = "\u{feff}";

impl Experiment {
    /// A table is the same in every language, because programs parse it.
    pub fn write_table(&self, output: &mut dyn Write, format: TableFormat, rows: &TableRows) -> Result<()> {
        let table = ResultTable::new(&self.groups, rows);
        Language::English.run_task(|| match format {
            TableFormat::Text => write_text_table(output, &table),
            TableFormat::Csv => write_csv_table(output, &table),
            TableFormat::Markdown => write_markdown_table(output, &table),
        })
    }

    /// Like [`Experiment::write_table`], but a CSV file starts with a byte order mark if it is not all ASCII.
    pub fn write_table_file(&self, output: &mut dyn Write, format: TableFormat, rows: &TableRows) -> Result<()> {
        let has_non_ascii_name = self.groups.iter().any(|group| match group.get_case() {
            MazeCase::Loaded(maze) => !maze.name.to_string().is_ascii(),
            MazeCase::Generated(_) | MazeCase::Collection(_) => false,
        });
        if format == TableFormat::Csv && has_non_ascii_name {
            output.write_all(BYTE_ORDER_MARK.as_bytes())?;
        }
        self.write_table(output, format, rows)
    }
}

fn write_csv_table(output: &mut dyn Write, table: &ResultTable) -> Result<()> {
    let columns = table.get_csv_columns();
    let mut csv = CsvWriter::new(output);
    csv.write_row(columns.iter().map(|column| column.get_name()))?;
    for row in table.iter_rows() {
        csv.write_row(
            columns
                .iter()
                .map(|column| row.format_field(column).unwrap_or_default()),
        )?;
    }
    csv.flush_output()
}
