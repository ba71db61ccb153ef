//! What the user can change in a draft, apart from its settings.

use std::mem;

use anyhow::{Context as _, Result};

use crate::import::{Draft, PixelRect, Span};
use crate::locale::message;
use crate::maze::{Cell, Maze, MazeName, Position};

/// A click within this share of a room from a thin wall is on the wall.
const THIN_WALL_REACH_SHARE: f64 = 0.2;

/// A point of the picture, in pixels.
pub type PicturePoint = [f64; 2];

/// The index of the span that contains `coordinate`. A thin wall is widened by `reach` pixels on each side.
pub fn find_span(spans: &[Span], coordinate: f64, reach: f64) -> Option<usize> {
    let first_index = spans.partition_point(|span| span.end + reach <= coordinate);
    let mut indices = (first_index..spans.len()).take_while(|&index| spans[index].start - reach <= coordinate);
    let first = indices.next()?;
    if first % 2 == 0 {
        return Some(first);
    }
    Some(indices.next().unwrap_or(first))
}

pub fn find_cell(draft: &Draft, point: PicturePoint) -> Option<Position> {
    let [column, row] = [0, 1].map(|axis| {
        let spans = &draft.spans[axis];
        let mut reach = 0.0;
        if draft.has_thin_walls {
            reach = THIN_WALL_REACH_SHARE * spans[1].get_length();
        }
        find_span(spans, point[axis], reach)
    });
    Some(Position::new(row?, column?))
}

pub fn get_cell_center(draft: &Draft, cell: Position) -> PicturePoint {
    [
        draft.spans[0][cell.column].get_center(),
        draft.spans[1][cell.row].get_center(),
    ]
}

/// An end in the cell is removed.
pub fn flip_cell(draft: &mut Draft, cell: Position) {
    let cell_index = draft.grid.size.get_index(cell);
    draft
        .grid
        .set_cell(cell_index, Cell::from_is_wall(draft.grid.is_open(cell_index)));
    clear_cell(draft, cell);
}

/// `end_index` is 0 for the entrance and 1 for the exit. The cell becomes floor.
pub fn place_end(draft: &mut Draft, end_index: usize, cell: Position) {
    draft.grid.set_cell(draft.grid.size.get_index(cell), Cell::FLOOR);
    clear_cell(draft, cell);
    draft.ends[end_index] = Some(cell);
}

fn clear_cell(draft: &mut Draft, cell: Position) {
    for mark in draft.ends.iter_mut().chain([&mut draft.unclear_cell]) {
        mark.take_if(|position| *position == cell);
    }
}

/// Fails, and changes nothing, if an end is missing. Otherwise it takes the grid out of `draft`.
pub fn take_maze(draft: &mut Draft, name: MazeName) -> Result<Maze> {
    let entrance = draft.ends[0].with_context(|| message!("preview-entrance-missing"))?;
    let exit = draft.ends[1].with_context(|| message!("preview-exit-missing"))?;
    let size = draft.grid.size;
    let grid = mem::take(&mut draft.grid);
    Ok(Maze::new(grid, size.get_index(entrance), size.get_index(exit), name))
}

/// A corner of the crop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Corner {
    pub is_right: bool,
    pub is_bottom: bool,
}

impl Corner {
    pub const TOP_LEFT: Corner = Corner::new(false, false);
    pub const BOTTOM_RIGHT: Corner = Corner::new(true, true);
    pub const ALL: [Corner; 4] = [
        Corner::TOP_LEFT,
        Corner::new(true, false),
        Corner::new(false, true),
        Corner::BOTTOM_RIGHT,
    ];

    const fn new(is_right: bool, is_bottom: bool) -> Corner {
        Corner { is_right, is_bottom }
    }

    pub fn get_point(self, crop: PixelRect) -> PicturePoint {
        let x = if self.is_right { crop.right } else { crop.left };
        let y = if self.is_bottom { crop.bottom } else { crop.top };
        [x as f64, y as f64]
    }

    /// Moves this corner of `crop` toward `point`. The crop stays inside `limits`, and keeps at least one pixel.
    pub fn move_to(self, crop: &mut PixelRect, point: PicturePoint, limits: PixelRect) {
        let [x, y] = point.map(|coordinate| coordinate.round() as usize);
        if self.is_right {
            crop.right = x.clamp(crop.left + 1, limits.right);
        } else {
            crop.left = x.min(crop.right - 1);
        }
        if self.is_bottom {
            crop.bottom = y.clamp(crop.top + 1, limits.bottom);
        } else {
            crop.top = y.min(crop.bottom - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Span, find_span};

    #[test]
    fn thin_wall_takes_the_coordinates_within_reach() {
        let spans = [(0.0, 1.0), (1.0, 20.0), (20.0, 21.0)].map(|(start, end)| Span { start, end });
        let indices = [-5.0, -2.0, 3.0, 10.0, 18.0, 23.0, 26.0].map(|coordinate| find_span(&spans, coordinate, 4.0));
        assert_eq!(indices, [None, Some(0), Some(0), Some(1), Some(2), Some(2), None]);
        assert_eq!(find_span(&spans, 19.9, 0.0), Some(1));
    }
}
