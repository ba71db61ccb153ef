//! Determines the entrance and the exit of an imported grid.
//!
//! Each endpoint comes from the first of these that supplies it: `--from` or `--to`, a mark in the input, a default
//! rule. `selection` combines the three, and `validation` rejects a result that is invalid or only a guess.

mod border;
mod defaults;
mod fixed;
mod hints;
mod inversion;
mod reachability;
mod selection;
mod summary;
mod validation;

pub use self::defaults::{DefaultRule, find_default_endpoints};
pub use self::hints::EndpointHints;
pub use self::inversion::may_be_inverted;
pub use self::selection::{assign_endpoints, override_endpoints};
