//! The statistics of the current maze, in the viewer's panel.

use std::sync::Arc;

use anyhow::Result;
use clap::ValueEnum as _;

use super::screen::UpdateResult;
use crate::locale::message;
use crate::maze::Maze;
use crate::path::{MazeStats, StatsField};
use crate::runner::Metric;
use crate::ui::Panel;
use crate::ui::command::ViewportCommand;
use crate::workspace::Job;

/// A maze of up to this many cells is measured at once, in a few milliseconds. A larger one needs a copy of its cells
/// and can take seconds, so it is measured only on request.
const MAX_INSTANT_AREA: usize = 129 * 129;
const COLUMN_COUNT: usize = 2;

#[derive(Default)]
pub enum StatsView {
    #[default]
    NotMeasured,
    Measuring(Job<MazeStats>),
    Measured(MazeStats),
}

impl StatsView {
    pub fn new(maze: &Maze) -> Result<StatsView> {
        if maze.get_size().get_area() > MAX_INSTANT_AREA {
            return Ok(StatsView::NotMeasured);
        }
        MazeStats::from_maze(maze).map(StatsView::Measured)
    }

    pub fn start_measuring(&mut self, maze: &Arc<Maze>) {
        if let StatsView::NotMeasured = self {
            let maze = Arc::clone(maze);
            let job = Job::spawn_task(move |progress| MazeStats::measure_with_progress(&maze, progress));
            *self = StatsView::Measuring(job);
        }
    }

    pub fn is_measuring(&self) -> bool {
        matches!(self, StatsView::Measuring(_))
    }

    pub fn poll_job(&mut self) -> Result<UpdateResult> {
        let StatsView::Measuring(job) = self else {
            return Ok(UpdateResult::Idle);
        };
        if let Some(result) = job.take_result() {
            *self = StatsView::Measured(result?);
        }
        Ok(UpdateResult::Changed)
    }

    pub fn add_to_panel(&self, panel: &mut Panel) {
        match self {
            StatsView::NotMeasured => {
                panel.add_link(ViewportCommand::ShowStats, &message!("window-stats-measure"));
            }
            StatsView::Measuring(job) => {
                let remark = message!("window-percent", percent = job.get_percent());
                panel.add_section(&message!("window-stats-title"), &remark);
            }
            StatsView::Measured(stats) => {
                let remark = if stats.is_perfect() {
                    message!("window-stats-perfect")
                } else {
                    message!("window-stats-not-perfect")
                };
                panel.add_section(&message!("window-stats-title"), &remark);
                panel.add_metrics(&list_metrics(stats), COLUMN_COUNT);
            }
        }
    }
}

fn list_metrics(stats: &MazeStats) -> Vec<Metric> {
    let mut metrics = Vec::new();
    for &field in StatsField::value_variants() {
        let value = stats.get_value(field);
        match field {
            StatsField::Perfect => {}
            StatsField::LongestPath if stats.is_longest_path_a_bound => {
                metrics.push(Metric::new(field.get_title(), format!("{value}+")));
            }
            _ => metrics.push(Metric::new(field.get_title(), value)),
        }
    }
    metrics
}
