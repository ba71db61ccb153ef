//! Reads a sharp drawing of rooms in two colors, whose every pixel fits one lattice.
//!
//! A small maze has too few edges for a comb, above all with a bold outer wall. An exact fit needs no score.

use anyhow::Result;
use itertools::{Itertools as _, iproduct};

use super::color::{Color, Rgb};
use super::constraints::{Constraints, WallOption};
use super::picture::Picture;
use crate::maze::{Cell, Grid, Size};

/// A larger picture of a maze has enough edges for a comb.
const MAX_PICTURE_AREA: usize = 1 << 20;
/// With narrower rooms, the picture may be a pixel grid.
const MIN_ROOM_WIDTH: usize = 4;
/// A closed outer wall may be the margin of a maze in the other color.
const GAP_COUNTS: [usize; 2] = [1, 2];

pub struct ExactRooms {
    pub grid: Grid,
    pub wall_color: Color,
    pub has_thin_walls: bool,
}

/// In pixels.
#[derive(Clone, Copy)]
struct Widths {
    outer_wall: usize,
    wall: usize,
    room: usize,
}

impl ExactRooms {
    /// The walls must have the darker color.
    pub fn detect_in(picture: &Picture, constraints: &Constraints) -> Result<Option<ExactRooms>> {
        let Size { width, height } = picture.get_size();
        let has_lattice_option = constraints.grid_size.is_some() || constraints.crop.is_some();
        let allows_dark_walls = matches!(constraints.wall, None | Some(WallOption::Dark));
        if has_lattice_option || !allows_dark_walls || width * height > MAX_PICTURE_AREA {
            return Ok(None);
        }
        let Some(wall_rgb) = find_darker_of_two_colors(picture) else {
            return Ok(None);
        };
        let is_wall = |x: usize, y: usize| picture.get_pixel(x, y) == wall_rgb;
        let x_edges = list_edges(width, height, &is_wall);
        let y_edges = list_edges(height, width, &|y, x| is_wall(x, y));
        if x_edges[1] - x_edges[0] != y_edges[1] - y_edges[0] {
            return Ok(None);
        }

        for widths in list_widths(&x_edges) {
            let Some((xs, ys)) = list_cell_starts(&x_edges, widths).zip(list_cell_starts(&y_edges, widths)) else {
                continue;
            };
            let mut grid = Grid::new(Size::new(xs.len(), ys.len()))?;
            for (row, &y) in ys.iter().enumerate() {
                for (cell, &x) in grid.initialize_row(row).iter_mut().zip(&xs) {
                    *cell = Cell::from_is_wall(is_wall(x, y));
                }
            }
            if has_posts_and_rooms(&xs, &ys, &is_wall) && GAP_COUNTS.contains(&grid.find_border_gaps().len()) {
                // Blocks of one size have other readings, which the judge compares.
                return Ok((widths.wall != widths.room).then(|| ExactRooms {
                    grid,
                    wall_color: Color::from_rgb(wall_rgb),
                    has_thin_walls: 2 * widths.wall <= widths.room,
                }));
            }
        }
        Ok(None)
    }
}

fn find_darker_of_two_colors(picture: &Picture) -> Option<Rgb> {
    let positions = iproduct!(0..picture.rows.len(), 0..picture.width);
    let colors = positions.map(|(y, x)| picture.get_pixel(x, y)).dedup().unique();
    let (first, second) = colors.collect_tuple()?;
    let is_first_darker = Color::from_rgb(first).get_luma() < Color::from_rgb(second).get_luma();
    Some(if is_first_darker { first } else { second })
}

/// The coordinates up to `length` at which any of `line_count` lines changes color. Outside the picture is floor.
fn list_edges(length: usize, line_count: usize, is_wall: &dyn Fn(usize, usize) -> bool) -> Vec<usize> {
    let is_edge = |coordinate: usize, line: usize| {
        (coordinate > 0 && is_wall(coordinate - 1, line)) != (coordinate < length && is_wall(coordinate, line))
    };
    let has_edge = |&coordinate: &usize| (0..line_count).any(|line| is_edge(coordinate, line));
    (0..=length).filter(has_edge).collect()
}

/// Every room and inner wall that could follow the outer wall between the first two `edges`, widest room first.
fn list_widths(edges: &[usize]) -> impl Iterator<Item = Widths> {
    let outer_wall = edges[1] - edges[0];
    let length = edges[edges.len() - 1] - edges[0];
    iproduct!((MIN_ROOM_WIDTH..length).rev(), 1..=outer_wall).map(move |(room, wall)| Widths { outer_wall, wall, room })
}

/// The first coordinate of each cell, or `None` unless all `edges` are among the boundaries of two or more rooms.
fn list_cell_starts(edges: &[usize], widths: Widths) -> Option<Vec<usize>> {
    let [first_edge, ref inner_edges @ .., last_edge] = edges[..] else {
        return None;
    };
    let period = widths.room + widths.wall;
    let inner_length = (last_edge - first_edge + widths.wall).checked_sub(2 * widths.outer_wall)?;
    if !inner_length.is_multiple_of(period) || inner_length < 2 * period {
        return None;
    }
    let room_starts = (0..inner_length / period).map(|index| first_edge + widths.outer_wall + index * period);
    let mut starts = vec![first_edge];
    starts.extend(room_starts.flat_map(|start| [start, start + widths.room]));
    let is_boundary = |edge: &usize| starts.binary_search(edge).is_ok();
    inner_edges.iter().all(is_boundary).then_some(starts)
}

fn has_posts_and_rooms(xs: &[usize], ys: &[usize], is_wall: &dyn Fn(usize, usize) -> bool) -> bool {
    let iter_cells = |offset: usize| iproduct!(xs[offset..].iter().step_by(2), ys[offset..].iter().step_by(2));
    iter_cells(0).all(|(&x, &y)| is_wall(x, y)) && !iter_cells(1).any(|(&x, &y)| is_wall(x, y))
}
