//! Random mazes in the styles of other programs, with the distortions of cameras and JPEG compression.

use std::ops::Range;
use std::{array, mem};

use pixelmaze::maze_creat::Rng;

use crate::import_image_support::{collect_pixels, encode_rgb_jpeg, import_image};
use crate::import_text_support::create_closed_maze;
use crate::oracle::ReferenceMaze;
use crate::support::import_clipboard_pixels;

const IMAGE_COUNT: usize = 600;
const MAX_REJECTED_PERCENT: usize = 5;

type Color = [f32; 3];

const ENTRANCE_COLOR: Color = [20.0, 190.0, 30.0];
const EXIT_COLOR: Color = [230.0, 20.0, 20.0];
const PATH_COLOR: Color = [240.0, 30.0, 30.0];
const GRID_LINE_COLOR: Color = [215.0; 3];
/// As fractions of the room width.
const SPOT_RADIUS: f32 = 0.42;
const PATH_HALF_WIDTH: f32 = 0.2;
/// The margin of a photo or of an image with a caption.
const WIDE_MARGIN: f32 = 30.0;
/// The x and y offsets of the samples within an antialiased pixel.
const ANTIALIASING_OFFSETS: [[f32; 2]; 4] = [[0.125, 0.375], [0.375, 0.875], [0.625, 0.125], [0.875, 0.625]];

/// Lengths are in pixels.
#[derive(Debug, Default)]
struct Style {
    wall_width: f32,
    room_width: f32,
    margin: f32,
    wall_color: Color,
    floor_color: Color,
    is_antialiased: bool,
    has_grid_lines: bool,
    has_caption: bool,
    has_spots: bool,
    has_path: bool,
    rotation_radians: f32,
    /// How much wider the bottom is than the top, as a fraction of the width.
    keystone: f32,
    /// The fraction of the brightness that is lost from the top left to the bottom right.
    light_falloff: f32,
    jpeg_quality: Option<u8>,
}

fn generate_float(rng: &mut Rng, range: Range<f32>) -> f32 {
    const STEP_COUNT: usize = 1000;
    range.start + (range.end - range.start) * rng.next_below(STEP_COUNT) as f32 / STEP_COUNT as f32
}

fn generate_style(rng: &mut Rng) -> Style {
    let mut style = Style {
        floor_color: [255.0; 3],
        ..Style::default()
    };
    let has_thin_walls = rng.flip_coin();
    if has_thin_walls {
        style.wall_width = generate_float(rng, 1.2..4.0);
        style.room_width = generate_float(rng, 9.0..20.0);
    } else {
        style.wall_width = generate_float(rng, 4.0..12.0);
        style.room_width = style.wall_width;
    }
    style.is_antialiased = rng.flip_coin();
    if rng.flip_coin() {
        style.margin = generate_float(rng, 3.0..WIDE_MARGIN);
    }
    if rng.flip_coin() {
        style.jpeg_quality = Some(50 + rng.next_below(46) as u8);
    }
    match rng.next_below(8) {
        0 | 1 => randomize_colors(&mut style, rng),
        2 => style.has_grid_lines = true,
        3 => style.has_spots = true,
        4 => style.has_path = true,
        5 => {
            style.has_caption = true;
            style.margin = WIDE_MARGIN;
        }
        6 => simulate_photo(&mut style, rng),
        _ => {}
    }
    style
}

fn randomize_colors(style: &mut Style, rng: &mut Rng) {
    style.wall_color = array::from_fn(|_| generate_float(rng, 0.0..120.0));
    style.floor_color = array::from_fn(|_| generate_float(rng, 150.0..255.0));
    if rng.flip_coin() {
        mem::swap(&mut style.wall_color, &mut style.floor_color);
    }
}

fn simulate_photo(style: &mut Style, rng: &mut Rng) {
    style.wall_width = 1.5 * style.wall_width + 1.0;
    style.room_width = 1.5 * style.room_width + 1.0;
    style.margin = WIDE_MARGIN;
    style.is_antialiased = true;
    style.rotation_radians = generate_float(rng, -0.04..0.04);
    style.keystone = generate_float(rng, -0.04..0.04);
    style.light_falloff = generate_float(rng, 0.0..0.3);
    style.wall_color = [40.0, 35.0, 35.0];
    style.floor_color = [225.0, 215.0, 200.0];
}

