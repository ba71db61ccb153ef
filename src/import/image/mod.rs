//! Reads a maze from a picture. Each stage proposes, and one judge decides:
//!
//! ```text
//! decode > palette > wall_mask > regions > rectify > lattice > extent > sample > markers > Candidate > judge
//! ```
//!
//! `analysis` and `propose` run the stages, and `refusal` explains a verdict that is not certain. `README.md` has the
//! rules.

mod analysis;
mod bitmap;
mod candidate;
mod color;
mod constraints;
mod decode;
mod draft;
mod exact_rooms;
mod extent;
#[cfg(test)]
mod fixtures;
mod geometry;
mod judge;
mod large_pixel_grid;
mod lattice;
mod margin;
mod markers;
mod orientation;
mod palette;
mod picture;
mod propose;
mod rectify;
mod refusal;
mod regions;
mod sample;
mod screenshot;
mod topology;
mod wall_mask;

use anyhow::{Context as _, Result, ensure};

use self::analysis::analyze_picture;
use self::color::{Color, format_hex_color};
use self::constraints::{Constraints, WallOption};
pub use self::decode::decoder_for;
pub use self::draft::{Draft, DraftSettings};
use self::exact_rooms::ExactRooms;
pub use self::geometry::{PixelRect, Span};
use self::large_pixel_grid::LargePixelGrid;
use self::markers::Markers;
pub use self::picture::Picture;
use self::refusal::Advisor;
pub use self::refusal::ImageRefusal;
use super::endpoints::{EndpointHints, assign_endpoints};
use super::options::ReadOptions;
use super::outcome::ImportedMaze;
use super::stored;
use crate::locale::message;
use crate::maze::{Cell, Grid, MazeName, Position};

/// In a plain PNG that pixelmaze wrote, a pixel is dark if all its channels are below this.
const MIN_LIGHT_CHANNEL: u8 = 128;

pub fn read(mut picture: Picture, name: &MazeName, options: &ReadOptions) -> Result<ImportedMaze> {
    let size = picture.get_size();
    if let Some(label) = picture.label.take() {
        if label.get_field("plain").is_err() || size.get_area() == 0 {
            return stored::read_embedded_maze(&label, None, name, options);
        }
        if label.parse_size().is_ok_and(|stored_size| stored_size == size) {
            let grid = convert_plain_pixels(picture, WallOption::from_options(options)?)?;
            let remaining_options = ReadOptions {
                wall_symbols: Vec::new(),
                ..options.clone()
            };
            return stored::read_embedded_maze(&label, Some(grid), name, &remaining_options);
        }
    }
    let constraints = Constraints::from_options(options, size)?;
    ensure!(options.costs.is_none(), message!("image-unsupported-cost-option"));

    if let Some(pixel_grid) = LargePixelGrid::detect_in(&picture, &constraints) {
        let (grid, markers) = pixel_grid.convert_picture(picture)?;
        let hints = create_endpoint_hints(markers, &grid, false);
        let summary = message!("image-summary", size, color = format_color(pixel_grid.get_wall_color()));
        return assign_endpoints(grid, &hints, &summary, name, options);
    }

    if let Some(rooms) = ExactRooms::detect_in(&picture, &constraints)? {
        let hints = create_endpoint_hints(Markers::Default, &rooms.grid, rooms.has_thin_walls);
        let summary = message!("image-summary", size, color = format_color(rooms.wall_color));
        return assign_endpoints(rooms.grid, &hints, &summary, name, options);
    }

    let analysis = analyze_picture(&picture, &constraints)?;
    let advisor = Advisor {
        constraints: &constraints,
        is_rectified: analysis.rectified.is_some(),
    };
    if let Some(refusal) = advisor.create_refusal(&analysis) {
        return Err(refusal);
    }
    let best = analysis.verdict.with_context(|| message!("image-no-maze"))?.best;
    let color = format_color(best.wall_color);
    let summary = if best.has_wall_margin {
        message!("image-summary-margin-removed", size, color)
    } else {
        message!("image-summary", size, color)
    };
    let hints = create_endpoint_hints(best.markers, &best.grid, best.layout.lattice.has_thin_walls());
    assign_endpoints(best.grid, &hints, &summary, name, options)
}

fn format_color(color: Color) -> String {
    format_hex_color(color.to_rgb())
}

/// Converts a plain PNG that pixelmaze wrote, and that another program may have edited.
fn convert_plain_pixels(mut picture: Picture, wall: Option<WallOption>) -> Result<Grid> {
    let is_dark = |pixel: &[u8]| pixel.iter().all(|&channel| channel < MIN_LIGHT_CHANNEL);
    let has_dark_walls = match wall {
        Some(WallOption::Color(rgb)) => is_dark(&rgb),
        Some(WallOption::Light) => false,
        Some(WallOption::Dark) | None => true,
    };
    let mut grid = Grid::new(picture.get_size())?;
    // From the last row up, so that their memory is returned as the grid fills.
    while let Some(mut row) = picture.rows.pop() {
        if row.len() > picture.width {
            row = row
                .as_chunks()
                .0
                .iter()
                .map(|&[red, green, blue]| red.max(green).max(blue))
                .collect();
        }
        for (cell, gray) in grid.initialize_row(picture.rows.len()).iter_mut().zip(row) {
            *cell = Cell::from_is_wall(is_dark(&[gray]) == has_dark_walls);
        }
    }
    Ok(grid)
}

fn create_endpoint_hints(markers: Markers, grid: &Grid, has_thin_walls: bool) -> EndpointHints {
    let mut hints = EndpointHints {
        is_drawing: has_thin_walls,
        ..EndpointHints::default()
    };
    let to_mark = |position: Position| Some(grid.size.get_index(position));
    match markers {
        Markers::Default => {}
        Markers::Ambiguous => hints.ambiguity = Some(message!("image-ambiguous-endpoints")),
        Markers::Entrance(position) => hints.marks[0] = to_mark(position),
        Markers::Spots(positions) | Markers::Route(positions) => hints.marks = positions.map(to_mark),
    }
    hints.mark_descriptions.fill(match markers {
        Markers::Route(_) => message!("image-endpoint-at-route"),
        _ => message!("image-endpoint-at-spot"),
    });
    hints
}
