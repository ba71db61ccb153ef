//! PNG output, with the maze in a text chunk. An indexed image has the lowest bit depth that its colors need.

use std::io::Write;
use std::{array, iter};

use anyhow::{Error, Result, ensure};
use png::text_metadata::ITXtChunk;
use png::{BitDepth, ColorType, DeflateCompression, Encoder, EncodingError, Filter, PixelDimensions, Unit};

use super::resolution::select_pixels_per_inch;
use super::rgb::encode_palette;
use crate::draw::Canvas;
use crate::embedded_maze::EmbeddedMaze;
use crate::locale::message;
use crate::maze::{Cell, Maze, Size};

const BYTE_VALUE_COUNT: usize = 256;
const WHITE: u32 = 0xffffff;
const BLACK: u32 = 0x000000;

/// Above this many pixels, the default compression level would take longer than the rest of the export.
const MAX_PIXELS_AT_DEFAULT_LEVEL: usize = 4 << 20;
const DEFAULT_COMPRESSION_LEVEL: u8 = 6;
const FAST_COMPRESSION_LEVEL: u8 = 1;
const DATA_CHUNK_BYTES: usize = 64 << 10;

const TEXT_CHUNK_KEYWORD: &str = "pixelmaze";
const MAX_UNCOMPRESSED_TEXT_BYTES: usize = 1000;

/// For an image whose pixels are not sized for print, such as a screenshot.
pub const MIN_PIXELS_PER_INCH: f64 = 150.0;
const METERS_PER_INCH: f64 = 0.0254;

/// A lookup table from a pixel's byte to its index in the PNG's palette.
type PaletteIndices = [u8; BYTE_VALUE_COUNT];

struct IndexedImage<'a> {
    /// One byte for each pixel.
    rows: Vec<&'a [u8]>,
    palette: Vec<u32>,
    palette_indices: PaletteIndices,
    min_pixels_per_inch: f64,
}

/// The PNG's palette has only those colors that `canvas` uses.
pub fn write_png(
    output: &mut dyn Write,
    canvas: &Canvas<u8>,
    min_pixels_per_inch: f64,
    embedded_maze: &EmbeddedMaze,
) -> Result<()> {
    let mut is_used = [false; BYTE_VALUE_COUNT];
    for &pixel in canvas.pixels.iter() {
        is_used[usize::from(pixel)] = true;
    }
    let mut palette = Vec::new();
    let mut palette_indices = [0; BYTE_VALUE_COUNT];
    for (canvas_index, &color) in canvas.get_colors().iter().enumerate() {
        if is_used[canvas_index] {
            palette_indices[canvas_index] = palette.len() as u8;
            palette.push(color);
        }
    }
    let image = IndexedImage {
        rows: canvas.pixels.chunks(canvas.bounds.width as usize).collect(),
        palette,
        palette_indices,
        min_pixels_per_inch,
    };
    write_image(output, &image, embedded_maze)
}

/// For a screenshot or a chart, which has more colors than a palette can hold.
pub fn write_rgb_png(output: &mut dyn Write, canvas: &Canvas<u32>, embedded_maze: &EmbeddedMaze) -> Result<()> {
    let size = Size::new(canvas.bounds.width as usize, canvas.bounds.height as usize);
    let mut encoder = create_encoder(output, size, MIN_PIXELS_PER_INCH);
    encoder.set_color(ColorType::Rgb);
    write_rows(
        encoder,
        canvas.pixels.chunks(size.width).map(encode_palette),
        embedded_maze,
    )
}

/// Writes one pixel for each cell: black for wall and white for floor.
pub fn write_plain_png(output: &mut dyn Write, maze: &Maze) -> Result<()> {
    ensure!(maze.grid.terrain.is_uniform(), message!("export-terrain-in-plain-png"));
    let image = IndexedImage {
        rows: maze.grid.iter_rows().map(bytemuck::cast_slice).collect(),
        palette: vec![WHITE, BLACK],
        palette_indices: array::from_fn(|bits| u8::from(Cell::from_bits(bits as u8).is_wall())),
        min_pixels_per_inch: MIN_PIXELS_PER_INCH,
    };
    write_image(output, &image, &EmbeddedMaze::from_plain_image(maze))
}

