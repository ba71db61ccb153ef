//! The options of a figure, and the list of panels that follows from them.

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::choice::display_as_choice_name;
use crate::draw::{MazeStyle, Theme, View, WallStyle};
use crate::locale::message;
use crate::path::Solver;
use crate::path::check::CheckResult;

/// The state in which a panel shows the maze: partly generated, or before, during or after a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum FigureStage {
    #[value(name = "build")]
    Build,
    #[value(name = "before")]
    Before,
    #[value(name = "during")]
    During,
    #[value(name = "after")]
    After,
}

display_as_choice_name!(FigureStage);

impl FigureStage {
    fn has_search(self) -> bool {
        matches!(self, FigureStage::During | FigureStage::After)
    }

    /// Whether the stage shows a run at [`Figure::step`].
    pub fn has_step(self) -> bool {
        matches!(self, FigureStage::Build | FigureStage::During)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Figure {
    pub solvers: Vec<Solver>,
    pub stages: Vec<FigureStage>,
    /// The step that `Build` and `During` show. The default is the middle step.
    pub step: Option<u64>,
    pub style: MazeStyle,
    pub theme: Theme,
    /// In pixels. The default fits the figure to a page.
    pub cell_size: Option<i32>,
    /// Whether text and margins are omitted.
    pub is_bare: bool,
    pub title: String,
    /// A submitted path, which is drawn on the `Before` panel.
    pub check_result: Option<CheckResult>,
}

#[derive(Clone, Copy)]
pub(super) struct Panel {
    pub stage: FigureStage,
    /// `None` if the stage has no search.
    pub solver: Option<Solver>,
}

impl Figure {
    pub fn new(solvers: Vec<Solver>, stages: Vec<FigureStage>, style: MazeStyle) -> Figure {
        Figure {
            solvers,
            stages,
            style,
            ..Figure::default()
        }
    }

    /// The stages that suit the other options, for a user who names none.
    pub fn select_default_stages(&self, is_animated: bool) -> Vec<FigureStage> {
        let has_single_stage = self.is_bare || self.solvers.len() > 1 || self.style.view == View::Graph;
        if is_animated {
            vec![FigureStage::During]
        } else if self.check_result.is_some() {
            vec![FigureStage::Before, FigureStage::After]
        } else if !has_single_stage {
            vec![FigureStage::Before, FigureStage::During, FigureStage::After]
        } else if self.step.is_some() {
            vec![FigureStage::During]
        } else {
            vec![FigureStage::After]
        }
    }

    /// Refuses the options that the figure would ignore.
    pub fn validate_options(&self, is_animated: bool) -> Result<()> {
        if self.style.walls == WallStyle::Thin {
            let view = self.style.view;
            ensure!(!view.has_digits(), message!("report-thin-walls-with-digits", view));
            ensure!(self.cell_size != Some(1), message!("report-thin-walls-in-one-pixel"));
        }
        let has_partial_stage = self.stages.iter().any(|stage| stage.has_step());
        if is_animated {
            ensure!(self.step.is_none(), message!("report-gif-with-step"));
            ensure!(has_partial_stage, message!("report-gif-with-still-stages"));
        } else {
            ensure!(
                self.step.is_none() || has_partial_stage,
                message!("report-step-without-stage")
            );
        }
        Ok(())
    }

    /// Whether any panel runs a solver.
    pub fn has_search(&self, is_animated: bool) -> Result<bool> {
        Ok(self
            .list_panels(is_animated)?
            .iter()
            .any(|panel| panel.solver.is_some()))
    }

    /// Lists every stage of the first solver, then of the second, and so on.
    ///
    /// A stage without a search is the same for all solvers. It is repeated only if each solver gets a row of its own.
    pub(super) fn list_panels(&self, is_animated: bool) -> Result<Vec<Panel>> {
        let stages = if is_animated {
            self.get_animated_stages()?
        } else {
            &self.stages
        };
        let has_row_per_solver = stages.iter().filter(|stage| stage.has_search()).count() > 1;
        let mut panels = Vec::new();
        for (solver_index, &solver) in self.solvers.iter().enumerate() {
            for &stage in stages {
                if stage.has_search() {
                    panels.push(Panel {
                        stage,
                        solver: Some(solver),
                    });
                } else if solver_index == 0 || has_row_per_solver {
                    panels.push(Panel { stage, solver: None });
                }
            }
        }
        Ok(panels)
    }

    /// An animation shows either the whole generation or the whole search.
    fn get_animated_stages(&self) -> Result<&[FigureStage]> {
        if !self.stages.contains(&FigureStage::Build) {
            return Ok(&[FigureStage::During]);
        }
        ensure!(self.stages.len() == 1, message!("report-gif-mixed-stages"));
        Ok(&self.stages)
    }
}
