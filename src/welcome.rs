//! **Welcome** is the opening screen: the title, the menu and the recent mazes, on a card inside a solved maze.
//!
//! Constants are at the base text size.

mod backdrop;

use anyhow::Result;

use self::backdrop::Backdrop;
use crate::dialogs::create_language_buttons;
use crate::draw::{PaletteColor, Point, Rect};
use crate::locale::{MessageKey, message};
use crate::screens::{CommandResult, Screen};
use crate::ui::bindings::KeyContext;
use crate::ui::command::{Activity, Command, DialogKind, DocumentCommand, RecipeCommand};
use crate::ui::{Button, Panel, RowAlignment, Ui};
use crate::workspace::{RecentMaze, Transition, Workspace};

/// The ways to start, after the button for a new maze.
#[rustfmt::skip]
const MENU_ITEMS: [(Command, MessageKey); 5] = [
    (Command::Start(Activity::Play), MessageKey("window-button-play")),
    (Command::Document(DocumentCommand::OpenFile), MessageKey("window-button-open")),
    (Command::Document(DocumentCommand::Paste), MessageKey("window-link-paste")),
    (Command::OpenDialog(DialogKind::EmptyGrid), MessageKey("window-button-empty-grid")),
    (Command::OpenDialog(DialogKind::TextInput), MessageKey("window-button-text-input")),
];
/// The program's name, in the logo's two colors.
const LOGO_FIRST_HALF: &str = "PIXEL";
const LOGO_SECOND_HALF: &str = "MAZE";
/// The logo's size, divided by that of a heading.
const LOGO_SCALE: i32 = 3;

const CARD_SIZE: Point = (720, 450);
const CARD_PADDING: i32 = 24;
const LOGO_HEIGHT: i32 = 68;
const SUBTITLE_HEIGHT: i32 = 30;
const COLUMN_GAP: i32 = 28;
const SECTION_GAP: i32 = 14;
const RECENT_ROW_HEIGHT: i32 = 26;

#[derive(Default)]
pub struct WelcomeScreen {
    backdrop: Backdrop,
}

impl Screen for WelcomeScreen {
    fn get_key_context(&self) -> KeyContext {
        KeyContext::Welcome
    }

    fn get_title(&self) -> String {
        message!("window-title-welcome")
    }

    fn handle_command(&mut self, command: Command, workspace: &mut Workspace) -> Result<CommandResult> {
        let result = match command {
            Command::Accept if workspace.get_maze().is_some() => CommandResult::Transition(Transition::ShowMaze),
            Command::Accept => CommandResult::Forward(DocumentCommand::OpenRecent(0).into()),
            Command::Start(Activity::Play) if workspace.get_maze().is_none() => {
                workspace.pending_maze.defer_command(command);
                CommandResult::Forward(RecipeCommand::Generate.into())
            }
            _ => CommandResult::Forward(command),
        };
        Ok(result)
    }

    fn paint_screen(&self, ui: &mut Ui, workspace: &Workspace) {
        let layout = ui.layout;
        let (width, height) = CARD_SIZE;
        let card_size = (layout.scale_length(width), layout.scale_length(height));
        let card = Rect::from_center(layout.bounds.get_center(), card_size).intersect_with(layout.bounds);
        self.backdrop.paint_maze(ui, card);
        ui.paint_bordered_box(card, PaletteColor::PANEL, PaletteColor::SEPARATOR);

        let gap = layout.scale_length(SECTION_GAP);
        let mut panel = Panel::new(ui, card.shrink_by(layout.scale_length(CARD_PADDING)));
        let footer = panel.reserve_bottom(layout.get_button_height());
        let logo_area = panel.allocate_row(layout.scale_length(LOGO_HEIGHT));
        let subtitle_area = panel.allocate_row(layout.scale_length(SUBTITLE_HEIGHT));
        let columns = panel.get_free_area().skip_top(gap);
        let column_width = (columns.width - layout.scale_length(COLUMN_GAP)) / 2;
        let (_, right_column) = columns.split_right(column_width);

        paint_logo(ui, logo_area);
        let subtitle_style = layout.text_style.with_dim_color().align_center();
        ui.surface
            .draw_label(subtitle_area, subtitle_style, &message!("window-welcome-subtitle"));
        add_menu(&mut Panel::new(ui, columns.take_left(column_width)));
        add_recent_mazes(&mut Panel::new(ui, right_column), workspace);
        paint_footer(ui, footer, workspace);
    }
}

fn paint_logo(ui: &mut Ui, area: Rect) {
    let heading_style = ui.layout.heading_style;
    let style = heading_style.with_size(LOGO_SCALE * heading_style.font.size);
    let first_half_width = style.measure_width(LOGO_FIRST_HALF);
    let logo_size = (first_half_width + style.measure_width(LOGO_SECOND_HALF), area.height);
    let logo_rect = Rect::from_center(area.get_center(), logo_size).intersect_with(area);
    ui.surface.draw_label(logo_rect, style, LOGO_FIRST_HALF);
    ui.surface.draw_label(
        logo_rect.skip_left(first_half_width),
        style.with_accent_color(),
        LOGO_SECOND_HALF,
    );
}

/// Adds `button` across the whole panel.
fn add_wide_button(panel: &mut Panel, button: &Button) {
    let row = panel.allocate_row(panel.ui.layout.get_button_height());
    panel.ui.paint_button(row, button);
    panel.allocate_row(panel.ui.layout.scale_length(SECTION_GAP));
}

fn add_menu(panel: &mut Panel) {
    let button = Button::new(RecipeCommand::Generate, message!("window-button-new-maze"));
    add_wide_button(panel, &button.with_primary_color());
    for (command, label) in MENU_ITEMS {
        panel.add_link(command, &label.to_string());
    }
}

fn add_recent_mazes(panel: &mut Panel, workspace: &Workspace) {
    let recent_mazes = workspace.get_recent_mazes();
    let can_continue = workspace.get_maze().is_some() || !recent_mazes.is_empty();
    let button = Button::new(Command::Accept, message!("window-welcome-continue"));
    add_wide_button(panel, &button.with_primary_color().with_enabled(can_continue));
    panel.add_section(&message!("window-welcome-recent"), "");
    if recent_mazes.is_empty() {
        panel.add_gap();
        panel.add_paragraph(PaletteColor::DIM, &message!("window-welcome-no-recent"));
    }
    for (index, maze) in recent_mazes.iter().enumerate() {
        let kind = match maze {
            RecentMaze::Code { .. } => String::new(),
            RecentMaze::File { .. } => message!("window-welcome-recent-file"),
            RecentMaze::Text { .. } => message!("window-welcome-recent-copy"),
        };
        let row = panel.allocate_row(panel.ui.layout.scale_length(RECENT_ROW_HEIGHT));
        panel
            .ui
            .paint_list_row(row, DocumentCommand::OpenRecent(index), &maze.get_title(), &kind, false);
    }
}

fn paint_footer(ui: &mut Ui, area: Rect, workspace: &Workspace) {
    let language_buttons = create_language_buttons(workspace.settings.language);
    let free_area = ui.paint_button_row(area, RowAlignment::Left, language_buttons);
    let buttons = vec![
        Button::new(DialogKind::Settings, message!("window-button-settings")).without_shortcut(),
        Button::new(DialogKind::Help, message!("window-button-help")),
        Button::new(Command::Quit, message!("window-button-quit")),
    ];
    ui.paint_button_row(free_area, RowAlignment::Right, buttons);
}
