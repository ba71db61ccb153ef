//! Paints a maze whose cells are at least a pixel wide.
//!
//! It first fills every visible cell with a background color. Depending on the cell size, it then adds numbers, or
//! shapes for links, the frontier and the path. The loops over cells use `select_unpredictable` and `&` instead of
//! `if` and `&&`, because their conditions are close to random.

use std::hint::select_unpredictable;
use std::iter;

use super::color_table::CellColorTable;
use super::marks::{self, MIN_DETAIL_CELL_SIZE, MIN_SHAPE_CELL_SIZE};
use super::node_scores;
use super::overlay::paint_grid_lines;
use super::palette::PaletteColor;
use super::rect::Rect;
use super::scene::Scene;
use super::shading::Shading;
use super::surface::Surface;
use super::terrain_tints::TerrainTints;
use super::text::TextStyle;
use super::view::{GRID_LINE_WIDTH, View, WallStyle, count_depth_digits};
use crate::maze::{Cell, Cost, Direction, Marks, Position, Unit};
use crate::runner::{Run, RunState};

/// A thin wall is a fifth of a cell wide.
const THIN_WALL_DIVISOR: i32 = 5;
/// The width in pixels of the outline that separates the path from the colors of the heat view.
const PATH_OUTLINE_WIDTH: i32 = 1;

pub fn paint_scene(surface: &mut dyn Surface, scene: &Scene) {
    let color_table = CellColorTable::new(scene);
    paint_backgrounds(surface, scene, &color_table);
    if let Some(run) = scene.run
        && scene.has_node_scores()
    {
        paint_scored_nodes(surface, scene, run, &color_table);
    } else if scene.has_cell_numbers() {
        paint_numbers(surface, scene, &color_table);
    } else if scene.has_solid_marks() {
        paint_solid_marks(surface, scene);
    } else {
        paint_shaped_marks(surface, scene);
    }
}

/// The boundaries between the rows, or between the columns, of a maze.
///
/// Even rows and columns hold the walls. A thin wall shrinks about its center and the adjacent cells grow to meet it,
/// so that the center of every cell is the same in both wall styles.
struct CellEdges {
    cell_size: i32,
    wall_width: i32,
}

impl CellEdges {
    fn new(cell_size: i32, wall_style: WallStyle) -> CellEdges {
        let wall_width = match wall_style {
            WallStyle::Thick => cell_size,
            WallStyle::Thin => (cell_size / THIN_WALL_DIVISOR).max(1),
        };
        CellEdges { cell_size, wall_width }
    }

    /// The distance in pixels from the edge of the maze to the start of the row or column at `coordinate`.
    fn get_offset(&self, coordinate: usize) -> i32 {
        let wall_coordinate = (coordinate - coordinate % 2) as i32;
        let wall_center = wall_coordinate * self.cell_size + self.cell_size / 2;
        let wall_start = wall_center - self.wall_width / 2;
        if coordinate.is_multiple_of(2) {
            wall_start
        } else {
            wall_start + self.wall_width
        }
    }
}

fn paint_backgrounds(surface: &mut dyn Surface, scene: &Scene, color_table: &CellColorTable) {
    let projection = &scene.projection;
    let grid = &scene.maze.grid;
    let columns = projection.get_visible_columns();
    let cell_edges = CellEdges::new(scene.get_cell_size(), scene.style.walls);
    let get_x = |column: usize| projection.x + cell_edges.get_offset(column);
    let get_y = |row: usize| projection.y + cell_edges.get_offset(row);
    let column_edges: Vec<i32> = (columns.start..=columns.end).map(get_x).collect();
    let shading = scene.get_shading();
    let tints = scene.has_terrain().then(|| TerrainTints::new(&grid.terrain));

    let has_thin_doors = grid.unit == Unit::Room && scene.style.walls == WallStyle::Thin && !scene.has_solid_marks();

    let mut colors = vec![PaletteColor::FLOOR; columns.len()];
    let mut colors_above = Vec::new();
    for row in projection.get_visible_rows() {
        let first_index = grid.size.get_index(Position::new(row, columns.start));
        let cells = &grid.get_row(row)[columns.clone()];
        for (color, &cell) in colors.iter_mut().zip(cells) {
            *color = color_table.get_color(cell);
        }
        if let Some(tints) = &tints {
            for (color, &code) in colors.iter_mut().zip(&grid.terrain.get_codes()[first_index..]) {
                *color = tints.apply_tint(code, *color);
            }
        }
        if let Some(shading) = &shading {
            shade_closed_cells(&mut colors, scene, shading, first_index);
            if scene.get_cell_size() >= MIN_SHAPE_CELL_SIZE {
                shade_frontier_cells(&mut colors, scene, shading, first_index);
            }
        }
        if has_thin_doors {
            extend_rooms_over_doors(&mut colors, &colors_above, Position::new(row, columns.start));
            colors_above.clone_from(&colors);
        }
        surface.fill_cell_row(get_y(row)..get_y(row + 1), &column_edges, &colors);
    }
}

