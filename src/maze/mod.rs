//! A maze and its parts: the grid of cells, positions, directions, terrain, and paths through it.

mod cell;
mod cost;
mod direction;
mod goals;
mod grid;
mod mipmap;
mod position;
mod rooms;
mod route;
mod size;
mod terrain;
mod unit;

use std::{fmt, iter};

pub use self::cell::{Cell, Marks};
pub use self::cost::Cost;
pub use self::direction::{DiagonalRule, Direction};
pub use self::goals::{GoalMode, GoalSet};
pub use self::grid::Grid;
pub use self::mipmap::{PathMipmap, PathMipmaps};
pub use self::position::{Position, parse_number_pair};
pub use self::route::{Answer, GoalVisit, PathCost, Route};
pub use self::size::{MAX_IMAGE_SIDE, MAX_SIDE, Size};
pub use self::terrain::{MAX_COST_COUNT, Terrain};
pub use self::unit::{MoveOffsets, Unit};
use crate::collections::AllocResult;
use crate::locale::message;

/// A grid with an entrance and at least one goal. The entrance may be a goal.
#[derive(Debug, Default)]
pub struct Maze {
    pub grid: Grid,
    /// The cell index of the entrance. [`Size::get_position`] converts it to a row and a column.
    pub entrance: usize,
    /// The cell index of the exit: the only goal, or the first of several in reading order.
    pub exit: usize,
    /// The goals other than `exit`. [`Maze::set_goals`] sets both.
    pub other_goals: GoalSet,
    pub goal_mode: GoalMode,
    pub name: MazeName,
}

impl Maze {
    /// A maze with one goal.
    pub fn new(grid: Grid, entrance: usize, exit: usize, name: MazeName) -> Maze {
        Maze {
            grid,
            entrance,
            exit,
            name,
            ..Maze::default()
        }
    }

    /// In cells. [`Grid::get_display_size`] is in the maze's unit.
    pub fn get_size(&self) -> Size {
        self.grid.size
    }

    /// Replaces the goals with the cell indices in `goals`, of which there must be at least one.
    pub fn set_goals(&mut self, goals: impl IntoIterator<Item = usize>) {
        let goals = GoalSet::from_iter(goals);
        let (&exit, other_goals) = goals.as_slice().split_first().expect("a maze has a goal");
        self.exit = exit;
        self.other_goals = other_goals.iter().copied().collect();
    }

    /// Yields the cell index of every goal, starting with the exit.
    pub fn iter_goals(&self) -> impl Iterator<Item = usize> + Clone {
        iter::once(self.exit).chain(self.other_goals.as_slice().iter().copied())
    }

    pub fn count_goals(&self) -> usize {
        1 + self.other_goals.as_slice().len()
    }

    pub fn has_several_goals(&self) -> bool {
        self.count_goals() > 1
    }

    pub fn is_goal(&self, cell_index: usize) -> bool {
        cell_index == self.exit || self.other_goals.contains(cell_index)
    }

    pub fn is_endpoint(&self, cell_index: usize) -> bool {
        cell_index == self.entrance || self.is_goal(cell_index)
    }

    /// Whether both mazes have the same walls, terrain, endpoints, unit and goal mode. Search marks and names are
    /// ignored.
    pub fn has_same_layout(&self, other: &Maze) -> bool {
        let is_same_cell = |cell_index: usize| {
            self.grid.get_cell(cell_index).is_wall() == other.grid.get_cell(cell_index).is_wall()
                && self.grid.terrain.get_cost(cell_index) == other.grid.terrain.get_cost(cell_index)
        };
        self.get_size() == other.get_size()
            && self.grid.unit == other.grid.unit
            && self.goal_mode == other.goal_mode
            && self.entrance == other.entrance
            && self.iter_goals().eq(other.iter_goals())
            && (0..self.get_size().get_padded_area()).all(is_same_cell)
    }

    /// Copies everything but the cells, in constant time. Every row of the copy still needs [`Grid::initialize_row`].
    pub fn clone_without_cells(&self) -> AllocResult<Maze> {
        let mut grid = Grid::new(self.get_size())?;
        grid.terrain = self.grid.terrain.clone();
        grid.base = self.grid.base;
        grid.unit = self.grid.unit;
        Ok(Maze {
            grid,
            entrance: self.entrance,
            exit: self.exit,
            other_goals: self.other_goals.clone(),
            goal_mode: self.goal_mode,
            name: self.name.clone(),
        })
    }

    pub fn try_clone(&self) -> AllocResult<Maze> {
        let mut copy = self.clone_without_cells()?;
        copy.grid.get_cells_mut().copy_from_slice(self.grid.get_cells());
        Ok(copy)
    }
}

/// Where a maze came from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum MazeName {
    /// The maze code that generates exactly this maze.
    Code(String),
    /// The path of the file that it was read from.
    File(String),
    #[default]
    Edited,
}

impl fmt::Display for MazeName {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            MazeName::Code(code) => formatter.write_str(code),
            // A control character would break the line of a title or a summary.
            MazeName::File(path) => formatter.write_str(&path.replace(char::is_control, "?")),
            MazeName::Edited => formatter.write_str(&message!("maze-name-edited")),
        }
    }
}
