//! Decodes figures and animations, and compares them with the maze and the run that they show.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;
use std::process::Command;

use itertools::iproduct;
use pixelmaze::internal::draw::{PaletteColor, Theme};
use pixelmaze::internal::ui::input::InputEvent;

use crate::oracle::ReferenceMaze;
use crate::session::Session;
use crate::support::{DecodedImage, TestShell, generate_maze, list_files};

const MAZE_CODE: &str = "kruskal-25x15-8";
const MAZE_WIDTH: usize = 25;
const MAZE_HEIGHT: usize = 15;
const WHITE: u32 = 0xff_ff_ff;

fn get_print_rgb(color: PaletteColor) -> u32 {
    Theme::Print.get_palette()[usize::from(color.0)]
}

fn render_svg(shell: &TestShell, arguments: &str) -> String {
    shell.run_successfully(&format!("figure {arguments} -o figure.svg"));
    fs::read_to_string(shell.get_path("figure.svg")).unwrap()
}

fn has_text_element(svg: &str, text: &str) -> bool {
    svg.contains(&format!(">{text}<"))
}

/// Renders `figure.svg` with an independent renderer.
fn rasterize_svg(shell: &TestShell, zoom: &str) -> DecodedImage {
    let mut command = Command::new("rsvg-convert");
    command
        .args(["-z", zoom, "figure.svg", "-o", "rendered.png"])
        .current_dir(shell.get_path(""));
    assert!(command.status().unwrap().success());
    DecodedImage::from_png(&shell.get_path("rendered.png"))
}

struct GifFrame {
    /// The whole image after this frame has been drawn.
    image: DecodedImage,
    delay_centiseconds: u16,
    redrawn_pixel_count: usize,
}

/// Writes `figure.gif` and decodes it.
fn render_gif(shell: &TestShell, arguments: &str) -> Vec<GifFrame> {
    shell.run_successfully(&format!("figure {arguments} -o figure.gif"));
    let mut decoder = gif::Decoder::new(File::open(shell.get_path("figure.gif")).unwrap()).unwrap();
    let width = usize::from(decoder.width());
    let global_palette = decoder.global_palette().unwrap().to_vec();

    let mut pixels = vec![0; width * usize::from(decoder.height())];
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let (palette, _) = frame.palette.as_ref().unwrap_or(&global_palette).as_chunks();
        for (pixel_index, &palette_index) in frame.buffer.iter().enumerate() {
            if Some(palette_index) != frame.transparent {
                let x = usize::from(frame.left) + pixel_index % usize::from(frame.width);
                let y = usize::from(frame.top) + pixel_index / usize::from(frame.width);
                let [red, green, blue] = palette[usize::from(palette_index)];
                pixels[y * width + x] = u32::from_be_bytes([0, red, green, blue]);
            }
        }
        frames.push(GifFrame {
            image: DecodedImage {
                width,
                pixels: pixels.clone(),
            },
            delay_centiseconds: frame.delay,
            redrawn_pixel_count: frame.buffer.len(),
        });
    }
    frames
}

fn has_white_border(image: &DecodedImage, thickness: usize) -> bool {
    let inner_columns = thickness..image.width - thickness;
    let inner_rows = thickness..image.get_height() - thickness;
    iproduct!(0..image.get_height(), 0..image.width)
        .filter(|(y, x)| !inner_rows.contains(y) || !inner_columns.contains(x))
        .all(|(y, x)| image.get_pixel(x, y) == WHITE)
}

fn read_first_file(directory: &Path) -> Vec<u8> {
    fs::read(&list_files(directory)[0]).unwrap()
}

#[test]
fn bare_figure_matches_the_maze_and_its_path_in_every_cell() {
    let shell = TestShell::new();
    let reference = ReferenceMaze::from_maze(&generate_maze(MAZE_CODE));
    let path = reference.find_path(reference.entrance, reference.exit).unwrap();
    for cell_size in [1, 3, 7] {
        let image = shell.render_image(&format!("figure {MAZE_CODE} --bare --cell {cell_size}"));

        assert_eq!(
            (image.width, image.get_height()),
            (MAZE_WIDTH * cell_size, MAZE_HEIGHT * cell_size)
        );
        for (row, column) in iproduct!(0..MAZE_HEIGHT, 0..MAZE_WIDTH) {
            let expected_color = match (row, column) {
                position if position == reference.entrance => PaletteColor::ENTRANCE,
                position if position == reference.exit => PaletteColor::EXIT,
                position if path.contains(&position) => PaletteColor::PATH,
                _ if reference.walls[row][column] => PaletteColor::WALL,
                _ => PaletteColor::REACHED,
            };
            let center_pixel = image.get_pixel(column * cell_size + cell_size / 2, row * cell_size + cell_size / 2);
            assert_eq!(
                center_pixel,
                get_print_rgb(expected_color),
                "cell {row},{column} with --cell {cell_size}"
            );
        }
    }
}