/// Gives each open door the color of the room above it or to its left. A line in a color of its own would look like a
/// wall. `colors` belongs to consecutive cells, starting at `first_position`.
fn extend_rooms_over_doors(colors: &mut [PaletteColor], colors_above: &[PaletteColor], first_position: Position) {
    let is_opaque = |color: PaletteColor| matches!(color, PaletteColor::WALL | PaletteColor::FOG);
    for index in 0..colors.len() {
        let room_color = match (first_position.row % 2, (first_position.column + index) % 2) {
            (0, 1) => colors_above.get(index).copied(),
            (1, 0) if index > 0 => Some(colors[index - 1]),
            _ => None,
        };
        if let Some(room_color) = room_color
            && !is_opaque(room_color)
            && !is_opaque(colors[index])
        {
            colors[index] = room_color;
        }
    }
}

/// `colors` belongs to consecutive cells, starting at `first_index`.
fn shade_closed_cells(colors: &mut [PaletteColor], scene: &Scene, shading: &Shading, first_index: usize) {
    let Some(state) = scene.get_run_state() else {
        return;
    };
    let cells = &scene.maze.grid.get_cells()[first_index..];
    let depths = &state.depth_map.depths[first_index..];
    for ((color, cell), &depth) in colors.iter_mut().zip(cells).zip(depths) {
        let is_shaded = cell.is_closed() & (*color != PaletteColor::PATH);
        *color = select_unpredictable(is_shaded, shading.get_color(depth), *color);
    }
}

/// Frontier cells are not in the depth map, so their depths are computed from their parents.
fn shade_frontier_cells(colors: &mut [PaletteColor], scene: &Scene, shading: &Shading, first_index: usize) {
    let cells = &scene.maze.grid.get_cells()[first_index..];
    for (offset, (color, cell)) in colors.iter_mut().zip(cells).enumerate() {
        if cell.has_marks(Marks::REACHED | Marks::IN_FRONTIER) {
            *color = shading.get_color(scene.get_depth(first_index + offset).unwrap_or(0));
        }
    }
}

/// Paints the marks that are not stored in the cells. The background colors show all others.
fn paint_solid_marks(surface: &mut dyn Surface, scene: &Scene) {
    for cell_index in scene.iter_current_branch() {
        surface.fill_rect(scene.projection.get_index_rect(cell_index), PaletteColor::BRANCH);
    }
    if let Some(state) = scene.get_run_state() {
        paint_free_route(surface, scene, state, scene.get_cell_size(), PaletteColor::PATH);
    }
    for cell_index in scene.iter_listed_frontier().chain(scene.get_current_cell()) {
        surface.fill_rect(scene.projection.get_index_rect(cell_index), PaletteColor::FRONTIER);
    }
}

/// Paints the layers from bottom to top.
fn paint_shaped_marks(surface: &mut dyn Surface, scene: &Scene) {
    if scene.has_terrain() {
        paint_costs(surface, scene);
    }
    let Some(state) = scene.get_run_state() else {
        return;
    };
    if scene.has_parent_links() {
        let stroke = Stroke {
            width: marks::get_link_width(scene.get_cell_size()),
            color: PaletteColor::LINK,
        };
        paint_links(surface, scene, state, Marks::REACHED, stroke);
    }
    paint_current_branch(surface, scene, state);
    if scene.has_dead_end_dots() {
        visit_visible_cells(scene, Cell::is_filled_dead_end, |_, cell_rect| {
            marks::paint_dead_end_dot(surface, cell_rect);
        });
    }
    if scene.get_visible_marks().contains(Marks::IN_FRONTIER) {
        let paint_mark = if scene.has_fog() {
            marks::paint_plan_dot
        } else {
            marks::paint_frontier_outline
        };
        visit_visible_cells(scene, Cell::is_in_frontier, |_, cell_rect| {
            paint_mark(surface, cell_rect)
        });
    }
    paint_path(surface, scene, state);
    for cell_index in scene.iter_listed_frontier() {
        marks::paint_frontier_outline(surface, scene.projection.get_index_rect(cell_index));
    }
    if let Some(cell_index) = scene.get_current_cell() {
        marks::paint_current_cell(surface, scene.projection.get_index_rect(cell_index));
    }
}

