//! Images that pixelmaze drew, without the metadata that stores their maze.

use std::{array, fs};

use image::imageops::{self, FilterType};
use image::{DynamicImage, Rgb, RgbImage};
use pixelmaze::maze_creat::Rng;
use png::ColorType;

use crate::import_image_support::{Bitmap, encode_png, encode_rgb_jpeg, generate_reference_maze, import_image};
use crate::oracle::ReferenceMaze;
use crate::support::TestShell;

const MAZE_CODES: [&str; 3] = ["scatter-31x31-900", "prim-41x7-2-corners", "wilson-11x11-3-terrain40"];
const WINDOW_SIZES: [&str; 3] = ["640x480", "800x600", "1120x680"];
/// The keys that lead to each screen.
const KEY_SEQUENCES: [&str; 9] = [
    "",
    "s . . . . . .",
    "s End",
    "b . . .",
    "x Enter End",
    "p",
    "p v",
    "e",
    "i i",
];
const VIEW_COUNT: usize = 7;

fn render_rgb_image(shell: &TestShell, command: &str) -> RgbImage {
    let image = shell.render_image(command);
    RgbImage::from_fn(image.width as u32, image.get_height() as u32, |x, y| {
        let [_, red, green, blue] = image.get_pixel(x as usize, y as usize).to_be_bytes();
        Rgb([red, green, blue])
    })
}

/// Cycles through the screens, themes, wall styles and views.
fn format_capture_command(case_index: usize, code: &str, window_size: &str) -> String {
    let theme = ["dark", "print"][case_index % 2];
    let wall_style_key = ["", "l"][case_index / 2 % 2];
    let view_keys = "v ".repeat(case_index % VIEW_COUNT);
    let screen_keys = KEY_SEQUENCES[case_index % KEY_SEQUENCES.len()];
    format!("capture {code} --theme {theme} --window {window_size} --keys '{view_keys}{wall_style_key} {screen_keys}'")
}

fn encode_as_png(image: &RgbImage) -> Vec<u8> {
    encode_png(
        image.width() as usize,
        image.height() as usize,
        ColorType::Rgb,
        |x, y| image.get_pixel(x as u32, y as u32).0,
    )
}

fn encode_as_jpeg(image: &RgbImage, quality: u8) -> Vec<u8> {
    encode_rgb_jpeg(image.width() as usize, image.height() as usize, image.as_raw(), quality)
}

fn add_desktop(window: &RgbImage) -> RgbImage {
    const MARGIN: u32 = 100;
    const DESKTOP_COLOR: Rgb<u8> = Rgb([58, 110, 165]);
    let mut desktop = RgbImage::from_pixel(window.width() + MARGIN, window.height() + MARGIN, DESKTOP_COLOR);
    imageops::replace(&mut desktop, window, MARGIN.into(), MARGIN.into());
    desktop
}

fn scale_by_percent(image: &RgbImage, percent: u32) -> RgbImage {
    imageops::resize(
        image,
        image.width() * percent / 100,
        image.height() * percent / 100,
        FilterType::Triangle,
    )
}

/// Uses the Rec. 709 weights, which differ from those of the importer.
fn convert_to_gray(image: &RgbImage) -> RgbImage {
    DynamicImage::from(imageops::grayscale(image)).into_rgb8()
}

/// Converts sRGB values to those of a display with a pure `gamma` curve.
fn apply_display_gamma(image: &RgbImage, gamma: f64) -> RgbImage {
    let table: [u8; 256] = array::from_fn(|value| {
        let encoded = value as f64 / 255.0;
        let linear = if encoded <= 0.04045 {
            encoded / 12.92
        } else {
            ((encoded + 0.055) / 1.055).powf(2.4)
        };
        (255.0 * linear.powf(1.0 / gamma)).round() as u8
    });
    let mut converted = image.clone();
    for channel in converted.iter_mut() {
        *channel = table[usize::from(*channel)];
    }
    converted
}

/// The import of `file` must fail, or give exactly `expected`. Returns whether it succeeded.
#[track_caller]
fn assert_not_misread(file: &[u8], expected: &ReferenceMaze, case: &str) -> bool {
    let Ok(actual) = import_image(file, "") else {
        return false;
    };
    assert_eq!(actual, *expected, "{case}");
    true
}

