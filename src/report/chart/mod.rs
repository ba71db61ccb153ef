//! A chart of one measure of an experiment.
//!
//! A `ChartPlan` assigns the factors their roles, `ChartData` computes the points, and a `ChartLayout` positions and
//! paints everything. This file selects the axes and words the text.

mod axis;
mod data;
mod factor_level;
mod frame;
mod layout;
mod legend;
mod options;
mod plan;
mod plot;
mod series_style;

use std::io::Write;

use anyhow::Result;

use self::axis::Axis;
use self::data::{ChartData, ShownStatistics};
use self::frame::TitledAxis;
use self::layout::{ChartContent, ChartLayout};
pub use self::options::ChartOptions;
use self::plan::ChartPlan;
use self::plot::{IntervalMark, Plot};
use super::experiment::{Experiment, Group, MazeCase, Measure, Statistic};
use super::image_format::{ImageFormat, ImageKind, ImageSurface};
use crate::draw::ClipboardImage;
use crate::locale::message;
use crate::maze::DiagonalRule;

pub struct Chart<'a> {
    groups: &'a [Group],
    options: &'a ChartOptions,
    plan: ChartPlan,
    shown: ShownStatistics,
}

impl<'a> Chart<'a> {
    /// It needs no results, so it can reject a chart before the searches of `experiment` run.
    pub fn from_experiment(experiment: &'a Experiment, options: &'a ChartOptions) -> Result<Chart<'a>> {
        Ok(Chart {
            groups: &experiment.groups,
            options,
            plan: ChartPlan::new(&experiment.groups)?,
            shown: ShownStatistics::new(options, experiment.groups[0].get_run_count()),
        })
    }

    pub fn write_image(&self, output: &mut dyn Write, format: ImageFormat) -> Result<()> {
        let layout = self.create_layout();
        self.create_surface(&layout, format)?
            .write_image(output, format, None, &mut |surface| Ok(layout.paint_chart(surface)))
    }

    /// Returns the same pixels as the chart's PNG file has.
    pub fn render_image(&self) -> Result<ClipboardImage> {
        let layout = self.create_layout();
        self.create_surface(&layout, ImageFormat::Png)?
            .render_clipboard_image(&mut |surface| Ok(layout.paint_chart(surface)))
    }

    fn create_surface(&self, layout: &ChartLayout, format: ImageFormat) -> Result<ImageSurface> {
        let (width, height) = layout.get_size();
        format.validate_pixel_size(width.into(), height.into())?;
        Ok(ImageSurface {
            kind: ImageKind::Chart,
            max_size: (width, height),
            theme: self.options.theme,
        })
    }

    fn create_layout(&self) -> ChartLayout {
        let plot = Plot {
            data: ChartData::new(self.groups, &self.plan, self.options, self.shown),
            has_bars: !self.plan.has_numeric_x_axis(),
        };
        let has_unnamed_series = self.plan.series_names == [""];
        ChartLayout::new(ChartContent {
            title: &self.options.title,
            x_axis: self.create_x_axis(),
            y_axis: self.create_y_axis(&plot.data),
            series_names: if has_unnamed_series {
                &[]
            } else {
                &self.plan.series_names
            },
            caption_items: self.list_caption_items(&plot),
            plot,
        })
    }

    fn create_x_axis(&self) -> TitledAxis {
        let axis = if self.plan.has_numeric_x_axis() {
            let values = self.plan.x_values.iter().copied();
            Axis::from_integer_range(values.clone().fold(f64::INFINITY, f64::min), values.fold(0.0, f64::max))
        } else {
            Axis::from_categories(&self.plan.categories)
        };
        let title = self.plan.x_factor.get_description(self.groups[0].get_unit());
        TitledAxis { axis, title }
    }

    /// The axis ends at 1 if the measure is a proportion, or if no value is above 0.
    fn create_y_axis(&self, data: &ChartData) -> TitledAxis {
        let positive_values = data.iter_y_values().filter(|&value| value > 0.0);
        let mut max_value = positive_values.clone().reduce(f64::max).unwrap_or(1.0);
        if self.options.measure.is_proportion() {
            max_value = 1.0;
        }
        let axis = if self.options.is_logarithmic {
            Axis::from_positive_range(positive_values.fold(max_value, f64::min), max_value)
        } else {
            Axis::from_maximum(max_value)
        };
        let measure = self.options.measure.get_description(self.groups[0].get_unit());
        let title = match self.shown.center {
            _ if !self.shown.is_summary => measure,
            Statistic::Median => message!("report-chart-median", measure),
            _ => message!("report-chart-mean", measure),
        };
        TitledAxis { axis, title }
    }

    fn list_caption_items(&self, plot: &Plot) -> Vec<String> {
        let first_group = &self.groups[0];
        let count = first_group.get_run_count();
        let diagonal_rule = first_group.get_solver().diagonal_rule;
        let mut items = self.plan.constant_labels.clone();
        match first_group.get_case() {
            MazeCase::Generated(recipe) => items.push(message!("report-chart-sample-size", count, seed = recipe.seed)),
            MazeCase::Collection(_) => items.push(message!("report-chart-maze-count", count)),
            MazeCase::Loaded(_) => {}
        }
        if diagonal_rule != DiagonalRule::None {
            items.push(message!("report-diagonal-rule", rule = diagonal_rule));
        }
        if matches!(self.options.measure, Measure::Moves | Measure::Cost) {
            items.push(message!("report-chart-solved-only"));
        }
        if self.shown.has_deviation {
            items.push(describe_mark(
                plot.get_deviation_mark(),
                &message!("report-chart-deviation"),
            ));
        }
        if let Some(statistic) = self.describe_range() {
            items.push(describe_mark(plot.get_range_mark(), &statistic));
        }
        if plot.data.has_omitted_zeros {
            items.push(message!("report-chart-zeros-omitted"));
        }
        items
    }

    fn describe_range(&self) -> Option<String> {
        match (self.shown.has_minimum, self.shown.has_maximum) {
            (true, true) => Some(message!("report-chart-minimum-and-maximum")),
            (true, false) => Some(message!("report-chart-minimum")),
            (false, true) => Some(message!("report-chart-maximum")),
            (false, false) => None,
        }
    }
}

fn describe_mark(mark: IntervalMark, statistic: &str) -> String {
    match mark {
        IntervalMark::ErrorBar => message!("report-chart-error-bars", statistic),
        IntervalMark::Band => message!("report-chart-bands", statistic),
        IntervalMark::Dashes => message!("report-chart-dashes", statistic),
    }
}
