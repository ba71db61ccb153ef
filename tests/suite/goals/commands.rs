//! Rooms, goals, costs and statistics on the command line.

use std::fs;

use serde_json::{Value, json};

use crate::support::{TestShell, get_field};

/// 3 x 2 rooms. The path is down, right, up, right and down.
const ROOM_MAZE: &str = "\
#######
S #   #
# # # #
#   # E
#######
";
const THREE_GOALS: &str = "\
#########
#E..S.E.#
#.#####.#
#E......#
#########
";

fn create_shell() -> TestShell {
    let shell = TestShell::new();
    fs::write(shell.get_path("rooms.txt"), ROOM_MAZE).unwrap();
    fs::write(shell.get_path("goals.txt"), THREE_GOALS).unwrap();
    fs::write(shell.get_path("closed.txt"), "#######\n#S..#E#\n#######\n").unwrap();
    shell
}

#[track_caller]
fn assert_fields(output: &str, expected_fields: &[(&str, &str)]) {
    for &(name, expected) in expected_fields {
        assert_eq!(get_field(output, name), expected, "{name} in:\n{output}");
    }
}

#[test]
fn summary_trace_and_triples_count_in_rooms() {
    let shell = create_shell();
    let solve = |options: &str| shell.run_successfully(&format!("solve rooms.txt --unit room {options}"));
    let expected_fields = [
        ("size", "3x2"),
        ("entrance", "0,0"),
        ("exit", "1,2"),
        ("reached", "6"),
        ("directions", "DRURD"),
        ("path", "(0,0) (1,0) (1,1) (0,1) (0,2) (1,2)"),
        ("unit", "room"),
    ];
    assert_fields(&solve(""), &expected_fields);
    assert_eq!(
        solve("--format triples --base 1"),
        "(1,1,2),(2,1,1),(2,2,4),(1,2,1),(1,3,2)\n"
    );
    assert!(solve("--format trace").contains("2,\"(1,0)\",\"(1,1)\",\"(1,1)\""));
    assert_eq!(solve("--all"), "(0,0) (1,0) (1,1) (0,1) (0,2) (1,2)\n");
}

#[test]
fn each_goal_mode_has_its_own_path_and_default_solver() {
    let shell = create_shell();
    let solve = |options: &str| shell.run_successfully(&format!("solve goals.txt {options}"));
    assert_fields(
        &solve(""),
        &[("exit", "1,6"), ("moves", "2"), ("solver", "tree"), ("goals", "any")],
    );
    let order = ("order", "(1,6) (1,1) (3,1)");
    assert_fields(
        &solve("--goals all"),
        &[("exit", "3,1"), ("moves", "9"), ("solver", "astar"), order],
    );
    assert_fields(
        &solve("--goals nearest"),
        &[("searches", "3"), ("solver", "bfs"), order],
    );
    assert!(solve("--goals all --format trace").contains("(1,6){2}"));

    let summary: Value = serde_json::from_str(&solve("--goals all --format json")).unwrap();
    assert_eq!(summary["order"], json!([[1, 6], [1, 1], [3, 1]]));
}

#[test]
fn option_that_cannot_be_served_is_refused_by_name() {
    let shell = create_shell();
    let many_goals = format!("S{}\n", "E".repeat(65));
    fs::write(shell.get_path("many.txt"), many_goals.clone() + &"#".repeat(66)).unwrap();
    for (command_line, expected) in [
        (
            "solve goals.txt --goals all --solver wall",
            "wall cannot serve --goals all",
        ),
        (
            "solve goals.txt --goals nearest --solver replan",
            "replan cannot serve --goals nearest",
        ),
        ("solve goals.txt --goals all --solver astar-euclid", "mst or farthest"),
        ("solve goals.txt --solver astar-mst", "needs --goals all"),
        ("solve goals.txt --goals all --closest", "--closest"),
        ("solve goals.txt --goals all --all", "--goals any"),
        (
            "solve many.txt --goals all",
            "at most 64 goals, and this maze has 65; use --goals nearest",
        ),
        ("solve goals.txt --unit room", "not in a room"),
        ("solve scatter-15x15-1 --unit room", "no rooms"),
        ("solve rooms.txt --unit room --diagonal any", "diagonal"),
        ("solve rooms.txt --format hex", "use generate"),
        ("generate goals.txt --format hex", "3 goals"),
        ("generate scatter-15x15-1 --format walls", "no rooms"),
        ("generate prim-9x9-1-terrain50 --format hex", "terrain"),
        ("stats rooms.txt --format csv", "summary and json"),
    ] {
        let output = shell.run_command(command_line);
        assert_eq!((output.status, output.stdout.as_str()), (2, ""), "{command_line}");
        assert!(output.stderr.contains(expected), "{command_line}: {}", output.stderr);
    }
}

