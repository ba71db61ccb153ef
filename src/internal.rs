//! The private items that the tests and the benchmark in `tests/` need. They are not part of the API.

pub mod app {
    pub use crate::app::{App, InputController, Stage};

    pub mod script {
        pub use crate::app::script::Script;
    }
}

pub mod draw {
    pub use crate::draw::{
        Canvas, ClipboardImage, MazeStyle, PaletteColor, Point, Rect, Surface, TextStyle, Theme, Typeface, View,
        WallStyle,
    };
}

pub mod embedded_maze {
    pub use crate::embedded_maze::EmbeddedMaze;
}

pub mod export {
    pub use crate::export::{
        Symbols, TextFormat, parse_symbols, write_maze, write_plain_png, write_summary, write_triples,
    };

    pub mod atomic {
        pub use crate::export::atomic::create_unique_file;
    }
}

pub mod game_over {
    pub use crate::game_over::GameOverScreen;
}

pub mod import {
    pub use crate::import::{
        EndpointOption, ImportAmbiguity, ImportedMaze, MazeSource, ReadOptions, read_answer, read_maze,
    };
}

pub mod init {
    pub use crate::init::fit_window_size;

    pub mod keyboard {
        pub use crate::init::keyboard::{Backend, KeyCode, Keyboard, RawKeyEvent};
    }

    pub mod mouse {
        pub use crate::init::mouse::Mouse;
    }
}

pub mod locale {
    pub use crate::locale::Language;
}

pub mod path {
    pub use crate::path::all_paths::visit_all_paths;
    pub use crate::path::check::Verdict;
}

pub mod report {
    pub use crate::report::{
        Experiment, Figure, FigureStage, ImageFormat, MazeCase, TableFormat, TableRows, Worksheets,
    };
}

pub mod runner {
    pub use crate::runner::{Counts, DirectionState, DisplayedLine, FrontierEntry, Run, RunState};
}

pub mod screens {
    pub use crate::screens::{EditorScreen, GameScreen, ImportPreview, PlaybackScreen, Screen};
}

pub mod ui {
    pub use crate::ui::{Control, iter_active_controls};

    pub mod bindings {
        pub use crate::ui::bindings::{KeyContext, iter_bindings};
    }

    pub mod command {
        pub use crate::ui::command::{
            Command, DialogCommand, DialogKind, EditorCommand, ExportCommand, FormCommand, PathPurpose,
            PlaybackCommand, RecipeCommand, SettingsCommand, Tool, ViewportCommand, WindowCommand,
        };
    }

    pub mod command_names {
        pub use crate::ui::command_names::{COMMAND_NAMES, PARAMETERIZED_COMMAND_NAMES, find_command_by_name};
    }

    pub mod input {
        pub use crate::ui::input::{InputEvent, Key, MouseButton, SystemReply, SystemRequest};
    }
}

pub mod workspace {
    pub use crate::workspace::{Game, PreferenceStore, SaveQueue, Settings, Transition, Workspace};
}
