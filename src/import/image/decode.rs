//! PNG, JPEG, BMP, GIF and WebP files as rows of pixels on white paper.

use std::io::{BufReader, Cursor, Read, Seek, SeekFrom};
use std::{io, iter};

use anyhow::{Context as _, Error, Result, anyhow, ensure};
use image::metadata::Orientation;
use image::{ImageDecoder, ImageError, ImageFormat, ImageReader};
use itertools::Itertools as _;

use super::orientation::apply_orientation;
use super::picture::{DAMAGED, Picture, validate_size};
use crate::collections::{FallibleVec, OutOfMemory};
use crate::embedded_maze::EmbeddedMaze;
use crate::import::stored::MAX_EMBEDDED_MAZE_BYTES;
use crate::locale::message;

/// The most pixels for a format that cannot be decoded a row at a time.
const MAX_BUFFERED_AREA: usize = 128_000_000;

type Decoder = fn(&mut dyn Read) -> Result<Picture>;

pub fn decoder_for(head: &[u8]) -> Option<Decoder> {
    match head {
        [0x89, b'P', b'N', b'G', ..] => Some(decode_png),
        [0xff, 0xd8, 0xff, ..] => Some(decode_jpeg),
        [b'B', b'M', _, _, _, _, 0, 0, ..] => Some(decode_bmp),
        [b'G', b'I', b'F', b'8', ..] => Some(decode_gif),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some(decode_webp),
        _ => None,
    }
}

/// The PNG decoder asks for a source that can seek, but reads straight through. So a pipe will do.
struct ForwardReader<'a>(&'a mut dyn Read);

impl Read for ForwardReader<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        self.0.read(into)
    }
}

impl Seek for ForwardReader<'_> {
    fn seek(&mut self, _: SeekFrom) -> io::Result<u64> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

/// The decoders describe a fault in English and in terms of their own types, so only a failure of the source is kept.
fn convert_png_error(error: png::DecodingError) -> Error {
    match error {
        png::DecodingError::IoError(cause) if cause.kind() != io::ErrorKind::UnexpectedEof => cause.into(),
        _ => anyhow!(DAMAGED),
    }
}

fn convert_image_error(error: ImageError) -> Error {
    match error {
        ImageError::Unsupported(_) => anyhow!(message!("image-unsupported-variant")),
        _ => anyhow!(DAMAGED),
    }
}

fn decode_png(input: &mut dyn Read) -> Result<Picture> {
    let mut decoder = png::Decoder::new_with_limits(
        BufReader::new(ForwardReader(input)),
        png::Limits {
            bytes: MAX_EMBEDDED_MAZE_BYTES,
        },
    );
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let &png::Info {
        width,
        height,
        interlaced,
        ..
    } = decoder.read_header_info().map_err(convert_png_error)?;
    let size = validate_size(
        width as usize,
        height as usize,
        if interlaced { MAX_BUFFERED_AREA } else { usize::MAX },
    )?;
    let mut reader = decoder.read_info().map_err(convert_png_error)?;
    let mut picture = Picture {
        width: size.width,
        ..Picture::default()
    };
    let label = reader
        .info()
        .utf8_text
        .iter()
        .find(|chunk| chunk.keyword == "pixelmaze");
    if let Some(mut chunk) = label.cloned() {
        let text = chunk
            .decompress_text_with_limit(MAX_EMBEDDED_MAZE_BYTES)
            .and_then(|()| chunk.get_text());
        if picture
            .label
            .insert(EmbeddedMaze(text.map_err(convert_png_error)?))
            .get_field("plain")
            .is_err()
        {
            return Ok(picture);
        }
    }
    if interlaced {
        let mut pixels = FallibleVec::new_zeroed(reader.output_buffer_size().context(DAMAGED)?)?;
        let frame = reader.next_frame(&mut pixels).map_err(convert_png_error)?;
        pixels
            .chunks(frame.line_size)
            .try_for_each(|row| picture.push_row(row))?;
    }
    while picture.rows.len() < size.height {
        picture.push_row(reader.next_row().map_err(convert_png_error)?.context(DAMAGED)?.data())?;
    }
    if picture.label.is_some() {
        // The label's positions refer to the stored pixels.
        return Ok(picture);
    }
    // An eXIf chunk may follow the pixels. They are complete, so damage after them is not an error.
    let _ = reader.finish();
    let orientation = reader
        .info()
        .exif_metadata
        .as_deref()
        .and_then(Orientation::from_exif_chunk);
    apply_orientation(picture, orientation.unwrap_or(Orientation::NoTransforms))
}

