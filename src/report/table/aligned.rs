//! Tables whose columns are padded to line up: plain text and Markdown.

use std::convert;
use std::io::Write;

use anyhow::Result;
use itertools::Itertools as _;
use unicode_width::UnicodeWidthStr as _;

use super::column::Column;
use super::markdown::{escape_markdown, write_markdown_row};
use super::results::{ResultTable, Row};

const MISSING_VALUE: &str = "-";
const TEXT_COLUMN_SEPARATOR: &str = "  ";

pub fn write_text_table(output: &mut dyn Write, table: &ResultTable) -> Result<()> {
    let layout = TableLayout::new(table, convert::identity);
    write_text_row(output, &layout.format_header())?;
    for row in table.iter_rows() {
        write_text_row(output, &layout.format_row(row))?;
    }
    Ok(())
}

fn write_text_row(output: &mut dyn Write, fields: &[String]) -> Result<()> {
    writeln!(output, "{}", fields.join(TEXT_COLUMN_SEPARATOR).trim_end())?;
    Ok(())
}

pub fn write_markdown_table(output: &mut dyn Write, table: &ResultTable) -> Result<()> {
    let layout = TableLayout::new(table, |text| escape_markdown(&text));
    write_markdown_row(output, &layout.format_header())?;
    let delimiters = layout.columns.iter().map(PaddedColumn::format_markdown_delimiter);
    writeln!(output, "|{}|", delimiters.format("|"))?;
    for row in table.iter_rows() {
        write_markdown_row(output, &layout.format_row(row))?;
    }
    Ok(())
}

struct TableLayout {
    columns: Vec<PaddedColumn>,
    escape_text: fn(String) -> String,
}

impl TableLayout {
    /// Measures every field of `table`. A column with no value in any row is omitted.
    fn new(table: &ResultTable, escape_text: fn(String) -> String) -> TableLayout {
        let mut columns = Vec::new();
        for column in table.get_aligned_columns() {
            let fields = table.iter_rows().filter_map(|row| row.format_field(&column));
            if let Some(max_field_width) = fields.map(|field| escape_text(field).width()).max() {
                let width = max_field_width.max(column.get_name().len());
                columns.push(PaddedColumn { column, width });
            }
        }
        TableLayout { columns, escape_text }
    }

    fn format_header(&self) -> Vec<String> {
        self.columns
            .iter()
            .map(|padded| padded.pad_text(&padded.column.get_name()))
            .collect()
    }

    fn format_row(&self, row: Row) -> Vec<String> {
        let format_field = |padded: &PaddedColumn| {
            let field = row.format_field(&padded.column).map(self.escape_text);
            padded.pad_text(field.as_deref().unwrap_or(MISSING_VALUE))
        };
        self.columns.iter().map(format_field).collect()
    }
}

struct PaddedColumn {
    column: Column,
    /// In terminal columns, of which a Chinese character takes two.
    width: usize,
}

impl PaddedColumn {
    fn pad_text(&self, text: &str) -> String {
        let padding = " ".repeat(self.width - text.width());
        if self.column.is_left_aligned() {
            format!("{text}{padding}")
        } else {
            format!("{padding}{text}")
        }
    }

    /// The column's part of the line below the header. It also spans the space on each side of a field.
    fn format_markdown_delimiter(&self) -> String {
        let alignment_marker = if self.column.is_left_aligned() { "-" } else { ":" };
        "-".repeat(self.width + 1) + alignment_marker
    }
}
