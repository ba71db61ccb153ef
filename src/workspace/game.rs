//! A game: the player's walk from the entrance, the goals that it has collected, its elapsed time and its hint count.

use std::collections::HashSet;
use std::time::Duration;

use itertools::Itertools as _;

use crate::maze::{DiagonalRule, Direction, GoalVisit, Grid, Maze, Position};
use crate::path::check::Walk;

const SECONDS_PER_MINUTE: u64 = 60;

#[derive(Clone, Debug)]
pub struct Game {
    pub walk: Walk,
    /// The goals that the player has collected, in order.
    pub goal_visits: Vec<GoalVisit>,
    visited_goals: HashSet<usize>,
    pub elapsed: Duration,
    pub hint_count: usize,
    /// The rule when the game began. A later change of the settings does not affect it.
    pub diagonal_rule: DiagonalRule,
}

impl Game {
    pub fn new(maze: &Maze, diagonal_rule: DiagonalRule) -> Game {
        let mut game = Game {
            walk: Walk::new(maze),
            goal_visits: Vec::new(),
            visited_goals: HashSet::new(),
            elapsed: Duration::ZERO,
            hint_count: 0,
            diagonal_rule,
        };
        game.collect_goal(maze);
        game
    }

    fn collect_goal(&mut self, maze: &Maze) {
        let cell_index = self.walk.cell_index;
        if maze.is_goal(cell_index) && self.visited_goals.insert(cell_index) {
            self.goal_visits.push(GoalVisit {
                cell_index,
                move_count: self.walk.move_count,
            });
        }
    }

    pub fn iter_remaining_goals(&self, maze: &Maze) -> impl Iterator<Item = usize> {
        maze.iter_goals().filter(|goal| !self.visited_goals.contains(goal))
    }

    pub fn has_started(&self) -> bool {
        !self.walk.moves.is_empty()
    }

    pub fn is_won(&self, maze: &Maze) -> bool {
        let required_count = if maze.goal_mode.visits_every_goal() {
            maze.count_goals()
        } else {
            1
        };
        self.goal_visits.len() >= required_count
    }

    /// Moves the player one cell or room if that is legal, and returns whether it was.
    pub fn try_move(&mut self, direction: Direction, maze: &Maze) -> bool {
        let is_legal = !self.is_won(maze)
            && maze
                .grid
                .allows_move(self.walk.cell_index, direction, self.diagonal_rule);
        if is_legal {
            self.walk.add_move(direction, &maze.grid);
            self.collect_goal(maze);
        }
        is_legal
    }

    /// Moves in `direction`, and then along the corridor up to a junction, a dead end or an endpoint.
    pub fn run_to_junction(&mut self, mut direction: Direction, maze: &Maze) {
        while self.try_move(direction, maze) {
            let cell_index = self.walk.cell_index;
            if direction.is_diagonal() || maze.is_endpoint(cell_index) {
                return;
            }
            let backward = direction.get_opposite();
            let onward_directions = Direction::CARDINAL
                .into_iter()
                .filter(|&onward| onward != backward && maze.grid.allows_move(cell_index, onward, DiagonalRule::None));
            match onward_directions.exactly_one() {
                Ok(onward) => direction = onward,
                Err(_) => return,
            }
        }
    }

    /// Finds moves to `target_cell` of which each reduces the distance, so it never finds a path around a wall.
    pub fn find_direct_moves(&self, target_cell: Position, grid: &Grid) -> Option<Vec<Direction>> {
        let target = grid.get_unit_position(grid.size.get_index(target_cell));
        let get_distance = |cell_index: usize| grid.get_unit_position(cell_index).get_squared_distance(target);
        let mut cell_index = self.walk.cell_index;
        let mut moves = Vec::new();
        while get_distance(cell_index) > 0 {
            let directions = self.diagonal_rule.get_directions().iter().copied();
            let direction = directions
                .filter(|&direction| grid.allows_move(cell_index, direction, self.diagonal_rule))
                .min_by_key(|&direction| get_distance(grid.apply_move(cell_index, direction)))?;
            let neighbor = grid.apply_move(cell_index, direction);
            if get_distance(neighbor) >= get_distance(cell_index) {
                return None;
            }
            moves.push(direction);
            cell_index = neighbor;
        }
        Some(moves)
    }

    /// Minutes and seconds, such as `1:05`.
    pub fn format_elapsed_time(&self) -> String {
        let seconds = self.elapsed.as_secs();
        format!("{}:{:02}", seconds / SECONDS_PER_MINUTE, seconds % SECONDS_PER_MINUTE)
    }
}
