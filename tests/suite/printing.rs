//! PDF figures and worksheets.

use std::fs;
use std::process::Command;

use itertools::{Itertools as _, iproduct};

use crate::oracle::ReferenceMaze;
use crate::pdf_text::{PageTexts, extract_page_texts};
use crate::support::{DecodedImage, TestShell, generate_maze};

/// Writes `output.pdf` and returns its bytes.
pub fn render_pdf(shell: &TestShell, command_line: &str) -> Vec<u8> {
    shell.run_successfully(&format!("{command_line} -o output.pdf"));
    fs::read(shell.get_path("output.pdf")).unwrap()
}

fn list_maze_codes(pages: &[PageTexts]) -> Vec<&String> {
    pages
        .iter()
        .flatten()
        .filter(|text| text.starts_with("backtracker-"))
        .collect()
}

/// Returns the standard output of `program`, which must succeed without a warning.
pub fn run_external_tool(shell: &TestShell, program: &str, arguments: &str) -> String {
    let output = Command::new(program)
        .args(arguments.split(' '))
        .current_dir(shell.get_path(""))
        .output()
        .unwrap();
    assert!(output.status.success(), "{program} {arguments}");
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn worksheets_have_distinct_puzzles_in_the_move_range_followed_by_their_answers() {
    const PUZZLE_COUNT: usize = 7;
    let shell = TestShell::new();
    for per_page in [1, 2, 4, 6] {
        let command_line = format!("sheets --seed 3 --count {PUZZLE_COUNT} --moves 90-120 --per-page {per_page}");

        let pages = extract_page_texts(&render_pdf(&shell, &command_line));

        let (puzzle_pages, answer_pages) = pages.split_at(PUZZLE_COUNT.div_ceil(per_page));
        let maze_codes = list_maze_codes(puzzle_pages);
        assert_eq!(answer_pages.len(), puzzle_pages.len());
        assert_eq!(list_maze_codes(answer_pages), maze_codes);
        assert_eq!(maze_codes.iter().unique().count(), PUZZLE_COUNT);
        assert_eq!(
            puzzle_pages.iter().flatten().filter(|text| *text == "Name").count(),
            PUZZLE_COUNT
        );
        for maze_code in maze_codes {
            let move_count = ReferenceMaze::from_maze(&generate_maze(maze_code))
                .count_fewest_moves()
                .unwrap();
            assert!((90..=120).contains(&move_count), "{maze_code}: {move_count} moves");
            assert!(
                answer_pages.concat().contains(&format!("{move_count} moves")),
                "{maze_code}"
            );
        }
    }
}

#[test]
fn seed_determines_the_worksheets() {
    let shell = TestShell::new();
    let render_with_seed = |seed: u64| render_pdf(&shell, &format!("sheets --count 2 --seed {seed}"));
    assert!(render_with_seed(1) == render_with_seed(1));
    assert!(render_with_seed(1) != render_with_seed(9));
}

#[test]
fn paper_option_sets_the_page_size() {
    let shell = TestShell::new();
    for (options, expected_media_box) in [("", "[0 0 595 842]"), ("--paper letter", "[0 0 612 792]")] {
        let pdf = render_pdf(&shell, &format!("sheets --count 2 {options}"));
        assert!(String::from_utf8_lossy(&pdf).contains(expected_media_box), "{options}");
    }
}

#[test]
fn unreachable_move_range_error_names_the_usual_range() {
    let command_line = "sheets --generator binary --size 101 --seed 1 --moves 4000-5000 -o output.pdf";

    let output = TestShell::new().run_command(command_line);

    assert_eq!(output.status, 2);
    assert!(output.stderr.contains("usual range"), "{}", output.stderr);
}

#[test]
#[ignore = "needs pdftotext, from poppler-utils"]
fn pdf_reader_extracts_the_text() {
    let shell = TestShell::new();
    let command_lines = [
        "figure prim-9x9-1",
        "compare prim-9x9-1 prim-9x9-2",
        "sheets --generator prim --size 9 --seed 1",
    ];
    for command_line in command_lines {
        render_pdf(&shell, &format!("{command_line} --title 'Café (1) 迷宫'"));

        let text = run_external_tool(&shell, "pdftotext", "output.pdf -");

        assert!(text.contains("Café (1)"), "{command_line}: {text}");
        assert!(text.contains("prim-9x9-1"), "{command_line}: {text}");
    }
}

#[test]
#[ignore = "needs pdftoppm, from poppler-utils"]
fn rasterized_pdf_equals_the_png_in_every_cell() {
    const CELL_SIZE: usize = 8;
    let shell = TestShell::new();
    let command_line = format!("figure prim-21x15-1 --bare --cell {CELL_SIZE}");
    let png = shell.render_image(&command_line);
    render_pdf(&shell, &command_line);

    run_external_tool(&shell, "pdftoppm", "-r 144 -png -singlefile output.pdf rasterized");

    let rasterized = DecodedImage::from_png(&shell.get_path("rasterized.png"));
    for (row, column) in iproduct!(0..15, 0..21) {
        let x = column * CELL_SIZE + CELL_SIZE / 2;
        let y = row * CELL_SIZE + CELL_SIZE / 2;
        assert_eq!(rasterized.get_pixel(x, y), png.get_pixel(x, y), "cell {row},{column}");
    }
}

#[test]
#[ignore = "needs pdftoppm, from poppler-utils"]
fn grayscale_scan_of_a_worksheet_imports_as_its_maze() {
    let shell = TestShell::new();
    for (generator, size, seed) in [
        ("backtracker", "15x15", 1),
        ("prim", "31x41", 2),
        ("wilson", "61x61", 3),
    ] {
        let maze_code = format!("{generator}-{size}-{seed}");
        render_pdf(
            &shell,
            &format!("sheets --generator {generator} --size {size} --seed {seed} --count 1"),
        );
        run_external_tool(&shell, "pdftoppm", "-gray -r 150 -png -singlefile output.pdf scan");

        let imported_maze = shell.run_successfully("generate scan.png");

        assert_eq!(
            imported_maze,
            shell.run_successfully(&format!("generate {maze_code}")),
            "{maze_code}"
        );
    }
}
