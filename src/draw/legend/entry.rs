//! One entry of a legend: a swatch and a label.

use crate::draw::marks::{self, MarkPainter};
use crate::draw::palette::PaletteColor;
use crate::draw::rect::Rect;
use crate::draw::surface::Surface;
use crate::locale::message;

/// What an entry explains. A legend lists its entries in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum EntryKind {
    Entrance,
    Exit,
    GoalVisit,
    Wall,
    Fog,
    Terrain,
    CheapTerrain,
    Reached,
    ParentLink,
    ExpansionRamp,
    DepthRamp,
    FromExit,
    FilledDeadEnd,
    CurrentBranch,
    Frontier,
    Plan,
    CurrentCell,
    Path,
    Number,
    /// A mark that a caller paints over the scene.
    Overlay,
}

/// The sample of a mark.
#[derive(Clone, Copy)]
pub struct Swatch {
    /// The first color of a ramp stands for the whole ramp.
    pub background: PaletteColor,
    pub shape: Option<MarkPainter>,
}

impl Swatch {
    pub fn from_color(background: PaletteColor) -> Swatch {
        Swatch {
            background,
            shape: None,
        }
    }

    pub fn with_shape_if(mut self, has_shape: bool, shape: MarkPainter) -> Swatch {
        self.shape = has_shape.then_some(shape);
        self
    }
}

#[derive(Clone)]
pub struct LegendEntry {
    pub(super) kind: EntryKind,
    pub(super) label: String,
    pub(super) swatch: Swatch,
}

impl LegendEntry {
    /// An entry for a mark that the caller paints over the scene.
    pub fn new_overlay(label: &str, shape: MarkPainter) -> LegendEntry {
        LegendEntry {
            kind: EntryKind::Overlay,
            label: label.to_string(),
            swatch: Swatch {
                background: PaletteColor::FLOOR,
                shape: Some(shape),
            },
        }
    }

    /// The entry for the line that `overlay::paint_trail` paints.
    pub fn new_trail() -> LegendEntry {
        LegendEntry::new_overlay(&message!("draw-legend-trail"), |surface, rect| {
            paint_stripe(surface, rect, marks::get_path_width(rect.height), PaletteColor::LINK);
        })
    }
}

/// Paints a horizontal line through the center of `rect`.
pub fn paint_stripe(surface: &mut dyn Surface, rect: Rect, thickness: i32, color: PaletteColor) {
    surface.fill_rect(Rect::from_center(rect.get_center(), (rect.width, thickness)), color);
}
