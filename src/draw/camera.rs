//! Zooming and panning.

use super::projection::{MAX_CELL_SIZE, MazePoint, Projection};
use super::rect::{Point, Rect};
use crate::maze::{Position, Size};

/// The ratio between the cell sizes of consecutive zoom levels, before rounding.
const ZOOM_FACTOR: f64 = 1.5;
/// The zoom that fits the whole maze in the area, whatever their sizes.
const ZOOM_TO_FIT: f64 = 0.0;
/// A followed cell stays within a sixth of the area's size from its center, which is its middle third.
const FOLLOW_DISTANCE_DIVISOR: i32 = 6;

/// Selects the part of a maze that is shown, and its scale.
#[derive(Clone, Copy, Debug, Default)]
pub struct Camera {
    /// The cell size in pixels that the user chose, if any. `Some(0.0)` fits the whole maze.
    pub zoom: Option<f64>,
    /// The point of the maze at the center of the area.
    center: MazePoint,
}

impl Camera {
    /// Until the user chooses a zoom, fits the maze in `area` but keeps cells at least `min_cell_size` pixels wide.
    pub fn get_projection(&self, area: Rect, maze_size: Size, min_cell_size: i32) -> Projection {
        let requested_cell_size = self.zoom.unwrap_or(min_cell_size.into());
        let cell_size = Projection::get_fitting_cell_size(area, maze_size).max(requested_cell_size);
        let (maze_width, maze_height) = Projection::get_pixel_size(maze_size, cell_size);
        Projection {
            area,
            maze_size,
            x: area.x + self.get_maze_offset(area.width, maze_width, self.center.column, cell_size),
            y: area.y + self.get_maze_offset(area.height, maze_height, self.center.row, cell_size),
            cell_size,
        }
    }

    /// The offset in pixels from the edge of the area to the edge of the maze, along one axis. `center` is in cells.
    fn get_maze_offset(&self, area_length: i32, maze_length: i32, center: f64, cell_size: f64) -> i32 {
        let center_pixel = ((center * cell_size).round() as i32).clamp(0, maze_length);
        let offset = area_length / 2 - center_pixel;
        let free_space = area_length - maze_length;
        if self.zoom == Some(cell_size) {
            // Not clamped: zooming near an edge of the maze can keep its anchor only if that edge may enter the area.
            offset
        } else if free_space >= 0 {
            free_space / 2
        } else {
            offset.clamp(free_space, 0)
        }
    }

    /// Zooms in or out by one level, so that the point of the maze at the pixel `anchor` stays at that pixel.
    pub fn zoom_around(&mut self, projection: &Projection, is_zoom_in: bool, anchor: Point) {
        let cell_size = get_next_cell_size(projection.cell_size, is_zoom_in);
        let anchor_point = projection.get_maze_point(anchor);
        let (anchor_x, anchor_y) = anchor;
        let (center_x, center_y) = projection.area.get_center();
        self.center = MazePoint {
            row: anchor_point.row + f64::from(center_y - anchor_y) / cell_size,
            column: anchor_point.column + f64::from(center_x - anchor_x) / cell_size,
        };
        let fitting_cell_size = Projection::get_fitting_cell_size(projection.area, projection.maze_size);
        if cell_size > fitting_cell_size {
            self.zoom = Some(cell_size);
        } else {
            self.zoom = Some(ZOOM_TO_FIT);
        }
    }

    /// Pans so that the point of the maze that `projection` shows at `pixel` moves to the center of the area.
    pub fn center_on(&mut self, projection: &Projection, pixel: Point) {
        self.center = projection.get_maze_point(pixel);
    }

    /// Pans by the minimum distance that keeps the cell at `position` in the middle third of the area.
    pub fn follow_position(&mut self, projection: &Projection, position: Position) {
        let (cell_x, cell_y) = projection.get_cell_rect(position).get_center();
        let (center_x, center_y) = projection.area.get_center();
        let max_x_distance = projection.area.width / FOLLOW_DISTANCE_DIVISOR;
        let max_y_distance = projection.area.height / FOLLOW_DISTANCE_DIVISOR;
        let x = center_x.clamp(cell_x - max_x_distance, cell_x + max_x_distance);
        let y = center_y.clamp(cell_y - max_y_distance, cell_y + max_y_distance);
        self.center_on(projection, (x, y));
    }
}

/// A cell size of 1 or more is rounded to an integer that differs from `cell_size`.
fn get_next_cell_size(cell_size: f64, is_zoom_in: bool) -> f64 {
    let scaled_size = if is_zoom_in {
        cell_size * ZOOM_FACTOR
    } else {
        cell_size / ZOOM_FACTOR
    };
    if scaled_size < 1.0 {
        scaled_size
    } else if is_zoom_in && cell_size >= 1.0 {
        scaled_size.ceil().min(MAX_CELL_SIZE)
    } else {
        scaled_size.floor()
    }
}

#[cfg(test)]
mod tests {
    use super::{Camera, MAX_CELL_SIZE, Position, Projection, Rect, Size, ZOOM_TO_FIT};

    fn project_maze(camera: &Camera, side: usize, min_cell_size: i32) -> Projection {
        camera.get_projection(Rect::new(0, 0, 600, 300), Size::new(side, side), min_cell_size)
    }

    #[test]
    fn default_camera_fits_and_centers_the_maze() {
        let projection = project_maze(&Camera::default(), 21, 0);
        assert_eq!(projection.cell_size, 14.0);
        assert_eq!(projection.get_visible_rect(), Rect::new(153, 3, 294, 294));
    }

    #[test]
    fn min_cell_size_applies_until_a_zoom_is_chosen() {
        let mut camera = Camera::default();
        assert_eq!(project_maze(&camera, 101, 12).cell_size, 12.0);
        camera.zoom = Some(ZOOM_TO_FIT);
        assert_eq!(project_maze(&camera, 101, 12).cell_size, 2.0);
    }

    #[test]
    fn zooming_in_keeps_the_cell_at_the_anchor() {
        let mut camera = Camera::default();
        let position = Position::new(1, 19);
        let anchor = project_maze(&camera, 21, 0).get_cell_rect(position).get_center();
        for _ in 0..10 {
            camera.zoom_around(&project_maze(&camera, 21, 0), true, anchor);
            assert_eq!(project_maze(&camera, 21, 0).find_position(anchor), Some(position));
        }
        assert_eq!(camera.zoom, Some(MAX_CELL_SIZE));
    }

    #[test]
    fn zooming_out_stops_when_the_maze_fits() {
        let mut camera = Camera::default();
        for _ in 0..15 {
            camera.zoom_around(&project_maze(&camera, 1200, 20), false, (0, 0));
        }
        assert_eq!(project_maze(&camera, 1200, 20).cell_size, 0.25);
    }

    #[test]
    fn following_moves_a_cell_to_the_edge_of_the_middle_third() {
        let mut camera = Camera::default();
        let position = Position::new(70, 80);
        camera.follow_position(&project_maze(&camera, 201, 10), position);
        let cell_rect = project_maze(&camera, 201, 10).get_cell_rect(position);
        assert_eq!(cell_rect.get_center(), (400, 200));
    }
}
