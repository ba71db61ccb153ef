//! An error that the user can resolve is an `ImportAmbiguity`, which has the data that the window needs to ask.

use pixelmaze::internal::import::{EndpointOption, ImportAmbiguity, ReadOptions, read_maze};
use pixelmaze::maze::{MazeName, Position};

use crate::import_text_support::assert_imports_rows;

/// `~` is the wall, and the border has only one gap.
const AMBIGUOUS_MAZE: &str = "~~~~\n~--~\n~-~~";

#[track_caller]
fn get_ambiguity(text: &str, options: &ReadOptions) -> ImportAmbiguity {
    let error = read_maze(&mut text.as_bytes(), &MazeName::Edited, options).unwrap_err();
    error.downcast().unwrap()
}

#[test]
fn wall_ambiguity_lists_the_symbols_with_their_counts() {
    let ImportAmbiguity::Wall { symbols, .. } = get_ambiguity(AMBIGUOUS_MAZE, &ReadOptions::default()) else {
        panic!("expected a wall ambiguity");
    };
    assert_eq!(symbols, [("~".to_string(), 9), ("-".to_string(), 3)]);
}

#[test]
fn endpoint_ambiguity_has_a_grid_whose_positions_resolve_it() {
    let mut options = ReadOptions {
        wall_symbols: vec!["~".to_string()],
        base: 1,
        ..ReadOptions::default()
    };
    let ImportAmbiguity::Endpoints { grid, .. } = get_ambiguity(AMBIGUOUS_MAZE, &options) else {
        panic!("expected an endpoint ambiguity");
    };
    let gap_index = grid.size.get_index(Position::new(2, 1));
    let room_index = grid.size.get_index(Position::new(1, 2));
    assert_eq!(grid.find_border_gaps(), [gap_index]);

    options.from = Some(EndpointOption::Position(grid.get_display_position(gap_index)));
    options.to = Some(EndpointOption::Position(grid.get_display_position(room_index)));
    let imported = read_maze(&mut AMBIGUOUS_MAZE.as_bytes(), &MazeName::Edited, &options).unwrap();

    assert_eq!(imported.maze.entrance, gap_index);
    assert_eq!(imported.maze.exit, room_index);
    assert_eq!(imported.maze.grid.base, 1);
}

#[test]
fn unclear_marks_and_coordinates_are_endpoint_ambiguities() {
    let unknown_marks = "#####\n#r..#\n#..k#\n#####";
    for text in [unknown_marks, "S.S\n..E", "3 3\n0 0\n2 2\n0 0 0\n0 1 0\n0 0 0"] {
        let ambiguity = get_ambiguity(text, &ReadOptions::default());
        assert!(matches!(ambiguity, ImportAmbiguity::Endpoints { .. }), "{text}");
    }
    assert_imports_rows(
        unknown_marks,
        "--from 1,1 --to 2,3",
        &["#####", "#S  #", "#  E#", "#####"],
    );
}
