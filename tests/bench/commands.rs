//! Commands, measured as whole processes from start to exit.

use std::ops::RangeInclusive;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use crate::desktop::ChildGuard;
use crate::support::{BINARY_PATH, compute_median, read_peak_memory};
use crate::{measure_best_time, peers, print_limit_row, print_ratio_row};

const ROUND_COUNT: u64 = 3;
const BASELINE_ROUND_COUNT: u64 = 5;
const BASELINE_SIDE: usize = 4001;
const SEEDS: RangeInclusive<u64> = 7001..=7005;
const MEMORY_POLL_INTERVAL: Duration = Duration::from_micros(200);

const COMPARE_LIMIT_MS: f64 = 1000.0;
const BINARY_SIZE_LIMIT_MB: f64 = 8.0;
const BYTES_PER_MB: f64 = 1e6;

/// A command whose time is compared with that of `irrgarten` at [`BASELINE_SIDE`].
struct RatioCommand {
    label: &'static str,
    /// `SEED` stands for each of [`SEEDS`].
    template: &'static str,
    target_ratio: f64,
}

const RATIO_COMMANDS: [RatioCommand; 3] = [
    RatioCommand {
        label: "solve 4001 / irrgarten",
        template: "solve backtracker-4001x4001-SEED",
        target_ratio: 0.6,
    },
    RatioCommand {
        label: "figure 4001 --bare --cell 1 / irrgarten",
        template: "figure backtracker-4001x4001-SEED --bare --cell 1 -o bare.png",
        target_ratio: 1.2,
    },
    RatioCommand {
        label: "GIF at 41 / irrgarten at 4001",
        template: "figure backtracker-41x41-SEED -o figure.gif",
        target_ratio: 0.25,
    },
];

/// The limit on the peak memory of each command.
const MEMORY_LIMITS_MIB: [(&str, f64); 4] = [
    ("solve backtracker-4001x4001-7001", 32.0),
    ("solve backtracker-16385x16385-7001", 1024.0),
    ("figure scatter-4001x4001-7001 --bare --cell 1 -o big.svg", 64.0),
    ("compare --size 5 --runs 2000000 --each", 64.0),
];

const LARGEST_SIDE: usize = 16_385;
const SIDES: [usize; 4] = [21, 1001, 4001, LARGEST_SIDE];
/// `CODE` stands for a maze of each of [`SIDES`]. Some commands read the file that the previous one wrote.
const PER_SIDE_TEMPLATES: [&str; 7] = [
    "solve CODE -o answer.txt",
    "check CODE answer.txt",
    "generate CODE -o maze.txt",
    "solve maze.txt",
    "generate CODE -o maze.png",
    "figure CODE -o figure.png",
    "figure CODE -o figure.pdf",
];

const COMMANDS_WITHOUT_LIMIT: [&str; 5] = [
    "solve prim-1001x1001-7001 --format trace",
    "solve prim-41x41-7001-loops20 --all=100000",
    "solve prim-1001x1001-7001-loops20 --all",
    "sheets --seed 1 -o set.pdf",
    "sheets --seed 1 --count 1000 --moves 90-120 -o set.pdf",
];

pub fn benchmark_commands() {
    let temp_directory = tempfile::tempdir().expect("a temporary directory can be created");
    let directory = temp_directory.path();

    benchmark_ratio_commands(directory);
    for (arguments, limit) in MEMORY_LIMITS_MIB {
        print_limit_row(arguments, measure_peak_memory(directory, arguments), "MiB", Some(limit));
    }
    for side in SIDES {
        benchmark_commands_at_side(directory, side);
    }
    for arguments in COMMANDS_WITHOUT_LIMIT {
        print_limit_row(
            arguments,
            measure_command(directory, arguments, ROUND_COUNT),
            "ms",
            None,
        );
    }

    let arguments = "compare --solver bfs,dfs,astar --size 21,41,81 -o chart.png";
    let time = measure_command(directory, arguments, ROUND_COUNT);
    print_limit_row(
        "compare, 3 solvers x 3 sizes x 100 mazes",
        time,
        "ms",
        Some(COMPARE_LIMIT_MS),
    );

    let byte_count = fs::metadata(BINARY_PATH).expect("the binary exists").len();
    let size_in_mb = byte_count as f64 / BYTES_PER_MB;
    print_limit_row("stripped binary", size_in_mb, "MB", Some(BINARY_SIZE_LIMIT_MB));
}

fn benchmark_ratio_commands(directory: &Path) {
    let baseline_time = measure_best_time(BASELINE_ROUND_COUNT, |seed| {
        peers::generate_with_irrgarten(BASELINE_SIDE, seed);
    });
    for command in RATIO_COMMANDS {
        let times = SEEDS.map(|seed| {
            let arguments = command.template.replace("SEED", &seed.to_string());
            measure_command(directory, &arguments, ROUND_COUNT)
        });
        print_ratio_row(
            command.label,
            compute_median(times),
            baseline_time,
            command.target_ratio,
        );
    }
}

fn benchmark_commands_at_side(directory: &Path, side: usize) {
    let code = format!("backtracker-{side}x{side}-7001");
    let round_count = if side == LARGEST_SIDE { 1 } else { ROUND_COUNT };
    for template in PER_SIDE_TEMPLATES {
        // The answer for the largest maze can exceed the input limit of `check`.
        if side == LARGEST_SIDE && template.starts_with("check") {
            continue;
        }
        let time = measure_command(directory, &template.replace("CODE", &code), round_count);
        print_limit_row(&format!("{side}: {template}"), time, "ms", None);
    }
}

fn spawn_command(directory: &Path, arguments: &str) -> ChildGuard {
    let mut command = Command::new(BINARY_PATH);
    command.args(arguments.split(' ')).current_dir(directory);
    command.stdout(Stdio::null()).stderr(Stdio::null());
    ChildGuard(command.spawn().expect("the binary starts"))
}

fn wait_for_success(mut child: ChildGuard, arguments: &str) {
    let status = child.0.wait().expect("the process exits");
    assert!(status.success(), "'{arguments}' failed: {status}");
}

/// The minimum time of `round_count` runs, in milliseconds.
fn measure_command(directory: &Path, arguments: &str, round_count: u64) -> f64 {
    measure_best_time(round_count, |_| {
        wait_for_success(spawn_command(directory, arguments), arguments);
    })
}

/// In MiB. The system reports the peak only while the process runs, so it is polled until the process exits.
fn measure_peak_memory(directory: &Path, arguments: &str) -> f64 {
    let child = spawn_command(directory, arguments);
    let mut peak_memory = f64::NAN;
    while let Some(peak_so_far) = read_peak_memory(&child) {
        peak_memory = peak_so_far;
        thread::sleep(MEMORY_POLL_INTERVAL);
    }
    wait_for_success(child, arguments);
    peak_memory
}
