//! Classifies the walls of a lattice of rooms.

use anyhow::Result;
use itertools::Itertools as _;

use super::cells::{SampledCells, list_survey_positions};
use super::probe::{BlockClass, Probe, WallSample};
use crate::import::image::color::{Color, find_dominant_color};
use crate::import::image::geometry::{Axis, compute_share, compute_true_share, find_quantile};
use crate::import::image::lattice::CellLayout;
use crate::import::image::palette::CLUSTER_RADIUS;
use crate::import::image::topology::is_floor;
use crate::import::image::wall_mask::WallMask;
use crate::maze::{Cell, Direction, Position, Size};

/// At least this share of the boundaries between rooms are open. Their width is that of a grid line, if any.
const OPEN_QUANTILE: f32 = 0.2;
/// A boundary that is this much wider than an open one counts toward the typical wall.
const MIN_WALL_CONTRAST: f32 = 0.25;
/// Between these shares of the way from open to the typical wall, a thin wall is unclear. Rounding may halve a wall.
const THIN_UNCLEAR_LEVELS: [f32; 2] = [0.24, 0.36];
/// The same for a thick wall, which is as wide as a marker that may cover it.
const THICK_UNCLEAR_LEVELS: [f32; 2] = [0.3, 0.65];
/// An outer wall that is visible along less of a side at the picture's edge lies outside the picture.
const MIN_VISIBLE_SIDE_SHARE: f32 = 0.3;
/// A frame that touches an outer wall leaves a gap narrower than the rest by this share of a typical wall.
const MIN_NOTCH_DEPTH: f32 = 0.4;
/// The rest of that side varies by no more than this.
const MAX_SIDE_VARIATION: f32 = 0.15;
/// An outer wall has at most two gaps.
const MAX_NOTCH_COUNT: usize = 2;
/// A marker that covers a gap is wider than the outer wall by this share of a typical wall.
const MIN_BULGE_HEIGHT: f32 = 0.8;

/// Lines are outlines if this share of them separate different colors, among at least this many.
const MIN_OUTLINE_SHARE: f32 = 0.9;
const MIN_OUTLINE_WALL_COUNT: usize = 12;

/// The widths of the boundaries between rooms.
#[derive(Clone, Copy)]
struct WidthScale {
    open: f32,
    wall: f32,
}

impl WidthScale {
    /// 0 for a typical open boundary, and 1 for a typical wall.
    fn get_level(self, width: f32) -> f32 {
        (width - self.open) / (self.wall - self.open)
    }
}

struct RoomSampler<'a> {
    probe: Probe<'a>,
    layout: &'a CellLayout,
    scale: WidthScale,
    unclear_levels: [f32; 2],
    cells: SampledCells,
    point_count: usize,
    error_count: usize,
}

pub fn sample_rooms(mask: &WallMask, layout: &CellLayout) -> Result<SampledCells> {
    let probe = Probe {
        mask,
        lattice: &layout.lattice,
    };
    let size = layout.get_size();
    let mut sampler = RoomSampler {
        probe,
        layout,
        scale: estimate_scale(probe, layout),
        unclear_levels: if layout.lattice.has_thin_walls() {
            THIN_UNCLEAR_LEVELS
        } else {
            THICK_UNCLEAR_LEVELS
        },
        cells: SampledCells::new(size, estimate_floor_color(probe, layout))?,
        point_count: 0,
        error_count: 0,
    };
    for row in 0..size.height {
        sampler.cells.grid.initialize_row(row).fill(Cell::WALL);
    }
    for row in 1..size.height - 1 {
        for column in 1..size.width - 1 {
            sampler.read_inner_cell(Position::new(row, column));
        }
    }
    for axis in Axis::BOTH {
        sampler.read_side(axis, 0);
        sampler.read_side(axis, axis.get_length(size) - 1);
    }
    sampler.cells.is_outline = sampler.measure_outline_share() >= MIN_OUTLINE_SHARE;
    sampler.cells.residual = compute_share(sampler.error_count, sampler.point_count);
    Ok(sampler.cells)
}

/// `position` has one even and one odd coordinate.
fn sample_wall(probe: Probe, layout: &CellLayout, position: Position) -> WallSample {
    let column = layout.get_range(Axis::X).start + position.column as isize;
    let row = layout.get_range(Axis::Y).start + position.row as isize;
    if position.column.is_multiple_of(2) {
        probe.sample_wall(Axis::X, column, row)
    } else {
        probe.sample_wall(Axis::Y, row, column)
    }
}

fn list_survey_rooms(layout: &CellLayout) -> impl Iterator<Item = Position> {
    let size = layout.get_size();
    let rooms = list_survey_positions(Size::new(size.width / 2, size.height / 2));
    rooms
        .into_iter()
        .map(|room| Position::new(2 * room.row + 1, 2 * room.column + 1))
}

fn estimate_floor_color(probe: Probe, layout: &CellLayout) -> Color {
    let colors = list_survey_rooms(layout).map(|room| probe.sample_block(layout.get_cell_spans(room)).color);
    find_dominant_color(&colors.collect_vec(), CLUSTER_RADIUS).unwrap_or_default()
}

fn estimate_scale(probe: Probe, layout: &CellLayout) -> WidthScale {
    let mut widths = Vec::new();
    for Position { row, column } in list_survey_rooms(layout) {
        if row > 1 {
            widths.push(sample_wall(probe, layout, Position::new(row - 1, column)).get_width());
        }
        if column > 1 {
            widths.push(sample_wall(probe, layout, Position::new(row, column - 1)).get_width());
        }
    }
    let open = find_quantile(&mut widths, OPEN_QUANTILE).unwrap_or(0.0);
    widths.retain(|&width| width > open + MIN_WALL_CONTRAST);
    match find_quantile(&mut widths, 0.5) {
        Some(wall) => WidthScale { open, wall },
        // Either all boundaries are open, or all are lines.
        None => WidthScale { open: 0.0, wall: 1.0 },
    }
}

