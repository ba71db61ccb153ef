//! The trace of a search: a table with one row for each expanded cell, written while the search runs.

use core::fmt::NumBuffer;
use std::fmt::Write as _;
use std::io::Write;

use anyhow::Result;

use super::table::{CsvWriter, TableFormat, write_markdown_row};
use crate::maze::GoalMode;
use crate::runner::{FrontierEntry, Run, StepEvent};

const HEADER: [&str; 4] = ["step", "taken", "added", "waiting"];
const MARKDOWN_ALIGNMENTS: [&str; 4] = ["--:", "---", "---", "---"];
/// A longer frontier is cut off here, and followed by the number of omitted cells.
const MAX_LISTED_CELLS: usize = 50;

/// Advances `run` to the end of its search. The trace is Markdown if `format` is, and otherwise CSV.
pub fn write_trace(output: &mut dyn Write, run: &mut Run, format: TableFormat) -> Result<()> {
    if format == TableFormat::Markdown {
        write_markdown_row(output, &HEADER)?;
        write_markdown_row(output, &MARKDOWN_ALIGNMENTS)?;
        return visit_rows(run, |fields| write_markdown_row(output, fields));
    }
    let mut csv = CsvWriter::new(output);
    csv.write_row(HEADER)?;
    visit_rows(run, |fields| csv.write_row(fields))?;
    csv.flush_output()
}

fn visit_rows(run: &mut Run, mut write_row: impl FnMut(&[&str]) -> Result<()>) -> Result<()> {
    let mut row = TraceRow::default();
    while !run.is_finished() && run.get_trace_start().is_none() {
        let previous_expanded_count = run.state.counts.expanded;
        run.seek_to_step(run.get_step_count() + 1, &mut |_| Ok(()))?;
        if run.state.counts.expanded > previous_expanded_count {
            row.format_last_step(run)?;
            write_row(&[&row.step, &row.expanded, &row.pushed, &row.frontier])?;
        }
    }
    Ok(())
}

/// The fields of one row. A trace can have millions of rows, so all of them reuse these buffers.
#[derive(Default)]
struct TraceRow {
    step: String,
    expanded: String,
    pushed: String,
    frontier: String,
}

impl TraceRow {
    fn format_last_step(&mut self, run: &Run) -> Result<()> {
        let counts = run.state.counts;
        let step = run.get_last_step();
        let pushed_entries = step
            .events
            .iter()
            .filter(|(event, _)| matches!(event, StepEvent::Pushed | StepEvent::Relaxed))
            .map(|(_, entry)| *entry);

        self.step.clear();
        write!(self.step, "{}", counts.expanded)?;
        let expanded_entries = step
            .iter_entries(StepEvent::Expanded)
            .chain(step.iter_entries(StepEvent::Continued));
        format_positions(&mut self.expanded, run, expanded_entries);
        format_positions(&mut self.pushed, run, pushed_entries);
        format_positions(&mut self.frontier, run, run.iter_frontier().take(MAX_LISTED_CELLS));
        let omitted_count = (counts.frontier_size as usize).saturating_sub(MAX_LISTED_CELLS);
        if omitted_count > 0 {
            // Like the header, this is part of the format that programs parse.
            write!(self.frontier, " and {omitted_count} more")?;
        }
        Ok(())
    }
}

/// Replaces the contents of `buffer` with a list such as `(1,2) (3,4)`. It avoids `write!`, which is slower.
fn format_positions(buffer: &mut String, run: &Run, entries: impl Iterator<Item = FrontierEntry>) {
    buffer.clear();
    let maze = &run.state.maze;
    let mut digits = NumBuffer::new();
    for entry in entries {
        let position = maze.grid.get_display_position(entry.cell_index);
        if !buffer.is_empty() {
            buffer.push(' ');
        }
        buffer.push('(');
        buffer.push_str(position.row.format_into(&mut digits));
        buffer.push(',');
        buffer.push_str(position.column.format_into(&mut digits));
        buffer.push(')');
        if maze.goal_mode == GoalMode::All {
            buffer.push_str(&run.format_entry_suffix(entry));
        }
    }
}
