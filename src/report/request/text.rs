//! The requests for a search's trace, as `solve` writes it, and for a maze, as `generate` writes it.

use std::io::Write;

use anyhow::Result;

use super::command_line::CommandLine;
use super::maze_input::MazeInput;
use super::preview::{Preview, capture_clipboard_text, write_with_progress};
use super::{ClipboardContent, ExportRequest};
use crate::draw::{MazeStyle, View, WallStyle};
use crate::export::{DataFormat, Symbols, TextFormat, write_maze, write_maze_data, write_plain_png};
use crate::locale::message;
use crate::maze::Maze;
use crate::path::Solver;
use crate::report::figure::{Figure, FigureStage};
use crate::report::table::TableFormat;
use crate::report::trace::write_trace;
use crate::runner::ProgressCallback;

pub struct TraceRequest {
    pub input: MazeInput,
    pub solver: Solver,
    /// CSV or Markdown.
    pub format: TableFormat,
}

impl ExportRequest for TraceRequest {
    fn get_file_name(&self) -> String {
        format!("trace.{}", self.format)
    }

    fn create_command_line(&self) -> CommandLine {
        let mut command_line = self.input.create_command_line("solve");
        command_line.add_solvers(&[self.solver]);
        command_line.add_option("--format", "trace");
        command_line
    }

    fn write_output(&self, output: &mut dyn Write, progress: ProgressCallback) -> Result<()> {
        let mut run = self.solver.create_run(&self.input.maze)?;
        // About half of the cells are floor, and a search expands most of those.
        let expected_line_count = self.input.maze.get_size().get_area() / 2;
        write_with_progress(output, expected_line_count, progress, |output| {
            write_trace(output, &mut run, self.format)
        })
    }

    fn create_preview(&self, progress: ProgressCallback) -> Result<Preview> {
        Preview::from_text_output(Some(self.format), |output| self.write_output(output, progress))
    }

    fn can_copy(&self) -> bool {
        true
    }

    fn create_clipboard_content(&self, progress: ProgressCallback) -> Result<ClipboardContent> {
        capture_clipboard_text(|output| self.write_output(output, progress))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MazeFileFormat {
    Text(TextFormat),
    Data(DataFormat),
    /// One pixel for each cell.
    Png,
}

impl MazeFileFormat {
    /// Whether the user can choose the characters of its cells.
    pub fn has_symbols(self) -> bool {
        matches!(self, MazeFileFormat::Text(_))
    }

    /// `symbols` apply only to a format that has them.
    pub fn write_file(self, output: &mut dyn Write, maze: &Maze, symbols: Option<Symbols>) -> Result<()> {
        match self {
            MazeFileFormat::Text(format) => write_maze(output, maze, format, symbols),
            MazeFileFormat::Data(format) => write_maze_data(output, maze, format),
            MazeFileFormat::Png => write_plain_png(output, maze),
        }
    }
}

pub struct MazeRequest {
    pub input: MazeInput,
    pub format: MazeFileFormat,
    /// For a format that has symbols.
    pub symbols: Option<Symbols>,
}

impl ExportRequest for MazeRequest {
    fn get_file_name(&self) -> String {
        let extension = match self.format {
            MazeFileFormat::Png => "png",
            MazeFileFormat::Text(TextFormat::Csv) => "csv",
            MazeFileFormat::Data(DataFormat::Json) => "json",
            MazeFileFormat::Text(_) | MazeFileFormat::Data(_) => "txt",
        };
        format!("maze.{extension}")
    }

    fn create_command_line(&self) -> CommandLine {
        let mut command_line = self.input.create_command_line("generate");
        match self.format {
            MazeFileFormat::Text(format) => command_line.add_changed_option("--format", format, TextFormat::Text),
            MazeFileFormat::Data(format) => command_line.add_option("--format", format),
            MazeFileFormat::Png => {}
        }
        if let Some(symbols) = self.symbols {
            command_line.add_option("--symbols", String::from_iter(symbols));
        }
        command_line
    }

    fn write_output(&self, output: &mut dyn Write, progress: ProgressCallback) -> Result<()> {
        let maze = &self.input.maze;
        write_with_progress(output, maze.get_size().height, progress, |output| {
            self.format.write_file(output, maze, self.symbols)
        })
    }

    fn create_preview(&self, progress: ProgressCallback) -> Result<Preview> {
        // This also finds the reasons for which a PNG would be refused.
        let text_preview = Preview::from_text_output(None, |output| self.write_output(output, progress))?;
        if self.format != MazeFileFormat::Png {
            return Ok(text_preview);
        }
        let style = MazeStyle {
            view: View::Path,
            walls: WallStyle::Thick,
        };
        let mut figure = Figure::new(vec![Solver::default()], vec![FigureStage::Before], style);
        figure.is_bare = true;
        let image = figure.render_clipboard_image(&self.input.maze, progress)?;
        let note = message!("report-preview-plain-png", size = self.input.maze.get_size());
        Ok(Preview::from_image(image, note))
    }

    fn can_copy(&self) -> bool {
        self.format != MazeFileFormat::Png
    }

    fn create_clipboard_content(&self, progress: ProgressCallback) -> Result<ClipboardContent> {
        capture_clipboard_text(|output| self.write_output(output, progress))
    }
}
