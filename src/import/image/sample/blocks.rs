//! Classifies the cells of a lattice of blocks.

use anyhow::Result;
use itertools::{Itertools as _, iproduct};

use super::cells::{SampledCells, list_survey_positions};
use super::probe::{BlockClass, BlockSample, Probe};
use crate::import::image::color::{Color, Rgb, find_dominant_color};
use crate::import::image::geometry::{Span, compute_true_share, find_quantile};
use crate::import::image::lattice::CellLayout;
use crate::import::image::palette::CLUSTER_RADIUS;
use crate::import::image::topology::is_floor;
use crate::import::image::wall_mask::WallMask;
use crate::maze::{Cell, Grid, Position, Size};

/// The spread of the walls' colors is the deviation that this share of them stay within.
const SPREAD_QUANTILE: f32 = 0.8;
/// A wall deviates by at most this multiple of the spread, plus the noise of one flat JPEG block.
const SPREAD_FACTOR: f32 = 4.0;
const MAX_WALL_DEVIATION: f32 = 14.0;
/// That multiple is limited to this share of the contrast with the floor, beyond which a dark marker would be wall.
const MAX_SPREAD_SHARE: f32 = 0.11;
/// With this much more, a cell has a color of its own, such as a gray marker's. In between, it is unclear.
const MIN_EXTRA_DEVIATION: f32 = 14.0;
/// A partly covered wall has this share of its core's perimeter, which is more than one side, or of its middle.
const MIN_OCCLUDED_PERIMETER_SHARE: f32 = 0.34;
const MIN_OCCLUDED_MIDDLE_SHARE: f32 = 0.7;
const MIN_WALL_POINTS_PER_FLOOR_POINT: usize = 4;
/// A route covers at most one in this many posts almost completely, and leaves this share of each.
const MIN_POSTS_PER_COVERED_POST: usize = 20;
const MIN_COVERED_POST_SHARE: f32 = 0.05;

/// In smaller cells, JPEG ringing looks like a texture.
const MIN_TEXTURED_CELL_SIZE: f64 = 14.0;
/// A point of a texture deviates from its cell's color by this share of the contrast between wall and floor.
const TEXTURE_CONTRAST_SHARE: f32 = 0.1;
/// A textured cell has this share of such points, and a texture covers this share of the wall or of the floor.
const MIN_TEXTURE_POINT_SHARE: f32 = 0.25;
const MIN_TEXTURE_CELL_SHARE: f32 = 0.5;
/// If most wall cells have less of their core in the wall's color, that color is one of a texture's.
const MIN_FLAT_CORE_SHARE: f32 = 0.7;
/// With less of its core in that color, a cell is not wall whatever the others have.
const MIN_TEXTURE_CORE_SHARE: f32 = 0.04;

struct SurveyedCell {
    spans: [Span; 2],
    sample: BlockSample,
}

/// The typical colors of a layout's cells.
struct CellColors {
    wall: Color,
    floor: Color,
    max_wall_deviation: f32,
}

/// In a lattice that the user gave, a textured cell with only some of the wall's color is wall.
pub fn sample_blocks(mask: &WallMask, layout: &CellLayout) -> Result<SampledCells> {
    let probe = Probe {
        mask,
        lattice: &layout.lattice,
    };
    let size = layout.get_size();
    let survey_cell = |position: Position| {
        let spans = layout.get_cell_spans(position);
        let sample = probe.sample_block(spans);
        SurveyedCell { spans, sample }
    };
    let survey = list_survey_positions(size).into_iter().map(survey_cell).collect_vec();
    let colors = estimate_colors(&survey, mask.get_wall_color());
    let mut cells = SampledCells::new(size, colors.floor)?;
    cells.is_textured = has_texture(probe, &survey, &colors);
    let mut texture_threshold = None;
    if layout.lattice.is_given && cells.is_textured {
        texture_threshold = find_texture_threshold(probe, &survey);
    }

    let mut total_error = 0.0;
    let mut row_cells = vec![Cell::FLOOR; size.width];
    for row in 0..size.height {
        for (column, cell) in row_cells.iter_mut().enumerate() {
            let position = Position::new(row, column);
            let SurveyedCell { spans, sample } = survey_cell(position);
            let (is_wall, is_clear) = match texture_threshold {
                Some(threshold) => (probe.measure_core_share(spans) >= threshold, true),
                None => classify_block(probe, spans, &sample, &colors),
            };
            *cell = Cell::from_is_wall(is_wall);
            total_error += f64::from(sample.wall_share.min(1.0 - sample.wall_share));
            if !is_clear {
                cells.add_unclear_cell(position);
            }
        }
        cells.grid.initialize_row(row).copy_from_slice(&row_cells);
    }
    restore_covered_posts(probe, layout, &mut cells.grid);
    cells.residual = (total_error / size.get_area() as f64) as f32;
    Ok(cells)
}

