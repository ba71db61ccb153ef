//! Finds the entrance and the exit that spots or a route mark.

mod marks;
mod spots;

use std::collections::BTreeSet;

use itertools::Itertools as _;

pub use self::marks::MarkCollector;
use self::spots::{FloorFeatures, Spot, are_near, find_features};
use super::color::Color;
use super::topology::is_floor;
use crate::import::endpoints::find_default_endpoints;
use crate::maze::{Direction, Grid, Position};

/// A spot is green or red if that channel exceeds both others by this much.
const MIN_CHANNEL_LEAD: u8 = 40;
/// A shorter line of cells may be the last of the floor that a search has not explored.
const MIN_ROUTE_LENGTH: usize = 10;
const RED_CHANNEL: usize = 0;
const GREEN_CHANNEL: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Markers {
    /// Nothing contradicts the default ends.
    Default,
    /// Only one end is marked.
    Entrance(Position),
    /// The entrance and the exit, at spots.
    Spots([Position; 2]),
    /// The same, at the ends of a route.
    Route([Position; 2]),
    /// The marks suggest other ends than the default ones, but not which.
    Ambiguous,
}

struct MarkerFinder<'a> {
    grid: &'a Grid,
    has_thin_walls: bool,
    default_ends: [Position; 2],
    /// Whether `default_ends` are the only two gaps of an outer wall.
    has_two_gaps: bool,
}

pub fn find_markers(collector: &MarkCollector, grid: &Grid, has_thin_walls: bool) -> Markers {
    let finder = MarkerFinder {
        grid,
        has_thin_walls,
        default_ends: find_default_endpoints(grid, has_thin_walls).map(|end| grid.size.get_position(end)),
        has_two_gaps: grid.find_border_gaps().len() == 2,
    };
    finder.interpret_features(find_features(collector))
}

/// How much `channel` of `color` exceeds both other channels.
fn measure_channel_lead(color: Color, channel: usize) -> u8 {
    let rgb = color.to_rgb();
    rgb[channel].saturating_sub(rgb[(channel + 1) % 3].max(rgb[(channel + 2) % 3]))
}

impl MarkerFinder<'_> {
    fn interpret_features(&self, features: FloorFeatures) -> Markers {
        let FloorFeatures { mut spots, areas } = features;
        if spots.len() > 2 {
            spots = select_green_and_red(&spots).unwrap_or(spots);
        }
        let are_all_at_gaps = self.has_two_gaps && spots.iter().all(|spot| self.is_at_default_end(spot));
        match &spots[..] {
            // Arrows and labels at the gaps of thin walls are colored by no convention.
            _ if are_all_at_gaps && (self.has_thin_walls || spots.len() < 2) => Markers::Default,
            _ if self.has_two_gaps && areas.iter().any(|area| self.joins_default_ends(area)) => Markers::Default,
            [first, second] if areas.iter().any(|area| self.is_route_from_one(area, [first, second])) => {
                Markers::Ambiguous
            }
            // The second spot may be a search's current cell, if the marker in the other gap was missed.
            [first, second] if self.has_two_gaps && self.is_at_default_end(first) != self.is_at_default_end(second) => {
                Markers::Ambiguous
            }
            [first, second] => self.order_spots(first, second),
            [] => self.interpret_areas(&areas, None),
            [spot] => self.interpret_areas(&areas, Some(spot)),
            _ if self.has_two_gaps => Markers::Default,
            _ => Markers::Ambiguous,
        }
    }

    /// The cell of `spot`. If it covers a gap, or is an arrow that reaches in from one, it is the gap.
    fn locate_spot(&self, spot: &Spot) -> Position {
        let is_at_gap =
            |gap: &Position| spot.positions.contains(gap) || self.has_thin_walls && are_near(spot.positions[0], *gap);
        match self.default_ends.into_iter().find(is_at_gap) {
            Some(gap) if self.has_two_gaps => gap,
            _ => spot.positions[0],
        }
    }

    fn is_at_default_end(&self, spot: &Spot) -> bool {
        self.default_ends.contains(&self.locate_spot(spot))
    }

    /// Whether `area` covers both default ends, and is too small to be the floor's second color.
    fn joins_default_ends(&self, area: &BTreeSet<Position>) -> bool {
        let floor_count = self.grid.size.get_area() - self.grid.count_walls();
        self.default_ends.iter().all(|end| area.contains(end)) && 2 * area.len() < floor_count
    }

    /// Whether `area` is a route that starts at one of `spots` and ends far from the other, which is then no end.
    fn is_route_from_one(&self, area: &BTreeSet<Position>, spots: [&Spot; 2]) -> bool {
        let Some(ends) = self.find_route_ends(area, None) else {
            return false;
        };
        let is_at_end = |spot: &Spot| ends.iter().any(|&end| are_near(end, spot.positions[0]));
        area.len() >= MIN_ROUTE_LENGTH && is_at_end(spots[0]) != is_at_end(spots[1])
    }

    /// A green spot is the entrance. Otherwise the first in reading order is the entrance.
    fn order_spots(&self, first: &Spot, second: &Spot) -> Markers {
        let mut spots = [first, second];
        spots.sort_by_key(|spot| {
            let is_green = measure_channel_lead(spot.color, GREEN_CHANNEL) >= MIN_CHANNEL_LEAD;
            (!is_green, self.locate_spot(spot))
        });
        Markers::Spots(spots.map(|spot| self.locate_spot(spot)))
    }

    fn interpret_areas(&self, areas: &[BTreeSet<Position>], spot: Option<&Spot>) -> Markers {
        let spot_position = spot.map(|spot| self.locate_spot(spot));
        let is_marked = |end: &Position| spot_position == Some(*end) || areas.iter().any(|area| area.contains(end));
        let routes = areas
            .iter()
            .filter_map(|area| self.find_route_ends(area, spot_position));
        if let Ok(ends) = routes.dedup().exactly_one() {
            return if ends == self.default_ends {
                Markers::Default
            } else {
                Markers::Route(ends)
            };
        }
        match spot {
            Some(spot) if !self.is_at_default_end(spot) && spot.is_gray => Markers::Ambiguous,
            Some(spot) if !self.is_at_default_end(spot) => Markers::Entrance(self.locate_spot(spot)),
            _ if areas.is_empty() || self.default_ends.iter().all(is_marked) => Markers::Default,
            _ => Markers::Ambiguous,
        }
    }

    /// The two ends of `area` and `spot` together, if they form a path without branches that ends at `spot`.
    fn find_route_ends(&self, area: &BTreeSet<Position>, spot: Option<Position>) -> Option<[Position; 2]> {
        let mut cells = area.clone();
        cells.extend(spot);
        let count_neighbors = |position: Position| {
            let is_on_route = |direction: &Direction| {
                let neighbor = position.get_neighbor(*direction);
                if !self.grid.size.contains(neighbor) || !is_floor(self.grid, neighbor) {
                    return false;
                }
                cells.contains(&if self.has_thin_walls {
                    neighbor.get_neighbor(*direction)
                } else {
                    neighbor
                })
            };
            Direction::CARDINAL.into_iter().filter(is_on_route).count()
        };
        let ends: [Position; 2] = cells
            .iter()
            .copied()
            .filter(|&cell| count_neighbors(cell) != 2)
            .collect_array()?;
        let is_path = ends.iter().all(|&end| count_neighbors(end) == 1);
        (is_path && spot.is_none_or(|spot| ends.contains(&spot))).then_some(ends)
    }
}

