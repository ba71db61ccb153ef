//! Checks a submitted path, and compares its cost with the optimum.

use std::fmt;

use super::diagnostic::{Diagnostic, Fault, Hint};
use super::interpretation::Interpretation;
use super::position::SignedPosition;
use super::position_list::PositionList;
use super::submission::{AnswerSource, ParsedPath, SubmittedPath};
use super::walk::{Walk, WalkRecorder};
use crate::maze::{DiagonalRule, Direction, Maze, PathCost, Position};

/// Costs are sums of floating-point numbers, so a difference below this may be a rounding error.
const COST_TOLERANCE: f64 = 1e-3;

#[derive(Clone, Debug, Default)]
pub struct CheckResult {
    /// The number of moves in the whole path.
    pub move_count: usize,
    /// The number of moves before the fault.
    pub legal_move_count: usize,
    /// The moves before the fault.
    pub walk: Walk,
    /// The first fault and the cell to highlight: the invalid cell or, if that is out of bounds, the last valid one.
    pub invalid_move: Option<(Diagnostic, Position)>,
    pub hint: Option<Diagnostic>,
    /// The text that was checked, if the path was parsed.
    pub source: Option<AnswerSource>,
    /// Set if the cost depends on the order of marked cells. `walk.cost` then applies to only one order.
    pub cost_lower_bound: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Shortest,
    Longer,
    /// The path is legal, but whether it is shortest may depend on the order of its marked cells.
    Legal,
    Wrong,
}

/// Displays as the value of the `verdict:` field, which programs parse.
impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Verdict::Shortest => "shortest",
            Verdict::Longer => "longer",
            Verdict::Legal => "legal",
            Verdict::Wrong => "wrong",
        })
    }
}

impl CheckResult {
    /// Returns `None` if the path is wrong or its cost depends on the order of marked cells.
    pub fn get_cost(&self) -> Option<PathCost> {
        if self.invalid_move.is_some() || self.cost_lower_bound.is_some() {
            None
        } else {
            Some(self.walk.cost)
        }
    }

    pub fn get_verdict(&self, best_cost: PathCost) -> Verdict {
        if self.invalid_move.is_some() {
            return Verdict::Wrong;
        }
        match self.cost_lower_bound {
            Some(lower_bound) if lower_bound > best_cost.get_value() + COST_TOLERANCE => Verdict::Longer,
            Some(_) => Verdict::Legal,
            // Under `--goals nearest` the best path is a greedy tour, which an answer can beat.
            None if self.walk.cost.get_value() <= best_cost.get_value() => Verdict::Shortest,
            None => Verdict::Longer,
        }
    }
}

/// The result of validating a path in our own notation.
struct Validation {
    move_count: usize,
    fault: Option<Fault>,
    hint: Option<Hint>,
}

impl SubmittedPath {
    pub fn check_against(&self, maze: &Maze, diagonal_rule: DiagonalRule) -> CheckResult {
        let mut recorder = WalkRecorder::new(maze);
        let result = self.check_path(maze, diagonal_rule, |direction| {
            recorder.record_move(direction, &maze.grid)
        });
        CheckResult {
            walk: recorder.walk,
            ..result
        }
    }

    /// Like [`SubmittedPath::check_against`], but leaves `walk.moves` empty, so it needs constant memory.
    pub fn check_without_trail(&self, maze: &Maze, diagonal_rule: DiagonalRule) -> CheckResult {
        self.check_path(maze, diagonal_rule, |_| {})
    }

    fn check_path(
        &self,
        maze: &Maze,
        diagonal_rule: DiagonalRule,
        mut on_legal_move: impl FnMut(Direction),
    ) -> CheckResult {
        let mut result = CheckResult {
            walk: Walk::new(maze),
            ..CheckResult::default()
        };
        if let SubmittedPath::Parsed(answer) = self {
            result.source = Some(answer.source);
            result.cost_lower_bound = answer.cost_lower_bound;
        }
        let on_move = |direction: Direction| {
            result.legal_move_count += 1;
            result.walk.advance_cell(direction, &maze.grid);
            on_legal_move(direction);
        };
        let literal = Interpretation {
            maze,
            diagonal_rule,
            mismatches: &[],
        };
        let validation = match self {
            SubmittedPath::Moves(moves) => check_moves(&literal, moves.iter().copied(), on_move),
            SubmittedPath::Parsed(answer) => match &answer.path {
                ParsedPath::Moves(moves) => check_moves(&literal, moves.iter(), on_move),
                ParsedPath::Positions(list) => check_positions(&literal, list, on_move),
            },
        };
        result.move_count = validation.move_count;
        result.hint = validation.hint.map(Diagnostic::Hint);
        if let Some(fault) = validation.fault {
            let cell_index = get_fault_position(fault)
                .to_cell(maze)
                .unwrap_or(result.walk.cell_index);
            result.invalid_move = Some((Diagnostic::Fault(fault), maze.grid.size.get_position(cell_index)));
        }
        result
    }
}

fn check_moves(
    literal: &Interpretation,
    moves: impl DoubleEndedIterator<Item = Direction> + ExactSizeIterator + Clone,
    on_move: impl FnMut(Direction),
) -> Validation {
    let fault = literal.validate_moves(moves.clone(), on_move).err();
    let mut hint = None;
    if fault.is_some() {
        let displacement = moves
            .clone()
            .fold(SignedPosition::default(), SignedPosition::apply_move);
        hint = literal.find_hint(|interpretation| {
            interpretation.connects_endpoints(displacement)
                && interpretation.validate_moves(moves.clone(), |_| {}).is_ok()
        });
    }
    Validation {
        move_count: moves.len(),
        fault,
        hint,
    }
}

fn check_positions(literal: &Interpretation, list: &PositionList, on_move: impl FnMut(Direction)) -> Validation {
    let fault = literal.validate_positions(list, on_move).err();
    let mut hint = None;
    if fault.is_some() && list.discontinuity.is_none() {
        hint = literal.find_hint(|interpretation| interpretation.validate_positions(list, |_| {}).is_ok());
    }
    let implied_moves = literal.get_implied_moves(list);
    let implied_count = usize::from(implied_moves.leading.is_some()) + usize::from(implied_moves.trailing.is_some());
    Validation {
        move_count: list.position_count - 1 + implied_count,
        fault,
        hint,
    }
}

fn get_fault_position(fault: Fault) -> SignedPosition {
    match fault {
        Fault::WrongStart { start, .. } => start,
        Fault::InvalidMove { to, .. } => to,
        Fault::WrongEnd { end, .. } | Fault::EndIsNoGoal { end, .. } => end,
        Fault::MissedGoals { first_goal, .. } => first_goal,
    }
}
