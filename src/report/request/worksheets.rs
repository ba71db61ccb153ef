//! The request for worksheets, as `sheets` makes it.

use std::io::Write;

use anyhow::Result;

use super::ExportRequest;
use super::command_line::CommandLine;
use super::preview::Preview;
use crate::draw::Theme;
use crate::locale::{Language, message};
use crate::maze_creat::Recipe;
use crate::report::experiment::RecipeGrid;
use crate::report::worksheets::{PaperSize, Worksheets};
use crate::runner::ProgressCallback;

pub struct WorksheetRequest {
    pub worksheets: Worksheets,
    /// The other puzzles have later seeds.
    pub first_recipe: Recipe,
    pub language: Language,
}

impl ExportRequest for WorksheetRequest {
    fn get_file_name(&self) -> String {
        "sheets.pdf".to_string()
    }

    fn create_command_line(&self) -> CommandLine {
        let worksheets = &self.worksheets;
        let mut command_line = CommandLine::new("sheets");
        command_line.add_recipe_grid(&RecipeGrid::from_recipe(self.first_recipe));
        command_line.add_option("--count", worksheets.puzzle_count);
        if let Some(range) = &worksheets.move_range {
            command_line.add_option("--moves", format!("{}-{}", range.start(), range.end()));
        }
        command_line.add_changed_option("--per-page", worksheets.puzzles_per_page, 1);
        command_line.add_changed_option("--paper", worksheets.paper, PaperSize::default());
        let title = worksheets.title.as_deref().unwrap_or_default();
        command_line.add_image_options(title, Theme::default(), self.language);
        command_line
    }

    fn write_output(&self, output: &mut dyn Write, progress: ProgressCallback) -> Result<()> {
        self.language
            .run_task(|| self.worksheets.write_pdf(output, self.first_recipe, progress))
    }

    fn create_preview(&self, progress: ProgressCallback) -> Result<Preview> {
        let image = self
            .language
            .run_task(|| self.worksheets.render_first_page(self.first_recipe, progress))?;
        let note = message!("report-preview-first-page", page_count = self.worksheets.count_pages());
        Ok(Preview::from_image(image, note))
    }
}
