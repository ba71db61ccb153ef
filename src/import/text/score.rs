//! The evidence against a reading, and its weight. All weights are here, so that they can be compared.

use anyhow::Error;

/// A cell whose symbol has no role, or a second floor symbol. This is the unit of the other weights.
pub const UNEXPLAINED_CELL: i64 = 10;
/// A reason to refuse the reading. It is finite, so that a maze with one typo still outscores a valid but absurd
/// reading, and its error is the one reported.
pub const DEFECT: i64 = 20;
/// A line that is dropped as a size line, a ruler or a title. It is less than one unexplained cell, but it makes a
/// reading that explains the line as a row win.
pub const DROPPED_NOTE: i64 = 5;
/// Each character of a dropped line that is no known kind of note.
pub const DROPPED_CHARACTER: i64 = 4;
/// Rows that were padded with blanks. Editors remove trailing blanks, so this only breaks ties.
pub const PADDED_ROWS: i64 = 8;
/// Splitting at blanks, which explains less than one character a cell if the blanks can be floor.
pub const BLANK_SEPARATORS: i64 = 4;
/// Words of one character that are not aligned in columns, which suggests that the blanks are floor.
pub const MISALIGNED_WORDS: i64 = 12;
/// Every second column is blank, and the reading takes that for a coincidence.
pub const IGNORED_BLANK_COLUMNS: i64 = 12;
/// Blanks outside a border are taken for cells.
pub const CELLS_OUTSIDE_BORDER: i64 = 15;
/// The reading explains a structure that hardly occurs by chance: doubled characters, a lattice of strokes, or
/// labels along two sides.
pub const EXPLAINED_STRUCTURE: i64 = -15;
/// Readings whose penalties differ by less than this are a near tie. It is below every weight.
pub const TIE_MARGIN: i64 = 3;

/// The evidence against one reading. The lowest penalty wins.
#[derive(Default)]
pub struct Score {
    pub penalty: i64,
    /// Why the reading must be refused if it wins: the first defect that was found.
    pub defect: Option<Error>,
}

impl Score {
    pub fn add_penalty(&mut self, weight: i64, count: usize) {
        self.penalty += weight * count as i64;
    }

    pub fn add_defect(&mut self, defect: Error) {
        self.penalty += DEFECT;
        self.defect.get_or_insert(defect);
    }

    pub fn add_defect_message(&mut self, message: String) {
        self.add_defect(Error::msg(message));
    }

    pub fn is_valid(&self) -> bool {
        self.defect.is_none()
    }
}
