//! The message catalog. All text for people is stored under a key in `en/*.ftl` and `zh/*.ftl`, in [Fluent] syntax.
//!
//! Code formats a message with [`message!`], and stores a [`MessageKey`] where a constant table needs one. Keys are
//! string literals, so that the tests can check every key and argument against the catalog.
//!
//! [Fluent]: https://projectfluent.org/fluent/guide/

mod catalog;
mod language;
#[cfg(test)]
mod tests;

use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};

use self::catalog::find_message;
pub use self::language::Language;

/// The one argument that is passed as a number, so that a message can select a plural form by it.
const PLURAL_ARGUMENT: &str = "count";

/// Formats the message with a key, in the [current language](Language::get_current).
///
/// An argument is `name = value`, or a variable by itself; values are `Display`.
macro_rules! message {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::locale::format_message($key, &[$((stringify!($name), $crate::locale::message!(@value $name $($value)?))),*])
    };
    (@value $name:ident) => { &$name };
    (@value $name:ident $value:expr) => { &$value };
}
pub(crate) use message;

/// The key of a message that has no arguments. It displays as that message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MessageKey(pub &'static str);

impl fmt::Display for MessageKey {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&format_message(self.0, &[]))
    }
}

/// The implementation of [`message!`]. A key that is not in the catalog is returned as it is.
pub fn format_message(key: &str, arguments: &[(&str, &dyn fmt::Display)]) -> String {
    let Some((bundle, message)) = find_message(Language::get_current(), key) else {
        return key.to_string();
    };
    let pattern = message.value().expect("no message has only attributes");
    let mut values = FluentArgs::with_capacity(arguments.len());
    for &(name, value) in arguments {
        values.set(name, convert_argument(name, value.to_string()));
    }
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&values), &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "message {key}: {errors:?}");
    text
}

fn convert_argument(name: &str, text: String) -> FluentValue<'static> {
    match text.parse::<u64>() {
        Ok(number) if name == PLURAL_ARGUMENT => number.into(),
        _ => text.into(),
    }
}
