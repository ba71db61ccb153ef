//! The graph view: the search tree as nodes and edges, with one row for each level.
//!
//! Nodes have the positions that they have in the final tree, so that they do not move while the tree grows.

mod painter;
mod tree;

use anyhow::Result;

use self::painter::TreePainter;
use self::tree::{MAX_NODE_COUNT, Tree, TreeKind};
use super::rect::Rect;
use super::surface::Surface;
use super::text::TextStyle;
use crate::locale::message;
use crate::runner::{Run, RunState};

/// The graph needs a complete search in advance, which would take too long in a maze with more cells.
const MAX_CELL_COUNT: usize = 250_000;
/// Enough for one search of such a maze. A run of many searches, or of many states in each cell, can be far longer.
const MAX_SLICE_COUNT: usize = 100;

/// The final tree of a search, in two forms. Each is `None` if it has too many nodes.
#[derive(Default)]
pub struct TreeGraph {
    full_tree: Option<Tree>,
    collapsed_tree: Option<Tree>,
}

impl TreeGraph {
    /// Runs `search` to its end, and records its tree.
    pub fn from_search(mut search: Run) -> Result<TreeGraph> {
        if search.state.maze.get_size().get_area() > MAX_CELL_COUNT {
            return Ok(TreeGraph::default());
        }
        for _ in 0..MAX_SLICE_COUNT {
            search.advance_toward(u64::MAX)?;
        }
        if !search.is_finished() {
            return Ok(TreeGraph::default());
        }
        let final_state = search.state;
        Ok(TreeGraph {
            full_tree: Tree::new(&final_state, TreeKind::Full),
            collapsed_tree: Tree::new(&final_state, TreeKind::Collapsed),
        })
    }

    /// Lays out the part of the tree that exists in `state`, so that the final tree fills `area`: the full tree if
    /// its labels fit, or else the collapsed one.
    pub fn create_plot<'a>(&'a self, state: &'a RunState, area: Rect, style: TextStyle) -> GraphPlot<'a> {
        let create_painter = |tree| TreePainter::new(tree, state, area, style);
        let full_painter = self.full_tree.as_ref().map(create_painter);
        let painter = full_painter
            .filter(TreePainter::has_labels)
            .or_else(|| self.collapsed_tree.as_ref().map(create_painter));
        GraphPlot { painter, style }
    }

    /// Paints a plot that fits in `area`, below its caption.
    pub fn paint_graph(
        &self,
        surface: &mut dyn Surface,
        area: Rect,
        style: TextStyle,
        state: &RunState,
        highlighted_cell: Option<usize>,
    ) {
        let plot_area = area.skip_top(style.get_line_height() + style.get_em_width());
        let plot = self.create_plot(state, plot_area, style);
        let caption_rect = area.take_top(style.get_line_height());
        surface.draw_label(caption_rect, style.with_dim_color(), &plot.get_caption());
        plot.paint_plot(surface, plot_area, highlighted_cell);
    }
}

pub struct GraphPlot<'a> {
    /// `None` if the tree is too large.
    painter: Option<TreePainter<'a>>,
    style: TextStyle,
}

impl GraphPlot<'_> {
    pub fn get_caption(&self) -> String {
        match self.painter.as_ref().map(TreePainter::get_tree_kind) {
            Some(TreeKind::Full) => message!("draw-graph-level"),
            Some(TreeKind::Collapsed) => message!("draw-graph-collapsed"),
            None => String::new(),
        }
    }

    /// Paints the part of the plot that is in `visible_area`.
    pub fn paint_plot(&self, surface: &mut dyn Surface, visible_area: Rect, highlighted_cell: Option<usize>) {
        let Some(painter) = &self.painter else {
            let text = message!(
                "draw-graph-too-large",
                max_nodes = MAX_NODE_COUNT,
                max_cells = MAX_CELL_COUNT
            );
            surface.draw_paragraph(visible_area, self.style.with_accent_color(), &text);
            return;
        };
        painter.paint_tree(surface, visible_area, highlighted_cell);
    }
}
