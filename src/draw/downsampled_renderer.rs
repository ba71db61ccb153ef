//! Paints a maze whose cells are smaller than a pixel.
//!
//! The visible area is divided into square tiles, and each tile gets the color of one [`CellSample`]. The path is
//! drawn from a mipmap, because sampling would leave gaps in it. The loops over tiles use `select_unpredictable`
//! instead of `if`, because their conditions are close to random.

use std::hint::select_unpredictable;

use super::cell_sample::CellSample;
use super::color_table::CellColorTable;
use super::palette::PaletteColor;
use super::projection::Projection;
use super::rect::Rect;
use super::scene::Scene;
use super::shading::Shading;
use super::surface::Surface;
use super::terrain_tints::TerrainTints;
use crate::collections::BitSet;
use crate::maze::{Cell, Grid, Marks, PathMipmap, Position};

/// Each sample costs a cache miss or two, so tiles grow with the image to keep their count below about this.
const MAX_TILE_COUNT: f64 = 120_000.0;
/// In pixels.
const MIN_TILE_SIZE: usize = 2;
/// The side of the square that marks a frontier cell, in pixels.
const FRONTIER_DOT_SIZE: i32 = 2;
/// The wall shade of a sample, by its wall count. A maze with rooms always has 2 to 6, so its shade is uniform.
const SHADE_BY_WALL_COUNT: [u8; CellSample::CELL_COUNT + 1] = [0, 1, 2, 2, 2, 2, 2, 3, 4];
const BLOCKS_PER_WORD: usize = u64::BITS as usize;

pub fn paint_scene(surface: &mut dyn Surface, scene: &Scene) {
    paint_tiles(surface, scene);
    paint_frontier(surface, scene);
    if let Some(mipmap) = select_path_mipmap(scene) {
        paint_path(surface, mipmap, &scene.projection);
    }
}

/// The color of a maze with rooms where the search has not reached.
pub fn get_average_wall_color() -> PaletteColor {
    PaletteColor::from_wall_shade(SHADE_BY_WALL_COUNT[CellSample::CELL_COUNT / 2])
}

fn paint_tiles(surface: &mut dyn Surface, scene: &Scene) {
    let projection = &scene.projection;
    let grid = &scene.maze.grid;
    let visible_rect = projection.get_visible_rect();
    let tile_size = get_tile_size(visible_rect);
    let max_row = grid.size.height.saturating_sub(CellSample::HEIGHT);
    let max_column = grid.size.width.saturating_sub(CellSample::WIDTH);

    let mut edges: Vec<i32> = (visible_rect.x..visible_rect.get_right()).step_by(tile_size).collect();
    let get_column = |&x: &i32| get_even_coordinate(x - projection.x, projection.cell_size).min(max_column);
    let columns: Vec<usize> = edges.iter().map(get_column).collect();
    edges.push(visible_rect.get_right());

    let color_table = CellColorTable::new(scene);
    let tree_marks = scene.get_visible_marks() & (Marks::REACHED | Marks::FROM_EXIT);
    let shading = scene.get_shading();
    let tints = scene.has_terrain().then(|| TerrainTints::new(&grid.terrain));
    let mut colors = vec![PaletteColor::FLOOR; columns.len()];
    for top in (visible_rect.y..visible_rect.get_bottom()).step_by(tile_size) {
        let row = get_even_coordinate(top - projection.y, projection.cell_size).min(max_row);
        let sample_row = SampleRow::new(grid, row, &columns);
        sample_row.write_base_colors(&mut colors, &color_table, tree_marks);
        if let Some(tints) = &tints {
            sample_row.apply_terrain(&mut colors, grid, tints);
        }
        if scene.has_fog() {
            sample_row.apply_fog(&mut colors);
        }
        if let Some(shading) = &shading {
            sample_row.apply_shading(&mut colors, shading);
        }
        let bottom = (top + tile_size as i32).min(visible_rect.get_bottom());
        surface.fill_cell_row(top..bottom, &edges, &colors);
    }
}

fn get_tile_size(visible_rect: Rect) -> usize {
    let pixel_count = f64::from(visible_rect.width) * f64::from(visible_rect.height);
    let tile_size = (pixel_count / MAX_TILE_COUNT).sqrt().ceil() as usize;
    tile_size.max(MIN_TILE_SIZE)
}

/// The row or column that is `pixel_offset` from the edge of the maze, rounded down to an even number.
fn get_even_coordinate(pixel_offset: i32, cell_size: f64) -> usize {
    let coordinate = (f64::from(pixel_offset) / cell_size) as usize;
    coordinate - coordinate % 2
}

/// The samples for one row of tiles.
///
/// Memory is read in loops that do nothing else, so that the processor overlaps the cache misses of a whole row.
struct SampleRow<'a> {
    samples: Vec<CellSample>,
    /// The leftmost column of each sample.
    columns: &'a [usize],
    /// Adding the column of a sample to this gives the cell index at which its corridor starts.
    corridor_base: usize,
}

