//! The names by which `capture --keys` refers to commands. Scripts depend on them, so they are not translated.

use super::command::{
    Activity, Command, DialogCommand, DialogKind, DocumentCommand, EditorCommand, ExportCommand, GameCommand,
    PlaybackCommand, RecipeCommand, SettingsCommand, ViewportCommand, WindowCommand,
};

pub const COMMAND_NAMES: &[(&str, Command)] = &[
    ("generate", Command::Recipe(RecipeCommand::Generate)),
    ("remake", Command::Recipe(RecipeCommand::Regenerate)),
    ("smaller", Command::Recipe(RecipeCommand::DecreaseSize)),
    ("larger", Command::Recipe(RecipeCommand::IncreaseSize)),
    ("fewer-loops", Command::Recipe(RecipeCommand::DecreaseDensityOrLoops)),
    ("more-loops", Command::Recipe(RecipeCommand::IncreaseDensityOrLoops)),
    ("raw", Command::Recipe(RecipeCommand::ToggleRawScatter)),
    ("empty", Command::Document(DocumentCommand::CreateEmpty)),
    ("open", Command::Document(DocumentCommand::OpenFile)),
    ("paste", Command::Document(DocumentCommand::Paste)),
    ("maze-before", Command::Document(DocumentCommand::ShowPrevious)),
    ("maze-after", Command::Document(DocumentCommand::ShowNext)),
    ("undo", Command::Document(DocumentCommand::Undo)),
    ("redo", Command::Document(DocumentCommand::Redo)),
    ("build", Command::Start(Activity::Build)),
    ("solve", Command::Start(Activity::Solve)),
    ("start-race", Command::Start(Activity::Race)),
    ("play", Command::Start(Activity::Play)),
    ("edit", Command::Start(Activity::Edit)),
    ("generator-menu", Command::OpenDialog(DialogKind::GeneratorMenu)),
    ("size-menu", Command::OpenDialog(DialogKind::SizeMenu)),
    ("solver-menu", Command::OpenDialog(DialogKind::SolverMenu)),
    ("race", Command::OpenDialog(DialogKind::RaceMenu)),
    ("view-menu", Command::OpenDialog(DialogKind::ViewMenu)),
    ("sheets", Command::OpenDialog(DialogKind::WorksheetMenu)),
    ("type", Command::OpenDialog(DialogKind::TextInput)),
    ("help", Command::OpenDialog(DialogKind::Help)),
    ("toggle", Command::Dialog(DialogCommand::ToggleSelectedRow)),
    ("erase", Command::Dialog(DialogCommand::DeleteCharacter)),
    ("pause", Command::Playback(PlaybackCommand::TogglePause)),
    ("step-back", Command::Playback(PlaybackCommand::StepBack)),
    ("step-on", Command::Playback(PlaybackCommand::StepForward)),
    ("level-back", Command::Playback(PlaybackCommand::LevelBack)),
    ("level-on", Command::Playback(PlaybackCommand::LevelForward)),
    ("slower", Command::Playback(PlaybackCommand::DecreaseSpeed)),
    ("faster", Command::Playback(PlaybackCommand::IncreaseSpeed)),
    ("start", Command::Playback(PlaybackCommand::SeekToStart)),
    ("finish", Command::Playback(PlaybackCommand::SeekToEnd)),
    ("scrub", Command::Playback(PlaybackCommand::Scrub)),
    ("next-view", Command::Settings(SettingsCommand::CycleView)),
    ("walls", Command::Settings(SettingsCommand::CycleWallStyle)),
    ("theme", Command::Settings(SettingsCommand::CycleTheme)),
    ("diagonals", Command::Settings(SettingsCommand::CycleDiagonalRule)),
    ("node", Command::Viewport(ViewportCommand::ToggleCursor)),
    ("zoom-in", Command::Viewport(ViewportCommand::ZoomIn)),
    ("zoom-out", Command::Viewport(ViewportCommand::ZoomOut)),
    ("fit", Command::Viewport(ViewportCommand::ZoomToFit)),
    ("hint", Command::Game(GameCommand::ShowHint)),
    ("fog", Command::Game(GameCommand::ToggleFog)),
    ("junctions", Command::Game(GameCommand::ToggleRunToJunctions)),
    ("give-up", Command::Game(GameCommand::GiveUp)),
    ("restart", Command::Game(GameCommand::Restart)),
    ("draw", Command::Editor(EditorCommand::ToggleDrawing)),
    ("figure", Command::Export(ExportCommand::SaveFigure)),
    ("copy", Command::Export(ExportCommand::CopyFigure)),
    ("gif", Command::Export(ExportCommand::SaveAnimation)),
    ("save-maze", Command::Export(ExportCommand::SaveMaze)),
    ("save-sheets", Command::Export(ExportCommand::SaveWorksheets)),
    ("capture", Command::Window(WindowCommand::SaveScreenshot)),
    ("show-folder", Command::Window(WindowCommand::ShowSavedFile)),
    ("accept", Command::Accept),
    ("back", Command::Back),
    ("quit", Command::Quit),
    ("nothing", Command::NoOp),
];

/// The commands that have a parameter, which a name alone cannot supply.
pub const PARAMETERIZED_COMMAND_NAMES: &[&str] =
    &["jump", "move", "point-at", "use", "take", "touch", "choose", "typed"];

pub fn find_command_by_name(name: &str) -> Option<Command> {
    let (_, command) = COMMAND_NAMES.iter().find(|(candidate, _)| *candidate == name)?;
    Some(*command)
}