/// A whole file, read only once the size in its header is known to be fit.
fn read_file_within_limits(input: &mut dyn Read, sides: impl Fn(&[u8]) -> Option<(usize, usize)>) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    while sides(&file).is_none() && file.len() < 16 << 20 && input.take(1 << 18).read_to_end(&mut file)? > 0 {}
    let (width, height) = sides(&file).context(DAMAGED)?;
    validate_size(width, height, MAX_BUFFERED_AREA)?;
    input.take(5 * MAX_BUFFERED_AREA as u64).read_to_end(&mut file)?;
    Ok(file)
}

/// Reads a whole file of `format`, if the size in its header is within the limits.
fn read_whole_file(input: &mut dyn Read, format: ImageFormat) -> Result<Vec<u8>> {
    read_file_within_limits(input, |prefix| {
        let (width, height) = ImageReader::with_format(Cursor::new(prefix), format)
            .into_dimensions()
            .ok()?;
        Some((width as usize, height as usize))
    })
}

/// Decodes the first frame of `file`, and applies its EXIF orientation.
fn decode_whole_file(file: &[u8], format: ImageFormat) -> Result<Picture> {
    let mut decoder = ImageReader::with_format(Cursor::new(file), format)
        .into_decoder()
        .map_err(convert_image_error)?;
    let (width, height) = decoder.dimensions();
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut pixels = FallibleVec::new_zeroed(usize::try_from(decoder.total_bytes())?)?;
    decoder.read_image(&mut pixels).map_err(convert_image_error)?;
    let picture = Picture::of(width as usize, height as usize, &pixels)?;
    // Freed here and not in the background, so that at most two copies of the pixels exist at once.
    drop(pixels.into_vec());
    apply_orientation(picture, orientation)
}

fn decode_jpeg(input: &mut dyn Read) -> Result<Picture> {
    let file = read_whole_file(input, ImageFormat::Jpeg)?;
    // The decoder fills the missing part of a truncated file with gray, and reports no error.
    ensure!(has_end_marker(&file), message!("image-truncated-jpeg"));
    decode_whole_file(&file, ImageFormat::Jpeg)
}

/// Whether an end-of-image marker follows the first scan of a JPEG `file`. The segments before that scan are skipped
/// by their length, because an EXIF thumbnail has such a marker too.
fn has_end_marker(file: &[u8]) -> bool {
    const START_OF_IMAGE: u8 = 0xd8;
    const END_OF_IMAGE: u8 = 0xd9;
    const START_OF_SCAN: u8 = 0xda;
    let mut remaining = file;
    loop {
        let skipped_length = match *remaining {
            [] => return false,
            [0xff, START_OF_SCAN, ..] => return remaining.array_windows().contains(&[0xff, END_OF_IMAGE]),
            [0xff, START_OF_IMAGE, ..] => 2,
            [0xff, 0xc0..=0xfe, high, low, ..] => 2 + usize::from(u16::from_be_bytes([high, low])),
            _ => 1,
        };
        remaining = remaining.get(skipped_length..).unwrap_or_default();
    }
}

fn decode_bmp(input: &mut dyn Read) -> Result<Picture> {
    decode_whole_file(&read_whole_file(input, ImageFormat::Bmp)?, ImageFormat::Bmp)
}

fn decode_webp(input: &mut dyn Read) -> Result<Picture> {
    decode_whole_file(&read_whole_file(input, ImageFormat::WebP)?, ImageFormat::WebP)
}

fn decode_gif(input: &mut dyn Read) -> Result<Picture> {
    let side = |low: u8, high: u8| usize::from(u16::from_le_bytes([low, high]));
    let file = read_file_within_limits(input, |start| {
        start.get(6..10).map(|at| (side(at[0], at[1]), side(at[2], at[3])))
    })?;
    // Our label is a comment near the start, in blocks that each begin with their length.
    let is_label = |part: &[u8]| part.starts_with(b"\x21\xfe") && part.ends_with(b"pixelmaze");
    if let Some(at) = file.windows(12).take(1024).position(is_label) {
        let mut rest = &file[at + 2..];
        let blocks = iter::from_fn(|| {
            let length = rest.split_off_first().filter(|&&length| length > 0)?;
            rest.split_off(..usize::from(*length))
        });
        let mut text = String::new();
        text.try_reserve(file.len()).map_err(|_| OutOfMemory)?;
        text.extend(blocks.flatten().map(|&byte| char::from(byte)));
        return Ok(Picture {
            label: Some(EmbeddedMaze(text)),
            ..Picture::default()
        });
    }
    decode_whole_file(&file, ImageFormat::Gif)
}
