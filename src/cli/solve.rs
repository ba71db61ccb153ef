//! The `solve` subcommand, which writes the result of one search, a table of several solvers, or every path.

use std::io::Write;
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use clap::Args;

use super::args::{MazeArgs, OutputFormat, SolverArgs, TextOutputArgs};
use super::source::{load_and_report_maze, load_maze, report_import_summary};
use super::terminal::{print_message, run_with_progress};
use crate::choice::parse_choice;
use crate::export::{OutputTarget, PositionListWriter, write_maze, write_summary, write_triples};
use crate::locale::message;
use crate::maze::{Answer, Maze};
use crate::path::Solver;
use crate::path::all_paths::visit_all_paths;
use crate::report::{Experiment, MazeCase, TableFormat, TableRows, write_trace};
use crate::runner::{InitialFill, Run};

#[derive(Args)]
#[command(about = message!("cli-solve-about"), after_help = message!("cli-solve-example"))]
pub struct SolveArgs {
    #[arg(long = "format", value_name = "NAME", help = message!("cli-solve-help-format"))]
    #[arg(value_parser = parse_choice::<OutputFormat>)]
    format: Option<OutputFormat>,

    #[arg(long = "all", value_name = "N", help = message!("cli-solve-help-all"))]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "1000")]
    max_path_count: Option<u64>,

    #[command(flatten)]
    output_args: TextOutputArgs,

    #[command(flatten)]
    solver_args: SolverArgs,

    #[command(flatten)]
    maze_args: MazeArgs,
}

