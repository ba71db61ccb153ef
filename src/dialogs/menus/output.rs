//! The menus that control how mazes are presented: in the window, and on worksheets.

use clap::ValueEnum as _;

use crate::choice::cycle_choice;
use crate::dialogs::dialog::DialogResult;
use crate::dialogs::dropdown::{Dropdown, Row, RowKind};
use crate::draw::{Theme, View, WallStyle};
use crate::locale::{MessageKey, message};
use crate::report::PaperSize;
use crate::ui::bindings::{KeyContext, find_key};
use crate::ui::command::{Command, DialogKind, ExportCommand, SettingsCommand, ViewportCommand, WindowCommand};
use crate::ui::titles;
use crate::workspace::Workspace;

const PUZZLE_COUNTS: [usize; 11] = [1, 6, 12, 20, 24, 30, 36, 40, 50, 60, 100];
const PUZZLES_PER_PAGE: [usize; 4] = [1, 2, 4, 6];

#[rustfmt::skip]
const VIEW_COMMANDS: [(Command, MessageKey); 4] = [
    (Command::Viewport(ViewportCommand::ZoomIn), MessageKey("window-button-zoom-in")),
    (Command::Viewport(ViewportCommand::ZoomOut), MessageKey("window-button-zoom-out")),
    (Command::Viewport(ViewportCommand::ZoomToFit), MessageKey("window-button-zoom-to-fit")),
    (Command::Settings(SettingsCommand::ToggleLectureLayout), MessageKey("window-button-lecture")),
];

#[rustfmt::skip]
const SAVE_COMMANDS: [(Command, MessageKey); 7] = [
    (Command::Export(ExportCommand::CopyFigure), MessageKey("window-save-menu-copy-figure")),
    (Command::Export(ExportCommand::SaveFigure), MessageKey("window-save-menu-figure")),
    (Command::Window(WindowCommand::SaveScreenshot), MessageKey("window-save-menu-screenshot")),
    (Command::Export(ExportCommand::SaveAnimation), MessageKey("window-save-menu-animation")),
    (Command::Export(ExportCommand::SaveMaze), MessageKey("window-save-menu-maze")),
    (Command::OpenDialog(DialogKind::WorksheetMenu), MessageKey("window-save-menu-worksheets")),
    (Command::Window(WindowCommand::ShowOutputDirectory), MessageKey("window-save-menu-directory")),
];

pub fn create_view_menu(workspace: &Workspace) -> Dropdown {
    Dropdown::new(message!("window-view-menu-title"), workspace, create_view_rows).with_anchor(DialogKind::ViewMenu)
}

fn create_view_rows(workspace: &Workspace) -> Vec<Row> {
    let style = workspace.settings.style;
    let theme = workspace.settings.theme;
    let mut rows = Vec::new();
    for &view in View::value_variants() {
        let is_current = view == style.view;
        let row = Row::new(
            RowKind::Choice { is_current },
            titles::get_view_title(view),
            view.get_description(),
        );
        rows.push(row.with_update(move |settings| settings.style.view = view));
    }
    let wall_row = Row::new_spinner(
        message!("window-view-menu-walls"),
        titles::get_wall_style_title(style.walls),
        move |settings, offset| {
            settings.style.walls = cycle_choice(WallStyle::value_variants(), style.walls, offset);
        },
    );
    let theme_row = Row::new_spinner(
        message!("window-view-menu-theme"),
        titles::get_theme_title(theme),
        move |settings, offset| {
            settings.theme = cycle_choice(Theme::value_variants(), theme, offset);
        },
    );
    rows.extend(create_command_rows(&VIEW_COMMANDS));
    rows.extend([wall_row, theme_row]);
    rows
}

pub fn create_save_menu(workspace: &Workspace) -> Dropdown {
    let title = message!("window-tooltip-save-menu");
    Dropdown::new(title, workspace, |_| create_command_rows(&SAVE_COMMANDS)).with_anchor(DialogKind::SaveMenu)
}

/// Each row runs its command, and shows the key that does so in the viewer.
fn create_command_rows(commands: &[(Command, MessageKey)]) -> Vec<Row> {
    let mut rows = Vec::new();
    for &(command, label) in commands {
        let key = find_key(KeyContext::Viewer, command).map_or_default(|key| key.to_string());
        rows.push(Row::new_link(
            label.to_string(),
            key,
            DialogResult::CloseAndForward(command),
        ));
    }
    rows
}

pub fn create_worksheet_menu(workspace: &Workspace) -> Dropdown {
    Dropdown::new(
        message!("window-worksheet-menu-title"),
        workspace,
        create_worksheet_rows,
    )
}

fn create_worksheet_rows(workspace: &Workspace) -> Vec<Row> {
    let recipe = &workspace.settings.recipe;
    let count = workspace.settings.worksheets.puzzle_count;
    let per_page = workspace.settings.worksheets.puzzles_per_page;
    let paper = workspace.settings.worksheets.paper;
    let contents = message!(
        "window-worksheet-menu-save-detail",
        generator = titles::get_generator_title(recipe.generator),
        size = recipe.get_actual_size()
    );
    vec![
        Row::new(RowKind::Button, message!("window-worksheet-menu-save"), contents)
            .with_result(DialogResult::CloseAndForward(ExportCommand::SaveWorksheets.into())),
        Row::new_spinner(
            message!("window-worksheet-menu-count"),
            count,
            move |settings, offset| {
                settings.worksheets.puzzle_count = cycle_choice(&PUZZLE_COUNTS, count, offset);
            },
        ),
        Row::new_spinner(
            message!("window-worksheet-menu-per-page"),
            per_page,
            move |settings, offset| {
                settings.worksheets.puzzles_per_page = cycle_choice(&PUZZLES_PER_PAGE, per_page, offset);
            },
        ),
        Row::new_spinner(
            message!("window-worksheet-menu-paper"),
            paper,
            move |settings, offset| {
                settings.worksheets.paper = cycle_choice(PaperSize::value_variants(), paper, offset);
            },
        ),
    ]
}
