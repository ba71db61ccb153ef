//! The menus that choose one solver with its options, or several for a race.

use clap::ValueEnum as _;
use itertools::Itertools as _;

use crate::choice::cycle_choice;
use crate::dialogs::dialog::DialogResult;
use crate::dialogs::dropdown::{Dropdown, Row, RowKind};
use crate::locale::message;
use crate::maze::{DiagonalRule, Direction, GoalMode, Unit};
use crate::path::{Heuristic, NeighborOrder, SearchAlgorithm, Solver, SolverOptions, TourHeuristic};
use crate::ui::command::{Activity, DialogKind, SettingsCommand};
use crate::workspace::{Settings, Workspace, check_race_size};

/// `None` is the default weight of 1.
const HEURISTIC_WEIGHTS: [Option<f64>; 7] = [None, Some(1.2), Some(1.5), Some(2.0), Some(3.0), Some(5.0), Some(0.5)];
/// `Direction::CARDINAL` as it is written in a solver code.
const DEFAULT_ORDER_CODE: &str = "UDLR";

pub fn create_solver_menu(workspace: &Workspace) -> Dropdown {
    let title = message!("window-solver-menu-title");
    Dropdown::new(title, workspace, create_solver_rows)
        .with_anchor(DialogKind::SolverMenu)
        .with_follow_up(Activity::Solve)
}

/// Every algorithm, and then the options that apply to the current one.
fn create_solver_rows(workspace: &Workspace) -> Vec<Row> {
    let solver = workspace.get_solver();
    let diagonal_rule = workspace.settings.diagonal_rule;
    let maze = workspace.get_maze();
    let goal_mode = maze.map_or_default(|maze| maze.goal_mode);
    let mut rows = create_algorithm_rows(solver);
    if solver.algorithm != SearchAlgorithm::WallFollower {
        rows.push(create_order_row(solver));
    }
    if has_goal_test_option(solver, workspace) {
        rows.push(create_goal_test_row(solver));
    }
    if solver.algorithm.supports_options(SolverOptions::TIE_BREAK) {
        rows.push(create_tie_break_row(solver));
    }
    if solver.algorithm.supports_options(SolverOptions::HEURISTIC) {
        rows.push(match goal_mode {
            GoalMode::All => create_tour_heuristic_row(solver),
            GoalMode::Any | GoalMode::Nearest => create_heuristic_row(solver, diagonal_rule),
        });
    }
    if solver.algorithm == SearchAlgorithm::AStar {
        rows.push(create_weight_row(solver));
    }
    if goal_mode == GoalMode::Any {
        rows.push(create_closest_row(workspace.settings.finds_closest));
    }
    if maze.is_some_and(|maze| maze.has_several_goals()) || goal_mode != GoalMode::Any {
        let label = message!("window-label-goals");
        let create_command = |offset| SettingsCommand::CycleGoalMode(offset).into();
        rows.push(Row::new_command_spinner(
            label,
            goal_mode.get_description(),
            create_command,
        ));
    }
    if maze.is_none_or(|maze| maze.grid.unit == Unit::Cell) {
        rows.push(create_diagonal_row(diagonal_rule));
    }
    rows
}

fn create_algorithm_rows(current_solver: Solver) -> Vec<Row> {
    let mut rows = Vec::new();
    for &algorithm in SearchAlgorithm::value_variants() {
        let is_current = algorithm == current_solver.algorithm;
        let solver = if is_current {
            current_solver
        } else {
            Solver::new(algorithm)
        };
        let row = Row::new(
            RowKind::Choice { is_current },
            algorithm.get_title(),
            algorithm.get_description(),
        )
        .with_code(algorithm);
        rows.push(row.with_update(move |settings| settings.solver = Some(solver)));
    }
    rows
}

/// A spinner for an option of `solver`. Changing it chooses that solver, even if it was only the default.
fn create_option_row(
    label: String,
    value: impl ToString,
    solver: Solver,
    change_option: impl Fn(&mut Solver, i32) + 'static,
) -> Row {
    Row::new_spinner(label, value, move |settings, offset| {
        let mut changed_solver = solver;
        change_option(&mut changed_solver, offset);
        settings.solver = Some(changed_solver);
    })
}

fn create_order_row(solver: Solver) -> Row {
    let value = solver
        .order
        .map_or(DEFAULT_ORDER_CODE.into(), |order| order.to_string());
    create_option_row(message!("window-solver-menu-order"), value, solver, |solver, offset| {
        solver.order = cycle_choice(&list_neighbor_orders(), solver.order, offset);
    })
}

/// Every order of the cardinal directions. The default order is `None`.
fn list_neighbor_orders() -> Vec<Option<NeighborOrder>> {
    let mut orders = Vec::new();
    for directions in Direction::CARDINAL.into_iter().permutations(Direction::CARDINAL.len()) {
        if directions == Direction::CARDINAL {
            orders.push(None);
        } else {
            orders.push(NeighborOrder::from_directions(&directions));
        }
    }
    orders
}

