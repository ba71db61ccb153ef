//! The text of a figure: the label above each panel, the caption below it, and the footer.

use std::path::Path;

use itertools::iproduct;

use super::specification::{Figure, FigureStage, Panel};
use crate::draw::{View, WallStyle};
use crate::locale::message;
use crate::maze::{Answer, DiagonalRule, Maze, MazeName, Size, Unit};
use crate::path::check::CheckResult;
use crate::path::{SearchAlgorithm, Solver};
use crate::report::metrics::{get_move_metrics, get_path_metrics};
use crate::runner::{Metric, Run};

const ALPHABET_LENGTH: usize = 26;

/// Formats the labels and the captions of a figure's panels.
#[derive(Clone, Copy)]
pub struct Captions<'a> {
    figure: &'a Figure,
    maze_size: Size,
    /// Whether a path's cost can differ from its number of moves.
    has_costs: bool,
    /// Whether a search can repeat, or visit a cell in several states, so that its counts exceed the maze's area.
    has_repeated_visits: bool,
    /// If all panels have the same stage, their labels do not name it.
    has_one_stage: bool,
    /// Whether the caption of a finished search also has the cells reached and the depth.
    has_details: bool,
}

impl<'a> Captions<'a> {
    /// Without `maze`, the longest captions are those of a plain maze of `maze_size`.
    pub fn new(figure: &'a Figure, panels: &[Panel], maze_size: Size, maze: Option<&Maze>) -> Captions<'a> {
        let has_costs = maze.is_some_and(|maze| figure.solvers.iter().any(|solver| !solver.has_uniform_costs(maze)));
        let repeats_search = |solver: &Solver| {
            matches!(
                solver.algorithm,
                SearchAlgorithm::IterativeDeepening | SearchAlgorithm::Replan
            )
        };
        Captions {
            figure,
            maze_size,
            has_costs,
            has_repeated_visits: maze.is_some_and(Maze::has_several_goals) || figure.solvers.iter().any(repeats_search),
            has_one_stage: panels.iter().all(|panel| panel.stage == panels[0].stage),
            has_details: false,
        }
    }

    pub fn with_details(mut self) -> Captions<'a> {
        self.has_details = true;
        self
    }

    /// Returns a label such as "(b) After 100 steps".
    pub fn format_label(&self, panel_index: usize, panel: Panel, run: Option<&Run>) -> String {
        let step_count = run.map_or(0, Run::get_search_step_count);
        let has_failed = run
            .and_then(Run::get_answer)
            .and_then(Answer::describe_failure)
            .is_some();
        self.describe_panel(panel_index, panel, describe_stage(panel.stage, step_count, has_failed))
    }

    /// No label of `panels` is longer than these.
    pub fn list_longest_labels(&self, panels: &[Panel]) -> Vec<String> {
        let mut labels = Vec::new();
        for ((panel_index, &panel), has_failed) in iproduct!(panels.iter().enumerate(), [false, true]) {
            let stage_name = describe_stage(panel.stage, self.get_longest_count(), has_failed);
            labels.push(self.describe_panel(panel_index, panel, stage_name));
        }
        labels
    }

    /// Names what distinguishes `panel` from the others.
    fn describe_panel(&self, panel_index: usize, panel: Panel, stage_name: String) -> String {
        let has_submitted_path = self.figure.check_result.is_some();
        let has_several_solvers = self.figure.solvers.len() > 1;
        let description = match panel.solver {
            None if has_submitted_path && panel.stage == FigureStage::Before => message!("report-panel-submitted-path"),
            Some(solver) if has_several_solvers && self.has_one_stage => solver.get_title(),
            Some(solver) if has_several_solvers => {
                message!(
                    "report-panel-solver-and-stage",
                    solver,
                    stage = stage_name.to_lowercase()
                )
            }
            Some(_) if has_submitted_path => message!("report-panel-best-path"),
            _ => stage_name,
        };
        message!(
            "report-panel-label",
            letter = format_panel_letter(panel_index),
            description
        )
    }

    /// Returns the items of a panel's caption, such as "12 moves". `run` is `None` for the stage `Before`.
    pub fn list_items(&self, maze: &Maze, run: Option<&Run>) -> Vec<String> {
        match (run, &self.figure.check_result) {
            (Some(run), _) => self.describe_run(run),
            (None, Some(check_result)) => describe_submitted_path(check_result),
            (None, None) => self.describe_size(maze),
        }
    }

    fn describe_size(&self, maze: &Maze) -> Vec<String> {
        let mut items = Vec::new();
        if maze.grid.unit == Unit::Cell {
            items.push(format_cell_size(maze.get_size()));
        }
        if maze.grid.unit == Unit::Room || self.figure.style.has_thin_walls(maze) {
            items.push(format_room_size(maze.get_size()));
        }
        items
    }

    fn describe_run(&self, run: &Run) -> Vec<String> {
        let counts = run.state.counts;
        let answer = run.get_answer();
        let mut items = Vec::new();
        let shows_search = !run.is_generation() && self.figure.style.view != View::Path;
        // Otherwise the label has the step.
        if answer.is_none() && (self.has_one_stage || !shows_search) {
            items.push(message!("report-caption-step", step = run.get_search_step_count()));
        }
        if shows_search {
            items.push(message!("report-caption-expanded", number = counts.expanded));
            if counts.searches > 0 {
                items.push(message!("report-caption-searches", count = counts.searches));
            }
            if answer.is_none() || self.has_details {
                items.push(message!("report-caption-reached", number = counts.reached));
            }
            if answer.is_some() && self.has_details {
                items.push(message!("report-caption-depth", depth = counts.depth));
            }
        }
        if let Some(move_count) = answer.and_then(Answer::get_move_count) {
            items.extend(describe_path(
                move_count,
                &get_path_metrics(&run.state, self.figure.style),
            ));
        }
        items.extend(answer.and_then(Answer::describe_failure));
        items
    }

