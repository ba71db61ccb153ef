//! Finds the parts of a picture that may contain a maze, from the connected components of one color.

use std::cmp::Reverse;

use itertools::iproduct;

use super::bitmap::{Bitmap, has_set_bit};
use super::geometry::PixelRect;
use crate::maze::Size;

/// Components are found among at most this many tiles a side. A tile also bridges the grid lines that cut a wall.
const MAX_TILES_PER_SIDE: usize = 300;
/// Only a frame and a window can be larger than the maze.
const MAX_REGION_COUNT: usize = 3;
/// Smaller components than these are text or noise.
const MAX_COMPONENT_COUNT: usize = 12;
/// The directions of the top left, top right, bottom left and bottom right corner.
const CORNER_DIRECTIONS: [[isize; 2]; 4] = [[-1, -1], [1, -1], [-1, 1], [1, 1]];

/// An x and a y coordinate.
pub type Point = [usize; 2];

#[derive(Clone, Copy, Debug)]
pub struct Region {
    pub bounds: PixelRect,
    /// The farthest point in each of `CORNER_DIRECTIONS`.
    pub corners: [Point; 4],
}

impl Region {
    fn from_point([x, y]: Point) -> Region {
        Region {
            bounds: PixelRect {
                left: x,
                top: y,
                right: x + 1,
                bottom: y + 1,
            },
            corners: [[x, y]; 4],
        }
    }

    fn add_region(&mut self, other: Region) {
        self.bounds = self.bounds.get_union(other.bounds);
        for (index, direction) in CORNER_DIRECTIONS.into_iter().enumerate() {
            if measure_reach(other.corners[index], direction) > measure_reach(self.corners[index], direction) {
                self.corners[index] = other.corners[index];
            }
        }
    }
}

fn measure_reach([x, y]: Point, direction: [isize; 2]) -> isize {
    x as isize * direction[0] + y as isize * direction[1]
}

/// The largest components of `bitmap`. The path through a maze cuts its walls in two, so each region includes the
/// smaller components that overlap it.
pub fn find_regions(bitmap: &Bitmap) -> Vec<Region> {
    let tile_side = bitmap.size.width.max(bitmap.size.height).div_ceil(MAX_TILES_PER_SIDE);
    let mut components = TileGrid::new(bitmap, tile_side).extract_components();
    components.sort_by_key(|component| Reverse(component.bounds.get_area()));
    components.truncate(MAX_COMPONENT_COUNT);

    let mut regions = Vec::new();
    for (index, &component) in components.iter().enumerate().take(MAX_REGION_COUNT) {
        let mut region = component;
        for &smaller in &components[index + 1..] {
            if smaller.bounds.intersects_rect(region.bounds) {
                region.add_region(smaller);
            }
        }
        regions.extend(convert_to_pixels(region, bitmap, tile_side));
    }
    regions
}

/// Converts a `region` of tiles to the exact pixels of `bitmap`.
fn convert_to_pixels(region: Region, bitmap: &Bitmap, tile_side: usize) -> Option<Region> {
    let scale_rect = |tiles: PixelRect| PixelRect {
        left: tiles.left * tile_side,
        top: tiles.top * tile_side,
        right: (tiles.right * tile_side).min(bitmap.size.width),
        bottom: (tiles.bottom * tile_side).min(bitmap.size.height),
    };
    let mut corners = region.corners;
    for (corner, direction) in corners.iter_mut().zip(CORNER_DIRECTIONS) {
        // The farthest pixel may be in a tile next to the farthest tile.
        let [x, y] = *corner;
        let window = scale_rect(PixelRect {
            left: x.saturating_sub(1),
            top: y.saturating_sub(1),
            right: x + 2,
            bottom: y + 2,
        });
        let points = iproduct!(window.get_xs(), window.get_ys()).filter(|&(x, y)| bitmap.is_set(x, y));
        *corner = points
            .map(Point::from)
            .max_by_key(|&point| measure_reach(point, direction))?;
    }
    let bounds = bitmap.find_bounds(scale_rect(region.bounds))?;
    Some(Region { bounds, corners })
}

/// A bitmap at a lower resolution: a tile is set if any of its pixels is.
struct TileGrid {
    size: Size,
    is_set: Vec<bool>,
}

impl TileGrid {
    fn new(bitmap: &Bitmap, tile_side: usize) -> TileGrid {
        let Size { width, height } = bitmap.size;
        let mut is_set = Vec::new();
        for top in (0..height).step_by(tile_side) {
            let merged_row = bitmap.merge_rows(top..height.min(top + tile_side));
            for left in (0..width).step_by(tile_side) {
                is_set.push(has_set_bit(&merged_row, left..width.min(left + tile_side)));
            }
        }
        TileGrid {
            size: Size::new(width.div_ceil(tile_side), height.div_ceil(tile_side)),
            is_set,
        }
    }

    fn extract_components(mut self) -> Vec<Region> {
        let mut components = Vec::new();
        for (y, x) in iproduct!(0..self.size.height, 0..self.size.width) {
            if self.is_set[y * self.size.width + x] {
                components.push(self.extract_component([x, y]));
            }
        }
        components
    }

    /// Clears the tiles that are connected to `start`, diagonally too.
    fn extract_component(&mut self, start: Point) -> Region {
        let Size { width, height } = self.size;
        let mut component = Region::from_point(start);
        let mut stack = vec![start];
        while let Some([x, y]) = stack.pop() {
            component.add_region(Region::from_point([x, y]));
            for neighbor_y in y.saturating_sub(1)..height.min(y + 2) {
                for neighbor_x in x.saturating_sub(1)..width.min(x + 2) {
                    let is_set = &mut self.is_set[neighbor_y * width + neighbor_x];
                    if *is_set {
                        *is_set = false;
                        stack.push([neighbor_x, neighbor_y]);
                    }
                }
            }
        }
        component
    }
}

#[cfg(test)]
mod tests {
    use super::{Bitmap, find_regions};

    #[test]
    fn caption_is_a_separate_region_and_bounds_are_exact() {
        let bitmap = Bitmap::from_fn(1000, 700, |x, y| {
            let is_in_maze = (101..703).contains(&x) && (150..601).contains(&y);
            let is_in_caption = (300..500).contains(&x) && (40..60).contains(&y);
            is_in_maze || is_in_caption
        });
        let regions = find_regions(&bitmap);
        assert_eq!(regions.len(), 2);
        assert_eq!(regions[0].corners, [[101, 150], [702, 150], [101, 600], [702, 600]]);
        assert_eq!(regions[0].bounds.get_xs(), 101..703);
        assert_eq!(regions[1].bounds.get_ys(), 40..60);
    }
}
