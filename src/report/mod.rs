//! Output for lab reports and classes: figures, animations, traces, worksheets, and experiments with their tables and
//! charts.

mod chart;
mod experiment;
mod figure;
mod image_format;
pub mod metrics;
mod paragraph;
pub mod request;
mod table;
mod trace;
mod worksheets;

pub use self::chart::ChartOptions;
pub use self::experiment::{
    ALL_CORES, Experiment, ListItem, MazeCase, Measure, RecipeGrid, Statistic, parse_percent_item, parse_size_item,
};
pub use self::figure::{Figure, FigureStage};
pub use self::image_format::ImageFormat;
pub use self::table::{TableFormat, TableRows};
pub use self::trace::write_trace;
pub use self::worksheets::{PaperSize, Worksheets, parse_move_range};
