//! The sources of a maze, and the choice of an importer for each.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context as _, Result, ensure};

use super::endpoints::override_endpoints;
use super::options::ReadOptions;
use super::outcome::ImportedMaze;
use super::{courses, image, stored};
use crate::draw::ClipboardImage;
use crate::locale::message;
use crate::maze::MazeName;
use crate::maze_creat::Recipe;
use crate::runner::ProgressCallback;

const STANDARD_INPUT_PATH: &str = "-";

/// Where a maze comes from. Creating a source reads and generates nothing, so a command can validate its other
/// arguments before the slow work starts.
#[derive(Clone)]
pub enum MazeSource {
    Code(Recipe),
    /// The path `-` is standard input.
    File(PathBuf),
    /// Pasted text.
    Text(Arc<str>),
    /// A pasted image.
    Image(Arc<ClipboardImage>),
}

impl MazeSource {
    pub fn get_name(&self) -> MazeName {
        match self {
            MazeSource::Code(recipe) => MazeName::Code(recipe.to_string()),
            MazeSource::File(path) if is_standard_input(path) => MazeName::File(message!("text-source-standard-input")),
            MazeSource::File(path) => MazeName::File(path.to_string_lossy().into_owned()),
            MazeSource::Text(_) | MazeSource::Image(_) => MazeName::File(message!("text-source-pasted")),
        }
    }

    pub fn get_path(&self) -> Option<&PathBuf> {
        match self {
            MazeSource::File(path) => Some(path),
            MazeSource::Code(_) | MazeSource::Text(_) | MazeSource::Image(_) => None,
        }
    }

    /// Whether it is an image that is read from its pixels, and can be read again for the import preview.
    pub fn is_picture(&self) -> bool {
        match self {
            MazeSource::Image(_) => true,
            MazeSource::File(path) if !is_standard_input(path) && path.is_file() => {
                let prefix = File::open(path).and_then(|mut file| stored::read_prefix(&mut file));
                prefix.is_ok_and(|prefix| image::decoder_for(&prefix).is_some() && !stored::has_embedded_maze(&prefix))
            }
            MazeSource::Code(_) | MazeSource::File(_) | MazeSource::Text(_) => false,
        }
    }

    /// Decodes a source for which [`MazeSource::is_picture`] holds.
    pub(crate) fn load_picture(&self) -> Result<image::Picture> {
        if let MazeSource::Image(image) = self {
            return image::Picture::of(image.width, image.height, &image.bytes);
        }
        let name = self.get_name();
        let path = self.get_path().with_context(|| message!("preview-not-an-image"))?;
        let mut file = File::open(path).with_context(|| message!("text-source-open-failed", name))?;
        let prefix = stored::read_prefix(&mut file)?;
        let decode_image = image::decoder_for(&prefix).with_context(|| message!("preview-not-an-image"))?;
        let picture = decode_image(&mut prefix.chain(file))?;
        ensure!(picture.get_size().get_area() > 0, message!("preview-not-an-image"));
        Ok(picture)
    }

    /// Generates or reads the maze. An error from `progress` cancels the work.
    pub fn load_maze(&self, options: &ReadOptions, progress: ProgressCallback) -> Result<ImportedMaze> {
        let name = self.get_name();
        let result = match self {
            MazeSource::Code(recipe) => return generate_maze(recipe, options, progress),
            MazeSource::File(path) if is_standard_input(path) => read_maze(&mut io::stdin().lock(), &name, options),
            MazeSource::File(path) => {
                let file = File::open(path).with_context(|| message!("text-source-open-failed", name))?;
                read_maze(&mut ProgressReader::new(file, progress)?, &name, options)
            }
            MazeSource::Text(text) => read_maze(&mut text.as_bytes(), &name, options),
            MazeSource::Image(image) => read_clipboard_image(image, &name, options),
        };
        result.with_context(|| name.to_string())
    }
}

/// Reads a maze from text or an image. The format is detected from the first bytes of `input`, never from `name`.
pub fn read_maze(input: &mut dyn Read, name: &MazeName, options: &ReadOptions) -> Result<ImportedMaze> {
    let prefix = stored::read_prefix(input)?;
    let mut whole_input = prefix.chain(input);
    match image::decoder_for(&prefix) {
        Some(decode_image) => image::read(decode_image(&mut whole_input)?, name, &options.for_parser()?),
        None => courses::read_text(&mut whole_input, name, options),
    }
}

fn is_standard_input(path: &Path) -> bool {
    path == Path::new(STANDARD_INPUT_PATH)
}

fn generate_maze(recipe: &Recipe, options: &ReadOptions, progress: ProgressCallback) -> Result<ImportedMaze> {
    let mut run = recipe.create_run()?;
    run.seek_to_step(u64::MAX, progress)?;
    Ok(ImportedMaze {
        maze: override_endpoints(run.state.maze, options)?,
        import_summary: String::new(),
    })
}

fn read_clipboard_image(image: &ClipboardImage, name: &MazeName, options: &ReadOptions) -> Result<ImportedMaze> {
    let picture = image::Picture::of(image.width, image.height, &image.bytes)?;
    image::read(picture, name, &options.for_parser()?)
}

/// Reports the fraction of a file that has been read.
struct ProgressReader<'a> {
    file: File,
    bytes_read: usize,
    /// At least 1, because a pipe reports a length of 0.
    total_bytes: u64,
    progress: ProgressCallback<'a>,
}

impl<'a> ProgressReader<'a> {
    fn new(file: File, progress: ProgressCallback<'a>) -> io::Result<ProgressReader<'a>> {
        let total_bytes = file.metadata()?.len().max(1);
        Ok(ProgressReader {
            file,
            bytes_read: 0,
            total_bytes,
            progress,
        })
    }
}

impl Read for ProgressReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let fraction = self.bytes_read as f64 / self.total_bytes as f64;
        (self.progress)(fraction).map_err(io::Error::other)?;
        let byte_count = self.file.read(buffer)?;
        self.bytes_read += byte_count;
        Ok(byte_count)
    }
}
