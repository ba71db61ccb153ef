//! The side panel during playback: the pseudo-code, the last step, the frontier and the metrics.
//!
//! Constants are at the base text size.

use super::frontier_table::add_frontier_table;
use crate::draw::{Align, MazeStyle, PaletteColor, Scene};
use crate::locale::message;
use crate::maze::{Answer, Position};
use crate::report::metrics;
use crate::runner::{DisplayedLine, Metric, Run};
use crate::screens::maze_view;
use crate::ui::Panel;
use crate::ui::command::{Command, ViewportCommand};

const CODE_LINE_HEIGHT: i32 = 19;
const INDENT_WIDTH: i32 = 15;
/// The bar beside a highlighted line of pseudo-code, and the distance by which the highlight extends past the text.
const HIGHLIGHT_BAR_WIDTH: i32 = 3;
const HIGHLIGHT_OVERHANG: i32 = 8;
/// The status has a fixed height, so that the content below it does not move.
const STATUS_LINE_COUNT: i32 = 2;
/// The counts with the legend, or the details of a cell.
const MIN_FOOTER_HEIGHT: i32 = 100;
const COUNTS_GAP: i32 = 6;
/// The footer is omitted if it would leave less than this to the frontier: a title, a header and three rows.
const MIN_TABLE_HEIGHT: i32 = 98;
const METRIC_COLUMN_COUNT: usize = 2;

/// One sentence on the run's result or its last step.
pub fn describe_status(run: &Run) -> String {
    match run.get_answer() {
        Some(Answer::NoPath) if let Some(cell_index) = run.state.counts.closest_cell => {
            let position = run.state.maze.grid.get_display_position(cell_index as usize);
            message!("window-run-closest", position)
        }
        Some(answer) => answer.get_description(),
        None if run.is_finished() => message!("window-run-generation-finished"),
        None => run
            .describe_last_step()
            .unwrap_or_else(|| message!("window-run-not-started")),
    }
}

/// Returns the cell of the hovered row in the frontier table, or else `inspected_cell`.
pub fn add_run_details(
    panel: &mut Panel,
    run: &Run,
    scene: &Scene,
    mut inspected_cell: Option<Position>,
) -> Option<Position> {
    let layout = panel.ui.layout;
    add_pseudocode(panel, &run.get_pseudocode());
    panel.add_gap();
    add_status(panel, run);

    let mut footer_height = measure_footer_height(panel, scene);
    if layout.is_lecture || panel.get_free_area().height < footer_height + layout.scale_length(MIN_TABLE_HEIGHT) {
        footer_height = 0;
    }
    let footer = panel.reserve_bottom(footer_height);
    if !run.is_finished() {
        add_frontier_table(panel, run, inspected_cell);
    } else if !run.is_generation() {
        let metrics = list_result_metrics(run, scene.style);
        panel.add_section(&message!("window-run-result"), "");
        let fits_in_one_column = metrics.len() <= panel.count_free_lines();
        panel.add_metrics(&metrics, if fits_in_one_column { 1 } else { METRIC_COLUMN_COUNT });
    }

    if let Some(control) = panel.ui.find_hovered_control()
        && let Command::Viewport(ViewportCommand::SetCursor(cell_index)) = control.command
    {
        inspected_cell = Some(scene.projection.maze_size.get_position(cell_index));
    }
    panel.continue_in(footer);
    maze_view::add_cell_details_or_legend(panel, scene, inspected_cell);
    if inspected_cell.is_none() && !run.is_finished() && !run.is_generation() {
        add_counts(panel, run);
    }
    inspected_cell
}

fn measure_footer_height(panel: &Panel, scene: &Scene) -> i32 {
    let layout = panel.ui.layout;
    let counts_height = panel.measure_headline_height() + layout.scale_length(COUNTS_GAP);
    let legend_height = panel.measure_legend_height(&scene.get_legend_entries());
    layout
        .scale_length(MIN_FOOTER_HEIGHT)
        .max(counts_height + legend_height)
}

fn add_pseudocode(panel: &mut Panel, code_lines: &[DisplayedLine]) {
    let layout = panel.ui.layout;
    let get_indent = |code_line: &DisplayedLine| code_line.indent_level as i32 * layout.scale_length(INDENT_WIDTH);
    let max_width = panel.get_free_area().width;
    let mut style = layout.text_style;
    for code_line in code_lines {
        style = style.shrink_to_width(&code_line.text, max_width - get_indent(code_line));
    }

    for code_line in code_lines {
        let line = panel.allocate_row(layout.scale_length(CODE_LINE_HEIGHT));
        let surface = &mut *panel.ui.surface;
        let text_area = line.skip_left(get_indent(code_line));
        if code_line.is_highlighted {
            let highlight = line.shrink_horizontally(-layout.scale_length(HIGHLIGHT_OVERHANG));
            let bar = highlight.take_left(layout.scale_length(HIGHLIGHT_BAR_WIDTH));
            surface.fill_rect(highlight, PaletteColor::CODE_HIGHLIGHT);
            surface.fill_rect(bar, PaletteColor::ACCENT);
            surface.draw_label(text_area, style, &code_line.text);
        } else {
            surface.draw_label(text_area, style.with_dim_color(), &code_line.text);
        }
    }
}

fn add_status(panel: &mut Panel, run: &Run) {
    let style = panel.get_text_style().with_accent_color();
    let area = panel.allocate_row(STATUS_LINE_COUNT * style.get_line_height());
    panel.ui.surface.draw_paragraph(area, style, &describe_status(run));
}

fn get_peak_frontier_metric(run: &Run) -> Metric {
    Metric::new(message!("window-label-peak-frontier"), run.state.counts.peak_frontier)
}

fn add_counts(panel: &mut Panel, run: &Run) {
    /// The expanded and the reached cells, and then the searches or else the peak frontier.
    const COUNT_COUNT: usize = 3;
    let mut counts = metrics::get_search_metrics(run);
    if run.state.counts.searches == 0 {
        counts.insert(COUNT_COUNT - 1, get_peak_frontier_metric(run));
    }
    counts.truncate(COUNT_COUNT);
    panel.add_separator();
    panel.add_headline_metrics(&counts, Align::Left);
}

fn list_result_metrics(run: &Run, style: MazeStyle) -> Vec<Metric> {
    let mut values = metrics::get_path_metrics(&run.state, style);
    values.extend(metrics::get_search_metrics(run));
    values.push(get_peak_frontier_metric(run));
    values.push(Metric::new(message!("window-label-steps"), run.get_search_step_count()));
    values
}
