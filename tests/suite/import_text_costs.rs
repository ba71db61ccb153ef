//! Costs in an imported text: from `--cost`, or in pixelmaze's own terrain format.

use pixelmaze::maze::{Maze, Position};
use pixelmaze::maze_creat::Rng;

use crate::import_text_support::{assert_imports_layout, assert_rejects, get_cost, import_maze, set_cost};
use crate::oracle::ReferenceMaze;
use crate::support::{create_random_maze, generate_maze, read_maze_bytes};

/// The test's writer marks one in this many floor cells as path.
const FLOOR_CELLS_PER_PATH_CELL: usize = 9;

#[derive(Clone, Copy, PartialEq, Eq)]
enum TerrainFormat {
    Text,
    Csv,
}

impl TerrainFormat {
    fn get_max_cost(self) -> usize {
        match self {
            TerrainFormat::Text => 9,
            TerrainFormat::Csv => 255,
        }
    }

    fn get_separator(self) -> &'static str {
        match self {
            TerrainFormat::Text => "",
            TerrainFormat::Csv => ",",
        }
    }

    /// The symbol for floor of cost 1. It is a blank only if no row or column could then be entirely blank.
    fn get_floor_symbol(self, maze: &Maze) -> &'static str {
        let walls = ReferenceMaze::from_maze(maze).walls;
        let every_row_has_wall = walls.iter().all(|row| row.contains(&true));
        let every_column_has_wall = (0..walls[0].len()).all(|column| walls.iter().any(|row| row[column]));
        match self {
            TerrainFormat::Csv => "1",
            TerrainFormat::Text if every_row_has_wall && every_column_has_wall => " ",
            TerrainFormat::Text => ".",
        }
    }
}

/// Formats `maze` as the manual specifies for terrain, with random floor cells marked as path.
fn format_terrain(maze: &Maze, format: TerrainFormat, rng: &mut Rng) -> String {
    let size = maze.get_size();
    let floor_symbol = format.get_floor_symbol(maze);
    let mut text = String::new();
    let mut hidden_costs = Vec::new();
    for row in 0..size.height {
        let mut symbols = Vec::new();
        for column in 0..size.width {
            let cost = get_cost(maze, row, column);
            let cell_index = size.get_index(Position::new(row, column));
            let symbol = if !maze.grid.is_open(cell_index) {
                "X".to_string()
            } else if let Some(mark) = choose_mark(maze, cell_index, rng) {
                hidden_costs.push(cost);
                mark.to_string()
            } else if cost == 1 {
                floor_symbol.to_string()
            } else {
                cost.to_string()
            };
            symbols.push(symbol);
        }
        text += &symbols.join(format.get_separator());
        text.push('\n');
    }
    text + &format_hidden_costs(&hidden_costs)
}

fn choose_mark(maze: &Maze, cell_index: usize, rng: &mut Rng) -> Option<char> {
    if cell_index == maze.entrance {
        Some('S')
    } else if cell_index == maze.exit {
        Some('E')
    } else if rng.next_below(FLOOR_CELLS_PER_PATH_CELL) == 0 {
        Some('*')
    } else {
        None
    }
}

fn format_hidden_costs(costs: &[u8]) -> String {
    if costs.iter().all(|&cost| cost == 1) {
        return String::new();
    }
    format!("hidden costs: {}\n", join_costs(costs, " "))
}

fn join_costs(costs: &[u8], separator: &str) -> String {
    costs.iter().map(u8::to_string).collect::<Vec<_>>().join(separator)
}

/// Gives a random fraction of the floor a cost from 2 to `max_cost`.
fn add_random_costs(maze: &mut Maze, max_cost: usize, rng: &mut Rng) {
    let weighted_tenths = 1 + rng.next_below(10);
    for cell_index in 0..maze.get_size().get_padded_area() {
        if maze.grid.is_open(cell_index) && rng.next_below(10) < weighted_tenths {
            set_cost(maze, cell_index, 2 + rng.next_below(max_cost - 1));
        }
    }
}

/// A tenth of the seeds give a large maze, half of them even and half odd.
fn create_test_maze(seed: u64) -> Maze {
    if seed % 20 >= 2 {
        return create_random_maze(seed);
    }
    let width = 5 + seed % 70;
    let wall_percent = seed % 50;
    generate_maze(&format!("scatter-{width}x41-{seed}-d{wall_percent}"))
}

