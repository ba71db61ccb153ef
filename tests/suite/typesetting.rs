//! The text, margins and printed size of figures, charts and worksheets, in every format.

use std::fs::{self, File};
use std::io::BufReader;
use std::iter;

use itertools::{Itertools as _, iproduct};

use crate::printing::{render_pdf, run_external_tool};
use crate::support::{DecodedImage, TestShell};

const WHITE: u32 = 0xff_ff_ff;
const INCHES_PER_METER: f64 = 39.37;
/// It has typographic quotes, Greek, Cyrillic, Chinese, and characters that PDF and XML strings must escape.
const TITLE: &str = "“Café” (1\\2) <a&b> λ Лаб 迷宫的最短路径";
const TITLED_COMMANDS: [&str; 3] = [
    "figure prim-9x9-1 --view numbers",
    "compare --size 9,11 --runs 3 --seed 1 --statistics sd,min,max",
    "sheets --size 9 --seed 1 --count 2",
];

/// The widths of the blank borders: left, right, top and bottom.
fn measure_margins(image: &DecodedImage) -> [usize; 4] {
    let inked_pixels =
        iproduct!(0..image.width, 0..image.get_height()).filter(|&(x, y)| image.get_pixel(x, y) != WHITE);
    let (left, right) = inked_pixels.clone().map(|(x, _)| x).minmax().into_option().unwrap();
    let (top, bottom) = inked_pixels.map(|(_, y)| y).minmax().into_option().unwrap();
    [left, image.width - 1 - right, top, image.get_height() - 1 - bottom]
}

/// The share of pixels whose green channels differ by more than half of the range.
fn measure_difference(first: &DecodedImage, second: &DecodedImage) -> f64 {
    assert_eq!(first.pixels.len(), second.pixels.len());
    let get_green = |color: u32| color.to_be_bytes()[2];
    let different_pixels = iter::zip(&first.pixels, &second.pixels)
        .filter(|&(&one, &other)| get_green(one).abs_diff(get_green(other)) > 128);
    different_pixels.count() as f64 / first.pixels.len() as f64
}

#[test]
fn margins_are_even() {
    let shell = TestShell::new();
    for command_line in [
        "figure backtracker-21x21-12",
        "figure backtracker-31x21-1 --stage after --title 'A title'",
        "figure prim-21x21-1 --solver bfs,dfs,astar,greedy,wall",
        "compare --size 9..21:4 --runs 3 --seed 1 --solver bfs,dfs --title 'A title'",
        "compare --generator prim,eller --runs 3 --seed 1",
    ] {
        let margins = measure_margins(&shell.render_image(command_line));

        let (narrowest, widest) = margins.into_iter().minmax().into_option().unwrap();
        assert!(
            narrowest >= 30 && widest - narrowest <= 12,
            "{command_line}: {margins:?}"
        );
    }
}

#[test]
fn title_is_centered_and_antialiased() {
    const TITLE_BOTTOM: usize = 80;
    let mut image = TestShell::new().render_image("figure prim-21x21-1 --title 'HOW 迷宫 WORKS'");
    image.pixels.truncate(image.width * TITLE_BOTTOM);

    let [left, right, ..] = measure_margins(&image);

    assert!(left.abs_diff(right) <= 3, "{left} and {right}");
    assert!(image.pixels.iter().unique().count() >= 8);
}

#[test]
fn png_fits_a_page_at_a_resolution_that_prints_sharply() {
    let shell = TestShell::new();
    for command_line in [
        "figure prim-21x21-1",
        "figure prim-21x21-1 --stage after",
        "figure prim-9x301-1 --stage after --cell 9",
        "compare --runs 2",
    ] {
        shell.run_successfully(&format!("{command_line} -o a.png"));

        let file = BufReader::new(File::open(shell.get_path("a.png")).unwrap());
        let reader = png::Decoder::new(file).read_info().unwrap();
        let pixels_per_inch = f64::from(reader.info().pixel_dims.unwrap().xppu) / INCHES_PER_METER;
        assert!(pixels_per_inch >= 200.0, "{command_line}: {pixels_per_inch}");
        assert!(
            f64::from(reader.info().width) / pixels_per_inch <= 6.501,
            "{command_line}"
        );
        assert!(
            f64::from(reader.info().height) / pixels_per_inch <= 9.001,
            "{command_line}"
        );
    }
}

#[test]
fn pdf_is_version_1_4_and_its_page_is_within_the_limits_of_the_format() {
    let shell = TestShell::new();
    for options in [
        "binary-5x2001-1 --cell 16",
        "binary-2001x5-1 --cell 1",
        "binary-16001x5-1 --cell 2",
    ] {
        let pdf = render_pdf(&shell, &format!("figure {options} --bare --stage before"));

        let text = String::from_utf8_lossy(&pdf);
        assert!(text.starts_with("%PDF-1.4"));
        let (_, remainder) = text.split_once("/MediaBox [0 0 ").unwrap();
        let (sides, _) = remainder.split_once(']').unwrap();
        for side in sides.split(' ') {
            assert!(
                (3.0..=14_400.0).contains(&side.parse::<f64>().unwrap()),
                "{options}: {sides}"
            );
        }
    }
}

