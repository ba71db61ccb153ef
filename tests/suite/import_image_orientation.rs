//! EXIF orientation in JPEG and PNG files.

use crate::import_image_support::{
    Bitmap, assert_error_contains, collect_pixels, encode_gray_jpeg, generate_reference_maze, import_image,
};
use crate::oracle::ReferenceMaze;

const MAZE_CODE: &str = "prim-15x11-4";
const CELL_SIZE: usize = 6;
const UPRIGHT: u8 = 1;
const ROTATED_90_DEGREES: u8 = 6;

/// An image file directory that has only an orientation tag, or else no tag.
fn encode_directory(orientation: Option<u8>, next_offset: u8) -> Vec<u8> {
    let entries = match orientation {
        Some(value) => vec![0, 1, 0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, value, 0, 0],
        None => vec![0, 0],
    };
    [entries, vec![0, 0, 0, next_offset]].concat()
}

/// Big-endian EXIF data. Its second directory describes the thumbnail.
fn encode_exif(orientation: Option<u8>, thumbnail_orientation: u8) -> Vec<u8> {
    let header = b"MM\0*\0\0\0\x08".to_vec();
    let thumbnail_offset = header.len() + encode_directory(orientation, 0).len();
    let main_directory = encode_directory(orientation, thumbnail_offset as u8);
    let thumbnail_directory = encode_directory(Some(thumbnail_orientation), 0);
    [header, main_directory, thumbnail_directory].concat()
}

/// The stored pixels that a viewer shows as `displayed`. EXIF defines each `orientation` by the displayed sides that
/// stored row 0 and stored column 0 lie along.
fn create_stored_bitmap(displayed: &Bitmap, orientation: u8) -> Bitmap {
    let width = displayed.get_width();
    let height = displayed.get_height();
    let last_x = width - 1;
    let last_y = height - 1;
    let is_black = |column: usize, row: usize| match orientation {
        1 => displayed.is_black(column, row),                   // top, left
        2 => displayed.is_black(last_x - column, row),          // top, right
        3 => displayed.is_black(last_x - column, last_y - row), // bottom, right
        4 => displayed.is_black(column, last_y - row),          // bottom, left
        5 => displayed.is_black(row, column),                   // left, top
        6 => displayed.is_black(last_x - row, column),          // right, top
        7 => displayed.is_black(last_x - row, last_y - column), // right, bottom
        _ => displayed.is_black(row, last_y - column),          // left, bottom
    };
    let is_transposed = orientation >= 5;
    if is_transposed {
        Bitmap::from_fn(height, width, is_black)
    } else {
        Bitmap::from_fn(width, height, is_black)
    }
}

/// A JPEG, a PNG with `exif` before its pixels and one with `exif` after them, all stored in `orientation`.
fn encode_files(maze: &ReferenceMaze, orientation: u8, exif: &[u8]) -> [Vec<u8>; 3] {
    let stored = create_stored_bitmap(&Bitmap::from_maze(maze, CELL_SIZE, CELL_SIZE), orientation);
    let width = stored.get_width();
    let height = stored.get_height();
    let pixels = collect_pixels(width, height, |x, y| [stored.get_luma(x, y)]);
    let encode_png = |is_exif_first: bool| {
        let mut file = Vec::new();
        let mut writer = png::Encoder::new(&mut file, width as u32, height as u32)
            .write_header()
            .unwrap();
        if is_exif_first {
            writer.write_chunk(png::chunk::eXIf, exif).unwrap();
        }
        writer.write_image_data(&pixels).unwrap();
        if !is_exif_first {
            writer.write_chunk(png::chunk::eXIf, exif).unwrap();
        }
        writer.finish().unwrap();
        file
    };
    let jpeg = encode_gray_jpeg(width, height, &pixels, &[b"Exif\0\0", exif].concat());
    [jpeg, encode_png(true), encode_png(false)]
}

#[test]
fn all_eight_orientations_give_the_displayed_maze() {
    let expected = generate_reference_maze(MAZE_CODE);
    for orientation in 1..=8 {
        let files = encode_files(
            &expected,
            orientation,
            &encode_exif(Some(orientation), ROTATED_90_DEGREES),
        );
        for (file_index, file) in files.iter().enumerate() {
            assert_eq!(
                import_image(file, ""),
                Ok(expected.clone()),
                "orientation {orientation}, file {file_index}"
            );
        }
    }
}

#[test]
fn thumbnail_orientation_is_ignored() {
    let expected = generate_reference_maze(MAZE_CODE);
    for file in encode_files(&expected, UPRIGHT, &encode_exif(None, ROTATED_90_DEGREES)) {
        assert_eq!(import_image(&file, ""), Ok(expected.clone()));
    }
}

#[test]
fn thumbnail_end_marker_does_not_hide_truncation() {
    const EMPTY_THUMBNAIL: &[u8] = b"\xff\xd8\xff\xda\0\x02\xff\xd9";
    let exif = [&encode_exif(None, UPRIGHT), EMPTY_THUMBNAIL].concat();
    let [jpeg, ..] = encode_files(&generate_reference_maze(MAZE_CODE), UPRIGHT, &exif);
    assert_error_contains(import_image(&jpeg[..jpeg.len() - 200], ""), "truncated");
}
