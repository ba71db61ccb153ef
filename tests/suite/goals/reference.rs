//! Textbook searches over (position, goals visited), written from the manual. They share no code with the solvers.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::f64::consts::SQRT_2;

use itertools::iproduct;
use pixelmaze::maze::{DiagonalRule, Direction, GoalMode, Maze, Position, Unit};

/// A row and a column, in the maze's unit.
pub type Vertex = (i32, i32);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    pub vertex: Vertex,
    /// Empty once the problem is solved.
    pub remaining_goals: BTreeSet<Vertex>,
}

#[derive(Clone)]
pub struct ReferenceGraph {
    /// The cost of each floor cell, by its row and column in cells.
    pub cell_costs: BTreeMap<Vertex, f64>,
    pub is_in_rooms: bool,
    pub diagonal_rule: DiagonalRule,
    pub entrance: Vertex,
    pub goals: BTreeSet<Vertex>,
    pub visits_every_goal: bool,
}

#[derive(Debug, Default, PartialEq)]
pub struct ReferenceResult {
    /// `None` if there is no path.
    pub moves: Option<Vec<Direction>>,
    pub expanded: u32,
    pub reached: u32,
}

impl ReferenceGraph {
    pub fn from_maze(maze: &Maze, diagonal_rule: DiagonalRule) -> ReferenceGraph {
        let size = maze.get_size();
        let is_in_rooms = maze.grid.unit == Unit::Room;
        let to_vertex = |cell_index: usize| {
            let position = size.get_position(cell_index);
            let divisor = if is_in_rooms { 2 } else { 1 };
            (position.row as i32 / divisor, position.column as i32 / divisor)
        };
        let mut cell_costs = BTreeMap::new();
        for (row, column) in iproduct!(0..size.height, 0..size.width) {
            let cell_index = size.get_index(Position::new(row, column));
            if !maze.grid.get_cell(cell_index).is_wall() {
                cell_costs.insert(
                    (row as i32, column as i32),
                    maze.grid.terrain.get_cost(cell_index).to_f64(),
                );
            }
        }
        ReferenceGraph {
            cell_costs,
            is_in_rooms,
            diagonal_rule,
            entrance: to_vertex(maze.entrance),
            goals: maze.iter_goals().map(to_vertex).collect(),
            visits_every_goal: maze.goal_mode != GoalMode::Any,
        }
    }

    pub fn to_cell(&self, (row, column): Vertex) -> Vertex {
        if self.is_in_rooms {
            (2 * row + 1, 2 * column + 1)
        } else {
            (row, column)
        }
    }

    pub fn list_vertices(&self) -> Vec<Vertex> {
        let cells = self.cell_costs.keys().copied();
        if !self.is_in_rooms {
            return cells.collect();
        }
        let rooms = cells.filter(|(row, column)| row % 2 == 1 && column % 2 == 1);
        rooms.map(|(row, column)| (row / 2, column / 2)).collect()
    }

    /// Where a move leads and what it costs, if it is legal.
    pub fn try_move(&self, vertex: Vertex, direction: Direction) -> Option<(Vertex, f64)> {
        let (row_delta, column_delta) = direction.get_delta();
        let target = (vertex.0 + row_delta, vertex.1 + column_delta);
        let cost = *self.cell_costs.get(&self.to_cell(target))?;
        let (row, column) = self.to_cell(vertex);
        let sides = [(row + row_delta, column), (row, column + column_delta)];
        let are_sides_open = sides.iter().all(|side| self.cell_costs.contains_key(side));
        if row_delta == 0 || column_delta == 0 {
            // Between rooms, one of the sides is the door.
            return are_sides_open.then_some((target, cost));
        }
        let is_legal = match self.diagonal_rule {
            DiagonalRule::None => false,
            DiagonalRule::Clear => are_sides_open,
            DiagonalRule::Any => true,
        };
        is_legal.then_some((target, cost * SQRT_2))
    }

    pub fn enter_vertex(&self, vertex: Vertex, goals: &BTreeSet<Vertex>) -> State {
        let mut remaining_goals = goals.clone();
        if remaining_goals.remove(&vertex) && !self.visits_every_goal {
            remaining_goals.clear();
        }
        State {
            vertex,
            remaining_goals,
        }
    }

    pub fn get_start(&self) -> State {
        self.enter_vertex(self.entrance, &self.goals)
    }

    pub fn list_successors(&self, state: &State) -> Vec<(Direction, State, f64)> {
        let try_direction = |direction: Direction| {
            let (vertex, cost) = self.try_move(state.vertex, direction)?;
            Some((direction, self.enter_vertex(vertex, &state.remaining_goals), cost))
        };
        Direction::ALL.into_iter().filter_map(try_direction).collect()
    }

    /// Returns the last state and the cost. Panics at an illegal move, or one after the problem is solved.
    pub fn follow_moves(&self, moves: &[Direction]) -> (State, f64) {
        let mut state = self.get_start();
        let mut total_cost = 0.0;
        for &direction in moves {
            assert!(!state.remaining_goals.is_empty(), "the path goes on after its end");
            let (vertex, cost) = self.try_move(state.vertex, direction).expect("the move is legal");
            state = self.enter_vertex(vertex, &state.remaining_goals);
            total_cost += cost;
        }
        (state, total_cost)
    }

