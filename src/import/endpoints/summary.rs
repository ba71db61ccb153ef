//! The part of the import summary that says where each endpoint came from.

use super::defaults::DefaultRule;
use super::hints::EndpointHints;
use crate::import::options::{EndpointOption, ReadOptions};
use crate::locale::message;

#[derive(Clone, Copy, PartialEq, Eq)]
enum EndpointSource {
    PositionOption,
    Mark,
    Rule(DefaultRule),
}

impl EndpointSource {
    fn new(option: Option<&EndpointOption>, is_marked: bool, rule: DefaultRule) -> EndpointSource {
        match option {
            Some(EndpointOption::Position(_)) => EndpointSource::PositionOption,
            _ if is_marked => EndpointSource::Mark,
            _ => EndpointSource::Rule(rule),
        }
    }

    fn get_description(self, mark_description: &str) -> String {
        match self {
            EndpointSource::PositionOption => message!("text-summary-position-option"),
            EndpointSource::Mark => mark_description.to_string(),
            EndpointSource::Rule(rule) => rule.get_description(),
        }
    }
}

/// Appends the sources of both endpoints to `grid_summary`, which says how the walls were read.
pub fn format_summary(grid_summary: &str, hints: &EndpointHints, options: &ReadOptions, rule: DefaultRule) -> String {
    let entrance_source = EndpointSource::new(options.from.as_ref(), hints.has_entrance_mark(), rule);
    let exit_source = EndpointSource::new(options.to.as_ref(), hints.has_exit_mark(), rule);
    let [entrance_mark, exit_mark] = &hints.mark_descriptions;
    let entrance = entrance_source.get_description(entrance_mark);
    let exit = exit_source.get_description(exit_mark);

    // A text marks its endpoints with two different symbols, whereas the marks of an image are of one kind.
    let names_a_symbol = entrance_source == EndpointSource::Mark && hints.has_symbols;
    if entrance_source == exit_source && !names_a_symbol {
        message!("text-summary-same-source", grid_summary, source = exit)
    } else {
        message!("text-summary-separate-sources", grid_summary, entrance, exit)
    }
}
