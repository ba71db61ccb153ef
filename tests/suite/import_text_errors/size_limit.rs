//! The limit on the width and the height of a maze.

use std::io::{self, Read};

use pixelmaze::internal::import::{ReadOptions, read_maze};
use pixelmaze::maze::{MazeName, Size};

use crate::import_text_support::{assert_rejects, import_maze};

/// The limit that the manual states.
const MAX_SIDE: usize = 16_385;
const MAX_BYTES_BEFORE_REJECTION: usize = 1 << 20;

/// An infinite stream that repeats `pattern`.
struct RepeatingReader {
    pattern: Vec<u8>,
    bytes_read: usize,
}

impl Read for RepeatingReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        for byte in buffer.iter_mut() {
            *byte = self.pattern[self.bytes_read % self.pattern.len()];
            self.bytes_read += 1;
        }
        Ok(buffer.len())
    }
}

#[test]
fn infinite_input_is_rejected_within_a_megabyte() {
    let wide_packed_row = "#".repeat(MAX_SIDE + 1) + "\n";
    let wide_spaced_row = "1 ".repeat(MAX_SIDE + 1) + "\n";
    let wide_map_header = "type octile\nheight 9\nwidth 20000\nmap\n";
    for pattern in [
        "0",
        "0,",
        "01\n",
        "\n",
        "[0,1],",
        &wide_packed_row,
        &wide_spaced_row,
        wide_map_header,
    ] {
        let mut input = RepeatingReader {
            pattern: pattern.into(),
            bytes_read: 0,
        };

        let error = read_maze(&mut input, &MazeName::Edited, &ReadOptions::default()).unwrap_err();

        let message = format!("{error:#}");
        assert!(message.contains(&MAX_SIDE.to_string()), "{message}");
        assert!(
            input.bytes_read < MAX_BYTES_BEFORE_REJECTION,
            "read {} bytes",
            input.bytes_read
        );
    }
}

#[test]
fn height_above_the_limit_is_rejected() {
    assert_rejects("0 0\n".repeat(MAX_SIDE + 1), "", &[&MAX_SIDE.to_string()]);
}

#[test]
fn sides_at_the_limit_are_accepted() {
    let tall_maze = import_maze("0 0\n".repeat(MAX_SIDE), "");
    assert_eq!(tall_maze.get_size(), Size::new(2, MAX_SIDE));

    let wide_row = "0,".repeat(MAX_SIDE) + "\n";
    let wide_maze = import_maze(wide_row.repeat(2), "");
    assert_eq!(wide_maze.get_size(), Size::new(MAX_SIDE, 2));
}
