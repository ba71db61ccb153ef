//! Draws and encodes the images for the `import_image_*` tests.

use std::iter;

use png::{BitDepth, ColorType};

use crate::oracle::ReferenceMaze;
use crate::support::{generate_maze, read_maze_bytes};

pub const BLACK: u8 = 0;
pub const WHITE: u8 = 255;

pub fn generate_reference_maze(code: &str) -> ReferenceMaze {
    ReferenceMaze::from_maze(&generate_maze(code))
}

pub fn format_endpoint_options(maze: &ReferenceMaze) -> String {
    let (entrance_row, entrance_column) = maze.entrance;
    let (exit_row, exit_column) = maze.exit;
    format!("--from {entrance_row},{entrance_column} --to {exit_row},{exit_column}")
}

/// Returns the maze in an image `file`, or the error message.
pub fn import_image(file: &[u8], options: &str) -> Result<ReferenceMaze, String> {
    read_maze_bytes(file, options).map(|imported| ReferenceMaze::from_maze(&imported.maze))
}

#[track_caller]
pub fn assert_error_contains(result: Result<ReferenceMaze, String>, expected_text: &str) {
    let message = result.expect_err(expected_text);
    assert!(
        message.contains(expected_text),
        "expected {expected_text:?} in: {message}"
    );
}

/// Concatenates the channels that `get_pixel` returns for each x and y, in row-major order.
pub fn collect_pixels<Pixel: IntoIterator<Item = u8>>(
    width: usize,
    height: usize,
    get_pixel: impl Fn(usize, usize) -> Pixel,
) -> Vec<u8> {
    let mut pixels = Vec::new();
    for y in 0..height {
        for x in 0..width {
            pixels.extend(get_pixel(x, y));
        }
    }
    pixels
}

pub fn encode_png<Pixel: IntoIterator<Item = u8>>(
    width: usize,
    height: usize,
    color_type: ColorType,
    get_pixel: impl Fn(usize, usize) -> Pixel,
) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(color_type);
    encoder.set_depth(BitDepth::Eight);
    let mut writer = encoder.write_header().unwrap();
    writer
        .write_image_data(&collect_pixels(width, height, get_pixel))
        .unwrap();
    writer.finish().unwrap();
    file
}

pub fn encode_rgb_jpeg(width: usize, height: usize, pixels: &[u8], quality: u8) -> Vec<u8> {
    let mut file = Vec::new();
    let encoder = jpeg_encoder::Encoder::new(&mut file, quality);
    encoder
        .encode(pixels, width as u16, height as u16, jpeg_encoder::ColorType::Rgb)
        .unwrap();
    file
}

/// `app1_segment` holds the EXIF data, and may be empty.
pub fn encode_gray_jpeg(width: usize, height: usize, pixels: &[u8], app1_segment: &[u8]) -> Vec<u8> {
    const QUALITY: u8 = 80;
    let mut file = Vec::new();
    let mut encoder = jpeg_encoder::Encoder::new(&mut file, QUALITY);
    encoder.add_app_segment(1, app1_segment.to_vec()).unwrap();
    encoder
        .encode(pixels, width as u16, height as u16, jpeg_encoder::ColorType::Luma)
        .unwrap();
    file
}

/// A black and white image.
#[derive(Clone)]
pub struct Bitmap {
    /// `true` is black.
    pub rows: Vec<Vec<bool>>,
}

impl Bitmap {
    pub fn from_fn(width: usize, height: usize, is_black: impl Fn(usize, usize) -> bool) -> Bitmap {
        let create_row = |y| (0..width).map(|x| is_black(x, y)).collect();
        Bitmap {
            rows: (0..height).map(create_row).collect(),
        }
    }

