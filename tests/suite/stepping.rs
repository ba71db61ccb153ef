//! Runs that are watched step by step: what each step displays, and rewinding.

mod pseudocode;

use std::sync::Arc;

use clap::ValueEnum as _;
use itertools::Itertools as _;
use pixelmaze::internal::runner::{Counts, DisplayedLine, FrontierEntry, Run};
use pixelmaze::maze::{Answer, Cell, Marks, Maze, Size};
use pixelmaze::maze_creat::{Generator, Recipe, Rng};
use pixelmaze::path::{SearchAlgorithm, Solver};
use proptest::prelude::any;
use proptest::sample::select;
use proptest::strategy::Strategy;
use proptest::{prop_compose, prop_oneof};

use crate::goals::cases::list_cases_of_every_solver;
use crate::strategies::{
    MIXED_COSTS, check_property, create_looped_maze_strategy, create_maze_strategy, create_search_strategy,
    create_solver_strategy,
};
use crate::support::generate_maze;

const SMALL_SIZE: Size = Size::new(11, 11);
/// A run in a maze of this size can take more steps than the undo log holds.
const LARGE_SIZE: Size = Size::new(71, 71);
const SMALL_CASE_COUNT: u32 = 30;
const LOOP_PERCENTAGE: u8 = 20;

/// The width of the pseudo-code panel, in characters.
const MAX_LINE_LENGTH: usize = 43;
/// A rewind test undoes this many steps one at a time, and then seeks to this many random steps.
const UNDO_STEP_COUNT: usize = 300;
const RANDOM_SEEK_COUNT: usize = 40;

/// Creates the same run, at step 0, on every call.
type RunFactory<'a> = &'a dyn Fn() -> Run;

/// Everything that the window displays for one step.
#[derive(Debug, PartialEq)]
struct Snapshot {
    step: u64,
    counts: Counts,
    answer: Option<Answer>,
    focused_cell: Option<usize>,
    description: Option<String>,
    pseudocode: Vec<DisplayedLine>,
    frontier: Vec<FrontierEntry>,
    cells: Vec<Cell>,
}

impl Snapshot {
    /// The first line of the pseudo-code, which identifies the phase.
    fn get_first_line(&self) -> &str {
        &self.pseudocode[0].text
    }

    /// The indices of the cells that are marked as in the frontier, in ascending order.
    fn list_marked_frontier(&self) -> Vec<usize> {
        self.cells.iter().positions(|cell| cell.is_in_frontier()).collect()
    }
}

fn seek_to_step(run: &mut Run, step: u64) {
    run.seek_to_step(step, &mut |_| Ok(())).unwrap();
}

/// Moves `run` to `step` first.
fn take_snapshot(run: &mut Run, step: u64) -> Snapshot {
    seek_to_step(run, step);
    let mut cells = run.state.maze.grid.get_cells().to_vec();
    if run.is_generation() {
        // A generator's other marks are never drawn.
        for cell in &mut cells {
            *cell = cell.with_only_marks(Marks::IN_FRONTIER);
        }
    }
    Snapshot {
        step: run.get_step_count(),
        counts: run.state.counts,
        answer: run.get_answer(),
        focused_cell: run.get_last_step().get_focus().map(|entry| entry.cell_index),
        description: run.describe_last_step(),
        pseudocode: run.get_pseudocode(),
        frontier: run.iter_frontier().collect(),
        cells,
    }
}

/// One snapshot for each step, from step 0 to the end.
fn record_snapshots(mut run: Run) -> Vec<Snapshot> {
    let mut snapshots = vec![take_snapshot(&mut run, 0)];
    while !run.is_finished() {
        snapshots.push(take_snapshot(&mut run, snapshots.len() as u64));
    }
    snapshots
}

fn create_generation_run(code: &str) -> Run {
    code.parse::<Recipe>().unwrap().create_run().unwrap()
}