/// If nearly every post of a room lattice is wall, so are the others that show any wall beside a route.
fn restore_covered_posts(probe: Probe, layout: &CellLayout, grid: &mut Grid) {
    let Size { width, height } = grid.size;
    let posts =
        iproduct!((0..height).step_by(2), (0..width).step_by(2)).map(|(row, column)| Position::new(row, column));
    let max_count = (width / 2) * (height / 2) / MIN_POSTS_PER_COVERED_POST;
    let missing_posts = posts
        .filter(|&post| is_floor(grid, post))
        .take(max_count + 1)
        .collect_vec();
    if missing_posts.len() > max_count {
        return;
    }
    for post in missing_posts {
        if probe.measure_core_share(layout.get_cell_spans(post)) >= MIN_COVERED_POST_SHARE {
            grid.set_cell(grid.size.get_index(post), Cell::WALL);
        }
    }
}

/// Returns whether the block is wall, and whether that is clear.
fn classify_block(probe: Probe, spans: [Span; 2], sample: &BlockSample, colors: &CellColors) -> (bool, bool) {
    let class = sample.get_class();
    if class == BlockClass::Wall {
        // A route that overlaps the cell tints its corners.
        let center_color = probe
            .mask
            .picture
            .get_color(spans[0].get_center(), spans[1].get_center());
        let deviation = sample
            .color
            .get_distance(colors.wall)
            .min(center_color.get_distance(colors.wall));
        let excess = deviation - colors.max_wall_deviation;
        return (excess <= 0.0, excess <= 0.0 || excess >= MIN_EXTRA_DEVIATION);
    }
    if sample.wall_share > 0.0 && is_occluded_wall(probe, spans, colors) {
        return (true, true);
    }
    (sample.wall_share > 0.5, class == BlockClass::Floor)
}

/// Whether a route or a marker covers a part of a wall. The cell then shows almost no floor, and its wall reaches the
/// perimeter or fills the middle. A letter on a colored floor does neither.
fn is_occluded_wall(probe: Probe, spans: [Span; 2], colors: &CellColors) -> bool {
    let pixels = probe.list_core_pixels(spans).collect_vec();
    // The mask is not strict enough here, because it includes the dark outline of a marker.
    let is_wall = |&(rgb, _): &(Rgb, bool)| Color::from_rgb(rgb).get_distance(colors.wall) <= CLUSTER_RADIUS;
    let has_floor_color =
        |(rgb, _): &&(Rgb, bool)| Color::from_rgb(*rgb).get_distance(colors.floor) <= 2.0 * CLUSTER_RADIUS;
    let wall_count = pixels.iter().filter(|pixel| is_wall(pixel)).count();
    let floor_count = pixels.iter().filter(has_floor_color).count();
    let (perimeter, middle): (Vec<_>, Vec<_>) = pixels.into_iter().partition(|&(_, is_on_perimeter)| is_on_perimeter);
    let reaches_perimeter = compute_true_share(perimeter.iter().map(is_wall)) >= MIN_OCCLUDED_PERIMETER_SHARE;
    let fills_middle = compute_true_share(middle.iter().map(is_wall)) >= MIN_OCCLUDED_MIDDLE_SHARE;
    MIN_WALL_POINTS_PER_FLOOR_POINT * floor_count <= wall_count && (reaches_perimeter || fills_middle)
}

