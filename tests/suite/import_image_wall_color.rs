//! Which of an image's two colors is the wall.

use pixelmaze::internal::import::{self, ImportAmbiguity, ReadOptions};
use pixelmaze::maze::MazeName;

use crate::import_image_support::{Bitmap, assert_error_contains, generate_reference_maze};
use crate::oracle::ReferenceMaze;

#[test]
fn ambiguous_wall_color_error_counts_the_cells_of_each_color() {
    #[rustfmt::skip]
    let expected = ReferenceMaze::from_rows(&[
        "#########",
        "#S      #",
        "# ##### #",
        "# #   # #",
        "# # # # #",
        "# # # # #",
        "# ### # #",
        "#      E#",
        "#########",
    ]);
    let bitmap = Bitmap::from_maze(&expected, 4, 4);
    let name = MazeName::File("maze".into());
    let error = import::read_maze(&mut &bitmap.encode_png()[..], &name, &ReadOptions::default()).unwrap_err();
    let Some(ImportAmbiguity::Wall { symbols, .. }) = error.downcast_ref() else {
        panic!("expected a wall ambiguity, found: {error}")
    };
    assert_eq!(symbols[..], [("dark".into(), 49), ("light".into(), 32)]);
    assert_eq!(bitmap.import_maze("--wall dark"), Ok(expected));
}

#[test]
fn light_maze_on_dark_background_is_imported_with_or_without_a_page() {
    for seed in 0..12 {
        let expected = generate_reference_maze(&format!("prim-15x11-{seed}"));
        let page_margin = seed % 3 * 2;
        let bitmap = Bitmap::from_maze(&expected, 2, 22)
            .add_white_margin(40 - page_margin)
            .invert_colors()
            .add_white_margin(page_margin);
        assert_eq!(bitmap.import_maze(""), Ok(expected), "seed {seed}");
    }
}

#[test]
fn dark_corridors_are_not_the_walls_of_a_smaller_maze() {
    let expected = generate_reference_maze("binary-9x9-3");
    let bitmap = Bitmap::from_maze(&expected, 14, 14).invert_colors();
    for options in ["", "--wall light"] {
        assert_eq!(bitmap.import_maze(options), Ok(expected.clone()), "{options}");
    }
}

#[test]
fn tiny_closed_maze_on_a_page_requires_the_wall_option() {
    let mazes = [
        &[
            "#######", "#S    #", "# ### #", "# # # #", "# # # #", "#    E#", "#######",
        ][..],
        &[
            "#########",
            "#S      #",
            "# ##### #",
            "# #   # #",
            "# # ### #",
            "# #     #",
            "# ##### #",
            "#      E#",
            "#########",
        ],
    ];
    for rows in mazes {
        let expected = ReferenceMaze::from_rows(rows);
        for (cell_size, page_margin) in [(8, 0), (8, 16), (13, 0), (13, 26)] {
            let dark_walls = Bitmap::from_maze(&expected, cell_size, cell_size).add_black_margin(page_margin);
            let light_walls = dark_walls.invert_colors();
            let case = format!("{} rows, cell {cell_size}, margin {page_margin}", rows.len());

            assert_error_contains(light_walls.import_maze(""), "--wall light");
            assert_eq!(light_walls.import_maze("--wall light"), Ok(expected.clone()), "{case}");
            assert_eq!(
                dark_walls.import_with_advised_option("", "--wall dark"),
                Ok(expected.clone()),
                "{case}"
            );
        }
    }
}

#[test]
fn tiny_closed_maze_is_imported_if_its_margin_cannot_be_a_wall() {
    let expected = generate_reference_maze("prim-7x7-1-corners");
    let bitmap = Bitmap::from_maze(&expected, 10, 10);
    assert_eq!(bitmap.add_white_margin(4).import_maze(""), Ok(expected.clone()));
    assert_eq!(bitmap.add_white_margin(20).import_maze("--wall dark"), Ok(expected));
}
