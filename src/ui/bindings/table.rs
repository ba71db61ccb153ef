//! The key bindings, in the order in which the help dialog lists them.

use super::binding::KeyContext::{
    AnswerCheck, Editor, EndpointPicker, Game, GameOver, ImportPreview, Menu, Playback, TextInput, Viewer, Welcome,
};
use super::binding::{Binding, BindingGroup, KeyContext};
use crate::locale::MessageKey;
use crate::maze::Direction;
use crate::ui::command::{
    Activity, CaretMotion, Command, DialogCommand, DialogKind, DocumentCommand, EditorCommand, ExportCommand,
    GameCommand, PlaybackCommand, PreviewCommand, PreviewTool, RecipeCommand, SettingsCommand, TextCommand, Tool,
    ViewportCommand, WindowCommand,
};
use crate::ui::input::Key;

pub const BINDING_GROUPS: &[BindingGroup] = &[
    BindingGroup {
        title: MessageKey("window-help-group-creation"),
        bindings: CREATION_BINDINGS,
    },
    BindingGroup {
        title: MessageKey("window-help-group-solving"),
        bindings: SOLVER_BINDINGS,
    },
    BindingGroup {
        title: MessageKey("window-help-group-playback"),
        bindings: PLAYBACK_BINDINGS,
    },
    BindingGroup {
        title: MessageKey("window-help-group-game"),
        bindings: GAME_BINDINGS,
    },
    BindingGroup {
        title: MessageKey("window-help-group-editor"),
        bindings: EDITOR_BINDINGS,
    },
    BindingGroup {
        title: MessageKey("window-help-group-view"),
        bindings: VIEW_BINDINGS,
    },
    BindingGroup {
        title: MessageKey("window-help-group-export"),
        bindings: EXPORT_BINDINGS,
    },
    BindingGroup {
        title: MessageKey("window-help-group-general"),
        bindings: GENERAL_BINDINGS,
    },
];

const VIEWING: &[KeyContext] = &[Viewer, Playback];
const TIMELINE_SCREENS: &[KeyContext] = &[Playback, AnswerCheck];
const ZOOMABLE_SCREENS: &[KeyContext] = &[Viewer, Playback, Game, Editor, EndpointPicker, ImportPreview];
const DOCUMENT_SCREENS: &[KeyContext] = &[Welcome, Viewer, Playback, Game, Editor, GameOver, AnswerCheck];
const ALL_BUT_TEXT_INPUT: &[KeyContext] = &[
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
];

const ARROW_KEYS: &[(Key, Command)] = &[
    (Key::Arrow(Direction::Up), Command::Move(Direction::Up)),
    (Key::Arrow(Direction::Down), Command::Move(Direction::Down)),
    (Key::Arrow(Direction::Left), Command::Move(Direction::Left)),
    (Key::Arrow(Direction::Right), Command::Move(Direction::Right)),
];

const SEEK_KEYS: &[(Key, Command)] = &[
    (Key::Char('1'), Command::Playback(PlaybackCommand::SeekToPermille(100))),
    (Key::Char('2'), Command::Playback(PlaybackCommand::SeekToPermille(200))),
    (Key::Char('3'), Command::Playback(PlaybackCommand::SeekToPermille(300))),
    (Key::Char('4'), Command::Playback(PlaybackCommand::SeekToPermille(400))),
    (Key::Char('5'), Command::Playback(PlaybackCommand::SeekToPermille(500))),
    (Key::Char('6'), Command::Playback(PlaybackCommand::SeekToPermille(600))),
    (Key::Char('7'), Command::Playback(PlaybackCommand::SeekToPermille(700))),
    (Key::Char('8'), Command::Playback(PlaybackCommand::SeekToPermille(800))),
    (Key::Char('9'), Command::Playback(PlaybackCommand::SeekToPermille(900))),
];

