//! Assigns each factor of an experiment its role in a chart. One that varies becomes the x axis, others that vary
//! distinguish the series, and constant ones go into the caption.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use itertools::Itertools as _;

use super::factor_level::FactorLevel;
use super::series_style::MAX_SERIES_COUNT;
use crate::locale::message;
use crate::report::experiment::{Factor, Group};

/// In order of preference for the x axis. Series names and the caption list them in reverse.
const CHART_FACTORS: [Factor; 7] = [
    Factor::Density,
    Factor::Loops,
    Factor::Terrain,
    Factor::Size,
    Factor::Maze,
    Factor::Generator,
    Factor::Solver,
];
/// More labels than this would overlap, even when they are vertical.
const MAX_CATEGORY_COUNT: usize = 32;

pub struct ChartPlan {
    pub x_factor: Factor,
    /// The labels along the x axis, at x = 0, 1, 2 and so on. It is empty if the axis is numeric.
    pub categories: Vec<String>,
    pub series_names: Vec<String>,
    /// The levels that all groups share, except those that are zero or that name a series.
    pub constant_labels: Vec<String>,
    /// By group index.
    pub x_values: Vec<f64>,
    /// By group index.
    pub series_indices: Vec<usize>,
}

impl ChartPlan {
    pub fn new(groups: &[Group]) -> Result<ChartPlan> {
        let (varying_factors, constant_factors): (Vec<Factor>, Vec<Factor>) = CHART_FACTORS
            .into_iter()
            .partition(|&factor| iter_labels(groups, factor).unique().count() > 1);

        let x_factor = select_x_factor(groups, &varying_factors);
        let numbers: Option<Vec<f64>> = iter_levels(groups, x_factor).map(|level| level.number).collect();
        let (categories, x_values) = match numbers {
            Some(numbers) => (Vec::new(), numbers),
            None => {
                let categories = LabelIndex::new(iter_labels(groups, x_factor));
                let x_values = categories.indices.iter().map(|&index| index as f64).collect();
                (categories.labels, x_values)
            }
        };

        let series_factors = select_series_factors(&varying_factors, x_factor);
        let series = LabelIndex::new(groups.iter().map(|group| format_series_name(group, &series_factors)));
        ensure!(
            series.labels.len() <= MAX_SERIES_COUNT,
            message!(
                "report-chart-too-many-series",
                series_count = series.labels.len(),
                limit = MAX_SERIES_COUNT
            )
        );
        ensure!(
            categories.len() <= MAX_CATEGORY_COUNT,
            message!(
                "report-chart-too-many-categories",
                category_count = categories.len(),
                limit = MAX_CATEGORY_COUNT
            )
        );

        Ok(ChartPlan {
            x_factor,
            categories,
            constant_labels: list_constant_labels(groups, &constant_factors, &series.labels),
            series_names: series.labels,
            x_values,
            series_indices: series.indices,
        })
    }

    pub fn has_numeric_x_axis(&self) -> bool {
        self.categories.is_empty()
    }
}

/// Yields the level of `factor` for each group that has one.
fn iter_levels(groups: &[Group], factor: Factor) -> impl Iterator<Item = FactorLevel> {
    groups
        .iter()
        .filter_map(move |group| FactorLevel::from_group(group, factor))
}

fn iter_labels(groups: &[Group], factor: Factor) -> impl Iterator<Item = String> {
    iter_levels(groups, factor).map(|level| level.label)
}

/// Every group has a level of the returned factor.
fn select_x_factor(groups: &[Group], varying_factors: &[Factor]) -> Factor {
    let applies_to_all_groups = |&factor: &Factor| iter_levels(groups, factor).count() == groups.len();
    varying_factors
        .iter()
        .copied()
        .find(applies_to_all_groups)
        .unwrap_or(Factor::Solver)
}

fn select_series_factors(varying_factors: &[Factor], x_factor: Factor) -> Vec<Factor> {
    let other_factors = varying_factors
        .iter()
        .copied()
        .rev()
        .filter(|&factor| factor != x_factor)
        .collect_vec();
    if !other_factors.is_empty() {
        return other_factors;
    }
    // There is only one series, but it still needs a name.
    match x_factor {
        Factor::Generator | Factor::Maze => vec![Factor::Solver],
        _ => vec![Factor::Generator, Factor::Maze],
    }
}

fn format_series_name(group: &Group, series_factors: &[Factor]) -> String {
    let levels = series_factors
        .iter()
        .filter_map(|&factor| FactorLevel::from_group(group, factor));
    levels
        .map(|level| level.label)
        .join(&message!("report-caption-separator"))
}

fn list_constant_labels(groups: &[Group], constant_factors: &[Factor], series_names: &[String]) -> Vec<String> {
    let mut labels = Vec::new();
    for &factor in constant_factors.iter().rev() {
        if let Some(level) = iter_levels(groups, factor).next()
            && level.number != Some(0.0)
            && !series_names.contains(&level.label)
        {
            labels.push(level.label);
        }
    }
    labels
}

/// Numbers the distinct labels of a sequence in order of first occurrence.
struct LabelIndex {
    labels: Vec<String>,
    /// For each element of the sequence, its index in `labels`.
    indices: Vec<usize>,
}

impl LabelIndex {
    fn new(sequence: impl Iterator<Item = String>) -> LabelIndex {
        let mut labels = Vec::new();
        let mut indices = Vec::new();
        let mut index_by_label = HashMap::new();
        for label in sequence {
            let index = index_by_label.entry(label.clone()).or_insert(labels.len());
            if *index == labels.len() {
                labels.push(label);
            }
            indices.push(*index);
        }
        LabelIndex { labels, indices }
    }
}

#[cfg(test)]
mod tests {
    use super::LabelIndex;

    #[test]
    fn repeated_label_keeps_its_first_index() {
        let index = LabelIndex::new(["b", "a", "b", "c"].into_iter().map(String::from));
        assert_eq!(index.labels, ["b", "a", "c"]);
        assert_eq!(index.indices, [0, 1, 0, 2]);
    }
}
