//! The line of text that stores a maze inside every exported image. Users keep these files, so each version is final:
//!
//! ```text
//! pixelmaze 1 size=WxH from=ROW,COL to=ROW,COL code=CODE
//! pixelmaze 1 size=WxH from=ROW,COL to=ROW,COL walls=HEX
//! pixelmaze 1 none
//! pixelmaze 2 size=WxH from=ROW,COL to=ROW,COL code=CODE
//! pixelmaze 2 size=WxH from=ROW,COL to=ROW,COL walls=HEX costs=HEX
//! pixelmaze 3 size=WxH from=ROW,COL to=ROW,COL;ROW,COL unit=UNIT goals=MODE code=CODE
//! pixelmaze 3 size=WxH from=ROW,COL to=ROW,COL;ROW,COL unit=UNIT goals=MODE walls=HEX palette=COST,COST costs=HEX
//! ```
//!
//! A maze gets the lowest version that can store it. Version 2 is for terrain with integer costs from 1 to 255, and
//! version 3 for rooms, several goals, an entrance that is a goal, and any other cost.
//!
//! The size and positions are in cells, and count from 0. `walls` has four cells in each digit, the first in the highest
//! bit, and each row starts a new digit. `costs` has two digits for each cell: in version 2 its cost, and in version 3
//! the index of its cost in `palette`. A maze without terrain has neither field.
//! An image with one pixel for each cell adds the word `plain`, and has no `walls`.

use std::fmt::Display;
use std::iter;

use anyhow::{Context as _, Result, ensure};
use itertools::Itertools as _;

use crate::choice::parse_choice;
use crate::collections::AllocResult;
use crate::locale::message;
use crate::maze::{Cell, Cost, GoalMode, Grid, Maze, MazeName, Position, Size, Unit};
use crate::maze_creat::Recipe;

const UNIFORM_VERSION: &str = "1";
const TERRAIN_VERSION: &str = "2";
const GOALS_VERSION: &str = "3";

const GOAL_SEPARATOR: &str = ";";
const PALETTE_SEPARATOR: &str = ",";

const HEX_DIGITS: &[u8; 16] = b"0123456789abcdef";
const HEX_RADIX: u8 = 16;
/// The bit of each cell within a digit of `walls`.
const WALL_MASKS: [u8; 4] = [0b1000, 0b0100, 0b0010, 0b0001];
const CELLS_PER_WALL_DIGIT: usize = WALL_MASKS.len();
const DIGITS_PER_COST: usize = 2;

pub struct EmbeddedMaze(pub String);

impl EmbeddedMaze {
    /// `maze` is `None` for an image that does not show one maze, such as a chart.
    pub fn from_maze(maze: Option<&Maze>) -> AllocResult<EmbeddedMaze> {
        let Some(maze) = maze else {
            return Ok(EmbeddedMaze(format!("pixelmaze {UNIFORM_VERSION} none")));
        };
        let mut text = format_header(maze);
        if !matches!(maze.name, MazeName::Code(_)) {
            append_walls(&mut text, &maze.grid)?;
            if !maze.grid.terrain.is_uniform() {
                append_costs(&mut text, maze)?;
            }
        }
        Ok(EmbeddedMaze(text))
    }

    /// For an image whose pixels are the cells of `maze`.
    pub fn from_plain_image(maze: &Maze) -> EmbeddedMaze {
        EmbeddedMaze(format_header(maze) + " plain")
    }

    pub fn get_text(&self) -> &str {
        &self.0
    }

    /// Returns the rest of the first word that starts with `prefix`.
    pub fn get_field(&self, prefix: &str) -> Result<&str> {
        let value = self.0.split(' ').find_map(|word| word.strip_prefix(prefix));
        value.with_context(|| message!("export-embedded-field-missing", field = prefix))
    }

    fn get_version(&self) -> &str {
        self.0.split(' ').nth(1).unwrap_or_default()
    }

