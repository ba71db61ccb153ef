//! Paints the preview: an image, a table, text, an error, or the progress toward one of them. Constants are at the base
//! text size.

use unicode_width::UnicodeWidthChar as _;

use super::preview_job::{PreviewJob, PreviewState};
use crate::draw::{ClipboardImage, PaletteColor, Rect, layout_flow};
use crate::locale::message;
use crate::report::request::{Preview, PreviewContent};
use crate::ui::command::FormCommand;
use crate::ui::{Button, RowAlignment, Ui};

const PADDING: i32 = 10;
const PROGRESS_BAR_WIDTH: i32 = 260;
const PROGRESS_BAR_HEIGHT: i32 = 8;
const COLUMN_GAP: i32 = 14;
/// A longer field is truncated, so that one column cannot displace all others.
const MAX_COLUMN_WIDTH: i32 = 270;
/// A table that is too wide continues below itself, if each part then has this many lines.
const MIN_LINES_PER_PART: usize = 6;

pub fn paint_preview(ui: &mut Ui, area: Rect, job: &PreviewJob) {
    ui.paint_bordered_box(area, PaletteColor::BACKGROUND, PaletteColor::SEPARATOR);
    let area = area.shrink_by(ui.layout.scale_length(PADDING));
    if let Some(percent) = job.get_slow_job_percent() {
        return paint_progress(ui, area, percent);
    }
    match job.get_state() {
        PreviewState::Empty => {}
        PreviewState::Ready(preview) => paint_content(ui, area, preview, job),
        PreviewState::Failed(text) => paint_message(ui, area, PaletteColor::ERROR_TEXT, text),
        PreviewState::Stopped(text) => paint_message(ui, area, PaletteColor::DIM, text),
    }
}

fn paint_progress(ui: &mut Ui, area: Rect, percent: u8) {
    let layout = ui.layout;
    let size = (
        layout.scale_length(PROGRESS_BAR_WIDTH).min(area.width),
        layout.scale_length(PROGRESS_BAR_HEIGHT),
    );
    let track = Rect::from_center(area.get_center(), size);
    ui.paint_progress_bar(track, f64::from(percent) / 100.0, PaletteColor::PROGRESS);
    let row = Rect::new(area.x, track.y, area.width, layout.get_button_height());
    let label = message!("export-dialog-preview-progress", percent);
    ui.surface
        .draw_label(row.move_by((0, -row.height)), layout.text_style.align_center(), &label);
    let stop_button = Button::new(FormCommand::StopPreview, message!("export-dialog-stop"));
    ui.paint_button_row(
        row.move_by((0, track.height + layout.margin)),
        RowAlignment::Center,
        vec![stop_button],
    );
}

fn paint_message(ui: &mut Ui, area: Rect, color: PaletteColor, text: &str) {
    let style = ui.layout.text_style.with_color(color).align_center();
    let lines = style.wrap_lines(text, area.width);
    let mut free_area = area.skip_top((area.height - lines.len() as i32 * style.get_line_height()).max(0) / 2);
    for line in lines.iter().take((area.height / style.get_line_height()) as usize) {
        ui.surface
            .draw_label(free_area.take_top(style.get_line_height()), style, line);
        free_area = free_area.skip_top(style.get_line_height());
    }
}

fn paint_content(ui: &mut Ui, mut area: Rect, preview: &Preview, job: &PreviewJob) {
    if !preview.note.is_empty() {
        let style = ui.layout.get_small_text_style().align_center();
        let (content_area, note_area) = area.split_bottom(style.get_line_height());
        ui.surface.draw_label(
            note_area.move_by((0, style.scale_length(PADDING) / 2)),
            style,
            &preview.note,
        );
        area = content_area;
    }
    if area.is_empty() {
        return;
    }
    match &preview.content {
        PreviewContent::Image(image) => paint_image(ui, area, image, job),
        PreviewContent::Table(rows) => paint_table(ui, area, rows),
        PreviewContent::Text(lines) => paint_fixed_width_text(ui, area, lines),
    }
}

fn paint_image(ui: &mut Ui, area: Rect, image: &ClipboardImage, job: &PreviewJob) {
    let scale = (f64::from(area.width) / image.width as f64).min(f64::from(area.height) / image.height as f64);
    let scale_side = |side: usize| ((side as f64 * scale) as i32).max(1);
    let rect = Rect::from_center(area.get_center(), (scale_side(image.width), scale_side(image.height)));
    // White paper would merge with the light theme's background.
    ui.surface.draw_outline(rect.expand_by(1), 1, PaletteColor::SEPARATOR);
    let scaled_image = job.get_scaled_image(image, (rect.width, rect.height));
    ui.surface.draw_image((rect.x, rect.y), &scaled_image);
}

/// Columns that have no values are omitted.
fn paint_table(ui: &mut Ui, area: Rect, rows: &[Vec<String>]) {
    let header_style = ui.layout.get_small_text_style();
    let style = header_style.with_color(PaletteColor::TEXT);
    let line_height = style.get_line_height();
    let line_count = (area.height / line_height) as usize;
    let rows = &rows[..rows.len().min(line_count)];
    let iter_fields = |column: usize| rows.iter().filter_map(move |row| row.get(column));
    let measure_column = |&column: &usize| {
        let widths = iter_fields(column).map(|field| style.measure_width(field));
        widths
            .max()
            .unwrap_or(0)
            .min(ui.layout.scale_length(MAX_COLUMN_WIDTH))
            .min(area.width)
    };
    let has_values = |&column: &usize| rows.len() == 1 || iter_fields(column).skip(1).any(|field| !field.is_empty());
    let columns = (0..rows.first().map_or(0, Vec::len)).filter(has_values);
    let layout = layout_flow(columns, measure_column, ui.layout.scale_length(COLUMN_GAP), area.width);

    // Each part ends with a blank line.
    let part_count = layout.last().map_or(1, |&(_, (_, part_index))| part_index as usize + 1);
    let lines_per_part = ((line_count + 1) / part_count)
        .max(MIN_LINES_PER_PART)
        .min(rows.len() + 1);
    let widths: Vec<i32> = layout.iter().map(|(column, _)| measure_column(column)).collect();
    for (&(column, (x, part_index)), width) in layout.iter().zip(widths) {
        let line_indices = part_index as usize * lines_per_part..line_count;
        for (line_index, (row_index, field)) in
            line_indices.zip(iter_fields(column).take(lines_per_part - 1).enumerate())
        {
            let rect = Rect::new(area.x + x, area.y + line_index as i32 * line_height, width, line_height);
            ui.surface
                .draw_label(rect, if row_index == 0 { header_style } else { style }, field);
        }
    }
}

/// The window's font is proportional, so each character is centered in a column of its own.
fn paint_fixed_width_text(ui: &mut Ui, area: Rect, lines: &[String]) {
    let style = ui.layout.get_small_text_style().with_color(PaletteColor::TEXT);
    let column_width = style.measure_width("0") + 1;
    let line_height = style.get_glyph_height() + style.scale_length(2);
    for (line_index, line) in (0..area.height / line_height).zip(lines) {
        let mut rect = Rect::new(area.x, area.y + line_index * line_height, 0, line_height);
        for character in line.chars() {
            rect.x += rect.width;
            rect.width = character.width().unwrap_or(1) as i32 * column_width;
            if rect.get_right() > area.get_right() {
                break;
            }
            ui.surface
                .draw_centered_text(rect, style, character.encode_utf8(&mut [0; char::MAX_LEN_UTF8]));
        }
    }
}
