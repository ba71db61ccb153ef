//! The lattices that divide a rectangle into the number of cells that `--grid` gives.

use super::comb::Comb;
use super::model::{AxisLattice, CellLayout, Lattice, LatticeKind};
use super::profile::EdgeProfile;
use crate::import::image::geometry::Axis;
use crate::maze::Size;

/// The number of wall widths that are tried. The shortest walls are a pixel apart.
const MAX_WIDTH_COUNT: usize = 64;
/// Walls within this share of a block's width are blocks.
const BLOCK_WIDTH_TOLERANCE: f64 = 0.15;

/// Equal blocks and, if both counts of `size` are odd, rooms between walls of the width that fits the edges best.
pub fn create_given_layouts(profiles: &[EdgeProfile; 2], size: Size) -> Vec<CellLayout> {
    let create_layout = |kind: LatticeKind, axes: [AxisLattice; 2]| CellLayout {
        lattice: Lattice {
            is_given: true,
            alignment: measure_alignment(kind, &axes[0], &profiles[0]).min(measure_alignment(
                kind,
                &axes[1],
                &profiles[1],
            )),
            ..Lattice::new(kind, axes)
        },
        ranges: Axis::BOTH.map(|axis| 0..axis.get_length(size) as isize),
    };
    let blocks = Axis::BOTH.map(|axis| {
        let profile = &profiles[axis as usize];
        AxisLattice {
            origin: profile.start as f64,
            period: profile.get_length() as f64 / axis.get_length(size) as f64,
            ..AxisLattice::default()
        }
    });
    let mut layouts = vec![create_layout(LatticeKind::Blocks, blocks.clone())];
    let can_have_rooms = [size.width, size.height]
        .iter()
        .all(|&count| count >= 3 && count % 2 == 1);
    if can_have_rooms {
        let rooms = Axis::BOTH.map(|axis| fit_rooms(&profiles[axis as usize], axis.get_length(size) / 2));
        let is_block =
            |axis: usize| (rooms[axis].line_width / blocks[axis].period - 1.0).abs() <= BLOCK_WIDTH_TOLERANCE;
        if !is_block(0) && !is_block(1) {
            layouts.push(create_layout(LatticeKind::Rooms, rooms));
        }
    }
    layouts
}

/// It is never below 0, so that wavy or textured walls count against no lattice.
fn measure_alignment(kind: LatticeKind, lines: &AxisLattice, profile: &EdgeProfile) -> f64 {
    // A boundary between blocks is in the middle of any grid line, which the tolerance covers.
    let half_width = if kind == LatticeKind::Rooms {
        lines.line_width / 2.0
    } else {
        0.0
    };
    let comb = Comb {
        period: lines.period,
        rising_phase: lines.origin - half_width,
        falling_phase: lines.origin + half_width,
    };
    comb.measure_alignment(profile).max(0.0)
}

fn fit_rooms(profile: &EdgeProfile, room_count: usize) -> AxisLattice {
    let start = profile.start as f64;
    let create_comb = |wall_width: usize| Comb {
        period: (profile.get_length() as f64 - wall_width as f64).max(1.0) / room_count as f64,
        rising_phase: start,
        falling_phase: start + wall_width as f64,
    };
    let max_width = (profile.get_length() / (room_count + 1)).max(1);
    let widths = (1..=max_width).step_by(max_width.div_ceil(MAX_WIDTH_COUNT));
    let alignments: Vec<(usize, f64)> = widths
        .map(|width| (width, create_comb(width).measure_alignment(profile)))
        .collect();
    // Neighboring widths fit equally well within the comb's tolerance, and the middle one is the true width.
    let best_alignment = alignments
        .iter()
        .map(|(_, alignment)| *alignment)
        .fold(f64::MIN, f64::max);
    let best_widths: Vec<usize> = alignments
        .iter()
        .filter(|(_, alignment)| *alignment == best_alignment)
        .map(|(width, _)| *width)
        .collect();
    let wall_width = best_widths.get(best_widths.len() / 2).copied().unwrap_or(1);
    AxisLattice {
        origin: start + wall_width as f64 / 2.0,
        period: create_comb(wall_width).period,
        line_width: wall_width as f64,
        exact_lines: Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::{EdgeProfile, Size, create_given_layouts};
    use crate::import::image::bitmap::Bitmap;
    use crate::import::image::geometry::PixelRect;

    #[test]
    fn wall_width_is_measured_from_the_edges() {
        let bitmap = Bitmap::from_fn(104, 64, |x, y| x % 20 < 4 || y % 20 < 4);
        let profiles = EdgeProfile::measure_both_axes(&bitmap, PixelRect::from_size(bitmap.size));
        let layouts = create_given_layouts(&profiles, Size::new(11, 7));
        assert_eq!(
            layouts[1].lattice.axes.each_ref().map(|lines| lines.line_width),
            [4.0, 4.0]
        );
        assert_eq!(create_given_layouts(&profiles, Size::new(10, 7)).len(), 1);
    }
}
