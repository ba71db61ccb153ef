//! The request for a figure or an animation, as `figure` makes it.

use std::io::Write;

use anyhow::Result;

use super::command_line::CommandLine;
use super::maze_input::MazeInput;
use super::preview::Preview;
use super::{ClipboardContent, ExportRequest};
use crate::draw::{View, WallStyle};
use crate::locale::{Language, message};
use crate::report::figure::Figure;
use crate::report::image_format::ImageFormat;
use crate::runner::ProgressCallback;

/// The name that a command gives to the path that was checked in the window.
const ANSWER_FILE_NAME: &str = "answer.txt";

pub struct FigureRequest {
    pub input: MazeInput,
    pub figure: Figure,
    pub format: ImageFormat,
    pub language: Language,
}

impl FigureRequest {
    /// If a run ended before the requested step, returns its last step, which is the one shown.
    pub fn write_figure(&self, output: &mut dyn Write, progress: ProgressCallback) -> Result<Option<u64>> {
        self.language
            .run_task(|| self.figure.write_image(output, self.format, &self.input.maze, progress))
    }

    fn is_animated(&self) -> bool {
        self.format == ImageFormat::Gif
    }
}

impl ExportRequest for FigureRequest {
    fn get_file_name(&self) -> String {
        let stem = if self.is_animated() { "animation" } else { "figure" };
        format!("{stem}.{}", self.format)
    }

    fn create_command_line(&self) -> CommandLine {
        let figure = &self.figure;
        let mut command_line = self.input.create_command_line("figure");
        command_line.add_solvers(&figure.solvers);
        let mut default_view = View::Tree;
        if figure.check_result.is_some() {
            command_line.add_argument("--answer");
            command_line.add_missing_file(ANSWER_FILE_NAME);
            default_view = View::Path;
        } else if figure.stages != figure.select_default_stages(self.is_animated()) {
            command_line.add_list("--stage", &figure.stages);
        }
        command_line.add_list("--step", figure.step);
        command_line.add_changed_option("--view", figure.style.view, default_view);
        let default_walls = WallStyle::select_default(self.input.maze.grid.unit, figure.style.view);
        command_line.add_changed_option("--walls", figure.style.walls, default_walls);
        command_line.add_list("--cell", figure.cell_size);
        command_line.add_flag("--bare", figure.is_bare);
        command_line.add_image_options(&figure.title, figure.theme, self.language);
        command_line
    }

    fn write_output(&self, output: &mut dyn Write, progress: ProgressCallback) -> Result<()> {
        self.write_figure(output, progress)?;
        Ok(())
    }

    fn create_preview(&self, progress: ProgressCallback) -> Result<Preview> {
        let image = self
            .language
            .run_task(|| self.figure.render_image(self.format, &self.input.maze, progress))?;
        let note = if self.is_animated() {
            message!("report-preview-middle-frame")
        } else {
            String::new()
        };
        Ok(Preview::from_image(image, note))
    }

    fn can_copy(&self) -> bool {
        !self.is_animated()
    }

    fn create_clipboard_content(&self, progress: ProgressCallback) -> Result<ClipboardContent> {
        let render_image = || self.figure.render_clipboard_image(&self.input.maze, progress);
        Ok(ClipboardContent::Image(self.language.run_task(render_image)?))
    }
}
