//! Everything that determines a maze, and its text form, the maze code.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context as _, Error, Result, bail, ensure};
use itertools::Itertools as _;

use super::percent::MAX_PERCENT;
use super::registry::Generator;
use crate::choice::parse_choice;
use crate::locale::message;
use crate::maze::{Maze, MazeName, Size};

/// The minimum width and height of a generated maze, in cells.
pub const MIN_SIDE: usize = 5;
const DEFAULT_SIZE: Size = Size::new(21, 21);
const DEFAULT_DENSITY: u8 = 30;

/// The settings that generate one particular maze. It is displayed and parsed as a maze code, such as
/// `prim-41x31-7-loops20`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Recipe {
    pub generator: Generator,
    /// The requested size; see [`Recipe::get_actual_size`].
    pub size: Size,
    pub seed: u64,
    /// Scatter only: the percentage of inner cells that are wall.
    pub density: u8,
    /// Scatter only: do not open walls to ensure a path.
    pub raw: bool,
    /// All but scatter: the percentage of the remaining walls between rooms to open.
    pub loops: u8,
    /// The percentage of the floor that costs more than 1.
    pub terrain: u8,
    /// Close the border, and put the endpoints at its inner corners.
    pub corners: bool,
}

impl Recipe {
    /// The default settings with `seed`.
    pub fn new(seed: u64) -> Recipe {
        Recipe {
            size: DEFAULT_SIZE,
            seed,
            density: DEFAULT_DENSITY,
            ..Recipe::default()
        }
    }

    /// The recipe that generated `maze`, unless it was read from a file or edited.
    pub fn from_maze(maze: &Maze) -> Option<Recipe> {
        match &maze.name {
            MazeName::Code(code) => code.parse().ok(),
            MazeName::File(_) | MazeName::Edited => None,
        }
    }

    /// Whether `text` looks more like a maze code than like a file name.
    pub(crate) fn looks_like_code(text: &str) -> bool {
        text.contains('-') && !text.contains(['.', '/', '\\'])
    }

    /// Scatter is the one generator that does not build rooms.
    pub fn is_scatter(&self) -> bool {
        self.generator == Generator::Scatter
    }

    /// The label and the value of the percentage that sets how open the maze is: its density or its loops.
    pub(crate) fn get_density_or_loops(&self) -> (String, u8) {
        if self.is_scatter() {
            (message!("recipe-density"), self.density)
        } else {
            (message!("recipe-loops"), self.loops)
        }
    }

    pub(super) fn validate_size(self) -> Result<Recipe> {
        let size = self.size.check_limit()?;
        ensure!(
            size.width.min(size.height) >= MIN_SIDE,
            message!("recipe-size-too-small", size, limit = MIN_SIDE)
        );
        Ok(self)
    }

    /// Fails on a value that is out of range, and on a setting that the generator would ignore.
    pub fn validate_options(self) -> Result<Recipe> {
        self.validate_size()?;
        let highest_percent = self.density.max(self.loops).max(self.terrain);
        ensure!(
            highest_percent <= MAX_PERCENT,
            message!("recipe-percent-out-of-range", percent = highest_percent)
        );
        if self.is_scatter() {
            ensure!(self.loops == 0, message!("recipe-loops-with-scatter"));
        } else {
            let has_scatter_options = self.density != DEFAULT_DENSITY || self.raw;
            ensure!(
                !has_scatter_options,
                message!("recipe-density-without-scatter", generator = self.generator)
            );
        }
        Ok(self)
    }

    /// Rooms need odd sides, so for all generators but scatter an even side is rounded up.
    pub fn get_actual_size(&self) -> Size {
        if self.is_scatter() {
            self.size
        } else {
            Size::new(self.size.width | 1, self.size.height | 1)
        }
    }

    pub fn with_seed_offset(&self, offset: usize) -> Recipe {
        Recipe {
            seed: self.seed.wrapping_add(offset as u64),
            ..*self
        }
    }

    /// Applies one part of a code that follows the seed, and returns that part's name.
    fn apply_code_part<'a>(&mut self, part: &'a str) -> Result<&'a str> {
        let name = part.trim_end_matches(|character: char| character.is_ascii_digit());
        let digits = &part[name.len()..];
        match (name, digits.parse()) {
            ("d", Ok(percent)) => self.density = percent,
            ("loops", Ok(percent)) => self.loops = percent,
            ("terrain", Ok(percent)) => self.terrain = percent,
            ("raw", _) if digits.is_empty() => self.raw = true,
            ("corners", _) if digits.is_empty() => self.corners = true,
            _ => bail!(message!("recipe-unknown-part", part)),
        }
        Ok(name)
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}-{}-{}", self.generator, self.get_actual_size(), self.seed)?;
        if self.is_scatter() {
            if self.density != DEFAULT_DENSITY {
                write!(formatter, "-d{}", self.density)?;
            }
            if self.raw {
                formatter.write_str("-raw")?;
            }
        } else if self.loops > 0 {
            write!(formatter, "-loops{}", self.loops)?;
        }
        if self.terrain > 0 {
            write!(formatter, "-terrain{}", self.terrain)?;
        }
        if self.corners {
            formatter.write_str("-corners")?;
        }
        Ok(())
    }
}

impl FromStr for Recipe {
    type Err = Error;

    fn from_str(code: &str) -> Result<Recipe> {
        let code = code.trim().to_ascii_lowercase();
        let mut parts = code.split('-');
        let (generator, size, seed) = parts.next_tuple().with_context(|| message!("recipe-incomplete"))?;
        let generator = parse_choice(generator).with_context(|| message!("recipe-unknown-generator", generator))?;
        let Ok(seed) = seed.parse() else {
            bail!(message!("recipe-invalid-seed", seed, limit = u64::MAX));
        };
        let mut recipe = Recipe {
            generator,
            size: size.parse()?,
            ..Recipe::new(seed)
        };
        let mut applied_names = Vec::new();
        for part in parts {
            let name = recipe.apply_code_part(part)?;
            ensure!(!applied_names.contains(&name), message!("recipe-repeated-part", name));
            applied_names.push(name);
        }
        recipe.validate_options()
    }
}
