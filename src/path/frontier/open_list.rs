//! The frontier of `dijkstra`, `astar` and `greedy`: a priority queue.
//!
//! With g the cost from the start and h the estimated cost to the goal, they pop the lowest g, g + h and h.

use super::interface::{Frontier, FrontierPseudocode};
use crate::collections::{AllocResult, FallibleVec};
use crate::collections::{BucketQueue, Prioritized, TieBreak};
use crate::locale::MessageKey;
use crate::maze::{Cell, Direction};
use crate::path::problem::{FixedCost, SearchProblem, Successor, Successors};
use crate::runner::{FrontierEntry, FrontierIter, Metric, StepContext, StepObserver, TreeGrowth};

/// Where priorities are not multiples of a resolution, a bucket is this many times narrower than that. It then holds few
/// different priorities, and is quick to sort.
const BUCKETS_PER_RESOLUTION: FixedCost = 32;
const MIN_PRIORITY_STEP: FixedCost = 1;

#[derive(Clone, Copy, PartialEq)]
pub enum PriorityRule {
    /// g
    PathCost,
    /// h
    Heuristic,
    /// f = g + weight * h
    Sum { weight: f64 },
}

/// How the search decides that a move gives a lower-cost path to a state that is in the frontier already.
#[derive(Clone, Copy, PartialEq)]
pub enum Relaxation {
    /// It never is.
    Never,
    /// It has a lower g than the one in a table of 8 bytes a cell.
    ByCostTable,
    /// It leaves f unchanged. This is for A* with unit costs and the Manhattan heuristic, where a move keeps f or raises
    /// it by 2. No state in the frontier has a lower f than the one just popped, so a move that keeps f is at least as
    /// cheap as the known path, and one that raises it is never cheaper. No table is needed.
    ByUnchangedPriority,
}

#[derive(Clone, Copy)]
pub struct OpenListConfig {
    pub priority_rule: PriorityRule,
    pub relaxation: Relaxation,
    pub tie_break: TieBreak,
}

#[derive(Clone, Copy, Default)]
struct OpenNode {
    state: u32,
    level: u32,
    /// The move from its parent.
    direction: Direction,
    /// g
    path_cost: FixedCost,
    priority: FixedCost,
}

impl Prioritized for OpenNode {
    fn get_priority(&self) -> FixedCost {
        self.priority
    }
}

impl From<OpenNode> for FrontierEntry {
    fn from(node: OpenNode) -> FrontierEntry {
        FrontierEntry::new(node.state as usize, node.path_cost)
    }
}

pub struct OpenList {
    nodes: BucketQueue<OpenNode>,
    priority_rule: PriorityRule,
    relaxation: Relaxation,
    /// Empty unless `relaxation` uses it.
    path_costs: CostTable,
    /// The node popped last.
    parent: OpenNode,
    max_closed_level: u32,
}

impl OpenList {
    /// An open list that holds the start state.
    pub fn new(problem: &impl SearchProblem, config: OpenListConfig) -> AllocResult<OpenList> {
        let OpenListConfig {
            priority_rule,
            relaxation,
            tie_break,
        } = config;
        let start = problem.get_start();
        let priority = priority_rule.compute_priority(problem, start, 0);
        let root = OpenNode {
            state: start as u32,
            priority,
            ..OpenNode::default()
        };

        let bounds = problem.get_cost_bounds();
        let weight = priority_rule.get_heuristic_weight();
        let max_increase = bounds.max_move_cost + bounds.max_heuristic_increase * weight.ceil() as u64;
        let nodes = if bounds.are_multiples && weight.fract() == 0.0 {
            BucketQueue::new(root, bounds.resolution, bounds.resolution, max_increase, tie_break)
        } else {
            let bucket_width = (bounds.resolution / BUCKETS_PER_RESOLUTION).max(MIN_PRIORITY_STEP);
            BucketQueue::new(root, bucket_width, MIN_PRIORITY_STEP, max_increase, tie_break)
        };

        let table_length = if relaxation == Relaxation::ByCostTable {
            problem.get_state_limit()
        } else {
            0
        };
        let path_costs = CostTable(FallibleVec::new_zeroed(table_length)?);
        Ok(OpenList {
            nodes,
            priority_rule,
            relaxation,
            path_costs,
            parent: root,
            max_closed_level: 0,
        })
    }
}

