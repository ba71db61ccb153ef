//! The window's layout, the visible part of the maze, the cursor and the mouse position.

use crate::draw::{Camera, Point, Projection, Rect};
use crate::maze::{Direction, Grid, Maze, Position, Size};
use crate::ui::{LayoutOptions, WindowLayout};

/// The distance that an arrow key pans, in pixels at the base text size.
const PAN_DISTANCE: i32 = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ZoomDirection {
    In,
    Out,
}

#[derive(Clone, Copy)]
pub struct Viewport {
    pub layout: WindowLayout,
    pub camera: Camera,
    /// The cell that the camera keeps in view: the inspected cell, the editor's cursor, or the player.
    pub cursor: Option<Position>,
    pub mouse_pixel: Option<Point>,
}

impl Viewport {
    pub fn new(window_size: Point, layout_options: LayoutOptions) -> Viewport {
        Viewport {
            layout: WindowLayout::new(window_size, layout_options),
            camera: Camera::default(),
            cursor: None,
            mouse_pixel: None,
        }
    }

    pub fn reset_camera_and_cursor(&mut self) {
        self.camera = Camera::default();
        self.cursor = None;
    }

    /// Leaves space in `area` for rulers. Unless the user has zoomed, cells have at least `min_cell_size` pixels.
    pub fn project_maze(&self, area: Rect, size: Size, min_cell_size: i32) -> Projection {
        let maze_area = self.layout.get_rulers().get_maze_area(area, size);
        self.camera.get_projection(maze_area, size, min_cell_size)
    }

    pub fn find_cell_under_mouse(&self, projections: &[Projection]) -> Option<Position> {
        let pixel = self.mouse_pixel?;
        projections
            .iter()
            .find_map(|projection| projection.find_position(pixel))
    }

    /// The initial position of a cursor: the entrance if it is visible, or else the cell at the center.
    pub fn get_initial_cursor(maze: &Maze, projection: &Projection) -> Position {
        let entrance = maze.grid.size.get_position(maze.entrance);
        if projection
            .area
            .contains(projection.get_cell_rect(entrance).get_center())
        {
            return entrance;
        }
        projection
            .find_position(projection.area.get_center())
            .unwrap_or(entrance)
    }

    /// Moves the cursor and pans to it. A `position` outside the maze is ignored.
    pub fn move_cursor_to(&mut self, projection: &Projection, position: Position) {
        if projection.maze_size.contains(position) {
            self.cursor = Some(position);
            self.camera.follow_position(projection, position);
        }
    }

    /// The cursor moves by one cell or room of `grid`.
    pub fn move_cursor_or_pan(&mut self, projection: &Projection, grid: &Grid, direction: Direction) {
        if let Some(cursor) = self.cursor {
            let mut position = grid.snap_to_unit(cursor);
            for _ in 0..grid.unit.get_stride() {
                position = position.get_neighbor(direction);
            }
            self.move_cursor_to(projection, position);
        } else {
            let new_center = projection
                .area
                .offset_from_center(direction, self.layout.scale_length(PAN_DISTANCE));
            self.camera.center_on(projection, new_center);
        }
    }

    /// Zooms around the first of these that is on a maze: `preferred_anchor`, the cursor, the center.
    pub fn zoom_camera(
        &mut self,
        projections: &[Projection],
        direction: ZoomDirection,
        preferred_anchor: Option<Point>,
    ) {
        let Some(first_projection) = projections.first() else {
            return;
        };
        let is_inward = direction == ZoomDirection::In;
        let cursor_pixel = self
            .cursor
            .map(|cursor| first_projection.get_cell_rect(cursor).get_center());
        for anchor in [preferred_anchor, cursor_pixel].into_iter().flatten() {
            if let Some(projection) = projections.iter().find(|projection| projection.area.contains(anchor)) {
                self.camera.zoom_around(projection, is_inward, anchor);
                return;
            }
        }
        self.camera
            .zoom_around(first_projection, is_inward, first_projection.area.get_center());
    }
}