prop_compose! {
    /// Maze codes with the options that add phases to `generator`.
    fn create_maze_code_strategy(generator: Generator, size: Size)(
        seed in any::<u16>(),
        terrain in select(&["", "-terrain30"]),
        corners in select(&["", "-corners"]),
    ) -> String {
        match generator {
            Generator::Scatter => format!("{generator}-{size}-{seed}-d45{terrain}{corners}"),
            _ => format!("{generator}-{size}-{seed}-loops{LOOP_PERCENTAGE}{terrain}{corners}"),
        }
    }
}

/// Half are generated mazes with loops, and half are random grids.
fn create_small_maze_strategy() -> impl Strategy<Value = Maze> {
    prop_oneof![
        create_maze_strategy(MIXED_COSTS),
        create_looped_maze_strategy(SMALL_SIZE, LOOP_PERCENTAGE),
    ]
}

/// Calls `check` with `case_count` runs of each generator.
fn check_generator_runs(size: Size, case_count: u32, check: fn(RunFactory)) {
    for &generator in Generator::value_variants() {
        check_property(case_count, create_maze_code_strategy(generator, size), |code| {
            check(&|| create_generation_run(code));
        });
    }
}

/// Calls `check` with `case_count` runs of each search algorithm, with random options.
fn check_solver_runs(mazes: impl Strategy<Value = Maze>, case_count: u32, check: fn(RunFactory)) {
    check_algorithm_runs(SearchAlgorithm::value_variants(), mazes, case_count, check);
}

fn check_algorithm_runs(
    algorithms: &[SearchAlgorithm],
    mazes: impl Strategy<Value = Maze>,
    case_count: u32,
    check: fn(RunFactory),
) {
    for &algorithm in algorithms {
        let cases = create_search_strategy(&mazes, create_solver_strategy(algorithm));
        check_property(case_count, cases, |case| {
            check(&|| {
                let mut run = case.create_run();
                run.prepare_to_draw(false, false).unwrap();
                run
            });
        });
    }
}

fn assert_steps_are_visible_and_described(create_run: RunFactory) {
    for [previous, current] in record_snapshots(create_run()).array_windows() {
        let step = current.step;
        let is_visible = current.cells != previous.cells
            || current.focused_cell != previous.focused_cell
            || current.get_first_line() != previous.get_first_line();
        assert!(is_visible, "step {step} changes nothing on screen");

        let description = current.description.as_deref().unwrap_or_default();
        assert!(
            description.ends_with('.'),
            "step {step} has the description '{description}'"
        );

        let has_highlight = current.pseudocode.iter().any(|line| line.is_highlighted);
        assert!(has_highlight, "step {step} highlights no line");
        for line in &current.pseudocode {
            assert!(line.text.len() <= MAX_LINE_LENGTH, "'{}' is too long", line.text);
        }
    }
}

#[test]
fn every_step_is_visible_and_described() {
    let check = assert_steps_are_visible_and_described;
    check_generator_runs(SMALL_SIZE, SMALL_CASE_COUNT, check);
    check_solver_runs(create_small_maze_strategy(), SMALL_CASE_COUNT, check);
}

#[test]
fn frontier_list_and_peak_match_marked_cells() {
    check_solver_runs(create_small_maze_strategy(), 150, |create_run| {
        let mut expected_peak = 0;
        for snapshot in record_snapshots(create_run()) {
            let step = snapshot.step;
            let marked_cells = snapshot.list_marked_frontier();
            let mut listed_cells: Vec<usize> = snapshot.frontier.iter().map(|entry| entry.cell_index).collect();
            listed_cells.sort();
            assert_eq!(listed_cells, marked_cells, "step {step}");

            expected_peak = expected_peak.max(marked_cells.len());
            assert_eq!(snapshot.counts.peak_frontier as usize, expected_peak, "step {step}");
        }
    });
}

