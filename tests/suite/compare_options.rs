//! The ranges and statistics of `compare`, its handling of unreadable files, and the options that outputs refuse.

use std::fs;

use itertools::Itertools as _;

use crate::compare::parse_csv;
use crate::support::{TestShell, get_field, list_files};

#[test]
fn range_equals_the_list_of_its_values() {
    let shell = TestShell::new();
    let list_mazes = |options: &str| {
        let csv = shell.run_successfully(&format!("compare {options} --seed 1 --runs 1 --each --format csv"));
        parse_csv(&csv).iter().map(|row| row["maze"].clone()).collect_vec()
    };
    assert_eq!(
        list_mazes("--size 5..15:4,21 --loops 0..50:25 --terrain 10..11"),
        list_mazes("--size 5,9,13,21 --loops 0,25,50 --terrain 10,11")
    );
    assert_eq!(list_mazes("--generator scatter --density 0..40:10").len(), 5);
}

#[test]
fn statistics_match_the_rows_of_their_runs() {
    let shell = TestShell::new();
    let command_line = "compare --size 15 --loops 20 --solver dfs --runs 7 --seed 3 --format csv";
    let run_rows = parse_csv(&shell.run_successfully(&format!("{command_line} --each")));
    let default_csv = shell.run_successfully(command_line);

    let csv = shell.run_successfully(&format!("{command_line} --statistics mean,sd,min,median,max"));

    assert!(csv.starts_with(default_csv.lines().next().unwrap()));
    assert!(csv.lines().next().unwrap().split(',').all_unique());
    let group_row = &parse_csv(&csv)[0];
    for name in ["moves", "reached", "frontier", "expanded", "depth", "cost"] {
        let values = run_rows.iter().map(|row| row[name].parse::<u32>().unwrap());
        let sorted_values = values.sorted().collect_vec();
        assert_eq!(group_row[&format!("{name}_min")], sorted_values[0].to_string());
        assert_eq!(group_row[&format!("{name}_median")], format!("{}.00", sorted_values[3]));
        assert_eq!(group_row[&format!("{name}_max")], sorted_values[6].to_string());
    }
    assert!(group_row.contains_key("ms_sd"));
}

#[test]
fn text_table_has_each_statistic_beside_its_mean() {
    let table = TestShell::new().run_successfully("compare --runs 3 --statistics max,sd");
    let header = table.lines().next().unwrap().split_whitespace().join(" ");
    assert!(
        header.contains("moves moves_max moves_sd reached reached_max"),
        "{header}"
    );
}

#[test]
fn statistics_of_loaded_mazes_have_one_row_per_solver() {
    let shell = TestShell::new();
    let command_line = "compare prim-9-1 eller-15-2 wilson-21-3 --solver bfs,dfs --format csv";
    let run_rows = parse_csv(&shell.run_successfully(command_line));

    let group_rows = parse_csv(&shell.run_successfully(&format!("{command_line} --statistics max")));

    assert_eq!(group_rows.len(), 2);
    for row in &group_rows {
        let solver_rows = run_rows.iter().filter(|run_row| run_row["solver"] == row["solver"]);
        let counts = solver_rows.map(|run_row| run_row["expanded"].parse::<u32>().unwrap());
        assert_eq!(row["expanded_max"], counts.max().unwrap().to_string());
        assert_eq!(row["runs"], "3");
        assert_eq!(row["size"], "");
    }
}

#[test]
fn unreadable_files_are_named_and_the_rest_are_tabulated() {
    let shell = TestShell::new();
    shell.run_successfully("generate prim-9-1 -o good.txt");
    fs::write(shell.get_path("empty.txt"), "").unwrap();

    let output = shell.run_command("compare empty.txt good.txt missing.txt prim-9x9-2 --format csv -o table.csv");

    assert_eq!(output.status, 2);
    let rows = parse_csv(&output.stdout);
    assert_eq!(
        rows.iter().map(|row| &row["maze"]).collect_vec(),
        ["good.txt", "prim-9x9-2"]
    );
    assert_eq!(fs::read_to_string(shell.get_path("table.csv")).unwrap(), output.stdout);
    for expected in ["empty.txt", "missing.txt", "2 of 4 mazes"] {
        assert!(output.stderr.contains(expected), "{}", output.stderr);
    }
}

