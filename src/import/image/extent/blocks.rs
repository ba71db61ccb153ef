//! Grows a rectangle of blocks until it meets a frame, another color, the picture's edge or its own outer wall.

use std::mem;

use itertools::Itertools as _;

use super::side::{CellRanges, Side};
use crate::import::image::color::Color;
use crate::import::image::geometry::{Axis, PixelRect, Span, compute_true_share};
use crate::import::image::lattice::CellLayout;
use crate::import::image::sample::{BlockClass, BlockSample, Probe, list_survey_positions};
use crate::maze::Size;

/// Cells within this distance have the same color. A white floor differs from the light gray of a window.
const SAME_COLOR_DISTANCE: f32 = 12.0;
/// A strip of cells with less of its width inside the picture is a rounding error or a frame.
const MIN_VISIBLE_SHARE: f64 = 0.15;
/// A maze that fills its picture ends within this many pixels of the edge.
const MAX_EDGE_ERROR: f64 = 2.5;
/// An outer wall that the picture's edge clips has at least this share of its width.
const MIN_CLIPPED_WALL_SHARE: f64 = 0.35;
/// With this share of its width, a strip is whole.
const MIN_WHOLE_SHARE: f64 = 0.75;
/// A strip with a larger share of cells in colors that the maze lacks is its surroundings.
const MAX_FOREIGN_SHARE: f32 = 0.5;
/// A strip with a larger share of cells that are partly wall is text or a frame.
const MAX_MIXED_SHARE: f32 = 0.15;
/// An outer wall is wall in this share of its cells, and each of its sides in the second share.
const MIN_WALL_SHARE: f32 = 0.8;
const MIN_SIDE_WALL_SHARE: f32 = 0.5;
/// A frame or a grid line is visible at this share of the boundaries along it.
const MIN_LINE_SHARE: f32 = 0.7;
/// On a page, only a label or a tick lies on a boundary between cells.
const MAX_PAGE_LINE_SHARE: f32 = 0.35;
/// A frame holds at least this many cells a side.
const MIN_FRAMED_SIDE: usize = 3;
/// Smaller cells leave no pixels for a line between them.
const MIN_LINED_PERIOD: f64 = 5.0;

/// What the column or row next to a side is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum StripKind {
    /// Part of the maze.
    Cells,
    /// Floor or margin.
    Blank,
    /// The maze ends exactly before it.
    Outside,
    /// The picture ends exactly before it.
    PictureEdge,
    /// It is not cells, but nothing marks where they end.
    Clutter,
    /// Cells that the picture's edge cuts through.
    Cut,
}

pub struct BlockExtent {
    pub ranges: CellRanges,
    /// Some floor at the edge cannot be told from the margin.
    pub is_unbounded: bool,
    /// The picture's edge cuts through cells.
    pub is_cut: bool,
}

struct BlockGrower<'a> {
    probe: Probe<'a>,
    ranges: CellRanges,
    floor_colors: Vec<Color>,
    has_grid_lines: bool,
}

/// Starts from the walls inside `seed`. Returns `None` if there are none.
pub fn find_block_extent(probe: Probe, seed: PixelRect) -> Option<BlockExtent> {
    let ranges = [(Axis::X, seed.get_xs()), (Axis::Y, seed.get_ys())].map(|(axis, pixels)| {
        let lines = probe.lattice.get_axis(axis);
        let to_index = |coordinate: usize| ((coordinate as f64 - lines.origin) / lines.period).round() as isize;
        to_index(pixels.start)..to_index(pixels.end)
    });
    let mut grower = BlockGrower {
        probe,
        ranges,
        floor_colors: Vec::new(),
        has_grid_lines: false,
    };
    grower.survey_floor();
    let seed_colors = mem::take(&mut grower.floor_colors);
    grower.trim_to_walls()?;
    grower.trim_to_frame();
    grower.survey_floor();
    if grower.floor_colors.is_empty() {
        grower.floor_colors = seed_colors;
    }
    Some(grower.grow_all_sides())
}

