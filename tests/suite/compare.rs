//! Experiments, their tables and their charts.

use std::collections::HashMap;
use std::{fs, iter};

use clap::ValueEnum as _;
use pixelmaze::internal::report::{Experiment, MazeCase, TableFormat, TableRows};
use pixelmaze::maze::{Maze, MazeName};
use pixelmaze::maze_creat::Recipe;
use pixelmaze::path::{SearchAlgorithm, Solver};

use crate::support::{TestShell, generate_maze, get_field};

/// The columns of `compare` that the summary of `solve` has too.
const COUNT_NAMES: [&str; 6] = ["moves", "reached", "frontier", "expanded", "depth", "cost"];

/// Maps the name of a column to its field.
pub type CsvRow = HashMap<String, String>;

pub fn parse_csv(text: &str) -> Vec<CsvRow> {
    csv::Reader::from_reader(text.as_bytes())
        .deserialize()
        .map(Result::unwrap)
        .collect()
}

fn run_experiment(cases: Vec<MazeCase>, solvers: &[Solver], run_count: usize, thread_count: usize) -> Experiment {
    let mut experiment = Experiment::new(cases, solvers, run_count).unwrap();
    experiment.run_searches(thread_count, &mut |_| Ok(())).unwrap();
    experiment
}

/// Returns the table with one row for each run.
fn format_run_table(experiment: &Experiment, format: TableFormat) -> String {
    let mut bytes = Vec::new();
    experiment.write_table(&mut bytes, format, &TableRows::PerRun).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// `summary` is the output of `solve`.
fn assert_run_matches_summary(run_row: &CsvRow, summary: &str) {
    assert_eq!(run_row["maze"], get_field(summary, "maze"));
    for name in COUNT_NAMES {
        let expected = match (name, get_field(summary, name)) {
            ("cost", "none") => "",
            (_, value) => value,
        };
        assert_eq!(run_row[name], expected, "{name} in {summary}");
    }
}

fn assert_statistics_match_summaries(group_row: &CsvRow, summaries: &[String]) {
    for name in COUNT_NAMES {
        let values: Vec<f64> = summaries
            .iter()
            .filter_map(|summary| get_field(summary, name).parse().ok())
            .collect();
        let value_count = values.len() as f64;
        let sum: f64 = values.iter().sum();
        let sum_of_squares: f64 = values.iter().map(|value| value * value).sum();
        let variance = (sum_of_squares - sum * sum / value_count) / (value_count - 1.0);
        assert_eq!(group_row[name], format!("{:.2}", sum / value_count), "{name}");
        assert_eq!(
            group_row[&format!("{name}_sd")],
            format!("{:.2}", variance.sqrt()),
            "{name}"
        );
    }
    let solved_count = summaries
        .iter()
        .filter(|summary| get_field(summary, "moves") != "none")
        .count();
    assert_eq!(
        group_row["solvable"],
        format!("{:.3}", solved_count as f64 / summaries.len() as f64)
    );
}

#[test]
fn rows_and_statistics_match_individual_solves() {
    const RUN_COUNT: usize = 12;
    const FIRST_SEED: usize = 50;
    let shell = TestShell::new();
    let options = "--generator prim,scatter --size 11 --density 25 --raw --loops 20 --solver dfs,astar";
    let command_line = format!("compare {options} --runs {RUN_COUNT} --seed {FIRST_SEED} --format csv");

    let group_rows = parse_csv(&shell.run_successfully(&command_line));
    let run_rows = parse_csv(&shell.run_successfully(&format!("{command_line} --each")));

    assert_eq!(group_rows.len(), 4);
    assert_eq!(run_rows.len(), 4 * RUN_COUNT);
    for (group_row, group_run_rows) in iter::zip(&group_rows, run_rows.chunks(RUN_COUNT)) {
        let generator = &group_row["generator"];
        let solver = &group_row["solver"];
        let code_suffix = if generator == "prim" { "loops20" } else { "d25-raw" };
        let mut summaries = Vec::new();
        for (run_index, run_row) in group_run_rows.iter().enumerate() {
            let seed = FIRST_SEED + run_index;
            let output = shell.run_command(&format!("solve {generator}-11-{seed}-{code_suffix} --solver {solver}"));
            assert_run_matches_summary(run_row, &output.stdout);
            summaries.push(output.stdout);
        }
        assert_statistics_match_summaries(group_row, &summaries);
    }
}

#[test]
fn csv_columns_keep_their_released_order() {
    let cases = [
        (
            "",
            "generator,size,density,solver,runs,solvable,moves,reached,frontier,moves_sd,reached_sd,frontier_sd,ms,\
             loops,seed,expanded,depth,cost,expanded_sd,depth_sd,cost_sd,terrain",
        ),
        (
            "--each",
            "generator,size,density,solver,moves,reached,frontier,ms,loops,seed,maze,expanded,depth,cost,terrain",
        ),
    ];
    let shell = TestShell::new();
    for (options, expected_header) in cases {
        let csv = shell.run_successfully(&format!("compare --runs 1 --format csv {options}"));
        assert_eq!(csv.lines().next(), Some(expected_header));
    }
}

#[test]
fn raw_scatter_is_solvable_as_often_as_in_the_original_program() {
    let expected_proportions = [0.80, 0.61, 0.35, 0.07, 0.00];
    let command_line = "compare --generator scatter --raw --density 10,20,30,40,50 --runs 4000 --seed 1 --format csv";

    let rows = parse_csv(&TestShell::new().run_successfully(command_line));

    assert_eq!(rows.len(), expected_proportions.len());
    for (row, expected) in iter::zip(rows, expected_proportions) {
        let proportion: f64 = row["solvable"].parse().unwrap();
        assert!(
            (proportion - expected).abs() < 0.025,
            "density {}: {proportion}",
            row["density"]
        );
    }
}

#[test]
fn counts_do_not_depend_on_the_thread_count() {
    let maze_codes = ["wilson-31x31-5-loops10", "scatter-15x15-9-raw"];
    let cases = maze_codes.map(|maze_code| MazeCase::Generated(maze_code.parse().unwrap()));
    let solvers: Vec<Solver> = SearchAlgorithm::value_variants()
        .iter()
        .copied()
        .map(Solver::new)
        .collect();
    let collect_rows = |thread_count: usize| {
        let experiment = run_experiment(cases.to_vec(), &solvers, 40, thread_count);
        let mut rows = parse_csv(&format_run_table(&experiment, TableFormat::Csv));
        for row in &mut rows {
            row.remove("ms");
        }
        rows
    };

    let single_threaded_rows = collect_rows(1);

    assert_eq!(single_threaded_rows.len(), 2 * 40 * solvers.len());
    assert_eq!(single_threaded_rows, collect_rows(7));
}

#[test]
fn varying_factor_becomes_the_x_axis() {
    let cases: [(&str, &[&str]); 5] = [
        (
            "--size 21,41,81 --solver bfs,dfs",
            &[
                "maze size (cells a side)",
                "mean cells reached",
                "20",
                "80",
                "bfs",
                "dfs",
            ],
        ),
        (
            "--generator scatter --raw --density 10,50",
            &["wall density (%)", "share of mazes with a path", "0.2", "1.0"],
        ),
        (
            "--generator prim,eller --chart moves",
            &["generator", "mean moves", "prim", "eller"],
        ),
        (
            "--loops 0,50 --size 9,11 --chart frontier --title a<b",
            &["loops (%)", "9x9", "11x11", "a&lt;b"],
        ),
        (
            "--generator scatter --density 100 --raw --chart moves",
            &["solver", "tree"],
        ),
    ];
    let shell = TestShell::new();
    let read_output = |file_name: &str| fs::read_to_string(shell.get_path(file_name)).unwrap();
    for (options, expected_labels) in cases {
        let outputs = "-o chart.svg -o chart.png -o table.md -o table.csv";

        let printed_table = shell.run_successfully(&format!("compare {options} --runs 5 {outputs}"));

        let svg = read_output("chart.svg");
        for label in expected_labels {
            assert!(svg.contains(&format!(">{label}<")), "{options}: missing label {label}");
        }
        let line_count = printed_table.lines().count();
        assert_eq!(read_output("table.csv").lines().count(), line_count);
        assert_eq!(read_output("table.md").lines().count(), line_count + 1);
        assert!(
            shell
                .run_command("solve chart.png")
                .stderr
                .contains("not one of a maze")
        );
    }
}

#[test]
fn loaded_mazes_get_one_row_per_solver_with_the_counts_of_solve() {
    let shell = TestShell::new();
    shell.run_successfully("generate wilson-15x9-4-loops30-terrain30 -o mine.txt");

    let csv = shell.run_successfully("compare mine.txt prim-9x9-2 --solver dfs-RDLU,astar --format csv -o chart.svg");

    let rows = parse_csv(&csv);
    let row_names: Vec<String> = rows
        .iter()
        .map(|row| format!("{} {}", row["maze"], row["solver"]))
        .collect();
    assert_eq!(
        row_names,
        [
            "mine.txt dfs-RDLU",
            "mine.txt astar",
            "prim-9x9-2 dfs-RDLU",
            "prim-9x9-2 astar"
        ]
    );
    for row in &rows {
        let summary = shell.run_successfully(&format!("solve {} --solver {}", row["maze"], row["solver"]));
        assert_run_matches_summary(row, &summary);
    }
    assert!(
        fs::read_to_string(shell.get_path("chart.svg"))
            .unwrap()
            .contains(">mine.txt<")
    );
}

#[test]
fn text_table_of_a_loaded_maze_starts_with_its_name_and_omits_empty_columns() {
    let shell = TestShell::new();
    shell.run_successfully("generate wilson-15x9-4-loops30-terrain30 -o mine.txt");
    for command in ["compare", "solve"] {
        let table = shell.run_successfully(&format!("{command} mine.txt --solver bfs,dfs"));

        let header: Vec<&str> = table.lines().next().unwrap().split_whitespace().collect();
        assert_eq!(
            header.join(" "),
            "maze size solver moves reached frontier expanded depth cost ms"
        );
        assert_eq!(table.lines().count(), 3);
    }
}

#[test]
fn file_name_is_escaped_in_csv_and_markdown() {
    let shell = TestShell::new();
    shell.run_successfully("generate prim-9-1 -o '=SUM(1,2)_[a]_.txt'");
    for (format, expected_field) in [
        ("csv", r#","'=SUM(1,2)_[a]_.txt","#),
        ("md", r"| =SUM(1,2)\_\[a\]\_.txt |"),
    ] {
        let table = shell.run_successfully(&format!("compare '=SUM(1,2)_[a]_.txt' --format {format}"));
        assert!(table.contains(expected_field), "{table}");
    }
}

#[test]
fn markdown_table_escapes_github_syntax_in_file_names() {
    let cases = [
        ("~~a~~$b$.txt", r"\~\~a\~\~\$b\$.txt"),
        ("a&amp;`b`.txt", r"a\&amp;\`b\`.txt"),
        ("maze@2x.png", "` maze@2x.png `"),
        ("www.maze.txt", "` www.maze.txt `"),
        (":smile:|`.txt", r"`` :smile:\|`.txt ``"),
        ("#1.txt", "` #1.txt `"),
    ];
    for (file_name, expected_field) in cases {
        let maze = Maze {
            name: MazeName::File(file_name.into()),
            ..generate_maze("prim-9x9-1")
        };
        let experiment = run_experiment(vec![MazeCase::Loaded(maze.into())], &[Solver::default()], 1, 1);

        let table = format_run_table(&experiment, TableFormat::Markdown);

        assert!(table.contains(&format!("| {expected_field} |")), "{table}");
    }
}

#[test]
fn runs_keep_their_order_across_batches() {
    const RUN_COUNT: usize = 9000;
    let recipe: Recipe = "scatter-7x7-1-raw".parse().unwrap();
    let cases = vec![
        MazeCase::Generated(recipe),
        MazeCase::Generated(recipe.with_seed_offset(9)),
    ];
    let solvers = [SearchAlgorithm::Bfs, SearchAlgorithm::Dfs].map(Solver::new);

    let experiment = run_experiment(cases, &solvers, RUN_COUNT, 1);

    assert_eq!(experiment.groups.len(), 4);
    for group in &experiment.groups {
        let MazeCase::Generated(first_recipe) = group.get_case() else {
            panic!("every case is generated");
        };
        for run_index in (0..RUN_COUNT).step_by(7) {
            let maze = first_recipe.with_seed_offset(run_index).make().unwrap();
            let expected_answer = group.get_solver().solve(maze).unwrap().counts.answer;
            assert_eq!(Some(group.get_answer(run_index)), expected_answer, "run {run_index}");
        }
    }
}
