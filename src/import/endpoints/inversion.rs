//! Detects a matrix of 0 and 1 that was read as "1 is wall", but may use 1 for floor.

use super::border::group_gaps;
use super::defaults::complete_endpoints;
use super::fixed::FixedEndpoints;
use super::hints::EndpointHints;
use super::reachability::find_nearest_goal;
use crate::collections::AllocResult;
use crate::import::options::ReadOptions;
use crate::maze::Grid;

/// A border is open only at the entrance and the exit.
const MAX_BORDER_GAPS: usize = 2;
/// A border has at least this many wall cells for each open cell.
const MIN_BORDER_WALLS_PER_GAP: usize = 3;
/// An interior with more wall cells than this for each floor cell is denser than a maze of rooms.
const MAX_WALLS_PER_FLOOR_CELL: usize = 2;
/// In a grid of fewer cells, a dense interior or a long chain of walls occurs by chance.
const MIN_SIGNIFICANT_AREA: usize = 50;
/// In a grid with a shorter side, an outer edge of floor occurs by chance.
const MIN_SIGNIFICANT_SIDE: usize = 7;

/// Whether wall and floor may be swapped in `grid`. All of these must hold:
///
/// 1. It has no border, or its interior is mostly wall.
/// 2. Its walls have a path between the endpoints.
/// 3. Its floor has no such path, or looks like a border.
pub fn may_be_inverted(grid: &Grid, hints: &EndpointHints, options: &ReadOptions) -> AllocResult<bool> {
    // An invalid option is reported when the endpoints are assigned.
    let Ok(fixed) = FixedEndpoints::new(grid, hints, options) else {
        return Ok(false);
    };
    let edge_cells = grid.get_border_indices().into_iter();
    let (edge_floor, edge_walls) = edge_cells.partition(|&cell_index| grid.is_open(cell_index));
    let detector = InversionDetector {
        grid,
        hints,
        fixed,
        edge_floor,
        edge_walls,
    };

    if detector.has_wall_border() && !detector.has_dense_interior() {
        return Ok(false);
    }
    if !detector.has_wall_path()? {
        return Ok(false);
    }
    Ok(detector.has_floor_border() || !detector.has_floor_path()?)
}

struct InversionDetector<'a> {
    grid: &'a Grid,
    hints: &'a EndpointHints,
    fixed: FixedEndpoints,
    /// The floor cells of the outer edge, in the order of [`Grid::get_border_indices`].
    edge_floor: Vec<usize>,
    /// The wall cells of the outer edge, in the same order.
    edge_walls: Vec<usize>,
}

impl InversionDetector<'_> {
    fn has_wall_border(&self) -> bool {
        let gap_count = self.edge_floor.len();
        gap_count <= MAX_BORDER_GAPS && self.edge_walls.len() >= MIN_BORDER_WALLS_PER_GAP * gap_count
    }

    fn has_floor_border(&self) -> bool {
        let shorter_side = self.grid.size.width.min(self.grid.size.height);
        shorter_side >= MIN_SIGNIFICANT_SIDE && self.edge_walls.len() <= MAX_BORDER_GAPS
    }

    fn has_significant_area(&self) -> bool {
        self.grid.size.get_area() >= MIN_SIGNIFICANT_AREA
    }

    fn has_dense_interior(&self) -> bool {
        let interior_area = self.grid.size.get_area() - self.edge_walls.len() - self.edge_floor.len();
        let wall_count = self.grid.count_walls() - self.edge_walls.len();
        let floor_count = interior_area - wall_count;
        self.has_significant_area() && wall_count > MAX_WALLS_PER_FLOOR_CELL * floor_count
    }

    fn has_floor_path(&self) -> AllocResult<bool> {
        self.has_path(&self.edge_floor, &|cell_index| self.grid.is_open(cell_index))
    }

    fn has_wall_path(&self) -> AllocResult<bool> {
        // A marked cell is floor in both readings.
        let is_passable = |cell_index: usize| {
            self.grid.get_cell(cell_index).is_wall() || self.hints.marks.contains(&Some(cell_index))
        };
        if self.has_path(&self.edge_walls, &is_passable)? {
            return Ok(true);
        }
        // With many walls on the edge, the default endpoints are the corners. Try the first and the last wall too.
        match self.edge_walls[..] {
            [first_wall, .., last_wall] if self.has_significant_area() => {
                self.has_path(&[first_wall, last_wall], &is_passable)
            }
            _ => Ok(false),
        }
    }

    /// Whether a path joins the endpoints that the grid would have if `open_edge_cells` were its border gaps.
    fn has_path(&self, open_edge_cells: &[usize], is_passable: &dyn Fn(usize) -> bool) -> AllocResult<bool> {
        let gaps = group_gaps(self.grid, open_edge_cells);
        let endpoints = complete_endpoints(self.grid, self.fixed, &gaps, false);
        if endpoints.entrance == endpoints.exit || !is_passable(endpoints.entrance) {
            return Ok(false);
        }
        let reached_goal = find_nearest_goal(self.grid, endpoints.entrance, &[endpoints.exit], is_passable)?;
        Ok(reached_goal.is_some())
    }
}
