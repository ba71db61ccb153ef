//! The list of solvers. A new one needs a variant, its properties, and an arm that creates its stepper.

use clap::ValueEnum;

use super::bidirectional::Bidirectional;
use super::frontier::{OpenList, PriorityRule, Queue, Relaxation, Stack};
use super::frontier_search::FrontierSearch;
use super::iterative_deepening::IterativeDeepening;
use super::problem::{GridProblem, SearchProblem};
use super::settings::{Optimality, SearchSettings, SolverOptions};
use super::tree::Tree;
use super::wall_follower::WallFollower;
use crate::choice::display_as_choice_name;
use crate::collections::AllocResult;
use crate::locale::MessageKey;
use crate::maze::GoalMode;
use crate::runner::DynStepper;

/// An algorithm that searches mazes. It displays as its name in a solver code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum SearchAlgorithm {
    #[default]
    #[value(name = "tree")]
    Tree,
    #[value(name = "bfs")]
    Bfs,
    #[value(name = "dfs")]
    Dfs,
    #[value(name = "astar")]
    AStar,
    #[value(name = "greedy")]
    Greedy,
    #[value(name = "bidirectional")]
    Bidirectional,
    #[value(name = "wall")]
    WallFollower,
    #[value(name = "fill")]
    DeadEndFill,
    #[value(name = "stack")]
    Stack,
    #[value(name = "dijkstra")]
    Dijkstra,
    #[value(name = "ids")]
    IterativeDeepening,
    #[value(name = "replan")]
    Replan,
}

display_as_choice_name!(SearchAlgorithm);

pub(super) struct AlgorithmProperties {
    title: MessageKey,
    summary: MessageKey,
    /// With default options.
    pub optimality: Optimality,
    options: SolverOptions,
}

impl SearchAlgorithm {
    pub(super) fn get_properties(self) -> AlgorithmProperties {
        let move_options = SolverOptions::ORDER | SolverOptions::DIAGONALS;
        let frontier_options = move_options | SolverOptions::GOAL_TEST;
        let open_list_options = frontier_options | SolverOptions::TIE_BREAK;
        match self {
            SearchAlgorithm::Tree => AlgorithmProperties {
                title: MessageKey("tree-title"),
                summary: MessageKey("tree-summary"),
                optimality: Optimality::FewestMoves,
                options: move_options,
            },
            SearchAlgorithm::Bfs => AlgorithmProperties {
                title: MessageKey("bfs-title"),
                summary: MessageKey("bfs-summary"),
                optimality: Optimality::FewestMoves,
                options: frontier_options,
            },
            SearchAlgorithm::Dfs => AlgorithmProperties {
                title: MessageKey("dfs-title"),
                summary: MessageKey("dfs-summary"),
                optimality: Optimality::NoGuarantee,
                options: frontier_options,
            },
            SearchAlgorithm::AStar => AlgorithmProperties {
                title: MessageKey("astar-title"),
                summary: MessageKey("astar-summary"),
                optimality: Optimality::Shortest,
                options: open_list_options | SolverOptions::HEURISTIC | SolverOptions::WEIGHT,
            },
            SearchAlgorithm::Greedy => AlgorithmProperties {
                title: MessageKey("greedy-title"),
                summary: MessageKey("greedy-summary"),
                optimality: Optimality::NoGuarantee,
                options: open_list_options | SolverOptions::HEURISTIC,
            },
            SearchAlgorithm::Bidirectional => AlgorithmProperties {
                title: MessageKey("bidirectional-title"),
                summary: MessageKey("bidirectional-summary"),
                optimality: Optimality::FewestMoves,
                options: move_options,
            },
            SearchAlgorithm::WallFollower => AlgorithmProperties {
                title: MessageKey("wall-title"),
                summary: MessageKey("wall-summary"),
                optimality: Optimality::NoGuarantee,
                options: SolverOptions::empty(),
            },
            SearchAlgorithm::DeadEndFill => AlgorithmProperties {
                title: MessageKey("fill-title"),
                summary: MessageKey("fill-summary"),
                optimality: Optimality::FewestMoves,
                options: SolverOptions::ORDER | SolverOptions::GOAL_TEST,
            },
            SearchAlgorithm::Stack => AlgorithmProperties {
                title: MessageKey("stack-title"),
                summary: MessageKey("stack-summary"),
                optimality: Optimality::NoGuarantee,
                options: frontier_options,
            },
            SearchAlgorithm::Dijkstra => AlgorithmProperties {
                title: MessageKey("dijkstra-title"),
                summary: MessageKey("dijkstra-summary"),
                optimality: Optimality::Shortest,
                options: open_list_options,
            },
            SearchAlgorithm::IterativeDeepening => AlgorithmProperties {
                title: MessageKey("ids-title"),
                summary: MessageKey("ids-summary"),
                optimality: Optimality::FewestMoves,
                options: move_options,
            },
            SearchAlgorithm::Replan => AlgorithmProperties {
                title: MessageKey("replan-title"),
                summary: MessageKey("replan-summary"),
                optimality: Optimality::NoGuarantee,
                options: move_options | SolverOptions::TIE_BREAK | SolverOptions::HEURISTIC,
            },
        }
    }

