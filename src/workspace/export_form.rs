//! The choices in the Export dialog, which last from one opening of it to the next.

use crate::draw::{MazeStyle, Theme};
use crate::export::TextFormat;
use crate::locale::Language;
use crate::maze_creat::Generator;
use crate::path::{SearchAlgorithm, Solver};
use crate::report::request::MazeFileFormat;
use crate::report::{FigureStage, ImageFormat, Measure, PaperSize, Statistic, TableFormat};
use crate::ui::TextField;

/// The default experiment takes less than a tenth of a second. Without loops, every solver finds the same path.
const DEFAULT_ALGORITHMS: [SearchAlgorithm; 3] = [SearchAlgorithm::Bfs, SearchAlgorithm::Dfs, SearchAlgorithm::AStar];
const DEFAULT_TEXTS: [(ExportText, &str); 5] = [
    (ExportText::Sizes, "21..81:20"),
    (ExportText::Loops, "10%"),
    (ExportText::RunCount, "20"),
    (ExportText::Seed, "1"),
    (ExportText::PuzzleCount, "30"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportTab {
    Figure,
    Animation,
    Chart,
    Table,
    Trace,
    Maze,
    Worksheets,
}

impl ExportTab {
    pub const ALL: [ExportTab; 7] = [
        ExportTab::Figure,
        ExportTab::Animation,
        ExportTab::Chart,
        ExportTab::Table,
        ExportTab::Trace,
        ExportTab::Maze,
        ExportTab::Worksheets,
    ];
}

/// A text field. Its discriminant is its index in [`ExportForm::text_fields`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportText {
    Step,
    FigureTitle,
    Sizes,
    Density,
    Loops,
    Terrain,
    RunCount,
    Seed,
    Directory,
    ChartTitle,
    Symbols,
    SheetSize,
    SheetSeed,
    PuzzleCount,
    MoveRange,
    SheetTitle,
}

const TEXT_FIELD_COUNT: usize = ExportText::SheetTitle as usize + 1;

/// The mazes that an experiment searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MazeSet {
    Generated,
    /// Those that the window has shown.
    Opened,
    /// The files in one directory.
    Directory,
}

#[derive(Clone)]
pub struct ExportForm {
    pub tab: ExportTab,
    pub text_fields: [TextField; TEXT_FIELD_COUNT],
    pub theme: Theme,
    /// `None` follows the window.
    pub language: Option<Language>,

    // Figure, Animation, Trace and Maze.
    /// Not empty. Their diagonal rule is unset, as in the settings.
    pub solvers: Vec<Solver>,
    pub stages: Vec<FigureStage>,
    pub animated_stage: FigureStage,
    pub style: MazeStyle,
    pub is_bare: bool,
    pub figure_format: ImageFormat,
    pub trace_format: TableFormat,
    pub maze_format: MazeFileFormat,

    // Chart and Table.
    pub maze_set: MazeSet,
    pub compared_solvers: Vec<Solver>,
    pub generators: Vec<Generator>,
    pub is_raw: bool,
    pub measure: Measure,
    pub is_logarithmic: bool,
    /// An empty list selects the defaults of `compare`.
    pub statistics: Vec<Statistic>,
    pub has_row_per_run: bool,
    pub has_maze_stats: bool,
    pub chart_format: ImageFormat,
    pub table_format: TableFormat,

    // Worksheets.
    pub sheet_generator: Generator,
    pub puzzles_per_page: usize,
    pub paper: PaperSize,
}

impl Default for ExportForm {
    fn default() -> ExportForm {
        let mut form = ExportForm {
            tab: ExportTab::Figure,
            text_fields: Default::default(),
            theme: Theme::Print,
            language: None,
            solvers: vec![Solver::default()],
            stages: vec![FigureStage::After],
            animated_stage: FigureStage::During,
            style: MazeStyle::default(),
            is_bare: false,
            figure_format: ImageFormat::Png,
            trace_format: TableFormat::Csv,
            maze_format: MazeFileFormat::Text(TextFormat::Text),
            maze_set: MazeSet::Generated,
            compared_solvers: DEFAULT_ALGORITHMS.map(Solver::new).to_vec(),
            generators: vec![Generator::default()],
            is_raw: false,
            measure: Measure::select_default(false),
            is_logarithmic: false,
            statistics: Vec::new(),
            has_row_per_run: false,
            has_maze_stats: false,
            chart_format: ImageFormat::Png,
            table_format: TableFormat::Csv,
            sheet_generator: Generator::default(),
            puzzles_per_page: 1,
            paper: PaperSize::default(),
        };
        for (field, text) in DEFAULT_TEXTS {
            form.set_text(field, text);
        }
        form
    }
}

impl ExportForm {
    /// Without surrounding whitespace, except for symbols, of which a space is one.
    pub fn get_text(&self, field: ExportText) -> &str {
        let text = self.text_fields[field as usize].get_text();
        if field == ExportText::Symbols {
            text
        } else {
            text.trim()
        }
    }

    pub fn set_text(&mut self, field: ExportText, text: &str) {
        self.text_fields[field as usize] = TextField::new(text);
    }

    pub fn get_language(&self) -> Language {
        self.language.unwrap_or_else(Language::get_current)
    }
}