    /// Also fails if the version is unknown, or if the image stores no maze.
    pub fn parse_size(&self) -> Result<Size> {
        ensure!(
            matches!(self.get_version(), UNIFORM_VERSION | TERRAIN_VERSION | GOALS_VERSION),
            message!("export-embedded-version-unknown")
        );
        ensure!(self.get_field("none").is_err(), message!("export-embedded-no-maze"));
        self.get_field("size=")?.parse::<Size>()?.check_limit()
    }

    /// For a plain image, `pixel_grid` is the grid that was read from its pixels. A maze with no code gets `name`.
    pub fn decode_maze(&self, pixel_grid: Option<Grid>, name: MazeName) -> Result<Maze> {
        let size = self.parse_size()?;
        let entrance: Position = self.get_field("from=")?.parse()?;
        let mut goals = Vec::new();
        for goal_text in self.get_field("to=")?.split(GOAL_SEPARATOR) {
            let exit: Position = goal_text.parse()?;
            let is_allowed = entrance != exit || self.get_version() == GOALS_VERSION;
            ensure!(
                size.contains(entrance) && size.contains(exit) && is_allowed,
                message!("export-embedded-endpoints-invalid", entrance, exit, size)
            );
            goals.push(size.get_index(exit));
        }
        let create_maze = |grid: Grid| {
            let mut maze = Maze::new(grid, size.get_index(entrance), goals[0], name);
            maze.set_goals(goals);
            self.apply_unit_and_goal_mode(maze)
        };
        match (pixel_grid, self.generate_from_code()?) {
            (None, Some(generated_maze)) => Ok(generated_maze),
            (None, None) => create_maze(self.decode_grid(size)?),
            (Some(grid), None) => create_maze(grid),
            (Some(grid), Some(generated_maze)) => {
                // If the image was edited after the export, the code no longer describes it.
                let pixel_maze = create_maze(grid)?;
                let is_unedited = generated_maze.has_same_layout(&pixel_maze);
                Ok(if is_unedited { generated_maze } else { pixel_maze })
            }
        }
    }

    fn apply_unit_and_goal_mode(&self, mut maze: Maze) -> Result<Maze> {
        if self.get_version() == GOALS_VERSION {
            maze.set_unit(parse_choice(self.get_field("unit=")?)?)?;
            maze.goal_mode = parse_choice(self.get_field("goals=")?)?;
        }
        Ok(maze)
    }

    /// Returns `None` if there is no `code` field.
    fn generate_from_code(&self) -> Result<Option<Maze>> {
        let Ok(code) = self.get_field("code=") else {
            return Ok(None);
        };
        let maze = code.parse::<Recipe>()?.make()?;
        self.apply_unit_and_goal_mode(maze).map(Some)
    }

    fn decode_grid(&self, size: Size) -> Result<Grid> {
        let mut digits = self.parse_hex_field("walls=", count_wall_digits(size))?;
        let mut grid = Grid::new(size)?;
        for row in 0..size.height {
            let chunks = grid.initialize_row(row).chunks_mut(CELLS_PER_WALL_DIGIT);
            for (cells, digit) in iter::zip(chunks, &mut digits) {
                for (cell, mask) in iter::zip(cells, WALL_MASKS) {
                    *cell = Cell::from_is_wall(digit & mask != 0);
                }
            }
        }
        if self.get_version() == TERRAIN_VERSION {
            let palette = Vec::from_iter((0..=u8::MAX).map(Cost::from));
            self.decode_costs(&mut grid, &palette)?;
        } else if let Ok(palette_text) = self.get_field("palette=") {
            let costs = palette_text.split(PALETTE_SEPARATOR).map(str::parse);
            self.decode_costs(&mut grid, &costs.collect::<Result<Vec<Cost>>>()?)?;
        }
        Ok(grid)
    }