#[rustfmt::skip]
const FLOOR_KEYS: &[(Key, Command)] = &[
    (Key::Char('1'), Command::Editor(EditorCommand::ApplyTool(Tool::Floor(1)))),
    (Key::Char('2'), Command::Editor(EditorCommand::ApplyTool(Tool::Floor(2)))),
    (Key::Char('3'), Command::Editor(EditorCommand::ApplyTool(Tool::Floor(3)))),
    (Key::Char('4'), Command::Editor(EditorCommand::ApplyTool(Tool::Floor(4)))),
    (Key::Char('5'), Command::Editor(EditorCommand::ApplyTool(Tool::Floor(5)))),
    (Key::Char('6'), Command::Editor(EditorCommand::ApplyTool(Tool::Floor(6)))),
    (Key::Char('7'), Command::Editor(EditorCommand::ApplyTool(Tool::Floor(7)))),
    (Key::Char('8'), Command::Editor(EditorCommand::ApplyTool(Tool::Floor(8)))),
    (Key::Char('9'), Command::Editor(EditorCommand::ApplyTool(Tool::Floor(9)))),
];

#[rustfmt::skip]
const TEXT_KEYS: &[(Key, Command)] = &[
    (Key::Backspace, Command::Text(TextCommand::Delete(CaretMotion::Left))),
    (Key::Delete, Command::Text(TextCommand::Delete(CaretMotion::Right))),
    (Key::Arrow(Direction::Left), Command::Text(TextCommand::MoveCaret(CaretMotion::Left))),
    (Key::Arrow(Direction::Right), Command::Text(TextCommand::MoveCaret(CaretMotion::Right))),
    (Key::Home, Command::Text(TextCommand::MoveCaret(CaretMotion::Start))),
    (Key::End, Command::Text(TextCommand::MoveCaret(CaretMotion::End))),
    (Key::ShiftArrow(Direction::Left), Command::Text(TextCommand::ExtendSelection(CaretMotion::Left))),
    (Key::ShiftArrow(Direction::Right), Command::Text(TextCommand::ExtendSelection(CaretMotion::Right))),
    (Key::ShiftHome, Command::Text(TextCommand::ExtendSelection(CaretMotion::Start))),
    (Key::ShiftEnd, Command::Text(TextCommand::ExtendSelection(CaretMotion::End))),
    (Key::Ctrl('a'), Command::Text(TextCommand::SelectAll)),
    (Key::Ctrl('c'), Command::Text(TextCommand::Copy)),
    (Key::Ctrl('x'), Command::Text(TextCommand::Cut)),
    (Key::Ctrl('v'), Command::Document(DocumentCommand::Paste)),
    (Key::Ctrl('o'), Command::Document(DocumentCommand::OpenFile)),
    (Key::Arrow(Direction::Up), Command::Move(Direction::Up)),
    (Key::Arrow(Direction::Down), Command::Move(Direction::Down)),
];

