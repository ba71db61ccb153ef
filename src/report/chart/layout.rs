//! Stacks the title, the plot, the legend and the caption of a chart. All lengths are in pixels.

use super::frame::{PlotFrame, TitledAxis};
use super::legend::ChartLegend;
use super::plot::Plot;
use crate::draw::{Point, Rect, ShapeSurface, TextStyle, Typeface};
use crate::maze::MAX_IMAGE_SIDE;
use crate::report::paragraph::Paragraph;

/// The text width of a page, 6.5 inches, at 300 pixels an inch.
const WIDTH: i32 = 1950;
const MARGIN: i32 = 50;
/// At that resolution these are 12, 10 and 8 points.
const TITLE_SIZE: i32 = 50;
const TEXT_SIZE: i32 = 42;
const CAPTION_SIZE: i32 = 33;
/// Below the title, and above the legend.
const SECTION_GAP: i32 = 36;

pub struct ChartContent<'a> {
    pub title: &'a str,
    pub x_axis: TitledAxis,
    pub y_axis: TitledAxis,
    pub plot: Plot,
    pub series_names: &'a [String],
    pub caption_items: Vec<String>,
}

pub struct ChartLayout {
    title: Paragraph,
    frame: PlotFrame,
    plot: Plot,
    legend: ChartLegend,
    caption: Paragraph,
}

impl ChartLayout {
    pub fn new(content: ChartContent) -> ChartLayout {
        let style = TextStyle::new(Typeface::Outline, TEXT_SIZE);
        let text_width = WIDTH - 2 * MARGIN;
        // The y axis takes less than this, so the title fits when it is centered on the plot.
        let title_width = text_width - 8 * TEXT_SIZE;
        let title = Paragraph::wrap_text(content.title, style.with_size(TITLE_SIZE), title_width);
        // Without a title, the top label of the y axis is the highest text.
        let plot_top = match title.measure_height() {
            0 => MARGIN + TEXT_SIZE / 2,
            title_height => MARGIN + title_height + SECTION_GAP,
        };
        let free_area = Rect::new(MARGIN, plot_top, text_width, MAX_IMAGE_SIDE as i32);
        let frame = PlotFrame::new(content.x_axis, content.y_axis, free_area, style);
        let caption_style = style.with_size(CAPTION_SIZE).with_dim_color();
        ChartLayout {
            title,
            legend: ChartLegend::new(content.series_names, content.plot.has_bars, frame.area.width, style),
            caption: Paragraph::join_items(&content.caption_items, caption_style, frame.area.width),
            frame,
            plot: content.plot,
        }
    }

    fn get_legend_top(&self) -> i32 {
        self.frame.get_bottom() + SECTION_GAP
    }

    fn get_caption_top(&self) -> i32 {
        self.get_legend_top() + self.legend.measure_height()
    }

    pub fn get_size(&self) -> Point {
        (WIDTH, self.get_caption_top() + self.caption.measure_height() + MARGIN)
    }

    /// Returns the height of the chart.
    pub fn paint_chart(&self, surface: &mut dyn ShapeSurface) -> i32 {
        let (center_x, _) = self.frame.area.get_center();
        self.title.paint_centered(surface, (center_x, MARGIN));
        self.frame.paint_grid(surface, !self.plot.has_bars);
        self.plot.paint_data(surface, &self.frame);
        self.frame.paint_axes(surface);
        self.legend
            .paint_legend(surface, (self.frame.area.x, self.get_legend_top()));
        self.caption.paint_centered(surface, (center_x, self.get_caption_top()));
        let (_, height) = self.get_size();
        height
    }
}
