//! The settings that apply to the whole window. Every change takes effect at once.

use std::path;

use clap::ValueEnum as _;

use super::dialog::{Dialog, DialogResult};
use crate::draw::{Point, Theme};
use crate::locale::{Language, message};
use crate::maze::Unit;
use crate::ui::bindings::KeyContext;
use crate::ui::command::{Command, DialogCommand, DialogKind, PathPurpose, SettingsCommand, WindowCommand};
use crate::ui::{Button, Panel, RowAlignment, Ui, titles};
use crate::workspace::{Settings, Workspace};

/// At the base text size.
const DIALOG_SIZE: Point = (600, 400);
const COLUMN_GAP: i32 = 24;
const SPINNER_WIDTH: i32 = 150;
/// The height of the fields above the output directory.
const COLUMN_HEIGHT: i32 = 186;

pub struct SettingsDialog;

/// One button for each language, labeled in that language. Welcome shows them too.
pub fn create_language_buttons(current_language: Language) -> Vec<Button> {
    let mut buttons = Vec::new();
    for &language in Language::value_variants() {
        let tooltip = match language {
            Language::English => message!("window-language-english"),
            Language::Chinese => message!("window-language-chinese"),
        };
        let label = language.run_task(|| message!("window-language-own-name"));
        let button = Button::new(SettingsCommand::SetLanguage(language), label).with_tooltip(tooltip);
        buttons.push(button.with_active(language == current_language));
    }
    buttons
}

fn add_appearance_fields(panel: &mut Panel, settings: &Settings) {
    panel.add_field_label(&message!("window-settings-language"));
    panel.add_buttons(create_language_buttons(settings.language));

    panel.add_field_label(&message!("window-settings-theme"));
    let theme_buttons = Theme::value_variants().iter().map(|&theme| {
        Button::new(SettingsCommand::SetTheme(theme), titles::get_theme_title(theme))
            .with_active(theme == settings.theme)
    });
    panel.add_buttons(theme_buttons.collect());

    let label = message!("window-settings-text-size");
    panel.add_field_label(&label);
    let row = panel.allocate_control_row();
    panel.ui.paint_spinner(
        row.take_left(panel.ui.layout.scale_length(SPINNER_WIDTH)),
        &label,
        &message!("window-percent", percent = settings.layout_options.text_percent),
        SettingsCommand::DecreaseTextSize.into(),
        SettingsCommand::IncreaseTextSize.into(),
    );
}

fn add_counting_fields(panel: &mut Panel, workspace: &Workspace) {
    let settings = &workspace.settings;
    panel.add_field_label(&message!("window-settings-index-base"));
    let base_buttons = [0, 1].map(|base| {
        Button::new(
            SettingsCommand::SetIndexBase(base),
            message!("window-settings-from-base", base),
        )
        .with_active(base == settings.index_base)
    });
    panel.add_buttons(base_buttons.to_vec());

    panel.add_field_label(&message!("window-settings-unit"));
    let current_unit = workspace.get_maze().map_or(settings.unit, |maze| maze.grid.unit);
    let unit_buttons = Unit::value_variants().iter().map(|&unit| {
        Button::new(SettingsCommand::SetUnit(unit), titles::get_unit_title(unit)).with_active(unit == current_unit)
    });
    panel.add_buttons(unit_buttons.collect());
}

fn add_directory_field(panel: &mut Panel, workspace: &Workspace) {
    panel.add_field_label(&message!("window-settings-output-directory"));
    let directory = workspace.saves.get_directories().first();
    let text = match directory.and_then(|directory| path::absolute(directory).ok()) {
        Some(directory) => directory.display().to_string(),
        None => message!("window-settings-no-directory"),
    };
    let buttons = vec![
        Button::new(
            DialogCommand::ChoosePath(PathPurpose::OutputDirectory),
            message!("window-button-change"),
        ),
        Button::new(WindowCommand::ShowOutputDirectory, message!("window-button-show"))
            .with_enabled(directory.is_some()),
    ];
    let row = panel.allocate_control_row();
    let text_area = panel.ui.paint_button_row(row, RowAlignment::Right, buttons);
    let style = panel.get_text_style();
    let visible_text = style.truncate_start(&text, text_area.width);
    panel.ui.surface.draw_label(text_area, style, &visible_text);
}

impl Dialog for SettingsDialog {
    fn get_key_context(&self) -> KeyContext {
        KeyContext::Menu
    }

    fn handle_command(&mut self, command: Command, _: &mut Workspace) -> DialogResult {
        match command {
            Command::Settings(_) | Command::Dialog(DialogCommand::ChoosePath(_)) => {
                DialogResult::KeepOpenAndForward(command)
            }
            Command::Accept | Command::OpenDialog(DialogKind::Settings) => DialogResult::Close,
            _ => DialogResult::from_unhandled_command(command),
        }
    }

    fn paint_dialog(&self, ui: &mut Ui, workspace: &Workspace) {
        let layout = ui.layout;
        let areas = ui.paint_modal_frame(&message!("window-button-settings"), DIALOG_SIZE);
        let columns = areas.content.take_top(layout.scale_length(COLUMN_HEIGHT));
        let (left_column, right_column) = columns.split_right(columns.width / 2);
        let right_column = right_column.skip_left(layout.scale_length(COLUMN_GAP));
        add_appearance_fields(&mut Panel::new(ui, left_column), &workspace.settings);
        add_counting_fields(&mut Panel::new(ui, right_column), workspace);
        add_directory_field(&mut Panel::new(ui, areas.content.skip_top(columns.height)), workspace);
        let done_button = Button::new(Command::Accept, message!("window-button-done")).with_primary_color();
        ui.paint_button_row(areas.footer, RowAlignment::Right, vec![done_button]);
    }
}
