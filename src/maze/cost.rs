//! The cost of entering a cell: a decimal that is stored exactly, so that `0.1 + 0.2` ties with `0.3`.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context as _, Error, Result};

use crate::locale::message;

const DECIMAL_COUNT: usize = 6;
pub(super) const MILLIONTHS_PER_ONE: u64 = 10_u64.pow(DECIMAL_COUNT as u32);

/// A decimal from 0 to [`Cost::MAX`] with six decimals. It is displayed without trailing zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cost {
    millionths: u64,
}

impl Cost {
    pub const ZERO: Cost = Cost::from_integer(0);
    /// The cost of plain floor.
    pub const ONE: Cost = Cost::from_integer(1);
    pub const MAX: Cost = Cost::from_integer(1_000_000);

    const fn from_integer(value: u64) -> Cost {
        Cost {
            millionths: value * MILLIONTHS_PER_ONE,
        }
    }

    /// Rounds `value` to six decimals. Returns `None` if it is out of range or not a number.
    pub fn from_f64(value: f64) -> Option<Cost> {
        if !(0.0..=Cost::MAX.to_f64()).contains(&value) {
            return None;
        }
        Some(Cost {
            millionths: (value * MILLIONTHS_PER_ONE as f64).round() as u64,
        })
    }

    pub fn to_f64(self) -> f64 {
        self.millionths as f64 / MILLIONTHS_PER_ONE as f64
    }

    pub fn to_millionths(self) -> u64 {
        self.millionths
    }

    /// The cost rounded up to an integer, and limited to 255.
    pub fn round_up_to_u8(self) -> u8 {
        u8::try_from(self.millionths.div_ceil(MILLIONTHS_PER_ONE)).unwrap_or(u8::MAX)
    }

    /// Returns `None` unless the cost is an integer from 0 to 255.
    pub fn to_u8(self) -> Option<u8> {
        if !self.millionths.is_multiple_of(MILLIONTHS_PER_ONE) {
            return None;
        }
        u8::try_from(self.millionths / MILLIONTHS_PER_ONE).ok()
    }
}

impl Default for Cost {
    fn default() -> Cost {
        Cost::ONE
    }
}

impl From<u8> for Cost {
    fn from(value: u8) -> Cost {
        Cost::from_integer(value.into())
    }
}

impl FromStr for Cost {
    type Err = Error;

    /// Also accepts an exponent, as in NumPy's `1.500000000000000000e+00`.
    fn from_str(text: &str) -> Result<Cost> {
        let cost = text.trim().parse().ok().and_then(Cost::from_f64);
        cost.with_context(|| message!("cost-invalid", text, limit = Cost::MAX))
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&format_millionths(self.millionths.into()))
    }
}

/// Formats a number of millionths as a decimal without trailing zeros.
pub(super) fn format_millionths(millionths: u128) -> String {
    let integer = millionths / u128::from(MILLIONTHS_PER_ONE);
    let fraction = millionths % u128::from(MILLIONTHS_PER_ONE);
    if fraction == 0 {
        return integer.to_string();
    }
    let decimals = format!("{fraction:0DECIMAL_COUNT$}");
    format!("{integer}.{}", decimals.trim_end_matches('0'))
}

#[cfg(test)]
mod tests {
    use super::Cost;

    #[test]
    fn cost_is_displayed_in_its_shortest_form() {
        for (text, expected) in [
            ("0", "0"),
            ("-0.0", "0"),
            ("1.50", "1.5"),
            ("2.5e+00", "2.5"),
            ("0.30000000000000004", "0.3"),
            ("0.000001", "0.000001"),
            ("999999.999999", "999999.999999"),
            ("1e6", "1000000"),
        ] {
            assert_eq!(text.parse::<Cost>().unwrap().to_string(), expected);
        }
    }

    #[test]
    fn cost_out_of_range_is_rejected() {
        for text in ["", "-1", "1000000.5", "inf", "nan", "1,5"] {
            assert!(text.parse::<Cost>().is_err(), "{text}");
        }
    }
}
