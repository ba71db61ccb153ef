//! Everything that a user can ask for. Keys, buttons and scripts all produce a [`Command`].
//!
//! Commands are nested by topic, so that the handler of a topic can match its commands exhaustively.

use crate::draw::Theme;
use crate::locale::Language;
use crate::maze::{Direction, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::From)]
pub enum Command {
    Recipe(RecipeCommand),
    Document(DocumentCommand),
    Start(Activity),
    OpenDialog(DialogKind),
    Dialog(DialogCommand),
    Form(FormCommand),
    Text(TextCommand),
    /// Gives the keyboard focus to the text field with this index in its dialog.
    #[from(skip)]
    FocusField(usize),
    Playback(PlaybackCommand),
    Settings(SettingsCommand),
    Viewport(ViewportCommand),
    Game(GameCommand),
    Editor(EditorCommand),
    Preview(PreviewCommand),
    Export(ExportCommand),
    Window(WindowCommand),
    /// Moves the player, the cursor, the selected row or the camera.
    Move(Direction),
    Accept,
    Back,
    Quit,
    /// The command of a control that only keeps a click from the controls beneath it.
    NoOp,
}

/// Changes the recipe for the next maze, and generates that maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecipeCommand {
    /// Advances to the next seed.
    Generate,
    /// Keeps the recipe as it is, after a menu has changed it.
    Regenerate,
    DecreaseSize,
    IncreaseSize,
    /// Openness is the wall density for the scatter generator, and the share of loops for all others.
    DecreaseDensityOrLoops,
    IncreaseDensityOrLoops,
    ToggleRawScatter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DocumentCommand {
    CreateEmpty,
    /// Opens the maze with this index in the list of recent mazes.
    OpenRecent(usize),
    OpenFile,
    Paste,
    /// Shows the picture from which the current maze was read in the import preview.
    CorrectReading,
    ShowPrevious,
    ShowNext,
    Undo,
    Redo,
}

/// Something to do with the current maze, on a screen of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// Plays back the generation of the maze.
    Build,
    Solve,
    Race,
    Play,
    Edit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogKind {
    GeneratorMenu,
    SizeMenu,
    SolverMenu,
    RaceMenu,
    ViewMenu,
    SpeedMenu,
    SaveMenu,
    WorksheetMenu,
    Export,
    TextInput,
    EmptyGrid,
    Answer,
    Settings,
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogCommand {
    /// Activates the row at `index`. For a row with a value, `offset` is -1 for the previous value and 1 for the next.
    ActivateRow {
        index: usize,
        offset: i32,
    },
    ToggleSelectedRow,
    /// Scrolls a list by this many rows. Positive is down.
    Scroll(i32),
    /// Switches the dialog's only on/off option.
    SetOption(bool),
    /// Asks for a file or a directory.
    ChoosePath(PathPurpose),
    /// In the file browser, shows the directory with this index among its shortcuts.
    ShowShortcut(usize),
    ShowParentDirectory,
    /// Unlike `Back`, it closes the dialog even while one of its menus is open.
    Close,
}

/// The controls of the Export dialog. A field's index counts within the current tab.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormCommand {
    SelectTab(usize),
    /// Opens or closes the menu of the field with this index.
    ToggleMenu(usize),
    Choose {
        field_index: usize,
        choice_index: usize,
    },
    StopPreview,
    CopyCommandLine,
}

/// What a file or a directory is chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathPurpose {
    Maze,
    Answer,
    OutputDirectory,
}

/// Edits the text field that has the keyboard focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextCommand {
    InsertCharacter(char),
    /// Deletes the selection or, if there is none, the text that the motion passes over.
    Delete(CaretMotion),
    MoveCaret(CaretMotion),
    ExtendSelection(CaretMotion),
    SelectAll,
    Copy,
    Cut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaretMotion {
    Left,
    Right,
    Start,
    End,
    /// To this distance from the left edge of the field.
    Pixel(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaybackCommand {
    TogglePause,
    StepBack,
    StepForward,
    LevelBack,
    LevelForward,
    DecreaseSpeed,
    IncreaseSpeed,
    /// Plays at the normal speed times two to this power.
    SetSpeedExponent(i32),
    SeekToStart,
    SeekToEnd,
    /// Seeks to a fraction of the run, from 0 to `PERMILLE_MAX`.
    SeekToPermille(u16),
    /// Marks the timeline's track. Dragging it produces `SeekToPermille`.
    Scrub,
}

pub const PERMILLE_MAX: u16 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingsCommand {
    CycleView,
    CycleWallStyle,
    CycleTheme,
    CycleDiagonalRule,
    /// Selects the next goal mode for the current maze or, with -1, the previous one.
    CycleGoalMode(i32),
    SetUnit(Unit),
    SetTheme(Theme),
    SetLanguage(Language),
    /// Sets the number of the first row and column, 0 or 1.
    SetIndexBase(usize),
    DecreaseTextSize,
    IncreaseTextSize,
    ToggleLectureLayout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewportCommand {
    ToggleCursor,
    /// Moves the cursor to a cell index.
    SetCursor(usize),
    ZoomIn,
    ZoomOut,
    ZoomToFit,
    /// Measures the statistics of a maze that is too large to measure unasked.
    ShowStats,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameCommand {
    ShowHint,
    ToggleFog,
    ToggleRunToJunctions,
    GiveUp,
    Restart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorCommand {
    /// Starts or stops painting the cells that the cursor moves over.
    ToggleDrawing,
    /// Applies a tool at the cursor.
    ApplyTool(Tool),
    /// Selects the tool for the mouse.
    SelectTool(Tool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportCommand {
    SaveFigure,
    CopyFigure,
    SaveAnimation,
    SaveMaze,
    SaveWorksheets,
}

/// Acts on the window as a whole, so neither the dialog nor the screen receives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowCommand {
    SaveScreenshot,
    /// Opens the directory of the file that the current notification names.
    ShowSavedFile,
    ShowOutputDirectory,
}

impl Command {
    /// Whether the system's auto-repeat repeats it. `Move` also repeats, but on the app's own, faster timer.
    pub fn is_repeatable(self) -> bool {
        matches!(
            self,
            Command::Playback(
                PlaybackCommand::StepBack
                    | PlaybackCommand::StepForward
                    | PlaybackCommand::LevelBack
                    | PlaybackCommand::LevelForward
            ) | Command::Viewport(ViewportCommand::ZoomIn | ViewportCommand::ZoomOut)
                | Command::Document(DocumentCommand::Undo | DocumentCommand::Redo)
                | Command::Text(TextCommand::Delete(_) | TextCommand::MoveCaret(_) | TextCommand::ExtendSelection(_))
        )
    }
}

/// A tool of the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// Builds walls if the stroke starts on floor, and erases them if it starts on a wall.
    Wall,
    /// Paints floor with this terrain cost.
    Floor(u8),
    Entrance,
    /// Moves a goal.
    Exit,
    /// Adds a goal, or removes the one that is there.
    Goal,
}

impl Tool {
    pub fn is_endpoint(self) -> bool {
        matches!(self, Tool::Entrance | Tool::Exit | Tool::Goal)
    }
}

/// Corrects the reading of a picture in the import preview.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PreviewCommand {
    SelectTool(PreviewTool),
    /// Uses the tool at the cursor.
    ApplyTool,
    AddColumns(isize),
    AddRows(isize),
    /// Sets the unit of the columns and rows.
    CountIn(Unit),
}

/// What a click on the picture does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PreviewTool {
    FlipCell,
    Entrance,
    Exit,
    WallColor,
    TopLeft,
    BottomRight,
}
