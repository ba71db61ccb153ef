//! Writes mazes and figures as text, PNG, GIF, SVG and PDF.

pub mod atomic;
mod data_formats;
mod gif;
mod padded_text;
mod path_notation;
mod pdf;
mod png;
mod resolution;
mod rgb;
mod summary;
mod svg;
mod symbols;
mod target;
mod text;
mod vector_surface;

pub use self::data_formats::{DataFormat, write_maze_data};
pub use self::gif::write_gif;
pub use self::path_notation::{PositionListWriter, write_triples};
pub use self::pdf::PdfWriter;
pub use self::png::{MIN_PIXELS_PER_INCH, write_plain_png, write_png, write_rgb_png};
pub use self::resolution::select_pixels_per_inch;
pub use self::summary::{write_stats, write_summary};
pub use self::svg::SvgWriter;
pub use self::symbols::{Symbols, parse_symbols};
pub use self::target::OutputTarget;
pub use self::text::{TextFormat, write_maze};
pub use self::vector_surface::paint_vectors;
