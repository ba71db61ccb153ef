//! The parts of a solver's pseudo-code and narration that depend on what it is looking for.

use super::problem::GoalKind;
use crate::locale::MessageKey;

pub struct GoalWording {
    /// The goal test of the state that was taken.
    pub stop_at_goal: MessageKey,
    /// The goal test of its successors.
    pub stop_if_reached: MessageKey,
    /// What is done with a successor that the search has not reached before.
    pub push_new: MessageKey,
    /// Such as "the exit".
    pub goal_name: MessageKey,
}

impl GoalWording {
    pub fn for_kind(goal_kind: GoalKind) -> GoalWording {
        match goal_kind {
            GoalKind::Exit => GoalWording {
                stop_at_goal: MessageKey("search-code-stop-at-goal"),
                stop_if_reached: MessageKey("search-code-stop-if-reached"),
                push_new: MessageKey("search-code-push-new"),
                goal_name: MessageKey("goal-name-exit"),
            },
            GoalKind::AnyGoal => GoalWording {
                stop_at_goal: MessageKey("search-code-stop-at-any-goal"),
                stop_if_reached: MessageKey("search-code-stop-if-any-reached"),
                push_new: MessageKey("search-code-push-new"),
                goal_name: MessageKey("goal-name-any"),
            },
            GoalKind::AllGoals => GoalWording {
                stop_at_goal: MessageKey("search-code-stop-at-last-goal"),
                stop_if_reached: MessageKey("search-code-stop-if-last-reached"),
                push_new: MessageKey("search-code-push-new-state"),
                goal_name: MessageKey("goal-name-last"),
            },
        }
    }
}
