//! Which key runs which command. Key presses, button labels and the help dialog all read the same table.

mod binding;
mod table;

pub use self::binding::{Binding, BindingGroup, KeyContext};
use self::table::BINDING_GROUPS;
use super::command::Command;
use super::input::Key;

/// The groups that have a binding in `context`.
pub fn iter_groups(context: KeyContext) -> impl Iterator<Item = &'static BindingGroup> {
    BINDING_GROUPS
        .iter()
        .filter(move |group| group.iter_bindings(context).next().is_some())
}

pub fn iter_bindings(context: KeyContext) -> impl Iterator<Item = &'static Binding> {
    BINDING_GROUPS
        .iter()
        .flat_map(move |group| group.iter_bindings(context))
}

/// A key that has no binding with Shift acts as it does without.
pub fn find_command(context: KeyContext, key: Key) -> Option<Command> {
    find_bound_command(context, key).or_else(|| find_bound_command(context, key.without_shift()))
}

fn find_bound_command(context: KeyContext, key: Key) -> Option<Command> {
    let mut pairs = iter_bindings(context).flat_map(|binding| binding.keys);
    let (_, command) = pairs.find(|(bound_key, _)| *bound_key == key)?;
    Some(*command)
}

/// Returns the first key that is bound to `command` in `context`.
pub fn find_key(context: KeyContext, command: Command) -> Option<Key> {
    let mut pairs = iter_bindings(context).flat_map(|binding| binding.keys);
    let (key, _) = pairs.find(|(_, bound_command)| *bound_command == command)?;
    Some(*key)
}
