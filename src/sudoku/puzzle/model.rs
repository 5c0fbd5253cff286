//! A grid with blanks.

/// Clues and blanks. The clues may clash, and there may be any number of solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle([u8; 81]);

impl Puzzle {
    /// Assumes that no cell is above 9.
    pub(crate) fn new_unchecked(cells: [u8; 81]) -> Self {
        Puzzle(cells)
    }

    /// The cells row by row: 1 to 9 for a clue, 0 for a blank.
    pub fn cells(&self) -> &[u8; 81] {
        &self.0
    }
}
