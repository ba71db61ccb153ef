//! The items of a list of sizes or percentages: one value, or a range such as `21..101:20`.

use anyhow::{Context as _, Result, bail, ensure};

use crate::locale::message;
use crate::maze::{Size, parse_number_pair};

const MAX_PERCENT: u8 = 100;
const RANGE_OPERATOR: &str = "..";
const STEP_SEPARATOR: char = ':';
const DEFAULT_STEP: &str = "1";

/// The values that one item of a list stands for.
#[derive(Clone, Debug, PartialEq)]
pub struct ListItem<T>(pub Vec<T>);

impl<T: Copy> ListItem<T> {
    pub fn flatten_items(items: &[ListItem<T>]) -> Vec<T> {
        items.iter().flat_map(|item| item.0.iter().copied()).collect()
    }
}

/// A range of sizes is one of squares.
pub fn parse_size_item(text: &str) -> Result<ListItem<Size>> {
    let Some(range) = StepRange::parse_range(text)? else {
        return Ok(ListItem(vec![text.parse()?]));
    };
    Size::new(range.last, range.last).check_limit()?;
    Ok(ListItem(
        range.iter_values().map(|side| Size::new(side, side)).collect(),
    ))
}

/// The `%` signs are optional.
pub fn parse_percent_item(text: &str) -> Result<ListItem<u8>> {
    let Some(range) = StepRange::parse_range(&text.replace('%', ""))? else {
        return Ok(ListItem(vec![parse_percent(text)?]));
    };
    ensure!(range.last <= MAX_PERCENT.into(), message!("report-percent-invalid"));
    Ok(ListItem(range.iter_values().map(|percent| percent as u8).collect()))
}

fn parse_percent(text: &str) -> Result<u8> {
    match text.trim().trim_end_matches('%').parse() {
        Ok(percent) if percent <= MAX_PERCENT => Ok(percent),
        _ => bail!(message!("report-percent-invalid")),
    }
}

/// `FIRST..LAST:STEP`. It includes `last` if a step lands on it.
struct StepRange {
    first: usize,
    last: usize,
    step: usize,
}

impl StepRange {
    /// Returns `None` if `text` has no range operator.
    fn parse_range(text: &str) -> Result<Option<StepRange>> {
        let Some((first_text, remainder)) = text.split_once(RANGE_OPERATOR) else {
            return Ok(None);
        };
        let (last_text, step_text) = remainder
            .split_once(STEP_SEPARATOR)
            .unwrap_or((remainder, DEFAULT_STEP));
        let describe_syntax = || message!("report-range-invalid");
        let (first, last) = parse_number_pair((first_text, last_text)).with_context(describe_syntax)?;
        let step = step_text.trim().parse().ok().with_context(describe_syntax)?;
        ensure!(first <= last && step > 0, describe_syntax());
        Ok(Some(StepRange { first, last, step }))
    }

    fn iter_values(&self) -> impl Iterator<Item = usize> {
        (self.first..=self.last).step_by(self.step)
    }
}

#[cfg(test)]
mod tests {
    use super::{Size, parse_percent_item, parse_size_item};

    #[test]
    fn range_includes_its_end_only_if_a_step_lands_on_it() {
        assert_eq!(parse_percent_item("0..30:10").unwrap().0, [0, 10, 20, 30]);
        assert_eq!(parse_percent_item("5%..30%:10%").unwrap().0, [5, 15, 25]);
        assert_eq!(parse_percent_item("7..9").unwrap().0, [7, 8, 9]);
        assert_eq!(parse_size_item("9..9:4").unwrap().0, [Size::new(9, 9)]);
    }

    #[test]
    fn malformed_or_oversized_range_is_refused() {
        for text in [
            "9..5",
            "5..9:0",
            "5..",
            "..9",
            "5..9:",
            "5...9",
            "5..9:-1",
            "5x5..9x9",
            "5..99999999999",
        ] {
            assert!(parse_size_item(text).is_err(), "{text}");
            assert!(parse_percent_item(text).is_err(), "{text}");
        }
    }
}