/// The share of the boundaries between floor cells that have a line, or `None` if there are none.
pub fn measure_line_share(probe: Probe, layout: &CellLayout) -> Option<f32> {
    let mut flags = Vec::new();
    for position in list_survey_positions(layout.get_size()) {
        let indices = [
            layout.ranges[0].start + position.column as isize,
            layout.ranges[1].start + position.row as isize,
        ];
        for axis in Axis::BOTH {
            let index = indices[axis as usize];
            if index > layout.get_range(axis).start {
                let perpendicular_index = indices[axis.get_perpendicular() as usize];
                if !is_wall(&sample_cell(probe, axis, index, perpendicular_index)) {
                    flags.extend(find_line(probe, axis, index, perpendicular_index));
                }
            }
        }
    }
    (!flags.is_empty()).then(|| compute_true_share(flags))
}

/// The visible part of the cell at `index` on `axis`.
fn get_visible_span(probe: Probe, axis: Axis, index: isize) -> Span {
    let pixel_count = axis.get_length(probe.mask.bitmap.size);
    probe.lattice.get_span(axis, index).clip_to(pixel_count)
}

fn sample_cell(probe: Probe, axis: Axis, index: isize, perpendicular_index: isize) -> BlockSample {
    let span = get_visible_span(probe, axis, index);
    let perpendicular_span = get_visible_span(probe, axis.get_perpendicular(), perpendicular_index);
    probe.sample_block(axis.order_pair(span, perpendicular_span))
}

/// Whether a line precedes the cell at `index` on `axis`. Returns `None` between a wall and floor,
/// where a line in the wall's color would not be visible.
fn find_line(probe: Probe, axis: Axis, index: isize, perpendicular_index: isize) -> Option<bool> {
    if probe.lattice.get_axis(axis).period < MIN_LINED_PERIOD {
        return None;
    }
    let before = sample_cell(probe, axis, index - 1, perpendicular_index);
    let after = sample_cell(probe, axis, index, perpendicular_index);
    let is_mixed = before.get_class() == BlockClass::Mixed || after.get_class() == BlockClass::Mixed;
    if is_mixed || before.get_class() != after.get_class() {
        return None;
    }
    let boundary = probe.lattice.get_span(axis, index).start;
    let span = get_visible_span(probe, axis.get_perpendicular(), perpendicular_index);
    Some(probe.has_line(axis, boundary, span, [before.color, after.color]))
}

fn is_wall(sample: &BlockSample) -> bool {
    sample.get_class() == BlockClass::Wall
}

