//! An axis of a plot: its range of values and its ticks.

use itertools::iproduct;

use crate::draw::round_tick_step;

/// The values span at most this many tick intervals, before the ends are rounded outward.
const MAX_INTERVAL_COUNT: f64 = 8.0;
/// Subtracted before rounding up, so that a floating-point error adds no tick and no decimal digit.
const ROUNDING_TOLERANCE: f64 = 1e-9;
/// Categories are 1 apart, and each is centered in its interval.
const CATEGORY_HALF_WIDTH: f64 = 0.5;
/// The share of the values' range that is added at each end of a padded axis, so that no marker touches the frame.
const PADDING_FRACTION: f64 = 0.05;
/// A logarithmic axis ends at one of these times a power of ten.
const ROUND_MULTIPLIERS: [u8; 3] = [1, 2, 5];
/// On a logarithmic axis of more decades than this, only the powers of ten have labels.
const MAX_FULLY_LABELED_DECADES: f64 = 3.0;

pub struct Axis {
    start: f64,
    end: f64,
    is_logarithmic: bool,
    ticks: Vec<Tick>,
}

pub struct Tick {
    pub value: f64,
    /// It is empty for a minor tick.
    pub label: String,
}

impl Axis {
    /// Runs from 0 to the first tick that is at least `max_value`.
    pub fn from_maximum(max_value: f64) -> Axis {
        let step = round_tick_step(max_value / MAX_INTERVAL_COUNT);
        let end = (max_value / step - ROUNDING_TOLERANCE).ceil() * step;
        Axis::with_round_ticks(0.0, end, step)
    }

    /// Covers `min_value` to `max_value` and some padding, with ticks at round integers.
    pub fn from_integer_range(min_value: f64, max_value: f64) -> Axis {
        let span = (max_value - min_value).max(1.0);
        let step = round_tick_step((span / MAX_INTERVAL_COUNT).max(1.0));
        let padding = span * PADDING_FRACTION;
        Axis::with_round_ticks(min_value - padding, max_value + padding, step)
    }

    fn with_round_ticks(start: f64, end: f64, step: f64) -> Axis {
        let first_multiple = (start / step - ROUNDING_TOLERANCE).ceil() as i64;
        let last_multiple = (end / step + ROUNDING_TOLERANCE).floor() as i64;
        let mut ticks = Vec::new();
        for multiple in first_multiple..=last_multiple {
            let value = multiple as f64 * step;
            let label = format_value(value, step);
            ticks.push(Tick { value, label });
        }
        Axis {
            start,
            end,
            is_logarithmic: false,
            ticks,
        }
    }

    /// A logarithmic axis that starts below `min_value`, which must be positive, and ends at or above `max_value`.
    pub fn from_positive_range(min_value: f64, max_value: f64) -> Axis {
        let exponents = min_value.log10().floor() as i32 - 1..=max_value.log10().ceil() as i32;
        let get_value = |exponent: i32, multiplier: u8| f64::from(multiplier) * 10_f64.powi(exponent);
        let round_values = iproduct!(exponents.clone(), ROUND_MULTIPLIERS)
            .map(|(exponent, multiplier)| get_value(exponent, multiplier));
        let start = round_values
            .clone()
            .filter(|&value| value < min_value)
            .fold(0.0, f64::max);
        let end = round_values
            .filter(|&value| value >= max_value)
            .fold(f64::INFINITY, f64::min);

        let labeled_multipliers: &[u8] = if (end / start).log10() > MAX_FULLY_LABELED_DECADES {
            &[1]
        } else {
            &ROUND_MULTIPLIERS
        };
        let mut ticks = Vec::new();
        for (exponent, multiplier) in iproduct!(exponents, 1..=9) {
            let value = get_value(exponent, multiplier);
            let mut label = String::new();
            if labeled_multipliers.contains(&multiplier) {
                label = format_value(value, value);
            }
            if (start..=end).contains(&value) {
                ticks.push(Tick { value, label });
            }
        }
        Axis {
            start,
            end,
            is_logarithmic: true,
            ticks,
        }
    }

    /// The value of each of `categories` is its index.
    pub fn from_categories(categories: &[String]) -> Axis {
        let mut ticks = Vec::new();
        for (index, category) in categories.iter().enumerate() {
            ticks.push(Tick {
                value: index as f64,
                label: category.clone(),
            });
        }
        Axis {
            start: -CATEGORY_HALF_WIDTH,
            end: categories.len() as f64 - CATEGORY_HALF_WIDTH,
            is_logarithmic: false,
            ticks,
        }
    }

    pub fn get_ticks(&self) -> &[Tick] {
        &self.ticks
    }

    /// The position of `value`, from 0 at the start of the axis to 1 at its end. It is clamped to that range.
    pub fn get_fraction(&self, value: f64) -> f32 {
        let value = value.clamp(self.start, self.end);
        let fraction = if self.is_logarithmic {
            (value / self.start).ln() / (self.end / self.start).ln()
        } else {
            (value - self.start) / (self.end - self.start)
        };
        fraction as f32
    }
}

/// Writes `value` with the decimal digits that multiples of `step` need.
fn format_value(value: f64, step: f64) -> String {
    let precision = (-step.log10() - ROUNDING_TOLERANCE).ceil().max(0.0) as usize;
    format!("{value:.precision$}")
}

#[cfg(test)]
mod tests {
    use super::Axis;

    fn list_labels(axis: &Axis) -> Vec<&str> {
        let labels = axis.get_ticks().iter().map(|tick| tick.label.as_str());
        labels.filter(|label| !label.is_empty()).collect()
    }

    #[test]
    fn ticks_are_round_numbers() {
        assert_eq!(
            list_labels(&Axis::from_integer_range(21.0, 101.0)).join(" "),
            "20 30 40 50 60 70 80 90 100"
        );
        assert_eq!(list_labels(&Axis::from_integer_range(0.0, 2.0)), ["0", "1", "2"]);
        assert_eq!(
            list_labels(&Axis::from_maximum(1.0)).join(" "),
            "0.0 0.2 0.4 0.6 0.8 1.0"
        );
        assert_eq!(
            list_labels(&Axis::from_maximum(1730.0)).join(" "),
            "0 500 1000 1500 2000"
        );
    }

    #[test]
    fn logarithmic_axis_spaces_decades_equally() {
        let axis = Axis::from_positive_range(0.011, 100.0);
        assert_eq!(list_labels(&axis), ["0.01", "0.1", "1", "10", "100"]);
        assert_eq!(
            [0.0, 0.1, 1.0, 100.0].map(|value| axis.get_fraction(value)),
            [0.0, 0.25, 0.5, 1.0]
        );
    }

    #[test]
    fn short_logarithmic_axis_starts_below_its_least_value() {
        assert_eq!(list_labels(&Axis::from_positive_range(100.0, 100.0)), ["50", "100"]);
        assert_eq!(
            list_labels(&Axis::from_positive_range(30.0, 420.0)),
            ["20", "50", "100", "200", "500"]
        );
    }

    #[test]
    fn categories_are_centered_in_equal_intervals() {
        let axis = Axis::from_categories(&["a".into(), "b".into()]);
        assert_eq!([0.0, 1.0].map(|value| axis.get_fraction(value)), [0.25, 0.75]);
    }
}