    fn decode_costs(&self, grid: &mut Grid, palette: &[Cost]) -> Result<()> {
        let size = grid.size;
        let allows_zero = self.get_version() == GOALS_VERSION;
        let digits = self.parse_hex_field("costs=", DIGITS_PER_COST * size.get_area())?;
        let codes = digits.tuples().map(|(high, low)| high * HEX_RADIX + low);
        for (cell_index, code) in iter::zip(iter_cell_indices(size), codes) {
            let describe_invalid_cost = |cost: &dyn Display| {
                let position = size.get_position(cell_index);
                message!("export-embedded-cost-invalid", cost, position)
            };
            let cost = palette.get(usize::from(code));
            let &cost = cost.with_context(|| describe_invalid_cost(&format!("palette[{code}]")))?;
            let is_valid = cost == Cost::ONE || (grid.is_open(cell_index) && (allows_zero || cost != Cost::ZERO));
            ensure!(is_valid, describe_invalid_cost(&cost));
            grid.terrain.set_cost(size, cell_index, cost)?;
        }
        Ok(())
    }

    /// Yields the value of each digit, after checking that the field has exactly `digit_count` of them.
    fn parse_hex_field(&self, prefix: &str, digit_count: usize) -> Result<impl Iterator<Item = u8>> {
        let digits = self.get_field(prefix)?;
        ensure!(
            digits.len() == digit_count && digits.bytes().all(|digit| digit.is_ascii_hexdigit()),
            message!("export-embedded-hex-invalid", field = prefix, count = digit_count)
        );
        let parse_digit = |digit: char| digit.to_digit(HEX_RADIX.into()).expect("the digits are validated") as u8;
        Ok(digits.chars().map(parse_digit))
    }
}

fn select_version(maze: &Maze) -> &'static str {
    let has_one_exit = !maze.has_several_goals() && maze.entrance != maze.exit && maze.goal_mode == GoalMode::Any;
    let terrain = &maze.grid.terrain;
    if !has_one_exit || maze.grid.unit == Unit::Room || !terrain.has_integer_costs_up_to(u8::MAX) {
        GOALS_VERSION
    } else if terrain.is_uniform() {
        UNIFORM_VERSION
    } else {
        TERRAIN_VERSION
    }
}

/// Everything before `walls`.
fn format_header(maze: &Maze) -> String {
    let version = select_version(maze);
    let size = maze.get_size();
    let entrance = size.get_position(maze.entrance);
    let goals = maze
        .iter_goals()
        .map(|goal| size.get_position(goal))
        .join(GOAL_SEPARATOR);
    let mut header = format!("pixelmaze {version} size={size} from={entrance} to={goals}");
    if version == GOALS_VERSION {
        header += &format!(" unit={} goals={}", maze.grid.unit, maze.goal_mode);
    }
    match &maze.name {
        MazeName::Code(code) => format!("{header} code={code}"),
        MazeName::File(_) | MazeName::Edited => header,
    }
}

fn append_walls(text: &mut String, grid: &Grid) -> AllocResult {
    begin_field(text, " walls=", count_wall_digits(grid.size))?;
    for row in grid.iter_rows() {
        for cells in row.chunks(CELLS_PER_WALL_DIGIT) {
            let wall_bits = iter::zip(cells, WALL_MASKS).map(|(cell, mask)| u8::from(cell.is_wall()) * mask);
            text.push(format_hex_digit(wall_bits.sum()));
        }
    }
    Ok(())
}

fn append_costs(text: &mut String, maze: &Maze) -> AllocResult {
    let Grid { size, terrain, .. } = &maze.grid;
    let has_palette = select_version(maze) == GOALS_VERSION;
    if has_palette {
        *text += &format!(" palette={}", terrain.get_palette().iter().join(PALETTE_SEPARATOR));
    }
    begin_field(text, " costs=", DIGITS_PER_COST * size.get_area())?;
    for cell_index in iter_cell_indices(*size) {
        let value = if has_palette {
            terrain.get_code(cell_index)
        } else {
            terrain.get_cost(cell_index).round_up_to_u8()
        };
        text.push(format_hex_digit(value / HEX_RADIX));
        text.push(format_hex_digit(value % HEX_RADIX));
    }
    Ok(())
}

