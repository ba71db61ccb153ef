//! The rules that supply an endpoint when no option or mark does.

use super::border::{BorderGap, get_corner_cells, group_gaps, has_interior};
use super::fixed::FixedEndpoints;
use crate::locale::message;
use crate::maze::{Direction, Grid, Position, Size};

/// A micromouse maze has 16 by 16 rooms. It runs from the bottom left room to any of the four center rooms.
const MICROMOUSE_SIZE: Size = Size::new(33, 33);
const MICROMOUSE_ENTRANCE: Position = Position::new(31, 1);
const MICROMOUSE_CENTER_POST: Position = Position::new(16, 16);
const MICROMOUSE_GOALS: [Position; 4] = [
    Position::new(15, 15),
    Position::new(15, 17),
    Position::new(17, 15),
    Position::new(17, 17),
];

/// In order of precedence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DefaultRule {
    /// One endpoint is fixed, and exactly one border gap does not contain it.
    OnlyGap,
    /// The border has exactly two gaps.
    TwoGaps,
    /// A closed drawing with the size and the open center of a micromouse maze.
    Micromouse,
    /// The top left and bottom right cells inside a closed border.
    InnerCorners,
    /// The top left and bottom right cells of the grid.
    Corners,
}

impl DefaultRule {
    /// How the import summary refers to an endpoint that this rule supplied.
    pub fn get_description(self) -> String {
        match self {
            DefaultRule::OnlyGap => message!("text-summary-rule-only-gap"),
            DefaultRule::TwoGaps => message!("text-summary-rule-two-gaps"),
            DefaultRule::Micromouse => message!("text-summary-rule-micromouse"),
            DefaultRule::InnerCorners => message!("text-summary-rule-inner-corners"),
            DefaultRule::Corners => message!("text-summary-rule-corners"),
        }
    }
}

/// Two cell indices that have not been validated.
#[derive(Clone, Copy)]
pub struct CandidateEndpoints {
    pub entrance: usize,
    pub exit: usize,
    /// The rule that supplied each endpoint that was not fixed.
    pub rule: DefaultRule,
}

/// The entrance and the exit that `grid` has if there is no option and no mark.
pub fn find_default_endpoints(grid: &Grid, is_drawing: bool) -> [usize; 2] {
    let gaps = group_gaps(grid, &grid.find_border_gaps());
    let candidate = complete_endpoints(grid, FixedEndpoints::default(), &gaps, is_drawing);
    [candidate.entrance, candidate.exit]
}

/// Supplies each endpoint that `fixed` lacks, by the first rule that applies.
pub fn complete_endpoints(
    grid: &Grid,
    fixed: FixedEndpoints,
    gaps: &[BorderGap],
    is_drawing: bool,
) -> CandidateEndpoints {
    let mut candidate = apply_first_rule(grid, fixed, gaps, is_drawing);
    candidate.entrance = fixed.entrance.unwrap_or(candidate.entrance);
    candidate.exit = fixed.exit.unwrap_or(candidate.exit);
    candidate
}

/// The indices of the four center rooms, in ascending order.
pub fn get_micromouse_goals() -> [usize; 4] {
    MICROMOUSE_GOALS.map(|position| MICROMOUSE_SIZE.get_index(position))
}

fn apply_first_rule(grid: &Grid, fixed: FixedEndpoints, gaps: &[BorderGap], is_drawing: bool) -> CandidateEndpoints {
    let is_unused = |gap: &&BorderGap| !gap.get_cell_indices().iter().any(|&cell| fixed.contains(cell));
    let unused_gaps: Vec<&BorderGap> = gaps.iter().filter(is_unused).collect();

    if let [gap] = unused_gaps[..]
        && fixed.has_exactly_one()
    {
        return create_candidate(DefaultRule::OnlyGap, [gap.get_middle_cell(); 2]);
    }
    if let [first_gap, second_gap] = gaps {
        let middle_cells = [first_gap.get_middle_cell(), second_gap.get_middle_cell()];
        return create_candidate(DefaultRule::TwoGaps, middle_cells);
    }
    if gaps.is_empty() && is_drawing && has_micromouse_layout(grid) {
        let entrance = grid.size.get_index(MICROMOUSE_ENTRANCE);
        let [first_goal, ..] = get_micromouse_goals();
        return create_candidate(DefaultRule::Micromouse, [entrance, first_goal]);
    }
    if gaps.is_empty() && has_interior(grid.size) {
        return create_candidate(DefaultRule::InnerCorners, get_corner_cells(grid.size, 1));
    }
    create_candidate(DefaultRule::Corners, get_corner_cells(grid.size, 0))
}

fn create_candidate(rule: DefaultRule, cell_indices: [usize; 2]) -> CandidateEndpoints {
    let [entrance, exit] = cell_indices;
    CandidateEndpoints { entrance, exit, rule }
}

/// Whether `grid` has the micromouse size, and no wall touches its center post.
fn has_micromouse_layout(grid: &Grid) -> bool {
    let center_post = MICROMOUSE_SIZE.get_index(MICROMOUSE_CENTER_POST);
    grid.size == MICROMOUSE_SIZE && grid.iter_open_directions(center_post).count() == Direction::CARDINAL.len()
}
