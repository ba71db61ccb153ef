//! Where a search keeps the states that it has reached but not yet expanded.
//!
//! The choice of frontier makes the algorithm: a queue is breadth-first search, a stack is depth-first search, and an
//! open list is Dijkstra's algorithm, A* or greedy search.

mod interface;
mod open_list;
mod queue;
mod stack;

pub use self::interface::{Frontier, FrontierPseudocode};
pub use self::open_list::{OpenList, OpenListConfig, PriorityRule, Relaxation};
pub use self::queue::Queue;
pub use self::stack::Stack;
