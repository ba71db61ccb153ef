//! Paints the goals of a maze that has several. One that a route has visited shows its number in the order of visits.

use std::iter;

use super::marks::{self, EXIT_LETTER};
use super::palette::PaletteColor;
use super::rect::Rect;
use super::scene::Scene;
use super::surface::Surface;
use super::view::WallStyle;
use crate::maze::Position;

/// More goals than this are dots until they are visited, so that they do not hide the search.
const MAX_LETTERED_GOAL_COUNT: usize = 16;
/// A dot is this many times narrower than its cell, but no narrower than `MIN_DOT_SIZE` pixels.
const DOT_DIVISOR: i32 = 3;
const MIN_DOT_SIZE: i32 = 2;
/// Between thick walls, a goal leaves this fraction of its cell free on each side, where a route stays visible.
const INSET_DIVISOR: i32 = 8;
/// A maze may have a goal in every cell. At most this many are painted, evenly spread, so that a frame stays fast.
const MAX_PAINTED_GOAL_COUNT: usize = 100_000;

impl Scene<'_> {
    /// Whether a goal that has not been visited is a dot.
    pub(super) fn has_goal_dots(&self) -> bool {
        self.maze.count_goals() > MAX_LETTERED_GOAL_COUNT
    }

    pub(super) fn paint_goal_dots(&self, surface: &mut dyn Surface) {
        let size = self.projection.maze_size;
        let rows = self.projection.get_visible_rows();
        let goals = self.maze.other_goals.as_slice();
        let count_goals_above =
            |row: usize| goals.partition_point(|&goal| goal < size.get_index(Position::new(row, 0)));
        let visible_goals = &goals[count_goals_above(rows.start)..count_goals_above(rows.end)];
        let step = visible_goals.len() / MAX_PAINTED_GOAL_COUNT + 1;
        for &goal in iter::once(&self.maze.exit).chain(visible_goals.iter().step_by(step)) {
            paint_goal_dot(surface, self.projection.get_index_rect(goal));
        }
    }

    /// Whether visited goals show their numbers. Where those do not fit, they keep their dots or letters.
    pub(super) fn has_goal_numbers(&self) -> bool {
        let has_space = self.get_cell_size() >= marks::MIN_DETAIL_CELL_SIZE && !self.has_cell_numbers();
        has_space && self.maze.has_several_goals() && !self.goal_visits.is_empty()
    }

    pub(super) fn paint_goal_visits(&self, surface: &mut dyn Surface) {
        if !self.has_goal_numbers() {
            return;
        }
        for (visit_index, visit) in self.goal_visits.iter().enumerate() {
            let cell_rect = self.projection.get_index_rect(visit.cell_index);
            if cell_rect.has_overlap(self.projection.area) {
                let rect = self.get_goal_rect(cell_rect);
                surface.fill_rect(rect, PaletteColor::EXIT);
                marks::paint_endpoint_label(surface, rect, &(visit_index + 1).to_string());
            }
        }
    }

    fn get_goal_rect(&self, cell_rect: Rect) -> Rect {
        let inset_rect = cell_rect.shrink_by(cell_rect.width / INSET_DIVISOR);
        let has_inset = self.has_goal_dots() && self.style.walls == WallStyle::Thick;
        if has_inset && inset_rect.width >= marks::MIN_DETAIL_CELL_SIZE {
            inset_rect
        } else {
            cell_rect
        }
    }
}

pub(super) fn paint_goal_dot(surface: &mut dyn Surface, cell_rect: Rect) {
    let dot_size = (cell_rect.width / DOT_DIVISOR).max(MIN_DOT_SIZE);
    surface.fill_rect(Rect::new_square(cell_rect.get_center(), dot_size), PaletteColor::EXIT);
}

pub(super) fn paint_exit_letter(surface: &mut dyn Surface, rect: Rect) {
    marks::paint_endpoint_label(surface, rect, EXIT_LETTER);
}

/// The legend's sample of a visited goal.
pub(super) fn paint_first_visit(surface: &mut dyn Surface, rect: Rect) {
    marks::paint_endpoint_label(surface, rect, "1");
}
