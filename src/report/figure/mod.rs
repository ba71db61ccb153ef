//! Figures: panels that show one maze at chosen stages of chosen searches, as a still image or an animation.
//!
//! A [`Figure`] is expanded into panels, a `Page` positions those and their text, and a `PanelPainter` paints them.

mod animation;
mod captions;
mod page;
mod panel_grid;
mod panel_painter;
mod specification;
mod still_image;

use std::io::Write;
use std::sync::Arc;

use anyhow::Result;

use self::animation::write_animation;
use self::page::Page;
pub use self::specification::{Figure, FigureStage};
use self::still_image::StillImage;
use super::image_format::ImageFormat;
use crate::draw::ClipboardImage;
use crate::maze::{Maze, Size};
use crate::runner::ProgressCallback;

impl Figure {
    /// Rejects a figure that exceeds a limit of `format`, before a maze of `maze_size` has been generated.
    pub fn validate_size(&self, maze_size: Size, format: ImageFormat) -> Result<()> {
        Page::new(self, format, maze_size, None)?;
        Ok(())
    }

    /// If a run ended before `self.step`, returns its last step, which is the one shown.
    pub fn write_image(
        &self,
        output: &mut dyn Write,
        format: ImageFormat,
        maze: &Arc<Maze>,
        progress: ProgressCallback,
    ) -> Result<Option<u64>> {
        let page = self.create_page(format, maze)?;
        if format == ImageFormat::Gif {
            write_animation(output, &page, maze, progress)?;
            return Ok(None);
        }
        let mut image = StillImage::new(&page, maze);
        page.create_surface()
            .write_image(output, format, Some(maze), &mut |surface| {
                image.paint_page(surface, progress)
            })?;
        Ok(image.get_clamped_step())
    }

    /// Returns the same pixels as the figure's PNG file has.
    pub fn render_clipboard_image(&self, maze: &Arc<Maze>, progress: ProgressCallback) -> Result<ClipboardImage> {
        self.render_image(ImageFormat::Png, maze, progress)
    }

    /// Returns pixels that look like the figure's file in `format`. For an animation, they are its middle frame.
    pub(super) fn render_image(
        &self,
        format: ImageFormat,
        maze: &Arc<Maze>,
        progress: ProgressCallback,
    ) -> Result<ClipboardImage> {
        let page = self.create_page(format, maze)?;
        let mut image = StillImage::new(&page, maze);
        page.create_surface()
            .render_clipboard_image(&mut |surface| image.paint_page(surface, progress))
    }

    fn create_page(&self, format: ImageFormat, maze: &Maze) -> Result<Page<'_>> {
        Page::new(self, format, maze.get_size(), Some(maze))
    }
}