impl<P: SearchProblem> Frontier<P> for OpenList {
    const NAME: MessageKey = MessageKey("frontier-open-list");
    const TREE_GROWTH: Option<TreeGrowth> = None;

    #[inline(always)]
    fn pop_entry(&mut self, problem: &P, context: &mut StepContext<impl StepObserver>) -> AllocResult<FrontierEntry> {
        let node = self.nodes.pop()?;
        // Field by field: copying a whole node that was written just before would stall the processor.
        self.parent.level = node.level;
        self.parent.path_cost = node.path_cost;
        self.parent.priority = node.priority;
        let is_current_entry = problem
            .get_node(context.get_cells(), node.state as usize)
            .is_in_frontier();
        self.max_closed_level = self.max_closed_level.max(node.level * u32::from(is_current_entry));
        Ok(node.into())
    }

    #[inline(always)]
    fn select_candidates<S: Successors>(&self, successors: S) -> S {
        let candidates = successors.keep_unexpanded(self.relaxation != Relaxation::Never);
        let has_diagonals = S::MAX_COUNT > Direction::CARDINAL.len();
        if !has_diagonals || self.relaxation != Relaxation::ByCostTable {
            return candidates;
        }
        // With diagonals many successors are in the frontier, and few of them improve.
        candidates.keep_if(|successor| {
            let min_path_cost = self.parent.path_cost + successor.min_cost;
            self.path_costs.is_improvement(successor.state, min_path_cost)
        })
    }

    #[inline(always)]
    fn offer_successor(&mut self, problem: &P, successor: Successor) -> AllocResult<Option<FrontierEntry>> {
        let path_cost = self.parent.path_cost + problem.get_move_cost(successor);
        let priority = self.priority_rule.compute_priority(problem, successor.state, path_cost);
        let is_better = match self.relaxation {
            Relaxation::ByCostTable => self.path_costs.store_if_improvement(successor.state, path_cost),
            Relaxation::ByUnchangedPriority => successor.is_new() || priority == self.parent.priority,
            Relaxation::Never => successor.is_new(),
        };
        if !is_better {
            return Ok(None);
        }
        let level = self.parent.level + 1;
        let node = OpenNode {
            state: successor.state as u32,
            level,
            direction: successor.direction,
            path_cost,
            priority,
        };
        self.nodes.push(node)?;
        Ok(Some(node.into()))
    }

    #[inline(always)]
    fn reserve_states(&mut self, state_limit: usize) -> AllocResult {
        if self.relaxation == Relaxation::ByCostTable && self.path_costs.0.len() < state_limit {
            self.path_costs.0.resize(state_limit, CostTable::UNKNOWN)?;
        }
        Ok(())
    }

    fn release_memory(&mut self) {
        self.path_costs = CostTable::default();
    }

    /// A node in the frontier is at most one level below the closed ones, and counts only under its current parent.
    fn get_tree_depth(&self, problem: &P, cells: &[Cell]) -> u32 {
        let has_deeper_node = self.nodes.iter_unordered().any(|node| {
            node.level > self.max_closed_level
                && problem.get_node(cells, node.state as usize).get_direction() == node.direction.get_opposite()
        });
        self.max_closed_level + u32::from(has_deeper_node)
    }

