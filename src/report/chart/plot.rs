//! Paints the data of a chart: lines on a numeric x axis, and grouped bars on one of categories. All lengths are in
//! pixels.

use super::data::{ChartData, DataPoint, Interval};
use super::frame::PlotFrame;
use super::series_style::SeriesStyle;
use crate::draw::shape::{OPAQUE, Vertex, stroke_polyline};
use crate::draw::{PaletteColor, Rect, ShapeSurface};

/// In a line of more points than this, markers and error bars would merge.
const MAX_MARKED_POINT_COUNT: usize = 16;
const ERROR_BAR_WIDTH: f32 = 3.5;
const CAP_HALF_WIDTH: f32 = 13.0;
/// The share of a category's width that its bars fill.
const CLUSTER_WIDTH: f64 = 0.8;
/// The bar of a single series is narrower than a cluster.
const MAX_BAR_WIDTH: f64 = 0.6;
/// Between the bars of a cluster.
const BAR_GAP: i32 = 3;

/// How a plot shows an interval.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IntervalMark {
    ErrorBar,
    Band,
    /// A short horizontal line at each end.
    Dashes,
}

pub struct Plot {
    pub data: ChartData,
    pub has_bars: bool,
}

impl Plot {
    pub fn get_deviation_mark(&self) -> IntervalMark {
        let has_dense_line = self
            .data
            .series
            .iter()
            .any(|points| points.len() > MAX_MARKED_POINT_COUNT);
        let has_ranges = self.data.series.iter().flatten().any(|point| point.range.is_some());
        if !self.has_bars && has_dense_line && !has_ranges {
            IntervalMark::Band
        } else {
            IntervalMark::ErrorBar
        }
    }

    pub fn get_range_mark(&self) -> IntervalMark {
        let has_deviations = self.data.series.iter().flatten().any(|point| point.deviation.is_some());
        match (self.has_bars, has_deviations) {
            (false, _) => IntervalMark::Band,
            (true, true) => IntervalMark::Dashes,
            (true, false) => IntervalMark::ErrorBar,
        }
    }

    pub fn paint_data(&self, surface: &mut dyn ShapeSurface, frame: &PlotFrame) {
        if self.has_bars {
            return self.paint_bars(surface, frame);
        }
        // All bands are beneath all lines, and those are beneath all markers.
        for (style, points) in self.iter_series() {
            paint_band(surface, frame, style, points, |point| point.range);
            if self.get_deviation_mark() == IntervalMark::Band {
                paint_band(surface, frame, style, points, |point| point.deviation);
            }
        }
        for (style, points) in self.iter_series() {
            self.paint_line(surface, frame, style, points);
        }
        for (style, points) in self.iter_series() {
            for point in iter_marked_points(points) {
                style.paint_marker(surface, frame.project_point(point.x, point.y));
            }
        }
    }

    fn iter_series(&self) -> impl Iterator<Item = (SeriesStyle, &[DataPoint])> {
        let series = self.data.series.iter().enumerate();
        series.map(|(series_index, points)| (SeriesStyle::from_series_index(series_index), &points[..]))
    }

    fn paint_line(&self, surface: &mut dyn ShapeSurface, frame: &PlotFrame, style: SeriesStyle, points: &[DataPoint]) {
        let vertices: Vec<Vertex> = points
            .iter()
            .map(|point| frame.project_point(point.x, point.y))
            .collect();
        style.paint_line(surface, &vertices);
        let has_error_bars = self.get_deviation_mark() == IntervalMark::ErrorBar;
        for point in iter_marked_points(points) {
            if has_error_bars && let Some(deviation) = point.deviation {
                let marker = IntervalMarker::new(frame, point.x, deviation, CAP_HALF_WIDTH);
                marker.paint_mark(surface, IntervalMark::ErrorBar, style.color);
            }
        }
    }

    fn paint_bars(&self, surface: &mut dyn ShapeSurface, frame: &PlotFrame) {
        let series_count = self.data.series.len() as f64;
        let bar_width = (CLUSTER_WIDTH / series_count).min(MAX_BAR_WIDTH);
        let range_mark = self.get_range_mark();
        for (series_index, (style, points)) in self.iter_series().enumerate() {
            for point in points {
                let x = point.x + (series_index as f64 - (series_count - 1.0) / 2.0) * bar_width;
                let top_left = frame.project_point(x - bar_width / 2.0, point.y);
                let right = frame.project_point(x + bar_width / 2.0, point.y).x.round() as i32;
                let left = top_left.x.round() as i32 + BAR_GAP / 2;
                let bottom_right = ((right + BAR_GAP / 2 - BAR_GAP).max(left + 1), frame.area.get_bottom());
                let bar = Rect::from_corners((left, top_left.y.round() as i32), bottom_right);
                style.paint_bar(surface, bar);

                let cap_half_width = CAP_HALF_WIDTH.min(bar.width as f32 / 3.0);
                for (interval, mark) in [(point.deviation, IntervalMark::ErrorBar), (point.range, range_mark)] {
                    if let Some(interval) = interval {
                        IntervalMarker::new(frame, x, interval, cap_half_width).paint_mark(
                            surface,
                            mark,
                            PaletteColor::TEXT,
                        );
                    }
                }
            }
        }
    }
}

fn iter_marked_points(points: &[DataPoint]) -> impl Iterator<Item = &DataPoint> {
    points
        .iter()
        .step_by(points.len().div_ceil(MAX_MARKED_POINT_COUNT).max(1))
}

fn paint_band(
    surface: &mut dyn ShapeSurface,
    frame: &PlotFrame,
    style: SeriesStyle,
    points: &[DataPoint],
    get_interval: fn(&DataPoint) -> Option<Interval>,
) {
    let intervals = points.iter().filter_map(|point| Some((point.x, get_interval(point)?)));
    let upper_edge = intervals
        .clone()
        .map(|(x, interval)| frame.project_point(x, interval.high));
    let lower_edge = intervals
        .rev()
        .map(|(x, interval)| frame.project_point(x, interval.low));
    let outline: Vec<Vertex> = upper_edge.chain(lower_edge).collect();
    if !outline.is_empty() {
        style.paint_band(surface, outline);
    }
}

/// The position of an error bar, or of the dashes at its ends.
struct IntervalMarker {
    ends: [Vertex; 2],
    cap_half_width: f32,
    /// An end that is clamped to the x axis has no cap, because the interval continues below it.
    axis_y: f32,
}

impl IntervalMarker {
    fn new(frame: &PlotFrame, x: f64, interval: Interval, cap_half_width: f32) -> IntervalMarker {
        IntervalMarker {
            ends: [interval.low, interval.high].map(|y| frame.project_point(x, y)),
            cap_half_width,
            axis_y: frame.area.get_bottom() as f32,
        }
    }

    fn paint_mark(&self, surface: &mut dyn ShapeSurface, mark: IntervalMark, color: PaletteColor) {
        let mut polygons = Vec::new();
        if mark == IntervalMark::ErrorBar {
            polygons.extend(stroke_polyline(&self.ends, ERROR_BAR_WIDTH));
        }
        for end in self.ends.into_iter().filter(|end| end.y < self.axis_y) {
            let cap = [-self.cap_half_width, self.cap_half_width].map(|offset| Vertex::new(end.x + offset, end.y));
            polygons.extend(stroke_polyline(&cap, ERROR_BAR_WIDTH));
        }
        surface.fill_polygons(&polygons, color, OPAQUE);
    }
}
