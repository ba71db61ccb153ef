//! **Draw** paints mazes, search trees, legends and text.
//!
//! All drawing goes through the [`Surface`] trait, so the same code serves the window, PNG, GIF, SVG and PDF. It reads
//! the marks in cells and knows nothing of the algorithms that set them. Its cost is proportional to the number of
//! pixels drawn, not to the size of the maze.
//!
//! To paint a maze, a [`Camera`] computes a [`Projection`], and a [`Scene`] combines that with the maze, a run and a
//! style. [`Scene::paint_maze`] then calls `detailed_renderer`, or `downsampled_renderer` if a cell is smaller than a
//! pixel.

mod blend_palette;
mod camera;
mod canvas;
mod cell_sample;
mod color_table;
mod detailed_renderer;
mod downsampled_renderer;
pub mod font;
mod goal_painter;
mod graph;
mod layout;
pub mod legend;
pub mod marks;
mod maze_painter;
mod node_scores;
pub mod overlay;
mod palette;
mod projection;
mod rect;
mod rgb_image;
mod scene;
mod shading;
pub mod shape;
mod surface;
mod terrain_tints;
mod text;
mod theme;
mod view;

pub use self::blend_palette::MAX_COLOR_COUNT;
pub use self::camera::Camera;
pub use self::canvas::Canvas;
pub use self::font::Typeface;
pub use self::graph::TreeGraph;
pub use self::layout::{layout_aligned_flow, layout_flow, round_tick_step};
pub use self::legend::LegendEntry;
pub use self::palette::PaletteColor;
pub use self::projection::Projection;
pub use self::rect::{Point, Rect};
pub use self::rgb_image::{ClipboardImage, RgbImage};
pub use self::scene::Scene;
pub use self::shape::ShapeSurface;
pub use self::surface::Surface;
pub use self::text::{Align, BASE_TEXT_SIZE, MIN_TEXT_SIZE, TextStyle};
pub use self::theme::Theme;
pub use self::view::{MazeStyle, View, WallStyle};