#[rustfmt::skip]
const CREATION_BINDINGS: &[Binding] = &[
    Binding::new(&[Welcome, GameOver, AnswerCheck], MessageKey("window-help-new-maze"), &[
        (Key::Char('g'), Command::Recipe(RecipeCommand::Generate)),
    ]),
    Binding::new(VIEWING, MessageKey("window-help-new-maze"), &[
        (Key::Char('g'), Command::Recipe(RecipeCommand::Generate)),
        (Key::Char('r'), Command::Recipe(RecipeCommand::Generate)),
    ]),
    Binding::new(VIEWING, MessageKey("window-help-generator-menu"), &[
        (Key::Char('m'), Command::OpenDialog(DialogKind::GeneratorMenu)),
    ]),
    Binding::new(VIEWING, MessageKey("window-help-size-menu"), &[
        (Key::Char('z'), Command::OpenDialog(DialogKind::SizeMenu)),
    ]),
    Binding::new(VIEWING, MessageKey("window-help-resize"), &[
        (Key::Char('-'), Command::Recipe(RecipeCommand::DecreaseSize)),
        (Key::Char('+'), Command::Recipe(RecipeCommand::IncreaseSize)),
        (Key::Char('='), Command::Recipe(RecipeCommand::IncreaseSize)),
    ]),
    Binding::new(VIEWING, MessageKey("window-help-openness"), &[
        (Key::Char('['), Command::Recipe(RecipeCommand::DecreaseDensityOrLoops)),
        (Key::Char(']'), Command::Recipe(RecipeCommand::IncreaseDensityOrLoops)),
    ]),
    Binding::new(VIEWING, MessageKey("window-help-raw-scatter"), &[
        (Key::Char('u'), Command::Recipe(RecipeCommand::ToggleRawScatter)),
    ]),
    Binding::new(VIEWING, MessageKey("window-help-build"), &[
        (Key::Char('b'), Command::Start(Activity::Build)),
    ]),
    Binding::new(&[Viewer, Playback, AnswerCheck], MessageKey("window-help-edit"), &[
        (Key::Char('e'), Command::Start(Activity::Edit)),
    ]),
    Binding::new(DOCUMENT_SCREENS, MessageKey("window-help-empty-grid"), &[
        (Key::Ctrl('n'), Command::OpenDialog(DialogKind::EmptyGrid)),
    ]),
    Binding::new(DOCUMENT_SCREENS, MessageKey("window-help-text-input"), &[
        (Key::Char('/'), Command::OpenDialog(DialogKind::TextInput)),
    ]),
    Binding::new(DOCUMENT_SCREENS, MessageKey("window-help-open-file"), &[
        (Key::Ctrl('o'), Command::Document(DocumentCommand::OpenFile)),
    ]),
    Binding::new(DOCUMENT_SCREENS, MessageKey("window-help-paste-maze"), &[
        (Key::Ctrl('v'), Command::Document(DocumentCommand::Paste)),
    ]),
    Binding::new(DOCUMENT_SCREENS, MessageKey("window-help-previous-maze"), &[
        (Key::AltArrow(Direction::Left), Command::Document(DocumentCommand::ShowPrevious)),
    ]),
    Binding::new(DOCUMENT_SCREENS, MessageKey("window-help-previous-maze"), &[
        (Key::Backspace, Command::Document(DocumentCommand::ShowPrevious)),
    ]),
    Binding::new(DOCUMENT_SCREENS, MessageKey("window-help-next-maze"), &[
        (Key::AltArrow(Direction::Right), Command::Document(DocumentCommand::ShowNext)),
    ]),
];

#[rustfmt::skip]
const SOLVER_BINDINGS: &[Binding] = &[
    Binding::new(&[Viewer, Playback, GameOver, AnswerCheck], MessageKey("window-help-solve"), &[
        (Key::Char('s'), Command::Start(Activity::Solve)),
    ]),
    Binding::new(VIEWING, MessageKey("window-help-solver-menu"), &[
        (Key::Char('a'), Command::OpenDialog(DialogKind::SolverMenu)),
    ]),
    Binding::new(VIEWING, MessageKey("window-help-race-menu"), &[
        (Key::Char('x'), Command::OpenDialog(DialogKind::RaceMenu)),
    ]),
    Binding::new(VIEWING, MessageKey("window-help-diagonal-rule"), &[
        (Key::Char('d'), Command::Settings(SettingsCommand::CycleDiagonalRule)),
    ]),
    Binding::new(&[Viewer, Playback, Editor, GameOver, AnswerCheck], MessageKey("window-help-check"), &[
        (Key::Char('k'), Command::OpenDialog(DialogKind::Answer)),
    ]),
    Binding::new(&[Welcome, Viewer, Playback, GameOver, AnswerCheck], MessageKey("window-help-play"), &[
        (Key::Char('p'), Command::Start(Activity::Play)),
    ]),
];

#[rustfmt::skip]
const PLAYBACK_BINDINGS: &[Binding] = &[
    Binding::new(TIMELINE_SCREENS, MessageKey("window-help-pause"), &[
        (Key::Char(' '), Command::Playback(PlaybackCommand::TogglePause)),
    ]),
    Binding::new(TIMELINE_SCREENS, MessageKey("window-help-step"), &[
        (Key::Char(','), Command::Playback(PlaybackCommand::StepBack)),
        (Key::Char('.'), Command::Playback(PlaybackCommand::StepForward)),
    ]),
    Binding::new(&[Playback], MessageKey("window-help-level"), &[
        (Key::PgUp, Command::Playback(PlaybackCommand::LevelBack)),
        (Key::PgDn, Command::Playback(PlaybackCommand::LevelForward)),
    ]),
    Binding::new(TIMELINE_SCREENS, MessageKey("window-help-speed"), &[
        (Key::Char('<'), Command::Playback(PlaybackCommand::DecreaseSpeed)),
        (Key::Char('>'), Command::Playback(PlaybackCommand::IncreaseSpeed)),
    ]),
    Binding::new(TIMELINE_SCREENS, MessageKey("window-help-seek-start"), &[
        (Key::Home, Command::Playback(PlaybackCommand::SeekToStart)),
    ]),
    Binding::new(TIMELINE_SCREENS, MessageKey("window-help-seek-end"), &[
        (Key::End, Command::Playback(PlaybackCommand::SeekToEnd)),
        (Key::Enter, Command::Playback(PlaybackCommand::SeekToEnd)),
    ]),
    Binding::new(TIMELINE_SCREENS, MessageKey("window-help-seek-tenths"), SEEK_KEYS),
];

