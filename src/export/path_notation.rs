//! Writes a path as direction letters, as positions or as triples. A path can have millions of moves, so all three
//! are streamed.

use std::io::{self, Write};

use anyhow::Result;

use super::padded_text::{ConcatBuffer, PaddedText};
use crate::maze::{Direction, Maze, Position};

/// The number of moves that are formatted for each write to the output.
const MOVES_PER_WRITE: usize = 512;

/// Writes the letters of each move, such as `D` or `UR`, with `separator` between moves.
pub(super) fn write_directions(output: &mut dyn Write, moves: &[Direction], separator: &str) -> io::Result<()> {
    let Some((first_move, other_moves)) = moves.split_first() else {
        return Ok(());
    };
    output.write_all(first_move.get_letters().as_bytes())?;
    let texts = Direction::ALL.map(|direction| PaddedText::new(&format!("{separator}{}", direction.get_letters())));
    let mut buffer = ConcatBuffer::with_capacity(MOVES_PER_WRITE);
    for chunk in other_moves.chunks(MOVES_PER_WRITE) {
        let chunk_texts = chunk.iter().map(|&direction| texts[direction as usize]);
        output.write_all(buffer.concat_texts(chunk_texts))?;
    }
    Ok(())
}

/// Writes paths through one maze as lists of positions. Each row and column number is formatted once, in advance.
pub struct PositionListWriter {
    entrance: Position,
    entrance_text: String,
    /// The first half of a position, such as ` (3,`, for each row.
    row_texts: Vec<PaddedText>,
    /// The second half of a position, such as `4)`, for each column.
    column_texts: Vec<PaddedText>,
    buffer: ConcatBuffer,
}

impl PositionListWriter {
    /// For lists such as `(0,1) (1,1)`.
    pub fn with_parentheses(maze: &Maze) -> PositionListWriter {
        PositionListWriter::new(maze, '(', ')', ' ')
    }

    /// For lists such as `[0,1],[1,1]`, which are the elements of a JSON array.
    pub fn with_brackets(maze: &Maze) -> PositionListWriter {
        PositionListWriter::new(maze, '[', ']', ',')
    }

    fn new(maze: &Maze, opener: char, closer: char, separator: char) -> PositionListWriter {
        let size = maze.grid.get_display_size();
        let base = maze.grid.base;
        let format_row = |row: usize| PaddedText::new(&format!("{separator}{opener}{},", row + base));
        let format_column = |column: usize| PaddedText::new(&format!("{}{closer}", column + base));
        PositionListWriter {
            entrance: maze.grid.get_unit_position(maze.entrance),
            entrance_text: format!("{opener}{}{closer}", maze.grid.get_display_position(maze.entrance)),
            row_texts: (0..size.height).map(format_row).collect(),
            column_texts: (0..size.width).map(format_column).collect(),
            buffer: ConcatBuffer::with_capacity(2 * MOVES_PER_WRITE),
        }
    }

    /// Writes the entrance, and then the position after each of `moves`.
    pub fn write_path(&mut self, output: &mut dyn Write, moves: &[Direction]) -> io::Result<()> {
        output.write_all(self.entrance_text.as_bytes())?;
        let mut position = self.entrance;
        for chunk in moves.chunks(MOVES_PER_WRITE) {
            let chunk_texts = chunk.iter().flat_map(|&direction| {
                position = position.get_neighbor(direction);
                [self.row_texts[position.row], self.column_texts[position.column]]
            });
            output.write_all(self.buffer.concat_texts(chunk_texts))?;
        }
        Ok(())
    }
}

/// Writes one line with `(ROW,COL,DIRECTION)` for each move: the cell that it leaves, and its textbook number.
pub fn write_triples(output: &mut dyn Write, maze: &Maze, moves: &[Direction]) -> Result<()> {
    if moves.is_empty() {
        writeln!(output)?;
    }
    let mut cell_index = maze.entrance;
    for (move_index, &direction) in moves.iter().enumerate() {
        let position = maze.grid.get_display_position(cell_index);
        let direction_number = get_textbook_number(direction);
        let terminator = if move_index + 1 < moves.len() { ',' } else { '\n' };
        write!(output, "({position},{direction_number}){terminator}")?;
        cell_index = maze.grid.apply_move(cell_index, direction);
    }
    Ok(())
}

fn get_textbook_number(direction: Direction) -> usize {
    let index = Direction::TEXTBOOK_ORDER.iter().position(|&other| other == direction);
    index.expect("the order lists every direction") + 1
}
