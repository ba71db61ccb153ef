//! The resolution that an image states, which sets its size in a document.

use crate::draw::Point;

/// The text area of a letter page, in inches.
const MAX_PRINTED_WIDTH: f64 = 6.5;
const MAX_PRINTED_HEIGHT: f64 = 9.0;

/// The lowest resolution, from `min_pixels_per_inch` up, at which an image of `size` pixels fits a page.
pub fn select_pixels_per_inch(size: Point, min_pixels_per_inch: f64) -> f64 {
    let (width, height) = size;
    let fitting_resolution = (f64::from(width) / MAX_PRINTED_WIDTH).max(f64::from(height) / MAX_PRINTED_HEIGHT);
    fitting_resolution.max(min_pixels_per_inch)
}
