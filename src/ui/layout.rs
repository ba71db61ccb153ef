//! The size of the window's text, and its regions: two bars, and between them a maze and a side panel.
//!
//! Constants are in pixels at the base text size. [`WindowLayout::scale_length`] converts them.

use crate::draw::overlay::Rulers;
use crate::draw::{BASE_TEXT_SIZE, Point, Rect, TextStyle, Typeface};

/// Text has the base size in a window of this size, and grows and shrinks with the window.
const BASE_WINDOW_SIZE: Point = (1120, 680);
/// Unless the user asks for it, text shrinks no further, because Chinese characters would blur.
const MIN_AUTOMATIC_TEXT_SIZE: i32 = 12;
/// Every screen fits in this size, which therefore limits the size of the text.
const MIN_LAYOUT_SIZE: Point = (760, 500);
/// The same without the bars.
const MIN_LECTURE_LAYOUT_SIZE: Point = (760, 450);
/// Crisp text has whole pixels only at multiples of this size.
const HEADING_SIZE_STEP: i32 = 8;
const SMALL_TEXT_SIZE: i32 = 12;

const BAR_HEIGHT: i32 = 50;
const BUTTON_HEIGHT: i32 = 32;
const MARGIN: i32 = 14;
const PANEL_WIDTH: i32 = 372;
/// The panel is hidden if it would leave less than this to the maze.
const MIN_CONTENT_WIDTH: i32 = 300;

/// The user's choices that affect the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LayoutOptions {
    /// The size of text, relative to the size that suits the window.
    pub text_percent: i32,
    /// Whether the bars are hidden, and the text is as large as possible.
    pub is_lecture: bool,
}

impl Default for LayoutOptions {
    fn default() -> LayoutOptions {
        LayoutOptions {
            text_percent: 100,
            is_lecture: false,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct WindowLayout {
    pub bounds: Rect,
    pub text_style: TextStyle,
    pub heading_style: TextStyle,
    /// The space around the body. It is also the size of the badges beside very small endpoints.
    pub margin: i32,
    /// Zero in the lecture layout.
    pub bar_height: i32,
    /// The area between the bars, without a margin.
    pub body: Rect,
    pub is_lecture: bool,
}

impl WindowLayout {
    pub fn new(window_size: Point, options: LayoutOptions) -> WindowLayout {
        let (width, height) = window_size;
        let bounds = Rect::new(0, 0, width.max(1), height.max(1));
        let text_style = TextStyle::new(Typeface::Smoothed, select_text_size(bounds, options));
        let heading_step_count = (text_style.scale_length(2 * HEADING_SIZE_STEP) + 3) / HEADING_SIZE_STEP;
        let margin = text_style.scale_length(MARGIN);
        let bar_height = if options.is_lecture {
            0
        } else {
            text_style.scale_length(BAR_HEIGHT)
        };
        let (between_bars, _) = bounds.skip_top(bar_height).split_bottom(bar_height);
        WindowLayout {
            bounds,
            text_style,
            heading_style: TextStyle::new(Typeface::Crisp, heading_step_count * HEADING_SIZE_STEP),
            margin,
            bar_height,
            body: between_bars.shrink_by(margin),
            is_lecture: options.is_lecture,
        }
    }

    /// Converts a `length` in pixels at the base text size to pixels of this window.
    pub fn scale_length(&self, length: i32) -> i32 {
        self.text_style.scale_length(length)
    }

    /// The style of shortcut keys, rulers and legends.
    pub fn get_small_text_style(&self) -> TextStyle {
        let min_size = MIN_AUTOMATIC_TEXT_SIZE.min(self.text_style.font.size);
        let size = self.scale_length(SMALL_TEXT_SIZE).max(min_size);
        self.text_style.with_size(size).with_dim_color()
    }

    pub fn get_rulers(&self) -> Rulers {
        Rulers {
            style: self.get_small_text_style(),
            badge_size: self.margin,
        }
    }

    pub fn get_button_height(&self) -> i32 {
        self.scale_length(BUTTON_HEIGHT)
    }

    /// The body without the side panel.
    pub fn get_content_area(&self) -> Rect {
        let (content_area, _) = self.body.split_right(self.get_panel_background().width);
        content_area
    }

    /// The side panel, up to the bars and the edge of the window. Empty in a narrow window.
    pub fn get_panel_background(&self) -> Rect {
        let between_bars = self.body.expand_by(self.margin);
        let panel_width = self.scale_length(PANEL_WIDTH);
        if between_bars.width - panel_width < self.scale_length(MIN_CONTENT_WIDTH) {
            return Rect::default();
        }
        let (_, panel) = between_bars.split_right(panel_width);
        panel
    }

    /// It always excludes the timeline, so that the maze does not move when playback starts.
    pub fn get_maze_area(&self) -> Rect {
        self.get_area_above_timeline(self.get_content_area())
    }

    pub fn get_area_above_timeline(&self, area: Rect) -> Rect {
        area.take_top(area.height - self.get_button_height() - self.margin / 2)
    }

    /// The row of playback controls at the bottom of `area`. It extends into the margin below.
    pub fn get_timeline_area(&self, area: Rect) -> Rect {
        let (_, row) = area.split_bottom(self.get_button_height());
        row.move_by((0, self.margin / 3))
    }
}

fn select_text_size(bounds: Rect, options: LayoutOptions) -> i32 {
    // The largest text size at which a layout of `size` fits in the window.
    let fit_text_size = |size: Point| {
        let (width, height) = size;
        (BASE_TEXT_SIZE * bounds.width / width).min(BASE_TEXT_SIZE * bounds.height / height)
    };
    if options.is_lecture {
        let max_size = fit_text_size(MIN_LECTURE_LAYOUT_SIZE);
        return max_size.min(max_size * options.text_percent / 100);
    }
    let automatic_size = fit_text_size(BASE_WINDOW_SIZE).max(MIN_AUTOMATIC_TEXT_SIZE);
    let requested_size = (automatic_size * options.text_percent + 50) / 100;
    requested_size.min(fit_text_size(MIN_LAYOUT_SIZE))
}

#[cfg(test)]
mod tests {
    use super::{LayoutOptions, Point, WindowLayout};

    fn get_text_size(window_size: Point, text_percent: i32, is_lecture: bool) -> i32 {
        let options = LayoutOptions {
            text_percent,
            is_lecture,
        };
        WindowLayout::new(window_size, options).text_style.font.size
    }

    #[test]
    fn text_size_follows_the_window() {
        let window_sizes = [(800, 600), (1120, 680), (1366, 768), (1920, 1080), (3840, 2160)];
        let text_sizes = window_sizes.map(|window_size| get_text_size(window_size, 100, false));
        assert_eq!(text_sizes, [12, 14, 15, 22, 44]);
    }

    #[test]
    fn enlarged_text_is_limited_by_the_window() {
        assert_eq!(get_text_size((1120, 680), 120, false), 17);
        assert_eq!(get_text_size((800, 600), 135, false), 14);
        assert_eq!(get_text_size((1920, 1080), 100, true), 33);
    }
}
