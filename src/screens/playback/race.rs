//! The display of a race: a copy of the maze for each solver, and a panel with a bar for each.
//!
//! Constants are at the base text size.

use itertools::Itertools as _;

use super::race_advice::find_advice;
use crate::draw::{PaletteColor, Projection, Rect, Scene};
use crate::locale::{MessageKey, message};
use crate::maze::{Answer, Maze, PathCost, Size};
use crate::path::Solver;
use crate::report::metrics;
use crate::runner::Run;
use crate::ui::{Panel, Ui, WindowLayout, titles};

const BAR_HEIGHT: i32 = 12;
const BAR_GAP: i32 = 3;
/// The height of one solver's part of the panel, if there is space for it.
const MAX_STANDING_HEIGHT: i32 = 112;
const ADVICE_LINE_COUNT: usize = 2;
const RANKS: [MessageKey; 4] = [
    MessageKey("window-race-rank-1"),
    MessageKey("window-race-rank-2"),
    MessageKey("window-race-rank-3"),
    MessageKey("window-race-rank-4"),
];

/// Tiles `area` so that the mazes are largest, and returns the area of each. A title fits above each of them.
pub fn arrange_lanes(layout: &WindowLayout, area: Rect, lane_count: usize, maze_size: Size) -> Vec<Rect> {
    let create_lanes = |column_count: usize| -> Vec<Rect> {
        // All tiles have the same size, so that all mazes have the same scale.
        let width = area.width / column_count as i32;
        let height = area.height / lane_count.div_ceil(column_count) as i32;
        let title_height = layout.text_style.get_line_height() + layout.margin / 4;
        let first_tile = Rect::new(area.x, area.y, width, height);
        let first_lane = first_tile.shrink_horizontally(layout.margin).skip_top(title_height);
        let get_offset = |index: usize| {
            (
                (index % column_count) as i32 * width,
                (index / column_count) as i32 * height,
            )
        };
        (0..lane_count)
            .map(|index| first_lane.move_by(get_offset(index)))
            .collect()
    };
    let get_cell_size = |lanes: &[Rect]| Projection::get_fitting_cell_size(lanes[0], maze_size);
    let candidates = [lane_count, 1, 2].map(create_lanes).into_iter();
    candidates
        .max_by(|first, second| get_cell_size(first).total_cmp(&get_cell_size(second)))
        .unwrap_or_default()
}

/// One frame of a race. Each slice has one element per lane.
pub struct Race<'a> {
    pub maze: &'a Maze,
    pub solvers: &'a [Solver],
    pub runs: &'a [Run],
    pub scenes: &'a [Scene<'a>],
    /// A separate search for a shortest path, if no solver of the race guarantees one.
    pub reference_run: Option<&'a Run>,
}

impl Race<'_> {
    /// Names the solver above each maze.
    pub fn paint_titles(&self, ui: &mut Ui) {
        let style = ui.layout.text_style;
        for (index, scene) in self.scenes.iter().enumerate() {
            let area = scene.projection.area;
            let top = scene.projection.get_visible_rect().y - style.get_line_height();
            let line = Rect::new(area.x, top, area.width, style.get_line_height());
            ui.surface
                .draw_label(line, style.align_center(), &self.solvers[index].get_title());
        }
    }

    pub fn paint_panel(&self, ui: &mut Ui) {
        let mut panel = Panel::new_side_panel(ui);
        panel.add_title(&message!("window-title-race"), &message!("window-race-bar-meaning"));
        if !panel.ui.layout.is_lecture {
            let entries = self.scenes.iter().flat_map(Scene::get_legend_entries);
            panel.add_legend(&entries.collect_vec());
        }
        panel.add_gap();
        let advice_area = panel.reserve_bottom_lines(ADVICE_LINE_COUNT);
        let max_height = panel.ui.layout.scale_length(MAX_STANDING_HEIGHT);
        let height = max_height.min(panel.get_free_area().height / self.runs.len() as i32);
        for index in 0..self.runs.len() {
            let area = panel.allocate_row(height);
            self.add_standing(&mut Panel::new(panel.ui, area), index);
        }
        panel.continue_in(advice_area);
        if let Some(advice) = find_advice(self.maze, self.runs, self.solvers[0].diagonal_rule) {
            panel.add_paragraph(PaletteColor::ACCENT, &advice);
        }
    }

    /// Adds the solver's name and rank, its bar, its result and its counts.
    fn add_standing(&self, panel: &mut Panel, index: usize) {
        let run = &self.runs[index];
        let layout = panel.ui.layout;
        let line = panel.allocate_line();
        let style = layout.text_style;
        let title = self.solvers[index].get_title();
        panel.paint_text_pair(line, &title, style, &self.format_rank(run), style.with_accent_color());

        let max_step_count = self.runs.iter().map(Run::estimate_total_steps).fold(1, u64::max);
        let fraction = run.get_search_step_count() as f64 / max_step_count as f64;
        let row = panel.allocate_row(layout.scale_length(BAR_HEIGHT + 2 * BAR_GAP));
        let bar = Rect::from_center(row.get_center(), (row.width, layout.scale_length(BAR_HEIGHT)));
        panel.ui.paint_progress_bar(bar, fraction, PaletteColor::PROGRESS);

        let small_style = layout.get_small_text_style();
        let line = panel.allocate_row(small_style.get_line_height());
        let steps = message!("window-race-steps", count = run.get_search_step_count());
        let (result, result_color) = self.describe_result(index);
        panel.paint_text_pair(line, &steps, small_style, &result, small_style.with_color(result_color));

        let counts = run.state.counts;
        let text = message!(
            "window-race-counts",
            expanded = counts.expanded,
            reached = counts.reached,
            peak_frontier = counts.peak_frontier
        );
        let area = panel.get_free_area();
        panel.ui.surface.draw_paragraph(area, small_style, &text);
    }

    /// The length of the path, flagged if a shorter one is known. Empty until the run has an answer.
    fn describe_result(&self, index: usize) -> (String, PaletteColor) {
        let run = &self.runs[index];
        let Some(cost) = get_path_cost(run) else {
            return (
                run.get_answer().map_or_default(titles::format_answer),
                PaletteColor::ERROR_TEXT,
            );
        };
        let move_count = run.state.route.moves.len();
        let length = if metrics::get_move_metrics(move_count, cost).len() > 1 {
            message!("window-race-cost", cost)
        } else {
            message!("window-race-moves", count = move_count)
        };
        let mut known_costs = self.runs.iter().chain(self.reference_run).filter_map(get_path_cost);
        if known_costs.any(|other_cost| other_cost.get_value() < cost.get_value()) {
            (message!("window-race-not-shortest", length), PaletteColor::ERROR_TEXT)
        } else {
            (length, PaletteColor::TEXT)
        }
    }

    /// Runs are ranked by the steps that they took to reach the exit. Empty until `run` has reached it.
    fn format_rank(&self, run: &Run) -> String {
        if run.get_trace_start().is_none() {
            return String::new();
        }
        let step_counts = self.runs.iter().filter_map(Run::get_trace_start);
        let faster_run_count = step_counts
            .filter(|&step_count| step_count < run.get_search_step_count())
            .count();
        RANKS[faster_run_count].to_string()
    }
}

fn get_path_cost(run: &Run) -> Option<PathCost> {
    matches!(run.get_answer(), Some(Answer::Moves(_))).then_some(run.state.route.cost)
}
