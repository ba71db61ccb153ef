//! A labeled number, ready to be shown.

/// Such as `expanded` and `42`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Metric {
    pub label: String,
    pub value: String,
}

impl Metric {
    pub fn new(label: impl Into<String>, value: impl ToString) -> Metric {
        Metric {
            label: label.into(),
            value: value.to_string(),
        }
    }
}
