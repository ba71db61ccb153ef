//! The values that a chart plots: for each group, a central value and the intervals that show its spread.

use super::options::ChartOptions;
use super::plan::ChartPlan;
use crate::report::experiment::{Group, Measure, Statistic};

#[derive(Clone, Copy)]
pub struct Interval {
    pub low: f64,
    pub high: f64,
}

/// The result of one group.
#[derive(Clone, Copy)]
pub struct DataPoint {
    pub x: f64,
    /// The mean or the median.
    pub y: f64,
    /// One standard deviation on each side of the mean.
    pub deviation: Option<Interval>,
    /// From the minimum to the maximum. An end that was not requested is `y`.
    pub range: Option<Interval>,
}

/// The statistics that a chart shows.
#[derive(Clone, Copy)]
pub struct ShownStatistics {
    pub center: Statistic,
    /// Whether a point stands for more than one value.
    pub is_summary: bool,
    pub has_deviation: bool,
    pub has_minimum: bool,
    pub has_maximum: bool,
}

impl ShownStatistics {
    pub fn new(options: &ChartOptions, run_count: usize) -> ShownStatistics {
        let is_summary = run_count > 1 && !options.measure.is_proportion();
        let is_requested = |statistic: Statistic| is_summary && options.statistics.contains(&statistic);
        let has_median = is_requested(Statistic::Median) && !is_requested(Statistic::Mean);
        ShownStatistics {
            center: if has_median { Statistic::Median } else { Statistic::Mean },
            is_summary,
            has_deviation: is_requested(Statistic::StandardDeviation) || (is_summary && options.statistics.is_empty()),
            has_minimum: is_requested(Statistic::Minimum),
            has_maximum: is_requested(Statistic::Maximum),
        }
    }

    /// Returns `None` if no run of `group` has a value for `measure`.
    fn compute_point(self, group: &Group, measure: Measure, x: f64) -> Option<DataPoint> {
        let compute = |statistic: Statistic| group.compute_statistic(measure, statistic);
        let y = compute(self.center)?;
        let mut point = DataPoint {
            x,
            y,
            deviation: None,
            range: None,
        };
        if self.has_deviation
            && let Some(deviation) = compute(Statistic::StandardDeviation)
        {
            let mean = compute(Statistic::Mean)?;
            point.deviation = Some(Interval {
                low: mean - deviation,
                high: mean + deviation,
            });
        }
        if self.has_minimum || self.has_maximum {
            point.range = Some(Interval {
                low: if self.has_minimum {
                    compute(Statistic::Minimum)?
                } else {
                    y
                },
                high: if self.has_maximum {
                    compute(Statistic::Maximum)?
                } else {
                    y
                },
            });
        }
        Some(point)
    }
}

pub struct ChartData {
    /// By series index. Each is in order of x.
    pub series: Vec<Vec<DataPoint>>,
    /// Whether a logarithmic axis left out a point whose value is 0.
    pub has_omitted_zeros: bool,
}

impl ChartData {
    pub fn new(groups: &[Group], plan: &ChartPlan, options: &ChartOptions, shown: ShownStatistics) -> ChartData {
        let mut data = ChartData {
            series: vec![Vec::new(); plan.series_names.len()],
            has_omitted_zeros: false,
        };
        for (group_index, group) in groups.iter().enumerate() {
            match shown.compute_point(group, options.measure, plan.x_values[group_index]) {
                None => {}
                Some(point) if options.is_logarithmic && point.y <= 0.0 => data.has_omitted_zeros = true,
                Some(point) => data.series[plan.series_indices[group_index]].push(point),
            }
        }
        for points in &mut data.series {
            points.sort_by(|first, second| first.x.total_cmp(&second.x));
        }
        data
    }

    /// Yields every value that is drawn along the y axis.
    pub fn iter_y_values(&self) -> impl Iterator<Item = f64> + Clone {
        self.series.iter().flatten().flat_map(|point| {
            let intervals = point.deviation.into_iter().chain(point.range);
            intervals
                .flat_map(|interval| [interval.low, interval.high])
                .chain([point.y])
        })
    }
}
