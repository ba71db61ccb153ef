//! Parsers for the values of options.

use std::str::FromStr;

use anyhow::{Error, Result, ensure};

use crate::draw::Point;
use crate::locale::message;
use crate::maze::Size;

/// In pixels.
const MAX_WINDOW_SIDE: usize = 8192;

/// Flattens the error and its causes into one string, because clap prints only the outermost error.
pub fn parse_with_causes<T: FromStr<Err = Error>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error| format!("{error:#}"))
}

pub fn parse_window_size(text: &str) -> Result<Point> {
    let size: Size = text.parse()?;
    let valid_sides = 1..=MAX_WINDOW_SIDE;
    ensure!(
        valid_sides.contains(&size.width) && valid_sides.contains(&size.height),
        message!("cli-window-size-out-of-range", limit = MAX_WINDOW_SIDE)
    );
    Ok((size.width as i32, size.height as i32))
}
