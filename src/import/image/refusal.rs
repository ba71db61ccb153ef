//! Says why a picture is not read unaided, and names the options that settle it.

use anyhow::Error;

use super::analysis::Analysis;
use super::candidate::{Candidate, Doubt};
use super::color::format_hex_color;
use super::constraints::Constraints;
use super::geometry::{Axis, PixelRect};
use super::judge::Verdict;
use super::lattice::LatticeKind;
use crate::import::crop::Crop;
use crate::import::outcome::ImportAmbiguity;
use crate::locale::message;
use crate::maze::{Position, Size, Unit};

/// The pixels of a picture do not determine its maze.
#[derive(Debug, derive_more::Display, derive_more::Error)]
#[display("{message}")]
pub struct ImageRefusal {
    message: String,
}

fn create_error(message: String) -> Error {
    ImageRefusal { message }.into()
}

/// Formats the options that reproduce a candidate.
pub struct Advisor<'a> {
    pub constraints: &'a Constraints,
    /// Whether the candidates refer to a straightened copy, for which no crop of the original stands.
    pub is_rectified: bool,
}

/// Converts `rect`, which is relative to the crop of `constraints`, to the whole picture.
pub fn convert_to_crop(rect: PixelRect, constraints: &Constraints) -> Crop {
    Crop {
        x: rect.left + constraints.crop.map_or(0, |crop| crop.left),
        y: rect.top + constraints.crop.map_or(0, |crop| crop.top),
        width: rect.get_size().width,
        height: rect.get_size().height,
    }
}

impl Advisor<'_> {
    /// Returns `None` if `analysis` has a certain verdict.
    pub fn create_refusal(&self, analysis: &Analysis) -> Option<Error> {
        if let Some(size) = analysis.room_maze_size {
            return Some(create_error(message!("image-grid-counts-rooms", size)));
        }
        let Some(Verdict { best, rival }) = &analysis.verdict else {
            return Some(create_error(message!("image-no-maze")));
        };
        if let Some(rival) = rival
            && !best.doubts.contains(&Doubt::OwnScreenshot)
            && !best.doubts.contains(&Doubt::PoorFit)
        {
            return Some(self.describe_tie(best, rival));
        }
        let cause = self.describe_doubt(*best.doubts.first()?, best);
        if self.is_rectified {
            return Some(create_error(message!("image-advice-rectified", cause)));
        }
        Some(create_error(message!(
            "image-advice",
            cause,
            options = self.format_options(best)
        )))
    }

    fn describe_tie(&self, best: &Candidate, rival: &Candidate) -> Error {
        let first = self.format_options(best);
        let second = self.format_options(rival);
        if best.has_dark_walls() != rival.has_dark_walls() {
            let dark = if best.has_dark_walls() { best } else { rival };
            let dark_count = dark.grid.count_walls();
            let light_count = dark.grid.size.get_area() - dark_count;
            return Error::from(ImportAmbiguity::Wall {
                message: message!("image-ambiguous-wall-shade", first, second),
                symbols: vec![("dark".into(), dark_count), ("light".into(), light_count)],
            });
        }
        let are_pixel_grids = [best, rival]
            .iter()
            .all(|candidate| candidate.layout.lattice.kind == LatticeKind::Pixels);
        if best.wall_color != rival.wall_color {
            create_error(message!("image-ambiguous-wall-color", first, second))
        } else if are_pixel_grids && best.bounds.intersects_rect(rival.bounds) {
            create_error(message!("image-ambiguous-frame", first, second))
        } else {
            create_error(message!("image-ambiguous-region", first, second))
        }
    }

    fn describe_doubt(&self, doubt: Doubt, candidate: &Candidate) -> String {
        match doubt {
            Doubt::OwnScreenshot => message!("image-own-screenshot"),
            Doubt::DuplicatedLines => message!("image-duplicated-lines"),
            Doubt::Texture => message!("image-texture"),
            Doubt::WallMargin if candidate.layout.lattice.kind == LatticeKind::Pixels => {
                message!("image-wall-margin-in-pixel-grid")
            }
            Doubt::WallMargin => message!("image-wall-margin"),
            Doubt::NoOuterWall => message!("image-no-outer-wall"),
            Doubt::CutCells => message!("image-cut-cells"),
            Doubt::UnclearCell(Position { row, column }) => {
                let origin = convert_to_crop(PixelRect::from_size(Size::new(1, 1)), self.constraints);
                let x = origin.x + candidate.layout.get_span(Axis::X, column).get_center() as usize;
                let y = origin.y + candidate.layout.get_span(Axis::Y, row).get_center() as usize;
                message!("image-unclear-cell", x, y)
            }
            Doubt::PoorFit => message!("image-poor-fit"),
            Doubt::NoPath => message!("image-no-path"),
        }
    }

    fn format_options(&self, candidate: &Candidate) -> String {
        let mut size = candidate.grid.size;
        if self.constraints.unit == Unit::Room {
            size = Size::new(size.width / 2, size.height / 2);
        }
        let color = format_hex_color(candidate.wall_color.to_rgb());
        if self.is_rectified {
            return format!("--grid {size} --wall \"{color}\"");
        }
        let crop = convert_to_crop(candidate.bounds, self.constraints);
        format!("--grid {size} --crop {crop} --wall \"{color}\"")
    }
}
