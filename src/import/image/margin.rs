//! Detects rows and columns of wall outside a maze's outer wall: a margin or frame in the color of the walls, or an
//! outer wall that is several cells thick.

use itertools::Itertools as _;

use super::topology::{CellRect, MAX_GAP_COUNT, has_posts, is_floor};
use crate::maze::{Grid, Position};

/// At least one cell in this many is floor just inside a maze's outer wall. A cave map only touches its bounding box.
const MAX_CELLS_PER_FLOOR_CELL: usize = 3;

pub struct WallMargin {
    /// The innermost closed wall.
    pub outer_wall: CellRect,
    /// The posts of a room lattice confirm that the maze ends at `outer_wall`.
    pub has_posts: bool,
    /// The margin covers a gap in `outer_wall`.
    pub has_sealed_gap: bool,
    /// The floor only touches `outer_wall` here and there, as that of a cave does.
    pub is_cave: bool,
}

pub fn find_wall_margin(grid: &Grid) -> Option<WallMargin> {
    // The first row inside the outer wall has more floor cells than the wall has gaps on that side.
    let walls = (1..=MAX_GAP_COUNT).filter_map(|gap_count| find_outer_wall(grid, gap_count));
    let walls = walls.filter(|&wall| has_margin(grid, wall)).collect_vec();
    let outer_wall = *walls.iter().find(|&&wall| has_posts(grid, wall)).or(walls.last())?;
    let inner_ring = outer_wall.remove_perimeter().list_perimeter();
    Some(WallMargin {
        outer_wall,
        has_posts: has_posts(grid, outer_wall),
        has_sealed_gap: has_sealed_gap(grid, outer_wall),
        is_cave: MAX_CELLS_PER_FLOOR_CELL * count_floor(grid, &inner_ring) < inner_ring.len(),
    })
}

fn count_floor(grid: &Grid, positions: &[Position]) -> usize {
    positions.iter().filter(|&&position| is_floor(grid, position)).count()
}

/// The innermost closed wall outside all rows and columns that have more than `gap_count` floor cells.
fn find_outer_wall(grid: &Grid, gap_count: usize) -> Option<CellRect> {
    let is_inner_row = |&row: &usize| {
        let mut floor = (0..grid.size.width).filter(|&column| is_floor(grid, Position::new(row, column)));
        floor.nth(gap_count).is_some()
    };
    let is_inner_column = |&column: &usize| {
        let mut floor = (0..grid.size.height).filter(|&row| is_floor(grid, Position::new(row, column)));
        floor.nth(gap_count).is_some()
    };
    let wall = CellRect {
        top: (0..grid.size.height).find(is_inner_row)?.checked_sub(1)?,
        bottom: (0..grid.size.height).rfind(is_inner_row)? + 1,
        left: (0..grid.size.width).find(is_inner_column)?.checked_sub(1)?,
        right: (0..grid.size.width).rfind(is_inner_column)? + 1,
    };
    let size = wall.get_size();
    // With no more than `gap_count` rooms across, a row of rooms would look like a wall with gaps.
    let is_too_narrow = size.width.min(size.height) <= 2 * gap_count + 1;
    if wall.bottom == grid.size.height || wall.right == grid.size.width || is_too_narrow {
        return None;
    }
    (count_floor(grid, &wall.list_perimeter()) <= MAX_GAP_COUNT).then_some(wall)
}

/// Whether the cells outside `wall` are more than the one extra row and column that a maze of even size has, and
/// contain no floor except gaps that continue straight to the edge of `grid`.
fn has_margin(grid: &Grid, wall: CellRect) -> bool {
    let extra_row_count = grid.size.height - wall.get_size().height;
    let extra_column_count = grid.size.width - wall.get_size().width;
    let is_wide = extra_row_count.max(extra_column_count) > 1;
    if !is_wide && !(has_sealed_gap(grid, wall) && has_posts(grid, wall)) {
        return false;
    }
    let extend_to_edge = |index: usize, first: usize, last: usize, length: usize| match index {
        _ if index < first => 0,
        _ if index > last => length - 1,
        _ => index,
    };
    let mut positions = (0..grid.size.height).cartesian_product(0..grid.size.width);
    positions.all(|(row, column)| {
        let on_wall = Position::new(row.clamp(wall.top, wall.bottom), column.clamp(wall.left, wall.right));
        let on_edge = Position::new(
            extend_to_edge(row, wall.top, wall.bottom, grid.size.height),
            extend_to_edge(column, wall.left, wall.right, grid.size.width),
        );
        !is_floor(grid, Position::new(row, column)) || is_floor(grid, on_wall) && is_floor(grid, on_edge)
    })
}

/// Whether `wall` has a gap that does not reach the edge of `grid`.
fn has_sealed_gap(grid: &Grid, wall: CellRect) -> bool {
    count_floor(grid, &wall.list_perimeter()) > grid.find_border_gaps().len()
}

#[cfg(test)]
mod tests {
    use super::find_wall_margin;
    use crate::import::image::fixtures::parse_grid;
    use crate::maze::Size;

    #[test]
    fn margin_that_seals_a_gap_ends_at_the_posts() {
        let rows = [
            "#######", "## ####", "##   ##", "#### ##", "##   ##", "#######", "#######",
        ];
        let margin = find_wall_margin(&parse_grid(&rows)).unwrap();
        assert_eq!(margin.outer_wall.get_size(), Size::new(5, 5));
        assert!(margin.has_posts && margin.has_sealed_gap);
    }

    #[test]
    fn one_extra_row_and_column_are_cells() {
        let rows = ["######", "#   ##", "### ##", "#   ##", "######", "######"];
        assert!(find_wall_margin(&parse_grid(&rows)).is_none());
    }
}
