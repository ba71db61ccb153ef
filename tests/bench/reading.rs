//! Importing large files, measured as whole processes up to their first byte of output.

use std::fs::File;
use std::io::{BufWriter, Read as _};
use std::path::Path;
use std::process::{Command, Stdio};

use itertools::iproduct;
use pixelmaze::maze::{Cell, Maze};

use crate::desktop::ChildGuard;
use crate::support::{BINARY_PATH, generate_maze, read_peak_memory};
use crate::{measure_best_time, print_limit_row};

const PHOTO_ROUND_COUNT: u64 = 3;
const PHOTO_TIME_LIMIT_MS: f64 = 1000.0;
const PHOTO_MEMORY_LIMIT_MIB: f64 = 200.0;
/// 400 MB, for the text and CSV files of the largest maze.
const TEXT_MEMORY_LIMIT_MIB: f64 = 400e6 / (1024.0 * 1024.0);

// The synthetic photo. Lengths are in pixels.
const PHOTO_WIDTH: u16 = 4000;
const PHOTO_HEIGHT: u16 = 3000;
const PHOTO_QUALITY: u8 = 90;
const LEFT_MARGIN: f32 = 220.0;
const TOP_MARGIN: f32 = 150.0;
/// The distance from one wall to the next.
const WALL_PITCH: f32 = 20.0;
const WALL_THICKNESS: f32 = 4.0;
/// One degree.
const ROTATION_RADIANS: f32 = 0.0175;
const WALL_COLOR: [u8; 3] = [40, 35, 35];
const BACKGROUND_COLOR: [u8; 3] = [230, 220, 205];
/// From left to right, the background darkens by one level over this distance.
const GRADIENT_STEP: f32 = 100.0;

const CELLS_PER_BYTE: usize = 8;

struct Measurement {
    time_ms: f64,
    peak_memory_mib: f64,
}

impl Measurement {
    fn print_rows(&self, label: &str, time_limit_ms: Option<f64>, memory_limit_mib: Option<f64>) {
        print_limit_row(label, self.time_ms, "ms", time_limit_ms);
        print_limit_row("the same, peak memory", self.peak_memory_mib, "MiB", memory_limit_mib);
    }
}

pub fn benchmark_imports() {
    let temp_directory = tempfile::tempdir().expect("a temporary directory can be created");
    let directory = temp_directory.path();
    benchmark_photo(directory);
    benchmark_large_maze(directory, 4001, 5, None);
    benchmark_large_maze(directory, 16_385, 1, Some(TEXT_MEMORY_LIMIT_MIB));
}

fn benchmark_photo(directory: &Path) {
    let path = directory.join("photo.jpg");
    write_photo(&path, &generate_maze("backtracker-361x261-7001"));
    measure_import(&path, PHOTO_ROUND_COUNT).print_rows(
        "12-megapixel JPEG, turned by one degree",
        Some(PHOTO_TIME_LIMIT_MS),
        Some(PHOTO_MEMORY_LIMIT_MIB),
    );
}

fn benchmark_large_maze(directory: &Path, side: usize, round_count: u64, text_memory_limit_mib: Option<f64>) {
    let code = format!("backtracker-{side}x{side}-7001");
    for file_name in ["maze.txt", "maze.csv"] {
        let path = directory.join(file_name);
        export_maze(&path, &code);
        measure_import(&path, round_count).print_rows(&format!("{side}: {file_name}"), None, text_memory_limit_mib);
    }

    let path = directory.join("maze.png");
    write_one_bit_png(&path, &generate_maze(&code));
    let label = format!("{side}: another program's one-pixel PNG");
    measure_import(&path, round_count).print_rows(&label, None, None);
}

