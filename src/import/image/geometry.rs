//! Rectangles and intervals of pixels.

use std::ops::Range;

use crate::maze::Size;

/// `right` and `bottom` are exclusive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelRect {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
}

impl PixelRect {
    pub fn from_size(size: Size) -> PixelRect {
        PixelRect {
            left: 0,
            top: 0,
            right: size.width,
            bottom: size.height,
        }
    }

    pub fn get_xs(self) -> Range<usize> {
        self.left..self.right
    }

    pub fn get_ys(self) -> Range<usize> {
        self.top..self.bottom
    }

    pub fn get_size(self) -> Size {
        Size::new(self.get_xs().len(), self.get_ys().len())
    }

    pub fn get_area(self) -> usize {
        self.get_size().get_area()
    }

    pub fn get_union(self, other: PixelRect) -> PixelRect {
        PixelRect {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn intersects_rect(self, other: PixelRect) -> bool {
        self.left < other.right && other.left < self.right && self.top < other.bottom && other.top < self.bottom
    }

    /// The greatest distance between a side and the same side of `other`.
    pub fn get_side_distance(self, other: PixelRect) -> usize {
        let horizontal = self.left.abs_diff(other.left).max(self.right.abs_diff(other.right));
        let vertical = self.top.abs_diff(other.top).max(self.bottom.abs_diff(other.bottom));
        horizontal.max(vertical)
    }
}

/// An interval on one axis. Pixel `n` covers `n..n + 1`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub start: f64,
    pub end: f64,
}

impl Span {
    pub fn from_center(center: f64, radius: f64) -> Span {
        Span {
            start: center - radius,
            end: center + radius,
        }
    }

    pub fn get_length(self) -> f64 {
        self.end - self.start
    }

    pub fn get_center(self) -> f64 {
        self.start.midpoint(self.end)
    }

    /// The point at `fraction` of the length.
    pub fn get_point(self, fraction: f64) -> f64 {
        self.start + fraction * self.get_length()
    }

    /// Removes `inset` from both ends, down to a length of 0. A negative `inset` extends them.
    pub fn shrink_by(self, inset: f64) -> Span {
        Span::from_center(self.get_center(), (self.get_length() / 2.0 - inset).max(0.0))
    }

    /// The part inside an image side of `pixel_count` pixels.
    pub fn clip_to(self, pixel_count: usize) -> Span {
        Span {
            start: self.start.clamp(0.0, pixel_count as f64),
            end: self.end.clamp(0.0, pixel_count as f64),
        }
    }

    /// The pixels whose centers are in the span, or else the one at its center. None is past `pixel_count`.
    pub fn get_pixels(self, pixel_count: usize) -> Range<usize> {
        let center = self.get_center().floor();
        let pixels = Span {
            start: self.start.round().min(center),
            end: self.end.round().max(center + 1.0),
        };
        let clipped = pixels.clip_to(pixel_count);
        clipped.start as usize..clipped.end as usize
    }
}

/// The direction in which a coordinate grows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
}

impl Axis {
    pub const BOTH: [Axis; 2] = [Axis::X, Axis::Y];

    pub fn get_perpendicular(self) -> Axis {
        match self {
            Axis::X => Axis::Y,
            Axis::Y => Axis::X,
        }
    }

    /// Orders a value on this axis and one on the perpendicular axis as `[x, y]`.
    pub fn order_pair<T>(self, own: T, perpendicular: T) -> [T; 2] {
        match self {
            Axis::X => [own, perpendicular],
            Axis::Y => [perpendicular, own],
        }
    }

    pub fn get_length(self, size: Size) -> usize {
        match self {
            Axis::X => size.width,
            Axis::Y => size.height,
        }
    }
}

/// The value that `share` of `values` are below.
pub fn find_quantile(values: &mut [f32], share: f32) -> Option<f32> {
    let last_index = values.len().checked_sub(1)?;
    let index = ((values.len() as f32 * share) as usize).min(last_index);
    Some(*values.select_nth_unstable_by(index, f32::total_cmp).1)
}

/// `count / total`, or 0 if `total` is 0.
pub fn compute_share(count: usize, total: usize) -> f32 {
    count as f32 / total.max(1) as f32
}

/// The share of `flags` that are true.
pub fn compute_true_share(flags: impl IntoIterator<Item = bool>) -> f32 {
    let mut true_count = 0;
    let mut total = 0;
    for flag in flags {
        true_count += usize::from(flag);
        total += 1;
    }
    compute_share(true_count, total)
}

#[cfg(test)]
mod tests {
    use super::Span;

    #[test]
    fn span_has_at_least_one_pixel_unless_it_is_outside_the_image() {
        assert_eq!(Span { start: 1.6, end: 4.4 }.get_pixels(10), 2..4);
        assert_eq!(Span::from_center(3.9, 0.0).get_pixels(10), 3..4);
        assert_eq!(Span::from_center(9.0, 4.0).get_pixels(10), 5..10);
        assert!(Span::from_center(-3.0, 1.0).get_pixels(10).is_empty());
    }
}
