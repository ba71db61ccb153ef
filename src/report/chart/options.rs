//! The options of a chart.

use crate::draw::Theme;
use crate::report::experiment::{Measure, Statistic};

#[derive(Clone, Debug, PartialEq)]
pub struct ChartOptions {
    pub measure: Measure,
    /// An empty list selects the mean and the standard deviation.
    pub statistics: Vec<Statistic>,
    /// Of the value axis.
    pub is_logarithmic: bool,
    pub title: String,
    pub theme: Theme,
}
