//! The `compare` subcommand, which runs solvers on many mazes and writes tables and charts of the results.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::Args;
use itertools::Itertools as _;

use super::args::{GeneratorArgs, ImageArgs, LanguageArgs, SolverArgs};
use super::source::{load_maze, report_size_rounding, resolve_maze_argument};
use super::terminal::{print_message, run_with_progress};
use crate::choice::parse_choice;
use crate::export::OutputTarget;
use crate::import::ReadOptions;
use crate::locale::message;
use crate::path::Solver;
use crate::report::request::{ExperimentMazes, ExperimentOutput, ExperimentRequest, ListedMaze, MazeReference};
use crate::report::{ALL_CORES, ChartOptions, ImageFormat, MazeCase, Measure, Statistic, TableFormat};

#[derive(Args)]
#[command(about = message!("cli-compare-about"), after_help = message!("cli-compare-example"))]
pub struct CompareArgs {
    #[arg(id = "mazes", value_name = "MAZE", help = message!("cli-compare-help-mazes"))]
    mazes: Vec<PathBuf>,

    #[arg(short = 'o', long = "output", value_name = "FILE", help = message!("cli-compare-help-output"))]
    output_paths: Vec<PathBuf>,

    #[arg(long = "format", value_name = "NAME", help = message!("cli-compare-help-format"))]
    #[arg(default_value = "table", value_parser = parse_choice::<TableFormat>)]
    stdout_format: TableFormat,

    #[arg(long = "runs", value_name = "N", help = message!("cli-compare-help-runs"))]
    #[arg(default_value_t = 100, conflicts_with = "mazes")]
    run_count: usize,

    #[arg(long = "each", help = message!("cli-compare-help-each"))]
    has_row_per_run: bool,

    #[arg(long = "statistics", value_name = "NAME,..", help = message!("cli-compare-help-statistics"))]
    #[arg(value_delimiter = ',', value_parser = parse_choice::<Statistic>)]
    statistics: Vec<Statistic>,

    #[arg(long = "stats", help = message!("cli-compare-help-stats"))]
    has_maze_stats: bool,

    #[arg(long = "chart", value_name = "MEASURE", help = message!("cli-compare-help-chart"))]
    #[arg(value_parser = parse_choice::<Measure>)]
    chart_measure: Option<Measure>,

    #[arg(long = "log", help = message!("cli-compare-help-log"))]
    is_logarithmic: bool,

    #[command(flatten)]
    image_args: ImageArgs,

    #[command(flatten)]
    language_args: LanguageArgs,

    #[command(flatten)]
    solver_args: SolverArgs,

    #[command(flatten)]
    generator_args: GeneratorArgs,

    #[command(flatten)]
    read_options: ReadOptions,
}

struct Report {
    target: OutputTarget,
    output: ExperimentOutput,
}

pub fn run_compare(arguments: &CompareArgs) -> Result<()> {
    // The searches can take hours, so every output is validated first.
    let mut file_reports = Vec::new();
    for path in &arguments.output_paths {
        let target = OutputTarget::from_path(path, &arguments.mazes)?;
        let output = arguments.select_output(&target.extension)?;
        file_reports.push(Report { target, output });
    }
    let has_chart = file_reports
        .iter()
        .any(|report| matches!(report.output, ExperimentOutput::Chart { .. }));
    arguments.validate_options(has_chart)?;
    let listed_mazes = arguments.load_readable_mazes()?;
    let unreadable_count = arguments.mazes.len() - listed_mazes.len();
    let request = arguments.create_request(listed_mazes)?;
    let mut experiment = request.create_experiment(|case| arguments.select_default_solver(case))?;
    for report in &file_reports {
        report.output.validate_for(&experiment)?;
    }

    run_with_progress(&message!("cli-progress-comparing"), |progress| {
        experiment.run_searches(ALL_CORES, progress)
    })?;

    // Files come first, because a closed pipe ends the program. A failed write does not prevent the others.
    let mut errors = Vec::new();
    for Report { target, output } in &file_reports {
        if let Err(error) = target.write_with(|writer| output.write_file(writer, &request, &experiment)) {
            errors.push(format!("{error:#}"));
        }
    }
    let table_rows = request.select_table_rows();
    let stdout_result = OutputTarget::default()
        .write_with(|output| experiment.write_table(output, arguments.stdout_format, &table_rows));
    if unreadable_count > 0 {
        errors.push(arguments.describe_unreadable_mazes(unreadable_count));
    }
    ensure!(errors.is_empty(), errors.join("; "));
    stdout_result
}

