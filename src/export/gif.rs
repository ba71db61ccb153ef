//! Streamed GIF output. A frame holds only the bounding box of the pixels that changed, and is compressed on
//! another thread while the next one is painted.

use std::collections::VecDeque;
use std::io::Write;
use std::ops::Range;
use std::thread::{self, JoinHandle};
use std::{iter, mem};

use anyhow::{Result, anyhow};
use gif::{DisposalMethod, Encoder, Extension, Frame, Repeat};
use weezl::BitOrder;

use super::rgb::encode_palette;
use crate::collections::{AllocResult, try_collect_vec};
use crate::draw::{Canvas, MAX_COLOR_COUNT, Point, Rect, Theme};
use crate::embedded_maze::EmbeddedMaze;
use crate::locale::message;

/// The palette index, after all colors, of a pixel that keeps its color from the previous frame.
const TRANSPARENT_INDEX: u8 = MAX_COLOR_COUNT as u8;
/// The number of bits in a palette index, which GIF calls the minimum code size.
const INDEX_BITS: u8 = TRANSPARENT_INDEX.ilog2() as u8 + 1;
/// The number of frames that may be in compression while another is painted.
const MAX_PENDING_FRAMES: usize = 4;
/// Rows are compared in chunks of this many pixels, each of which is one vector instruction.
const COMPARISON_CHUNK_PIXELS: usize = 16;

/// Paints the frame with an index, and returns its duration in hundredths of a second.
pub type FramePainter<'a> = &'a mut dyn FnMut(u64, &mut Canvas<u8>) -> Result<u16>;

type CompressionThread = JoinHandle<Result<Frame<'static>>>;

pub fn write_gif(
    output: &mut dyn Write,
    size: Point,
    theme: Theme,
    embedded_maze: &EmbeddedMaze,
    frame_count: u64,
    paint_frame: FramePainter,
) -> Result<()> {
    let (width, height) = size;
    let mut canvas = Canvas::new_indexed(size, theme)?;
    // Antialiasing adds colors, and the first frame has most of them.
    let mut delay = paint_frame(0, &mut canvas)?;
    let global_color_count = canvas.get_colors().len();
    let mut encoder = Encoder::new(
        output,
        width.try_into()?,
        height.try_into()?,
        &encode_full_palette(&canvas),
    )?;
    encoder.set_repeat(Repeat::Infinite)?;
    encoder.write_raw_extension(Extension::Comment.into(), &[embedded_maze.get_text().as_bytes()])?;

    let pixel_count = canvas.pixels.len();
    let mut previous_pixels = try_collect_vec(pixel_count, iter::repeat_n(TRANSPARENT_INDEX, pixel_count))?;
    let mut pending_frames = VecDeque::new();
    for frame_index in 0..frame_count {
        if frame_index > 0 {
            delay = paint_frame(frame_index, &mut canvas)?;
        }
        let mut frame = create_delta_frame(&canvas, &mut previous_pixels, delay)?;
        if canvas.get_colors().len() > global_color_count {
            frame.palette = Some(encode_full_palette(&canvas));
        }
        pending_frames.push_back(thread::Builder::new().spawn(|| compress_frame(frame))?);
        if pending_frames.len() > MAX_PENDING_FRAMES
            && let Some(oldest) = pending_frames.pop_front()
        {
            encoder.write_lzw_pre_encoded_frame(&wait_for_frame(oldest)?)?;
        }
    }
    for pending_frame in pending_frames {
        encoder.write_lzw_pre_encoded_frame(&wait_for_frame(pending_frame)?)?;
    }
    encoder.into_inner()?;
    Ok(())
}

/// Pads the colors of `canvas` with black, up to and including `TRANSPARENT_INDEX`.
fn encode_full_palette(canvas: &Canvas<u8>) -> Vec<u8> {
    let mut colors = canvas.get_colors().to_vec();
    colors.resize(usize::from(TRANSPARENT_INDEX) + 1, 0x000000);
    encode_palette(&colors)
}

/// Returns the frame that turns `previous_pixels` into `canvas`, and updates `previous_pixels` to match.
fn create_delta_frame(canvas: &Canvas<u8>, previous_pixels: &mut [u8], delay: u16) -> AllocResult<Frame<'static>> {
    // A frame cannot be empty, so one with no change has a single transparent pixel.
    let bounds = find_changed_bounds(canvas, previous_pixels).unwrap_or(Rect::new(0, 0, 1, 1));
    let mut buffer = try_collect_vec((bounds.width * bounds.height) as usize, [])?;
    for y in bounds.y..bounds.get_bottom() {
        let start = y as usize * canvas.bounds.width as usize + bounds.x as usize;
        let end = start + bounds.width as usize;
        let pixel_pairs = iter::zip(&mut previous_pixels[start..end], &canvas.pixels[start..end]);
        buffer.extend(pixel_pairs.map(|(previous, &current)| update_pixel(previous, current)));
    }
    Ok(Frame {
        delay,
        dispose: DisposalMethod::Keep,
        transparent: Some(TRANSPARENT_INDEX),
        left: bounds.x as u16,
        top: bounds.y as u16,
        width: bounds.width as u16,
        height: bounds.height as u16,
        buffer: buffer.into(),
        ..Frame::default()
    })
}

/// Stores `current` in `previous`, and returns the palette index that the frame needs for that change.
fn update_pixel(previous: &mut u8, current: u8) -> u8 {
    let is_unchanged = mem::replace(previous, current) == current;
    if is_unchanged { TRANSPARENT_INDEX } else { current }
}

fn find_changed_bounds(canvas: &Canvas<u8>, previous_pixels: &[u8]) -> Option<Rect> {
    let width = canvas.bounds.width as usize;
    let row_pairs = iter::zip(canvas.pixels.chunks(width), previous_pixels.chunks(width));
    let changed_spans = row_pairs.enumerate().filter_map(|(y, (row, previous_row))| {
        let columns = find_changed_columns(row, previous_row)?;
        Some(Rect::new(columns.start as i32, y as i32, columns.len() as i32, 1))
    });
    changed_spans.reduce(Rect::union_with)
}

/// The range is rounded outward to whole chunks.
fn find_changed_columns(row: &[u8], previous_row: &[u8]) -> Option<Range<usize>> {
    if row == previous_row {
        return None;
    }
    let chunk_pairs = iter::zip(
        row.chunks(COMPARISON_CHUNK_PIXELS),
        previous_row.chunks(COMPARISON_CHUNK_PIXELS),
    );
    let is_changed = |(chunk, previous_chunk): (&[u8], &[u8])| chunk != previous_chunk;
    let first_chunk = chunk_pairs.clone().position(is_changed)?;
    let last_chunk = chunk_pairs.clone().rposition(is_changed)?;
    let start = first_chunk * COMPARISON_CHUNK_PIXELS;
    let end = (last_chunk + 1) * COMPARISON_CHUNK_PIXELS;
    Some(start..end.min(row.len()))
}

/// Calls `weezl` directly, because the older version of it in the `gif` crate takes three times as long.
fn compress_frame(mut frame: Frame<'static>) -> Result<Frame<'static>> {
    let mut compressed = vec![INDEX_BITS];
    let mut encoder = weezl::encode::Encoder::new(BitOrder::Lsb, INDEX_BITS);
    encoder.into_vec(&mut compressed).encode_all(&frame.buffer).status?;
    frame.buffer = compressed.into();
    Ok(frame)
}

fn wait_for_frame(thread: CompressionThread) -> Result<Frame<'static>> {
    thread
        .join()
        .map_err(|_| anyhow!(message!("export-gif-compression-failed")))?
}
