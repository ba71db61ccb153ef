//! One complete reading of a picture, with the evidence for it and the reasons to doubt it.

use anyhow::Result;

use super::color::Color;
use super::constraints::Constraints;
use super::extent::{Extent, measure_line_share};
use super::geometry::{Axis, PixelRect, compute_true_share};
use super::lattice::{CellLayout, EdgeProfile, LatticeKind};
use super::margin::find_wall_margin;
use super::markers::{MarkCollector, Markers, find_markers};
use super::sample::{Probe, SampledCells, sample_cells};
use super::topology::{CellRect, Topology, copy_cells, find_uniform_square_side};
use super::wall_mask::WallMask;
use crate::import::endpoints::find_default_endpoints;
use crate::maze::{Grid, Position};

/// With a larger share of unclear cells, the lattice or the color is wrong.
const MAX_UNCLEAR_SHARE: f32 = 0.12;
/// With more wall inside its outer edge, a lattice of rooms is the grid of a table. A perfect maze has under 0.53.
const MAX_ROOM_WALL_SHARE: f32 = 0.66;
/// So it is if no connected part has this share of the floor.
const MIN_ROOM_CONNECTED_SHARE: f32 = 0.15;
/// With less in any lattice, the walls are grid lines.
const MIN_CONNECTED_SHARE: f32 = 0.01;
/// An outer edge with this share of wall is an outer wall.
pub const MIN_BORDER_SHARE: f32 = 0.8;
/// A reading that differs from the picture at a larger share of its points has missed something.
const MAX_RESIDUAL: f32 = 0.08;
/// Panels and buttons form a grid of fewer cells than this by chance, so such a grid must match more closely.
const MIN_SIGNIFICANT_AREA: usize = 49;
const MAX_SMALL_GRID_RESIDUAL: f32 = 0.02;
/// Letters in the color of the walls lower the alignment of a true lattice to about this.
pub const MIN_ALIGNMENT: f64 = 0.55;
/// A lower alignment may come from a slight rotation, under which only a part of the maze fits.
pub const MIN_UPRIGHT_ALIGNMENT: f64 = 0.93;
/// A lattice that is twice too fine has no edge on more than this share of its lines.
const MAX_UNUSED_SHARE: f64 = 0.34;
/// A maze has at least this share of the picture's edges in its wall color. The rest are text and controls.
const MIN_EDGE_SHARE: f64 = 0.2;
/// Without an outer wall, fewer sides of wall cells than this fit some lattice by chance.
const MIN_BORDERLESS_EDGE_COUNT: usize = 10;
/// Grid lines separate all floor cells or none. A share between these is thin walls that the reading has missed.
const PARTIAL_LINE_SHARES: [f32; 2] = [0.25, 0.8];
/// Any frame has the inner side of an outer wall, so that side counts for this share of its length.
const OUTER_BOUNDARY_WEIGHT: f64 = 0.3;
/// The color around a maze is sampled this many pixels outside it, past the line of a frame.
const SURROUND_DISTANCE: usize = 5;
/// Up to 3 by 3 rooms. The inverse of a larger closed maze has a corridor all round that is too long to occur by chance.
const MAX_REVERSIBLE_AREA: usize = 49;
/// If a pixel grid was enlarged by less, its duplicated rows may be true ones.
const MIN_ENLARGEMENT: f64 = 8.0 / 7.0;

/// Why a reading needs the user's confirmation, even if it is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The picture is a screenshot of pixelmaze that may hide walls or costs.
    OwnScreenshot,
    DuplicatedLines,
    Texture,
    /// There is wall outside the outer wall, which may be a margin or cells.
    WallMargin,
    /// Floor at the edge cannot be told from the margin.
    NoOuterWall,
    CutCells,
    UnclearCell(Position),
    /// The lattice explains too little of the picture.
    PoorFit,
    /// There is neither an outer wall nor a path to confirm the wall's color, or a route may have been read as wall.
    NoPath,
}