#[test]
fn closest_gives_a_path_and_keeps_the_failure_status() {
    let output = create_shell().run_command("solve closed.txt --closest");
    assert_eq!(output.status, 1);
    assert_fields(
        &output.stdout,
        &[
            ("moves", "2"),
            ("directions", "RR"),
            ("closest", "1,3"),
            ("exit", "1,5"),
        ],
    );
}

#[test]
fn room_formats_follow_their_specifications() {
    let shell = create_shell();
    let generate = |format: &str| shell.run_successfully(&format!("generate rooms.txt --format {format}"));
    assert_eq!(generate("hex"), "B93\nC6E\n\n0,0\n2,1\nSENES\n");
    assert_eq!(generate("walls"), "2 3\n1 0 1\n0 1 1\n\n0 0 0\n1 1 1\n");

    let maze: Value = serde_json::from_str(&generate("json")).unwrap();
    assert_eq!((&maze["start"], &maze["end"]), (&json!([1, 0]), &json!([3, 6])));
    assert_eq!(maze["grid"][1], json!([0, 0, 1, 0, 0, 0, 1]));
}

#[test]
fn maze_with_goals_rooms_and_decimal_costs_reopens_whole() {
    let shell = create_shell();
    fs::write(
        shell.get_path("costs.txt"),
        THREE_GOALS.replace("#E......#", "#E.~~o..#"),
    )
    .unwrap();
    let sources = [
        "rooms.txt --unit room",
        "rooms.txt --to 1,0",
        "goals.txt --goals nearest",
        "prim-15x11-2 --unit room --to 0,0 --to 4,6 --to 2,2 --goals all",
        "costs.txt --cost ~=0.25,o=0 --goals all",
    ];
    for (index, source) in sources.into_iter().enumerate() {
        let describe = |source: &str| {
            let summary = shell.run_successfully(&format!("solve {source}"));
            let lines = summary
                .lines()
                .filter(|line| !line.starts_with("maze: ") && !line.starts_with("read as: "));
            Vec::from_iter(lines.map(String::from))
        };
        for (command, extension) in [
            ("generate", "csv"),
            ("generate", "json"),
            ("figure", "png"),
            ("figure", "svg"),
        ] {
            let file_name = format!("{index}.{extension}");
            shell.run_successfully(&format!("{command} {source} -o {file_name}"));
            assert_eq!(
                describe(&file_name),
                describe(source),
                "{command} {source} -o {file_name}"
            );
        }
    }
}

#[test]
fn endpoint_in_the_border_of_a_generated_maze_moves_its_gap() {
    let shell = TestShell::new();
    for code in ["prim-11x9-1", "backtracker-11x9-2", "scatter-11x9-3-d20"] {
        for (from, to) in [("0,3", "8,7"), ("0,0", "4,10"), ("8,4", "0,10")] {
            let maze = format!("{code} --from {from} --to {to}");
            let summary = shell.run_successfully(&format!("solve {maze}"));
            assert_fields(&summary, &[("entrance", from), ("exit", to)]);
            let text = shell.run_successfully(&format!("generate {maze}"));
            let left_side: String = text.lines().skip(1).map(|line| &line[..1]).collect();
            assert_eq!(left_side, "XXXXXXXX", "{maze}:\n{text}");
        }
    }
}