impl CompareArgs {
    fn select_output(&self, extension: &str) -> Result<ExperimentOutput> {
        let format = match extension {
            "csv" => return Ok(ExperimentOutput::Table(TableFormat::Csv)),
            "md" => return Ok(ExperimentOutput::Table(TableFormat::Markdown)),
            "png" => ImageFormat::Png,
            "svg" => ImageFormat::Svg,
            "pdf" => ImageFormat::Pdf,
            _ => bail!(message!("cli-compare-extension-unsupported", extension)),
        };
        let default_measure = Measure::select_default(self.generator_args.is_raw());
        Ok(ExperimentOutput::Chart {
            format,
            options: ChartOptions {
                measure: self.chart_measure.unwrap_or(default_measure),
                statistics: self.statistics.clone(),
                is_logarithmic: self.is_logarithmic,
                title: self.image_args.get_title().to_string(),
                theme: self.image_args.theme,
            },
            language: self.language_args.language,
        })
    }

    /// Refuses the options that no output would show.
    fn validate_options(&self, has_chart: bool) -> Result<()> {
        let has_chart_options =
            self.chart_measure.is_some() || self.is_logarithmic || !self.image_args.get_title().is_empty();
        ensure!(
            has_chart || !has_chart_options,
            message!("cli-compare-options-without-chart")
        );
        if self.has_row_per_run && !self.statistics.is_empty() {
            ensure!(
                has_chart && self.mazes.is_empty(),
                message!("cli-compare-statistics-with-each")
            );
        }
        match self.mazes.first() {
            Some(first_maze) => self.generator_args.check_no_conflict_with(first_maze)?,
            None => {
                // The unit is the one option that applies to generated mazes too.
                let other_options = ReadOptions {
                    unit: None,
                    ..self.read_options.clone()
                };
                ensure!(
                    !other_options.has_maze_overrides(),
                    message!("cli-compare-read-options-without-maze")
                );
            }
        }
        self.solver_args.get_named_solvers()?;
        Ok(())
    }

    /// Names each maze that cannot be read on standard error. Fails if there are mazes and none can be read.
    fn load_readable_mazes(&self) -> Result<Vec<ListedMaze>> {
        if let [only_maze] = &self.mazes[..] {
            return Ok(vec![self.load_maze_argument(only_maze)?]);
        }
        let mut mazes = Vec::new();
        for maze_argument in &self.mazes {
            match self.load_maze_argument(maze_argument) {
                Ok(maze) => mazes.push(maze),
                Err(error) => print_message(&format!("{error:#}")),
            }
        }
        ensure!(
            self.mazes.is_empty() || !mazes.is_empty(),
            self.describe_unreadable_mazes(self.mazes.len())
        );
        Ok(mazes)
    }

    fn describe_unreadable_mazes(&self, unreadable_count: usize) -> String {
        message!(
            "cli-compare-unreadable",
            unreadable_count,
            maze_count = self.mazes.len()
        )
    }

    /// Without `listed_mazes`, the experiment generates its own.
    fn create_request(&self, listed_mazes: Vec<ListedMaze>) -> Result<ExperimentRequest> {
        let mazes = if listed_mazes.is_empty() {
            let grid = self.generator_args.create_recipe_grid();
            for recipe in grid
                .create_recipes()?
                .iter()
                .unique_by(|recipe| (recipe.generator.to_string(), recipe.size.to_string()))
            {
                report_size_rounding(recipe);
            }
            ExperimentMazes::Generated {
                grid,
                run_count: self.run_count,
            }
        } else {
            ExperimentMazes::Listed(listed_mazes)
        };
        Ok(ExperimentRequest {
            mazes,
            unit: self.read_options.unit,
            solvers: self.solver_args.get_named_solvers()?,
            statistics: self.statistics.clone(),
            has_row_per_run: self.has_row_per_run,
            has_maze_stats: self.has_maze_stats || self.chart_measure.and_then(Measure::to_stats_field).is_some(),
        })
    }

    fn select_default_solver(&self, case: &MazeCase) -> Result<Solver> {
        match case {
            MazeCase::Loaded(maze) => self.solver_args.select_solver(maze),
            MazeCase::Collection(mazes) if mazes[0].has_several_goals() => self.solver_args.select_solver(&mazes[0]),
            _ => self
                .solver_args
                .select_default_solver(case.get_size(), case.has_terrain()),
        }
    }

    fn load_maze_argument(&self, maze_argument: &Path) -> Result<ListedMaze> {
        let source = resolve_maze_argument(maze_argument)?;
        let imported = load_maze(&source, &self.read_options)?;
        let import_summary = &imported.import_summary;
        if !import_summary.is_empty() {
            print_message(&message!(
                "cli-compare-import-summary",
                path = maze_argument.display(),
                import_summary
            ));
        }
        Ok(ListedMaze {
            reference: MazeReference::from_source(&source),
            maze: Some(imported.maze.into()),
        })
    }
}
