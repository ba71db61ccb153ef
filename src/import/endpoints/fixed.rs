//! The endpoints that an option or a mark determines, so that they need no default.

use anyhow::{Context as _, Result, bail};

use super::hints::EndpointHints;
use crate::import::options::{EndpointOption, ReadOptions};
use crate::locale::message;
use crate::maze::{Grid, Position, Unit};

/// Each field is a cell index, or `None` if that endpoint needs a default.
#[derive(Clone, Copy, Default)]
pub struct FixedEndpoints {
    pub entrance: Option<usize>,
    pub exit: Option<usize>,
}

impl FixedEndpoints {
    /// Fails if `--from` or `--to` cannot refer to a cell of `grid`.
    pub fn new(grid: &Grid, hints: &EndpointHints, options: &ReadOptions) -> Result<FixedEndpoints> {
        let [entrance_mark, exit_mark] = hints.marks;
        let entrance_option = resolve_option("--from", options.from.as_ref(), grid, hints, options)?;
        let exit_option = resolve_option("--to", options.to.as_ref(), grid, hints, options)?;
        Ok(FixedEndpoints {
            entrance: entrance_option.or(entrance_mark),
            exit: exit_option.or(exit_mark),
        })
    }

    pub fn is_complete(self) -> bool {
        self.entrance.is_some() && self.exit.is_some()
    }

    pub fn has_exactly_one(self) -> bool {
        self.entrance.is_some() != self.exit.is_some()
    }

    pub fn contains(self, cell_index: usize) -> bool {
        self.entrance == Some(cell_index) || self.exit == Some(cell_index)
    }
}

/// Returns the cell index if `value` is a position. The importer has already turned a symbol into a mark.
pub fn resolve_option(
    option: &str,
    value: Option<&EndpointOption>,
    grid: &Grid,
    hints: &EndpointHints,
    options: &ReadOptions,
) -> Result<Option<usize>> {
    match value {
        Some(&EndpointOption::Position(position)) => {
            if options.unit == Some(Unit::Room) && grid.find_display_position(position).is_none() {
                let convert = |coordinate: usize| (coordinate + grid.base - 1) / 2;
                let position = Position::new(convert(position.row), convert(position.column));
                bail!(message!(
                    "text-room-outside",
                    position,
                    size = Unit::Room.convert_size(grid.size)
                ));
            }
            let cell_index = grid
                .find_display_position(position)
                .with_context(|| describe_outside_position(option, position, grid))?;
            Ok(Some(cell_index))
        }
        Some(EndpointOption::Symbol(symbol)) if !hints.has_symbols => {
            bail!(message!("text-endpoint-symbol-unsupported", option, symbol))
        }
        Some(EndpointOption::Symbol(_)) | None => Ok(None),
    }
}

fn describe_outside_position(option: &str, position: Position, grid: &Grid) -> String {
    message!(
        "text-endpoint-outside",
        option,
        position,
        base = grid.base,
        last_row = grid.base + grid.size.height - 1,
        last_column = grid.base + grid.size.width - 1,
    )
}
