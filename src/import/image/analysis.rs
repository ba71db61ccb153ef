//! The whole pipeline, from a decoded picture to a verdict.

use anyhow::Result;

use super::candidate::{Candidate, Doubt, MIN_UPRIGHT_ALIGNMENT};
use super::constraints::{Constraints, WallOption};
use super::geometry::PixelRect;
use super::judge::{Verdict, judge_candidates, score_candidate};
use super::lattice::LatticeKind;
use super::palette::Palette;
use super::picture::Picture;
use super::propose::Segmentation;
use super::rectify::rectify_region;
use super::screenshot::may_hide_cells;
use crate::maze::Size;

/// The maze of a photo is the largest or, inside the edge of its page, the second largest region of its color.
const MAX_RECTIFIED_REGION_COUNT: usize = 2;
/// Its walls have one of the darkest two colors: ink on paper, or the screen behind light walls and then the walls.
const MAX_RECTIFIED_COLOR_COUNT: usize = 2;

pub struct Analysis {
    /// `None` if no lattice fits.
    pub verdict: Option<Verdict>,
    /// The picture that the verdict's coordinates refer to, if that is a straightened copy.
    pub rectified: Option<Picture>,
    /// The size in cells of a maze whose rooms, rather than cells, `--grid` seems to count.
    pub room_maze_size: Option<Size>,
}

/// The verdict's coordinates are relative to `constraints.crop`.
pub fn analyze_picture(whole_picture: &Picture, constraints: &Constraints) -> Result<Analysis> {
    let cropped = constraints.crop.map(|rect| whole_picture.copy_rect(rect)).transpose()?;
    let picture = cropped.as_ref().unwrap_or(whole_picture);
    let segmentation = Segmentation::new(picture, &Palette::from_picture(picture), constraints.wall)?;
    let mut analysis = analyze_segmentation(&segmentation, picture, constraints)?;

    let regions = segmentation.regions.iter().take(MAX_RECTIFIED_COLOR_COUNT);
    for region in regions.flat_map(|regions| regions.iter().take(MAX_RECTIFIED_REGION_COUNT)) {
        let is_final = |verdict: &Verdict| {
            verdict.is_certain()
                && (constraints.is_complete() || verdict.best.layout.lattice.alignment >= MIN_UPRIGHT_ALIGNMENT)
        };
        if analysis.verdict.as_ref().is_some_and(is_final) {
            break;
        }
        let Some(rectified) = rectify_region(picture, region)? else {
            continue;
        };
        let rectified_segmentation =
            Segmentation::new(&rectified, &Palette::from_picture(&rectified), constraints.wall)?;
        let candidates = rectified_segmentation.propose_fitted_candidates(constraints)?;
        if let Some(verdict) = judge_candidates(candidates, constraints)
            && is_improvement(&verdict, analysis.verdict.as_ref())
        {
            analysis.verdict = Some(verdict);
            analysis.rectified = Some(rectified);
        }
    }
    if let Some(verdict) = &mut analysis.verdict
        && !constraints.is_complete()
        && may_hide_cells(whole_picture, &verdict.best)
    {
        verdict.best.doubts.insert(0, Doubt::OwnScreenshot);
    }
    Ok(analysis)
}

fn analyze_segmentation(segmentation: &Segmentation, picture: &Picture, constraints: &Constraints) -> Result<Analysis> {
    let mut candidates = segmentation.propose_fitted_candidates(constraints)?;
    let mut room_maze_size = None;
    if let Some(size) = constraints.grid_size {
        let cell_size = Size::new(2 * size.width + 1, 2 * size.height + 1);
        let has_rooms = candidates.iter().any(|candidate| {
            candidate.grid.size == cell_size && candidate.layout.lattice.has_thin_walls() && candidate.doubts.is_empty()
        });
        room_maze_size = has_rooms.then_some(cell_size);
        let crop = constraints.crop.map(|_| PixelRect::from_size(picture.get_size()));
        if crop.is_some() || !candidates.iter().any(|candidate| candidate.grid.size == size) {
            candidates.extend(segmentation.propose_given_candidates(size, crop, constraints)?);
        }
    }
    let mut textured_lattice = find_textured_lattice(&candidates);
    let mut verdict = judge_candidates(candidates, constraints);

    // No color of a texture fills its cells, so the lattice of one color is tried with each of the others.
    let has_doubt = verdict.as_ref().is_some_and(|verdict| !verdict.best.doubts.is_empty());
    if has_doubt && let Some(size) = segmentation.find_textured_tiling() {
        textured_lattice = Some((size, PixelRect::from_size(picture.get_size())));
    }
    let is_superseded = |best: &Candidate, bounds: PixelRect| {
        let is_fragment = best
            .doubts
            .iter()
            .any(|doubt| matches!(doubt, Doubt::PoorFit | Doubt::NoOuterWall));
        best.doubts.contains(&Doubt::Texture) || is_fragment && bounds.get_area() > best.bounds.get_area()
    };
    if let Some((size, bounds)) = textured_lattice
        && verdict
            .as_ref()
            .is_some_and(|verdict| is_superseded(&verdict.best, bounds))
        && !matches!(constraints.wall, Some(WallOption::Color(_)))
    {
        let candidates = segmentation.propose_given_candidates(size, Some(bounds), constraints)?;
        if let Some(mut textured) = judge_candidates(candidates, constraints) {
            textured.best.doubts = vec![Doubt::Texture];
            textured.rival = None;
            verdict = Some(textured);
        }
    }
    Ok(Analysis {
        verdict,
        rectified: None,
        room_maze_size,
    })
}

/// The size and the bounds of the best textured candidate that has an edge on every line.
fn find_textured_lattice(candidates: &[Candidate]) -> Option<(Size, PixelRect)> {
    let is_textured = |candidate: &&Candidate| {
        candidate.doubts.contains(&Doubt::Texture) && candidate.layout.lattice.unused_share == 0.0
    };
    let textured = candidates.iter().filter(is_textured);
    let best = textured.max_by(|first, second| score_candidate(first).total_cmp(&score_candidate(second)))?;
    Some((best.grid.size, best.bounds))
}

/// Resampling creates and destroys single pixels, and cuts off all that is outside a region. So the verdict on a
/// rectified picture counts only if it has an outer wall, and explains more than the one before.
fn is_improvement(rectified: &Verdict, previous: Option<&Verdict>) -> bool {
    let best = &rectified.best;
    let is_plausible = best.layout.lattice.kind != LatticeKind::Pixels && best.grid.has_border();
    is_plausible && previous.is_none_or(|previous| score_candidate(best) > score_candidate(&previous.best))
}
