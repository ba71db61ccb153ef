//! Finds the components of a maze and its diameter, with few breadth-first searches.
//!
//! A vertex's *eccentricity* is its distance to the farthest vertex, and the diameter is the greatest eccentricity. In
//! a tree, the vertex that is farthest from any other is an end of a longest path, so two searches suffice.
//!
//! With loops it uses Takes and Kosters's bounding method. A search from v, whose eccentricity is e, bounds that of a
//! vertex at distance d: it is at least d and e - d, and at most e + d. A vertex whose upper bound is no more than the
//! longest path so far needs no search of its own.

use std::cmp::Reverse;

use anyhow::Result;

use crate::collections::FallibleVec;
use crate::maze::Maze;
use crate::path::search_builder::SearchBuilder;
use crate::path::solver::Solver;
use crate::path::survey::{DistanceVisitor, Survey};
use crate::runner::ProgressCallback;

/// The bounding method stops after expanding this many vertices, which takes some seconds.
const MAX_VISIT_COUNT: u64 = 500_000_000;
/// Its tables take 16 bytes a vertex, so it is not tried in a component with more vertices than this.
const MAX_BOUNDED_VERTEX_COUNT: u32 = 1 << 25;
/// The progress bar is half full after this many searches of the whole maze.
const TYPICAL_SEARCH_COUNT: f64 = 1.0;

#[derive(Clone, Copy)]
pub struct Component {
    vertex_count: u32,
    /// The cell index of the vertex that is farthest from the component's first.
    far_end: u32,
    /// Its distance from the first.
    eccentricity: u32,
}

#[derive(Default)]
pub struct Diameter {
    pub move_count: u64,
    pub is_lower_bound: bool,
}

/// A vertex that may have a greater eccentricity than any so far.
#[derive(Clone, Copy)]
struct Candidate {
    cell_index: u32,
    min_eccentricity: u32,
    max_eccentricity: u32,
}

pub struct DiameterSearch<'a> {
    maze: &'a Maze,
    builder: SearchBuilder,
    survey: Survey,
    vertex_count: u64,
    visit_count: u64,
    progress: ProgressCallback<'a>,
}

impl<'a> DiameterSearch<'a> {
    pub fn new(maze: &'a Maze, vertex_count: u64, progress: ProgressCallback<'a>) -> Result<DiameterSearch<'a>> {
        Ok(DiameterSearch {
            maze,
            builder: SearchBuilder::new(Solver::default(), maze),
            survey: Survey::new(maze)?,
            vertex_count,
            visit_count: 0,
            progress,
        })
    }

    /// Searches from `start`, and describes its component as seen from there.
    fn search_component(&mut self, start: usize, visit_vertex: DistanceVisitor) -> Result<Component> {
        let mut component = Component {
            vertex_count: 0,
            far_end: start as u32,
            eccentricity: 0,
        };
        self.survey.start_search(self.builder.create_move_survey(start)?);
        while self.survey.is_searching() {
            self.survey.visit_next_cells(&mut |cell_index, distance| {
                component.vertex_count += 1;
                component.far_end = cell_index as u32;
                component.eccentricity = distance as u32;
                visit_vertex(cell_index, distance);
            })?;
            let search_count = (self.visit_count + u64::from(component.vertex_count)) as f64 / self.vertex_count as f64;
            (self.progress)(search_count / (search_count + TYPICAL_SEARCH_COUNT))?;
        }
        self.visit_count += u64::from(component.vertex_count);
        Ok(component)
    }

    pub fn find_components(&mut self) -> Result<FallibleVec<Component>> {
        let mut components = FallibleVec::default();
        for cell_index in self.maze.grid.iter_unit_indices() {
            if self.maze.grid.is_open(cell_index) && !self.survey.is_reached(cell_index) {
                components.push(self.search_component(cell_index, &mut |_, _| {})?)?;
            }
        }
        self.survey.erase_all_searches();
        Ok(components)
    }

    pub fn measure_diameter(&mut self, mut components: FallibleVec<Component>, has_loops: bool) -> Result<Diameter> {
        let mut diameter = Diameter::default();
        let table_length = if has_loops {
            self.maze.get_size().get_padded_area()
        } else {
            0
        };
        let mut distances = FallibleVec::new_zeroed(table_length)?;
        // A long path in one component rules out most of the others.
        components.sort_unstable_by_key(|component| Reverse(component.eccentricity));
        for component in components.iter() {
            let max_diameter = (2 * component.eccentricity).min(component.vertex_count - 1);
            if u64::from(max_diameter) <= diameter.move_count {
                continue;
            }
            if has_loops && component.vertex_count <= MAX_BOUNDED_VERTEX_COUNT {
                self.bound_eccentricities(component, &mut distances, &mut diameter)?;
            } else {
                let far_view = self.search_component(component.far_end as usize, &mut |_, _| {})?;
                diameter.move_count = diameter.move_count.max(far_view.eccentricity.into());
                diameter.is_lower_bound |= has_loops;
            }
        }
        Ok(diameter)
    }

    /// Raises `diameter` to that of `component`. `distances` is a table by cell index, whose contents do not matter.
    fn bound_eccentricities(
        &mut self,
        component: &Component,
        distances: &mut [u32],
        diameter: &mut Diameter,
    ) -> Result<()> {
        let mut candidates = Vec::new();
        candidates.try_reserve_exact(component.vertex_count as usize)?;
        let mut source = component.far_end as usize;
        for search_index in 0.. {
            let view = self.search_component(source, &mut |cell_index, distance| {
                distances[cell_index] = distance as u32;
                if search_index == 0 {
                    candidates.push(Candidate {
                        cell_index: cell_index as u32,
                        min_eccentricity: 0,
                        max_eccentricity: u32::MAX,
                    });
                }
            })?;
            self.erase_component(component)?;
            diameter.move_count = diameter.move_count.max(view.eccentricity.into());
            candidates.retain_mut(|candidate| {
                candidate.narrow_bounds(view.eccentricity, distances[candidate.cell_index as usize]);
                u64::from(candidate.max_eccentricity) > diameter.move_count
            });

            // A search from the periphery may find a longer path, and one from the center lowers many upper bounds.
            let next_source = if search_index % 2 == 0 {
                candidates.iter().max_by_key(|candidate| candidate.max_eccentricity)
            } else {
                candidates.iter().min_by_key(|candidate| candidate.min_eccentricity)
            };
            let Some(next_source) = next_source else {
                break;
            };
            if self.visit_count > MAX_VISIT_COUNT {
                diameter.is_lower_bound = true;
                break;
            }
            source = next_source.cell_index as usize;
        }
        Ok(())
    }

    /// Clearing the whole grid is some tens of times faster for each cell than following a tree.
    fn erase_component(&mut self, component: &Component) -> Result<()> {
        const SPEED_RATIO: usize = 64;
        if component.vertex_count as usize * SPEED_RATIO > self.maze.get_size().get_area() {
            self.survey.erase_all_searches();
        } else {
            self.survey.erase_last_search()?;
        }
        Ok(())
    }
}

impl Candidate {
    fn narrow_bounds(&mut self, source_eccentricity: u32, distance: u32) {
        let min_eccentricity = distance.max(source_eccentricity - distance);
        self.min_eccentricity = self.min_eccentricity.max(min_eccentricity);
        self.max_eccentricity = self.max_eccentricity.min(source_eccentricity + distance);
    }
}
