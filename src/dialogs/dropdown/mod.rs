//! A drop-down menu. Its rows are rebuilt from the workspace for every frame and command, so they are never stale.

mod painter;
mod row;

use self::painter::MenuPainter;
pub use self::row::{Row, RowKind};
use super::dialog::{Dialog, DialogResult};
use crate::maze::Direction;
use crate::ui::Ui;
use crate::ui::bindings::KeyContext;
use crate::ui::command::{Command, DialogCommand, ExportCommand};
use crate::workspace::{Settings, Workspace};

type RowFactory = Box<dyn Fn(&Workspace) -> Vec<Row>>;

pub struct Dropdown {
    title: String,
    create_rows: RowFactory,
    selected_index: usize,
    /// The command of the button that the menu is aligned with. Without such a button, the menu is centered.
    anchor_command: Option<Command>,
    /// Runs after a row has changed the settings.
    follow_up_command: Command,
    /// Whether `Accept` on a checkbox activates the last row instead of closing the menu.
    has_submit_row: bool,
}

impl Dropdown {
    /// The current choice is selected at first.
    pub fn new(
        title: String,
        workspace: &Workspace,
        create_rows: impl Fn(&Workspace) -> Vec<Row> + 'static,
    ) -> Dropdown {
        let rows = create_rows(workspace);
        let current_index = rows
            .iter()
            .position(|row| row.kind == RowKind::Choice { is_current: true });
        Dropdown {
            title,
            create_rows: Box::new(create_rows),
            selected_index: current_index.unwrap_or(0),
            anchor_command: None,
            follow_up_command: Command::NoOp,
            has_submit_row: false,
        }
    }

    pub fn with_anchor(mut self, command: impl Into<Command>) -> Dropdown {
        self.anchor_command = Some(command.into());
        self
    }

    pub fn with_follow_up(mut self, command: impl Into<Command>) -> Dropdown {
        self.follow_up_command = command.into();
        self
    }

    pub fn with_submit_row(mut self) -> Dropdown {
        self.has_submit_row = true;
        self
    }

    fn activate_row(&self, row: Row, offset: i32, settings: &mut Settings) -> DialogResult {
        if let Some(update) = row.update {
            update(settings, offset);
        }
        if let Some(create_command) = row.create_command {
            return DialogResult::KeepOpenAndForward(create_command(offset));
        }
        match (row.result, row.kind) {
            (Some(result), _) => result,
            (None, RowKind::Choice { .. }) => DialogResult::CloseAndForward(self.follow_up_command),
            (None, _) => DialogResult::KeepOpenAndForward(self.follow_up_command),
        }
    }
}

impl Dialog for Dropdown {
    fn get_key_context(&self) -> KeyContext {
        KeyContext::Menu
    }

    fn handle_command(&mut self, command: Command, workspace: &mut Workspace) -> DialogResult {
        let mut rows = (self.create_rows)(workspace);
        let row_count = rows.len();
        let last_index = row_count - 1;
        if let Command::Dialog(DialogCommand::ActivateRow { index, .. }) = command {
            self.selected_index = index;
        }
        self.selected_index = self.selected_index.min(last_index);
        let selected_index = self.selected_index;
        let selected_kind = rows[selected_index].kind;
        let mut activate = |index, offset| self.activate_row(rows.remove(index), offset, &mut workspace.settings);
        match (command, selected_kind) {
            (Command::Dialog(DialogCommand::ActivateRow { offset, .. }), _) => activate(selected_index, offset),
            (Command::Dialog(DialogCommand::ToggleSelectedRow), _) => activate(selected_index, 1),
            (Command::Move(Direction::Left), RowKind::Spinner) => activate(selected_index, -1),
            (Command::Move(Direction::Right), RowKind::Spinner) => activate(selected_index, 1),
            (Command::Move(direction), _) => {
                let (row_offset, _) = direction.get_delta();
                self.selected_index = (selected_index as i32 + row_offset).rem_euclid(row_count as i32) as usize;
                DialogResult::KeepOpen
            }
            (Command::Accept, RowKind::Choice { .. } | RowKind::Link | RowKind::Button) => activate(selected_index, 1),
            (Command::Accept, _) if self.has_submit_row => activate(last_index, 1),
            (Command::Accept | Command::Back, _) => DialogResult::Close,
            (Command::NoOp | Command::Dialog(_), _) => DialogResult::KeepOpen,
            (Command::Export(ExportCommand::SaveFigure) | Command::Settings(_), _) => {
                DialogResult::KeepOpenAndForward(command)
            }
            _ => DialogResult::CloseAndForward(command),
        }
    }

    fn dims_screen(&self) -> bool {
        self.anchor_command.is_none()
    }

    fn paint_dialog(&self, ui: &mut Ui, workspace: &Workspace) {
        let menu = MenuPainter {
            title: &self.title,
            rows: &(self.create_rows)(workspace),
            selected_index: self.selected_index,
            anchor: self.anchor_command.and_then(|command| ui.find_control_rect(command)),
        };
        menu.paint_menu(ui);
    }
}
