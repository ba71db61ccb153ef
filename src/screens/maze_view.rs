//! One copy of a maze with its rulers and cursor, and the details of the cell that the user inspects.

use crate::draw::{Projection, Scene, overlay};
use crate::locale::message;
use crate::maze::{Direction, Grid, Position, Unit};
use crate::runner::{DirectionState, Metric, RunState};
use crate::ui::{Panel, Ui};
use crate::workspace::Viewport;

/// Without a depth map, a depth is counted by following parents. This limit bounds the time per frame.
const MAX_COUNTED_DEPTH: u32 = 100_000;
const DETAIL_COLUMN_COUNT: usize = 2;

/// The cursor or else, unless a dialog is open, the cell under the mouse. In rooms, a wall stands for its room.
pub fn find_inspected_cell(ui: &Ui, viewport: &Viewport, grid: &Grid, projections: &[Projection]) -> Option<Position> {
    let position = if viewport.cursor.is_some() || ui.is_covered() {
        viewport.cursor?
    } else {
        viewport.find_cell_under_mouse(projections)?
    };
    Some(grid.snap_to_unit(position))
}

/// The projection must come from `Viewport::project_maze`, which leaves space for them.
pub fn paint_rulers(ui: &mut Ui, scene: &Scene) {
    let rulers = ui.layout.get_rulers();
    rulers.paint_labels(ui.surface, &scene.projection, &scene.maze.grid);
}

pub fn paint_scene(ui: &mut Ui, scene: &Scene, inspected_cell: Option<Position>) {
    scene.paint_maze(ui.surface, ui.layout.margin);
    if let Some(position) = inspected_cell {
        overlay::paint_pointer(ui.surface, &scene.projection, position);
    }
}

pub fn add_cell_details_or_legend(panel: &mut Panel, scene: &Scene, inspected_cell: Option<Position>) {
    match inspected_cell {
        Some(position) => add_cell_details(panel, &scene.maze.grid, scene.get_run_state(), position),
        None => panel.add_legend(&scene.get_legend_entries()),
    }
}

/// Describes the cell at `position`, as a tree node if the search in `state` has reached it.
pub fn add_cell_details(panel: &mut Panel, grid: &Grid, state: Option<&RunState>, position: Position) {
    let cell_index = grid.size.get_index(position);
    let display_position = grid.get_display_position(cell_index);
    let title = match grid.unit {
        Unit::Cell => message!("window-cell-title", position = display_position),
        Unit::Room if grid.unit.is_position(position) => message!("window-room-title", position = display_position),
        Unit::Room => message!("window-room-side-title", position = display_position),
    };
    panel.add_section(&title, &describe_cell(grid, cell_index));
    let details = match state {
        Some(state) if state.get_cell(cell_index).is_reached() => list_node_details(grid, state, cell_index),
        _ => vec![
            Metric::new(message!("window-label-row"), display_position.row),
            Metric::new(message!("window-label-column"), display_position.column),
        ],
    };
    panel.add_metrics(&details, DETAIL_COLUMN_COUNT);
}

fn describe_cell(grid: &Grid, cell_index: usize) -> String {
    let cell = grid.get_cell(cell_index);
    if cell.is_wall() {
        message!("window-cell-wall")
    } else if cell.is_filled_dead_end() {
        message!("window-cell-dead-end")
    } else {
        message!("window-cell-floor", cost = grid.terrain.get_cost(cell_index))
    }
}

/// The fields of the original program's tree node: the parent, the depth, and the state of each direction.
fn list_node_details(grid: &Grid, state: &RunState, cell_index: usize) -> Vec<Metric> {
    let parent = match state.get_parent(cell_index) {
        Some(parent_index) => grid.get_display_position(parent_index).to_string(),
        None => message!("window-cell-no-parent"),
    };
    let depth = match state.get_depth(cell_index, MAX_COUNTED_DEPTH) {
        Some(depth) => depth.to_string(),
        None => format!(">{MAX_COUNTED_DEPTH}"),
    };
    let mut details = vec![
        Metric::new(message!("window-label-parent"), parent),
        Metric::new(message!("window-label-depth"), depth),
    ];
    for direction in Direction::CARDINAL {
        let description = describe_direction_state(state.get_direction_state(cell_index, direction));
        details.push(Metric::new(direction.get_name(), description));
    }
    details
}

fn describe_direction_state(state: DirectionState) -> String {
    match state {
        DirectionState::Untried => message!("window-direction-untried"),
        DirectionState::Parent => message!("window-direction-parent"),
        DirectionState::Child => message!("window-direction-child"),
        DirectionState::Blocked => message!("window-direction-blocked"),
    }
}
