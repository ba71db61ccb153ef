//! `cargo bench` times pixelmaze and its baselines in one run. To run only some sections, name them:
//! `cargo bench -- generate search`.

mod algorithms;
mod commands;
#[path = "../suite/desktop.rs"]
mod desktop;
mod goals;
mod peers;
mod reading;
mod support;
mod window;

use std::env;
use std::time::Instant;

/// Each section's name, and the function that measures and prints its rows.
const SECTIONS: [(&str, fn()); 12] = [
    ("generate", algorithms::benchmark_generators),
    ("search", algorithms::benchmark_search_tree),
    ("solvers", algorithms::benchmark_solvers),
    ("costs", algorithms::benchmark_weighted_searches),
    ("rooms", goals::benchmark_room_searches),
    ("goals", goals::benchmark_all_goal_searches),
    ("commands", commands::benchmark_commands),
    ("reading", reading::benchmark_imports),
    ("paint", window::benchmark_frame_time),
    ("rewind", window::benchmark_step_back),
    ("waits", window::benchmark_input_delay),
    ("window", window::benchmark_real_window),
];

fn main() {
    // Cargo passes flags of its own, such as `--bench`.
    let selected_names: Vec<String> = env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with('-'))
        .collect();
    for (name, run_section) in SECTIONS {
        if selected_names.is_empty() || selected_names.iter().any(|selected_name| selected_name == name) {
            print_header_row(name);
            run_section();
        }
    }
}

fn measure_milliseconds(job: impl FnOnce()) -> f64 {
    let start_time = Instant::now();
    job();
    start_time.elapsed().as_secs_f64() * 1e3
}

/// The minimum time of `round_count` calls to `job`, in milliseconds. `job` receives the index of the round.
fn measure_best_time(round_count: u64, mut job: impl FnMut(u64)) -> f64 {
    (0..round_count)
        .map(|round_index| measure_milliseconds(|| job(round_index)))
        .fold(f64::INFINITY, f64::min)
}

fn print_header_row(section_name: &str) {
    println!(
        "\n{section_name:<46} {:>10} {:>10} {:>7} {:>7}",
        "ours", "yardstick", "ratio", "target"
    );
}

/// The target column. It is flagged unless `value` is at most `target`.
fn format_target(value: f64, target: f64) -> String {
    let flag = if value <= target { "" } else { "  MISSED" };
    format!("{target:>7.2}{flag}")
}

/// Both times are in milliseconds.
fn print_ratio_row(label: &str, time: f64, baseline_time: f64, target_ratio: f64) {
    let ratio = time / baseline_time;
    let target = format_target(ratio, target_ratio);
    println!("{label:<46} {time:>7.2} ms {baseline_time:>7.2} ms {ratio:>7.2} {target}");
}

fn print_limit_row(label: &str, value: f64, unit: &str, limit: Option<f64>) {
    let target = limit.map_or_default(|limit| format_target(value, limit));
    println!("{label:<46} {value:>7.2} {unit:<21} {target}");
}