/// Measures the time to the first byte of output, and the peak memory up to then.
fn measure_import(path: &Path, round_count: u64) -> Measurement {
    // The unread output fills the pipe and blocks each process, so its peak memory can be read afterwards.
    let mut children = Vec::new();
    let time_ms = measure_best_time(round_count, |_| {
        let mut child = spawn_import(path);
        let stdout = child.0.stdout.as_mut().expect("stdout is piped");
        stdout.read_exact(&mut [0]).expect("the import succeeds");
        children.push(child);
    });
    Measurement {
        time_ms,
        peak_memory_mib: read_peak_memory(&children[0]).unwrap_or(f64::NAN),
    }
}

fn spawn_import(path: &Path) -> ChildGuard {
    let mut command = Command::new(BINARY_PATH);
    command.arg("generate").arg(path).args(["--format", "csv"]);
    command.stdout(Stdio::piped()).stderr(Stdio::null());
    ChildGuard(command.spawn().expect("the binary starts"))
}

fn export_maze(path: &Path, code: &str) {
    let mut command = Command::new(BINARY_PATH);
    command.args(["generate", code, "-o"]).arg(path);
    let status = command.status().expect("the binary starts");
    assert!(status.success(), "'generate {code}' failed: {status}");
}

/// Draws `maze` with thin walls, slightly rotated, on an unevenly lit background.
fn write_photo(path: &Path, maze: &Maze) {
    let mut pixels = Vec::new();
    for (y, x) in iproduct!(0..PHOTO_HEIGHT, 0..PHOTO_WIDTH) {
        pixels.extend(compute_photo_pixel(maze, f32::from(x), f32::from(y)));
    }
    let encoder = jpeg_encoder::Encoder::new_file(path, PHOTO_QUALITY).expect("the file can be created");
    encoder
        .encode(&pixels, PHOTO_WIDTH, PHOTO_HEIGHT, jpeg_encoder::ColorType::Rgb)
        .expect("the JPEG can be written");
}

fn compute_photo_pixel(maze: &Maze, x: f32, y: f32) -> [u8; 3] {
    let size = maze.get_size();
    if let Some(row) = find_cell_coordinate(y - TOP_MARGIN - ROTATION_RADIANS * x, size.height)
        && let Some(column) = find_cell_coordinate(x - LEFT_MARGIN + ROTATION_RADIANS * y, size.width)
        && maze.grid.get_row(row)[column].is_wall()
    {
        return WALL_COLOR;
    }
    let darkening = (x / GRADIENT_STEP) as u8;
    BACKGROUND_COLOR.map(|channel| channel - darkening)
}

/// The row or column that lies `offset` pixels from the maze's edge, or `None` outside its `cell_count` cells.
fn find_cell_coordinate(offset: f32, cell_count: usize) -> Option<usize> {
    if offset < 0.0 {
        return None;
    }
    let is_past_wall = offset % WALL_PITCH >= WALL_THICKNESS;
    let coordinate = (offset / WALL_PITCH) as usize * 2 + usize::from(is_past_wall);
    (coordinate < cell_count).then_some(coordinate)
}

/// One pixel for each cell, and no embedded maze, so that the importer must read the pixels.
fn write_one_bit_png(path: &Path, maze: &Maze) {
    let mut bytes = Vec::new();
    for row in maze.grid.iter_rows() {
        bytes.extend(row.chunks(CELLS_PER_BYTE).map(pack_cells));
    }

    let size = maze.get_size();
    let file = BufWriter::new(File::create(path).expect("the file can be created"));
    let mut encoder = png::Encoder::new(file, size.width as u32, size.height as u32);
    encoder.set_depth(png::BitDepth::One);
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header().expect("the PNG header can be written");
    writer.write_image_data(&bytes).expect("the PNG can be written");
}

/// Floor is 1, and the first cell is the highest bit.
fn pack_cells(cells: &[Cell]) -> u8 {
    let mut byte = 0;
    for (index, cell) in cells.iter().enumerate() {
        byte |= u8::from(cell.is_open()) << (CELLS_PER_BYTE - 1 - index);
    }
    byte
}
