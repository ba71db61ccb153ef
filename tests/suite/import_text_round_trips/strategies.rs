//! Proptest strategies for mazes, solvers and symbols.

use clap::ValueEnum as _;
use pixelmaze::internal::export::{self, Symbols};
use pixelmaze::maze::{Cell, DiagonalRule, Grid, Maze, Position, Size};
use pixelmaze::maze_creat::Generator;
use pixelmaze::path::{SearchAlgorithm, Solver};
use proptest::prelude::{Just, Strategy, any};
use proptest::sample::{Index, select};
use proptest::{collection, option, prop_oneof};

use crate::oracle::ReferenceMaze;
use crate::support::{add_endpoints, generate_maze};

/// The cost that represents a wall in [`CostRows`].
const WALL: u8 = 0;
const MAX_NOISE_SIDE: usize = 8;
const MAX_EDIT_COUNT: usize = 2;

type CostRows = Vec<Vec<u8>>;

/// A maze in a form that proptest can clone and print.
#[derive(Clone, Debug)]
pub struct MazeModel {
    costs: CostRows,
    pub entrance: Position,
    pub exit: Position,
}

impl MazeModel {
    /// The two indices select two different cells.
    fn new(mut costs: CostRows, entrance_index: Index, exit_index: Index) -> MazeModel {
        if costs.len() * costs[0].len() == 1 {
            costs[0].push(1);
        }
        let width = costs[0].len();
        let area = width * costs.len();
        let entrance = entrance_index.index(area);
        let exit = (entrance + 1 + exit_index.index(area - 1)) % area;
        MazeModel {
            costs,
            entrance: Position::new(entrance / width, entrance % width),
            exit: Position::new(exit / width, exit % width),
        }
    }

    pub fn build_maze(&self) -> Maze {
        let size = Size::new(self.costs[0].len(), self.costs.len());
        let mut grid = Grid::new(size).unwrap();
        for (row, costs) in self.costs.iter().enumerate() {
            grid.initialize_row(row);
            for (column, &cost) in costs.iter().enumerate() {
                let cell_index = size.get_index(Position::new(row, column));
                grid.set_cell(cell_index, Cell::from_is_wall(cost == WALL));
                grid.terrain.set_cost(size, cell_index, cost.max(1)).unwrap();
            }
        }
        let get_offset = |position: Position| position.row * size.width + position.column;
        add_endpoints(grid, get_offset(self.entrance), get_offset(self.exit))
    }
}

/// An edit that makes the text of a maze resemble a title, a ruler or another format.
#[derive(Clone, Copy, Debug)]
enum Edit {
    FillRow { index: Index, cost: u8 },
    FillColumn { index: Index, cost: u8 },
    FillOuterRow { is_top: bool, cost: u8 },
    AddBorder,
    RemoveBorder,
    DoubleColumns,
    DoubleRows,
}

fn apply_edit(rows: &mut CostRows, edit: Edit) {
    let width = rows[0].len();
    let height = rows.len();
    match edit {
        Edit::FillRow { index, cost } => rows[index.index(height)].fill(cost),
        Edit::FillColumn { index, cost } => {
            for row in rows {
                row[index.index(width)] = cost;
            }
        }
        Edit::FillOuterRow { is_top, cost } => {
            let row = if is_top { 0 } else { height - 1 };
            rows[row].fill(cost);
        }
        Edit::AddBorder => add_border(rows),
        Edit::RemoveBorder if width.min(height) > 3 => *rows = get_interior(rows),
        Edit::RemoveBorder => {}
        Edit::DoubleColumns => {
            for row in rows {
                *row = duplicate_items(row);
            }
        }
        Edit::DoubleRows => *rows = duplicate_items(rows),
    }
}

fn add_border(rows: &mut CostRows) {
    for row in rows.iter_mut() {
        row.insert(0, WALL);
        row.push(WALL);
    }
    let wall_row = vec![WALL; rows[0].len()];
    rows.insert(0, wall_row.clone());
    rows.push(wall_row);
}

/// Returns `rows` without the outer edge.
pub fn get_interior<T: Clone>(rows: &[Vec<T>]) -> Vec<Vec<T>> {
    let inner_rows = &rows[1..rows.len() - 1];
    inner_rows.iter().map(|row| row[1..row.len() - 1].to_vec()).collect()
}

fn duplicate_items<T: Clone>(items: &[T]) -> Vec<T> {
    items.iter().flat_map(|item| [item, item]).cloned().collect()
}

fn generate_edit(max_cost: u8) -> impl Strategy<Value = Edit> {
    prop_oneof![
        (any::<Index>(), WALL..=max_cost).prop_map(|(index, cost)| Edit::FillRow { index, cost }),
        (any::<Index>(), WALL..=max_cost).prop_map(|(index, cost)| Edit::FillColumn { index, cost }),
        (any::<bool>(), WALL..=max_cost).prop_map(|(is_top, cost)| Edit::FillOuterRow { is_top, cost }),
        Just(Edit::AddBorder),
        Just(Edit::RemoveBorder),
        Just(Edit::DoubleColumns),
        Just(Edit::DoubleRows),
    ]
}