#[test]
fn png_figure_is_indexed_and_has_150_dpi() {
    const PIXELS_PER_METER_AT_150_DPI: u32 = 5906;
    let shell = TestShell::new();
    shell.run_successfully(&format!("figure {MAZE_CODE} --bare --cell 7 -o figure.png"));

    let file = BufReader::new(File::open(shell.get_path("figure.png")).unwrap());
    let reader = png::Decoder::new(file).read_info().unwrap();

    assert_eq!(reader.info().color_type, png::ColorType::Indexed);
    assert_eq!(reader.info().pixel_dims.unwrap().xppu, PIXELS_PER_METER_AT_150_DPI);
}

#[test]
fn default_size_fits_a_page_and_leaves_a_blank_margin() {
    let shell = TestShell::new();
    let title = "A title that goes on and on and has averyveryveryveryveryveryveryveryverylongword in it";
    let maze_codes = [
        "binary-5x5-18446744073709551615-loops100",
        "prim-21x21-1",
        "scatter-5x301-1",
        "eller-901x7-1",
        "binary-101x101-1",
        "binary-1501x1501-1",
    ];
    let option_sets = [
        "",
        "--stage after",
        "--solver bidirectional,fill --stage during,after --view heat",
        "--solver bfs,dfs,astar,wall --walls thin",
    ];
    for (maze_code, options) in iproduct!(maze_codes, option_sets) {
        let image = shell.render_image(&format!("figure {maze_code} {options} --title '{title}'"));

        let longer_side = image.width.max(image.get_height());
        assert!(
            (400..=4500).contains(&longer_side),
            "{maze_code} {options}: {longer_side} pixels"
        );
        assert!(has_white_border(&image, 8), "{maze_code} {options}");
    }
}

#[test]
fn legend_lists_only_the_marks_that_are_drawn() {
    let shell = TestShell::new();
    let cases: [(&str, &[&str]); 6] = [
        ("--stage before", &[]),
        ("--stage during", &["reached", "frontier"]),
        ("--stage after --solver bfs", &["reached", "path"]),
        ("--stage after --view path", &["path"]),
        ("--stage after --solver fill", &["reached", "filled", "path"]),
        (
            "--stage during --solver bidirectional",
            &["reached", "from exit", "frontier"],
        ),
    ];
    for (options, expected_entries) in cases {
        let svg = render_svg(&shell, &format!("{MAZE_CODE} {options}"));

        let mut entries = vec!["reached", "from exit", "filled", "frontier", "path"];
        entries.retain(|entry| has_text_element(&svg, entry));
        assert_eq!(entries, expected_entries, "{options}");
        assert!(svg.contains(MAZE_CODE), "{options}");
        assert!(!svg.contains("<image"), "{options}");
    }
}

#[test]
fn svg_escapes_markup_in_the_title() {
    let svg = render_svg(&TestShell::new(), "--title '</text><script>a&b\u{7}'");
    assert!(has_text_element(&svg, "&lt;/text&gt;&lt;script&gt;a&amp;b"));
}

#[test]
fn small_graph_labels_every_node() {
    let svg = render_svg(&TestShell::new(), "prim-9x7-2 --view graph");
    for (row, column) in ReferenceMaze::from_maze(&generate_maze("prim-9x7-2")).list_floor_cells() {
        assert!(
            has_text_element(&svg, &format!("{row},{column}")),
            "node {row},{column}"
        );
    }
}

#[test]
fn graph_collapses_a_long_corridor() {
    let shell = TestShell::new();
    let wall = "#".repeat(78);
    let corridor = " ".repeat(76);
    fs::write(shell.get_path("corridor.txt"), format!("{wall}\nS{corridor}E\n{wall}")).unwrap();

    let svg = render_svg(&shell, "corridor.txt --view graph");

    for label in ["1,0", "77", "1,77"] {
        assert!(has_text_element(&svg, label), "{label}");
    }
    assert!(!has_text_element(&svg, "1,1"));
}

