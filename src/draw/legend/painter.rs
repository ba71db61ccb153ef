//! Lays out the entries of a legend in lines, and paints them.

use super::entry::{EntryKind, LegendEntry, Swatch};
use crate::draw::layout::layout_aligned_flow;
use crate::draw::palette::PaletteColor;
use crate::draw::rect::{Point, Rect};
use crate::draw::surface::Surface;
use crate::draw::text::{Align, TextStyle};
use crate::locale::message;

/// The space between a swatch and its label, in pixels before the text is scaled.
const LABEL_GAP: i32 = 5;
/// The space between entries, in glyph widths.
const ENTRY_GAP_EMS: i32 = 2;
/// The side of a swatch, in pixels before the text is scaled.
const SWATCH_SIZE: i32 = 16;
/// The width of a ramp's swatch, divided by its height.
const RAMP_ASPECT_RATIO: i32 = 3;

/// The distance from the top of one line of a legend to the top of the next.
pub fn get_line_pitch(style: TextStyle) -> i32 {
    style.get_glyph_height() + style.get_em_width()
}

/// The height of a legend that is wrapped at `max_width`.
pub fn measure_height(entries: &[LegendEntry], style: TextStyle, max_width: i32) -> i32 {
    let Some(&(_, (_, last_line_index))) = layout_entries(entries, style, max_width).last() else {
        return 0;
    };
    (last_line_index + 1) * get_line_pitch(style)
}

/// Paints `entries` from the top of `area`, wrapped at its width and aligned by `style`. The height of `area` is ignored.
pub fn paint_legend(surface: &mut dyn Surface, area: Rect, style: TextStyle, entries: &[LegendEntry]) {
    for (entry, (x, line_index)) in layout_entries(entries, style, area.width) {
        let text_top = area.y + line_index * get_line_pitch(style);
        let (width, height) = get_swatch_size(entry.swatch, style);
        let swatch_top = text_top + (style.get_glyph_height() - height) / 2;
        let swatch_rect = Rect::new(area.x + x, swatch_top, width, height);
        paint_swatch(surface, swatch_rect, entry.swatch);
        let text_left = swatch_rect.get_right() + style.scale_length(LABEL_GAP);
        let label_style = TextStyle {
            align: Align::Left,
            ..style
        };
        surface.draw_text((text_left, text_top), label_style, &entry.label);
    }
}

/// Returns each distinct entry with its `(x, line index)`.
fn layout_entries(entries: &[LegendEntry], style: TextStyle, max_width: i32) -> Vec<(LegendEntry, Point)> {
    let measure_entry = |entry: &LegendEntry| {
        let (swatch_width, _) = get_swatch_size(entry.swatch, style);
        swatch_width + style.scale_length(LABEL_GAP) + style.measure_width(&entry.label)
    };
    let gap = ENTRY_GAP_EMS * style.get_em_width();
    layout_aligned_flow(
        merge_entries(entries).into_iter(),
        measure_entry,
        gap,
        max_width,
        style.align,
    )
}

/// Sorts the entries of one or more scenes, and removes duplicates.
fn merge_entries(entries: &[LegendEntry]) -> Vec<LegendEntry> {
    let mut sorted_entries = entries.to_vec();
    sorted_entries.sort_by_key(|entry| entry.kind);
    let mut merged_entries: Vec<LegendEntry> = Vec::new();
    for entry in sorted_entries {
        match merged_entries.last_mut() {
            Some(previous) if previous.label == entry.label => {}
            // Depth ramps with different ranges share one entry, whose label has no numbers.
            Some(previous) if previous.kind == EntryKind::DepthRamp && entry.kind == EntryKind::DepthRamp => {
                previous.label = message!("draw-legend-depth");
            }
            _ => merged_entries.push(entry),
        }
    }
    merged_entries
}

fn get_swatch_size(swatch: Swatch, style: TextStyle) -> Point {
    let height = style.scale_length(SWATCH_SIZE);
    if swatch.background.is_in_ramp() {
        (RAMP_ASPECT_RATIO * height, height)
    } else {
        (height, height)
    }
}

fn paint_swatch(surface: &mut dyn Surface, rect: Rect, swatch: Swatch) {
    if swatch.background.is_in_ramp() {
        for step in 0..PaletteColor::RAMP_STEP_COUNT {
            let step_rect = rect.get_tile(step.into(), (PaletteColor::RAMP_STEP_COUNT.into(), 1));
            surface.fill_rect(step_rect, swatch.background.get_ramp_step(step));
        }
    } else {
        surface.fill_rect(rect, swatch.background);
    }
    if let Some(paint_shape) = swatch.shape {
        paint_shape(surface, rect);
    }
}