    /// A number with as many digits as a count can have. All digits are equally wide.
    fn get_longest_count(&self) -> u64 {
        if self.has_repeated_visits {
            return u32::MAX.into();
        }
        self.maze_size.get_area() as u64
    }

    /// Returns a caption about as long as the longest that any panel can have.
    pub fn list_longest_items(&self) -> Vec<String> {
        let number = self.get_longest_count();
        let has_thin_walls = self.figure.style.walls == WallStyle::Thin;
        if self.figure.stages == [FigureStage::Before] && self.figure.check_result.is_none() {
            let mut items = vec![format_cell_size(self.maze_size)];
            items.extend(has_thin_walls.then(|| format_room_size(self.maze_size)));
            return items;
        }
        let mut items = Vec::new();
        if self.has_one_stage && self.figure.stages.iter().any(|stage| stage.has_step()) {
            items.push(message!("report-caption-step", step = number));
        }
        if self.figure.style.view != View::Path {
            items.push(message!("report-caption-expanded", number));
            if self.has_repeated_visits {
                items.push(message!("report-caption-searches", count = self.maze_size.get_area()));
            }
            if self.has_details {
                items.push(message!("report-caption-reached", number));
                items.push(message!("report-caption-depth", depth = number));
            }
        }
        let mut metrics = vec![Metric::new(message!("report-metric-moves"), number)];
        if self.has_costs {
            metrics.push(Metric::new(message!("report-metric-cost"), format!("{number}.000")));
        }
        if has_thin_walls {
            metrics.push(Metric::new(message!("report-metric-room-moves"), number));
        }
        items.extend(describe_path(self.maze_size.get_area(), &metrics));
        items
    }
}

/// Counts from "a" to "z", and continues with "aa", "bb" and so on.
fn format_panel_letter(panel_index: usize) -> String {
    let letter = char::from(b'a' + (panel_index % ALPHABET_LENGTH) as u8);
    letter.to_string().repeat(panel_index / ALPHABET_LENGTH + 1)
}

fn describe_stage(stage: FigureStage, step_count: u64, has_failed: bool) -> String {
    match stage {
        FigureStage::Build => message!("report-stage-build"),
        FigureStage::Before => message!("report-stage-before"),
        FigureStage::During => message!("report-stage-during", count = step_count),
        FigureStage::After if has_failed => message!("report-stage-unsolved"),
        FigureStage::After => message!("report-stage-after"),
    }
}

fn format_cell_size(size: Size) -> String {
    message!("report-caption-cells", width = size.width, height = size.height)
}

fn format_room_size(size_in_cells: Size) -> String {
    let Size { width, height } = Unit::Room.convert_size(size_in_cells);
    message!("report-caption-rooms", width, height)
}

/// Names what all `panels` have in common, and the fault of a submitted path.
pub fn format_footer(figure: &Figure, panels: &[Panel], maze_name: &MazeName) -> String {
    let summary = list_common_properties(figure, panels, maze_name).join(&message!("report-caption-separator"));
    let Some(check_result) = &figure.check_result else {
        return summary;
    };
    match (&check_result.invalid_move, &check_result.hint) {
        (None, _) => summary,
        (Some((fault, _)), None) => message!("report-footer-with-fault", summary, fault),
        (Some((fault, _)), Some(hint)) => message!("report-footer-with-hint", summary, fault, hint),
    }
}

fn list_common_properties(figure: &Figure, panels: &[Panel], maze_name: &MazeName) -> Vec<String> {
    let first_solver = panels.iter().find_map(|panel| panel.solver);
    let mut properties = Vec::new();
    if let Some(solver) = first_solver
        && figure.solvers.len() == 1
        && figure.check_result.is_none()
    {
        properties.push(solver.get_title());
    }
    // The directories in a maze's path mean nothing to the reader of a report.
    if let Some(file_name) = Path::new(&maze_name.to_string()).file_name() {
        properties.push(file_name.display().to_string());
    }
    if let Some(solver) = first_solver
        && solver.diagonal_rule != DiagonalRule::None
    {
        properties.push(message!("report-diagonal-rule", rule = solver.diagonal_rule));
    }
    properties
}

fn describe_submitted_path(check_result: &CheckResult) -> Vec<String> {
    let move_count = check_result.move_count;
    let metrics = check_result
        .get_cost()
        .map_or_default(|cost| get_move_metrics(move_count, cost));
    describe_path(move_count, &metrics)
}

/// The first of `metrics` is the number of moves, which a caption words differently.
fn describe_path(move_count: usize, metrics: &[Metric]) -> Vec<String> {
    let mut items = vec![message!("report-caption-moves", count = move_count)];
    for metric in metrics.iter().skip(1) {
        items.push(message!(
            "report-caption-item",
            label = metric.label,
            value = metric.value
        ));
    }
    items
}

#[cfg(test)]
mod tests {
    use super::format_panel_letter;

    #[test]
    fn panel_letters_double_after_z() {
        assert_eq!([0, 25, 26, 27].map(format_panel_letter), ["a", "z", "aa", "bb"]);
    }
}
