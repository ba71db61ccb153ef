//! The graph whose vertices are the marked cells and the endpoints, and whose edges are the moves between them.

use crate::collections::{AllocResult, FallibleVec};
use crate::maze::{DiagonalRule, Direction, Maze, Unit};

/// One bit for each direction.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct DirectionSet(u8);

impl DirectionSet {
    pub fn insert(&mut self, direction: Direction) {
        self.0 |= 1 << direction as u8;
    }

    pub fn insert_all(&mut self, other: DirectionSet) {
        self.0 |= other.0;
    }

    pub fn intersects(self, other: DirectionSet) -> bool {
        self.0 & other.0 != 0
    }

    pub fn remove(&mut self, direction: Direction) {
        self.0 &= !(1 << direction as u8);
    }

    pub fn contains(self, direction: Direction) -> bool {
        self.0 & 1 << direction as u8 != 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(self) -> impl Iterator<Item = Direction> {
        Direction::ALL
            .into_iter()
            .filter(move |&direction| self.contains(direction))
    }
}

pub struct MarkGraph<'a> {
    pub maze: &'a Maze,
    pub diagonal_rule: DiagonalRule,
    /// The goal at which the path ends.
    pub exit: usize,
    /// Grid indices, including the entrance and `exit`.
    pub vertices: FallibleVec<usize>,
    /// By grid index.
    pub is_vertex: FallibleVec<bool>,
}

/// The result of a breadth-first search from the entrance.
pub struct SearchTree {
    /// By grid index, the move that first entered each cell.
    pub entering_moves: FallibleVec<Option<Direction>>,
    pub farthest_cell: usize,
}

impl<'a> MarkGraph<'a> {
    /// `marked_cells` excludes the endpoints.
    pub fn new(
        maze: &'a Maze,
        diagonal_rule: DiagonalRule,
        marked_cells: impl Iterator<Item = usize>,
    ) -> AllocResult<Self> {
        let mut vertices = FallibleVec::default();
        let mut is_vertex = FallibleVec::new_zeroed(maze.grid.get_cells().len())?;
        for cell_index in marked_cells.chain([maze.entrance]) {
            vertices.push(cell_index)?;
            is_vertex[cell_index] = true;
        }
        let mut graph = MarkGraph {
            maze,
            diagonal_rule,
            exit: maze.exit,
            vertices,
            is_vertex,
        };
        if maze.has_several_goals() {
            graph.exit = graph.find_final_goal()?;
        }
        if graph.exit != maze.entrance {
            graph.vertices.push(graph.exit)?;
            graph.is_vertex[graph.exit] = true;
        }
        Ok(graph)
    }

    /// The goal next to the mark that is farthest from the entrance, or else one next to any mark.
    fn find_final_goal(&self) -> AllocResult<usize> {
        let maze = self.maze;
        if maze.is_goal(maze.entrance) {
            return Ok(maze.entrance);
        }
        let find_adjacent_goal = |&cell_index: &usize| {
            let directions = self.diagonal_rule.get_directions().iter();
            directions
                .filter(|&&direction| maze.grid.allows_move(cell_index, direction, self.diagonal_rule))
                .map(|&direction| maze.grid.apply_move(cell_index, direction))
                .find(|&neighbor| maze.is_goal(neighbor))
        };
        let farthest_cell = self.search_from_entrance(self.diagonal_rule)?.farthest_cell;
        let goal = [farthest_cell]
            .iter()
            .chain(self.vertices.iter())
            .find_map(find_adjacent_goal);
        Ok(goal.unwrap_or(maze.exit))
    }

    /// The number of vertices other than the two endpoints.
    pub fn count_marks(&self) -> usize {
        self.vertices.len() - 1 - usize::from(self.exit != self.maze.entrance)
    }

    /// Returns the moves from `cell_index` to cells for which `is_available` is set. A marked wall is an ordinary
    /// vertex, so that validation can report it.
    pub fn get_edges(&self, cell_index: usize, is_available: &[bool], diagonal_rule: DiagonalRule) -> DirectionSet {
        let grid = &self.maze.grid;
        let is_side_open = |side: Direction| grid.is_open(grid.size.get_neighbor(cell_index, side));
        let mut edges = DirectionSet::default();
        for &direction in diagonal_rule.get_directions() {
            let is_door_closed = grid.unit == Unit::Room && !is_side_open(direction);
            if is_door_closed || !is_available[grid.apply_move(cell_index, direction)] {
                continue;
            }
            if diagonal_rule == DiagonalRule::Any
                || direction
                    .get_components()
                    .is_none_or(|sides| sides.into_iter().all(is_side_open))
            {
                edges.insert(direction);
            }
        }
        edges
    }

    pub fn search_from_entrance(&self, diagonal_rule: DiagonalRule) -> AllocResult<SearchTree> {
        let mut entering_moves = FallibleVec::default();
        entering_moves.resize(self.is_vertex.len(), None)?;
        let mut is_unvisited = self.is_vertex.try_clone()?;
        is_unvisited[self.maze.entrance] = false;
        let mut queue = FallibleVec::default();
        queue.push(self.maze.entrance)?;
        let mut queue_index = 0;
        while let Some(&cell_index) = queue.get(queue_index) {
            queue_index += 1;
            for direction in self.get_edges(cell_index, &is_unvisited, diagonal_rule).iter() {
                let neighbor = self.maze.grid.apply_move(cell_index, direction);
                is_unvisited[neighbor] = false;
                entering_moves[neighbor] = Some(direction);
                queue.push(neighbor)?;
            }
        }
        Ok(SearchTree {
            entering_moves,
            farthest_cell: queue[queue.len() - 1],
        })
    }
}

impl SearchTree {
    /// `cell_index` must not be the entrance.
    pub fn contains_cell(&self, cell_index: usize) -> bool {
        self.entering_moves[cell_index].is_some()
    }

    /// Returns the moves from the entrance to `cell_index`.
    pub fn trace_moves(&self, maze: &Maze, mut cell_index: usize) -> AllocResult<FallibleVec<Direction>> {
        let mut moves = FallibleVec::default();
        while let Some(direction) = self.entering_moves[cell_index] {
            moves.push(direction)?;
            cell_index = maze.grid.apply_move(cell_index, direction.get_opposite());
        }
        moves.reverse();
        Ok(moves)
    }
}
