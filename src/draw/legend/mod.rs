//! The legend, which shows each mark exactly as it is drawn, next to its label.
//!
//! `entry` defines an entry, `table` selects the entries of a scene, and `painter` lays them out and paints them.

mod entry;
mod painter;
mod table;

pub use self::entry::LegendEntry;
pub use self::painter::{get_line_pitch, measure_height, paint_legend};
