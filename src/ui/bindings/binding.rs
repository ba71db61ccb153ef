//! The types of the key binding table.

use itertools::Itertools as _;

use crate::locale::{MessageKey, message};
use crate::ui::command::Command;
use crate::ui::input::Key;

/// A help line names this many keys. Further keys are synonyms.
const LABEL_KEY_COUNT: usize = 2;
/// A binding with one key for each cardinal direction names them all.
const DIRECTION_KEY_COUNT: usize = 4;
const KEY_SEPARATOR: &str = "  ";

/// The screen or dialog that has the keyboard focus. It selects the active bindings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyContext {
    Welcome,
    Viewer,
    Playback,
    Game,
    Editor,
    GameOver,
    EndpointPicker,
    ImportPreview,
    AnswerCheck,
    Menu,
    /// A dialog in which a text field has the focus.
    TextInput,
}

impl KeyContext {
    pub const ALL: &[KeyContext] = &[
        KeyContext::Welcome,
        KeyContext::Viewer,
        KeyContext::Playback,
        KeyContext::Game,
        KeyContext::Editor,
        KeyContext::GameOver,
        KeyContext::EndpointPicker,
        KeyContext::ImportPreview,
        KeyContext::AnswerCheck,
        KeyContext::Menu,
        KeyContext::TextInput,
    ];
}

/// One line of the help dialog: related keys, each with its command.
pub struct Binding {
    contexts: &'static [KeyContext],
    pub description: MessageKey,
    pub keys: &'static [(Key, Command)],
}

impl Binding {
    pub(super) const fn new(
        contexts: &'static [KeyContext],
        description: MessageKey,
        keys: &'static [(Key, Command)],
    ) -> Binding {
        Binding {
            contexts,
            description,
            keys,
        }
    }

    pub fn format_keys(&self) -> String {
        let keys = self.keys.iter().map(|(key, _)| key);
        match self.keys {
            [(Key::Arrow(_), _), ..] => message!("window-key-arrows"),
            [(Key::Char('1'), _), ..] => message!("window-key-digits"),
            _ if self.keys.len() == DIRECTION_KEY_COUNT => keys.format(KEY_SEPARATOR).to_string(),
            _ => keys.take(LABEL_KEY_COUNT).join(KEY_SEPARATOR),
        }
    }

    /// Returns the command if all keys have the same one.
    pub fn get_common_command(&self) -> Option<Command> {
        self.keys.iter().map(|(_, command)| *command).all_equal_value().ok()
    }
}

/// One section of the help dialog.
pub struct BindingGroup {
    pub title: MessageKey,
    pub(super) bindings: &'static [Binding],
}

impl BindingGroup {
    pub fn iter_bindings(&self, context: KeyContext) -> impl Iterator<Item = &'static Binding> + use<> {
        self.bindings
            .iter()
            .filter(move |binding| binding.contexts.contains(&context))
    }
}
