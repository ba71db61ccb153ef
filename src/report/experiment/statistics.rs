//! The statistics that summarize the runs of a group.

use clap::ValueEnum;
use itertools::Itertools as _;

use crate::choice::display_as_choice_name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Statistic {
    #[value(name = "mean")]
    Mean,
    /// The sample standard deviation, which needs at least two values.
    #[value(name = "sd")]
    StandardDeviation,
    #[value(name = "min")]
    Minimum,
    #[value(name = "median")]
    Median,
    #[value(name = "max")]
    Maximum,
}

display_as_choice_name!(Statistic);

impl Statistic {
    /// Returns `None` if there are too few `values`.
    pub(super) fn compute_value(self, values: impl Iterator<Item = f64> + Clone) -> Option<f64> {
        match self {
            Statistic::Mean => compute_mean(values),
            Statistic::StandardDeviation => compute_standard_deviation(values),
            Statistic::Minimum => values.reduce(f64::min),
            Statistic::Median => compute_median(values),
            Statistic::Maximum => values.reduce(f64::max),
        }
    }
}

fn compute_mean(values: impl Iterator<Item = f64> + Clone) -> Option<f64> {
    let value_count = values.clone().count();
    (value_count > 0).then(|| values.sum::<f64>() / value_count as f64)
}

fn compute_standard_deviation(values: impl Iterator<Item = f64> + Clone) -> Option<f64> {
    let mean = compute_mean(values.clone())?;
    let degrees_of_freedom = values.clone().count() - 1;
    let squared_deviations: f64 = values.map(|value| (value - mean).powi(2)).sum();
    (degrees_of_freedom > 0).then(|| (squared_deviations / degrees_of_freedom as f64).sqrt())
}

fn compute_median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let sorted_values = values.sorted_unstable_by(f64::total_cmp).collect_vec();
    let upper_middle = sorted_values.get(sorted_values.len() / 2)?;
    let lower_middle = sorted_values[(sorted_values.len() - 1) / 2];
    Some(upper_middle.midpoint(lower_middle))
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum as _;

    use super::Statistic;

    fn compute_all(values: &[f64]) -> Vec<Option<f64>> {
        let compute = |statistic: &Statistic| statistic.compute_value(values.iter().copied());
        Statistic::value_variants().iter().map(compute).collect()
    }

    #[test]
    fn statistics_match_a_worked_example() {
        assert_eq!(compute_all(&[9.0, 1.0, 1.0, 1.0]), [3.0, 4.0, 1.0, 1.0, 9.0].map(Some));
        assert_eq!(Statistic::Median.compute_value([4.0, 1.0].into_iter()), Some(2.5));
    }

    #[test]
    fn standard_deviation_needs_two_values_and_the_others_one() {
        assert_eq!(compute_all(&[]), [None; 5]);
        assert_eq!(compute_all(&[2.0]), [Some(2.0), None, Some(2.0), Some(2.0), Some(2.0)]);
    }
}
