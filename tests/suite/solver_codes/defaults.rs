//! The solver that is used when none is named.

use std::fs;

use pixelmaze::internal::screens::PlaybackScreen;
use pixelmaze::maze::{DiagonalRule, Size};
use pixelmaze::path::{SearchAlgorithm, Solver};

use crate::session::Session;
use crate::support::{TestShell, get_field};

const PLAIN_CODE: &str = "prim-21x21-1-loops30";
const TERRAIN_CODE: &str = "prim-21x21-1-loops30-terrain50";

#[test]
fn commands_default_to_dijkstra_only_with_terrain_or_diagonals() {
    let shell = TestShell::new();
    assert_eq!(
        get_field(&shell.run_successfully(&format!("solve {TERRAIN_CODE}")), "cost"),
        "83"
    );
    assert_eq!(
        get_field(
            &shell.run_successfully(&format!("solve {TERRAIN_CODE} --solver tree")),
            "cost"
        ),
        "115"
    );
    let cases = [
        (PLAIN_CODE, "none", "tree"),
        (TERRAIN_CODE, "none", "dijkstra"),
        (PLAIN_CODE, "any", "dijkstra"),
    ];
    for (maze_code, diagonal, expected_solver) in cases {
        let default_arguments = format!("{maze_code} --diagonal {diagonal}");
        let named_arguments = format!("{default_arguments} --solver {expected_solver}");
        assert_eq!(
            shell.run_successfully(&format!("solve {default_arguments}")),
            shell.run_successfully(&format!("solve {named_arguments}"))
        );
        for command in ["figure", "capture --keys 's End'"] {
            let actual = shell.render_image(&format!("{command} {default_arguments}"));
            assert!(
                actual == shell.render_image(&format!("{command} {named_arguments}")),
                "{command} {default_arguments}"
            );
        }
    }
}

/// Elsewhere a window would open.
#[cfg(target_os = "linux")]
#[test]
fn no_display_fallback_uses_same_solver_as_solve() {
    let shell = TestShell::new();
    for arguments in [
        TERRAIN_CODE,
        "prim-21x21-1 --diagonal any",
        "prim-21x21-1-loops30 --solver dfs",
    ] {
        assert_eq!(
            shell.run_successfully(arguments),
            shell.run_successfully(&format!("solve {arguments} --format text")),
            "{arguments}"
        );
    }
}

#[test]
fn compare_selects_default_per_case_and_charts_one_series() {
    let shell = TestShell::new();
    for arguments in [format!("{PLAIN_CODE} {TERRAIN_CODE}"), "--terrain 0,50 --runs 2".into()] {
        let table = shell.run_successfully(&format!("compare {arguments} --format csv -o chart.svg"));
        let solvers: Vec<&str> = table.lines().map(|line| line.split(',').nth(3).unwrap()).collect();
        assert_eq!(solvers, ["solver", "tree", "dijkstra"]);
        assert!(
            fs::read_to_string(shell.get_path("chart.svg"))
                .unwrap()
                .contains("tree or dijkstra")
        );
    }
}

#[test]
fn solve_all_keeps_default_move_order() {
    let shell = TestShell::new();
    let command = "solve prim-9x9-1-loops50-terrain50 --diagonal any --all=20";
    assert_eq!(
        shell.run_successfully(command),
        shell.run_successfully(&format!("{command} --solver tree"))
    );
}

#[test]
fn default_over_size_limit_is_refused_with_remedy() {
    let output = TestShell::new().run_command("compare --size 8195 --diagonal any");
    assert_eq!(output.status, 2);
    assert!(
        output.stderr.contains("add --solver bfs") && output.stderr.contains("8193x8193"),
        "{}",
        output.stderr
    );
    assert!(
        Solver::select_default(true, DiagonalRule::Any)
            .check_default_size(Size::new(8193, 8193), "")
            .is_ok()
    );
    assert!(
        Solver::select_default(true, DiagonalRule::None)
            .check_default_size(Size::new(16385, 16385), "")
            .is_ok()
    );
}

#[test]
fn window_default_follows_maze_and_diagonals_until_solver_is_chosen() {
    let mut session = Session::new(PLAIN_CODE);
    let open_terrain_script = format!("/ type:{TERRAIN_CODE} Enter s");
    let steps = [
        ("s", SearchAlgorithm::Tree),
        ("d", SearchAlgorithm::Dijkstra),
        ("d d", SearchAlgorithm::Tree),
        ("a Up Right Esc", SearchAlgorithm::Dijkstra),
        ("d d", SearchAlgorithm::Tree),
        ("e Down Right Down Right 5 Enter s", SearchAlgorithm::Dijkstra),
        ("Ctrl+Z s", SearchAlgorithm::Tree),
        (&open_terrain_script, SearchAlgorithm::Dijkstra),
        ("a Enter Backspace s", SearchAlgorithm::Dijkstra),
        ("/ type:tree Enter d", SearchAlgorithm::Tree),
    ];
    for (script, expected) in steps {
        assert_eq!(
            session.run_script(script).get_screen::<PlaybackScreen>().get_solvers()[0].algorithm,
            expected,
            "{script}"
        );
        assert!(
            session.render_text().contains(&format!("|{}|▾|", expected.get_title())),
            "{script}"
        );
    }
}
