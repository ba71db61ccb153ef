//! Runs pixelmaze's writers in memory.

use std::sync::Arc;

use clap::ValueEnum as _;
use pixelmaze::internal::draw::MazeStyle;
use pixelmaze::internal::export::{self, Symbols, TextFormat};
use pixelmaze::internal::report::{Figure, FigureStage, ImageFormat};
use pixelmaze::maze::Maze;
use pixelmaze::path::Solver;

/// Returns a copy of `maze` with the marks of the finished search.
pub fn solve_copy(maze: &Maze, solver: Solver) -> Maze {
    solver.solve(maze.try_clone().unwrap()).unwrap().maze
}

pub fn encode_text(maze: &Maze, format: TextFormat, symbols: Option<Symbols>) -> Result<String, String> {
    let mut bytes = Vec::new();
    export::write_maze(&mut bytes, maze, format, symbols).map_err(|error| error.to_string())?;
    Ok(String::from_utf8(bytes).unwrap())
}

/// One file in each text format.
pub fn encode_all_texts(maze: &Maze) -> Vec<Vec<u8>> {
    let mut files = Vec::new();
    for &format in TextFormat::value_variants() {
        files.push(encode_text(maze, format, None).unwrap().into_bytes());
    }
    files
}

/// One figure of the solved maze in each image format.
pub fn encode_figures(maze: &Maze) -> Vec<Vec<u8>> {
    let mut figure = Figure::new(vec![Solver::default()], vec![FigureStage::After], MazeStyle::default());
    figure.is_bare = true;
    figure.cell_size = Some(2);

    let mut files = Vec::new();
    for &format in ImageFormat::value_variants() {
        let shared_maze = Arc::new(maze.try_clone().unwrap());
        let mut file = Vec::new();
        figure
            .write_image(&mut file, format, &shared_maze, &mut |_| Ok(()))
            .unwrap();
        files.push(file);
    }
    files
}

/// The figures, and a plain PNG unless `maze` has terrain, which that format cannot store.
pub fn encode_all_images(maze: &Maze) -> Vec<Vec<u8>> {
    let mut files = encode_figures(maze);
    if maze.grid.terrain.is_uniform() {
        let mut plain_png = Vec::new();
        export::write_plain_png(&mut plain_png, maze).unwrap();
        files.push(plain_png);
    }
    files
}
