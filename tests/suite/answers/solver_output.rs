//! Every output of `solve` is accepted, with a verdict that agrees with the solver's cost.

use clap::ValueEnum as _;
use pixelmaze::internal::export::TextFormat;
use pixelmaze::internal::path::Verdict;
use pixelmaze::internal::runner::RunState;
use pixelmaze::internal::{export, import};
use pixelmaze::maze::{DiagonalRule, Maze};
use pixelmaze::path::{SearchAlgorithm, Solver};
use proptest::prelude::{Strategy, any};
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::import_text_support::add_random_terrain;
use crate::support::{TestShell, create_random_maze, generate_maze, get_field};

const CASE_COUNT: u32 = 400;
const SYMBOL_SETS: [&str; 9] = [
    "#.SG*",
    "# SE.",
    "#_AB+",
    "#oSEx",
    "1023+",
    "█ SE·",
    "@,SE\"",
    "W.SEP",
    "墙路入出走",
];
const DIRECTION_ORDERS: [&str; 4] = ["", "-RDLU", "-LURD", "-DR.R.UL.D.UR.L.DL.U"];

fn create_case_maze(kind: u8, seed: u64, max_cost: usize, base: usize) -> Maze {
    let mut maze = match kind {
        0 => generate_maze(&format!("prim-13x9-{seed}-loops30")),
        1 => generate_maze(&format!("scatter-25x21-{seed}-d20")),
        _ => create_random_maze(seed),
    };
    if max_cost > 1 {
        maze = add_random_terrain(maze, max_cost, seed);
    }
    maze.grid.base = base;
    maze
}

/// Generates the combinations of method, direction order and diagonal rule that `solve` accepts.
fn generate_solvers() -> impl Strategy<Value = Solver> {
    let options = (
        select(SearchAlgorithm::value_variants()),
        select(&DIRECTION_ORDERS[..]),
        select(DiagonalRule::value_variants()),
    );
    options.prop_filter_map("unsupported combination", |(method, order, diagonal_rule)| {
        format!("{method}{order}")
            .parse::<Solver>()
            .ok()?
            .with_diagonal_rule(diagonal_rule)
            .ok()
    })
}

fn capture_output(write: impl FnOnce(&mut Vec<u8>) -> anyhow::Result<()>) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    write(&mut bytes)?;
    Ok(String::from_utf8(bytes)?)
}

/// The notations that list the moves in order.
fn format_ordered_outputs(state: &RunState, solver: Solver) -> [String; 5] {
    let summary = capture_output(|output| export::write_summary(output, state, solver, "", false)).unwrap();
    [
        get_field(&summary, "directions").into(),
        get_field(&summary, "path").into(),
        capture_output(|output| export::write_summary(output, state, solver, "", true)).unwrap(),
        capture_output(|output| export::write_triples(output, &state.maze, &state.route.moves)).unwrap(),
        summary,
    ]
}

fn format_marked_outputs(maze: &Maze, symbols: &str) -> Vec<String> {
    let mut outputs = Vec::new();
    for &format in TextFormat::value_variants() {
        for symbols in [None, Some(export::parse_symbols(symbols).unwrap())] {
            // Some formats refuse terrain.
            let Ok(text) = capture_output(|output| export::write_maze(output, maze, format, symbols)) else {
                continue;
            };
            outputs.push(text);
        }
    }
    outputs
}

/// If the floor symbol is unconventional and the floor also forms a single path, the text is ambiguous.
fn has_interchangeable_symbols(text: &str, maze: &Maze, diagonal_rule: DiagonalRule, symbols: &str) -> bool {
    let [_, floor, _, _, path] = export::parse_symbols(symbols).unwrap();
    let is_unconventional = !" .0_".contains(floor) && text.contains(floor) && text.contains(path);
    let is_symbol_ambiguity = |error: anyhow::Error| error.to_string().contains("either symbol");
    is_unconventional && import::read_answer(text.as_bytes(), maze, diagonal_rule).is_err_and(is_symbol_ambiguity)
}

fn assert_outputs_accepted(maze: &Maze, solver: Solver, symbols: &str) {
    let diagonal_rule = solver.diagonal_rule;
    let state = solver.solve(maze.try_clone().unwrap()).unwrap();
    if !state.has_route() {
        return;
    }
    let best_cost = Solver::select_optimal(maze, diagonal_rule)
        .solve(maze.try_clone().unwrap())
        .unwrap()
        .route
        .cost;
    let expected_verdict = if state.route.cost == best_cost {
        Verdict::Shortest
    } else {
        Verdict::Longer
    };
    let check_text = |text: &str| {
        let submitted_path = import::read_answer(text.as_bytes(), maze, diagonal_rule);
        let result = submitted_path
            .unwrap_or_else(|error| panic!("{error}\n{text}"))
            .check_against(maze, diagonal_rule);
        assert_eq!(
            (&result.invalid_move, result.move_count),
            (&None, state.route.moves.len()),
            "\n{text}"
        );
        result
    };
    for text in format_ordered_outputs(&state, solver) {
        let result = check_text(&text);
        let moves: Vec<_> = result.walk.moves.iter().map(|&(_, direction)| direction).collect();
        assert_eq!(moves, state.route.moves[..], "\n{text}");
        assert_eq!(result.get_verdict(best_cost), expected_verdict, "\n{text}");
    }
    // Marks cannot show a walk that goes back on itself.
    if solver.algorithm == SearchAlgorithm::Replan {
        return;
    }
    for text in format_marked_outputs(&state.maze, symbols) {
        if has_interchangeable_symbols(&text, maze, diagonal_rule, symbols) {
            continue;
        }
        let result = check_text(&text);
        let verdict = result.get_verdict(best_cost);
        if let Some(lower_bound) = result.cost_lower_bound {
            assert!(
                diagonal_rule != DiagonalRule::None && lower_bound <= state.route.cost.get_value() + 1e-9,
                "\n{text}"
            );
            assert!(verdict == expected_verdict || verdict == Verdict::Legal, "\n{text}");
        } else {
            assert_eq!(
                (verdict, result.get_cost()),
                (expected_verdict, Some(state.route.cost)),
                "\n{text}"
            );
        }
    }
}

#[test]
fn every_solver_output_is_accepted_with_its_cost() {
    let config = Config {
        cases: CASE_COUNT,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    };
    let mazes = (0..4_u8, any::<u32>(), select(&[1, 1, 9, 200][..]), 0..2_usize);
    let cases = (mazes, generate_solvers(), select(&SYMBOL_SETS[..]));
    let result = TestRunner::new(config).run(&cases, |((kind, seed, max_cost, base), solver, symbols)| {
        assert_outputs_accepted(&create_case_maze(kind, seed.into(), max_cost, base), solver, symbols);
        Ok(())
    });
    result.unwrap();
}

#[test]
fn depth_first_marks_in_open_maze_are_accepted() {
    let shell = TestShell::new();
    let cases = [
        ("scatter-41x41-2-d20", "dfs"),
        ("scatter-201x201-3-d10", "dfs"),
        ("scatter-101x101-5-d10 --diagonal any", "dfs-UL.DL.L.UR.U.DR.D.R"),
    ];
    for (maze, solver) in cases {
        let summary = shell.run_successfully(&format!("solve {maze} --solver {solver}"));
        shell.run_successfully(&format!("solve {maze} --solver {solver} --format text -o answer.txt"));
        let output = shell.run_successfully(&format!("check {maze} answer.txt"));
        assert_eq!(
            (get_field(&output, "verdict"), get_field(&output, "moves")),
            ("longer", get_field(&summary, "moves"))
        );
    }
}
