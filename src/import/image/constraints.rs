//! What the user's options say about a picture.

use anyhow::{Context as _, Result, ensure};

use super::color::{Rgb, parse_hex_color};
use super::geometry::PixelRect;
use crate::import::crop::Crop;
use crate::import::options::{EndpointOption, ReadOptions};
use crate::locale::message;
use crate::maze::{Position, Size, Unit};

/// The value of `--wall`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WallOption {
    /// The wall is darker than the floor.
    Dark,
    Light,
    Color(Rgb),
}

impl WallOption {
    pub fn from_options(options: &ReadOptions) -> Result<Option<WallOption>> {
        let value = options.wall_symbols.join(",").to_lowercase();
        let wall = match value.as_str() {
            "" => return Ok(None),
            "dark" | "black" => WallOption::Dark,
            "light" | "white" => WallOption::Light,
            _ => WallOption::Color(
                parse_hex_color(&value).with_context(|| message!("image-invalid-wall-option", value))?,
            ),
        };
        Ok(Some(wall))
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Constraints {
    pub wall: Option<WallOption>,
    /// In cells.
    pub grid_size: Option<Size>,
    /// The unit in which the user counts `--grid`.
    pub unit: Unit,
    pub crop: Option<PixelRect>,
    /// The cells that `--from` and `--to` give, counted from 0.
    pub ends: [Option<Position>; 2],
}

impl Constraints {
    /// Fails if `options` cannot apply to a picture of `picture_size`.
    pub fn from_options(options: &ReadOptions, picture_size: Size) -> Result<Constraints> {
        let unit = options.unit.unwrap_or_default();
        let crop = options.crop.map(|crop| convert_crop(crop, picture_size)).transpose()?;
        let mut grid_size = None;
        if let Some(size) = options.grid_size {
            let pixels = crop.map_or(picture_size, PixelRect::get_size);
            let fits = |size: Size| size.get_area() > 0 && size.width <= pixels.width && size.height <= pixels.height;
            let is_valid = size.width.max(size.height) <= pixels.width.max(pixels.height) && fits(size);
            ensure!(
                is_valid && fits(unit.to_cell_size(size)),
                message!("image-invalid-grid-option", size, pixels)
            );
            grid_size = Some(unit.to_cell_size(size));
        }
        let convert_end = |end: Option<&EndpointOption>| match end {
            Some(EndpointOption::Position(position)) if unit == Unit::Cell || options.has_cell_positions => {
                let row = position.row.checked_sub(options.base)?;
                Some(Position::new(row, position.column.checked_sub(options.base)?))
            }
            _ => None,
        };
        Ok(Constraints {
            wall: WallOption::from_options(options)?,
            grid_size,
            unit,
            crop,
            ends: [
                convert_end(options.from.as_ref()),
                convert_end(options.to.iter().next()),
            ],
        })
    }

    /// Whether the options leave nothing to be guessed about the walls.
    pub fn is_complete(&self) -> bool {
        self.wall.is_some() && self.grid_size.is_some() && self.crop.is_some()
    }
}

fn convert_crop(crop: Crop, picture_size: Size) -> Result<PixelRect> {
    let rect = PixelRect {
        left: crop.x,
        top: crop.y,
        right: crop.x + crop.width,
        bottom: crop.y + crop.height,
    };
    ensure!(
        rect.right <= picture_size.width && rect.bottom <= picture_size.height,
        message!("image-crop-outside", crop, size = picture_size)
    );
    Ok(rect)
}
