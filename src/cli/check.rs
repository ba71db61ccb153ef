//! The `check` subcommand, and the `ANSWER` argument that it shares with `figure` and the window.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context as _, Result, ensure};
use clap::Args;

use super::args::MoveRuleArgs;
use super::source::{load_and_report_maze, resolve_maze_argument};
use super::terminal::run_with_progress;
use crate::import::{MazeSource, ReadOptions, check_answer_size, read_answer};
use crate::locale::message;
use crate::maze::{Answer, DiagonalRule, Maze, PathCost, Unit};
use crate::path::Solver;
use crate::path::check::{CheckResult, SubmittedPath};
use crate::runner::InitialFill;

#[derive(Args)]
#[command(about = message!("cli-check-about"), after_help = message!("cli-check-example"))]
pub struct CheckArgs {
    #[arg(value_name = "MAZE", help = message!("cli-check-help-maze"))]
    maze: PathBuf,

    #[arg(value_name = "ANSWER", help = message!("cli-check-help-answer"))]
    answer: PathBuf,

    #[command(flatten)]
    move_rule_args: MoveRuleArgs,

    #[command(flatten)]
    read_options: ReadOptions,
}

/// Returns a failure status if the submitted path is invalid.
pub fn run_check(arguments: &CheckArgs) -> Result<ExitCode> {
    let diagonal_rule = arguments.move_rule_args.diagonal_rule;
    let maze_source = resolve_maze_argument(&arguments.maze)?;
    // Generating a large maze takes seconds, so errors in the answer argument are reported first.
    let answer_input = AnswerInput::open_argument(&arguments.answer, &maze_source)?;
    let mut maze = load_and_report_maze(&maze_source, &arguments.read_options)?;
    let path = answer_input.read_path(&maze, diagonal_rule)?;
    let has_changed_unit = path.adopt_unit(&mut maze, diagonal_rule);
    let result = path.check_without_trail(&maze, diagonal_rule);

    let rules = describe_rules(&maze, has_changed_unit);
    let optimum = find_optimum(maze, diagonal_rule)?;
    let mut output = io::stdout().lock();
    write_report(&mut output, &result, &optimum)?;
    output.write_all(rules.as_bytes())?;
    let is_valid = result.invalid_move.is_none();
    Ok(if is_valid { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The fields that say by which unit and goal mode the answer was judged.
/// There are none if both the maze and the answer are in cells, with one goal.
fn describe_rules(maze: &Maze, has_changed_unit: bool) -> String {
    let mut fields = String::new();
    if has_changed_unit || maze.grid.unit == Unit::Room {
        fields += &format!("unit: {}\n", maze.grid.unit);
    }
    if maze.has_several_goals() {
        fields += &format!("goals: {}\n", maze.goal_mode);
    }
    fields
}

/// The result of an optimal solver.
struct Optimum {
    answer: Answer,
    cost: PathCost,
    /// If so, the cost of any path equals its number of moves.
    has_uniform_costs: bool,
}

fn find_optimum(maze: Maze, diagonal_rule: DiagonalRule) -> Result<Optimum> {
    let solver = Solver::select_optimal(&maze, diagonal_rule);
    let has_uniform_costs = solver.has_uniform_costs(&maze);
    let mut run = solver.create_run_with_fill(maze, InitialFill::InPlace)?;
    run_with_progress(&message!("cli-progress-solving"), |progress| {
        run.seek_to_step(u64::MAX, progress)
    })?;
    Ok(Optimum {
        answer: run.get_answer().expect("a finished search has an answer"),
        cost: run.state.route.cost,
        has_uniform_costs,
    })
}

/// Programs parse the field names, so they are not translated.
fn write_report(output: &mut dyn Write, result: &CheckResult, optimum: &Optimum) -> io::Result<()> {
    writeln!(output, "verdict: {}", result.get_verdict(optimum.cost))?;
    writeln!(output, "moves: {}", result.move_count)?;
    writeln!(output, "best: {}", optimum.answer)?;
    if let Some((fault, _)) = &result.invalid_move {
        writeln!(output, "fault: {fault}")?;
    } else if !optimum.has_uniform_costs {
        if let Some(cost) = result.get_cost() {
            writeln!(output, "cost: {cost}")?;
        }
        writeln!(output, "best cost: {}", optimum.cost)?;
    }
    if let Some(hint) = &result.hint {
        writeln!(output, "hint: {hint}")?;
    }
    if let Some(source) = &result.source {
        let description = if result.cost_lower_bound.is_some() {
            message!("cli-check-cost-depends-on-order", source)
        } else {
            source.to_string()
        };
        writeln!(output, "judged: {description}")?;
    }
    Ok(())
}

/// Reads the path that `argument` specifies: a file name, `-`, or the text itself.
pub fn read_answer_argument(
    argument: &impl AsRef<Path>,
    maze_source: &MazeSource,
    maze: &Maze,
    diagonal_rule: DiagonalRule,
) -> Result<SubmittedPath> {
    AnswerInput::open_argument(argument.as_ref(), maze_source)?.read_path(maze, diagonal_rule)
}

/// Fails if `argument` names a missing file. It needs no maze, so it can run before one is generated.
pub fn check_answer_exists(argument: &Path) -> Result<()> {
    ensure!(
        argument.exists() || !is_file_name(argument),
        message!("cli-answer-file-not-found", path = argument.display())
    );
    Ok(())
}

enum AnswerInput {
    StandardInput,
    File { file: File, name: String },
    Text(String),
}

impl AnswerInput {
    /// Reports every error that does not depend on the maze's contents.
    fn open_argument(argument: &Path, maze_source: &MazeSource) -> Result<AnswerInput> {
        let text = argument.to_string_lossy().into_owned();
        if text == "-" {
            let is_maze_on_standard_input = maze_source.get_path().is_some_and(|path| path == argument);
            ensure!(!is_maze_on_standard_input, message!("cli-answer-standard-input-in-use"));
            return Ok(AnswerInput::StandardInput);
        }
        check_answer_exists(argument)?;
        if argument.exists() {
            let file = open_answer_file(argument).with_context(|| text.clone())?;
            return Ok(AnswerInput::File { file, name: text });
        }
        Ok(AnswerInput::Text(text))
    }

    fn read_path(self, maze: &Maze, diagonal_rule: DiagonalRule) -> Result<SubmittedPath> {
        match self {
            AnswerInput::StandardInput => read_answer(io::stdin().lock(), maze, diagonal_rule)
                .with_context(|| message!("cli-answer-standard-input-invalid")),
            AnswerInput::File { file, name } => read_answer(file, maze, diagonal_rule).context(name),
            AnswerInput::Text(text) => {
                read_answer(text.as_bytes(), maze, diagonal_rule).with_context(|| message!("cli-answer-text-invalid"))
            }
        }
    }
}

fn open_answer_file(path: &Path) -> Result<File> {
    let file = File::open(path)?;
    check_answer_size(file.metadata()?.len())?;
    Ok(file)
}

/// Whether `argument` is one word with an alphabetic extension, such as `answer.txt`.
fn is_file_name(argument: &Path) -> bool {
    let extension = argument.extension().unwrap_or_default().to_string_lossy();
    let is_one_word = !argument.to_string_lossy().contains([' ', '\n', '\r']);
    is_one_word && !extension.is_empty() && extension.chars().all(char::is_alphabetic)
}
