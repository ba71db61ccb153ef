//! A rectangle of pixels, which is the value of `--crop`.

use std::fmt;
use std::str::FromStr;

use anyhow::{Error, Result, bail};
use itertools::Itertools as _;

use crate::locale::message;

/// The ASCII comma, and the full-width comma of Chinese input methods.
const SEPARATORS: [char; 2] = [',', '，'];

/// In pixels from the top left of the image as it is displayed. It is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crop {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

impl fmt::Display for Crop {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{},{},{},{}", self.x, self.y, self.width, self.height)
    }
}

impl FromStr for Crop {
    type Err = Error;

    fn from_str(text: &str) -> Result<Crop> {
        let numbers = text.split(SEPARATORS).map(|number| number.trim().parse::<u32>());
        let Some([Ok(x), Ok(y), Ok(width @ 1..), Ok(height @ 1..)]) = numbers.collect_array() else {
            bail!(message!("image-invalid-crop-option"));
        };
        Ok(Crop {
            x: x as usize,
            y: y as usize,
            width: width as usize,
            height: height as usize,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Crop;

    #[test]
    fn crop_round_trips_through_text() {
        assert_eq!("0, 12，30,4".parse::<Crop>().unwrap().to_string(), "0,12,30,4");
    }

    #[test]
    fn crop_needs_four_numbers_and_a_positive_size() {
        for text in ["", "1,2,3", "1,2,3,4,5", "1,2,0,4", "-1,2,3,4", "1,2,3,x"] {
            assert!(text.parse::<Crop>().is_err(), "{text}");
        }
    }
}