#[test]
fn screenshot_is_never_misread_and_the_saved_capture_is_imported() {
    const MIN_IMPORTED_COUNT: usize = 3;
    let mut imported_count = 0;
    let shell = TestShell::new();
    let mut rng = Rng::new(1);
    for case_index in 0..4 * KEY_SEQUENCES.len() {
        let code = MAZE_CODES[rng.next_below(MAZE_CODES.len())];
        let command = format_capture_command(case_index, code, WINDOW_SIZES[rng.next_below(WINDOW_SIZES.len())]);
        let image = render_rgb_image(&shell, &command);
        let file = if case_index % 5 == 0 {
            encode_as_jpeg(&add_desktop(&image), 85)
        } else {
            encode_as_png(&image)
        };
        imported_count += usize::from(assert_not_misread(&file, &generate_reference_maze(code), &command));

        let capture = fs::read(shell.get_path("picture.png")).unwrap();
        assert_eq!(
            import_image(&capture, ""),
            Ok(generate_reference_maze(code)),
            "{command}"
        );
    }
    assert!(
        imported_count >= MIN_IMPORTED_COUNT,
        "imported {imported_count} screenshots"
    );
}

#[test]
fn compressed_rescaled_recolored_and_gray_screenshots_are_never_misread() {
    let shell = TestShell::new();
    for case_index in 0..KEY_SEQUENCES.len() {
        let code = MAZE_CODES[case_index / WINDOW_SIZES.len()];
        let command = format_capture_command(case_index, code, WINDOW_SIZES[case_index % WINDOW_SIZES.len()]);
        let image = render_rgb_image(&shell, &command);
        let recolored = apply_display_gamma(&image, [1.8, 2.2, 2.4][case_index % 3]);
        let combined = convert_to_gray(&add_desktop(&scale_by_percent(&recolored, 75)));
        let files = [
            ("JPEG", encode_as_jpeg(&image, 40)),
            ("gray", encode_as_png(&convert_to_gray(&image))),
            ("gamma", encode_as_png(&recolored)),
            ("combined", encode_as_jpeg(&combined, 70)),
        ];
        for (conversion, file) in files {
            assert_not_misread(
                &file,
                &generate_reference_maze(code),
                &format!("{conversion}: {command}"),
            );
        }
    }
}

#[test]
fn window_of_another_program_with_one_gray_toolbar_is_imported() {
    // The default colors of Windows controls, which have the luma of the print theme's toolbars.
    const BAR_LUMA: u8 = 240;
    const BUTTON_LUMA: u8 = 225;
    const HEIGHT: usize = 480;
    const BAR_HEIGHT: usize = 36;
    let expected = generate_reference_maze("prim-21x15-3");
    let walls = Bitmap::from_maze(&expected, 20, 20).translate_by(110, 90);
    let file = encode_png(640, HEIGHT, ColorType::Grayscale, |x, y| {
        let is_on_button = (6..BAR_HEIGHT - 6).contains(&y) && x % 80 < 70;
        if is_on_button {
            [BUTTON_LUMA]
        } else if (BAR_HEIGHT..HEIGHT - BAR_HEIGHT).contains(&y) {
            [walls.get_luma(x, y)]
        } else {
            [BAR_LUMA]
        }
    });
    assert_eq!(import_image(&file, ""), Ok(expected));
}

#[test]
fn dark_terrain_and_unfinished_figures_are_never_misread() {
    let shell = TestShell::new();
    for options in [
        "prim-41x41-1-loops20-corners --theme dark --walls thin --stage during --view plain",
        "scatter-31x31-900 --theme dark --stage after",
        "prim-21x21-1 --theme dark --stage before",
        "prim-21x21-1 --theme dark --stage after --view heat",
        "prim-21x21-1-terrain40 --stage before",
        "scatter-7x7-558 --stage during --walls thin",
    ] {
        let image = render_rgb_image(&shell, &format!("figure {options} --bare --cell 12"));
        let code = options.split(' ').next().unwrap();
        assert_not_misread(&encode_as_png(&image), &generate_reference_maze(code), options);
    }
}

#[test]
fn figure_in_the_print_theme_is_imported() {
    const CODE: &str = "prim-21x15-3";
    let shell = TestShell::new();
    for stage in ["before", "after"] {
        let image = render_rgb_image(&shell, &format!("figure {CODE} --stage {stage} --view path"));
        assert_eq!(
            import_image(&encode_as_png(&image), ""),
            Ok(generate_reference_maze(CODE)),
            "{stage}"
        );
    }
}
