//! Takes a student's own answer, typed, pasted or in a file, and reads it in the background.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context as _, Result};

use super::dialog::{Dialog, DialogResult};
use super::typed_path::find_typed_file;
use crate::draw::{PaletteColor, Point};
use crate::import::{check_answer_size, read_answer};
use crate::locale::message;
use crate::maze::{DiagonalRule, Maze};
use crate::path::check::SubmittedPath;
use crate::ui::bindings::KeyContext;
use crate::ui::command::{Command, DialogCommand, DocumentCommand, PathPurpose};
use crate::ui::{Button, Panel, RowAlignment, TextField, Ui};
use crate::workspace::{Job, Transition, Workspace, describe_error};

/// At the base text size.
const DIALOG_SIZE: Point = (680, 310);

pub struct AnswerDialog {
    maze: Arc<Maze>,
    diagonal_rule: DiagonalRule,
    field: TextField,
    job: Option<Job<SubmittedPath>>,
    /// Why the last answer could not be read. The next command clears it.
    error_message: String,
}

impl AnswerDialog {
    pub fn new(workspace: &Workspace) -> Result<AnswerDialog> {
        Ok(AnswerDialog {
            maze: Arc::clone(workspace.documents.require_current()?.get_maze()),
            diagonal_rule: workspace.settings.diagonal_rule,
            field: TextField::default(),
            job: None,
            error_message: String::new(),
        })
    }

    pub fn read_file(&mut self, path: PathBuf) {
        let maze = Arc::clone(&self.maze);
        let diagonal_rule = self.diagonal_rule;
        self.job = Some(Job::spawn_task(move |_| {
            read_answer_file(&path, &maze, diagonal_rule).with_context(|| path.display().to_string())
        }));
    }

    /// `text` is an answer, or the path of a file that has one.
    fn read_text(&mut self, text: String) {
        if let Some(path) = find_typed_file(&text) {
            return self.read_file(path);
        }
        let maze = Arc::clone(&self.maze);
        let diagonal_rule = self.diagonal_rule;
        self.job = Some(Job::spawn_task(move |_| {
            read_answer(text.as_bytes(), &maze, diagonal_rule)
        }));
    }
}

fn read_answer_file(path: &Path, maze: &Maze, diagonal_rule: DiagonalRule) -> Result<SubmittedPath> {
    let file = File::open(path)?;
    check_answer_size(file.metadata()?.len())?;
    read_answer(file, maze, diagonal_rule)
}

impl Dialog for AnswerDialog {
    fn get_key_context(&self) -> KeyContext {
        KeyContext::TextInput
    }

    fn get_focused_field(&mut self) -> Option<&mut TextField> {
        Some(&mut self.field)
    }

    /// Pasted text is the whole answer, unless it is one line that adds to what has been typed.
    fn handle_paste(&mut self, text: &str, _: &mut Workspace) -> Option<DialogResult> {
        let has_typed_text = self.field.get_selected_text() != self.field.get_text();
        self.error_message.clear();
        if has_typed_text && !text.trim().contains('\n') {
            self.field.insert_text(text.trim());
        } else {
            self.read_text(text.to_string());
        }
        Some(DialogResult::KeepOpen)
    }

    fn handle_command(&mut self, command: Command, _: &mut Workspace) -> DialogResult {
        self.error_message.clear();
        match command {
            Command::Accept => {
                self.read_text(self.field.get_text().to_string());
                DialogResult::KeepOpen
            }
            Command::Document(DocumentCommand::OpenFile) => {
                DialogResult::KeepOpenAndForward(DialogCommand::ChoosePath(PathPurpose::Answer).into())
            }
            _ => DialogResult::from_unhandled_command(command),
        }
    }

    fn update_state(&mut self, _: Duration, _: &mut Workspace) -> Option<DialogResult> {
        let result = self.job.as_mut()?.take_result()?;
        self.job = None;
        match result {
            Ok(path) => Some(DialogResult::CloseAndTransition(Transition::CheckAnswer(path))),
            Err(error) => {
                self.error_message = describe_error(&error);
                Some(DialogResult::KeepOpen)
            }
        }
    }

    fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    fn paint_dialog(&self, ui: &mut Ui, _: &Workspace) {
        let areas = ui.paint_modal_frame(&message!("window-answer-title"), DIALOG_SIZE);
        let mut panel = Panel::new(ui, areas.content);
        let instructions = message!("window-answer-instructions", base = self.maze.grid.base);
        panel.add_paragraph(PaletteColor::DIM, &instructions);
        panel.add_gap();
        let field_rect = panel.allocate_control_row();
        let placeholder = message!("window-answer-placeholder");
        self.field.paint_field(panel.ui, field_rect, 0, &placeholder, true);
        if self.is_busy() {
            panel.add_paragraph(PaletteColor::ACCENT, &message!("window-answer-reading"));
        }
        panel.add_paragraph(PaletteColor::ERROR_TEXT, &self.error_message);

        let buttons = vec![
            Button::new(DocumentCommand::Paste, message!("window-button-paste")),
            Button::new(DocumentCommand::OpenFile, message!("window-button-open-file")),
            Button::new(Command::Back, message!("window-button-cancel")),
            Button::new(Command::Accept, message!("window-button-check")).with_primary_color(),
        ];
        ui.paint_button_row(areas.footer, RowAlignment::Split, buttons);
    }
}
