//! The pseudo-code that the window displays must be true. These tests infer what a step did from the cells that it
//! changed, and not from the events that drive the highlighting.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};

use itertools::iproduct;
use pixelmaze::internal::runner::DisplayedLine;
use pixelmaze::maze::{Maze, Position, Size};
use pixelmaze::path::{SearchAlgorithm, Solver};
use proptest::strategy::Just;

use super::{Snapshot, create_generation_run, record_snapshots, seek_to_step};
use crate::strategies::{SearchCase, UNIFORM_COSTS, check_property, create_maze_strategy, create_search_strategy};

/// Whether the line of `pseudocode` that contains `text` is highlighted.
#[track_caller]
fn is_highlighted(pseudocode: &[DisplayedLine], text: &str) -> bool {
    let Some(line) = pseudocode.iter().find(|line| line.text.contains(text)) else {
        panic!("no line contains '{text}' in {pseudocode:#?}");
    };
    line.is_highlighted
}

/// What one step of Prim's algorithm changed.
struct PrimStep<'a> {
    pseudocode: &'a [DisplayedLine],
    carved_room: usize,
    has_opened_door: bool,
    added_rooms: Vec<usize>,
    /// Whether a room other than `carved_room` was in the frontier before the step.
    had_other_room: bool,
}

impl<'a> PrimStep<'a> {
    fn from_snapshots(size: Size, before: &Snapshot, after: &'a Snapshot) -> PrimStep<'a> {
        let mut carved_rooms = Vec::new();
        let mut has_opened_door = false;
        for (row, column) in iproduct!(1..size.height - 1, 1..size.width - 1) {
            let cell_index = size.get_index(Position::new(row, column));
            if before.cells[cell_index].is_wall() == after.cells[cell_index].is_wall() {
                continue;
            }
            if row % 2 == 1 && column % 2 == 1 {
                carved_rooms.push(cell_index);
            } else {
                has_opened_door = true;
            }
        }
        let [carved_room] = carved_rooms[..] else {
            panic!("step {} carved the rooms {carved_rooms:?}, expected one", after.step);
        };

        let previous_frontier = before.list_marked_frontier();
        let mut added_rooms = after.list_marked_frontier();
        added_rooms.retain(|room| !previous_frontier.contains(room));
        PrimStep {
            pseudocode: &after.pseudocode,
            carved_room,
            has_opened_door,
            added_rooms,
            had_other_room: previous_frontier.iter().any(|&room| room != carved_room),
        }
    }

    fn assert_highlights_match_changes(&self, label: &str) {
        let has_added_rooms = !self.added_rooms.is_empty();
        let expected_highlights = [
            ("next = a random room", false),
            ("carve it", true),
            ("off the frontier", true),
            ("join room", self.has_opened_door),
            ("add its new", has_added_rooms),
            ("if there was no next", !self.had_other_room && has_added_rooms),
        ];
        for (text, expected) in expected_highlights {
            assert_eq!(is_highlighted(self.pseudocode, text), expected, "{label}: '{text}'");
        }
    }
}

/// The next room is picked before the neighbors are added, so only the last line can pick one of those neighbors.
#[test]
fn prim_highlights_match_steps() {
    let sizes = [Size::new(5, 5), Size::new(5, 21), Size::new(11, 11), Size::new(21, 15)];
    for (size, seed) in iproduct!(sizes, 0..25) {
        let code = format!("prim-{size}-{seed}");
        let room_count = (size.width / 2) * (size.height / 2);
        let snapshots = record_snapshots(create_generation_run(&code));
        let steps: Vec<PrimStep> = (1..=room_count)
            .map(|step| PrimStep::from_snapshots(size, &snapshots[step - 1], &snapshots[step]))
            .collect();

        for (index, step) in steps.iter().enumerate() {
            let label = format!("{code}, step {}", index + 1);
            step.assert_highlights_match_changes(&label);
            if let Some(next_step) = steps.get(index + 1) {
                let is_added_room_carved_next = step.added_rooms.contains(&next_step.carved_room);
                let last_line = step.pseudocode.last().unwrap();
                assert_eq!(is_added_room_carved_next, last_line.is_highlighted, "{label}");
            }
        }
    }
}

/// How a move to an open cell compares with the best path to that cell so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Comparison {
    LowerG,
    EqualGWithLowerH,
    EqualGWithHigherH,
    HigherG,
}

impl Comparison {
    /// The rule as the pseudo-code states it.
    fn updates_parent(self) -> bool {
        matches!(self, Comparison::LowerG | Comparison::EqualGWithLowerH)
    }
}

/// A* with unit costs and an explicit table of g, which the solver does without. It is told which cell to expand.
struct AStarModel<'a> {
    maze: &'a Maze,
    /// g, by cell index.
    path_costs: HashMap<usize, usize>,
    parents: HashMap<usize, usize>,
    open_cells: HashSet<usize>,
}

