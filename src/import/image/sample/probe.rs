//! Measures one block, one wall between rooms, or one line between cells.

use std::array;
use std::ops::Range;

use itertools::{Itertools as _, iproduct};

use crate::import::image::color::{Color, Rgb, find_median_color};
use crate::import::image::geometry::{Axis, Span, compute_share, compute_true_share};
use crate::import::image::lattice::{Lattice, LatticeKind};
use crate::import::image::wall_mask::WallMask;

/// This share of a cell is left out on each side, for grid lines and gaps between tiles.
const CORE_INSET_SHARE: f64 = 0.12;
/// And at least this many pixels, which smoothing blends with the neighbor.
const MIN_CORE_INSET: f64 = 1.25;
/// Where a core is sampled on each axis.
const CORE_FRACTIONS: [f64; 6] = [0.0, 0.2, 0.4, 0.6, 0.8, 1.0];
/// The outer four of them. Routes, markers and letters cover the middle of a cell, and leave its corners free.
const CORNER_FRACTIONS: [f64; 4] = [0.0, 0.2, 0.8, 1.0];
/// A shorter core is one pixel.
const MIN_CORE_LENGTH: f64 = 1.0;
/// A block is wall if this share of its corners is, and floor up to the second share.
const MIN_WALL_CORNER_SHARE: f32 = 0.6;
const MAX_FLOOR_CORNER_SHARE: f32 = 0.25;

/// Where a wall between two rooms is sampled, along its length.
const WALL_FRACTIONS: [f64; 5] = [0.15, 0.3, 0.5, 0.7, 0.85];
/// A thin wall may be displaced by this share of a room.
const WALL_SLACK_SHARE: f64 = 0.2;
/// In a fitted lattice it is within this many pixels plus this share of the period. A frame may be just beyond.
const MAX_FITTED_SLACK: f64 = 2.0;
const MAX_FITTED_SLACK_SHARE: f64 = 0.03;
/// Rounding varies the width of a thin wall by less than this many pixels along its length.
const MAX_WIDTH_VARIATION: f64 = 1.6;
/// This share of a thick wall is left out on each side.
const THICK_WALL_INSET_SHARE: f64 = 0.2;
/// Uneven light and JPEG ringing give floor up to this coverage.
const COVERAGE_NOISE: f32 = 0.15;

/// A grid line is within this many pixels, plus this share of a cell, of the boundary between two cells.
const LINE_REACH: f64 = 1.5;
const LINE_REACH_SHARE: f64 = 0.04;
/// The faintest usual grid line differs from the floor by this much.
const MIN_LINE_CONTRAST: f32 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockClass {
    Wall,
    Floor,
    Mixed,
}

pub struct BlockSample {
    /// The share of the corner points that are wall.
    pub wall_share: f32,
    /// The median of the corner points that are in the majority, as wall or not.
    pub color: Color,
}

impl BlockSample {
    pub fn get_class(&self) -> BlockClass {
        if self.wall_share >= MIN_WALL_CORNER_SHARE {
            BlockClass::Wall
        } else if self.wall_share <= MAX_FLOOR_CORNER_SHARE {
            BlockClass::Floor
        } else {
            BlockClass::Mixed
        }
    }
}

/// How much wall lies across the boundary of two rooms, as a multiple of the lattice's wall width.
pub struct WallSample {
    /// At each of `WALL_FRACTIONS`.
    pub widths: [f32; 5],
}

impl WallSample {
    /// The median, unless neither end has that much. An arrow or a route crosses a passage only in its middle.
    pub fn get_width(&self) -> f32 {
        let [first, .., last] = self.widths;
        let mut sorted = self.widths;
        sorted.sort_by(f32::total_cmp);
        sorted[sorted.len() / 2].min(first.max(last))
    }
}

/// Reads the pixels of a mask at the cells of a lattice. A cell is given by its x and y span.
#[derive(Clone, Copy)]
pub struct Probe<'a> {
    pub mask: &'a WallMask<'a>,
    pub lattice: &'a Lattice,
}

