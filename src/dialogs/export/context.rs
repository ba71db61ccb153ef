//! What the window showed when the dialog opened. None of it can change while the dialog is open.

use std::ops::RangeInclusive;
use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools as _;

use crate::export::TextFormat;
use crate::maze::{DiagonalRule, MazeName};
use crate::maze_creat::Recipe;
use crate::path::Solver;
use crate::report::request::{ListedMaze, MazeFileFormat, MazeInput, ResultCache};
use crate::report::{Figure, FigureStage};
use crate::workspace::{ExportForm, ExportText, Workspace};

/// Smaller mazes have too few variants for a class, and larger ones are tedious on paper.
const PUZZLE_SIDES: RangeInclusive<usize> = 11..=101;

pub struct ExportContext {
    pub input: MazeInput,
    pub screen_figure: Figure,
    pub diagonal_rule: DiagonalRule,
    /// The solvers that menus offer.
    pub solver_candidates: Vec<Solver>,
    /// The distinct mazes that the window has shown.
    pub opened_mazes: Vec<ListedMaze>,
    /// The window's recipe, from which worksheets take the settings that have no field.
    pub recipe: Recipe,
    pub result_cache: ResultCache,
}

impl ExportContext {
    pub fn new(workspace: &Workspace, mut screen_figure: Figure) -> Result<ExportContext> {
        let document = workspace.documents.require_current()?;
        for solver in &mut screen_figure.solvers {
            solver.diagonal_rule = DiagonalRule::None;
        }
        let mut solver_candidates = workspace.settings.race_candidates.clone();
        for solver in screen_figure
            .solvers
            .iter()
            .chain(&workspace.export_form.compared_solvers)
        {
            if !solver_candidates.contains(solver) {
                solver_candidates.push(*solver);
            }
        }
        Ok(ExportContext {
            input: MazeInput {
                maze: Arc::clone(document.get_maze()),
                reference: document.get_reference(),
            },
            screen_figure,
            diagonal_rule: workspace.settings.diagonal_rule,
            solver_candidates,
            opened_mazes: list_opened_mazes(workspace),
            recipe: workspace.settings.recipe,
            result_cache: ResultCache::default(),
        })
    }

    /// Whether the maze can be generated again, step by step.
    pub fn has_maze_code(&self) -> bool {
        matches!(self.input.maze.name, MazeName::Code(_))
    }

    /// Updates the choices of an earlier `form` that follow the screen and its maze.
    pub fn initialize_form(&self, mut form: ExportForm) -> ExportForm {
        let screen_figure = &self.screen_figure;
        let shows_generation = screen_figure.stages == [FigureStage::Build];
        let shows_partial_run = screen_figure.stages.iter().any(|stage| stage.has_step());
        // At step 0 there is nothing to see yet.
        let step = screen_figure.step.filter(|&step| shows_partial_run && step > 0);
        form.solvers = screen_figure.solvers.clone();
        form.style = screen_figure.style;
        form.set_text(ExportText::Step, &step.map_or_default(|step| step.to_string()));
        if shows_generation {
            form.stages = vec![FigureStage::Build];
            form.animated_stage = FigureStage::Build;
        } else {
            let figure = Figure {
                step,
                ..screen_figure.clone()
            };
            form.stages = figure.select_default_stages(false);
            form.animated_stage = FigureStage::During;
        }

        let (text_format, _) = TextFormat::select_for_maze(&self.input.maze);
        form.maze_format = MazeFileFormat::Text(text_format);

        let mut size = self.recipe.get_actual_size();
        if !PUZZLE_SIDES.contains(&size.width) || !PUZZLE_SIDES.contains(&size.height) {
            size = Recipe::new(self.recipe.seed).size;
        }
        form.sheet_generator = self.recipe.generator;
        form.set_text(ExportText::SheetSize, &size.to_string());
        form.set_text(ExportText::SheetSeed, &self.recipe.seed.to_string());
        form
    }
}

fn list_opened_mazes(workspace: &Workspace) -> Vec<ListedMaze> {
    let documents = workspace.documents.iter_documents().enumerate();
    // A maze code can be in the history twice.
    let distinct_documents = documents.unique_by(|(index, document)| match &document.get_maze().name {
        MazeName::Code(code) => code.clone(),
        MazeName::File(_) | MazeName::Edited => index.to_string(),
    });
    distinct_documents
        .map(|(_, document)| ListedMaze {
            reference: document.get_reference(),
            maze: document.has_cells().then(|| Arc::clone(document.get_maze())),
        })
        .collect()
}
