//! The Export dialog: a tab for each kind of output, with its options, a preview and the equivalent command.
//!
//! | File | Job |
//! |---|---|
//! | `context.rs` | What the window showed when the dialog opened |
//! | `fields.rs`, `tabs.rs`, `titles.rs` | The controls that edit the form, those of each tab, and their labels |
//! | `requests.rs` | Turns the form into a request |
//! | `preview_job.rs` | Computes the request's preview in the background |
//! | `form_painter.rs`, `preview_painter.rs` | Paint the two halves of the dialog |

mod context;
mod fields;
mod form_painter;
mod preview_job;
mod preview_painter;
mod requests;
mod tabs;
mod titles;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};

use self::context::ExportContext;
use self::fields::Widget;
use self::form_painter::FormPainter;
use self::preview_job::PreviewJob;
use self::preview_painter::paint_preview;
use self::requests::create_request;
use self::tabs::list_fields;
use self::titles::get_tab_title;
use super::dialog::{Dialog, DialogResult};
use crate::choice::cycle_choice;
use crate::draw::{Point, Rect};
use crate::locale::message;
use crate::maze::{Direction, MazeName};
use crate::report::Figure;
use crate::report::request::{ClipboardContent, CommandLine, ExportRequest};
use crate::ui::bindings::KeyContext;
use crate::ui::command::{Command, DialogCommand, ExportCommand, FormCommand, TextCommand};
use crate::ui::{Button, RowAlignment, TextField, Ui};
use crate::workspace::{ExportForm, ExportTab, SaveOutput, Workspace, describe_error};

/// At the base text size.
const DIALOG_SIZE: Point = (1060, 590);
const FORM_WIDTH: i32 = 400;
const COLUMN_GAP: i32 = 18;
/// The lines below the preview, of which the command takes all but the first.
const COMMAND_LINE_COUNT: i32 = 4;

pub struct ExportDialog {
    context: ExportContext,
    form: ExportForm,
    /// The request that `form` describes, or the reason that it describes none.
    request: Result<Arc<dyn ExportRequest>, String>,
    preview: PreviewJob,
    /// An index into the form's text fields.
    focused_field_index: Option<usize>,
    /// An index into the tab's fields.
    open_menu_index: Option<usize>,
}

impl ExportDialog {
    /// `screen_figure` is the figure of the screen beneath, from which the dialog takes its defaults.
    pub fn new(workspace: &Workspace, screen_figure: Figure) -> Result<ExportDialog> {
        let context = ExportContext::new(workspace, screen_figure)?;
        let mut dialog = ExportDialog {
            form: context.initialize_form(workspace.export_form.clone()),
            context,
            request: Err(String::new()),
            preview: PreviewJob::default(),
            focused_field_index: None,
            open_menu_index: None,
        };
        dialog.update_request();
        Ok(dialog)
    }

    fn get_request(&self) -> Result<Arc<dyn ExportRequest>> {
        self.request.clone().map_err(|description| anyhow!(description))
    }

    fn get_command_line(&self) -> Option<CommandLine> {
        let request = self.request.as_ref().ok()?;
        Some(request.create_command_line().with_output(&request.get_file_name()))
    }

    /// The preview starts again only if the request has changed.
    fn update_request(&mut self) {
        let previous_command_line = self.get_command_line();
        self.request = create_request(&self.form, &self.context).map_err(|error| describe_error(&error));
        match &self.request {
            Err(description) => self.preview.show_error(description.clone()),
            Ok(request) if self.get_command_line() != previous_command_line => {
                self.preview.start_job(Arc::clone(request))
            }
            Ok(_) => {}
        }
    }

    fn select_tab(&mut self, tab: ExportTab) {
        self.form.tab = tab;
        self.focused_field_index = None;
    }

