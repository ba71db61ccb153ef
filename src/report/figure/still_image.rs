//! Paints a figure with each panel at the step that its stage selects.

use std::sync::Arc;

use anyhow::Result;

use super::page::Page;
use super::panel_painter::PanelPainter;
use super::specification::FigureStage;
use crate::draw::Surface;
use crate::maze::Maze;
use crate::runner::{ProgressCallback, Run};

pub struct StillImage<'a> {
    page: &'a Page<'a>,
    painter: PanelPainter<'a>,
    clamped_step: Option<u64>,
}

impl<'a> StillImage<'a> {
    pub fn new(page: &'a Page<'a>, maze: &'a Arc<Maze>) -> StillImage<'a> {
        StillImage {
            page,
            painter: PanelPainter::new(page, maze),
            clamped_step: None,
        }
    }

    /// The last step of a painted run that ended before the requested step, if there was one.
    pub fn get_clamped_step(&self) -> Option<u64> {
        self.clamped_step
    }

    /// Returns the height that it used.
    ///
    /// Only one run exists at a time, so memory does not grow with the number of panels. They are painted in reverse
    /// order, because a run that has reached its end knows its middle step.
    pub fn paint_page(&mut self, surface: &mut dyn Surface, progress: ProgressCallback) -> Result<i32> {
        let panels = self.page.get_panels();
        let mut legend_entries = Vec::new();
        let mut panel_run = None;
        let mut previous_solver = None;
        for (panel_index, panel) in panels.iter().enumerate().rev() {
            let can_reuse_run = panel.solver.is_some() && panel.solver == previous_solver;
            if !can_reuse_run {
                drop(panel_run);
                panel_run = self.painter.create_run(panel_index)?;
                previous_solver = panel.solver;
            }
            if let Some(panel_run) = &mut panel_run {
                let painted_count = panels.len() - 1 - panel_index;
                let mut panel_progress = |fraction| progress((painted_count as f64 + fraction) / panels.len() as f64);
                self.seek_to_stage(&mut panel_run.run, panel.stage, &mut panel_progress)?;
            }
            legend_entries.extend(self.painter.paint_panel(surface, panel_index, panel_run.as_ref())?);
        }
        Ok(self.page.paint_page_text(surface, &legend_entries))
    }

    fn seek_to_stage(&mut self, run: &mut Run, stage: FigureStage, progress: ProgressCallback) -> Result<()> {
        if stage == FigureStage::After {
            return run.seek_to_step(u64::MAX, progress);
        }
        // The middle step, and the maximum to which depths are scaled, are known only once the run has finished.
        let requested_step = self.page.get_figure().step;
        let records_depths = !run.state.depth_map.depths.is_empty();
        if requested_step.is_none() || records_depths {
            run.seek_to_step(u64::MAX, progress)?;
        }
        let target_step = requested_step.unwrap_or(run.get_search_step_count() / 2);
        run.seek_to_step(target_step, progress)?;
        if run.get_search_step_count() < target_step {
            self.clamped_step = Some(run.get_search_step_count());
        }
        Ok(())
    }
}
