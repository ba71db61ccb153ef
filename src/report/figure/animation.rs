//! Writes a figure as a GIF in which the runs of all panels advance in lockstep.

use std::io::Write;
use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools as _;

use super::page::Page;
use super::panel_painter::{PanelPainter, PanelRun};
use crate::draw::{Canvas, LegendEntry, PaletteColor, Surface as _};
use crate::embedded_maze::EmbeddedMaze;
use crate::export::write_gif;
use crate::maze::Maze;
use crate::runner::ProgressCallback;

/// The frames before the final one. A longer run advances by several steps a frame.
const MAX_MOTION_FRAME_COUNT: u64 = 64;
const MOTION_CENTISECONDS: u64 = 450;
const FINAL_FRAME_CENTISECONDS: u16 = 150;
/// By this step a run shows the marks that are gone at its end, such as the frontier.
const EARLY_STEP: u64 = 2;

pub fn write_animation(
    output: &mut dyn Write,
    page: &Page,
    maze: &Arc<Maze>,
    progress: ProgressCallback,
) -> Result<()> {
    let mut panels = AnimatedPanels::new(page, maze)?;

    // A first pass on an empty canvas finds the number of steps, the legend's entries, and so the height.
    let mut empty_canvas = Canvas::new((0, 0))?;
    let mut legend_entries = Vec::new();
    for step in [EARLY_STEP, u64::MAX] {
        panels.seek_to_step(step, &mut |_| progress(0.0))?;
        legend_entries.extend(panels.paint_panels(&mut empty_canvas)?);
    }
    let step_count = panels.get_max_step_count().max(1);
    let (width, _) = page.create_surface().max_size;
    let height = page.paint_page_text(&mut empty_canvas, &legend_entries);

    let final_frame_index = step_count.min(MAX_MOTION_FRAME_COUNT);
    let mut paint_frame = |frame_index: u64, canvas: &mut Canvas<u8>| {
        let step = step_count * frame_index / final_frame_index;
        panels.seek_to_step(step, &mut |_| progress(frame_index as f64 / final_frame_index as f64))?;
        canvas.fill_rect(canvas.bounds, PaletteColor::BACKGROUND);
        panels.paint_panels(canvas)?;
        page.paint_page_text(canvas, &legend_entries);
        Ok(get_frame_delay(frame_index, final_frame_index))
    };
    let theme = page.get_figure().theme;
    let embedded_maze = EmbeddedMaze::from_maze(Some(maze))?;
    write_gif(
        output,
        (width, height),
        theme,
        &embedded_maze,
        final_frame_index + 1,
        &mut paint_frame,
    )
}

/// In centiseconds. It is a difference of rounded start times, so rounding errors do not accumulate.
fn get_frame_delay(frame_index: u64, final_frame_index: u64) -> u16 {
    if frame_index == final_frame_index {
        return FINAL_FRAME_CENTISECONDS;
    }
    let get_start_time = |index: u64| MOTION_CENTISECONDS * index / final_frame_index;
    (get_start_time(frame_index + 1) - get_start_time(frame_index)) as u16
}

struct AnimatedPanels<'a> {
    painter: PanelPainter<'a>,
    /// By panel index.
    runs: Vec<Option<PanelRun>>,
}

impl<'a> AnimatedPanels<'a> {
    fn new(page: &'a Page<'a>, maze: &'a Arc<Maze>) -> Result<AnimatedPanels<'a>> {
        let painter = PanelPainter::new(page, maze);
        let panel_indices = 0..page.get_panels().len();
        let runs = panel_indices
            .map(|panel_index| painter.create_run(panel_index))
            .try_collect()?;
        Ok(AnimatedPanels { painter, runs })
    }

    fn seek_to_step(&mut self, step: u64, progress: ProgressCallback) -> Result<()> {
        for panel_run in self.runs.iter_mut().flatten() {
            panel_run.run.seek_to_step(step, progress)?;
        }
        Ok(())
    }

    fn get_max_step_count(&self) -> u64 {
        let step_counts = self
            .runs
            .iter()
            .flatten()
            .map(|panel_run| panel_run.run.get_step_count());
        step_counts.max().unwrap_or(0)
    }

    /// Returns the legend entries for the marks that it painted.
    fn paint_panels(&self, canvas: &mut Canvas<u8>) -> Result<Vec<LegendEntry>> {
        let mut legend_entries = Vec::new();
        for (panel_index, panel_run) in self.runs.iter().enumerate() {
            legend_entries.extend(self.painter.paint_panel(canvas, panel_index, panel_run.as_ref())?);
        }
        Ok(legend_entries)
    }
}