#[track_caller]
fn import_costs(text: &str, options: &str) -> Vec<Vec<u8>> {
    let maze = import_maze(text, options);
    let size = maze.get_size();
    let get_row_costs = |row: usize| (0..size.width).map(|column| get_cost(&maze, row, column)).collect();
    (0..size.height).map(get_row_costs).collect()
}

#[test]
fn terrain_format_imports_with_no_options() {
    let mut rng = Rng::new(3);
    for seed in 0..6000 {
        let format = if seed % 2 == 0 {
            TerrainFormat::Csv
        } else {
            TerrainFormat::Text
        };
        let mut maze = create_test_maze(seed);
        add_random_costs(&mut maze, format.get_max_cost(), &mut rng);
        if maze.grid.terrain.is_uniform() {
            continue;
        }
        let text = format_terrain(&maze, format, &mut rng);

        let imported = read_maze_bytes(&text, "").unwrap_or_else(|message| panic!("{message}\n{text}"));

        assert!(imported.maze.has_same_layout(&maze), "\n{text}");
        assert!(imported.import_summary.contains("terrain"), "\n{text}");
    }
}

#[test]
fn cost_option_assigns_costs_to_symbols() {
    let costs = import_costs("@^~\n*.X", "--wall ~ --from @ --to X --cost *=2,^=3");
    assert_eq!(costs, [[1, 3, 1], [2, 1, 1]]);
    assert_eq!(import_costs("S~#\n.~E", "--cost ~=9"), [[1, 9, 1], [1, 9, 1]]);
}

#[test]
fn cost_option_reads_numbers_as_costs() {
    let csv_costs = import_costs("4,W,10\n,0,255", "--wall W --cost numbers");
    assert_eq!(csv_costs, [[4, 1, 10], [1, 1, 255]]);
    let matrix_costs = import_costs("1 2 3 4\n9 -1 12 1", "--wall -1 --cost numbers");
    assert_eq!(matrix_costs, [[1, 2, 3, 4], [9, 1, 12, 1]]);

    let all_costs: Vec<u8> = (1..=255).rev().collect();
    let row = join_costs(&all_costs, ",");
    assert_eq!(
        import_costs(&format!("{row}\n{row}"), "--cost numbers"),
        vec![all_costs; 2]
    );
}

#[test]
fn invalid_costs_are_rejected() {
    let expected = ["expected a cost from 0 to 1000000", "1000001"];
    assert_rejects("1,1000001\n1,1", "--cost numbers", &expected);
    assert_rejects("1,0\n2,1", "--cost numbers", &["0 is ambiguous", "0=0"]);
    assert_rejects("S.#\n..E", "--cost ~=2", &["no cell has the symbol '~'"]);
    assert_rejects("S.#\n..E", "--cost #=2", &["'#' is the wall"]);
    assert_rejects("S.~\n..E", "--wall ~ --cost ~=2", &["'~' is the wall"]);
    assert_rejects(
        "S2X\n*.E\nhidden costs: 2 1",
        "",
        &["expected 3 hidden costs", "found 2"],
    );
    assert_rejects("S2X\n..E\nhidden costs: 2 256", "", &["line 3"]);
    assert_rejects("prim-5x5-1", "--cost numbers", &["this maze has none"]);
}

#[test]
fn hidden_costs_may_exceed_the_line_length_limit() {
    const WIDTH: usize = 1000;
    const HEIGHT: usize = 300;
    let path_rows = ("*".repeat(WIDTH) + "\n").repeat(HEIGHT);
    let rows = path_rows.replacen("**", "SE", 1);
    let text = format!("{rows}hidden costs:{}\n", " 7".repeat(WIDTH * HEIGHT));

    assert!(import_costs(&text, "") == vec![vec![7; WIDTH]; HEIGHT]);
}

#[test]
fn hidden_costs_import_after_a_spreadsheet_or_an_editor_saved_them() {
    let expected = import_maze("S,2,X\n1,3,E\nhidden costs: 4 9\n", "");
    assert_eq!(expected.grid.terrain.get_cost(expected.exit).to_u8(), Some(9));
    for text in [
        "S,2,X\r1,3,E\rhidden costs: 4 9\r",
        "S,2,X,\n1,3,E,\nhidden costs: 4 9,\n",
        " S , 2 , X \n 1 , 3 , E \n hidden costs: 4 9 \n",
        "S,2,X\n1,3,E\n\"hidden costs: 4 9\",,\n",
        "S,2,X\n1,3,E\nHidden\u{a0}costs:\u{a0}4\u{a0}9\n",
    ] {
        assert_imports_layout(text, &expected);
    }
}
