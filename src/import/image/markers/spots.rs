//! Sorts the marks on a floor into spots, which may be ends, and areas, such as a route or the explored cells.

use std::collections::BTreeSet;

use itertools::Itertools as _;

use super::marks::{MarkCollector, MarkGroup};
use crate::import::image::color::Color;
use crate::maze::Position;

/// The cells of one spot are at most this many rows and columns from its strongest.
pub const SPOT_RADIUS: usize = 2;
/// A color marks at most the entrance and the exit.
const MAX_SPOTS_PER_COLOR: usize = 2;
/// A spot fills at most this many cells. More are a short route.
const MAX_FILLED_CELL_COUNT: usize = 4;
/// A mark fills its cell if it has this share of the coverage of the spot's strongest.
const FILLED_COVERAGE_SHARE: f32 = 0.6;
/// A color that covers less of every cell may be the blurred outline of another.
const MIN_SOLID_COVERAGE: f32 = 0.45;
/// Such an outline is within this distance of a blend of the colors on its two sides.
const OUTLINE_TOLERANCE: f32 = 30.0;
/// A color this close to that of an area is a step of its gradient, or JPEG noise in it.
const MIN_AREA_DISTANCE: f32 = 55.0;
/// Next to a spot, one with less than this share of its strength is its outline or its label.
const MIN_NEIGHBOR_STRENGTH_SHARE: f32 = 0.5;

#[derive(Clone, Debug)]
pub struct Spot {
    /// The cells of the spot, strongest first.
    pub positions: Vec<Position>,
    pub color: Color,
    /// Whether it is a gray between wall and floor, as a letter is.
    pub is_gray: bool,
    /// Its coverage times its contrast with the floor.
    strength: f32,
}

#[derive(Debug, Default)]
pub struct FloorFeatures {
    /// Strongest first.
    pub spots: Vec<Spot>,
    /// The cells of each color that is more than spots.
    pub areas: Vec<BTreeSet<Position>>,
}

pub fn are_near(first: Position, second: Position) -> bool {
    first.row.abs_diff(second.row).max(first.column.abs_diff(second.column)) <= SPOT_RADIUS
}

pub fn find_features(collector: &MarkCollector) -> FloorFeatures {
    let Some(groups) = collector.group_by_color() else {
        return FloorFeatures {
            spots: Vec::new(),
            areas: vec![BTreeSet::new()],
        };
    };
    let mut features = FloorFeatures::default();
    let mut area_colors = Vec::new();
    let mut spots = Vec::new();
    for (index, group) in groups.iter().enumerate() {
        if is_outline(group, &groups[..index], collector) {
            continue;
        }
        match split_into_spots(group, collector) {
            Some(group_spots) => spots.extend(group_spots),
            None => {
                area_colors.push(group.color);
                features
                    .areas
                    .push(group.marks.iter().map(|mark| mark.position).collect());
            }
        }
    }
    spots.retain(|spot| {
        area_colors
            .iter()
            .all(|color| color.get_distance(spot.color) >= MIN_AREA_DISTANCE)
    });
    if spots.iter().any(|spot| !spot.is_gray) {
        spots.retain(|spot| !spot.is_gray);
    }
    spots.sort_by(|first, second| second.strength.total_cmp(&first.strength));
    for spot in spots {
        if !features.spots.iter().any(|stronger| is_part_of(&spot, stronger)) {
            features.spots.push(spot);
        }
    }
    features
}

/// Whether `group` is a blend of one of `stronger_groups` with the wall, the floor or another of them.
fn is_outline(group: &MarkGroup, stronger_groups: &[MarkGroup], collector: &MarkCollector) -> bool {
    if group.marks[0].coverage >= MIN_SOLID_COVERAGE {
        return false;
    }
    let stronger_colors = stronger_groups.iter().map(|stronger| stronger.color);
    let all_colors = stronger_colors
        .clone()
        .chain([collector.wall_color, collector.floor_color]);
    let mut pairs = stronger_colors.cartesian_product(all_colors);
    pairs.any(|(first, second)| group.color.is_blend_of(first, second, OUTLINE_TOLERANCE))
}

/// Returns `None` if `group` is an area.
fn split_into_spots(group: &MarkGroup, collector: &MarkCollector) -> Option<Vec<Spot>> {
    let mut spots: Vec<Spot> = Vec::new();
    for mark in &group.marks {
        match spots.iter_mut().find(|spot| are_near(spot.positions[0], mark.position)) {
            Some(spot) if spot.positions.contains(&mark.position) => {}
            Some(spot) => spot.positions.push(mark.position),
            None => spots.push(Spot {
                positions: vec![mark.position],
                color: mark.color,
                is_gray: collector.is_gray(mark.color),
                strength: mark.coverage * mark.color.get_distance(collector.floor_color),
            }),
        }
        if spots.len() > MAX_SPOTS_PER_COLOR {
            return None;
        }
    }
    let min_filled_coverage = FILLED_COVERAGE_SHARE * group.marks[0].coverage;
    let filled_count = group
        .marks
        .iter()
        .filter(|mark| mark.coverage >= min_filled_coverage)
        .count();
    (filled_count <= MAX_FILLED_CELL_COUNT).then_some(spots)
}

fn is_part_of(spot: &Spot, stronger: &Spot) -> bool {
    let position = spot.positions[0];
    let is_weak = spot.strength < MIN_NEIGHBOR_STRENGTH_SHARE * stronger.strength;
    position == stronger.positions[0] || is_weak && are_near(position, stronger.positions[0])
}
