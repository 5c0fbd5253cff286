//! Help for a player who is stuck.

use super::deduction::{Deduction, StepEffect};
use super::digits::Digit;
use super::marks::{Candidate, Marks, Slot};
use super::path::{NEVER, SolvingPath, Stepping};
use super::pencil::Pencil;
use super::position::Position;
use super::step::Step;
use gridwright_base::Error;
use gridwright_sudoku::puzzle::Puzzle;
use gridwright_sudoku::puzzle::cells::Cell;
use std::cmp::Reverse;
use std::sync::atomic::AtomicBool;

/// What [`Position::advise`] has to say. At most one of the lists has anything, and none if the
/// puzzle is finished.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Advice {
    /// The entries that differ from the solution, in reading order.
    pub mistakes: Vec<Candidate>,
    /// The digits of the solution that the player has struck out, in reading order.
    pub lost_marks: Vec<Candidate>,
    /// The steps that one more digit needs. The last places it.
    pub steps: Vec<Step>,
}

impl Advice {
    /// The index of the step that the player is stuck on: the first of the hardest.
    pub fn stuck_on(&self) -> Option<usize> {
        (0..self.steps.len()).min_by_key(|&at| Reverse(self.steps[at].rating()))
    }
}

/// What [`hint`] has to say.
#[derive(Clone, Debug)]
pub enum Hint {
    /// The entries that differ from the solution, in reading order.
    Mistakes(Vec<Candidate>),
    /// The steps that one more digit needs. The last places it. None if the puzzle is finished.
    Steps(Vec<Step>),
}

impl From<Hint> for Advice {
    fn from(hint: Hint) -> Advice {
        match hint {
            Hint::Mistakes(mistakes) => Advice { mistakes, ..Advice::default() },
            Hint::Steps(steps) => Advice { steps, ..Advice::default() },
        }
    }
}

/// [`Position::advise`] for an attempt without pencil marks, which may leave out the clues.
///
/// # Errors
/// Those of [`Position::new`].
pub fn hint(puzzle: &Puzzle, attempt: &Puzzle) -> Result<Hint, Error> {
    let Advice { mistakes, steps, .. } = Position::new(puzzle, &(*attempt).into())?.advise();
    Ok(if mistakes.is_empty() { Hint::Steps(steps) } else { Hint::Mistakes(mistakes) })
}

impl Position {
    /// The wrong entries; or else the true candidates that were struck out; or else the simplest
    /// way from the player's own candidates to one more digit.
    pub fn advise(&self) -> Advice {
        self.advise_until(&NEVER).expect("nobody stops it")
    }

    /// Like [`advise`](Position::advise), but gives up as [`rate_until`](crate::rate_until) does.
    ///
    /// # Errors
    /// [`ErrorKind::Interrupted`](gridwright_base::ErrorKind::Interrupted) if it gave up.
    pub fn advise_until(&self, stop: &AtomicBool) -> Result<Advice, Error> {
        let entry = |cell: Cell| {
            Digit::written(self.written.cells()[cell.index()])
                .map(|digit| Candidate { cell, digit })
        };
        let is_wrong = |entry: &Candidate| *entry != self.truth(entry.cell);
        let mistakes: Vec<_> = Cell::all().filter_map(entry).filter(is_wrong).collect();
        if !mistakes.is_empty() {
            return Ok(Advice { mistakes, ..Advice::default() });
        }
        let remaining = self.remaining();
        let truths = remaining.blanks().map(|cell| self.truth(cell));
        let lost_marks: Vec<_> = truths.filter(|&truth| !remaining.has(truth)).collect();
        if !lost_marks.is_empty() {
            return Ok(Advice { lost_marks, ..Advice::default() });
        }
        Ok(Advice { steps: self.steps_to_a_digit(remaining, stop)?, ..Advice::default() })
    }

    fn steps_to_a_digit(&self, mut marks: Marks, stop: &AtomicBool) -> Result<Vec<Step>, Error> {
        let open = Marks::new(&self.written);
        let pencil = Pencil::new(&open, &self.marks, &self.solution);
        // Marks that were taken for a note may be a list after all. A removal that they already
        // show is sound either way, so it is made and not taught.
        let is_made = |deduction: &Deduction| match &deduction.effect {
            StepEffect::Remove(victims) => victims.iter().all(|&it| pencil.may_have_struck(it)),
            StepEffect::Place(_) => false,
        };
        let mut path = SolvingPath::new(marks.clone(), &self.solution, Stepping::OneByOne, stop);
        let mut deductions = Vec::new();
        while !path.marks.blanks().is_empty() && path.marks.written() == self.written {
            path.advance(&mut |_, deduction| deductions.push(deduction))?;
        }
        // A step's marks still have what the needless ones would have removed.
        let mut steps = Vec::new();
        for deduction in needed(deductions) {
            let before = marks.clone();
            deduction.effect.apply(&mut marks);
            if !is_made(&deduction) {
                steps.push(Step::new(&self.clues, &before, deduction));
            }
        }
        Ok(steps)
    }
}

/// Leaves out the deductions that remove nothing from a premise of the last, or of one that it needs.
fn needed(mut deductions: Vec<Deduction>) -> Vec<Deduction> {
    // From the last back, gather the premises of those that stay.
    let mut premises: Vec<Slot> = Vec::new();
    deductions.reverse();
    deductions.retain(|deduction| {
        let is_needed = match &deduction.effect {
            StepEffect::Place(_) => true,
            StepEffect::Remove(victims) => {
                victims.iter().flat_map(|it| it.slots()).any(|slot| premises.contains(&slot))
            }
        };
        if is_needed {
            deduction.argument.add_slots(&mut premises);
        }
        is_needed
    });
    deductions.reverse();
    deductions
}