    fn iter_entries(&self) -> FrontierIter<'_> {
        Box::new(self.nodes.iter_sorted().map(FrontierEntry::from))
    }

    fn get_metrics(&self, problem: &P, entry: FrontierEntry) -> Vec<Metric> {
        let path_cost = entry.value;
        let priority = self.priority_rule.compute_priority(problem, entry.state, path_cost);
        let fixed_one = problem.get_cost_bounds().fixed_one;
        let format_cost = |cost: FixedCost| format_decimal(cost as f64 / fixed_one);
        match self.priority_rule {
            PriorityRule::PathCost => vec![Metric::new("g", format_cost(priority))],
            PriorityRule::Heuristic => vec![Metric::new("h", format_cost(priority))],
            PriorityRule::Sum { weight } => vec![
                Metric::new("g", format_cost(path_cost)),
                Metric::new(
                    if weight == 1.0 { "h" } else { "w*h" },
                    format_cost(priority - path_cost),
                ),
                Metric::new("f", format_cost(priority)),
            ],
        }
    }

    fn get_pseudocode(&self) -> FrontierPseudocode {
        FrontierPseudocode {
            push_start: MessageKey("open-list-code-push-start"),
            loop_condition: MessageKey("open-list-code-while-not-empty"),
            pop_node: match self.priority_rule {
                PriorityRule::PathCost => MessageKey("open-list-code-pop-lowest-g"),
                PriorityRule::Heuristic => MessageKey("open-list-code-pop-lowest-h"),
                PriorityRule::Sum { weight: 1.0 } => MessageKey("open-list-code-pop-lowest-f"),
                PriorityRule::Sum { .. } => MessageKey("open-list-code-pop-lowest-weighted-f"),
            },
            relax_node: match self.relaxation {
                Relaxation::Never => Vec::new(),
                Relaxation::ByCostTable => vec![MessageKey("open-list-code-relax")],
                Relaxation::ByUnchangedPriority => {
                    vec![
                        MessageKey("open-list-code-relax"),
                        MessageKey("open-list-code-relax-on-tie"),
                    ]
                }
            },
        }
    }
}

impl PriorityRule {
    fn get_heuristic_weight(self) -> f64 {
        match self {
            PriorityRule::PathCost => 0.0,
            PriorityRule::Heuristic => 1.0,
            PriorityRule::Sum { weight } => weight,
        }
    }

    #[inline(always)]
    fn compute_priority(self, problem: &impl SearchProblem, state: usize, path_cost: FixedCost) -> FixedCost {
        match self {
            PriorityRule::PathCost => path_cost,
            PriorityRule::Heuristic => problem.estimate_remaining_cost(state),
            PriorityRule::Sum { weight } => {
                let estimate = problem.estimate_remaining_cost(state);
                path_cost
                    + if weight == 1.0 {
                        estimate
                    } else {
                        apply_weight(estimate, weight)
                    }
            }
        }
    }
}

/// Not inlined, so that unweighted A* does not pay for the floating-point conversions.
#[inline(never)]
fn apply_weight(estimate: FixedCost, weight: f64) -> FixedCost {
    (estimate as f64 * weight + 0.5) as FixedCost
}

/// An integer as it is, and any other cost with two decimals.
fn format_decimal(value: f64) -> String {
    if value.fract() == 0.0 {
        format!("{value:.0}")
    } else {
        format!("{value:.2}")
    }
}

/// The lowest known g of each state, plus 1.
#[derive(Default)]
struct CostTable(FallibleVec<FixedCost>);

impl CostTable {
    /// It is zero, so the table needs no initialization.
    const UNKNOWN: FixedCost = 0;

    #[inline(always)]
    fn is_improvement(&self, state: usize, path_cost: FixedCost) -> bool {
        // Unknown wraps around to the maximum, so one comparison covers both cases.
        path_cost < self.0[state].wrapping_sub(1)
    }

    #[inline(always)]
    fn store_if_improvement(&mut self, state: usize, path_cost: FixedCost) -> bool {
        let is_improvement = self.is_improvement(state, path_cost);
        if is_improvement {
            self.0[state] = path_cost + 1;
        }
        is_improvement
    }
}
