//! The solved maze behind Welcome's card.

use std::cell::RefCell;
use std::ops::Range;

use anyhow::Result;

use crate::draw::{Camera, MazeStyle, Projection, Rect, Scene, View};
use crate::maze::{Cell, Position, Size};
use crate::maze_creat::Recipe;
use crate::path::Solver;
use crate::runner::{InitialFill, Run};
use crate::ui::Ui;

/// At the base text size.
const CELL_SIZE: i32 = 16;
const MIN_SIDE: i32 = 5;
const MAX_SIDE: i32 = 501;
/// With loops, the card cuts off little of the maze.
const LOOP_PERCENT: u8 = 12;
const SEEDS: Range<u64> = 1..12;
/// The border and one corridor must fit beside the card.
const MIN_RING_WIDTH: usize = 2;

/// The block of wall cells behind the card. Both corners are inclusive.
#[derive(Clone, Copy, PartialEq)]
struct WallBlock {
    top_left: Position,
    bottom_right: Position,
}

/// Keeps its maze until the size of the window changes.
#[derive(Default)]
pub struct Backdrop {
    cache: RefCell<Option<(WallBlock, Option<Run>)>>,
}

impl Backdrop {
    /// Fills the window with a solved maze whose path goes around `card`. A small window has no space for one.
    pub fn paint_maze(&self, ui: &mut Ui, card: Rect) {
        let bounds = ui.layout.bounds;
        let cell_size = ui.layout.scale_length(CELL_SIZE);
        let size = Size::new(
            count_cells(bounds.width, cell_size),
            count_cells(bounds.height, cell_size),
        );
        let projection = Camera::default().get_projection(bounds, size, cell_size);
        let block = find_wall_block(&projection, card);
        let mut cache = self.cache.borrow_mut();
        cache.take_if(|(cached_block, _)| *cached_block != block);
        let (_, Some(run)) = cache.get_or_insert_with(|| (block, find_solved_maze(size, block))) else {
            return;
        };
        let style = MazeStyle {
            view: View::Heat,
            ..MazeStyle::default()
        };
        let scene = Scene::new(&run.state.maze, Some(run), style, projection);
        ui.paint_dimmed(|ui| scene.paint_maze(ui.surface, 0));
    }
}

/// Of several mazes, returns the one whose search covers the most of it.
fn find_solved_maze(size: Size, block: WallBlock) -> Option<Run> {
    if block.top_left.row.min(block.top_left.column) < MIN_RING_WIDTH {
        return None;
    }
    let runs = SEEDS.filter_map(|seed| solve_maze(seed, size, block).ok());
    let solved_runs = runs.filter(|run| run.state.has_reached_exit());
    solved_runs.max_by_key(|run| run.state.counts.reached)
}

/// The largest odd number of cells that fits in `pixel_count`, within the backdrop's limits.
fn count_cells(pixel_count: i32, cell_size: i32) -> usize {
    let cell_count = pixel_count / cell_size;
    let odd_count = if cell_count % 2 == 0 {
        cell_count - 1
    } else {
        cell_count
    };
    odd_count.clamp(MIN_SIDE, MAX_SIDE) as usize
}

/// Finds the centered block that covers `card`. Its edges lie on even rows and columns, which hold the maze's walls.
fn find_wall_block(projection: &Projection, card: Rect) -> WallBlock {
    let convert_to_even_index = |pixel_offset: i32| {
        let index = (pixel_offset / projection.cell_size as i32).max(0) as usize;
        index - index % 2
    };
    let row = convert_to_even_index(card.y - projection.y);
    let column = convert_to_even_index(card.x - projection.x);
    let size = projection.maze_size;
    WallBlock {
        top_left: Position::new(row, column),
        bottom_right: Position::new(size.height - 1 - row, size.width - 1 - column),
    }
}

fn solve_maze(seed: u64, size: Size, block: WallBlock) -> Result<Run> {
    let recipe = Recipe {
        size,
        loops: LOOP_PERCENT,
        ..Recipe::new(seed)
    };
    let mut maze = recipe.make()?;
    for row in block.top_left.row..=block.bottom_right.row {
        maze.grid.initialize_row(row)[block.top_left.column..=block.bottom_right.column].fill(Cell::WALL);
    }
    let mut run = Solver::default().create_run_with_fill(maze, InitialFill::InPlace)?;
    run.prepare_to_draw(true, false)?;
    run.seek_to_step(u64::MAX, &mut |_| Ok(()))?;
    Ok(run)
}
