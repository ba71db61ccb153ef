//! The labeled counts of a run, shared by figures and the window.

use crate::draw::MazeStyle;
use crate::locale::message;
use crate::maze::{Answer, Maze, PathCost, Unit};
use crate::runner::{Metric, Run, RunState};

/// Rooms and the walls between them alternate, so neighboring rooms are this many cells apart.
const ROOM_PITCH: usize = 2;

/// The size in the maze's unit. One in cells is followed, if the maze is drawn with thin walls, by that in rooms.
pub fn format_size(maze: &Maze, style: MazeStyle) -> String {
    let size = maze.get_size();
    if maze.grid.unit == Unit::Room {
        return message!("report-size-in-rooms", size = maze.grid.get_display_size());
    }
    if !style.has_thin_walls(maze) {
        return size.to_string();
    }
    message!(
        "report-size-with-rooms",
        size,
        columns = size.width / ROOM_PITCH,
        rows = size.height / ROOM_PITCH
    )
}

/// `move_count`, and `cost` if it differs from that.
pub fn get_move_metrics(move_count: usize, cost: PathCost) -> Vec<Metric> {
    let mut metrics = vec![Metric::new(message!("report-metric-moves"), move_count)];
    if cost.get_value() != move_count as f64 {
        metrics.push(Metric::new(message!("report-metric-cost"), cost));
    }
    metrics
}

/// The length of the path, or the reason that there is none. Empty until the search has an answer.
pub fn get_path_metrics(state: &RunState, style: MazeStyle) -> Vec<Metric> {
    let move_count = match state.counts.answer {
        None => return Vec::new(),
        Some(Answer::Moves(move_count)) => move_count,
        Some(failure) => {
            let mut metrics = vec![Metric::new(message!("report-metric-moves"), failure)];
            if state.has_route() {
                metrics.push(Metric::new(
                    message!("report-metric-closest-moves"),
                    state.route.moves.len(),
                ));
            }
            return metrics;
        }
    };
    let mut metrics = get_move_metrics(move_count, state.route.cost);
    let maze = &state.maze;
    let is_simple_cell_path = maze.grid.unit == Unit::Cell && !maze.has_several_goals() && !state.has_fog;
    if is_simple_cell_path && style.has_thin_walls(maze) && !state.route.cost.has_diagonal_moves() {
        let room_move_count = count_room_moves(maze, move_count);
        metrics.push(Metric::new(message!("report-metric-room-moves"), room_move_count));
    }
    metrics
}

/// Converts a path's `move_count` from cells to rooms. An endpoint in a door adds a move that leads to no new room.
fn count_room_moves(maze: &Maze, move_count: usize) -> usize {
    let is_door = |cell_index: usize| {
        let position = maze.get_size().get_position(cell_index);
        position.row.is_multiple_of(ROOM_PITCH) || position.column.is_multiple_of(ROOM_PITCH)
    };
    let door_count = usize::from(is_door(maze.entrance)) + usize::from(is_door(maze.exit));
    move_count.saturating_sub(door_count) / ROOM_PITCH
}

/// The cells expanded and reached so far and, once the search is over, the depth of its tree.
pub fn get_search_metrics(run: &Run) -> Vec<Metric> {
    let counts = run.state.counts;
    let mut metrics = vec![
        Metric::new(message!("report-metric-expanded"), counts.expanded),
        Metric::new(message!("report-metric-reached"), counts.reached),
    ];
    if counts.searches > 0 {
        metrics.push(Metric::new(message!("report-metric-searches"), counts.searches));
    }
    if run.is_finished() || run.get_trace_start().is_some() {
        metrics.push(Metric::new(message!("report-metric-depth"), counts.depth));
    }
    metrics
}
