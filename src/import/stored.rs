//! Reads files that pixelmaze wrote: an image with an embedded maze, or a text that starts with a maze code.

use std::io::{self, Read};

use anyhow::{Context as _, Result, bail};

use super::endpoints::override_endpoints;
use super::options::ReadOptions;
use super::outcome::ImportedMaze;
use crate::embedded_maze::EmbeddedMaze;
use crate::locale::message;
use crate::maze::{Grid, MAX_SIDE, MazeName};
use crate::maze_creat::Recipe;

/// An upper bound on the length in bytes of an [`EmbeddedMaze`]: the walls and costs of the largest maze.
pub const MAX_EMBEDDED_MAZE_BYTES: usize = 3 * MAX_SIDE * MAX_SIDE;
/// Enough to detect every format.
const PREFIX_BYTES: u64 = 1024;
/// The embedded maze of an SVG or a PDF starts within this many bytes.
const VECTOR_HEADER_BYTES: u64 = 1 << 16;

/// The first word of an [`EmbeddedMaze`].
const EMBEDDED_MAZE_KEYWORD: &[u8] = b"pixelmaze ";
/// What precedes that word: the start of a PDF comment, or the end of SVG's `<metadata>` tag.
const EMBEDDED_MAZE_OPENERS: [&[u8]; 2] = [b"\n%", b"a>"];
/// The start of SVG's closing tag, or the end of a PDF comment.
const EMBEDDED_MAZE_TERMINATORS: &[u8] = b"<\r\n";

const TEXT_SUMMARY_PREFIX: &str = "maze: ";
/// A field that distinguishes a summary from a maze whose title starts with `maze: `.
const TEXT_SUMMARY_FIELD: &str = "\nentrance: ";
const JSON_SUMMARY_PREFIX: &str = "{\"maze\":\"";

/// Reads the first bytes of `input`, from which its format is detected.
pub fn read_prefix(input: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut prefix = Vec::new();
    input.take(PREFIX_BYTES).read_to_end(&mut prefix)?;
    Ok(prefix)
}

/// Whether the image that starts with `prefix` is one that pixelmaze wrote.
pub fn has_embedded_maze(prefix: &[u8]) -> bool {
    let keyword = EMBEDDED_MAZE_KEYWORD.trim_ascii_end();
    prefix.windows(keyword.len()).any(|window| window == keyword)
}

/// Decodes `embedded_maze`. `pixel_grid` supplies the walls of a plain PNG, which stores them as its pixels.
pub fn read_embedded_maze(
    embedded_maze: &EmbeddedMaze,
    pixel_grid: Option<Grid>,
    name: &MazeName,
    options: &ReadOptions,
) -> Result<ImportedMaze> {
    let maze = embedded_maze.decode_maze(pixel_grid, name.clone())?;
    Ok(ImportedMaze {
        maze: override_endpoints(maze, options)?,
        import_summary: message!("text-summary-embedded-maze"),
    })
}

/// Reads the maze that is embedded in an SVG or a PDF.
pub fn read_vector_image(input: &mut dyn Read, name: &MazeName, options: &ReadOptions) -> Result<ImportedMaze> {
    let mut bytes = Vec::new();
    input.take(VECTOR_HEADER_BYTES).read_to_end(&mut bytes)?;
    let start = find_embedded_maze(&bytes).with_context(|| message!("text-vector-image-unsupported"))?;
    bytes.drain(..start);

    input.take(MAX_EMBEDDED_MAZE_BYTES as u64).read_to_end(&mut bytes)?;
    let is_terminator = |byte: &u8| EMBEDDED_MAZE_TERMINATORS.contains(byte) || !byte.is_ascii();
    if let Some(end) = bytes.iter().position(is_terminator) {
        bytes.truncate(end);
    }
    read_embedded_maze(&EmbeddedMaze(String::from_utf8(bytes)?), None, name, options)
}

/// Returns the offset in `bytes` at which an embedded maze starts.
fn find_embedded_maze(bytes: &[u8]) -> Option<usize> {
    (0..bytes.len()).find(|&offset| {
        let (before, after) = bytes.split_at(offset);
        after.starts_with(EMBEDDED_MAZE_KEYWORD) && EMBEDDED_MAZE_OPENERS.iter().any(|opener| before.ends_with(opener))
    })
}

/// Generates the maze if `text` is a maze code, or a summary that starts with one. Returns `None` for other text.
pub fn read_maze_code(text: &str, options: &ReadOptions) -> Result<Option<ImportedMaze>> {
    let text = text.trim();
    let summary_maze_name = find_summary_maze_name(text);
    let Ok(recipe) = summary_maze_name.unwrap_or(text).parse::<Recipe>() else {
        if summary_maze_name.is_some() {
            bail!(message!("text-summary-without-code"));
        }
        return Ok(None);
    };
    Ok(Some(ImportedMaze {
        maze: override_endpoints(recipe.make()?, options)?,
        import_summary: message!("text-summary-maze-code"),
    }))
}

/// Returns the value of the `maze` field if `text` is a summary, in text or JSON format.
fn find_summary_maze_name(text: &str) -> Option<&str> {
    let prefix = if text.contains(TEXT_SUMMARY_FIELD) && text.starts_with(TEXT_SUMMARY_PREFIX) {
        TEXT_SUMMARY_PREFIX
    } else {
        JSON_SUMMARY_PREFIX
    };
    text.strip_prefix(prefix)?.split(['\r', '\n', '"']).next()
}
