//! A solved grid. Cells are numbered 0 to 80, row by row.

/// A solved grid: every row, column and box holds each digit from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid([u8; 81]);

impl Grid {
    /// Assumes that `digits` obey the rules.
    pub(crate) fn new_unchecked(digits: [u8; 81]) -> Self {
        Grid(digits)
    }

    /// The digits 1 to 9, row by row.
    pub fn digits(&self) -> &[u8; 81] {
        &self.0
    }
}