/// Appends `prefix`, and reserves memory for the digits that follow it, which can be hundreds of megabytes.
fn begin_field(text: &mut String, prefix: &str, digit_count: usize) -> AllocResult {
    text.try_reserve_exact(prefix.len() + digit_count)?;
    text.push_str(prefix);
    Ok(())
}

fn format_hex_digit(value: u8) -> char {
    char::from(HEX_DIGITS[usize::from(value)])
}

fn count_wall_digits(size: Size) -> usize {
    size.width.div_ceil(CELLS_PER_WALL_DIGIT) * size.height
}

/// Yields the index of every cell in row-major order, without the padding.
fn iter_cell_indices(size: Size) -> impl Iterator<Item = usize> {
    (0..size.height).flat_map(move |row| {
        let row_start = size.get_index(Position::new(row, 0));
        row_start..row_start + size.width
    })
}

#[cfg(test)]
mod tests {
    use super::{Cell, Cost, EmbeddedMaze, GoalMode, MazeName, Position, Unit};

    const TERRAIN_TEXT: &str = "pixelmaze 2 size=5x2 from=0,0 to=1,4 walls=4810 costs=0101c8010101110101ff";

    #[test]
    fn walls_and_costs_follow_the_documented_layout() {
        let maze = EmbeddedMaze(TERRAIN_TEXT.into())
            .decode_maze(None, MazeName::Edited)
            .unwrap();

        assert_eq!(
            maze.grid.get_row(0),
            [false, true, false, false, true].map(Cell::from_is_wall)
        );
        assert_eq!(
            maze.grid.get_row(1),
            [false, false, false, true, false].map(Cell::from_is_wall)
        );
        assert_eq!(
            maze.grid
                .terrain
                .get_cost(maze.get_size().get_index(Position::new(0, 2))),
            Cost::from(200)
        );
        assert_eq!(EmbeddedMaze::from_maze(Some(&maze)).unwrap().get_text(), TERRAIN_TEXT);
    }

    #[test]
    fn version_3_stores_rooms_goals_and_decimal_costs() {
        let text = "pixelmaze 3 size=5x3 from=1,1 to=1,1;1,3 unit=room goals=all walls=f888f8 palette=1,0,2.5 \
                    costs=000000000000000102000000000000";

        let maze = EmbeddedMaze(text.into()).decode_maze(None, MazeName::Edited).unwrap();

        let goals = Vec::from_iter(maze.iter_goals().map(|goal| maze.grid.get_display_position(goal)));
        assert_eq!(goals, [Position::new(0, 0), Position::new(0, 1)]);
        assert_eq!((maze.grid.unit, maze.goal_mode), (Unit::Room, GoalMode::All));
        let costs = [1, 2].map(|offset| maze.grid.terrain.get_cost(maze.entrance + offset).to_f64());
        assert_eq!(costs, [0.0, 2.5]);
        assert_eq!(EmbeddedMaze::from_maze(Some(&maze)).unwrap().get_text(), text);
    }

    #[test]
    fn decode_error_names_the_invalid_field() {
        for (valid_text, invalid_text, expected_message) in [
            ("walls=4810", "walls=481", "walls= must have 4 hexadecimal digits"),
            ("walls=4810", "walls=481g", "walls= must have 4 hexadecimal digits"),
            ("costs=0101", "costs=0102", "cell 0,1 cannot have cost 2"),
            ("costs=", "cost=", "costs= is missing"),
            ("to=1,4", "to=2,4", "to=2,4"),
        ] {
            let embedded_maze = EmbeddedMaze(TERRAIN_TEXT.replace(valid_text, invalid_text));
            let error = embedded_maze.decode_maze(None, MazeName::Edited).unwrap_err();
            assert!(error.to_string().contains(expected_message), "{error}");
        }
    }
}
