//! A puzzle in the middle of being played.

use crate::puzzle::Puzzle;
use crate::puzzle::cells::Cell;
use gridwright_base::{Error, ErrorKind, phrase};

/// A saved game: the clues of a puzzle, and a player's entries and pencil marks.
///
/// A cell has at most one of the three. A game is parsed from any layout that
/// [`read_puzzles`](crate::read_puzzles) knows.
///
/// ```
/// use gridwright::sudoku::puzzle::Game;
///
/// let game: Game = format!("1+47{}", ".".repeat(78)).parse()?;
/// assert_eq!(game.clues().cells()[..3], [1, 0, 7]);
/// assert_eq!(game.entries()[..3], [0, 4, 0]);
/// assert_eq!(game.attempt().cells()[..3], [1, 4, 7]);
/// # Ok::<(), gridwright::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) clues: Puzzle,
    pub(crate) entries: [u8; 81],
    /// Bit `d` stands for the digit `d`.
    pub(crate) marks: [u16; 81],
}

impl Game {
    /// A game without marks. An entry in the cell of a clue is left out.
    #[doc(hidden)]
    pub fn with_entries(clues: Puzzle, entries: &[u8; 81]) -> Game {
        let entry = |cell: usize| if clues.cells()[cell] == 0 { entries[cell] } else { 0 };
        Game { clues, entries: std::array::from_fn(entry), marks: [0; 81] }
    }

    /// The puzzle as it was set.
    pub fn clues(&self) -> &Puzzle {
        &self.clues
    }

    /// The digits that the player wrote, row by row, and 0 elsewhere. They may be wrong.
    pub fn entries(&self) -> &[u8; 81] {
        &self.entries
    }

    /// The pencil marks of a cell, in ascending order.
    pub fn marks(&self, cell: Cell) -> impl Iterator<Item = u8> + use<> {
        let marks = self.marks[cell.index()];
        (1..=9).filter(move |digit| marks >> digit & 1 == 1)
    }

    /// The clues and the entries together, as `hint` takes them.
    pub fn attempt(&self) -> Puzzle {
        let clues = self.clues.cells();
        Puzzle::new_unchecked(std::array::from_fn(|cell| clues[cell].max(self.entries[cell])))
    }

    pub(crate) fn has_entries(&self) -> bool {
        self.entries != [0; 81]
    }

    pub(crate) fn has_marks(&self) -> bool {
        self.marks != [0; 81]
    }

    /// This game with the digits and marks of `state`, a later picture of the same puzzle.
    ///
    /// A grid of candidates shows an entry and a last candidate alike, as one digit. That is taken
    /// for an entry, unless the entries are known already.
    pub(crate) fn continued(mut self, state: &Game) -> Result<Game, Error> {
        let has_only_marks = self.has_entries() && state.has_marks();
        for (cell, &digit) in Cell::all().zip(state.attempt().cells()) {
            let at = cell.index();
            let clue = self.clues.cells()[at];
            if clue != 0 && digit != 0 && digit != clue {
                let message = phrase!(
                    "saved-game-clash",
                    "the saved game has {digit} in {cell}, but the clue is {clue}",
                    digit,
                    cell,
                    clue
                );
                return Err(Error::new(ErrorKind::Rule, message));
            }
            if clue != 0 || digit == 0 && self.entries[at] != 0 {
                continue;
            }
            if digit == 0 {
                self.marks[at] |= state.marks[at];
            } else if has_only_marks && self.entries[at] == 0 {
                self.marks[at] = 1 << digit;
            } else {
                self.entries[at] = digit;
                self.marks[at] = 0;
            }
        }
        Ok(self)
    }
}

/// A game that has not begun.
impl From<Puzzle> for Game {
    fn from(clues: Puzzle) -> Game {
        Game { clues, entries: [0; 81], marks: [0; 81] }
    }
}
