//! The image formats, their size limits, and the surface on which each still image is painted.

use std::io::Write;

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;

use crate::choice::display_as_choice_name;
use crate::collections::try_collect_vec;
use crate::draw::shape::OPAQUE;
use crate::draw::{Canvas, ClipboardImage, PaletteColor, Point, ShapeSurface, Surface as _, Theme};
use crate::embedded_maze::EmbeddedMaze;
use crate::export::{
    MIN_PIXELS_PER_INCH, PdfWriter, SvgWriter, paint_vectors, select_pixels_per_inch, write_png, write_rgb_png,
};
use crate::locale::message;
use crate::maze::{MAX_IMAGE_SIDE, Maze};

/// A GIF has many frames, so its limit is lower than that of a still image.
const MAX_GIF_SIDE: usize = 4096;
/// A canvas takes one byte a pixel, so this bounds its memory.
const MAX_MEGAPIXELS: f64 = 300.0;
/// Viewers cannot open an SVG or PDF file with more cells than a square maze of this side.
const MAX_VECTOR_MAZE_SIDE: usize = 4097;
const POINTS_PER_INCH: f64 = 72.0;
/// A bare PDF has two pixels to a point, unless it needs more to fit a page.
const MIN_BARE_PDF_PIXELS_PER_INCH: f64 = 2.0 * POINTS_PER_INCH;
/// At this resolution the smallest captions of a figure are about 9 points.
const MIN_FIGURE_PIXELS_PER_INCH: f64 = 200.0;

/// Paints a still image from the top, and returns the height that it used.
pub(super) type PaintCallback<'a> = &'a mut dyn FnMut(&mut dyn ShapeSurface) -> Result<i32>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum ImageFormat {
    #[value(name = "png")]
    Png,
    #[value(name = "svg")]
    Svg,
    #[value(name = "pdf")]
    Pdf,
    #[value(name = "gif")]
    Gif,
}

display_as_choice_name!(ImageFormat);

impl ImageFormat {
    /// `width` and `height` are floating-point, because a requested size can overflow the integer coordinates.
    pub(super) fn validate_pixel_size(self, width: f64, height: f64) -> Result<()> {
        let max_side = if self == ImageFormat::Gif {
            MAX_GIF_SIDE
        } else {
            MAX_IMAGE_SIDE
        };
        ensure!(
            width.max(height) <= max_side as f64 && width * height <= MAX_MEGAPIXELS * 1e6,
            message!(
                "report-image-too-large",
                width = width.round_ties_even(),
                height = height.round_ties_even(),
                max_side,
                max_megapixels = MAX_MEGAPIXELS
            )
        );
        Ok(())
    }

    /// Checks that a file in this format can hold `cell_count` individually drawn cells.
    pub(super) fn validate_cell_count(self, cell_count: usize) -> Result<()> {
        let is_raster = matches!(self, ImageFormat::Png | ImageFormat::Gif);
        ensure!(
            is_raster || cell_count <= MAX_VECTOR_MAZE_SIDE.pow(2),
            message!(
                "report-too-many-vector-cells",
                extension = self,
                cell_count,
                max_side = MAX_VECTOR_MAZE_SIDE
            )
        );
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ImageKind {
    Figure,
    /// A figure without text or margins.
    BareFigure,
    /// It has translucent shapes, and so more colors than a palette can hold.
    Chart,
}

/// The area that a still image is painted on. It is cropped to the height that is used.
pub(super) struct ImageSurface {
    pub kind: ImageKind,
    pub max_size: Point,
    pub theme: Theme,
}

impl ImageSurface {
    /// `maze` is embedded in the file.
    pub fn write_image(
        &self,
        output: &mut dyn Write,
        format: ImageFormat,
        maze: Option<&Maze>,
        paint: PaintCallback,
    ) -> Result<()> {
        let (width, _) = self.max_size;
        let embedded_maze = EmbeddedMaze::from_maze(maze)?;
        let background = self.theme.get_palette()[PaletteColor::BACKGROUND.get_index()];
        let min_pixels_per_inch = self.get_min_pixels_per_inch(format);
        match format {
            ImageFormat::Svg => {
                let mut svg = SvgWriter::default();
                let height = paint_vectors(&mut svg, self.theme, paint)?;
                svg.write_document(output, (width, height), background, &embedded_maze)
            }
            ImageFormat::Pdf => {
                let mut pdf = PdfWriter::new(&embedded_maze);
                let height = paint_vectors(&mut pdf, self.theme, paint)?;
                let points_per_pixel = POINTS_PER_INCH / select_pixels_per_inch((width, height), min_pixels_per_inch);
                pdf.end_page((width, height), points_per_pixel as f32, background);
                pdf.write_document(output)
            }
            ImageFormat::Png if self.kind == ImageKind::Chart => {
                write_rgb_png(output, &self.render_rgb_canvas(paint)?, &embedded_maze)
            }
            ImageFormat::Png => write_png(
                output,
                &self.render_indexed_canvas(paint)?,
                min_pixels_per_inch,
                &embedded_maze,
            ),
            ImageFormat::Gif => bail!(message!("report-still-gif")),
        }
    }

    /// Returns the same pixels as the PNG file has.
    pub fn render_clipboard_image(&self, paint: PaintCallback) -> Result<ClipboardImage> {
        if self.kind == ImageKind::Chart {
            return convert_to_rgba(&self.render_rgb_canvas(paint)?, |color| color);
        }
        let canvas = self.render_indexed_canvas(paint)?;
        convert_to_rgba(&canvas, |index| canvas.get_colors()[usize::from(index)])
    }

    fn get_min_pixels_per_inch(&self, format: ImageFormat) -> f64 {
        match (self.kind, format) {
            (ImageKind::BareFigure, ImageFormat::Pdf) => MIN_BARE_PDF_PIXELS_PER_INCH,
            (ImageKind::BareFigure, _) => MIN_PIXELS_PER_INCH,
            (ImageKind::Figure | ImageKind::Chart, _) => MIN_FIGURE_PIXELS_PER_INCH,
        }
    }

    fn render_indexed_canvas(&self, paint: PaintCallback) -> Result<Canvas<u8>> {
        let mut canvas = Canvas::new_indexed(self.max_size, self.theme)?;
        let used_height = paint(&mut canvas)?;
        canvas.crop_height(used_height);
        Ok(canvas)
    }

    fn render_rgb_canvas(&self, paint: PaintCallback) -> Result<Canvas<u32>> {
        let mut canvas = Canvas::new(self.max_size)?;
        canvas.set_theme(self.theme);
        canvas.fill_rect(canvas.bounds, PaletteColor::BACKGROUND);
        let used_height = paint(&mut canvas)?;
        canvas.crop_height(used_height);
        Ok(canvas)
    }
}

/// `get_color` returns the `0xRRGGBB` color of a pixel.
fn convert_to_rgba<P: Copy + Send>(canvas: &Canvas<P>, get_color: impl Fn(P) -> u32) -> Result<ClipboardImage> {
    let convert_pixel = |&pixel: &P| {
        let [_, red, green, blue] = get_color(pixel).to_be_bytes();
        [red, green, blue, OPAQUE]
    };
    let bytes = try_collect_vec(canvas.pixels.len(), canvas.pixels.iter().map(convert_pixel))?.into_flattened();
    Ok(ClipboardImage {
        width: canvas.bounds.width as usize,
        height: canvas.bounds.height as usize,
        bytes: bytes.into(),
    })
}
