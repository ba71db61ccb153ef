//! Finds where the cells of a region lie, from the edges of a wall mask.

mod comb;
mod exact;
mod given;
mod model;
mod periodic;
mod profile;

pub use self::exact::RunLengthStats;
use self::exact::{create_pixel_lattice, fit_enlarged_lattice};
pub use self::given::create_given_layouts;
#[cfg(test)]
pub use self::model::AxisLattice;
pub use self::model::{CellLayout, Lattice, LatticeKind};
use self::periodic::fit_periodic_lattices;
pub use self::profile::EdgeProfile;
use super::geometry::{PixelRect, compute_true_share};
use super::wall_mask::WallMask;

/// Up to this side, a picture with one-pixel walls and no other lattice is a pixel grid. A larger one needs a border,
/// because it may as well be a round or a hand-drawn maze.
const MAX_UNBORDERED_SIDE: usize = 100;
/// That border is wall along this share of every side.
const MIN_BORDER_SHARE: f32 = 0.9;
/// A comb explains nearly every edge of a sharp picture, if it is the true lattice. A pixel grid fits less by chance.
pub const MIN_SHARP_ALIGNMENT: f64 = 0.85;
/// A lattice whose alignment less its share of unused lines is lower may have been misled by letters or grid lines.
const MIN_FLAWLESS_FIT: f64 = 0.95;
/// Those are thinner than this many pixels, and blocks that hold them are wider.
const SHORT_RUN_LENGTH: usize = 4;
/// The same for large letters and textures.
const LONG_RUN_LENGTH: usize = 14;
/// One-pixel floor is a gap between blocks only if they have at least this size, and this many fit in a side.
const MIN_TILE_PERIOD: f64 = 5.0;
const MIN_TILE_COUNT: f64 = 4.0;

/// The lattices with cells of more than one pixel that fit the edges of `mask` inside `rect`.
pub fn fit_lattices(mask: &WallMask, rect: PixelRect) -> Vec<Lattice> {
    let mut profiles = EdgeProfile::measure_both_axes(&mask.bitmap, rect);
    let stats = RunLengthStats::measure_rect(mask.picture, &mask.classifier, rect);
    if stats.is_sharp()
        && let Some(lattice) = fit_enlarged_lattice(&profiles)
    {
        return vec![lattice];
    }
    let mut lattices = fit_periodic_lattices(&profiles);
    improve_blocks::<SHORT_RUN_LENGTH>(&mut lattices, mask, rect);
    if !lattices.is_empty() {
        improve_blocks::<LONG_RUN_LENGTH>(&mut lattices, mask, rect);
    }
    if stats.is_sharp() && mask.classifier.has_one_background() {
        // With few walls, the posts are most of the evidence, and the outer wall's edges dwarf theirs.
        profiles.iter_mut().for_each(|profile| profile.is_noise_free = true);
        let has_rooms = |lattice: &Lattice| lattice.kind == LatticeKind::Rooms;
        if let Some(rooms) = fit_periodic_lattices(&profiles).into_iter().find(has_rooms)
            && rooms.alignment - rooms.unused_share >= MIN_FLAWLESS_FIT
        {
            lattices.retain(|lattice| !has_rooms(lattice));
            lattices.push(rooms);
        }
    }
    if stats.is_sharp() && stats.has_narrow_floor() {
        lattices.retain(|lattice| has_room_for_tiles(lattice, &profiles));
    }
    lattices
}

/// Replaces the lattice of blocks if the edges between runs of `RUN_LENGTH` pixels give a better one.
fn improve_blocks<const RUN_LENGTH: usize>(lattices: &mut Vec<Lattice>, mask: &WallMask, rect: PixelRect) {
    let measure_fit = |lattice: &Lattice| lattice.alignment - lattice.unused_share;
    if lattices.iter().any(|lattice| measure_fit(lattice) >= MIN_FLAWLESS_FIT) {
        return;
    }
    let is_of_blocks = |lattice: &Lattice| lattice.kind == LatticeKind::Blocks;
    let profiles = EdgeProfile::measure_wide_edges::<RUN_LENGTH>(&mask.bitmap, rect);
    let Some(blocks) = fit_periodic_lattices(&profiles).into_iter().find(is_of_blocks) else {
        return;
    };
    let has_large_cells = blocks.axes.iter().all(|lines| lines.period >= 2.0 * RUN_LENGTH as f64);
    let is_better = |other: &Lattice| is_of_blocks(other) && measure_fit(other) >= measure_fit(&blocks);
    if has_large_cells
        && has_room_for_tiles(&blocks, &profiles)
        && blocks.alignment >= MIN_SHARP_ALIGNMENT
        && !lattices.iter().any(is_better)
    {
        lattices.retain(|other| !is_of_blocks(other));
        lattices.insert(0, blocks);
    }
}

/// One cell for each pixel, if `rect` has features that small.
pub fn fit_pixel_lattice(mask: &WallMask, rect: PixelRect) -> Option<Lattice> {
    let stats = RunLengthStats::measure_rect(mask.picture, &mask.classifier, rect);
    (stats.is_sharp() && has_one_pixel_cells(mask, rect, &stats)).then(create_pixel_lattice)
}

fn has_room_for_tiles(lattice: &Lattice, profiles: &[EdgeProfile; 2]) -> bool {
    lattice.axes.iter().zip(profiles).all(|(lines, profile)| {
        lines.period >= MIN_TILE_PERIOD
            && MIN_TILE_COUNT * lines.period <= profile.get_length() as f64 + lines.period / 2.0
    })
}

fn has_one_pixel_cells(mask: &WallMask, rect: PixelRect, stats: &RunLengthStats) -> bool {
    if stats.has_narrow_floor() && stats.has_short_runs() || stats.has_isolated_walls() {
        return true;
    }
    let size = mask.bitmap.size;
    let is_wall_row =
        |y: usize| compute_true_share(rect.get_xs().map(|x| mask.bitmap.is_set(x, y))) >= MIN_BORDER_SHARE;
    let is_wall_column =
        |x: usize| compute_true_share(rect.get_ys().map(|y| mask.bitmap.is_set(x, y))) >= MIN_BORDER_SHARE;
    let has_border = rect == PixelRect::from_size(size)
        && [rect.top, rect.bottom - 1].into_iter().all(is_wall_row)
        && [rect.left, rect.right - 1].into_iter().all(is_wall_column);
    let is_small = size.width.max(size.height) <= MAX_UNBORDERED_SIDE;
    stats.has_narrow_walls() && (has_border || is_small) || stats.has_narrow_floor() && is_small
}