#[rustfmt::skip]
const GAME_BINDINGS: &[Binding] = &[
    Binding::new(&[Game], MessageKey("window-help-move"), ARROW_KEYS),
    Binding::new(&[Game], MessageKey("window-help-move"), &[
        (Key::Char('w'), Command::Move(Direction::Up)),
        (Key::Char('a'), Command::Move(Direction::Left)),
        (Key::Char('s'), Command::Move(Direction::Down)),
        (Key::Char('d'), Command::Move(Direction::Right)),
    ]),
    Binding::new(&[Game], MessageKey("window-help-move-diagonally-up"), &[
        (Key::Home, Command::Move(Direction::UpLeft)),
        (Key::PgUp, Command::Move(Direction::UpRight)),
    ]),
    Binding::new(&[Game], MessageKey("window-help-move-diagonally-down"), &[
        (Key::End, Command::Move(Direction::DownLeft)),
        (Key::PgDn, Command::Move(Direction::DownRight)),
    ]),
    Binding::new(&[Game], MessageKey("window-help-hint"), &[
        (Key::Char('h'), Command::Game(GameCommand::ShowHint)),
    ]),
    Binding::new(&[Game], MessageKey("window-help-junctions"), &[
        (Key::Char('j'), Command::Game(GameCommand::ToggleRunToJunctions)),
    ]),
    Binding::new(&[Game], MessageKey("window-help-fog"), &[
        (Key::Char('v'), Command::Game(GameCommand::ToggleFog)),
    ]),
    Binding::new(&[Game], MessageKey("window-help-restart"), &[
        (Key::Char('r'), Command::Game(GameCommand::Restart)),
    ]),
    Binding::new(&[Game], MessageKey("window-help-give-up"), &[
        (Key::Char('u'), Command::Game(GameCommand::GiveUp)),
    ]),
];