fn paint_costs(surface: &mut dyn Surface, scene: &Scene) {
    let terrain = &scene.maze.grid.terrain;
    let texts = Vec::from_iter(terrain.get_palette().iter().map(ToString::to_string));
    let is_visible_floor = |cell: Cell| cell.is_open() && !scene.is_hidden(cell);
    visit_visible_cells(scene, is_visible_floor, |cell_index, cell_rect| {
        if scene.is_unit_position(cell_index) {
            let text = &texts[usize::from(terrain.get_code(cell_index))];
            marks::paint_cost(surface, cell_rect, terrain.get_cost(cell_index), text);
        }
    });
}

/// The style of a line between the centers of cells or rooms.
#[derive(Clone, Copy)]
struct Stroke {
    width: i32,
    color: PaletteColor,
}

/// Paints one move from the cell in `cell_rect`. A move between rooms spans two cells.
#[inline]
fn paint_move(surface: &mut dyn Surface, scene: &Scene, mut cell_rect: Rect, direction: Direction, stroke: Stroke) {
    for _ in 0..scene.maze.grid.unit.get_stride() {
        marks::paint_link(surface, cell_rect, direction, stroke.width, stroke.color);
        cell_rect = Rect::new_square(
            cell_rect.offset_from_center(direction, cell_rect.width),
            cell_rect.width,
        );
    }
}

fn paint_current_branch(surface: &mut dyn Surface, scene: &Scene, state: &RunState) {
    let stroke = Stroke {
        width: marks::get_branch_width(scene.get_cell_size()),
        color: PaletteColor::BRANCH,
    };
    for cell_index in scene.iter_current_branch() {
        if let Some(direction) = state.get_parent_direction(cell_index) {
            paint_move(
                surface,
                scene,
                scene.projection.get_index_rect(cell_index),
                direction,
                stroke,
            );
        }
    }
}

fn paint_path(surface: &mut dyn Surface, scene: &Scene, state: &RunState) {
    let width = marks::get_path_width(scene.get_cell_size());
    if scene.style.view == View::Heat && scene.get_cell_size() >= MIN_DETAIL_CELL_SIZE {
        paint_path_line(
            surface,
            scene,
            state,
            width + 2 * PATH_OUTLINE_WIDTH,
            PaletteColor::FLOOR,
        );
    }
    paint_path_line(surface, scene, state, width, PaletteColor::PATH);
}

fn paint_path_line(surface: &mut dyn Surface, scene: &Scene, state: &RunState, width: i32, color: PaletteColor) {
    if state.has_free_route() {
        paint_free_route(surface, scene, state, width, color);
    } else {
        paint_links(surface, scene, state, Marks::ON_PATH, Stroke { width, color });
    }
}

/// Paints the moves so far of a route that may cross itself. For any other route there are none.
fn paint_free_route(surface: &mut dyn Surface, scene: &Scene, state: &RunState, width: i32, color: PaletteColor) {
    let projection = &scene.projection;
    let reach = projection.area.expand_by(2 * scene.get_cell_size());
    let moves = state.get_shown_moves();
    for (cell_index, &direction) in iter::zip(scene.maze.grid.iter_path_cells(scene.maze.entrance, moves), moves) {
        let cell_rect = projection.get_index_rect(cell_index);
        if cell_rect.has_overlap(reach) {
            paint_move(surface, scene, cell_rect, direction, Stroke { width, color });
        }
    }
}