#[test]
fn oversized_graph_is_replaced_by_a_notice() {
    assert!(render_svg(&TestShell::new(), "prim-201-1 --view graph").contains("too large to draw"));
}

#[test]
fn graph_can_be_animated() {
    assert!(render_gif(&TestShell::new(), "prim-9x7-2 --view graph").len() > 20);
}

#[test]
fn non_latin_characters_have_distinct_glyphs() {
    let shell = TestShell::new();
    let render_title = |title: &str| shell.render_image(&format!("figure prim-9-1 --title {title}"));
    assert!(render_title("迷宫") != render_title("宫迷"));
    assert!(render_title("Лаб") != render_title("баЛ"));
}

#[test]
#[ignore = "needs rsvg-convert; .ci/run installs it"]
fn rasterized_svg_equals_the_png_and_has_no_seams() {
    let shell = TestShell::new();
    for options in ["--stage during", "--walls thin", "--view heat --theme dark"] {
        // These cells are too small for letters, whose edges each renderer antialiases differently.
        let arguments = format!("{MAZE_CODE} --bare --cell 8 {options}");
        let png = shell.render_image(&format!("figure {arguments}"));
        render_svg(&shell, &arguments);

        assert!(rasterize_svg(&shell, "1") == png, "{options}");
        // A seam between cells would blend their colors into a new one.
        let zoomed = rasterize_svg(&shell, "1.375");
        assert!(
            zoomed.pixels.iter().all(|color| png.pixels.contains(color)),
            "{options}"
        );
    }
    render_svg(&shell, "--title '<&> 迷宫'");
    assert!(rasterize_svg(&shell, "1").width > 1000);
}

#[test]
fn each_gif_frame_equals_the_still_image_of_its_step() {
    let shell = TestShell::new();
    for options in [
        "--cell 10 --stage during",
        "--cell 10 --stage during --solver dfs,astar",
        "--cell 10 --stage build",
        // Digits on new backgrounds add colors after the first frame.
        "--cell 20 --stage during --view numbers",
    ] {
        let arguments = format!("prim-9x7-3 --bare {options}");

        let frames = render_gif(&shell, &arguments);

        assert!(frames.len() > 10, "{options}");
        for (step, frame) in frames.iter().enumerate() {
            let still_image = shell.render_image(&format!("figure {arguments} --step {step}"));
            assert!(frame.image == still_image, "{options} --step {step}");
        }
    }
}

#[test]
fn gif_lasts_six_seconds_and_stores_only_changed_regions() {
    let shell = TestShell::new();
    for options in ["", "--stage build", "--solver bfs,dfs,astar,greedy"] {
        let frames = render_gif(&shell, &format!("backtracker-41x41-2-loops10 {options}"));

        let total_centiseconds: u16 = frames.iter().map(|frame| frame.delay_centiseconds).sum();
        assert_eq!(total_centiseconds, 600, "{options}");
        assert_eq!(frames.last().unwrap().delay_centiseconds, 150, "{options}");
        let full_pixel_count = frames[0].redrawn_pixel_count;
        assert!(
            frames[1..]
                .iter()
                .all(|frame| frame.redrawn_pixel_count < full_pixel_count),
            "{options}"
        );
        let file_size = fs::metadata(shell.get_path("figure.gif")).unwrap().len();
        assert!(file_size < 500_000, "{options}: {file_size} bytes");
    }
}

#[test]
fn window_and_command_line_write_identical_files() {
    let cases = [
        ("f", "--stage before -o same.png"),
        ("s . . . f", "--stage during --step 3 -o same.png"),
        (
            "v v l a Down Down Down Enter End i f",
            "--stage after --solver astar --view heat --walls thin -o same.png",
        ),
        ("x Enter . f", "--solver bfs,dfs,astar,greedy --step 1 -o same.png"),
        ("b . . f", "--stage build --step 2 -o same.png"),
        ("s j", "-o same.gif"),
        ("b j", "--stage build -o same.gif"),
    ];
    for (keys, options) in cases {
        let mut session = Session::new(MAZE_CODE);
        session.send_events([InputEvent::Resize(300, 200)]);
        session.run_script(keys);
        let shell = TestShell::new();
        shell.run_successfully(&format!("figure {MAZE_CODE} {options}"));

        assert!(
            read_first_file(session.output_directory.path()) == read_first_file(&shell.get_path("")),
            "{keys}"
        );
    }
}
