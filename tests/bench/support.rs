//! Helpers that several sections share.

use pixelmaze::maze::Maze;
use pixelmaze::maze_creat::Recipe;

use crate::desktop::{ChildGuard, read_memory_field};

pub const BINARY_PATH: &str = env!("CARGO_BIN_EXE_pixelmaze");
const KIB_PER_MIB: f64 = 1024.0;

pub fn generate_maze(code: &str) -> Maze {
    let recipe: Recipe = code.parse().expect("the maze code is valid");
    recipe.make().expect("the maze fits in memory")
}

pub fn compute_median(times: impl Iterator<Item = f64>) -> f64 {
    let mut sorted_times: Vec<f64> = times.collect();
    sorted_times.sort_by(f64::total_cmp);
    sorted_times[sorted_times.len() / 2]
}

/// The peak resident memory of `child` so far, in MiB. `None` once it has exited, or if the system does not report it.
pub fn read_peak_memory(child: &ChildGuard) -> Option<f64> {
    Some(read_memory_field(&child.0, "VmHWM")? / KIB_PER_MIB)
}
