//! Points and rectangles in pixels. The x axis points right, and the y axis points down.

use crate::maze::Direction;

/// `(x, y)`, or `(width, height)` where it is a size.
pub type Point = (i32, i32);

/// It includes its top and left edges, and excludes its bottom and right edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    /// A negative `width` or `height` becomes 0.
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Rect {
        Rect {
            x,
            y,
            width: width.max(0),
            height: height.max(0),
        }
    }

    /// `bottom_right` is exclusive.
    pub fn from_corners(top_left: Point, bottom_right: Point) -> Rect {
        let (left, top) = top_left;
        let (right, bottom) = bottom_right;
        Rect::new(left, top, right - left, bottom - top)
    }

    pub fn from_center(center: Point, size: Point) -> Rect {
        let (center_x, center_y) = center;
        let (width, height) = size;
        Rect::new(center_x - width / 2, center_y - height / 2, width, height)
    }

    pub fn new_square(center: Point, side: i32) -> Rect {
        Rect::from_center(center, (side, side))
    }

    pub fn get_right(self) -> i32 {
        self.x + self.width
    }

    pub fn get_bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn get_center(self) -> Point {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    /// Returns the center, moved by `distance` pixels along each axis of `direction`.
    pub fn offset_from_center(self, direction: Direction, distance: i32) -> Point {
        let (center_x, center_y) = self.get_center();
        let (row_delta, column_delta) = direction.get_delta();
        (center_x + column_delta * distance, center_y + row_delta * distance)
    }

    pub fn is_empty(self) -> bool {
        self.width == 0 || self.height == 0
    }

    pub fn contains(self, point: Point) -> bool {
        let (x, y) = point;
        (self.x..self.get_right()).contains(&x) && (self.y..self.get_bottom()).contains(&y)
    }

    /// Whether the rectangles have a pixel in common.
    pub fn has_overlap(self, other: Rect) -> bool {
        !self.intersect_with(other).is_empty()
    }

    pub fn move_by(self, offset: Point) -> Rect {
        let (x_offset, y_offset) = offset;
        Rect::new(self.x + x_offset, self.y + y_offset, self.width, self.height)
    }

    /// Moves the left and right edges inward by `margin` pixels.
    pub fn shrink_horizontally(self, margin: i32) -> Rect {
        Rect::new(self.x + margin, self.y, self.width - 2 * margin, self.height)
    }

    /// Moves every edge inward by `margin` pixels.
    pub fn shrink_by(self, margin: i32) -> Rect {
        let width = self.width - 2 * margin;
        let height = self.height - 2 * margin;
        Rect::new(self.x + margin, self.y + margin, width, height)
    }

    /// Moves every edge outward by `margin` pixels.
    pub fn expand_by(self, margin: i32) -> Rect {
        self.shrink_by(-margin)
    }

    #[inline]
    pub fn intersect_with(self, other: Rect) -> Rect {
        let left = self.x.max(other.x);
        let top = self.y.max(other.y);
        let right = self.get_right().min(other.get_right());
        let bottom = self.get_bottom().min(other.get_bottom());
        Rect::from_corners((left, top), (right, bottom))
    }

    /// Returns the bounding box of both rectangles.
    pub fn union_with(self, other: Rect) -> Rect {
        let left = self.x.min(other.x);
        let top = self.y.min(other.y);
        let right = self.get_right().max(other.get_right());
        let bottom = self.get_bottom().max(other.get_bottom());
        Rect::from_corners((left, top), (right, bottom))
    }

    /// Returns the top `height` pixels.
    pub fn take_top(self, height: i32) -> Rect {
        Rect::new(self.x, self.y, self.width, height.clamp(0, self.height))
    }

    /// Returns the leftmost `width` pixels.
    pub fn take_left(self, width: i32) -> Rect {
        Rect::new(self.x, self.y, width.clamp(0, self.width), self.height)
    }

    /// Removes the top `height` pixels.
    pub fn skip_top(self, height: i32) -> Rect {
        let skipped = self.take_top(height);
        Rect::new(self.x, skipped.get_bottom(), self.width, self.height - skipped.height)
    }

    /// Removes the leftmost `width` pixels.
    pub fn skip_left(self, width: i32) -> Rect {
        let skipped = self.take_left(width);
        Rect::new(skipped.get_right(), self.y, self.width - skipped.width, self.height)
    }

    /// Returns the top part, and then the bottom part, which has `height`.
    pub fn split_bottom(self, height: i32) -> (Rect, Rect) {
        let top_height = self.height - height;
        (self.take_top(top_height), self.skip_top(top_height))
    }

    /// Returns the left part, and then the right part, which has `width`.
    pub fn split_right(self, width: i32) -> (Rect, Rect) {
        let left_width = self.width - width;
        (self.take_left(left_width), self.skip_left(left_width))
    }

    /// Divides the rectangle into `(columns, rows)` tiles, and returns the one at `index` in row-major order.
    pub fn get_tile(self, index: i32, tile_counts: Point) -> Rect {
        let (column_count, row_count) = tile_counts;
        let column = index % column_count;
        let row = index / column_count;
        let get_x = |column: i32| self.x + column * self.width / column_count;
        let get_y = |row: i32| self.y + row * self.height / row_count;
        Rect::from_corners((get_x(column), get_y(row)), (get_x(column + 1), get_y(row + 1)))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::{Strategy, prop_assert_eq, proptest};

    use super::Rect;
    use crate::test_support::create_proptest_config;

    fn generate_rect() -> impl Strategy<Value = Rect> {
        (-4..4, -4..4, 0..12, 0..12).prop_map(|(x, y, width, height)| Rect::new(x, y, width, height))
    }

    fn count_containing(rects: &[Rect], x: i32, y: i32) -> usize {
        rects.iter().filter(|rect| rect.contains((x, y))).count()
    }

    #[test]
    fn right_and_bottom_edges_are_exclusive() {
        let rect = Rect::new(1, 2, 3, 4);
        assert!(rect.contains((1, 2)) && rect.contains((3, 5)));
        assert!(!rect.contains((4, 5)) && !rect.contains((3, 6)));
        assert!(!rect.has_overlap(Rect::new(4, 2, 1, 1)));
    }

    #[test]
    fn shrinking_past_the_center_gives_an_empty_rect() {
        assert_eq!(Rect::new(0, 0, 10, 4).shrink_by(1), Rect::new(1, 1, 8, 2));
        assert!(Rect::new(0, 0, 10, 4).shrink_by(3).is_empty());
    }

    #[test]
    fn union_is_the_bounding_box() {
        let union = Rect::new(0, 5, 2, 2).union_with(Rect::new(6, 1, 1, 1));
        assert_eq!(union, Rect::new(0, 1, 7, 6));
    }

    proptest! {
        #![proptest_config(create_proptest_config())]

        #[test]
        fn intersection_contains_the_common_points(
            first in generate_rect(), second in generate_rect(), x in -4..8, y in -4..8,
        ) {
            let is_common = first.contains((x, y)) && second.contains((x, y));
            prop_assert_eq!(first.intersect_with(second).contains((x, y)), is_common);
        }

        #[test]
        fn splits_and_tiles_partition_the_rect(rect in generate_rect(), size in -2..14, x in -4..8, y in -4..8) {
            let expected_count = count_containing(&[rect], x, y);
            let (top, bottom) = rect.split_bottom(size);
            let (left, right) = rect.split_right(size);
            let tiles: Vec<Rect> = (0..6).map(|index| rect.get_tile(index, (3, 2))).collect();
            prop_assert_eq!(count_containing(&[top, bottom], x, y), expected_count);
            prop_assert_eq!(count_containing(&[left, right], x, y), expected_count);
            prop_assert_eq!(count_containing(&tiles, x, y), expected_count);
        }
    }
}