    /// For a problem whose states are cells or rooms, which every algorithm can search.
    pub(super) fn create_grid_stepper<P: GridProblem>(
        self,
        problem: P,
        settings: SearchSettings,
    ) -> AllocResult<Box<dyn DynStepper>> {
        match self {
            SearchAlgorithm::Bidirectional => Ok(Box::new(Bidirectional::new(problem)?)),
            SearchAlgorithm::WallFollower => Ok(Box::new(WallFollower::new(problem))),
            _ => self.create_stepper(problem, settings),
        }
    }

    /// For any problem. The algorithm must support [`GoalMode::All`], or be `fill`, whose search is `bfs`.
    pub(super) fn create_stepper<P: SearchProblem>(
        self,
        problem: P,
        settings: SearchSettings,
    ) -> AllocResult<Box<dyn DynStepper>> {
        let start = problem.get_start();
        let goal_test = settings.goal_test;
        Ok(match self {
            SearchAlgorithm::Tree => Box::new(Tree::from_start(problem)?),
            SearchAlgorithm::IterativeDeepening => Box::new(IterativeDeepening::new(problem)?),
            SearchAlgorithm::Bfs | SearchAlgorithm::DeadEndFill => {
                Box::new(FrontierSearch::new(problem, Queue::new(start)?, goal_test))
            }
            SearchAlgorithm::Stack => Box::new(FrontierSearch::new(problem, Stack::new(start), goal_test)),
            SearchAlgorithm::Dfs => Box::new(FrontierSearch::new(problem, Stack::new_recursive(start), goal_test)),
            SearchAlgorithm::AStar | SearchAlgorithm::Greedy | SearchAlgorithm::Dijkstra => {
                let open_list = OpenList::new(&problem, settings.open_list)?;
                Box::new(FrontierSearch::new(problem, open_list, goal_test))
            }
            SearchAlgorithm::Bidirectional | SearchAlgorithm::WallFollower | SearchAlgorithm::Replan => {
                unreachable!("{self} needs the grid of a maze")
            }
        })
    }

    /// Whether it can solve a maze in `goal_mode`.
    pub fn supports_goal_mode(self, goal_mode: GoalMode) -> bool {
        match self {
            // What they do depends on where the goals are from the start.
            SearchAlgorithm::Bidirectional | SearchAlgorithm::DeadEndFill | SearchAlgorithm::Replan => {
                goal_mode == GoalMode::Any
            }
            SearchAlgorithm::WallFollower => goal_mode != GoalMode::All,
            _ => true,
        }
    }

    /// Whether a search that finds no goal leaves a tree of every cell that can be reached.
    pub(super) fn reaches_every_cell_on_failure(self) -> bool {
        self.supports_goal_mode(GoalMode::All)
    }

    /// What a stack pushes last is popped first, so `dfs` pushes neighbors in reverse to try them in order.
    pub(super) fn reverses_neighbor_order(self) -> bool {
        self == SearchAlgorithm::Dfs
    }

    /// Where moves differ in cost, the first path to reach the exit need not be the cheapest.
    pub(super) fn requires_late_goal_test(self, has_uniform_costs: bool) -> bool {
        match self {
            SearchAlgorithm::Dijkstra => true,
            SearchAlgorithm::AStar => !has_uniform_costs,
            _ => false,
        }
    }

    /// Only algorithms with an open list use it.
    pub(super) fn select_priority_rule(self, weight: f64) -> PriorityRule {
        match self {
            SearchAlgorithm::AStar => PriorityRule::Sum { weight },
            SearchAlgorithm::Greedy => PriorityRule::Heuristic,
            _ => PriorityRule::PathCost,
        }
    }

    /// `is_plain_search` means that there is one goal, that every move costs 1, and that the heuristic, weight and tie-break are the defaults.
    pub(super) fn select_relaxation(self, has_diagonals: bool, is_plain_search: bool) -> Relaxation {
        match self {
            SearchAlgorithm::AStar if is_plain_search => Relaxation::ByUnchangedPriority,
            SearchAlgorithm::AStar => Relaxation::ByCostTable,
            // Without diagonals every move into a cell costs the same, so the first that Dijkstra finds is the best.
            SearchAlgorithm::Dijkstra if has_diagonals => Relaxation::ByCostTable,
            _ => Relaxation::Never,
        }
    }

    /// Such as "Breadth-first".
    pub fn get_title(self) -> String {
        self.get_properties().title.to_string()
    }

    /// How it works, in a few words.
    pub fn get_description(self) -> String {
        self.get_properties().summary.to_string()
    }

    /// Whether all of `options` apply to it.
    pub fn supports_options(self, options: SolverOptions) -> bool {
        self.get_properties().options.contains(options)
    }
}
