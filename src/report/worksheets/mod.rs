//! Worksheets: one PDF with a set of distinct puzzles, followed by their answers.

mod layout;
mod paper;
mod puzzle;
mod selection;

use std::io::Write;
use std::ops::RangeInclusive;

use anyhow::{Result, bail, ensure};
use clap::Args;

use self::layout::{PIXELS_PER_POINT, SheetLayout};
pub use self::paper::PaperSize;
use self::puzzle::{Puzzle, Section};
use self::selection::select_recipes;
use super::image_format::{ImageKind, ImageSurface};
use crate::choice::parse_choice;
use crate::draw::{ClipboardImage, Surface, Theme};
use crate::embedded_maze::EmbeddedMaze;
use crate::export::{PdfWriter, paint_vectors};
use crate::locale::message;
use crate::maze::parse_number_pair;
use crate::maze_creat::Recipe;
use crate::runner::ProgressCallback;

const MAX_PUZZLE_COUNT: usize = 1000;
const PAPER_COLOR: u32 = 0xff_ff_ff;

#[derive(Clone, Debug, Default, Args)]
pub struct Worksheets {
    #[arg(long = "count", value_name = "N", default_value_t = 30)]
    #[arg(help = message!("report-help-count", limit = MAX_PUZZLE_COUNT))]
    pub puzzle_count: usize,

    #[arg(long = "moves", value_name = "MIN-MAX", value_parser = parse_move_range)]
    #[arg(help = message!("report-help-moves"))]
    pub move_range: Option<RangeInclusive<usize>>,

    #[arg(long = "per-page", value_name = "1|2|4|6", default_value_t = 1)]
    #[arg(help = message!("report-help-per-page"))]
    pub puzzles_per_page: usize,

    #[arg(long = "paper", value_name = "NAME", default_value = "a4", value_parser = parse_choice::<PaperSize>)]
    #[arg(help = message!("report-help-paper"))]
    pub paper: PaperSize,

    #[arg(long = "title", value_name = "TEXT", allow_hyphen_values = true)]
    #[arg(help = message!("report-help-title"))]
    pub title: Option<String>,
}

/// Parses `MIN-MAX`, or a single number that is both.
pub fn parse_move_range(text: &str) -> Result<RangeInclusive<usize>> {
    let bounds = text.split_once('-').unwrap_or((text, text));
    match parse_number_pair(bounds) {
        Some((min_moves, max_moves)) if min_moves <= max_moves => Ok(min_moves..=max_moves),
        _ => bail!(message!("report-move-range-invalid")),
    }
}

impl Worksheets {
    /// The puzzles are generated from `first_recipe`, with seeds from its own upward.
    pub fn write_pdf(&self, output: &mut dyn Write, first_recipe: Recipe, progress: ProgressCallback) -> Result<()> {
        let layout = self.create_layout(first_recipe)?;
        let recipes = select_recipes(first_recipe, self.puzzle_count, self.move_range.as_ref(), progress)?;

        let mut pdf = PdfWriter::new(&EmbeddedMaze::from_maze(None)?);
        for section in [Section::Puzzles, Section::Answers] {
            for (page_index, page_recipes) in recipes.chunks(self.puzzles_per_page).enumerate() {
                progress(1.0)?;
                paint_vectors(&mut pdf, Theme::Print, |surface| {
                    self.paint_page(surface, &layout, section, page_index, page_recipes)
                })?;
                pdf.end_page(layout.get_page_size(), 1.0 / PIXELS_PER_POINT as f32, PAPER_COLOR);
            }
        }
        pdf.write_document(output)
    }

    pub(super) fn count_pages(&self) -> usize {
        2 * self.puzzle_count.div_ceil(self.puzzles_per_page)
    }

    /// It selects only the puzzles of that page.
    pub(super) fn render_first_page(&self, first_recipe: Recipe, progress: ProgressCallback) -> Result<ClipboardImage> {
        let layout = self.create_layout(first_recipe)?;
        let puzzle_count = self.puzzle_count.min(self.puzzles_per_page);
        let recipes = select_recipes(first_recipe, puzzle_count, self.move_range.as_ref(), progress)?;
        let surface = ImageSurface {
            kind: ImageKind::Figure,
            max_size: layout.get_page_size(),
            theme: Theme::Print,
        };
        surface.render_clipboard_image(&mut |surface| {
            self.paint_page(surface, &layout, Section::Puzzles, 0, &recipes)?;
            let (_, height) = layout.get_page_size();
            Ok(height)
        })
    }

    /// Fails if an option is out of range.
    fn create_layout(&self, first_recipe: Recipe) -> Result<SheetLayout> {
        ensure!(
            (1..=MAX_PUZZLE_COUNT).contains(&self.puzzle_count),
            message!(
                "report-puzzle-count-invalid",
                puzzle_count = self.puzzle_count,
                limit = MAX_PUZZLE_COUNT
            )
        );
        SheetLayout::new(self.paper, self.puzzles_per_page, first_recipe.get_actual_size())
    }

    /// `page_index` counts from the start of `section`.
    fn paint_page(
        &self,
        surface: &mut dyn Surface,
        layout: &SheetLayout,
        section: Section,
        page_index: usize,
        recipes: &[Recipe],
    ) -> Result<()> {
        layout.paint_heading(surface, &self.format_heading(section));
        for (tile_index, &recipe) in recipes.iter().enumerate() {
            let puzzle_number = page_index * self.puzzles_per_page + tile_index + 1;
            Puzzle::new(recipe, puzzle_number, layout.get_tile(tile_index))?.paint_puzzle(surface, section)?;
        }
        Ok(())
    }

    fn format_heading(&self, section: Section) -> String {
        match (section, &self.title) {
            (Section::Puzzles, title) => title.clone().unwrap_or_default(),
            (Section::Answers, None) => message!("report-sheet-answers"),
            (Section::Answers, Some(title)) => message!("report-sheet-answers-with-title", title),
        }
    }
}