/// Returns a failure status if no path was found.
pub fn run_solve(arguments: &SolveArgs) -> Result<ExitCode> {
    let target = OutputTarget::from_path(&arguments.output_args.path, &arguments.maze_args.maze)?;
    let format = select_format(arguments, &target.extension)?;
    let solvers = arguments.solver_args.get_named_solvers()?;
    let prints_maze = format.to_maze_format().is_some() && solvers.len() <= 1 && arguments.max_path_count.is_none();
    ensure!(
        prints_maze || arguments.output_args.symbols.is_none(),
        message!("cli-solve-symbols-without-maze")
    );

    let job = SolveJob {
        arguments,
        solvers,
        format,
        target,
    };
    let has_path = match arguments.max_path_count {
        Some(max_path_count) => job.write_all_paths(max_path_count)?,
        None if job.solvers.len() > 1 => job.write_solver_table()?,
        None => job.write_single_search()?,
    };
    Ok(if has_path { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn select_format(arguments: &SolveArgs, extension: &str) -> Result<OutputFormat> {
    ensure!(
        OutputFormat::is_extension_allowed(extension),
        message!("cli-solve-extension-unsupported", extension)
    );
    Ok(match arguments.format.or(OutputFormat::from_extension(extension)) {
        Some(format @ (OutputFormat::Hex | OutputFormat::Walls)) => {
            bail!(message!("cli-solve-format-is-for-generate", format))
        }
        Some(format) => format,
        None if arguments.output_args.symbols.is_some() => OutputFormat::Text,
        None => OutputFormat::Summary,
    })
}

/// The validated arguments. Each of the three modes returns whether it found a path.
struct SolveJob<'a> {
    arguments: &'a SolveArgs,
    /// Empty if `--solver` is omitted.
    solvers: Vec<Solver>,
    format: OutputFormat,
    target: OutputTarget,
}

impl SolveJob<'_> {
    fn load_maze(&self) -> Result<Maze> {
        let maze_args = &self.arguments.maze_args;
        load_and_report_maze(&maze_args.resolve_source()?, &maze_args.read_options)
    }

    fn write_single_search(&self) -> Result<bool> {
        let maze_args = &self.arguments.maze_args;
        let imported = load_maze(&maze_args.resolve_source()?, &maze_args.read_options)?;
        let import_summary = &imported.import_summary;
        let solver = self.arguments.solver_args.select_solver(&imported.maze)?;
        let mut run = solver.create_run_with_fill(imported.maze, InitialFill::InPlace)?;
        self.target
            .write_with(|output| self.run_and_write_search(output, &mut run, solver, import_summary))?;

        let failure_description = run.get_answer().and_then(Answer::describe_failure);
        // A summary has fields for both of these.
        if !matches!(self.format, OutputFormat::Summary | OutputFormat::Json) {
            report_import_summary(import_summary);
            if let Some(description) = &failure_description {
                print_message(description);
            }
        }
        Ok(failure_description.is_none())
    }

    fn run_and_write_search(
        &self,
        output: &mut dyn Write,
        run: &mut Run,
        solver: Solver,
        import_summary: &str,
    ) -> Result<()> {
        // A trace is written step by step, as the search runs.
        let trace_format = self.get_trace_format();
        if let Some(table_format) = trace_format {
            write_trace(output, run, table_format)?;
        }
        run_with_progress(&message!("cli-progress-solving"), |progress| {
            run.seek_to_step(u64::MAX, progress)
        })?;

        let state = &run.state;
        if trace_format.is_some() {
            Ok(())
        } else if let Some(maze_format) = self.format.to_maze_format() {
            write_maze(output, &state.maze, maze_format, self.arguments.output_args.symbols)
        } else if self.format == OutputFormat::Triples {
            write_triples(output, &state.maze, &state.route.moves)
        } else {
            write_summary(output, state, solver, import_summary, self.format == OutputFormat::Json)
        }
    }

    /// Returns `None` unless the output is a trace.
    fn get_trace_format(&self) -> Option<TableFormat> {
        match self.format {
            OutputFormat::Markdown => Some(TableFormat::Markdown),
            OutputFormat::Trace if self.target.extension == "md" => Some(TableFormat::Markdown),
            OutputFormat::Trace => Some(TableFormat::Csv),
            _ => None,
        }
    }

    fn write_solver_table(&self) -> Result<bool> {
        const RUN_COUNT: usize = 1;
        // The searches run one after another, so that memory is needed for only one of them.
        const THREAD_COUNT: usize = 1;
        let table_format = match self.format {
            OutputFormat::Summary => TableFormat::Text,
            OutputFormat::Csv => TableFormat::Csv,
            OutputFormat::Markdown => TableFormat::Markdown,
            format => bail!(message!("cli-solve-format-needs-one-solver", format)),
        };
        let cases = vec![MazeCase::Loaded(self.load_maze()?.into())];
        let mut experiment = Experiment::new(cases, &self.solvers, RUN_COUNT)?;
        run_with_progress(&message!("cli-progress-solving"), |progress| {
            experiment.run_searches(THREAD_COUNT, progress)
        })?;
        self.target
            .write_with(|output| experiment.write_table(output, table_format, &TableRows::PerRun))?;
        let mut answers = experiment.groups.iter().map(|group| group.get_answer(0));
        Ok(answers.any(|answer| answer.get_move_count().is_some()))
    }

    fn write_all_paths(&self, max_path_count: u64) -> Result<bool> {
        let is_path_format = matches!(self.format, OutputFormat::Summary | OutputFormat::Triples);
        ensure!(
            is_path_format && self.solvers.len() <= 1,
            message!("cli-solve-all-unsupported")
        );
        ensure!(max_path_count > 0, message!("cli-solve-all-zero"));
        // Only the move order and the diagonal rule are used, so no solver's size limit applies.
        let default_solver = self.arguments.solver_args.create_placeholder_solver();
        let solver = self.solvers.first().unwrap_or(&default_solver);

        let maze = self.load_maze()?;
        let is_tour = maze.has_several_goals() && maze.goal_mode.visits_every_goal();
        ensure!(
            !is_tour,
            message!("cli-solve-all-with-goal-mode", mode = maze.goal_mode)
        );
        ensure!(!solver.finds_closest, message!("cli-solve-all-with-closest"));
        solver.check_unit(maze.grid.unit)?;
        // The enumeration consumes the maze, and writing a path needs only its size and entrance.
        let maze_without_cells = maze.clone_without_cells()?;
        let mut position_writer = PositionListWriter::with_parentheses(&maze);
        let mut path_count = 0;
        let mut is_truncated = false;
        self.target.write_with(|output| {
            visit_all_paths(maze, solver, &mut |moves| {
                if path_count == max_path_count {
                    is_truncated = true;
                    return Ok(false);
                }
                if self.format == OutputFormat::Triples {
                    write_triples(output, &maze_without_cells, moves)?;
                } else {
                    position_writer.write_path(output, moves)?;
                    writeln!(output)?;
                }
                path_count += 1;
                Ok(true)
            })
        })?;

        if is_truncated {
            print_message(&message!("cli-solve-all-truncated", count = path_count));
        } else {
            print_message(&message!("cli-solve-all-complete", count = path_count));
        }
        Ok(path_count > 0)
    }
}