/// The endpoints are colored spots, two gaps, or the inner corners of a closed maze.
fn generate_random_maze(rng: &mut Rng, style: &Style) -> ReferenceMaze {
    let generator = ["backtracker", "prim", "kruskal", "wilson", "division"][rng.next_below(5)];
    let width = 11 + 2 * rng.next_below(9);
    let height = 11 + 2 * rng.next_below(9);
    let seed = rng.next_below(9999);
    let loops_suffix = if rng.flip_coin() { "-loops9" } else { "" };
    let mut maze = create_closed_maze(&format!("{generator}-{width}x{height}-{seed}{loops_suffix}"));
    if style.has_spots {
        maze.entrance = (height - 2 - 2 * rng.next_below(2), 1 + 2 * rng.next_below(4));
        maze.exit = (1 + 2 * rng.next_below(2), 1 + 2 * rng.next_below(4));
    } else if rng.flip_coin() {
        maze.entrance = (0, 1 + 2 * rng.next_below(5));
        maze.exit = (height - 1, 1 + 2 * rng.next_below(5));
        for (row, column) in [maze.entrance, maze.exit] {
            maze.walls[row][column] = false;
        }
    }
    maze
}

/// A coordinate along one axis, as the index of a row or column and the offset from its center.
#[derive(Clone, Copy)]
struct CellCoordinate {
    index: usize,
    offset: f32,
}

struct Renderer<'a> {
    maze: &'a ReferenceMaze,
    style: &'a Style,
    /// The row and column of each cell of the drawn path.
    path: Vec<(usize, usize)>,
    width: f32,
    height: f32,
}

impl<'a> Renderer<'a> {
    fn new(maze: &'a ReferenceMaze, style: &'a Style) -> Self {
        let period = style.wall_width + style.room_width;
        let compute_length =
            |cell_count: usize| ((cell_count / 2) as f32 * period + style.wall_width + 2.0 * style.margin).round();
        let path = if style.has_path {
            maze.find_path(maze.entrance, maze.exit).unwrap()
        } else {
            Vec::new()
        };
        Renderer {
            maze,
            style,
            path,
            width: compute_length(maze.walls[0].len()),
            height: compute_length(maze.walls.len()),
        }
    }

    fn render_pixel(&self, x: usize, y: usize) -> [u8; 3] {
        let x = x as f32;
        let y = y as f32;
        let offsets = if self.style.is_antialiased {
            &ANTIALIASING_OFFSETS[..]
        } else {
            &[[0.5, 0.5]]
        };
        let mut sum = [0.0; 3];
        for [x_offset, y_offset] in offsets {
            let color = self.sample_color(x + x_offset, y + y_offset);
            sum = array::from_fn(|channel| sum[channel] + color[channel]);
        }
        let brightness = 1.0 - self.style.light_falloff * (x / self.width + y / self.height) / 2.0;
        sum.map(|total| (total / offsets.len() as f32 * brightness) as u8)
    }

    fn sample_color(&self, x: f32, y: f32) -> Color {
        let style = self.style;
        let centered_x = x - self.width / 2.0;
        let centered_y = y - self.height / 2.0;
        let scale = 1.0 + style.keystone * centered_y / self.height;
        let maze_x = (centered_x + style.rotation_radians * centered_y) / scale + self.width / 2.0;
        let maze_y = (centered_y - style.rotation_radians * centered_x) / scale + self.height / 2.0;
        let row = self.find_cell(maze_y, self.maze.walls.len());
        let column = self.find_cell(maze_x, self.maze.walls[0].len());
        if let (Some(row), Some(column)) = (row, column) {
            return self.sample_cell_color(row, column);
        }
        let is_on_caption = (8.0..18.0).contains(&y) && x > 25.0 && x < 90.0 && (x + y) % 7.0 < 3.0;
        if style.has_caption && is_on_caption {
            style.wall_color
        } else {
            style.floor_color
        }
    }