/// Among more than two spots, the only green one and the only red one.
fn select_green_and_red(spots: &[Spot]) -> Option<Vec<Spot>> {
    let find_only_spot = |channel: usize| {
        let has_hue = |spot: &&Spot| measure_channel_lead(spot.color, channel) >= MIN_CHANNEL_LEAD;
        spots.iter().filter(has_hue).exactly_one().ok().cloned()
    };
    Some(vec![find_only_spot(GREEN_CHANNEL)?, find_only_spot(RED_CHANNEL)?])
}

#[cfg(test)]
mod tests {
    use super::{MarkCollector, Markers, Position, find_markers};
    use crate::import::image::fixtures::create_block_layout;
    use crate::import::image::picture::Picture;
    use crate::import::image::sample::sample_cells;
    use crate::import::image::wall_mask::WallMask;

    fn find_markers_in(inner_rows: [&str; 3]) -> Markers {
        const WALL: &str = "#########";
        let [first, second, third] = inner_rows;
        let picture = Picture::from_symbols(&[WALL, first, second, third, "# ##### #", "#       #", WALL], 10);
        let mask = WallMask::from_black_walls(&picture);
        let layout = create_block_layout(&picture, 10);
        let cells = sample_cells(&mask, &layout).unwrap();
        find_markers(&MarkCollector::scan_cells(&mask, &layout, &cells), &cells.grid, false)
    }

    #[test]
    fn green_spot_is_the_entrance_among_explored_cells() {
        let markers = find_markers_in(["#rbbbbb #", "#b### # #", "#bb    g#"]);
        assert_eq!(markers, Markers::Spots([Position::new(3, 7), Position::new(1, 1)]));
    }

    #[test]
    fn route_marks_its_two_ends() {
        let markers = find_markers_in(["# bbbb  #", "# ###b# #", "#    bb #"]);
        assert_eq!(markers, Markers::Route([Position::new(1, 2), Position::new(3, 6)]));
    }

    #[test]
    fn branching_area_is_ambiguous() {
        assert_eq!(
            find_markers_in(["# bbbbb #", "# ###b# #", "#    b  #"]),
            Markers::Ambiguous
        );
    }
}
