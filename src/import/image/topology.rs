//! Properties of a grid that tell a maze from other patterns that fit the same pixels.

use itertools::Itertools as _;

use super::geometry::{Axis, compute_share, compute_true_share};
use crate::collections::{AllocResult, FallibleVec};
use crate::maze::{Grid, Position, Size};

/// A maze's outer wall has at most two gaps.
pub const MAX_GAP_COUNT: usize = 2;
/// A grid with a shorter side has no room for a maze inside a corridor.
const MIN_RINGED_SIDE: usize = 7;

/// In a shorter line, a gap is as likely a passage of an inner wall.
const MIN_WALL_LINE_LENGTH_PER_GAP: usize = 15;

/// A rectangle of cells. All four bounds are inclusive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellRect {
    pub top: usize,
    pub bottom: usize,
    pub left: usize,
    pub right: usize,
}

impl CellRect {
    pub fn from_size(size: Size) -> CellRect {
        CellRect {
            top: 0,
            bottom: size.height - 1,
            left: 0,
            right: size.width - 1,
        }
    }

    pub fn get_size(self) -> Size {
        Size::new(self.right + 1 - self.left, self.bottom + 1 - self.top)
    }

    /// The rectangle inside the perimeter.
    pub fn remove_perimeter(self) -> CellRect {
        CellRect {
            top: self.top + 1,
            bottom: self.bottom - 1,
            left: self.left + 1,
            right: self.right - 1,
        }
    }

    pub fn list_perimeter(self) -> Vec<Position> {
        let rows = [self.top, self.bottom]
            .into_iter()
            .cartesian_product(self.left..=self.right);
        let columns = (self.top + 1..self.bottom).cartesian_product([self.left, self.right]);
        rows.chain(columns)
            .map(|(row, column)| Position::new(row, column))
            .collect()
    }
}

pub fn is_floor(grid: &Grid, position: Position) -> bool {
    grid.is_open(grid.size.get_index(position))
}

/// Whether `rect` has wall at every even row and column, and floor at every odd row and column.
pub fn has_posts(grid: &Grid, rect: CellRect) -> bool {
    let Size { width, height } = rect.get_size();
    let matches_lattice = |row: usize| {
        let mut columns = (row % 2..width).step_by(2);
        columns.all(|column| is_floor(grid, Position::new(rect.top + row, rect.left + column)) == (row % 2 == 1))
    };
    width % 2 == 1 && height % 2 == 1 && (0..height).all(matches_lattice)
}

pub fn copy_cells(grid: &Grid, rect: CellRect) -> AllocResult<Grid> {
    let mut copy = Grid::new(rect.get_size())?;
    for row in rect.top..=rect.bottom {
        let cells = &grid.get_row(row)[rect.left..=rect.right];
        copy.initialize_row(row - rect.top).copy_from_slice(cells);
    }
    Ok(copy)
}

/// The side of the largest squares that tile `grid` and are each all wall or all floor.
pub fn find_uniform_square_side(grid: &Grid) -> usize {
    let Size { width, height } = grid.size;
    let is_uniform = |side: usize| {
        (0..height).all(|row| {
            let cells = grid.get_row(row);
            cells == grid.get_row(row - row % side) && cells.chunks(side).all(|chunk| chunk.iter().all_equal())
        })
    };
    let mut sides =
        (2..=width.min(height) / 2).filter(|&side| width.is_multiple_of(side) && height.is_multiple_of(side));
    sides.rfind(|&side| is_uniform(side)).unwrap_or(1)
}

#[derive(Debug)]
pub struct Topology {
    /// The share of wall in the outer edge.
    pub border_share: f32,
    /// The share of wall inside the outer edge.
    pub inner_wall_share: f32,
    /// The share of the floor that its largest connected component has.
    pub connected_share: f32,
    /// Whether a corridor runs all round. The outer wall of a maze looks like that if its floor is taken for wall.
    pub has_ring_corridor: bool,
    /// Whether a strip of floor between two walls runs right across, as it does between a maze and its caption.
    pub is_split: bool,
    /// Whether a path joins the two ends.
    pub has_path: bool,
}

