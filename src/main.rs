//! The `pixelmaze` program.

use std::process::ExitCode;

fn main() -> ExitCode {
    pixelmaze::run_program()
}
