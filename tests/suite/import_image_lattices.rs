//! Cell sizes, wall widths and colors, and images that fit no square lattice.

use pixelmaze::maze_creat::Rng;
use png::ColorType;

use crate::import_image_support::{Bitmap, assert_error_contains, encode_png, generate_reference_maze, import_image};
use crate::oracle::ReferenceMaze;

struct ColorScheme {
    color_type: ColorType,
    floor: &'static [u8],
    wall: &'static [u8],
}

const COLOR_SCHEMES: [ColorScheme; 4] = [
    ColorScheme {
        color_type: ColorType::Grayscale,
        floor: &[255],
        wall: &[0],
    },
    ColorScheme {
        color_type: ColorType::Rgb,
        floor: &[250, 245, 235],
        wall: &[20, 20, 40],
    },
    ColorScheme {
        color_type: ColorType::Rgba,
        floor: &[0, 0, 0, 0],
        wall: &[0, 0, 0, 255],
    },
    ColorScheme {
        color_type: ColorType::GrayscaleAlpha,
        floor: &[230, 255],
        wall: &[30, 255],
    },
];

impl ColorScheme {
    fn encode_bitmap(&self, bitmap: &Bitmap) -> Vec<u8> {
        encode_png(bitmap.get_width(), bitmap.get_height(), self.color_type, |x, y| {
            let color = if bitmap.is_black(x, y) { self.wall } else { self.floor };
            color.iter().copied()
        })
    }
}

#[test]
fn every_scale_margin_and_color_type_gives_the_same_maze() {
    let scales = [
        (1, 1, 100),
        (2, 2, 100),
        (7, 7, 100),
        (12, 4, 100),
        (1, 1, 520),
        (2, 10, 100),
        (1, 7, 100),
    ];
    for (scale_index, (wall_width, room_width, percent)) in scales.into_iter().enumerate() {
        for (scheme_index, scheme) in COLOR_SCHEMES.iter().enumerate() {
            let expected = generate_reference_maze(&format!("prim-15x11-{scale_index}{scheme_index}"));
            let bitmap = Bitmap::from_maze(&expected, wall_width, room_width)
                .scale_by_percent(percent)
                .add_white_margin(3 * scheme_index);
            let actual = import_image(&scheme.encode_bitmap(&bitmap), "");
            assert_eq!(actual, Ok(expected), "scale {scale_index}, color scheme {scheme_index}");
        }
    }
}

#[test]
fn equal_adjacent_rows_stay_separate_cells() {
    let expected = ReferenceMaze::from_rows(&["#S#####", "#   # #", "#   # #", "# #   #", "#####E#"]);
    let dark_walls = Bitmap::from_maze(&expected, 6, 6).add_white_margin(4);
    assert_eq!(dark_walls.import_maze(""), Ok(expected.clone()));
    let light_walls = Bitmap::from_maze(&expected, 3, 3).invert_colors();
    assert_eq!(light_walls.import_maze("--wall light"), Ok(expected));
}

#[test]
fn image_without_square_lattice_is_rejected_even_with_endpoints() {
    let is_on_circle = |x: f64, y: f64| {
        let radius = (x - 100.0).hypot(y - 100.0);
        radius % 14.0 < 2.0 && radius < 90.0
    };
    let is_on_triangle =
        |x: f64, y: f64| y % 26.0 < 2.0 || (x + y * 0.577) % 30.0 < 2.0 || (x + 300.0 - y * 0.577) % 30.0 < 2.0;
    let is_on_uneven_line = |x: f64, y: f64| (x * x / 900.0) % 3.0 < 0.5 || (y * y / 700.0) % 3.0 < 0.5;
    for is_wall in [is_on_circle, is_on_triangle, is_on_uneven_line] {
        let bitmap = Bitmap::from_fn(200, 200, |x, y| is_wall(x as f64, y as f64));
        assert_error_contains(bitmap.import_maze("--from 1,1 --to 3,3"), "square lattice");
    }
}

#[test]
fn blank_image_is_rejected() {
    assert_error_contains(Bitmap::from_fn(9, 9, |_, _| false).import_maze(""), "no maze");
}

