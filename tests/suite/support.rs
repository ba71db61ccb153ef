//! Helpers that all tests share: they create mazes, run the program, and decode its output.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::process::Command;

use pixelmaze::internal::draw::ClipboardImage;
use pixelmaze::internal::import::{self, EndpointOption, ImportedMaze, MazeSource, ReadOptions};
use pixelmaze::maze::{Cell, Grid, Maze, MazeName, Position, Size};
use pixelmaze::maze_creat::{Recipe, Rng};
use tempfile::TempDir;

/// Key names in the order up, down, left, right.
pub const ARROW_KEYS: [&str; 4] = ["Up", "Down", "Left", "Right"];

/// The share of walls in a random maze. The most useful one is listed twice, so that it is chosen more often.
pub const WALL_PERCENTAGES: [usize; 6] = [0, 10, 30, 30, 45, 90];
/// The number of lengths that each side of a random maze can have.
const SIDE_LENGTH_COUNT: usize = 12;

pub fn generate_maze(code: &str) -> Maze {
    code.parse::<Recipe>().unwrap().make().unwrap()
}

/// A small maze with independently random walls, no border, and its endpoints at any two cells. It may have no path.
pub fn create_random_maze(seed: u64) -> Maze {
    let mut rng = Rng::new(seed);
    let size = pick_random_size(&mut rng);
    let wall_percentage = WALL_PERCENTAGES[rng.next_below(WALL_PERCENTAGES.len())];
    let mut grid = Grid::new(size).unwrap();
    for row in 0..size.height {
        for cell in grid.initialize_row(row) {
            *cell = Cell::from_is_wall(rng.next_below(100) < wall_percentage);
        }
    }
    let entrance_offset = rng.next_below(size.get_area());
    let exit_distance = 1 + rng.next_below(size.get_area() - 1);
    add_endpoints(grid, entrance_offset, entrance_offset + exit_distance)
}

/// One side is at least 2, so that the entrance and the exit can differ.
fn pick_random_size(rng: &mut Rng) -> Size {
    let first_side = 1 + rng.next_below(SIDE_LENGTH_COUNT);
    let second_side = 2 + rng.next_below(SIDE_LENGTH_COUNT);
    if rng.flip_coin() {
        Size::new(first_side, second_side)
    } else {
        Size::new(second_side, first_side)
    }
}

/// Makes floor of two cells, and uses them as the endpoints. Offsets count cells in row-major order and wrap around.
pub fn add_endpoints(mut grid: Grid, entrance_offset: usize, exit_offset: usize) -> Maze {
    let size = grid.size;
    let get_cell_index = |offset: usize| {
        let row = offset / size.width % size.height;
        size.get_index(Position::new(row, offset % size.width))
    };
    let entrance = get_cell_index(entrance_offset);
    let exit = get_cell_index(exit_offset);
    grid.set_cell(entrance, Cell::FLOOR);
    grid.set_cell(exit, Cell::FLOOR);
    Maze::new(grid, entrance, exit, MazeName::Edited)
}

/// Imports `bytes` as a file called `maze`, with `options` such as `--wall 0 --from 1,1`.
pub fn read_maze_bytes(bytes: impl AsRef<[u8]>, options: &str) -> Result<ImportedMaze, String> {
    let name = MazeName::File("maze".into());
    import::read_maze(&mut bytes.as_ref(), &name, &parse_read_options(options))
        .map_err(|error| format!("maze: {error:#}"))
}

fn parse_read_options(options: &str) -> ReadOptions {
    let arguments: Vec<&str> = options.split_whitespace().collect();
    let find_value = |name: &str| {
        let name_index = arguments.iter().position(|argument| *argument == name)?;
        Some(arguments[name_index + 1])
    };
    ReadOptions {
        wall_symbols: find_value("--wall").map_or_default(|list| list.split(',').map(String::from).collect()),
        from: find_value("--from").map(EndpointOption::from),
        to: find_value("--to").map(EndpointOption::from),
        costs: find_value("--cost").map(|costs| costs.parse().unwrap()),
        grid_size: find_value("--grid").map(|size| size.parse().unwrap()),
        crop: find_value("--crop").map(|crop| crop.parse().unwrap()),
        base: find_value("--base").map_or(0, |base| base.parse().unwrap()),
        ..ReadOptions::default()
    }
}

