//! The columns of an experiment's tables. Programs parse the names, and the manual fixes the order of the CSV columns.

use std::borrow::Cow;

use crate::report::experiment::{Factor, Measure, Statistic};

#[derive(Clone, Copy, PartialEq)]
pub struct Column {
    /// Without the suffix of a statistic.
    base_name: &'static str,
    pub content: ColumnContent,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ColumnContent {
    Factor(Factor),
    /// The value of one search or, in a row for a whole group, the mean.
    Measure(Measure),
    Statistic(Measure, Statistic),
}

impl Column {
    const fn new(base_name: &'static str, content: ColumnContent) -> Column {
        Column { base_name, content }
    }

    /// The column for `statistic` of this column's measure. Any other column is returned as it is.
    pub const fn with_statistic(self, statistic: Statistic) -> Column {
        match (self.content, statistic) {
            (_, Statistic::Mean) => self,
            (ColumnContent::Measure(measure), _) => {
                Column::new(self.base_name, ColumnContent::Statistic(measure, statistic))
            }
            _ => self,
        }
    }

    /// The measure of a column of values or of means.
    pub fn get_measure(self) -> Option<Measure> {
        match self.content {
            ColumnContent::Measure(measure) => Some(measure),
            ColumnContent::Factor(_) | ColumnContent::Statistic(..) => None,
        }
    }

    /// Whether `--statistics` adds columns for it.
    pub fn has_statistics(self) -> bool {
        self.get_measure().is_some_and(|measure| !measure.is_proportion())
    }

    pub fn get_name(self) -> Cow<'static, str> {
        match self.content {
            ColumnContent::Statistic(_, statistic) => format!("{}_{statistic}", self.base_name).into(),
            _ => self.base_name.into(),
        }
    }

    /// Names are aligned to the left, and numbers to the right.
    pub fn is_left_aligned(self) -> bool {
        matches!(
            self.content,
            ColumnContent::Factor(Factor::Maze | Factor::Generator | Factor::Solver)
        )
    }
}

pub const MAZE: Column = Column::new("maze", ColumnContent::Factor(Factor::Maze));
const GENERATOR: Column = Column::new("generator", ColumnContent::Factor(Factor::Generator));
const SIZE: Column = Column::new("size", ColumnContent::Factor(Factor::Size));
const DENSITY: Column = Column::new("density", ColumnContent::Factor(Factor::Density));
const LOOPS: Column = Column::new("loops", ColumnContent::Factor(Factor::Loops));
const TERRAIN: Column = Column::new("terrain", ColumnContent::Factor(Factor::Terrain));
const SEED: Column = Column::new("seed", ColumnContent::Factor(Factor::Seed));
const SOLVER: Column = Column::new("solver", ColumnContent::Factor(Factor::Solver));
const RUNS: Column = Column::new("runs", ColumnContent::Factor(Factor::Runs));

const SOLVABLE: Column = Column::new("solvable", ColumnContent::Measure(Measure::Solvable));
const MOVES: Column = Column::new("moves", ColumnContent::Measure(Measure::Moves));
const REACHED: Column = Column::new("reached", ColumnContent::Measure(Measure::Reached));
const FRONTIER: Column = Column::new("frontier", ColumnContent::Measure(Measure::Frontier));
const EXPANDED: Column = Column::new("expanded", ColumnContent::Measure(Measure::Expanded));
const DEPTH: Column = Column::new("depth", ColumnContent::Measure(Measure::Depth));
const COST: Column = Column::new("cost", ColumnContent::Measure(Measure::Cost));
const TIME: Column = Column::new("ms", ColumnContent::Measure(Measure::Time));

const MOVES_SD: Column = MOVES.with_statistic(Statistic::StandardDeviation);
const REACHED_SD: Column = REACHED.with_statistic(Statistic::StandardDeviation);
const FRONTIER_SD: Column = FRONTIER.with_statistic(Statistic::StandardDeviation);
const EXPANDED_SD: Column = EXPANDED.with_statistic(Statistic::StandardDeviation);
const DEPTH_SD: Column = DEPTH.with_statistic(Statistic::StandardDeviation);
const COST_SD: Column = COST.with_statistic(Statistic::StandardDeviation);

/// They follow the others, in a table that has values for them.
pub const OPTIONAL_COLUMNS: &[Column] = &[
    Column::new("searches", ColumnContent::Measure(Measure::Searches)),
    Column::new("floor", ColumnContent::Measure(Measure::Floor)),
    Column::new("components", ColumnContent::Measure(Measure::Components)),
    Column::new("loop_count", ColumnContent::Measure(Measure::LoopCount)),
    Column::new("dead_ends", ColumnContent::Measure(Measure::DeadEnds)),
    Column::new("junctions", ColumnContent::Measure(Measure::Junctions)),
    Column::new("perfect", ColumnContent::Measure(Measure::Perfect)),
    Column::new("longest_path", ColumnContent::Measure(Measure::LongestPath)),
];

pub const CSV_RUN_COLUMNS: &[Column] = &[
    GENERATOR, SIZE, DENSITY, SOLVER, MOVES, REACHED, FRONTIER, TIME, LOOPS, SEED, MAZE, EXPANDED, DEPTH, COST, TERRAIN,
];

pub const CSV_GROUP_COLUMNS: &[Column] = &[
    GENERATOR,
    SIZE,
    DENSITY,
    SOLVER,
    RUNS,
    SOLVABLE,
    MOVES,
    REACHED,
    FRONTIER,
    MOVES_SD,
    REACHED_SD,
    FRONTIER_SD,
    TIME,
    LOOPS,
    SEED,
    EXPANDED,
    DEPTH,
    COST,
    EXPANDED_SD,
    DEPTH_SD,
    COST_SD,
    TERRAIN,
];

pub const ALIGNED_RUN_COLUMNS: &[Column] = &[
    GENERATOR, SIZE, DENSITY, SOLVER, MOVES, REACHED, FRONTIER, EXPANDED, DEPTH, COST, TIME, LOOPS, TERRAIN, SEED, MAZE,
];

/// It has only three of the standard deviations, to limit the width of a line.
pub const ALIGNED_GROUP_COLUMNS: &[Column] = &[
    GENERATOR,
    SIZE,
    DENSITY,
    SOLVER,
    RUNS,
    SOLVABLE,
    MOVES,
    REACHED,
    FRONTIER,
    EXPANDED,
    DEPTH,
    COST,
    MOVES_SD,
    REACHED_SD,
    FRONTIER_SD,
    TIME,
    LOOPS,
    TERRAIN,
    SEED,
];
