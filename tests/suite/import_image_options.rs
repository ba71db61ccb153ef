//! Plots and visualizers, and the options that give the lattice of any other picture.

use png::ColorType;

use crate::import_image_support::{
    Bitmap, assert_error_contains, encode_png, format_endpoint_options, generate_reference_maze, import_image,
};
use crate::oracle::ReferenceMaze;

type Rgb = [u8; 3];

const MARGIN: usize = 45;
const PURPLE: Rgb = [68, 1, 84];
const YELLOW: Rgb = [253, 231, 37];

/// Draws cells of `cell_size` inside a black frame on a white page. `get_color` takes a cell's row and column, and the
/// x and y within it.
fn draw_plot(
    maze: &ReferenceMaze,
    cell_size: [usize; 2],
    get_color: impl Fn((usize, usize), [usize; 2]) -> Rgb,
) -> Vec<u8> {
    let [cell_width, cell_height] = cell_size;
    let right = MARGIN + maze.walls[0].len() * cell_width;
    let bottom = MARGIN + maze.walls.len() * cell_height;
    encode_png(right + MARGIN, bottom + MARGIN, ColorType::Rgb, |x, y| {
        if !(MARGIN..=right).contains(&x) || !(MARGIN..=bottom).contains(&y) {
            return [255; 3];
        }
        if x == MARGIN || x == right || y == MARGIN || y == bottom {
            return [0; 3];
        }
        let [x, y] = [x - MARGIN, y - MARGIN];
        get_color((y / cell_height, x / cell_width), [x % cell_width, y % cell_height])
    })
}

/// The first full set of options in an error `message`.
fn extract_advice(message: &str) -> String {
    let (_, options) = message.split_once("--grid").expect(message);
    let words: Vec<&str> = options
        .split([' ', '"'])
        .filter(|word| !word.is_empty())
        .take(5)
        .collect();
    format!("--grid {}", words.join(" "))
}

#[test]
fn color_map_is_read_with_either_end_as_the_wall_and_oblong_cells() {
    let expected = generate_reference_maze("kruskal-21x13-5");
    for [floor, wall] in [[PURPLE, YELLOW], [YELLOW, PURPLE]] {
        for cell_size in [[17, 17], [11, 26], [23, 9]] {
            let file = draw_plot(&expected, cell_size, |(row, column), _| {
                if expected.walls[row][column] { wall } else { floor }
            });
            assert_eq!(import_image(&file, ""), Ok(expected.clone()), "{wall:?}, {cell_size:?}");
        }
    }
}

#[test]
fn visualizer_with_several_floor_colors_is_read_wherever_its_grid_lines_are() {
    let mut expected = generate_reference_maze("prim-17x13-8-corners");
    expected.entrance = (11, 3);
    expected.exit = (1, 9);
    let path = expected.find_path(expected.entrance, expected.exit).unwrap();
    for (line_offset, line_color) in [(0, [0; 3]), (0, [170; 3]), (10, [170; 3])] {
        let file = draw_plot(&expected, [20, 20], |cell, offsets| match cell {
            _ if offsets.contains(&line_offset) => line_color,
            (row, column) if expected.walls[row][column] => [40; 3],
            _ if cell == expected.entrance => [0, 170, 30],
            _ if cell == expected.exit => [255, 0, 0],
            _ if path.contains(&cell) => [220, 235, 110],
            (row, _) if row > 6 => [120, 170, 240],
            _ => [237, 240, 252],
        });
        assert_eq!(
            import_image(&file, ""),
            Ok(expected.clone()),
            "line at {line_offset}, {line_color:?}"
        );
    }
}

#[test]
fn textured_walls_are_read_from_one_of_their_colors() {
    const BRICK_COLORS: [Rgb; 3] = [[150, 60, 40], [200, 190, 170], [90, 90, 110]];
    let expected = generate_reference_maze("scatter-12x10-3");
    let file = draw_plot(&expected, [24, 18], |(row, column), [x, y]| {
        if expected.walls[row][column] {
            BRICK_COLORS[(x / 3 + y / 2) % 3]
        } else {
            [110, 200, 120]
        }
    });
    let options = format!(
        "--grid 12x10 --crop 45,45,288,180 --wall #963c28 {}",
        format_endpoint_options(&expected)
    );
    assert_eq!(import_image(&file, &options), Ok(expected));
}

#[test]
fn wavy_thin_walls_are_read_with_all_three_options() {
    let expected = generate_reference_maze("wilson-13x9-2");
    let straight = Bitmap::from_maze(&expected, 3, 37).add_white_margin(20);
    let get_offset = |coordinate: usize| (5.0 + 4.0 * (coordinate as f64 / 17.0).sin()) as usize;
    let wavy = Bitmap::from_fn(280, 200, |x, y| straight.is_black(x + get_offset(y), y + get_offset(x)));
    let actual = wavy.import_maze("--grid 13x9 --crop 11,11,251,171 --wall #000");
    assert_eq!(actual, Ok(expected));
}

#[test]
fn advice_of_a_refusal_gives_the_maze() {
    let scatter = generate_reference_maze("scatter-16x12-5");
    let prim = generate_reference_maze("prim-61x51-2");
    let cases = [
        (&scatter, Bitmap::from_maze(&scatter, 8, 8).add_black_margin(16)),
        (
            &prim,
            Bitmap::from_fn(67, 56, |x, y| prim.walls[y * 51 / 56][x * 61 / 67]),
        ),
    ];
    for (expected, bitmap) in cases {
        let advice = extract_advice(&bitmap.import_maze("").unwrap_err());
        assert_eq!(bitmap.import_maze(&advice).as_ref(), Ok(expected), "{advice}");
    }
}

#[test]
fn crop_selects_one_of_two_mazes() {
    let mazes = ["prim-21x21-1", "prim-21x21-2"].map(generate_reference_maze);
    let right = Bitmap::from_maze(&mazes[1], 8, 8).translate_by(200, 0);
    let page = right.add_shape(|x, y| x < 168 && mazes[0].walls[y / 8][x / 8]);
    assert_eq!(page.import_maze("--crop 0,0,180,168").as_ref(), Ok(&mazes[0]));
    assert_eq!(page.import_maze("--crop 200,0,168,168").as_ref(), Ok(&mazes[1]));
}

#[test]
fn options_that_do_not_fit_the_picture_are_rejected() {
    let bitmap = Bitmap::from_maze(&generate_reference_maze("prim-15x11-4"), 2, 18);
    assert_error_contains(bitmap.import_maze("--crop 100,0,43,50"), "outside the image");
    assert_error_contains(bitmap.import_maze("--grid 0x5"), "at least one cell");
    assert_error_contains(bitmap.import_maze("--grid 143x5"), "at least one pixel");
    assert_error_contains(bitmap.import_maze("--grid 7x5"), "--unit room");
}