impl Topology {
    /// `ends` are the cell indices of the entrance and the exit.
    pub fn measure_grid(grid: &Grid, ends: [usize; 2]) -> AllocResult<Topology> {
        let border = grid.get_border_indices();
        let border_wall_count = border.len() - grid.find_border_gaps().len();
        let wall_count = grid.count_walls();
        let area = grid.size.get_area();

        let mut is_visited = FallibleVec::<bool>::new_zeroed(grid.get_cells().len())?;
        let mut largest_area = fill_component(grid, ends[0], &mut is_visited)?;
        let has_path = is_visited[ends[1]];
        for cell_index in 0..grid.get_cells().len() {
            largest_area = largest_area.max(fill_component(grid, cell_index, &mut is_visited)?);
        }
        Ok(Topology {
            border_share: compute_true_share(border.iter().map(|&cell_index| !grid.is_open(cell_index))),
            inner_wall_share: compute_share(wall_count - border_wall_count, area - border.len()),
            connected_share: compute_share(largest_area, area - wall_count),
            has_ring_corridor: has_ring_corridor(grid),
            is_split: Axis::BOTH.into_iter().any(|axis| is_split(grid, axis)),
            has_path,
        })
    }
}

fn has_ring_corridor(grid: &Grid) -> bool {
    if grid.size.width.min(grid.size.height) < MIN_RINGED_SIDE {
        return false;
    }
    let edge = CellRect::from_size(grid.size);
    [edge, edge.remove_perimeter()].into_iter().any(|ring| {
        let walls = ring
            .list_perimeter()
            .into_iter()
            .filter(|&position| !is_floor(grid, position));
        walls.count() <= MAX_GAP_COUNT
    })
}

fn is_split(grid: &Grid, axis: Axis) -> bool {
    let line_length = axis.get_perpendicular().get_length(grid.size);
    let count_floor = |index: usize| {
        let positions = (0..line_length).map(|offset| axis.order_pair(index, offset));
        positions
            .filter(|&[column, row]| is_floor(grid, Position::new(row, column)))
            .count()
    };
    let mut floor_counts = (0..axis.get_length(grid.size)).map(count_floor).collect_vec();
    floor_counts.dedup();
    let is_wall_line =
        |floor_count: usize| floor_count * MIN_WALL_LINE_LENGTH_PER_GAP <= line_length && floor_count <= MAX_GAP_COUNT;
    let mut triples = floor_counts.array_windows();
    triples.any(|&[before, middle, after]| middle == line_length && is_wall_line(before) && is_wall_line(after))
}

/// Visits the unvisited floor that is reachable from `start`, and returns the number of those cells.
fn fill_component(grid: &Grid, start: usize, is_visited: &mut [bool]) -> AllocResult<usize> {
    if is_visited[start] || !grid.is_open(start) {
        return Ok(0);
    }
    let mut cell_count = 0;
    let mut stack = FallibleVec::default();
    is_visited[start] = true;
    stack.push(start)?;
    while let Some(cell_index) = stack.pop() {
        cell_count += 1;
        for neighbor in grid.size.get_cardinal_neighbors(cell_index) {
            if grid.is_open(neighbor) && !is_visited[neighbor] {
                is_visited[neighbor] = true;
                stack.push(neighbor)?;
            }
        }
    }
    Ok(cell_count)
}

#[cfg(test)]
mod tests {
    use super::{Position, Topology, find_uniform_square_side};
    use crate::import::image::fixtures::parse_grid;

    #[test]
    fn separated_ends_have_no_path() {
        let grid = parse_grid(&["#######", "#   # #", "#######"]);
        let ends = [1, 5].map(|column| grid.size.get_index(Position::new(1, column)));
        let topology = Topology::measure_grid(&grid, ends).unwrap();
        assert_eq!((topology.border_share, topology.connected_share), (1.0, 0.75));
        assert!(!topology.has_path);
    }

    #[test]
    fn doubled_grid_has_uniform_squares() {
        assert_eq!(
            find_uniform_square_side(&parse_grid(&["##  ", "##  ", "    ", "    "])),
            2
        );
        assert_eq!(
            find_uniform_square_side(&parse_grid(&["##  ", "##  ", "   #", "    "])),
            1
        );
    }
}