    /// Returns `None` if `coordinate` is in the margin.
    fn find_cell(&self, coordinate: f32, cell_count: usize) -> Option<CellCoordinate> {
        let Style {
            wall_width,
            room_width,
            margin,
            ..
        } = *self.style;
        let period = wall_width + room_width;
        let wall_index = ((coordinate - margin) / period) as usize * 2;
        let phase = (coordinate - margin).rem_euclid(period);
        let cell = if phase < wall_width {
            CellCoordinate {
                index: wall_index,
                offset: phase - wall_width / 2.0,
            }
        } else {
            CellCoordinate {
                index: wall_index + 1,
                offset: phase - wall_width - room_width / 2.0,
            }
        };
        (coordinate >= margin && cell.index < cell_count).then_some(cell)
    }

    fn sample_cell_color(&self, row: CellCoordinate, column: CellCoordinate) -> Color {
        let style = self.style;
        let position = (row.index, column.index);
        let is_in_spot = style.has_spots && column.offset.hypot(row.offset) < SPOT_RADIUS * style.room_width;
        if self.maze.walls[row.index][column.index] {
            style.wall_color
        } else if is_in_spot && position == self.maze.entrance {
            ENTRANCE_COLOR
        } else if is_in_spot && position == self.maze.exit {
            EXIT_COLOR
        } else if self.is_on_path(row, column) {
            PATH_COLOR
        } else if style.has_grid_lines && self.is_on_grid_line(row, column) {
            GRID_LINE_COLOR
        } else {
            style.floor_color
        }
    }

    fn is_on_path(&self, row: CellCoordinate, column: CellCoordinate) -> bool {
        let half_width = PATH_HALF_WIDTH * self.style.room_width;
        let get_neighbor_index = |coordinate: CellCoordinate| {
            if coordinate.offset < -half_width {
                coordinate.index.wrapping_sub(1)
            } else if coordinate.offset < half_width {
                coordinate.index
            } else {
                coordinate.index + 1
            }
        };
        row.offset.abs().min(column.offset.abs()) < half_width
            && self.path.contains(&(row.index, column.index))
            && self
                .path
                .contains(&(get_neighbor_index(row), get_neighbor_index(column)))
    }

    fn is_on_grid_line(&self, row: CellCoordinate, column: CellCoordinate) -> bool {
        let has_thin_walls = self.style.wall_width < self.style.room_width;
        let is_between_rooms = row.index.is_multiple_of(2) || column.index.is_multiple_of(2);
        let is_on_cell_edge = row.offset.abs().max(column.offset.abs()) > self.style.room_width / 2.0 - 0.5;
        has_thin_walls && is_between_rooms || is_on_cell_edge
    }
}

/// Imports the rendered `maze` as a JPEG file or, if `style` has no JPEG quality, from the clipboard.
fn render_and_import(maze: &ReferenceMaze, style: &Style) -> Result<ReferenceMaze, String> {
    let renderer = Renderer::new(maze, style);
    let width = renderer.width as usize;
    let height = renderer.height as usize;
    if let Some(quality) = style.jpeg_quality {
        let rgb = collect_pixels(width, height, |x, y| renderer.render_pixel(x, y));
        return import_image(&encode_rgb_jpeg(width, height, &rgb, quality), "");
    }
    let rgba = collect_pixels(width, height, |x, y| {
        let [red, green, blue] = renderer.render_pixel(x, y);
        [red, green, blue, u8::MAX]
    });
    let imported = import_clipboard_pixels(width, height, &rgba).map_err(|error| format!("{error:#}"))?;
    Ok(ReferenceMaze::from_maze(&imported.maze))
}

#[test]
fn few_images_are_rejected_and_none_gives_a_wrong_maze() {
    let mut rejections = Vec::new();
    for seed in 0..IMAGE_COUNT as u64 {
        let mut rng = Rng::new(seed);
        let style = generate_style(&mut rng);
        let expected = generate_random_maze(&mut rng, &style);
        match render_and_import(&expected, &style) {
            Ok(actual) => assert!(actual == expected, "seed {seed} gives a wrong maze: {style:.1?}"),
            Err(message) => rejections.push(format!("seed {seed}: {message}: {style:.1?}")),
        }
    }
    assert!(
        100 * rejections.len() <= MAX_REJECTED_PERCENT * IMAGE_COUNT,
        "{}",
        rejections.join("\n")
    );
}