pub struct Candidate {
    pub layout: CellLayout,
    /// The outer edge of `layout`.
    pub bounds: PixelRect,
    pub grid: Grid,
    pub wall_color: Color,
    pub floor_color: Color,
    /// The share of the sampled points that differ when `grid` is rendered back over the picture.
    pub residual: f32,
    pub unclear_share: f32,
    /// The length in pixels of the boundaries between wall and floor that the rendering reproduces.
    pub explained_length: f64,
    pub topology: Topology,
    pub markers: Markers,
    /// Whether the wall's color continues beyond the outer wall.
    pub has_wall_margin: bool,
    /// Whether the color around the maze is the wall's, whether or not a part of it was removed as a margin.
    pub is_on_wall_color: bool,
    /// The most specific comes first.
    pub doubts: Vec<Doubt>,
}

/// Builds the candidates of one wall color.
pub struct CandidateBuilder<'a> {
    mask: &'a WallMask<'a>,
    constraints: &'a Constraints,
    /// The number of edges of `mask` in the whole picture.
    total_edge_count: u64,
}

impl<'a> CandidateBuilder<'a> {
    pub fn new(mask: &'a WallMask<'a>, constraints: &'a Constraints) -> CandidateBuilder<'a> {
        CandidateBuilder {
            mask,
            constraints,
            total_edge_count: count_edges(mask, PixelRect::from_size(mask.bitmap.size)),
        }
    }

    /// Returns `None` if the cells of `extent` are no maze.
    pub fn build_candidate(&self, extent: Extent) -> Result<Option<Candidate>> {
        let is_given = extent.layout.lattice.is_given;
        let mut layout = extent.layout.clone();
        let mut cells = sample_cells(self.mask, &layout)?;
        let mut doubts = Vec::new();
        let mut has_wall_margin = false;
        if !is_given {
            if cells.is_outline || cells.get_unclear_share(&layout) > MAX_UNCLEAR_SHARE && !cells.is_textured {
                return Ok(None);
            }
            if layout.lattice.alignment < MIN_ALIGNMENT
                && !(cells.is_textured && layout.lattice.kind == LatticeKind::Blocks)
            {
                return Ok(None);
            }
            self.merge_subdivided_blocks(&mut layout, &mut cells)?;
            has_wall_margin = self.remove_wall_margin(&mut layout, &mut cells, &mut doubts)?;
        }

        let has_thin_walls = layout.lattice.has_thin_walls();
        let collector = MarkCollector::scan_cells(self.mask, &layout, &cells);
        let markers = find_markers(&collector, &cells.grid, has_thin_walls);
        let topology = Topology::measure_grid(&cells.grid, self.find_ends(&cells.grid, markers, has_thin_walls))?;
        let boundary = measure_boundary(&cells.grid, &layout);
        let is_table = layout.lattice.kind == LatticeKind::Rooms
            && (topology.inner_wall_share > MAX_ROOM_WALL_SHARE || topology.connected_share < MIN_ROOM_CONNECTED_SHARE);
        if !is_given && (boundary.edge_count == 0 || is_table || topology.connected_share < MIN_CONNECTED_SHARE) {
            return Ok(None);
        }

        let has_border = topology.border_share >= MIN_BORDER_SHARE;
        let bounds = layout.get_bounds(self.mask.bitmap.size);
        if !layout.lattice.axes[0].exact_lines.is_empty() && layout.lattice.axes[0].period < MIN_ENLARGEMENT {
            doubts.push(Doubt::DuplicatedLines);
        }
        if cells.is_textured && (!has_border || has_wall_margin) {
            doubts.insert(0, Doubt::Texture);
        }
        if extent.is_unbounded && !has_corner_spots(markers, &cells.grid) || !has_border && has_thin_walls {
            doubts.push(Doubt::NoOuterWall);
        }
        if extent.is_cut {
            doubts.push(Doubt::CutCells);
        }
        let is_arbitrary = !has_border && boundary.edge_count < MIN_BORDERLESS_EDGE_COUNT
            || self.has_unconfirmed_lines(&layout, has_border);
        let is_empty_frame = topology.inner_wall_share == 0.0
            && layout.lattice.kind == LatticeKind::Blocks
            && cells.grid.size.width.min(cells.grid.size.height) > 3;
        if is_arbitrary
            || is_empty_frame
            || topology.is_split && !cells.grid.has_border() && has_border
            || cells.residual > get_max_residual(&cells.grid)
            || !self.explains_picture(bounds)
        {
            doubts.push(Doubt::PoorFit);
        }
        doubts.extend(cells.first_unclear_cell.map(Doubt::UnclearCell));
        let are_ends_known = !matches!(markers, Markers::Ambiguous | Markers::Entrance(_));
        let may_hide_route = cells.grid.has_rooms() && has_filled_room(&cells.grid);
        if !topology.has_path
            && (!has_border || may_hide_route || layout.lattice.alignment < MIN_UPRIGHT_ALIGNMENT)
            && (are_ends_known || self.constraints.ends[0].is_some())
        {
            doubts.push(Doubt::NoPath);
        }
        Ok(Some(Candidate {
            bounds,
            unclear_share: cells.get_unclear_share(&layout),
            layout,
            wall_color: self.mask.get_wall_color(),
            floor_color: cells.floor_color,
            residual: cells.residual,
            grid: cells.grid,
            explained_length: boundary.length,
            topology,
            markers,
            has_wall_margin,
            is_on_wall_color: has_wall_margin || self.is_surrounded_by_wall(bounds),
            doubts,
        }))
    }

    /// Grid lines through the centers of the cells make a lattice twice as fine as the true one.
    fn merge_subdivided_blocks(&self, layout: &mut CellLayout, cells: &mut SampledCells) -> Result<()> {
        let side = find_uniform_square_side(&cells.grid);
        if side == 1 || layout.lattice.kind != LatticeKind::Blocks {
            return Ok(());
        }
        for (lines, range) in layout.lattice.axes.iter_mut().zip(&mut layout.ranges) {
            lines.origin = lines.get_line(range.start);
            lines.period *= side as f64;
            lines.exact_lines.clear();
            *range = 0..(range.len() / side) as isize;
        }
        layout.lattice.unused_share = 0.0;
        *cells = sample_cells(self.mask, layout)?;
        Ok(())
    }

    /// Returns whether there is a margin. One that may as well be cells adds a doubt.
    fn remove_wall_margin(
        &self,
        layout: &mut CellLayout,
        cells: &mut SampledCells,
        doubts: &mut Vec<Doubt>,
    ) -> Result<bool> {
        let Some(margin) = find_wall_margin(&cells.grid) else {
            return Ok(false);
        };
        let is_pixel_grid = layout.lattice.kind == LatticeKind::Pixels;
        let is_certain = margin.has_posts && (!is_pixel_grid || margin.has_sealed_gap);
        if !is_certain {
            if self.constraints.crop.is_some() || is_pixel_grid && margin.is_cave {
                return Ok(false);
            }
            doubts.push(Doubt::WallMargin);
        }
        // The user is offered every cell where the picture gives no sign that some are only a margin.
        if cells.is_textured || is_pixel_grid && !is_certain {
            return Ok(true);
        }
        let CellRect {
            top,
            bottom,
            left,
            right,
        } = margin.outer_wall;
        for (range, [first, last]) in layout.ranges.iter_mut().zip([[left, right], [top, bottom]]) {
            *range = range.start + first as isize..range.start + last as isize + 1;
        }
        layout.lattice.unused_share = 0.0;
        if cells.unclear_count == 0 {
            cells.grid = copy_cells(&cells.grid, margin.outer_wall)?;
        } else {
            *cells = sample_cells(self.mask, layout)?;
        }
        Ok(true)
    }

    /// The cell indices of the ends that the options, the markers or the default rules give.
    fn find_ends(&self, grid: &Grid, markers: Markers, has_thin_walls: bool) -> [usize; 2] {
        let mut ends = match markers {
            Markers::Spots(positions) | Markers::Route(positions) => {
                positions.map(|position| grid.size.get_index(position))
            }
            _ => find_default_endpoints(grid, has_thin_walls),
        };
        for (end, given_end) in ends.iter_mut().zip(self.constraints.ends) {
            if let Some(position) = given_end
                && grid.size.contains(position)
            {
                *end = grid.size.get_index(position);
            }
        }
        ends
    }

    /// Whether the pixels just outside `bounds` are wall on two sides or more.
    fn is_surrounded_by_wall(&self, bounds: PixelRect) -> bool {
        let bitmap = &self.mask.bitmap;
        let rows = [
            bounds.top.wrapping_sub(SURROUND_DISTANCE),
            bounds.bottom + SURROUND_DISTANCE - 1,
        ];
        let columns = [
            bounds.left.wrapping_sub(SURROUND_DISTANCE),
            bounds.right + SURROUND_DISTANCE - 1,
        ];
        let row_shares = rows.map(|y| compute_true_share(bounds.get_xs().map(|x| bitmap.is_set(x, y))));
        let column_shares = columns.map(|x| compute_true_share(bounds.get_ys().map(|y| bitmap.is_set(x, y))));
        let mut walled_sides = row_shares
            .into_iter()
            .chain(column_shares)
            .filter(|&share| share >= MIN_BORDER_SHARE);
        walled_sides.nth(1).is_some()
    }

    fn explains_picture(&self, bounds: PixelRect) -> bool {
        let edge_share = count_edges(self.mask, bounds) as f64 / self.total_edge_count.max(1) as f64;
        edge_share >= MIN_EDGE_SHARE
    }

    /// Whether the lines that the picture shows contradict `layout`, or are too few to confirm it.
    fn has_unconfirmed_lines(&self, layout: &CellLayout, has_border: bool) -> bool {
        let probe = Probe {
            mask: self.mask,
            lattice: &layout.lattice,
        };
        let [min_share, max_share] = PARTIAL_LINE_SHARES;
        let mut line_share = 0.0;
        if layout.lattice.kind == LatticeKind::Blocks {
            line_share = measure_line_share(probe, layout).unwrap_or(0.0);
        }
        let has_grid_lines = line_share >= max_share;
        !has_grid_lines && (layout.lattice.unused_share > MAX_UNUSED_SHARE || !has_border && line_share > min_share)
    }
}

impl Candidate {
    /// Whether it is a closed maze so small that its walls may as well be the corridors of another.
    pub fn may_be_reversible(&self) -> bool {
        let is_tiny = self.grid.size.get_area() <= MAX_REVERSIBLE_AREA && !self.layout.lattice.has_thin_walls();
        is_tiny
            && self.topology.border_share == 1.0
            && self.grid.has_rooms()
            && !matches!(self.markers, Markers::Spots(_))
    }

