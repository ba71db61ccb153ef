//! The bars at the top and the bottom of the window, and the progress display. Constants are at the base text size.

use crate::draw::{PaletteColor, Rect};
use crate::locale::message;
use crate::ui::command::{Activity, Command, DialogKind, DocumentCommand, RecipeCommand, SettingsCommand};
use crate::ui::{Button, RowAlignment, Ui, titles};
use crate::workspace::{Document, Workspace};

/// The buttons start after this, so that they do not move between screens.
const HEADING_WIDTH: i32 = 142;
const MIN_NAME_FIELD_WIDTH: i32 = 150;
const NAME_FIELD_PADDING: i32 = 10;
/// The space between the name field and the buttons at its right.
const NAME_FIELD_GAP: i32 = 10;
const PROGRESS_BAR_HEIGHT: i32 = 8;

/// Fills `bar`, and returns the area for its buttons.
fn paint_bar_background(ui: &mut Ui, bar: Rect) -> Rect {
    ui.surface.fill_rect(bar, PaletteColor::BAR);
    let width = bar.width - 2 * ui.layout.margin;
    Rect::from_center(bar.get_center(), (width, ui.layout.get_button_height()))
}

pub fn paint_top_bar(ui: &mut Ui, workspace: &Workspace, heading: &str) {
    let layout = ui.layout;
    if layout.is_lecture {
        return paint_lecture_exit(ui);
    }
    let row = paint_bar_background(ui, layout.bounds.take_top(layout.bar_height));
    let heading_style = layout.heading_style.with_accent_color();
    ui.surface.draw_label(row, heading_style, heading);

    let heading_width = heading_style.measure_width(heading) + layout.margin / 2;
    let row = row.skip_left(layout.scale_length(HEADING_WIDTH).max(heading_width));
    let row = ui.paint_button_row(row, RowAlignment::Left, create_history_buttons(workspace));
    let file_button_area = row.skip_left(layout.scale_length(MIN_NAME_FIELD_WIDTH));
    let free_area = ui.paint_button_row(file_button_area, RowAlignment::Right, create_file_buttons());
    let name_field = row.take_left(free_area.get_right() - row.x - layout.scale_length(NAME_FIELD_GAP));
    let name = workspace.get_maze_name().map_or_default(titles::format_maze_name);
    paint_name_field(ui, name_field, &name);
}

/// The lecture layout has no bars, and this is its way back for the mouse.
fn paint_lecture_exit(ui: &mut Ui) {
    let size = ui.layout.get_button_height() * 3 / 4;
    let (_, corner) = ui.layout.body.take_top(size).split_right(size);
    let tooltip = message!("window-tooltip-leave-lecture");
    ui.paint_button(
        corner,
        &Button::new_icon(SettingsCommand::ToggleLectureLayout, "✕", tooltip),
    );
}

fn create_history_buttons(workspace: &Workspace) -> Vec<Button> {
    let has_previous = workspace.documents.get_previous_index().is_some();
    let has_next = workspace.documents.get_next_index().is_some();
    vec![
        Button::new_icon(
            DocumentCommand::ShowPrevious,
            "◀",
            message!("window-tooltip-previous-maze"),
        )
        .with_enabled(has_previous),
        Button::new_icon(DocumentCommand::ShowNext, "▶", message!("window-tooltip-next-maze")).with_enabled(has_next),
    ]
}

fn create_file_buttons() -> Vec<Button> {
    vec![
        Button::new(DocumentCommand::OpenFile, message!("window-button-open")).without_shortcut(),
        Button::new(DialogKind::Export, message!("export-dialog-title")).without_shortcut(),
        Button::new_icon(DialogKind::SaveMenu, "▾", message!("window-tooltip-save-menu")),
        Button::new(DialogKind::Settings, message!("window-button-settings")).without_shortcut(),
        Button::new(DialogKind::Help, message!("window-button-help")).without_shortcut(),
    ]
}