impl RoomSampler<'_> {
    fn set_cell(&mut self, position: Position, is_wall: bool) {
        let grid = &mut self.cells.grid;
        grid.set_cell(grid.size.get_index(position), Cell::from_is_wall(is_wall));
    }

    /// The share of the inner walls that have rooms of different colors on their two sides.
    fn measure_outline_share(&self) -> f32 {
        let get_color = |room: Position| self.probe.sample_block(self.layout.get_cell_spans(room)).color;
        let mut flags = Vec::new();
        for room in list_survey_rooms(self.layout) {
            for direction in [Direction::Left, Direction::Up] {
                let wall = room.get_neighbor(direction);
                if wall.row > 0 && wall.column > 0 && !is_floor(&self.cells.grid, wall) {
                    flags.push(
                        get_color(room).get_distance(get_color(wall.get_neighbor(direction))) > 2.0 * CLUSTER_RADIUS,
                    );
                }
            }
        }
        if flags.len() < MIN_OUTLINE_WALL_COUNT {
            0.0
        } else {
            compute_true_share(flags)
        }
    }

    fn read_inner_cell(&mut self, position: Position) {
        let is_odd_row = position.row % 2 == 1;
        let is_odd_column = position.column % 2 == 1;
        if is_odd_row != is_odd_column {
            let sample = sample_wall(self.probe, self.layout, position);
            return self.read_wall(position, &sample);
        }
        // Walls that are drawn as lines have no post where none of them meet.
        if !is_odd_row && self.layout.lattice.has_thin_walls() {
            return;
        }
        let class = self
            .probe
            .sample_block(self.layout.get_cell_spans(position))
            .get_class();
        let expected_class = if is_odd_row {
            BlockClass::Floor
        } else {
            BlockClass::Wall
        };
        self.set_cell(position, class == BlockClass::Wall || !is_odd_row);
        if class != expected_class && class != BlockClass::Mixed {
            self.cells.add_unclear_cell(position);
        }
    }

    fn read_wall(&mut self, position: Position, sample: &WallSample) {
        let [max_open_level, min_wall_level] = self.unclear_levels;
        let threshold = max_open_level.midpoint(min_wall_level);
        let level = self.scale.get_level(sample.get_width());
        let is_wall = level >= threshold;
        self.set_cell(position, is_wall);
        if max_open_level < level && level < min_wall_level {
            self.cells.add_unclear_cell(position);
        }
        for width in sample.widths {
            self.point_count += 1;
            self.error_count += usize::from((self.scale.get_level(width) >= threshold) != is_wall);
        }
    }

    /// Reads the outer wall at `wall_index` on `axis`.
    fn read_side(&mut self, axis: Axis, wall_index: usize) {
        let room_indices = (1..axis.get_perpendicular().get_length(self.layout.get_size())).step_by(2);
        let to_position = |room_index: usize| {
            let [column, row] = axis.order_pair(wall_index, room_index);
            Position::new(row, column)
        };
        let positions = room_indices.map(to_position).collect_vec();
        let samples = positions
            .iter()
            .map(|&position| sample_wall(self.probe, self.layout, position));
        let samples = samples.collect_vec();
        let levels = samples
            .iter()
            .map(|sample| self.scale.get_level(sample.get_width()))
            .collect_vec();

        let visible_share = compute_true_share(levels.iter().map(|&level| level >= self.unclear_levels[1]));
        let lattice_index = self.layout.get_range(axis).start + wall_index as isize;
        if visible_share < MIN_VISIBLE_SIDE_SHARE && self.probe.is_wall_clipped(axis, lattice_index) {
            return;
        }
        for (&position, sample) in positions.iter().zip(&samples) {
            self.read_wall(position, sample);
        }
        self.read_irregularities(&positions, &levels);
    }

    /// Finds the gaps of one side that a frame or a marker covers. They differ from an otherwise uniform wall.
    fn read_irregularities(&mut self, positions: &[Position], levels: &[f32]) {
        let typical_level = find_quantile(&mut levels.to_vec(), 0.5).unwrap_or(0.0);
        let is_irregular = |&index: &usize| (levels[index] - typical_level).abs() > MAX_SIDE_VARIATION;
        let irregular_indices = (0..levels.len()).filter(is_irregular).collect_vec();
        if irregular_indices.len() > MAX_NOTCH_COUNT || typical_level < self.unclear_levels[1] {
            return;
        }
        for index in irregular_indices {
            let position = positions[index];
            if typical_level - levels[index] >= MIN_NOTCH_DEPTH && self.has_floor_inside(position) {
                self.set_cell(position, false);
            } else if levels[index] - typical_level >= MIN_BULGE_HEIGHT {
                self.cells.add_unclear_cell(position);
            }
        }
    }

    /// Whether the innermost pixel of the outer wall at `position` is floor, and not a route or a marker over it.
    fn has_floor_inside(&self, position: Position) -> bool {
        let size = self.layout.get_size();
        let [xs, ys] = self.layout.get_cell_spans(position);
        let [x, y] =
            [(xs, position.column, size.width), (ys, position.row, size.height)].map(|(span, index, count)| {
                if index == 0 {
                    span.end - 0.5
                } else if index == count - 1 {
                    span.start + 0.5
                } else {
                    span.get_center()
                }
            });
        self.probe
            .mask
            .picture
            .get_color(x, y)
            .get_distance(self.cells.floor_color)
            <= CLUSTER_RADIUS
    }
}
