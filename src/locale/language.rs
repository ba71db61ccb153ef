//! The languages of the catalog, and which of them a thread formats its messages in.

use std::cell::Cell;
use std::fmt;

use clap::ValueEnum;

thread_local! {
    /// It is per thread, so that a background export can use another language than the window.
    static CURRENT_LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Language {
    #[default]
    #[value(name = "en")]
    English,
    /// Simplified Chinese.
    #[value(name = "zh")]
    Chinese,
}

impl fmt::Display for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let value = self.to_possible_value().expect("no language is skipped");
        formatter.pad(value.get_name())
    }
}

impl Language {
    /// The language of the calling thread, which is English at first.
    pub fn get_current() -> Language {
        CURRENT_LANGUAGE.get()
    }

    /// Chinese if the system's locale is any kind of Chinese, and otherwise English.
    pub fn from_system_locale() -> Language {
        match sys_locale::get_locale() {
            Some(locale) if locale.starts_with("zh") => Language::Chinese,
            _ => Language::English,
        }
    }

    /// Makes this the language of the calling thread. The window does so when its setting changes.
    pub fn set_as_current(self) {
        CURRENT_LANGUAGE.set(self);
    }

    /// Runs `task` with this language as the current one. Threads that `task` uses do not inherit it.
    pub fn run_task<T>(self, task: impl FnOnce() -> T) -> T {
        let previous_language = CURRENT_LANGUAGE.replace(self);
        let result = task();
        CURRENT_LANGUAGE.set(previous_language);
        result
    }
}