#[test]
fn captions_state_the_counts_of_solve() {
    let shell = TestShell::new();
    shell.run_successfully("figure backtracker-21x21-12-loops12 --solver bfs -o a.svg");

    let svg = fs::read_to_string(shell.get_path("a.svg")).unwrap();

    for text in [
        "(a) Before",
        "(b) After 100 steps",
        "(c) Solved",
        "21 × 21 cells",
        "100 expanded, 107 reached",
        "200 expanded, 56 moves",
    ] {
        assert!(svg.contains(&format!(">{text}</text>")), "{text}");
    }
}

#[test]
fn chart_caption_names_the_marks_of_each_statistic() {
    let cases = [
        ("--size 9,11", "mean cells reached", "error bars: ±1 standard deviation"),
        ("--size 5..41:2", "mean cells reached", "bands: ±1 standard deviation"),
        (
            "--size 9,11 --statistics median,min,max",
            "median cells reached",
            "bands: minimum and maximum",
        ),
        (
            "--solver bfs,dfs --statistics max",
            "mean cells reached",
            "error bars: maximum",
        ),
        (
            "--solver bfs,dfs --statistics sd,min",
            "±1 standard deviation",
            "dashes: minimum",
        ),
        (
            "--generator scatter --raw --density 0,100 --log",
            ">0.5<",
            "values of 0 are omitted",
        ),
        ("--size 5,301 --log", ">10000<", ">10<"),
    ];
    let shell = TestShell::new();
    for (options, first_text, second_text) in cases {
        shell.run_successfully(&format!("compare {options} --runs 3 --seed 1 -o a.svg"));

        let svg = fs::read_to_string(shell.get_path("a.svg")).unwrap();
        assert!(svg.contains(first_text) && svg.contains(second_text), "{options}");
    }
}

#[test]
fn bar_heights_are_proportional_to_the_values() {
    let shell = TestShell::new();
    fs::write(shell.get_path("short.txt"), "#######\nS.....E\n#######").unwrap();
    fs::write(
        shell.get_path("long.txt"),
        "#############\nS...........E\n#############",
    )
    .unwrap();

    let image = shell.render_image("compare short.txt long.txt --chart moves");

    let is_blue = |color: u32| color & 0xff > (color >> 16) + 40;
    let count_bar_pixels = |x: usize| {
        (0..image.get_height() * 4 / 5)
            .filter(|&y| is_blue(image.get_pixel(x, y)))
            .count()
    };
    let short_height = count_bar_pixels(image.width * 3 / 10);
    let long_height = count_bar_pixels(image.width * 3 / 4);
    assert!(
        short_height > 400 && long_height.abs_diff(2 * short_height) <= 3,
        "{short_height}, {long_height}"
    );
}

#[test]
#[ignore = "needs qpdf and poppler-utils"]
fn pdf_is_valid_and_has_selectable_text_in_embedded_fonts() {
    let shell = TestShell::new();
    for command_line in TITLED_COMMANDS {
        render_pdf(&shell, &format!("{command_line} --title '{TITLE}'"));

        run_external_tool(&shell, "qpdf", "--check output.pdf");
        let text = run_external_tool(&shell, "pdftotext", "-raw output.pdf -");
        let font_table = run_external_tool(&shell, "pdffonts", "output.pdf");

        assert!(text.contains(TITLE), "{command_line}: {text}");
        let fonts = font_table.lines().skip(2).collect_vec();
        assert_eq!(fonts.len(), 2, "{font_table}");
        for font in fonts {
            let [_, _, has_unicode_map, _, is_embedded] = font.split_whitespace().rev().next_array().unwrap();
            assert_eq!([is_embedded, has_unicode_map], ["yes", "yes"], "{font_table}");
        }
        assert!(
            fs::metadata(shell.get_path("output.pdf")).unwrap().len() < 60_000,
            "{command_line}"
        );
    }
}

#[test]
#[ignore = "needs rsvg-convert and poppler-utils"]
fn svg_and_pdf_look_like_the_png() {
    let shell = TestShell::new();
    for command in &TITLED_COMMANDS[..2] {
        let command_line = format!("{command} --title '{TITLE}'");
        let png = shell.render_image(&command_line);
        let reversed_title: String = TITLE.chars().rev().collect();
        let other_png = shell.render_image(&format!("{command} --title '{reversed_title}'"));
        shell.run_successfully(&format!("{command_line} -o output.svg"));
        render_pdf(&shell, &command_line);

        run_external_tool(&shell, "rsvg-convert", "output.svg -o svg.png");
        let size = format!("-scale-to-x {} -scale-to-y {}", png.width, png.get_height());
        run_external_tool(&shell, "pdftoppm", &format!("{size} -png -singlefile output.pdf pdf"));

        // A renderer positions edges differently, but a wrong title changes far more pixels.
        let wrong_title_difference = measure_difference(&png, &other_png);
        let svg_difference = measure_difference(&png, &DecodedImage::from_png(&shell.get_path("svg.png")));
        assert!(
            svg_difference < wrong_title_difference / 4.0,
            "{command}: {svg_difference}"
        );
        let pdf_difference = measure_difference(&png, &DecodedImage::from_png(&shell.get_path("pdf.png")));
        assert!(pdf_difference < 0.02, "{command}: {pdf_difference}");
    }
}
