//! Paints a whole scene: its cells, an optional overlay, and then its goals and its entrance.

use super::marks::{self, ENTRANCE_LETTER, EXIT_LETTER, MIN_DETAIL_CELL_SIZE};
use super::palette::PaletteColor;
use super::rect::Rect;
use super::scene::Scene;
use super::surface::Surface;
use super::{detailed_renderer, downsampled_renderer};
use crate::maze::{Cell, Direction};

/// The width in pixels of the frame around a maze that may lack an outer wall.
const FRAME_WIDTH: i32 = 1;

/// The entrance or a goal, and its appearance.
struct Endpoint {
    cell_index: usize,
    color: PaletteColor,
    letter: &'static str,
}

impl Scene<'_> {
    /// An endpoint that is too small for its letter gets a badge of `badge_size` pixels next to it.
    /// A `badge_size` of 0 draws nothing outside the maze.
    pub fn paint_maze(&self, surface: &mut dyn Surface, badge_size: i32) {
        self.paint_with_overlay(surface, badge_size, &mut |_| {});
    }

    /// Like [`Scene::paint_maze`], but calls `paint_overlay` after the cells and before the endpoints.
    pub fn paint_with_overlay(
        &self,
        surface: &mut dyn Surface,
        badge_size: i32,
        paint_overlay: &mut dyn FnMut(&mut dyn Surface),
    ) {
        if badge_size > 0 && !self.maze.grid.has_rooms() {
            // Without an outer wall, the floor would be indistinguishable from the background.
            let frame = self.projection.get_visible_rect().expand_by(FRAME_WIDTH);
            surface.draw_outline(frame, FRAME_WIDTH, PaletteColor::SEPARATOR);
        }
        surface.set_clip(Some(self.projection.area));
        self.paint_cells(surface);
        paint_overlay(surface);
        self.paint_endpoints(surface, badge_size);
        surface.set_clip(None);
    }

    /// Paints the cells and their marks only, and leaves clipping to the caller.
    pub fn paint_cells(&self, surface: &mut dyn Surface) {
        if self.is_downsampled() {
            downsampled_renderer::paint_scene(surface, self);
        } else {
            detailed_renderer::paint_scene(surface, self);
        }
    }

    fn paint_endpoints(&self, surface: &mut dyn Surface, badge_size: i32) {
        if self.has_goal_dots() {
            self.paint_goal_dots(surface);
        } else {
            for cell_index in self.maze.iter_goals() {
                let goal = Endpoint {
                    cell_index,
                    color: PaletteColor::EXIT,
                    letter: EXIT_LETTER,
                };
                self.paint_endpoint(surface, &goal, badge_size);
            }
        }
        surface.set_clip(Some(self.projection.area));
        self.paint_goal_visits(surface);

        let entrance = Endpoint {
            cell_index: self.maze.entrance,
            color: PaletteColor::ENTRANCE,
            letter: ENTRANCE_LETTER,
        };
        self.paint_endpoint(surface, &entrance, badge_size);
        if self.maze.is_goal(entrance.cell_index) && self.maze.grid.is_open(entrance.cell_index) {
            let cell_rect = self.projection.get_index_rect(entrance.cell_index);
            let width = marks::get_link_width(cell_rect.width).max(1);
            surface.set_clip(Some(self.projection.area));
            surface.draw_outline(cell_rect.expand_by(width), 2 * width, PaletteColor::EXIT);
        }
    }

    fn paint_endpoint(&self, surface: &mut dyn Surface, endpoint: &Endpoint, badge_size: i32) {
        // An endpoint that the user has not yet chosen is in the padding.
        if self.maze.grid.get_cell(endpoint.cell_index) == Cell::OUTSIDE {
            return;
        }
        let cell_rect = self.projection.get_index_rect(endpoint.cell_index);
        surface.set_clip(Some(self.projection.area));
        surface.fill_rect(cell_rect, endpoint.color);
        match self.get_endpoint_number(endpoint.cell_index) {
            Some(number) => marks::paint_endpoint_label(surface, cell_rect, &number),
            None => marks::paint_endpoint_label(surface, cell_rect, endpoint.letter),
        }
        if badge_size > 0 && cell_rect.width < MIN_DETAIL_CELL_SIZE && cell_rect.has_overlap(self.projection.area) {
            self.paint_badge(surface, endpoint, badge_size);
        }
    }

    /// The badge is outside the maze if the endpoint is on its border, and otherwise above the endpoint.
    fn paint_badge(&self, surface: &mut dyn Surface, endpoint: &Endpoint, badge_size: i32) {
        let maze_size = self.projection.maze_size;
        let position = maze_size.get_position(endpoint.cell_index);
        let is_outward = |&direction: &Direction| !maze_size.contains(position.get_neighbor(direction));
        let direction = Direction::CARDINAL
            .into_iter()
            .find(is_outward)
            .unwrap_or(Direction::Up);

        let cell_rect = self.projection.get_cell_rect(position);
        let center = cell_rect.offset_from_center(direction, (badge_size + cell_rect.width) / 2);
        let badge_rect = Rect::new_square(center, badge_size);
        surface.set_clip(Some(self.projection.area.expand_by(badge_size)));
        surface.fill_rect(badge_rect, endpoint.color);
        marks::paint_endpoint_label(surface, badge_rect, endpoint.letter);
    }
}
