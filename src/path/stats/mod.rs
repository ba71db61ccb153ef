//! What a maze is like as a graph, whose vertices are its floor cells or rooms and whose edges are cardinal moves.

mod diameter;

use anyhow::Result;
use clap::ValueEnum;

use self::diameter::DiameterSearch;
use crate::choice::display_as_choice_name;
use crate::locale::message;
use crate::maze::{DiagonalRule, Direction, Maze};
use crate::runner::ProgressCallback;

/// A junction has at least this many open neighbors.
const MIN_JUNCTION_DEGREE: usize = 3;
/// Progress is reported after every this many vertices.
const VERTICES_PER_REPORT: usize = 1 << 16;
/// Counting neighbors takes about this share of the time.
const COUNTING_SHARE: f64 = 0.2;

/// All counts are in the maze's unit. Endpoints and terrain do not affect them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MazeStats {
    pub floor: u64,
    /// The number of regions that are not connected to each other.
    pub components: u64,
    /// The number of independent loops: edges minus vertices plus components.
    pub loops: u64,
    /// Vertices with exactly one open neighbor.
    pub dead_ends: u64,
    /// Vertices with three or four open neighbors.
    pub junctions: u64,
    /// The most moves that any shortest path has, which is the graph's diameter.
    pub longest_path: u64,
    /// Whether a longer one may exist, because proving otherwise would take too long in a huge maze with loops.
    pub is_longest_path_a_bound: bool,
}

/// One figure of [`MazeStats`]. It displays as its field name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum StatsField {
    #[value(name = "floor")]
    Floor,
    #[value(name = "components")]
    Components,
    #[value(name = "loops")]
    Loops,
    #[value(name = "dead_ends")]
    DeadEnds,
    #[value(name = "junctions")]
    Junctions,
    #[value(name = "perfect")]
    Perfect,
    #[value(name = "longest_path")]
    LongestPath,
}

display_as_choice_name!(StatsField);

impl StatsField {
    /// Such as "dead ends".
    pub fn get_title(self) -> String {
        match self {
            StatsField::Floor => message!("stats-floor"),
            StatsField::Components => message!("stats-components"),
            StatsField::Loops => message!("stats-loops"),
            StatsField::DeadEnds => message!("stats-dead-ends"),
            StatsField::Junctions => message!("stats-junctions"),
            StatsField::Perfect => message!("stats-perfect"),
            StatsField::LongestPath => message!("stats-longest-path"),
        }
    }
}

impl MazeStats {
    pub fn from_maze(maze: &Maze) -> Result<MazeStats> {
        MazeStats::measure_with_progress(maze, &mut |_| Ok(()))
    }

    #[doc(hidden)]
    pub fn measure_with_progress(maze: &Maze, progress: ProgressCallback) -> Result<MazeStats> {
        let grid = &maze.grid;
        let position_count = grid.get_display_size().get_area();
        let mut stats = MazeStats::default();
        let mut degree_sum = 0;
        for (position_index, cell_index) in grid.iter_unit_indices().enumerate() {
            if position_index % VERTICES_PER_REPORT == 0 {
                progress(COUNTING_SHARE * position_index as f64 / position_count as f64)?;
            }
            if grid.is_open(cell_index) {
                let is_open = |direction| usize::from(grid.allows_move(cell_index, direction, DiagonalRule::None));
                let degree: usize = Direction::CARDINAL.into_iter().map(is_open).sum();
                degree_sum += degree as u64;
                stats.floor += 1;
                stats.dead_ends += u64::from(degree == 1);
                stats.junctions += u64::from(degree >= MIN_JUNCTION_DEGREE);
            }
        }
        // Each edge adds to the degrees of two vertices.
        let edge_count = degree_sum / 2;

        let mut report_search = |fraction: f64| progress(COUNTING_SHARE + (1.0 - COUNTING_SHARE) * fraction);
        let mut search = DiameterSearch::new(maze, stats.floor, &mut report_search)?;
        let components = search.find_components()?;
        stats.components = components.len() as u64;
        stats.loops = edge_count + stats.components - stats.floor;
        let diameter = search.measure_diameter(components, stats.loops > 0)?;
        stats.longest_path = diameter.move_count;
        stats.is_longest_path_a_bound = diameter.is_lower_bound;
        Ok(stats)
    }

    /// Whether exactly one path joins any two floor cells or rooms.
    pub fn is_perfect(&self) -> bool {
        self.components == 1 && self.loops == 0
    }

    /// [`StatsField::Perfect`] is 0 or 1.
    pub fn get_value(&self, field: StatsField) -> u64 {
        match field {
            StatsField::Floor => self.floor,
            StatsField::Components => self.components,
            StatsField::Loops => self.loops,
            StatsField::DeadEnds => self.dead_ends,
            StatsField::Junctions => self.junctions,
            StatsField::Perfect => self.is_perfect().into(),
            StatsField::LongestPath => self.longest_path,
        }
    }
}
