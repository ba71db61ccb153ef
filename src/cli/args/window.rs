//! The arguments of the window, and of `capture`, which runs the same app with no display.

use std::path::PathBuf;

use clap::Args;

use super::maze::MazeArgs;
use super::solver::SolverArgs;
use super::value_parsers::{parse_window_size, parse_with_causes};
use crate::app::script::Script;
use crate::choice::parse_choice;
use crate::draw::{Point, Theme};
use crate::locale::{Language, message};

#[derive(Args)]
pub struct WindowArgs {
    #[arg(long = "shots", value_name = "DIR", help = message!("cli-help-shots"))]
    pub output_directory: Option<PathBuf>,

    #[arg(long = "window", value_name = "WxH", help = message!("cli-help-window"))]
    #[arg(value_parser = parse_window_size)]
    pub window_size: Option<Point>,

    #[arg(long = "theme", value_name = "NAME", help = message!("cli-help-window-theme"))]
    #[arg(value_parser = parse_choice::<Theme>)]
    pub theme: Option<Theme>,

    #[arg(long = "language", value_name = "en|zh", help = message!("window-help-option-language"))]
    #[arg(value_parser = parse_choice::<Language>)]
    pub language: Option<Language>,

    #[arg(long = "answer", value_name = "ANSWER", help = message!("cli-help-window-answer"))]
    pub answer: Option<PathBuf>,

    #[command(flatten)]
    pub solver_args: SolverArgs,

    #[command(flatten)]
    pub maze_args: MazeArgs,
}

#[derive(Args)]
#[command(about = message!("cli-capture-about"), after_help = message!("cli-capture-example"))]
pub struct CaptureArgs {
    #[arg(short = 'o', long = "output", value_name = "FILE", help = message!("cli-capture-help-output"))]
    pub output_path: PathBuf,

    #[arg(long = "keys", value_name = "KEYS", help = message!("cli-capture-help-keys"))]
    #[arg(default_value = "", allow_hyphen_values = true, value_parser = parse_with_causes::<Script>)]
    pub script: Script,

    #[command(flatten)]
    pub window_args: WindowArgs,
}
