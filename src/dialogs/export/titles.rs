//! The labels of the choices that only this dialog offers.

use crate::export::{DataFormat, TextFormat};
use crate::locale::{Language, message};
use crate::path::Solver;
use crate::report::request::MazeFileFormat;
use crate::report::{FigureStage, ImageFormat, PaperSize, Statistic, TableFormat};
use crate::workspace::{ExportTab, MazeSet};

pub fn get_tab_title(tab: ExportTab) -> String {
    match tab {
        ExportTab::Figure => message!("export-dialog-tab-figure"),
        ExportTab::Animation => message!("export-dialog-tab-animation"),
        ExportTab::Chart => message!("export-dialog-tab-chart"),
        ExportTab::Table => message!("export-dialog-tab-table"),
        ExportTab::Trace => message!("export-dialog-tab-trace"),
        ExportTab::Maze => message!("export-dialog-tab-maze"),
        ExportTab::Worksheets => message!("export-dialog-tab-worksheets"),
    }
}

pub fn get_language_title(language: Language) -> String {
    match language {
        Language::English => message!("window-language-english"),
        Language::Chinese => message!("window-language-chinese"),
    }
}

pub fn get_solver_title(solver: Solver) -> String {
    solver.get_title()
}

pub fn get_stage_title(stage: FigureStage) -> String {
    match stage {
        FigureStage::Build => message!("export-dialog-stage-build"),
        FigureStage::Before => message!("export-dialog-stage-before"),
        FigureStage::During => message!("export-dialog-stage-during"),
        FigureStage::After => message!("export-dialog-stage-after"),
    }
}

pub fn get_maze_set_title(maze_set: MazeSet) -> String {
    match maze_set {
        MazeSet::Generated => message!("export-dialog-mazes-generated"),
        MazeSet::Opened => message!("export-dialog-mazes-opened"),
        MazeSet::Directory => message!("export-dialog-mazes-directory"),
    }
}

pub fn get_statistic_title(statistic: Statistic) -> String {
    match statistic {
        Statistic::Mean => message!("export-dialog-statistic-mean"),
        Statistic::StandardDeviation => message!("export-dialog-statistic-deviation"),
        Statistic::Minimum => message!("export-dialog-statistic-minimum"),
        Statistic::Median => message!("export-dialog-statistic-median"),
        Statistic::Maximum => message!("export-dialog-statistic-maximum"),
    }
}

pub fn get_paper_title(paper: PaperSize) -> String {
    match paper {
        PaperSize::A4 => "A4".to_string(),
        PaperSize::Letter => "Letter".to_string(),
    }
}

pub fn get_image_format_title(format: ImageFormat) -> String {
    format.to_string().to_uppercase()
}

pub fn get_table_format_title(format: TableFormat) -> String {
    match format {
        TableFormat::Text => message!("export-dialog-format-text"),
        TableFormat::Csv => "CSV".to_string(),
        TableFormat::Markdown => "Markdown".to_string(),
    }
}

pub fn get_maze_format_title(format: MazeFileFormat) -> String {
    match format {
        MazeFileFormat::Text(TextFormat::Text) => message!("export-dialog-format-text"),
        MazeFileFormat::Text(TextFormat::Digits) => message!("export-dialog-format-digits"),
        MazeFileFormat::Text(TextFormat::Csv) => get_table_format_title(TableFormat::Csv),
        MazeFileFormat::Data(DataFormat::Hex) => message!("export-dialog-format-hex"),
        MazeFileFormat::Data(DataFormat::Walls) => message!("export-dialog-format-walls"),
        MazeFileFormat::Data(DataFormat::Json) => "JSON".to_string(),
        MazeFileFormat::Png => get_image_format_title(ImageFormat::Png),
    }
}
