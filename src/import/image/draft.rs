//! The best reading of a picture, certain or not, for the user to correct in the import preview.

use std::sync::Arc;

use anyhow::{Result, bail};

use super::analysis::{Analysis, analyze_picture};
use super::candidate::{Candidate, Doubt};
use super::color::Rgb;
use super::constraints::{Constraints, WallOption};
use super::geometry::{Axis, PixelRect, Span};
use super::markers::Markers;
use super::picture::Picture;
use crate::import::endpoints::find_default_endpoints;
use crate::import::options::ReadOptions;
use crate::locale::{MessageKey, message};
use crate::maze::{Grid, Position, Size};

/// If no lattice fits, the user starts from this many cells a side, in black.
const FALLBACK_SIDE: usize = 10;
const FALLBACK_WALL_COLOR: Rgb = [0; 3];

/// The values of `--crop`, `--grid` and `--wall`. What is `None` is detected.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DraftSettings {
    pub crop: Option<PixelRect>,
    /// In cells.
    pub grid_size: Option<Size>,
    pub wall_color: Option<Rgb>,
}

pub struct Draft {
    /// The picture that all coordinates refer to. It is a straightened copy of a photo.
    pub picture: Arc<Picture>,
    pub crop: PixelRect,
    pub wall_color: Rgb,
    pub grid: Grid,
    /// The pixels of each column and of each row.
    pub spans: [Vec<Span>; 2],
    pub has_thin_walls: bool,
    /// The entrance and the exit, where they are known.
    pub ends: [Option<Position>; 2],
    /// The first cell that is neither clearly wall nor floor.
    pub unclear_cell: Option<Position>,
    /// What the user should check, if the reading is not certain.
    pub warning: Option<MessageKey>,
    /// Whether the crop and the size are better than arbitrary.
    pub has_lattice: bool,
}

impl Draft {
    pub fn from_options(picture: Picture, options: &ReadOptions) -> Result<Draft> {
        let constraints = Constraints::from_options(options, picture.get_size())?;
        Draft::from_constraints(Arc::new(picture), constraints)
    }

    pub fn from_settings(picture: Arc<Picture>, settings: DraftSettings) -> Result<Draft> {
        let constraints = Constraints {
            wall: settings.wall_color.map(WallOption::Color),
            grid_size: settings.grid_size,
            crop: settings.crop,
            ..Constraints::default()
        };
        Draft::from_constraints(picture, constraints)
    }

    /// The settings that reproduce this reading.
    pub fn get_settings(&self) -> DraftSettings {
        DraftSettings {
            crop: Some(self.crop),
            grid_size: Some(self.grid.size),
            wall_color: Some(self.wall_color),
        }
    }

    fn from_constraints(picture: Arc<Picture>, mut constraints: Constraints) -> Result<Draft> {
        let mut analysis = analyze_picture(&picture, &constraints)?;
        let has_fit = analysis.verdict.is_some();
        if !has_fit {
            let crop = *constraints.crop.get_or_insert(PixelRect::from_size(picture.get_size()));
            let Size { width, height } = crop.get_size();
            let size = constraints.grid_size.unwrap_or(Size::new(FALLBACK_SIDE, FALLBACK_SIDE));
            constraints.grid_size = Some(Size::new(size.width.min(width), size.height.min(height)));
            if !matches!(constraints.wall, Some(WallOption::Color(_))) {
                constraints.wall = Some(WallOption::Color(FALLBACK_WALL_COLOR));
            }
            analysis = analyze_picture(&picture, &constraints)?;
        }
        let Analysis { verdict, rectified, .. } = analysis;
        let Some(verdict) = verdict else {
            bail!(message!("image-no-maze"));
        };

        let mut origin = constraints.crop.map_or([0; 2], |crop| [crop.left, crop.top]);
        if rectified.is_some() {
            origin = [0; 2];
        }
        let best = verdict.best;
        let ends = find_ends(&best, &constraints);
        let warning = match best.doubts.first() {
            _ if !has_fit => Some(MessageKey("preview-warning-no-lattice")),
            Some(&doubt) => Some(describe_doubt(doubt)),
            None if verdict.rival.is_some() => Some(MessageKey("preview-warning-tie")),
            None => None,
        };
        Ok(Draft {
            picture: rectified.map_or(picture, Arc::new),
            crop: PixelRect {
                left: origin[0] + best.bounds.left,
                top: origin[1] + best.bounds.top,
                right: origin[0] + best.bounds.right,
                bottom: origin[1] + best.bounds.bottom,
            },
            wall_color: best.wall_color.to_rgb(),
            spans: Axis::BOTH.map(|axis| list_spans(&best, axis, origin[axis as usize] as f64)),
            has_thin_walls: best.layout.lattice.has_thin_walls(),
            ends,
            unclear_cell: best.doubts.iter().find_map(|doubt| match doubt {
                Doubt::UnclearCell(position) => Some(*position),
                _ => None,
            }),
            warning,
            has_lattice: has_fit && !best.doubts.contains(&Doubt::PoorFit),
            grid: best.grid,
        })
    }
}

fn list_spans(candidate: &Candidate, axis: Axis, offset: f64) -> Vec<Span> {
    let spans = (0..axis.get_length(candidate.grid.size)).map(|index| candidate.layout.get_span(axis, index));
    let move_span = |span: Span| Span {
        start: span.start + offset,
        end: span.end + offset,
    };
    spans.map(move_span).collect()
}

fn find_ends(candidate: &Candidate, constraints: &Constraints) -> [Option<Position>; 2] {
    let grid = &candidate.grid;
    let mut ends = match candidate.markers {
        Markers::Spots(positions) | Markers::Route(positions) => positions.map(Some),
        Markers::Entrance(position) => [Some(position), None],
        Markers::Ambiguous => [None; 2],
        Markers::Default => {
            let cell_indices = find_default_endpoints(grid, candidate.layout.lattice.has_thin_walls());
            cell_indices.map(|cell_index| Some(grid.size.get_position(cell_index)))
        }
    };
    for (end, given_end) in ends.iter_mut().zip(constraints.ends) {
        *end = given_end.or(*end);
        end.take_if(|position| !grid.size.contains(*position) || !grid.is_open(grid.size.get_index(*position)));
    }
    if ends[0] == ends[1] {
        ends[1] = None;
    }
    ends
}

fn describe_doubt(doubt: Doubt) -> MessageKey {
    match doubt {
        Doubt::OwnScreenshot => MessageKey("preview-warning-own-screenshot"),
        Doubt::DuplicatedLines | Doubt::PoorFit => MessageKey("preview-warning-no-lattice"),
        Doubt::WallMargin | Doubt::NoOuterWall | Doubt::CutCells => MessageKey("preview-warning-edge"),
        Doubt::Texture | Doubt::UnclearCell(_) => MessageKey("preview-warning-unclear"),
        Doubt::NoPath => MessageKey("preview-warning-no-path"),
    }
}