impl<'a> AStarModel<'a> {
    fn new(maze: &'a Maze) -> AStarModel<'a> {
        AStarModel {
            maze,
            path_costs: HashMap::from([(maze.entrance, 0)]),
            parents: HashMap::new(),
            open_cells: HashSet::from([maze.entrance]),
        }
    }

    fn is_finished(&self) -> bool {
        self.open_cells.is_empty() || self.path_costs.contains_key(&self.maze.exit)
    }

    /// h
    fn estimate_remaining_cost(&self, cell_index: usize) -> usize {
        let size = self.maze.get_size();
        let exit = size.get_position(self.maze.exit);
        size.get_position(cell_index).get_manhattan_distance(exit)
    }

    /// f = g + h
    fn compute_priority(&self, cell_index: usize) -> usize {
        self.path_costs[&cell_index] + self.estimate_remaining_cost(cell_index)
    }

    fn compare_move(&self, source: usize, target: usize) -> Comparison {
        let new_cost = self.path_costs[&source] + 1;
        let lowers_estimate = self.estimate_remaining_cost(target) < self.estimate_remaining_cost(source);
        match new_cost.cmp(&self.path_costs[&target]) {
            Ordering::Less => Comparison::LowerG,
            Ordering::Equal if lowers_estimate => Comparison::EqualGWithLowerH,
            Ordering::Equal => Comparison::EqualGWithHigherH,
            Ordering::Greater => Comparison::HigherG,
        }
    }

    fn set_parent(&mut self, cell_index: usize, parent: usize) {
        self.path_costs.insert(cell_index, self.path_costs[&parent] + 1);
        self.parents.insert(cell_index, parent);
        self.open_cells.insert(cell_index);
    }

    /// Returns one comparison for each neighbor that was open already.
    fn expand_cell(&mut self, cell_index: usize) -> Vec<Comparison> {
        let min_priority = self.open_cells.iter().map(|&cell| self.compute_priority(cell)).min();
        assert!(self.open_cells.remove(&cell_index), "cell {cell_index} is not open");
        assert_eq!(Some(self.compute_priority(cell_index)), min_priority);

        let mut comparisons = Vec::new();
        for neighbor in self.maze.get_size().get_cardinal_neighbors(cell_index) {
            if self.open_cells.contains(&neighbor) {
                let comparison = self.compare_move(cell_index, neighbor);
                if comparison.updates_parent() {
                    self.set_parent(neighbor, cell_index);
                }
                comparisons.push(comparison);
            } else if self.maze.grid.is_open(neighbor) && !self.path_costs.contains_key(&neighbor) {
                self.set_parent(neighbor, cell_index);
            }
        }
        comparisons
    }
}

/// Steps the solver and the model together, and returns the comparisons that occurred.
fn compare_astar_with_model(case: &SearchCase) -> Vec<Comparison> {
    let mut run = case.create_run();
    let mut model = AStarModel::new(&case.maze);
    let mut all_comparisons = Vec::new();
    let mut step = 0;
    while !model.is_finished() {
        step += 1;
        seek_to_step(&mut run, step);
        let expanded_cell = run.get_last_step().get_focus().unwrap().cell_index;
        let comparisons = model.expand_cell(expanded_cell);

        for cell_index in 0..case.maze.get_size().get_padded_area() {
            let expected_parent = model.parents.get(&cell_index).copied();
            assert_eq!(
                run.state.get_parent(cell_index),
                expected_parent,
                "step {step}, cell {cell_index}"
            );
        }
        let has_updated_parent = comparisons.iter().any(|comparison| comparison.updates_parent());
        let pseudocode = run.get_pseudocode();
        for text in ["g is lower: update parent", "an equal g counts if h goes down"] {
            assert_eq!(
                is_highlighted(&pseudocode, text),
                has_updated_parent,
                "step {step}: '{text}'"
            );
        }
        all_comparisons.extend(comparisons);
    }
    all_comparisons
}

#[test]
fn astar_updates_parent_exactly_when_pseudocode_says() {
    let solver = Solver::new(SearchAlgorithm::AStar);
    let cases = create_search_strategy(create_maze_strategy(UNIFORM_COSTS), Just(solver));
    let covered_comparisons = RefCell::new(HashSet::new());
    check_property(1500, cases, |case| {
        let comparisons = compare_astar_with_model(case);
        covered_comparisons.borrow_mut().extend(comparisons);
    });

    let all_comparisons = HashSet::from([
        Comparison::LowerG,
        Comparison::EqualGWithLowerH,
        Comparison::EqualGWithHigherH,
        Comparison::HigherG,
    ]);
    assert_eq!(covered_comparisons.into_inner(), all_comparisons);
}
