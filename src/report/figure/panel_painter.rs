//! Creates the run that a panel shows, and paints the panel at that run's current step.

use std::sync::Arc;

use anyhow::{Context as _, Result, ensure};

use super::page::Page;
use super::specification::FigureStage;
use crate::draw::marks::paint_error_cross;
use crate::draw::overlay::paint_trail;
use crate::draw::{LegendEntry, Projection, Scene, Surface, TextStyle, TreeGraph, Typeface, View};
use crate::locale::message;
use crate::maze::Maze;
use crate::maze_creat::Recipe;
use crate::runner::Run;

/// In pixels.
const GRAPH_TEXT_SIZE: i32 = 15;

/// The generation or the search that a panel shows.
pub struct PanelRun {
    pub run: Run,
    /// The whole search tree, in the graph view.
    graph: Option<TreeGraph>,
}

pub struct PanelPainter<'a> {
    page: &'a Page<'a>,
    maze: &'a Arc<Maze>,
}

impl<'a> PanelPainter<'a> {
    pub fn new(page: &'a Page<'a>, maze: &'a Arc<Maze>) -> PanelPainter<'a> {
        PanelPainter { page, maze }
    }

    /// Returns a run at step 0, or `None` if the panel shows only the maze.
    pub fn create_run(&self, panel_index: usize) -> Result<Option<PanelRun>> {
        let panel = self.page.get_panels()[panel_index];
        let view = self.page.get_figure().style.view;
        let mut run = match panel.solver {
            Some(solver) => solver.create_run(self.maze)?,
            None if panel.stage == FigureStage::Build => self.create_generation_run()?,
            None => return Ok(None),
        };
        let graph = match panel.solver {
            Some(solver) if view == View::Graph => Some(TreeGraph::from_search(solver.create_run(self.maze)?)?),
            _ => None,
        };
        let is_overview = self.page.get_cell_size() < 1.0;
        let records_depths = view.needs_depths() || (graph.is_some() && !is_overview);
        run.prepare_to_draw(records_depths, is_overview)?;
        Ok(Some(PanelRun { run, graph }))
    }

    fn create_generation_run(&self) -> Result<Run> {
        let recipe = Recipe::from_maze(self.maze)
            .with_context(|| message!("report-build-needs-maze-code", maze = self.maze.name))?;
        Ok(recipe.create_run()?)
    }

    /// Returns the legend entries for the marks that it painted.
    pub fn paint_panel(
        &self,
        surface: &mut dyn Surface,
        panel_index: usize,
        panel_run: Option<&PanelRun>,
    ) -> Result<Vec<LegendEntry>> {
        let figure = self.page.get_figure();
        let run = panel_run.map(|panel_run| &panel_run.run);
        self.validate_cell_size(run)?;

        let projection = self.page.get_maze_projection(panel_index);
        let legend_entries = self.paint_maze(surface, projection, run);
        if let Some(PanelRun {
            run,
            graph: Some(graph),
        }) = panel_run
        {
            let graph_area = self.page.get_graph_area(panel_index);
            graph.paint_graph(
                surface,
                graph_area,
                TextStyle::new(Typeface::Outline, GRAPH_TEXT_SIZE),
                &run.state,
                None,
            );
        }
        if !figure.is_bare {
            if figure.style.view.has_rulers() {
                self.page
                    .get_rulers()
                    .paint_labels(surface, &projection, &self.maze.grid);
            }
            self.page.paint_panel_text(surface, panel_index, self.maze, run);
        }
        Ok(legend_entries)
    }

    /// A view that writes numbers into the cells needs space for the largest depth of `run`.
    fn validate_cell_size(&self, run: Option<&Run>) -> Result<()> {
        let view = self.page.get_figure().style.view;
        let max_depth = run.map_or(0, Run::estimate_max_node_number);
        let min_cell_size = view.get_min_cell_size(max_depth);
        ensure!(
            self.page.get_cell_size() >= f64::from(min_cell_size),
            message!("report-cell-too-small", view, min_cell_size)
        );
        Ok(())
    }

    /// Paints the cells with the marks of `run` or, if there is no run, with any submitted path.
    fn paint_maze(&self, surface: &mut dyn Surface, projection: Projection, run: Option<&Run>) -> Vec<LegendEntry> {
        let figure = self.page.get_figure();
        let badge_side = self.page.get_badge_size();
        let scene = Scene::new(self.maze, run, figure.style, projection);
        let mut legend_entries = scene.get_legend_entries();
        let (None, Some(check_result)) = (run, &figure.check_result) else {
            scene.paint_with_overlay(surface, badge_side, &mut |_| {});
            return legend_entries;
        };

        scene.paint_with_overlay(surface, badge_side, &mut |surface| {
            paint_trail(surface, &projection, &check_result.walk.moves);
        });
        legend_entries.push(LegendEntry::new_trail());
        if let Some((_, fault_position)) = check_result.invalid_move {
            paint_error_cross(surface, projection.get_cell_rect(fault_position));
            legend_entries.push(LegendEntry::new_overlay(
                &message!("report-legend-fault"),
                paint_error_cross,
            ));
        }
        legend_entries
    }
}
