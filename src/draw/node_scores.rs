//! Paints g, h and f into the cells of a best-first search, once they are large enough.
//!
//! Links and the path run through the middle of a cell, so the numbers are in its corners: g and h at the top, and f
//! at the bottom left. A cell's own cost moves to the bottom right.

use super::palette::PaletteColor;
use super::rect::Rect;
use super::surface::Surface;
use super::text::TextStyle;
use crate::runner::Metric;

/// In pixels. A corner then holds two digits at the size of the window's small text.
pub(super) const MIN_SCORE_CELL_SIZE: i32 = 44;
/// In a cell of this size, each number also has its name.
const MIN_NAMED_CELL_SIZE: i32 = 76;
/// These give a length as the cell size divided by them.
const TEXT_SIZE_DIVISOR: i32 = 4;
const OUTLINE_WIDTH_DIVISOR: i32 = 20;
/// The index of the bottom right corner, in reading order.
const COST_CORNER: i32 = 3;

fn get_outline_width(cell_rect: Rect) -> i32 {
    (cell_rect.width / OUTLINE_WIDTH_DIVISOR).max(1)
}

/// The frontier's outline, along the edge of the cell, where it crosses no number.
pub(super) fn paint_frontier_edge(surface: &mut dyn Surface, cell_rect: Rect) {
    surface.draw_outline(cell_rect, get_outline_width(cell_rect), PaletteColor::FRONTIER);
}

pub(super) fn paint_scores(surface: &mut dyn Surface, cell_rect: Rect, scores: &[Metric], color: PaletteColor) {
    for (corner, score) in (0..).zip(scores) {
        let text = if cell_rect.width >= MIN_NAMED_CELL_SIZE {
            format!("{} {}", score.label, score.value)
        } else {
            score.value.clone()
        };
        paint_corner_text(surface, cell_rect, corner, &text, color);
    }
}

pub(super) fn paint_cell_cost(surface: &mut dyn Surface, cell_rect: Rect, cost: &str) {
    paint_corner_text(surface, cell_rect, COST_CORNER, cost, PaletteColor::COST);
}

fn paint_corner_text(surface: &mut dyn Surface, cell_rect: Rect, corner: i32, text: &str, color: PaletteColor) {
    let area = cell_rect
        .shrink_by(get_outline_width(cell_rect))
        .get_tile(corner, (2, 2));
    let style = TextStyle::new(surface.get_typeface(), cell_rect.width / TEXT_SIZE_DIVISOR);
    surface.draw_centered_text(
        area,
        style.shrink_to_width(text, area.width - 2).with_color(color),
        text,
    );
}
