//! Image file formats, truncated files, and the size limits.

use image::ExtendedColorType;
use image::codecs::webp::WebPEncoder;

use crate::import_image_support::{
    BLACK, Bitmap, WHITE, assert_error_contains, collect_pixels, encode_gray_jpeg, generate_reference_maze,
    import_image,
};
use crate::support::import_clipboard_pixels;

/// Encodes gray `pixels` as a bottom-up BMP of 24 bits a pixel.
fn encode_bmp(width: usize, height: usize, pixels: &[u8]) -> Vec<u8> {
    const HEADER_SIZE: usize = 54;
    const INFO_HEADER_SIZE: u32 = 40;
    const PLANES_AND_BIT_DEPTH: u32 = 1 | 24 << 16;
    const ROW_ALIGNMENT: usize = 4;
    let mut file = b"BM".to_vec();
    // Decoders ignore the first two fields, which are the file size and a reserved word.
    for field in [
        0,
        0,
        HEADER_SIZE as u32,
        INFO_HEADER_SIZE,
        width as u32,
        height as u32,
        PLANES_AND_BIT_DEPTH,
    ] {
        file.extend(field.to_le_bytes());
    }
    file.resize(HEADER_SIZE, 0);
    for row in pixels.chunks(width).rev() {
        let mut bytes: Vec<u8> = row.iter().flat_map(|&luma| [luma; 3]).collect();
        bytes.resize(bytes.len().next_multiple_of(ROW_ALIGNMENT), 0);
        file.extend(bytes);
    }
    file
}

/// Encodes black and white `pixels`. If there are none, the file has no frame.
fn encode_gif(width: usize, height: usize, pixels: &[u8]) -> Vec<u8> {
    let palette = [[BLACK; 3], [WHITE; 3]].concat();
    let mut encoder = gif::Encoder::new(Vec::new(), width as u16, height as u16, &palette).unwrap();
    if !pixels.is_empty() {
        let indices: Vec<u8> = pixels.iter().map(|&luma| u8::from(luma == WHITE)).collect();
        let frame = gif::Frame::from_indexed_pixels(width as u16, height as u16, indices, None);
        encoder.write_frame(&frame).unwrap();
    }
    encoder.into_inner().unwrap()
}

fn encode_webp(width: usize, height: usize, pixels: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let encoder = WebPEncoder::new_lossless(&mut file);
    encoder
        .encode(pixels, width as u32, height as u32, ExtendedColorType::L8)
        .unwrap();
    file
}

#[test]
fn every_format_gives_the_same_maze_and_is_rejected_when_truncated() {
    let expected = generate_reference_maze("prim-15x11-4");
    let bitmap = Bitmap::from_maze(&expected, 5, 5);
    let width = bitmap.get_width();
    let height = bitmap.get_height();
    let pixels = collect_pixels(width, height, |x, y| [bitmap.get_luma(x, y)]);
    let files = [
        ("PNG", bitmap.encode_png()),
        ("WebP", encode_webp(width, height, &pixels)),
        ("BMP", encode_bmp(width, height, &pixels)),
        ("GIF", encode_gif(width, height, &pixels)),
        ("JPEG", encode_gray_jpeg(width, height, &pixels, b"")),
    ];
    for (format, file) in files {
        assert_eq!(import_image(&file, ""), Ok(expected.clone()), "{format}");
        assert_error_contains(import_image(&file[..file.len() * 3 / 4], ""), "damaged");
    }
}

#[test]
fn damaged_file_error_has_no_text_from_the_decoder() {
    const HEADER_CHECKSUM_OFFSET: usize = 30;
    let mut png = Bitmap::from_fn(9, 9, |x, _| x == 0).encode_png();
    png[HEADER_CHECKSUM_OFFSET] ^= 1;
    let bmp = encode_bmp(9, 9, &[BLACK; 18]);
    for file in [png, bmp] {
        assert_eq!(import_image(&file, ""), Err("maze: the image data is damaged".into()));
    }
}

#[test]
fn options_for_symbols_are_rejected() {
    let bitmap = Bitmap::from_maze(&generate_reference_maze("prim-15x11-4"), 5, 5);
    assert_error_contains(bitmap.import_maze("--wall x"), "--wall value 'x'");
    assert_error_contains(bitmap.import_maze("--cost x=3"), "--cost does not apply");
}

#[test]
fn pixel_grid_above_the_maze_size_limit_is_rejected() {
    let checkerboard = Bitmap::from_fn(16_400, 3, |x, y| (x + y).is_multiple_of(2));
    assert_error_contains(checkerboard.import_maze(""), "16385");
}

#[test]
fn oversized_png_is_rejected_from_its_header() {
    let mut header = Vec::new();
    drop(
        png::Encoder::new(&mut header, 2_000_000_000, 40_000)
            .write_header()
            .unwrap(),
    );
    assert_error_contains(import_image(&header, ""), "32770 pixels");
}

#[test]
fn oversized_jpeg_bmp_and_gif_are_rejected_from_their_headers() {
    const START_OF_FRAME: [u8; 2] = [0xff, 0xc0];
    const DIMENSIONS_OFFSET: usize = 5;
    let mut jpeg = encode_gray_jpeg(8, 8, &[BLACK; 64], b"");
    let frame_offset = jpeg
        .array_windows()
        .position(|&marker| marker == START_OF_FRAME)
        .unwrap();
    let dimensions = [30_000_u16.to_be_bytes(); 2];
    jpeg[frame_offset + DIMENSIONS_OFFSET..][..4].copy_from_slice(dimensions.as_flattened());

    let headers = [
        jpeg,
        encode_bmp(20_000, 20_000, &[]),
        encode_bmp(40_000, 9, &[]),
        encode_gif(30_000, 30_000, &[]),
    ];
    for header in headers {
        let file = [header, vec![0; 99]].concat();
        assert_error_contains(import_image(&file, ""), "too large");
    }
}

#[test]
fn clipboard_image_with_invalid_dimensions_is_rejected() {
    let oversized = import_clipboard_pixels(usize::MAX, 2, &[]).unwrap_err();
    assert!(format!("{oversized:#}").contains("too large"), "{oversized:#}");
    let truncated = import_clipboard_pixels(2, 2, &[0; 15]).unwrap_err();
    assert!(format!("{truncated:#}").contains("damaged"), "{truncated:#}");
}