pub fn generate_maze_code() -> impl Strategy<Value = String> {
    let generate_side = || (2..7usize).prop_map(|room_count| 2 * room_count + 1);
    let generators = select(Generator::value_variants());
    (generators, generate_side(), generate_side(), 0..10_000u32)
        .prop_map(|(generator, width, height, seed)| format!("{generator}-{width}x{height}-{seed}"))
}

/// A wall with a probability of `wall_tenths` in ten, and otherwise floor.
fn generate_cell_cost(wall_tenths: u8, max_cost: u8) -> impl Strategy<Value = u8> {
    let floor_costs = prop_oneof![Just(1), 1..=max_cost];
    (0..10u8, floor_costs).prop_map(move |(tenth, cost)| if tenth < wall_tenths { WALL } else { cost })
}

/// Independent random cells, with any density of walls.
fn generate_noise(max_cost: u8) -> impl Strategy<Value = CostRows> {
    (1..=MAX_NOISE_SIDE, 1..=MAX_NOISE_SIDE, 0..=10u8).prop_flat_map(move |(width, height, wall_tenths)| {
        let rows = collection::vec(generate_cell_cost(wall_tenths, max_cost), width);
        collection::vec(rows, height)
    })
}

fn convert_code_to_costs(code: String) -> CostRows {
    let walls = ReferenceMaze::from_maze(&generate_maze(&code)).walls;
    let convert_row = |row: &Vec<bool>| row.iter().map(|&is_wall| if is_wall { WALL } else { 1 }).collect();
    walls.iter().map(convert_row).collect()
}

/// Noise or a generated maze, edited, with its endpoints on any two cells.
fn generate_model(max_cost: u8) -> impl Strategy<Value = MazeModel> {
    let costs = prop_oneof![
        3 => generate_noise(max_cost),
        1 => generate_maze_code().prop_map(convert_code_to_costs),
    ];
    let edits = collection::vec(generate_edit(max_cost), 0..=MAX_EDIT_COUNT);
    (costs, edits, any::<Index>(), any::<Index>()).prop_map(|(mut costs, edits, entrance_index, exit_index)| {
        for edit in edits {
            apply_edit(&mut costs, edit);
        }
        MazeModel::new(costs, entrance_index, exit_index)
    })
}

pub fn generate_uniform_model() -> impl Strategy<Value = MazeModel> {
    generate_model(1)
}

/// A model with no terrain, with single-digit costs, or with any costs.
pub fn generate_terrain_model() -> impl Strategy<Value = MazeModel> {
    prop_oneof![generate_model(1), generate_model(9), generate_model(u8::MAX)]
}

/// The marks of any other algorithm's path can branch, and an unusual symbol for them could then be a wall.
pub fn list_simple_path_algorithms() -> Vec<SearchAlgorithm> {
    let algorithms = SearchAlgorithm::value_variants().iter().copied();
    algorithms
        .filter(|&algorithm| algorithm != SearchAlgorithm::Replan)
        .collect()
}

/// `None` leaves the maze unsolved.
pub fn generate_solver() -> impl Strategy<Value = Option<Solver>> {
    let algorithms = select(list_simple_path_algorithms());
    let diagonal_rules = select(DiagonalRule::value_variants());
    option::of((algorithms, diagonal_rules).prop_map(|(algorithm, diagonal_rule)| {
        let cardinal_solver = Solver::new(algorithm);
        cardinal_solver
            .with_diagonal_rule(diagonal_rule)
            .unwrap_or(cardinal_solver)
    }))
}

/// A wall and a floor that the manual lists, endpoints that are marked or look like floor, and any path symbol.
pub fn generate_standard_symbols() -> impl Strategy<Value = Symbols> {
    let walls = select(&['#', '%', 'X', 'x', '*', '@', '+', '1', '█', '■']);
    let floors = select(&[' ', '.', '0', 'o', '□']);
    let mark_pairs = select(&["SE", "SG", "se", "AB", "SF", "PK", "9E", ""]);
    let paths = select(&["", ".", "o", "~", "·"]);
    (walls, floors, mark_pairs, paths).prop_map(|(wall, floor, marks, path)| {
        let text = if marks.is_empty() {
            format!("{wall}{floor}{floor}{floor}{path}")
        } else {
            format!("{wall}{floor}{marks}{path}")
        };
        export::parse_symbols(&text).unwrap()
    })
}

/// Five different characters that are not the punctuation of another format. The endpoints may look like floor.
pub fn generate_arbitrary_symbols() -> impl Strategy<Value = Symbols> {
    let alphabet: Vec<char> = "#%X*@+1█ .0o□SEGAB9257~-=_^hwz墙".chars().collect();
    (Just(alphabet).prop_shuffle(), any::<bool>()).prop_map(|(shuffled, hides_endpoints)| {
        let [wall, floor, entrance, exit, path] = *shuffled.first_chunk().unwrap();
        if hides_endpoints {
            [wall, floor, floor, floor, path]
        } else {
            [wall, floor, entrance, exit, path]
        }
    })
}