/// False if the solver tests the goal on expansion in any case.
fn has_goal_test_option(mut solver: Solver, workspace: &Workspace) -> bool {
    solver.diagonal_rule = workspace.settings.diagonal_rule;
    solver.has_late_goal_test = false;
    let is_always_late = workspace
        .get_maze()
        .is_some_and(|maze| solver.tests_goal_on_expansion(maze));
    solver.algorithm.supports_options(SolverOptions::GOAL_TEST) && !is_always_late
}

fn create_goal_test_row(solver: Solver) -> Row {
    let value = if solver.has_late_goal_test {
        message!("window-solver-menu-goal-test-late")
    } else {
        message!("window-solver-menu-goal-test-early")
    };
    create_option_row(message!("window-solver-menu-goal-test"), value, solver, |solver, _| {
        solver.has_late_goal_test = !solver.has_late_goal_test;
    })
}

fn create_tie_break_row(solver: Solver) -> Row {
    let value = if solver.prefers_oldest {
        message!("window-solver-menu-tie-break-oldest")
    } else {
        message!("window-solver-menu-tie-break-newest")
    };
    create_option_row(message!("window-solver-menu-tie-break"), value, solver, |solver, _| {
        solver.prefers_oldest = !solver.prefers_oldest;
    })
}

fn create_heuristic_row(solver: Solver, diagonal_rule: DiagonalRule) -> Row {
    // The default heuristic depends on the diagonal rule.
    let heuristic = Solver {
        diagonal_rule,
        ..solver
    }
    .get_heuristic();
    create_option_row(
        message!("window-solver-menu-heuristic"),
        heuristic,
        solver,
        move |solver, offset| {
            solver.tour_heuristic = None;
            solver.heuristic = Some(cycle_choice(Heuristic::value_variants(), heuristic, offset));
        },
    )
}

fn create_tour_heuristic_row(solver: Solver) -> Row {
    let heuristic = solver.tour_heuristic.unwrap_or_default();
    let label = message!("window-solver-menu-heuristic");
    create_option_row(label, heuristic, solver, move |solver, offset| {
        // A solver code has only one heuristic.
        solver.heuristic = None;
        solver.tour_heuristic = Some(cycle_choice(TourHeuristic::value_variants(), heuristic, offset));
    })
}

fn create_closest_row(finds_closest: bool) -> Row {
    let value = if finds_closest {
        message!("window-solver-menu-closest-on")
    } else {
        message!("window-solver-menu-closest-off")
    };
    Row::new_spinner(message!("window-solver-menu-closest"), value, |settings, _| {
        settings.finds_closest = !settings.finds_closest;
    })
}

fn create_weight_row(solver: Solver) -> Row {
    create_option_row(
        message!("window-solver-menu-weight"),
        solver.get_weight(),
        solver,
        |solver, offset| {
            solver.weight = cycle_choice(&HEURISTIC_WEIGHTS, solver.weight, offset);
        },
    )
}

fn create_diagonal_row(diagonal_rule: DiagonalRule) -> Row {
    let label = message!("window-solver-menu-diagonals");
    Row::new_spinner(label, diagonal_rule.get_description(), move |settings, offset| {
        settings.diagonal_rule = cycle_choice(DiagonalRule::value_variants(), diagonal_rule, offset);
    })
}

pub fn create_race_menu(workspace: &Workspace) -> Dropdown {
    let title = message!("window-race-menu-title");
    Dropdown::new(title, workspace, create_race_rows)
        .with_anchor(DialogKind::RaceMenu)
        .with_submit_row()
}

fn create_race_rows(workspace: &Workspace) -> Vec<Row> {
    let race_solvers = &workspace.settings.race_solvers;
    let mut rows = Vec::new();
    for &solver in &workspace.settings.race_candidates {
        let is_checked = race_solvers.contains(&solver);
        let row = Row::new(
            RowKind::Checkbox { is_checked },
            solver.get_title(),
            solver.algorithm.get_description(),
        )
        .with_code(solver);
        rows.push(row.with_update(move |settings| toggle_race_solver(settings, solver)));
    }
    // With too many or too few solvers, the menu stays open under the error.
    let result = if check_race_size(race_solvers).is_ok() {
        DialogResult::CloseAndForward(Activity::Race.into())
    } else {
        DialogResult::KeepOpenAndForward(Activity::Race.into())
    };
    let detail = message!("window-race-menu-start-detail", count = race_solvers.len());
    rows.push(Row::new(RowKind::Button, message!("window-race-menu-start"), detail).with_result(result));
    rows
}

/// The race takes the order of the menu's rows.
fn toggle_race_solver(settings: &mut Settings, toggled_solver: Solver) {
    let mut race_solvers = Vec::new();
    for &candidate in &settings.race_candidates {
        let was_checked = settings.race_solvers.contains(&candidate);
        let is_checked = if candidate == toggled_solver {
            !was_checked
        } else {
            was_checked
        };
        if is_checked {
            race_solvers.push(candidate);
        }
    }
    settings.race_solvers = race_solvers;
}
