//! The paper sizes of worksheets.

use clap::ValueEnum;

use crate::choice::display_as_choice_name;
use crate::draw::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum PaperSize {
    #[default]
    #[value(name = "a4")]
    A4,
    #[value(name = "letter")]
    Letter,
}

display_as_choice_name!(PaperSize);

impl PaperSize {
    /// The width and the height, in units of 1/72 inch.
    pub(super) fn get_size_in_points(self) -> Point {
        match self {
            PaperSize::A4 => (595, 842),
            PaperSize::Letter => (612, 792),
        }
    }
}
