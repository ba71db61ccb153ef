//! Frames, margins and outer walls that can be mistaken for cells.

use crate::import_image_support::{Bitmap, assert_error_contains, format_endpoint_options, generate_reference_maze};
use crate::oracle::ReferenceMaze;

/// Two mazes with gaps, and two closed ones.
fn generate_sample_mazes() -> [ReferenceMaze; 4] {
    let codes = [
        "prim-15x11-1",
        "kruskal-11x13-2-loops20",
        "wilson-13x11-3-corners",
        "prim-11x11-4-corners",
    ];
    codes.map(generate_reference_maze)
}

#[test]
fn one_pixel_frame_is_ignored() {
    let cases = [(1, 1, 3), (2, 2, 1), (4, 4, 3), (4, 4, 0), (1, 5, 2), (2, 6, 4)];
    for expected in generate_sample_mazes() {
        for (wall_width, room_width, padding) in cases {
            let framed = Bitmap::from_maze(&expected, wall_width, room_width)
                .add_white_margin(padding)
                .add_black_margin(1);
            assert_eq!(
                framed.import_maze(""),
                Ok(expected.clone()),
                "wall {wall_width}, room {room_width}, padding {padding}"
            );
        }
    }
}

#[test]
fn one_pixel_frame_around_large_blocks_is_ignored() {
    let expected = generate_reference_maze("prim-15x11-1");
    let framed = Bitmap::from_maze(&expected, 8, 8)
        .add_white_margin(9)
        .add_black_margin(1);
    assert_eq!(framed.import_maze(""), Ok(expected));
}

#[test]
fn frame_that_could_be_cells_of_a_pixel_grid_requires_the_wall_option() {
    let pixel_grid = Bitmap::from_maze(&generate_reference_maze("prim-15x11-1-corners"), 1, 1);
    for (padding, endpoint_options) in [(0, "--from 2,2 --to 4,4"), (1, "--from 3,3 --to 5,5")] {
        let framed = pixel_grid.add_white_margin(padding).add_black_margin(1);
        assert_error_contains(framed.import_maze(""), "--wall dark");
        let actual = framed.import_maze(&format!("--wall dark {endpoint_options}")).unwrap();
        assert_eq!(actual.walls, framed.rows);
    }
}

#[test]
fn margin_in_the_wall_color_is_removed() {
    for expected in generate_sample_mazes() {
        for margin in [3, 8, 16, 24] {
            let bitmap = Bitmap::from_maze(&expected, 8, 8).add_black_margin(margin);
            assert_eq!(bitmap.import_maze(""), Ok(expected.clone()), "margin {margin}");
        }
    }
}

#[test]
fn margin_does_not_close_the_gaps_of_thin_walls() {
    for expected in generate_sample_mazes() {
        for margin in 1..=4 {
            let bitmap = Bitmap::from_maze(&expected, 1, 16).add_black_margin(margin);
            assert_eq!(bitmap.import_maze(""), Ok(expected.clone()), "margin {margin}");
        }
    }
}

#[test]
fn margin_of_a_maze_without_posts_is_rejected_until_cropped() {
    let expected = generate_reference_maze("scatter-16x12-5");
    let bitmap = Bitmap::from_maze(&expected, 8, 8);
    let result = bitmap
        .add_black_margin(8)
        .import_maze(&format_endpoint_options(&expected));
    assert_error_contains(result, "crop the image");
    assert_eq!(bitmap.import_maze(""), Ok(expected));
}

#[test]
fn outer_wall_of_two_blocks_is_one_cell() {
    for expected in generate_sample_mazes() {
        let bitmap = Bitmap::from_maze(&expected, 6, 6).extend_edges(6).add_white_margin(9);
        assert_eq!(bitmap.import_maze(""), Ok(expected));
    }
}

#[test]
fn light_walls_on_a_white_page_are_imported_with_the_wall_option() {
    for expected in generate_sample_mazes() {
        for margin in [8, 16] {
            let bitmap = Bitmap::from_maze(&expected, 8, 8)
                .invert_colors()
                .add_white_margin(margin);
            let actual = bitmap.import_with_advised_option(&format_endpoint_options(&expected), "--wall light");
            assert_eq!(actual, Ok(expected.clone()), "margin {margin}");
            assert_eq!(
                bitmap.import_maze("--wall light"),
                Ok(expected.clone()),
                "margin {margin}"
            );
        }
    }
}

#[test]
fn page_around_rescaled_thick_walls_is_not_a_wall() {
    for expected in generate_sample_mazes() {
        for (wall_width, percent) in [(12, 131), (20, 143), (28, 107)] {
            let bitmap = Bitmap::from_maze(&expected, wall_width, 4)
                .add_white_margin(22)
                .scale_by_percent(percent);
            let actual = bitmap.import_with_advised_option("", "--wall dark");
            assert_eq!(actual, Ok(expected.clone()), "wall {wall_width}, {percent}%");
        }
    }
}

#[test]
fn clipped_one_pixel_walls_are_not_a_pixel_grid() {
    for code in [
        "wilson-9x7-76-loops20-corners",
        "binary-9x7-912-corners",
        "wilson-11x5-409-loops20-corners",
    ] {
        let expected = generate_reference_maze(code);
        let options = format_endpoint_options(&expected);
        let bitmap = Bitmap::from_maze(&expected, 1, 7);
        let clipped = bitmap.resize_canvas(bitmap.get_width() - 1, bitmap.get_height() - 1);
        assert_eq!(clipped.import_maze(&options), Ok(expected.clone()), "{code}");
        assert_eq!(bitmap.import_maze(&options), Ok(expected));
    }
}

#[test]
fn plot_axes_do_not_set_the_lattice_of_a_tiny_maze() {
    for code in ["prim-5x5-35-loops20-corners", "kruskal-5x5-964", "prim-5x7-231-corners"] {
        let expected = generate_reference_maze(code);
        for padding in [9, 19, 24, 49] {
            let cropped = Bitmap::from_maze(&expected, 2, 98).add_white_margin(padding);
            let plot = cropped.add_black_margin(1).add_white_margin(30);
            let mut actual = plot.scale_by_percent(105).import_maze("");
            if actual.is_err() {
                assert_error_contains(actual, "crop");
                actual = cropped.scale_by_percent(105).import_maze("");
            }
            assert_eq!(actual, Ok(expected.clone()), "{code}, padding {padding}");
        }
    }
}

#[test]
fn pixel_grid_without_a_margin_keeps_every_cell() {
    for generator in ["prim", "binary", "backtracker", "scatter"] {
        for size in ["5x11", "9x7", "9x11", "21x15"] {
            for seed in 0..8 {
                let code = format!("{generator}-{size}-{seed}{}", ["", "-corners"][seed % 2]);
                let expected = generate_reference_maze(&code);
                let actual = Bitmap::from_maze(&expected, 1, 1).import_with_advised_option("", "--wall dark");
                assert_eq!(actual, Ok(expected), "{code}");
            }
        }
    }
}

#[test]
fn extra_row_and_column_of_an_even_sized_maze_are_cells() {
    let maze = generate_reference_maze("prim-13x11-1-corners");
    let even_sized = Bitmap::from_maze(&maze, 1, 1)
        .resize_canvas(14, 12)
        .add_shape(|x, y| x == 13 || y == 11);
    for percent in [100, 600] {
        let actual = even_sized
            .scale_by_percent(percent)
            .import_maze(&format_endpoint_options(&maze));
        assert_eq!(actual.unwrap().walls, even_sized.rows, "{percent}%");
    }
}
