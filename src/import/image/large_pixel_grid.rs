//! Reads a large picture that has one pixel for each cell, in one pass and with no memory besides the grid's.
//!
//! Nothing else has so many runs of one pixel, so there is no lattice to fit and no rival to score.

use anyhow::Result;

use super::color::Color;
use super::constraints::{Constraints, WallOption};
use super::geometry::{PixelRect, compute_true_share};
use super::lattice::RunLengthStats;
use super::markers::{MarkCollector, Markers, find_markers};
use super::palette::{ColorCluster, Palette};
use super::picture::Picture;
use super::wall_mask::WallClassifier;
use crate::maze::{Cell, Grid, Position};

/// A smaller picture goes through the whole pipeline in well under a second.
const MIN_AREA: usize = 1 << 20;
/// The lighter color is the wall's if it has this share of the picture's edge.
const MIN_BORDER_SHARE: f32 = 0.9;

/// A dark outer wall has this share of dark pixels. The outermost corridors of a maze have fewer.
const MIN_DARK_BORDER_SHARE: f32 = 0.99;

pub struct LargePixelGrid {
    classifier: WallClassifier,
    floor_color: Color,
}

impl LargePixelGrid {
    pub fn detect_in(picture: &Picture, constraints: &Constraints) -> Option<LargePixelGrid> {
        let whole = PixelRect::from_size(picture.get_size());
        if whole.get_area() <= MIN_AREA || constraints.crop.is_some() || constraints.grid_size.is_some() {
            return None;
        }
        let palette = Palette::from_picture(picture);
        let mut colors: [ColorCluster; 2] = *palette.clusters.first_chunk()?;
        colors.sort_by(|first, second| first.color.get_luma().total_cmp(&second.color.get_luma()));
        let [dark, light] = colors;
        let dark_classifier = WallClassifier::new(dark, &palette);
        let stats = RunLengthStats::measure_rect(picture, &dark_classifier, whole);
        let has_narrow_cells = stats.has_narrow_floor() && stats.has_narrow_walls();
        if !stats.is_sharp() || !has_narrow_cells || !stats.has_short_runs() {
            return None;
        }
        let wall = match constraints.wall {
            Some(WallOption::Color(rgb)) => palette.resolve_color(rgb),
            Some(WallOption::Light) => light,
            None if has_light_border(picture, &dark_classifier) => light,
            Some(WallOption::Dark) | None => dark,
        };
        Some(LargePixelGrid {
            classifier: WallClassifier::new(wall, &palette),
            floor_color: if wall.color == light.color {
                dark.color
            } else {
                light.color
            },
        })
    }

    pub fn get_wall_color(&self) -> Color {
        self.classifier.wall.color
    }

    /// Rows are freed from the last one up, so that their memory is returned as the grid fills.
    pub fn convert_picture(&self, mut picture: Picture) -> Result<(Grid, Markers)> {
        let rect = find_wall_bounds(&picture, &self.classifier);
        let mut grid = Grid::new(rect.get_size().check_limit()?)?;
        let mut collector = MarkCollector::new(self.get_wall_color(), self.floor_color);
        // Unlike a lookup, a comparison with a range is done to many pixels at once.
        let is_wall_gray = |gray: &u8| self.classifier.is_wall([*gray; 3]);
        let darkest_wall = (0..=u8::MAX).find(is_wall_gray).unwrap_or(u8::MAX);
        let lightest_wall = (0..=u8::MAX).rfind(is_wall_gray).unwrap_or(0);
        let floor_rgb = self.floor_color.to_rgb();
        for y in rect.get_ys().rev() {
            let pixels = &picture.rows[y];
            let cells = grid.initialize_row(y - rect.top);
            if pixels.len() == picture.width {
                for (cell, &gray) in cells.iter_mut().zip(&pixels[rect.get_xs()]) {
                    *cell = Cell::from_is_wall((darkest_wall <= gray) & (gray <= lightest_wall));
                }
            } else {
                for (column, &rgb) in pixels.as_chunks().0[rect.get_xs()].iter().enumerate() {
                    cells[column] = Cell::from_is_wall(self.classifier.is_wall(rgb));
                    if rgb != floor_rgb && !cells[column].is_wall() {
                        collector.add_pixel(Position::new(y - rect.top, column), Color::from_rgb(rgb));
                    }
                }
            }
            picture.rows.truncate(y);
        }
        let markers = find_markers(&collector, &grid, false);
        Ok((grid, markers))
    }
}

/// Whether the light color makes an outer wall. It is a margin instead if the dark one makes a wall inside it.
fn has_light_border(picture: &Picture, dark_classifier: &WallClassifier) -> bool {
    let measure_dark_share = |rect: PixelRect| {
        let rows = rect.get_xs().flat_map(|x| [[x, rect.top], [x, rect.bottom - 1]]);
        let columns = rect.get_ys().flat_map(|y| [[rect.left, y], [rect.right - 1, y]]);
        compute_true_share(
            rows.chain(columns)
                .map(|[x, y]| dark_classifier.is_wall(picture.get_pixel(x, y))),
        )
    };
    let light_share = 1.0 - measure_dark_share(PixelRect::from_size(picture.get_size()));
    light_share >= MIN_BORDER_SHARE
        && measure_dark_share(find_wall_bounds(picture, dark_classifier)) < MIN_DARK_BORDER_SHARE
}

/// The picture without its margin. It takes time in proportion to the margin's area.
fn find_wall_bounds(picture: &Picture, classifier: &WallClassifier) -> PixelRect {
    let whole = PixelRect::from_size(picture.get_size());
    let is_wall = |x: usize, y: usize| classifier.is_wall(picture.get_pixel(x, y));
    let row_has_wall = |&y: &usize| whole.get_xs().any(|x| is_wall(x, y));
    let column_has_wall = |&x: &usize| whole.get_ys().any(|y| is_wall(x, y));
    let rect = PixelRect {
        left: whole.get_xs().find(column_has_wall).unwrap_or(0),
        top: whole.get_ys().find(row_has_wall).unwrap_or(0),
        right: whole.get_xs().rfind(column_has_wall).map_or(whole.right, |x| x + 1),
        bottom: whole.get_ys().rfind(row_has_wall).map_or(whole.bottom, |y| y + 1),
    };
    // A maze without an outer wall may have a row of floor on some sides.
    let has_margin = rect.left > 0 && rect.top > 0 && rect.right < whole.right && rect.bottom < whole.bottom;
    if has_margin { rect } else { whole }
}