/// The maze's name, in a field that opens the text input.
fn paint_name_field(ui: &mut Ui, field: Rect, name: &str) {
    let style = ui.layout.text_style;
    let command = DialogKind::TextInput.into();
    let border_color = if ui.is_hovered(field) {
        PaletteColor::PRESSED
    } else {
        PaletteColor::SEPARATOR
    };
    ui.add_named_control(field, command, name, &message!("window-button-text-input"));
    ui.paint_bordered_box(field, PaletteColor::FIELD, border_color);
    let text_area = field.shrink_horizontally(ui.layout.scale_length(NAME_FIELD_PADDING));
    let visible_name = style.truncate_start(name, text_area.width - 2 * style.get_em_width());
    let shortcut = ui.format_shortcut(command);
    ui.surface.draw_label(text_area, style, &visible_name);
    ui.surface
        .draw_label(text_area, ui.layout.get_small_text_style().align_right(), &shortcut);
}

/// The last button is at the right end.
pub fn paint_bottom_bar(ui: &mut Ui, buttons: Vec<Button>) {
    if ui.layout.is_lecture {
        return;
    }
    let (_, bar) = ui.layout.bounds.split_bottom(ui.layout.bar_height);
    let row = paint_bar_background(ui, bar);
    ui.paint_button_row(row, RowAlignment::Split, buttons);
}

/// The bottom bar of the viewer and of playback.
pub fn paint_main_toolbar(ui: &mut Ui, workspace: &Workspace) {
    let settings = &workspace.settings;
    let has_game = workspace.documents.get_current().and_then(Document::get_game).is_some();
    let play_label = if has_game {
        message!("window-button-resume-game")
    } else {
        message!("window-button-play")
    };
    let generator = titles::get_generator_title(settings.recipe.generator);
    let size = workspace
        .get_maze()
        .map_or_default(|maze| titles::format_size(maze.get_size()));
    let solver = workspace.get_solver().get_title();
    let view = message!("window-button-view", view = titles::get_view_title(settings.style.view));
    let buttons = vec![
        Button::new(RecipeCommand::Generate, message!("window-button-new-maze")).with_primary_color(),
        Button::new_menu(
            DialogKind::GeneratorMenu,
            generator,
            message!("window-tooltip-generator"),
        ),
        Button::new_menu(DialogKind::SizeMenu, size, message!("window-tooltip-size")),
        Button::new(Activity::Solve, message!("window-button-solve"))
            .with_primary_color()
            .with_group_gap(),
        Button::new_menu(DialogKind::SolverMenu, solver, message!("window-tooltip-solver")),
        Button::new(DialogKind::RaceMenu, message!("window-button-race")),
        Button::new(Activity::Play, play_label).with_group_gap(),
        Button::new(Activity::Edit, message!("window-button-edit")),
        Button::new(DialogKind::Answer, message!("window-button-check")),
        Button::new_menu(DialogKind::ViewMenu, view, String::new()),
    ];
    paint_bottom_bar(ui, buttons);
}

/// Fills the body with a progress bar, above a cancel button.
pub fn paint_progress(ui: &mut Ui, percent: u8) {
    let layout = ui.layout;
    let bar_size = (layout.body.width / 2, layout.scale_length(PROGRESS_BAR_HEIGHT));
    let bar = Rect::from_center(layout.body.get_center(), bar_size);
    let row = Rect::from_center(bar.get_center(), (bar.width, layout.get_button_height()));
    let label = message!("window-percent", percent);
    ui.surface
        .draw_centered_text(row.move_by((0, -row.height)), layout.heading_style, &label);
    ui.paint_progress_bar(bar, f64::from(percent) / 100.0, PaletteColor::PROGRESS);
    let cancel_button = Button::new(Command::Back, message!("window-button-cancel"));
    ui.paint_button_row(
        row.move_by((0, row.height + layout.margin)),
        RowAlignment::Center,
        vec![cancel_button],
    );
    paint_bottom_bar(ui, Vec::new());
}
