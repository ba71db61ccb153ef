//! Runs the stages for every wall color and every region, and collects the candidates.

use anyhow::Result;

use super::candidate::{Candidate, CandidateBuilder, Doubt, MIN_ALIGNMENT};
use super::constraints::{Constraints, WallOption};
use super::extent::{Extent, find_extent};
use super::geometry::{Axis, PixelRect};
use super::lattice::{
    EdgeProfile, Lattice, LatticeKind, MIN_SHARP_ALIGNMENT, create_given_layouts, fit_lattices, fit_pixel_lattice,
};
use super::palette::Palette;
use super::picture::Picture;
use super::regions::{Region, find_regions};
use super::wall_mask::WallMask;
use crate::maze::Size;

/// A region has at least one in this many of the picture's pixels.
const MAX_PIXELS_PER_REGION_PIXEL: usize = 400;
/// Regions whose sides are within one in this many pixels of the picture's side give the same lattice.
const SIDE_PER_REGION_TOLERANCE: usize = 300;
/// A region with margins and labels is at most this many times as large as its maze.
const MAX_REGION_AREA_RATIO: usize = 4;
/// A period that grows by more when it is fitted again is not the same lattice.
const MAX_REFITTED_PERIOD_RATIO: f64 = 1.5;
/// Cells that tile a picture end within this share of a cell from its edge.
const MAX_TILING_ERROR: f64 = 0.04;
/// Sampling this many cells is slow, and so large a maze with an outer wall cannot be an accident. It ends the search.
const MIN_CONCLUSIVE_AREA: usize = 40_000;

/// A picture after the stages that do not depend on a lattice.
pub struct Segmentation<'a> {
    /// One for each color that may be the wall's, darkest first.
    masks: Vec<WallMask<'a>>,
    /// The regions of each of `masks`.
    pub regions: Vec<Vec<Region>>,
    /// The distinct rectangles in which a lattice is sought.
    seeds: Vec<PixelRect>,
}

