//! Grows a rectangle of rooms for as long as walls continue beyond it.

use itertools::Itertools as _;

use super::side::{CellRanges, Side};
use crate::import::image::geometry::{Axis, PixelRect, compute_true_share};
use crate::import::image::sample::{BlockClass, Probe};

/// A boundary with this share of the lattice's wall width is wall. The picture's edge may clip half of an outer wall.
const MIN_WALL_WIDTH: f32 = 0.35;
/// The outer wall may lie this share of a room outside the seed.
const SEED_SLACK_SHARE: f64 = 0.2;
/// A strip of rooms with less of its width inside the picture is a margin.
const MIN_VISIBLE_SHARE: f64 = 0.75;
/// A strip with this share of its rooms filled is a margin in the color of the walls.
const MIN_FILLED_SHARE: f32 = 0.5;
/// A line with this share of wall is an outer wall.
const MIN_CLOSED_SHARE: f32 = 0.75;
/// A line with less wall is no outer wall, even with two gaps in a side of three rooms.
const MIN_OUTER_WALL_SHARE: f32 = 0.3;
/// One wall across a strip may be an arrow or a letter. This many are part of the maze.
const MIN_CROSS_WALL_COUNT: usize = 2;

struct RoomGrower<'a> {
    probe: Probe<'a>,
    ranges: CellRanges,
}

/// Starts from the rooms inside `seed`. Returns `None` if there are none.
pub fn find_room_extent(probe: Probe, seed: PixelRect) -> Option<CellRanges> {
    let ranges = [(Axis::X, seed.get_xs()), (Axis::Y, seed.get_ys())].map(|(axis, pixels)| {
        let lines = probe.lattice.get_axis(axis);
        let to_line = |coordinate: usize| (coordinate as f64 - lines.origin) / lines.period;
        let first_line = (to_line(pixels.start) - SEED_SLACK_SHARE).ceil() as isize;
        let last_line = (to_line(pixels.end) + SEED_SLACK_SHARE).floor() as isize;
        2 * first_line..2 * last_line + 1
    });
    let mut grower = RoomGrower { probe, ranges };
    for side in Side::ALL {
        while grower.has_rooms() && grower.is_margin(side) {
            side.move_outward(&mut grower.ranges, -2);
        }
    }
    if !grower.has_rooms() {
        return None;
    }
    while let Some(side) = Side::ALL.into_iter().find(|&side| grower.continues_beyond(side)) {
        side.move_outward(&mut grower.ranges, 2);
    }
    Some(grower.ranges)
}

impl RoomGrower<'_> {
    fn has_rooms(&self) -> bool {
        self.ranges.iter().all(|range| range.len() >= 3)
    }

    fn is_wall(&self, axis: Axis, wall_index: isize, room_index: isize) -> bool {
        self.probe.sample_wall(axis, wall_index, room_index).get_width() >= MIN_WALL_WIDTH
    }

    /// The share of wall in the line at `wall_index` that is parallel to `side`.
    fn measure_line(&self, side: Side, wall_index: isize) -> f32 {
        let room_indices = side.get_cell_indices(&self.ranges).skip(1).step_by(2);
        compute_true_share(room_indices.map(|room_index| self.is_wall(side.axis, wall_index, room_index)))
    }

    /// For each line that crosses the strip of rooms at `room_index`, whether it is wall there.
    fn list_cross_walls(&self, side: Side, room_index: isize) -> Vec<bool> {
        let wall_indices = side.get_cell_indices(&self.ranges).step_by(2);
        let axis = side.axis.get_perpendicular();
        wall_indices
            .map(|wall_index| self.is_wall(axis, wall_index, room_index))
            .collect_vec()
    }

    fn is_strip_filled(&self, side: Side, room_index: isize) -> bool {
        let lattice = self.probe.lattice;
        let is_filled = |index: isize| {
            let span = lattice.get_span(side.axis, room_index);
            let cell = side
                .axis
                .order_pair(span, lattice.get_span(side.axis.get_perpendicular(), index));
            self.probe.sample_block(cell).get_class() != BlockClass::Floor
        };
        compute_true_share(side.get_cell_indices(&self.ranges).skip(1).step_by(2).map(is_filled)) >= MIN_FILLED_SHARE
    }

    /// Whether the outermost strip of rooms at `side` is not part of the maze.
    fn is_margin(&self, side: Side) -> bool {
        let wall_index = side.get_index(&self.ranges);
        let room_index = wall_index - side.direction;
        if self.is_strip_filled(side, room_index) {
            return true;
        }
        let cross_walls = self.list_cross_walls(side, room_index);
        let has_outer_wall = cross_walls[0] || cross_walls[cross_walls.len() - 1];
        let wall_share = self.measure_line(side, wall_index);
        let is_caption = wall_share < 1.0 && self.measure_line(side, room_index - side.direction) >= MIN_CLOSED_SHARE;
        !has_outer_wall && (wall_share < MIN_OUTER_WALL_SHARE || is_caption)
    }

    fn continues_beyond(&self, side: Side) -> bool {
        let wall_index = side.get_index(&self.ranges);
        let room_index = wall_index + side.direction;
        let far_wall_index = room_index + side.direction;
        let span = self.probe.lattice.get_span(side.axis, room_index);
        let visible_span = span.clip_to(side.axis.get_length(self.probe.mask.bitmap.size));
        if visible_span.get_length() < MIN_VISIBLE_SHARE * span.get_length() || self.is_strip_filled(side, room_index) {
            return false;
        }
        let cross_walls = self.list_cross_walls(side, room_index);
        let cross_wall_count = cross_walls.iter().filter(|&&is_wall| is_wall).count();
        let is_closed = self.measure_line(side, wall_index) >= MIN_CLOSED_SHARE;
        let first_cross_index = side.get_cell_indices(&self.ranges).start;
        let has_sides = cross_wall_count > 0
            || self
                .probe
                .is_wall_clipped(side.axis.get_perpendicular(), first_cross_index);
        let is_far_line_wall = self.measure_line(side, far_wall_index) >= MIN_OUTER_WALL_SHARE
            || has_sides && self.probe.is_wall_clipped(side.axis, far_wall_index);
        if is_closed {
            return cross_wall_count > 0 && is_far_line_wall;
        }
        is_far_line_wall
            || cross_wall_count >= MIN_CROSS_WALL_COUNT
            || cross_walls[0]
            || cross_walls[cross_walls.len() - 1]
    }
}
