//! The clickable rectangles of a frame.

use super::command::Command;
use crate::draw::{Point, Rect};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Control {
    pub rect: Rect,
    pub command: Command,
    /// The text on the control. Empty if it has none.
    pub label: String,
    /// What the control is for, if its label is an icon or a value. Otherwise empty.
    pub tooltip: String,
}

impl Control {
    /// The tooltip if there is one, because the label is then an icon or a value.
    pub fn get_name(&self) -> &str {
        if self.tooltip.is_empty() {
            &self.label
        } else {
            &self.tooltip
        }
    }

    /// Whether `name` is the label, the part of the label before a colon, or the tooltip.
    pub fn has_name(&self, name: &str) -> bool {
        let name = normalize_name(name);
        let label_prefix = self.label.split(':').next().unwrap_or_default();
        !name.is_empty()
            && [&self.label, label_prefix, &self.tooltip]
                .into_iter()
                .any(|text| normalize_name(text) == name)
    }

    /// Whether the control only closes a dialog or absorbs a click.
    fn is_background(&self) -> bool {
        self.label.is_empty() && matches!(self.command, Command::Back | Command::NoOp)
    }
}

/// Removes what a script need not spell exactly: letter case, quotes, and the separators between words.
fn normalize_name(name: &str) -> String {
    name.to_lowercase().replace([' ', '_', '-', '"', '\''], "")
}

/// Returns the topmost control at `pixel`, which is the one that was painted last.
pub fn find_control(controls: &[Control], pixel: Point) -> Option<&Control> {
    controls.iter().rfind(|control| control.rect.contains(pixel))
}

/// The controls that can be clicked: those of the open dialog, or else all.
pub fn iter_active_controls(controls: &[Control]) -> impl Iterator<Item = &Control> {
    let first_index = controls
        .iter()
        .rposition(Control::is_background)
        .map_or(0, |index| index + 1);
    controls[first_index..].iter()
}
