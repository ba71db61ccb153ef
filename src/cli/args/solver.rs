//! The arguments that select solvers and the moves that they may make.

use anyhow::Result;
use clap::Args;

use super::value_parsers::parse_with_causes;
use crate::choice::{list_choice_names, parse_choice};
use crate::locale::message;
use crate::maze::{DiagonalRule, Maze, Size};
use crate::path::{SearchAlgorithm, Solver};

#[derive(Args)]
pub struct MoveRuleArgs {
    #[arg(long = "diagonal", value_name = "clear|any", help = message!("cli-help-diagonal"))]
    #[arg(default_value = "none", value_parser = parse_choice::<DiagonalRule>)]
    pub diagonal_rule: DiagonalRule,
}

#[derive(Args)]
pub struct SolverArgs {
    #[arg(long = "solver", value_name = "CODE,..")]
    #[arg(help = message!("cli-help-solver", names = list_choice_names::<SearchAlgorithm>()))]
    #[arg(value_delimiter = ',', value_parser = parse_with_causes::<Solver>)]
    pub solvers: Vec<Solver>,

    #[arg(long = "closest", help = message!("cli-help-closest"))]
    pub finds_closest: bool,

    #[command(flatten)]
    pub move_rule_args: MoveRuleArgs,
}

impl SolverArgs {
    /// The solvers of `--solver`, which may be none, with `--diagonal` and `--closest` applied.
    pub fn get_named_solvers(&self) -> Result<Vec<Solver>> {
        let apply_rule = |&solver: &Solver| {
            self.apply_closest(solver)
                .with_diagonal_rule(self.move_rule_args.diagonal_rule)
        };
        self.solvers.iter().map(apply_rule).collect()
    }

    /// The first solver of `--solver`, or else the default for `maze`.
    pub fn select_solver(&self, maze: &Maze) -> Result<Solver> {
        match self.get_named_solvers()?.first() {
            Some(&solver) => Ok(solver),
            None => {
                let solver = Solver::select_default_for_maze(maze, self.move_rule_args.diagonal_rule);
                self.complete_default_solver(solver, maze.get_size())
            }
        }
    }

    /// For a maze with one goal. Fails if `size` is over the limit of the default solver.
    pub fn select_default_solver(&self, size: Size, has_terrain: bool) -> Result<Solver> {
        self.complete_default_solver(
            Solver::select_default(has_terrain, self.move_rule_args.diagonal_rule),
            size,
        )
    }

    fn complete_default_solver(&self, solver: Solver, size: Size) -> Result<Solver> {
        solver.check_default_size(size, &message!("cli-select-bfs"))?;
        Ok(self.apply_closest(solver))
    }

    fn apply_closest(&self, solver: Solver) -> Solver {
        Solver {
            finds_closest: self.finds_closest,
            ..solver
        }
    }

    /// A solver with only `--diagonal` and `--closest` set, for callers that do not run its algorithm.
    pub fn create_placeholder_solver(&self) -> Solver {
        self.apply_closest(Solver {
            diagonal_rule: self.move_rule_args.diagonal_rule,
            ..Solver::default()
        })
    }
}
