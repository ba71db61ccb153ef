//! The `generate` subcommand, which writes an unsolved maze as text or as a PNG with one pixel for each cell.

use anyhow::{Result, bail, ensure};
use clap::Args;

use super::args::{MazeArgs, OutputFormat, TextOutputArgs};
use super::source::load_and_report_maze;
use super::terminal::print_message;
use crate::choice::parse_choice;
use crate::export::{DataFormat, OutputTarget};
use crate::locale::message;
use crate::maze::{Cell, Grid, Maze, MazeName, Position, Size, Unit};
use crate::report::request::MazeFileFormat;

#[derive(Args)]
#[command(about = message!("cli-generate-about"), after_help = message!("cli-generate-example"))]
pub struct GenerateArgs {
    #[arg(long = "format", value_name = "NAME", help = message!("cli-generate-help-format"))]
    #[arg(value_parser = parse_choice::<OutputFormat>)]
    format: Option<OutputFormat>,

    #[arg(long = "bare", help = message!("cli-generate-help-bare"))]
    is_bare: bool,

    #[command(flatten)]
    output_args: TextOutputArgs,

    #[command(flatten)]
    maze_args: MazeArgs,
}

pub fn run_generate(arguments: &GenerateArgs) -> Result<()> {
    let maze_args = &arguments.maze_args;
    let target = OutputTarget::from_path(&arguments.output_args.path, &maze_args.maze)?;
    let file_format = select_file_format(arguments, &target.extension)?;
    let mut maze = load_and_report_maze(&maze_args.resolve_source()?, &maze_args.read_options)?;
    let maze_name = maze.name.clone();
    if arguments.is_bare {
        // Without its border a maze has no rooms.
        maze.set_unit(Unit::Cell)?;
        maze = remove_border(&maze)?;
    }
    target.write_with(|output| file_format.write_file(output, &maze, arguments.output_args.symbols))?;
    // The output does not contain the random seed, without which the maze cannot be generated again.
    if maze_args.maze.is_none() && !maze_args.generator_args.has_seed() {
        print_message(&message!("cli-generate-random-code", code = maze_name));
    }
    Ok(())
}

fn select_file_format(arguments: &GenerateArgs, extension: &str) -> Result<MazeFileFormat> {
    if extension == "png" {
        let has_text_options = arguments.format.is_some() || arguments.output_args.symbols.is_some();
        ensure!(!has_text_options, message!("cli-generate-text-options-with-png"));
        return Ok(MazeFileFormat::Png);
    }
    ensure!(
        OutputFormat::is_extension_allowed(extension),
        message!("cli-generate-extension-unsupported", extension)
    );
    let format = match arguments.format.or(OutputFormat::from_extension(extension)) {
        Some(format) => format,
        None if matches!(extension, "txt" | "") => OutputFormat::Text,
        None => bail!(message!("cli-generate-extension-unknown", extension)),
    };
    if let Some(text_format) = format.to_maze_format() {
        return Ok(MazeFileFormat::Text(text_format));
    }
    let data_format = match format {
        OutputFormat::Hex => DataFormat::Hex,
        OutputFormat::Walls => DataFormat::Walls,
        OutputFormat::Json => DataFormat::Json,
        _ => bail!(message!("cli-generate-format-unsupported", format)),
    };
    ensure!(
        arguments.output_args.symbols.is_none(),
        message!("cli-generate-symbols-unsupported", format)
    );
    Ok(MazeFileFormat::Data(data_format))
}

/// An endpoint in the border moves to the adjacent interior cell, which becomes floor.
fn remove_border(maze: &Maze) -> Result<Maze> {
    ensure!(maze.grid.has_border(), message!("cli-generate-no-border"));
    let outer_size = maze.get_size();
    let inner_size = Size::new(outer_size.width - 2, outer_size.height - 2);
    let find_nearest_inner_cell = |outer_index: usize| {
        let position = outer_size.get_position(outer_index);
        let inner_row = position.row.clamp(1, inner_size.height) - 1;
        let inner_column = position.column.clamp(1, inner_size.width) - 1;
        inner_size.get_index(Position::new(inner_row, inner_column))
    };
    let entrance = find_nearest_inner_cell(maze.entrance);
    let mut bare_maze = Maze::new(
        copy_interior(&maze.grid, inner_size)?,
        entrance,
        entrance,
        MazeName::Edited,
    );
    bare_maze.set_goals(maze.iter_goals().map(find_nearest_inner_cell));
    bare_maze.goal_mode = maze.goal_mode;
    ensure!(
        bare_maze.is_goal(entrance) == maze.is_goal(maze.entrance),
        message!("cli-generate-endpoints-coincide")
    );
    for endpoint in Vec::from_iter(bare_maze.iter_goals().chain([entrance])) {
        bare_maze.grid.set_cell(endpoint, Cell::FLOOR);
    }
    Ok(bare_maze)
}

fn copy_interior(outer_grid: &Grid, inner_size: Size) -> Result<Grid> {
    let mut inner_grid = Grid::new(inner_size)?;
    for row in 0..inner_size.height {
        let cells = &outer_grid.get_row(row + 1)[1..=inner_size.width];
        inner_grid.initialize_row(row).copy_from_slice(cells);
        if outer_grid.terrain.is_uniform() {
            continue;
        }
        for column in 0..inner_size.width {
            let outer_index = outer_grid.size.get_index(Position::new(row + 1, column + 1));
            let inner_index = inner_size.get_index(Position::new(row, column));
            let cost = outer_grid.terrain.get_cost(outer_index);
            inner_grid.terrain.set_cost(inner_size, inner_index, cost)?;
        }
    }
    Ok(inner_grid)
}