    pub fn has_dark_walls(&self) -> bool {
        self.wall_color.get_luma() < self.floor_color.get_luma()
    }
}

fn get_max_residual(grid: &Grid) -> f32 {
    if grid.size.get_area() < MIN_SIGNIFICANT_AREA {
        MAX_SMALL_GRID_RESIDUAL
    } else {
        MAX_RESIDUAL
    }
}

fn count_edges(mask: &WallMask, rect: PixelRect) -> u64 {
    let profiles = EdgeProfile::measure_both_axes(&mask.bitmap, rect);
    profiles.iter().map(EdgeProfile::count_edges).sum()
}

/// Whether spots in opposite corners show how far the floor extends.
fn has_corner_spots(markers: Markers, grid: &Grid) -> bool {
    let Markers::Spots([first, second]) = markers else {
        return false;
    };
    first.row.abs_diff(second.row) + 1 == grid.size.height
        && first.column.abs_diff(second.column) + 1 == grid.size.width
}

fn has_filled_room(grid: &Grid) -> bool {
    let mut room_rows = grid.iter_rows().skip(1).step_by(2);
    room_rows.any(|cells| cells.iter().skip(1).step_by(2).any(|cell| cell.is_wall()))
}

/// The sides that a wall cell shares with a floor cell.
struct Boundary {
    edge_count: usize,
    /// In pixels.
    length: f64,
}

fn measure_boundary(grid: &Grid, layout: &CellLayout) -> Boundary {
    let mut boundary = Boundary {
        edge_count: 0,
        length: 0.0,
    };
    let widths: Vec<f64> = (0..grid.size.width)
        .map(|column| layout.get_span(Axis::X, column).get_length())
        .collect();
    for row in 0..grid.size.height {
        let height = layout.get_span(Axis::Y, row).get_length();
        let cells = grid.get_row(row);
        let cells_above = grid.get_row(row.saturating_sub(1));
        for (column, cell) in cells.iter().enumerate() {
            let left_side = (
                cells[column.saturating_sub(1)],
                height,
                column == 1 || column + 1 == cells.len(),
            );
            let top_side = (
                cells_above[column],
                widths[column],
                row == 1 || row + 1 == grid.size.height,
            );
            for (neighbor, length, is_at_edge) in [left_side, top_side] {
                if neighbor != *cell {
                    boundary.edge_count += 1;
                    boundary.length += if is_at_edge {
                        OUTER_BOUNDARY_WEIGHT * length
                    } else {
                        length
                    };
                }
            }
        }
    }
    boundary
}