#[test]
fn nothing_is_tabulated_if_no_file_is_readable() {
    let output = TestShell::new().run_command("compare first.txt second.txt");
    assert_eq!(output.status, 2);
    assert_eq!(output.stdout, "");
    assert_eq!(output.stderr.lines().count(), 3);
}

#[test]
fn only_a_csv_file_with_non_ascii_text_has_a_byte_order_mark() {
    let shell = TestShell::new();
    for (file_name, expected_prefix) in [("迷宫.txt", "\u{feff}generator"), ("maze.txt", "generator")] {
        shell.run_successfully(&format!("generate prim-9-1 -o {file_name}"));

        let stdout = shell.run_successfully(&format!("compare {file_name} --format csv -o table.csv"));

        assert!(stdout.starts_with("generator"));
        assert!(
            fs::read_to_string(shell.get_path("table.csv"))
                .unwrap()
                .starts_with(expected_prefix)
        );
    }
}

#[test]
fn option_that_an_output_would_ignore_is_refused() {
    let cases = [
        ("figure --view numbers --walls thin -o a.png", "--walls thin"),
        ("figure --view array --walls thin -o a.svg", "--walls thin"),
        ("figure --cell 1 --walls thin -o a.png", "--cell 2"),
        ("figure --stage before,after --step 3 -o a.png", "--step"),
        ("figure --step 3 -o a.gif", "--step"),
        ("figure --stage before -o a.gif", "--stage"),
        ("compare --chart moves -o a.csv", "--chart"),
        ("compare --log", "--log"),
        ("compare --title Results", "--title"),
        ("compare --each --statistics sd", "--each"),
        ("compare --size 41..21", "FIRST..LAST:STEP"),
        ("compare --size 5..9999 --loops 0..100 --terrain 0..100", "combinations"),
        ("generate --size 5..9:2", "compare"),
    ];
    let shell = TestShell::new();
    for (command_line, expected) in cases {
        let output = shell.run_command(command_line);

        assert_eq!(output.status, 2, "{command_line}");
        assert!(output.stderr.contains(expected), "{command_line}: {}", output.stderr);
        assert!(list_files(&shell.get_path("")).is_empty(), "{command_line}");
    }
}

#[test]
fn stats_columns_equal_the_fields_of_the_stats_command() {
    let shell = TestShell::new();
    let command_line =
        "compare --generator prim,scatter --loops 20 --runs 2 --solver bfs,dfs --each --stats --format csv";

    let rows = parse_csv(&shell.run_successfully(command_line));

    assert_eq!(rows.len(), 8);
    for row in &rows {
        let summary = shell.run_successfully(&format!("stats {}", row["maze"]));
        for name in ["floor", "components", "dead_ends", "junctions", "longest_path"] {
            assert_eq!(row[name], get_field(&summary, name), "{name} of {}", row["maze"]);
        }
        assert_eq!(row["loop_count"], get_field(&summary, "loops"));
    }
}

#[test]
fn searches_column_appears_with_a_solver_that_searches_repeatedly() {
    let shell = TestShell::new();
    let summary = shell.run_successfully("solve prim-9x9-1 --solver replan");

    let rows = parse_csv(&shell.run_successfully("compare prim-9x9-1 --solver bfs,replan --format csv"));

    assert_eq!(rows[0]["searches"], "");
    assert_eq!(rows[1]["searches"], get_field(&summary, "searches"));
}

#[test]
fn language_changes_the_chart_but_not_the_table() {
    let shell = TestShell::new();
    let list_column_names = |language: &str| {
        let table = shell.run_successfully(&format!("compare --runs 2 --size 9,11 --language {language} -o a.svg"));
        table.lines().next().unwrap().split_whitespace().join(" ")
    };
    assert_eq!(list_column_names("en"), list_column_names("zh"));
    assert!(
        fs::read_to_string(shell.get_path("a.svg"))
            .unwrap()
            .contains(">迷宫边长（格）<")
    );
}