/// Links each visible node that has `mark` to its parent, and the two trees of a bidirectional search to each other.
fn paint_links(surface: &mut dyn Surface, scene: &Scene, state: &RunState, mark: Marks, stroke: Stroke) {
    let has_mark = |cell: Cell| cell.has_marks(mark);
    let has_doors = scene.maze.grid.unit == Unit::Room;
    visit_visible_cells(scene, has_mark, |cell_index, cell_rect| {
        if let Some(direction) = state.get_parent_direction(cell_index)
            && (!has_doors || scene.is_unit_position(cell_index))
        {
            paint_move(surface, scene, cell_rect, direction, stroke);
        }
    });
    if let Some(meeting) = state.counts.meeting
        && has_mark(state.get_cell(meeting.cell_index))
    {
        let cell_rect = scene.projection.get_index_rect(meeting.cell_index);
        paint_move(surface, scene, cell_rect, meeting.direction, stroke);
    }
}

/// The path is only as wide as a branch here, so that it leaves the corners of its cells to the numbers.
fn paint_scored_nodes(surface: &mut dyn Surface, scene: &Scene, run: &Run, color_table: &CellColorTable) {
    let state = &run.state;
    let grid = &scene.maze.grid;
    let link_width = marks::get_link_width(scene.get_cell_size()) / 2;
    if scene.style.walls == WallStyle::Thick {
        paint_grid_lines(surface, &scene.projection, PaletteColor::GRID);
    }
    if let Some(cell_index) = scene.get_current_cell() {
        surface.fill_rect(scene.projection.get_index_rect(cell_index), PaletteColor::FRONTIER);
    }
    if scene.has_parent_links() {
        let stroke = Stroke {
            width: link_width,
            color: PaletteColor::LINK,
        };
        paint_links(surface, scene, state, Marks::REACHED, stroke);
    }
    paint_path_line(surface, scene, state, 2 * link_width, PaletteColor::PATH);
    let has_frontier = scene.get_visible_marks().contains(Marks::IN_FRONTIER);
    visit_visible_cells(scene, Cell::is_open, |cell_index, cell_rect| {
        let cell = grid.get_cell(cell_index);
        if has_frontier && cell.is_in_frontier() {
            node_scores::paint_frontier_edge(surface, cell_rect);
        }
        let color = get_number_color(color_table.get_color(cell));
        node_scores::paint_scores(surface, cell_rect, &run.get_node_scores(cell_index), color);
        let cost = grid.terrain.get_cost(cell_index);
        if cost != Cost::ONE && scene.is_unit_position(cell_index) {
            node_scores::paint_cell_cost(surface, cell_rect, &cost.to_string());
        }
    });
}

fn paint_numbers(surface: &mut dyn Surface, scene: &Scene, color_table: &CellColorTable) {
    // The lines separate the numbers of adjacent cells.
    paint_grid_lines(surface, &scene.projection, PaletteColor::FLOOR);
    let digit_count = match scene.style.view {
        View::Array => 1,
        _ => count_depth_digits(scene.get_max_cell_number()),
    };
    let style = TextStyle::fit_to_cell(surface.get_typeface(), scene.get_cell_size(), digit_count as usize);
    let is_any_cell = |_: Cell| true;
    visit_visible_cells(scene, is_any_cell, |cell_index, mut text_rect| {
        let Some(number) = scene.get_cell_number(cell_index) else {
            return;
        };
        let background = color_table.get_color(scene.maze.grid.get_cell(cell_index));
        let cell_style = style
            .shrink_to_width(&number, text_rect.width - GRID_LINE_WIDTH)
            .with_color(get_number_color(background));
        text_rect.x += GRID_LINE_WIDTH;
        surface.draw_centered_text(text_rect, cell_style, &number);
    });
}

/// A text color that contrasts with `background`.
fn get_number_color(background: PaletteColor) -> PaletteColor {
    match background {
        PaletteColor::WALL | PaletteColor::PATH => PaletteColor::FLOOR,
        PaletteColor::FLOOR => PaletteColor::CELL_DIM,
        _ => PaletteColor::CELL_TEXT,
    }
}

/// Calls `visit_cell` with the index and the rectangle of each visible cell that satisfies `predicate`.
#[inline]
fn visit_visible_cells(scene: &Scene, predicate: impl Fn(Cell) -> bool, mut visit_cell: impl FnMut(usize, Rect)) {
    let projection = scene.projection;
    let grid = &scene.maze.grid;
    let columns = projection.get_visible_columns();
    for row in projection.get_visible_rows() {
        let cells = &grid.get_row(row)[columns.clone()];
        for (column, &cell) in columns.clone().zip(cells) {
            if predicate(cell) {
                let position = Position::new(row, column);
                visit_cell(grid.size.get_index(position), projection.get_cell_rect(position));
            }
        }
    }
}
