//! Where a player stands: a puzzle with entries and pencil marks.

use super::digits::{Digit, DigitSet};
use super::marks::{Candidate, Marks};
use super::pencil::Pencil;
use super::step::Step;
use gridwright_base::text::quote;
use gridwright_base::{Error, ErrorKind, phrase};
use gridwright_sudoku::puzzle::cells::Cell;
use gridwright_sudoku::puzzle::{Puzzle, solve};
use gridwright_sudoku::{Game, Grid};

/// A sound puzzle as far as a player has got, from which [`advise`](Position::advise) goes on.
///
/// A cell without marks has all its candidates, and a cell with marks has only those. But one mark
/// alone, or marks that are each one of a pair in their box, are a note and rule nothing out,
/// unless the grid is marked in full.
///
/// ```
/// use gridwright::sudoku::puzzle::{Position, Puzzle};
///
/// let puzzle: Puzzle =
///     "..2.8...1.6....3.5.4.6......3...287....8.9....891...2......4.9.2.6....3.4...1.6..".parse()?;
/// let mut position = Position::new(&puzzle, &puzzle.into())?;
/// let mut taken = 0;
/// while let Some(step) = position.advise().steps.first() {
///     position.apply(step);
///     taken += 1;
/// }
/// assert_eq!(taken, 55);
/// # Ok::<(), gridwright::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Position {
    pub(super) clues: Puzzle,
    pub(super) solution: Grid,
    /// The clues and the entries, right or wrong.
    pub(super) written: Puzzle,
    /// The pencil marks, by the index of their cell.
    pub(super) marks: [DigitSet; 81],
    /// What is ruled out whatever the marks say.
    struck: [DigitSet; 81],
}

impl Position {
    /// The digits and marks of `attempt`, which may leave out the clues. A [`Puzzle`] converts into
    /// a game without marks.
    ///
    /// # Errors
    /// Those of [`solve`] for the puzzle, and [`ErrorKind::Rule`] if the attempt has another digit
    /// in the place of a clue.
    pub fn new(puzzle: &Puzzle, attempt: &Game) -> Result<Position, Error> {
        let solution = solve(puzzle)?;
        let mut written = *attempt.attempt().cells();
        let mut marks = [DigitSet::EMPTY; 81];
        for (cell, &clue) in Cell::all().zip(puzzle.cells()) {
            let entry = written[cell.index()];
            if clue != 0 && entry != 0 && entry != clue {
                let message = phrase!(
                    "attempt-clash",
                    "the attempt has {entry} in {cell}, where the clue is {clue}",
                    entry,
                    cell,
                    clue
                );
                let help =
                    phrase!("attempt-clash-help", "check that it is an attempt at this puzzle");
                return Err(Error::new(ErrorKind::Rule, message).with_help(help));
            }
            written[cell.index()] = entry.max(clue);
            marks[cell.index()] = attempt.marks(cell).filter_map(Digit::written).collect();
        }
        let written = Puzzle::new_unchecked(written);
        Ok(Position { clues: *puzzle, solution, written, marks, struck: [DigitSet::EMPTY; 81] })
    }

    /// Replaces the pencil marks. Each cell, row by row, has a text such as `"147"` or `""`.
    ///
    /// # Errors
    /// [`ErrorKind::Syntax`] unless there are 81 texts of the digits 1 to 9.
    pub fn set_marks(&mut self, by_cell: &[impl AsRef<str>]) -> Result<(), Error> {
        self.marks = digit_sets(by_cell)?;
        Ok(())
    }

    /// Replaces the candidates that the player is known to have struck out, whatever the marks say.
    ///
    /// # Errors
    /// Those of [`set_marks`](Position::set_marks), whose form it takes.
    pub fn set_struck(&mut self, by_cell: &[impl AsRef<str>]) -> Result<(), Error> {
        self.struck = digit_sets(by_cell)?;
        Ok(())
    }

    /// Takes a step of this puzzle: writes its digit, or strikes out what it removes.
    pub fn apply(&mut self, step: &Step) {
        for victim in step.removed() {
            let struck = &mut self.struck[victim.cell.index()];
            *struck = struck.with(victim.digit.index());
        }
        if let Some(placed) = step.placed() {
            let mut cells = *self.written.cells();
            cells[placed.cell.index()] = placed.digit();
            self.written = Puzzle::new_unchecked(cells);
        }
    }

    /// For each cell, the digits that neither the written ones nor the player have ruled out.
    #[doc(hidden)]
    pub fn candidates(&self) -> Vec<String> {
        let text = |digits: DigitSet| digits.digits().map(|digit| digit.to_string()).collect();
        self.remaining().candidates_by_cell().map(text).into()
    }

    /// The candidates that neither the written digits nor the player have ruled out.
    pub(super) fn remaining(&self) -> Marks {
        let open = Marks::new(&self.written);
        let mut remaining = open.clone();
        let struck = Cell::all().flat_map(|it| open.within(it.into(), self.struck[it.index()]));
        let pencil = Pencil::new(&open, &self.marks, &self.solution);
        pencil.ruled_out().chain(struck).for_each(|candidate| remaining.erase(candidate));
        remaining
    }

    /// The solution's digit in a cell.
    pub(super) fn truth(&self, cell: Cell) -> Candidate {
        let digit = Digit::written(self.solution.digits()[cell.index()]);
        Candidate { cell, digit: digit.expect("a grid has no blank") }
    }
}

fn digit_sets(by_cell: &[impl AsRef<str>]) -> Result<[DigitSet; 81], Error> {
    let refusal = |message| Error::new(ErrorKind::Syntax, message);
    let mut sets = [DigitSet::EMPTY; 81];
    if by_cell.len() != sets.len() {
        return Err(refusal(phrase!(
            "marks-miscount",
            "expected the marks of 81 cells, found {found}",
            found = by_cell.len()
        )));
    }
    for (cell, text) in Cell::all().zip(by_cell) {
        let text = text.as_ref();
        let digit = |sign: char| Digit::written(sign.to_digit(10)? as u8);
        sets[cell.index()] = text.chars().map(digit).collect::<Option<_>>().ok_or_else(|| {
            refusal(phrase!(
                "bad-marks",
                "expected marks from 1 to 9 in {cell}, found {found}",
                cell,
                found = quote(text)
            ))
        })?;
    }
    Ok(sets)
}
