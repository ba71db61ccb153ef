//! Assertions and mazes that the import tests share.

use pixelmaze::maze::{Maze, Position};
use pixelmaze::maze_creat::Rng;

use crate::oracle::ReferenceMaze;
use crate::support::{generate_maze, read_maze_bytes};

pub fn import_reference_maze(file: impl AsRef<[u8]>, options: &str) -> Result<ReferenceMaze, String> {
    let imported = read_maze_bytes(file, options)?;
    Ok(ReferenceMaze::from_maze(&imported.maze))
}

#[track_caller]
pub fn import_maze(file: impl AsRef<[u8]>, options: &str) -> Maze {
    match read_maze_bytes(&file, options) {
        Ok(imported) => imported.maze,
        Err(message) => panic!("{message}\n{}", String::from_utf8_lossy(file.as_ref())),
    }
}

/// Asserts that `file` has the walls and endpoints of `expected`.
#[track_caller]
pub fn assert_imports_maze(file: impl AsRef<[u8]>, options: &str, expected: &ReferenceMaze) {
    let actual = ReferenceMaze::from_maze(&import_maze(&file, options));
    assert_eq!(&actual, expected, "\n{}", String::from_utf8_lossy(file.as_ref()));
}

/// `expected_rows` have `#` for a wall, `S` for the entrance and `E` for the exit.
#[track_caller]
pub fn assert_imports_rows(file: impl AsRef<[u8]>, options: &str, expected_rows: &[&str]) {
    assert_imports_maze(file, options, &ReferenceMaze::from_rows(expected_rows));
}

/// Asserts that `file`, with no options, has the walls, endpoints and costs of `expected`.
#[track_caller]
pub fn assert_imports_layout(file: impl AsRef<[u8]>, expected: &Maze) {
    let is_same = import_maze(&file, "").has_same_layout(expected);
    assert!(is_same, "\n{}", String::from_utf8_lossy(file.as_ref()));
}

/// Asserts that importing `file` fails with a message that contains each of `expected_phrases`.
#[track_caller]
pub fn assert_rejects(file: impl AsRef<[u8]>, options: &str, expected_phrases: &[&str]) {
    let text = String::from_utf8_lossy(file.as_ref());
    let message = match read_maze_bytes(&file, options) {
        Ok(imported) => panic!("expected an error, but read as: {}\n{text}", imported.import_summary),
        Err(message) => message,
    };
    for phrase in expected_phrases {
        assert!(message.contains(phrase), "expected \"{phrase}\" in: {message}\n{text}");
    }
}

/// Generates a maze of rooms and closes its border, so that its default endpoints are the inner corners.
pub fn create_closed_maze(code: &str) -> ReferenceMaze {
    let mut maze = ReferenceMaze::from_maze(&generate_maze(code));
    for (row, column) in [maze.entrance, maze.exit] {
        maze.walls[row][column] = true;
    }
    maze.entrance = (1, 1);
    maze.exit = (maze.walls.len() - 2, maze.walls[0].len() - 2);
    maze
}

/// Gives about half of the floor cells a random cost up to `max_cost`, and the exit exactly `max_cost`.
pub fn add_random_terrain(mut maze: Maze, max_cost: usize, seed: u64) -> Maze {
    let mut rng = Rng::new(seed);
    let size = maze.get_size();
    for (row, column) in ReferenceMaze::from_maze(&maze).list_floor_cells() {
        let extra_cost = if rng.flip_coin() { 0 } else { rng.next_below(max_cost) };
        let cell_index = size.get_index(Position::new(row, column));
        set_cost(&mut maze, cell_index, 1 + extra_cost);
    }
    let exit = maze.exit;
    set_cost(&mut maze, exit, max_cost);
    maze
}

pub fn set_cost(maze: &mut Maze, cell_index: usize, cost: usize) {
    let size = maze.get_size();
    let cost = u8::try_from(cost).unwrap();
    maze.grid.terrain.set_cost(size, cell_index, cost).unwrap();
}

pub fn get_cost(maze: &Maze, row: usize, column: usize) -> u8 {
    let cell_index = maze.get_size().get_index(Position::new(row, column));
    maze.grid.terrain.get_cost(cell_index).to_u8().unwrap()
}

pub fn choose_item<T: Copy>(items: &[T], rng: &mut Rng) -> T {
    items[rng.next_below(items.len())]
}
