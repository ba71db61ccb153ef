//! The table of the cells in a run's frontier.

use crate::draw::{PaletteColor, Rect};
use crate::locale::message;
use crate::maze::{GoalMode, Position, Unit};
use crate::runner::{FrontierEntry, Metric, Run};
use crate::ui::Panel;
use crate::ui::command::ViewportCommand;

/// At the base text size.
const ROW_HEIGHT: i32 = 18;

/// Lists as many entries as fit, starting with the next one to be expanded.
pub fn add_frontier_table(panel: &mut Panel, run: &Run, inspected_cell: Option<Position>) {
    let Some(frontier_name) = run.get_frontier_name() else {
        return;
    };
    let count = run.state.counts.frontier_size;
    let remark = if run.is_generation() {
        String::new()
    } else if run.state.maze.goal_mode == GoalMode::All {
        message!("window-run-frontier-states", count)
    } else if run.state.maze.grid.unit == Unit::Room {
        message!("window-run-frontier-rooms", count)
    } else {
        message!("window-run-frontier-size", count)
    };
    panel.add_section(&frontier_name, &remark);

    let row_height = panel.ui.layout.scale_length(ROW_HEIGHT);
    let max_row_count = (panel.get_free_area().height / row_height - 1).max(0) as usize;
    let entries: Vec<FrontierEntry> = run.iter_frontier().take(max_row_count).collect();
    let rows: Vec<Vec<Metric>> = entries.iter().map(|&entry| list_entry_columns(run, entry)).collect();
    let Some(first_row) = rows.first() else {
        return;
    };
    let right_edges = compute_right_edges(panel, &rows);
    let header_line = panel.allocate_row(row_height);
    let labels = first_row.iter().map(|column| &column.label);
    paint_row(panel, header_line, labels, &right_edges, PaletteColor::DIM);

    for (index, (entry, columns)) in entries.iter().zip(&rows).enumerate() {
        let line = panel.allocate_row(row_height);
        let is_inspected = inspected_cell == Some(run.state.maze.grid.size.get_position(entry.cell_index));
        let color = if index == 0 {
            PaletteColor::ACCENT
        } else {
            PaletteColor::TEXT
        };
        panel.ui.add_control(line, ViewportCommand::SetCursor(entry.cell_index));
        if is_inspected || panel.ui.is_hovered(line) {
            panel.ui.paint_box(line, PaletteColor::HOVER);
        }
        paint_row(
            panel,
            line,
            columns.iter().map(|column| &column.value),
            &right_edges,
            color,
        );
    }
}

fn list_entry_columns(run: &Run, entry: FrontierEntry) -> Vec<Metric> {
    let format_position = |cell_index| run.state.maze.grid.get_display_position(cell_index).to_string();
    let label = match run.state.maze.grid.unit {
        Unit::Cell => message!("window-label-cell"),
        Unit::Room => message!("window-label-room"),
    };
    let mut columns = vec![Metric::new(label, format_position(entry.cell_index))];
    columns.extend(run.get_entry_metrics(entry));
    // A cell has the parent of its first state only, and a plan has none.
    let has_parents = !run.is_generation() && !run.state.has_fog && run.state.maze.goal_mode != GoalMode::All;
    if has_parents {
        let parent = run
            .state
            .get_parent(entry.cell_index)
            .map_or("-".into(), format_position);
        columns.push(Metric::new(message!("window-label-parent"), parent));
    }
    columns
}

/// The x of each column's right edge. Columns are equally wide if their texts allow it, so that they do not move
/// from step to step. Otherwise each gets a share in proportion to its widest text.
fn compute_right_edges(panel: &Panel, rows: &[Vec<Metric>]) -> Vec<i32> {
    let style = panel.get_text_style();
    let area = panel.get_free_area();
    let mut widths = vec![0; rows[0].len()];
    for row in rows {
        for (width, column) in widths.iter_mut().zip(row) {
            let text_width = style
                .measure_width(&column.value)
                .max(style.measure_width(&column.label));
            *width = (*width).max(text_width + style.get_em_width() / 2);
        }
    }
    let equal_width = area.width / widths.len() as i32;
    if widths.iter().all(|&width| width <= equal_width) {
        widths.fill(1);
    }
    let total_width: i32 = widths.iter().sum();
    let mut cumulative_width = 0;
    let mut right_edges = Vec::new();
    for width in widths {
        cumulative_width += width;
        right_edges.push(area.x + area.width * cumulative_width / total_width);
    }
    right_edges
}

fn paint_row<'a>(
    panel: &mut Panel,
    line: Rect,
    texts: impl Iterator<Item = &'a String>,
    right_edges: &[i32],
    color: PaletteColor,
) {
    let style = panel.get_text_style().with_color(color).align_right();
    let mut left = line.x;
    for (text, &right) in texts.zip(right_edges) {
        let area = Rect::new(left, line.y, right - left, line.height);
        panel.ui.surface.draw_label(area, style, text);
        left = right;
    }
}