fn write_image(output: &mut dyn Write, image: &IndexedImage, embedded_maze: &EmbeddedMaze) -> Result<()> {
    let bit_depth = match image.palette.len() {
        ..=2 => BitDepth::One,
        3..=16 => BitDepth::Four,
        _ => BitDepth::Eight,
    };
    let size = Size::new(image.rows[0].len(), image.rows.len());
    let mut encoder = create_encoder(output, size, image.min_pixels_per_inch);
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(bit_depth);
    encoder.set_palette(encode_palette(&image.palette));
    let packed_rows = image.rows.iter().map(|row| match bit_depth {
        BitDepth::One => pack_row::<8>(row, &image.palette_indices),
        BitDepth::Four => pack_row::<2>(row, &image.palette_indices),
        _ => pack_row::<1>(row, &image.palette_indices),
    });
    write_rows(encoder, packed_rows, embedded_maze)
}

fn write_rows<W: Write>(
    encoder: Encoder<W>,
    packed_rows: impl Iterator<Item = Vec<u8>>,
    embedded_maze: &EmbeddedMaze,
) -> Result<()> {
    let mut writer = encoder.write_header().map_err(convert_error)?;

    let mut text_chunk = ITXtChunk::new(TEXT_CHUNK_KEYWORD, embedded_maze.get_text());
    text_chunk.compressed = embedded_maze.get_text().len() > MAX_UNCOMPRESSED_TEXT_BYTES;
    writer.write_text_chunk(&text_chunk).map_err(convert_error)?;

    let mut stream = writer
        .stream_writer_with_size(DATA_CHUNK_BYTES)
        .map_err(convert_error)?;
    for packed_row in packed_rows {
        stream.write_all(&packed_row)?;
    }
    stream.finish().map_err(convert_error)?;
    writer.finish().map_err(convert_error)
}

fn create_encoder<W: Write>(output: W, size: Size, min_pixels_per_inch: f64) -> Encoder<'static, W> {
    let compression_level = if size.get_area() > MAX_PIXELS_AT_DEFAULT_LEVEL {
        FAST_COMPRESSION_LEVEL
    } else {
        DEFAULT_COMPRESSION_LEVEL
    };
    let mut encoder = Encoder::new(output, size.width as u32, size.height as u32);
    encoder.set_pixel_dims(Some(select_resolution(size, min_pixels_per_inch)));
    encoder.set_deflate_compression(DeflateCompression::Level(compression_level));
    encoder.set_filter(Filter::NoFilter);
    encoder
}

fn select_resolution(size: Size, min_pixels_per_inch: f64) -> PixelDimensions {
    let pixels_per_inch = select_pixels_per_inch((size.width as i32, size.height as i32), min_pixels_per_inch);
    let pixels_per_meter = (pixels_per_inch / METERS_PER_INCH).ceil() as u32;
    PixelDimensions {
        xppu: pixels_per_meter,
        yppu: pixels_per_meter,
        unit: Unit::Meter,
    }
}

/// The `png` crate does not report an I/O error as its error's source, where callers look for it.
fn convert_error(error: EncodingError) -> Error {
    match error {
        EncodingError::IoError(io_error) => io_error.into(),
        other => other.into(),
    }
}

/// `PIXELS_PER_BYTE` is a constant so that the loop over the pixels of a byte is unrolled.
fn pack_row<const PIXELS_PER_BYTE: usize>(row: &[u8], palette_indices: &PaletteIndices) -> Vec<u8> {
    let pack = |pixels: &[u8]| pack_byte::<PIXELS_PER_BYTE>(pixels, palette_indices);
    let (full_chunks, remainder) = row.as_chunks::<PIXELS_PER_BYTE>();
    let mut bytes = Vec::with_capacity(full_chunks.len() + 1);
    bytes.extend(full_chunks.iter().map(|pixels| pack(pixels)));
    if !remainder.is_empty() {
        bytes.push(pack(remainder));
    }
    bytes
}

/// The first pixel goes in the highest bits.
#[inline(always)]
fn pack_byte<const PIXELS_PER_BYTE: usize>(pixels: &[u8], palette_indices: &PaletteIndices) -> u8 {
    let bits_per_pixel = u8::BITS as usize / PIXELS_PER_BYTE;
    let mut byte = 0;
    for (&pixel, slot) in iter::zip(pixels, (0..PIXELS_PER_BYTE).rev()) {
        byte |= palette_indices[usize::from(pixel)] << (slot * bits_per_pixel);
    }
    byte
}

#[cfg(test)]
mod tests {
    use std::array;

    use super::pack_row;

    #[test]
    fn pack_row_fills_high_bits_first_and_pads_with_zeros() {
        let identity = array::from_fn(|index| index as u8);
        assert_eq!(pack_row::<8>(&[1, 0, 0, 0, 0, 0, 1, 1, 1], &identity), [0x83, 0x80]);
        assert_eq!(pack_row::<2>(&[1, 2, 15], &identity), [0x12, 0xf0]);
        assert_eq!(pack_row::<1>(&[200, 7], &identity), [200, 7]);
    }
}
