//! Scores the candidates, and decides whether the best one is certain.
//!
//! A score is a sum of evidence, roughly in natural-log odds. Readings of the same pixels with wall and floor swapped
//! explain the same edges, so most terms measure how much a grid is like a maze.

use super::candidate::{Candidate, Doubt};
use super::constraints::{Constraints, WallOption};
use super::geometry::Axis;
use super::lattice::LatticeKind;
use super::markers::Markers;
use super::topology::CellRect;
use crate::maze::Size;

/// For each factor of e in the length of the explained edges. A part of a maze loses to the whole.
const EXPLAINED_LENGTH_WEIGHT: f32 = 3.0;
/// For a residual of 1, and for every cell being unclear.
const RESIDUAL_WEIGHT: f32 = -10.0;
const UNCLEAR_WEIGHT: f32 = -20.0;
/// For a lattice that explains no more edges than chance does.
const MISALIGNMENT_WEIGHT: f32 = -8.0;
/// For a lattice none of whose lines has an edge.
const UNUSED_LINE_WEIGHT: f32 = -4.0;
/// For an outer wall. It rises from 0 to the full weight between the two shares of wall in the outer edge.
const BORDER_WEIGHT: f32 = 3.0;
const BORDER_SHARES: [f32; 2] = [0.6, 0.85];
/// For floor that is all connected.
const CONNECTED_WEIGHT: f32 = 3.0;
const PATH_WEIGHT: f32 = 1.5;
/// For a grid that includes exactly two marked ends.
const SPOTS_WEIGHT: f32 = 0.5;
/// For each cell of a corridor all round, which gets less likely with its length, up to that many cells.
const RING_CELL_WEIGHT: f32 = -0.07;
const MAX_RING_CELL_COUNT: usize = 60;
const SPLIT_WEIGHT: f32 = -3.0;
/// A page in the color of the walls gives any pattern an outer wall.
const WALL_MARGIN_WEIGHT: f32 = -1.5;
/// Corridors that are much narrower than their walls are usually thin walls of the other color.
const THICK_WALL_WEIGHT: f32 = -1.5;
const MAX_USUAL_WALL_WIDTH_SHARE: f64 = 0.7;
/// For each unit by which the share of wall inside exceeds that of a perfect maze.
const DENSITY_WEIGHT: f32 = -8.0;
const MAX_USUAL_WALL_SHARE: f32 = 0.55;
/// Dark walls are usual if they are black or gray. A color map may put either value at its dark end.
const DARK_GRAY_WEIGHT: f32 = 1.2;
const DARK_COLOR_WEIGHT: f32 = 0.6;
const MAX_GRAY_CHROMA: f32 = 15.0;
/// Of two readings of one maze, this prefers the one without a doubt.
const DOUBT_WEIGHT: f32 = -0.3;
/// A different maze whose score is within this margin of the best makes the picture ambiguous.
const TIE_MARGIN: f32 = 1.0;
/// A reading that explains less than this share of the edges of another has missed some of its walls.
const MAX_PARTIAL_LENGTH_SHARE: f64 = 0.7;

pub struct Verdict {
    pub best: Candidate,
    /// A different maze that is about as likely.
    pub rival: Option<Candidate>,
}

impl Verdict {
    pub fn is_certain(&self) -> bool {
        self.rival.is_none() && self.best.doubts.is_empty()
    }
}

pub fn score_candidate(candidate: &Candidate) -> f32 {
    let topology = &candidate.topology;
    let [min_border_share, full_border_share] = BORDER_SHARES;
    let border_level = (topology.border_share - min_border_share) / (full_border_share - min_border_share);
    let lines = &candidate.layout.lattice.axes[0];
    let has_thick_walls = lines.line_width > MAX_USUAL_WALL_WIDTH_SHARE * lines.period;
    let dark_weight = if candidate.wall_color.get_chroma() <= MAX_GRAY_CHROMA {
        DARK_GRAY_WEIGHT
    } else {
        DARK_COLOR_WEIGHT
    };
    EXPLAINED_LENGTH_WEIGHT * (candidate.explained_length as f32).ln_1p()
        + RESIDUAL_WEIGHT * candidate.residual
        + UNCLEAR_WEIGHT * candidate.unclear_share
        + UNUSED_LINE_WEIGHT * candidate.layout.lattice.unused_share as f32
        + BORDER_WEIGHT * border_level.clamp(0.0, 1.0)
        + CONNECTED_WEIGHT * topology.connected_share
        + SPOTS_WEIGHT * f32::from(matches!(candidate.markers, Markers::Spots(_)))
        + PATH_WEIGHT * f32::from(topology.has_path)
        + RING_CELL_WEIGHT * count_ring_cells(candidate).min(MAX_RING_CELL_COUNT) as f32
        + SPLIT_WEIGHT * f32::from(topology.is_split)
        + MISALIGNMENT_WEIGHT * (1.0 - candidate.layout.lattice.alignment as f32)
        + WALL_MARGIN_WEIGHT * f32::from(candidate.is_on_wall_color)
        + THICK_WALL_WEIGHT * f32::from(has_thick_walls)
        + DENSITY_WEIGHT * (topology.inner_wall_share - MAX_USUAL_WALL_SHARE).max(0.0)
        + dark_weight * f32::from(candidate.has_dark_walls())
        + DOUBT_WEIGHT * candidate.doubts.len() as f32
}

