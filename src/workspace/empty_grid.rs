//! A maze with no inner walls, for the user to draw on.

use anyhow::{Result, ensure};

use crate::locale::message;
use crate::maze::{Cell, Grid, Maze, MazeName, Position, Size};

/// Files that are saved from an empty grid are named after it.
const MAZE_NAME: &str = "empty";

#[derive(Clone, Copy)]
pub struct EmptyGrid {
    /// It includes the border.
    pub size: Size,
    pub has_border: bool,
}

impl EmptyGrid {
    /// The entrance is the top left floor cell, and the exit is the bottom right one.
    pub(super) fn create_maze(self) -> Result<Maze> {
        let size = self.size.check_limit()?;
        let border_width = usize::from(self.has_border);
        let floor_rows = border_width..size.height.saturating_sub(border_width);
        let floor_columns = border_width..size.width.saturating_sub(border_width);
        ensure!(
            floor_rows.len() * floor_columns.len() >= 2,
            message!("window-empty-grid-too-small", size)
        );
        let mut grid = Grid::new(size)?;
        for row in 0..size.height {
            let cells = grid.initialize_row(row);
            cells.fill(Cell::WALL);
            if floor_rows.contains(&row) {
                cells[floor_columns.clone()].fill(Cell::FLOOR);
            }
        }
        Ok(Maze {
            grid,
            entrance: size.get_index(Position::new(floor_rows.start, floor_columns.start)),
            exit: size.get_index(Position::new(floor_rows.end - 1, floor_columns.end - 1)),
            name: MazeName::File(MAZE_NAME.into()),
            ..Maze::default()
        })
    }
}