    fn handle_form_command(&mut self, command: FormCommand, workspace: &mut Workspace) -> Result<()> {
        self.focused_field_index = None;
        let previous_menu_index = self.open_menu_index.take();
        match command {
            FormCommand::SelectTab(index) => self.select_tab(ExportTab::ALL[index]),
            FormCommand::ToggleMenu(index) if previous_menu_index == Some(index) => {}
            FormCommand::ToggleMenu(index) => self.open_menu_index = Some(index),
            FormCommand::Choose {
                field_index,
                choice_index,
            } => {
                let fields = list_fields(&self.form, &self.context);
                // The form may have changed since the control was painted.
                if let Some(field) = fields.get(field_index) {
                    field.apply_choice(choice_index, &mut self.form);
                    if matches!(field.widget, Widget::Menu { is_multiple: true, .. }) {
                        self.open_menu_index = previous_menu_index;
                    }
                }
            }
            FormCommand::StopPreview => self.preview.stop_job(),
            FormCommand::CopyCommandLine => {
                if let Some(command_line) = self.get_command_line() {
                    let text = command_line.to_string();
                    workspace.saves.start_job(|_| Ok(SaveOutput::ClipboardText(text)))?;
                }
            }
        }
        Ok(())
    }

    /// The file is named after the maze that it shows, if it shows one.
    fn save_output(&self, workspace: &mut Workspace) -> Result<()> {
        let request = self.get_request()?;
        let file_name = request.get_file_name();
        let (stem, extension) = file_name.split_at(file_name.rfind('.').unwrap_or_default());
        let maze_name = &self.context.input.maze.name;
        let (name, suffix) = match self.form.tab {
            ExportTab::Chart | ExportTab::Table | ExportTab::Worksheets => {
                (&MazeName::File(stem.into()), extension.into())
            }
            ExportTab::Maze => (maze_name, extension.into()),
            ExportTab::Figure | ExportTab::Animation | ExportTab::Trace => (maze_name, format!("-{file_name}")),
        };
        workspace.saves.save_file(name, &suffix, move |writer, progress| {
            request.write_output(writer, progress)
        })
    }

    fn copy_output(&self, workspace: &mut Workspace) -> Result<()> {
        let request = self.get_request()?;
        workspace.saves.start_job(move |progress| {
            Ok(match request.create_clipboard_content(progress)? {
                ClipboardContent::Image(image) => SaveOutput::Clipboard(image),
                ClipboardContent::Text(text) => SaveOutput::ClipboardText(text),
            })
        })
    }

    fn apply_command(&mut self, command: Command, workspace: &mut Workspace) -> Result<DialogResult> {
        let has_selection = self
            .get_focused_field()
            .is_some_and(|field| !field.get_selected_text().is_empty());
        match command {
            Command::Dialog(DialogCommand::Close) => return Ok(DialogResult::Close),
            Command::Form(command) => self.handle_form_command(command, workspace)?,
            Command::FocusField(index) => {
                self.focused_field_index = Some(index);
                self.open_menu_index = None;
            }
            Command::Move(direction @ (Direction::Left | Direction::Right)) => {
                let (_, offset) = direction.get_delta();
                self.open_menu_index = None;
                self.select_tab(cycle_choice(&ExportTab::ALL, self.form.tab, offset));
            }
            Command::Back if self.open_menu_index.is_some() => self.open_menu_index = None,
            Command::Accept => {
                self.open_menu_index = None;
                self.save_output(workspace)?;
            }
            Command::Export(ExportCommand::CopyFigure) => self.copy_output(workspace)?,
            Command::Text(TextCommand::Copy) if !has_selection => self.copy_output(workspace)?,
            _ => return Ok(DialogResult::from_unhandled_command(command)),
        }
        Ok(DialogResult::KeepOpen)
    }

    fn apply_form_change(&mut self, workspace: &mut Workspace) {
        self.update_request();
        workspace.export_form = self.form.clone();
    }

    fn paint_tabs(&self, ui: &mut Ui, header: Rect) {
        let mut buttons = Vec::new();
        for (index, tab) in ExportTab::ALL.into_iter().enumerate() {
            let button = Button::new(FormCommand::SelectTab(index), get_tab_title(tab));
            buttons.push(if tab == self.form.tab {
                button.with_primary_color()
            } else {
                button
            });
        }
        ui.paint_button_row(header, RowAlignment::Left, buttons);
    }