#[rustfmt::skip]
const EDITOR_BINDINGS: &[Binding] = &[
    Binding::new(&[Editor, EndpointPicker, ImportPreview, Menu], MessageKey("window-help-move-cursor"), ARROW_KEYS),
    Binding::new(&[Editor], MessageKey("window-help-wall"), &[
        (Key::Char(' '), Command::Editor(EditorCommand::ApplyTool(Tool::Wall))),
    ]),
    Binding::new(&[Editor], MessageKey("window-help-floor"), FLOOR_KEYS),
    Binding::new(&[Editor], MessageKey("window-help-draw"), &[
        (Key::Char('d'), Command::Editor(EditorCommand::ToggleDrawing)),
    ]),
    Binding::new(&[Editor], MessageKey("window-help-entrance"), &[
        (Key::Char('s'), Command::Editor(EditorCommand::ApplyTool(Tool::Entrance))),
    ]),
    Binding::new(&[Editor], MessageKey("window-help-exit"), &[
        (Key::Char('e'), Command::Editor(EditorCommand::ApplyTool(Tool::Exit))),
    ]),
    Binding::new(&[Editor], MessageKey("window-help-goal"), &[
        (Key::Char('g'), Command::Editor(EditorCommand::ApplyTool(Tool::Goal))),
    ]),
    Binding::new(&[Editor], MessageKey("window-help-undo"), &[
        (Key::Char('z'), Command::Document(DocumentCommand::Undo)),
        (Key::Ctrl('z'), Command::Document(DocumentCommand::Undo)),
    ]),
    Binding::new(&[Editor], MessageKey("window-help-redo"), &[
        (Key::Char('y'), Command::Document(DocumentCommand::Redo)),
        (Key::Ctrl('y'), Command::Document(DocumentCommand::Redo)),
        (Key::CtrlShift('z'), Command::Document(DocumentCommand::Redo)),
    ]),
    Binding::new(VIEWING, MessageKey("window-help-undo-redo"), &[
        (Key::Ctrl('z'), Command::Document(DocumentCommand::Undo)),
        (Key::Ctrl('y'), Command::Document(DocumentCommand::Redo)),
        (Key::CtrlShift('z'), Command::Document(DocumentCommand::Redo)),
    ]),
    Binding::new(&[Editor, Menu, TextInput], MessageKey("window-help-accept"), &[
        (Key::Enter, Command::Accept),
    ]),
    Binding::new(&[EndpointPicker], MessageKey("window-help-pick-cell"), &[
        (Key::Enter, Command::Accept),
        (Key::Char(' '), Command::Accept),
    ]),
    Binding::new(&[Viewer], MessageKey("preview-help-link"), &[
        (Key::Ctrl('i'), Command::Document(DocumentCommand::CorrectReading)),
    ]),
    Binding::new(&[ImportPreview], MessageKey("preview-help-tool"), &[
        (Key::Char('1'), Command::Preview(PreviewCommand::SelectTool(PreviewTool::FlipCell))),
        (Key::Char('2'), Command::Preview(PreviewCommand::SelectTool(PreviewTool::Entrance))),
        (Key::Char('3'), Command::Preview(PreviewCommand::SelectTool(PreviewTool::Exit))),
        (Key::Char('4'), Command::Preview(PreviewCommand::SelectTool(PreviewTool::WallColor))),
        (Key::Char('5'), Command::Preview(PreviewCommand::SelectTool(PreviewTool::TopLeft))),
        (Key::Char('6'), Command::Preview(PreviewCommand::SelectTool(PreviewTool::BottomRight))),
    ]),
    Binding::new(&[ImportPreview], MessageKey("preview-help-apply"), &[
        (Key::Char(' '), Command::Preview(PreviewCommand::ApplyTool)),
    ]),
    Binding::new(&[ImportPreview], MessageKey("preview-help-columns"), &[
        (Key::Char('['), Command::Preview(PreviewCommand::AddColumns(-1))),
        (Key::Char(']'), Command::Preview(PreviewCommand::AddColumns(1))),
    ]),
    Binding::new(&[ImportPreview], MessageKey("preview-help-rows"), &[
        (Key::Char(','), Command::Preview(PreviewCommand::AddRows(-1))),
        (Key::Char('.'), Command::Preview(PreviewCommand::AddRows(1))),
    ]),
    Binding::new(&[ImportPreview], MessageKey("preview-help-open"), &[(Key::Enter, Command::Accept)]),
    Binding::new(&[Menu], MessageKey("window-help-toggle-row"), &[
        (Key::Char(' '), Command::Dialog(DialogCommand::ToggleSelectedRow)),
    ]),
    Binding::new(&[TextInput], MessageKey("window-help-edit-text"), TEXT_KEYS),
];

#[rustfmt::skip]
const VIEW_BINDINGS: &[Binding] = &[
    Binding::new(&[Welcome], MessageKey("window-help-show-maze"), &[
        (Key::Enter, Command::Accept),
    ]),
    Binding::new(VIEWING, MessageKey("window-help-next-view"), &[
        (Key::Char('v'), Command::Settings(SettingsCommand::CycleView)),
    ]),
    Binding::new(&[Viewer, Playback, Game, Editor, GameOver, AnswerCheck], MessageKey("window-help-wall-style"), &[
        (Key::Char('l'), Command::Settings(SettingsCommand::CycleWallStyle)),
    ]),
    Binding::new(VIEWING, MessageKey("window-help-cursor"), &[
        (Key::Char('n'), Command::Viewport(ViewportCommand::ToggleCursor)),
    ]),
    Binding::new(VIEWING, MessageKey("window-help-pan"), ARROW_KEYS),
    Binding::new(ZOOMABLE_SCREENS, MessageKey("window-help-zoom"), &[
        (Key::Char('i'), Command::Viewport(ViewportCommand::ZoomIn)),
        (Key::Char('o'), Command::Viewport(ViewportCommand::ZoomOut)),
    ]),
    Binding::new(ZOOMABLE_SCREENS, MessageKey("window-help-zoom-to-fit"), &[
        (Key::Char('0'), Command::Viewport(ViewportCommand::ZoomToFit)),
    ]),
    Binding::new(ALL_BUT_TEXT_INPUT, MessageKey("window-help-theme"), &[
        (Key::Char('t'), Command::Settings(SettingsCommand::CycleTheme)),
    ]),
    Binding::new(DOCUMENT_SCREENS, MessageKey("window-help-lecture"), &[
        (Key::F11, Command::Settings(SettingsCommand::ToggleLectureLayout)),
    ]),
    Binding::new(KeyContext::ALL, MessageKey("window-help-text-size"), &[
        (Key::Ctrl('-'), Command::Settings(SettingsCommand::DecreaseTextSize)),
        (Key::Ctrl('+'), Command::Settings(SettingsCommand::IncreaseTextSize)),
        (Key::Ctrl('='), Command::Settings(SettingsCommand::IncreaseTextSize)),
    ]),
];