    /// Draws black walls. Even rows and columns are `wall_width` pixels wide, and odd ones `room_width`.
    pub fn from_maze(maze: &ReferenceMaze, wall_width: usize, room_width: usize) -> Bitmap {
        let map_pixels_to_cells = |cell_count: usize| -> Vec<usize> {
            let repeat_index = |index: usize| iter::repeat_n(index, [wall_width, room_width][index % 2]);
            (0..cell_count).flat_map(repeat_index).collect()
        };
        let columns = map_pixels_to_cells(maze.walls[0].len());
        let rows = map_pixels_to_cells(maze.walls.len());
        Bitmap::from_fn(columns.len(), rows.len(), |x, y| maze.walls[rows[y]][columns[x]])
    }

    pub fn get_width(&self) -> usize {
        self.rows[0].len()
    }

    pub fn get_height(&self) -> usize {
        self.rows.len()
    }

    /// Pixels outside the bitmap are white.
    pub fn is_black(&self, x: usize, y: usize) -> bool {
        self.rows.get(y).and_then(|row| row.get(x)) == Some(&true)
    }

    pub fn get_luma(&self, x: usize, y: usize) -> u8 {
        if self.is_black(x, y) { BLACK } else { WHITE }
    }

    /// Adds white pixels on the left and at the top.
    pub fn translate_by(&self, x_offset: usize, y_offset: usize) -> Bitmap {
        Bitmap::from_fn(self.get_width() + x_offset, self.get_height() + y_offset, |x, y| {
            x >= x_offset && y >= y_offset && self.is_black(x - x_offset, y - y_offset)
        })
    }

    /// Crops, or pads with white, on the right and at the bottom.
    pub fn resize_canvas(&self, width: usize, height: usize) -> Bitmap {
        Bitmap::from_fn(width, height, |x, y| self.is_black(x, y))
    }

    /// Also makes the pixels black that satisfy `is_in_shape`.
    pub fn add_shape(&self, is_in_shape: impl Fn(usize, usize) -> bool) -> Bitmap {
        Bitmap::from_fn(self.get_width(), self.get_height(), |x, y| {
            self.is_black(x, y) || is_in_shape(x, y)
        })
    }

    pub fn add_white_margin(&self, margin: usize) -> Bitmap {
        self.translate_by(margin, margin)
            .resize_canvas(self.get_width() + 2 * margin, self.get_height() + 2 * margin)
    }

    pub fn add_black_margin(&self, margin: usize) -> Bitmap {
        self.invert_colors().add_white_margin(margin).invert_colors()
    }

    /// Repeats the outermost pixels, so that gaps stay open.
    pub fn extend_edges(&self, margin: usize) -> Bitmap {
        let width = self.get_width();
        let height = self.get_height();
        Bitmap::from_fn(width + 2 * margin, height + 2 * margin, |x, y| {
            self.is_black(
                x.saturating_sub(margin).min(width - 1),
                y.saturating_sub(margin).min(height - 1),
            )
        })
    }

    /// Uses nearest-neighbor sampling.
    pub fn scale_by_percent(&self, percent: usize) -> Bitmap {
        Bitmap::from_fn(
            self.get_width() * percent / 100,
            self.get_height() * percent / 100,
            |x, y| self.is_black(x * 100 / percent, y * 100 / percent),
        )
    }

    pub fn invert_colors(&self) -> Bitmap {
        Bitmap::from_fn(self.get_width(), self.get_height(), |x, y| !self.is_black(x, y))
    }

    pub fn encode_png(&self) -> Vec<u8> {
        encode_png(self.get_width(), self.get_height(), ColorType::Grayscale, |x, y| {
            [self.get_luma(x, y)]
        })
    }

    pub fn import_maze(&self, options: &str) -> Result<ReferenceMaze, String> {
        import_image(&self.encode_png(), options)
    }

    /// Imports the maze. If that fails, the error must name `wall_option`, and the import is repeated with it.
    #[track_caller]
    pub fn import_with_advised_option(&self, options: &str, wall_option: &str) -> Result<ReferenceMaze, String> {
        let result = self.import_maze(options);
        if result.is_ok() {
            return result;
        }
        assert_error_contains(result, wall_option);
        self.import_maze(&format!("{options} {wall_option}"))
    }
}
