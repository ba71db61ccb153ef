//! A printed maze with its path marked, especially where the marks allow several orders.

use itertools::Itertools as _;
use pixelmaze::internal::import;
use pixelmaze::maze::DiagonalRule;

use super::{MAZE, check_file};
use crate::support::{get_field, read_maze_bytes};

#[test]
fn printed_maze_formats_are_accepted() {
    let answers = [
        "#####\rS***#\r# #*#\r#  *E\r#####\r",
        "#####\nS...#\n# #.#\n#  .E\n#####",
        "#####\nS>>v#\n#.#v#\n#..>E\n#####",
        "1 1 1 1 1\n2 2 2 2 1\n1 0 1 2 1\n1 0 0 2 2\n1 1 1 1 1",
        "#####\nS   #\n# # #\n#   E\n#####\n\nSolved:\n#####\nS***#\n# #*#\n#  *E\n#####\nDone",
    ];
    for answer in answers {
        let (status, output) = check_file(MAZE, answer, "");
        assert!(
            status == 0 && output.starts_with("verdict: shortest\nmoves: 6\n"),
            "{answer}\n{output}"
        );
    }
}

#[test]
fn floor_is_not_judged_in_place_of_wrong_marks() {
    let (status, output) = check_file(MAZE, "#####\nS...#\n#*#.#\n#**.E\n#####", "");
    assert!(status == 2 && output.contains("ambiguous"), "{output}");
}

#[test]
fn cost_is_omitted_if_it_depends_on_order() {
    // Right, down-left, right costs 3.414, and so does down, up-right, down.
    let (_, output) = check_file("####\n#S.#\n#.E#\n####", "####\n#S*#\n#*E#\n####", "--diagonal any");
    assert_eq!(
        (get_field(&output, "verdict"), get_field(&output, "cost")),
        ("longer", "3.414")
    );
    // Orders of these marks cost 5 and 5.828, among others.
    let (_, output) = check_file(
        "#####\n#S..#\n#..E#\n#####",
        "#####\n#S**#\n#**E#\n#####",
        "--diagonal any",
    );
    assert_eq!(
        (get_field(&output, "verdict"), get_field(&output, "moves")),
        ("longer", "5")
    );
    assert!(
        !output.contains("\ncost:") && get_field(&output, "judged").contains("order"),
        "{output}"
    );
}

#[test]
fn verdict_is_longer_if_every_order_exceeds_best_cost() {
    // Down, right, down costs 19. The optimum, down and then down-right, skips a mark and costs 13.728.
    let maze = "XXXX\nXSXX\nX 9X\nXXEX\nXXXX\nhidden costs: 1 9\n";
    let (_, output) = check_file(maze, "XXXX\nXSXX\nX**X\nXXEX\nXXXX", "--diagonal any");
    assert_eq!(
        (get_field(&output, "verdict"), get_field(&output, "best cost")),
        ("longer", "13.728"),
        "{output}"
    );
}

#[test]
fn verdict_is_legal_if_it_depends_on_order() {
    // Down, right, down costs 13, the optimum. Down-right, left, down-right costs 17.971.
    let maze = "XXXX\nXSXX\nX 3X\nXXEX\nXXXX\nhidden costs: 1 9\n";
    let (status, output) = check_file(maze, "XXXX\nXSXX\nX**X\nXXEX\nXXXX", "--diagonal any");
    assert_eq!(
        (status, get_field(&output, "verdict"), get_field(&output, "best cost")),
        (0, "legal", "13"),
        "{output}"
    );
}

/// Returns the cost of every path from `current` to `exit` that visits all of `unvisited`, by brute force.
fn enumerate_costs(current: (i32, i32), exit: (i32, i32), unvisited: &[(i32, i32)], max_square: i32) -> Vec<f64> {
    let get_length = |(row, column): (i32, i32)| {
        let square = (row - current.0).pow(2) + (column - current.1).pow(2);
        if square <= max_square {
            Some(f64::from(square).sqrt())
        } else {
            None
        }
    };
    if unvisited.is_empty() {
        return get_length(exit).into_iter().collect();
    }
    let mut costs = Vec::new();
    for &next in unvisited {
        let Some(length) = get_length(next) else { continue };
        let remaining = unvisited.iter().copied().filter(|&cell| cell != next).collect_vec();
        costs.extend(
            enumerate_costs(next, exit, &remaining, max_square)
                .into_iter()
                .map(|cost| cost + length),
        );
    }
    costs
}

#[test]
fn every_set_of_marks_in_small_room_agrees_with_brute_force() {
    const ROOM: &str = "######\n#S...#\n#....#\n#...E#\n######";
    let maze = read_maze_bytes(ROOM, "").unwrap().maze;
    let (entrance, exit) = ((1, 1), (3, 4));
    let floor = (1..=3)
        .cartesian_product(1..=4)
        .filter(|cell| ![entrance, exit].contains(cell));
    for (marks, (diagonal_rule, max_square)) in floor
        .powerset()
        .cartesian_product([(DiagonalRule::None, 1), (DiagonalRule::Any, 2)])
    {
        let mut text = ROOM.as_bytes().to_vec();
        for &(row, column) in &marks {
            text[(row * 7 + column) as usize] = b'*';
        }
        let costs = enumerate_costs(entrance, exit, &marks, max_square);
        let result = import::read_answer(&text[..], &maze, diagonal_rule)
            .map(|submitted_path| submitted_path.check_against(&maze, diagonal_rule));
        let legal_result = result.ok().filter(|result| result.invalid_move.is_none());
        assert_eq!(legal_result.is_some(), !costs.is_empty(), "{marks:?} {diagonal_rule}");
        let Some(result) = legal_result else { continue };
        assert_eq!(result.move_count, marks.len() + 1);
        let is_consistent = |&cost: &f64| match result.cost_lower_bound {
            Some(lower_bound) => lower_bound <= cost + 1e-9,
            None => (result.walk.cost.get_value() - cost).abs() < 1e-9,
        };
        assert!(costs.iter().all(is_consistent), "{marks:?} {diagonal_rule}");
    }
}
