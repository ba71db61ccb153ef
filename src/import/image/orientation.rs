//! Applies an EXIF orientation, so that positions match what an image viewer shows.

use anyhow::Result;
use image::metadata::Orientation::{
    self, FlipHorizontal, FlipVertical, NoTransforms, Rotate90, Rotate90FlipH, Rotate180, Rotate270, Rotate270FlipH,
};

use super::picture::Picture;
use crate::maze::Size;

/// Returns `picture` as it is displayed. Unlike `image::DynamicImage::apply_orientation`, this accepts rows that
/// were streamed from a PNG, and reports an allocation failure instead of aborting.
pub fn apply_orientation(picture: Picture, orientation: Orientation) -> Result<Picture> {
    if orientation == NoTransforms {
        return Ok(picture);
    }
    let is_transposed = matches!(orientation, Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH);
    let reverses_stored_x = matches!(orientation, FlipHorizontal | Rotate180 | Rotate270 | Rotate270FlipH);
    let reverses_stored_y = matches!(orientation, FlipVertical | Rotate180 | Rotate90 | Rotate270FlipH);
    let stored = Size::new(picture.width, picture.rows.len());
    let get_stored_pixel = |x: usize, y: usize| {
        let x = if reverses_stored_x { stored.width - 1 - x } else { x };
        let y = if reverses_stored_y { stored.height - 1 - y } else { y };
        picture.get_pixel(x, y)
    };

    let displayed = if is_transposed {
        Size::new(stored.height, stored.width)
    } else {
        stored
    };
    let mut oriented = Picture {
        width: displayed.width,
        ..Picture::default()
    };
    let mut row = vec![[0; 3]; displayed.width];
    for y in 0..displayed.height {
        for (x, pixel) in row.iter_mut().enumerate() {
            *pixel = if is_transposed {
                get_stored_pixel(y, x)
            } else {
                get_stored_pixel(x, y)
            };
        }
        oriented.push_row(row.as_flattened())?;
    }
    Ok(oriented)
}