    fn paint_command_line(&self, ui: &mut Ui, area: Rect) {
        let Some(command_line) = self.get_command_line() else {
            return;
        };
        let dim_style = ui.layout.get_small_text_style();
        let heading = match command_line.get_missing_files() {
            [] => message!("export-dialog-same-as"),
            files => message!(
                "export-dialog-same-as-with-files",
                files = files.join(&message!("list-separator"))
            ),
        };
        let line_height = dim_style.get_line_height();
        ui.surface.draw_label(area.take_top(line_height), dim_style, &heading);

        let style = dim_style.with_color(ui.layout.text_style.color);
        let mut lines = style.wrap_lines(&command_line.to_string(), area.width);
        // The last visible line gets all that remains, so that it ends with an ellipsis.
        let last_line = lines
            .split_off(lines.len().min(COMMAND_LINE_COUNT as usize - 2))
            .join(" ");
        for (line_index, line) in (1..).zip(lines.iter().chain([&last_line])) {
            let line_area = area.skip_top(line_index * line_height).take_top(line_height);
            ui.surface.draw_label(line_area, style, line);
        }
    }

    fn create_footer_buttons(&self) -> Vec<Button> {
        let is_valid = self.request.is_ok();
        let can_copy = self.request.as_ref().is_ok_and(|request| request.can_copy());
        vec![
            Button::new(FormCommand::CopyCommandLine, message!("export-dialog-copy-command")).with_enabled(is_valid),
            Button::new(ExportCommand::CopyFigure, message!("export-dialog-copy")).with_enabled(can_copy),
            Button::new(Command::Accept, message!("export-dialog-save"))
                .with_primary_color()
                .with_enabled(is_valid),
        ]
    }
}

impl Dialog for ExportDialog {
    fn get_key_context(&self) -> KeyContext {
        if self.focused_field_index.is_some() {
            KeyContext::TextInput
        } else {
            KeyContext::Menu
        }
    }

    fn handle_command(&mut self, command: Command, workspace: &mut Workspace) -> DialogResult {
        let result = self.apply_command(command, workspace);
        self.apply_form_change(workspace);
        result.unwrap_or_else(|error| {
            workspace.notifications.show_error(&error);
            DialogResult::KeepOpen
        })
    }

    fn paint_dialog(&self, ui: &mut Ui, _workspace: &Workspace) {
        let layout = ui.layout;
        let areas = ui.paint_modal_frame(&message!("export-dialog-title"), DIALOG_SIZE);
        let form_width = layout.scale_length(FORM_WIDTH);
        let (tab_area, close_area) = areas.header.split_right(layout.get_button_height());
        self.paint_tabs(ui, tab_area);
        ui.paint_button(
            close_area,
            &Button::new_icon(DialogCommand::Close, "✕", message!("export-dialog-close")),
        );

        let (left_column, _) = areas
            .content
            .union_with(areas.footer)
            .split_right(form_width + layout.scale_length(COLUMN_GAP));
        let command_height = COMMAND_LINE_COUNT * layout.get_small_text_style().get_line_height();
        let (preview_area, command_area) = left_column.split_bottom(command_height);
        let preview_area = preview_area.take_top(preview_area.height - layout.margin / 2);
        paint_preview(ui, preview_area, &self.preview);
        self.paint_command_line(ui, command_area);

        let (_, button_area) = areas.footer.split_right(form_width);
        let (_, form_area) = areas.content.split_right(form_width);
        let painter = FormPainter {
            form: &self.form,
            fields: list_fields(&self.form, &self.context),
            focused_field_index: self.focused_field_index,
            open_menu_index: self.open_menu_index,
        };
        painter.paint_form(ui, form_area, left_column);
        ui.paint_button_row(button_area, RowAlignment::Right, self.create_footer_buttons());
    }

    fn get_focused_field(&mut self) -> Option<&mut TextField> {
        self.form.text_fields.get_mut(self.focused_field_index?)
    }

    fn handle_paste(&mut self, text: &str, workspace: &mut Workspace) -> Option<DialogResult> {
        self.get_focused_field()?.insert_text(text.trim());
        self.apply_form_change(workspace);
        Some(DialogResult::KeepOpen)
    }

    fn update_state(&mut self, elapsed: Duration, _workspace: &mut Workspace) -> Option<DialogResult> {
        self.preview.poll_job(elapsed).then_some(DialogResult::KeepOpen)
    }

    fn is_busy(&self) -> bool {
        self.preview.is_running()
    }
}
