//! Layout arithmetic that legends, rulers, charts and dialogs share.

use super::rect::Point;
use super::text::Align;

/// A tick step is one of these times a power of ten.
const TICK_MULTIPLIERS: [f64; 3] = [1.0, 2.0, 5.0];

/// Lays out `items` from left to right, wrapping at `max_width`. Returns each item with its `(x, line index)`.
pub fn layout_flow<T>(
    items: impl Iterator<Item = T>,
    measure_width: impl Fn(&T) -> i32,
    gap: i32,
    max_width: i32,
) -> Vec<(T, Point)> {
    let mut positioned_items = Vec::new();
    let mut x = 0;
    let mut line_index = 0;
    for item in items {
        let width = measure_width(&item);
        if x > 0 && x + width > max_width {
            x = 0;
            line_index += 1;
        }
        positioned_items.push((item, (x, line_index)));
        x += width + gap;
    }
    positioned_items
}

/// Like [`layout_flow`], but each line is positioned within `max_width` according to `align`. Centered lines
/// are also balanced, so that the last one is not left with a single item.
pub fn layout_aligned_flow<T>(
    items: impl Iterator<Item = T>,
    measure_width: impl Fn(&T) -> i32,
    gap: i32,
    max_width: i32,
    align: Align,
) -> Vec<(T, Point)> {
    let items: Vec<T> = items.collect();
    let mut wrap_width = max_width;
    if align == Align::Center {
        let widths: Vec<i32> = items.iter().map(&measure_width).collect();
        wrap_width = find_balanced_width(&widths, gap, max_width);
    }
    let mut positioned_items = layout_flow(items.into_iter(), &measure_width, gap, wrap_width);
    for line in positioned_items.chunk_by_mut(|(_, first), (_, second)| first.1 == second.1) {
        let (last_item, (last_x, _)) = &line[line.len() - 1];
        let indent = align.get_anchor_offset(max_width - last_x - measure_width(last_item));
        for (_, (x, _)) in line {
            *x += indent;
        }
    }
    positioned_items
}

/// A narrower width at which items of `widths` need no more lines than at `max_width`.
fn find_balanced_width(widths: &[i32], gap: i32, max_width: i32) -> i32 {
    let find_last_line = |width: i32| {
        let positioned_items = layout_flow(widths.iter(), |&&item_width| item_width, gap, width);
        positioned_items.last().map(|&(_, (_, line_index))| line_index)
    };
    let narrower_widths = (0..=max_width).rev().step_by(gap.max(1) as usize);
    let fitting_widths = narrower_widths.take_while(|&width| find_last_line(width) == find_last_line(max_width));
    fitting_widths.last().unwrap_or(max_width)
}

/// Rounds `min_step`, the distance between the ticks of an axis, up to 1, 2 or 5 times a power of ten.
pub fn round_tick_step(min_step: f64) -> f64 {
    let power_of_ten = 10f64.powf(min_step.log10().floor());
    for multiplier in TICK_MULTIPLIERS {
        let step = multiplier * power_of_ten;
        if step >= min_step {
            return step;
        }
    }
    10.0 * power_of_ten
}

#[cfg(test)]
mod tests {
    use super::{Align, layout_aligned_flow, layout_flow, round_tick_step};

    #[test]
    fn centered_lines_are_balanced() {
        let layout = layout_aligned_flow([10; 4].into_iter(), |&width| width, 2, 40, Align::Center);
        assert_eq!(layout, [(10, (9, 0)), (10, (21, 0)), (10, (9, 1)), (10, (21, 1))]);
    }

    #[test]
    fn flow_wraps_but_never_leaves_a_line_empty() {
        let layout = layout_flow([30, 4, 5, 1].into_iter(), |&width| width, 1, 10);
        assert_eq!(layout, [(30, (0, 0)), (4, (0, 1)), (5, (5, 1)), (1, (0, 2))]);
    }

    #[test]
    fn tick_step_rounds_up() {
        let steps = [1.0, 1.1, 30.0, 501.0].map(round_tick_step);
        assert_eq!(steps, [1.0, 2.0, 50.0, 1000.0]);
    }
}
