//! The menu of playback speeds.

use crate::dialogs::dialog::DialogResult;
use crate::dialogs::dropdown::{Dropdown, Row, RowKind};
use crate::locale::message;
use crate::ui::command::{DialogKind, PlaybackCommand};
use crate::workspace::Workspace;

pub struct SpeedChoice {
    pub label: String,
    /// The normal speed times two to this power.
    pub exponent: i32,
}

pub fn create_speed_menu(workspace: &Workspace, choices: Vec<SpeedChoice>, current_exponent: i32) -> Dropdown {
    let create_rows = move |_: &Workspace| {
        let mut rows = Vec::new();
        for choice in &choices {
            let is_current = choice.exponent == current_exponent;
            let command = PlaybackCommand::SetSpeedExponent(choice.exponent).into();
            let row = Row::new(RowKind::Choice { is_current }, &choice.label, "");
            rows.push(row.with_result(DialogResult::CloseAndForward(command)));
        }
        rows
    };
    Dropdown::new(message!("window-tooltip-speed"), workspace, create_rows).with_anchor(DialogKind::SpeedMenu)
}
