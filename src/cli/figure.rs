//! The `figure` subcommand, which saves an image or an animation of a maze and its searches.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use clap::{Args, value_parser};

use super::args::{ImageArgs, LanguageArgs, MazeArgs, SolverArgs};
use super::check::{check_answer_exists, read_answer_argument};
use super::source::load_and_report_maze;
use super::terminal::{print_message, run_with_progress};
use crate::choice::parse_choice;
use crate::draw::{MazeStyle, View, WallStyle};
use crate::export::OutputTarget;
use crate::import::MazeSource;
use crate::locale::message;
use crate::maze::Maze;
use crate::path::Solver;
use crate::path::check::CheckResult;
use crate::report::request::{FigureRequest, MazeInput, MazeReference};
use crate::report::{Figure, FigureStage, ImageFormat};

#[derive(Args)]
#[command(about = message!("cli-figure-about"), after_help = message!("cli-figure-example"))]
pub struct FigureArgs {
    #[arg(short = 'o', long = "output", value_name = "FILE", help = message!("cli-figure-help-output"))]
    output_path: PathBuf,

    #[arg(id = "stage", long = "stage", value_name = "NAME,..", help = message!("cli-figure-help-stage"))]
    #[arg(value_delimiter = ',', value_parser = parse_choice::<FigureStage>)]
    stages: Vec<FigureStage>,

    #[arg(id = "step", long = "step", value_name = "N", help = message!("cli-figure-help-step"))]
    step: Option<u64>,

    #[arg(long = "view", value_name = "NAME", help = message!("cli-figure-help-view"))]
    #[arg(value_parser = parse_choice::<View>)]
    view: Option<View>,

    #[arg(long = "walls", value_name = "STYLE", help = message!("cli-figure-help-walls"))]
    #[arg(value_parser = parse_choice::<WallStyle>)]
    wall_style: Option<WallStyle>,

    #[arg(long = "cell", value_name = "PX", help = message!("cli-figure-help-cell"))]
    #[arg(value_parser = value_parser!(i32).range(1..))]
    cell_size: Option<i32>,

    #[arg(long = "bare", help = message!("cli-figure-help-bare"))]
    #[arg(conflicts_with = "title")]
    is_bare: bool,

    #[arg(long = "answer", value_name = "ANSWER", help = message!("cli-figure-help-answer"))]
    #[arg(conflicts_with_all = ["stage", "step"])]
    answer: Option<PathBuf>,

    #[command(flatten)]
    image_args: ImageArgs,

    #[command(flatten)]
    language_args: LanguageArgs,

    #[command(flatten)]
    solver_args: SolverArgs,

    #[command(flatten)]
    maze_args: MazeArgs,
}

pub fn run_figure(arguments: &FigureArgs) -> Result<()> {
    let input_paths = arguments.maze_args.maze.iter().chain(&arguments.answer);
    let target = OutputTarget::from_path(&arguments.output_path, input_paths)?;
    let format = arguments.select_format(&target.extension)?;
    let mut figure = arguments.create_figure(format)?;
    figure.validate_options(format == ImageFormat::Gif)?;

    // Generating a large maze takes seconds, so whatever can be validated without it comes first.
    if let Some(answer_argument) = &arguments.answer {
        check_answer_exists(answer_argument)?;
    }
    let source = arguments.maze_args.resolve_source()?;
    if let MazeSource::Code(recipe) = &source {
        figure.validate_size(recipe.get_actual_size(), format)?;
    }
    let mut maze = load_and_report_maze(&source, &arguments.maze_args.read_options)?;

    if let Some(answer_argument) = &arguments.answer {
        let diagonal_rule = arguments.solver_args.move_rule_args.diagonal_rule;
        let submitted_path = read_answer_argument(answer_argument, &source, &maze, diagonal_rule)?;
        submitted_path.adopt_unit(&mut maze, diagonal_rule);
        figure.check_result = Some(submitted_path.check_against(&maze, diagonal_rule));
    }
    if arguments.solver_args.solvers.is_empty() && figure.has_search(format == ImageFormat::Gif)? {
        figure.solvers = vec![arguments.select_default_solver(&maze)?];
    }
    if arguments.wall_style == Some(WallStyle::Thin) && !maze.grid.has_rooms() {
        print_message(&message!("cli-figure-thin-walls-unavailable"));
    }
    if arguments.wall_style.is_none() {
        figure.style.walls = WallStyle::select_default(maze.grid.unit, figure.style.view);
    }
    let request = FigureRequest {
        input: MazeInput {
            maze: Arc::new(maze),
            reference: MazeReference::from_source(&source),
        },
        figure,
        format,
        language: arguments.language_args.language,
    };
    write_figure(&target, &request)
}

fn write_figure(target: &OutputTarget, request: &FigureRequest) -> Result<()> {
    let clamped_step = target.write_with(|output| {
        run_with_progress(&message!("cli-progress-drawing"), |progress| {
            request.write_figure(output, progress)
        })
    })?;
    if let Some(requested_step) = request.figure.step
        && let Some(last_step) = clamped_step
    {
        print_message(&message!("cli-figure-step-clamped", requested_step, last_step));
    }
    Ok(())
}

impl FigureArgs {
    fn select_format(&self, extension: &str) -> Result<ImageFormat> {
        let Ok(format) = parse_choice(extension) else {
            bail!(message!("cli-figure-extension-unsupported", extension));
        };
        ensure!(
            format != ImageFormat::Gif || self.answer.is_none(),
            message!("cli-figure-answer-in-gif")
        );
        Ok(format)
    }

    /// The default solver, the default walls and the check of `--answer` depend on the maze, so the caller sets them later.
    fn create_figure(&self, format: ImageFormat) -> Result<Figure> {
        let mut solvers = self.solver_args.get_named_solvers()?;
        if solvers.is_empty() {
            // Validating the size needs only the number of solvers.
            solvers.push(self.solver_args.create_placeholder_solver());
        }
        let mut figure = Figure {
            solvers,
            stages: self.stages.clone(),
            step: self.step,
            style: MazeStyle {
                view: self.select_view(),
                walls: self.wall_style.unwrap_or_default(),
            },
            theme: self.image_args.theme,
            cell_size: self.cell_size,
            is_bare: self.is_bare,
            title: self.image_args.get_title().to_string(),
            check_result: self.answer.as_ref().map(|_| CheckResult::default()),
        };
        if figure.stages.is_empty() {
            figure.stages = figure.select_default_stages(format == ImageFormat::Gif);
        }
        Ok(figure)
    }

    fn select_view(&self) -> View {
        match self.view {
            Some(view) => view,
            None if self.answer.is_some() => View::Path,
            None => View::Tree,
        }
    }

    fn select_default_solver(&self, maze: &Maze) -> Result<Solver> {
        // This also checks the size of the maze, with an error that suggests another solver.
        let default_solver = self.solver_args.select_solver(maze)?;
        if self.answer.is_some() {
            Ok(Solver::select_optimal(
                maze,
                self.solver_args.move_rule_args.diagonal_rule,
            ))
        } else {
            Ok(default_solver)
        }
    }
}