impl BlockGrower<'_> {
    fn sample_strip(&self, side: Side, index: isize) -> Vec<BlockSample> {
        let cell_indices = side.get_cell_indices(&self.ranges);
        cell_indices
            .map(|cell_index| sample_cell(self.probe, side.axis, index, cell_index))
            .collect()
    }

    fn list_side_walls(&self, side: Side) -> Vec<bool> {
        self.sample_strip(side, side.get_index(&self.ranges))
            .iter()
            .map(is_wall)
            .collect()
    }

    fn is_side_walled(&self, side: Side) -> bool {
        compute_true_share(self.list_side_walls(side)) >= MIN_WALL_SHARE
    }

    fn has_outer_wall(&self) -> bool {
        let sides = Side::ALL.map(|side| self.list_side_walls(side));
        let is_mostly_wall = |walls: &Vec<bool>| compute_true_share(walls.iter().copied()) >= MIN_SIDE_WALL_SHARE;
        let has_interior = self.ranges.iter().all(|range| range.len() > 2);
        has_interior && sides.iter().all(is_mostly_wall) && compute_true_share(sides.concat()) >= MIN_WALL_SHARE
    }

    fn trim_to_walls(&mut self) -> Option<()> {
        for side in Side::ALL {
            while !self.list_side_walls(side).contains(&true) {
                side.move_outward(&mut self.ranges, -1);
                if self.ranges.iter().any(|range| range.is_empty()) {
                    return None;
                }
            }
        }
        Some(())
    }

    /// Removes a page in the color of the walls, if a frame separates it from the maze.
    fn trim_to_frame(&mut self) {
        for side in Side::ALL {
            let next_span = get_visible_span(self.probe, side.axis, side.get_index(&self.ranges) + side.direction);
            let reaches_picture_edge =
                next_span.get_length() < MIN_WHOLE_SHARE * self.probe.lattice.get_axis(side.axis).period;
            if !reaches_picture_edge && !self.touches_wall(side) {
                continue;
            }
            let original_ranges = self.ranges.clone();
            let mut is_framed = false;
            while !is_framed && self.ranges[side.axis as usize].len() > MIN_FRAMED_SIDE && self.is_page_strip(side) {
                side.move_outward(&mut self.ranges, -1);
                is_framed = self.has_frame(side);
            }
            if !is_framed {
                self.ranges = original_ranges;
            }
        }
    }

    fn is_page_strip(&self, side: Side) -> bool {
        self.is_side_walled(side)
            && self.measure_cross_lines(side, side.get_index(&self.ranges)) < Some(MAX_PAGE_LINE_SHARE)
    }

    fn survey_floor(&mut self) {
        let [columns, rows] = self.ranges.clone();
        for position in list_survey_positions(Size::new(columns.len(), rows.len())) {
            let column = columns.start + position.column as isize;
            let sample = sample_cell(self.probe, Axis::X, column, rows.start + position.row as isize);
            if sample.get_class() == BlockClass::Floor && self.is_foreign(&sample) {
                self.floor_colors.push(sample.color);
            }
        }
        let layout = CellLayout {
            lattice: self.probe.lattice.clone(),
            ranges: self.ranges.clone(),
        };
        self.has_grid_lines = measure_line_share(self.probe, &layout).is_some_and(|share| share >= MIN_LINE_SHARE);
    }

    fn is_foreign(&self, sample: &BlockSample) -> bool {
        let is_same = |color: &Color| color.get_distance(sample.color) <= SAME_COLOR_DISTANCE;
        !is_wall(sample) && !self.floor_colors.iter().any(is_same)
    }

    fn grow_all_sides(mut self) -> BlockExtent {
        loop {
            let previous_ranges = self.ranges.clone();
            let mut extent = BlockExtent {
                ranges: self.ranges.clone(),
                is_unbounded: false,
                is_cut: false,
            };
            for side in Side::ALL {
                self.grow_side(side, &mut extent);
            }
            if self.ranges == previous_ranges {
                return extent;
            }
        }
    }

    /// Blank strips are kept only if cells or an exact boundary follow them.
    fn grow_side(&mut self, side: Side, extent: &mut BlockExtent) {
        let mut blank_count = 0;
        let mut is_walled = false;
        loop {
            if blank_count == 0 {
                is_walled = self.is_side_walled(side);
            }
            let kind = self.classify_next_strip(side);
            match kind {
                StripKind::Cells => blank_count = 0,
                StripKind::Blank => blank_count += 1,
                StripKind::Outside => return,
                StripKind::PictureEdge if !is_walled => return,
                StripKind::PictureEdge | StripKind::Clutter | StripKind::Cut => {
                    side.move_outward(&mut self.ranges, -blank_count);
                    extent.is_unbounded |= blank_count > 0 && !is_walled;
                    extent.is_cut |= kind == StripKind::Cut;
                    return;
                }
            }
            side.move_outward(&mut self.ranges, 1);
        }
    }

    fn classify_next_strip(&self, side: Side) -> StripKind {
        let index = side.get_index(&self.ranges) + side.direction;
        let full_length = self.probe.lattice.get_span(side.axis, index).get_length();
        let visible_length = get_visible_span(self.probe, side.axis, index).get_length();
        let visible_share = visible_length / full_length;
        if visible_share < MIN_VISIBLE_SHARE {
            return if visible_length <= MAX_EDGE_ERROR {
                StripKind::PictureEdge
            } else {
                StripKind::Clutter
            };
        }
        let is_whole = visible_share >= MIN_WHOLE_SHARE;
        let strip = self.sample_strip(side, index);
        let get_share = |is_match: &dyn Fn(&BlockSample) -> bool| compute_true_share(strip.iter().map(is_match));
        let wall_share = get_share(&is_wall);
        let has_cross_lines = self
            .measure_cross_lines(side, index)
            .map_or(self.has_grid_lines, |share| share >= MIN_LINE_SHARE);
        let continues_grid = is_whole && has_cross_lines && (self.has_grid_lines || wall_share > 0.0);

        if !continues_grid && (self.has_frame(side) || get_share(&|sample| self.is_foreign(sample)) > MAX_FOREIGN_SHARE)
        {
            return StripKind::Outside;
        }
        if get_share(&|sample| sample.get_class() == BlockClass::Mixed) > MAX_MIXED_SHARE {
            return StripKind::Clutter;
        }
        if wall_share >= MIN_WALL_SHARE {
            let is_cells = if self.is_side_walled(side) {
                continues_grid || is_whole && self.touches_wall(side)
            } else {
                visible_share >= MIN_CLIPPED_WALL_SHARE
            };
            return if is_cells { StripKind::Cells } else { StripKind::Outside };
        }
        let continues_outer_wall = is_whole && is_wall(&strip[0]) && is_wall(&strip[strip.len() - 1]);
        if continues_grid || continues_outer_wall {
            return StripKind::Cells;
        }
        let ends_grid = self.has_grid_lines && is_whole && wall_share == 0.0;
        if ends_grid || self.is_side_walled(side) && self.has_outer_wall() {
            return StripKind::Outside;
        }
        let is_blank = wall_share == 0.0
            && strip
                .iter()
                .all(|sample| sample.color.get_distance(strip[0].color) <= 2.0 * SAME_COLOR_DISTANCE);
        match (is_whole, is_blank) {
            (true, true) => StripKind::Blank,
            (true, false) => StripKind::Cells,
            (false, _) if wall_share > 0.0 => StripKind::Cut,
            (false, _) => StripKind::Clutter,
        }
    }

    /// Whether a line runs along the outside of `side`.
    fn has_frame(&self, side: Side) -> bool {
        let index = side.get_index(&self.ranges) + side.direction.max(0);
        let cell_indices = side.get_cell_indices(&self.ranges);
        let flags = cell_indices.filter_map(|cell_index| find_line(self.probe, side.axis, index, cell_index));
        compute_true_share(flags) >= MIN_LINE_SHARE
    }

    /// Whether the pixels that touch `side` from outside are wall.
    fn touches_wall(&self, side: Side) -> bool {
        let span = self.probe.lattice.get_span(side.axis, side.get_index(&self.ranges));
        let coordinate = if side.direction < 0 {
            span.start - 0.5
        } else {
            span.end + 0.5
        };
        compute_true_share(side.get_cell_indices(&self.ranges).map(|cell_index| {
            let cell_span = self.probe.lattice.get_span(side.axis.get_perpendicular(), cell_index);
            let [x, y] = side.axis.order_pair(coordinate, cell_span.get_center());
            self.probe.mask.bitmap.is_set(x as usize, y as usize)
        })) >= MIN_SIDE_WALL_SHARE
    }

    /// The share of the neighbors in the strip at `index` that a line separates, of those that could show one.
    fn measure_cross_lines(&self, side: Side, index: isize) -> Option<f32> {
        let axis = side.axis.get_perpendicular();
        let cell_indices = side.get_cell_indices(&self.ranges).skip(1);
        let flags = cell_indices.filter_map(|cell_index| find_line(self.probe, axis, cell_index, index));
        let flags = flags.collect_vec();
        (!flags.is_empty()).then(|| compute_true_share(flags))
    }
}
