//! Positions the nodes of a tree in an area, and paints those that the search has reached so far.
//!
//! A constant named `*_UNITS` is in pixels before scaling: it grows with the size of the text.

use super::tree::{Node, Tree, TreeKind};
use crate::draw::palette::PaletteColor;
use crate::draw::rect::{Point, Rect};
use crate::draw::surface::Surface;
use crate::draw::text::TextStyle;
use crate::maze::Marks;
use crate::runner::RunState;

/// The widths of a level's number, and of the axis that contains it, in glyphs.
const LEVEL_NUMBER_EMS: i32 = 4;
const LEVEL_AXIS_EMS: i32 = 5;
/// Nodes have labels only if that leaves these gaps between them: pixels horizontally, and units vertically.
const MIN_LABEL_GAP: i32 = 2;
const MIN_LEVEL_GAP_UNITS: i32 = 3;
/// The sizes of nodes that have no label.
const DOT_SIZE_UNITS: i32 = 7;
const ENDPOINT_DOT_SIZE_UNITS: i32 = 13;
const EDGE_WIDTH_UNITS: i32 = 1;
const PATH_WIDTH_UNITS: i32 = 3;
const LENGTH_TEXT_SIZE_UNITS: i32 = 11;
/// In pixels.
const HIGHLIGHT_WIDTH: i32 = 2;
const LENGTH_LABEL_PADDING: i32 = 1;

/// An edge of the final tree.
struct Edge<'a> {
    parent: &'a Node,
    child: &'a Node,
}

pub struct TreePainter<'a> {
    tree: &'a Tree,
    /// The current state of the search, which may be earlier than the one that `tree` was built from.
    state: &'a RunState,
    plot_area: Rect,
    style: TextStyle,
    /// The size of a node that is labeled with its position, or `None` if such nodes do not fit.
    label_size: Option<Point>,
}

