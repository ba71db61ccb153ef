//! Opens the fewest inner walls that give a scatter maze a path.
//!
//! A flood fill spreads over floor at no cost and through walls one layer at a time (a 0-1 breadth-first search), so the
//! first route that it finds to the exit crosses as few walls as possible.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::{iter, mem};

use crate::collections::{AllocResult, IndexStack};
use crate::locale::{MessageKey, message};
use crate::maze::Maze;
use crate::maze::{Cell, Direction, Marks, Position};
use crate::runner::{
    CELLS_PER_SLICE, FrontierEntry, FrontierIter, PseudocodeLine, StepContext, StepEvent, StepObserver, StepRecord,
    StepStatus, Stepper,
};

/// The greedy probe gives up after this many expansions for each move of the distance between the endpoints.
const PROBE_EXPANSIONS_PER_MOVE: usize = 6;

#[derive(Clone, Copy)]
enum Task {
    ClearEndpoints,
    Flood,
    TraceBack { cell_index: usize },
    ClearMarks { first_index: usize },
}

pub struct EnsurePath {
    task: Task,
    /// The cells that the flood is spreading from.
    current_layer: IndexStack,
    /// The floor and the walls that it has reached from those.
    next_floor: IndexStack,
    next_walls: IndexStack,
}

impl EnsurePath {
    /// Marks the border and the entrance as flooded, so that the flood never enters them.
    pub fn new(maze: &mut Maze) -> EnsurePath {
        for cell_index in maze.grid.get_border_indices().into_iter().chain([maze.entrance]) {
            if cell_index != maze.exit {
                maze.grid
                    .set_cell(cell_index, maze.grid.get_cell(cell_index).with_marks(Marks::FLOODED));
            }
        }
        EnsurePath {
            task: Task::ClearEndpoints,
            current_layer: IndexStack::default(),
            next_floor: IndexStack::default(),
            next_walls: IndexStack::default(),
        }
    }

    fn start_flood(&mut self, context: &mut StepContext<impl StepObserver>) -> AllocResult<Task> {
        clear_endpoint(context, context.exit);
        clear_endpoint(context, context.entrance);
        if probe_for_path(context) {
            return Ok(Task::ClearMarks { first_index: 0 });
        }
        self.current_layer.push(context.entrance)?;
        context.emit_event(StepEvent::Pushed, context.entrance);
        Ok(Task::Flood)
    }

    /// Takes a floor cell if there is one, and otherwise a wall.
    fn pop_flood_cell(&mut self) -> usize {
        if self.current_layer.is_empty() {
            let next_layer = if self.next_floor.is_empty() {
                &mut self.next_walls
            } else {
                &mut self.next_floor
            };
            mem::swap(&mut self.current_layer, next_layer);
        }
        self.current_layer
            .pop()
            .expect("a flood that crosses walls reaches the exit")
    }

    fn spread_flood(&mut self, context: &mut StepContext<impl StepObserver>) -> AllocResult<Task> {
        let cell_index = self.pop_flood_cell();
        let is_wall = context.get_cell(cell_index).is_wall();
        context.emit_event(
            if is_wall {
                StepEvent::WallFlooded
            } else {
                StepEvent::Expanded
            },
            cell_index,
        );

        self.next_floor.reserve(Direction::CARDINAL.len())?;
        self.next_walls.reserve(Direction::CARDINAL.len())?;
        for (direction, neighbor) in iter::zip(Direction::CARDINAL, context.size.get_cardinal_neighbors(cell_index)) {
            let cell = context.get_cell(neighbor);
            let is_new_floor = cell == Cell::FLOOR;
            let is_new_wall = cell == Cell::WALL;
            let flooded_cell = cell.with_marks(Marks::FLOODED).with_direction(direction.get_opposite());
            context.set_cell_if(is_new_floor | is_new_wall, neighbor, flooded_cell);
            context.emit_event_if(is_new_floor, StepEvent::Pushed, neighbor);
            self.next_floor.push_if(is_new_floor, neighbor);
            self.next_walls.push_if(is_new_wall, neighbor);
        }

        let has_reached_exit = context.get_cell(context.exit).has_marks(Marks::FLOODED);
        Ok(if has_reached_exit {
            Task::TraceBack {
                cell_index: context.exit,
            }
        } else {
            Task::Flood
        })
    }
}

/// Opens the cell just inside an endpoint in the border, since every path goes through that cell.
fn clear_endpoint(context: &mut StepContext<impl StepObserver>, endpoint: usize) {
    context.emit_event(StepEvent::EndpointCleared, endpoint);
    let leads_outside =
        |&direction: &Direction| context.get_cell(context.size.get_neighbor(endpoint, direction)) == Cell::OUTSIDE;
    if let Some(outward) = Direction::CARDINAL.into_iter().find(leads_outside) {
        let inner_cell = context.size.get_neighbor(endpoint, outward.get_opposite());
        context.emit_event_if(
            context.get_cell(inner_cell) == Cell::WALL,
            StepEvent::Connected,
            inner_cell,
        );
        context.set_cell(inner_cell, Cell::FLOOR);
    }
}