/// Imports an image in the clipboard's format, which has four bytes for each pixel.
pub fn import_clipboard_pixels(width: usize, height: usize, rgba: &[u8]) -> anyhow::Result<ImportedMaze> {
    let image = ClipboardImage {
        width,
        height,
        bytes: rgba.to_vec().into(),
    };
    MazeSource::Image(image.into()).load_maze(&ReadOptions::default(), &mut |_| Ok(()))
}

/// The sorted paths of the entries of `directory`. The list is empty if `directory` does not exist.
pub fn list_files(directory: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(directory) else {
        return Vec::new();
    };
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// The value in the line `name: value` of `summary`.
#[track_caller]
pub fn get_field<'a>(summary: &'a str, name: &str) -> &'a str {
    let prefix = format!("{name}: ");
    let Some(value) = summary.lines().find_map(|line| line.strip_prefix(&prefix)) else {
        panic!("no field '{name}' in the summary:\n{summary}");
    };
    value
}

#[derive(PartialEq)]
pub struct DecodedImage {
    pub width: usize,
    /// As `0xRRGGBB`, in row-major order.
    pub pixels: Vec<u32>,
}

impl DecodedImage {
    pub fn from_png(path: &Path) -> DecodedImage {
        let mut decoder = png::Decoder::new(Cursor::new(fs::read(path).unwrap()));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        let pixels = bytes
            .chunks(frame.color_type.samples())
            .map(|channels| u32::from_be_bytes([0, channels[0], channels[1], channels[2]]))
            .collect();
        DecodedImage {
            width: frame.width as usize,
            pixels,
        }
    }

    pub fn get_pixel(&self, x: usize, y: usize) -> u32 {
        self.pixels[y * self.width + x]
    }

    pub fn get_height(&self) -> usize {
        self.pixels.len() / self.width
    }
}

/// Runs the pixelmaze binary with no display. The temporary directory is its working directory and its home.
pub struct TestShell(pub TempDir);

pub struct CommandOutput {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl TestShell {
    pub fn new() -> TestShell {
        TestShell(TempDir::new().unwrap())
    }

    pub fn get_path(&self, file_name: &str) -> PathBuf {
        self.0.path().join(file_name)
    }

    /// Splits `command_line` as a POSIX shell does, on every platform. So an argument needs single quotes if it starts
    /// with `#` or contains a backslash, as a Windows path does.
    #[track_caller]
    pub fn create_command(&self, command_line: &str) -> Command {
        let Some(arguments) = shlex::split(command_line) else {
            panic!("unterminated quote or escape in the command line: {command_line}");
        };
        let directory = self.0.path();
        let mut command = Command::new(env!("CARGO_BIN_EXE_pixelmaze"));
        command.args(arguments).current_dir(directory);
        command.env_remove("DISPLAY").env("HOME", directory);
        command
    }

    #[track_caller]
    pub fn run_command(&self, command_line: &str) -> CommandOutput {
        let output = self.create_command(command_line).output().unwrap();
        CommandOutput {
            status: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Asserts that the exit status is 0, and returns the standard output.
    #[track_caller]
    pub fn run_successfully(&self, command_line: &str) -> String {
        let output = self.run_command(command_line);
        assert_eq!(output.status, 0, "{command_line}: {}", output.stderr);
        output.stdout
    }

    /// Runs `command_line` with `-o picture.png`, and decodes that file.
    #[track_caller]
    pub fn render_image(&self, command_line: &str) -> DecodedImage {
        self.run_successfully(&format!("{command_line} -o picture.png"));
        DecodedImage::from_png(&self.get_path("picture.png"))
    }
}