fn estimate_colors(survey: &[SurveyedCell], wall_cluster_color: Color) -> CellColors {
    let list_colors = |class: BlockClass| {
        let cells = survey.iter().filter(|cell| cell.sample.get_class() == class);
        cells.map(|cell| cell.sample.color).collect_vec()
    };
    let wall_colors = list_colors(BlockClass::Wall);
    let wall = find_dominant_color(&wall_colors, CLUSTER_RADIUS).unwrap_or(wall_cluster_color);
    let mut deviations = wall_colors.iter().map(|color| color.get_distance(wall)).collect_vec();
    let spread = find_quantile(&mut deviations, SPREAD_QUANTILE).unwrap_or(0.0);
    let floor = find_dominant_color(&list_colors(BlockClass::Floor), CLUSTER_RADIUS).unwrap_or_default();
    CellColors {
        wall,
        floor,
        max_wall_deviation: MAX_WALL_DEVIATION
            + (SPREAD_FACTOR * spread).min(MAX_SPREAD_SHARE * wall.get_distance(floor)),
    }
}

fn has_texture(probe: Probe, survey: &[SurveyedCell], colors: &CellColors) -> bool {
    if probe
        .lattice
        .axes
        .iter()
        .any(|lines| lines.period < MIN_TEXTURED_CELL_SIZE)
    {
        return false;
    }
    let min_deviation = TEXTURE_CONTRAST_SHARE * colors.wall.get_distance(colors.floor);
    let is_textured = |cell: &SurveyedCell| {
        let deviates = |rgb| Color::from_rgb(rgb).get_distance(cell.sample.color) > min_deviation;
        compute_true_share(probe.list_corner_pixels(cell.spans).map(deviates)) >= MIN_TEXTURE_POINT_SHARE
    };
    // The wall's color may be a texture's, or be flat while the other cells are textured.
    let share_ranges = [
        MIN_TEXTURE_CORE_SHARE..f32::MAX,
        0.0..MIN_TEXTURE_CORE_SHARE,
        0.0..MIN_FLAT_CORE_SHARE,
    ];
    let shares = survey
        .iter()
        .map(|cell| probe.measure_core_share(cell.spans))
        .collect_vec();
    share_ranges.iter().any(|range| {
        let cells = survey.iter().zip(&shares).filter(|(_, share)| range.contains(share));
        compute_true_share(cells.map(|(cell, _)| is_textured(cell))) >= MIN_TEXTURE_CELL_SHARE
    })
}

/// Splits the cells' shares of wall into the two groups with the most variance between them, by Otsu's method.
/// Returns `None` if the upper group is flat wall.
fn find_texture_threshold(probe: Probe, survey: &[SurveyedCell]) -> Option<f32> {
    let mut shares = survey
        .iter()
        .map(|cell| probe.measure_core_share(cell.spans))
        .collect_vec();
    shares.sort_by(f32::total_cmp);
    let compute_mean = |values: &[f32]| values.iter().sum::<f32>() / values.len() as f32;
    let measure_separation = |&split_index: &usize| {
        let (lower, upper) = shares.split_at(split_index);
        (lower.len() * upper.len()) as f32 * (compute_mean(upper) - compute_mean(lower)).powi(2)
    };
    let split_index =
        (1..shares.len()).max_by(|first, second| measure_separation(first).total_cmp(&measure_separation(second)))?;
    let (lower, upper) = shares.split_at(split_index);
    let threshold = compute_mean(lower).midpoint(compute_mean(upper));
    (compute_mean(upper) < MIN_FLAT_CORE_SHARE).then_some(threshold.max(MIN_TEXTURE_CORE_SHARE))
}