fn count_ring_cells(candidate: &Candidate) -> usize {
    if !candidate.topology.has_ring_corridor {
        return 0;
    }
    let ring = CellRect::from_size(candidate.grid.size).remove_perimeter();
    ring.list_perimeter().len()
}

/// Returns `None` if no candidate satisfies `constraints`.
pub fn judge_candidates(mut candidates: Vec<Candidate>, constraints: &Constraints) -> Option<Verdict> {
    candidates.retain(|candidate| satisfies_constraints(candidate, constraints));
    candidates.sort_by(|first, second| score_candidate(second).total_cmp(&score_candidate(first)));
    for candidate in &mut candidates {
        let is_pixel_grid = candidate.layout.lattice.kind == LatticeKind::Pixels;
        candidate
            .doubts
            .retain(|&doubt| !is_settled(doubt, is_pixel_grid, constraints));
    }
    let best = candidates.remove(find_best_index(&candidates)?);
    let min_tied_score = score_candidate(&best) - TIE_MARGIN;
    let rival = candidates.into_iter().find(|other| {
        let is_tied =
            score_candidate(other) >= min_tied_score && !is_fragment(other, &best) && !is_inferior_fit(other, &best)
                || are_equivalent(&best, other)
                || are_equivalent(other, &best);
        is_tied && !is_same_maze(&best, other) && !is_choice_settled(&best, other, constraints)
    });
    match rival {
        // With `--wall`, every pixel of a framed pixel grid is a cell.
        Some(rival) if constraints.wall.is_some() && is_framed_pixel_grid(&best, &rival) => Some(Verdict {
            best: rival,
            rival: None,
        }),
        Some(rival) if constraints.wall.is_some() && is_framed_pixel_grid(&rival, &best) => {
            Some(Verdict { best, rival: None })
        }
        _ => Some(Verdict { best, rival }),
    }
}

/// The first of `ranking`, unless it is only an inferior fit for the walls of a candidate that ties with it.
fn find_best_index(ranking: &[Candidate]) -> Option<usize> {
    let first = ranking.first()?;
    let min_tied_score = score_candidate(first) - TIE_MARGIN;
    let superior_index = ranking.iter().position(|other| {
        score_candidate(other) >= min_tied_score && is_inferior_fit(first, other) && !is_inferior_fit(other, first)
    });
    Some(superior_index.unwrap_or(0))
}

fn satisfies_constraints(candidate: &Candidate, constraints: &Constraints) -> bool {
    let has_wall_shade = match constraints.wall {
        Some(WallOption::Dark) => candidate.has_dark_walls(),
        Some(WallOption::Light) => !candidate.has_dark_walls(),
        Some(WallOption::Color(_)) | None => true,
    };
    has_wall_shade && constraints.grid_size.is_none_or(|size| size == candidate.grid.size)
}

/// Whether the options answer the question that `doubt` raises.
fn is_settled(doubt: Doubt, is_pixel_grid: bool, constraints: &Constraints) -> bool {
    let has_extent = constraints.crop.is_some() || constraints.grid_size.is_some();
    match doubt {
        Doubt::DuplicatedLines => constraints.grid_size.is_some(),
        Doubt::WallMargin => has_extent || is_pixel_grid && constraints.wall.is_some(),
        Doubt::NoOuterWall | Doubt::CutCells => has_extent,
        Doubt::NoPath => constraints.wall.is_some(),
        Doubt::OwnScreenshot | Doubt::Texture | Doubt::UnclearCell(_) | Doubt::PoorFit => constraints.is_complete(),
    }
}

