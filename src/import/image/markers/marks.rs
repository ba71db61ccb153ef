//! Collects what is drawn on the floor, grouped by color.

use std::cmp::Reverse;

use itertools::{Itertools as _, iproduct};

use crate::import::image::color::Color;
use crate::import::image::geometry::{Span, compute_share};
use crate::import::image::lattice::{CellLayout, LatticeKind};
use crate::import::image::sample::{Probe, SampledCells};
use crate::import::image::topology::is_floor;
use crate::import::image::wall_mask::WallMask;
use crate::maze::Position;

/// A cell is scanned at up to this many points a side, which finds a dot of a seventh of its width.
const MAX_POINTS_PER_SIDE: usize = 15;
/// A pale fill differs from the floor by more than this, and noise by less.
const MIN_MARK_DISTANCE: f32 = 30.0;
/// Colors within this distance are one mark's.
const MARK_RADIUS: f32 = 40.0;
/// A color this close to a blend of wall and floor may be a grid line, a blurred wall or JPEG ringing.
const BLEND_TOLERANCE: f32 = 22.0;
/// Such a color is a mark only this far from the floor's, as a share of the way to the wall's.
const MIN_GRAY_FRACTION: f32 = 0.3;
/// And only in the middle of a cell, which is this share of its core on each side of the center.
const CENTER_RADIUS_SHARE: f64 = 0.3;
/// A mark covers at least this share of a cell's points.
const MIN_MARK_COVERAGE: f32 = 0.015;
/// More marked cells than this are not examined. They are a heat map or a texture.
const MAX_MARK_COUNT: usize = 1 << 18;
const MAX_COLOR_COUNT: usize = 64;

/// One color in one cell.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub position: Position,
    pub color: Color,
    /// The share of the cell that has the color.
    pub coverage: f32,
}

/// The marks that have one color.
#[derive(Debug)]
pub struct MarkGroup {
    pub color: Color,
    /// In descending order of coverage.
    pub marks: Vec<Mark>,
}

pub struct MarkCollector {
    pub wall_color: Color,
    pub floor_color: Color,
    marks: Vec<Mark>,
}

impl MarkCollector {
    pub fn new(wall_color: Color, floor_color: Color) -> MarkCollector {
        MarkCollector {
            wall_color,
            floor_color,
            marks: Vec::new(),
        }
    }

    /// Scans every floor cell. Between thin walls, only the rooms have an area.
    pub fn scan_cells(mask: &WallMask, layout: &CellLayout, cells: &SampledCells) -> MarkCollector {
        let probe = Probe {
            mask,
            lattice: &layout.lattice,
        };
        let mut collector = MarkCollector::new(mask.get_wall_color(), cells.floor_color);
        let scans_only_rooms = layout.lattice.has_thin_walls();
        for (row, column) in iproduct!(0..cells.grid.size.height, 0..cells.grid.size.width) {
            let position = Position::new(row, column);
            let is_room = row % 2 == 1 && column % 2 == 1;
            if !is_floor(&cells.grid, position) || scans_only_rooms && !is_room {
                continue;
            }
            if layout.lattice.kind == LatticeKind::Pixels {
                let [xs, ys] = layout.get_cell_spans(position);
                collector.add_pixel(position, mask.picture.get_color(xs.start, ys.start));
            } else {
                collector.scan_core(mask, position, probe.get_core(layout.get_cell_spans(position)));
            }
        }
        collector
    }

    /// Adds a floor cell that is one pixel.
    pub fn add_pixel(&mut self, position: Position, color: Color) {
        if color.get_distance(self.floor_color) >= MIN_MARK_DISTANCE {
            self.add_mark(position, color, 1.0);
        }
    }

    fn add_mark(&mut self, position: Position, color: Color, coverage: f32) {
        if self.marks.len() < MAX_MARK_COUNT {
            self.marks.push(Mark {
                position,
                color,
                coverage,
            });
        }
    }

    /// Whether `color` is a gray between the wall's and the floor's, or beyond either.
    pub fn is_gray(&self, color: Color) -> bool {
        color.project_onto(self.floor_color, self.wall_color).offset <= BLEND_TOLERANCE
    }

    fn scan_core(&mut self, mask: &WallMask, position: Position, [xs, ys]: [Span; 2]) {
        let count_points = |span: Span| (span.get_length() as usize + 1).min(MAX_POINTS_PER_SIDE);
        let [x_count, y_count] = [xs, ys].map(count_points);
        let get_fraction = |index: usize, count: usize| (index as f64 + 0.5) / count as f64;
        let mut colors = Vec::new();
        for y_index in 0..y_count {
            for x_index in 0..x_count {
                let fractions = [get_fraction(x_index, x_count), get_fraction(y_index, y_count)];
                let color = mask
                    .picture
                    .get_color(xs.get_point(fractions[0]), ys.get_point(fractions[1]));
                if color.get_distance(self.floor_color) >= MIN_MARK_DISTANCE && !self.is_noise(color, fractions) {
                    colors.push(color);
                }
            }
        }
        // The color that differs most from the floor's is the mark's own. The others may be its blurred outline.
        let point_count = x_count * y_count;
        while let Some(&color) = colors
            .iter()
            .max_by_key(|color| color.get_distance(self.floor_color) as u32)
        {
            let previous_count = colors.len();
            colors.retain(|other| other.get_distance(color) > MARK_RADIUS);
            let coverage = compute_share(previous_count - colors.len(), point_count);
            if coverage >= MIN_MARK_COVERAGE {
                self.add_mark(position, color, coverage);
            }
        }
    }

    /// `fractions` are the point's x and y within the core.
    fn is_noise(&self, color: Color, fractions: [f64; 2]) -> bool {
        if !self.is_gray(color) {
            return self.is_chroma_bleed(color);
        }
        let is_central = fractions
            .iter()
            .all(|fraction| (fraction - 0.5).abs() <= CENTER_RADIUS_SHARE);
        let fraction = color.project_onto(self.floor_color, self.wall_color).fraction;
        !is_central || fraction.abs() < MIN_GRAY_FRACTION
    }

    /// Whether `color` has the floor's luma and some of the wall's chroma, as JPEG leaves it beside a wall.
    fn is_chroma_bleed(&self, color: Color) -> bool {
        let luma = self.floor_color.get_luma();
        let bled_color = self.wall_color.with_luma(luma);
        color.is_blend_of(self.floor_color, bled_color, BLEND_TOLERANCE)
    }

    /// Groups the marks by color. Returns `None` if there are too many marks or colors.
    pub fn group_by_color(&self) -> Option<Vec<MarkGroup>> {
        let mut groups: Vec<MarkGroup> = Vec::new();
        let by_coverage = self.marks.iter().sorted_by_key(|mark| Reverse(mark.coverage.to_bits()));
        for &mark in by_coverage {
            match groups
                .iter_mut()
                .find(|group| group.color.get_distance(mark.color) <= MARK_RADIUS)
            {
                Some(group) => group.marks.push(mark),
                None => groups.push(MarkGroup {
                    color: mark.color,
                    marks: vec![mark],
                }),
            }
            if groups.len() > MAX_COLOR_COUNT {
                return None;
            }
        }
        (self.marks.len() < MAX_MARK_COUNT).then_some(groups)
    }
}