    /// Bellman and Ford's algorithm, with a queue.
    pub fn find_least_cost(&self) -> Option<f64> {
        let mut costs = BTreeMap::from([(self.get_start(), 0.0)]);
        let mut queue = VecDeque::from([self.get_start()]);
        while let Some(state) = queue.pop_front() {
            for (_, successor, move_cost) in self.list_successors(&state) {
                let cost = costs[&state] + move_cost;
                if costs.get(&successor).is_none_or(|&known_cost| cost < known_cost) {
                    costs.insert(successor.clone(), cost);
                    queue.push_back(successor);
                }
            }
        }
        let solved_states = costs.into_iter().filter(|(state, _)| state.remaining_goals.is_empty());
        solved_states.map(|(_, cost)| cost).min_by(f64::total_cmp)
    }

    /// The fewest moves from `start` to each vertex that can be reached.
    pub fn measure_distances(&self, start: Vertex) -> BTreeMap<Vertex, usize> {
        let mut distances = BTreeMap::from([(start, 0)]);
        let mut queue = VecDeque::from([start]);
        while let Some(vertex) = queue.pop_front() {
            for (neighbor, _) in Direction::ALL
                .into_iter()
                .filter_map(|direction| self.try_move(vertex, direction))
            {
                if !distances.contains_key(&neighbor) {
                    distances.insert(neighbor, distances[&vertex] + 1);
                    queue.push_back(neighbor);
                }
            }
        }
        distances
    }

    /// `bfs-late` or, if `is_stack`, `stack-late`.
    pub fn search_with_frontier(&self, is_stack: bool) -> ReferenceResult {
        let mut result = ReferenceResult::default();
        let mut reached_states = BTreeSet::from([self.get_start()]);
        let mut frontier = VecDeque::from([(self.get_start(), Vec::new())]);
        while let Some((state, moves)) = if is_stack {
            frontier.pop_back()
        } else {
            frontier.pop_front()
        } {
            if state.remaining_goals.is_empty() {
                result.moves = Some(moves);
                break;
            }
            result.expanded += 1;
            for (direction, successor, _) in self.list_successors(&state) {
                if reached_states.insert(successor.clone()) {
                    frontier.push_back((successor, [&moves[..], &[direction]].concat()));
                }
            }
        }
        result.reached = reached_states.len() as u32;
        result
    }

    /// `ids`, by recursion.
    pub fn search_with_growing_limit(&self) -> ReferenceResult {
        let mut search = DepthLimitedSearch::default();
        for limit in 0.. {
            let previous_count = search.reached_states.len();
            search.depths.clear();
            search.result.moves = search.visit_state(self, &self.get_start(), 0, limit);
            if search.result.moves.is_some() || search.reached_states.len() == previous_count {
                break;
            }
        }
        search.result.reached = search.reached_states.len() as u32;
        search.result
    }

    /// `--goals nearest`: repeats `search` for any remaining goal.
    pub fn visit_nearest_goals(&self, search: impl Fn(&ReferenceGraph) -> ReferenceResult) -> ReferenceResult {
        let mut leg = ReferenceGraph {
            visits_every_goal: false,
            ..self.clone()
        };
        if self.goals.len() > 1 {
            leg.goals.remove(&self.entrance);
        }
        let mut total = ReferenceResult::default();
        let mut moves = Vec::new();
        while !leg.goals.is_empty() {
            let result = search(&leg);
            total.expanded += result.expanded;
            total.reached += result.reached;
            let Some(leg_moves) = result.moves else {
                return total;
            };
            leg.entrance = leg.follow_moves(&leg_moves).0.vertex;
            leg.goals.remove(&leg.entrance);
            moves.extend(leg_moves);
        }
        total.moves = Some(moves);
        total
    }
}

#[derive(Default)]
struct DepthLimitedSearch {
    depths: BTreeMap<State, usize>,
    reached_states: BTreeSet<State>,
    result: ReferenceResult,
}

impl DepthLimitedSearch {
    fn visit_state(
        &mut self,
        graph: &ReferenceGraph,
        state: &State,
        depth: usize,
        limit: usize,
    ) -> Option<Vec<Direction>> {
        self.depths.insert(state.clone(), depth);
        self.reached_states.insert(state.clone());
        if state.remaining_goals.is_empty() {
            return Some(Vec::new());
        }
        if depth == limit {
            return None;
        }
        self.result.expanded += 1;
        for (direction, successor, _) in graph.list_successors(state) {
            if self
                .depths
                .get(&successor)
                .is_none_or(|&known_depth| depth + 1 < known_depth)
                && let Some(moves) = self.visit_state(graph, &successor, depth + 1, limit)
            {
                return Some([vec![direction], moves].concat());
            }
        }
        None
    }
}
