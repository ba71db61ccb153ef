//! One row of a menu, and what activating it does.

use std::mem::{self, Discriminant};

use crate::dialogs::dialog::DialogResult;
use crate::ui::command::Command;
use crate::workspace::Settings;

#[derive(Clone, Copy, PartialEq)]
pub enum RowKind {
    /// One of several alternatives. Activating it closes the menu.
    Choice {
        is_current: bool,
    },
    Checkbox {
        is_checked: bool,
    },
    /// A value between two arrows.
    Spinner,
    /// It runs a command, and closes the menu.
    Link,
    Button,
}

/// Applies a row to the settings. The `i32` is -1 for a spinner's previous value, and otherwise 1.
type SettingsUpdate = Box<dyn Fn(&mut Settings, i32)>;

pub struct Row {
    pub(super) kind: RowKind,
    pub(super) label: String,
    /// A description, or a spinner's value.
    pub(super) detail: String,
    /// The name of the choice in codes and commands, if it has one.
    pub(super) code: String,
    pub(super) update: Option<SettingsUpdate>,
    /// For a spinner that changes more than the settings: creates its command from the same `i32`.
    pub(super) create_command: Option<fn(i32) -> Command>,
    /// Overrides the menu's follow-up command.
    pub(super) result: Option<DialogResult>,
}

impl Row {
    pub fn new(kind: RowKind, label: impl ToString, detail: impl ToString) -> Row {
        Row {
            kind,
            label: label.to_string(),
            detail: detail.to_string(),
            code: String::new(),
            update: None,
            create_command: None,
            result: None,
        }
    }

    pub fn new_spinner(label: String, value: impl ToString, update: impl Fn(&mut Settings, i32) + 'static) -> Row {
        let mut row = Row::new(RowKind::Spinner, label, value);
        row.update = Some(Box::new(update));
        row
    }

    pub fn new_command_spinner(label: String, value: impl ToString, create_command: fn(i32) -> Command) -> Row {
        let mut row = Row::new(RowKind::Spinner, label, value);
        row.create_command = Some(create_command);
        row
    }

    /// A row that changes no setting.
    pub fn new_link(label: String, detail: impl ToString, result: DialogResult) -> Row {
        Row::new(RowKind::Link, label, detail).with_result(result)
    }

    pub fn with_code(mut self, code: impl ToString) -> Row {
        self.code = code.to_string();
        self
    }

    pub fn with_update(mut self, update: impl Fn(&mut Settings) + 'static) -> Row {
        self.update = Some(Box::new(move |settings, _| update(settings)));
        self
    }

    pub fn with_result(mut self, result: DialogResult) -> Row {
        self.result = Some(result);
        self
    }

    /// A line separates adjacent rows of different groups.
    pub(super) fn get_group(&self) -> Discriminant<RowKind> {
        mem::discriminant(&self.kind)
    }

    pub(super) fn is_spinner(&self) -> bool {
        self.kind == RowKind::Spinner
    }
}