/// Whether the options leave the user no way to choose between two candidates, so that the better one stands.
fn is_choice_settled(best: &Candidate, other: &Candidate, constraints: &Constraints) -> bool {
    let has_lattice = constraints.grid_size.is_some() && constraints.crop.is_some();
    has_lattice && (constraints.wall.is_some() || best.wall_color == other.wall_color)
}

/// Whether `part` is only some of the cells of `whole`, which has an outer wall.
fn is_fragment(part: &Candidate, whole: &Candidate) -> bool {
    let cell_size = whole.layout.lattice.axes[0].period;
    let is_inside = (whole.bounds.get_union(part.bounds).get_side_distance(whole.bounds) as f64) < cell_size / 2.0;
    let is_smaller = part.bounds.get_side_distance(whole.bounds) as f64 > cell_size / 2.0;
    let may_be_framed = whole.topology.has_ring_corridor
        && part.bounds.left > whole.bounds.left
        && part.bounds.right < whole.bounds.right;
    let is_whole_maze = whole.grid.has_border() && !whole.topology.is_split && !may_be_framed;
    is_inside && is_smaller && part.wall_color == whole.wall_color && is_whole_maze
}

/// Whether `other` is a worse or a finer lattice for the walls that `best` explains without a doubt.
fn is_inferior_fit(other: &Candidate, best: &Candidate) -> bool {
    let has_same_walls = other.wall_color == best.wall_color && other.bounds.intersects_rect(best.bounds);
    let is_misfit = |doubt: &Doubt| matches!(doubt, Doubt::PoorFit | Doubt::UnclearCell(_));
    let has_same_bounds =
        (other.bounds.get_side_distance(best.bounds) as f64) < best.layout.lattice.axes[0].period / 2.0;
    let is_finer = has_same_bounds && best.grid.has_rooms() && other.grid.size.get_area() > best.grid.size.get_area();
    // A much smaller reading is a rival only if `best` may be a frame around it.
    let may_be_framed =
        other.layout.lattice.kind == best.layout.lattice.kind && best.bounds.get_union(other.bounds) == best.bounds;
    let is_partial = other.explained_length < MAX_PARTIAL_LENGTH_SHARE * best.explained_length && !may_be_framed;
    has_same_walls
        && best.doubts.is_empty()
        && best.grid.has_border()
        && (is_finer || is_partial || other.doubts.iter().any(is_misfit))
}

fn is_same_maze(first: &Candidate, second: &Candidate) -> bool {
    first.grid.size == second.grid.size && first.grid.get_cells() == second.grid.get_cells()
}

/// Whether `inner` and `outer` have the same pixels and are both usual mazes, so that no score can separate them.
fn are_equivalent(inner: &Candidate, outer: &Candidate) -> bool {
    is_framed_pixel_grid(inner, outer) || is_inverse_of_tiny_maze(inner, outer)
}

/// Whether `outer` surrounds `inner` with `ring_count` rings of cells.
fn is_nested(inner: &Candidate, outer: &Candidate, ring_count: usize) -> bool {
    let Size { width, height } = inner.grid.size;
    let is_concentric = Axis::BOTH.into_iter().all(|axis| {
        let offset = inner.layout.get_outer_span(axis).get_center() - outer.layout.get_outer_span(axis).get_center();
        offset.abs() < inner.layout.lattice.get_axis(axis).period / 2.0
    });
    is_concentric && outer.grid.size == Size::new(width + 2 * ring_count, height + 2 * ring_count)
}

/// At one pixel a cell, a frame one pixel from the maze is also the wall of a corridor round it.
fn is_framed_pixel_grid(inner: &Candidate, outer: &Candidate) -> bool {
    let are_pixel_grids = [inner, outer]
        .iter()
        .all(|candidate| candidate.layout.lattice.kind == LatticeKind::Pixels);
    are_pixel_grids && inner.wall_color == outer.wall_color && outer.grid.has_border() && is_nested(inner, outer, 2)
}

/// The walls of a closed maze are the corridors of a maze in the other color, whose outer wall is the margin.
fn is_inverse_of_tiny_maze(inner: &Candidate, outer: &Candidate) -> bool {
    let is_outer_maze = outer.topology.border_share == 1.0 && outer.topology.connected_share == 1.0;
    inner.may_be_reversible() && is_outer_maze && inner.wall_color != outer.wall_color && is_nested(inner, outer, 1)
}