#[test]
fn check_says_in_which_unit_it_judged() {
    let shell = create_shell();
    let check = |arguments: &str| shell.run_command(&format!("check rooms.txt {arguments}")).stdout;
    assert_fields(
        &check("DRURD"),
        &[("verdict", "shortest"), ("best", "5"), ("unit", "room")],
    );
    assert_fields(
        &check("RDDRRUURRDDR --unit room"),
        &[("verdict", "shortest"), ("best", "12"), ("unit", "cell")],
    );
    assert!(get_field(&check("DRR --unit room"), "fault").ends_with("a wall between those rooms"));
}

#[test]
fn stats_are_printed_as_lines_or_json() {
    let shell = create_shell();
    let summary = shell.run_successfully("stats rooms.txt --unit room");
    let expected_lines = "size: 3x2\nfloor: 6\ncomponents: 1\nloops: 0\ndead_ends: 2\njunctions: 0\nperfect: yes\n\
                          longest_path: 5\n";
    assert!(summary.contains(expected_lines), "{summary}");

    let stats: Value = serde_json::from_str(&shell.run_successfully("stats goals.txt --format json")).unwrap();
    assert_eq!((&stats["loops"], &stats["perfect"]), (&json!(1), &json!(false)));
    assert_eq!(stats["longest_path"], json!(8));
}

#[test]
fn each_room_format_is_detected_by_its_content() {
    let shell = create_shell();
    let mouse_numbers = "0 0 0 0 1 1\n0 1 1 1 0 1\n1 0 0 1 1 0\n1 1 1 0 0 1\n2 0 0 1 1 1\n2 1 1 1 0 0\n";
    for text in [
        "# seed=1\r\nB93\r\nC6E\r\n\r\n(0, 0)\r\n(2, 1)\r\nEE",
        "2 3\n1 0 1\n0 1 0\n\n0 0 0\n1 1 1\n",
        mouse_numbers,
        r#"[["S","ES","SW"],["NE","NW","N"]]"#,
    ] {
        fs::write(shell.get_path("maze"), text).unwrap();
        let summary = shell.run_successfully("solve maze --from 0,0 --to 1,2");
        assert_fields(&summary, &[("size", "3x2"), ("directions", "DRURD")]);
    }
    fs::write(shell.get_path("maze"), "993\nC6E\n").unwrap();
    assert!(
        shell
            .run_command("solve maze")
            .stderr
            .contains("rooms 0,0 and 0,1 disagree")
    );
}

#[test]
fn pacman_must_eat_every_dot_and_ignores_ghosts() {
    let shell = TestShell::new();
    fs::write(shell.get_path("maze"), "%%%%%%%\n%.GP .%\n%%%%%%%\n").unwrap();
    assert_fields(
        &shell.run_successfully("solve maze"),
        &[("goals", "all"), ("moves", "6")],
    );
}

#[test]
fn text_of_over_8_mib_reopens_with_its_unit_and_goals() {
    const MAZE: &str = "binary-2901x2901-1 --unit room --from 0,0 --to 3,3 --to 0,9 --goals nearest";
    let shell = TestShell::new();
    shell.run_successfully(&format!("generate {MAZE} -o large.txt"));
    assert!(fs::metadata(shell.get_path("large.txt")).unwrap().len() > 8 << 20);

    shell.run_successfully("generate large.txt -o copy.txt");

    let [original, copy] = ["large.txt", "copy.txt"].map(|name| fs::read_to_string(shell.get_path(name)).unwrap());
    assert!(copy.starts_with("unit: room\ngoals: nearest\n"));
    assert!(copy == original);
}

#[test]
fn rooms_are_kept_in_utf16_and_with_carriage_returns() {
    let shell = TestShell::new();
    for format in ["text", "hex", "walls", "json"] {
        let text = shell.run_successfully(&format!("generate prim-9x7-3 --unit room --format {format}"));
        let windows_text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let utf16_bytes = windows_text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [utf16_bytes, text.replace('\n', "\r").into_bytes()] {
            fs::write(shell.get_path("maze"), bytes).unwrap();
            assert_fields(&shell.run_successfully("solve maze"), &[("size", "4x3")]);
        }
    }
}