impl<'a> Segmentation<'a> {
    pub fn new(picture: &'a Picture, palette: &Palette, wall: Option<WallOption>) -> Result<Segmentation<'a>> {
        let colors = match wall {
            Some(WallOption::Color(rgb)) => vec![palette.resolve_color(rgb)],
            _ => palette.list_wall_colors(),
        };
        let whole = PixelRect::from_size(picture.get_size());
        let mut segmentation = Segmentation {
            masks: Vec::new(),
            regions: Vec::new(),
            seeds: Vec::new(),
        };
        for color in colors {
            let mask = WallMask::new(picture, color, palette)?;
            let regions = find_regions(&mask.bitmap);
            for seed in regions
                .iter()
                .map(|region| region.bounds)
                .chain(mask.bitmap.find_bounds(whole))
            {
                segmentation.add_seed(seed, whole);
            }
            segmentation.masks.push(mask);
            segmentation.regions.push(regions);
        }
        segmentation.add_seed(whole, whole);
        Ok(segmentation)
    }

    fn add_seed(&mut self, seed: PixelRect, whole: PixelRect) {
        let tolerance = whole.right.min(whole.bottom) / SIDE_PER_REGION_TOLERANCE;
        let is_new = self.seeds.iter().all(|other| other.get_side_distance(seed) > tolerance);
        if is_new && MAX_PIXELS_PER_REGION_PIXEL * seed.get_area() >= whole.get_area() {
            self.seeds.push(seed);
        }
    }

    /// The candidates of the lattices that fit the picture's edges.
    pub fn propose_fitted_candidates(&self, constraints: &Constraints) -> Result<Vec<Candidate>> {
        let mut candidates: Vec<Candidate> = Vec::new();
        // Every picture is a pixel grid too, so that lattice comes last, and only where no other explains the edges.
        for is_pixel_pass in [false, true] {
            for mask in &self.masks {
                let builder = CandidateBuilder::new(mask, constraints);
                let mut visited = Vec::new();
                for &seed in &self.seeds {
                    if candidates
                        .iter()
                        .any(|candidate| has_covered_region(candidate, mask, seed))
                    {
                        continue;
                    }
                    let mut lattices = Vec::new();
                    if !is_pixel_pass {
                        lattices = fit_lattices(mask, seed);
                    } else if !candidates.iter().any(|candidate| explains_region(candidate, seed)) {
                        lattices.extend(fit_pixel_lattice(mask, seed));
                    }
                    for lattice in lattices {
                        if let Some(extent) = find_new_extent(mask, lattice, seed, &mut visited) {
                            candidates.extend(builder.build_candidate(extent)?);
                        }
                    }
                    if constraints.wall != Some(WallOption::Light) && candidates.iter().any(is_conclusive) {
                        return Ok(candidates);
                    }
                }
            }
        }
        let inverses = self.propose_inverses(&candidates, constraints)?;
        candidates.extend(inverses);
        Ok(candidates)
    }

    /// Reads the lattice of each tiny closed maze in the other colors, whose margin leaves too few edges for a fit.
    fn propose_inverses(&self, candidates: &[Candidate], constraints: &Constraints) -> Result<Vec<Candidate>> {
        let mut inverses = Vec::new();
        for candidate in candidates.iter().filter(|candidate| candidate.may_be_reversible()) {
            for mask in self
                .masks
                .iter()
                .filter(|mask| mask.get_wall_color() != candidate.wall_color)
            {
                let whole = PixelRect::from_size(mask.bitmap.size);
                if let Some(extent) = find_extent(mask, candidate.layout.lattice.clone(), whole) {
                    inverses.extend(CandidateBuilder::new(mask, constraints).build_candidate(extent)?);
                }
            }
        }
        Ok(inverses)
    }

    /// The size of a lattice of blocks that tiles the whole picture, though most edges are inside its cells.
    pub fn find_textured_tiling(&self) -> Option<Size> {
        for mask in &self.masks {
            for lattice in fit_lattices(mask, PixelRect::from_size(mask.bitmap.size)) {
                let counts =
                    Axis::BOTH.map(|axis| axis.get_length(mask.bitmap.size) as f64 / lattice.get_axis(axis).period);
                let is_tiling = counts
                    .iter()
                    .all(|count| (count - count.round()).abs() <= MAX_TILING_ERROR);
                let is_textured = lattice.alignment < MIN_ALIGNMENT && lattice.unused_share == 0.0;
                if lattice.kind == LatticeKind::Blocks && is_tiling && is_textured {
                    return Some(Size::new(counts[0].round() as usize, counts[1].round() as usize));
                }
            }
        }
        None
    }

    /// The candidates that divide `rect`, or else each region, into `size` cells. They enter the pipeline at `sample`.
    pub fn propose_given_candidates(
        &self,
        size: Size,
        rect: Option<PixelRect>,
        constraints: &Constraints,
    ) -> Result<Vec<Candidate>> {
        let mut rects = rect.map_or_else(|| self.seeds.clone(), |rect| vec![rect]);
        rects.retain(|rect| rect.get_size().width >= size.width && rect.get_size().height >= size.height);
        let mut candidates = Vec::new();
        for mask in &self.masks {
            let builder = CandidateBuilder::new(mask, constraints);
            for &rect in &rects {
                for layout in create_given_layouts(&EdgeProfile::measure_both_axes(&mask.bitmap, rect), size) {
                    candidates.extend(builder.build_candidate(Extent::from_layout(layout))?);
                }
            }
        }
        Ok(candidates)
    }
}

/// What identifies an extent. Many seeds grow into the same one.
#[derive(Clone, Copy, PartialEq)]
struct ExtentKey {
    kind: LatticeKind,
    size: Size,
    bounds: PixelRect,
}

/// Grows `lattice` from `seed`, and fits it again to all that it then covers. Returns `None` for a visited extent.
fn find_new_extent(mask: &WallMask, lattice: Lattice, seed: PixelRect, visited: &mut Vec<ExtentKey>) -> Option<Extent> {
    let get_key = |extent: &Extent| ExtentKey {
        kind: extent.layout.lattice.kind,
        size: extent.layout.get_size(),
        bounds: extent.layout.get_bounds(mask.bitmap.size),
    };
    let mut extent = find_extent(mask, lattice, seed)?;
    let key = get_key(&extent);
    if visited.contains(&key) || key.bounds.get_area() == 0 {
        return None;
    }
    visited.push(key);
    if key.bounds == seed || key.kind == LatticeKind::Pixels {
        return Some(extent);
    }
    let mut lattices = fit_lattices(mask, key.bounds).into_iter();
    let Some(refitted) = lattices.find(|lattice| lattice.kind == key.kind) else {
        let was_fitted_to_all =
            seed.get_union(key.bounds).get_side_distance(seed) as f64 <= extent.layout.lattice.axes[0].period / 2.0;
        return was_fitted_to_all.then_some(extent);
    };
    // A wide margin has few edges, which a coarser lattice may fit by chance.
    if refitted.axes[0].period > MAX_REFITTED_PERIOD_RATIO * extent.layout.lattice.axes[0].period {
        return Some(extent);
    }
    extent = find_extent(mask, refitted, key.bounds)?;
    let refitted_key = get_key(&extent);
    if refitted_key != key && visited.contains(&refitted_key) {
        return None;
    }
    visited.push(refitted_key);
    Some(extent)
}

/// Whether `region` is inside a whole maze in the color of `mask`, so that it can only give that maze or a part of it.
fn has_covered_region(candidate: &Candidate, mask: &WallMask, region: PixelRect) -> bool {
    let topology = &candidate.topology;
    let is_whole_maze =
        candidate.grid.has_border() && topology.has_path && !topology.has_ring_corridor && !topology.is_split;
    let is_inside = candidate.bounds.get_union(region) == candidate.bounds;
    candidate.wall_color == mask.get_wall_color() && is_inside && is_whole_maze && candidate.doubts.is_empty()
}

/// Whether `candidate` has larger cells than pixels, and accounts for the edges in most of `region`.
fn explains_region(candidate: &Candidate, region: PixelRect) -> bool {
    let lattice = &candidate.layout.lattice;
    let is_aligned = lattice.alignment >= MIN_SHARP_ALIGNMENT && !candidate.doubts.contains(&Doubt::PoorFit);
    let is_large = MAX_REGION_AREA_RATIO * candidate.bounds.get_area() >= region.get_area();
    lattice.kind != LatticeKind::Pixels && is_aligned && is_large && candidate.bounds.intersects_rect(region)
}

fn is_conclusive(candidate: &Candidate) -> bool {
    let is_large = candidate.grid.size.get_area() >= MIN_CONCLUSIVE_AREA;
    is_large && candidate.doubts.is_empty() && candidate.grid.has_border() && !candidate.topology.has_ring_corridor
}
