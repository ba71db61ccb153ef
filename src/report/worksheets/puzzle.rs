//! Paints one puzzle of a worksheet, with or without its answer. All lengths are in pixels.

use std::sync::Arc;

use anyhow::Result;

use super::layout::{PIXELS_PER_POINT, Tile};
use crate::draw::overlay::paint_trail;
use crate::draw::{MazeStyle, Point, Rect, Scene, Surface, TextStyle, Typeface, View, WallStyle};
use crate::locale::message;
use crate::maze::{DiagonalRule, Direction, Maze, Position};
use crate::maze_creat::Recipe;
use crate::path::Solver;
use crate::path::check::{SubmittedPath, Walk};

const MAZE_STYLE: MazeStyle = MazeStyle {
    view: View::Path,
    walls: WallStyle::Thin,
};
const TEXT_SIZE: i32 = 11 * PIXELS_PER_POINT;
const CODE_TEXT_SIZE: i32 = 8 * PIXELS_PER_POINT;
const LONG_CODE_TEXT_SIZE: i32 = 6 * PIXELS_PER_POINT;
/// The distance from the bottom of the maze to its code. An endpoint's letter fits between them.
const CODE_OFFSET: i32 = 60;
/// The line on which a student writes a name is half as wide as the tile, but at least this wide.
const MIN_NAME_LINE_WIDTH: i32 = 520;
const NAME_LINE_THICKNESS: i32 = 2;
/// In a smaller cell, an endpoint's letter is hard to find on paper, so it is repeated outside the maze.
const MIN_LETTERED_CELL_SIZE: f64 = 32.0;
/// The distance from the edge of the maze to the center of a letter outside it.
const LETTER_OFFSET: i32 = 24;

/// The two halves of the document.
#[derive(Clone, Copy)]
pub enum Section {
    Puzzles,
    Answers,
}

pub struct Puzzle {
    recipe: Recipe,
    maze: Arc<Maze>,
    /// Counted from 1.
    number: usize,
    tile: Tile,
    text_style: TextStyle,
}

impl Puzzle {
    pub fn new(recipe: Recipe, number: usize, tile: Tile) -> Result<Puzzle> {
        Ok(Puzzle {
            recipe,
            maze: Arc::new(recipe.make()?),
            number,
            tile,
            text_style: TextStyle::new(Typeface::Outline, TEXT_SIZE),
        })
    }

    pub fn paint_puzzle(&self, surface: &mut dyn Surface, section: Section) -> Result<()> {
        let area = self.tile.area;
        surface.draw_text(
            (area.x, area.y),
            self.text_style,
            &message!("report-sheet-maze", number = self.number),
        );
        match section {
            Section::Puzzles => {
                self.paint_name_line(surface);
                self.paint_maze(surface, &[]);
            }
            Section::Answers => {
                let solution = self.find_solution()?;
                let summary = self.describe_solution(&solution);
                surface.draw_text((area.get_right(), area.y), self.text_style.align_right(), &summary);
                self.paint_maze(surface, &solution.moves);
            }
        }
        if !self.recipe.corners || self.tile.projection.cell_size < MIN_LETTERED_CELL_SIZE {
            self.paint_outside_letter(surface, self.maze.entrance, &message!("report-sheet-entrance-letter"));
            self.paint_outside_letter(surface, self.maze.exit, &message!("report-sheet-exit-letter"));
        }
        self.paint_maze_code(surface);
        Ok(())
    }

    fn find_solution(&self) -> Result<Walk> {
        let solver = Solver::select_optimal(&self.maze, DiagonalRule::None);
        let route = solver.create_run(&self.maze)?.run_to_end()?.route;
        let path = SubmittedPath::Moves(route.moves.to_vec());
        Ok(path.check_against(&self.maze, DiagonalRule::None).walk)
    }

    fn describe_solution(&self, solution: &Walk) -> String {
        let count = solution.move_count;
        if self.maze.grid.terrain.is_uniform() {
            message!("report-sheet-moves", count)
        } else {
            message!("report-sheet-moves-and-cost", count, cost = solution.cost)
        }
    }

    fn paint_name_line(&self, surface: &mut dyn Surface) {
        let area = self.tile.area;
        let baseline = Rect::new(
            area.x,
            area.y + self.text_style.font.get_ascent(),
            area.width,
            NAME_LINE_THICKNESS,
        );
        let (_, name_line) = baseline.split_right((area.width / 2).max(MIN_NAME_LINE_WIDTH));
        let label_right = name_line.x - self.text_style.get_em_width() / 2;
        surface.draw_text(
            (label_right, area.y),
            self.text_style.align_right(),
            &message!("report-sheet-name"),
        );
        surface.fill_rect(name_line, self.text_style.color);
    }

    /// `moves` are drawn as a pale trail, because in grayscale the usual path color is as dark as the walls.
    fn paint_maze(&self, surface: &mut dyn Surface, moves: &[(Position, Direction)]) {
        let projection = self.tile.projection;
        let scene = Scene::new(&self.maze, None, MAZE_STYLE, projection);
        if self.recipe.corners {
            scene.paint_with_overlay(surface, 0, &mut |surface| paint_trail(surface, &projection, moves));
        } else {
            // The gaps in the border get no endpoint markers, so that a photo of the page can be imported.
            scene.paint_cells(surface);
            paint_trail(surface, &projection, moves);
        }
    }

    /// Paints `letter` outside the edge of the maze that is nearest to the cell at `cell_index`.
    fn paint_outside_letter(&self, surface: &mut dyn Surface, cell_index: usize, letter: &str) {
        let (x, y) = self.tile.projection.get_index_rect(cell_index).get_center();
        let outline = self.tile.projection.get_visible_rect().shrink_by(-LETTER_OFFSET);
        let candidates = [
            (outline.x, y),
            (outline.get_right(), y),
            (x, outline.y),
            (x, outline.get_bottom()),
        ];
        let get_distance = |candidate: &Point| (candidate.0 - x).abs() + (candidate.1 - y).abs();
        let center = candidates
            .into_iter()
            .min_by_key(get_distance)
            .expect("there are four candidates");
        surface.draw_centered_text(Rect::new_square(center, 0), self.text_style, letter);
    }

    fn paint_maze_code(&self, surface: &mut dyn Surface) {
        let code = self.recipe.to_string();
        let mut style = TextStyle::new(Typeface::Outline, CODE_TEXT_SIZE);
        if style.measure_width(&code) > self.tile.area.width {
            style = TextStyle::new(Typeface::Outline, LONG_CODE_TEXT_SIZE);
        }
        let (center_x, _) = self.tile.area.get_center();
        let top = self.tile.projection.get_visible_rect().get_bottom() + CODE_OFFSET;
        surface.draw_text((center_x, top), style.align_center(), &code);
    }
}