fn assert_rewind_matches_forward_run(create_run: RunFactory) {
    let expected_snapshots = record_snapshots(create_run());
    let snapshot_count = expected_snapshots.len();
    let mut rng = Rng::new(3);
    let undo_targets = (0..snapshot_count).rev().take(UNDO_STEP_COUNT);
    let random_targets = (0..RANDOM_SEEK_COUNT).map(|_| rng.next_below(snapshot_count));

    let mut run = create_run();
    for step in undo_targets.chain(random_targets) {
        assert_eq!(take_snapshot(&mut run, step as u64), expected_snapshots[step]);
    }

    let actual_grid = run.run_to_end().unwrap().maze.grid;
    let expected_grid = create_run().run_to_end().unwrap().maze.grid;
    assert!(
        actual_grid.get_cells() == expected_grid.get_cells(),
        "rewinding changed the final grid"
    );
}

#[test]
fn rewind_matches_forward_run() {
    let check = assert_rewind_matches_forward_run;
    check_generator_runs(SMALL_SIZE, SMALL_CASE_COUNT, check);
    check_solver_runs(create_small_maze_strategy(), SMALL_CASE_COUNT, check);
}

#[test]
fn runs_in_rooms_and_for_several_goals_are_described_and_rewind() {
    for case in list_cases_of_every_solver(12) {
        let create_run = || {
            let mut run = case.create_run();
            run.prepare_to_draw(true, true).unwrap();
            run
        };
        for snapshot in &record_snapshots(create_run())[1..] {
            let has_highlight = snapshot.pseudocode.iter().any(|line| line.is_highlighted);
            assert!(has_highlight && snapshot.description.is_some(), "{case:?}");
            assert!(
                snapshot
                    .pseudocode
                    .iter()
                    .all(|line| line.text.len() <= MAX_LINE_LENGTH)
            );
            assert_eq!(
                snapshot.frontier.len(),
                snapshot.counts.frontier_size as usize,
                "{case:?}"
            );
        }
        assert_rewind_matches_forward_run(&create_run);
    }
}

#[test]
fn rewind_beyond_undo_log_matches_forward_run() {
    let check = assert_rewind_matches_forward_run;
    check_generator_runs(LARGE_SIZE, 1, check);
    for &algorithm in SearchAlgorithm::value_variants() {
        // It takes as many steps in a smaller maze.
        let is_deepening = algorithm == SearchAlgorithm::IterativeDeepening;
        let size = if is_deepening { Size::new(23, 23) } else { LARGE_SIZE };
        check_algorithm_runs(
            &[algorithm],
            create_looped_maze_strategy(size, LOOP_PERCENTAGE),
            1,
            check,
        );
    }
}

/// A replay would take several slices, so one call to `advance_toward` is enough only if the steps are undone.
fn assert_rewinds_from_end_in_one_slice(label: &str, create_run: RunFactory) {
    const REWIND_DISTANCE: u64 = 1000;

    let mut run = create_run();
    run.mark_as_watched();
    seek_to_step(&mut run, u64::MAX);
    let target_step = run.get_step_count() - REWIND_DISTANCE;
    run.advance_toward(target_step).unwrap();
    assert!(run.is_at_step(target_step), "{label}");

    let expected = take_snapshot(&mut create_run(), target_step);
    assert!(take_snapshot(&mut run, target_step) == expected, "{label}");
}

#[test]
fn long_watched_run_rewinds_from_end_without_replay() {
    for &algorithm in SearchAlgorithm::value_variants() {
        let maze = Arc::new(generate_maze(match algorithm {
            // Each searches many times.
            SearchAlgorithm::IterativeDeepening | SearchAlgorithm::Replan => "kruskal-101x81-3-loops5",
            _ => "kruskal-401x301-3-loops5",
        }));
        let solver = Solver::new(algorithm);
        assert_rewinds_from_end_in_one_slice(&solver.to_string(), &|| solver.create_run(&maze).unwrap());
    }
    let codes = [
        "wilson-401x301-3",
        "prim-401x301-3-loops1-terrain20",
        "scatter-401x301-3-d45",
    ];
    for code in codes {
        assert_rewinds_from_end_in_one_slice(code, &|| create_generation_run(code));
    }
}