#[test]
fn exact_lattice_is_imported_at_any_size_and_wall_density() {
    const SIDES: [usize; 4] = [5, 7, 9, 15];
    let mut rng = Rng::new(4);
    for seed in 0..400 {
        let width = SIDES[rng.next_below(SIDES.len())];
        let height = SIDES[rng.next_below(SIDES.len())];
        let code = format!("prim-{width}x{height}-{seed}-loops{}", [0, 30, 70][seed % 3]);
        let expected = generate_reference_maze(&code);
        let wall_width = [1, 1, 2, 3, 12][rng.next_below(5)];
        let room_width = 4 + rng.next_below(25);
        let margin = rng.next_below(4);
        let extra_border_width = if room_width == wall_width {
            0
        } else {
            5 * rng.next_below(2)
        };
        let bitmap = Bitmap::from_maze(&expected, wall_width, room_width)
            .extend_edges(extra_border_width)
            .add_white_margin(margin);
        assert_eq!(
            bitmap.import_maze("").map(|actual| actual.walls),
            Ok(expected.walls),
            "{code}: wall {wall_width}, room {room_width}, extra border {extra_border_width}"
        );
    }
}

#[test]
fn slightly_enlarged_pixel_grid_is_rejected() {
    const WIDTH: usize = 61;
    const HEIGHT: usize = 51;
    let maze = generate_reference_maze(&format!("prim-{WIDTH}x{HEIGHT}-2"));
    for percent in [102, 105, 110, 113] {
        let width = WIDTH * percent / 100;
        let height = HEIGHT * percent / 100;
        let bitmap = Bitmap::from_fn(width, height, |x, y| maze.walls[y * HEIGHT / height][x * WIDTH / width]);
        assert_error_contains(bitmap.import_maze(""), "duplicated");
    }
}

#[test]
fn large_pixel_grid_needs_no_narrow_corridors() {
    let open_areas = Bitmap::from_fn(150, 120, |x, y| x.is_multiple_of(149) || y.is_multiple_of(119))
        .add_shape(|x, y| y == 40 && x < 90)
        .add_shape(|x, y| y == 97 && x > 23)
        .add_shape(|x, y| x == 55 && (10..30).contains(&y));
    let isolated_walls = Bitmap::from_fn(140, 120, |x, y| (x * x + 7 * y * y + x * y) % 31 == 3);
    let maze = generate_reference_maze("prim-151x61-2");
    let tall_rooms = Bitmap::from_fn(151, 121, |x, y| {
        maze.walls[y / 4 * 2 + usize::from(!y.is_multiple_of(4))][x]
    });
    for (case_index, bitmap) in [open_areas, isolated_walls, tall_rooms].into_iter().enumerate() {
        let actual = bitmap.import_maze("--from 1,1 --to 3,3").unwrap();
        assert!(actual.walls == bitmap.rows, "case {case_index}");
    }
}

#[test]
fn wall_cluster_in_sparse_pixel_grid_is_not_imported_alone() {
    const CASE_COUNT: usize = 120;
    const MIN_IMPORTED_COUNT: usize = 100;
    let mut imported_count = 0;
    for seed in 0..CASE_COUNT {
        let maze = generate_reference_maze(&format!("scatter-22x22-{seed}-d10-corners"));
        let interior = Bitmap::from_fn(20, 20, |x, y| maze.walls[y + 1][x + 1]);
        if let Ok(actual) = interior.import_maze("") {
            assert_eq!(actual.walls, interior.rows, "seed {seed}");
            imported_count += 1;
        }
    }
    assert!(
        imported_count >= MIN_IMPORTED_COUNT,
        "imported {imported_count} of {CASE_COUNT}"
    );
}

#[test]
fn smallest_pixel_grids_are_imported() {
    for generator in ["backtracker", "scatter"] {
        for seed in 0..5 {
            let expected = generate_reference_maze(&format!("{generator}-5x5-{seed}"));
            let bitmap = Bitmap::from_maze(&expected, 1, 1).add_white_margin(2);
            assert_eq!(bitmap.import_maze(""), Ok(expected), "{generator}, seed {seed}");
        }
    }
}

#[test]
fn maze_with_only_posts_is_imported() {
    let expected = generate_reference_maze("prim-11x11-1-loops100");
    for (wall_width, room_width) in [(1, 7), (2, 14)] {
        let bitmap = Bitmap::from_maze(&expected, wall_width, room_width);
        assert_eq!(bitmap.import_maze(""), Ok(expected.clone()), "wall {wall_width}");
    }
}

#[test]
fn grid_lines_are_not_walls() {
    let expected = generate_reference_maze("sidewinder-7x7-606-corners");
    let bitmap = Bitmap::from_maze(&expected, 20, 20).add_shape(|x, y| x.is_multiple_of(20) || y.is_multiple_of(20));
    assert_eq!(bitmap.import_maze(""), Ok(expected));
}