impl<'a> TreePainter<'a> {
    /// For a full tree, the left of `area` is reserved for the level axis.
    pub fn new(tree: &'a Tree, state: &'a RunState, area: Rect, style: TextStyle) -> TreePainter<'a> {
        let plot_area = match tree.kind {
            TreeKind::Full => area.skip_left(LEVEL_AXIS_EMS * style.get_em_width()),
            TreeKind::Collapsed => area,
        };
        // No position is longer than the text of the maze's size.
        let label_width = style.measure_width(&state.maze.get_size().to_string()) + style.get_em_width();
        let label_height = style.get_line_height();
        let level_height = plot_area.height / tree.level_count.max(1);
        let is_wide_enough = plot_area.width >= tree.leaf_count * (label_width + MIN_LABEL_GAP);
        let is_high_enough = level_height >= label_height + style.scale_length(MIN_LEVEL_GAP_UNITS);
        TreePainter {
            tree,
            state,
            plot_area,
            style,
            label_size: (is_wide_enough && is_high_enough).then_some((label_width, label_height)),
        }
    }

    pub fn get_tree_kind(&self) -> TreeKind {
        self.tree.kind
    }

    pub fn has_labels(&self) -> bool {
        self.label_size.is_some()
    }

    /// Paints a horizontal line for each level, and its number at the left of `visible_area`.
    fn paint_level_axis(&self, surface: &mut dyn Surface, visible_area: Rect) {
        let line_area = visible_area.skip_left(LEVEL_AXIS_EMS * self.style.get_em_width());
        let number_style = self.style.with_dim_color().align_right();
        let number_width = LEVEL_NUMBER_EMS * self.style.get_em_width();
        for level in 0..self.tree.level_count {
            let y = self.get_level_y(level);
            surface.fill_rect(Rect::new(line_area.x, y, line_area.width, 1), PaletteColor::BAR);
            surface.draw_label(
                Rect::new(visible_area.x, y, number_width, 1),
                number_style,
                &level.to_string(),
            );
        }
    }

    pub fn paint_tree(&self, surface: &mut dyn Surface, visible_area: Rect, highlighted_cell: Option<usize>) {
        surface.set_clip(Some(visible_area));
        if self.tree.kind == TreeKind::Full {
            self.paint_level_axis(surface, visible_area);
            surface.set_clip(Some(visible_area.skip_left(LEVEL_AXIS_EMS * self.style.get_em_width())));
        }
        for edge in self.iter_edges() {
            let bounds = self
                .get_node_rect(edge.parent)
                .union_with(self.get_node_rect(edge.child));
            if bounds.has_overlap(visible_area) {
                self.paint_edge(surface, &edge);
            }
        }
        for node in &self.tree.nodes {
            if self.state.get_cell(node.cell_index).is_reached() {
                self.paint_node(surface, node, highlighted_cell == Some(node.cell_index));
            }
        }
        if self.tree.kind == TreeKind::Collapsed {
            self.paint_edge_lengths(surface);
        }
        surface.set_clip(None);
    }

    fn iter_edges(&self) -> impl Iterator<Item = Edge<'a>> {
        let nodes = &self.tree.nodes;
        nodes.iter().filter_map(|child| {
            let parent = &nodes[child.parent?];
            Some(Edge { parent, child })
        })
    }

    fn get_level_y(&self, level: i32) -> i32 {
        self.plot_area.y + (2 * level + 1) * self.plot_area.height / (2 * self.tree.level_count.max(1))
    }

    /// Leaves are evenly spaced, and a node is centered above its leaves.
    fn get_node_center(&self, node: &Node) -> Point {
        let leaves = &node.leaf_range;
        let x_offset = (leaves.start + leaves.end) * self.plot_area.width / (2 * self.tree.leaf_count);
        (self.plot_area.x + x_offset, self.get_level_y(node.level))
    }

    fn get_node_rect(&self, node: &Node) -> Rect {
        let center = self.get_node_center(node);
        if let Some(label_size) = self.label_size {
            Rect::from_center(center, label_size)
        } else if self.state.maze.is_endpoint(node.cell_index) {
            Rect::new_square(center, self.style.scale_length(ENDPOINT_DOT_SIZE_UNITS))
        } else {
            Rect::new_square(center, self.style.scale_length(DOT_SIZE_UNITS))
        }
    }

    /// The point `numerator / denominator` of the way along `edge`.
    fn get_edge_point(&self, edge: &Edge, numerator: usize, denominator: usize) -> Point {
        let (start_x, start_y) = self.get_node_center(edge.parent);
        let (end_x, end_y) = self.get_node_center(edge.child);
        let scale_distance = |distance: i32| distance * numerator as i32 / denominator as i32;
        (
            start_x + scale_distance(end_x - start_x),
            start_y + scale_distance(end_y - start_y),
        )
    }

    /// The number of cells at the start of `edge` that already have the parent that they have in the final tree.
    fn count_attached_cells(&self, edge: &Edge) -> usize {
        let mut expected_parent = edge.parent.cell_index;
        let mut attached_count = 0;
        for &cell_index in &edge.child.edge_cells {
            if self.state.get_parent(cell_index) != Some(expected_parent) {
                break;
            }
            expected_parent = cell_index;
            attached_count += 1;
        }
        attached_count
    }

    /// Paints the part of `edge` that the search has attached so far.
    fn paint_edge(&self, surface: &mut dyn Surface, edge: &Edge) {
        let attached_count = self.count_attached_cells(edge);
        if attached_count == 0 {
            return;
        }
        let edge_cells = &edge.child.edge_cells;
        let start = self.get_node_center(edge.parent);
        let end = self.get_edge_point(edge, attached_count, edge_cells.len());
        if self.state.get_cell(edge_cells[0]).is_on_path() {
            surface.draw_line(
                start,
                end,
                self.style.scale_length(PATH_WIDTH_UNITS),
                PaletteColor::PATH,
            );
        } else {
            surface.draw_line(
                start,
                end,
                self.style.scale_length(EDGE_WIDTH_UNITS),
                PaletteColor::LINK,
            );
        }
    }

    /// Labels each edge with its current length, unless its final label would overlap a node or an earlier label.
    fn paint_edge_lengths(&self, surface: &mut dyn Surface) {
        let style = self.style.with_size(self.style.scale_length(LENGTH_TEXT_SIZE_UNITS));
        let mut occupied_rects: Vec<Rect> = self.tree.nodes.iter().map(|node| self.get_node_rect(node)).collect();
        for edge in self.iter_edges() {
            let final_length = edge.child.edge_cells.len();
            let text_size = (style.measure_width(&final_length.to_string()), style.get_glyph_height());
            let midpoint = self.get_edge_point(&edge, 1, 2);
            let label_rect = Rect::from_center(midpoint, text_size).expand_by(LENGTH_LABEL_PADDING);
            if occupied_rects.iter().any(|rect| rect.has_overlap(label_rect)) {
                continue;
            }
            occupied_rects.push(label_rect);
            let current_length = self.count_attached_cells(&edge);
            if current_length > 0 {
                surface.fill_rect(label_rect, PaletteColor::BACKGROUND);
                surface.draw_centered_text(label_rect, style, &current_length.to_string());
            }
        }
    }

    fn paint_node(&self, surface: &mut dyn Surface, node: &Node, is_highlighted: bool) {
        let node_rect = self.get_node_rect(node);
        let node_color = self.get_node_color(node.cell_index);
        surface.fill_rect(node_rect, node_color);
        if self.has_labels() {
            let position = self.state.maze.grid.get_display_position(node.cell_index);
            let label_style = self.style.with_color(get_label_color(node_color));
            surface.draw_centered_text(node_rect, label_style, &position.to_string());
        }
        if is_highlighted {
            surface.draw_outline(
                node_rect.expand_by(HIGHLIGHT_WIDTH),
                HIGHLIGHT_WIDTH,
                PaletteColor::ACCENT,
            );
        }
    }

    fn get_node_color(&self, cell_index: usize) -> PaletteColor {
        let cell = self.state.get_cell(cell_index);
        if cell_index == self.state.maze.entrance {
            PaletteColor::ENTRANCE
        } else if cell_index == self.state.maze.exit {
            PaletteColor::EXIT
        } else if cell.is_on_path() {
            PaletteColor::PATH
        } else if cell.is_in_frontier() && self.state.counts.answer.is_none() {
            PaletteColor::FRONTIER
        } else if cell.has_marks(Marks::FROM_EXIT) {
            PaletteColor::FROM_EXIT
        } else if self.has_labels() {
            PaletteColor::REACHED
        } else {
            PaletteColor::LINK
        }
    }
}

/// A text color that contrasts with `node_color`.
fn get_label_color(node_color: PaletteColor) -> PaletteColor {
    match node_color {
        PaletteColor::REACHED | PaletteColor::FROM_EXIT | PaletteColor::FRONTIER => PaletteColor::CELL_TEXT,
        _ => PaletteColor::FLOOR,
    }
}
