//! The menus that ask a question.

use crate::dialogs::dialog::DialogResult;
use crate::dialogs::dropdown::{Dropdown, Row};
use crate::import::{MazeSource, ReadOptions};
use crate::locale::message;
use crate::ui::input::Key;
use crate::workspace::{MAX_MENU_CHOICES, Transition, Workspace};

/// Asks whether to quit during a game.
pub fn create_quit_prompt(workspace: &Workspace) -> Dropdown {
    let title = message!("window-quit-prompt-title");
    Dropdown::new(title, workspace, |_| create_quit_rows())
}

fn create_quit_rows() -> Vec<Row> {
    vec![
        Row::new_link(
            message!("window-quit-prompt-quit"),
            Key::Enter,
            DialogResult::CloseAndTransition(Transition::Quit),
        ),
        Row::new_link(message!("window-quit-prompt-cancel"), Key::Esc, DialogResult::Close),
    ]
}

/// Asks which symbol is the wall, and imports `source` again. `symbol_counts` has each symbol with its cell count.
pub fn create_wall_prompt(
    workspace: &Workspace,
    source: MazeSource,
    options: ReadOptions,
    symbol_counts: Vec<(String, usize)>,
) -> Dropdown {
    let title = message!("window-wall-prompt-title", name = source.get_name());
    Dropdown::new(title, workspace, move |_| {
        create_wall_rows(&source, &options, &symbol_counts)
    })
}

fn create_wall_rows(source: &MazeSource, options: &ReadOptions, symbol_counts: &[(String, usize)]) -> Vec<Row> {
    let mut rows = Vec::new();
    for (symbol, count) in symbol_counts.iter().take(MAX_MENU_CHOICES) {
        let label = if symbol.trim().is_empty() {
            message!("window-wall-prompt-blank")
        } else {
            symbol.clone()
        };
        let mut options = options.clone();
        options.wall_symbols = vec![symbol.clone()];
        let result = DialogResult::CloseAndTransition(Transition::Import(source.clone(), Box::new(options)));
        rows.push(Row::new_link(
            label,
            message!("window-wall-prompt-cell-count", count),
            result,
        ));
    }
    rows.push(Row::new_link(
        message!("window-button-cancel"),
        Key::Esc,
        DialogResult::Close,
    ));
    rows
}
