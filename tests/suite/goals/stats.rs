//! The statistics of a maze, against their definitions.

use itertools::Itertools as _;
use pixelmaze::maze::{DiagonalRule, Direction, GoalMode, Maze, Unit};
use pixelmaze::path::MazeStats;

use super::cases::create_maze;
use super::reference::{ReferenceGraph, Vertex};
use crate::support::generate_maze;

/// It searches from every vertex.
fn measure_by_definition(maze: &Maze) -> MazeStats {
    let graph = ReferenceGraph::from_maze(maze, DiagonalRule::None);
    let vertices = graph.list_vertices();
    let get_degree = |&vertex: &Vertex| {
        let directions = Direction::CARDINAL.into_iter();
        directions
            .filter_map(|direction| graph.try_move(vertex, direction))
            .count()
    };
    let degrees = vertices.iter().map(get_degree).collect_vec();
    let distances = vertices
        .iter()
        .map(|&vertex| graph.measure_distances(vertex))
        .collect_vec();
    let component_count = distances.iter().map(|table| table.keys().min()).unique().count();
    MazeStats {
        floor: vertices.len() as u64,
        components: component_count as u64,
        loops: (degrees.iter().sum::<usize>() / 2 + component_count - vertices.len()) as u64,
        dead_ends: degrees.iter().filter(|&&degree| degree == 1).count() as u64,
        junctions: degrees.iter().filter(|&&degree| degree >= 3).count() as u64,
        longest_path: *distances.iter().flat_map(|table| table.values()).max().unwrap() as u64,
        is_longest_path_a_bound: false,
    }
}

#[test]
fn stats_of_random_grids_match_their_definitions() {
    for seed in 0..500 {
        let maze = create_maze(seed, GoalMode::Any);
        assert_eq!(
            MazeStats::from_maze(&maze).unwrap(),
            measure_by_definition(&maze),
            "seed {seed}"
        );
    }
}

#[test]
fn stats_of_generated_mazes_match_their_definitions() {
    for code in [
        "wilson-21x21-1",
        "prim-25x21-2-loops10",
        "scatter-41x41-3-d60-raw",
        "scatter-21x21-4",
    ] {
        let mut maze = generate_maze(code);
        let stats = MazeStats::from_maze(&maze).unwrap();
        assert_eq!(stats, measure_by_definition(&maze), "{code}");
        assert_eq!(stats.is_perfect(), code.starts_with("wilson"), "{code}");
        if maze.set_unit(Unit::Room).is_ok() {
            assert_eq!(
                MazeStats::from_maze(&maze).unwrap(),
                measure_by_definition(&maze),
                "{code}"
            );
        }
    }
}
