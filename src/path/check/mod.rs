//! Validates a path that another program found. `src/import/answer/README.md` has the rules.

mod diagnostic;
mod interpretation;
mod move_list;
mod position;
mod position_list;
mod result;
mod submission;
mod unit_choice;
mod validator;
mod walk;

pub use self::move_list::MoveList;
pub use self::position::SignedPosition;
pub use self::position_list::PositionList;
pub use self::result::{CheckResult, Verdict};
pub use self::submission::{AnswerSource, Notation, ParsedAnswer, ParsedPath, SubmittedPath};
pub use self::walk::Walk;
