//! A grid with blanks.

use super::cells::Cell;
use crate::model::Grid;
use gridwright_base::{Error, ErrorKind, phrase};
use std::fmt;

/// Clues and blanks. The clues may clash, and there may be any number of solutions.
///
/// It is displayed as one line with `.` for a blank, and parsed from any layout that
/// [`read_puzzles`](crate::read_puzzles) knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle([u8; 81]);

impl Puzzle {
    /// The puzzle with these cells, row by row: 1 to 9 for a clue, 0 for a blank.
    ///
    /// # Errors
    /// [`ErrorKind::Rule`] if a cell is above 9.
    pub fn new(cells: [u8; 81]) -> Result<Self, Error> {
        // Unlike a search, this takes a few vector instructions.
        if cells.iter().fold(0, |most, &digit| digit.max(most)) <= 9 {
            return Ok(Puzzle(cells));
        }
        let cell = Cell::all().find(|cell| cells[cell.index()] > 9).expect("the greatest is there");
        let message = phrase!(
            "not-a-cell-value",
            "{cell} holds {value}, not 0 to 9",
            cell,
            value = cells[cell.index()]
        );
        Err(Error::new(ErrorKind::Rule, message))
    }

    /// Assumes that no cell is above 9.
    #[doc(hidden)]
    pub fn new_unchecked(cells: [u8; 81]) -> Self {
        debug_assert!(cells.iter().all(|&digit| digit <= 9));
        Puzzle(cells)
    }

    /// The cells row by row: 1 to 9 for a clue, 0 for a blank.
    pub fn cells(&self) -> &[u8; 81] {
        &self.0
    }

    /// The number of cells that are not blank.
    pub fn clue_count(&self) -> usize {
        self.0.iter().filter(|&&digit| digit != 0).count()
    }

    /// Whether there are any [`clashes`](Puzzle::clashes). This is quicker than listing them.
    #[doc(hidden)]
    pub fn has_clash(&self) -> bool {
        // Sets of values, with bit 0 for a blank, which may repeat.
        const BLANK: u16 = 1;
        let mut seen_by_house = [0_u16; 27];
        let mut repeated = 0;
        for (cell, &digit) in Cell::all().zip(&self.0) {
            for house in cell.houses() {
                repeated |= seen_by_house[house.index()] & 1 << digit;
                seen_by_house[house.index()] |= 1 << digit;
            }
        }
        repeated & !BLANK != 0
    }

    /// Every pair of equal clues that share a row, column or box, in reading order.
    pub fn clashes(&self) -> impl Iterator<Item = [Cell; 2]> {
        let digit = |cell: Cell| self.0[cell.index()];
        Cell::all().filter(move |&cell| digit(cell) != 0).flat_map(move |first| {
            let later = first.peers().filter(move |peer| peer.index() > first.index());
            later.filter(move |&peer| digit(peer) == digit(first)).map(move |peer| [first, peer])
        })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = |&digit: &u8| if digit == 0 { '.' } else { char::from(b'0' + digit) };
        f.pad(&self.0.iter().map(sign).collect::<String>())
    }
}

/// A puzzle with no blanks.
impl From<Grid> for Puzzle {
    fn from(grid: Grid) -> Self {
        Puzzle(*grid.digits())
    }
}
