//! The shape of each mark. Marks differ in shape or lightness as well as hue, so that they are distinct in grayscale.
//!
//! Sizes are in pixels. A constant named `*_DIVISOR` gives a size as the cell size divided by it.

use super::palette::PaletteColor;
use super::rect::Rect;
use super::surface::Surface;
use super::text::TextStyle;
use crate::maze::{Cost, Direction};

/// Paints a mark in the rectangle of a cell.
pub type MarkPainter = fn(&mut dyn Surface, Rect);

/// In a smaller cell, a mark is a color that fills the cell.
pub(super) const MIN_SHAPE_CELL_SIZE: i32 = 5;
/// The smallest cell that has space for a letter, a link to its parent or a dot.
pub(super) const MIN_DETAIL_CELL_SIZE: i32 = 9;

/// The same letters mark the endpoints in a text file.
pub(super) const ENTRANCE_LETTER: &str = "S";
pub(super) const EXIT_LETTER: &str = "E";

/// The path, the current branch and a dead end's dot are at least this wide, to differ from a link.
const MIN_BOLD_WIDTH: i32 = 2;
const PATH_WIDTH_DIVISOR: i32 = 3;
const BRANCH_WIDTH_DIVISOR: i32 = 5;
const LINK_WIDTH_DIVISOR: i32 = 12;
/// Added to the cell size, so that a link is one pixel wide in the smallest cell that has one.
const LINK_WIDTH_BIAS: i32 = 4;
const DEAD_END_DOT_DIVISOR: i32 = 5;
const FRONTIER_INSET_DIVISOR: i32 = 6;
const FRONTIER_OUTLINE_DIVISOR: i32 = 8;

const COST_TEXT_DIVISOR: i32 = 3;
/// A cost is shown as digits only if the cell is this much wider than they are.
const COST_TEXT_PADDING: i32 = 5;
const COST_DOT_DIVISOR: i32 = 8;
/// A higher cost has a larger dot.
const MAX_SMALL_DOT_COST: u8 = 5;

/// The scale of the player and of the error cross.
const ICON_SCALE_DIVISOR: i32 = 8;
/// The error cross stays visible however small its cell is.
const MIN_CROSS_SCALE: i32 = 2;
const ARROW_SCALE_DIVISOR: i32 = 7;

const DISC_BITMAP: [u8; 7] = [0x1c, 0x3e, 0x7f, 0x7f, 0x7f, 0x3e, 0x1c];
const CROSS_BITMAP: [u8; 7] = [0x63, 0x77, 0x3e, 0x1c, 0x3e, 0x77, 0x63];

pub(super) fn get_path_width(cell_size: i32) -> i32 {
    (cell_size / PATH_WIDTH_DIVISOR).max(MIN_BOLD_WIDTH)
}

pub(super) fn get_branch_width(cell_size: i32) -> i32 {
    (cell_size / BRANCH_WIDTH_DIVISOR).max(MIN_BOLD_WIDTH)
}

pub(super) fn get_link_width(cell_size: i32) -> i32 {
    (cell_size + LINK_WIDTH_BIAS) / LINK_WIDTH_DIVISOR
}

/// Paints the letter or the number of the entrance or the exit, if the cell is large enough.
pub(super) fn paint_endpoint_label(surface: &mut dyn Surface, cell_rect: Rect, label: &str) {
    if cell_rect.width < MIN_DETAIL_CELL_SIZE {
        return;
    }
    let style = TextStyle::fit_to_cell(surface.get_typeface(), cell_rect.width, label.len());
    surface.draw_centered_text(cell_rect, style.with_color(PaletteColor::FLOOR), label);
}

/// Paints a line from the center of a cell to the center of its neighbor in `direction`.
#[inline]
pub(super) fn paint_link(
    surface: &mut dyn Surface,
    cell_rect: Rect,
    direction: Direction,
    width: i32,
    color: PaletteColor,
) {
    let start = cell_rect.get_center();
    let end = cell_rect.offset_from_center(direction, cell_rect.width);
    if direction.is_diagonal() {
        surface.draw_line(start, end, get_diagonal_width(width), color);
    } else {
        let line_rect = Rect::new_square(start, width).union_with(Rect::new_square(end, width));
        surface.fill_rect(line_rect, color);
    }
}

/// A square brush draws a diagonal line √2 times as wide as a straight one. Three quarters approximates 1 / √2.
fn get_diagonal_width(width: i32) -> i32 {
    (width * 3 / 4).max(1)
}

pub(super) fn paint_frontier_outline(surface: &mut dyn Surface, cell_rect: Rect) {
    let outline = cell_rect.shrink_by(cell_rect.width / FRONTIER_INSET_DIVISOR);
    let width = (cell_rect.width / FRONTIER_OUTLINE_DIVISOR).max(1);
    surface.draw_outline(outline, width, PaletteColor::FRONTIER);
}