#[rustfmt::skip]
const EXPORT_BINDINGS: &[Binding] = &[
    Binding::new(DOCUMENT_SCREENS, MessageKey("export-dialog-help"), &[
        (Key::Ctrl('e'), Command::OpenDialog(DialogKind::Export)),
    ]),
    Binding::new(ALL_BUT_TEXT_INPUT, MessageKey("window-help-screenshot"), &[
        (Key::Char('c'), Command::Window(WindowCommand::SaveScreenshot)),
        (Key::F12, Command::Window(WindowCommand::SaveScreenshot)),
    ]),
    Binding::new(ALL_BUT_TEXT_INPUT, MessageKey("window-help-figure"), &[
        (Key::Char('f'), Command::Export(ExportCommand::SaveFigure)),
    ]),
    Binding::new(DOCUMENT_SCREENS, MessageKey("window-help-copy-figure"), &[
        (Key::Ctrl('c'), Command::Export(ExportCommand::CopyFigure)),
    ]),
    Binding::new(&[Menu], MessageKey("window-help-copy-figure"), &[
        (Key::Ctrl('c'), Command::Export(ExportCommand::CopyFigure)),
    ]),
    Binding::new(VIEWING, MessageKey("window-help-animation"), &[
        (Key::Char('j'), Command::Export(ExportCommand::SaveAnimation)),
    ]),
    Binding::new(&[Viewer, Playback, Editor], MessageKey("window-help-save-maze"), &[
        (Key::Ctrl('s'), Command::Export(ExportCommand::SaveMaze)),
        (Key::Char('w'), Command::Export(ExportCommand::SaveMaze)),
    ]),
    Binding::new(&[Game, GameOver, AnswerCheck], MessageKey("window-help-save-maze"), &[
        (Key::Ctrl('s'), Command::Export(ExportCommand::SaveMaze)),
    ]),
    Binding::new(VIEWING, MessageKey("window-help-worksheets"), &[
        (Key::Ctrl('p'), Command::OpenDialog(DialogKind::WorksheetMenu)),
    ]),
];

#[rustfmt::skip]
const GENERAL_BINDINGS: &[Binding] = &[
    Binding::new(ALL_BUT_TEXT_INPUT, MessageKey("window-help-settings"), &[
        (Key::Ctrl(','), Command::OpenDialog(DialogKind::Settings)),
    ]),
    Binding::new(ALL_BUT_TEXT_INPUT, MessageKey("window-help-help"), &[
        (Key::Char('?'), Command::OpenDialog(DialogKind::Help)),
        (Key::F1, Command::OpenDialog(DialogKind::Help)),
    ]),
    Binding::new(KeyContext::ALL, MessageKey("window-help-back"), &[
        (Key::Esc, Command::Back),
    ]),
    Binding::new(ALL_BUT_TEXT_INPUT, MessageKey("window-help-quit"), &[
        (Key::Char('q'), Command::Quit),
        (Key::Ctrl('q'), Command::Quit),
    ]),
    Binding::new(&[TextInput], MessageKey("window-help-quit"), &[
        (Key::Ctrl('q'), Command::Quit),
    ]),
];
