//! Enums that users select by name, such as a generator or a view.
//!
//! Each derives clap's `ValueEnum` and spells out every name, so that renaming a variant changes nothing for users.

use anyhow::{Result, anyhow};
use clap::ValueEnum;
use itertools::Itertools as _;

use crate::locale::message;

/// Finds the variant called `name`, ignoring letter case and surrounding whitespace.
pub fn parse_choice<T: ValueEnum>(name: &str) -> Result<T> {
    T::from_str(name.trim(), true).map_err(|_| anyhow!(message!("choice-unknown", names = list_choice_names::<T>())))
}

/// The names of all variants, separated by commas.
pub fn list_choice_names<T: ValueEnum>() -> String {
    T::value_variants()
        .iter()
        .map(get_choice_name)
        .join(&message!("list-separator"))
}

pub fn get_choice_name(choice: &impl ValueEnum) -> String {
    choice
        .to_possible_value()
        .map_or_default(|value| value.get_name().to_string())
}

/// Returns the element `offset` positions after `current`, wrapping around at both ends of `choices`.
pub fn cycle_choice<T: PartialEq + Copy>(choices: &[T], current: T, offset: i32) -> T {
    let current_index = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    let next_index = (current_index as i32 + offset).rem_euclid(choices.len() as i32);
    choices[next_index as usize]
}

/// Implements `Display` for a `ValueEnum` as the name that users type.
macro_rules! display_as_choice_name {
    ($choice:ty) => {
        impl std::fmt::Display for $choice {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.pad(&$crate::choice::get_choice_name(self))
            }
        }
    };
}
pub(crate) use display_as_choice_name;

#[cfg(test)]
mod tests {
    use super::cycle_choice;

    #[test]
    fn cycle_choice_wraps_in_both_directions() {
        assert_eq!(cycle_choice(&[1, 2, 3], 3, 1), 1);
        assert_eq!(cycle_choice(&[1, 2, 3], 1, -1), 3);
    }
}
