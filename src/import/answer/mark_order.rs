//! Orders marked cells into a path that visits each once: a Hamiltonian path of the `MarkGraph`.
//! That problem is NP-complete, so linear-time tests come first, and every search has a step limit.

use std::f64::consts::SQRT_2;

use super::mark_graph::{DirectionSet, MarkGraph};
use super::mark_search::{DirectionPriority, PathSearch, SearchStatus};
use crate::collections::{AllocResult, FallibleVec};
use crate::maze::{DiagonalRule, Direction, PathCost};

/// The step limit for finding one order. It takes about a second.
const ORDER_SEARCH_STEPS: usize = 5_000_000;
/// The step limit for comparing the costs of all orders. Reaching it only omits the cost, so it is lower.
const COST_SEARCH_STEPS: usize = 200_000;

pub enum MarkOrder {
    /// The moves of a path from the entrance to the exit through every mark.
    Complete(FallibleVec<Direction>),
    /// No legal moves through the marks reach the exit. These moves lead to the fault.
    Disconnected(FallibleVec<Direction>),
    /// No order exists. `cell_index` is a mark that a path omits.
    Impossible { cell_index: usize },
    /// The step limit was reached.
    Undetermined,
}

pub fn find_order(graph: &MarkGraph) -> AllocResult<MarkOrder> {
    let maze = graph.maze;
    let mut tree = graph.search_from_entrance(graph.diagonal_rule)?;
    if graph.exit != maze.entrance && !tree.contains_cell(graph.exit) {
        if graph.diagonal_rule == DiagonalRule::Clear {
            // If the marks connect only by cutting a corner, that move is the fault.
            tree = graph.search_from_entrance(DiagonalRule::Any)?;
        }
        let end = if tree.contains_cell(graph.exit) {
            graph.exit
        } else {
            tree.farthest_cell
        };
        return Ok(MarkOrder::Disconnected(tree.trace_moves(maze, end)?));
    }

    let shortest_moves = tree.trace_moves(maze, graph.exit)?;
    let Some(omitted_mark) = find_omitted_mark(graph, &shortest_moves)? else {
        return Ok(MarkOrder::Complete(shortest_moves));
    };
    for &cell_index in graph.vertices.iter() {
        let degree = graph.get_edges(cell_index, &graph.is_vertex, graph.diagonal_rule).len();
        if !maze.is_endpoint(cell_index) && (degree < 2 || !tree.contains_cell(cell_index)) {
            return Ok(MarkOrder::Impossible { cell_index });
        }
    }
    if graph.diagonal_rule == DiagonalRule::None && !has_valid_parity(graph) {
        return Ok(MarkOrder::Impossible {
            cell_index: omitted_mark,
        });
    }

    let mut search = PathSearch::new(graph, ORDER_SEARCH_STEPS)?;
    if search.find_by_direction_priority(DirectionPriority::default())? {
        return Ok(MarkOrder::Complete(search.copy_moves()?));
    }
    let mut search = PathSearch::new(graph, ORDER_SEARCH_STEPS)?;
    Ok(match search.find_next_path()? {
        SearchStatus::Found => MarkOrder::Complete(search.copy_moves()?),
        SearchStatus::Exhausted => MarkOrder::Impossible {
            cell_index: omitted_mark,
        },
        SearchStatus::LimitReached => MarkOrder::Undetermined,
    })
}

/// Returns a mark that `moves` does not visit.
fn find_omitted_mark(graph: &MarkGraph, moves: &[Direction]) -> AllocResult<Option<usize>> {
    let mut is_omitted = graph.is_vertex.try_clone()?;
    let mut cell_index = graph.maze.entrance;
    is_omitted[cell_index] = false;
    for &direction in moves {
        cell_index = graph.maze.grid.apply_move(cell_index, direction);
        is_omitted[cell_index] = false;
    }
    Ok(is_omitted.iter().position(|&is_omitted| is_omitted))
}

/// Orthogonal moves alternate between the colors of a checkerboard, which fixes the number of cells of each color.
fn has_valid_parity(graph: &MarkGraph) -> bool {
    let get_sign = |cell_index: usize| {
        let position = graph.maze.grid.get_unit_position(cell_index);
        if (position.row + position.column).is_multiple_of(2) {
            1
        } else {
            -1
        }
    };
    let balance: i64 = graph.vertices.iter().map(|&cell_index| get_sign(cell_index)).sum();
    2 * balance == get_sign(graph.maze.entrance) + get_sign(graph.exit)
}

/// Returns `None` if all orders are proven to have the same cost, and otherwise a cost that none is below.
pub fn find_cost_lower_bound(graph: &MarkGraph) -> AllocResult<Option<f64>> {
    // Every order enters the same cells, so only diagonal moves can change the cost.
    if graph.diagonal_rule == DiagonalRule::None {
        return Ok(None);
    }
    let mut search = PathSearch::new(graph, COST_SEARCH_STEPS)?;
    let mut first_cost: Option<PathCost> = None;
    let mut costs_differ = false;
    let mut min_cost = f64::INFINITY;
    loop {
        match search.find_next_path()? {
            SearchStatus::Found => {
                let cost = search.compute_cost();
                costs_differ |= *first_cost.get_or_insert(cost) != cost;
                min_cost = min_cost.min(cost.get_value());
            }
            SearchStatus::Exhausted if costs_differ => return Ok(Some(min_cost)),
            SearchStatus::Exhausted => return Ok(None),
            SearchStatus::LimitReached => return Ok(Some(sum_min_entry_costs(graph))),
        }
    }
}

/// Assumes that each cell is entered orthogonally if it has an orthogonal edge.
fn sum_min_entry_costs(graph: &MarkGraph) -> f64 {
    let mut total = 0.0;
    for &cell_index in graph.vertices.iter() {
        if cell_index == graph.maze.entrance {
            continue;
        }
        let orthogonal_edges = graph.get_edges(cell_index, &graph.is_vertex, DiagonalRule::None);
        let length = if orthogonal_edges == DirectionSet::default() {
            SQRT_2
        } else {
            1.0
        };
        total += length * graph.maze.grid.terrain.get_cost(cell_index).to_f64();
    }
    total
}