/// The mark of the cell that the last step processed: the frontier's square, filled.
pub(super) fn paint_current_cell(surface: &mut dyn Surface, cell_rect: Rect) {
    let square = cell_rect.shrink_by(cell_rect.width / FRONTIER_INSET_DIVISOR);
    surface.fill_rect(square, PaletteColor::FRONTIER);
}

pub(super) fn paint_dead_end_dot(surface: &mut dyn Surface, cell_rect: Rect) {
    let dot_size = (cell_rect.width / DEAD_END_DOT_DIVISOR).max(MIN_BOLD_WIDTH);
    surface.fill_rect(
        Rect::new_square(cell_rect.get_center(), dot_size),
        PaletteColor::CELL_DIM,
    );
}

/// The mark of each cell of a plan, and of its doors. Together they are a dotted line.
pub(super) fn paint_plan_dot(surface: &mut dyn Surface, cell_rect: Rect) {
    let dot = Rect::new_square(cell_rect.get_center(), get_path_width(cell_rect.width));
    surface.fill_rect(dot, PaletteColor::FRONTIER);
}

/// Paints a `cost` other than 1 in the top left corner, which no link crosses: as its `text` if that fits, or else as
/// a dot if it is above 1.
pub(super) fn paint_cost(surface: &mut dyn Surface, cell_rect: Rect, cost: Cost, text: &str) {
    if cost == Cost::ONE {
        return;
    }
    let style =
        TextStyle::new(surface.get_typeface(), cell_rect.width / COST_TEXT_DIVISOR).with_color(PaletteColor::COST);
    if cell_rect.width >= text.len() as i32 * style.get_em_width() + COST_TEXT_PADDING {
        let top_left = (cell_rect.x + style.scale_length(1), cell_rect.y + style.scale_length(1));
        surface.draw_text(top_left, style, text);
    } else if cost > Cost::ONE {
        let base_size = if cost > Cost::from(MAX_SMALL_DOT_COST) { 2 } else { 1 };
        let dot_size = base_size + cell_rect.width / COST_DOT_DIVISOR;
        let dot = Rect::new(cell_rect.x + 1, cell_rect.y + 1, dot_size, dot_size);
        surface.fill_rect(dot, PaletteColor::COST);
    }
}

pub fn paint_player(surface: &mut dyn Surface, cell_rect: Rect) {
    let scale = (cell_rect.width / ICON_SCALE_DIVISOR).max(1);
    let icon_rect = get_icon_rect(cell_rect, &DISC_BITMAP, scale);
    surface.draw_bitmap(icon_rect, &DISC_BITMAP, PaletteColor::PLAYER);
}

pub fn paint_error_cross(surface: &mut dyn Surface, cell_rect: Rect) {
    let scale = (cell_rect.width / ICON_SCALE_DIVISOR).max(MIN_CROSS_SCALE);
    let icon_rect = get_icon_rect(cell_rect, &CROSS_BITMAP, scale);
    surface.fill_rect(icon_rect.expand_by(1), PaletteColor::FLOOR);
    surface.draw_bitmap(icon_rect, &CROSS_BITMAP, PaletteColor::ERROR);
}

pub fn paint_arrow(surface: &mut dyn Surface, cell_rect: Rect, direction: Direction) {
    let bitmap = get_arrow_bitmap(direction);
    let scale = (cell_rect.width / ARROW_SCALE_DIVISOR).max(1);
    surface.draw_bitmap(
        get_icon_rect(cell_rect, &bitmap, scale),
        &bitmap,
        PaletteColor::FRONTIER,
    );
}

fn get_arrow_bitmap(direction: Direction) -> [u8; 5] {
    match direction {
        Direction::Up => [0b00000, 0b00100, 0b01110, 0b11111, 0b00000],
        Direction::Down => [0b00000, 0b11111, 0b01110, 0b00100, 0b00000],
        Direction::Left => [0b00010, 0b00110, 0b01110, 0b00110, 0b00010],
        Direction::Right => [0b01000, 0b01100, 0b01110, 0b01100, 0b01000],
        Direction::UpLeft => [0b11110, 0b11100, 0b11000, 0b10000, 0b00000],
        Direction::UpRight => [0b01111, 0b00111, 0b00011, 0b00001, 0b00000],
        Direction::DownLeft => [0b00000, 0b10000, 0b11000, 0b11100, 0b11110],
        Direction::DownRight => [0b00000, 0b00001, 0b00011, 0b00111, 0b01111],
    }
}

/// The rectangle of a square `bitmap` that is magnified by `scale` and centered on a cell.
fn get_icon_rect(cell_rect: Rect, bitmap: &[u8], scale: i32) -> Rect {
    Rect::new_square(cell_rect.get_center(), scale * bitmap.len() as i32)
}
