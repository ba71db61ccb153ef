//! The nodes of a finished search tree, with the levels and leaf ranges that determine their positions.

use std::ops::Range;

use itertools::Itertools as _;

use crate::maze::Direction;
use crate::runner::RunState;

/// With more nodes than this, even unlabeled ones overlap.
pub const MAX_NODE_COUNT: usize = 600;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TreeKind {
    /// Every reached cell is a node.
    Full,
    /// Only forks, leaves and the endpoints are nodes. A corridor between them is one edge.
    Collapsed,
}

pub struct Node {
    pub cell_index: usize,
    /// An index into [`Tree::nodes`], or `None` for a root.
    pub parent: Option<usize>,
    /// The indices of the cells on the edge from the parent. The last one is `cell_index`.
    pub edge_cells: Vec<usize>,
    /// The number of edges from the root.
    pub level: i32,
    /// The leaves of this node's subtree, numbered from the left.
    pub leaf_range: Range<i32>,
}

/// It has several roots if the search was bidirectional.
pub struct Tree {
    pub kind: TreeKind,
    /// In preorder.
    pub nodes: Vec<Node>,
    pub leaf_count: i32,
    pub level_count: i32,
}

impl Tree {
    /// Returns `None` if the tree in `state` has more than [`MAX_NODE_COUNT`] nodes.
    pub fn new(state: &RunState, kind: TreeKind) -> Option<Tree> {
        let mut tree = Tree {
            kind,
            nodes: Vec::new(),
            leaf_count: 0,
            level_count: 0,
        };
        let roots = [state.counts.root, state.counts.opposite_root].map(|root| root as usize);
        for endpoint in roots.into_iter().chain(state.maze.iter_goals()).unique() {
            let is_root = state.get_cell(endpoint).is_reached() && state.get_parent_direction(endpoint).is_none();
            if is_root {
                tree.add_subtree(state, endpoint, None)?;
            }
        }
        Some(tree)
    }

    /// Adds the node whose edge starts at `first_cell`, and its descendants. Returns `None` if there are too many.
    fn add_subtree(&mut self, state: &RunState, first_cell: usize, parent: Option<usize>) -> Option<()> {
        let node_index = self.nodes.len();
        if node_index == MAX_NODE_COUNT {
            return None;
        }
        let edge_cells = match self.kind {
            TreeKind::Full => vec![first_cell],
            TreeKind::Collapsed => follow_corridor(state, first_cell),
        };
        let cell_index = edge_cells[edge_cells.len() - 1];
        let level = parent.map_or(0, |parent| self.nodes[parent].level + 1);
        self.level_count = self.level_count.max(level + 1);
        self.nodes.push(Node {
            cell_index,
            parent,
            edge_cells,
            level,
            leaf_range: self.leaf_count..self.leaf_count,
        });

        let children = get_children(state, cell_index);
        if children.is_empty() {
            self.leaf_count += 1;
        }
        for child in children {
            self.add_subtree(state, child, Some(node_index))?;
        }
        self.nodes[node_index].leaf_range.end = self.leaf_count;
        Some(())
    }
}

fn get_children(state: &RunState, cell_index: usize) -> Vec<usize> {
    Direction::ALL
        .into_iter()
        .filter(|&direction| state.has_child(cell_index, direction))
        .map(|direction| state.maze.grid.apply_move(cell_index, direction))
        .collect()
}

/// The indices of the cells from `first_cell` to the next fork, leaf or endpoint, inclusive.
fn follow_corridor(state: &RunState, first_cell: usize) -> Vec<usize> {
    let mut cells = vec![first_cell];
    let mut cell_index = first_cell;
    while !state.maze.is_endpoint(cell_index)
        && let [only_child] = get_children(state, cell_index)[..]
    {
        cells.push(only_child);
        cell_index = only_child;
    }
    cells
}
