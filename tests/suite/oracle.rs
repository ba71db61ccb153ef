//! The test oracle: a maze as rows of booleans, searched by the `pathfinding` crate and not by the code under test.

use std::cmp::Ordering;

use itertools::iproduct;
use pathfinding::prelude::{bfs, bfs_reach, dijkstra};
use pixelmaze::maze::{Direction, Maze};

/// A row and a column.
type Coordinates = (usize, usize);

const CARDINAL_NEIGHBOR_COUNT: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct ReferenceMaze {
    /// Indexed by row and then by column.
    pub walls: Vec<Vec<bool>>,
    pub entrance: Coordinates,
    pub exit: Coordinates,
}

impl ReferenceMaze {
    /// Copies the walls and the endpoints. Terrain and search marks are ignored.
    pub fn from_maze(maze: &Maze) -> ReferenceMaze {
        let get_coordinates = |cell_index: usize| {
            let position = maze.get_size().get_position(cell_index);
            (position.row, position.column)
        };
        let rows = maze.grid.iter_rows();
        ReferenceMaze {
            walls: rows
                .map(|row| row.iter().map(|cell| cell.is_wall()).collect())
                .collect(),
            entrance: get_coordinates(maze.entrance),
            exit: get_coordinates(maze.exit),
        }
    }

    /// In `rows`, `#` is wall, `S` is the entrance, `E` is the exit, and any other character is floor.
    pub fn from_rows(rows: &[&str]) -> ReferenceMaze {
        let parse_row = |row: &&str| row.chars().map(|symbol| symbol == '#').collect();
        ReferenceMaze {
            walls: rows.iter().map(parse_row).collect(),
            entrance: find_symbol(rows, 'S'),
            exit: find_symbol(rows, 'E'),
        }
    }

    pub fn is_wall(&self, cell: Coordinates) -> bool {
        let (row, column) = cell;
        self.walls[row][column]
    }

    fn is_in_bounds(&self, cell: Coordinates) -> bool {
        let (row, column) = cell;
        row < self.walls.len() && column < self.walls[0].len()
    }

    pub fn is_on_border(&self, cell: Coordinates) -> bool {
        self.get_neighbors(cell).len() < CARDINAL_NEIGHBOR_COUNT
    }

    /// The adjacent cells inside the maze, walls included.
    fn get_neighbors(&self, cell: Coordinates) -> Vec<Coordinates> {
        Direction::CARDINAL
            .into_iter()
            .filter_map(|direction| apply_move(cell, direction))
            .filter(|&neighbor| self.is_in_bounds(neighbor))
            .collect()
    }

    pub fn get_open_neighbors(&self, cell: Coordinates) -> Vec<Coordinates> {
        let mut neighbors = self.get_neighbors(cell);
        neighbors.retain(|&neighbor| !self.is_wall(neighbor));
        neighbors
    }

    /// In row-major order.
    pub fn list_floor_cells(&self) -> Vec<Coordinates> {
        iproduct!(0..self.walls.len(), 0..self.walls[0].len())
            .filter(|&cell| !self.is_wall(cell))
            .collect()
    }

    /// The cells of a shortest path, `start` and `goal` included.
    pub fn find_path(&self, start: Coordinates, goal: Coordinates) -> Option<Vec<Coordinates>> {
        bfs(&start, |&cell| self.get_open_neighbors(cell), |&cell| cell == goal)
    }

    /// `None` if there is no path from the entrance to the exit.
    pub fn count_fewest_moves(&self) -> Option<usize> {
        let path = self.find_path(self.entrance, self.exit)?;
        Some(path.len() - 1)
    }

    /// The key presses that follow a shortest path. `key_names` is in the order up, down, left, right.
    pub fn list_keys_to_exit(&self, key_names: [&'static str; 4]) -> Vec<&'static str> {
        let [up_key, down_key, left_key, right_key] = key_names;
        let path = self.find_path(self.entrance, self.exit).expect("the maze has a path");
        let mut keys = Vec::new();
        for &[(row, column), (next_row, next_column)] in path.array_windows() {
            keys.push(match next_row.cmp(&row) {
                Ordering::Less => up_key,
                Ordering::Greater => down_key,
                Ordering::Equal if next_column < column => left_key,
                Ordering::Equal => right_key,
            });
        }
        keys
    }

    /// The number of cells that can be reached from the entrance, which is one of them.
    pub fn count_reachable(&self) -> usize {
        bfs_reach(self.entrance, |&cell| self.get_open_neighbors(cell)).count()
    }

    /// The number of edges beyond those of a spanning tree. The floor must be connected.
    pub fn count_loops(&self) -> usize {
        let floor_cells = self.list_floor_cells();
        let degrees = floor_cells.iter().map(|&cell| self.get_open_neighbors(cell).len());
        let edge_count = degrees.sum::<usize>() / 2;
        let tree_edge_count = floor_cells.len() - 1;
        edge_count - tree_edge_count
    }

    /// The minimum number of inner walls that must be removed to connect the entrance to the exit.
    pub fn count_fewest_walls_crossed(&self) -> usize {
        let get_successors = |cell: &Coordinates| -> Vec<(Coordinates, usize)> {
            self.get_neighbors(*cell)
                .into_iter()
                .filter(|&neighbor| neighbor == self.exit || !self.is_on_border(neighbor))
                .map(|neighbor| (neighbor, usize::from(self.is_wall(neighbor))))
                .collect()
        };
        let (_path, wall_count) = dijkstra(&self.entrance, get_successors, |&cell| cell == self.exit).unwrap();
        wall_count
    }

    /// The cells that `moves` visit from the entrance, or `None` unless all are legal and they end at the exit.
    pub fn follow_moves(&self, moves: &[Direction]) -> Option<Vec<Coordinates>> {
        let mut current_cell = self.entrance;
        let mut visited_cells = vec![current_cell];
        for &direction in moves {
            current_cell = apply_move(current_cell, direction)?;
            if !self.is_in_bounds(current_cell) || self.is_wall(current_cell) {
                return None;
            }
            visited_cells.push(current_cell);
        }
        (current_cell == self.exit).then_some(visited_cells)
    }
}

/// `None` if `direction` is diagonal, or leads to a negative row or column.
fn apply_move(cell: Coordinates, direction: Direction) -> Option<Coordinates> {
    let (row, column) = cell;
    match direction {
        Direction::Up => Some((row.checked_sub(1)?, column)),
        Direction::Down => Some((row + 1, column)),
        Direction::Left => Some((row, column.checked_sub(1)?)),
        Direction::Right => Some((row, column + 1)),
        _ => None,
    }
}

fn find_symbol(rows: &[&str], symbol: char) -> Coordinates {
    for (row, text) in rows.iter().enumerate() {
        if let Some(column) = text.find(symbol) {
            return (row, column);
        }
    }
    panic!("no '{symbol}' in the rows {rows:?}");
}
