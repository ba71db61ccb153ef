//! What a solver searches: a start state, successors with costs, a goal test and a heuristic.
//!
//! Solvers are generic over [`SearchProblem`] and are compiled once for each kind of problem, so a new kind needs no
//! solver code and costs the others no time.
//!
//! | Problem | A state is | It varies by |
//! |---|---|---|
//! | [`MazeProblem`] | A cell or a room | Its [`Moves`] and its [`Goals`] |
//! | [`AllGoalsProblem`] | A cell or a room, and the goals visited | Its [`Moves`] and its [`TourHeuristic`] |

mod all_goals;
mod goals;
mod heuristic;
mod interface;
mod maze_problem;
mod move_costs;
mod moves;
mod state_table;
mod successors;
mod tour_heuristic;

pub use self::all_goals::{AllGoalsProblem, MAX_GOAL_COUNT, MAX_STATE_COUNT};
pub use self::goals::{GoalList, Goals, NoGoal, OneGoal};
pub use self::heuristic::{DistanceEstimator, Heuristic};
pub use self::interface::{GoalKind, GridProblem, SearchProblem};
pub use self::maze_problem::MazeProblem;
pub use self::move_costs::{FixedCost, MoveCosts};
pub use self::moves::{CellMoves, Moves, RoomMoves};
pub use self::state_table::{MAX_TABLE_BYTES, StateStorage};
pub use self::successors::{Successor, Successors};
pub use self::tour_heuristic::{GoalDistances, TourEstimator, TourHeuristic};