impl Probe<'_> {
    /// The part of a cell that its neighbors and grid lines do not reach.
    pub fn get_core(&self, cell: [Span; 2]) -> [Span; 2] {
        Axis::BOTH.map(|axis| {
            let span = cell[axis as usize];
            let mut min_inset = MIN_CORE_INSET;
            if self.lattice.kind == LatticeKind::Blocks {
                min_inset += self.lattice.get_axis(axis).line_width / 2.0;
            }
            span.shrink_by(min_inset.max(CORE_INSET_SHARE * span.get_length()))
        })
    }

    pub fn sample_block(&self, cell: [Span; 2]) -> BlockSample {
        let [xs, ys] = self.get_core(cell);
        if xs.get_length().max(ys.get_length()) < MIN_CORE_LENGTH {
            let rgb = self.mask.picture.get_nearest_pixel(xs.get_center(), ys.get_center());
            return BlockSample {
                wall_share: f32::from(self.mask.classifier.is_wall(rgb)),
                color: Color::from_rgb(rgb),
            };
        }
        let is_wall = |rgb: &Rgb| self.mask.classifier.is_wall(*rgb);
        let pixels = self.list_corner_pixels(cell);
        let wall_count = pixels.iter().filter(|rgb| is_wall(rgb)).count();
        let is_mostly_wall = 2 * wall_count > pixels.len();
        let majority = pixels.iter().filter(|rgb| is_wall(rgb) == is_mostly_wall);
        let mut colors = majority.copied().map(Color::from_rgb).collect_vec();
        BlockSample {
            wall_share: compute_share(wall_count, pixels.len()),
            color: find_median_color(&mut colors).unwrap_or_default(),
        }
    }

    pub fn list_corner_pixels(&self, cell: [Span; 2]) -> [Rgb; 16] {
        let [xs, ys] = self.get_core(cell);
        array::from_fn(|index| {
            let x = xs.get_point(CORNER_FRACTIONS[index % CORNER_FRACTIONS.len()]);
            let y = ys.get_point(CORNER_FRACTIONS[index / CORNER_FRACTIONS.len()]);
            self.mask.picture.get_nearest_pixel(x, y)
        })
    }

    /// The pixels at 6 by 6 points of the core, each with whether it is on the core's perimeter.
    pub fn list_core_pixels(&self, cell: [Span; 2]) -> impl Iterator<Item = (Rgb, bool)> {
        let [xs, ys] = self.get_core(cell);
        iproduct!(CORE_FRACTIONS, CORE_FRACTIONS).map(move |(x_fraction, y_fraction)| {
            let rgb = self
                .mask
                .picture
                .get_nearest_pixel(xs.get_point(x_fraction), ys.get_point(y_fraction));
            (rgb, x_fraction.fract() == 0.0 || y_fraction.fract() == 0.0)
        })
    }

    /// The share of the whole core that is wall.
    pub fn measure_core_share(&self, cell: [Span; 2]) -> f32 {
        compute_true_share(
            self.list_core_pixels(cell)
                .map(|(rgb, _)| self.mask.classifier.is_wall(rgb)),
        )
    }

    /// Samples the wall that has the even index `wall_index` on `axis`, beside the rooms that have the odd index
    /// `room_index` on the other axis.
    pub fn sample_wall(&self, axis: Axis, wall_index: isize, room_index: isize) -> WallSample {
        let lines = self.lattice.get_axis(axis);
        let wall = self.lattice.get_span(axis, wall_index);
        let room = self.lattice.get_span(axis.get_perpendicular(), room_index);
        let pixel_count = axis.get_length(self.mask.bitmap.size);
        let measure_band = |inset: f64| {
            let band = wall.shrink_by(inset).get_pixels(pixel_count);
            let full_width = if lines.has_thin_lines() {
                lines.line_width as f32
            } else {
                band.len().max(1) as f32
            };
            WALL_FRACTIONS.map(|fraction| self.sum_coverage(axis, band.clone(), room.get_point(fraction)) / full_width)
        };
        if !lines.has_thin_lines() {
            let widths = measure_band(THICK_WALL_INSET_SHARE * lines.line_width);
            return WallSample { widths };
        }
        let max_slack = WALL_SLACK_SHARE * (lines.period - lines.line_width);
        let mut widths = measure_band(-max_slack);
        if self.lattice.is_given {
            return WallSample { widths };
        }
        let max_width = widths.into_iter().fold(0.0, f32::max);
        let min_width = widths.into_iter().fold(max_width, f32::min);
        let fitted_slack = MAX_FITTED_SLACK + MAX_FITTED_SLACK_SHARE * lines.period;
        if f64::from(max_width - min_width) * lines.line_width > MAX_WIDTH_VARIATION.max(lines.line_width) {
            // A letter or a marker lies on the boundary, so only the exact position of the wall counts.
            widths = measure_band(0.0);
        } else if fitted_slack < max_slack && max_width > 0.0 {
            widths = measure_band(-fitted_slack);
        }
        WallSample { widths }
    }

    /// The pixels of wall in `band` on `axis`, at `coordinate` on the other axis.
    fn sum_coverage(&self, axis: Axis, band: Range<usize>, coordinate: f64) -> f32 {
        let mut sum = 0.0;
        for band_coordinate in band {
            let [x, y] = axis.order_pair(band_coordinate as f64, coordinate);
            let coverage = self
                .mask
                .classifier
                .get_coverage(self.mask.picture.get_nearest_pixel(x, y));
            sum += (coverage - COVERAGE_NOISE).max(0.0) / (1.0 - COVERAGE_NOISE);
        }
        sum
    }

    /// Whether the thin wall at `wall_index` on `axis` lies on the picture's edge, so that it may be invisible.
    pub fn is_wall_clipped(&self, axis: Axis, wall_index: isize) -> bool {
        let lines = self.lattice.get_axis(axis);
        let center = self.lattice.get_span(axis, wall_index).get_center();
        let pixel_count = axis.get_length(self.mask.bitmap.size) as f64;
        let edge_distance = center.abs().min((center - pixel_count).abs());
        lines.has_thin_lines() && edge_distance <= LINE_REACH + LINE_REACH_SHARE * lines.period + lines.line_width / 2.0
    }

    /// Whether a line separates two cells of `colors` at `boundary` on `axis`. They share `span` on the other axis.
    pub fn has_line(&self, axis: Axis, boundary: f64, span: Span, colors: [Color; 2]) -> bool {
        let reach = LINE_REACH + LINE_REACH_SHARE * self.lattice.get_axis(axis).period;
        let band = Span::from_center(boundary, reach).get_pixels(axis.get_length(self.mask.bitmap.size));
        // Off the middle, where a route or the tick of an axis may cross.
        [WALL_FRACTIONS[1], WALL_FRACTIONS[3]].into_iter().all(|fraction| {
            band.clone().any(|coordinate| {
                let [x, y] = axis.order_pair(coordinate as f64, span.get_point(fraction));
                let color = self.mask.picture.get_color(x, y);
                let is_distinct = colors
                    .iter()
                    .all(|cell_color| cell_color.get_distance(color) >= MIN_LINE_CONTRAST);
                is_distinct && !color.is_blend_of(colors[0], colors[1], MIN_LINE_CONTRAST)
            })
        })
    }
}