/// A short greedy search, which finds a path in most scatter mazes and so avoids the flood. False proves nothing.
fn probe_for_path(context: &StepContext<impl StepObserver>) -> bool {
    let exit_position = context.size.get_position(context.exit);
    let get_distance = |cell_index: usize| {
        context
            .size
            .get_position(cell_index)
            .get_manhattan_distance(exit_position)
    };
    let mut visited = HashSet::new();
    let mut nearest_first = BinaryHeap::from([(Reverse(0), context.entrance)]);
    for _ in 0..PROBE_EXPANSIONS_PER_MOVE * get_distance(context.entrance) {
        let Some((_, cell_index)) = nearest_first.pop() else {
            break;
        };
        for neighbor in context.size.get_cardinal_neighbors(cell_index) {
            if neighbor == context.exit {
                return true;
            }
            if context.get_cell(neighbor) == Cell::FLOOR && visited.insert(neighbor) {
                nearest_first.push((Reverse(get_distance(neighbor)), neighbor));
            }
        }
    }
    false
}

/// Opens one cell of the route, and moves to the cell that it was flooded from.
fn trace_back(context: &mut StepContext<impl StepObserver>, cell_index: usize) -> Task {
    let cell = context.get_cell(cell_index);
    context.set_cell(cell_index, cell.without_wall());
    context.emit_event(StepEvent::Moved, cell_index);
    context.emit_event_if(cell.is_wall(), StepEvent::Carved, cell_index);

    let parent = context
        .size
        .get_neighbor(cell_index, cell.without_marks(Marks::FLOODED).get_direction());
    if parent == context.entrance {
        Task::ClearMarks { first_index: 0 }
    } else {
        Task::TraceBack { cell_index: parent }
    }
}

impl Stepper for EnsurePath {
    const FRONTIER_NAME: Option<MessageKey> = Some(MessageKey("frontier-flood"));

    /// The flood's marks are never drawn, so clearing them takes no step.
    fn poll_status(&mut self, context: &mut StepContext<impl StepObserver>) -> StepStatus {
        let Task::ClearMarks { first_index } = self.task else {
            return StepStatus::Ready;
        };
        let cells = context.get_cells_unobserved();
        let end_index = cells.len().min(first_index + CELLS_PER_SLICE);
        for cell in &mut cells[first_index..end_index] {
            *cell = if *cell == Cell::OUTSIDE {
                Cell::OUTSIDE
            } else {
                cell.without_any_marks()
            };
        }
        self.task = Task::ClearMarks { first_index: end_index };
        if end_index == cells.len() {
            StepStatus::Finished
        } else {
            StepStatus::Pending
        }
    }

    fn take_step(&mut self, context: &mut StepContext<impl StepObserver>) -> AllocResult {
        self.task = match self.task {
            Task::ClearEndpoints => self.start_flood(context)?,
            Task::Flood => self.spread_flood(context)?,
            Task::TraceBack { cell_index } => trace_back(context, cell_index),
            Task::ClearMarks { .. } => unreachable!("poll_status clears the marks"),
        };
        Ok(())
    }

    fn get_pseudocode(&self) -> Vec<PseudocodeLine> {
        vec![
            PseudocodeLine::new(0, MessageKey("ensure-path-code-clear-endpoints"))
                .highlight_on(StepEvent::EndpointCleared),
            PseudocodeLine::new(0, MessageKey("ensure-path-code-start-flood")),
            PseudocodeLine::new(0, MessageKey("ensure-path-code-while-not-at-exit")),
            PseudocodeLine::new(1, MessageKey("ensure-path-code-spread-from-floor")).highlight_on(StepEvent::Expanded),
            PseudocodeLine::new(1, MessageKey("ensure-path-code-spread-from-wall"))
                .highlight_on(StepEvent::WallFlooded),
            PseudocodeLine::new(0, MessageKey("ensure-path-code-trace-back")).highlight_on(StepEvent::Moved),
            PseudocodeLine::new(1, MessageKey("ensure-path-code-open-wall")).highlight_on(StepEvent::Carved),
        ]
    }

    fn describe_step(&self, step: &StepRecord, cell: Position) -> String {
        if step.has_event(StepEvent::EndpointCleared) {
            message!(
                "ensure-path-step-cleared-endpoints",
                opened = step.format_positions(StepEvent::Connected)
            )
        } else if step.has_event(StepEvent::Moved) {
            message!(
                "ensure-path-step-traced-back",
                cell,
                opened = step.format_positions(StepEvent::Carved)
            )
        } else {
            message!("ensure-path-step-flooded", cell)
        }
    }

    /// Walls are left out, because drawing them as frontier would hide the maze.
    fn iter_frontier<'a>(&'a self, last_step: &StepRecord<'a>) -> FrontierIter<'a> {
        let grid = last_step.grid;
        let current_floor = self
            .current_layer
            .iter_from_top()
            .take_while(|&index| !grid.get_cell(index).is_wall());
        Box::new(
            current_floor
                .chain(self.next_floor.iter_from_top())
                .map(FrontierEntry::from),
        )
    }
}
