//! Checks the documentation: each gallery file equals the output of its command, and so does each console example.

use std::fs;
use std::path::Path;

use crate::support::{DecodedImage, TestShell, list_files};

/// Gallery files that other programs produced.
const EXTERNAL_FILES: [&str; 2] = ["photo.jpg", "sheets.png"];

/// Returns the fields of a Markdown table without its column of times, which differ between runs.
fn read_table_without_times(path: &Path) -> Vec<Vec<String>> {
    let markdown = fs::read_to_string(path).unwrap();
    let split_fields = |line: &str| line.split('|').map(|field| field.trim().to_string()).collect();
    let mut rows: Vec<Vec<String>> = markdown.lines().map(split_fields).collect();
    let time_index = rows[0].iter().position(|name| name == "ms").unwrap();
    for row in &mut rows {
        row.remove(time_index);
    }
    rows
}

fn has_same_content(first: &Path, second: &Path) -> bool {
    match first.extension().unwrap().to_str() {
        Some("png") => DecodedImage::from_png(first) == DecodedImage::from_png(second),
        Some("md") => read_table_without_times(first) == read_table_without_times(second),
        _ => fs::read(first).unwrap() == fs::read(second).unwrap(),
    }
}

/// The targets of the links in `markdown` that name a file in its own directory.
fn list_linked_files(markdown: &str) -> Vec<&str> {
    let link_targets = markdown.split("](").skip(1).filter_map(|link| link.split(')').next());
    link_targets.filter(|target| !target.contains('/')).collect()
}

fn get_first_console_block(markdown: &str) -> &str {
    let (_, remainder) = markdown.split_once("```console\n").unwrap();
    let (block, _) = remainder.split_once("```").unwrap();
    block
}

#[test]
fn gallery_files_equal_the_output_of_their_commands() {
    let shell = TestShell::new();
    let gallery_directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("screenshots");
    let readme = fs::read_to_string(gallery_directory.join("README.md")).unwrap();
    for file_name in EXTERNAL_FILES {
        fs::copy(gallery_directory.join(file_name), shell.get_path(file_name)).unwrap();
    }

    for command_line in readme.lines().filter_map(|line| line.strip_prefix("pixelmaze ")) {
        shell.run_successfully(command_line);
    }

    // The window saves users' captures into the gallery directory too, so only linked files are checked.
    let linked_files = list_linked_files(&readme);
    assert_eq!(linked_files.len(), list_files(&shell.get_path("")).len());
    let outdated_files: Vec<&str> = linked_files
        .into_iter()
        .filter(|file_name| !EXTERNAL_FILES.contains(file_name))
        .filter(|file_name| !has_same_content(&gallery_directory.join(file_name), &shell.get_path(file_name)))
        .collect();
    assert!(
        outdated_files.is_empty(),
        "{outdated_files:?} are out of date: run their commands in screenshots/"
    );
}

#[test]
fn console_examples_print_the_documented_output() {
    let shell = TestShell::new();
    for readme in [
        include_str!("../../README.md"),
        include_str!("../../src/import/README.md"),
    ] {
        for example in get_first_console_block(readme).split("$ ").skip(1) {
            let (command_line, documented_output) = example.split_once('\n').unwrap();
            let (program, arguments) = command_line.split_once(' ').unwrap();
            if program == "cat" {
                // The example shows an input file of the commands after it.
                fs::write(shell.get_path(arguments), documented_output).unwrap();
            } else {
                let output = shell.run_command(arguments);
                assert_eq!(output.stdout + &output.stderr, documented_output);
            }
        }
    }
    assert_eq!(list_files(&shell.get_path("")).len(), 1);
}