impl<'a> SampleRow<'a> {
    fn new(grid: &Grid, row: usize, columns: &'a [usize]) -> SampleRow<'a> {
        let cells = grid.get_cells();
        let stride = grid.size.get_stride();
        let row_start = grid.size.get_index(Position::new(row, 0));
        let read_sample = |column: &usize| CellSample::from_cells(cells, row_start + column, stride);
        SampleRow {
            samples: columns.iter().map(read_sample).collect(),
            columns,
            corridor_base: row_start + stride + 1,
        }
    }

    /// A tile has the color of its `tree_marks` if it has any, and otherwise a shade for its wall count.
    fn write_base_colors(&self, colors: &mut [PaletteColor], color_table: &CellColorTable, tree_marks: Marks) {
        for (color, sample) in colors.iter_mut().zip(&self.samples) {
            let wall_shade = PaletteColor::from_wall_shade(SHADE_BY_WALL_COUNT[sample.count_walls()]);
            let merged_cell = sample.merge_corridor_marks(tree_marks);
            *color = select_unpredictable(
                merged_cell == Cell::FLOOR,
                wall_shade,
                color_table.get_color(merged_cell),
            );
        }
    }

    /// A tile that the search has not reached takes the tint of floor, in place of its wall shade.
    fn apply_terrain(&self, colors: &mut [PaletteColor], grid: &Grid, tints: &TerrainTints) {
        for (color, column) in colors.iter_mut().zip(self.columns) {
            let is_reached = *color == PaletteColor::REACHED;
            let plain_color = select_unpredictable(is_reached, PaletteColor::REACHED, PaletteColor::FLOOR);
            let tint = tints.apply_tint(grid.terrain.get_code(self.corridor_base + column), plain_color);
            *color = select_unpredictable(tint == plain_color, *color, tint);
        }
    }

    fn apply_fog(&self, colors: &mut [PaletteColor]) {
        for (color, sample) in colors.iter_mut().zip(&self.samples) {
            let is_reached = sample.merge_corridor_marks(Marks::REACHED).is_reached();
            *color = select_unpredictable(is_reached, *color, PaletteColor::FOG);
        }
    }

    fn apply_shading(&self, colors: &mut [PaletteColor], shading: &Shading) {
        let read_value = |(sample, column): (&CellSample, &usize)| {
            shading.get_value(self.corridor_base + column + sample.get_closed_cell_offset())
        };
        let values: Vec<u32> = self.samples.iter().zip(self.columns).map(read_value).collect();
        for ((color, sample), value) in colors.iter_mut().zip(&self.samples).zip(values) {
            *color = select_unpredictable(sample.has_closed_cell(), shading.get_color(value), *color);
        }
    }
}

fn paint_frontier(surface: &mut dyn Surface, scene: &Scene) {
    let visible_rect = scene.projection.get_visible_rect();
    for cell_index in scene.iter_listed_frontier().chain(scene.get_current_cell()) {
        let center = scene.projection.get_index_rect(cell_index).get_center();
        let dot = Rect::new_square(center, FRONTIER_DOT_SIZE);
        surface.fill_rect(dot.intersect_with(visible_rect), PaletteColor::FRONTIER);
    }
}

/// The finest mipmap whose blocks are at least a pixel wide, so that no part of the path falls between pixels.
fn select_path_mipmap<'a>(scene: &Scene<'a>) -> Option<&'a PathMipmap> {
    let cells_per_pixel = 1.0 / scene.projection.cell_size;
    let levels = scene.get_run_state()?.path_mipmaps.get_levels();
    levels.iter().find(|mipmap| mipmap.block_size as f64 >= cells_per_pixel)
}

/// Fills one rectangle for each horizontal run of blocks that the path enters.
fn paint_path(surface: &mut dyn Surface, mipmap: &PathMipmap, projection: &Projection) {
    let visible_rect = projection.get_visible_rect();
    let rows = projection.get_visible_rows();
    let columns = projection.get_visible_columns();
    let block_size = mipmap.block_size;
    let columns_per_word = block_size * BLOCKS_PER_WORD;
    let get_block_corner = |block_row: usize, block_column: usize| {
        projection.get_cell_corner(Position::new(block_row * block_size, block_column * block_size))
    };
    for block_row in rows.start / block_size..rows.end.div_ceil(block_size) {
        let words = mipmap.get_row(block_row);
        let word_indices = columns.start / columns_per_word..columns.end.div_ceil(columns_per_word);
        for word_index in word_indices {
            let first_block = word_index * BLOCKS_PER_WORD;
            for run in BitSet(words[word_index]).iter_runs() {
                let top_left = get_block_corner(block_row, first_block + run.start);
                let bottom_right = get_block_corner(block_row + 1, first_block + run.end);
                let run_rect = Rect::from_corners(top_left, bottom_right);
                surface.fill_rect(run_rect.intersect_with(visible_rect), PaletteColor::PATH);
            }
        }
    }
}
